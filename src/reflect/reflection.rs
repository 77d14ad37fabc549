//! The reflection of a whole module.

use alloc::vec::Vec;
use core::fmt;

use super::analysis::Facts;
use super::queries::queries;
use super::scan::bodies::{self, MayStop};
use super::scan::scan;
use super::tables::{Context, Tables};
use super::values::Specialization;
use super::views::{EntryPoint, Graph};
use crate::{Module, Result};

/// What a module declares, and what each of its entry points uses.
///
/// It borrows the module. To store both, use an [`OwnedReflection`](super::OwnedReflection).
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
    Borrowed(&'a Tables, Option<&'a Facts>),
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
        scan(module, values, bodies::never, &mut self.0)?;
        Ok(Reflection { module, tables: Storage::Borrowed(&self.0, None) })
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

    /// Like [`from_words`](Self::from_words), but does not read the functions of a shader for SPIR-V
    /// 1.4 or later, whose entry points list all that they use. For a valid module, the result is
    /// the same.
    ///
    /// Of those functions it checks only the framing. So it does not see one that is missing,
    /// unfinished, recursive or malformed, nor a resource that is used but not listed.
    /// [`usage`](Self::usage) reads them after all, and fails on such a fault.
    ///
    /// # Errors
    ///
    /// As [`from_words`](Self::from_words), for the rest.
    #[inline]
    pub fn from_declarations(words: &'a [u32]) -> Result<Self> {
        Self::scanned(
            Module::unframed(words)?,
            &Specialization::new(),
            bodies::unless_more_is_declared,
        )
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
        Self::scanned(module, values, bodies::never)
    }

    #[inline]
    fn scanned(module: Module<'a>, values: &Specialization, may_stop: MayStop) -> Result<Self> {
        let mut tables = Tables::default();
        scan(module, values, may_stop, &mut tables)?;
        // After the scan only a tensor's shape needs these.
        if !tables.has_computed_shape {
            tables.elements = Vec::new();
        }
        Ok(Self { module, tables: Storage::Owned(tables) })
    }

    /// Keeps only the entry points that pass the `test`, in every list and in the JSON.
    ///
    /// What the module declares stays.
    pub fn retain_entry_points(&mut self, mut test: impl FnMut(EntryPoint<'_>) -> bool) {
        let kept: Vec<bool> = self.entry_points().map(&mut test).collect();
        let tables = self.own_tables();
        tables.all_entry_points.retain(&mut tables.lists, &kept);
    }

    /// Keeps only the [graphs](Self::graphs) that pass the `test`.
    pub fn retain_graphs(&mut self, mut test: impl FnMut(Graph<'_>) -> bool) {
        let kept: Vec<bool> = self.graphs().map(&mut test).collect();
        let tables = self.own_tables();
        tables.all_graphs.retain(&mut tables.lists, &kept);
    }

    /// Copies the tables if they are borrowed.
    fn own_tables(&mut self) -> &mut Tables {
        match self.tables {
            Storage::Owned(ref mut tables) => tables,
            Storage::Borrowed(tables, _) => {
                self.tables = Storage::Owned(tables.clone());
                self.own_tables()
            }
        }
    }

    #[inline]
    pub(crate) fn context(&self) -> Context<'_> {
        let tables = match &self.tables {
            Storage::Owned(tables) => tables,
            Storage::Borrowed(tables, _) => tables,
        };
        Context { module: self.module, tables }
    }

    #[inline]
    pub(super) fn kept_facts(&self) -> Option<&Facts> {
        match self.tables {
            Storage::Owned(_) => None,
            Storage::Borrowed(_, facts) => facts,
        }
    }

    pub(crate) fn borrowing(context: Context<'a>, facts: Option<&'a Facts>) -> Self {
        Self { module: context.module, tables: Storage::Borrowed(context.tables, facts) }
    }

    pub(super) fn into_tables(self) -> Tables {
        match self.tables {
            Storage::Owned(tables) => tables,
            Storage::Borrowed(tables, _) => tables.clone(),
        }
    }

    /// The module.
    pub fn module(&self) -> Module<'a> {
        self.module
    }
}

queries!(Reflection<'a>);

/// Lists the results only if that stays in proportion to the module.
impl fmt::Debug for Reflection<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Reflection");
        fields.field("module", &self.module);
        if self.check_member_expansion().is_ok() {
            fields
                .field("entry_points", &self.entry_points())
                .field("bindings", &self.bindings())
                .field("push_constants", &self.push_constants())
                .field("spec_constants", &self.spec_constants())
                .field("other_variables", &self.other_variables());
        }
        fields.finish_non_exhaustive()
    }
}
