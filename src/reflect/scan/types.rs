//! Works out each type's size and depth from those of its parts.
//!
//! Sizes come from the `Offset`, `ArrayStride` and `MatrixStride` decorations (specification,
//! section 2.18.1). Locations follow Vulkan's "Location and Component Assignment".

use core::hint::select_unpredictable;
use core::num::NonZeroU64;

use super::Scanner;
use crate::number::NumberType;
use crate::reflect::tables::{
    Context, Decorations, DecorationsRow, IdRecord, InstructionAt, Key, List, NoSize, NoteRow,
    Role, Row, Subject, Tables, TypeRecord, TypeRow, declared_id,
};
use crate::reflect::values::Format;
use crate::types::Types;
use crate::{ErrorKind, Id, Instruction, Limit, Opcode, Result, op};

const POINTER_BYTES: u64 = 8;
/// A location holds four 32-bit components.
const LOCATION_BYTES: u64 = 16;

impl<'a> Scanner<'a, '_> {
    /// Adds the record at [`TypeRow::POINTER`].
    #[inline]
    pub(super) fn add_pointer_record(&mut self) {
        self.tables.types.push(TypeRecord::leaf(Opcode::TypePointer, Ok(POINTER_BYTES)));
    }

    /// Gives every pointer 32 bits, as a kernel's addressing model may.
    #[cold]
    pub(super) fn narrow_pointers(&mut self) {
        if let Some(pointer) = self.tables.types.get_mut(TypeRow::POINTER) {
            pointer.size = Ok(POINTER_BYTES / 2);
        }
    }

    /// Takes an `OpConstant`, `OpConstantComposite` or `OpTypePointer`, without a branch on which it is.
    ///
    /// None needs a record of its own. A constant is read from its definition when it is needed,
    /// and all pointers share one record. They differ only in where their id is, and in its role.
    #[inline]
    pub(super) fn constant_or_pointer(&mut self, raw: Instruction<'a>) -> Result<()> {
        let is_pointer = raw.opcode() == Opcode::TypePointer;
        let id = raw.id(2 - usize::from(is_pointer));
        let record = self.tables.ids.get_mut(id);
        // This is an error, a pointer that was declared forward, or perhaps the workgroup size.
        if record.definition.is_some() | record.decorations.is_some() | (id.0 == 0) {
            return if is_pointer {
                self.pointer_type(raw.like())
            } else {
                self.other_declaration(raw)
            };
        }
        record.definition = Some(InstructionAt::of(raw));
        record.role =
            select_unpredictable(is_pointer, Role::Type(TypeRow::POINTER), Role::default());
        Ok(())
    }

    /// Takes any pointer type. Its pointee may come later, and is looked at only on request.
    #[inline]
    pub(super) fn pointer_type(&mut self, pointer: op::TypePointer<'a>) -> Result<()> {
        let id = pointer.result_id();
        if self.context().definition_as::<op::TypeForwardPointer>(id).is_some() {
            self.tables.ids.get_mut(id).definition = None;
        }
        self.assign(id, Role::Type(TypeRow::POINTER));
        self.define(id, pointer.raw()).map(drop)
    }

    /// Lets an `OpTypeForwardPointer` stand for its pointer until that is declared.
    pub(super) fn forward_pointer(&mut self, forward: op::TypeForwardPointer<'a>) -> Result<()> {
        if self.context().definition(forward.pointer_type()).is_some() {
            Ok(())
        } else {
            self.pointer_type(forward.raw().like())
        }
    }

    /// Defines a type, and stores the record that `work_out` gives or else its fault.
    #[inline]
    fn add_type(
        &mut self,
        declaration: Instruction<'a>,
        work_out: impl FnOnce(&mut Self, IdRecord) -> Result<TypeRecord>,
    ) -> Result<()> {
        let id = declared_id(declaration);
        let before = self.define(id, declaration)?;
        let row = match work_out(self, before) {
            Ok(record) => self.tables.types.add(record),
            Err(error) => {
                let fault = NoSize::Fault(self.tables.computed.defer(error));
                self.tables.types.add(TypeRecord::leaf(declaration.opcode(), Err(fault)))
            }
        };
        self.assign(id, Role::Type(row));
        Ok(())
    }

    #[inline(always)] // A call here shows in `reflect/walk`.
    pub(super) fn number_type(&mut self, raw: Instruction<'a>) -> Result<()> {
        self.add_type(raw, move |_, _| number(raw))
    }

    #[inline]
    pub(super) fn vector_type(&mut self, ty: op::TypeVector<'a>) -> Result<()> {
        self.add_type(ty.raw(), move |scanner, _| {
            vector(scanner.context(), ty, ty.component_count())
        })
    }

    #[inline]
    pub(super) fn opaque_type(&mut self, raw: Instruction<'a>) -> Result<()> {
        self.add_type(raw, move |_, _| Ok(opaque(raw)))
    }

    #[inline(never)]
    pub(super) fn struct_type(&mut self, ty: op::TypeStruct<'a>) -> Result<()> {
        self.add_type(ty.raw(), move |scanner, before| {
            let members = member_decorations(scanner, ty, before.role.last_note())?;
            structure(scanner.context(), ty, members)
        })
    }

    #[inline(never)]
    pub(super) fn other_type(&mut self, raw: Instruction<'a>) -> Result<()> {
        self.add_type(raw, |scanner, before| {
            let context = scanner.context();
            match raw.opcode() {
                Opcode::TypeMatrix => matrix(context, raw.like()),
                Opcode::TypeArray | Opcode::TypeRuntimeArray => {
                    array(context, raw.like(), context.decorations_at(before.decorations))
                }
                Opcode::TypeImage => check_image(context, raw.like()).map(|()| scanner.handle(raw)),
                Opcode::TypeSampledImage => {
                    let image = raw.like::<op::TypeSampledImage>().image_type();
                    part(context, image, raw, "an image type", |opcode| {
                        opcode == Opcode::TypeImage
                    })?;
                    Ok(scanner.handle(raw))
                }
                Opcode::TypeSampler => Ok(scanner.handle(raw)),
                Opcode::TypeVectorIdEXT => {
                    let count = raw.like::<op::TypeVectorIdEXT>().component_count();
                    let count = context.array_length(count, raw)?.get().try_into();
                    let overflow = |_| raw.error(ErrorKind::Overflow { id: declared_id(raw) });
                    vector(context, raw.like(), count.map_err(overflow)?)
                }
                _ => Ok(opaque(raw)),
            }
        })
    }

    /// An image or a sampler, which a block can hold if the module gives them a size.
    #[inline]
    fn handle(&self, declaration: Instruction<'_>) -> TypeRecord {
        match self.handle_bytes {
            Some(bytes) => TypeRecord::leaf(declaration.opcode(), Ok(bytes.get().into())),
            None => opaque(declaration),
        }
    }

    /// The last struct has more members than one instruction holds, so its record is incomplete.
    pub(super) fn continued_struct(&mut self, instruction: Instruction<'a>) -> Result<()> {
        let fault = self
            .tables
            .computed
            .defer(instruction.error(ErrorKind::limit(Limit::InstructionWords, 0)));
        let is_sound =
            |record: &&mut TypeRecord| record.is(Opcode::TypeStruct) && record.fault().is_none();
        if let Some(record) = self.tables.types.last_mut().filter(is_sound) {
            // Whatever stands between the two may already have used the struct's size.
            if record.member_types.end as usize != instruction.offset() {
                return Err(instruction.error(ErrorKind::Misplaced));
            }
            record.size = Err(NoSize::Fault(fault));
        }
        Ok(())
    }
}

