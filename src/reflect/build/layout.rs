//! Works out each type's size and depth from those of its parts.

use super::Builder;
use crate::number::NumberType;
use crate::reflect::context::Context;
use crate::reflect::decorations::{Decorations, Key, Keys};
use crate::reflect::tables::{IdRecord, NoSize, Table, TypeRecord};
use crate::{ErrorKind, Id, Instruction, Limit, Opcode, Result, op};

const POINTER_BYTES: u64 = 8;
const LOCATION_BYTES: u64 = 16;

impl TypeRecord {
    #[inline]
    fn leaf(id: Id, size: Result<u64, NoSize>) -> Self {
        Self {
            size,
            length: 0,
            base: id,
            locations: 1,
            members: 0,
            member_keys: Keys::default(),
            lowest_offset: 0,
            fault: 0,
            struct_depth: 0,
            array_depth: 0,
            matrix: [0; 2],
        }
    }

    #[inline]
    fn opaque(id: Id) -> Self {
        Self::leaf(id, Err(NoSize::Opaque(id)))
    }
}

/// The size of a type as a struct's member. Only there does a matrix have a stride.
#[inline]
pub(in crate::reflect) fn member_size(
    ty: &TypeRecord,
    member: &Decorations,
) -> Result<u64, NoSize> {
    match (ty.matrix, member.get(Key::MatrixStride)) {
        ([0, _], _) | (_, None) => ty.size,
        ([columns, rows], Some(stride)) => {
            Ok(u64::from(stride)
                * u64::from(if member.has(Key::RowMajor) { rows } else { columns }))
        }
    }
}

fn deeper(depth: u16, limit: Limit, instruction: Instruction<'_>) -> Result<u16> {
    if u64::from(depth) < limit.maximum(0) {
        Ok(depth + 1)
    } else {
        Err(instruction.error(ErrorKind::limit(limit, 0)))
    }
}

