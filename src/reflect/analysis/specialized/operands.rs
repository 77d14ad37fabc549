//! The rules on the value of one operand.

use alloc::collections::BTreeMap;

use super::Values;
use super::composites::length_of;
use crate::enums::{
    BuiltIn, Capability, Decoration, ExecutionMode, GroupOperation, RawAccessChainOperands, Scope,
    StorageClass,
};
use crate::grammar::OperandKind;
use crate::operand::OperandValue;
use crate::reflect::tables::Key;
use crate::reflect::views::{EntryPoint, Items, declared};
use crate::types::Types;
use crate::{Id, Instruction, Opcode, Result, op};

/// Which values are allowed, and the same in words.
type Rule = (fn(i128) -> bool, &'static str);

const SIZE: Rule = (|size| size > 0, "a size of at least 1");
const CLUSTER: Rule = (|size| size.count_ones() == 1, "a cluster size, which is a power of 2");
const DIMENSIONS: Rule = (|count| (1..=5).contains(&count), "a number of dimensions from 1 to 5");
const MATRIX_SCOPE: Rule = (
    |scope| [Scope::Workgroup, Scope::Subgroup].iter().any(|known| scope == known.0.into()),
    "the scope Workgroup or Subgroup",
);
const SCOPE: Rule =
    (|scope| u32::try_from(scope).is_ok_and(|scope| Scope(scope).name().is_some()), "a scope");
/// Bits 1 to 4 are Acquire, Release, AcquireRelease and SequentiallyConsistent.
const SEMANTICS: Rule =
    (|bits| (bits & 0b11110).count_ones() <= 1, "memory semantics with at most one order");

/// The rule for each word of an instruction that has one, from its entry in its specification.
fn rules_of(opcode: Opcode) -> &'static [(usize, Rule)] {
    match opcode {
        Opcode::TypeCooperativeMatrixNV => &[(3, MATRIX_SCOPE), (4, SIZE), (5, SIZE)],
        Opcode::TypeCooperativeMatrixKHR => &[
            (3, MATRIX_SCOPE),
            (4, SIZE),
            (5, SIZE),
            (6, (|role| (0..=2).contains(&role), "a use of a cooperative matrix")),
        ],
        Opcode::TypeTensorARM | Opcode::CopyMemorySized => &[(3, SIZE)],
        Opcode::TypeTensorLayoutNV => {
            &[(2, DIMENSIONS), (3, (|mode| (0..=4).contains(&mode), "a clamp mode"))]
        }
        Opcode::TypeTensorViewNV => &[(2, DIMENSIONS)],
        Opcode::GroupNonUniformRotateKHR => &[(6, CLUSTER)],
        Opcode::GroupNonUniformQuadSwap => {
            &[(5, (|way| (0..=2).contains(&way), "a direction from 0 to 2"))]
        }
        _ => &[],
    }
}

pub(super) struct Rules<'v, 'r> {
    values: &'v Values<'r>,
    /// In any other module, scopes and memory semantics are plain constants.
    may_specialize_scopes: bool,
    /// The most vertices and primitives of each mesh entry point, by its function.
    mesh_outputs: BTreeMap<Id, [u32; 2]>,
    /// The greatest of those, for a function that any of them may call.
    most_mesh_outputs: Option<[u32; 2]>,
}

impl<'v, 'r> Rules<'v, 'r> {
    pub(super) fn new(values: &'v Values<'r>) -> Self {
        let context = values.context;
        let may_specialize_scopes =
            Items::listed(context, context.tables.capabilities).any(|found: Capability| {
                [Capability::Kernel, Capability::CooperativeMatrixNV].contains(&found)
            });
        let entries = declared::entry_points(context);
        let mesh_outputs: BTreeMap<Id, [u32; 2]> =
            entries.filter_map(|entry| Some((entry.function(), mesh_outputs(entry)?))).collect();
        let most_mesh_outputs =
            mesh_outputs.values().copied().reduce(|[a, b], [c, d]| [a.max(c), b.max(d)]);
        Self { values, may_specialize_scopes, mesh_outputs, most_mesh_outputs }
    }

