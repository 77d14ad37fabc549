//! Traces each access in the code back to the global variables that it may reach.
//!
//! A pointer or handle has an edge to each value that it derives from. Accesses flow along the
//! edges, and end at sites: the places where a function mentions a global. A parameter has edges to
//! its arguments, so each caller learns what the callee does with that very argument.
//!
//! In `%p = OpAccessChain %buffer %0` and `OpStore %p %value`, the first gives `%p` an edge to a site
//! of `%buffer`. The second touches `%p` with a write, which then flows to that site.

use alloc::vec::Vec;

use crate::index::table::IdTable;
use crate::operand::OperandValue;
use crate::reflect::tables::{CallGraph, Class, Context, FunctionRow, Reference, Table, row_types};
use crate::reflect::values::Access;
use crate::reflect::views::Type;
use crate::{Id, Instruction, Opcode, Result, op};

row_types!(EdgeRow SiteRow);

/// One mention of a global variable in a function.
#[derive(Clone, Copy)]
pub(crate) struct Site {
    pub(crate) variable: Id,
    /// The member of a built-in block, if the mention selects one.
    pub(crate) member: Option<u32>,
    pub(crate) access: Access,
}

#[derive(Clone, Copy, Default)]
struct Node {
    access: Access,
    last_edge: Option<EdgeRow>,
}

#[derive(Clone, Copy)]
enum Target {
    Value(Id),
    Site(SiteRow),
}

pub(crate) struct Dataflow<'r> {
    context: Context<'r>,
    nodes: IdTable<Node>,
    /// Each edge's target, with the edge before it from the same node.
    edges: Table<EdgeRow, (Target, Option<EdgeRow>)>,
    /// Accesses that have yet to reach their target.
    pending: Vec<(Target, Access)>,
    parameters: Table<FunctionRow, Vec<Id>>,
    pub(crate) sites: Table<SiteRow, Site>,
    pub(crate) graph: CallGraph<SiteRow>,
}

impl<'r> Dataflow<'r> {
    pub(crate) fn new(context: Context<'r>) -> Result<Self> {
        let functions = context.module.functions().collect::<Result<Vec<_>>>()?;
        // A function without a body may do anything with its arguments, so it gets no parameters.
        let parameters = functions.iter().map(|function| match function.blocks().next() {
            Some(_) => function.parameters().map(op::FunctionParameter::result_id).collect(),
            None => Vec::new(),
        });
        let mut flow = Self {
            context,
            nodes: IdTable::new(context.module),
            edges: Table::default(),
            pending: Vec::new(),
            parameters: Table::default(),
            sites: Table::default(),
            graph: CallGraph::default(),
        };
        flow.parameters.extend(parameters);
        for (row, function) in flow.parameters.rows().zip(&functions) {
            flow.graph.references.extend(context.tables.calls.calls(row));
            function.instructions().try_for_each(|raw| flow.instruction(function.id(), raw))?;
            flow.graph.end_function(None);
        }
        flow.propagate();
        Ok(flow)
    }

    /// What a mention of `id` stands for: a new site if it is a global, and the value otherwise.
    fn target(&mut self, id: Id, member: Option<u32>) -> Target {
        if self.context.global(id).is_none() {
            return Target::Value(id);
        }
        let site = self.sites.add(Site { variable: id, member, access: Access::NONE });
        self.graph.references.push(Reference::Use(site));
        Target::Site(site)
    }

    fn touch(&mut self, id: Id, access: Access) {
        let target = self.target(id, None);
        self.pending.push((target, access));
    }

    fn derive(&mut self, result: Id, source: Id, member: Option<u32>) {
        let target = self.target(source, member);
        let node = self.nodes.get_mut(result);
        node.last_edge = Some(self.edges.add((target, node.last_edge)));
    }

    /// Each value gains each kind of access at most once, so this is linear in the edges.
    fn propagate(&mut self) {
        while let Some((target, access)) = self.pending.pop() {
            match target {
                Target::Site(row) => {
                    if let Some(site) = self.sites.get_mut(row) {
                        site.access |= access;
                    }
                }
                Target::Value(id) => {
                    let node = self.nodes.get_mut(id);
                    let before = node.access;
                    node.access = before | access;
                    let mut edge = node.last_edge.filter(|_| node.access != before);
                    while let Some((source, earlier)) = self.edges.get(edge) {
                        self.pending.push((*source, access));
                        edge = *earlier;
                    }
                }
            }
        }
    }

    fn instruction(&mut self, function: Id, raw: Instruction<'r>) -> Result<()> {
        // The scan has refused any instruction that is too short.
        match raw.opcode() {
            Opcode::Load if self.is_handle(raw.like::<op::Load>().result_type()) => {
                let load = raw.like::<op::Load>();
                self.derive(load.result_id(), load.pointer(), None);
            }
            Opcode::AccessChain | Opcode::InBoundsAccessChain => {
                let chain = raw.like::<op::AccessChain>();
                let member = self.built_in_member(chain.base(), chain.indexes());
                self.derive(chain.result_id(), chain.base(), member);
            }
            Opcode::FunctionCall => self.call(raw.like()),
            Opcode::ReturnValue => {
                self.derive(function, raw.like::<op::ReturnValue>().value(), None)
            }
            Opcode::CopyMemory | Opcode::CopyMemorySized => {
                let copy = raw.like::<op::CopyMemory>();
                self.touch(copy.target(), Access::WRITE);
                self.touch(copy.source(), Access::READ);
            }
            Opcode::Store => {
                let store = raw.like::<op::Store>();
                self.touch(store.pointer(), Access::WRITE);
                // A pointer or handle that is stored can be used for anything.
                self.touch(store.object(), Access::ALL);
            }
            _ if self.context.is_debug(raw) => {}
            opcode => self.by_effect(raw, effect(opcode))?,
        }
        Ok(())
    }

