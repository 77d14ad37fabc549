//! The decorations that reflection reads, folded into one record for each id or member.
//!
//! Unlike [`Annotations`](crate::Annotations), a record answers in constant time, and applying a group
//! merges two records whatever the group's size. A test holds the two to the same answers.

use super::ids::StringAt;
use crate::enums::{Decoration, FunctionParameterAttribute};

/// A decoration that reflection reads. Those before `BufferBlock` have a value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Debug)]
pub(crate) enum Key {
    Binding,
    DescriptorSet,
    Location,
    Component,
    Index,
    BuiltIn,
    SpecId,
    ArrayStride,
    MatrixStride,
    Offset,
    InputAttachmentIndex,
    CounterBuffer,
    XfbBuffer,
    XfbStride,
    Stream,
    Bank,
    MemberOffset,
    // The value of these three is the word offset of a string.
    Semantic,
    UserType,
    MemberName,

    BufferBlock,
    Block,
    CPacked,
    RowMajor,
    NoPerspective,
    Flat,
    Patch,
    Centroid,
    Sample,
    PerPrimitive,
    PerVertex,
    PerTask,
    PerView,
    Passthrough,
    ExplicitInterpolation,
    WeightTexture,
    BlockMatchTexture,
    NonWritable,
    NonReadable,
    Restrict,
    Volatile,
    Constant,
    ByValue,
    /// No decoration: the scan gave this struct its offsets, by OpenCL C's rules.
    OpenClLayout,
    /// No key, but their number. Keep it last.
    #[allow(dead_code, reason = "Rust 1.88 overlooks the assertion that uses it")]
    Count,
}

/// How many keys have a value.
const VALUES: usize = Key::BufferBlock as usize;

const _: () = assert!(Key::Count as u32 <= u64::BITS, "`Keys` has no bit left for another key");

/// The keys of the core decorations, by number. A look-up mispredicts less than a `match`.
#[allow(clippy::indexing_slicing, reason = "evaluated at compile time")]
const CORE_KEYS: [Option<Key>; 64] = {
    let pairs = [
        (Decoration::Binding, Key::Binding),
        (Decoration::DescriptorSet, Key::DescriptorSet),
        (Decoration::Location, Key::Location),
        (Decoration::Component, Key::Component),
        (Decoration::Index, Key::Index),
        (Decoration::BuiltIn, Key::BuiltIn),
        (Decoration::SpecId, Key::SpecId),
        (Decoration::ArrayStride, Key::ArrayStride),
        (Decoration::MatrixStride, Key::MatrixStride),
        (Decoration::Offset, Key::Offset),
        (Decoration::InputAttachmentIndex, Key::InputAttachmentIndex),
        (Decoration::XfbBuffer, Key::XfbBuffer),
        (Decoration::XfbStride, Key::XfbStride),
        (Decoration::Stream, Key::Stream),
        (Decoration::BufferBlock, Key::BufferBlock),
        (Decoration::Block, Key::Block),
        (Decoration::CPacked, Key::CPacked),
        (Decoration::RowMajor, Key::RowMajor),
        (Decoration::NoPerspective, Key::NoPerspective),
        (Decoration::Flat, Key::Flat),
        (Decoration::Patch, Key::Patch),
        (Decoration::Centroid, Key::Centroid),
        (Decoration::Sample, Key::Sample),
        (Decoration::NonWritable, Key::NonWritable),
        (Decoration::NonReadable, Key::NonReadable),
        (Decoration::Restrict, Key::Restrict),
        (Decoration::Volatile, Key::Volatile),
        (Decoration::Constant, Key::Constant),
    ];
    let mut keys = [None; 64];
    let mut at = 0;
    while at < pairs.len() {
        keys[pairs[at].0.0 as usize] = Some(pairs[at].1);
        at += 1;
    }
    keys
};

