//! Sampling, reading, writing and querying images (specification, the description of each instruction).

mod operands;
mod processing;
mod queries;
pub mod types;

use self::operands::Access;
use self::types::Image;
use super::prelude::*;
use super::stage_operations::takes_derivatives;
use crate::enums::{Dim, ImageFormat};
use crate::validate::engine::state::Definition;

const IMAGE: Term = typed(Opcode::TypeImage);
const SAMPLED_IMAGE: Term = typed(Opcode::TypeSampledImage);
const TEXELS: Term = NUMBERS;
const COORDINATES: Term = FLOATS.bits(32);
const INDEXES: Term = INTS.bits(32);

pub const RULES: &[Row] = rules! {
    SampledImage => sign(&[SAMPLED_IMAGE, IMAGE, typed(Opcode::TypeSampler)])
        .marked(Marks::SAMPLED_IMAGE).then(combine),
    Image => sign(&[IMAGE, SAMPLED_IMAGE]).then(extract),

    ImageSampleImplicitLod ImageSparseSampleImplicitLod ImageSampleProjImplicitLod =>
        code(|at| sample(at, Access::Implicit)),
    ImageSampleExplicitLod ImageSparseSampleExplicitLod ImageSampleProjExplicitLod =>
        code(|at| sample(at, Access::Explicit)),
    ImageSampleDrefImplicitLod ImageSparseSampleDrefImplicitLod ImageSampleProjDrefImplicitLod =>
        code(|at| compare(at, Access::Implicit)),
    ImageSampleDrefExplicitLod ImageSparseSampleDrefExplicitLod ImageSampleProjDrefExplicitLod =>
        code(|at| compare(at, Access::Explicit)),
    ImageSparseSampleProjImplicitLod ImageSparseSampleProjExplicitLod
    ImageSparseSampleProjDrefImplicitLod ImageSparseSampleProjDrefExplicitLod =>
        code(|at| at.expect(false, 0, "an opcode that is not reserved")),
    ImageFetch ImageSparseFetch => code(fetch),
    ImageGather ImageSparseGather ImageDrefGather ImageSparseDrefGather ImageGatherQCOM =>
        code(gather),
    ImageRead ImageSparseRead => code(read),
    ImageWrite => sign(&[SKIP, IMAGE, SKIP, TEXELS]).then(write),
    ImageSparseTexelsResident => sign(&[BOOL, INT]),
    ImageTexelPointer UntypedImageTexelPointerEXT =>
        code(texel_pointer).taking_types().taking_pointers().giving_pointers(),
    ColorAttachmentReadEXT =>
        sign(&[TEXELS, IMAGE, I32]).only_in(Stages::FRAGMENT).then(attachment),

    ImageQuerySizeLod => sign(&[INTS, IMAGE, I32]).then(queries::size),
    ImageQuerySize => sign(&[INTS, IMAGE]).then(queries::size),
    ImageQueryFormat ImageQueryOrder => sign(&[INT, IMAGE]).then(queries::format),
    ImageQueryLod => sign(&[ALL_FLOATS.times(2), SAMPLED_IMAGE]).then(queries::level_of_detail),
    ImageQueryLevels => sign(&[INT, IMAGE]).then(queries::levels),
    ImageQuerySamples => sign(&[INT, IMAGE]).then(queries::samples),

    ImageSampleWeightedQCOM ImageBlockMatchSSDQCOM ImageBlockMatchSADQCOM
    ImageBlockMatchWindowSSDQCOM ImageBlockMatchWindowSADQCOM ImageBlockMatchGatherSSDQCOM
    ImageBlockMatchGatherSADQCOM => code(processing::decorated),
    ImageBoxFilterQCOM =>
        advice(&[FLOATS.times(4), SAMPLED_IMAGE, FLOATS.times(2), FLOATS.times(2)]),
    ImageSampleFootprintNV =>
        advice(&[typed(Opcode::TypeStruct), SAMPLED_IMAGE, FLOATS, INT, BOOL]),
    FragmentMaskFetchAMD => advice(&[I32, ANY, INTS]),
    FragmentFetchAMD => advice(&[TEXELS.times(4), ANY, INTS, INT]),
};

