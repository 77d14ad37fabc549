//! Lists the specialization constants, and evaluates the operations on them as they are declared.

use super::Scanner;
use crate::enums::BuiltIn;
use crate::eval::{Computed, Constant, Constants, Evaluator};
use crate::reflect::tables::{Class, Context, DecorationsRow, Global, Key, Rank, Role};
use crate::types::Types;
use crate::{ErrorKind, Id, Instruction, Opcode, Result, op};

impl<'a> Scanner<'a, '_> {
    /// Takes any constant but a plain `OpConstant`.
    pub(super) fn constant(&mut self, raw: Instruction<'a>) -> Result<()> {
        let Some(id) = raw.result_id() else { return Ok(()) };
        let decorations = self.define(id, raw)?.decorations;
        let built_in = self.context().decorations_at(decorations).get(Key::BuiltIn);
        if built_in == Some(BuiltIn::WorkgroupSize.0) {
            self.tables.workgroup_size = Some(id);
        }
        match raw.opcode() {
            Opcode::SpecConstantOp => self.operation(raw.like()),
            Opcode::SpecConstantDataKHR => self.spec_data(raw.like(), decorations)?,
            Opcode::GraphConstantARM => {
                let constant = raw.like::<op::GraphConstantARM>();
                self.context().sound_type(constant.result_type(), raw)?;
                let global = Global::new(Class::GraphConstant, id, decorations);
                self.list_constant(global, constant.graph_constant_id(), raw);
            }
            opcode if opcode.is_scalar_spec_constant() => {
                self.spec_constant(id, raw, decorations)?
            }
            _ => {}
        }
        Ok(())
    }

    fn list_constant(&mut self, global: Global, constant_id: u32, raw: Instruction<'_>) {
        let (rank, ty) = (Rank::of_constant_id(constant_id), raw.result_type().unwrap_or(Id(0)));
        self.tables.globals.push(Global { rank, ty, ..global });
    }

    fn operation(&mut self, operation: op::SpecConstantOp<'a>) {
        // A kernel may take an address within a variable this way, and a use of it is one of that.
        if let Some(base) = operation.nested_ids().first()
            && self.context().global(*base).is_some_and(|global| global.class == Class::Other)
        {
            self.resources.insert(operation.result_id());
            return self.assign(operation.result_id(), self.tables.ids.get(*base).role);
        }
        self.evaluate(operation);
    }

    fn spec_data(
        &mut self,
        data: op::ConstantDataKHR<'a>,
        decorations: Option<DecorationsRow>,
    ) -> Result<()> {
        let (context, raw) = (self.context(), data.raw());
        let Some(spec_id) = context.decorations_at(decorations).get(Key::SpecId) else {
            return Ok(());
        };
        let ty = data.result_type();
        context.sound_type(ty, raw)?;
        let array = context.definition_as::<op::TypeArray>(ty);
        if array.and_then(|array| context.readable_number(array.element_type())).is_none() {
            return Err(context.wrong_id(ty, "an array of integers", raw));
        }
        self.values.refuse_for_data(spec_id).map_err(|kind| raw.error(kind))?;
        let global = Global::new(Class::SpecData, data.result_id(), decorations);
        self.list_constant(global, spec_id, raw);
        Ok(())
    }

    fn spec_constant(
        &mut self,
        id: Id,
        raw: Instruction<'a>,
        decorations: Option<DecorationsRow>,
    ) -> Result<()> {
        let context = self.context();
        // Without a `SpecId` it keeps its default (specification, section 2.12).
        let Some(spec_id) = context.decorations_at(decorations).get(Key::SpecId) else {
            return Ok(());
        };
        let number_type = match context.literal(raw) {
            Constant::Bool(_) => None,
            Constant::Number(default) if default.value().is_some() => Some(default.ty()),
            Constant::Number(_) => {
                let reason = "its float format is unknown";
                return Err(raw.error(ErrorKind::Unevaluable { id, reason }));
            }
            default => return Err(context.no_value(default, id, raw)),
        };
        let chosen = self.values.resolve(spec_id, number_type, || boolean_ids(context));
        if let Some(value) = chosen.map_err(|kind| raw.error(kind))? {
            self.store(id, value.into());
        }
        self.list_constant(Global::new(Class::SpecConstant, id, decorations), spec_id, raw);
        Ok(())
    }
}

impl Evaluator for Scanner<'_, '_> {
    #[inline]
    fn constants(&self) -> impl Constants<'_> {
        self.context()
    }

    #[inline(always)] // A call copies the `Constant` through memory, which shows in `reflect/walk`.
    fn store(&mut self, id: Id, value: Constant) {
        let row = self.tables.constants.add(value);
        self.assign(id, Role::Constant(row));
    }

    fn computed_mut(&mut self) -> &mut Computed {
        &mut self.tables.computed
    }
}

/// The `SpecId`s of all Booleans, of which some may be yet to come.
fn boolean_ids(context: Context<'_>) -> impl Iterator<Item = u32> {
    let booleans =
        context.module.instructions().filter(|raw| raw.opcode().is_boolean_spec_constant());
    booleans.filter_map(move |raw| context.decorations(raw.result_id()?).get(Key::SpecId))
}