    fn apply(&self, (is_allowed, expected): Rule, id: Id, raw: Instruction<'_>) -> Result<()> {
        self.values.require(id, is_allowed, raw, expected)
    }

    /// `function` is the one that has the instruction.
    pub(super) fn check(&self, raw: Instruction<'r>, function: Option<Id>) -> Result<()> {
        // An optional operand that is absent reads as the id 0, which is no constant.
        for (word, rule) in rules_of(raw.opcode()) {
            self.apply(*rule, raw.id(*word), raw)?;
        }
        if self.may_specialize_scopes {
            self.scopes(raw)?;
        }
        match raw.opcode() {
            Opcode::DecorateId if raw.one::<u32>(2) == Decoration::ArrayStrideIdEXT.0 => {
                self.apply((SIZE.0, "a stride of at least 1"), raw.id(3), raw)
            }
            Opcode::AccessChain | Opcode::InBoundsAccessChain => self.chain(raw, 4),
            Opcode::UntypedAccessChainKHR | Opcode::UntypedInBoundsAccessChainKHR => {
                self.chain(raw, 5)
            }
            Opcode::PtrAccessChain | Opcode::InBoundsPtrAccessChain => {
                let base = self.values.type_of(raw.id(3)).and_then(Instruction::cast);
                self.element(raw, base.map_or(Id(0), op::TypePointer::pointee_type), 4)
            }
            Opcode::UntypedPtrAccessChainKHR | Opcode::UntypedInBoundsPtrAccessChainKHR => {
                self.element(raw, raw.id(3), 5)
            }
            Opcode::RawAccessChainNV
                if raw.one::<u32>(7) & RawAccessChainOperands::RobustnessPerElementNV.0 != 0 =>
            {
                self.apply((SIZE.0, "a stride of at least 1"), raw.id(4), raw)
            }
            Opcode::SetMeshOutputsEXT => self.mesh_counts(raw, function),
            Opcode::Variable => self.built_in_length(raw.like()),
            Opcode::TypeTensorARM => self.tensor_shape(raw.like()),
            Opcode::TensorQuerySizeARM => {
                let rank = self.values.type_of(raw.id(3)).map_or(Id(0), |tensor| tensor.id(3));
                let is_inside = |dimension, rank| (0..rank).contains(&dimension);
                self.values.relate([raw.id(4), rank], is_inside, raw, "a dimension of its tensor")
            }
            Opcode::TypeTensorViewNV => self.permutation(raw),
            opcode
                if opcode
                    .is_within(Opcode::GroupNonUniformIAdd, Opcode::GroupNonUniformLogicalXor)
                    && raw.one::<u32>(4) == GroupOperation::ClusteredReduce.0 =>
            {
                self.apply(CLUSTER, raw.id(6), raw)
            }
            _ => Ok(()),
        }
    }

    fn scopes(&self, raw: Instruction<'r>) -> Result<()> {
        raw.operands().map_while(Result::ok).try_for_each(|operand| {
            match (operand.kind(), operand.value()) {
                (OperandKind::IdScope, OperandValue::Id(id)) => self.apply(SCOPE, id, raw),
                (OperandKind::IdMemorySemantics, OperandValue::Id(id)) => {
                    self.apply(SEMANTICS, id, raw)
                }
                _ => Ok(()),
            }
        })
    }

    /// A constant index into a logical pointer is not negative (`OpAccessChain`).
    fn chain(&self, raw: Instruction<'_>, first_index: usize) -> Result<()> {
        let context = self.values.context;
        let pointer = context.definition(raw.id(1));
        let is_physical = context.tables.has_kernel_capability
            || pointer.is_some_and(|ty| ty.one::<u32>(2) == StorageClass::PhysicalStorageBuffer.0);
        let rule: Rule = (|index| index >= 0, "an index of 0 or more");
        let mut indexes = raw.repeated(first_index).iter().filter(|_| !is_physical);
        indexes.try_for_each(|index| self.apply(rule, *index, raw))
    }