/// The image at a position, which is combined with a sampler if `term` says so.
#[inline]
fn image_at<'s>(at: &Site<'s>, position: usize, term: Term) -> Check<Image<'s>> {
    let ty = at.ty(position);
    if term.demand != Demand::Type(ty.opcode) {
        at.is(position, term)?;
    }
    processing::undecorated(at, position)?;
    let image = if ty.opcode == Opcode::TypeSampledImage { at.part(ty) } else { ty };
    Ok(Image::declared_by(&at.checker.site_at(image.offset)))
}

fn combine(at: &Site<'_>) -> Check {
    let (given, declared) = (at.site_of(at.ty(3).id), at.site_of(at.part(at.result()).id));
    let is_same = |position| given.word(position) == declared.word(position);
    let is_alike = given.end() == declared.end() && [2, 3, 5, 6, 7, 8, 9].into_iter().all(is_same);
    at.expect(is_alike, 3, "the result's type of image, apart from its depth")?;
    at.expect(Dim(given.word(3)) != Dim::SubpassData, 3, "an image that is no input attachment")
}

fn extract(at: &Site<'_>) -> Check {
    at.expect(at.part(at.ty(3)) == at.result(), 1, "the type of the sampled image's image")?;
    processing::undecorated(at, 3)
}

/// The result of `OpSampledImage` goes straight to what samples it, in the same block (section 2.16.1).
pub fn sampled_image_use(at: &Site<'_>, position: usize, definition: &Definition) -> Check {
    // `spirv-val` does not see a use that comes before the definition.
    if at.opcode() == Opcode::Phi && definition.offset as usize > at.raw.offset() {
        let is_relaxed = at.relaxes(Relaxation::BeforeHlslLegalization);
        let expected = "something other than the result of OpSampledImage";
        return at.advise(Kind::Image, at.section(is_relaxed, position, "2.16.1", expected));
    }
    at.section(
        definition.block == at.block,
        position,
        "2.16.1",
        "a sampled image that is made in this block",
    )?;
    let opcode = at.opcode();
    let takes_one = opcode.is_image_sample()
        || opcode.is_within(Opcode::ImageSampleWeightedQCOM, Opcode::ImageBlockMatchSADQCOM)
        || opcode
            .is_within(Opcode::ImageBlockMatchWindowSSDQCOM, Opcode::ImageBlockMatchGatherSADQCOM)
        || among! { opcode, Opcode:
            Image ImageGather ImageDrefGather ImageSparseGather ImageSparseDrefGather ImageGatherQCOM ImageQueryLod CopyObject
        }
        || (opcode == Opcode::Store && at.declares(Capability::BindlessTextureNV));
    at.section(takes_one, position, "2.16.1", "something other than the result of OpSampledImage")
}

fn is_sparse(opcode: Opcode) -> bool {
    opcode.is_within(Opcode::ImageSparseSampleImplicitLod, Opcode::ImageSparseDrefGather)
        || opcode == Opcode::ImageSparseRead
}

fn is_projective(opcode: Opcode) -> bool {
    opcode.is_within(Opcode::ImageSampleProjImplicitLod, Opcode::ImageSampleProjDrefExplicitLod)
}

/// The texel that the instruction gives, which must meet `term` and have the image's type of number.
#[inline]
fn texel<'s>(at: &Site<'s>, image: Image<'_>, term: Term) -> Check<&'s Type> {
    let mut texel = at.result();
    if is_sparse(at.opcode()) {
        let is_pair = texel.is_struct() && texel.count == 2 && at.member(texel, 0).is(INT);
        at.expect(is_pair, 1, "a struct of an integer and a texel")?;
        texel = at.checker.member(texel, 1);
    }
    at.type_is(texel, 1, term)?;
    at.expect(
        image.texel.is_void() || texel.scalar == image.texel.row,
        1,
        "components of the image's sampled type",
    )?;
    Ok(texel)
}

#[inline]
fn coordinates(at: &Site<'_>, position: usize, term: Term, least: u32) -> Check {
    at.is(position, term)?;
    match at.ty(position).count {
        count if count >= least => Ok(()),
        _ => Err(at.fail(
            Cited::Own,
            position,
            Expected::Number("a count of components of at least", least.into()),
        )),
    }
}

/// Narrows a term to so many components. Where `found` has one, it may be a scalar or a vector.
#[inline]
fn sized(term: Term, count: u32, found: &Type) -> Term {
    match (count, found.count) {
        (1, 1) => term,
        (1, _) => term.scalar(),
        _ => term.times(count),
    }
}

