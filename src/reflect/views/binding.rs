//! Descriptor bindings and push constants.

use crate::reflect::tables::context::Context;
use crate::reflect::tables::decorations::{Decorations, Key};
use crate::reflect::tables::{Class, Global};
use crate::reflect::values::{Access, DescriptorType};
use crate::reflect::views::items::{Cell, Item};
use crate::reflect::{Block, Image, Slot, Type};
use crate::{Id, Str};

/// A variable that takes its value from descriptors.
#[derive(Clone, Copy)]
pub struct Binding<'r> {
    context: Context<'r>,
    global: &'r Global,
}

impl<'r> Item<'r> for Binding<'r> {
    #[inline]
    fn read(cell: Cell<'r>) -> Option<Self> {
        Some(Self { context: cell.context, global: cell.context.global(cell.word)? })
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
        self.context.tables.ids.get(self.id()).definition as usize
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

    /// The set and binding.
    #[inline]
    pub fn slot(self) -> Slot {
        Slot::new((self.global.order >> 32) as u32, self.global.order as u32)
    }

    /// The type of its descriptors.
    #[inline]
    pub fn descriptor_type(self) -> DescriptorType {
        self.global.descriptor_type
    }

    /// How many descriptors it takes. A runtime array gives `None`.
    #[inline]
    pub fn count(self) -> Option<u32> {
        Some(self.global.count).filter(|count| *count != 0)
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
        self.context.string_at(self.decorations().get(Key::UserType)?)
    }

    /// The binding that holds the counter of an HLSL append, consume or read-write buffer.
    pub fn counter_buffer(self) -> Option<Self> {
        let counter =
            self.context.tables.ids.get(Id(self.decorations().get(Key::CounterBuffer)?));
        let global = self.context.tables.globals.get(counter.link.global()?)?;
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
    fn read(cell: Cell<'r>) -> Option<Self> {
        Some(Self { context: cell.context, global: cell.context.global(cell.word)? })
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
