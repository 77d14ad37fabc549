//! Measures a reflection written out in full, giving up as soon as it passes the limit.
//!
//! What prints little but takes long to work out is charged too, as a byte for each step.

use alloc::vec::Vec;

use super::{EntryUsage, HeapUse, Usage};
use crate::base::budget::Budget;
use crate::base::limits::bytes;
use crate::enums::StorageClass;
use crate::reflect::tables::{Class, Context};
use crate::reflect::views::{
    Binding, Block, BlockMember, BuiltInVariable, EntryPoint, Graph, GraphConstant,
    InterfaceVariable, Kernel, KernelArg, OtherVariable, PushConstant, SpecData, Tensor, Type,
    TypeKind, declared,
};
use crate::{Id, Limit, Result, Str};

pub(crate) struct Meter<'r> {
    context: Context<'r>,
    budget: Budget,
    /// The offset of the instruction whose expansion is being measured.
    offset: usize,
    counts_leaves: bool,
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

impl<'r> Meter<'r> {
    pub(crate) fn new(context: Context<'r>) -> Self {
        let budget = Budget::new(Limit::ExpandedBytes, context.module.words().len());
        Self { context, budget, offset: 0, counts_leaves: false }
    }

    /// Also counts the path to each element of every array in a block.
    pub(crate) fn with_leaves(self) -> Self {
        Self { counts_leaves: true, ..self }
    }

    /// Measures everything. `usage` is needed only if the module has descriptor heaps.
    pub(crate) fn reflection(&mut self, usage: Option<&Usage<'_>>) -> Result<()> {
        let context = self.context;
        declared::globals(context, Class::Binding).try_for_each(|binding| self.binding(binding))?;
        declared::globals(context, Class::PushConstant)
            .try_for_each(|block| self.push_constant(block))?;
        declared::globals(context, Class::Other)
            .try_for_each(|variable| self.other_variable(variable))?;
        declared::globals(context, Class::SpecData).try_for_each(|data| self.spec_data(data))?;
        declared::globals(context, Class::GraphConstant)
            .try_for_each(|constant| self.graph_constant(constant))?;
        declared::addressed_blocks(context)?.into_iter().try_for_each(|block| self.block(block))?;
        declared::graphs(context).try_for_each(|graph| self.graph(graph))?;
        match usage {
            Some(usage) => usage.entry_points().try_for_each(|entry| self.entry_usage(entry)),
            None => declared::entry_points(context).try_for_each(|entry| self.entry_point(entry)),
        }
    }

