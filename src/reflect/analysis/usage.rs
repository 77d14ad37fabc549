//! What each entry point's code does with its bindings and built-ins.

use alloc::collections::BTreeMap;
use core::fmt;

use super::dataflow::Dataflow;
use crate::base::budget::Budget;
use crate::base::limits::steps;
use crate::enums::StorageClass;
use crate::index::table::IdTable;
use crate::reflect::tables::{Class, Context, Global};
use crate::reflect::values::Access;
use crate::reflect::views::{Binding, BuiltInVariable, EntryPoint};
use crate::{Id, Limit, Opcode, Result, op};

/// An entry function, a variable, and a member of it or `None` for all of it.
type Place = (Id, Id, Option<u32>);

/// What the code of each entry point reads and writes. [`Reflection::usage`] makes one.
///
/// Where the code leaves it open, as when a pointer is stored or given to an unknown instruction,
/// the answer is the wider access.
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
    accesses: BTreeMap<Place, Access>,
    /// Variables whose address initializes another global, and so can be used for anything.
    escaped: IdTable<bool>,
}

impl<'r> Usage<'r> {
    pub(crate) fn new(context: Context<'r>) -> Result<Self> {
        let mut flow = Dataflow::new(context)?;
        let mut budget = Budget::new(Limit::ReflectionSteps, context.module.words().len());
        let mut accesses: BTreeMap<Place, Access> = BTreeMap::new();
        let ids = &context.tables.ids;
        for entry in context.tables.entry_points.iter() {
            let Some(root) = ids.get(entry.function).role.function() else {
                continue;
            };
            let (before, offset) = (accesses.len(), entry.declaration.offset() as usize);
            flow.graph.walk(ids, root, (&mut budget, offset), |site| {
                if let Some(site) = flow.sites.get(site) {
                    let access =
                        accesses.entry((entry.function, site.variable, site.member)).or_default();
                    *access |= site.access;
                }
            })?;
            budget.spend((accesses.len() - before).saturating_mul(steps::ACCESS), offset)?;
        }
        let declarations =
            context.module.instructions().take_while(|raw| raw.opcode() != Opcode::Function);
        let initializers = declarations.filter_map(|raw| match raw.cast::<op::Variable>() {
            Some(variable) => variable.initializer(),
            None => raw.cast::<op::UntypedVariableKHR>()?.initializer(),
        });
        let mut escaped = IdTable::new(context.module);
        initializers.for_each(|id| *escaped.get_mut(id) = true);
        Ok(Self { context, accesses, escaped })
    }

    fn of(&self, entry: EntryPoint<'_>, variable: Id, member: Option<u32>) -> Access {
        let at = |member| {
            self.accesses.get(&(entry.function(), variable, member)).copied().unwrap_or_default()
        };
        if self.escaped.get(variable) { Access::ALL } else { at(None) | at(member) }
    }

    /// What `entry` may do to the memory behind `binding`. Both come from this usage's reflection.
    pub fn access(&self, entry: EntryPoint<'r>, binding: Binding<'r>) -> Access {
        let used = entry.record.globals.list(Class::Binding).of(&self.context.tables.lists);
        let wanted = self.context.global(binding.id()).map(Global::sort_key);
        let key = |word: &u32| self.context.listed_global(*word).map(Global::sort_key);
        let possible = match used.binary_search_by_key(&wanted, key) {
            Ok(_) if binding.descriptor_type().is_writable() => Access::ALL,
            Ok(_) => Access::READ,
            Err(_) => Access::NONE,
        };
        self.of(entry, binding.id(), None) & possible
    }

    /// What `entry` may do to one of its built-ins. One that is only declared gives [`Access::NONE`].
    pub fn built_in_access(&self, entry: EntryPoint<'r>, built_in: BuiltInVariable<'r>) -> Access {
        let possible = match built_in.storage_class() {
            StorageClass::Input => Access::READ,
            StorageClass::Output => Access::READ | Access::WRITE,
            _ => Access::ALL,
        };
        self.of(entry, built_in.id(), built_in.member()) & possible
    }
}

impl fmt::Debug for Usage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Usage").finish_non_exhaustive()
    }
}
