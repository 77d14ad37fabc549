//! Finds a place in a block by a path such as `lights[2].color`.

use alloc::borrow::ToOwned;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use super::{Block, BlockMember, Type, TypeKind};
use crate::OptionalStr;
use crate::base::limits::MAX_LISTED_ITEMS;
use crate::base::message::{Quoted, ShortList};

/// How many members an error keeps, and the longest name that it keeps, whatever the module holds.
const MAX_KEPT_MEMBERS: usize = 256;
const MAX_KEPT_NAME_BYTES: usize = 256;

/// Where a path leads, from the start of the block.
#[derive(Clone, Copy, Debug)]
pub struct Placement<'r> {
    pub(super) offset: u64,
    pub(super) size: u64,
    pub(super) ty: Type<'r>,
}

impl<'r> Placement<'r> {
    /// The offset in bytes.
    pub fn offset(self) -> u64 {
        self.offset
    }

    /// The size in bytes. A runtime array's is 0.
    pub fn size(self) -> u64 {
        self.size
    }

    /// The bytes to fill, as an index into a mapped buffer. The bounds saturate at `usize::MAX`.
    pub fn range(self) -> Range<usize> {
        let index = |bytes: u64| usize::try_from(bytes).unwrap_or(usize::MAX);
        index(self.offset)..index(self.offset.saturating_add(self.size))
    }

    /// The type.
    pub fn ty(self) -> Type<'r> {
        self.ty
    }
}

/// Why a path leads nowhere, or a value cannot be written where it leads.
///
/// A variant's `path` goes up to the step that failed.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence explains its fields")]
pub enum PathError {
    /// It is not names and indexes in the form `a[1].b`.
    #[error("{path:?} is not a path such as lights[2].color")]
    #[non_exhaustive]
    Syntax { path: String },
    /// There is no such member among the `member_count` that exist. `available` has the first 256,
    /// each by its name, or by its number if the name is absent or longer than 256 bytes.
    #[error("{path:?}: there is no such member; available: {}", Members(available, *member_count))]
    #[non_exhaustive]
    NoSuchMember { path: String, available: Vec<String>, member_count: usize },
    /// The index is not below the `length`, or its offset overflows.
    #[error("{path:?}: the index is out of range for a length of {length}")]
    #[non_exhaustive]
    OutOfRange { path: String, length: u64 },
    /// What comes before the index is not an array, a matrix or a vector with a layout.
    #[error(
        "{path:?}: only an array, a matrix or a vector with a layout can be indexed; a pointer is not followed"
    )]
    #[non_exhaustive]
    NotIndexable { path: String },
    /// It names a column of a row-major matrix, whose components are apart. Index those instead.
    #[error("{path:?}: a column of a row-major matrix is not contiguous; index its components")]
    #[non_exhaustive]
    Scattered { path: String },
    /// The value to write has the type `found`, but the place has the type `expected`.
    #[error("a value of {found} cannot be written to the shader's {}", Quoted(expected))]
    #[non_exhaustive]
    TypeMismatch { expected: String, found: String },
    /// The value would end at the byte `needed`, but the buffer has `found` bytes.
    #[error("the value needs a buffer of {needed} bytes, but it has {found}")]
    #[non_exhaustive]
    BufferTooShort { needed: u64, found: usize },
}

impl PathError {
    /// A number for the kind of error, which no later release changes. `docs/errors.md` lists them.
    pub fn code(&self) -> u32 {
        match self {
            Self::Syntax { .. } => 501,
            Self::NoSuchMember { .. } => 502,
            Self::OutOfRange { .. } => 503,
            Self::NotIndexable { .. } => 504,
            Self::Scattered { .. } => 505,
            Self::TypeMismatch { .. } => 506,
            Self::BufferTooShort { .. } => 507,
        }
    }
}

/// Prints the first few members, given those that were kept and the count of all.
struct Members<'a>(&'a [String], usize);

impl fmt::Display for Members<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(kept, count) = *self;
        if count == 0 {
            return f.write_str("none (a vector takes an index, and a pointer is not followed)");
        }
        let shown: Vec<_> = kept.iter().take(MAX_LISTED_ITEMS).map(|name| Quoted(name)).collect();
        write!(f, "{}", ShortList(&shown))?;
        match count.saturating_sub(shown.len()) {
            0 => Ok(()),
            hidden => write!(f, " and {hidden} more"),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Walk<'r> {
    pub(super) offset: u64,
    pub(super) ty: Type<'r>,
    /// At a column of a row-major matrix, the bytes from one component to the next.
    row_stride: Option<u64>,
}