/// What all sampling has in common.
#[inline]
fn sampled<'s>(at: &Site<'s>, access: Access, term: Term) -> Check<Image<'s>> {
    let (image, is_projective) = (image_at(at, 3, SAMPLED_IMAGE)?, is_projective(at.opcode()));
    at.expect(!image.is_multisampled, 3, "an image with one sample")?;
    if is_projective {
        let is_flat = among!(image.dim, Dim: Dim1D Dim2D Dim3D Rect) && !image.is_arrayed;
        at.expect(is_flat, 3, "a 1D, 2D, 3D or rectangle image that is no array")?;
    }
    coordinates(
        at,
        4,
        term,
        image.dimensions() + u32::from(image.is_arrayed) + u32::from(is_projective),
    )?;
    if access == Access::Implicit {
        takes_derivatives(at)?;
    }
    Ok(image)
}

fn sample(at: &Site<'_>, access: Access) -> Check {
    let takes_integers =
        among!(at.opcode(), Opcode: ImageSampleExplicitLod ImageSparseSampleExplicitLod);
    let image =
        sampled(at, access, if takes_integers { COORDINATES.or(INDEXES) } else { COORDINATES })?;
    operands::check(at, 5, image, texel(at, image, TEXELS.times(4))?, access)
}

fn reference(at: &Site<'_>, image: Image<'_>) -> Check {
    at.is(5, F32)?;
    at.expect(!image.texel.is_void(), 3, "an image that has a sampled type")?;
    at.vulkan(image.dim != Dim::Dim3D, 3, "OpImage-04777", "an image that is not 3D")
}

fn compare(at: &Site<'_>, access: Access) -> Check {
    let image = sampled(at, access, COORDINATES)?;
    reference(at, image)?;
    operands::check(at, 6, image, texel(at, image, TEXELS.scalar())?, access)
}

fn fetch(at: &Site<'_>) -> Check {
    let image = image_at(at, 3, IMAGE)?;
    at.expect(
        image.dim != Dim::Cube && image.sampled == 1,
        3,
        "an image for sampling that is no cube",
    )?;
    coordinates(at, 4, INDEXES, image.dimensions() + u32::from(image.is_arrayed))?;
    operands::check(at, 5, image, texel(at, image, TEXELS.times(4))?, Access::Fetch)
}

fn gather(at: &Site<'_>) -> Check {
    let image = sampled(at, Access::Gather, COORDINATES)?;
    at.expect(among!(image.dim, Dim: Dim2D Cube Rect), 3, "a 2D, cube or rectangle image")?;
    if among!(at.opcode(), Opcode: ImageDrefGather ImageSparseDrefGather) {
        reference(at, image)?;
    } else {
        at.is(5, I32)?;
        at.vulkan(at.is_constant(5), 5, "OpImageGather-04664", "a constant")?;
    }
    let has_mode = at.opcode() == Opcode::ImageGatherQCOM;
    if has_mode {
        processing::gather_mode(at)?;
    }
    operands::check(
        at,
        6 + usize::from(has_mode),
        image,
        texel(at, image, TEXELS.times(4))?,
        Access::Gather,
    )
}

/// What reading and writing have in common. The coordinates follow the image.
fn storage_image<'s>(
    at: &Site<'s>,
    position: usize,
    without_format: Capability,
) -> Check<Image<'s>> {
    let image = image_at(at, position, IMAGE)?;
    at.expect(
        image.sampled != 1 && image.dim != Dim::TileImageDataEXT,
        position,
        "a storage image",
    )?;
    let needs =
        |applies: bool, capability| at.needs(applies && image.sampled == 2, position, capability);
    needs(image.dim == Dim::Dim1D, Capability::Image1D)?;
    needs(image.dim == Dim::Rect, Capability::ImageRect)?;
    needs(image.dim == Dim::Buffer, Capability::ImageBuffer)?;
    needs(image.dim == Dim::Cube && image.is_arrayed, Capability::ImageCubeArray)?;
    needs(image.is_multisampled && image.is_arrayed, Capability::ImageMSArray)?;
    let lacks_format = image.format == ImageFormat::Unknown && image.dim != Dim::SubpassData;
    at.needs(lacks_format && at.is_vulkan(), position, without_format)?;
    // The face of a cube and the layer share a component.
    let layer = u32::from(image.is_arrayed && image.dim != Dim::Cube);
    coordinates(at, position + 1, INDEXES.or(COORDINATES), image.dimensions() + layer)
        .map(|()| image)
}

