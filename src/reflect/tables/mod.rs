//! What one pass over a module leaves behind. The public views read it, and expand nothing early.

pub(crate) mod call_graph;
mod constants;
pub(crate) mod context;
pub(crate) mod decorations;

use alloc::vec::Vec;

use super::values::{AddressQualifier, DescriptorType, Format};
use crate::enums::ExecutionModel;
use crate::index::table::IdTable;
use crate::number::Number;
use crate::{Error, Id, Opcode};
use call_graph::CallGraph;
use decorations::{Decorations, Key, Keys};

#[derive(Clone, Default, Debug)]
pub(crate) struct Tables {
    pub(crate) ids: IdTable<IdRecord>,
    /// The first has no decorations, and stands for every id without any.
    pub(crate) decorations: Vec<Decorations>,
    /// The first is unused, so that 0 can end a chain.
    pub(crate) notes: Vec<Note>,
    /// The first stands for every pointer type.
    pub(crate) types: Vec<TypeRecord>,
    pub(crate) constants: Vec<Constant>,
    /// Faults in types and constants, which count only if reflection needs those.
    pub(crate) faults: Vec<Error>,
    pub(crate) globals: Vec<Global>,
    pub(crate) calls: CallGraph,
    pub(crate) entry_points: Vec<EntryRecord>,
    pub(crate) kernel_args: Vec<ArgRecord>,
    /// Every [`List`], end to end.
    pub(crate) lists: Vec<u32>,
    pub(crate) capabilities: List,
    pub(crate) extensions: List,
    pub(crate) entry_point_list: List,
    pub(crate) all_globals: ByClass,
}

#[derive(Clone, Copy, Default, Debug)]
pub(crate) struct IdRecord {
    /// The offset of the defining instruction, or 0. Ids inside functions are not recorded.
    pub(crate) definition: u32,
    /// The offset of the name's string, or 0.
    pub(crate) name: u32,
    pub(crate) decorations: u32,
    pub(crate) link: Link,
}

