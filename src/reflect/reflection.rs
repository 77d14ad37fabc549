//! The reflection of a whole module.

use alloc::vec::Vec;
use core::fmt;

use super::analysis::{Source, Usage, expansion, source};
use super::scan::scan;
use super::tables::{Class, Context, Key, Tables};
use super::values::{Slot, Specialization};
use super::views::{Binding, Block, EntryPoint, Items, PushConstant, SpecConstant, Type, declared};
use crate::enums::{BuiltIn, Capability, ExecutionModel};
use crate::{Id, Module, Result, Str};

/// What a module declares, and what each of its entry points uses.
///
/// With the feature `serde`, it serializes as the JSON of `spirv-view reflect --json`.
#[derive(Clone)]
pub struct Reflection<'a> {
    module: Module<'a>,
    tables: Storage<'a>,
}

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "a box would be one more allocation")]
enum Storage<'a> {
    Owned(Tables),
    Borrowed(&'a Tables),
}

/// Memory to reuse from one reflection to the next.
///
/// Once it has grown to fit, reflecting a shader allocates nothing.
///
/// ```
/// # use spirv_view::{Module, reflect::{Specialization, Workspace}};
/// # let shaders = [spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv"))];
/// let mut workspace = Workspace::new();
/// for words in shaders {
///     let reflection = workspace.reflect(Module::new(words)?, &Specialization::new())?;
///     println!("{} bindings", reflection.bindings().len());
/// }
/// # Ok::<(), spirv_view::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Workspace(Tables);

impl Workspace {
    /// An empty workspace. It allocates when it is first used.
    pub fn new() -> Self {
        Self::default()
    }

    /// Like [`Reflection::specialized`], in this memory.
    ///
    /// # Errors
    ///
    /// As [`Reflection::specialized`].
    pub fn reflect<'a>(
        &'a mut self,
        module: Module<'a>,
        values: &Specialization,
    ) -> Result<Reflection<'a>> {
        scan(module, values, &mut self.0)?;
        Ok(Reflection { module, tables: Storage::Borrowed(&self.0) })
    }
}

impl fmt::Debug for Workspace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Workspace").finish_non_exhaustive()
    }
}

impl<'a> Reflection<'a> {
    /// Reflects a module, with the default value of each specialization constant.
    ///
    /// # Errors
    ///
    /// If an instruction is too short, or if something that the results need is missing, cyclic,
    /// recursive, too large or impossible to evaluate.
    #[inline]
    pub fn new(module: Module<'a>) -> Result<Self> {
        Self::specialized(module, &Specialization::new())
    }

    /// Opens and reflects words in a single pass, which is faster than [`Module::new`] and
    /// [`Reflection::new`] one after the other. The result is the same.
    ///
    /// # Errors
    ///
    /// As those two.
    #[inline]
    pub fn from_words(words: &'a [u32]) -> Result<Self> {
        Self::new(Module::unframed(words)?)
    }

    /// Reflects a module with the caller's `values`, on which array lengths, sizes and workgroup
    /// sizes may depend.
    ///
    /// As in Vulkan, a value whose id the module lacks is ignored, so stages can share one set.
    ///
    /// # Errors
    ///
    /// As [`Reflection::new`], and if a value does not fit its constant's type.
    #[inline]
    pub fn specialized(module: Module<'a>, values: &Specialization) -> Result<Self> {
        let mut tables = Tables::default();
        scan(module, values, &mut tables)?;
        // Only the scan reads these, and a small module can compute megabytes of them.
        tables.elements = Vec::new();
        Ok(Self { module, tables: Storage::Owned(tables) })
    }

