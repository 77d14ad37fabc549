//! Reads the functions' instructions into the graph.

mod heaps;
mod inert;
mod memory;

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::cell::OnceCell;

use super::effects::{ANYTHING, Effect, QUERY, READ, WRITE, effect};
use super::facts::{Facts, Touch};
use super::graph::{Graph, Selection, Step};
use super::origins::{Callee, Question, answer_all};
use crate::base::budget::Budget;
use crate::eval::Constants;
use crate::ext::{ExtInstSet, ExtInstruction, glsl_std_450};
use crate::index::table::IdTable;
use crate::module::Instructions;
use crate::operand::IdOperand;
use crate::reflect::tables::{Context, FunctionRow, Table};
use crate::reflect::views::Type;
use crate::types::Types;
use crate::{Id, IdIndex, Instruction, Limit, Opcode, Result, op};
use inert::Inert;

struct Reader<'r> {
    context: Context<'r>,
    graph: Graph<'r>,
    inert: Inert,
    has_untyped_pointers: bool,
    /// The function that is being read.
    function: FunctionRow,
    function_id: Id,
    callees: Table<FunctionRow, Callee<'r>>,
    calls: Vec<(FunctionRow, op::FunctionCall<'r>)>,
    /// The constant that `ArrayStrideIdEXT` gives each type.
    stride_ids: BTreeMap<Id, Id>,
    /// For the few instructions that need the type of any value.
    index: OnceCell<IdIndex<'r>>,
}

pub(super) fn read(context: Context<'_>) -> Result<Facts> {
    let callees = Table::default();
    let (function, calls) = (callees.next_row(), Vec::new());
    let mut reader = Reader {
        context,
        graph: Graph::new(context),
        inert: Inert::new(context),
        has_untyped_pointers: false,
        function,
        function_id: Id(0),
        callees,
        calls,
        stride_ids: BTreeMap::new(),
        index: OnceCell::new(),
    };
    let mut escaped = IdTable::default();
    let mut instructions = context.module.instructions();
    while let Some(raw) = instructions.next() {
        // These are most of what comes before the functions, and the tables have all that they say.
        if let Opcode::Name
        | Opcode::MemberName
        | Opcode::Decorate
        | Opcode::MemberDecorate
        | Opcode::Constant
        | Opcode::ConstantComposite
        | Opcode::SpecConstantOp = raw.opcode()
        {
            continue;
        }
        reader.has_untyped_pointers |= raw.opcode() == Opcode::TypeUntypedPointerKHR;
        reader.inert.declare(context, raw);
        let initializer = match raw.opcode() {
            Opcode::Function => reader.function(raw.like(), &mut instructions).map(|()| None)?,
            Opcode::Variable => raw.like::<op::Variable>().initializer(),
            Opcode::UntypedVariableKHR => raw.like::<op::UntypedVariableKHR>().initializer(),
            Opcode::TypeStruct => {
                reader.note_handles(raw.like());
                None
            }
            Opcode::DecorateId => {
                reader.note_stride_id(raw);
                None
            }
            _ => None,
        };
        if let Some(id) = initializer.filter(|id| context.global(*id).is_some()) {
            *escaped.get_mut(id) = true;
        }
    }
    reader.link_calls();

    let Reader { mut graph, callees, .. } = reader;
    let mut budget = Budget::new(Limit::ReflectionSteps, context.module.words().len());
    graph.propagate(&mut budget)?;
    answer_all(&mut graph, &callees, &mut budget)?;
    Facts::gather(context, graph.findings, escaped, &mut budget)
}

impl<'r> Reader<'r> {
    /// The scan has refused a function that does not end, and any instruction that is too short.
    fn function(&mut self, first: op::Function<'r>, body: &mut Instructions<'r>) -> Result<()> {
        (self.function, self.function_id) = (self.callees.next_row(), first.result_id());
        let (mut parameters, mut has_body) = (Vec::new(), false);
        while let Some(raw) = if has_body { self.inert.next(body) } else { body.next() } {
            match raw.opcode() {
                Opcode::FunctionEnd => break,
                Opcode::Label => has_body = true,
                Opcode::FunctionParameter if !has_body => {
                    let parameter = raw.like::<op::FunctionParameter>();
                    let node = self.graph.nodes.get_mut(parameter.result_id());
                    (node.ty, node.position) = (parameter.result_type(), parameters.len() as u16);
                    parameters.push(parameter.result_id());
                }
                _ => self.instruction(raw)?,
            }
        }
        // A function without a body may do anything with its arguments, so it gets no parameters.
        let parameters = if has_body { parameters } else { Vec::new() };
        self.callees.push(Callee { parameters, calls: Vec::new() });
        Ok(())
    }

    /// A call may come before its callee.
    fn link_calls(&mut self) {
        for (caller, call) in core::mem::take(&mut self.calls) {
            let row = self.context.tables.ids.get(call.function()).role.function();
            let parameters = self.callees.get(row).map_or(&[][..], |callee| &callee.parameters);
            for (position, argument) in call.arguments().iter().enumerate() {
                match parameters.get(position) {
                    Some(parameter) => self.graph.derive(caller, *parameter, *argument, Step::Same),
                    None => self.graph.touch(caller, *argument, None, ANYTHING),
                }
            }
            if let Some(callee) = self.callees.get_mut(row) {
                callee.calls.push((caller, call.arguments()));
            }
        }
    }