/// Which table has more about an id, and where.
#[derive(Clone, Copy, Default, Debug)]
pub(crate) struct Link(u32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Table {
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
    pub(crate) fn new(table: Table, index: usize) -> Self {
        Self((index as u32) << 3 | table as u32)
    }

    #[inline]
    pub(crate) fn index_in(self, table: Table) -> Option<usize> {
        (self.0 & 7 == table as u32).then_some((self.0 >> 3) as usize)
    }

    #[inline]
    pub(crate) fn global(self) -> Option<usize> {
        self.index_in(Table::Resources).or(self.index_in(Table::OtherGlobals))
    }
}

/// A member's decoration or a function's execution mode, met before its owner is declared.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Note {
    pub(crate) previous: u32,
    pub(crate) offset: u32,
    pub(crate) member: u32,
    pub(crate) value: u32,
    /// `None` for an execution mode.
    pub(crate) key: Option<Key>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct TypeRecord {
    /// Bytes in an explicit layout.
    pub(crate) size: Result<u64, NoSize>,
    /// An array's outermost length, which is 0 for a runtime array. For a matrix, its columns.
    pub(crate) length: u64,
    /// For an array, what is left after removing every level.
    pub(crate) base: Id,
    /// For a struct or an array of them, where the member types are among the module's words.
    pub(crate) member_types: List,
    /// Interface locations, saturating.
    pub(crate) locations: u32,
    /// For a struct or an array of them, where the members' decorations start, or 0 if there are none.
    pub(crate) members: u32,
    /// For a struct, the keys of all its members together.
    pub(crate) member_keys: Keys,
    /// For a struct, the lowest offset of a member.
    pub(crate) lowest_offset: u32,

    pub(crate) struct_depth: u16,
    pub(crate) array_depth: u16,
    /// The components of a vector, or of a matrix's column.
    pub(crate) rows: u32,
    /// The opcode that declares the base type.
    pub(crate) base_opcode: Opcode,
    /// The format of the base type, or of one of its columns.
    pub(crate) format: Option<Format>,
}

impl TypeRecord {
    #[inline]
    pub(crate) fn fault(&self) -> Option<u32> {
        if let Err(NoSize::Fault(number)) = self.size { Some(number) } else { None }
    }

    /// What is left of the type `id`, whose record this is, after removing every array level.
    #[inline]
    pub(crate) fn base(&self, id: Id) -> Id {
        if self.array_depth == 0 { id } else { self.base }
    }

    #[inline]
    pub(crate) fn is(&self, opcode: Opcode) -> bool {
        self.base_opcode == opcode && self.array_depth == 0
    }
}

/// Why a type has no size, and which type is to blame.
#[derive(Clone, Copy, Debug)]
pub(crate) enum NoSize {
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
pub(crate) enum Constant {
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
pub(crate) enum Class {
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
    pub(crate) fn table(self) -> Table {
        if self <= Self::PushConstant { Table::Resources } else { Table::OtherGlobals }
    }
}

/// A module-scope variable or a specialization constant.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Global {
    pub(crate) class: Class,
    pub(crate) descriptor_type: DescriptorType,
    /// What orders it in its class, before the id.
    pub(crate) order: u64,
    pub(crate) id: Id,
    /// The type of the data, without the variable's pointer.
    pub(crate) ty: Id,
    pub(crate) decorations: u32,
    /// A binding's descriptors, or 0 for a runtime array.
    pub(crate) count: u32,
    /// One more than the last entry point that listed it.
    pub(crate) listed_by: u32,
}

impl Global {
    /// Orders globals by class, and then as each class is published.
    #[inline]
    pub(crate) fn sort_key(&self) -> u128 {
        (self.class as u128) << 96 | u128::from(self.order) << 32 | u128::from(self.id.0)
    }
}

/// A range of one of the tables, usually [`Tables::lists`].
#[derive(Clone, Copy, Default, Debug)]
pub(crate) struct List {
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl List {
    #[inline]
    pub(crate) fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    #[inline]
    pub(crate) fn range(self) -> core::ops::Range<usize> {
        self.start as usize..self.end as usize
    }

    #[inline]
    pub(crate) fn of<T>(self, table: &[T]) -> &[T] {
        table.get(self.range()).unwrap_or_default()
    }
}

/// A list of globals in the order of their keys, with the place where each class starts.
#[derive(Clone, Copy, Default, Debug)]
pub(crate) struct ByClass(pub(crate) [u32; CLASS_BOUNDS]);

pub(crate) const CLASS_BOUNDS: usize = Class::Unlisted as usize + 2;

impl ByClass {
    #[inline]
    pub(crate) fn whole(&self) -> List {
        let [start, .., end] = self.0;
        List { start, end }
    }

    #[inline]
    pub(crate) fn list(&self, class: Class) -> List {
        let bound = |at: usize| self.0.get(at).copied().unwrap_or(0);
        List { start: bound(class as usize), end: bound(class as usize + 1) }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct EntryRecord {
    pub(crate) offset: u32,
    pub(crate) stage: ExecutionModel,
    pub(crate) function: Id,
    pub(crate) globals: ByClass,
    /// The offsets of its execution modes.
    pub(crate) modes: List,
    pub(crate) workgroup_size: Option<[u32; 3]>,
    pub(crate) workgroup_size_hint: Option<[u32; 3]>,
    pub(crate) kernel_args: List,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ArgRecord {
    pub(crate) id: Id,
    pub(crate) ty: Id,
    /// The offset of the name's string, or 0.
    pub(crate) name: u32,
    /// The offset of a string, and the range of its bytes that names the type.
    pub(crate) type_name: (u32, List),
    pub(crate) address: AddressQualifier,
    pub(crate) is_const: bool,
    pub(crate) is_restrict: bool,
    pub(crate) is_volatile: bool,
}
