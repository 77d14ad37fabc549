//! Reads and writes a buffer as plain 32-bit words, which any layout allows.

use alloc::vec::Vec;

use super::layouts::{Layouts, MatrixLayout};
use super::{DEEP_TYPE, MOST_TYPE_LEVELS, Result, constant_word, part_count, refuse, type_of};
use crate::enums::{Decoration, StorageClass};
use crate::rewrite::builder::Builder;
use crate::types::{TypeShape, Types};
use crate::{Id, Instruction, Opcode};

const WORD_BYTES: u32 = 4;

/// A part of a buffer.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) variable: Id,
    pub(super) ty: Id,
    pub(super) matrix: MatrixLayout,
    /// It starts after these bytes, and as many more as the `computed` value has.
    bytes: u32,
    computed: Option<Id>,
}

impl Place {
    pub(super) fn whole(variable: Id, ty: Id) -> Self {
        Self { variable, ty, matrix: MatrixLayout::default(), bytes: 0, computed: None }
    }

    /// Its part with this number, and the bytes from one such part to the next.
    pub(super) fn part(self, layouts: &Layouts<'_, '_>, number: u32) -> (Self, u32) {
        let shape = layouts.index.shape(self.ty).unwrap_or(TypeShape::Other);
        let mut part = Self { ty: shape.part_at(number).unwrap_or(Id(0)), ..self };
        let stride = match shape {
            TypeShape::Struct(_) => {
                let (offset, matrix) = layouts.member(self.ty, number);
                (part.bytes, part.matrix) = (self.bytes.wrapping_add(offset), matrix);
                // The decorations mean nothing on a member without matrices.
                part.matrix.is_row_major &= layouts.of(part.ty).holds_matrix();
                0
            }
            TypeShape::Array { .. } => layouts.array_stride(self.ty),
            TypeShape::Matrix { .. } if !self.matrix.is_row_major => self.matrix.stride,
            TypeShape::Vector { .. } if self.matrix.is_row_major => self.matrix.stride,
            _ => WORD_BYTES,
        };
        (Self { bytes: part.bytes.wrapping_add(stride.wrapping_mul(number)), ..part }, stride)
    }
}

/// Writes the code for one instruction, at the builder's cursor.
pub(super) struct Access<'b, 'a> {
    pub(super) builder: &'b mut Builder<'a>,
    pub(super) layouts: &'b Layouts<'b, 'a>,
    pub(super) user: Instruction<'a>,
}

/// Declares a buffer's variable again, as `uvec4`s if it is a uniform buffer and else as `uint`s.
pub(super) fn declare<'a>(
    builder: &mut Builder<'a>,
    variable: Instruction<'a>,
    size: u64,
) -> Result {
    let (class, uint) = (variable.one::<StorageClass>(3), builder.uint_type()?);
    let (array, block) = (builder.fresh_id()?, builder.fresh_id()?);
    if class == StorageClass::Uniform {
        let (row, rows) = (builder.vector_type(uint, 4)?, builder.uint(size.div_ceil(16) as u32)?);
        builder.append(Opcode::TypeArray, &[array.0, row.0, rows.0])?;
        builder.decorate(array, Decoration::ArrayStride, &[4 * WORD_BYTES])?;
    } else {
        builder.append(Opcode::TypeRuntimeArray, &[array.0, uint.0])?;
        builder.decorate(array, Decoration::ArrayStride, &[WORD_BYTES])?;
    }
    builder.append(Opcode::TypeStruct, &[block.0, array.0])?;
    builder.decorate(block, Decoration::Block, &[])?;
    builder.append(Opcode::MemberDecorate, &[block.0, 0, Decoration::Offset.0, 0])?;
    let pointer = builder.pointer_type(class, block)?;
    builder.instead_of(variable).append(Opcode::Variable, &[pointer.0, variable.one(2), class.0])
}

impl Access<'_, '_> {
    /// Computes with an unsigned value and a number.
    fn compute(&mut self, opcode: Opcode, value: Id, number: u32) -> Result<Id> {
        let (uint, number) = (self.builder.uint_type()?, self.builder.uint(number)?);
        self.builder.value(opcode, uint, &[value, number])
    }

