//! Where transform feedback writes an output (Vulkan, "Transform Feedback").

use crate::reflect::tables::{Context, Decorations, Extent, Key, Packer, Packing};
use crate::{Id, op};

/// The place of an output in a transform feedback buffer.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Xfb {
    buffer: u32,
    offset: u32,
    stride: Option<u32>,
    stream: u32,
}

impl Xfb {
    /// The buffer's number. Each element of an array of blocks takes the next.
    pub fn buffer(self) -> u32 {
        self.buffer
    }

    /// The offset in bytes, within one vertex.
    pub fn offset(self) -> u32 {
        self.offset
    }

    /// The bytes from one vertex to the next. Only an invalid module leaves it out.
    pub fn stride(self) -> Option<u32> {
        self.stride
    }

    /// The geometry stream.
    pub fn stream(self) -> u32 {
        self.stream
    }
}

/// What an output of an entry point with the mode `Xfb` inherits from whatever holds it.
#[derive(Clone, Copy, Default, Debug)]
pub(super) struct Inherited {
    buffer: Option<u32>,
    stride: Option<u32>,
    stream: Option<u32>,
    /// The struct around it, and that struct's offset, if it is captured whole.
    captured_struct: Option<(Id, u32)>,
    member: u32,
}

impl Inherited {
    fn with(self, own: &Decorations) -> Self {
        let buffer = own.get(Key::XfbBuffer).or(self.buffer);
        let stride = own.get(Key::XfbStride).or(self.stride);
        Self { buffer, stride, stream: own.get(Key::Stream).or(self.stream), ..self }
    }

    /// The place of an output with its `own` decorations. Only one with an offset is captured.
    pub(super) fn resolve(self, context: Context<'_>, own: &Decorations) -> Option<Xfb> {
        let Self { buffer, stride, stream, .. } = self.with(own);
        let (buffer, stream) = (buffer?, stream.unwrap_or(0));
        Some(Xfb { buffer, offset: self.offset(context, own)?, stride, stream })
    }

    /// What the members of an output inherit, whose base type is `ty`.
    pub(super) fn for_members(self, context: Context<'_>, own: &Decorations, ty: Id) -> Self {
        let captured_struct = self.offset(context, own).map(|offset| (ty, offset));
        Self { captured_struct, ..self.with(own).with(context.decorations(ty)) }
    }

    pub(super) fn at(self, member: u32) -> Self {
        Self { member, ..self }
    }

    /// The members of a struct that is captured whole are packed, each aligned as its numbers are.
    pub(super) fn offset(self, context: Context<'_>, own: &Decorations) -> Option<u32> {
        own.get(Key::Offset).or_else(|| {
            let (ty, start) = self.captured_struct?;
            let owner = context.definition_as::<op::TypeStruct>(ty)?;
            let (mut packer, mut so_far) = (Packer::new(Packing::Scalar), Extent::EMPTY);
            let mut members = owner.member_types().get(..=self.member as usize)?.iter();
            let last =
                members.try_fold(0, |_, ty| packer.place(context, owner, *ty, &mut so_far))?;
            start.checked_add(last.try_into().ok()?)
        })
    }
}