/// Moves a struct's notes into a record for each member, and returns the first's row.
#[inline(always)] // A call here shows in `reflect/walk`.
fn member_decorations(
    scanner: &mut Scanner<'_, '_>,
    ty: op::TypeStruct<'_>,
    last_note: Option<NoteRow>,
) -> Result<Option<DecorationsRow>> {
    if last_note.is_none() {
        return Ok(None);
    }
    let Tables { decorations, notes, .. } = &mut *scanner.tables;
    let (first, start) = (decorations.next_row(), decorations.len());
    decorations.resize(start + ty.member_types().len(), Decorations::NONE);
    let members = decorations.split_at_mut_checked(start).unwrap_or_default().1;
    let mut has_groups = false;
    for note in notes.chain(last_note) {
        let (Subject::Member { member, .. } | Subject::MemberGroup { member, .. }) = note.subject
        else {
            continue;
        };
        match (members.get_mut(member as usize), note.subject) {
            (Some(own), Subject::Member { key, value, .. }) => own.set_if_absent(key, value),
            (Some(_), Subject::MemberGroup { .. }) => has_groups = true,
            // Optimizers that drop members leave their names behind.
            (_, Subject::Member { key: Key::MemberName, .. }) => {}
            _ => {
                let kind = ErrorKind::NoSuchMember { id: ty.result_id(), index: member };
                let raw = scanner.module.instruction_at(note.instruction.offset());
                return Err(raw.unwrap_or(ty.raw()).error(kind));
            }
        }
    }
    if has_groups {
        inherit_from_groups(scanner.tables, first, last_note);
    }
    Ok(Some(first))
}

