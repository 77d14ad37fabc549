//! What one pass over a module leaves behind. The public views read it, and expand nothing early.

use alloc::vec::Vec;

use super::calls::CallGraph;
use super::decorations::{Decorations, Key, Keys};
use super::vulkan::{DescriptorType, Format};
use crate::enums::ExecutionModel;
use crate::id_table::IdTable;
use crate::number::Number;
use crate::{Error, Id, Opcode};

#[derive(Clone, Default, Debug)]
pub(super) struct Tables {
    pub(super) ids: IdTable<IdRecord>,
    /// The first has no decorations, and stands for every id without any.
    pub(super) decorations: Vec<Decorations>,
    /// The first is unused, so that 0 can end a chain.
    pub(super) notes: Vec<Note>,
    /// The first stands for every pointer type.
    pub(super) types: Vec<TypeRecord>,
    pub(super) constants: Vec<Constant>,
    /// Faults in types and constants, which count only if reflection needs those.
    pub(super) faults: Vec<Error>,
    pub(super) globals: Vec<Global>,
    pub(super) calls: CallGraph,
    pub(super) entry_points: Vec<EntryRecord>,
    pub(super) kernel_args: Vec<ArgRecord>,
    /// Every [`List`], end to end.
    pub(super) lists: Vec<u32>,
    pub(super) capabilities: List,
    pub(super) extensions: List,
    pub(super) entry_point_list: List,
    pub(super) all_globals: ByClass,
}

#[derive(Clone, Copy, Default, Debug)]
pub(super) struct IdRecord {
    /// The offset of the defining instruction, or 0. Ids inside functions are not recorded.
    pub(super) definition: u32,
    /// The offset of the name's string, or 0.
    pub(super) name: u32,
    pub(super) decorations: u32,
    pub(super) link: Link,
}

/// Which table has more about an id, and where.
#[derive(Clone, Copy, Default, Debug)]
pub(super) struct Link(u32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Table {
    /// The id is not declared yet. The index is the last of its notes.
    Notes,
    Types,
    Constants,
    /// A global that is a binding or a push constant.
    Resources,
    OtherGlobals,
    Functions,
}

impl Link {
    /// Every record takes two words of a module, so the limit on its length leaves three bits free.
    #[inline]
    pub(super) fn new(table: Table, index: usize) -> Self {
        Self((index as u32) << 3 | table as u32)
    }

    #[inline]
    pub(super) fn index_in(self, table: Table) -> Option<usize> {
        (self.0 & 7 == table as u32).then_some((self.0 >> 3) as usize)
    }

    #[inline]
    pub(super) fn global(self) -> Option<usize> {
        self.index_in(Table::Resources).or(self.index_in(Table::OtherGlobals))
    }
}

/// A member's decoration or a function's execution mode, met before its owner is declared.
#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub(super) previous: u32,
    pub(super) offset: u32,
    pub(super) member: u32,
    pub(super) value: u32,
    /// `None` for an execution mode.
    pub(super) key: Option<Key>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TypeRecord {
    /// Bytes in an explicit layout.
    pub(super) size: Result<u64, NoSize>,
    /// An array's outermost length, which is 0 for a runtime array. For a matrix, its columns.
    pub(super) length: u64,
    /// For an array, what is left after removing every level.
    pub(super) base: Id,
    /// For a struct or an array of them, where the member types are among the module's words.
    pub(super) member_types: List,
    /// Interface locations, saturating.
    pub(super) locations: u32,
    /// For a struct or an array of them, where the members' decorations start, or 0 if there are none.
    pub(super) members: u32,
    /// For a struct, the keys of all its members together.
    pub(super) member_keys: Keys,
    /// For a struct, the lowest offset of a member.
    pub(super) lowest_offset: u32,

    pub(super) struct_depth: u16,
    pub(super) array_depth: u16,
    /// The components of a vector, or of a matrix's column.
    pub(super) rows: u32,
    /// The opcode that declares the base type.
    pub(super) base_opcode: Opcode,
    /// The format of the base type, or of one of its columns.
    pub(super) format: Option<Format>,
}

impl TypeRecord {
    #[inline]
    pub(super) fn fault(&self) -> Option<u32> {
        if let Err(NoSize::Fault(number)) = self.size { Some(number) } else { None }
    }

    /// What is left of the type `id`, whose record this is, after removing every array level.
    #[inline]
    pub(super) fn base(&self, id: Id) -> Id {
        if self.array_depth == 0 { id } else { self.base }
    }

    #[inline]
    pub(super) fn is(&self, opcode: Opcode) -> bool {
        self.base_opcode == opcode && self.array_depth == 0
    }
}

/// Why a type has no size, and which type is to blame.
#[derive(Clone, Copy, Debug)]
pub(super) enum NoSize {
    Opaque(Id),
    Overflow(Id),
    NoOffset(Id),
    NoArrayStride(Id),
    NoMatrixStride(Id),
    /// The type itself is unsound. This is one more than its place among the faults.
    Fault(u32),
}

/// The value of a constant.
#[derive(Clone, Copy, Debug)]
pub(super) enum Constant {
    Bool(bool),
    Number(Number),
    /// A composite whose elements are the operands of the instruction at this offset.
    Declared(u32),
    /// The null composite of this type.
    Null(Id),
    /// A composite whose elements are other entries of the table.
    Computed(List),
    /// No value. It holds a place among the faults, plus one.
    Fault(u32),
    /// No value, because this id is not a constant that can be read.
    Unreadable(Id),
}

/// The kinds of [`Global`], in the order that they are sorted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub(super) enum Class {
    Binding,
    PushConstant,
    Input,
    Output,
    BuiltIn,
    SpecConstant,
    Unlisted,
}