fn read(at: &Site<'_>) -> Check {
    let image = storage_image(at, 3, Capability::StorageImageReadWithoutFormat)?;
    let texel = texel(at, image, TEXELS)?;
    at.vulkan(texel.count == 4, 1, "Result-04780", "four components")?;
    let is_whole = if image.may_be_depth { texel.is(FLOAT) } else { texel.count == 4 };
    at.opencl(is_whole, 1, "a float from a depth image, and four components from another")?;
    if image.dim == Dim::SubpassData {
        at.expect(at.opcode() == Opcode::ImageRead, 3, "an image that is no input attachment")?;
        at.only_in(Stages::FRAGMENT)?;
        let origin = at.origin(4);
        at.spend(origin.end())?;
        let is_zero = origin.opcode() == Opcode::ConstantNull
            || (origin.opcode() == Opcode::ConstantComposite
                && (3..origin.end()).all(|position| origin.integer(position) == Some(0)));
        at.cite(is_zero, 4, Cited::Standalone("SubpassData-04660"), "the constant (0, 0)")?;
    }
    operands::check(at, 5, image, texel, Access::Read)
}

fn write(at: &Site<'_>) -> Check {
    let image = storage_image(at, 1, Capability::StorageImageWriteWithoutFormat)?;
    at.expect(image.dim != Dim::SubpassData, 1, "an image that is no input attachment")?;
    at.expect(
        image.texel.is_void() || at.ty(3).scalar == image.texel.row,
        3,
        "components of the image's sampled type",
    )?;
    at.opencl(!at.has(4), 4, "no image operands")?;
    operands::check(at, 4, image, at.ty(3), Access::Write)
}

fn texel_pointer(at: &Site<'_>) -> Check {
    let (result, is_untyped) = (at.result(), at.opcode() == Opcode::UntypedImageTexelPointerEXT);
    at.expect(result.storage == StorageClass::Image, 1, "a pointer into Image")?;
    let (ty, coordinate) = if is_untyped { (at.named(3), 5) } else { (at.pointee(at.ty(3)), 4) };
    at.expect(ty.opcode == Opcode::TypeImage, 3, "an image's type, or a pointer to an image")?;
    at.expect(!is_untyped || at.ty(4).is_untyped_pointer(), 4, "an untyped pointer")?;
    let (image, pointee) = (Image::declared_by(&at.site_of(ty.id)), at.pointee(result));
    let has_halves = among!(image.format, ImageFormat: Rg16f Rgba16f)
        && at.declares(Capability::AtomicFloat16VectorNV);
    let halves = FLOATS.bits(16).times(if image.format == ImageFormat::Rg16f { 2 } else { 4 });
    let is_halves = has_halves && image.texel.is(FLOAT) && pointee.is(halves);
    at.expect(
        result.is_untyped_pointer() || pointee == image.texel || is_halves,
        1,
        "a pointer to the image's sampled type",
    )?;
    at.expect(
        !among!(image.dim, Dim: SubpassData TileImageDataEXT),
        3,
        "an image that is no attachment",
    )?;
    at.expect(
        !image.is_arrayed || among!(image.dim, Dim: Dim1D Dim2D Cube),
        3,
        "an array only of 1D, 2D or cube images",
    )?;
    let count = image.dimensions() + u32::from(image.is_arrayed && image.dim != Dim::Cube);
    let verdict = at.is(coordinate, sized(INDEXES, count, at.ty(coordinate)));
    let has_enough = at.ty(coordinate).is(INDEXES) && at.ty(coordinate).count >= count;
    at.advise_if(is_untyped && has_enough, Kind::Image, verdict)?;
    at.is(coordinate + 1, INT)?;
    at.expect(
        image.is_multisampled || at.integer(coordinate + 1) == Some(0),
        coordinate + 1,
        "0, since the image has one sample",
    )?;
    let is_atomic = among!(image.format, ImageFormat: R64i R64ui R32f R32i R32ui) || has_halves;
    let vuid = if is_untyped {
        "OpUntypedImageTexelPointerEXT-11416"
    } else {
        "OpImageTexelPointer-04658"
    };
    at.vulkan(is_atomic, 3, vuid, "an image whose format is one number of 32 or 64 bits")
}

fn attachment(at: &Site<'_>) -> Check {
    let image = image_at(at, 3, IMAGE)?;
    at.expect(image.dim == Dim::TileImageDataEXT, 3, "a tile image")?;
    texel(at, image, TEXELS).map(drop)
}
