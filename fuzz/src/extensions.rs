//! Adds what few fixtures have, in a form that is likely to reach reflection.

use spirv_view::Opcode;
use spirv_view::enums::Decoration;
use spirv_view::grammar::OperandKind;
use spirv_view::module::SectionKind;

use crate::Choices;
use crate::draft::{Draft, Line};
use crate::mutations::{recipe, untyped};

/// Those beyond the core that reflection reads.
pub(crate) const DECORATIONS: &[Decoration] = &[
    Decoration::BankNV,
    Decoration::MemberOffsetNV,
    Decoration::WeightTextureQCOM,
    Decoration::BlockMatchTextureQCOM,
    Decoration::ExplicitInterpAMD,
    Decoration::PassthroughNV,
    Decoration::PerViewNV,
    Decoration::PerTaskNV,
    Decoration::PerVertexKHR,
    Decoration::PerPrimitiveEXT,
];

/// Instructions that take pointers or handles, or pass them on.
const OPERATIONS: &[Opcode] = &[
    Opcode::AccessChain,
    Opcode::UntypedAccessChainKHR,
    Opcode::PtrAccessChain,
    Opcode::ArrayLength,
    Opcode::BufferPointerEXT,
    Opcode::Load,
    Opcode::Store,
    Opcode::CopyMemory,
    Opcode::CopyObject,
    Opcode::Select,
    Opcode::Phi,
    Opcode::FunctionCall,
    Opcode::ReturnValue,
    Opcode::SampledImage,
    Opcode::Image,
    Opcode::ImageSampleDrefImplicitLod,
    Opcode::ImageTexelPointer,
    Opcode::UntypedImageTexelPointerEXT,
    Opcode::AtomicIAdd,
    Opcode::TensorWriteARM,
    Opcode::CooperativeMatrixLoadKHR,
];

impl Draft {
    pub(crate) fn add_extension(&mut self, choices: &mut Choices) {
        match choices.below(12) {
            0..4 => self.add_variable(choices),
            4..8 => self.add_to_function(choices),
            8 => self.add_data(choices),
            9 => self.add_graph(choices),
            10 => self.lengthen_vector(choices),
            _ => {
                let mode = (Opcode::SamplerImageAddressingModeNV, vec![32 << choices.below(2)]);
                self.append(untyped(SectionKind::MemoryModel, mode));
            }
        }
    }

    fn declare(&mut self, opcode: Opcode, words: Vec<u32>) {
        self.append(untyped(SectionKind::Declarations, (opcode, words)));
    }

    fn decorate(&mut self, target: u32, decoration: Decoration, value: u32) {
        let words = vec![target, decoration.0, value];
        self.append(untyped(SectionKind::Annotations, (Opcode::Decorate, words)));
    }

    /// Adds a variable of any storage class, which every entry point lists.
    fn add_variable(&mut self, choices: &mut Choices) {
        let class = choices.pick(OperandKind::StorageClass.enumerants()).unwrap().number();
        let ty = self.some_id(choices, |line| line.opcode.generates_type());
        let [pointer, variable] = [(); 2].map(|()| self.fresh_id());
        self.declare(Opcode::TypePointer, vec![pointer, class, ty]);
        self.declare(Opcode::Variable, vec![pointer, variable, class]);
        for decoration in [Decoration::DescriptorSet, Decoration::Binding, Decoration::Location] {
            if choices.one_in(2) {
                self.decorate(variable, decoration, choices.edge());
            }
        }
        for entry in self.lines.iter_mut().filter(|line| line.opcode == Opcode::EntryPoint) {
            entry.operands.push((OperandKind::IdRef, variable));
        }
    }

    /// Puts an operation after a value, takes that as an operand, and often stands in for it.
    fn add_to_function(&mut self, choices: &mut Choices) {
        let is_value =
            |line: &Line| line.section > SectionKind::Declarations && line.opcode.has_result_type();
        let old = self.some_id(choices, is_value);
        let Some(at) = self.lines.iter().position(|line| line.result() == Some(old)) else {
            return;
        };
        let sample = recipe(choices).core(choices.pick(OPERATIONS).unwrap().entry().unwrap());
        let mut line = self.adopt(sample, self.lines[at].section, choices);
        let inputs = line.ids().filter(|(kind, _)| *kind == OperandKind::IdRef);
        inputs.skip(choices.below(2)).take(1).for_each(|(_, id)| *id = old);
        if let Some(new) = line.result().filter(|_| choices.one_in(2)) {
            let later = self.lines[at + 1..].iter_mut().flat_map(Line::ids);
            later.filter(|(_, id)| *id == old).for_each(|(_, id)| *id = new);
        }
        self.lines.insert(at + 1, line);
    }

    /// Adds an array of constant data that has a `SpecId`.
    fn add_data(&mut self, choices: &mut Choices) {
        let [element, int, length, array, data] = [(); 5].map(|()| self.fresh_id());
        self.declare(Opcode::TypeInt, vec![element, 8 << choices.below(4), 0]);
        self.declare(Opcode::TypeInt, vec![int, 32, 0]);
        self.declare(Opcode::Constant, vec![int, length, choices.edge().max(1)]);
        self.declare(Opcode::TypeArray, vec![array, element, length]);
        let words = (0..choices.below(9)).map(|_| choices.edge());
        self.declare(Opcode::SpecConstantDataKHR, [array, data].into_iter().chain(words).collect());
        self.decorate(data, Decoration::SpecId, choices.edge());
    }

    /// Adds a data graph over two of the variables, and a constant for it.
    fn add_graph(&mut self, choices: &mut Choices) {
        let tensor = self.some_id(choices, |line| line.opcode == Opcode::TypeTensorARM);
        let [a, b] = [(); 2].map(|()| self.some_id(choices, |it| it.opcode == Opcode::Variable));
        let [ty, constant, graph] = [(); 3].map(|()| self.fresh_id());
        self.declare(Opcode::TypeGraphARM, vec![ty, choices.edge(), tensor, tensor]);
        self.declare(Opcode::GraphConstantARM, vec![tensor, constant, choices.edge()]);
        let lines = [
            (Opcode::GraphEntryPointARM, vec![graph, b'g'.into(), a, b]),
            (Opcode::GraphARM, vec![ty, graph]),
            (Opcode::GraphEndARM, vec![]),
        ];
        self.lines.extend(lines.map(|new| untyped(SectionKind::Graphs, new)));
    }

    /// Makes a vector take its length from a specialization constant.
    fn lengthen_vector(&mut self, choices: &mut Choices) {
        let vector = self.some_id(choices, |line| line.opcode == Opcode::TypeVector);
        let component = |line: &Line| line.operands.get(1).map(|(_, id)| *id);
        let found = self.lines.iter().position(|line| line.result() == Some(vector));
        let Some((at, component)) = found.and_then(|at| Some((at, component(&self.lines[at])?)))
        else {
            return;
        };
        let [int, count] = [(); 2].map(|()| self.fresh_id());
        let lines = [
            (Opcode::TypeInt, vec![int, 32, 0]),
            (Opcode::SpecConstant, vec![int, count, choices.edge().max(1)]),
            (Opcode::TypeVectorIdEXT, vec![vector, component, count]),
        ];
        self.lines.splice(at..=at, lines.map(|new| untyped(SectionKind::Declarations, new)));
        self.decorate(count, Decoration::SpecId, choices.edge());
    }
}
