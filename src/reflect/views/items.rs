//! The one iterator behind every list of a reflection.

use core::fmt;
use core::iter::FusedIterator;
use core::marker::PhantomData;

use crate::enums::{Capability, ExecutionModel};
use crate::reflect::tables::{Context, DecorationsRow, List};
use crate::{Id, Str, op};

/// A word of a list, with all that it takes to read it as an item.
#[derive(Clone, Copy)]
#[allow(missing_debug_implementations, reason = "other crates cannot name it")]
pub struct Listed<'r> {
    pub(crate) context: Context<'r>,
    pub(crate) word: u32,
    pub(crate) index: u32,
    pub(crate) owner: Owner,
}

/// What the items of a list need to know of whatever has the list.
#[derive(Clone, Copy)]
pub(crate) enum Owner {
    Irrelevant,
    /// A struct, with the decorations of its first member.
    Struct {
        decorations: Option<DecorationsRow>,
        is_in_uniform: bool,
    },
    EntryPoint {
        stage: ExecutionModel,
        captures_outputs: bool,
    },
    /// An execution mode whose parameters are ids.
    ModeOfIds,
}

/// Something that a list holds. It is never `None` for a word that reflection listed.
pub trait Item<'r>: Sized {
    #[doc(hidden)]
    fn read(listed: Listed<'r>) -> Option<Self>;
}

/// An iterator over some of a reflection's results. It allocates nothing, and knows its length.
#[derive(Clone)]
pub struct Items<'r, T> {
    context: Context<'r>,
    words: &'r [u32],
    index: u32,
    owner: Owner,
    item: PhantomData<fn() -> T>,
}

impl<'r, T> Items<'r, T> {
    #[inline]
    pub(crate) fn new(context: Context<'r>, words: &'r [u32], owner: Owner) -> Self {
        Self { context, words, index: 0, owner, item: PhantomData }
    }

    #[inline]
    pub(crate) fn listed(context: Context<'r>, list: List) -> Self {
        Self::new(context, list.of(&context.tables.lists), Owner::Irrelevant)
    }

    #[inline]
    pub(crate) fn owned_by(self, owner: Owner) -> Self {
        Self { owner, ..self }
    }

    /// How many items pass the `test`, given that all those come first. It is for lists of
    /// rows, whose items do not depend on their index.
    pub(crate) fn partition_point(&self, test: impl Fn(T) -> bool) -> usize
    where
        T: Item<'r>,
    {
        let (context, owner) = (self.context, self.owner);
        let read = |word: u32| T::read(Listed { context, word, index: 0, owner });
        self.words.partition_point(|word| read(*word).is_some_and(&test))
    }
}

impl<'r, T: Item<'r>> Iterator for Items<'r, T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        let word = *self.words.split_off_first()?;
        self.index += 1;
        T::read(Listed { context: self.context, word, index: self.index - 1, owner: self.owner })
    }

    fn nth(&mut self, n: usize) -> Option<T> {
        let skipped = self.words.split_off(..n.min(self.words.len()))?;
        self.index += skipped.len() as u32;
        self.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.words.len(), Some(self.words.len()))
    }
}

impl<'r, T: Item<'r>> ExactSizeIterator for Items<'r, T> {}
impl<'r, T: Item<'r>> FusedIterator for Items<'r, T> {}

impl<'r, T: Item<'r> + Clone + fmt::Debug> fmt::Debug for Items<'r, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

impl<'r> Item<'r> for Capability {
    fn read(listed: Listed<'r>) -> Option<Self> {
        Some(
            listed
                .context
                .module
                .instruction_at(listed.word)?
                .cast::<op::Capability>()?
                .capability(),
        )
    }
}

impl<'r> Item<'r> for Str<'r> {
    fn read(listed: Listed<'r>) -> Option<Self> {
        listed.context.module.instruction_at(listed.word)?.cast::<op::Extension>()?.name().ok()
    }
}

impl<'r> Item<'r> for Id {
    fn read(listed: Listed<'r>) -> Option<Self> {
        Some(listed.context.listed_global(listed.word)?.id)
    }
}