    /// Follows one index of an access chain.
    pub(super) fn step(&mut self, place: Place, index: Id) -> Result<Place> {
        if let Some(number) = constant_word(self.layouts.index, index) {
            return Ok(place.part(self.layouts, number).0);
        }
        let ((part, stride), uint) = (place.part(self.layouts, 0), self.builder.uint_type()?);
        let width = self.layouts.index.number_type(index).map_or(0, |ty| ty.width());
        let opcode = if width == 32 { Opcode::Bitcast } else { Opcode::UConvert };
        let unsigned = match type_of(self.layouts.index, index) == uint {
            true => index,
            false => self.builder.value(opcode, uint, &[index])?,
        };
        let bytes = self.compute(Opcode::IMul, unsigned, stride)?;
        let sum =
            part.computed.map(|earlier| self.builder.value(Opcode::IAdd, uint, &[earlier, bytes]));
        Ok(Place { computed: Some(sum.unwrap_or(Ok(bytes))?), ..part })
    }

    /// A pointer to the word that has a scalar.
    pub(super) fn word(&mut self, place: Place) -> Result<Id> {
        let index = self.layouts.index;
        let is_word = index.number_type(place.ty).is_some_and(|ty| ty.width() == 32);
        refuse(self.user, !is_word, "number of this width in a buffer with this layout")?;
        let class = index.storage_class_of(place.variable).unwrap_or(StorageClass::Uniform);
        let number = place.bytes / WORD_BYTES;
        let indexes = match (place.computed, class == StorageClass::Uniform) {
            (None, false) => [Some(self.builder.uint(number)?), None],
            (None, true) => {
                [Some(self.builder.uint(number / 4)?), Some(self.builder.uint(number % 4)?)]
            }
            (Some(bytes), is_uniform) => {
                let words = self.compute(Opcode::UDiv, bytes, WORD_BYTES)?;
                let word = self.compute(Opcode::IAdd, words, number)?;
                match is_uniform {
                    true => [
                        Some(self.compute(Opcode::UDiv, word, 4)?),
                        Some(self.compute(Opcode::UMod, word, 4)?),
                    ],
                    false => [Some(word), None],
                }
            }
        };
        let (uint, start) = (self.builder.uint_type()?, [place.variable, self.builder.uint(0)?]);
        let operands = Vec::from_iter(start.into_iter().chain(indexes.into_iter().flatten()));
        let ty = self.builder.pointer_type(class, uint)?;
        self.builder.value(Opcode::AccessChain, ty, &operands)
    }

    /// How many parts a composite has.
    fn parts(&self, place: Place, level: u32) -> Result<Option<u32>> {
        refuse(self.user, level > MOST_TYPE_LEVELS, DEEP_TYPE)?;
        Ok(self
            .layouts
            .index
            .shape(place.ty)
            .and_then(|shape| part_count(self.layouts.index, shape)))
    }

    /// Gives a value of the type `from` the type `to`.
    fn cast(&mut self, value: Id, from: Id, to: Id) -> Result<Id> {
        if from == to { Ok(value) } else { self.builder.value(Opcode::Bitcast, to, &[value]) }
    }

    pub(super) fn load(&mut self, place: Place, level: u32) -> Result<Id> {
        let Some(count) = self.parts(place, level)? else {
            let (uint, pointer) = (self.builder.uint_type()?, self.word(place)?);
            let word = self.builder.value(Opcode::Load, uint, &[pointer])?;
            return self.cast(word, uint, place.ty);
        };
        let parts =
            (0..count).map(|number| self.load(place.part(self.layouts, number).0, level + 1));
        let parts = parts.collect::<Result<Vec<_>>>()?;
        self.builder.value(Opcode::CompositeConstruct, place.ty, &parts)
    }

    pub(super) fn store(&mut self, place: Place, value: Id, level: u32) -> Result {
        let Some(count) = self.parts(place, level)? else {
            let (uint, pointer) = (self.builder.uint_type()?, self.word(place)?);
            let word = self.cast(value, place.ty, uint)?;
            return self.builder.write(Opcode::Store, &[pointer.0, word.0]);
        };
        (0..count).try_for_each(|number| {
            let part = place.part(self.layouts, number).0;
            let extracted = self.builder.extract(part.ty, value, number)?;
            self.store(part, extracted, level + 1)
        })
    }

    /// The length of the runtime array at a place.
    pub(super) fn length(&mut self, array: Place) -> Result<Id> {
        let (uint, words) = (self.builder.uint_type()?, self.builder.fresh_id()?);
        self.builder.write(Opcode::ArrayLength, &[uint.0, words.0, array.variable.0, 0])?;
        let left = self.compute(Opcode::ISub, words, array.bytes / WORD_BYTES)?;
        self.compute(Opcode::UDiv, left, array.part(self.layouts, 0).1 / WORD_BYTES)
    }
}
