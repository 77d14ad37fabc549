//! Finds the structs of a module that the host reads or writes whole.

use alloc::format;
use alloc::string::String;

use super::StructsError;
use super::comments::quoted;
use crate::enums::StorageClass;
use crate::reflect::{Block, Key, Reflection, Type, TypeKind};
use crate::types::Types;
use crate::{Instruction, Opcode, Str};

/// A struct, and the use that makes the host need it.
pub(super) struct Root<'r> {
    pub(super) block: Block<'r>,
    /// What the use is, such as `Binding 0.1`.
    pub(super) role: String,
    pub(super) variable: Option<Str<'r>>,
    /// The size that the host's struct should have, if the use fixes one.
    pub(super) size: Option<u64>,
}

impl<'r> Root<'r> {
    fn new(block: Block<'r>, role: impl Into<String>, variable: Option<Str<'r>>) -> Self {
        Self { block, role: role.into(), variable, size: None }
    }

    /// The use, for a comment.
    pub(super) fn phrase(&self) -> String {
        match self.variable {
            Some(name) => format!("{}, {}", self.role, quoted(name.bytes())),
            None => self.role.clone(),
        }
    }
}

type Visit<'v> = &'v mut dyn FnMut(Root<'_>) -> Result<(), StructsError>;

pub(super) fn for_each(reflection: &Reflection<'_>, visit: Visit<'_>) -> Result<(), StructsError> {
    for binding in reflection.bindings() {
        if let Some(block) = binding.block() {
            visit(Root::new(block, format!("Binding {}", binding.slot()), binding.name()))?;
        }
    }
    for push in reflection.push_constants() {
        // Each byte that is pushed must be in a range (VUID-vkCmdPushConstants-offset-01795).
        let size = Some(push.block().size());
        visit(Root { size, ..Root::new(push.block(), "Push constants", push.name()) })?;
    }
    other_variables(reflection, visit)?;
    addressed(reflection, visit)?;
    if reflection.uses_descriptor_heaps() {
        let usage = reflection.usage()?;
        for used in usage.entry_points().flat_map(|entry| entry.heap_uses()) {
            used.block().map_or(Ok(()), |block| visit(Root::new(block, "Heap data", None)))?;
        }
    }
    let kernels = reflection.entry_points().filter_map(|entry| entry.kernel());
    for argument in kernels.flat_map(|kernel| kernel.args()) {
        if let Some(block) = argument.block() {
            let root = Root::new(block, "Kernel argument", argument.name());
            visit(Root { size: argument.size(), ..root })?;
        }
    }
    Ok(())
}

fn other_variables(reflection: &Reflection<'_>, visit: Visit<'_>) -> Result<(), StructsError> {
    for variable in reflection.other_variables() {
        let class = variable.storage_class();
        // These must be laid out explicitly (specification, section 2.16.2).
        let block = match class {
            StorageClass::ShaderRecordBufferKHR
            | StorageClass::Uniform
            | StorageClass::StorageBuffer => variable.ty()?.map_or(Ok(None), required_block)?,
            _ => variable.block(),
        };
        let role = match class {
            StorageClass::ShaderRecordBufferKHR => "Shader record".into(),
            _ => format!("{class} block"),
        };
        block.map_or(Ok(()), |block| visit(Root::new(block, role, variable.name())))?;
    }
    Ok(())
}

/// The structs that device addresses lead to, with the strides that they are indexed by.
fn addressed(reflection: &Reflection<'_>, visit: Visit<'_>) -> Result<(), StructsError> {
    for raw in reflection.module().instructions() {
        if let Some((pointee, pointer_stride)) = address_target(reflection, raw)?
            && let Some(block) = required_block(pointee)?
        {
            let stride = match pointee.array_levels().last().map(Type::kind) {
                Some(TypeKind::Array { stride, .. }) => stride,
                _ => pointer_stride,
            };
            let role = match stride {
                Some(stride) => format!("Addressed with a stride of {stride}"),
                None => "Addressed".into(),
            };
            visit(Root { size: stride.map(u64::from), ..Root::new(block, role, None) })?;
        }
    }
    Ok(())
}

/// The type that an instruction says is at a device address, with the pointer's stride.
fn address_target<'r>(
    reflection: &'r Reflection<'_>,
    raw: Instruction<'_>,
) -> crate::Result<Option<(Type<'r>, Option<u32>)>> {
    let context = reflection.context();
    let is_pointer_type = raw.opcode() == Opcode::TypePointer;
    let Some((StorageClass::PhysicalStorageBuffer, target)) = context.type_in_memory(raw) else {
        return Ok(None);
    };
    context.sound_type(target, raw)?;
    let stride = context.decorations(raw.id(1)).get(Key::ArrayStride).filter(|_| is_pointer_type);
    Ok(reflection.ty(target).map(|target| (target, stride)))
}

/// The layout of the base type, if that is a struct.
fn required_block(ty: Type<'_>) -> Result<Option<Block<'_>>, StructsError> {
    let base = ty.base();
    match base.kind() {
        TypeKind::Struct => base.block().map(Some).ok_or(StructsError::NoLayout { id: base.id() }),
        _ => Ok(None),
    }
}
