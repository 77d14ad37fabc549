//! Drops the capabilities and extensions that nothing in a module can need.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::signs::{PRIMITIVE_SOURCES, RAY_TRACING, Sign, sign_of};
use super::uses::Uses;
use crate::edit::strip::DebugExtensions;
use crate::edit::{EditError, Rewriter};
use crate::enums::{AddressingModel, BuiltIn, Capability, ExecutionModel};
use crate::grammar::Entry;
use crate::module::SectionKind;
use crate::{Instruction, Module, Op, Opcode, op};

type Capabilities = BTreeSet<Capability>;

pub(in crate::edit) fn drop_unneeded(words: Vec<u32>) -> Result<Vec<u32>, EditError> {
    let module = Module::unframed(&words)?;
    // Most shaders declare only `Shader`.
    let is_fixed = |raw: Instruction<'_>| match raw.opcode() {
        Opcode::Capability => raw.one::<Capability>(1) == Capability::Shader,
        opcode => opcode != Opcode::Extension,
    };
    if module.instructions().take_while(|raw| raw.opcode() != Opcode::MemoryModel).all(is_fixed) {
        return Ok(words);
    }
    let (mut rewriter, mut debug) = (Rewriter::new(module), DebugExtensions::default());
    // What is unknown may need anything.
    let uses = Uses::of(module, &mut debug);
    let kept = uses.as_ref().map(Uses::kept_capabilities);
    let changed = uses.as_ref().zip(kept.as_ref()).filter(|(uses, kept)| uses.declared != **kept);
    let dropped = changed.map_or_else(Vec::new, |(uses, kept)| uses.dropped_extensions(kept));
    let is_kept = |capability| changed.is_none_or(|(_, kept)| kept.contains(&capability));
    let is_dropped = |name| dropped.iter().any(|dropped| name == *dropped);
    for raw in module.instructions().take_while(|raw| raw.opcode() != Opcode::EntryPoint) {
        let goes = match raw.view() {
            Op::Capability(declared) => !is_kept(declared.capability()),
            Op::Extension(declared) => {
                debug.is_unneeded(raw) || declared.name().is_ok_and(is_dropped)
            }
            _ => false,
        };
        if goes {
            rewriter.remove(raw);
        } else if let Some((model, kept)) = with_device_addresses(raw).zip(kept.as_ref())
            && !with_implied(kept).contains(&Capability::PhysicalStorageBufferAddresses)
        {
            rewriter
                .replace(raw, Opcode::MemoryModel)
                .words(&[AddressingModel::Logical.0, model.memory_model().0]);
        }
    }
    for implied in changed.into_iter().flat_map(|(uses, kept)| kept.difference(&uses.declared)) {
        rewriter.append(SectionKind::Capabilities, Opcode::Capability).word(implied.0);
    }
    if rewriter.has_changes() { rewriter.finish() } else { Ok(words) }
}

/// This addressing model changes nothing unless the module has such pointers.
pub(super) fn with_device_addresses(raw: Instruction<'_>) -> Option<op::MemoryModel<'_>> {
    raw.cast::<op::MemoryModel>()
        .filter(|model| model.addressing_model() == AddressingModel::PhysicalStorageBuffer64)
}

fn entry(capability: &Capability) -> Option<&'static Entry> {
    Capability::KIND.enumerant(capability.0)
}

/// Adds what these implicitly declare.
pub(in crate::edit) fn with_implied(capabilities: &Capabilities) -> Capabilities {
    let (mut all, mut pending) = (Capabilities::new(), Vec::from_iter(capabilities));
    while let Some(capability) = pending.pop() {
        if all.insert(*capability) {
            pending.extend(entry(capability).map_or(&[][..], Entry::capabilities));
        }
    }
    all
}

impl Uses<'_> {
    /// Whether something shows that the capability may be needed, given others that are.
    fn shows(&self, capability: Capability, needed: &Capabilities) -> bool {
        let is_shown = match sign_of(capability) {
            None => true,
            Some(Sign::SoleListing) => return false,
            Some(Sign::Listing) => false,
            Some(Sign::Opcode(opcode)) => self.has_opcode(opcode),
            Some(Sign::VariablePointer) => self.may_have_variable_pointers,
            Some(Sign::SpecializedScope) => self.has_specialized_scope,
            Some(Sign::Width(width)) => self.numbers.iter().any(|number| number.1 == width),
            Some(Sign::Integer(width)) => self.numbers.contains(&(false, width)),
            Some(Sign::Float(width)) => self.numbers.contains(&(true, width)),
            Some(Sign::Widens(others)) => others.iter().any(|other| needed.contains(other)),
        };
        is_shown || self.entries.iter().any(|entry| entry.capabilities().contains(&capability))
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
            for entry in self.entries.iter() {
                let choices = entry.capabilities().iter().filter(|one| available.contains(one));
                if !choices.clone().any(|choice| served.contains(choice))
                    && choices.clone().count() <= most
                {
                    // Fewest devices have ray tracing, so it gives way to any other choice.
                    let has_other = choices.clone().any(|choice| !RAY_TRACING.contains(choice));
                    needed.extend(choices.filter(|one| !(has_other && RAY_TRACING.contains(one))));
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
            // A declaration would need an extension that the module may lack, or be refused by OpenCL.
            if entry(&capability).is_some_and(|entry| !entry.extensions().is_empty())
                || self.declared.contains(&Capability::Kernel)
            {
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
    fn dropped_extensions(&self, kept: &Capabilities) -> Vec<&'static str> {
        let (before, after) = (with_implied(&self.declared), with_implied(kept));
        let gone: Vec<&str> = before
            .difference(&after)
            .filter_map(entry)
            .flat_map(Entry::extensions)
            .copied()
            .collect();
        let mut spared: Vec<&str> = Vec::new();
        // A capability that stays spares its own, and these may then serve an instruction.
        for user in after.iter().filter_map(entry).chain(self.entries.iter().copied()) {
            let stays = |name: &&str| {
                self.extensions.contains(name.as_bytes())
                    && (!gone.contains(name) || spared.contains(name))
            };
            if !user.extensions().iter().any(stays) {
                spared.extend(user.extensions());
            }
        }
        gone.into_iter().filter(|name| !spared.contains(name)).collect()
    }
}
