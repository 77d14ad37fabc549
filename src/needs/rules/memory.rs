//! The needs of what lies in memory: the layout of blocks, and small numbers in them.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::fmt::Display;

use super::{Named, Rules};
use crate::enums::{Capability, StorageClass};
use crate::generated::vulkan::Member::Nothing;
use crate::generated::vulkan::Provider::{Core, Extension};
use crate::generated::vulkan::{self as table, Route};
use crate::needs::registry;
use crate::reflect::{Block, Key, LayoutRule, Type, TypeKind};
use crate::types::Types;
use crate::{Id, Instruction, Op, Opcode, Result, op};

const RELAXED_LAYOUT: &[Route] =
    &[Route(Core(1, 1), Nothing), Route(Extension("VK_KHR_relaxed_block_layout"), Nothing)];

/// Storage classes, as far as these rules tell them apart.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Memory {
    Uniform,
    Storage,
    /// A storage buffer in the storage class `Uniform`, as before SPIR-V 1.3.
    BufferBlock,
    PushConstant,
    WorkgroupBlock,
    Interface,
}

impl Memory {
    /// The capabilities whose features let it hold numbers of 8 and of 16 bits.
    fn small_numbers(self) -> (Option<Capability>, Capability) {
        use Capability as C;
        match self {
            // 06329 and 06332. The validation layer goes by the storage class, not by `Block`.
            Self::Uniform | Self::BufferBlock => {
                (Some(C::UniformAndStorageBuffer8BitAccess), C::UniformAndStorageBuffer16BitAccess)
            }
            // 06328, 11161.
            Self::Storage => (Some(C::StorageBuffer8BitAccess), C::StorageBuffer16BitAccess),
            // 06330, 06333.
            Self::PushConstant => (Some(C::StoragePushConstant8), C::StoragePushConstant16),
            // 10756, 10757.
            Self::WorkgroupBlock => (
                Some(C::WorkgroupMemoryExplicitLayout8BitAccessKHR),
                C::WorkgroupMemoryExplicitLayout16BitAccessKHR,
            ),
            // 10980, 11162.
            Self::Interface => (None, C::StorageInputOutput16),
        }
    }
}

