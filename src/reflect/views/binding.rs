//! Descriptor bindings and push constants.

use core::num::NonZeroU32;

use super::items::{Item, Listed};
use super::{Block, Image, Tensor, Type};
use crate::reflect::tables::{Class, Context, Decorations, Global, Key};
use crate::reflect::values::{Access, DescriptorType, ResourceClass, Slot};
use crate::{Id, Str};

/// A variable that takes its value from descriptors.
#[derive(Clone, Copy)]
pub struct Binding<'r> {
    pub(crate) context: Context<'r>,
    global: &'r Global,
}

impl<'r> Item<'r> for Binding<'r> {
    #[inline]
    fn read(listed: Listed<'r>) -> Option<Self> {
        Some(Self { context: listed.context, global: listed.context.listed_global(listed.word)? })
    }
}

impl<'r> Binding<'r> {
    /// The binding with this id, if it is one.
    pub(crate) fn with_id(context: Context<'r>, id: Id) -> Option<Self> {
        let global = context.global(id).filter(|global| global.class == Class::Binding)?;
        Some(Self { context, global })
    }

    #[inline]
    fn decorations(self) -> &'r Decorations {
        self.context.decorations_at(self.global.decorations)
    }

    /// The variable's id.
    #[inline]
    pub fn id(self) -> Id {
        self.global.id
    }

    /// The word offset of the variable's declaration.
    pub(crate) fn offset(self) -> usize {
        self.context.offset_of(self.id())
    }

    /// The variable's name.
    #[inline]
    pub fn name(self) -> Option<Str<'r>> {
        self.context.name(self.id())
    }

    /// The name of its type, after removing every array level.
    #[inline]
    pub fn type_name(self) -> Option<Str<'r>> {
        self.ty().base().name()
    }

    /// The name to show: the variable's, or else its type's. A GLSL block may have only the latter.
    #[inline]
    pub fn display_name(self) -> Option<Str<'r>> {
        self.name().or_else(|| self.type_name())
    }

    /// The set and binding.
    #[inline]
    pub fn slot(self) -> Slot {
        self.global.rank.slot()
    }

    /// The type of its descriptors.
    #[inline]
    pub fn descriptor_type(self) -> DescriptorType {
        // `scan/globals.rs` worked it out, from the variable's type and storage class.
        self.global.descriptor_type
    }

    /// How many descriptors it takes. A runtime array gives `None`.
    #[inline]
    pub fn count(self) -> Option<u32> {
        self.global.count.map(NonZeroU32::get)
    }

    /// The type, with any array of descriptors.
    #[inline]
    pub fn ty(self) -> Type<'r> {
        Type::new(self.context, self.global.ty)
            .in_uniform(self.descriptor_type() == DescriptorType::UniformBuffer)
    }

    /// The layout of a uniform or storage buffer.
    #[inline]
    pub fn block(self) -> Option<Block<'r>> {
        let is_buffer = matches!(
            self.descriptor_type(),
            DescriptorType::UniformBuffer | DescriptorType::StorageBuffer
        );
        is_buffer.then(|| Block::known(self.ty().base()))
    }

    /// The type of an image, a texel buffer or an input attachment.
    #[inline]
    pub fn image(self) -> Option<Image<'r>> {
        self.ty().base_image()
    }

    /// The type of a tensor.
    pub fn tensor(self) -> Option<Tensor<'r>> {
        self.ty().base().tensor()
    }

    /// The index of an input attachment.
    #[inline]
    pub fn input_attachment_index(self) -> Option<u32> {
        self.decorations().get(Key::InputAttachmentIndex)
    }

    /// The reading and writing that its descriptor type and its `readonly` or `writeonly` allow.
    ///
    /// [`Usage::access`](crate::reflect::Usage::access) says what the code does.
    pub fn declared_access(self) -> Access {
        // GLSL puts a block's qualifier on each member.
        let forbids = |key: Key| {
            let mut members = self.ty().base().members();
            self.decorations().has(key)
                || (members.len() > 0 && members.all(|member| member.decorations().has(key)))
        };
        let unless =
            |forbidden: bool, access: Access| if forbidden { Access::NONE } else { access };
        let is_read_only = !self.descriptor_type().is_writable() || forbids(Key::NonWritable);
        unless(forbids(Key::NonReadable), Access::READ) | unless(is_read_only, Access::WRITE)
    }

    /// The class that it has, or would have, in HLSL. An image with its sampler counts as the image.
    pub fn resource_class(self) -> ResourceClass {
        match self.descriptor_type() {
            DescriptorType::Sampler => ResourceClass::Sampler,
            DescriptorType::UniformBuffer => ResourceClass::Cbv,
            // `StructuredBuffer` and `RWStructuredBuffer` differ only in `NonWritable`. A storage image
            // is an `RWTexture` even so.
            DescriptorType::StorageBuffer | DescriptorType::Tensor
                if !self.declared_access().writes() =>
            {
                ResourceClass::Srv
            }
            other if other.is_writable() => ResourceClass::Uav,
            _ => ResourceClass::Srv,
        }
    }

    /// The HLSL type, such as `structuredbuffer:<float4>`, if the compiler recorded it.
    pub fn user_type(self) -> Option<Str<'r>> {
        self.context.string(self.decorations().string(Key::UserType))
    }

    /// The binding that holds the counter of an HLSL append, consume or read-write buffer.
    pub fn counter_buffer(self) -> Option<Self> {
        Self::with_id(self.context, Id(self.decorations().get(Key::CounterBuffer)?))
    }
}

