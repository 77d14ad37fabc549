//! Explicit layout, as Vulkan asks for it (specification, section 2.2.2, and Vulkan's "Offset and Stride
//! Assignment").
//!
//! Wherever a type is laid over memory, it is marked with the rules of that storage class. At the end
//! the marks are handed down to the types' parts. Then each struct is checked once for each set of
//! rules, after its members.

use core::cell::{Cell, RefCell};

use super::prelude::*;
use crate::types::layout::{Alignment, Fit, Level, MemberKind, Rule as Layout};
use crate::validate::DescriptorKind;

const EXPLICIT: Cited = Cited::Standalone("None-10684");
const ASSIGNMENT: Cited = Cited::Other("Vulkan, Offset and Stride Assignment");

/// A type has a bit for each of these that it must follow, and `ROOT` places higher, a bit for each
/// under which it starts a block.
const ALIGNMENTS: [Alignment; 3] = [Alignment::Scalar, Alignment::Base, Alignment::Extended];
const ROOT: u8 = 4;
/// The bit of a shader record, whose layout `spirv-val` leaves out.
const RECORD: u8 = 1 << 7;

#[derive(Default)]
pub struct Workspace {
    /// For each struct, by its row.
    fits: RefCell<Rows<Fit>>,
    /// The offset and the number of each member of one struct.
    by_offset: RefCell<Vec<(u32, u32)>>,
    /// Whether some type passed that a strict reading may refuse.
    was_lenient: Cell<bool>,
}

/// Notes that `ty` is laid over memory in this storage class, and tells whether that is new.
pub fn note(at: &Site<'_>, storage: StorageClass, ty: &Type) -> bool {
    let block = at.base(ty);
    let decorations = at.decorations_of(block.id);
    let is_scalar = match storage {
        _ if !at.is_vulkan() || !ty.exists() => return false,
        StorageClass::Workgroup => at.relaxes(Relaxation::WorkgroupScalarBlockLayout),
        _ => at.relaxes(Relaxation::ScalarBlockLayout),
    };
    let is_uniform = storage == StorageClass::Uniform && !decorations.has(Decoration::BufferBlock);
    let alignment = match () {
        () if is_scalar => Alignment::Scalar,
        () if is_uniform && !at.relaxes(Relaxation::UniformBufferStandardLayout) => {
            Alignment::Extended
        }
        () => Alignment::Base,
    };
    // An array of blocks is one of descriptors, which has no layout.
    let root = if decorations.is_block() { block } else { ty };
    let marks = root.layouts.get() | (1 | 1 << ROOT) << alignment as u8;
    root.layouts.replace(marks) != marks
}

#[inline]
pub fn variable(at: &Site<'_>, storage: StorageClass, data: &Type) -> Check {
    if among!(storage, StorageClass: Uniform StorageBuffer) {
        let block = at.decorations_of(at.element_or_self(data).id);
        if block.has(Decoration::Block) || (storage == StorageClass::Uniform && block.is_block()) {
            at.result().is_of_buffer.set(true);
        }
    }
    let is_refused = match storage {
        _ if !at.is_vulkan() => false,
        StorageClass::Function | StorageClass::Private => at.is_since(5),
        StorageClass::UniformConstant if at.opcode() == Opcode::Variable => true,
        StorageClass::Workgroup if !at.decorations_of(data.id).has(Decoration::Block) => true,
        StorageClass::Workgroup
        | StorageClass::UniformConstant
        | StorageClass::Uniform
        | StorageClass::StorageBuffer
        | StorageClass::PushConstant => {
            note(at, storage, data);
            false
        }
        StorageClass::ShaderRecordBufferKHR => {
            data.layouts.set(data.layouts.get() | RECORD);
            false
        }
        _ => false,
    };
    let expected = "a type without offsets, strides or Block, in this storage class";
    at.cite(!(is_refused && data.holds(Contents::LAID_OUT)), 1, EXPLICIT, expected)
}

/// The message of `OpAbortKHR` has a scalar layout on every device.
pub fn note_message(ty: &Type) {
    ty.layouts.set(ty.layouts.get() | (1 | 1 << ROOT) << Alignment::Scalar as u8);
}

