//! The module-scope variables that no other list has.

use super::items::{Item, Items, Listed};
use super::{Block, Type};
use crate::enums::StorageClass;
use crate::reflect::tables::{Context, Decorations, Extent, Global, Key, Packer, Packing};
use crate::reflect::values::DescriptorType;
use crate::types::Types;
use crate::{Id, Result, Str, op};

/// A module-scope variable that is no binding, push constant, input, output or built-in.
///
/// It may be a shader record, a ray payload, workgroup memory, a tile image or a plain uniform of
/// OpenGL, among others. Its [`storage_class`](Self::storage_class) says which.
///
/// ```
/// # use spirv_view::{enums::StorageClass, reflect::Reflection};
/// # let reflection = Reflection::from_words(spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/ray_generation.spv")))?;
/// let max_payload_size = reflection
///     .other_variables()
///     .filter(|variable| variable.storage_class() == StorageClass::RayPayloadKHR)
///     .filter_map(|payload| payload.size())
///     .max();
/// assert!(max_payload_size.is_some());
/// # Ok::<(), spirv_view::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct OtherVariable<'r> {
    pub(crate) context: Context<'r>,
    global: &'r Global,
    declaration: op::Variable<'r>,
}

impl<'r> Item<'r> for OtherVariable<'r> {
    fn read(Listed { context, word, .. }: Listed<'r>) -> Option<Self> {
        let global = context.listed_global(word)?;
        Some(Self { context, global, declaration: context.definition(global.id)?.like() })
    }
}

impl<'r> OtherVariable<'r> {
    fn decorations(self) -> &'r Decorations {
        self.context.decorations_at(self.global.decorations)
    }

    /// The variable's id.
    pub fn id(self) -> Id {
        self.global.id
    }

    /// The variable's name.
    pub fn name(self) -> Option<Str<'r>> {
        self.context.name(self.id())
    }

    /// The name of its type, after removing every array level.
    pub fn type_name(self) -> Option<Str<'r>> {
        self.known_type()?.base().name()
    }

    /// The name to show: the variable's, or else its type's.
    pub fn display_name(self) -> Option<Str<'r>> {
        self.name().or_else(|| self.type_name())
    }

    /// The storage class.
    pub fn storage_class(self) -> StorageClass {
        self.declaration.storage_class()
    }

    /// The location, as a tile image, a plain uniform or a ray payload may have.
    pub fn location(self) -> Option<u32> {
        self.decorations().get(Key::Location)
    }

    /// Its `DescriptorSet` decoration, though it takes no descriptor.
    pub fn set(self) -> Option<u32> {
        self.decorations().get(Key::DescriptorSet)
    }

    /// Its `Binding` decoration, by which OpenGL knows an atomic counter's buffer.
    pub fn binding(self) -> Option<u32> {
        self.decorations().get(Key::Binding)
    }

    /// The offset of an atomic counter in its buffer, in bytes.
    pub fn offset(self) -> Option<u32> {
        self.decorations().get(Key::Offset)
    }

    /// The type of its data. An untyped variable may have none.
    ///
    /// # Errors
    ///
    /// If that type is unknown or has a fault. Unlike a binding's, it does not fail the reflection.
    pub fn ty(self) -> Result<Option<Type<'r>>> {
        self.context
            .data_type(self.declaration)
            .map_err(|error| self.context.with_spec_id(error))?;
        Ok(self.known_type())
    }

    pub(crate) fn known_type(self) -> Option<Type<'r>> {
        let (id, record) = self.context.data_type(self.declaration).ok()??;
        let buffer_type = self.context.buffer_type(record.base(id), self.storage_class());
        Some(
            Type::new(self.context, id)
                .in_uniform(buffer_type == Some(DescriptorType::UniformBuffer)),
        )
    }

    /// Its type if that has an explicit layout, or for node payloads the type of one.
    fn explicit_type(self) -> Option<Type<'r>> {
        let ty = self.known_type()?;
        match self.storage_class() {
            StorageClass::ShaderRecordBufferKHR
            | StorageClass::Uniform
            | StorageClass::StorageBuffer
            | StorageClass::PushConstant => Some(ty),
            StorageClass::NodePayloadAMDX => {
                let array = self.context.definition_as::<op::TypeNodePayloadArrayAMDX>(ty.id());
                Type::if_sound(self.context, array.map_or(ty.id(), |array| array.payload_type()))
            }
            // Compilers leave offsets on other structs too, where they mean nothing.
            StorageClass::Workgroup => {
                self.context.decorations(ty.base().id()).has(Key::Block).then_some(ty)
            }
            _ => None,
        }
    }

    /// The layout, if the module gives it one: as for a shader record, or a block of workgroup memory.
    pub fn block(self) -> Option<Block<'r>> {
        self.explicit_type()?.base().block()
    }

    /// The size in bytes, as Vulkan counts it against its limits.
    ///
    /// That is the size of its [`block`](Self::block), if it has one. Otherwise workgroup and task
    /// memory follow `std430`, with Booleans of 4 bytes, a kernel's variables follow OpenCL C, and the
    /// rest scalar alignment. Then a struct's size includes the padding at its end.
    ///
    /// Gives `None` for an opaque or faulty type, and for an unknown storage class.
    pub fn size(self) -> Option<u64> {
        match self.explicit_type() {
            Some(ty) => ty.size(),
            None => Some(self.extent(&mut Packer::new(self.packing()?))?.size),
        }
    }

    fn extent(self, packer: &mut Packer) -> Option<Extent> {
        packer.extent(self.context, self.known_type()?.id())
    }

    fn packing(self) -> Option<Packing> {
        Some(match self.storage_class() {
            class if class.name().is_none() => return None,
            _ if self.context.tables.has_kernel_capability => Packing::OpenCl,
            StorageClass::Workgroup | StorageClass::TaskPayloadWorkgroupEXT => Packing::Std430,
            // For payloads and hit attributes, `VkRayTracingPipelineInterfaceCreateInfoKHR` says so.
            _ => Packing::Scalar,
        })
    }
}

debug_from_accessors!(OtherVariable: name storage_class location ty);

/// The bytes that these variables take of workgroup memory (Vulkan, "Shader Execution", "Workgroup").
pub(super) fn workgroup_memory_size(variables: Items<'_, OtherVariable<'_>>) -> Option<u64> {
    let shared = variables.filter(|variable| variable.storage_class() == StorageClass::Workgroup);
    // Blocks alias each other. A valid module has either those or the rest.
    let (mut largest_block, mut rest, mut packer) = (0, Extent::EMPTY, None);
    for variable in shared {
        if variable.explicit_type().is_some() {
            largest_block = variable.size()?.max(largest_block);
        } else {
            let packer = packer.get_or_insert(Packer::new(variable.packing()?));
            rest.append(variable.extent(packer)?)?;
        }
    }
    rest.size.checked_add(largest_block)
}
