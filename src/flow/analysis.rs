//! One value that works out each fact about a module when it is first asked for.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::cell::OnceCell;
use core::fmt;

use super::calls::{self, Calls};
use super::effects::{self, Volatility};
use super::uses::Uses;
use super::{ControlFlow, Use};
use crate::eval::{ConstantTable, Constants, Specialization};
use crate::module::Function;
use crate::number::Value;
use crate::{Annotations, Id, IdIndex, Instruction, Module, Result};

/// The facts about one module. Each kind takes a pass over the module when it is first asked for, and
/// is then kept.
///
/// This finds the results that nothing needs:
///
/// ```
/// use spirv_view::flow::Analysis;
///
/// # let module = spirv_view::Module::new(spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv")))?;
/// let analysis = Analysis::new(module);
/// for instruction in module.instructions() {
///     let Some(id) = instruction.result_id() else { continue };
///     if analysis.uses(id).next().is_none() && !analysis.has_side_effects(instruction) {
///         println!("{id} is never used");
///     }
/// }
/// # Ok::<(), spirv_view::Error>(())
/// ```
#[derive(Clone)]
pub struct Analysis<'a> {
    index: IdIndex<'a>,
    annotations: OnceCell<Result<Annotations<'a>>>,
    uses: OnceCell<Uses>,
    calls: OnceCell<Calls>,
    /// These two are `None` if the decorations that they depend on are malformed.
    volatility: OnceCell<Option<Volatility>>,
    constants: OnceCell<Option<ConstantTable>>,
}

impl<'a> Analysis<'a> {
    /// Indexes the module's ids. Its specialization constants have no values.
    pub fn new(module: Module<'a>) -> Self {
        let (annotations, uses, calls, volatility, constants) = Default::default();
        Self { index: IdIndex::new(module), annotations, uses, calls, volatility, constants }
    }

    /// Like [`new`](Self::new), for a pipeline that is made with these `values`. A specialization
    /// constant that has none of them has its default.
    ///
    /// # Errors
    ///
    /// If a value does not fit its constant's type, or a name or a decoration is malformed.
    pub fn specialized(module: Module<'a>, values: &Specialization) -> Result<Self> {
        let analysis = Self::new(module);
        let table = ConstantTable::new(&analysis.index, analysis.annotations()?, Some(values))?;
        Ok(Self { constants: Some(table).into(), ..analysis })
    }

    /// The module.
    pub fn module(&self) -> Module<'a> {
        self.index.module()
    }

    /// From each id to its definition.
    pub fn index(&self) -> &IdIndex<'a> {
        &self.index
    }

    /// From each id to its name and decorations.
    ///
    /// # Errors
    ///
    /// As [`Annotations::new`].
    pub fn annotations(&self) -> Result<&Annotations<'a>> {
        let annotations = self.annotations.get_or_init(|| Annotations::new(self.module()));
        annotations.as_ref().map_err(|error| *error)
    }

    /// Works out the control flow of one of the module's functions. The result is not kept here.
    pub fn control_flow(&self, function: Function<'a>) -> ControlFlow<'a> {
        ControlFlow::new(&self.index, function)
    }

    /// Each place where an instruction uses `id`, or [might](crate::operand::IdOperand::is_certain), in
    /// the module's order. Names and decorations count too.
    pub fn uses(&self, id: Id) -> impl Iterator<Item = Use<'a>> + Clone {
        self.uses.get_or_init(|| Uses::new(&self.index)).of(self.module(), id)
    }

    /// Whether the module might do something else without this instruction, even if nothing used its
    /// result.
    ///
    /// It is `false` for types, constants, variables, debug information, arithmetic, sampling, and loads
    /// that are neither volatile nor coherent. It is `true` for stores, atomics, barriers, calls, control
    /// flow and decorations, and for whatever this crate does not know to be harmless.
    pub fn has_side_effects(&self, instruction: Instruction<'a>) -> bool {
        effects::has_side_effects(&self.index, instruction, |value| self.may_be_volatile(value))
    }

    /// Whether a pointer or an image may lead to memory that is decorated as `Volatile` or `Coherent`.
    pub(crate) fn may_be_volatile(&self, value: Id) -> bool {
        let build = || Some(Volatility::new(&self.index, self.annotations().ok()?));
        let volatility = self.volatility.get_or_init(build).as_ref();
        volatility.is_none_or(|volatility| volatility.may_be_volatile(value))
    }

    /// The value of a scalar constant, with each `OpSpecConstantOp` evaluated.
    ///
    /// It is `None` for any other id, and if the value is undefined or only a device knows it. It is
    /// also `None` if a pipeline can still change the value: see [`specialized`](Self::specialized).
    pub fn constant(&self, id: Id) -> Option<Value> {
        self.constant_element(id, &[])
    }

    /// Like [`constant`](Self::constant), for the scalar that these `indexes` select in a composite.
    pub fn constant_element(&self, id: Id, indexes: &[u32]) -> Option<Value> {
        let build = || ConstantTable::new(&self.index, self.annotations().ok()?, None).ok();
        let constants = self.constants.get_or_init(build).as_ref()?.reader(&self.index);
        let element = |whole, index: &u32| constants.element(whole, *index);
        indexes.iter().try_fold(constants.constant(id), element)?.value()
    }

    /// The functions that an instruction calls. Besides `OpFunctionCall`, a few others take functions as
    /// operands, such as `OpEnqueueKernel`.
    pub fn call_targets(&self, instruction: Instruction<'a>) -> impl Iterator<Item = Id> {
        calls::call_targets(&self.index, instruction)
    }

    /// The functions that `function` calls directly, once each.
    pub fn callees(&self, function: Id) -> &[Id] {
        self.calls().callees.get(&function).map_or(&[], Vec::as_slice)
    }

    /// The functions that call `function` directly, once each.
    pub fn callers(&self, function: Id) -> &[Id] {
        self.calls().callers.get(&function).map_or(&[], Vec::as_slice)
    }

    /// These functions and all that they call, directly or not, once each and by id.
    pub fn call_tree(&self, roots: impl IntoIterator<Item = Id>) -> Vec<Id> {
        let mut reached = roots.into_iter().map(|root| (root, ())).collect();
        calls::spread(&self.calls().callees, &mut reached);
        reached.into_keys().collect()
    }

    /// Gives each function that has no value the value of a function that it calls, directly or not.
    pub(crate) fn spread_to_callers<T: Copy>(&self, values: &mut BTreeMap<Id, T>) {
        if !values.is_empty() {
            calls::spread(&self.calls().callers, values);
        }
    }

    fn calls(&self) -> &Calls {
        self.calls.get_or_init(|| Calls::new(&self.index))
    }
}

impl fmt::Debug for Analysis<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Analysis").field("module", &self.module()).finish_non_exhaustive()
    }
}
