//! Drops the capabilities and extensions that nothing in a module can need.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::signs::{PRIMITIVE_SOURCES, RAY_TRACING, Sign, sign_of};
use crate::edit::strip::DebugExtensions;
use crate::edit::{EditError, Rewriter};
use crate::enums::{AddressingModel, BuiltIn, Capability, ExecutionModel, MemoryModel};
use crate::ext::ExtInstruction;
use crate::grammar::kind::single_bits;
use crate::grammar::{Entry, OperandKind};
use crate::module::SectionKind;
use crate::number::NumberType;
use crate::operand::OperandValue;
use crate::{IdIndex, Instruction, Module, Opcode, op};

type Capabilities = BTreeSet<Capability>;

pub(super) fn drop_unneeded(module: Module<'_>) -> Result<Vec<u32>, EditError> {
    let mut rewriter = Rewriter::new(module);
    let mut debug = DebugExtensions::default();
    module.instructions().for_each(|raw| debug.note(raw));
    module
        .instructions()
        .filter(|raw| debug.is_unneeded(*raw))
        .for_each(|raw| rewriter.remove(raw));
    // What is unknown may need anything.
    let Some(uses) = Uses::of(module) else { return rewriter.finish() };

    let kept = uses.kept_capabilities();
    let dropped = uses.dropped_extensions(module, &kept);
    for raw in module.instructions() {
        let is_dropped = |name| dropped.iter().any(|dropped| name == *dropped);
        if raw
            .cast()
            .is_some_and(|declared: op::Capability<'_>| !kept.contains(&declared.capability()))
            || raw
                .cast()
                .is_some_and(|declared: op::Extension<'_>| declared.name().is_ok_and(is_dropped))
        {
            rewriter.remove(raw);
        } else if let Some(model) = with_device_addresses(raw)
            && !with_implied(&kept).contains(&Capability::PhysicalStorageBufferAddresses)
        {
            rewriter
                .replace(raw, Opcode::MemoryModel)
                .words(&[AddressingModel::Logical.0, model.memory_model().0]);
        }
    }
    for implied in kept.difference(&uses.declared) {
        rewriter.append(SectionKind::Capabilities, Opcode::Capability).word(implied.0);
    }
    rewriter.finish()
}

/// This addressing model changes nothing unless the module has such pointers.
fn with_device_addresses(raw: Instruction<'_>) -> Option<op::MemoryModel<'_>> {
    raw.cast::<op::MemoryModel>()
        .filter(|model| model.addressing_model() == AddressingModel::PhysicalStorageBuffer64)
}

fn entry(capability: &Capability) -> Option<&'static Entry> {
    Capability::KIND.enumerant(capability.0)
}

/// Adds what these implicitly declare.
fn with_implied(capabilities: &Capabilities) -> Capabilities {
    let (mut all, mut pending) = (Capabilities::new(), Vec::from_iter(capabilities));
    while let Some(capability) = pending.pop() {
        if all.insert(*capability) {
            pending.extend(entry(capability).map_or(&[][..], Entry::capabilities));
        }
    }
    all
}

/// What a module declares, and all in it that can need a capability or an extension.
#[derive(Default)]
struct Uses {
    declared: Capabilities,
    /// Each instruction and enumerant that occurs, by its address.
    entries: BTreeMap<usize, &'static Entry>,
    /// Whether each number type is a float, and its width.
    numbers: BTreeSet<(bool, u32)>,
    has_specialized_scope: bool,
}

impl Uses {
    /// Gives `None` if any of the module is unknown or malformed.
    fn of(module: Module<'_>) -> Option<Self> {
        let (index, mut uses) = (IdIndex::new(module), Self::default());
        for raw in module.instructions().filter(|raw| with_device_addresses(*raw).is_none()) {
            match raw.cast::<op::Capability>().map(op::Capability::capability) {
                Some(capability) => {
                    _ = uses.declared.insert(entry(&capability).and(Some(capability))?)
                }
                None => uses.read(&index, raw)?,
            }
        }
        let model = module
            .instructions()
            .find_map(with_device_addresses)
            .map(op::MemoryModel::memory_model);
        model.map_or(Some(()), |model| uses.note(MemoryModel::KIND.enumerant(model.0)))?;
        Some(uses)
    }

    fn read<'a>(&mut self, index: &IdIndex<'a>, raw: Instruction<'a>) -> Option<()> {
        self.note(raw.opcode().entry())?;
        self.numbers.extend(NumberType::declared_by(raw).map(|ty| (ty.is_float(), ty.width())));
        // Copying a size that is no multiple of 4 takes the capabilities of small integers.
        if raw.opcode() == Opcode::CopyMemorySized {
            self.numbers.extend([(false, 8), (false, 16)]);
        }
        if let Some(call) = ExtInstruction::new(raw) {
            let import = index.import(call)?;
            if !import.is_non_semantic() {
                self.note(import.set()?.instruction(call.number()))?;
            }
        }
        for operand in index.operands(raw) {
            let operand = operand.ok()?;
            let kind = operand.kind();
            match operand.value() {
                OperandValue::Enumerant(value) => self.note(kind.enumerant(value))?,
                OperandValue::Mask(bits) => {
                    single_bits(bits).try_for_each(|bit| self.note(kind.enumerant(bit)))?;
                }
                OperandValue::Integer(word)
                    if kind == OperandKind::LiteralSpecConstantOpInteger =>
                {
                    self.note(Opcode(word.try_into().ok()?).entry())?;
                }
                OperandValue::Id(id)
                    if matches!(kind, OperandKind::IdScope | OperandKind::IdMemorySemantics) =>
                {
                    self.has_specialized_scope |=
                        index.get(id).is_some_and(|scope| scope.opcode().is_spec_constant());
                }
                OperandValue::Opaque(_) => return None,
                _ => {}
            }
        }
        Some(())
    }

    fn note(&mut self, entry: Option<&'static Entry>) -> Option<()> {
        entry.map(|entry| _ = self.entries.insert(core::ptr::from_ref(entry).addr(), entry))
    }

    fn has(&self, entry: Option<&'static Entry>) -> bool {
        entry.is_some_and(|entry| self.entries.contains_key(&core::ptr::from_ref(entry).addr()))
    }

    /// Whether something shows that the capability may be needed, given others that are.
    fn shows(&self, capability: Capability, needed: &Capabilities) -> bool {
        let is_shown = match sign_of(capability) {
            None => true,
            Some(Sign::SoleListing) => return false,
            Some(Sign::Listing) => false,
            Some(Sign::Opcode(opcode)) => self.has(opcode.entry()),
            Some(Sign::SpecializedScope) => self.has_specialized_scope,
            Some(Sign::Width(width)) => self.numbers.iter().any(|number| number.1 == width),
            Some(Sign::Integer(width)) => self.numbers.contains(&(false, width)),
            Some(Sign::Float(width)) => self.numbers.contains(&(true, width)),
            Some(Sign::Widens(others)) => others.iter().any(|other| needed.contains(other)),
        };
        is_shown || self.entries.values().any(|entry| entry.capabilities().contains(&capability))
    }

    fn needed_capabilities(&self) -> Capabilities {
        let available = with_implied(&self.declared);
        let shown = |needed: &Capabilities| -> Capabilities {
            available.iter().copied().filter(|offered| self.shows(*offered, needed)).collect()
        };
        let mut needed = shown(&Capabilities::new());
        // Listings that leave no choice go first, since what they need may serve the others.
        for most in [1, usize::MAX] {
            let served = with_implied(&needed);
            for entry in self.entries.values() {
                let choices: Vec<Capability> = entry
                    .capabilities()
                    .iter()
                    .copied()
                    .filter(|choice| available.contains(choice))
                    .collect();
                if choices.len() <= most && !choices.iter().any(|choice| served.contains(choice)) {
                    // Fewest devices have ray tracing, so it gives way to any other choice.
                    let has_other = choices.iter().any(|choice| !RAY_TRACING.contains(choice));
                    needed.extend(
                        choices
                            .iter()
                            .filter(|choice| !(has_other && RAY_TRACING.contains(choice))),
                    );
                }
            }
        }
        // The grammar lets ray tracing serve `PrimitiveId`, which in a fragment shader it does not.
        if self.has(ExecutionModel::KIND.enumerant(ExecutionModel::Fragment.0))
            && self.has(BuiltIn::KIND.enumerant(BuiltIn::PrimitiveId.0))
        {
            needed.extend(PRIMITIVE_SOURCES.iter().filter(|source| available.contains(source)));
        }
        needed.extend(shown(&needed.clone()));
        needed
    }

    /// The capabilities to declare. One that was only implied may now need a declaration of its own.
    fn kept_capabilities(&self) -> Capabilities {
        let needed = self.needed_capabilities();
        let mut kept: Capabilities = needed.intersection(&self.declared).copied().collect();
        let implies = |one: Capability, other: Capability| {
            one != other && with_implied(&[one].into()).contains(&other)
        };
        for &capability in needed.difference(&self.declared) {
            if needed.iter().any(|other| implies(*other, capability)) {
                continue;
            }
            // A declaration would need an extension that the module may lack.
            if entry(&capability).is_some_and(|entry| !entry.extensions().is_empty()) {
                kept.extend(
                    self.declared.iter().filter(|declared| implies(**declared, capability)),
                );
            } else {
                kept.insert(capability);
            }
        }
        kept
    }

    /// The extensions of the capabilities that go, but for those that something else may need.
    fn dropped_extensions(&self, module: Module<'_>, kept: &Capabilities) -> Vec<&'static str> {
        let (before, after) = (with_implied(&self.declared), with_implied(kept));
        let gone: Vec<&str> = before
            .difference(&after)
            .filter_map(entry)
            .flat_map(Entry::extensions)
            .copied()
            .collect();
        let declared: BTreeSet<_> = module
            .instructions()
            .filter_map(|raw| Some(raw.cast::<op::Extension>()?.name().ok()?.to_bytes()))
            .collect();
        let mut spared: Vec<&str> = Vec::new();
        // A capability that stays spares its own, and these may then serve an instruction.
        for user in after.iter().filter_map(entry).chain(self.entries.values().copied()) {
            let stays = |name: &&str| {
                declared.contains(name.as_bytes())
                    && (!gone.contains(name) || spared.contains(name))
            };
            if !user.extensions().iter().any(stays) {
                spared.extend(user.extensions());
            }
        }
        gone.into_iter().filter(|name| !spared.contains(name)).collect()
    }
}