impl Key {
    /// The key for a decoration and its first parameter, if reflection reads it.
    #[inline]
    pub(crate) fn of(decoration: Decoration, parameter: u32) -> Option<Self> {
        if let Some(key @ Some(_)) = CORE_KEYS.get(decoration.0 as usize) {
            return *key;
        }
        Some(match (decoration, FunctionParameterAttribute(parameter)) {
            (Decoration::FuncParamAttr, FunctionParameterAttribute::NoWrite) => Self::Constant,
            (Decoration::FuncParamAttr, FunctionParameterAttribute::NoAlias) => Self::Restrict,
            (Decoration::FuncParamAttr, FunctionParameterAttribute::ByVal) => Self::ByValue,
            (Decoration::CounterBuffer, _) => Self::CounterBuffer,
            (Decoration::UserSemantic, _) => Self::Semantic,
            (Decoration::UserTypeGOOGLE, _) => Self::UserType,
            (Decoration::PerPrimitiveEXT, _) => Self::PerPrimitive,
            (Decoration::PerVertexKHR, _) => Self::PerVertex,
            (Decoration::PerTaskNV, _) => Self::PerTask,
            (Decoration::PerViewNV, _) => Self::PerView,
            (Decoration::PassthroughNV, _) => Self::Passthrough,
            (Decoration::ExplicitInterpAMD, _) => Self::ExplicitInterpolation,
            (Decoration::WeightTextureQCOM, _) => Self::WeightTexture,
            (Decoration::BlockMatchTextureQCOM, _) => Self::BlockMatchTexture,
            (Decoration::BankNV, _) => Self::Bank,
            (Decoration::MemberOffsetNV, _) => Self::MemberOffset,
            _ => return None,
        })
    }

    #[inline]
    pub(crate) fn has_value(self) -> bool {
        (self as u8) < Self::BufferBlock as u8
    }
}

/// A set of keys.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Keys(u64);

impl Keys {
    pub(crate) const NONE: Self = Self(0);

    #[inline]
    pub(crate) fn has(self, key: Key) -> bool {
        self.0 >> key as u32 & 1 != 0
    }

    #[inline]
    pub(crate) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The decorations of one id or member. Of a repeated decoration, the last wins.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Decorations {
    keys: Keys,
    /// The value of each key that has one, and then a spare word.
    values: [u32; VALUES + 1],
}

impl Decorations {
    pub(crate) const NONE: Self = Self { keys: Keys::NONE, values: [0; VALUES + 1] };

    #[inline]
    pub(crate) fn keys(&self) -> Keys {
        self.keys
    }

    #[inline]
    pub(crate) fn has(&self, key: Key) -> bool {
        self.keys.has(key)
    }

    /// Whether it has a descriptor set, a binding or both.
    #[inline]
    pub(crate) fn has_slot(&self) -> bool {
        self.has(Key::Binding) | self.has(Key::DescriptorSet)
    }

    #[inline]
    pub(crate) fn get(&self, key: Key) -> Option<u32> {
        self.values.get(key as usize).copied().filter(|_| self.has(key))
    }

    /// The value of a key that has a string.
    #[inline]
    pub(crate) fn string(&self, key: Key) -> Option<StringAt> {
        StringAt::new(self.get(key)?)
    }

    #[inline]
    pub(crate) fn set(&mut self, key: Key, value: u32) {
        self.keys.0 |= 1 << key as u32;
        // A key without a value writes to the spare word, which is cheaper than a branch.
        let at = if (key as usize) < VALUES { key as usize } else { VALUES };
        if let Some(place) = self.values.get_mut(at) {
            *place = value;
        }
    }

    /// Like `set`, for decorations that are met last first.
    #[inline]
    pub(crate) fn set_if_absent(&mut self, key: Key, value: u32) {
        if !self.has(key) {
            self.set(key, value);
        }
    }

    /// Takes whatever a decoration group has and this lacks.
    pub(crate) fn inherit(&mut self, group: &Self) {
        for (key, (own, inherited)) in self.values.iter_mut().zip(group.values).enumerate() {
            if self.keys.0 >> key & 1 == 0 {
                *own = inherited;
            }
        }
        self.keys = self.keys.with(group.keys);
    }
}
