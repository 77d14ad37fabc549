//! Lists what each entry point uses, and resolves its workgroup size.

use super::Scanner;
use crate::base::limits::steps;
use crate::enums::{ExecutionMode, ExecutionModel};
use crate::eval::Constants;
use crate::reflect::tables::{
    Context, EntryRecord, EntryRow, FunctionRow, List, Row, Subject, Tables,
};
use crate::types::Types;
use crate::{ErrorKind, Id, Instruction, Result, op};

impl Scanner<'_, '_> {
    pub(super) fn entry_points(&mut self) -> Result<()> {
        // Taking the records out lets each be completed in place.
        let mut records = core::mem::take(&mut self.tables.entry_points);
        let mut numbered = records.rows().zip(records.iter_mut());
        let completed = numbered.try_for_each(|(row, record)| self.complete(record, row));
        drop(numbered);
        self.tables.entry_points = records;
        completed?;
        let Tables { lists, entry_points, all_entry_points, .. } = &mut *self.tables;
        *all_entry_points = List::new(lists.len(), lists.len() + entry_points.len());
        lists.extend(entry_points.row_words());
        if entry_points.iter().any(|entry| entry.stage == ExecutionModel::Kernel) {
            self.kernels()?;
        }
        Ok(())
    }

    fn complete(&mut self, record: &mut EntryRecord, row: EntryRow) -> Result<()> {
        let Some(raw) = self.module.instruction_at(record.declaration.offset()) else {
            return Ok(());
        };
        let function = self.tables.ids.get(record.function).role.function();
        let function =
            function.ok_or_else(|| self.context().wrong_id(record.function, "a function", raw))?;
        let start = self.tables.lists.len();
        self.list_globals(raw.like(), row, function)?;
        record.globals = self.order_globals(row, start);
        let notes;
        (record.modes, notes) = self.list_modes(function);
        let words = record.globals.whole().range().len() + notes;
        self.budget.spend(words.saturating_mul(steps::WORD), raw.offset())?;
        self.read_modes(record, raw)
    }

    /// Lists, once each, the globals in an entry point's interface and the variables in its call
    /// tree. Before SPIR-V 1.4 the interface has only inputs and outputs (`OpEntryPoint`).
    fn list_globals(
        &mut self,
        entry: op::EntryPoint<'_>,
        row: EntryRow,
        function: FunctionRow,
    ) -> Result<()> {
        let Tables { ids, globals, lists, calls, .. } = &mut *self.tables;
        let mut list = |id: Id| {
            if let Some(listed) = ids.get(id).role.global()
                && let Some(global) = globals.get_mut(listed)
                && global.listed_by.replace(row) != Some(row)
            {
                lists.push(listed.to_word());
            }
        };
        for id in entry.interface()? {
            if ids.get(*id).definition.is_none() {
                return Err(entry.raw().error(ErrorKind::UndefinedId { id: *id }));
            }
            list(*id);
        }
        calls.walk(
            &|id| ids.get(id).callee(id),
            function,
            (&mut self.budget, entry.raw().offset()),
            list,
        )
    }

    /// Lists the offsets of a function's execution modes, as declared.
    ///
    /// It also counts the function's notes, for the budget. A bad module can give a function any
    /// number of member decorations, and each entry point that shares it passes them all.
    fn list_modes(&mut self, function: FunctionRow) -> (List, usize) {
        let Tables { lists, notes, calls, .. } = &mut *self.tables;
        let (start, mut passed) = (lists.len(), 0);
        for note in notes.chain(calls.functions.get(function).and_then(|record| record.data)) {
            if let Subject::Mode = note.subject {
                lists.push(note.instruction.offset());
            }
            passed += 1;
        }
        lists.get_mut(start..).unwrap_or_default().reverse();
        (List::new(start, lists.len()), passed)
    }

    /// The `WorkgroupSize` built-in outranks the execution modes (specification, "BuiltIn").
    fn read_modes(&self, record: &mut EntryRecord, entry: Instruction<'_>) -> Result<()> {
        let context = self.context();
        let built_in = self.tables.workgroup_size.filter(|_| record.has_workgroups());
        for raw in record
            .modes
            .of(&context.tables.lists)
            .iter()
            .filter_map(|offset| self.module.instruction_at(*offset))
        {
            let mode = raw.like::<op::ExecutionMode>().mode();
            let (size, by_id) = match mode.value() {
                ExecutionMode::LocalSize if built_in.is_none() => {
                    (&mut record.workgroup_size, false)
                }
                ExecutionMode::LocalSizeId if built_in.is_none() => {
                    (&mut record.workgroup_size, true)
                }
                ExecutionMode::LocalSizeHint => (&mut record.workgroup_size_hint, false),
                ExecutionMode::LocalSizeHintId => (&mut record.workgroup_size_hint, true),
                ExecutionMode::Xfb => {
                    record.captures_outputs = true;
                    continue;
                }
                ExecutionMode::VecTypeHint | ExecutionMode::SubgroupSize
                    if mode.trailing_words().is_empty() =>
                {
                    return Err(raw.malformed());
                }
                _ => continue,
            };
            let [x, y, z] = *mode.trailing_words().first_chunk().ok_or_else(|| raw.malformed())?;
            let resolve =
                |word: u32| if by_id { context.constant_u32(Id(word), raw) } else { Ok(word) };
            *size = Some([resolve(x)?, resolve(y)?, resolve(z)?]);
        }
        if let Some(id) = built_in {
            record.workgroup_size = Some(three_integers(context, id, entry)?);
        }
        Ok(())
    }
}

fn three_integers(context: Context<'_>, id: Id, user: Instruction<'_>) -> Result<[u32; 3]> {
    let component = |index| match context.element(context.constant(id), index) {
        Some(value) => context.integer(value, id, user),
        None => Err(context.wrong_id(id, "a vector of three integers", user)),
    };
    Ok([component(0)?, component(1)?, component(2)?])
}
