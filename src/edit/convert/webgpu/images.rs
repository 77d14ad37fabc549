//! Fits each instruction on an image to a texture function of WGSL ("Texture Built-in Functions").

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::{Result, components, constant_word, lacks, refuse, type_of};
use crate::enums::{Dim, ImageOperands};
use crate::ext::glsl_std_450::RoundEven;
use crate::index::table::IdTable;
use crate::number::NumberKind;
use crate::rewrite::builder::Builder;
use crate::{Id, IdIndex, Instruction, Opcode, op};

/// Where an image or a sampler comes from.
#[derive(Clone, Copy)]
struct Origin {
    variable: Id,
    is_in_array: bool,
}

struct Images<'b, 'a> {
    builder: &'b mut Builder<'a>,
    index: &'b IdIndex<'a>,
    /// That of a joined image and sampler is the image's.
    origins: IdTable<Option<Origin>>,
    /// Whether each variable that has been read was compared.
    compares: BTreeMap<Id, bool>,
    /// For each size of an array of images, the component that has the number of layers.
    layer_counts: IdTable<Option<u32>>,
}

pub(super) fn mend(builder: &mut Builder<'_>) -> Result {
    let index = &builder.index().clone();
    let (origins, layer_counts) = (IdTable::new(index.module()), IdTable::new(index.module()));
    let mut images = Images { builder, index, origins, compares: BTreeMap::new(), layer_counts };
    index.module().instructions().try_for_each(|raw| images.mend(raw))
}

/// How many components a coordinate has, without a layer.
fn dimensions(image: op::TypeImage<'_>) -> u32 {
    match image.dim() {
        Dim::Dim1D => 1,
        Dim::Dim2D => 2,
        _ => 3,
    }
}

/// For an instruction that samples or gathers, the word where its image operands start.
fn operands_word(opcode: Opcode) -> Option<usize> {
    use Opcode as O;
    match opcode {
        O::ImageSampleImplicitLod | O::ImageSampleExplicitLod => Some(5),
        O::ImageSampleProjImplicitLod | O::ImageSampleProjExplicitLod => Some(5),
        O::ImageGather | O::ImageDrefGather => Some(6),
        _ => opcode
            .is_within(O::ImageSampleDrefImplicitLod, O::ImageSampleProjDrefExplicitLod)
            .then_some(6),
    }
}

/// The constant offset of such an instruction. The operands that may follow it are refused anyway.
pub(super) fn constant_offset(raw: Instruction<'_>) -> Option<Id> {
    let given = raw.one::<ImageOperands>(operands_word(raw.opcode())?);
    raw.repeated(1).last().copied().filter(|_| given.contains(ImageOperands::ConstOffset))
}

