//! Works out each type's size and depth from those of its parts.

use core::hint::select_unpredictable;

use super::Builder;
use crate::number::NumberType;
use crate::reflect::tables::context::Context;
use crate::reflect::tables::decorations::{Decorations, Key, Keys};
use crate::reflect::tables::{IdRecord, Link, List, NoSize, Table, TypeRecord};
use crate::reflect::values::Format;
use crate::{ErrorKind, Id, Instruction, Limit, Opcode, Result, op};

const POINTER_BYTES: u64 = 8;
const LOCATION_BYTES: u64 = 16;

impl TypeRecord {
    pub(super) const POINTER: Self = Self::leaf(Opcode::TypePointer, Ok(POINTER_BYTES));

    #[inline(always)]
    const fn leaf(base_opcode: Opcode, size: Result<u64, NoSize>) -> Self {
        Self {
            size,
            length: 0,
            base: Id(0),
            member_types: List { start: 0, end: 0 },
            locations: 1,
            members: 0,
            member_keys: Keys::NONE,
            lowest_offset: 0,

            struct_depth: 0,
            array_depth: 0,
            rows: 0,
            base_opcode,
            format: None,
        }
    }

    #[inline(always)]
    fn opaque(declaration: Instruction<'_>) -> Self {
        Self::leaf(declaration.opcode(), Err(NoSize::Opaque(declaration.id(1))))
    }
}

/// The size of a type as a struct's member. Only there does a matrix have a stride.
#[inline]
pub(crate) fn member_size(ty: &TypeRecord, member: &Decorations) -> Result<u64, NoSize> {
    match member.get(Key::MatrixStride) {
        Some(stride) if ty.is(Opcode::TypeMatrix) => {
            Ok(u64::from(stride)
                * if member.has(Key::RowMajor) { ty.rows.into() } else { ty.length })
        }
        _ => ty.size,
    }
}

#[inline(always)]
fn deeper(depth: u16, limit: Limit, instruction: Instruction<'_>) -> Result<u16> {
    if u64::from(depth) < limit.maximum(0) {
        Ok(depth + 1)
    } else {
        Err(instruction.error(ErrorKind::limit(limit, 0)))
    }
}