/// An access chain steps from a pointer as through an array of its pointee.
pub fn stepped(at: &Site<'_>, pointer: &Type, pointee: &Type) -> Check {
    note(at, pointer.storage, pointee);
    let Some(stride) = at.decorations_of(pointer.id).value(Decoration::ArrayStride) else {
        return Ok(());
    };
    if !at.is_vulkan() || !pointee.is(NUMBERS) || at.relaxes(Relaxation::SkipBlockLayout) {
        return Ok(());
    }
    let relaxation = match pointer.storage {
        StorageClass::Workgroup => Relaxation::WorkgroupScalarBlockLayout,
        _ => Relaxation::ScalarBlockLayout,
    };
    let alignment = if at.relaxes(relaxation) { Alignment::Scalar } else { Alignment::Base };
    let checker = Layouts {
        checker: at.checker,
        rule: Layout { alignment, relaxes_vectors: false },
        is_lenient: false,
    };
    let element = checker.leaf(pointee);
    let verdict = checker.repeated(at, None, element, None, stride).map(drop);
    at.advise_if(!pointer.is_untyped_pointer(), Kind::BlockLayout, verdict)
}

pub fn check_all(checker: &Checker<'_>) -> Check {
    if !checker.is_vulkan() || checker.relaxes(Relaxation::SkipBlockLayout) {
        return Ok(());
    }
    let is_address = |ty: &&Type| ty.storage == StorageClass::PhysicalStorageBuffer;
    let note_pointee = |checker: &Checker<'_>, pointer: &Type| {
        note(&checker.site_at(pointer.offset), pointer.storage, checker.pointee(pointer))
    };
    let has_addresses = checker.declares(Capability::PhysicalStorageBufferAddresses);
    // `spirv-val` follows only the addresses that some value has.
    if has_addresses {
        for ty in checker.types_of_values().filter(is_address) {
            note_pointee(checker, ty);
            // Such an array would need a stride, and cannot have one.
            let pointee = checker.pointee(ty);
            if pointee.is_array() && checker.decorations_of(checker.base(pointee).id).is_block() {
                let expected = "no array of blocks in PhysicalStorageBuffer";
                return checker.site_at(ty.offset).cite(false, 3, EXPLICIT, expected);
            }
        }
    }
    check_marked(checker, true)?;
    let mut is_worth_another_look = checker.own.block_layout.was_lenient.take();
    let has_rays = checker.declares_any(&[Capability::RayTracingKHR, Capability::RayTracingNV]);
    for ty in checker.types.iter().take_while(|_| has_addresses || has_rays) {
        if is_address(&ty) {
            is_worth_another_look |= note_pointee(checker, ty);
        } else if ty.layouts.get() & RECORD != 0 {
            let at = &checker.site_at(ty.offset);
            is_worth_another_look |= note(at, StorageClass::ShaderRecordBufferKHR, ty);
        }
    }
    let verdict = if is_worth_another_look { check_marked(checker, false) } else { Ok(()) };
    checker.advise(Kind::BlockLayout, verdict)
}

fn check_marked(checker: &Checker<'_>, is_lenient: bool) -> Check {
    let mut all = 0;
    checker.own.block_layout.was_lenient.set(false);
    for ty in checker.types.iter().rev().filter(|ty| ty.layouts.get() != 0) {
        let marks = ty.layouts.get() & ((1 << ROOT) - 1);
        // `spirv-val` does not look into a part whose place it does not know.
        let mark = |part: &Type, place: Option<u32>| {
            if is_lenient && is_open(checker, place) {
                checker.own.block_layout.was_lenient.set(true);
            } else {
                part.layouts.set(part.layouts.get() | marks);
            }
        };
        for (member, record) in checker.members(ty).iter().zip(checker.member_decorations(ty)) {
            mark(checker.type_named(*member), record.value(Decoration::OffsetIdEXT));
        }
        if ty.is_array() {
            let stride = checker.decorations_of(ty.id).value(Decoration::ArrayStrideIdEXT);
            mark(checker.part(ty), stride);
        }
        all |= marks;
    }
    for alignment in ALIGNMENTS.into_iter().filter(|alignment| all >> *alignment as u8 & 1 != 0) {
        let rule = Layout { alignment, relaxes_vectors: checker.relaxes(Relaxation::BlockLayout) };
        let (layouts, fits) =
            (Layouts { checker, rule, is_lenient }, &checker.own.block_layout.fits);
        fits.borrow_mut().reset(checker.types.next_row());
        for ty in checker.types.iter().filter(|ty| ty.layouts.get() >> alignment as u8 & 1 != 0) {
            let marks = ty.layouts.get() >> alignment as u8;
            let fit = if ty.is_struct() { layouts.structure(ty)? } else { Fit::EMPTY };
            if marks >> ROOT & 1 != 0 {
                layouts.root(ty, fit)?;
            }
            fits.borrow_mut()[ty.row] = fit;
        }
    }
    Ok(())
}

