//! The views of what one entry point's code does.

use core::fmt;

use super::facts::{Fact, Facts, Findings};
use crate::Id;
use crate::enums::StorageClass;
use crate::reflect::tables::Context;
use crate::reflect::values::{Access, DescriptorType};
use crate::reflect::views::{
    Binding, Block, BuiltInVariable, EntryPoint, Image, InterfaceVariable, PushConstant, Type,
};

/// What the code of one entry point does with each thing that it uses.
///
/// ```
/// # let reflection = spirv_view::reflect::Reflection::from_words(spirv_view::include_spirv!(
/// #     concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv")))?;
/// for entry in reflection.usage()?.entry_points() {
///     for used in entry.bindings() {
///         let members: Vec<u32> = used.members().collect();
///         println!("{}: {}, members {members:?}", used.variable().slot(), used.access());
///     }
/// }
/// # Ok::<(), spirv_view::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct EntryUsage<'u> {
    entry: EntryPoint<'u>,
    facts: &'u Facts,
    findings: Findings<'u>,
}

/// Shortens the signature of each list.
macro_rules! uses {
    ($variable:ident) => {
        impl ExactSizeIterator<Item = VariableUse<'u, $variable<'u>>> + Clone + use<'u>
    };
}

impl<'u> EntryUsage<'u> {
    /// `facts` are those of the entry point's module.
    pub(super) fn new(entry: EntryPoint<'u>, facts: &'u Facts) -> Self {
        Self { entry, facts, findings: facts.of_entry_point(entry.position()) }
    }

    fn of<T>(
        self,
        variable: T,
        id: Id,
        ty: Option<Type<'u>>,
        possible: Access,
    ) -> VariableUse<'u, T> {
        let members = ty.map_or(0, |ty| ty.base().members().len() as u32);
        let (findings, is_escaped) = (self.findings, self.facts.escaped.get(id));
        VariableUse { variable, id, findings, is_escaped, possible, members, part: None }
    }

    pub(super) fn binding(self, binding: Binding<'u>) -> VariableUse<'u, Binding<'u>> {
        self.of(binding, binding.id(), Some(binding.ty()), possible_access(binding))
    }

    pub(super) fn built_in(
        self,
        built_in: BuiltInVariable<'u>,
    ) -> VariableUse<'u, BuiltInVariable<'u>> {
        let possible = possible_built_in_access(built_in);
        VariableUse { part: built_in.member(), ..self.of(built_in, built_in.id(), None, possible) }
    }

    /// The entry point.
    pub fn entry_point(self) -> EntryPoint<'u> {
        self.entry
    }

    /// What it does with each of its [bindings](EntryPoint::bindings).
    pub fn bindings(self) -> uses!(Binding) {
        self.entry.bindings().map(move |binding| self.binding(binding))
    }

    /// What it does with each of its [push constants](EntryPoint::push_constants).
    pub fn push_constants(self) -> uses!(PushConstant) {
        self.entry
            .push_constants()
            .map(move |block| self.of(block, block.id(), Some(block.ty()), Access::READ))
    }

    /// What it does with each of its [inputs](EntryPoint::inputs).
    pub fn inputs(self) -> uses!(InterfaceVariable) {
        self.entry
            .inputs()
            .map(move |input| self.of(input, input.id(), Some(input.ty()), Access::READ))
    }

    /// What it does with each of its [outputs](EntryPoint::outputs).
    pub fn outputs(self) -> uses!(InterfaceVariable) {
        let possible = Access::READ | Access::WRITE;
        self.entry
            .outputs()
            .map(move |output| self.of(output, output.id(), Some(output.ty()), possible))
    }

    /// What it does with each of its [built-ins](EntryPoint::built_ins).
    pub fn built_ins(
        self,
    ) -> impl Iterator<Item = VariableUse<'u, BuiltInVariable<'u>>> + Clone + use<'u> {
        self.entry.built_ins().map(move |built_in| self.built_in(built_in))
    }

    /// Each image with each separate sampler that the code combines it with, by their ids.
    pub fn sampler_pairs(self) -> impl Iterator<Item = SamplerPair<'u>> + Clone + use<'u> {
        // Through a returned or stored handle, a trace can reach another entry point's variable.
        let own = move |id| {
            let is_touched = !self.findings.members_of(id).is_empty();
            Binding::with_id(self.entry.context, id).filter(|_| is_touched)
        };
        self.findings.pairs_and_heaps().facts().filter_map(move |fact| match fact {
            Fact::Pair(image, sampler) => {
                Some(SamplerPair { image: own(image)?, sampler: own(sampler)? })
            }
            _ => None,
        })
    }

    /// What the code takes from descriptor heaps, once for each descriptor type, data type and stride.
    pub fn heap_uses(self) -> impl Iterator<Item = HeapUse<'u>> + Clone + use<'u> {
        self.findings.pairs_and_heaps().facts().filter_map(move |fact| {
            let Fact::Heap(descriptor_type, ty, stride) = fact else { return None };
            let is_uniform = descriptor_type == Some(DescriptorType::UniformBuffer);
            let context = self.entry.context;
            let ty = ty.and_then(|id| Some(Type::if_sound(context, id)?.in_uniform(is_uniform)));
            Some(HeapUse { context, descriptor_type, ty, stride })
        })
    }
}

impl fmt::Debug for EntryUsage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("EntryUsage").field("entry_point", &self.entry).finish_non_exhaustive()
    }
}

pub(super) fn possible_access(binding: Binding<'_>) -> Access {
    if binding.descriptor_type().is_writable() { Access::ALL } else { Access::READ }
}

