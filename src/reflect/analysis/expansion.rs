//! Measures a reflection written out in full, giving up as soon as it passes the limit.

use alloc::vec::Vec;

use crate::base::budget::Budget;
use crate::base::limits::bytes;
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
        meter.item(0, [binding.user_type()])?;
    }
    for push in declared::globals::<PushConstant>(context, Class::PushConstant) {
        meter.variable(push.id(), push.ty(), Some(push.block()))?;
    }
    for block in declared::addressed_blocks(context)? {
        meter.variable(block.id(), block.ty(), Some(block))?;
    }
    declared::entry_points(context).try_for_each(|entry| meter.entry_point(entry))
}

/// The most bytes that a text takes in JSON or in a table.
pub(super) fn printed_length(text: Str<'_>) -> usize {
    let length = |byte: u8| match byte {
        b'"' | b'\\' | b'\n' | b'\r' | b'\t' => "\\n".len(),
        b' '..=b'~' => 1,
        // Invalid UTF-8 is replaced.
        0x80.. => char::REPLACEMENT_CHARACTER.len_utf8(),
        _ => "\\u001b".len(),
    };
    text.bytes().map(length).sum()
}

impl Meter<'_> {
    fn item<const N: usize>(&mut self, fixed: usize, texts: [Option<Str<'_>>; N]) -> Result<()> {
        let text: usize = texts.into_iter().flatten().map(printed_length).sum();
        self.budget.spend(fixed + text, self.offset)
    }

    fn several(&mut self, count: usize, each: usize) -> Result<()> {
        self.budget.spend(count.saturating_mul(each), self.offset)
    }

    /// A type is written with the type that it points to, but no further.
    fn ty(&mut self, ty: Type<'_>) -> Result<()> {
        let pointee = match ty.base().kind() {
            TypeKind::Pointer(pointer) => pointer.pointee().ok().flatten(),
            _ => None,
        };
        core::iter::once(ty).chain(pointee).try_for_each(|ty| {
            self.item(bytes::TYPE + ty.array_depth() * bytes::SMALL_OBJECT, [ty.base().name()])
        })
    }

    fn variable(&mut self, id: Id, ty: Type<'_>, block: Option<Block<'_>>) -> Result<()> {
        self.offset = self.context.offset_of(id);
        self.item(bytes::VARIABLE, [self.context.name(id), ty.base().name()])?;
        self.ty(ty)?;
        let mut open: Vec<_> = block.map(Block::members).into_iter().collect();
        while let Some(members) = open.last_mut() {
            let Some(member) = members.next() else {
                open.pop();
                continue;
            };
            // A table has no keys, but is indented by its depth. Whichever is longer counts.
            self.item(bytes::MEMBER.max(open.len() * bytes::INDENT), [member.name()])?;
            self.ty(member.ty())?;
            open.push(member.members());
        }
        Ok(())
    }

    fn interface(&mut self, variable: InterfaceVariable<'_>) -> Result<()> {
        core::iter::once(variable).chain(variable.members()).try_for_each(|part| {
            self.item(bytes::INPUT_OR_OUTPUT, [part.name(), part.semantic()])?;
            self.ty(part.ty())
        })
    }

    fn entry_point(&mut self, entry: EntryPoint<'_>) -> Result<()> {
        self.offset = entry.offset();
        self.item(bytes::ENTRY_POINT, [Some(entry.name())])?;
        for binding in entry.bindings() {
            // JSON has its id and its access, and a table its name.
            let name = binding.display_name().map_or(0, printed_length);
            self.item(bytes::USE.max(name + bytes::SMALL_OBJECT), [])?;
        }
        self.several(entry.push_constants().len(), bytes::SMALL_OBJECT)?;
        entry.inputs().chain(entry.outputs()).try_for_each(|variable| self.interface(variable))?;
        // Members that are no built-ins print nothing, but take time to pass.
        self.several(entry.built_ins().candidates(), bytes::NUMBER)?;
        entry.built_ins().try_for_each(|built_in| self.item(bytes::BUILT_IN, [built_in.name()]))?;
        for mode in entry.modes() {
            self.item(bytes::SMALL_OBJECT + mode.values().len() * bytes::NUMBER, [])?;
        }
        for arg in entry.kernel().into_iter().flat_map(|kernel| kernel.args()) {
            let type_name = arg.type_name().map_or(0, |name| name.escape_default().count());
            self.item(bytes::MEMBER + type_name, [arg.name()])?;
            self.ty(arg.ty())?;
        }
        Ok(())
    }
}