    fn instruction(&mut self, raw: Instruction<'r>) -> Result<()> {
        match raw.opcode() {
            Opcode::Load => self.load(raw.like()),
            Opcode::Store => self.store(raw.like()),
            Opcode::AccessChain | Opcode::InBoundsAccessChain => {
                let chain = raw.like::<op::AccessChain>();
                self.derive(raw, chain.base(), self.typed_step(chain));
            }
            Opcode::UntypedAccessChainKHR | Opcode::UntypedInBoundsAccessChainKHR => {
                let chain = raw.like::<op::UntypedAccessChainKHR>();
                let part = self.selection(chain.base_type(), chain.indexes());
                let target = self.selected_type(chain.base_type(), chain.indexes());
                self.derive(raw, chain.base(), Step::Selects(part, target));
                self.note_stride(chain);
            }
            Opcode::UntypedPtrAccessChainKHR | Opcode::UntypedInBoundsPtrAccessChainKHR => {
                let chain = raw.like::<op::UntypedPtrAccessChainKHR>();
                self.derive(raw, chain.base(), Step::Leaves);
                self.note_pointer_stride(chain);
            }
            Opcode::RawAccessChainNV => {
                self.derive(raw, raw.like::<op::RawAccessChainNV>().base(), Step::Leaves)
            }
            Opcode::ArrayLength => {
                let length = raw.like::<op::ArrayLength>();
                self.measure(
                    length.structure(),
                    self.pointee(length.structure()),
                    length.array_member(),
                );
            }
            Opcode::UntypedArrayLengthKHR => {
                let length = raw.like::<op::UntypedArrayLengthKHR>();
                self.measure(length.pointer(), length.structure(), length.array_member());
            }
            Opcode::CopyMemory | Opcode::CopyMemorySized => self.copy(raw.like()),
            Opcode::SampledImage => {
                let pair = raw.like::<op::SampledImage>();
                self.derive(raw, pair.image(), Step::Same);
                self.derive(raw, pair.sampler(), Step::Same);
                self.ask(pair.image(), pair.sampler());
            }
            Opcode::UntypedImageTexelPointerEXT => {
                let texel = raw.like::<op::UntypedImageTexelPointerEXT>();
                self.derive(raw, texel.image(), Step::Moves);
                self.ask(texel.image(), texel.image_type());
            }
            Opcode::BufferPointerEXT => self.heap_buffer(raw.like()),
            Opcode::FunctionCall => {
                self.derive(raw, raw.like::<op::FunctionCall>().function(), Step::Same);
                self.calls.push((self.function, raw.like()));
            }
            // A function's id stands for whatever it returns.
            Opcode::ReturnValue => {
                let value = raw.like::<op::ReturnValue>().value();
                self.graph.derive(self.function, self.function_id, value, Step::Same);
            }
            Opcode::Bitcast if self.is_plain_value(raw) => self.touch_first(raw, ANYTHING),
            Opcode::Bitcast => self.derive(raw, raw.like::<op::Bitcast>().operand(), Step::Leaves),
            Opcode::Variable => {
                let initializer = raw.like::<op::Variable>().initializer();
                initializer.into_iter().for_each(|id| self.touch(id, ANYTHING));
            }
            opcode if opcode.is_debug() => {}
            opcode if opcode.is_extended_instruction() => self.extended(raw)?,
            opcode => self.by_effect(raw, effect(opcode))?,
        }
        Ok(())
    }

    fn by_effect(&mut self, raw: Instruction<'r>, effect: Effect) -> Result<()> {
        match effect {
            Effect::None => return Ok(()),
            Effect::Copies | Effect::Moves if self.is_plain_value(raw) => return Ok(()),
            Effect::TouchesFirst(touch) => self.touch_first(raw, touch),
            _ => {
                let operands = raw.operands().with_import(self.context.import(raw));
                for IdOperand { id, is_certain, .. } in operands.id_operands() {
                    match effect {
                        _ if !is_certain => self.touch(id, ANYTHING),
                        Effect::Copies => self.derive(raw, id, Step::Same),
                        Effect::TouchesAll(touch) => self.touch(id, touch),
                        _ => self.derive(raw, id, Step::Moves),
                    }
                }
            }
        }
        Ok(())
    }

    fn extended(&mut self, raw: Instruction<'r>) -> Result<()> {
        use glsl_std_450::Op as Glsl;
        let import = self.context.import(raw);
        match ExtInstruction::new(raw).zip(import.and_then(op::ExtInstImport::set)) {
            Some((call, ExtInstSet::GlslStd450)) => match Glsl::wrap(call) {
                Glsl::Modf(split) => self.touch(split.i(), WRITE),
                Glsl::Frexp(split) => self.touch(split.exp(), WRITE),
                Glsl::InterpolateAtCentroid(at) => self.touch(at.interpolant(), READ),
                Glsl::InterpolateAtSample(at) => self.touch(at.interpolant(), READ),
                Glsl::InterpolateAtOffset(at) => self.touch(at.interpolant(), READ),
                Glsl::Unknown(_) | Glsl::Malformed(_) => {
                    self.by_effect(raw, Effect::TouchesAll(ANYTHING))?
                }
                _ => {}
            },
            _ if import.is_some_and(op::ExtInstImport::is_debug_or_non_semantic) => {}
            _ => self.by_effect(raw, Effect::TouchesAll(ANYTHING))?,
        }
        Ok(())
    }