pub(super) fn possible_built_in_access(built_in: BuiltInVariable<'_>) -> Access {
    match built_in.storage_class() {
        StorageClass::Input => Access::READ,
        StorageClass::Output => Access::READ | Access::WRITE,
        _ => Access::ALL,
    }
}

/// What an entry point's code does with one variable, whose view is a `T`.
#[derive(Clone, Copy)]
pub struct VariableUse<'u, T> {
    variable: T,
    id: Id,
    findings: Findings<'u>,
    is_escaped: bool,
    /// The most that its kind of variable allows.
    possible: Access,
    /// How many members its base type has.
    members: u32,
    /// The member that it is, for a built-in in a block.
    part: Option<u32>,
}

impl<'u, T: Copy> VariableUse<'u, T> {
    /// The variable.
    pub fn variable(self) -> T {
        self.variable
    }

    /// What may happen to its memory. One that is only declared or measured gives [`Access::NONE`].
    pub fn access(self) -> Access {
        match self.part {
            Some(member) => self.access_at(member),
            None => self.limited(self.findings.members_of(self.id).touch().access),
        }
    }

    /// What may happen to the member with this number. One that it lacks gives [`Access::NONE`].
    pub fn member_access(self, member: u32) -> Access {
        if member < self.members { self.access_at(member) } else { Access::NONE }
    }

    fn access_at(self, member: u32) -> Access {
        let at = |member| self.findings.only(Fact::Member(self.id, member)).touch().access;
        self.limited(at(None) | at(Some(member)))
    }

    fn limited(self, access: Access) -> Access {
        if self.is_escaped { self.possible } else { access & self.possible }
    }

    /// The numbers of its block's members that the code touches, ascending.
    ///
    /// Loading the whole block touches them all. Asking for a runtime array's length touches that one.
    pub fn members(self) -> impl Iterator<Item = u32> + Clone + use<'u, T> {
        let is_whole =
            self.is_escaped || !self.findings.only(Fact::Member(self.id, None)).is_empty();
        let chosen = self.findings.members_of(self.id).facts().filter_map(move |fact| match fact {
            Fact::Member(_, Some(member)) if !is_whole && member < self.members => Some(member),
            _ => None,
        });
        (0..if is_whole { self.members } else { 0 }).chain(chosen)
    }
}

impl<'u> VariableUse<'u, Binding<'u>> {
    /// Whether this image or sampler takes part in a depth comparison.
    pub fn is_depth_compared(self) -> bool {
        self.findings.members_of(self.id).touch().compares_depth
    }

    /// The descriptors of an array that the code touches, ascending.
    ///
    /// Gives `None` if an index is not constant or is out of range, and if the binding is no array. A specialization
    /// constant counts with its value in this reflection. In an array of arrays, an index counts
    /// through every level, as descriptors do.
    pub fn indices(self) -> Option<impl Iterator<Item = u32> + Clone + use<'u>> {
        let is_dynamic =
            self.is_escaped || !self.findings.only(Fact::Index(self.id, None)).is_empty();
        let [first, last] = [0, u32::MAX].map(|index| Fact::Index(self.id, Some(index)));
        let indices = self.findings.between(first, last).facts().filter_map(|fact| match fact {
            Fact::Index(_, index) => index,
            _ => None,
        });
        (self.variable.ty().array_depth() > 0 && !is_dynamic).then_some(indices)
    }
}

impl<T: Copy + fmt::Debug> fmt::Debug for VariableUse<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("VariableUse");
        fields.field("variable", &self.variable).field("access", &self.access());
        fields.finish_non_exhaustive()
    }
}

/// An image and a sampler that the code combines. OpenGL needs one texture unit for each pair.
#[derive(Clone, Copy, Debug)]
pub struct SamplerPair<'u> {
    image: Binding<'u>,
    sampler: Binding<'u>,
}

impl<'u> SamplerPair<'u> {
    /// The image, or the array that has it.
    pub fn image(self) -> Binding<'u> {
        self.image
    }

    /// The sampler, or the array that has it.
    pub fn sampler(self) -> Binding<'u> {
        self.sampler
    }
}

/// Something that the code takes from a descriptor heap (`SPV_EXT_descriptor_heap`).
#[derive(Clone, Copy)]
pub struct HeapUse<'u> {
    #[cfg_attr(not(feature = "serde"), expect(dead_code, reason = "it limits the JSON's size"))]
    pub(crate) context: Context<'u>,
    descriptor_type: Option<DescriptorType>,
    ty: Option<Type<'u>>,
    stride: Option<u32>,
}

impl<'u> HeapUse<'u> {
    /// The type of descriptor. Plain data that lies in the heap itself has none.
    pub fn descriptor_type(self) -> Option<DescriptorType> {
        self.descriptor_type
    }

    /// The type of the image, sampler or data. A buffer has none if the code never says its type.
    pub fn ty(self) -> Option<Type<'u>> {
        self.ty
    }

    /// The bytes from one element of the heap to the next, as the code indexes it. There is none if
    /// only the device knows them, or if the code indexes no array.
    pub fn stride(self) -> Option<u32> {
        self.stride
    }

    /// The type of an image.
    pub fn image(self) -> Option<Image<'u>> {
        self.ty?.base_image()
    }

    /// The layout of a buffer, or of a struct that lies in the heap.
    pub fn block(self) -> Option<Block<'u>> {
        self.ty?.base().block()
    }
}

impl fmt::Debug for HeapUse<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("HeapUse");
        fields.field("descriptor_type", &self.descriptor_type).field("ty", &self.ty);
        fields.field("stride", &self.stride).finish()
    }
}