/// As for an id, a member's own decorations outrank a group's, and an earlier group a later one.
#[cold]
fn inherit_from_groups(tables: &mut Tables, first: DecorationsRow, last_note: Option<NoteRow>) {
    let Tables { decorations, notes, .. } = tables;
    let first_note = notes.reverse(last_note);
    for note in notes.chain(first_note) {
        if let Subject::MemberGroup { member, group } = note.subject
            && let Some(inherited) = decorations.get(group).copied()
            && let Some(own) = decorations.get_mut(first.plus(member))
        {
            own.inherit(&inherited);
        }
    }
}

#[inline(always)] // A call here shows in `reflect/walk`.
pub(super) fn structure(
    context: Context<'_>,
    ty: op::TypeStruct<'_>,
    member_decorations: Option<DecorationsRow>,
) -> Result<TypeRecord> {
    let (id, count) = (ty.result_id(), ty.member_types().len());
    let end = ty.raw().offset() + ty.raw().words().len();
    let mut record = TypeRecord {
        member_decorations,
        member_types: List::new(end - count, end),
        locations: 0,
        ..TypeRecord::leaf(Opcode::TypeStruct, Ok(0))
    };
    for (index, member) in (0..).zip(ty.member_types()) {
        let member = context.sound_type(*member, ty.raw())?;
        let decorations = context.member_decorations(member_decorations, index);
        record.member_keys = record.member_keys.with(decorations.keys());
        record.locations = record.locations.saturating_add(member.locations);
        record.struct_depth = record.struct_depth.max(member.struct_depth);
        let offset = decorations.get(Key::Offset);
        if index == 0 || offset < Some(record.lowest_offset) {
            record.lowest_offset = offset.unwrap_or(0);
        }
        record.size = record.size.and_then(|size| {
            // A lone member starts at 0 in every layout, and glslang can leave that unsaid.
            let offset = offset.or((count == 1).then_some(0)).ok_or(NoSize::NoOffset(id))?;
            let end = member.member_size(decorations)?.checked_add(offset.into());
            Ok(size.max(end.ok_or(NoSize::Overflow(id))?))
        });
    }
    record.struct_depth = deeper(record.struct_depth, Limit::StructDepth, ty.raw())?;
    Ok(record)
}

#[inline]
fn opaque(declaration: Instruction<'_>) -> TypeRecord {
    TypeRecord::leaf(declaration.opcode(), Err(NoSize::Opaque(declared_id(declaration))))
}

#[inline]
fn number(raw: Instruction<'_>) -> Result<TypeRecord> {
    let Some(number) = NumberType::declared_by(raw).filter(|number| number.width() > 0) else {
        return Err(raw.error(ErrorKind::UnsupportedWidth { width: 0 }));
    };
    let bytes = number.width().is_multiple_of(8).then_some(u64::from(number.width() / 8));
    let size = bytes.ok_or(NoSize::Opaque(declared_id(raw)));
    Ok(TypeRecord { format: Format::scalar(number), ..TypeRecord::leaf(raw.opcode(), size) })
}