impl<'a> Builder<'a, '_> {
    /// Gives every pointer 32 bits, as a kernel's addressing model may.
    #[cold]
    pub(super) fn narrow_pointers(&mut self) {
        if let Some(pointer) = self.tables.types.first_mut() {
            pointer.size = Ok(POINTER_BYTES / 2);
        }
    }

    /// An `OpConstant` is read when it is needed, so like a pointer it only has to be noted.
    #[inline(always)]
    pub(super) fn constant_or_pointer(&mut self, raw: Instruction<'a>) -> Result<()> {
        let is_pointer = raw.opcode() == Opcode::TypePointer;
        let id = raw.id(2 - usize::from(is_pointer));
        let record = self.tables.ids.get_mut(id);
        if record.definition != 0 || id.0 == 0 {
            return if is_pointer {
                self.pointer_type(raw)
            } else {
                self.define(id, raw).map(drop)
            };
        }
        record.definition = raw.offset() as u32;
        record.link = Link::new(select_unpredictable(is_pointer, Table::Types, Table::Notes), 0);
        Ok(())
    }

    /// A pointer's pointee may come later, and is looked at only on request.
    #[inline(always)]
    pub(super) fn pointer_type(&mut self, instruction: Instruction<'a>) -> Result<()> {
        let id = instruction.id(1);
        let record = self.tables.ids.get_mut(id);
        record.link = Link::new(Table::Types, 0);
        let earlier = self.module.instruction_at(record.definition);
        if earlier.is_some_and(|raw| raw.opcode() == Opcode::TypeForwardPointer) {
            record.definition = 0;
        }
        self.define(id, instruction).map(drop)
    }

    pub(super) fn forward_pointer(&mut self, instruction: Instruction<'a>) -> Result<()> {
        if self.context().definition(instruction.id(1)).is_some() {
            Ok(())
        } else {
            self.pointer_type(instruction)
        }
    }

    /// Defines a type, and stores the record that `work_out` gives or else its fault.
    #[inline(always)]
    fn add_type(
        &mut self,
        instruction: Instruction<'a>,
        work_out: impl FnOnce(&mut Self, IdRecord) -> Result<TypeRecord>,
    ) -> Result<()> {
        let id = instruction.id(1);
        let before = self.define(id, instruction)?;
        let index = self.tables.types.len();
        match work_out(self, before) {
            Ok(record) => self.tables.types.push(record),
            Err(error) => {
                let fault = self.defer(error);
                self.tables
                    .types
                    .push(TypeRecord::leaf(instruction.opcode(), Err(NoSize::Fault(fault))));
            }
        }
        self.link(id, Table::Types, index);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn scalar_type(&mut self, raw: Instruction<'a>) -> Result<()> {
        self.add_type(
            raw,
            #[inline(always)]
            move |_, _| scalar(raw),
        )
    }

    #[inline(always)]
    pub(super) fn vector_type(&mut self, raw: Instruction<'a>) -> Result<()> {
        self.add_type(
            raw,
            #[inline(always)]
            move |builder, _| vector(builder.context(), raw, raw.one(3)),
        )
    }

    #[inline(always)]
    pub(super) fn opaque_type(&mut self, raw: Instruction<'a>) -> Result<()> {
        self.add_type(
            raw,
            #[inline(always)]
            move |_, _| Ok(TypeRecord::opaque(raw)),
        )
    }

    #[inline(never)]
    pub(super) fn struct_type(&mut self, words: &'a [u32], offset: usize) -> Result<()> {
        let structure = op::TypeStruct(Instruction::new(words, offset));
        self.add_type(
            structure.raw(),
            #[inline(always)]
            move |builder, before| builder.structure(structure, before),
        )
    }

    #[inline(never)]
    pub(super) fn other_type(&mut self, raw: Instruction<'a>) -> Result<()> {
        self.add_type(raw, |builder, before| {
            let context = builder.context();
            match raw.opcode() {
                Opcode::TypeMatrix => matrix(context, raw.require()?),
                Opcode::TypeArray | Opcode::TypeRuntimeArray => array(context, raw, before),
                Opcode::TypeImage | Opcode::TypeSampledImage => image(context, raw),
                Opcode::TypeVectorIdEXT => {
                    vector(context, raw, context.constant_u32(raw.id(3), raw)?)
                }
                _ => Ok(TypeRecord::opaque(raw)),
            }
        })
    }

    /// The last struct has more members than one instruction holds, so its record is incomplete.
    pub(super) fn continued_struct(&mut self, instruction: Instruction<'a>) {
        let fault = self.defer(instruction.error(ErrorKind::limit(Limit::InstructionWords, 0)));
        if let Some(record) =
            self.tables.types.last_mut().filter(|record| record.is(Opcode::TypeStruct))
        {
            record.size = Err(NoSize::Fault(fault));
        }
    }

    /// Moves a struct's notes into a record for each member, and returns where those start.
    fn member_decorations(
        &mut self,
        structure: op::TypeStruct<'_>,
        mut next: usize,
    ) -> Result<u32> {
        if next == 0 {
            return Ok(0);
        }
        let decorations = &mut self.tables.decorations;
        let first = decorations.len();
        decorations.resize(first + structure.member_types().len(), Decorations::NONE);
        let (earlier, members) = decorations.split_at_mut_checked(first).unwrap_or_default();
        while let Some(note) = self.tables.notes.get(next).filter(|_| next != 0) {
            match (members.get_mut(note.member as usize), note.key) {
                (Some(member), Some(Key::Group)) => {
                    member.inherit(earlier.get(note.value as usize).unwrap_or(&Decorations::NONE));
                }
                (Some(member), Some(key)) => member.set_if_absent(key, note.value),
                // Optimizers that drop members leave their names behind.
                (None, Some(Key::MemberName)) | (_, None) => {}
                (None, Some(_)) => {
                    let kind =
                        ErrorKind::NoSuchMember { id: structure.result_id(), index: note.member };
                    return Err(self
                        .module
                        .instruction_at(note.offset)
                        .unwrap_or(structure.raw())
                        .error(kind));
                }
            }
            next = note.previous as usize;
        }
        Ok(first as u32)
    }

    #[inline(always)]
    fn structure(&mut self, structure: op::TypeStruct<'_>, before: IdRecord) -> Result<TypeRecord> {
        let id = structure.result_id();
        let members =
            self.member_decorations(structure, before.link.index_in(Table::Notes).unwrap_or(0))?;
        let end = structure.raw().offset() + structure.raw().words().len();
        let member_types = List::new(end - structure.member_types().len(), end);
        let mut record = TypeRecord {
            members,
            member_types,
            locations: 0,
            ..TypeRecord::leaf(Opcode::TypeStruct, Ok(0))
        };
        let context = self.context();
        for (index, member) in (0..).zip(structure.member_types()) {
            let ty = context.sound_type(*member, structure.raw())?;
            let decorations = context.member_decorations(members, index);
            record.member_keys = record.member_keys.with(decorations.keys());
            record.locations = record.locations.saturating_add(ty.locations);
            record.struct_depth = record.struct_depth.max(ty.struct_depth);
            let offset = decorations.get(Key::Offset);
            if index == 0 || offset < Some(record.lowest_offset) {
                record.lowest_offset = offset.unwrap_or(0);
            }
            record.size = record.size.and_then(|size| {
                // A lone member starts at 0 in every layout, and glslang can leave that unsaid.
                let lone = || (structure.member_types().len() == 1).then_some(0);
                let offset = offset.or_else(lone).ok_or(NoSize::NoOffset(id))?;
                let end = member_size(ty, decorations)?.checked_add(offset.into());
                Ok(size.max(end.ok_or(NoSize::Overflow(id))?))
            });
        }
        record.struct_depth = deeper(record.struct_depth, Limit::StructDepth, structure.raw())?;
        Ok(record)
    }
}