impl<'a> Images<'_, 'a> {
    fn mend(&mut self, raw: Instruction<'a>) -> Result {
        use Opcode as O;
        self.refuse_layer_count(raw)?;
        let source = self.origins.get(raw.id(3));
        let origin = match raw.opcode() {
            O::Variable => Some(Origin { variable: raw.id(2), is_in_array: false }),
            O::AccessChain | O::InBoundsAccessChain => {
                source.map(|source| Origin { is_in_array: true, ..source })
            }
            O::Load | O::CopyObject | O::Image | O::SampledImage => source,
            O::ImageWrite => return self.transfer(raw, 1),
            O::ImageFetch | O::ImageRead => return self.transfer(raw, 3),
            O::ImageQuerySize | O::ImageQuerySizeLod => {
                let is_arrayed = self.image(raw, raw.id(3))?.0.arrayed() != 0;
                let last = components(self.index, raw.id(1)).1 - 1;
                *self.layer_counts.get_mut(raw.id(2)) = is_arrayed.then_some(last);
                return Ok(());
            }
            opcode => return operands_word(opcode).map_or(Ok(()), |word| self.sample(raw, word)),
        };
        *self.origins.get_mut(raw.id(2)) = origin;
        Ok(())
    }

    /// naga leaves the number of layers out of a size.
    fn refuse_layer_count(&self, raw: Instruction<'a>) -> Result {
        let used = self.index.id_operands(raw).filter(|_| !raw.opcode().is_debug());
        let Some(layers) = used.filter_map(|operand| self.layer_counts.get(operand.id)).min()
        else {
            return Ok(());
        };
        let taken: &[u32] = match raw.opcode() {
            Opcode::CompositeExtract => raw.repeated(4),
            Opcode::VectorShuffle if raw.id(3) == raw.id(4) => raw.repeated(5),
            _ => &[layers],
        };
        refuse(
            raw,
            taken.iter().any(|part| *part >= layers),
            "number of layers in a texture's size",
        )
    }

    /// The type of an image, or of the image in a joined one, and where it comes from.
    fn image(&self, user: Instruction<'a>, value: Id) -> Result<(op::TypeImage<'a>, Origin)> {
        let joined = self.index.get(value).filter(|raw| raw.opcode() == Opcode::SampledImage);
        let ty = self.index.get(type_of(self.index, joined.map_or(value, |raw| raw.id(3))));
        let found = ty.and_then(Instruction::cast).zip(self.origins.get(value));
        found.ok_or_else(|| lacks(user, "image that may be any of several"))
    }

    /// WebGPU's types say whether a texture or a sampler is for comparing.
    fn note_use(&mut self, user: Instruction<'a>, origin: Origin, compares: bool) -> Result {
        refuse(
            user,
            compares && origin.is_in_array,
            "array of textures or samplers that compare depth",
        )?;
        let differs = *self.compares.entry(origin.variable).or_insert(compares) != compares;
        refuse(
            user,
            differs,
            "texture or sampler that is read both with and without comparing depth",
        )
    }

    /// The image operands from this word on, without those that change nothing.
    fn operands(
        raw: Instruction<'a>,
        position: usize,
        allowed: ImageOperands,
    ) -> Result<ImageOperands> {
        let idle =
            ImageOperands::SignExtend | ImageOperands::ZeroExtend | ImageOperands::Nontemporal;
        let given = raw.one::<u32>(position) & !idle.0;
        let others = ImageOperands(given & !allowed.0);
        refuse(raw, others.0 != 0, format_args!("image operand {others} of {}", raw.opcode()))?;
        Ok(ImageOperands(given))
    }

    /// Its image operands are at `position`.
    fn sample(&mut self, raw: Instruction<'a>, position: usize) -> Result {
        use {ImageOperands as Given, Opcode as O};
        let (image, origin) = self.image(raw, raw.id(3))?;
        let joined = self.index.get(raw.id(3)).filter(|raw| raw.opcode() == O::SampledImage);
        let sampler = joined.and_then(|joined| self.origins.get(joined.id(4)));
        let sampler = sampler.ok_or_else(|| lacks(raw, "sampler that may be any of several"))?;
        let gathers = matches!(raw.opcode(), O::ImageGather | O::ImageDrefGather);
        let compares = position == 6 && raw.opcode() != O::ImageGather;
        let is_depth = image.depth() == 1;
        self.note_use(raw, sampler, compares)?;
        if !is_depth {
            self.note_use(raw, origin, compares)?;
        }
        let is_float = self.index.number_type(image.sampled_type()).is_some_and(|ty| ty.is_float());
        refuse(raw, !is_float && !gathers, "sampling of an integer texture")?;
        refuse(raw, gathers && is_depth && !compares, "gathering from a depth texture")?;

        let allowed = match (gathers, compares) {
            (true, _) => Given::ConstOffset,
            (_, true) => Given::ConstOffset | Given::Lod,
            _ if is_depth || image.dim() == Dim::Dim1D => {
                Given::ConstOffset | Given::Lod | Given::Grad
            }
            _ => Given::ConstOffset | Given::Lod | Given::Grad | Given::Bias,
        };
        let given = Self::operands(raw, position, allowed)?;
        let is_base = constant_word(self.index, raw.id(position + 1)) == Some(0);
        let compares_at_level = compares && given.contains(Given::Lod) && !is_base;
        refuse(raw, compares_at_level, "comparing of depth at a level other than 0")?;
        let is_fixed = self
            .index
            .get(raw.id(5))
            .is_some_and(|it| it.opcode() == O::Constant && it.one::<u32>(3) < 4);
        refuse(raw, gathers && !compares && !is_fixed, "gathering of this component")?;
        let is_plain = |offset: Id| {
            let ty = self.index.number_type(components(self.index, type_of(self.index, offset)).0);
            let opcode = self.index.get(offset).map(Instruction::opcode);
            ty.is_some_and(|ty| ty.kind() == NumberKind::Signed)
                && matches!(opcode, Some(O::Constant | O::ConstantComposite | O::ConstantNull))
        };
        refuse(
            raw,
            !constant_offset(raw).is_none_or(is_plain),
            "texel offset but a signed constant",
        )?;
        if image.arrayed() == 0 {
            return Ok(());
        }
        // Vulkan rounds to the nearest layer ("Array Layer Selection"), and naga cuts the fraction off.
        let (old, ty, layer) = (raw.id(4), type_of(self.index, raw.id(4)), dimensions(image));
        let float = components(self.index, ty).0;
        let unrounded = self.builder.instead_of(raw).extract(float, old, layer)?;
        let (rounded, new) =
            (self.builder.glsl(RoundEven::NUMBER, float, unrounded)?, self.builder.fresh_id()?);
        self.builder.write(O::CompositeInsert, &[ty.0, new.0, rounded.0, old.0, layer])?;
        let start = [raw.one(1), raw.one(2), raw.one(3), new.0];
        self.builder.write(raw.opcode(), &[&start, raw.repeated(5)].concat())
    }

    /// Fetches, reads and writes. The image is at `position`, and its coordinate comes next.
    fn transfer(&mut self, raw: Instruction<'a>, position: usize) -> Result {
        use ImageOperands as Given;
        let (image, origin) = self.image(raw, raw.id(position))?;
        refuse(raw, origin.is_in_array, format_args!("{} on an array of textures", raw.opcode()))?;
        if raw.opcode() != Opcode::ImageFetch {
            return Self::operands(raw, raw.opcode().min_words(), Given(0)).map(drop);
        }
        if image.depth() != 1 {
            self.note_use(raw, origin, false)?;
        }
        let offsets = Given::ConstOffset | Given::Offset;
        let given = Self::operands(raw, 5, Given::Lod | Given::Sample | offsets)?;
        let mut values = raw.repeated::<Id>(6).iter().copied();
        let mut take = |any: Given| (given.0 & any.0 != 0).then(|| values.next()).flatten();
        let (level, offset, sample) = (take(Given::Lod), take(offsets), take(Given::Sample));
        self.builder.instead_of(raw);
        let coordinate = offset.map_or(Ok(raw.id(4)), |offset| self.moved(raw.id(4), offset))?;
        let (mask, value) = match sample {
            // naga takes it only from the construct that it is used in.
            Some(sample) => {
                let ty = type_of(self.index, sample);
                (Given::Sample, self.builder.value(Opcode::CopyObject, ty, &[sample])?)
            }
            None => (Given::Lod, level.map_or_else(|| self.builder.uint(0), Ok)?),
        };
        let operands = [raw.one(1), raw.one(2), raw.one(3), coordinate.0, mask.0, value.0];
        self.builder.write(Opcode::ImageFetch, &operands)
    }

    /// Adds an offset, which naga would ignore, to a coordinate. A layer takes none.
    fn moved(&mut self, coordinate: Id, offset: Id) -> Result<Id> {
        let ty = type_of(self.index, coordinate);
        let (component, given) = components(self.index, type_of(self.index, offset));
        let length = components(self.index, ty).1;
        let mut padded = offset;
        if length > given {
            let zeros =
                core::iter::repeat_n(self.builder.null(component)?, (length - given) as usize);
            let (parts, long) = (
                Vec::from_iter([offset].into_iter().chain(zeros)),
                self.builder.vector_type(component, length)?,
            );
            padded = self.builder.value(Opcode::CompositeConstruct, long, &parts)?;
        }
        self.builder.value(Opcode::IAdd, ty, &[coordinate, padded])
    }
}
