//! The decorations that reflection reads, folded into one record for each id or member.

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
    // The value of these three is the word offset of a string.
    Semantic,
    UserType,
    MemberName,

    BufferBlock,
    RowMajor,
    NoPerspective,
    Flat,
    Patch,
    Centroid,
    Sample,
    PerPrimitive,
    PerVertex,
    PerTask,
    NonWritable,
    NonReadable,
    Restrict,
    Volatile,
    Constant,
    ByValue,
    /// On a member's note only: its value is the record of a decoration group.
    Group,
}

const VALUES: usize = Key::BufferBlock as usize;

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
        (Decoration::BufferBlock, Key::BufferBlock),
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
    #[inline(always)]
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
            _ => return None,
        })
    }

    #[inline]
    pub(crate) fn has_value(self) -> bool {
        self < Self::BufferBlock
    }
}

/// A set of keys.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Keys(u32);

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

/// The decorations of one id or member, in one cache line. Of a repeated decoration, the last wins.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Decorations {
    /// The value of each key that has one, and then the keys.
    words: [u32; VALUES + 1],
}

impl Decorations {
    pub(crate) const NONE: Self = Self { words: [0; VALUES + 1] };

    #[inline]
    pub(crate) fn keys(&self) -> Keys {
        Keys(self.words[VALUES])
    }

    #[inline]
    pub(crate) fn has(&self, key: Key) -> bool {
        self.keys().has(key)
    }

    /// Whether it has a descriptor set, a binding or both.
    #[inline]
    pub(crate) fn has_slot(&self) -> bool {
        self.has(Key::Binding) | self.has(Key::DescriptorSet)
    }

    #[inline]
    pub(crate) fn get(&self, key: Key) -> Option<u32> {
        self.words.get(key as usize).copied().filter(|_| self.has(key))
    }

    #[inline]
    pub(crate) fn set(&mut self, key: Key, value: u32) {
        let keys = self.keys().0 | 1 << key as u32;
        // A key without a value scribbles on the keys, which is cheaper than a branch.
        if let Some(word) = self.words.get_mut(VALUES.min(key as usize)) {
            *word = value;
        }
        self.words[VALUES] = keys;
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
        let keys = self.keys();
        for (bit, (own, inherited)) in self.words.iter_mut().zip(group.words).enumerate() {
            if keys.0 >> bit & 1 == 0 {
                *own = inherited;
            }
        }
        self.words[VALUES] = keys.with(group.keys()).0;
    }
}