    fn by_effect(&mut self, raw: Instruction<'r>, effect: Effect) -> Result<()> {
        let result = raw.result_id();
        for operand in raw.operands().with_import(self.context.import(raw)) {
            match (operand?.value(), effect, result) {
                (_, Effect::None, _) => break,
                (OperandValue::Id(id), ..) if Some(id) == result => {}
                (OperandValue::Id(id), Effect::Derives, Some(result)) => {
                    self.derive(result, id, None)
                }
                (OperandValue::Id(id), Effect::Accesses(access), _) => self.touch(id, access),
                (OperandValue::Opaque(word), ..) => self.touch(Id(word), Access::ALL),
                _ => {}
            }
        }
        Ok(())
    }

    fn call(&mut self, call: op::FunctionCall<'_>) {
        let callee = self.context.tables.ids.get(call.function()).role.function();
        self.derive(call.result_id(), call.function(), None);
        for (index, argument) in call.arguments().iter().enumerate() {
            match self.parameters.get(callee).and_then(|parameters| parameters.get(index)) {
                Some(parameter) => self.derive(*parameter, *argument, None),
                None => self.touch(*argument, Access::ALL),
            }
        }
    }

    /// Whether loading this type gives a reference to a resource rather than its contents.
    fn is_handle(&self, ty: Id) -> bool {
        let base = self.context.definition(Type::new(self.context, ty).base().id());
        base.is_some_and(|raw| {
            use Opcode as Op;
            matches!(
                raw.opcode(),
                Op::TypeImage
                    | Op::TypeSampler
                    | Op::TypeSampledImage
                    | Op::TypeAccelerationStructureKHR
                    | Op::TypeTensorARM
            )
        })
    }

    /// The member that these indexes select, if `base` is a block of built-ins.
    fn built_in_member(&self, base: Id, indexes: &[Id]) -> Option<u32> {
        let context = self.context;
        let global = context.global(base)?;
        let record = context.type_record(global.ty).filter(|_| global.class == Class::BuiltIn)?;
        context
            .constant(*indexes.get(usize::from(record.array_depth))?)
            .value()?
            .to_int()?
            .try_into()
            .ok()
    }
}

/// What an instruction does with the pointers and handles among its operands.
#[derive(Clone, Copy)]
enum Effect {
    None,
    /// Its result refers to the same memory.
    Derives,
    Accesses(Access),
}

/// Whatever is not listed may do anything. A descriptor that cannot be written narrows that later.
fn effect(opcode: Opcode) -> Effect {
    match opcode {
        Opcode::Load
        | Opcode::AtomicLoad
        | Opcode::ImageRead
        | Opcode::ImageSparseRead
        | Opcode::TensorReadARM
        | Opcode::CooperativeMatrixLoadKHR
        | Opcode::CooperativeMatrixLoadNV
        | Opcode::CooperativeMatrixLoadTensorNV
        | Opcode::CooperativeVectorLoadNV
        | Opcode::CooperativeVectorMatrixMulNV
        | Opcode::CooperativeVectorMatrixMulAddNV => Effect::Accesses(Access::READ),
        Opcode::ImageWrite
        | Opcode::TensorWriteARM
        | Opcode::CooperativeMatrixStoreKHR
        | Opcode::CooperativeMatrixStoreNV
        | Opcode::CooperativeMatrixStoreTensorNV
        | Opcode::CooperativeVectorStoreNV => Effect::Accesses(Access::WRITE),
        Opcode::AtomicStore | Opcode::AtomicFlagClear => {
            Effect::Accesses(Access::WRITE | Access::ATOMIC)
        }
        Opcode::CopyObject
        | Opcode::CopyLogical
        | Opcode::Select
        | Opcode::Phi
        | Opcode::Bitcast
        | Opcode::SampledImage
        | Opcode::Image
        | Opcode::ImageTexelPointer
        | Opcode::UntypedImageTexelPointerEXT
        | Opcode::BufferPointerEXT
        | Opcode::CompositeConstruct
        | Opcode::CompositeExtract
        | Opcode::CompositeInsert => Effect::Derives,
        _ if opcode.is_access_chain() => Effect::Derives,
        Opcode::ArrayLength
        | Opcode::UntypedArrayLengthKHR
        | Opcode::ImageQuerySize
        | Opcode::ImageQuerySizeLod
        | Opcode::ImageQueryLevels
        | Opcode::ImageQuerySamples
        | Opcode::ImageQueryLod
        | Opcode::TensorQuerySizeARM
        | Opcode::PtrEqual
        | Opcode::PtrNotEqual
        | Opcode::PtrDiff
        | Opcode::Switch => Effect::None,
        _ => Effect::Accesses(Access::ALL),
    }
}