    #[inline]
    pub(super) fn context(&self) -> Context<'_> {
        let tables = match &self.tables {
            Storage::Owned(tables) => tables,
            Storage::Borrowed(tables) => tables,
        };
        Context { module: self.module, tables }
    }

    #[inline]
    fn globals<T>(&self, class: Class) -> Items<'_, T> {
        declared::globals(self.context(), class)
    }

    /// The module.
    pub fn module(&self) -> Module<'a> {
        self.module
    }

    /// The capabilities, as declared.
    pub fn capabilities(&self) -> Items<'_, Capability> {
        Items::listed(self.context(), self.context().tables.capabilities)
    }

    /// The extensions, as declared.
    pub fn extensions(&self) -> Items<'_, Str<'_>> {
        Items::listed(self.context(), self.context().tables.extensions)
    }

    /// The entry points, as declared.
    #[inline]
    pub fn entry_points(&self) -> Items<'_, EntryPoint<'_>> {
        declared::entry_points(self.context())
    }

    /// The first entry point with this name. Those of different stages may share one.
    pub fn entry_point_named(&self, name: &str) -> Option<EntryPoint<'_>> {
        self.entry_points().find(|entry| entry.name() == name)
    }

    /// The first entry point of this stage.
    pub fn entry_point_for(&self, stage: ExecutionModel) -> Option<EntryPoint<'_>> {
        self.entry_points().find(|entry| entry.stage() == stage)
    }

    /// Every descriptor binding, used or not, by slot and then by id.
    #[inline]
    pub fn bindings(&self) -> Items<'_, Binding<'_>> {
        self.globals(Class::Binding)
    }

    /// The first binding at this slot. Several variables may share one.
    pub fn binding_at(&self, slot: Slot) -> Option<Binding<'_>> {
        let mut bindings = self.bindings();
        let before = bindings.partition_point(|binding| binding.slot() < slot);
        bindings.nth(before).filter(|binding| binding.slot() == slot)
    }

    /// The first binding whose variable has this name, or else whose block has.
    ///
    /// A GLSL block without an instance name is known only by its block's name. Like every search by
    /// name, this looks at each candidate in turn.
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
        self.globals(Class::PushConstant)
    }

    /// Every scalar specialization constant that has a `SpecId`, by that and then by id.
    #[inline]
    pub fn spec_constants(&self) -> Items<'_, SpecConstant<'_>> {
        self.globals(Class::SpecConstant)
    }

    /// The first specialization constant with this name.
    pub fn spec_constant_named(&self, name: &str) -> Option<SpecConstant<'_>> {
        self.spec_constants().find(|constant| constant.name().is_some_and(|found| found == name))
    }

    /// The ids of variables that look like resources, but are not among the
    /// [`bindings`](Self::bindings).
    ///
    /// They lack a set or a binding, or have one in a storage class that takes no descriptor. A
    /// module for Vulkan normally has none.
    pub fn unbound_variables(&self) -> Items<'_, Id> {
        self.globals(Class::Unbound)
    }

    /// Whether the module declares a resource heap or a sampler heap (`SPV_EXT_descriptor_heap`).
    pub fn uses_descriptor_heaps(&self) -> bool {
        let heaps = [BuiltIn::ResourceHeapEXT.0, BuiltIn::SamplerHeapEXT.0];
        let mut built_ins = self
            .globals(Class::BuiltIn)
            .filter_map(|id| self.context().decorations(id).get(Key::BuiltIn));
        built_ins.any(|built_in| heaps.contains(&built_in))
    }

    /// The type with this id, such as an instruction's result type.
    ///
    /// Gives `None` if the id is no type, or is one with a fault.
    pub fn ty(&self, id: Id) -> Option<Type<'_>> {
        self.context()
            .type_record(id)
            .filter(|record| record.fault().is_none())
            .map(|_| Type::new(self.context(), id))
    }

    /// The layout of each struct that a buffer device address can point to, by id.
    ///
    /// # Errors
    ///
    /// If such a pointer's pointee is missing or has a fault.
    pub fn addressed_blocks(&self) -> Result<Vec<Block<'_>>> {
        declared::addressed_blocks(self.context())
    }

    /// Works out what each entry point's code reads and writes. This takes another pass.
    ///
    /// # Errors
    ///
    /// If an instruction in a function is malformed, or the work passes a limit.
    pub fn usage(&self) -> Result<Usage<'_>> {
        Usage::new(self.context())
    }

    /// The source files that the module records, with their text if it is embedded.
    ///
    /// # Errors
    ///
    /// If a string is missing or does not end, or the text passes a limit.
    pub fn sources(&self) -> Result<Vec<Source<'_>>> {
        source::sources(self.context())
    }

    /// Checks that the results, written out in full, stay in proportion to the module.
    ///
    /// A few kilobytes of structs that each hold two of the last describe billions of members.
    /// Serializing calls this. Call it before you recurse over the members of an untrusted module.
    ///
    /// # Errors
    ///
    /// If they would pass [`Limit::ExpandedBytes`](crate::Limit::ExpandedBytes), and as
    /// [`addressed_blocks`](Self::addressed_blocks).
    pub fn check_expansion(&self) -> Result<()> {
        expansion::check(self.context())
    }
}

/// Lists the results only if that stays in proportion to the module.
impl fmt::Debug for Reflection<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Reflection");
        fields.field("module", &self.module);
        if self.check_expansion().is_ok() {
            fields
                .field("entry_points", &self.entry_points())
                .field("bindings", &self.bindings())
                .field("push_constants", &self.push_constants())
                .field("spec_constants", &self.spec_constants());
        }
        fields.finish_non_exhaustive()
    }
}
