//! Lists the bindings of each data graph (`SPV_ARM_graph`).

use super::Scanner;
use crate::base::limits::steps;
use crate::reflect::tables::{ByClass, GraphRecord, InstructionAt, List, Row};
use crate::types::Types;
use crate::{ErrorKind, Result, op};

impl Scanner<'_, '_> {
    /// Its graph may come later, so the record is completed at the end.
    pub(super) fn graph_entry_point(&mut self, entry: op::GraphEntryPointARM<'_>) {
        let (declaration, globals) = (InstructionAt::of(entry.raw()), ByClass::default());
        self.tables.graphs.push(GraphRecord { declaration, globals, inputs: 0 });
    }

    #[cold]
    pub(super) fn graphs(&mut self) -> Result<()> {
        let mut records = core::mem::take(&mut self.tables.graphs);
        records.iter_mut().try_for_each(|record| self.complete_graph(record))?;
        let start = self.tables.lists.len();
        self.tables.lists.extend(records.row_words());
        self.tables.all_graphs = List::new(start, self.tables.lists.len());
        self.tables.graphs = records;
        Ok(())
    }

    fn complete_graph(&mut self, record: &mut GraphRecord) -> Result<()> {
        let Some(raw) = self.module.instruction_at(record.declaration.offset()) else {
            return Ok(());
        };
        let (entry, context) = (raw.like::<op::GraphEntryPointARM>(), self.context());
        let graph = context.definition_as::<op::GraphARM>(entry.graph());
        let ty =
            graph.and_then(|graph| context.definition_as::<op::TypeGraphARM>(graph.result_type()));
        let ty = ty.ok_or_else(|| context.wrong_id(entry.graph(), "a graph", raw))?;
        record.inputs = ty.num_inputs();

        let (start, interface) = (self.tables.lists.len(), entry.interface()?);
        self.budget.spend(interface.len().saturating_mul(steps::WORD), raw.offset())?;
        for id in interface {
            let known = self.tables.ids.get(*id);
            if known.definition.is_none() {
                return Err(raw.error(ErrorKind::UndefinedId { id: *id }));
            }
            self.tables.lists.extend(known.role.global().map(Row::to_word));
        }
        record.globals = self.sort_without_repeats(start);
        Ok(())
    }
}