debug_from_accessors!(Binding: slot name descriptor_type count ty);

/// A block of push constants.
#[derive(Clone, Copy)]
pub struct PushConstant<'r> {
    context: Context<'r>,
    global: &'r Global,
}

impl<'r> Item<'r> for PushConstant<'r> {
    #[inline]
    fn read(listed: Listed<'r>) -> Option<Self> {
        Some(Self { context: listed.context, global: listed.context.listed_global(listed.word)? })
    }
}

impl<'r> PushConstant<'r> {
    /// The variable's id.
    #[inline]
    pub fn id(self) -> Id {
        self.global.id
    }

    /// The variable's name.
    #[inline]
    pub fn name(self) -> Option<Str<'r>> {
        self.context.name(self.id())
    }

    /// The name to show: the variable's, or else its block's.
    #[inline]
    pub fn display_name(self) -> Option<Str<'r>> {
        self.name().or_else(|| self.block().name())
    }

    /// The variable's type.
    #[inline]
    pub fn ty(self) -> Type<'r> {
        Type::new(self.context, self.global.ty)
    }

    /// The layout. Its offsets count from [`base_offset`](Self::base_offset), not from
    /// [`offset`](Self::offset).
    #[inline]
    pub fn block(self) -> Block<'r> {
        Block::known(self.ty().base())
    }

    /// The bank that `SPV_NV_push_constant_bank` puts it in. Without one, it is in bank 0.
    pub fn bank(self) -> Option<u32> {
        self.context.push_decoration(self.global, Key::Bank)
    }

    /// The bytes that `SPV_NV_push_constant_bank` adds to each member's offset. It is usually 0.
    #[inline]
    pub fn base_offset(self) -> u32 {
        self.context.push_decoration(self.global, Key::MemberOffset).unwrap_or(0)
    }

    /// Where its first member starts among all push constants, in bytes.
    #[inline]
    pub fn offset(self) -> u32 {
        // Reflection fails if the block's end passes 32 bits.
        self.base_offset().saturating_add(self.lowest_offset())
    }

    /// The bytes from [`offset`](Self::offset) to the end of the last member.
    #[inline]
    pub fn size(self) -> u32 {
        (self.block().size() as u32).saturating_sub(self.lowest_offset())
    }

    #[inline]
    fn lowest_offset(self) -> u32 {
        self.context.type_record(self.global.ty).map_or(0, |record| record.lowest_offset)
    }
}

debug_from_accessors!(PushConstant: name offset size ty);