pub(crate) fn locate<'r>(block: Block<'r>, path: &str) -> Result<Placement<'r>, PathError> {
    let whole = || path.to_owned();
    let mut walk = Walk { offset: 0, ty: block.ty(), row_stride: None };
    let mut read = 0;
    for segment in path.split('.') {
        let (name, mut indexes) = segment.split_at(segment.find('[').unwrap_or(segment.len()));
        read += segment.len();
        let so_far = |unread: &str| path.get(..read - unread.len()).unwrap_or(path).to_owned();
        let starts_with_index = read == segment.len() && !indexes.is_empty();
        walk = match walk.member(name) {
            Some(member) => member,
            None if !name.trim().is_empty() => return Err(walk.no_such_member(so_far(indexes))),
            None if starts_with_index && walk.wrapped().is_some() => walk,
            None => return Err(PathError::Syntax { path: whole() }),
        };
        while !indexes.is_empty() {
            let step = indexes.strip_prefix('[').and_then(|rest| rest.split_once(']'));
            let step = step.and_then(|(digits, rest)| Some((digits.trim().parse().ok()?, rest)));
            let (index, rest) = step.ok_or_else(|| PathError::Syntax { path: whole() })?;
            walk = walk.wrapped().unwrap_or(walk).element(index, || so_far(rest))?;
            indexes = rest.trim_start();
        }
        read += 1;
    }
    if walk.row_stride.is_some() {
        return Err(PathError::Scattered { path: whole() });
    }
    let size = walk.ty.size().ok_or_else(|| PathError::NotIndexable { path: whole() })?;
    Ok(Placement { offset: walk.offset, size, ty: walk.ty })
}

impl<'r> Walk<'r> {
    pub(super) fn at(Placement { offset, ty, .. }: Placement<'r>) -> Self {
        Self { offset, ty, row_stride: None }
    }

    fn members(self) -> impl Iterator<Item = BlockMember<'r>> {
        self.ty.block().into_iter().flat_map(Block::members)
    }

    fn enter(self, member: BlockMember<'r>) -> Option<Self> {
        let offset = self.offset.checked_add(member.offset().into())?;
        Some(Self { offset, ty: member.ty(), row_stride: None })
    }

    fn member(self, name: &str) -> Option<Self> {
        let named =
            |name: &str| self.members().find(|member| !name.is_empty() && member.name().is(name));
        let numbered = || self.members().nth(name.trim().parse().ok()?);
        // A name may have spaces of its own, so the exact one comes first.
        self.enter(named(name).or_else(|| named(name.trim())).or_else(numbered)?)
    }

    fn no_such_member(self, path: String) -> PathError {
        let label = |(number, member): (usize, BlockMember<'_>)| {
            let name = member.name().filter(|name| (1..=MAX_KEPT_NAME_BYTES).contains(&name.len()));
            name.map_or_else(|| number.to_string(), String::from)
        };
        let available = self.members().take(MAX_KEPT_MEMBERS).enumerate().map(label).collect();
        let member_count = self.ty.block().map_or(0, |block| block.members().len());
        PathError::NoSuchMember { path, available, member_count }
    }

    /// The array or matrix inside structs of one member each, as Slang writes them.
    pub(super) fn wrapped(mut self) -> Option<Self> {
        // `Limit::StructDepth` bounds this.
        loop {
            let mut members = self.ty.block()?.members();
            self = self.enter(members.next().filter(|_| members.len() == 0)?)?;
            if matches!(self.ty.kind(), TypeKind::Array { .. } | TypeKind::Matrix { .. }) {
                return Some(self);
            }
        }
    }

    /// The first element, column or component, with how many there are and their stride.
    pub(super) fn elements(self) -> Option<(Self, Option<u64>, u64)> {
        let mut row_stride = None;
        let (ty, length, stride) = match self.ty.kind() {
            TypeKind::Array { element, length, stride } => (element, length, stride.map(u64::from)),
            TypeKind::Vector { component, count } => {
                (component, Some(count.into()), self.row_stride.or(component.size()))
            }
            TypeKind::Matrix { column, columns, rows, stride: Some(stride), row_major: true } => {
                row_stride = Some(stride.into());
                (
                    column,
                    Some(columns.into()),
                    column.size().and_then(|size| size.checked_div(rows.into())),
                )
            }
            TypeKind::Matrix { column, columns, stride, .. } => {
                (column, Some(columns.into()), stride.map(u64::from))
            }
            _ => (self.ty, None, None),
        };
        Some((Self { offset: self.offset, ty, row_stride }, length, stride?))
    }

    fn element(self, index: u64, path: impl Fn() -> String) -> Result<Self, PathError> {
        let (first, length, stride) =
            self.elements().ok_or_else(|| PathError::NotIndexable { path: path() })?;
        let offset = index.checked_mul(stride).and_then(|bytes| bytes.checked_add(self.offset));
        match offset.filter(|offset| {
            length.is_none_or(|length| index < length) && offset.checked_add(stride).is_some()
        }) {
            Some(offset) => Ok(Self { offset, ..first }),
            None => Err(PathError::OutOfRange {
                path: path(),
                length: length.unwrap_or(u64::MAX / stride.max(1)),
            }),
        }
    }
}
