//! The built-ins in an entry point's interface.

use alloc::vec::Vec;
use core::fmt;
use core::iter::{Enumerate, FusedIterator};

use super::{Items, StructMember, Type};
use crate::enums::{BuiltIn, StorageClass};
use crate::reflect::tables::{Context, Key, List};
use crate::{Id, Str, op};

/// A built-in: a variable, or a member of a block such as `gl_PerVertex`.
#[derive(Clone, Copy, Debug)]
pub struct BuiltInVariable<'r> {
    kind: BuiltIn,
    id: Id,
    member: Option<u32>,
    storage_class: StorageClass,
    name: Option<Str<'r>>,
}

impl<'r> BuiltInVariable<'r> {
    /// Which built-in this is.
    pub fn kind(self) -> BuiltIn {
        self.kind
    }

    /// The variable's id.
    pub fn id(self) -> Id {
        self.id
    }

    /// Its place in the variable's block, if it is a member.
    pub fn member(self) -> Option<u32> {
        self.member
    }

    /// The variable's storage class, which tells an input from an output.
    pub fn storage_class(self) -> StorageClass {
        self.storage_class
    }

    /// The name of the variable or member.
    pub fn name(self) -> Option<Str<'r>> {
        self.name
    }
}

/// The built-ins of an entry point, by variable id.
#[derive(Clone)]
pub struct BuiltIns<'r> {
    context: Context<'r>,
    variables: &'r [u32],
    /// The variable whose members are being listed.
    block: Option<(Id, Enumerate<Items<'r, StructMember<'r>>>)>,
}

impl<'r> BuiltIns<'r> {
    pub(crate) fn new(context: Context<'r>, list: List) -> Self {
        Self { context, variables: list.of(&context.tables.lists), block: None }
    }

    fn members(&self, ty: Id) -> Items<'r, StructMember<'r>> {
        Type::new(self.context, ty).base().members()
    }

    /// The members of the first block in this storage class. A stage has one in each direction.
    pub(crate) fn first_block(self, storage_class: StorageClass) -> Vec<BuiltIn> {
        let is_it = |word: &u32| {
            let global = self
                .context
                .listed_global(*word)
                .filter(|global| self.members(global.ty).len() > 0);
            global
                .and_then(|global| self.context.definition(global.id))
                .is_some_and(|raw| raw.like::<op::Variable>().storage_class() == storage_class)
        };
        let variables =
            self.variables.iter().find(|word| is_it(word)).map_or(&[][..], core::slice::from_ref);
        Self { variables, block: None, ..self }.map(BuiltInVariable::kind).collect()
    }

    /// How many members the iteration will look at.
    pub(crate) fn candidates(&self) -> usize {
        let globals = self.variables.iter().filter_map(|word| self.context.listed_global(*word));
        globals.fold(0, |count, global| count.saturating_add(self.members(global.ty).len()))
    }
}

impl<'r> Iterator for BuiltIns<'r> {
    type Item = BuiltInVariable<'r>;

    fn next(&mut self) -> Option<Self::Item> {
        let context = self.context;
        let found = |id, member, kind, name| {
            let storage_class = context.definition(id)?.like::<op::Variable>().storage_class();
            Some(BuiltInVariable { kind: BuiltIn(kind), id, member, storage_class, name })
        };
        loop {
            if let Some((id, members)) = &mut self.block {
                for (index, member) in members {
                    if let Some(kind) = member.decorations().get(Key::BuiltIn) {
                        return found(*id, Some(index as u32), kind, member.name());
                    }
                }
            }
            let global = context.listed_global(*self.variables.split_off_first()?)?;
            if let Some(kind) = context.decorations_at(global.decorations).get(Key::BuiltIn) {
                return found(global.id, None, kind, context.name(global.id));
            }
            self.block = Some((global.id, self.members(global.ty).enumerate()));
        }
    }
}

impl FusedIterator for BuiltIns<'_> {}

impl fmt::Debug for BuiltIns<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
