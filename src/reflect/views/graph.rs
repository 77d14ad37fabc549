//! Data graphs (`SPV_ARM_graph`).

use super::items::{Item, Items, Listed};
use super::{Binding, Type};
use crate::reflect::tables::{Class, Context, Global, GraphRecord, GraphRow, Row};
use crate::{Id, Str, op};

/// The entry point of a data graph, which computes on whole tensors.
#[derive(Clone, Copy)]
pub struct Graph<'r> {
    pub(crate) context: Context<'r>,
    record: &'r GraphRecord,
    declaration: op::GraphEntryPointARM<'r>,
}

impl<'r> Item<'r> for Graph<'r> {
    fn read(Listed { context, word, .. }: Listed<'r>) -> Option<Self> {
        let record = context.tables.graphs.get(GraphRow::from_word(word))?;
        Some(Self { context, record, declaration: context.instruction(record.declaration)?.like() })
    }
}

impl<'r> Graph<'r> {
    /// The name that a pipeline selects it by.
    pub fn name(self) -> Str<'r> {
        self.declaration.name().unwrap_or_default()
    }

    /// The bindings in its interface, by slot.
    pub fn bindings(self) -> Items<'r, Binding<'r>> {
        Items::listed(self.context, self.record.globals.list(Class::Binding))
    }

    /// The ids of the variables that it reads, in the order of its inputs.
    pub fn inputs(self) -> &'r [Id] {
        self.interface().0
    }

    /// The ids of the variables that it writes, in the order of its outputs.
    pub fn outputs(self) -> &'r [Id] {
        self.interface().1
    }

    fn interface(self) -> (&'r [Id], &'r [Id]) {
        let all = self.declaration.interface().unwrap_or_default();
        all.split_at_checked(self.record.inputs as usize).unwrap_or((all, &[]))
    }

    /// The word offset of its `OpGraphEntryPointARM`.
    pub(crate) fn offset(self) -> usize {
        self.declaration.raw().offset()
    }
}

debug_from_accessors!(Graph: name);

/// A tensor whose contents the host gives when it makes a graph's pipeline.
#[derive(Clone, Copy)]
pub struct GraphConstant<'r> {
    context: Context<'r>,
    global: &'r Global,
}

impl<'r> Item<'r> for GraphConstant<'r> {
    fn read(Listed { context, word, .. }: Listed<'r>) -> Option<Self> {
        Some(Self { context, global: context.listed_global(word)? })
    }
}

impl<'r> GraphConstant<'r> {
    /// The constant's result id.
    pub fn id(self) -> Id {
        self.global.id
    }

    /// The number that a pipeline selects it by.
    pub fn constant_id(self) -> u32 {
        self.global.rank.constant_id()
    }

    /// The name.
    pub fn name(self) -> Option<Str<'r>> {
        self.context.name(self.id())
    }

    /// The type. See [`Type::tensor`].
    pub fn ty(self) -> Type<'r> {
        Type::new(self.context, self.global.ty)
    }
}

debug_from_accessors!(GraphConstant: constant_id name ty);
