//! The alignment of descriptors in a heap (`SPV_EXT_descriptor_heap`).

use super::Rules;
use crate::enums::{Capability, Decoration};
use crate::needs::condition::Test;
use crate::needs::limit_table::{self as limits, KnownLimit};
use crate::types::Types;
use crate::{Id, Instruction, Op, Opcode};

impl Rules<'_, '_> {
    /// 11476 to 11480. A stride is what 11348 to 11350, 11383, 11384 and 11481 usually come down to.
    pub(super) fn descriptor_offset(&mut self, raw: Instruction<'_>) -> Option<()> {
        let member = |structure: Id, member: u32| self.index().shape(structure)?.part_at(member);
        let (ty, decoration) = match raw.view() {
            _ if !raw.opcode().is_decoration() || !self.declares(Capability::DescriptorHeapEXT) => {
                return None;
            }
            Op::Decorate(decorate) => (decorate.target(), decorate.decoration()),
            Op::DecorateId(decorate) => (decorate.target(), decorate.decoration()),
            Op::MemberDecorate(decorate) => {
                (member(decorate.structure_type(), decorate.member())?, decorate.decoration())
            }
            Op::MemberDecorateIdEXT(decorate) => {
                (member(decorate.structure_type(), decorate.member())?, decorate.decoration())
            }
            _ => return None,
        };
        let (kind, word) = (decoration.value(), *decoration.trailing_words().first()?);
        let bytes = match kind {
            Decoration::Offset | Decoration::ArrayStride => Some(word.into()),
            Decoration::OffsetIdEXT | Decoration::ArrayStrideIdEXT => self.constant(Id(word)),
            _ => return None,
        };
        let base = self.reflection.context().type_record(ty)?.base(ty);
        let alignment = self.alignment(base)?;
        let name = alignment.name;
        match bytes {
            Some(0) => {}
            Some(bytes) => self.needs.condition(
                Test::Aligned(bytes, alignment),
                format_args!("a {name} that divides {bytes}"),
                format_args!("the {kind} of a descriptor"),
            ),
            // A descriptor's size is a multiple of its alignment.
            None if self.size_of(Id(word)).and_then(|ty| self.alignment(ty)) == Some(alignment) => {
            }
            None => self.needs.condition(
                Test::Unjudged,
                format_args!(
                    "a {name} that divides what is computed from the sizes of descriptors"
                ),
                format_args!("the {kind} of a descriptor"),
            ),
        }
        Some(())
    }

    /// The type whose size this constant is.
    fn size_of(&self, constant: Id) -> Option<Id> {
        let size =
            self.index().get(constant).filter(|raw| raw.opcode() == Opcode::ConstantSizeOfEXT)?;
        Some(size.id(3))
    }

    fn alignment(&self, descriptor: Id) -> Option<&'static KnownLimit> {
        Some(match self.index().get(descriptor)?.opcode() {
            Opcode::TypeSampler => &limits::SAMPLER_ALIGNMENT,
            Opcode::TypeImage => &limits::IMAGE_ALIGNMENT,
            Opcode::TypeBufferEXT | Opcode::TypeAccelerationStructureKHR => {
                &limits::BUFFER_ALIGNMENT
            }
            Opcode::TypeTensorARM => &limits::TENSOR_ALIGNMENT,
            _ => return None,
        })
    }
}
