//! Finds the ids that only debug information needs.
//!
//! A first search starts at the strings and the debug sets, and finds every type and constant that they
//! reach. A second search, among those, finds what the rest of the module reaches too. The others go.
//! A type that was unused to begin with is never found, so stripping again changes nothing.
//!
//! For example, a `DebugLine` reaches `%line = OpConstant %uint 12` and `%uint`. If the code also loads
//! a `%uint`, only `%line` goes.

use alloc::vec::Vec;

use super::StripOptions;
use super::extensions::DebugExtensions;
use crate::enums::Decoration;
use crate::ext::ExtInstruction;
use crate::flow::liveness::Liveness;
use crate::flow::ownership::{continues_previous, described_by};
use crate::grammar::opcode::opcode_set;
use crate::index::table::IdTable;
use crate::words::framing::OpcodeSet;
use crate::words::string::words_start_with;
use crate::{Annotations, AppliedDecoration, Id, IdIndex, Instruction, Module, Opcode, op};

/// The opcodes that are not plain code. One look-up tells, where testing each rule would mispredict.
static HAS_RULE: OpcodeSet = opcode_set!(|opcode| {
    let has_rule = opcode.is_debug()
        || opcode.is_decoration()
        || opcode.is_extended_instruction()
        || may_serve_debugging(opcode)
        || continues_previous(opcode)
        || matches!(opcode, Opcode::ExtInstImport | Opcode::TypeForwardPointer);
    if has_rule { OpcodeSet::ANY } else { 0 }
});

/// The ids that stripping removes, and what the remaining instructions need of the extensions.
pub(super) fn find(module: Module<'_>, options: StripOptions) -> (IdTable<bool>, DebugExtensions) {
    let index = IdIndex::new(module);
    let Candidates { removable, debug, decorations, needing_extensions } =
        Candidates::new(&index, options);
    let mut liveness = Liveness::new(&index, decorations.into_iter(), removable);
    debug.into_iter().for_each(|id| liveness.add_root(id));
    liveness.propagate();

    liveness.restart_among_reached();
    for raw in module.instructions() {
        let mut subject = raw.id_or_zero(raw.opcode().result_word());
        if HAS_RULE.has_instruction(raw.words()) {
            // These go or are shortened, so they need nothing.
            if raw.opcode().is_debug() || raw.opcode().applies_group() {
                continue;
            }
            subject = described_by(raw).unwrap_or(subject);
        }
        if !liveness.is_unreached(subject) {
            liveness.add_root_instruction(raw);
        }
    }
    liveness.propagate();

    let mut extensions = DebugExtensions::default();
    let stays = |raw: &Instruction<'_>| raw.result_id().is_none_or(|id| !liveness.is_unreached(id));
    needing_extensions.into_iter().filter(stays).for_each(|raw| extensions.note(raw));
    (liveness.into_unreached(), extensions)
}

struct Candidates<'a> {
    /// The ids that go if nothing but debug information needs them.
    removable: IdTable<bool>,
    /// Those among them that debug information itself defines.
    debug: Vec<Id>,
    decorations: Vec<Instruction<'a>>,
    needing_extensions: Vec<Instruction<'a>>,
}

impl<'a> Candidates<'a> {
    fn new(index: &IdIndex<'a>, options: StripOptions) -> Self {
        let module = index.module();
        let (mut removable, mut is_debug_set) =
            (IdTable::new(module), IdTable::<bool>::new(module));
        let (mut debug, mut decorations, mut needing_extensions) =
            (Vec::new(), Vec::new(), Vec::new());
        // An id stays if it is defined twice, since a use could mean either definition.
        let (mut pinned, mut last_defined) = (Vec::from([Id(0)]), Id(0));
        for raw in module.instructions() {
            let (opcode, id) = (raw.opcode(), raw.id_or_zero(raw.opcode().result_word()));
            if (id != Id(0)) & (index.offset_of(id) != Some(raw.offset() as u32)) {
                pinned.push(id);
            }
            if !HAS_RULE.has_instruction(raw.words()) {
                continue;
            }
            let is_debug = match opcode {
                _ if opcode.is_extended_instruction() => {
                    ExtInstruction::new(raw).is_some_and(|call| is_debug_set.get(call.import()))
                }
                Opcode::ExtInstImport => {
                    *is_debug_set.get_mut(id) = raw
                        .cast()
                        .is_some_and(|import: op::ExtInstImport<'_>| options.removes(import));
                    is_debug_set.get(id)
                }
                // OpenCL reflection reads these strings.
                Opcode::String => !words_start_with(raw.repeated(2), "kernel_arg_type"),
                _ => false,
            };
            match opcode {
                Opcode::ExtInstImport | Opcode::ExtInstWithForwardRefsKHR => {
                    needing_extensions.push(raw)
                }
                _ if opcode.is_decoration() => decorations.push(raw),
                _ if continues_previous(opcode) => pinned.push(last_defined),
                _ if may_serve_debugging(opcode) => {
                    (*removable.get_mut(id), last_defined) = (true, id)
                }
                _ => {}
            }
            if is_debug {
                *removable.get_mut(id) = true;
                debug.push(id);
            }
        }
        let annotations = Annotations::among(module, decorations.iter().copied());
        pinned.extend(annotations.targets_with(has_meaning_outside));
        pinned.into_iter().for_each(|id| *removable.get_mut(id) = false);
        Self { removable, debug, decorations, needing_extensions }
    }
}

/// Whether it is a type or a plain constant, which debug information uses as its operands.
const fn may_serve_debugging(opcode: Opcode) -> bool {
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

/// Whether a decoration may give its target a meaning outside the module, as an unknown one may.
fn has_meaning_outside(decoration: AppliedDecoration<'_>) -> bool {
    let kind = decoration.kind();
    matches!(kind, Decoration::BuiltIn | Decoration::LinkageAttributes | Decoration::SpecId)
        || kind.name().is_none()
}
