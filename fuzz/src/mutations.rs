//! Changes to whole instructions and operands, guided by the grammar.

use spirv_view::Opcode;
use spirv_view::enums::{Decoration, ExecutionModel};
use spirv_view::ext::ExtInstSet;
use spirv_view::grammar::{self, OperandCategory, OperandKind};
use spirv_view::module::SectionKind;

use crate::Choices;
use crate::builder::string;
use crate::choices::SEED_WORD;
use crate::draft::{Draft, Line};
use crate::extensions::DECORATIONS;
use crate::samples::{Recipe, Sample};

/// What reflection and the edits turn on. The whole grammar would seldom yield these.
const FAVOURED: [(SectionKind, &[Opcode]); 4] = [
    (SectionKind::ExecutionModes, &[Opcode::ExecutionMode, Opcode::ExecutionModeId]),
    (SectionKind::Debug, &[Opcode::Name, Opcode::MemberName, Opcode::Source]),
    (
        SectionKind::Annotations,
        &[
            Opcode::Decorate,
            Opcode::MemberDecorate,
            Opcode::DecorationGroup,
            Opcode::GroupDecorate,
            Opcode::GroupMemberDecorate,
        ],
    ),
    (
        SectionKind::Declarations,
        &[Opcode::SpecConstantOp, Opcode::ConstantNull, Opcode::ConstantComposite, Opcode::Undef],
    ),
];

/// The core decorations and operations come first in their numbering.
const CORE_DECORATIONS: usize = 48;
const CORE_OPERATIONS: std::ops::Range<usize> = 79..206;

impl Draft {
    pub(crate) fn mutate(&mut self, choices: &mut Choices) {
        let at = choices.below(self.lines.len());
        match choices.below(29) {
            0 => self.header[SEED_WORD] = choices.word(),
            1 => match choices.below(4) {
                0 => self.header[1] = 1 << 16 | (choices.below(8) as u32) << 8,
                word => self.header[1 + word] = choices.edge(),
            },
            2..5 => self.add_favoured(choices),
            _ if self.lines.is_empty() => self.add_favoured(choices),
            5 => self.add_any(at, choices),
            6 => self.add_extended(choices),
            7 => drop(self.lines.remove(at)),
            8 => drop(self.lines.drain(at..self.lines.len().min(at + choices.below(16)))),
            9 => {
                let line = self.lines.remove(at);
                self.lines.insert(choices.below(self.lines.len() + 1), line);
            }
            10 | 11 => self.duplicate(at, choices),
            12 | 13 => self.wrap_type(choices),
            14 => self.resize(at, choices),
            15 => self.change_bytes(at),
            16 => {
                let opcode = &mut self.lines[at].opcode.0;
                *opcode = opcode.wrapping_add(choices.below(9) as u16).wrapping_sub(4);
            }
            17 => self.add_operation(choices),
            18 if choices.one_in(4) => {
                self.link_mirror(ExecutionModel(1 + choices.below(4) as u32))
            }
            19..22 => self.add_extension(choices),
            _ => self.change_operand(at, choices),
        }
    }

    /// Adds an instruction at the end of its section.
    pub(crate) fn append(&mut self, line: Line) {
        let at = self.lines.iter().take_while(|other| other.section <= line.section).count();
        self.lines.insert(at, line);
    }

    pub(crate) fn some_id(&self, choices: &mut Choices, wanted: impl Fn(&Line) -> bool) -> u32 {
        let lines = self.lines.iter().filter(|line| wanted(line));
        let ids: Vec<u32> = lines.filter_map(Line::result).collect();
        choices.pick(&ids).copied().unwrap_or(1)
    }

    /// Often an id with the same opcode as `old`, which is likely to fit in its place.
    fn other_id(&self, old: u32, choices: &mut Choices) -> u32 {
        let definition = self.lines.iter().find(|line| line.result() == Some(old));
        match (choices.below(12), definition) {
            (0, _) => choices.edge(),
            (1..6, Some(old)) => self.some_id(choices, |line| line.opcode == old.opcode),
            (6..10, Some(old)) => self.some_id(choices, |line| line.section == old.section),
            _ => self.some_id(choices, |_| true),
        }
    }

    fn change_operand(&mut self, at: usize, choices: &mut Choices) {
        let position = choices.below(self.lines[at].operands.len());
        let Some(&(kind, old)) = self.lines[at].operands.get(position) else { return };
        let known = choices.pick(kind.enumerants()).filter(|_| !choices.one_in(8));
        self.lines[at].operands[position].1 = match (kind.category(), known) {
            (OperandCategory::Id, _) => self.other_id(old, choices),
            (OperandCategory::Mask, Some(bit)) => old ^ bit.number(),
            (_, Some(enumerant)) => enumerant.number(),
            _ if kind == OperandKind::LiteralSpecConstantOpInteger => operation(choices),
            _ if kind == OperandKind::LiteralString => old ^ 1 << choices.below(32),
            _ => choices.edge(),
        };
    }

