//! The methods by which a reflection hands out its views.

use alloc::vec::Vec;

use super::Reflection;
use super::analysis::{Meter, Source, Usage, source, specialized};
use super::tables::Class;
use super::values::Slot;
use super::views::{
    Binding, Block, EntryPoint, Graph, GraphConstant, Items, OtherVariable, PushConstant,
    SpecConstant, SpecData, Type, declared,
};
use crate::enums::{Capability, ExecutionModel};
use crate::{Id, Result, Str};

impl Reflection<'_> {
    /// The capabilities, as declared.
    #[inline]
    pub fn capabilities(&self) -> Items<'_, Capability> {
        Items::listed(self.context(), self.context().tables.capabilities)
    }

    /// The extensions, as declared.
    #[inline]
    pub fn extensions(&self) -> Items<'_, Str<'_>> {
        Items::listed(self.context(), self.context().tables.extensions)
    }

    /// The entry points, as declared.
    #[inline]
    pub fn entry_points(&self) -> Items<'_, EntryPoint<'_>> {
        declared::entry_points(self.context())
    }

    /// The first entry point with this name. Those of different stages may share one.
    #[inline]
    pub fn entry_point_named(&self, name: &str) -> Option<EntryPoint<'_>> {
        self.entry_points().find(|entry| entry.name() == name)
    }

    /// The first entry point of this stage.
    #[inline]
    pub fn entry_point_for(&self, stage: ExecutionModel) -> Option<EntryPoint<'_>> {
        self.entry_points().find(|entry| entry.stage() == stage)
    }

    /// Every descriptor binding, used or not, by slot and then by id.
    #[inline]
    pub fn bindings(&self) -> Items<'_, Binding<'_>> {
        declared::globals(self.context(), Class::Binding)
    }

    /// The first binding at this slot. Several variables may share one.
    #[inline]
    pub fn binding_at(&self, slot: Slot) -> Option<Binding<'_>> {
        let mut bindings = self.bindings();
        let before = bindings.partition_point(|binding| binding.slot() < slot);
        bindings.nth(before).filter(|binding| binding.slot() == slot)
    }

    /// The first binding whose variable has this name, or else whose block has.
    ///
    /// A GLSL block without an instance name is known only by its block's name. Like every search by
    /// name, this looks at each candidate in turn.
    #[inline]
    pub fn binding_named(&self, name: &str) -> Option<Binding<'_>> {
        let is_it = |id| self.context().is_named(id, name);
        let by_variable = self.bindings().find(|binding| is_it(binding.id()));
        by_variable.or_else(|| {
            self.bindings().find(|binding| binding.block().map(Block::id).is_some_and(is_it))
        })
    }

    /// Every push constant block, used or not, by id.
    #[inline]
    pub fn push_constants(&self) -> Items<'_, PushConstant<'_>> {
        declared::globals(self.context(), Class::PushConstant)
    }

    /// Every scalar specialization constant that has a `SpecId`, by that and then by id.
    #[inline]
    pub fn spec_constants(&self) -> Items<'_, SpecConstant<'_>> {
        declared::globals(self.context(), Class::SpecConstant)
    }

    /// The first specialization constant with this name.
    #[inline]
    pub fn spec_constant_named(&self, name: &str) -> Option<SpecConstant<'_>> {
        self.spec_constants().find(|constant| constant.name().is_some_and(|found| found == name))
    }

    /// Every array of constant data that has a `SpecId`, by that and then by id.
    #[inline]
    pub fn spec_data(&self) -> Items<'_, SpecData<'_>> {
        declared::globals(self.context(), Class::SpecData)
    }

    /// Every module-scope variable that is not `Private` and is in no other list, by id.
    #[inline]
    pub fn other_variables(&self) -> Items<'_, OtherVariable<'_>> {
        declared::globals(self.context(), Class::Other)
    }

    /// The entry points of data graphs, as declared.
    #[inline]
    pub fn graphs(&self) -> Items<'_, Graph<'_>> {
        declared::graphs(self.context())
    }

    /// The constants of data graphs, by their own number and then by id.
    #[inline]
    pub fn graph_constants(&self) -> Items<'_, GraphConstant<'_>> {
        declared::globals(self.context(), Class::GraphConstant)
    }

    /// The ids of variables that look like resources, but are not among the
    /// [`bindings`](Self::bindings).
    ///
    /// They lack a set or a binding, or have one with a type or storage class that takes no
    /// descriptor. Each is among the [`other_variables`](Self::other_variables). A module for Vulkan
    /// normally has none.
    #[inline]
    pub fn unbound_variables(&self) -> Items<'_, Id> {
        Items::listed(self.context(), self.context().tables.unbound)
    }

    /// Whether the module declares a resource heap or a sampler heap (`SPV_EXT_descriptor_heap`).
    #[inline]
    pub fn uses_descriptor_heaps(&self) -> bool {
        declared::globals(self.context(), Class::BuiltIn).any(|id| self.context().is_heap(id))
    }

    /// The type with this id, such as an instruction's result type.
    ///
    /// Gives `None` if the id is no type, or is one with a fault.
    #[inline]
    pub fn ty(&self, id: Id) -> Option<Type<'_>> {
        Type::if_sound(self.context(), id)
    }

    /// The layout of each struct that a buffer device address can point to, by id.
    ///
    /// # Errors
    ///
    /// If such a pointer's pointee is missing or has a fault.
    #[inline]
    pub fn addressed_blocks(&self) -> Result<Vec<Block<'_>>> {
        declared::addressed_blocks(self.context())
    }

    /// Works out what each entry point's code reads and writes. This takes another pass, unless
    /// [`OwnedReflection::with_usage`](crate::reflect::OwnedReflection::with_usage) kept the result.
    ///
    /// # Errors
    ///
    /// If an instruction in a function is malformed, or the work passes a limit.
    #[inline]
    pub fn usage(&self) -> Result<Usage<'_>> {
        Usage::new(self.context(), self.facts.as_deref())
    }

    /// The source files that the module records, with their text if it is embedded.
    ///
    /// # Errors
    ///
    /// If a string is missing or does not end, or the text passes a limit.
    #[inline]
    pub fn sources(&self) -> Result<Vec<Source<'_>>> {
        source::sources(self.context())
    }

    /// Checks that the module is still valid with the values that it was reflected with.
    ///
    /// A specialization constant can make an array longer, but moves no offset and no location.
    /// So a value can make members overlap, or a workgroup empty, and Vulkan then forbids the
    /// pipeline. This takes another pass. It judges nothing that no such constant affects.
    ///
    /// # Errors
    ///
    /// The first such fault.
    pub fn check_specialization(&self) -> Result<()> {
        specialized::check(self.context(), self.context().module, &|_| true)
    }

    /// Checks that the results, written out in full with every block's
    /// [`leaves`](Block::leaves), stay in proportion to the module.
    ///
    /// A few kilobytes of structs that each hold two of the last describe billions of members,
    /// and one array has billions of elements. Call this before you walk those of an untrusted
    /// module.
    ///
    /// # Errors
    ///
    /// If they would pass [`Limit::ExpandedBytes`](crate::Limit::ExpandedBytes), and as
    /// [`addressed_blocks`](Self::addressed_blocks). With descriptor heaps, also as
    /// [`usage`](Self::usage).
    pub fn check_expansion(&self) -> Result<()> {
        self.measure(Meter::new(self.context()).with_leaves())
    }

    /// Like [`check_expansion`](Self::check_expansion), for a walk that takes one element of each
    /// array, and so does not mind its length. Serializing calls this.
    ///
    /// # Errors
    ///
    /// As that.
    pub fn check_member_expansion(&self) -> Result<()> {
        self.measure(Meter::new(self.context()))
    }

    fn measure(&self, mut meter: Meter<'_>) -> Result<()> {
        let usage = self.uses_descriptor_heaps().then(|| self.usage()).transpose()?;
        meter.reflection(usage.as_ref())
    }
}
