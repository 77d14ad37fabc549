//! Moves a block between push constants and a buffer (Vulkan, "Shader Resource Interface").

use super::Result;
use crate::edit::EditError;
use crate::enums::{Capability, Decoration, StorageClass};
use crate::index::table::IdTable;
use crate::reflect::{Binding, DescriptorType, Slot};
use crate::rewrite::builder::{Builder, with_text};
use crate::rewrite::pointers::{change_class, derived_from, roots_of_pointers};
use crate::types::{TypeShape, Types};
use crate::{Instruction, Opcode, Version};

/// For numbers of 16 bits and of 8, the capability for push constants, for a uniform buffer and for a
/// storage buffer.
const SMALL_NUMBERS: [[Capability; 3]; 2] = [
    [
        Capability::StoragePushConstant16,
        Capability::UniformAndStorageBuffer16BitAccess,
        Capability::StorageBuffer16BitAccess,
    ],
    [
        Capability::StoragePushConstant8,
        Capability::UniformAndStorageBuffer8BitAccess,
        Capability::StorageBuffer8BitAccess,
    ],
];

pub(super) fn obstacle(raw: Instruction<'_>, obstacle: &'static str) -> EditError {
    EditError::Unconvertible { obstacle, offset: raw.offset() }
}

/// The word that has the storage class of a pointer type or of a variable.
pub(super) fn class_word(raw: Instruction<'_>) -> Option<usize> {
    match raw.opcode() {
        Opcode::TypePointer | Opcode::TypeUntypedPointerKHR => Some(2),
        Opcode::Variable | Opcode::UntypedVariableKHR => Some(3),
        _ => None,
    }
}

/// Writes a pointer type or a variable again, in another storage class.
pub(super) fn set_class<'a>(builder: &mut Builder<'a>, raw: Instruction<'a>, class: StorageClass) {
    let Some(word) = class_word(raw) else { return };
    let start = raw.words().get(1..word).unwrap_or_default();
    builder
        .rewriter
        .replace(raw, raw.opcode())
        .words(start)
        .word(class.0)
        .words(raw.repeated(word + 1));
}

pub(super) fn allow_storage_buffers(builder: &mut Builder<'_>) -> Result {
    if builder.index().module().header().version() >= Version::new(1, 3) {
        return Ok(());
    }
    builder.require(Opcode::Extension, &with_text(&[], b"SPV_KHR_storage_buffer_storage_class"))
}

fn is_pushed(raw: &Instruction<'_>) -> bool {
    class_word(*raw).and_then(|word| raw.optional(word)) == Some(StorageClass::PushConstant)
}

pub(super) fn to_buffer(builder: &mut Builder<'_>, slot: Slot, ty: DescriptorType) -> Result {
    let is_uniform = ty == DescriptorType::UniformBuffer;
    let class = if is_uniform { StorageClass::Uniform } else { StorageClass::StorageBuffer };
    for raw in builder.index().module().instructions() {
        let mut small = SMALL_NUMBERS.into_iter().filter(|_| raw.opcode() == Opcode::Capability);
        if let Some([_, uniform, storage]) = small.find(|row| row[0] == raw.one(1)) {
            builder.rewriter.remove(raw);
            builder
                .require(Opcode::Capability, &[if is_uniform { uniform.0 } else { storage.0 }])?;
        } else if raw.opcode() == Opcode::Decorate
            && matches!(raw.one(2), Decoration::BankNV | Decoration::MemberOffsetNV)
        {
            return Err(obstacle(raw, "push constants in banks"));
        }
        if !is_pushed(&raw) {
            continue;
        }
        set_class(builder, raw, class);
        if raw.opcode().has_result_type() {
            builder.decorate(raw.id(2), Decoration::DescriptorSet, &[slot.set])?;
            builder.decorate(raw.id(2), Decoration::Binding, &[slot.binding])?;
        }
        if !is_uniform {
            allow_storage_buffers(builder)?;
        }
        if !is_uniform && raw.opcode().has_result_type() {
            builder.decorate(raw.id(2), Decoration::NonWritable, &[])?;
        }
    }
    Ok(())
}

/// `buffers` are the stage's variables at the slot.
pub(super) fn from_buffer(builder: &mut Builder<'_>, buffers: &[Binding<'_>]) -> Result {
    let index = &builder.index().clone();
    let module = index.module();
    let roots = roots_of_pointers(module, buffers.iter().map(|buffer| buffer.id()));
    let mut holds_small = [(); 2].map(|()| IdTable::new(module));
    for raw in module.instructions() {
        let uses_buffer = index.id_operands(raw).any(|operand| roots.get(operand.id).is_some());
        match raw.opcode() {
            // They would overlap, in this stage or in the pipeline's layout.
            Opcode::Variable | Opcode::UntypedVariableKHR if is_pushed(&raw) => {
                return Err(obstacle(raw, "a buffer beside these push constants"));
            }
            Opcode::Decorate if uses_buffer => builder.rewriter.remove(raw),
            Opcode::Load | Opcode::CopyMemory | Opcode::EntryPoint => {}
            opcode if opcode.is_debug() || opcode.is_decoration() => {}
            opcode if opcode.is_extended_instruction() || derived_from(raw).is_some() => {}
            _ if uses_buffer => return Err(obstacle(raw, "this use of a buffer")),
            _ => {}
        }
        let Some((id, shape)) = raw.result_id().zip(TypeShape::declared_by(raw)) else { continue };
        for (holds, width) in holds_small.iter_mut().zip([16, 8]) {
            let is_small = matches!(shape, TypeShape::Number(number) if number.width() == width);
            *holds.get_mut(id) = is_small || shape.parts().iter().any(|part| holds.get(*part));
        }
    }
    for (number, buffer) in buffers.iter().enumerate() {
        let Some(raw) = index.get(buffer.id()) else { continue };
        let ty = buffer.ty().id();
        let is_block = matches!(index.shape(ty), Some(TypeShape::Struct(_)));
        if buffer.descriptor_type() != DescriptorType::UniformBuffer || !is_block || number > 0 {
            return Err(obstacle(raw, "anything but one uniform buffer to push constants"));
        }
        for (_, [pushed, ..]) in holds_small.iter().zip(SMALL_NUMBERS).filter(|it| it.0.get(ty)) {
            let name = Capability::KIND.enumerant(pushed.0).and_then(|it| it.extensions().first());
            builder.require(Opcode::Capability, &[pushed.0])?;
            builder.require(Opcode::Extension, &with_text(&[], name.unwrap_or(&"").as_bytes()))?;
        }
    }
    let moves = |pointer| roots.get(pointer).is_some();
    change_class(&mut builder.rewriter, index, moves, StorageClass::PushConstant)
}
