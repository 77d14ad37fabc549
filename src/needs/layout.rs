//! The features and limits that a pipeline layout takes. A VUID is one of
//! `VkDescriptorSetLayoutBindingFlagsCreateInfo`, unless it says otherwise.

use alloc::vec::Vec;

use super::counting::{CLASSES, Class, updating_after_bind};
use super::limit_table::{self as limits, KnownLimit};
use super::{DeviceLimit, Needs, VulkanVersion};
use crate::generated::vulkan::{self as table, Route};
use crate::pipeline::{BindingFlags, LayoutBinding, PipelineLayout};
use crate::reflect::DescriptorType;

/// 03012 to 03014.
static FLAGS: [(BindingFlags, &[Route]); 3] = [
    (
        BindingFlags::UPDATE_UNUSED_WHILE_PENDING,
        table::DESCRIPTOR_BINDING_UPDATE_UNUSED_WHILE_PENDING,
    ),
    (BindingFlags::PARTIALLY_BOUND, table::DESCRIPTOR_BINDING_PARTIALLY_BOUND),
    (BindingFlags::VARIABLE_DESCRIPTOR_COUNT, table::DESCRIPTOR_BINDING_VARIABLE_DESCRIPTOR_COUNT),
];

/// A binding, and whether its set is one for update-after-bind.
type Placed<'l> = (&'l LayoutBinding, bool);

impl Needs {
    /// What it takes to create a layout: the features for its flags and types, and the limits on its
    /// sets, descriptors and push constants. [`merge`](Self::merge) them with its shaders' needs.
    ///
    /// A runtime array without a count is counted as one descriptor.
    pub fn of_layout(layout: &PipelineLayout) -> Self {
        let (mut needs, mut bindings) = (Self::default(), Vec::new());
        for set in layout.sets() {
            let updates =
                |binding: &LayoutBinding| binding.flags().contains(BindingFlags::UPDATE_AFTER_BIND);
            let is_after_bind = set.bindings().iter().any(updates);
            bindings.extend(set.bindings().iter().map(|binding| (binding, is_after_bind)));
            // `VkPipelineLayoutCreateInfo` 00286.
            let count = u64::from(set.set()) + 1;
            needs.count(&limits::BOUND_DESCRIPTOR_SETS, count, "the sets of the layout");
        }
        bindings.iter().for_each(|(binding, _)| needs.binding(binding));
        CLASSES.iter().for_each(|class| needs.class(class, &bindings));
        needs.dynamic_buffers(&bindings);
        needs.inline_uniform_bytes(&bindings);
        // `VkPushConstantRange` 00294 and 00298.
        for range in layout.push_constant_ranges() {
            let end = u64::from(range.offset()) + u64::from(range.size());
            needs.count(&limits::PUSH_CONSTANTS_SIZE, end, "the push constants of the layout");
        }
        needs.completed()
    }

