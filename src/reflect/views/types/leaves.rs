//! Lists every place in a block that holds data.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;
use core::iter::FusedIterator;

use super::{Block, BlockMember, Placement, Type, TypeKind};
use crate::Id;

impl<'r> Block<'r> {
    /// Each number, vector, matrix and pointer, through all structs and arrays, as declared.
    ///
    /// A runtime array gives its first element. A struct without members is a leaf too, as is an
    /// array that lacks a stride. Each leaf is found when it is asked for, so `take` bounds the
    /// work on an untrusted module, which may describe billions.
    ///
    /// ```
    /// # let reflection = spirv_view::reflect::Reflection::from_words(spirv_view::include_spirv!(
    /// #     concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv")))?;
    /// let scene = reflection.binding_named("scene").and_then(|scene| scene.block()).unwrap();
    /// let leaf = scene.leaves().nth(2).unwrap();
    /// assert_eq!((leaf.path(), leaf.offset()), ("lights[0].radius", 28));
    /// assert_eq!(leaf.ty().to_string(), "f32");
    /// # Ok::<(), spirv_view::Error>(())
    /// ```
    pub fn leaves(self) -> Leaves<'r> {
        let root = Level { parts: Parts::Members(self), offset: 0, path_length: 0, next: 0 };
        Leaves { open: vec![root], path: String::new(), steps: BTreeMap::new() }
    }
}

/// A number, a vector, a matrix or a pointer in a block.
#[derive(Clone, Debug)]
pub struct Leaf<'r> {
    path: String,
    placement: Placement<'r>,
}

impl<'r> Leaf<'r> {
    /// The path by which [`Block::locate`] finds it, such as `lights[2].color`.
    ///
    /// A member goes by its number if its name is missing or repeated, or cannot stand in a path.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// The offset from the start of the block, in bytes.
    pub fn offset(&self) -> u64 {
        self.placement.offset
    }

    /// The type.
    pub fn ty(&self) -> Type<'r> {
        self.placement.ty
    }

    /// The place, to [`write`](Placement::write) to.
    pub fn placement(&self) -> Placement<'r> {
        self.placement
    }
}

/// The iterator of [`Block::leaves`].
#[derive(Clone)]
pub struct Leaves<'r> {
    /// The structs and arrays round the next leaf, outermost first.
    open: Vec<Level<'r>>,
    path: String,
    /// For each struct so far, what a path calls its members.
    steps: BTreeMap<Id, Vec<String>>,
}

#[derive(Clone, Copy)]
struct Level<'r> {
    parts: Parts<'r>,
    offset: u64,
    /// How much of the path leads to this struct or array.
    path_length: usize,
    next: u64,
}

#[derive(Clone, Copy)]
enum Parts<'r> {
    Members(Block<'r>),
    Elements { element: Type<'r>, length: u64, stride: u64 },
}

impl<'r> Parts<'r> {
    /// There is at least one. Otherwise a step could pass billions of empty structs.
    fn of(ty: Type<'r>) -> Option<Self> {
        match ty.kind() {
            TypeKind::Struct => {
                ty.block().filter(|block| block.members().len() > 0).map(Self::Members)
            }
            TypeKind::Array { element, length, stride } => {
                element.size()?;
                Some(Self::Elements {
                    element,
                    length: length.unwrap_or(1),
                    stride: stride?.into(),
                })
            }
            _ => None,
        }
    }
}

impl<'r> Leaves<'r> {
    /// Adds the level's next part to the path, and gives its type and its offset in the level.
    fn step(
        &mut self,
        Level { parts, path_length, next, .. }: Level<'r>,
    ) -> Option<(Type<'r>, u64)> {
        self.path.truncate(path_length);
        match parts {
            Parts::Members(block) => {
                let number = usize::try_from(next).ok()?;
                let member = block.members().nth(number)?;
                let steps = self.steps.entry(block.id()).or_insert_with(|| steps_to_members(block));
                self.path += if path_length == 0 { "" } else { "." };
                self.path += steps.get(number)?;
                Some((member.ty(), member.offset().into()))
            }
            Parts::Elements { element, length, stride } => (next < length).then(|| {
                self.path += &format!("[{next}]");
                (element, next * stride)
            }),
        }
    }
}

impl<'r> Iterator for Leaves<'r> {
    type Item = Leaf<'r>;

    fn next(&mut self) -> Option<Leaf<'r>> {
        loop {
            let innermost = self.open.last_mut()?;
            let level = *innermost;
            innermost.next += 1;
            let Some((ty, offset)) = self.step(level) else {
                self.open.pop();
                continue;
            };
            // A step moves by less than 2^32 bytes, so 2^32 of them come before this saturates.
            let offset = level.offset.saturating_add(offset);
            let Some(parts) = Parts::of(ty) else {
                let placement = Placement { offset, size: ty.size().unwrap_or(0), ty };
                return Some(Leaf { path: self.path.clone(), placement });
            };
            self.open.push(Level { parts, offset, path_length: self.path.len(), next: 0 });
        }
    }
}

impl FusedIterator for Leaves<'_> {}

impl fmt::Debug for Leaves<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Leaves").finish_non_exhaustive()
    }
}

/// For each member, the text that leads `locate` to it and to no other.
fn steps_to_members(block: Block<'_>) -> Vec<String> {
    let usable = |(number, member): (usize, BlockMember<'_>)| {
        let name = String::from_utf8(member.name()?.bytes().collect()).ok()?;
        (!name.contains(['.', '['])).then_some((name, number))
    };
    // Of the members that share a name, the first keeps it.
    let mut names: Vec<_> = block.members().enumerate().filter_map(usable).collect();
    names.sort_unstable();
    names.dedup_by(|later, first| later.0 == first.0);
    let numbered = |number: usize| {
        // A name outranks a number, so member 1 is `01` if another is named `1`.
        let mut digits = number.to_string();
        while names.binary_search_by(|(name, _)| name.cmp(&digits)).is_ok() {
            digits.insert(0, '0');
        }
        digits
    };
    let mut steps: Vec<_> = (0..block.members().len()).map(numbered).collect();
    for (name, number) in names {
        if let Some(step) = steps.get_mut(number) {
            *step = name;
        }
    }
    steps
}
