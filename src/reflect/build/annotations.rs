//! Reads everything that comes before the declarations: names, decorations and entry points.

use super::Builder;
use crate::enums::{Capability, Decoration, WithParameters};
use crate::module::Instructions;
use crate::reflect::decorations::{Decorations, Key};
use crate::reflect::tables::{ByClass, EntryRecord, Link, List, Note, Table};
use crate::{ErrorKind, Id, Instruction, Opcode, Result, Str, op};

/// Whether [`Builder::annotations`] is what reads this opcode.
pub(super) const fn reads(opcode: Opcode) -> bool {
    opcode.is_decoration()
        || matches!(
            opcode,
            Opcode::Name
                | Opcode::MemberName
                | Opcode::String
                | Opcode::DecorationGroup
                | Opcode::ExtInstImport
                | Opcode::Capability
                | Opcode::Extension
                | Opcode::EntryPoint
                | Opcode::ExecutionMode
                | Opcode::ExecutionModeId
        )
}

/// Checks that the string at word `at` ends, and returns its offset in the module.
#[inline]
fn string_offset(instruction: Instruction<'_>, at: usize) -> Result<u32> {
    let words: &[u32] = instruction.repeated(at);
    // Padding is zero, so the last byte settles it for every well-formed instruction.
    if words.last().is_none_or(|last| last >> 24 != 0) && Str::split(words).is_none() {
        return Err(instruction.malformed());
    }
    Ok((instruction.offset() + at) as u32)
}

/// The key and value of a decoration, if reflection reads it.
#[inline]
fn read(instruction: Instruction<'_>, at: usize) -> Result<Option<(Key, u32)>> {
    let decoration: WithParameters<'_, Decoration> = instruction.with_parameters(at);
    let parameter: u32 = instruction.one(at + 1);
    match Key::of(decoration.value(), parameter) {
        None => Ok(None),
        Some(key @ (Key::Semantic | Key::UserType)) => {
            Ok(Some((key, string_offset(instruction, at + 1)?)))
        }
        Some(key) if key.has_value() & decoration.trailing_words().is_empty() => {
            Err(instruction.malformed())
        }
        Some(key) => Ok(Some((key, parameter))),
    }
}