    fn class(&mut self, class: &Class, bindings: &[Placed<'_>]) {
        // The sum for each bit of `VkShaderStageFlags` and, last, for the whole layout.
        let (mut plain, mut all) = ([0u64; 33], [0u64; 33]);
        for (binding, is_after_bind) in bindings.iter().filter(|(binding, _)| class.has(binding)) {
            let count = match binding.descriptor_type() {
                // The count of such a block is its size.
                DescriptorType::InlineUniformBlock => descriptors(binding).min(1),
                _ => descriptors(binding),
            };
            let seen_by = u64::from(binding.stages().to_raw()) | 1 << 32;
            for (bit, (plain, all)) in plain.iter_mut().zip(&mut all).enumerate() {
                let count = count * (seen_by >> bit & 1);
                *all = all.saturating_add(count);
                *plain = plain.saturating_add(if *is_after_bind { 0 } else { count });
            }
        }
        let busiest = |[stages @ .., _]: [u64; 33]| stages.into_iter().max().unwrap_or(0);
        let whole = |[.., whole]: [u64; 33]| whole;
        for (limit, plain, all, cause) in [
            (class.per_stage, busiest(plain), busiest(all), "one stage of the layout"),
            (class.per_layout, whole(plain), whole(all), "the whole layout"),
        ] {
            let Some(limit) = limit else { continue };
            self.count(limit, plain, format_args!("the descriptors of {cause}"));
            if all > plain {
                self.count(
                    limit.wider.unwrap_or(limit),
                    all,
                    format_args!("the descriptors of {cause}, in sets of any kind"),
                );
            }
        }
    }

    /// `VkPipelineLayoutCreateInfo` 03030, 03032 and 10003 to 10005.
    ///
    /// No set for update-after-bind can have these, so 03038, 03040 and 10006 to 10008 follow.
    fn dynamic_buffers(&mut self, bindings: &[Placed<'_>]) {
        const CAUSE: &str = "the dynamic buffers of the layout";
        let kinds: [(_, &'static KnownLimit); 2] = [
            (DescriptorType::UniformBufferDynamic, &limits::LAYOUT_DYNAMIC_UNIFORM_BUFFERS),
            (DescriptorType::StorageBufferDynamic, &limits::LAYOUT_DYNAMIC_STORAGE_BUFFERS),
        ];
        let (mut both, mut may_need_wider) = (0u64, false);
        for (ty, limit) in kinds {
            let count = of_type(bindings, ty).map(descriptors).fold(0, u64::saturating_add);
            both = both.saturating_add(count);
            may_need_wider |= count > limit.guaranteed(VulkanVersion::FIRST).count();
            if count > 0 {
                self.add_limit(DeviceLimit::widening(limit, count, table::MAINTENANCE7, CAUSE));
            }
        }
        if may_need_wider {
            self.count(&limits::TOTAL_DYNAMIC_BUFFERS, both, CAUSE);
        }
    }

    /// `VkPipelineLayoutCreateInfo` 06531, and `VkDescriptorSetLayoutBinding` 08004.
    fn inline_uniform_bytes(&mut self, bindings: &[Placed<'_>]) {
        let mut total = 0u64;
        for block in of_type(bindings, DescriptorType::InlineUniformBlock) {
            let (bytes, slot) = (descriptors(block), block.slot());
            self.count(&limits::INLINE_BLOCK_SIZE, bytes, format_args!("the block at {slot}"));
            total = total.saturating_add(bytes);
        }
        self.count(&limits::INLINE_TOTAL_SIZE, total, "the inline uniform blocks of the layout");
    }

    fn binding(&mut self, binding: &LayoutBinding) {
        let (slot, ty, flags) = (binding.slot(), binding.descriptor_type(), binding.flags());
        let routes = match ty {
            // VUID-VkDescriptorSetLayoutBinding-descriptorType-04604
            DescriptorType::InlineUniformBlock => Some(table::INLINE_UNIFORM_BLOCK),
            // VUID-VkDescriptorSetLayoutCreateInfo-mutableDescriptorType-04595
            DescriptorType::Mutable => Some(table::MUTABLE_DESCRIPTOR_TYPE),
            _ => None,
        };
        routes.into_iter().for_each(|routes| self.require(routes, format_args!("{ty} at {slot}")));
        for (flag, routes) in FLAGS.iter().filter(|(flag, _)| flags.contains(*flag)) {
            self.require(routes, format_args!("{flag} at {slot}"));
        }
        if flags.contains(BindingFlags::UPDATE_AFTER_BIND) {
            let types = binding.mutable_types().iter().copied().chain([ty]);
            for routes in types.filter_map(updating_after_bind) {
                self.require(routes, format_args!("UPDATE_AFTER_BIND at {slot}"));
            }
        }
    }
}

fn descriptors(binding: &LayoutBinding) -> u64 {
    binding.count().unwrap_or(1).into()
}

fn of_type<'l>(
    bindings: &[Placed<'l>],
    ty: DescriptorType,
) -> impl Iterator<Item = &'l LayoutBinding> {
    let all = bindings.iter().map(|(binding, _)| *binding);
    all.filter(move |binding| binding.descriptor_type() == ty)
}