/// The value of an integer constant, or the size of a descriptor if the options give it.
fn constant(checker: &Checker<'_>, id: Id) -> Option<u32> {
    if checker.definition_of(id).opcode != Opcode::ConstantSizeOfEXT {
        return checker.integer_of(id).map(|value| value as u32);
    }
    let kind = descriptor_kind(checker.site_of(id).named(3))?;
    checker.options.descriptor_layout(kind).map(|(size, _)| size)
}

/// Whether an offset or a stride is an id whose value only the device knows.
fn is_open(checker: &Checker<'_>, id: Option<u32>) -> bool {
    id.is_some_and(|id| constant(checker, Id(id)).is_none())
}

fn descriptor_kind(ty: &Type) -> Option<DescriptorKind> {
    Some(match ty.opcode {
        Opcode::TypeImage | Opcode::TypeSampledImage => DescriptorKind::Image,
        Opcode::TypeSampler => DescriptorKind::Sampler,
        Opcode::TypeTensorARM => DescriptorKind::Tensor,
        Opcode::TypeBufferEXT | Opcode::TypeAccelerationStructureKHR => DescriptorKind::Buffer,
        _ => return None,
    })
}

struct Layouts<'s> {
    checker: &'s Checker<'s>,
    rule: Layout,
    /// Where vectors are relaxed, `spirv-val` also relaxes the structs that hold them. It always lets a
    /// member follow a matrix without padding. Vulkan does neither.
    is_lenient: bool,
}