    /// Lets libFuzzer change the operands, since it knows what they were compared with.
    fn change_bytes(&mut self, at: usize) {
        let operands = &mut self.lines[at].operands;
        let mut words: Vec<u32> = operands.iter().map(|(_, word)| *word).chain([0; 4]).collect();
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut words);
        let size = libfuzzer_sys::fuzzer_mutate(bytes, operands.len() * 4, bytes.len());
        *operands =
            words[..size.div_ceil(4)].iter().map(|word| (OperandKind::Opaque, *word)).collect();
    }

    fn resize(&mut self, at: usize, choices: &mut Choices) {
        let operands = &mut self.lines[at].operands;
        match operands.last().copied() {
            Some(_) if choices.one_in(2) => operands.truncate(choices.below(operands.len())),
            Some(last) if choices.one_in(2) => operands.extend(vec![last; 1 << choices.below(7)]),
            _ => operands.push((OperandKind::Opaque, choices.edge())),
        }
    }

    /// Copies an instruction under a new id, along with its names and decorations.
    fn duplicate(&mut self, at: usize, choices: &mut Choices) {
        let mut copy = self.lines[at].clone();
        let Some(old) = copy.result().filter(|_| !choices.one_in(8)) else {
            return self.lines.insert(at, copy);
        };
        let new = self.fresh_id();
        copy.ids().filter(|(_, id)| *id == old).for_each(|(_, id)| *id = new);
        self.lines.insert(at + 1, copy);
        let describes = |line: &&Line| {
            matches!(line.section, SectionKind::Debug | SectionKind::Annotations)
                && line.operands.first() == Some(&(OperandKind::IdRef, old))
        };
        for mut line in self.lines.iter().filter(describes).cloned().collect::<Vec<_>>() {
            line.operands[0].1 = new;
            self.append(line);
        }
    }

    /// Puts an array or a struct, with its layout, between a type and the types that use it.
    fn wrap_type(&mut self, choices: &mut Choices) {
        let inner = self.some_id(choices, |line| line.opcode.generates_type());
        let Some(at) = self.lines.iter().position(|line| line.result() == Some(inner)) else {
            return;
        };
        let [outer, int, length] = [(); 3].map(|()| self.fresh_id());
        let users = self.lines[at + 1..].iter_mut().filter(|line| {
            matches!(line.opcode, Opcode::TypeStruct | Opcode::TypeArray | Opcode::TypePointer)
        });
        users.flat_map(Line::ids).filter(|(_, id)| *id == inner).for_each(|(_, id)| *id = outer);
        let (declarations, annotations) = if choices.one_in(2) {
            let high = if choices.one_in(4) { choices.edge() } else { 0 };
            let declarations = vec![
                (Opcode::TypeInt, vec![int, 64, 0]),
                (Opcode::Constant, vec![int, length, choices.edge().max(1), high]),
                (Opcode::TypeArray, vec![outer, inner, length]),
            ];
            let stride = vec![outer, Decoration::ArrayStride.0, choices.edge()];
            (declarations, vec![(Opcode::Decorate, stride)])
        } else {
            let offset = |member| vec![outer, member, Decoration::Offset.0, choices.edge()];
            let offsets = [0, 1].map(offset).map(|words| (Opcode::MemberDecorate, words));
            (vec![(Opcode::TypeStruct, vec![outer, inner, inner])], offsets.to_vec())
        };
        let lines = declarations.into_iter().map(|new| untyped(SectionKind::Declarations, new));
        self.lines.splice(at + 1..at + 1, lines);
        annotations.into_iter().for_each(|new| self.append(untyped(SectionKind::Annotations, new)));
    }

    /// Adds an operation on new constants, which have edge values and mostly one type.
    fn add_operation(&mut self, choices: &mut Choices) {
        let [ty, other, vector, a, b, null, result] = [(); 7].map(|()| self.fresh_id());
        let width = 8 << choices.below(4);
        let [first, second] = [ty, other].map(|id| match choices.below(5) {
            0 if id == other => (Opcode::TypeBool, vec![id]),
            0..3 => (Opcode::TypeInt, vec![id, width, choices.below(2) as u32]),
            _ => (Opcode::TypeFloat, vec![id, width]),
        });
        let mut lines = vec![first, second, (Opcode::TypeVector, vec![vector, ty, choices.edge()])];
        for id in [a, b] {
            let literal = (0..width.div_ceil(32)).map(|_| choices.edge());
            lines.push((Opcode::SpecConstant, [ty, id].into_iter().chain(literal).collect()));
        }
        lines.push((Opcode::ConstantNull, vec![vector, null]));
        let (result_type, operands) = match choices.below(8) {
            0 => (vector, [null, null]),
            1 => (vector, [a, null]),
            2..4 => (other, [a, b]),
            _ => (ty, [a, b]),
        };
        let [a, b] = operands;
        let operation = vec![result_type, result, operation(choices), a, b, choices.edge()];
        lines.push((Opcode::SpecConstantOp, operation));
        lines.into_iter().for_each(|new| self.append(untyped(SectionKind::Declarations, new)));
    }

    fn add_favoured(&mut self, choices: &mut Choices) {
        let (section, opcodes) = *choices.pick(&FAVOURED).unwrap();
        let opcode = opcodes[choices.below(opcodes.len()).min(choices.below(opcodes.len()))];
        let fixed = match opcode {
            Opcode::SpecConstantOp => {
                Some((OperandKind::LiteralSpecConstantOpInteger, operation(choices)))
            }
            _ if choices.one_in(4) => None,
            _ if choices.one_in(4) => {
                Some((OperandKind::Decoration, choices.pick(DECORATIONS).unwrap().0))
            }
            _ => Some((OperandKind::Decoration, choices.below(CORE_DECORATIONS) as u32)),
        };
        let sample = Recipe { fixed, ..recipe(choices) }.core(opcode.entry().unwrap());
        let line = self.adopt(sample, section, choices);
        self.append(line);
    }

    fn add_any(&mut self, at: usize, choices: &mut Choices) {
        let sample = recipe(choices).core(choices.pick(grammar::instructions()).unwrap());
        let line = self.adopt(sample, self.lines[at].section, choices);
        self.lines.insert(at, line);
    }

    fn add_extended(&mut self, choices: &mut Choices) {
        let (set, import) = (*choices.pick(ExtInstSet::ALL).unwrap(), self.fresh_id());
        let sample = recipe(choices).extended(set, choices.pick(set.instructions()).unwrap());
        let mut line = self.adopt(sample, SectionKind::Declarations, choices);
        line.operands[2].1 = import;
        self.append(line);
        let operands = [vec![import], string(set.import_name())].concat();
        self.append(untyped(SectionKind::Imports, (Opcode::ExtInstImport, operands)));
    }

    /// Gives a sample this module's ids, and literals that are likely to matter.
    pub(crate) fn adopt(
        &mut self,
        sample: Sample,
        section: SectionKind,
        choices: &mut Choices,
    ) -> Line {
        let mut operands = Vec::new();
        for (name, kind, words) in sample.operands {
            let wanted = |line: &Line| match (name, sample.opcode) {
                ("result_type", _) => line.opcode.generates_type(),
                ("decoration_group", _) => line.opcode == Opcode::DecorationGroup,
                ("entry_point", _) => line.opcode == Opcode::Function,
                ("structure_type", _) => line.opcode == Opcode::TypeStruct,
                (_, Opcode::SpecConstantOp | Opcode::ConstantComposite) => {
                    line.opcode.is_constant()
                }
                _ => line.section <= section.max(SectionKind::Declarations),
            };
            for word in words {
                let word = match kind {
                    OperandKind::IdResult => self.fresh_id(),
                    OperandKind::LiteralInteger => choices.edge(),
                    _ if kind.category() == OperandCategory::Id => self.some_id(choices, wanted),
                    _ => word,
                };
                operands.push((kind, word));
            }
        }
        Line { section, opcode: sample.opcode, operands }
    }
}

pub(crate) fn untyped(section: SectionKind, (opcode, words): (Opcode, Vec<u32>)) -> Line {
    let operands = words.into_iter().map(|word| (OperandKind::Opaque, word)).collect();
    Line { section, opcode, operands }
}

pub(crate) fn recipe(choices: &mut Choices) -> Recipe {
    Recipe { seed: choices.word(), ..Recipe::new(choices.below(5)) }
}

/// An opcode for an `OpSpecConstantOp`.
fn operation(choices: &mut Choices) -> u32 {
    let opcode = Opcode((CORE_OPERATIONS.start + choices.below(CORE_OPERATIONS.len())) as u16);
    (if opcode.has_result_type() { opcode } else { Opcode::CompositeInsert }).0.into()
}
