//! The optional operands of an image instruction (specification, "Image Operands").

use super::super::prelude::*;
use super::super::scopes;
use super::types::Image;
use super::{COORDINATES, INDEXES, sized};
use crate::enums::{Dim, ImageFormat, ImageOperands as Bits};
use crate::grammar::kind::single_bits;

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    /// Sampling at a level of detail that derivatives choose, or that the operands give.
    Implicit,
    Explicit,
    Gather,
    Fetch,
    Read,
    Write,
}

/// The mask is at `position`, if the instruction has one.
#[inline]
pub fn check(
    at: &Site<'_>,
    position: usize,
    image: Image<'_>,
    texel: &Type,
    access: Access,
) -> Check {
    let mask = Bits(at.word(position));
    at.expect(
        mask.contains(Bits::Sample) == image.is_multisampled,
        position,
        "Sample exactly if the image is multisampled",
    )?;
    if image.format != ImageFormat::Unknown && texel.is(INTS) {
        signedness(at, position, image)?;
    }
    if mask.is_empty() && access != Access::Explicit {
        return Ok(());
    }
    together(at, position, texel, access)?;
    let mut next = position + 1;
    for bit in single_bits(mask.0).map(Bits) {
        next += one(at, Operand { bit, mask: position, value: next }, image, access)?;
    }
    Ok(())
}

fn signedness(at: &Site<'_>, position: usize, image: Image<'_>) -> Check {
    let mask = Bits(at.word(position));
    let is_signed = mask.contains(Bits::SignExtend)
        || (!mask.contains(Bits::ZeroExtend) && !image.texel.is(UINT));
    let signed_formats = ImageFormat::Rgba32i.0..=ImageFormat::R8i.0;
    let is_format_signed =
        signed_formats.contains(&image.format.0) || image.format == ImageFormat::R64i;
    at.vulkan(
        is_signed == is_format_signed,
        position,
        "Image-04965",
        "an access with the signedness of the image's format",
    )
}

fn together(at: &Site<'_>, position: usize, texel: &Type, access: Access) -> Check {
    let mask = Bits(at.word(position));
    let count = |any: Bits| (mask & any).0.count_ones();
    let levels = count(Bits::Lod | Bits::Grad);
    at.expect(levels <= 1, position, "Lod or Grad, not both")?;
    at.advise(
        Kind::Image,
        at.expect(levels == 1 || access != Access::Explicit, position, "Lod or Grad"),
    )?;
    let is_extended = count(Bits::SignExtend | Bits::ZeroExtend) > 0;
    let verdict = at.expect(
        !is_extended || texel.is(INTS),
        position,
        "SignExtend or ZeroExtend only for a texel of integers",
    );
    // `spirv-val` looks at the texel only where it is the whole result.
    let is_left_out = access == Access::Write || at.result().is_struct();
    at.advise_if(is_left_out, Kind::Image, verdict)?;
    at.expect(
        count(union!(Bits: Offset ConstOffset ConstOffsets Offsets)) <= 1,
        position,
        "at most one kind of offset",
    )?;
    let is_shared = count(Bits::MakeTexelAvailable | Bits::MakeTexelVisible) == 0
        || mask.contains(Bits::NonPrivateTexel);
    at.expect(is_shared, position, "NonPrivateTexel too")?;
    let is_signed = texel.class.contains(Class::SIGNED);
    let verdict = at.expect(
        !(mask.contains(Bits::ZeroExtend) && is_signed),
        position,
        "no ZeroExtend, since the texel is signed",
    );
    at.advise_if(is_left_out, Kind::Image, verdict)
}

/// One bit of the mask, with the positions of the mask and of its first parameter.
#[derive(Clone, Copy)]
struct Operand {
    bit: Bits,
    mask: usize,
    value: usize,
}

/// Gives the count of its parameters.
fn one(
    at: &Site<'_>,
    Operand { bit, mask, value }: Operand,
    image: Image<'_>,
    access: Access,
) -> Check<usize> {
    let allowed =
        |holds, expected| at.cite(holds, mask, Cited::Enumerant(Bits::KIND, bit.0), expected);
    let has_levels = || {
        allowed(
            image.has_levels() && !image.is_multisampled,
            "it only for an image with levels of detail",
        )
    };
    let per_dimension = |term, position| sized(term, image.dimensions(), at.ty(position));
    let is_biased_gather = among!(at.opcode(), Opcode: ImageGather ImageSparseGather)
        && at.declares(Capability::ImageGatherBiasLodAMD);
    match bit {
        Bits::Bias => {
            allowed(
                access == Access::Implicit || is_biased_gather,
                "it only with an implicit level of detail",
            )?;
            has_levels()?;
            at.is(value, F32)?;
        }
        Bits::Lod => {
            let is_storage = matches!(access, Access::Read | Access::Write)
                && at.declares(Capability::ImageReadWriteLodAMD);
            let is_sampling = access == Access::Explicit || is_biased_gather;
            allowed(
                is_sampling || is_storage || access == Access::Fetch,
                "it only with an explicit level of detail",
            )?;
            has_levels()?;
            at.is(value, if is_sampling { F32 } else { I32 })?;
        }
        Bits::Grad => {
            allowed(access == Access::Explicit, "it only with an explicit level of detail")?;
            at.is(value, per_dimension(COORDINATES, value))?;
            return at.is(value + 1, per_dimension(COORDINATES, value + 1)).map(|()| 2);
        }
        Bits::ConstOffset | Bits::Offset => {
            allowed(image.dim != Dim::Cube, "no offset into a cube")?;
            let term = per_dimension(INDEXES, value);
            at.is(value, if bit == Bits::Offset { term } else { term.constant() })?;
            at.opencl(bit == Bits::Offset, mask, "no ConstOffset")?;
            let is_free = at.relaxes(Relaxation::AllowOffsetTextureOperand)
                || at.relaxes(Relaxation::BeforeHlslLegalization);
            let is_refused =
                bit == Bits::Offset && at.is_vulkan() && access != Access::Gather && !is_free;
            let source = Cited::Other("VUID-RuntimeSpirv-Offset-10213");
            at.cite(
                !is_refused,
                mask,
                source,
                "Offset only in a gather, or a device with maintenance8",
            )?;
        }
        Bits::ConstOffsets => {
            allowed(
                access == Access::Gather && image.dim != Dim::Cube,
                "it only in a gather, and not from a cube",
            )?;
            at.is(value, I32.times(2).array(4))?;
            at.expect(at.is_constant(value), value, "a constant")?;
        }
        Bits::Sample => {
            allowed(
                matches!(access, Access::Fetch | Access::Read | Access::Write),
                "it only in a fetch, a read or a write",
            )?;
            at.is(value, I32)?;
        }
        Bits::MinLod => {
            allowed(
                access == Access::Implicit || Bits(at.word(mask)).contains(Bits::Grad),
                "it only with derivatives",
            )?;
            has_levels()?;
            at.is(value, F32)?;
        }
        Bits::MakeTexelAvailable => {
            allowed(access == Access::Write, "it only in a write")?;
            scopes::memory(at, value)?;
        }
        Bits::MakeTexelVisible => {
            allowed(access == Access::Read, "it only in a read")?;
            scopes::memory(at, value)?;
        }
        Bits::Offsets => {}
        _ => return Ok(0),
    }
    Ok(1)
}