impl Layouts<'_> {
    fn root(&self, ty: &Type, own: Fit) -> Check {
        let at = &self.checker.site_at(ty.offset);
        let fit = if ty.is_struct() { own } else { self.fit(at, ty, None)? };
        let expected =
            "no vector that straddles a multiple of 16 bytes, or a device with scalarBlockLayout";
        at.cite(fit.starts.allows(0) || !self.rule.relaxes_vectors, 1, ASSIGNMENT, expected)
    }

    /// The value of a decoration that has a literal, or of its twin that has a constant.
    fn number(
        &self,
        decorations: &Decorated,
        literal: Decoration,
        with_id: Decoration,
    ) -> Option<u32> {
        let from_id = || constant(self.checker, Id(decorations.value(with_id)?));
        decorations.value(literal).or_else(from_id)
    }

    fn structure(&self, ty: &Type) -> Check<Fit> {
        let at = &self.checker.site_at(ty.offset);
        let mut by_offset = at.own.block_layout.by_offset.borrow_mut();
        by_offset.clear();
        for (index, member) in (0..ty.count).zip(at.member_decorations(ty)) {
            let has_offset = member.has_any(decorations!(Offset OffsetIdEXT));
            at.cite(has_offset, 2 + index as usize, EXPLICIT, "a member with an Offset")?;
            match self.number(member, Decoration::Offset, Decoration::OffsetIdEXT) {
                Some(u32::MAX) => at.advise(
                    Kind::BlockLayout,
                    at.cite(false, 2 + index as usize, ASSIGNMENT, "an offset below 2³² − 1"),
                )?,
                Some(offset) => by_offset.push((offset, index)),
                None => {}
            }
        }
        repeats::sort(&mut by_offset, KEYS_ONLY);
        let first = at.decorations_of(ty.id).first_member;
        let (mut whole, mut free_from, mut free_by_default) = (Fit::EMPTY, 0, 0);
        for (place, &(offset, index)) in by_offset.iter().enumerate() {
            let (member, offset) = (at.member(ty, index as usize), u64::from(offset));
            let part = self.fit(at, member, Some(&at.decorated[first + index]))?;
            let kind = match member.opcode {
                _ if member.is_vector() => MemberKind::Vector { component_bytes: bytes(member) },
                Opcode::TypeMatrix if self.is_lenient => MemberKind::Other,
                Opcode::TypeStruct
                | Opcode::TypeArray
                | Opcode::TypeRuntimeArray
                | Opcode::TypeMatrix => MemberKind::Aggregate,
                _ => MemberKind::Other,
            };
            let (alignment, end) = self.rule.demands(kind, part, offset);
            let offset_rule = |holds: bool, expected, number| match holds {
                true => Ok(()),
                false => Err(at.fail_with(
                    ASSIGNMENT,
                    2 + index as usize,
                    Expected::Number(expected, number),
                    Found::Offset(index, offset),
                )),
            };
            offset_rule(
                offset.is_multiple_of(alignment),
                "an offset that is a multiple of",
                alignment,
            )?;
            let verdict = offset_rule(
                offset >= free_from,
                "an offset after the member before it, so at least",
                free_from,
            );
            // `spirv-val` counts in 32 bits.
            at.advise_if(offset >= free_from & u64::from(u32::MAX), Kind::BlockLayout, verdict)?;
            let verdict = offset_rule(
                offset >= free_by_default,
                "room for the default length of the array before it, so at least",
                free_by_default,
            );
            at.advise(Kind::BlockLayout, verdict)?;
            let is_last = member.opcode != Opcode::TypeRuntimeArray || place + 1 == by_offset.len();
            at.vulkan(
                is_last,
                2 + index as usize,
                "OpTypeRuntimeArray-04680",
                "a runtime array to have the highest offset",
            )?;
            let is_doubtful = (self.rule.relaxes_vectors && at.base(member).is_struct())
                || (member.opcode == Opcode::TypeMatrix && end % part.alignment != 0);
            if self.is_lenient && is_doubtful && self.rule.alignment != Alignment::Scalar {
                at.own.block_layout.was_lenient.set(true);
            }
            whole.include(if self.is_lenient { Fit { alignment, ..part } } else { part }, offset);
            (free_from, free_by_default) = (end, offset.saturating_add(self.default_size(member)));
        }
        // `spirv-val` lets a struct without members start anywhere.
        Ok(if ty.count == 0 {
            whole
        } else {
            Fit { alignment: self.rule.extended(whole.alignment), ..whole }
        })
    }

    /// How far the last element is from the first, in an array whose length is a specialization constant.
    fn default_size(&self, ty: &Type) -> u64 {
        if ty.opcode != Opcode::TypeArray || ty.count != 0 {
            return 0;
        }
        let length = self.checker.default_of(self.checker.instruction_at(ty.offset).id(3));
        Level::new(length, self.checker.decorations_of(ty.id).value(Decoration::ArrayStride))
            .last_start()
            .saturating_add(1)
    }

    /// The fit of any type, whose structs are done. A matrix takes its stride from its `member`.
    fn fit(&self, at: &Site<'_>, ty: &Type, member: Option<&Decorated>) -> Check<Fit> {
        let base = at.base(ty);
        let is_marked = base.layouts.get() >> self.rule.alignment as u8 & 1 != 0;
        let mut fit = match (base.opcode, member) {
            (Opcode::TypeStruct, _) if is_marked => at.own.block_layout.fits.borrow()[base.row],
            (Opcode::TypeMatrix, Some(member)) => self.matrix(at, base, member)?,
            _ => self.leaf(base),
        };
        if !ty.is_array() {
            return Ok(fit);
        }
        // Only a vector that is itself a member can straddle.
        fit.starts = if base.is_vector() { Fit::EMPTY.starts } else { fit.starts };
        let mut levels = at.own.pairs.borrow_mut();
        levels.clear();
        // Nothing is known inside an array whose stride only the device knows.
        let is_hidden = |array: &Type| {
            is_open(self.checker, at.decorations_of(array.id).value(Decoration::ArrayStrideIdEXT))
        };
        let arrays = core::iter::successors(Some(ty), |array| {
            Some(at.part(array)).filter(|part| part.is_array() && !is_hidden(array))
        });
        levels.extend(arrays.map(|array| (array.row, array.offset)));
        at.spend(levels.len())?;
        for &(row, offset) in levels.iter().rev() {
            let (array, at) = (&at.types[row], self.checker.site_at(offset));
            let decorations = at.decorations(1);
            let has_stride = decorations.has_any(decorations!(ArrayStride ArrayStrideIdEXT));
            at.cite(
                has_stride || array.holds(Contents::BLOCK),
                1,
                EXPLICIT,
                "an array with an ArrayStride",
            )?;
            let count = match array.opcode {
                Opcode::TypeArray if array.count == 0 => constant(self.checker, at.id(3)),
                _ => Some(array.count),
            };
            let length = count.map(u64::from).filter(|length| *length > 0);
            if let Some(stride) =
                self.number(decorations, Decoration::ArrayStride, Decoration::ArrayStrideIdEXT)
            {
                // `spirv-val` looks only at the first element of an array without a length.
                let length =
                    length.or(Some(1).filter(|_| self.is_lenient && self.rule.relaxes_vectors));
                // It also takes the greatest stride for none, and counts sizes in 32 bits.
                let (is_none, is_wrapped) = (stride == u32::MAX, fit.end > u32::MAX.into());
                let wrapped = Fit { end: fit.end & u64::from(u32::MAX), ..fit };
                let repeated =
                    self.repeated(&at, None, fit, length, stride).map(|whole| fit = whole);
                at.advise_if(is_none || is_wrapped, Kind::BlockLayout, repeated)?;
                if is_wrapped && !is_none {
                    fit = self.repeated(&at, None, wrapped, length, stride)?;
                }
            }
            // An array without a fixed length takes no room.
            fit.end = if length.is_some() { fit.end } else { 0 };
        }
        Ok(fit)
    }

    fn matrix(&self, at: &Site<'_>, ty: &Type, member: &Decorated) -> Check<Fit> {
        let position = 2 + member.member.unwrap_or(0) as usize;
        let stride = member.value(Decoration::MatrixStride);
        at.cite(stride.is_some(), position, EXPLICIT, "a matrix with a MatrixStride")?;
        at.cite(
            member.has_any(decorations!(RowMajor ColMajor)),
            position,
            EXPLICIT,
            "a matrix with RowMajor or ColMajor",
        )?;
        let (columns, rows) = (ty.count, at.part(ty).count);
        let (count, length) =
            if member.has(Decoration::RowMajor) { (rows, columns) } else { (columns, rows) };
        let fit = self.repeated(
            at,
            Some(position),
            self.rule.vector(bytes(ty), length),
            Some(count.into()),
            stride.unwrap_or(0),
        )?;
        // As in `spirv-val`, the padding of the last column belongs to the matrix, and that of the last row does not.
        Ok(if member.has(Decoration::RowMajor) {
            fit
        } else {
            Fit { end: u64::from(count) * u64::from(stride.unwrap_or(0)), ..fit }
        })
    }

    fn repeated(
        &self,
        at: &Site<'_>,
        position: Option<usize>,
        element: Fit,
        length: Option<u64>,
        stride: u32,
    ) -> Check<Fit> {
        let (alignment, found) = (self.rule.extended(element.alignment), u64::from(stride));
        let expected = match () {
            () if !found.is_multiple_of(alignment) => {
                Some(Expected::Number("a stride that is a multiple of", alignment))
            }
            () if found < element.end.max(1) => {
                Some(Expected::Number("a stride of at least", element.end.max(1)))
            }
            () => None,
        };
        match expected {
            Some(expected) => {
                Err(at.fail_with(ASSIGNMENT, position.unwrap_or(0), expected, Found::Number(found)))
            }
            None => Ok(self.rule.repeated(element, Level::new(length, Some(stride)))),
        }
    }

    fn leaf(&self, ty: &Type) -> Fit {
        let kind = match descriptor_kind(ty) {
            _ if ty.is_vector() => return self.rule.vector(bytes(ty), ty.count.max(1)),
            _ if ty.is_pointer() => return Fit::of_number(8),
            _ if ty.is(NUMBERS.scalar()) => return Fit::of_number(bytes(ty)),
            Some(kind) => kind,
            None => return Fit::EMPTY,
        };
        let handle = self
            .checker
            .own
            .sampler_address_bits
            .filter(|_| ty.holds(Contents::TEXTURE))
            .map(|bits| (bits / 8, bits / 8));
        let (size, alignment) =
            handle.or(self.checker.options.descriptor_layout(kind)).unwrap_or((0, 1));
        Fit { alignment: alignment.into(), end: size.into(), ..Fit::EMPTY }
    }
}

/// The size of one of a type's numbers.
fn bytes(ty: &Type) -> u64 {
    u64::from(ty.width / 8).max(1).next_power_of_two()
}