impl<'a> Builder<'a, '_> {
    /// Returns the instructions that may hold declarations.
    pub(super) fn annotations(&mut self) -> Result<Instructions<'a>> {
        let mut instructions = self.module.instructions();
        let mut has_groups = false;
        while let Some(instruction) = instructions.peek() {
            if instruction.is_malformed() {
                return Err(instruction.malformed());
            }
            match instruction.opcode() {
                Opcode::Name => {
                    self.tables.ids.get_mut(instruction.id(1)).name = string_offset(instruction, 2)?
                }
                Opcode::Decorate | Opcode::DecorateString => self.decorate(instruction)?,
                Opcode::MemberName => {
                    let name = (Key::MemberName, string_offset(instruction, 3)?);
                    self.note(instruction, instruction.id(1), instruction.one(2), Some(name));
                }
                Opcode::MemberDecorate | Opcode::MemberDecorateString => {
                    if let found @ Some(_) = read(instruction, 3)? {
                        self.note(instruction, instruction.id(1), instruction.one(2), found);
                    }
                }
                Opcode::DecorateId if Decoration::CounterBuffer == instruction.one(2) => {
                    self.decorate(instruction)?
                }
                Opcode::Capability => {
                    self.has_kernel_capability |= Capability::Kernel == instruction.one(1);
                    self.tables.lists.push(instruction.offset() as u32);
                }
                Opcode::Extension => {
                    string_offset(instruction, 1)?;
                    self.tables.lists.push(instruction.offset() as u32);
                }
                Opcode::EntryPoint => self.entry_point(instruction.require()?),
                Opcode::ExecutionMode | Opcode::ExecutionModeId => {
                    self.note(instruction, instruction.id(1), 0, None)
                }
                Opcode::String | Opcode::ExtInstImport | Opcode::DecorationGroup => {
                    self.define(instruction.id(1), instruction)?;
                }
                Opcode::GroupDecorate | Opcode::GroupMemberDecorate => has_groups = true,
                Opcode::MemoryModel | Opcode::Source | Opcode::SourceExtension => {}
                opcode if opcode.has_result_id() && !self.annotations_anywhere => break,
                Opcode::TypeForwardPointer if !self.annotations_anywhere => break,
                _ => {}
            }
            instructions.next();
        }
        if has_groups {
            self.apply_groups(instructions.offset())?;
        }
        self.split_capabilities_from_extensions();
        Ok(if self.annotations_anywhere { self.module.instructions() } else { instructions })
    }

    fn entry_point(&mut self, entry: op::EntryPoint<'_>) {
        self.tables.entry_points.push(EntryRecord {
            offset: entry.raw().offset() as u32,
            stage: entry.execution_model(),
            function: entry.entry_point(),
            globals: ByClass::default(),
            modes: List::default(),
            workgroup_size: None,
            workgroup_size_hint: None,
            kernel_args: List::default(),
        });
    }

    fn split_capabilities_from_extensions(&mut self) {
        let words = self.module.words();
        let is_extension = |offset: u32| {
            words.get(offset as usize).is_some_and(|first| *first as u16 == Opcode::Extension.0)
        };
        let lists = &mut self.tables.lists;
        lists.sort_unstable_by_key(|offset| (is_extension(*offset), *offset));
        let split = lists.partition_point(|offset| !is_extension(*offset));
        self.tables.capabilities = List::new(0, split);
        self.tables.extensions = List::new(split, lists.len());
    }

    #[inline]
    fn decorate(&mut self, instruction: Instruction<'_>) -> Result<()> {
        if let Some((key, value)) = read(instruction, 2)? {
            self.update(instruction.id(1), |decorations| decorations.set(key, value));
        }
        Ok(())
    }

    #[inline]
    fn update(&mut self, target: Id, change: impl FnOnce(&mut Decorations)) {
        let record = self.tables.ids.get_mut(target);
        if record.decorations == 0 {
            record.decorations = self.tables.decorations.len() as u32;
            self.tables.decorations.push(Decorations::NONE);
        }
        if let Some(decorations) = self.tables.decorations.get_mut(record.decorations as usize) {
            let had_slot = decorations.has_slot();
            change(decorations);
            self.unclaimed_slots += usize::from(decorations.has_slot() & !had_slot);
        }
    }

    #[inline]
    fn note(
        &mut self,
        instruction: Instruction<'_>,
        owner: Id,
        member: u32,
        found: Option<(Key, u32)>,
    ) {
        let link = &mut self.tables.ids.get_mut(owner).link;
        let previous = link.index_in(Table::Notes).unwrap_or(0) as u32;
        *link = Link::new(Table::Notes, self.tables.notes.len());
        let (key, value) = (found.map(|found| found.0), found.map_or(0, |found| found.1));
        self.tables.notes.push(Note {
            previous,
            offset: instruction.offset() as u32,
            member,
            value,
            key,
        });
    }

    /// Applies the groups before `end`, now that all their decorations are known.
    #[cold]
    fn apply_groups(&mut self, end: usize) -> Result<()> {
        for instruction in self.module.instructions().take_while(|raw| raw.offset() < end) {
            if !matches!(instruction.opcode(), Opcode::GroupDecorate | Opcode::GroupMemberDecorate)
            {
                continue;
            }
            let (context, group) = (self.context(), instruction.id(1));
            if context.definition(group).is_none_or(|raw| raw.opcode() != Opcode::DecorationGroup) {
                return Err(instruction
                    .error(ErrorKind::WrongId { id: group, expected: "a decoration group" }));
            }
            let (record, inherited) =
                (context.tables.ids.get(group).decorations, *context.decorations(group));
            if let Some(apply) = instruction.cast::<op::GroupDecorate>() {
                for target in apply.targets() {
                    self.update(*target, |decorations| decorations.inherit(&inherited));
                }
            } else if let Some(apply) = instruction.cast::<op::GroupMemberDecorate>() {
                if apply.targets().remainder().is_some() {
                    return Err(instruction.malformed());
                }
                for (owner, member) in apply.targets() {
                    self.note(instruction, owner, member, Some((Key::Group, record)));
                }
            }
        }
        Ok(())
    }
}