impl<'r> Rules<'r, '_> {
    pub(super) fn memory(&mut self) -> Result<()> {
        let mut seen = BTreeSet::new();
        for raw in self.reflection.module().instructions() {
            self.workgroup_initializer(raw);
            self.sized_copy(raw);
            let Some((class, ty)) = self.placed_by(raw) else { continue };
            let Some(memory) = self.classify(class, ty) else { continue };
            // A type with a fault cannot be judged, and must not pass for one that needs nothing.
            self.reflection.context().sound_type(ty, raw)?;
            let Some(base) = self.reflection.ty(ty).map(Type::base) else { continue };
            if seen.insert((memory, base.id())) {
                let name = Named(self.reflection, base.id());
                self.small_numbers(memory, base, format_args!("{class} type {name}"));
                if let Some(block) = base.block().filter(|_| memory != Memory::Interface) {
                    self.pay_for_walk(base, raw.offset())?;
                    self.layout(memory, block, format_args!("{class} block {name}"));
                }
            }
        }
        Ok(())
    }

    /// The type that an instruction lays over memory. Addresses and heaps have no variable.
    fn placed_by(&self, raw: Instruction<'_>) -> Option<(StorageClass, Id)> {
        let (class, ty) = self.index().type_in_memory(raw)?;
        // Any other pointer type says nothing until a variable has it.
        let is_placed =
            raw.opcode() != Opcode::TypePointer || class == StorageClass::PhysicalStorageBuffer;
        is_placed.then_some((class, ty))
    }

    fn classify(&self, class: StorageClass, ty: Id) -> Option<Memory> {
        let context = self.reflection.context();
        let base = || self.reflection.ty(ty).map_or(ty, |ty| ty.base().id());
        Some(match class {
            StorageClass::Uniform if context.decorations(base()).has(Key::BufferBlock) => {
                Memory::BufferBlock
            }
            StorageClass::Uniform => Memory::Uniform,
            StorageClass::StorageBuffer
            | StorageClass::PhysicalStorageBuffer
            | StorageClass::ShaderRecordBufferKHR => Memory::Storage,
            StorageClass::PushConstant => Memory::PushConstant,
            StorageClass::Workgroup if context.decorations(base()).has(Key::Block) => {
                Memory::WorkgroupBlock
            }
            StorageClass::Input | StorageClass::Output => Memory::Interface,
            _ => return None,
        })
    }

    /// 06372.
    fn workgroup_initializer(&mut self, raw: Instruction<'_>) {
        let (id, class) = match raw.view() {
            Op::Variable(variable) if variable.initializer().is_some() => {
                (variable.result_id(), variable.storage_class())
            }
            Op::UntypedVariableKHR(variable) if variable.initializer().is_some() => {
                (variable.result_id(), variable.storage_class())
            }
            _ => return,
        };
        if class == StorageClass::Workgroup {
            self.needs.require(
                table::SHADER_ZERO_INITIALIZE_WORKGROUP_MEMORY,
                format_args!(
                    "the initializer of Workgroup variable {}",
                    Named(self.reflection, id)
                ),
            );
        }
    }

    /// 11165. A copy of a few bytes counts as an access to small numbers.
    fn sized_copy(&mut self, raw: Instruction<'_>) -> Option<()> {
        let copy = raw.cast::<op::CopyMemorySized>()?;
        let size = self.constant(copy.size()).filter(|size| size % 4 != 0)?;
        for class in [copy.target(), copy.source()].map(|pointer| self.storage_class_of(pointer)) {
            let memory = match class? {
                StorageClass::Workgroup => Some(Memory::WorkgroupBlock),
                class => self.classify(class, Id(0)),
            };
            let Some((for_8_bits, for_16_bits)) = memory.map(Memory::small_numbers) else {
                continue;
            };
            let allowing = for_8_bits.into_iter().chain((size % 2 == 0).then_some(for_16_bits));
            let routes = Vec::from_iter(allowing.flat_map(registry::capability).copied());
            self.needs.require(&routes, format_args!("a copy of {size} bytes in {}", class?));
        }
        Some(())
    }

    /// A compiler may declare the capability of another storage class, so this goes by the types.
    fn small_numbers(&mut self, memory: Memory, ty: Type<'_>, what: impl Display) {
        let (summary, (for_8_bits, for_16_bits)) =
            (self.types.get(ty.id()), memory.small_numbers());
        if summary.has_8_bits {
            let routes = for_8_bits.map_or(&[][..], registry::capability);
            self.needs.require(routes, format_args!("8-bit numbers in {what}"));
        }
        if summary.has_16_bits {
            let routes = registry::capability(for_16_bits);
            self.needs.require(routes, format_args!("16-bit numbers in {what}"));
        }
    }

    /// Vulkan, "Offset and Stride Assignment", and VUID-VkShaderModuleCreateInfo-pCode-08737.
    fn layout(&mut self, memory: Memory, block: Block<'r>, what: impl Display) {
        let is_uniform = memory == Memory::Uniform;
        // 11806.
        let is_unsized = |ty: Type<'_>| matches!(ty.kind(), TypeKind::Array { length: None, .. });
        if is_uniform && block.members().any(|member| is_unsized(member.ty())) {
            let routes = table::SHADER_UNIFORM_BUFFER_UNSIZED_ARRAY;
            self.needs.require(routes, format_args!("the runtime array in {what}"));
        }

        let scalar = match memory {
            Memory::WorkgroupBlock => table::WORKGROUP_MEMORY_EXPLICIT_LAYOUT_SCALAR_BLOCK_LAYOUT,
            _ => table::SCALAR_BLOCK_LAYOUT,
        };
        let standard = table::UNIFORM_BUFFER_STANDARD_LAYOUT;
        let mut require = |any_of: &[&[Route]], rule: &str| {
            self.needs.require(&any_of.concat(), format_args!("the {rule} layout of {what}"));
        };
        match block.rules().next() {
            Some(LayoutRule::Std140) => {}
            Some(LayoutRule::Std430) if !is_uniform => {}
            Some(LayoutRule::Std430) if block.meets_relaxed_std140() => {
                require(&[RELAXED_LAYOUT, standard, scalar], "relaxed");
            }
            Some(LayoutRule::Std430) => require(&[standard, scalar], "std430"),
            Some(LayoutRule::Relaxed) => {
                require(&[RELAXED_LAYOUT, scalar], "relaxed");
                if is_uniform && !block.meets_relaxed_std140() {
                    require(&[standard, scalar], "std430");
                }
            }
            Some(LayoutRule::Scalar) => require(&[scalar], "scalar"),
            None => require(&[], "misaligned or overlapping"),
        }
    }
}
