//! Lists what each entry point uses, and resolves its workgroup size.

use super::Builder;
use crate::base::limits::STEPS_PER_WORD;
use crate::enums::{ExecutionMode, ExecutionModel, WithParameters};
use crate::reflect::tables::context::Context;
use crate::reflect::tables::{EntryRecord, Global, List, Table};
use crate::{ErrorKind, Id, Instruction, Result, op};

impl Builder<'_, '_> {
    pub(super) fn entry_points(&mut self) -> Result<()> {
        let count = self.tables.entry_points.len();
        // Taking the records out lets each be completed in place.
        let mut records = core::mem::take(&mut self.tables.entry_points);
        let completed =
            (1..).zip(&mut records).try_for_each(|(number, record)| self.complete(record, number));
        self.tables.entry_points = records;
        completed?;
        let start = self.tables.lists.len();
        self.tables.lists.extend(0..count as u32);
        self.tables.entry_point_list = List::new(start, start + count);
        if self.tables.entry_points.iter().any(|entry| entry.stage == ExecutionModel::Kernel) {
            self.kernels()?;
        }
        Ok(())
    }

    fn complete(&mut self, record: &mut EntryRecord, number: u32) -> Result<()> {
        let Some(raw) = self.module.instruction_at(record.offset) else { return Ok(()) };
        let function = self.tables.ids.get(record.function).link.index_in(Table::Functions);
        let function =
            function.ok_or_else(|| self.context().wrong_id(record.function, "a function", raw))?;

        let tables = &mut *self.tables;
        let start = tables.lists.len();
        let (ids, globals, lists) = (&tables.ids, &mut tables.globals, &mut tables.lists);
        let mut list = |id: Id| {
            let Some(index) = ids.get(id).link.global() else { return };
            if let Some(Global { listed_by, .. }) = globals.get_mut(index)
                && core::mem::replace(listed_by, number) != number
            {
                lists.push(index as u32);
            }
        };
        for id in raw.require::<op::EntryPoint>()?.interface()? {
            if ids.get(*id).definition == 0 {
                return Err(raw.error(ErrorKind::UndefinedId { id: *id }));
            }
            list(*id);
        }
        tables.calls.walk(ids, function, (&mut self.budget, raw.offset()), |id| list(Id(id)))?;
        // Picking from the module's sorted list beats sorting, unless few of many are wanted.
        let all = tables.all_globals.whole().range();
        record.globals = if all.len() <= 4 * (lists.len() - start) {
            lists.truncate(start);
            lists.extend_from_within(all);
            self.retain(start, |global| global.listed_by == number)
        } else {
            self.sort_list(start)
        };

        record.modes = self.list_modes(function);
        self.budget.spend((self.tables.lists.len() - start) * STEPS_PER_WORD, raw.offset())?;
        self.workgroup_sizes(record, raw)
    }

    /// Lists the offsets of a function's execution modes, as declared.
    fn list_modes(&mut self, function: usize) -> List {
        let tables = &mut *self.tables;
        let start = tables.lists.len();
        let mut next = tables.calls.functions.get(function).map_or(0, |function| function.notes);
        while let Some(note) = tables.notes.get(next as usize).filter(|_| next != 0) {
            // Member decorations that name a function are listed too, so that they are paid for.
            tables.lists.push(if note.key.is_none() { note.offset } else { 0 });
            next = note.previous;
        }
        let listed = tables.lists.get_mut(start..).unwrap_or_default();
        listed.sort_unstable();
        List::new(start + listed.partition_point(|offset| *offset == 0), tables.lists.len())
    }

    fn workgroup_sizes(&self, record: &mut EntryRecord, entry: Instruction<'_>) -> Result<()> {
        let context = self.context();
        let built_in = self.workgroup_size.filter(|_| has_workgroups(record.stage));
        for raw in record
            .modes
            .of(&context.tables.lists)
            .iter()
            .filter_map(|offset| self.module.instruction_at(*offset))
        {
            let mode: WithParameters<'_, ExecutionMode> = raw.with_parameters(2);
            let (size, by_id) = match mode.value() {
                ExecutionMode::LocalSize if built_in.is_none() => {
                    (&mut record.workgroup_size, false)
                }
                ExecutionMode::LocalSizeId if built_in.is_none() => {
                    (&mut record.workgroup_size, true)
                }
                ExecutionMode::LocalSizeHint => (&mut record.workgroup_size_hint, false),
                ExecutionMode::LocalSizeHintId => (&mut record.workgroup_size_hint, true),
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

fn has_workgroups(stage: ExecutionModel) -> bool {
    use ExecutionModel as Stage;
    matches!(
        stage,
        Stage::GLCompute
            | Stage::Kernel
            | Stage::TaskNV
            | Stage::MeshNV
            | Stage::TaskEXT
            | Stage::MeshEXT
    )
}

fn three_integers(context: Context<'_>, id: Id, user: Instruction<'_>) -> Result<[u32; 3]> {
    let component = |index| match context.element(context.constant(id), index) {
        Some(value) => context.integer(value, id, user),
        None => Err(context.wrong_id(id, "a vector of three integers", user)),
    };
    Ok([component(0)?, component(1)?, component(2)?])
}