/// Takes an `OpTypeVectorIdEXT` too, whose `count` the caller has looked up.
#[inline]
fn vector(context: Context<'_>, ty: op::TypeVector<'_>, count: u32) -> Result<TypeRecord> {
    let scalars = |opcode| {
        matches!(
            opcode,
            Opcode::TypeFloat | Opcode::TypeInt | Opcode::TypeBool | Opcode::TypePointer
        )
    };
    let component = part(context, ty.component_type(), ty.raw(), "a scalar type", scalars)?;
    let rows = at_least_one(count, ty.raw())?;
    // A component has fewer than 2^29 bytes, so this cannot overflow.
    let size = component.size.map(|bytes| bytes * u64::from(rows));
    let locations = size.map_or(1, |bytes| bytes.div_ceil(LOCATION_BYTES));
    Ok(TypeRecord {
        locations: u32::try_from(locations).unwrap_or(u32::MAX),
        format: component.format.and_then(|format| format.with_components(rows)),
        rows,
        ..TypeRecord::leaf(ty.raw().opcode(), size)
    })
}

fn matrix(context: Context<'_>, ty: op::TypeMatrix<'_>) -> Result<TypeRecord> {
    let columns = at_least_one(ty.column_count(), ty.raw())?;
    let column = part(context, ty.column_type(), ty.raw(), "a vector type", |opcode| {
        opcode == Opcode::TypeVector
    })?;
    Ok(TypeRecord {
        columns,
        rows: column.rows,
        locations: column.locations.saturating_mul(columns),
        format: column.format,
        ..TypeRecord::leaf(Opcode::TypeMatrix, Err(NoSize::NoMatrixStride(ty.result_id())))
    })
}

fn check_image(context: Context<'_>, ty: op::TypeImage<'_>) -> Result<()> {
    let texels = |opcode| matches!(opcode, Opcode::TypeFloat | Opcode::TypeInt | Opcode::TypeVoid);
    part(context, ty.sampled_type(), ty.raw(), "a number type or void", texels).map(drop)
}

/// Takes an `OpTypeRuntimeArray` too.
pub(super) fn array(
    context: Context<'_>,
    ty: op::TypeArray<'_>,
    decorations: &Decorations,
) -> Result<TypeRecord> {
    let (id, raw) = (ty.result_id(), ty.raw());
    let element = context.sound_type(ty.element_type(), raw)?;
    let is_sized = raw.opcode() == Opcode::TypeArray;
    let length = is_sized.then(|| context.array_length(ty.length(), raw)).transpose()?;
    let elements = length.map_or(0, NonZeroU64::get);
    // An array's stride already covers the matrices in it.
    let element_has_layout =
        if element.is(Opcode::TypeMatrix) { Ok(()) } else { element.size.map(drop) };
    let size = element_has_layout.and_then(|()| match decorations.get(Key::ArrayStride) {
        Some(stride) => elements.checked_mul(stride.into()).ok_or(NoSize::Overflow(id)),
        None if is_sized => Err(NoSize::NoArrayStride(id)),
        None => Ok(0),
    });
    let copies = u32::try_from(elements.max(1)).unwrap_or(u32::MAX);
    Ok(TypeRecord {
        size,
        locations: element.locations.saturating_mul(copies),
        array_depth: deeper(element.array_depth, Limit::ArrayDepth, raw)?,
        length,
        array_base: element.base(ty.element_type()),
        ..*element
    })
}

/// The record of the type `id` that `user` is made from, whose opcode must be allowed.
#[inline]
fn part<'r>(
    context: Context<'r>,
    id: Id,
    user: Instruction<'_>,
    expected: &'static str,
    is_allowed: impl Fn(Opcode) -> bool,
) -> Result<&'r TypeRecord> {
    let record = context.sound_type(id, user)?;
    if record.array_depth == 0 && is_allowed(record.base_opcode) {
        Ok(record)
    } else {
        Err(context.wrong_id(id, expected, user))
    }
}

#[inline]
fn at_least_one(count: u32, user: Instruction<'_>) -> Result<u32> {
    match count {
        0 => Err(user.error(ErrorKind::SizeTooSmall {
            id: declared_id(user),
            found: 0,
            spec_id: None,
        })),
        _ => Ok(count),
    }
}

#[inline]
fn deeper(depth: u16, limit: Limit, user: Instruction<'_>) -> Result<u16> {
    if u64::from(depth) < limit.maximum(0) {
        Ok(depth + 1)
    } else {
        Err(user.error(ErrorKind::limit(limit, 0)))
    }
}
