//! What the grammar says of opcodes and enumerants.

use spirv_view::enums::{Capability, Decoration, Dim, MemoryAccess, StorageClass};
use spirv_view::ext::ExtInstSet;
use spirv_view::grammar::{self, Entry, OperandKind, Quantifier};
use spirv_view::{Opcode, Version};

fn names(entry: &Entry) -> impl Iterator<Item = &'static str> {
    entry.aliases().iter().copied().chain([entry.name()])
}

#[test]
fn every_name_and_number_leads_back_to_its_entry() {
    let known = (0..=u16::MAX).filter_map(|number| Some((number, Opcode(number).entry()?)));
    assert_eq!(known.clone().count(), grammar::instructions().len());
    for (number, entry) in known {
        assert_eq!(entry.number(), u32::from(number));
        assert!(names(entry).all(|name| Opcode::from_name(name) == Some(Opcode(number))));
    }
    let mut entries: Vec<&Entry> = grammar::instructions().iter().collect();
    for set in ExtInstSet::ALL {
        for entry in set.instructions() {
            assert!(std::ptr::eq(set.instruction(entry.number()).unwrap(), entry));
            assert!(std::ptr::eq(set.instruction_named(entry.name()).unwrap(), entry));
            entries.push(entry);
        }
    }
    let mut kinds = std::collections::HashSet::new();
    while let Some(entry) = entries.pop() {
        for kind in entry.operands().map(|spec| spec.kind()).filter(|kind| kinds.insert(*kind)) {
            for entry in kind.enumerants() {
                assert!(std::ptr::eq(kind.enumerant(entry.number()).unwrap(), entry));
                assert!(
                    names(entry).all(|n| std::ptr::eq(kind.enumerant_named(n).unwrap(), entry))
                );
                entries.push(entry);
            }
        }
    }
    assert!(kinds.contains(&OperandKind::BuiltIn));
}

#[test]
fn only_parameters_that_are_ids_take_the_opcode_for_ids() {
    let takes = |decoration: Decoration| Decoration::KIND.takes_id_opcode(decoration.0);
    assert!(takes(Decoration::AlignmentId) && takes(Decoration::UniformId));
    assert!(!takes(Decoration::Alignment) && !takes(Decoration::Flat) && !takes(Decoration(999)));
    assert!(!takes(Decoration::ConditionalINTEL));
}

#[test]
fn known_values_print_by_name_and_others_by_number() {
    assert_eq!(Opcode::Load.to_string(), "OpLoad");
    assert_eq!(Opcode(60_000).to_string(), "OpUnknown(60000)");
    assert_eq!((Dim::Dim2D.name(), Dim::from_name("2D")), (Some("2D"), Some(Dim::Dim2D)));
    assert_eq!((StorageClass(999).name(), StorageClass::from_name("uniform")), (None, None));
    assert_eq!(MemoryAccess(0).to_string(), "None");
    assert_eq!(Opcode::DecorateStringGOOGLE, Opcode::DecorateString);
}

#[test]
fn requirements_are_those_of_the_specification() {
    let terminate = Opcode::TerminateInvocation.entry().unwrap();
    assert_eq!(terminate.capabilities(), [Capability::Shader]);
    assert_eq!(terminate.extensions(), ["SPV_KHR_terminate_invocation"]);
    assert_eq!((terminate.version(), terminate.last_version()), (Some(Version::new(1, 6)), None));
    assert_eq!(Opcode::TraceRayKHR.entry().unwrap().version(), None);
    let buffer_block = Decoration::KIND.enumerant(Decoration::BufferBlock.0).unwrap();
    assert_eq!(buffer_block.last_version(), Some(Version::new(1, 3)));
    assert!(Opcode::EnqueueNodePayloadsAMDX.entry().unwrap().is_provisional());
    assert!(!terminate.is_provisional());
}

#[test]
fn operands_are_listed_with_names_kinds_and_quantifiers() {
    let listed = |opcode: Opcode| -> Vec<_> {
        let specs = opcode.entry().unwrap().operands();
        specs.map(|spec| (spec.name(), spec.kind(), spec.quantifier())).collect()
    };
    assert_eq!(
        listed(Opcode::Store),
        [
            ("pointer", OperandKind::IdRef, Quantifier::One),
            ("object", OperandKind::IdRef, Quantifier::One),
            ("memory_access", OperandKind::MemoryAccess, Quantifier::Optional),
        ]
    );
    assert_eq!(
        listed(Opcode::GroupMemberDecorate)[1..],
        [
            ("targets", OperandKind::IdRef, Quantifier::Repeated),
            ("targets", OperandKind::LiteralInteger, Quantifier::Repeated),
        ]
    );
}
