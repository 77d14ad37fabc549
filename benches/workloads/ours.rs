//! Our side of each row.

use std::hash::{Hash, Hasher};
use std::hint::black_box;

use spirv_view::reflect::{BlockMember, Items, Reflection};
use spirv_view::{Id, IdIndex, Module, Op, Reader, Str, dis};

use super::corpus::Shader;

fn sum<const N: usize>(words: [u32; N]) -> u64 {
    words.into_iter().map(u64::from).sum()
}

pub fn iterate(shader: &Shader, _: &mut Vec<u8>) -> Option<u64> {
    let mut digest = 0;
    for instruction in Reader::new(shader.words).ok()? {
        digest += u64::from(instruction.ok()?.opcode().0);
    }
    Some(digest)
}

pub fn open(shader: &Shader, _: &mut Vec<u8>) -> Option<u64> {
    Some(Module::new(shader.words).ok()?.words().len() as u64)
}

pub fn index(shader: &Shader, _: &mut Vec<u8>) -> Option<u64> {
    let index = black_box(IdIndex::new(shader.module));
    Some(index.get(Id(1)).map_or(0, |definition| definition.offset() as u64))
}

/// Matches twelve common opcodes, and reads every field of each.
pub fn scan(shader: &Shader, _: &mut Vec<u8>) -> Option<u64> {
    let mut digest = 0;
    for instruction in Reader::new(shader.words).ok()? {
        digest += match instruction.ok()?.view() {
            Op::Name(op) => sum([op.target().0, op.name().ok()?.len() as u32]),
            Op::Decorate(op) => {
                let decoration = op.decoration();
                let parameter = decoration.trailing_words().first().copied().unwrap_or(0);
                sum([op.target().0, decoration.value().0, parameter])
            }
            Op::MemberDecorate(op) => {
                let decoration = op.decoration();
                let parameter = decoration.trailing_words().first().copied().unwrap_or(0);
                sum([op.structure_type().0, op.member(), decoration.value().0, parameter])
            }
            Op::TypePointer(op) => {
                sum([op.result_id().0, op.storage_class().0, op.pointee_type().0])
            }
            Op::Constant(op) => {
                let value: u64 = op.value_words().iter().copied().map(u64::from).sum();
                sum([op.result_type().0, op.result_id().0]) + value
            }
            Op::Variable(op) => {
                let initializer = op.initializer().map_or(0, u32::from);
                sum([op.result_type().0, op.result_id().0, op.storage_class().0, initializer])
            }
            Op::Load(op) => {
                let access = op.memory_access().map_or(0, |access| access.value().0);
                sum([op.result_type().0, op.result_id().0, op.pointer().0, access])
            }
            Op::Store(op) => {
                let access = op.memory_access().map_or(0, |access| access.value().0);
                sum([op.pointer().0, op.object().0, access])
            }
            Op::AccessChain(op) => {
                let indexes: u64 = op.indexes().iter().map(|id| u64::from(id.0)).sum();
                sum([op.result_type().0, op.result_id().0, op.base().0]) + indexes
            }
            Op::CompositeExtract(op) => {
                let indexes: u64 = op.indexes().iter().copied().map(u64::from).sum();
                sum([op.result_type().0, op.result_id().0, op.composite().0]) + indexes
            }
            Op::FMul(op) => {
                sum([op.result_type().0, op.result_id().0, op.operand_1().0, op.operand_2().0])
            }
            Op::Label(op) => sum([op.result_id().0]),
            _ => 0,
        };
    }
    Some(digest)
}

pub fn decode(shader: &Shader, _: &mut Vec<u8>) -> Option<u64> {
    let mut digest = Digest(0);
    for instruction in Reader::new(shader.words).ok()? {
        for operand in instruction.ok()?.operands() {
            let operand = operand.ok()?;
            operand.kind().hash(&mut digest);
            for word in operand.words() {
                digest.write_u32(*word);
            }
        }
    }
    Some(digest.finish())
}

pub fn disassemble(shader: &Shader, text: &mut Vec<u8>) -> Option<u64> {
    text.clear();
    dis::append(Module::new(shader.words).ok()?, dis::Options::new().raw_ids(true), text);
    Some(black_box(text).len() as u64)
}

/// Opens and reflects in fresh memory, and reads every result that a loader needs.
pub fn reflect(shader: &Shader, _: &mut Vec<u8>) -> Option<u64> {
    let reflection = Reflection::from_words(shader.words).ok()?;
    let mut digest = 0;
    for binding in reflection.bindings() {
        let (slot, descriptor_type) = (binding.slot(), binding.descriptor_type().to_raw() as u32);
        digest += sum([
            binding.id().0,
            slot.set,
            slot.binding,
            descriptor_type,
            binding.count().unwrap_or(0),
        ]);
        digest += length(binding.name()) + length(binding.type_name());
        digest += binding.block().map_or(0, |block| block.size() + members(block.members()));
        digest += binding.image().map_or(0, |image| {
            sum([
                image.dim().0,
                image.format().0,
                image.is_arrayed().into(),
                image.is_multisampled().into(),
            ])
        });
        digest += u64::from(binding.input_attachment_index().unwrap_or(0));
    }
    for push in reflection.push_constants() {
        digest += sum([push.id().0, push.offset(), push.size()]) + length(push.name());
        digest += length(push.block().name()) + members(push.block().members());
    }
    for constant in reflection.spec_constants() {
        black_box((constant.number_type(), constant.default_value()));
        digest += sum([constant.id().0, constant.spec_id()]) + length(constant.name());
    }
    for entry in reflection.entry_points() {
        digest += length(Some(entry.name()))
            + sum([entry.stage().0])
            + entry.workgroup_size().map_or(0, sum);
        digest += entry.bindings().map(|binding| u64::from(binding.id().0)).sum::<u64>();
        digest += entry.push_constants().map(|push| u64::from(push.id().0)).sum::<u64>();
        for variable in entry.inputs().chain(entry.outputs()) {
            let format = variable.format().map_or(0, |format| format.to_raw() as u32);
            digest += sum([
                variable.id().0,
                variable.location().unwrap_or(0),
                variable.component(),
                format,
            ]);
            digest += length(variable.name());
        }
    }
    Some(digest)
}

fn length(name: Option<Str<'_>>) -> u64 {
    name.map_or(0, |name| name.len() as u64)
}

fn members(items: Items<'_, BlockMember<'_>>) -> u64 {
    let read = |member: BlockMember<'_>| {
        let strides =
            [member.array_stride(), member.matrix_stride()].map(|stride| stride.unwrap_or(0));
        let place = sum([member.offset(), strides[0], strides[1], member.is_row_major().into()]);
        let nested = member.members();
        place
            + member.size()
            + length(member.name())
            + if nested.len() > 0 { members(nested) } else { 0 }
    };
    items.map(read).sum()
}

/// A sum of whatever is hashed into it, which consumes values that have no public number.
struct Digest(u64);

impl Hasher for Digest {
    fn write(&mut self, bytes: &[u8]) {
        self.0 += bytes.iter().copied().map(u64::from).sum::<u64>();
    }

    fn write_u32(&mut self, word: u32) {
        self.0 += u64::from(word);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
