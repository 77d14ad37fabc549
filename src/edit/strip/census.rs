//! Sorts a module's ids into debug information, what may support it, and the rest.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::StripOptions;
use crate::edit::mentions::continues_previous;
use crate::ext::ExtInstruction;
use crate::grammar::opcode::opcode_set;
use crate::index::table::IdTable;
use crate::words::framing::OpcodeSet;
use crate::words::string::words_start_with;
use crate::{Id, Instruction, Module, Opcode, op};

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Standing {
    #[default]
    Undefined,
    Needed,
    /// A type or constant, which goes if only debug information uses it.
    Supporting,
    Condemned,
    /// It has a meaning even if nothing uses it.
    Pinned,
}

/// What an id imports.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Set {
    #[default]
    Other,
    Debug,
    /// Its instructions take only ids.
    NonSemantic,
}

pub(super) struct Census<'a> {
    pub(super) standings: IdTable<Standing>,
    pub(super) sets: IdTable<Set>,
    /// The ids that debug information itself defines.
    pub(super) debug: Vec<Id>,
    /// The decorations, and whatever may need an extension for debug information.
    pub(super) noted: Vec<Instruction<'a>>,
    options: StripOptions,
}

impl<'a> Census<'a> {
    pub(super) fn of(module: Module<'a>, options: StripOptions) -> Self {
        let (standings, sets) = (IdTable::new(module), IdTable::new(module));
        let mut census = Self { standings, sets, debug: Vec::new(), noted: Vec::new(), options };
        let mut last_supporting = Id(0);
        for raw in module.instructions() {
            // An instruction without a result counts as defining the id 0.
            let id = raw.id_or_zero(raw.opcode().result_word());
            let may_go = if is_code(raw) && raw.opcode() != Opcode::ExtInst {
                false
            } else if is_supporting(raw.opcode()) {
                last_supporting = id;
                true
            } else if continues_previous(raw.opcode()) {
                *census.standings.get_mut(last_supporting) = Standing::Pinned;
                false
            } else {
                census.note(raw, id)
            };
            let standing = census.standings.get_mut(id);
            let first = if may_go { Standing::Supporting } else { Standing::Needed };
            // Which definition a use means is unknown if there are two.
            *standing =
                select_unpredictable(*standing == Standing::Undefined, first, Standing::Pinned);
        }
        *census.standings.get_mut(Id(0)) = Standing::Pinned;
        census
    }

    /// Tells whether the instruction, whose result is `id`, is debug information.
    #[inline]
    fn note(&mut self, raw: Instruction<'a>, id: Id) -> bool {
        let opcode = raw.opcode();
        let may_need_extension =
            matches!(opcode, Opcode::ExtInstImport | Opcode::ExtInstWithForwardRefsKHR);
        if may_need_extension || opcode.is_decoration() {
            self.noted.push(raw);
        }
        let is_debug = if let Some(call) = ExtInstruction::new(raw) {
            self.sets.get(call.import()) != Set::Other
        } else if let Some(import) = raw.cast::<op::ExtInstImport>() {
            let is_debug = self.options.removes(import);
            if is_debug {
                let set = if import.is_non_semantic() { Set::NonSemantic } else { Set::Debug };
                *self.sets.get_mut(id) = set;
            }
            is_debug
        } else {
            // OpenCL reflection reads these strings.
            opcode == Opcode::String && !words_start_with(raw.repeated(2), "kernel_arg_type")
        };
        if is_debug {
            self.debug.push(id);
        }
        is_debug
    }
}

/// Whether stripping has no rule for the opcode, as for nearly all in functions. One look-up tells,
/// where testing each rule would mispredict.
#[inline]
pub(super) fn is_code(raw: Instruction<'_>) -> bool {
    static WITH_A_RULE: OpcodeSet = opcode_set!(|opcode| {
        let has_rule = opcode.is_debug()
            || opcode.is_decoration()
            || is_supporting(opcode)
            || continues_previous(opcode)
            || matches!(
                opcode,
                Opcode::Extension
                    | Opcode::ExtInstImport
                    | Opcode::ExtInstWithForwardRefsKHR
                    | Opcode::TypeForwardPointer
            );
        if has_rule { OpcodeSet::ANY } else { 0 }
    });
    !raw.words().first().is_some_and(|first| WITH_A_RULE.has(first))
}

const fn is_supporting(opcode: Opcode) -> bool {
    opcode.generates_type()
        || matches!(
            opcode,
            Opcode::ConstantTrue
                | Opcode::ConstantFalse
                | Opcode::Constant
                | Opcode::ConstantComposite
                | Opcode::ConstantCompositeReplicateEXT
                | Opcode::ConstantSampler
                | Opcode::ConstantNull
                | Opcode::Undef
        )
}