    /// Asks for the length of the runtime array that is this `member` of a struct.
    fn measure(&mut self, pointer: Id, ty: Id, member: u32) {
        let part = Selection { member: Some(member), ..Selection::all_of(ty) };
        self.graph.touch(self.function, pointer, Some(part), QUERY);
    }

    fn ask(&mut self, first: Id, second: Id) {
        self.graph.questions.push(Question::new(self.function, [first, second]));
    }

    fn touch(&mut self, id: Id, touch: Touch) {
        self.graph.touch(self.function, id, None, touch);
    }

    fn touch_first(&mut self, raw: Instruction<'_>, touch: Touch) {
        let opcode = raw.opcode();
        let results = usize::from(opcode.has_result_type()) + usize::from(opcode.has_result_id());
        self.touch(raw.id(1 + results), touch);
    }

    /// Lets the result of `raw` derive from `source`.
    fn derive(&mut self, raw: Instruction<'_>, source: Id, step: Step) {
        if let Some((ty, result)) = raw.result_type().zip(raw.result_id()) {
            self.graph.nodes.get_mut(result).ty = ty;
            self.graph.derive(self.function, result, source, step);
        }
    }

    /// The type of a global or of a derived value. It is 0 for any other id.
    fn type_of(&self, id: Id) -> Id {
        match self.context.global(id) {
            Some(global) => self
                .context
                .definition(global.id)
                .and_then(Instruction::result_type)
                .unwrap_or(Id(0)),
            None => self.graph.nodes.get(id).ty,
        }
    }

    fn pointee(&self, pointer: Id) -> Id {
        self.pointee_of_type(self.type_of(pointer))
    }

    /// It is 0 for anything but a typed pointer.
    fn pointee_of_type(&self, ty: Id) -> Id {
        self.context.typed_pointer(ty).map_or(Id(0), |(_, pointee)| pointee)
    }

    /// Only a selection in a global's own type can tell anything about a global.
    fn typed_step(&self, chain: op::AccessChain<'_>) -> Step {
        let (ty, indexes) = (self.pointee(chain.base()), chain.indexes());
        let base_type = self.context.type_record(ty).map(|record| record.base(ty));
        match base_type.is_some_and(|id| self.graph.nodes.get(id).is_base_of_global) {
            _ if indexes.is_empty() => Step::Same,
            true => Step::Selects(
                self.selection(ty, indexes),
                self.pointee_of_type(chain.result_type()),
            ),
            false => Step::Moves,
        }
    }

    fn selection(&self, ty: Id, indexes: &[Id]) -> Selection {
        let constant = |id: &Id| u32::try_from(self.context.constant(*id).to_u64()?).ok();
        let record = self.context.type_record(ty);
        let depth = record.map_or(0, |record| record.array_depth.into());
        let Some((elements, rest)) = indexes.split_at_checked(depth) else {
            return Selection::all_of(ty);
        };
        let levels = Type::new(self.context, ty).array_levels();
        let index = levels.zip(elements).try_fold(0u32, |outer, (level, index)| {
            let length = self.context.type_record(level.id())?.length;
            let before =
                if outer == 0 { 0 } else { outer.checked_mul(length?.get().try_into().ok()?)? };
            // An index out of range, as in code that a specialization disables, names no descriptor.
            let is_in_range =
                |index: &u32| length.is_none_or(|length| u64::from(*index) < length.get());
            before.checked_add(constant(index).filter(is_in_range)?)
        });
        let is_struct = record.is_some_and(|record| record.base_opcode == Opcode::TypeStruct);
        let member = rest.first().filter(|_| is_struct).and_then(constant);
        Selection { index: index.filter(|_| depth > 0), member, ..Selection::all_of(ty) }
    }

    /// The type that these indexes lead to. It is 0 if they lead nowhere.
    fn selected_type(&self, ty: Id, indexes: &[Id]) -> Id {
        let inside = |ty: Id, index: &Id| {
            // Only a struct's index matters, and that one is a constant.
            let index = self.context.constant(*index).to_u64().unwrap_or(0);
            self.context.shape(ty)?.part_at(index as u32)
        };
        indexes.iter().try_fold(ty, inside).unwrap_or(Id(0))
    }

    /// Whether the result of `raw` is made of numbers, and so refers to nothing.
    fn is_plain_value(&self, raw: Instruction<'_>) -> bool {
        let record = raw.result_type().and_then(|ty| self.context.type_record(ty));
        record
            .is_some_and(|record| record.format.is_some() || record.base_opcode == Opcode::TypeBool)
    }
}