impl<'a> Builder<'a, '_> {
    #[inline]
    fn add_type(&mut self, id: Id, record: TypeRecord) {
        self.link(id, Table::Types, self.tables.types.len());
        self.tables.types.push(record);
    }

    /// A pointer's pointee may come later, and is looked at only on request.
    #[inline]
    pub(super) fn pointer_type(&mut self, instruction: Instruction<'a>) -> Result<()> {
        let id = instruction.id(1);
        if self
            .context()
            .definition(id)
            .is_some_and(|raw| raw.opcode() == Opcode::TypeForwardPointer)
        {
            self.tables.ids.get_mut(id).definition = 0;
        }
        self.define(id, instruction)?;
        self.add_type(id, TypeRecord::leaf(id, Ok(POINTER_BYTES)));
        Ok(())
    }

    pub(super) fn forward_pointer(&mut self, instruction: Instruction<'a>) -> Result<()> {
        if self.context().definition(instruction.id(1)).is_some() {
            Ok(())
        } else {
            self.pointer_type(instruction)
        }
    }

    #[inline]
    pub(super) fn declare_type(&mut self, instruction: Instruction<'a>) -> Result<()> {
        let id = instruction.id(1);
        let before = self.define(id, instruction)?;
        let context = self.context();
        let record = match instruction.opcode() {
            Opcode::TypeInt | Opcode::TypeFloat => scalar(instruction),
            Opcode::TypeVector => vector(context, instruction, Ok(instruction.one(3))),
            Opcode::TypeVectorIdEXT => {
                vector(context, instruction, context.constant_u32(instruction.id(3), instruction))
            }
            Opcode::TypeMatrix => matrix(context, instruction.require()?),
            Opcode::TypeArray | Opcode::TypeRuntimeArray => array(context, instruction, before),
            Opcode::TypeImage | Opcode::TypeSampledImage => image(context, instruction),
            Opcode::TypeStruct => self.structure(instruction.require()?, before),
            _ => Ok(TypeRecord::opaque(id)),
        };
        let record = record.unwrap_or_else(|error| TypeRecord {
            fault: self.defer(error),
            ..TypeRecord::opaque(id)
        });
        self.add_type(id, record);
        Ok(())
    }

    /// The last struct has more members than one instruction holds, so its record is incomplete.
    pub(super) fn continued_struct(&mut self, instruction: Instruction<'a>) {
        let fault = self.defer(instruction.error(ErrorKind::limit(Limit::InstructionWords, 0)));
        if let Some(record) = self.tables.types.last_mut() {
            record.fault = fault;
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

    fn structure(&mut self, structure: op::TypeStruct<'_>, before: IdRecord) -> Result<TypeRecord> {
        let id = structure.result_id();
        let members =
            self.member_decorations(structure, before.link.index_in(Table::Notes).unwrap_or(0))?;
        let mut record = TypeRecord { members, locations: 0, ..TypeRecord::leaf(id, Ok(0)) };
        let context = self.context();
        for (index, member) in (0..).zip(structure.member_types()) {
            let ty = context.sound_type(*member, structure.raw())?;
            let decorations = context.member_decorations(members, index);
            record.member_keys = record.member_keys.with(decorations.keys);
            record.locations = record.locations.saturating_add(ty.locations);
            record.struct_depth = record.struct_depth.max(ty.struct_depth);
            let offset = decorations.get(Key::Offset);
            if index == 0 || offset < Some(record.lowest_offset) {
                record.lowest_offset = offset.unwrap_or(0);
            }
            record.size = record.size.and_then(|size| {
                let offset = offset.ok_or(NoSize::NoOffset(id))?;
                let end = member_size(ty, decorations)?.checked_add(offset.into());
                Ok(size.max(end.ok_or(NoSize::Overflow(id))?))
            });
        }
        record.struct_depth = deeper(record.struct_depth, Limit::StructDepth, structure.raw())?;
        Ok(record)
    }
}

#[inline]
fn scalar(instruction: Instruction<'_>) -> Result<TypeRecord> {
    let (id, width) = (instruction.id(1), instruction.one::<u32>(2));
    if width == 0 {
        return Err(instruction.error(ErrorKind::UnsupportedWidth { width }));
    }
    Ok(if width.is_multiple_of(8) {
        TypeRecord::leaf(id, Ok(u64::from(width / 8)))
    } else {
        TypeRecord::opaque(id)
    })
}

/// The record and declaration of a part of `user`, if its opcode is one that `user` may have.
#[inline]
fn part<'r>(
    context: Context<'r>,
    user: Instruction<'_>,
    expected: &'static str,
    allowed: impl FnOnce(Instruction<'r>) -> bool,
) -> Result<(&'r TypeRecord, Instruction<'r>)> {
    let id = user.id(2);
    let record = context.sound_type(id, user)?;
    let declaration = context.definition(id).filter(|raw| allowed(*raw));
    Ok((record, declaration.ok_or_else(|| context.wrong_id(id, expected, user))?))
}

fn at_least_one(count: u32, user: Instruction<'_>) -> Result<u32> {
    let kind = ErrorKind::WrongId { id: user.id(1), expected: "a type with at least one element" };
    if count > 0 { Ok(count) } else { Err(user.error(kind)) }
}

#[inline]
fn vector(context: Context<'_>, user: Instruction<'_>, count: Result<u32>) -> Result<TypeRecord> {
    let is_scalar =
        |raw: Instruction<'_>| raw.opcode().is_scalar_type() || raw.opcode() == Opcode::TypePointer;
    let (component, _) = part(context, user, "a scalar type", is_scalar)?;
    let count = at_least_one(count?, user)?;
    // A component has fewer than 2^29 bytes, so this cannot overflow.
    let size = component.size.map(|bytes| bytes * u64::from(count));
    let locations =
        size.map_or(1, |bytes| u32::try_from(bytes.div_ceil(LOCATION_BYTES)).unwrap_or(u32::MAX));
    Ok(TypeRecord { locations, ..TypeRecord::leaf(user.id(1), size) })
}

fn matrix(context: Context<'_>, matrix: op::TypeMatrix<'_>) -> Result<TypeRecord> {
    let (id, columns) = (matrix.result_id(), at_least_one(matrix.column_count(), matrix.raw())?);
    let is_vector = |raw: Instruction<'_>| raw.opcode() == Opcode::TypeVector;
    let (column, declaration) = part(context, matrix.raw(), "a vector type", is_vector)?;
    Ok(TypeRecord {
        matrix: [columns, declaration.require::<op::TypeVector>()?.component_count()],
        locations: column.locations.saturating_mul(columns),
        ..TypeRecord::leaf(id, Err(NoSize::NoMatrixStride(id)))
    })
}

fn image(context: Context<'_>, user: Instruction<'_>) -> Result<TypeRecord> {
    if user.opcode() == Opcode::TypeImage {
        let is_texel = |raw: Instruction<'_>| {
            raw.opcode() == Opcode::TypeVoid || NumberType::declared_by(raw).is_some()
        };
        part(context, user, "a number type or void", is_texel)?;
    } else {
        part(context, user, "an image type", |raw| raw.opcode() == Opcode::TypeImage)?;
    }
    Ok(TypeRecord::opaque(user.id(1)))
}

fn array(context: Context<'_>, user: Instruction<'_>, before: IdRecord) -> Result<TypeRecord> {
    let id = user.id(1);
    let element = context.sound_type(user.id(2), user)?;
    let length = match user.cast::<op::TypeArray>() {
        Some(array) => context.array_length(array.length(), user)?,
        None => 0,
    };
    // An array's stride already covers the matrices in it.
    let element_has_layout = if element.matrix[0] == 0 { element.size.map(drop) } else { Ok(()) };
    let size = element_has_layout.and_then(|()| {
        match context.decorations_at(before.decorations).get(Key::ArrayStride) {
            Some(stride) => length.checked_mul(stride.into()).ok_or(NoSize::Overflow(id)),
            None if length == 0 => Ok(0),
            None => Err(NoSize::NoArrayStride(id)),
        }
    });
    Ok(TypeRecord {
        length,
        base: element.base,
        locations: element
            .locations
            .saturating_mul(u32::try_from(length.max(1)).unwrap_or(u32::MAX)),
        member_keys: element.member_keys,
        struct_depth: element.struct_depth,
        array_depth: deeper(element.array_depth, Limit::ArrayDepth, user)?,
        ..TypeRecord::leaf(id, size)
    })
}
