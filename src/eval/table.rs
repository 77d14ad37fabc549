//! The values of all of a module's constants, without reflecting it.

use super::{Computed, Constant, Constants, Evaluator, Resolver, Specialization};
use crate::enums::Decoration;
use crate::index::table::IdTable;
use crate::types::Types;
use crate::{Annotations, AppliedDecoration, Id, IdIndex, Instruction, Module, Opcode, Result};

#[derive(Clone, Default)]
pub(crate) struct ConstantTable {
    stored: IdTable<Option<Constant>>,
    computed: Computed,
}

/// A table with the index of its module, which is all that reading takes.
#[derive(Clone, Copy)]
pub(crate) struct TableReader<'t> {
    index: &'t IdIndex<'t>,
    table: &'t ConstantTable,
}

/// What an id's decorations say about its value.
#[derive(Clone, Copy, Default)]
pub(crate) struct ConstantDecorations {
    pub(crate) spec_id: Option<u32>,
    /// It rounds or saturates in a way that the evaluator does not.
    pub(crate) converts_specially: bool,
}

impl ConstantDecorations {
    fn of_all(annotations: &Annotations<'_>) -> impl Fn(Id) -> Self + use<> {
        let by_id = annotations.fold(Self::of, Self::and);
        move |id| by_id.get(id).with_groups
    }

    fn of(decoration: AppliedDecoration<'_>) -> Self {
        Self {
            spec_id: decoration.value().filter(|_| decoration.kind() == Decoration::SpecId),
            converts_specially: Self::converts(decoration.kind()),
        }
    }

    /// Whether a decoration makes an operation [convert specially](Self::converts_specially).
    pub(crate) fn converts(decoration: Decoration) -> bool {
        matches!(
            decoration,
            Decoration::FPRoundingMode
                | Decoration::SaturatedConversion
                | Decoration::SaturatedToLargestFloat8NormalConversionEXT
        )
    }

    fn and(self, other: Self) -> Self {
        Self {
            spec_id: self.spec_id.or(other.spec_id),
            converts_specially: self.converts_specially || other.converts_specially,
        }
    }
}

impl ConstantTable {
    /// Evaluates every operation. With `values`, a specialization constant has the value given or else
    /// its default. Without, it has none, and neither has what is computed from it.
    ///
    /// It fails only if one of the values does not fit.
    pub(crate) fn new(
        index: &IdIndex<'_>,
        annotations: &Annotations<'_>,
        values: Option<&Specialization>,
    ) -> Result<Self> {
        let (module, decorations) = (index.module(), ConstantDecorations::of_all(annotations));
        let boolean_ids = || {
            let booleans =
                module.instructions().filter(|raw| raw.opcode().is_boolean_spec_constant());
            booleans.filter_map(|raw| decorations(raw.result_id()?).spec_id)
        };
        let resolver = values.map(Resolver::new);
        let table = Self { stored: IdTable::new(module), computed: Computed::default() };
        let mut builder = Builder { index, table };
        for raw in module.instructions().filter(|raw| raw.opcode().is_spec_constant()) {
            let Some(id) = raw.result_id() else { continue };
            let ConstantDecorations { spec_id, converts_specially } = decorations(id);
            let value = match (raw.cast(), spec_id, &resolver) {
                (Some(operation), ..) if !converts_specially => {
                    builder.evaluate(operation);
                    continue;
                }
                (Some(_), ..) | (_, Some(_), None) => Some(Constant::Unreadable(id)),
                (_, Some(spec_id), Some(resolver)) => {
                    let chosen = match builder.constants().literal(raw) {
                        Constant::Bool(_) => resolver.resolve(spec_id, None, boolean_ids),
                        Constant::Number(default) => {
                            resolver.resolve(spec_id, Some(default.ty()), boolean_ids)
                        }
                        _ if raw.opcode() == Opcode::SpecConstantDataKHR => {
                            resolver.refuse_for_data(spec_id).map(|()| None)
                        }
                        _ => Ok(None),
                    };
                    chosen.map_err(|kind| raw.error(kind))?.map(Constant::from)
                }
                _ => None,
            };
            *builder.table.stored.get_mut(id) = value;
        }
        Ok(builder.table)
    }

    pub(crate) fn reader<'t>(&'t self, index: &'t IdIndex<'t>) -> TableReader<'t> {
        TableReader { index, table: self }
    }
}

impl<'t> Types<'t> for TableReader<'t> {
    fn definition(self, id: Id) -> Option<Instruction<'t>> {
        self.index.get(id)
    }
}

impl<'t> Constants<'t> for TableReader<'t> {
    fn module(self) -> Module<'t> {
        self.index.module()
    }

    fn stored_value(self, id: Id) -> Option<&'t Constant> {
        self.table.stored.get_ref(id).as_ref()
    }

    fn computed(self) -> &'t Computed {
        &self.table.computed
    }
}

struct Builder<'i> {
    index: &'i IdIndex<'i>,
    table: ConstantTable,
}

impl Evaluator for Builder<'_> {
    fn constants(&self) -> impl Constants<'_> {
        self.table.reader(self.index)
    }

    fn store(&mut self, id: Id, value: Constant) {
        *self.table.stored.get_mut(id) = Some(value);
    }

    fn computed_mut(&mut self) -> &mut Computed {
        &mut self.table.computed
    }
}
