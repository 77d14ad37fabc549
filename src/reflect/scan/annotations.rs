//! Reads everything that comes before the declarations: names, decorations and entry points.

use alloc::vec::Vec;
use core::num::NonZeroU8;

use super::Scanner;
use crate::enums::{AddressingModel, Capability, Decoration, WithParameters};
use crate::reflect::tables::{
    ByClass, Decorations, EntryRecord, InstructionAt, Key, List, Note, Role, StringAt, Subject,
};
use crate::types::Types;
use crate::words::header::HEADER_WORDS;
use crate::{ErrorKind, Id, Instruction, Opcode, Result, Str, View, op};

/// Whether [`Scanner::annotations`] is what reads this opcode.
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
                | Opcode::SamplerImageAddressingModeNV
                | Opcode::EntryPoint
                | Opcode::ExecutionMode
                | Opcode::ExecutionModeId
        )
}

/// Checks that a string ends, and returns its offset. It has the last `words` of `instruction`.
#[inline]
fn string_offset(instruction: Instruction<'_>, words: &[u32]) -> Result<u32> {
    // Padding is zero (specification, section 2.2.1), so the last byte settles it for every
    // well-formed instruction, and only the others are searched.
    if !matches!(words, [.., 0..0x0100_0000]) && Str::split(words).is_none() {
        return Err(match words {
            [] => instruction.malformed(),
            _ => instruction.error(ErrorKind::UnterminatedString),
        });
    }
    Ok((instruction.offset() + instruction.words().len() - words.len()) as u32)
}

/// Like [`string_offset`], for the string that is the last operand of the view `T`.
#[inline]
fn last_string<'a, T: View<'a>>(instruction: Instruction<'a>) -> Result<u32> {
    string_offset(instruction, instruction.repeated(T::MIN_WORDS - 1))
}

/// The key and value of a decoration, if reflection reads it.
#[inline(always)] // A call here shows in `reflect/walk`.
fn read(
    instruction: Instruction<'_>,
    decoration: WithParameters<'_, Decoration>,
) -> Result<Option<(Key, u32)>> {
    let parameters = decoration.trailing_words();
    let first = parameters.first().copied().unwrap_or(0);
    match Key::of(decoration.value(), first) {
        None => Ok(None),
        Some(key @ (Key::Semantic | Key::UserType)) => {
            Ok(Some((key, string_offset(instruction, parameters)?)))
        }
        Some(key) if key.has_value() & parameters.is_empty() => Err(instruction.malformed()),
        Some(key) => Ok(Some((key, first))),
    }
}

