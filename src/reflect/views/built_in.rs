//! The built-ins in an entry point's interface.

use alloc::vec::Vec;
use core::fmt;
use core::iter::{Enumerate, FusedIterator};

use super::xfb::{Inherited, Xfb};
use super::{EntryPoint, Items, StructMember, Type};
use crate::enums::{BuiltIn, StorageClass};
use crate::reflect::tables::{Class, Context, Key};
use crate::types::Types;
use crate::{Id, Str, op};

/// A built-in: a variable, or a member of a block such as `gl_PerVertex`.
#[derive(Clone, Copy)]
pub struct BuiltInVariable<'r> {
    pub(crate) context: Context<'r>,
    kind: BuiltIn,
    variable: op::Variable<'r>,
    member: Option<(u32, StructMember<'r>)>,
    /// Whether its entry point has the mode `Xfb`.
    captures_outputs: bool,
}

impl<'r> BuiltInVariable<'r> {
    /// Which built-in this is.
    pub fn kind(self) -> BuiltIn {
        self.kind
    }

    /// The variable's id.
    pub fn id(self) -> Id {
        self.variable.result_id()
    }

    /// Its place in the variable's block, if it is a member.
    pub fn member(self) -> Option<u32> {
        self.member.map(|(index, _)| index)
    }

    /// The variable's storage class, which tells an input from an output.
    pub fn storage_class(self) -> StorageClass {
        self.variable.storage_class()
    }

    /// The name of the variable or member.
    pub fn name(self) -> Option<Str<'r>> {
        self.member.map_or_else(|| self.context.name(self.id()), |(_, member)| member.name())
    }

    /// The type of the variable or member. A descriptor heap has none.
    ///
    /// # Errors
    ///
    /// If the type has a fault. Reflecting does not need it, and so has not failed.
    pub fn ty(self) -> crate::Result<Option<Type<'r>>> {
        if let Some((_, member)) = self.member {
            return Ok(Some(member.ty()));
        }
        Ok(self.context.data_type(self.variable)?.map(|(id, _)| Type::new(self.context, id)))
    }

    pub(crate) fn variable_type(self) -> Option<Type<'r>> {
        let (id, _) = self.context.data_type(self.variable).ok()??;
        Some(Type::new(self.context, id))
    }

    /// Whether its place in a transform feedback buffer follows from the members before it.
    pub(crate) fn is_in_captured_block(self) -> bool {
        self.captures_outputs && self.context.decorations(self.id()).has(Key::Offset)
    }

    /// Where transform feedback writes it, if it is an output that is captured.
    pub fn xfb(self) -> Option<Xfb> {
        if !self.captures_outputs || self.storage_class() != StorageClass::Output {
            return None;
        }
        let (context, outermost) = (self.context, Inherited::default());
        let own = context.decorations(self.id());
        let Some((index, member)) = self.member else { return outermost.resolve(context, own) };
        let inherited = outermost.for_members(context, own, self.variable_type()?.base().id());
        inherited.at(index).resolve(context, member.decorations())
    }
}

debug_from_accessors!(BuiltInVariable: kind id member storage_class name);

/// The built-ins of an entry point, by variable id.
#[derive(Clone)]
pub struct BuiltIns<'r> {
    context: Context<'r>,
    variables: &'r [u32],
    captures_outputs: bool,
    /// The variable whose members are being listed.
    block: Option<(Id, Enumerate<Items<'r, StructMember<'r>>>)>,
}

impl<'r> BuiltIns<'r> {
    pub(super) fn new(EntryPoint { context, record }: EntryPoint<'r>) -> Self {
        let variables = record.globals.list(Class::BuiltIn).of(&context.tables.lists);
        Self { context, variables, captures_outputs: record.captures_outputs, block: None }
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
        let Self { context, captures_outputs, .. } = *self;
        let found = |id, member, kind| {
            let (variable, kind) = (context.definition(id)?.like(), BuiltIn(kind));
            Some(BuiltInVariable { context, kind, variable, member, captures_outputs })
        };
        loop {
            if let Some((id, members)) = &mut self.block {
                for (index, member) in members {
                    if let Some(kind) = member.decorations().get(Key::BuiltIn) {
                        return found(*id, Some((index as u32, member)), kind);
                    }
                }
            }
            let global = context.listed_global(*self.variables.split_off_first()?)?;
            if let Some(kind) = context.decorations_at(global.decorations).get(Key::BuiltIn) {
                return found(global.id, None, kind);
            }
            self.block = Some((global.id, self.members(global.ty).enumerate()));
        }
    }

    /// The upper bound is how many variables and members are still to be looked at.
    fn size_hint(&self) -> (usize, Option<usize>) {
        let open = self.block.as_ref().map_or(0, |(_, members)| members.len());
        (0, self.candidates().checked_add(self.variables.len() + open))
    }
}

impl FusedIterator for BuiltIns<'_> {}

impl fmt::Debug for BuiltIns<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
