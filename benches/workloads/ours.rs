//! Our side of each row.

use std::cell::RefCell;
use std::hint::black_box;

use spirv_view::edit::{self, PruneOptions, Pruner, StripOptions};
use spirv_view::operand::OperandValue;
use spirv_view::reflect::{Reflection, Specialization};
use spirv_view::validate::{Environment, Options, Relaxation, Validator};
use spirv_view::{Id, IdIndex, Module, Op, Reader, Words, dis};

use super::corpus::Shader;
use super::{results, sum};

pub fn iterate(shader: &Shader) -> Option<u64> {
    let mut digest = 0;
    for instruction in Reader::new(shader.words).ok()? {
        digest += u64::from(instruction.ok()?.opcode().0);
    }
    Some(digest)
}

pub fn open(shader: &Shader) -> Option<u64> {
    Some(Module::new(shader.words).ok()?.words().len() as u64)
}

pub fn index(shader: &Shader) -> Option<u64> {
    let index = black_box(IdIndex::new(shader.module));
    Some(index.get(Id(1)).map_or(0, |definition| definition.offset() as u64))
}

/// Matches twelve common opcodes, and reads every field of each.
pub fn scan(shader: &Shader) -> Option<u64> {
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

/// Builds each operand's typed value, as the peers do. They also check that strings are UTF-8.
pub fn decode(shader: &Shader) -> Option<u64> {
    let mut operands = 0;
    for instruction in Reader::new(shader.words).ok()? {
        let instruction = instruction.ok()?;
        black_box(instruction.opcode());
        for operand in instruction.operands() {
            let operand = operand.ok()?;
            black_box(operand.kind());
            let value = operand.value();
            black_box(&value);
            if let OperandValue::String(string) = value {
                black_box(string.to_str().ok()?);
            }
            operands += 1;
        }
    }
    Some(operands)
}

/// Makes a new `String` for each module, because rspirv cannot reuse one.
pub fn disassemble(shader: &Shader) -> Option<u64> {
    let mut text = Vec::new();
    dis::append(Module::new(shader.words).ok()?, dis::Options::new().raw_ids(true), &mut text);
    Some(black_box(String::from_utf8(text).ok()?).len() as u64)
}

/// Opens and reflects in fresh memory, and reads every result.
pub fn reflect(shader: &Shader) -> Option<u64> {
    Some(results::read_all(&Reflection::from_words(shader.words).ok()?))
}

/// The same by the README's way in, which opens the module first.
pub fn reflect_bytes(shader: &Shader) -> Option<u64> {
    let words = Words::from_bytes(bytemuck::cast_slice(shader.words)).ok()?;
    Some(results::read_all(&Reflection::new(words.module()).ok()?))
}

/// The same as [`reflect`], without reading the functions where that is possible.
pub fn declarations(shader: &Shader) -> Option<u64> {
    Some(results::read_all(&Reflection::from_declarations(shader.words).ok()?))
}

/// Does all that [`reflect`] does, and reads what else the C API always works out.
pub fn records(shader: &Shader) -> Option<u64> {
    let reflection = Reflection::from_words(shader.words).ok()?;
    Some(results::read_all(&reflection) + results::read_details(&reflection))
}

/// Does all that [`reflect`] does, and reads each entry point's access to each of its bindings.
pub fn usage(shader: &Shader) -> Option<u64> {
    let reflection = Reflection::from_words(shader.words).ok()?;
    let usage = reflection.usage().ok()?;
    for entry in reflection.entry_points() {
        for binding in entry.bindings() {
            black_box(usage.access(entry, binding));
        }
    }
    Some(results::read_all(&reflection))
}

pub fn check(shader: &Shader) -> Option<u64> {
    let report = spirv_view::check(Module::new(shader.words).ok()?).ok()?;
    Some(black_box(report).warnings().len() as u64)
}

pub fn validate(shader: &Shader) -> Option<u64> {
    thread_local! {
        static VALIDATOR: RefCell<Validator> = RefCell::new(Validator::new(
            Options::new(Environment::Vulkan1_3).relax(Relaxation::ScalarBlockLayout),
        ));
    }
    let module = Module::new(shader.words).ok()?;
    VALIDATOR.with_borrow_mut(|validator| Some(validator.validate(module).ok()?.len() as u64))
}

pub fn rebind(shader: &Shader) -> Option<u64> {
    let mut toggle = shader.slot_toggle.as_ref()?.borrow_mut();
    toggle.flip(|words, maps| edit::rebind_in_place(words, maps)).ok()?;
    Some(0)
}

pub fn specialize(shader: &Shader) -> Option<u64> {
    let mut toggle = shader.constant_toggle.as_ref()?.borrow_mut();
    toggle.flip(edit::specialize_in_place).ok()?;
    Some(0)
}

pub fn freeze(shader: &Shader) -> Option<u64> {
    let frozen = edit::freeze_all(Module::new(shader.words).ok()?, &Specialization::new()).ok()?;
    Some(black_box(frozen).len() as u64)
}

pub fn prune(shader: &Shader) -> Option<u64> {
    let pruner = Pruner::new(Module::new(shader.words).ok()?, PruneOptions::new()).ok()?;
    Some(black_box(pruner.variant(&Specialization::new()).ok()?).len() as u64)
}

pub fn variant(shader: &Shader) -> Option<u64> {
    Some(black_box(shader.pruner.as_ref()?.variant(&Specialization::new()).ok()?).len() as u64)
}

pub fn strip(shader: &Shader) -> Option<u64> {
    let stripped = edit::strip(Module::new(shader.words).ok()?, StripOptions::new()).ok()?;
    Some(black_box(stripped).len() as u64)
}