#[inline(always)]
fn scalar(raw: Instruction<'_>) -> Result<TypeRecord> {
    let Some(number) = NumberType::declared_by(raw).filter(|number| number.width() > 0) else {
        return Err(raw.error(ErrorKind::UnsupportedWidth { width: 0 }));
    };
    let bytes = u64::from(number.width() / 8);
    let size =
        if number.width().is_multiple_of(8) { Ok(bytes) } else { Err(NoSize::Opaque(raw.id(1))) };
    Ok(TypeRecord { format: Format::scalar(number), ..TypeRecord::leaf(raw.opcode(), size) })
}

/// The record of the type that `user` is made from, which must have one of the `allowed` opcodes.
#[inline(always)]
fn part<'r, const N: usize>(
    context: Context<'r>,
    user: Instruction<'_>,
    expected: &'static str,
    allowed: [Opcode; N],
) -> Result<&'r TypeRecord> {
    let record = context.sound_type(user.id(2), user)?;
    if allowed.into_iter().any(|opcode| record.is(opcode)) {
        Ok(record)
    } else {
        Err(context.wrong_id(user.id(2), expected, user))
    }
}

#[inline(always)]
fn at_least_one(count: u32, user: Instruction<'_>) -> Result<u32> {
    let expected = "a type with at least one element";
    if count > 0 {
        Ok(count)
    } else {
        Err(user.error(ErrorKind::WrongId { id: user.id(1), expected }))
    }
}

#[inline(always)]
fn vector(context: Context<'_>, user: Instruction<'_>, count: u32) -> Result<TypeRecord> {
    let scalars = [Opcode::TypeFloat, Opcode::TypeInt, Opcode::TypeBool, Opcode::TypePointer];
    let component = part(context, user, "a scalar type", scalars)?;
    let count = at_least_one(count, user)?;
    // A component has fewer than 2^29 bytes, so this cannot overflow.
    let size = component.size.map(|bytes| bytes * u64::from(count));
    Ok(TypeRecord {
        locations: size
            .map_or(1, |bytes| u32::try_from(bytes.div_ceil(LOCATION_BYTES)).unwrap_or(u32::MAX)),
        format: component.format.and_then(|format| format.with_components(count)),
        rows: count,
        ..TypeRecord::leaf(user.opcode(), size)
    })
}

fn matrix(context: Context<'_>, matrix: op::TypeMatrix<'_>) -> Result<TypeRecord> {
    let columns = at_least_one(matrix.column_count(), matrix.raw())?;
    let column = part(context, matrix.raw(), "a vector type", [Opcode::TypeVector])?;
    Ok(TypeRecord {
        length: columns.into(),
        rows: column.rows,
        locations: column.locations.saturating_mul(columns),
        format: column.format,
        ..TypeRecord::leaf(Opcode::TypeMatrix, Err(NoSize::NoMatrixStride(matrix.result_id())))
    })
}

fn image(context: Context<'_>, user: Instruction<'_>) -> Result<TypeRecord> {
    if user.opcode() == Opcode::TypeImage {
        part(
            context,
            user,
            "a number type or void",
            [Opcode::TypeFloat, Opcode::TypeInt, Opcode::TypeVoid],
        )?;
    } else {
        part(context, user, "an image type", [Opcode::TypeImage])?;
    }
    Ok(TypeRecord::opaque(user))
}

fn array(context: Context<'_>, user: Instruction<'_>, before: IdRecord) -> Result<TypeRecord> {
    let id = user.id(1);
    let element = context.sound_type(user.id(2), user)?;
    let length = match user.cast::<op::TypeArray>() {
        Some(array) => context.array_length(array.length(), user)?,
        None => 0,
    };
    // An array's stride already covers the matrices in it.
    let element_has_layout =
        if !element.is(Opcode::TypeMatrix) { element.size.map(drop) } else { Ok(()) };
    let size = element_has_layout.and_then(|()| {
        match context.decorations_at(before.decorations).get(Key::ArrayStride) {
            Some(stride) => length.checked_mul(stride.into()).ok_or(NoSize::Overflow(id)),
            None if length == 0 => Ok(0),
            None => Err(NoSize::NoArrayStride(id)),
        }
    });
    Ok(TypeRecord {
        length,
        size,
        base: element.base(user.id(2)),

        locations: element
            .locations
            .saturating_mul(u32::try_from(length.max(1)).unwrap_or(u32::MAX)),

        array_depth: deeper(element.array_depth, Limit::ArrayDepth, user)?,
        ..*element
    })
}