    /// Nothing lies beside a block (`OpPtrAccessChain`).
    fn element(&self, raw: Instruction<'_>, base_type: Id, element_word: usize) -> Result<()> {
        let decorations = self.values.context.decorations(base_type);
        if decorations.has(Key::Block) || decorations.has(Key::BufferBlock) {
            let rule: Rule =
                (|element| element == 0, "0, as the element of a pointer to a block is");
            self.apply(rule, raw.id(element_word), raw)?;
        }
        self.chain(raw, element_word + 1)
    }

    /// VUID-RuntimeSpirv-MeshEXT-07332 and 07333.
    fn mesh_counts(&self, raw: Instruction<'_>, function: Option<Id>) -> Result<()> {
        let own = function.and_then(|function| self.mesh_outputs.get(&function).copied());
        (1..).zip(own.or(self.most_mesh_outputs).into_iter().flatten()).try_for_each(
            |(word, most)| {
                let expected = "a count within the mesh's OutputVertices and OutputPrimitivesEXT";
                self.values.require(raw.id(word), |count| count <= most.into(), raw, expected)
            },
        )
    }

    /// Vulkan, "Built-In Variables".
    fn built_in_length(&self, variable: op::Variable<'_>) -> Result<()> {
        let context = self.values.context;
        let required =
            match context.decorations(variable.result_id()).get(Key::BuiltIn).map(BuiltIn) {
                Some(BuiltIn::TessLevelOuter) => Some(4),
                Some(BuiltIn::TessLevelInner) => Some(2),
                Some(
                    BuiltIn::PrimitivePointIndicesEXT
                    | BuiltIn::PrimitiveLineIndicesEXT
                    | BuiltIn::PrimitiveTriangleIndicesEXT,
                ) if self.mesh_outputs.len() == 1 => {
                    self.most_mesh_outputs.map(|[_, primitives]| primitives)
                }
                _ => None,
            };
        let Some(required) = required else { return Ok(()) };
        let ty =
            context.data_type(variable).ok().flatten().and_then(|(ty, _)| context.definition(ty));
        let (length, expected) = (ty.and_then(length_of), "the length that its built-in has");
        let is_required = |length| length == i128::from(required);
        self.values.require(length.unwrap_or(Id(0)), is_required, variable.raw(), expected)
    }

    /// The shape has a size of at least 1 for each dimension (`SPV_ARM_tensors`).
    fn tensor_shape(&self, tensor: op::TypeTensorARM<'_>) -> Result<()> {
        let (values, raw) = (self.values, tensor.raw());
        let Some((rank, shape)) = tensor.rank().zip(tensor.shape()) else { return Ok(()) };
        let length = values.type_of(shape).and_then(length_of).unwrap_or(Id(0));
        values.relate(
            [rank, length],
            |rank, length| rank == length,
            raw,
            "the length of the tensor's shape",
        )?;
        // A shape of more sizes than that is refused by every device, and many tensors can share it.
        const MOST_SIZES: usize = 64;
        let sizes = values
            .context
            .definition_as(shape)
            .map_or(&[][..], op::SpecConstantComposite::constituents);
        sizes.iter().take(MOST_SIZES).try_for_each(|size| self.apply(SIZE, *size, raw))
    }

    /// A view lists each of its dimensions once (`SPV_NV_tensor_addressing`).
    fn permutation(&self, view: Instruction<'_>) -> Result<()> {
        let (order, expected) =
            (view.repeated::<Id>(4), "part of a permutation of the view's dimensions");
        let count = order.len() as i128;
        self.values.require(view.id(2), |dimensions| dimensions == count, view, expected)?;
        let mut uses = BTreeMap::<i128, usize>::new();
        order
            .iter()
            .filter_map(|id| self.values.get(*id))
            .for_each(|at| *uses.entry(at).or_default() += 1);
        let is_unique = |at| (0..count).contains(&at) && uses.get(&at) == Some(&1);
        order.iter().try_for_each(|id| self.values.require(*id, is_unique, view, expected))
    }
}

fn mesh_outputs(entry: EntryPoint<'_>) -> Option<[u32; 2]> {
    let most = |mode| entry.mode(mode)?.value();
    Some([most(ExecutionMode::OutputVertices)?, most(ExecutionMode::OutputPrimitivesEXT)?])
}