    fn item<const N: usize>(&mut self, fixed: usize, texts: [Option<Str<'_>>; N]) -> Result<()> {
        let text: usize = texts.into_iter().flatten().map(printed_length).sum();
        self.budget.spend(fixed + text, self.offset)
    }

    fn several(&mut self, count: usize, each: usize) -> Result<()> {
        self.budget.spend(count.saturating_mul(each), self.offset)
    }

    /// A type is written with the types that it points to, but without members.
    pub(crate) fn ty(&mut self, ty: Type<'_>) -> Result<()> {
        for ty in ty.with_pointees() {
            self.item(bytes::TYPE + ty.array_depth() * bytes::ARRAY_LEVEL, [ty.base().name()])?;
            for level in ty.array_levels().chain([ty.base()]) {
                self.several(level.traced_length().steps, bytes::NUMBER)?;
            }
        }
        Ok(())
    }

    fn variable(&mut self, id: Id, ty: Option<Type<'_>>, block: Option<Block<'_>>) -> Result<()> {
        self.offset = self.context.offset_of(id);
        self.item(bytes::VARIABLE, [self.context.name(id), ty.and_then(|ty| ty.base().name())])?;
        ty.into_iter().try_for_each(|ty| self.ty(ty))?;
        block.into_iter().flat_map(Block::members).try_for_each(|member| self.member(member))
    }

    pub(crate) fn member(&mut self, member: BlockMember<'_>) -> Result<()> {
        let (mut next, mut open) = (Some(member), Vec::new());
        while let Some(member) = next {
            // A table has no keys, but is indented by its depth. Whichever is longer counts.
            self.item(bytes::MEMBER.max((open.len() + 1) * bytes::INDENT), [member.name()])?;
            self.ty(member.ty())?;
            open.push(member.members());
            next = next_of(&mut open);
        }
        if self.counts_leaves { self.leaves(member) } else { Ok(()) }
    }

    /// Multiplies by the lengths of arrays, and so visits only the members, which have been paid for.
    fn leaves(&mut self, member: BlockMember<'_>) -> Result<()> {
        let mut pending = Vec::from([(member, 1usize, 0)]);
        while let Some((member, mut copies, mut path_bytes)) = pending.pop() {
            path_bytes += member.name().map_or(bytes::NUMBER, printed_length);
            for level in member.ty().array_levels() {
                let TypeKind::Array { length, .. } = level.kind() else { continue };
                copies =
                    copies.saturating_mul(length.unwrap_or(1).try_into().unwrap_or(usize::MAX));
                path_bytes += bytes::NUMBER;
            }
            if member.members().len() == 0 {
                self.several(copies, path_bytes + bytes::NUMBER)?;
            }
            pending.extend(member.members().map(|inner| (inner, copies, path_bytes)));
        }
        Ok(())
    }

    /// Charges for working out the size of a type that has no offsets.
    fn packing(&mut self, ty: Type<'_>) -> Result<()> {
        let (mut next, mut open) = (Some(ty), Vec::new());
        while let Some(ty) = next {
            self.several(1 + ty.array_depth(), bytes::INDENT)?;
            open.push(ty.base().members());
            next = next_of(&mut open).map(|member| member.ty());
        }
        Ok(())
    }

    pub(crate) fn tensor(&mut self, tensor: Tensor<'_>) -> Result<()> {
        self.several(tensor.shape().map_or(0, |shape| shape.len()), bytes::NUMBER)
    }

    pub(crate) fn block(&mut self, block: Block<'_>) -> Result<()> {
        self.variable(block.id(), Some(block.ty()), Some(block))
    }

    pub(crate) fn binding(&mut self, binding: Binding<'_>) -> Result<()> {
        self.variable(binding.id(), Some(binding.ty()), binding.block())?;
        binding.tensor().into_iter().try_for_each(|tensor| self.tensor(tensor))?;
        self.item(0, [binding.user_type()])
    }

    pub(crate) fn push_constant(&mut self, push: PushConstant<'_>) -> Result<()> {
        self.variable(push.id(), Some(push.ty()), Some(push.block()))
    }

    pub(crate) fn other_variable(&mut self, variable: OtherVariable<'_>) -> Result<()> {
        self.variable(variable.id(), variable.known_type(), variable.block())?;
        variable.known_type().into_iter().try_for_each(|ty| self.packing(ty))
    }

    pub(crate) fn spec_data(&mut self, data: SpecData<'_>) -> Result<()> {
        self.variable(data.id(), Some(data.ty()), None)?;
        self.several(data.default_values().count(), bytes::NUMBER)
    }

    pub(crate) fn graph_constant(&mut self, constant: GraphConstant<'_>) -> Result<()> {
        self.variable(constant.id(), Some(constant.ty()), None)?;
        constant.ty().tensor().into_iter().try_for_each(|tensor| self.tensor(tensor))
    }

    fn graph(&mut self, graph: Graph<'_>) -> Result<()> {
        self.offset = graph.offset();
        self.item(bytes::ENTRY_POINT, [Some(graph.name())])?;
        graph
            .bindings()
            .try_for_each(|binding| self.item(bytes::SMALL_OBJECT, [binding.display_name()]))
    }

    pub(crate) fn interface(&mut self, variable: InterfaceVariable<'_>) -> Result<()> {
        // The place of a captured member may depend on all those before it.
        let is_captured_whole = variable.is_captured_whole();
        core::iter::once(variable).chain(variable.members()).try_for_each(|part| {
            self.item(bytes::INPUT_OR_OUTPUT, [part.name(), part.semantic()])?;
            if is_captured_whole {
                self.packing(variable.ty())?;
            }
            self.ty(part.ty())
        })
    }

    pub(crate) fn built_in(&mut self, built_in: BuiltInVariable<'_>) -> Result<()> {
        self.item(bytes::BUILT_IN, [built_in.name()])?;
        if let Some(block) = built_in.variable_type().filter(|_| built_in.is_in_captured_block()) {
            self.packing(block)?;
        }
        built_in.ty().ok().flatten().into_iter().try_for_each(|ty| self.ty(ty))
    }

    pub(crate) fn kernel(&mut self, kernel: Kernel<'_>) -> Result<()> {
        kernel.args().try_for_each(|arg| self.kernel_arg(arg))
    }

    pub(crate) fn kernel_arg(&mut self, arg: KernelArg<'_>) -> Result<()> {
        let type_name = arg.type_name().map_or(0, |name| name.escape_default().count());
        self.item(bytes::ARGUMENT + type_name, [arg.name()])?;
        self.ty(arg.ty())?;
        arg.value_type().into_iter().try_for_each(|ty| self.packing(ty))?;
        arg.block().into_iter().flat_map(Block::members).try_for_each(|member| self.member(member))
    }

    pub(crate) fn heap_use(&mut self, used: HeapUse<'_>) -> Result<()> {
        used.ty().into_iter().try_for_each(|ty| self.variable(ty.id(), Some(ty), used.block()))
    }

    pub(crate) fn entry_usage(&mut self, usage: EntryUsage<'_>) -> Result<()> {
        self.entry_point(usage.entry_point())?;
        usage.heap_uses().try_for_each(|used| self.heap_use(used))
    }

    fn entry_point(&mut self, entry: EntryPoint<'_>) -> Result<()> {
        self.offset = entry.offset();
        self.item(bytes::ENTRY_POINT, [Some(entry.name())])?;
        for binding in entry.bindings() {
            // JSON has its id and its access, and a table its name.
            let name = binding.display_name().map_or(0, printed_length);
            self.item(bytes::USE.max(name + bytes::SMALL_OBJECT), [])?;
            self.several(binding.ty().base().members().len(), bytes::NUMBER)?;
        }
        for push in entry.push_constants() {
            self.item(bytes::USE + push.block().members().len() * bytes::NUMBER, [])?;
        }
        for variable in entry.other_variables() {
            self.item(bytes::NUMBER, [variable.display_name()])?;
            if variable.storage_class() == StorageClass::Workgroup {
                variable.known_type().into_iter().try_for_each(|ty| self.packing(ty))?;
            }
        }
        entry.inputs().chain(entry.outputs()).try_for_each(|variable| self.interface(variable))?;
        // Members that are no built-ins print nothing, but take time to pass.
        self.several(entry.built_ins().candidates(), bytes::NUMBER)?;
        entry.built_ins().try_for_each(|built_in| self.built_in(built_in))?;
        for mode in entry.modes() {
            self.item(bytes::SMALL_OBJECT + mode.values().len() * bytes::NUMBER, [])?;
        }
        for axis in entry.traced_workgroup_size() {
            self.several(axis.steps, bytes::NUMBER)?;
        }
        entry.kernel().into_iter().try_for_each(|kernel| self.kernel(kernel))
    }
}

/// The next item of the innermost list that has one. Those that are used up are closed.
fn next_of<I: Iterator>(open: &mut Vec<I>) -> Option<I::Item> {
    loop {
        match open.last_mut()?.next() {
            Some(item) => return Some(item),
            None => drop(open.pop()),
        }
    }
}