impl Scanner<'_, '_> {
    /// Returns the offset from which there may be declarations.
    #[inline(never)]
    pub(super) fn annotations(&mut self) -> Result<usize> {
        let mut instructions = self.module.instructions();
        let mut first_declaration = None;
        let mut has_groups = false;
        for raw in instructions.by_ref() {
            match raw.opcode() {
                Opcode::Name if raw.fits::<op::Name>() => self.name(raw.like())?,
                Opcode::Decorate if raw.fits::<op::Decorate>() => self.decorate(raw.like())?,
                Opcode::MemberName if raw.fits::<op::MemberName>() => {
                    self.name_member(raw.like())?
                }
                Opcode::MemberDecorate if raw.fits::<op::MemberDecorate>() => {
                    self.decorate_member(raw.like())?
                }
                _ if raw.is_malformed() => return Err(raw.malformed()),
                Opcode::MemoryModel => self.memory_model(raw.like()),
                Opcode::Source | Opcode::SourceExtension => {}
                Opcode::GroupDecorate | Opcode::GroupMemberDecorate => has_groups = true,
                opcode if reads(opcode) => self.other_annotation(raw.fresh_copy())?,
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

    #[inline(never)]
    fn other_annotation(&mut self, raw: Instruction<'_>) -> Result<()> {
        match raw.opcode() {
            Opcode::Capability => {
                let capability = raw.like::<op::Capability>().capability();
                self.tables.has_kernel_capability |= capability == Capability::Kernel;
                self.tables.lists.push(raw.offset() as u32);
            }
            Opcode::Extension => {
                last_string::<op::Extension>(raw)?;
                self.tables.lists.push(raw.offset() as u32);
            }
            Opcode::SamplerImageAddressingModeNV => {
                let bits = raw.like::<op::SamplerImageAddressingModeNV>().bit_width();
                self.handle_bytes =
                    NonZeroU8::new((bits / 8) as u8).filter(|_| matches!(bits, 32 | 64));
            }
            Opcode::EntryPoint => self.entry_point(raw.like()),
            Opcode::ExecutionMode | Opcode::ExecutionModeId => {
                self.note(raw, raw.like::<op::ExecutionMode>().entry_point(), Subject::Mode)
            }
            Opcode::String | Opcode::ExtInstImport | Opcode::DecorationGroup => {
                self.define_result(raw)?
            }
            Opcode::DecorateString => self.decorate(raw.like())?,
            // Of the decorations that reflection reads, only this one takes an id.
            Opcode::DecorateId
                if raw.like::<op::Decorate>().decoration().value() == Decoration::CounterBuffer =>
            {
                self.decorate(raw.like())?
            }
            Opcode::MemberDecorateString => self.decorate_member(raw.like())?,
            _ => {}
        }
        Ok(())
    }

    #[inline]
    fn memory_model(&mut self, model: op::MemoryModel<'_>) {
        if model.addressing_model() == AddressingModel::Physical32 {
            self.narrow_pointers();
        }
    }

    #[inline]
    fn name(&mut self, name: op::Name<'_>) -> Result<()> {
        let string = StringAt::new(last_string::<op::Name>(name.raw())?);
        self.tables.ids.get_mut(name.target()).name = string;
        Ok(())
    }

    #[inline]
    fn name_member(&mut self, name: op::MemberName<'_>) -> Result<()> {
        let value = last_string::<op::MemberName>(name.raw())?;
        let subject = Subject::Member { member: name.member(), key: Key::MemberName, value };
        self.note(name.raw(), name.structure_type(), subject);
        Ok(())
    }

    #[inline(always)] // A call here shows in `reflect/walk`.
    fn decorate(&mut self, decorate: op::Decorate<'_>) -> Result<()> {
        if let Some((key, value)) = read(decorate.raw(), decorate.decoration())? {
            self.unclaimed_slots += isize::from(matches!(key, Key::Binding | Key::DescriptorSet));
            self.update(decorate.target(), |decorations| decorations.set(key, value));
        }
        Ok(())
    }

    #[inline(always)] // A call here shows in `reflect/walk`.
    fn decorate_member(&mut self, decorate: op::MemberDecorate<'_>) -> Result<()> {
        if let Some((key, value)) = read(decorate.raw(), decorate.decoration())? {
            let subject = Subject::Member { member: decorate.member(), key, value };
            self.note(decorate.raw(), decorate.structure_type(), subject);
        }
        Ok(())
    }

    fn entry_point(&mut self, entry: op::EntryPoint<'_>) {
        self.tables.entry_points.push(EntryRecord {
            declaration: InstructionAt::of(entry.raw()),
            stage: entry.execution_model(),
            function: entry.entry_point(),
            globals: ByClass::default(),
            modes: List::EMPTY,
            workgroup_size: None,
            workgroup_size_hint: None,
            captures_outputs: false,
            kernel_args: List::EMPTY,
        });
    }

    /// So far the lists hold only these two, mixed if the module has them out of order.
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

    /// Changes the decorations of `target`, which get a record of their own on the first change.
    #[inline]
    pub(super) fn update(&mut self, target: Id, change: impl FnOnce(&mut Decorations)) {
        let (record, table) = (self.tables.ids.get_mut(target), &mut self.tables.decorations);
        let row = *record.decorations.get_or_insert_with(|| table.add(Decorations::NONE));
        if let Some(decorations) = table.get_mut(row) {
            change(decorations);
        }
    }

    #[inline]
    fn note(&mut self, instruction: Instruction<'_>, owner: Id, subject: Subject) {
        let role = &mut self.tables.ids.get_mut(owner).role;
        let (previous, instruction) = (role.last_note(), InstructionAt::of(instruction));
        let row = self.tables.notes.add(Note { previous, instruction, subject });
        *role = Role::Unrecorded(Some(row));
    }

    /// Applies the groups before `end`, now that all their decorations are known.
    #[cold]
    fn apply_groups(&mut self, end: usize) -> Result<()> {
        for raw in self.module.instructions().take_while(|raw| raw.offset() < end) {
            if !matches!(raw.opcode(), Opcode::GroupDecorate | Opcode::GroupMemberDecorate) {
                continue;
            }
            let id = raw.like::<op::GroupDecorate>().decoration_group();
            if !self.is_group(id) {
                return Err(raw.error(ErrorKind::WrongId { id, expected: "a decoration group" }));
            }
            if let Some(apply) = raw.cast::<op::GroupDecorate>() {
                let inherited = *self.context().decorations(id);
                for target in apply.targets() {
                    self.update(*target, |decorations| decorations.inherit(&inherited));
                }
            } else if let Some(apply) = raw.cast::<op::GroupMemberDecorate>() {
                if apply.targets().remainder().is_some() {
                    return Err(raw.malformed());
                }
                let group = self.tables.ids.get(id).decorations;
                for (owner, member) in apply.targets() {
                    self.note(raw, owner, Subject::MemberGroup { member, group });
                }
            }
        }
        Ok(())
    }

    fn is_group(&self, id: Id) -> bool {
        self.context().definition(id).is_some_and(|raw| raw.opcode() == Opcode::DecorationGroup)
    }
}
