//! Measures a reflection written out in full, giving up as soon as it passes the limit.

use alloc::vec::Vec;

use crate::base::budget::Budget;
use crate::base::limits::{BYTES_PER_ITEM, BYTES_PER_NUMBER, BYTES_PER_TEXT_BYTE};
use crate::reflect::tables::{Class, Context};
use crate::reflect::views::{
    Binding, Block, EntryPoint, InterfaceVariable, PushConstant, Type, TypeKind, declared,
};
use crate::{Id, Limit, Result, Str};

struct Meter<'r> {
    context: Context<'r>,
    budget: Budget,
    /// The offset of the instruction whose expansion is being measured.
    offset: usize,
}

pub(crate) fn check(context: Context<'_>) -> Result<()> {
    let mut meter = Meter {
        context,
        budget: Budget::new(Limit::ExpandedBytes, context.module.words().len()),
        offset: 0,
    };
    for binding in declared::globals::<Binding>(context, Class::Binding) {
        meter.variable(binding.id(), binding.ty(), binding.block())?;
        meter.item([binding.user_type()])?;
    }
    for push in declared::globals::<PushConstant>(context, Class::PushConstant) {
        meter.variable(push.id(), push.ty(), Some(push.block()))?;
    }
    for block in declared::addressed_blocks(context)? {
        meter.variable(block.id(), block.ty(), Some(block))?;
    }
    declared::entry_points(context).try_for_each(|entry| meter.entry_point(entry))
}

impl Meter<'_> {
    fn item<'s>(&mut self, strings: impl IntoIterator<Item = Option<Str<'s>>>) -> Result<()> {
        let text: usize = strings.into_iter().flatten().map(Str::len).sum();
        self.budget.spend(BYTES_PER_ITEM + text * BYTES_PER_TEXT_BYTE, self.offset)
    }

    fn numbers(&mut self, count: usize) -> Result<()> {
        self.budget.spend(count.saturating_mul(BYTES_PER_NUMBER), self.offset)
    }

    fn typed(&mut self, name: Option<Str<'_>>, ty: Type<'_>) -> Result<()> {
        let pointee = match ty.base().kind() {
            TypeKind::Pointer(pointer) => pointer.pointee().ok().flatten(),
            _ => None,
        };
        self.numbers(2 * (ty.array_depth() + pointee.map_or(0, Type::array_depth)))?;
        self.item([name, ty.base().name(), pointee.and_then(|pointee| pointee.base().name())])
    }

    fn variable(&mut self, id: Id, ty: Type<'_>, block: Option<Block<'_>>) -> Result<()> {
        self.offset = self.context.offset_of(id);
        self.typed(self.context.name(id), ty)?;
        let mut open: Vec<_> = block.map(Block::members).into_iter().collect();
        while let Some(members) = open.last_mut() {
            let Some(member) = members.next() else {
                open.pop();
                continue;
            };
            // A tree is indented by its depth.
            self.numbers(open.len() / 8)?;
            self.typed(member.name(), member.ty())?;
            open.push(member.members());
        }
        Ok(())
    }

    fn interface(&mut self, variable: InterfaceVariable<'_>) -> Result<()> {
        for part in core::iter::once(variable).chain(variable.members()) {
            self.typed(part.name(), part.ty())?;
            self.item([part.semantic()])?;
        }
        Ok(())
    }

    fn entry_point(&mut self, entry: EntryPoint<'_>) -> Result<()> {
        self.offset = entry.offset();
        self.item([Some(entry.name())])?;
        self.numbers(4 * entry.bindings().len() + entry.push_constants().len())?;
        entry
            .bindings()
            .map(Binding::display_name)
            .try_for_each(|name| self.numbers(name.map_or(0, Str::len) / 4))?;
        entry.inputs().chain(entry.outputs()).try_for_each(|variable| self.interface(variable))?;
        self.numbers(entry.built_ins().candidates())?;
        entry.built_ins().try_for_each(|built_in| self.item([built_in.name()]))?;
        entry.modes().try_for_each(|mode| self.numbers(4 + mode.values().len()))?;
        for arg in entry.kernel().into_iter().flat_map(|kernel| kernel.args()) {
            self.typed(arg.name(), arg.ty())?;
            self.numbers(arg.type_name().map_or(0, |name| name.len()) / 4)?;
        }
        Ok(())
    }
}
