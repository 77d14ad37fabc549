//! Reads everything that comes before the declarations: names, decorations and entry points.

use alloc::vec::Vec;

use super::Builder;
use crate::enums::{AddressingModel, Capability, Decoration, WithParameters};
use crate::reflect::tables::decorations::{Decorations, Key};
use crate::reflect::tables::{ByClass, EntryRecord, Link, List, Note, Table};
use crate::words::header::HEADER_WORDS;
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
#[inline(always)]
fn string_offset(instruction: Instruction<'_>, at: usize) -> Result<u32> {
    let words: &[u32] = instruction.repeated(at);
    // Padding is zero, so the last byte settles it for every well-formed instruction.
    if words.last().is_none_or(|last| last >> 24 != 0) && Str::split(words).is_none() {
        return Err(instruction.malformed());
    }
    Ok((instruction.offset() + at) as u32)
}

/// The key and value of a decoration, if reflection reads it.
#[inline(always)]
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

impl Builder<'_, '_> {
    /// Returns the offset from which there may be declarations.
    #[inline(never)]
    pub(super) fn annotations(&mut self) -> Result<usize> {
        let mut instructions = self.module.instructions();
        let mut first_declaration = None;
        let mut has_groups = false;
        // The common annotations, each inlined with its length known.
        for raw in instructions.by_ref() {
            match raw.opcode() {
                Opcode::Name if raw.is::<op::Name>() => {
                    self.tables.ids.get_mut(raw.id(1)).name = string_offset(raw, 2)?
                }
                Opcode::Decorate if raw.is::<op::Decorate>() => self.decorate(raw)?,
                Opcode::MemberName if raw.is::<op::MemberName>() => {
                    self.note(
                        raw,
                        raw.id(1),
                        raw.one(2),
                        Some((Key::MemberName, string_offset(raw, 3)?)),
                    );
                }
                Opcode::MemberDecorate if raw.is::<op::MemberDecorate>() => {
                    self.decorate_member(raw)?
                }
                _ if raw.is_malformed() => return Err(raw.malformed()),
                Opcode::MemoryModel if AddressingModel::Physical32 == raw.one(1) => {
                    self.narrow_pointers()
                }
                Opcode::MemoryModel | Opcode::Source | Opcode::SourceExtension => {}
                Opcode::GroupDecorate | Opcode::GroupMemberDecorate => has_groups = true,
                opcode if reads(opcode) => self.other_annotation(raw.words(), raw.offset())?,
                opcode
                    if self.annotations_anywhere
                        || !(opcode.has_result_id() || opcode == Opcode::TypeForwardPointer) => {}
                _ => {
                    first_declaration = Some(raw.offset());
                    break;
                }
            }
        }
        let end = first_declaration.unwrap_or(instructions.offset());
        if has_groups {
            self.apply_groups(end)?;
            // A group gives slots to any number of ids, so the count can no longer rule out a stray one.
            self.unclaimed_slots = isize::MAX;
        }
        self.split_capabilities_from_extensions();
        Ok(if self.annotations_anywhere { HEADER_WORDS } else { end })
    }

    /// Takes the instruction's fields apart, so that the caller can keep it in registers.
    #[inline(never)]
    fn other_annotation(&mut self, words: &[u32], offset: usize) -> Result<()> {
        let raw = Instruction::new(words, offset);
        match raw.opcode() {
            Opcode::Capability => {
                self.has_kernel_capability |= Capability::Kernel == raw.one(1);
                self.tables.lists.push(offset as u32);
            }
            Opcode::Extension => {
                string_offset(raw, 1)?;
                self.tables.lists.push(offset as u32);
            }
            Opcode::EntryPoint => self.entry_point(raw.require()?),
            Opcode::ExecutionMode | Opcode::ExecutionModeId => self.note(raw, raw.id(1), 0, None),
            Opcode::String | Opcode::ExtInstImport | Opcode::DecorationGroup => {
                self.define(raw.id(1), raw)?;
            }
            Opcode::DecorateString => self.decorate(raw)?,
            Opcode::DecorateId if Decoration::CounterBuffer == raw.one(2) => self.decorate(raw)?,
            Opcode::MemberDecorateString => self.decorate_member(raw)?,
            _ => {}
        }
        Ok(())
    }

    #[inline(always)]
    fn decorate_member(&mut self, raw: Instruction<'_>) -> Result<()> {
        if let found @ Some(_) = read(raw, 3)? {
            self.note(raw, raw.id(1), raw.one(2), found);
        }
        Ok(())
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
        if !lists.is_sorted_by_key(|offset| is_extension(*offset)) {
            let (extensions, capabilities): (Vec<u32>, _) =
                lists.iter().partition(|offset| is_extension(**offset));
            *lists = [capabilities, extensions].concat();
        }
        let split = lists.partition_point(|offset| !is_extension(*offset));
        self.tables.capabilities = List::new(0, split);
        self.tables.extensions = List::new(split, lists.len());
    }

    #[inline(always)]
    fn decorate(&mut self, instruction: Instruction<'_>) -> Result<()> {
        if let Some((key, value)) = read(instruction, 2)? {
            self.unclaimed_slots += isize::from(matches!(key, Key::Binding | Key::DescriptorSet));
            self.update(instruction.id(1), |decorations| decorations.set(key, value));
        }
        Ok(())
    }

    #[inline(always)]
    fn update(&mut self, target: Id, change: impl FnOnce(&mut Decorations)) {
        let record = self.tables.ids.get_mut(target);
        if record.decorations == 0 {
            record.decorations = self.tables.decorations.len() as u32;
            self.tables.decorations.push(Decorations::NONE);
        }
        if let Some(decorations) = self.tables.decorations.get_mut(record.decorations as usize) {
            change(decorations);
        }
    }

    #[inline(always)]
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
