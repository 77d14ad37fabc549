//! Descriptor bindings and push constants.

use core::num::NonZeroU32;

use super::items::{Item, Listed};
use super::{Block, Image, Type};
use crate::reflect::tables::{Class, Context, Decorations, Global, Key};
use crate::reflect::values::{Access, DescriptorType, Slot};
use crate::{Id, Str};

/// A variable that takes its value from descriptors.
#[derive(Clone, Copy)]
pub struct Binding<'r> {
    context: Context<'r>,
    global: &'r Global,
}

impl<'r> Item<'r> for Binding<'r> {
    #[inline]
    fn read(listed: Listed<'r>) -> Option<Self> {
        Some(Self { context: listed.context, global: listed.context.listed_global(listed.word)? })
    }
}

impl<'r> Binding<'r> {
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

    /// The HLSL type, such as `structuredbuffer:<float4>`, if the compiler recorded it.
    pub fn user_type(self) -> Option<Str<'r>> {
        self.context.string(self.decorations().string(Key::UserType))
    }

    /// The binding that holds the counter of an HLSL append, consume or read-write buffer.
    pub fn counter_buffer(self) -> Option<Self> {
        let global = self.context.global(Id(self.decorations().get(Key::CounterBuffer)?))?;
        (global.class == Class::Binding).then_some(Self { global, ..self })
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

    /// The layout. Its offsets count from the start of all push constants, not from [`offset`](Self::offset).
    #[inline]
    pub fn block(self) -> Block<'r> {
        Block::known(self.ty().base())
    }

    /// The lowest offset of a member, in bytes.
    #[inline]
    pub fn offset(self) -> u32 {
        self.context.type_record(self.block().id()).map_or(0, |record| record.lowest_offset)
    }

    /// The bytes from [`offset`](Self::offset) to the end of the last member.
    #[inline]
    pub fn size(self) -> u32 {
        // Reflection fails if the block's size passes 32 bits.
        (self.block().size() as u32).saturating_sub(self.offset())
    }
}

debug_from_accessors!(PushConstant: name offset size ty);
