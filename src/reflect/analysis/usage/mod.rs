//! What each entry point's code does with the variables that it uses.
//!
//! `code/` reads the functions into a `graph.rs` of where each pointer and handle comes from.
//! Touches flow along it to the variables, `origins.rs` traces the operands that belong together,
//! and `facts.rs` gathers the findings along each call tree. `entry.rs` has the views of those.

mod code;
mod effects;
mod entry;
mod facts;
mod graph;
mod origins;

use alloc::borrow::Cow;
use core::fmt;

pub use entry::{EntryUsage, HeapUse, SamplerPair, VariableUse};
pub(crate) use facts::Facts;

use crate::Result;
use crate::reflect::scan::{bodies, scan};
use crate::reflect::tables::{Context, Tables};
use crate::reflect::values::Access;
use crate::reflect::views::{Binding, BuiltInVariable, EntryPoint, declared};

/// What the code of each entry point reads and writes. [`Reflection::usage`] makes one.
///
/// Where the code leaves it open, as when a pointer is stored or given to an unknown instruction,
/// the answer is the wider one: any access, all members and any index.
///
/// ```
/// # use spirv_view::{Module, reflect::Reflection};
/// # let words = spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/buffer_access.spv"));
/// # let reflection = Reflection::new(Module::new(words)?)?;
/// let usage = reflection.usage()?;
/// let main = reflection.entry_point_named("main").unwrap();
/// let needs_barrier = main.bindings().filter(|binding| usage.access(main, *binding).writes());
/// assert!(needs_barrier.count() > 0);
/// # Ok::<(), spirv_view::Error>(())
/// ```
///
/// [`Reflection::usage`]: crate::reflect::Reflection::usage
#[derive(Clone)]
pub struct Usage<'r> {
    context: Context<'r>,
    facts: Cow<'r, Facts>,
}

impl<'r> Usage<'r> {
    /// Takes the facts that were `kept` for this module, or else works them out.
    pub(crate) fn new(context: Context<'r>, kept: Option<&'r Facts>) -> Result<Self> {
        let facts = match (kept, &context.tables.values_if_skipped) {
            (Some(facts), _) => Cow::Borrowed(facts),
            (None, Some(values)) => {
                // The whole scan finds the same entry points.
                let mut tables = Tables::default();
                scan(context.module, values, bodies::never, &mut tables)?;
                Cow::Owned(code::read(Context { tables: &tables, ..context })?)
            }
            (None, None) => Cow::Owned(code::read(context)?),
        };
        Ok(Self { context, facts })
    }

    pub(crate) fn into_facts(self) -> Facts {
        self.facts.into_owned()
    }

    /// What each entry point does, as they are declared.
    pub fn entry_points(&self) -> impl ExactSizeIterator<Item = EntryUsage<'_>> + Clone {
        declared::entry_points(self.context).map(|entry| self.of(entry))
    }

    /// What this entry point does. One of another reflection gives `None`.
    pub fn entry_point<'u>(&'u self, entry: EntryPoint<'u>) -> Option<EntryUsage<'u>> {
        let is_own = core::ptr::eq(self.context.tables, entry.context.tables);
        is_own.then(|| self.of(entry))
    }

    /// `entry` is one of this module's.
    pub(crate) fn of<'u>(&'u self, entry: EntryPoint<'u>) -> EntryUsage<'u> {
        EntryUsage::new(entry, &self.facts)
    }

    /// What `entry` may do to the memory behind `binding`.
    ///
    /// A binding of another module stands for its slot. An entry point of another module gets its
    /// true answer too, but that takes a pass over its module on each call.
    pub fn access(&self, entry: EntryPoint<'r>, binding: Binding<'r>) -> Access {
        let is_same_module = is_same_module(entry.context, binding.context);
        let found = self.ask(entry, &|usage| {
            let mut used = entry.bindings();
            let key = |found: Binding<'_>| (found.slot(), is_same_module.then(|| found.id()));
            let before = used.partition_point(|other| key(other) < key(binding));
            let matches =
                used.by_ref().skip(before).take_while(|other| key(*other) == key(binding));
            matches.fold(Access::NONE, |access, found| access | usage.binding(found).access())
        });
        found.unwrap_or(entry::possible_access(binding))
    }

    /// What `entry` may do to one of its built-ins. One that is only declared gives [`Access::NONE`].
    ///
    /// A built-in of another module stands for its kind and direction. See [`access`](Self::access).
    pub fn built_in_access(&self, entry: EntryPoint<'r>, built_in: BuiltInVariable<'r>) -> Access {
        let found = self.ask(entry, &|usage| {
            if is_same_module(entry.context, built_in.context) {
                return usage.built_in(built_in).access();
            }
            let key = |found: BuiltInVariable<'_>| (found.kind(), found.storage_class());
            let matches = usage.built_ins().filter(|used| key(used.variable()) == key(built_in));
            matches.fold(Access::NONE, |access, found| access | found.access())
        });
        found.unwrap_or(entry::possible_built_in_access(built_in))
    }

    /// Puts a question to the usage of the entry point's own module, unless that cannot be had.
    fn ask(
        &self,
        entry: EntryPoint<'_>,
        question: &dyn Fn(EntryUsage<'_>) -> Access,
    ) -> Option<Access> {
        let kept = is_same_module(self.context, entry.context).then_some(&*self.facts);
        Some(question(Usage::new(entry.context, kept).ok()?.of(entry)))
    }
}

/// Access does not depend on specialization, so any reflection of the same words will do.
fn is_same_module(one: Context<'_>, other: Context<'_>) -> bool {
    core::ptr::eq(one.module.words(), other.module.words()) || one.module == other.module
}

impl fmt::Debug for Usage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Usage").finish_non_exhaustive()
    }
}
