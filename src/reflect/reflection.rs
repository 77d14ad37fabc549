//! The reflection of a whole module.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::fmt;

use super::analysis::Facts;
use super::scan::bodies::{self, MayStop};
use super::scan::scan;
use super::tables::{Context, Tables};
use super::views::{EntryPoint, Graph};
use crate::eval::Specialization;
use crate::{Module, Result, Words};

/// What a module declares, and what each of its entry points uses.
///
/// It borrows the module. To store both, use an [`OwnedReflection`](super::OwnedReflection).
///
/// With the feature `serde`, it serializes as the JSON of `spirv-view reflect --json`.
#[derive(Clone)]
pub struct Reflection<'a> {
    pub(super) words: Words<'a>,
    pub(super) tables: Cow<'a, Tables>,
    /// The usage, if it was worked out and kept.
    pub(super) facts: Option<Cow<'a, Facts>>,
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
pub struct Workspace {
    tables: Tables,
    skips_functions: bool,
}

impl Workspace {
    /// An empty workspace. It allocates when it is first used.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether to skip function bodies where [`Reflection::from_declarations`] does. By default it does not.
    #[must_use]
    pub fn skip_functions(self, skip: bool) -> Self {
        Self { skips_functions: skip, ..self }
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
        let may_stop =
            if self.skips_functions { bodies::unless_more_is_declared } else { bodies::never };
        scan(module, values, may_stop, &mut self.tables)?;
        Ok(Reflection::borrowing(Context { module, tables: &self.tables }, None))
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

    /// Like [`specialized`](Self::specialized), but leaves out the functions where it can.
    #[cfg(feature = "transform")]
    pub(crate) fn of_declarations(module: Module<'a>, values: &Specialization) -> Result<Self> {
        Self::scanned(module, values, bodies::unless_more_is_declared)
    }

    #[inline]
    fn scanned(module: Module<'a>, values: &Specialization, may_stop: MayStop) -> Result<Self> {
        let mut tables = Tables::default();
        scan(module, values, may_stop, &mut tables)?;
        Ok(Self { words: module.into(), tables: Cow::Owned(tables), facts: None })
    }

    /// Keeps only the entry points that pass the `test`, in every list and in the JSON.
    ///
    /// What the module declares stays.
    pub fn retain_entry_points(&mut self, mut test: impl FnMut(EntryPoint<'_>) -> bool) {
        let kept: Vec<bool> = self.entry_points().map(&mut test).collect();
        let tables = self.tables.to_mut();
        tables.all_entry_points.retain(&mut tables.lists, &kept);
    }

    /// Keeps only the [graphs](Self::graphs) that pass the `test`.
    pub fn retain_graphs(&mut self, mut test: impl FnMut(Graph<'_>) -> bool) {
        let kept: Vec<bool> = self.graphs().map(&mut test).collect();
        let tables = self.tables.to_mut();
        tables.all_graphs.retain(&mut tables.lists, &kept);
    }

    #[inline]
    pub(crate) fn context(&self) -> Context<'_> {
        Context { module: self.module(), tables: &self.tables }
    }

    pub(crate) fn borrowing(context: Context<'a>, facts: Option<&'a Facts>) -> Self {
        let (words, tables) = (context.module.into(), Cow::Borrowed(context.tables));
        Self { words, tables, facts: facts.map(Cow::Borrowed) }
    }

    /// The module, whose [`words`](Module::words) a driver takes.
    #[inline]
    pub fn module(&self) -> Module<'_> {
        self.words.module()
    }
}

/// Lists the results only if that stays in proportion to the module.
impl fmt::Debug for Reflection<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Reflection");
        fields.field("module", &self.module());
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