impl Class {
    /// What the id of a variable of this class links to.
    #[inline]
    pub(super) fn table(self) -> Table {
        if self <= Self::PushConstant { Table::Resources } else { Table::OtherGlobals }
    }
}

/// A module-scope variable or a specialization constant.
#[derive(Clone, Copy, Debug)]
pub(super) struct Global {
    pub(super) class: Class,
    pub(super) descriptor_type: DescriptorType,
    /// What orders it in its class, before the id.
    pub(super) order: u64,
    pub(super) id: Id,
    /// The type of the data, without the variable's pointer.
    pub(super) ty: Id,
    pub(super) decorations: u32,
    /// A binding's descriptors, or 0 for a runtime array.
    pub(super) count: u32,
    /// One more than the last entry point that listed it.
    pub(super) listed_by: u32,
}

impl Global {
    /// Orders globals by class, and then as each class is published.
    #[inline]
    pub(super) fn sort_key(&self) -> u128 {
        (self.class as u128) << 96 | u128::from(self.order) << 32 | u128::from(self.id.0)
    }
}

/// A range of one of the tables, usually [`Tables::lists`].
#[derive(Clone, Copy, Default, Debug)]
pub(super) struct List {
    pub(super) start: u32,
    pub(super) end: u32,
}

impl List {
    #[inline]
    pub(super) fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    #[inline]
    pub(super) fn range(self) -> core::ops::Range<usize> {
        self.start as usize..self.end as usize
    }

    #[inline]
    pub(super) fn of<T>(self, table: &[T]) -> &[T] {
        table.get(self.range()).unwrap_or_default()
    }
}

/// A list of globals in the order of their keys, with the place where each class starts.
#[derive(Clone, Copy, Default, Debug)]
pub(super) struct ByClass(pub(super) [u32; CLASS_BOUNDS]);

pub(super) const CLASS_BOUNDS: usize = Class::Unlisted as usize + 2;

impl ByClass {
    #[inline]
    pub(super) fn whole(&self) -> List {
        let [start, .., end] = self.0;
        List { start, end }
    }

    #[inline]
    pub(super) fn list(&self, class: Class) -> List {
        let bound = |at: usize| self.0.get(at).copied().unwrap_or(0);
        List { start: bound(class as usize), end: bound(class as usize + 1) }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct EntryRecord {
    pub(super) offset: u32,
    pub(super) stage: ExecutionModel,
    pub(super) function: Id,
    pub(super) globals: ByClass,
    /// The offsets of its execution modes.
    pub(super) modes: List,
    pub(super) workgroup_size: Option<[u32; 3]>,
    pub(super) workgroup_size_hint: Option<[u32; 3]>,
    pub(super) kernel_args: List,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct ArgRecord {
    pub(super) id: Id,
    pub(super) ty: Id,
    /// The offset of the name's string, or 0.
    pub(super) name: u32,
    /// The offset of a string, and the range of its bytes that names the type.
    pub(super) type_name: (u32, List),
    pub(super) address: super::opencl::AddressQualifier,
    pub(super) is_const: bool,
    pub(super) is_restrict: bool,
    pub(super) is_volatile: bool,
}
