//! Holds `Annotations` to a plain search of the module, and reflection to `Annotations`.

use spirv_view::enums::Decoration;
use spirv_view::reflect::{Reflection, Type};
use spirv_view::{Annotations, AppliedDecoration, Id, Instruction, Module, Op, Opcode};

type Target = (Id, Option<u32>);

/// The target of a decoration that is not a group's application, and which decoration it is.
fn decorated(raw: Instruction<'_>) -> Option<(Target, Decoration)> {
    let (id, member, declaration) = match raw.view() {
        Op::Decorate(op) => (op.target(), None, op.decoration()),
        Op::DecorateId(op) => (op.target(), None, op.decoration()),
        Op::DecorateString(op) => (op.target(), None, op.decoration()),
        Op::MemberDecorate(op) => (op.structure_type(), Some(op.member()), op.decoration()),
        Op::MemberDecorateString(op) => (op.structure_type(), Some(op.member()), op.decoration()),
        Op::MemberDecorateIdEXT(op) => (op.structure_type(), Some(op.member()), op.decoration()),
        _ => return None,
    };
    Some(((id, member), declaration.value()))
}

/// Each application of a group, in order.
fn applications(module: Module<'_>) -> Vec<(Target, Id)> {
    let of = |raw: Instruction<'_>| match raw.view() {
        Op::GroupDecorate(op) => {
            op.targets().iter().map(|id| ((*id, None), op.decoration_group())).collect()
        }
        Op::GroupMemberDecorate(op) => {
            op.targets().map(|(id, member)| ((id, Some(member)), op.decoration_group())).collect()
        }
        _ => Vec::new(),
    };
    module.instructions().flat_map(of).collect()
}

pub fn check_against_a_search(module: Module<'_>, annotations: &Annotations<'_>) {
    let own: Vec<_> =
        module.instructions().filter_map(|raw| Some((decorated(raw)?, raw))).collect();
    let applications = applications(module);
    let mut targets: Vec<Target> = own.iter().map(|((target, _), _)| *target).collect();
    targets.extend(applications.iter().map(|(target, _)| target).chain(&[(Id(0), None)]));
    targets.sort();
    targets.dedup();
    for target @ (id, member) in targets {
        // Best first: its own, last to first, and then each group's.
        let mut sources = vec![None];
        for (_, group) in applications.iter().filter(|(applied_to, _)| *applied_to == target) {
            sources.extend(Some(Some(*group)).filter(|group| !sources.contains(group)));
        }
        let of_source = |group: Option<Id>| {
            let holder = group.map_or(target, |group| (group, None));
            let found = own.iter().rev().filter(move |((decorated, _), _)| *decorated == holder);
            found.map(move |((_, kind), raw)| (*kind, raw.offset(), group))
        };
        let mut expected: Vec<_> = sources.into_iter().flat_map(of_source).collect();
        let summary =
            |found: AppliedDecoration<'_>| (found.kind(), found.raw().offset(), found.group());
        for kind in expected.iter().map(|found| found.0).chain([Decoration::Binding]) {
            let found = match member {
                None => annotations.decoration(id, kind),
                Some(member) => annotations.member_decoration(id, member, kind),
            };
            assert_eq!(found.map(summary), expected.iter().copied().find(|it| it.0 == kind));
        }
        let mut listed: Vec<_> = match member {
            None => annotations.decorations(id).map(summary).collect(),
            Some(member) => annotations.member_decorations(id, member).map(summary).collect(),
        };
        listed.sort_by_key(|(_, offset, group)| (*offset, *group));
        expected.sort_by_key(|(_, offset, group)| (*offset, *group));
        assert_eq!(listed, expected, "{target:?}");
    }
}

pub fn check_against_reflection(reflection: &Reflection<'_>, annotations: &Annotations<'_>) {
    // They part on two faults. Reflection takes no id for a literal, and follows a group of groups.
    let applications = applications(reflection.module());
    let is_group = |id: Id| applications.iter().any(|(_, group)| *group == id);
    if applications.iter().any(|((target, _), _)| is_group(*target)) {
        return;
    }
    let takes_ids = |raw: Instruction<'_>| {
        matches!(raw.opcode(), Opcode::DecorateId | Opcode::MemberDecorateIdEXT)
            && decorated(raw).is_some_and(|(_, kind)| kind != Decoration::CounterBuffer)
    };
    if reflection.module().instructions().any(takes_ids) {
        return;
    }
    let value = |id, kind| annotations.decoration(id, kind).and_then(AppliedDecoration::value);
    for binding in reflection.bindings() {
        let (id, slot) = (binding.id(), binding.slot());
        assert_eq!(binding.name(), annotations.name(id));
        assert_eq!(Some(slot.set), value(id, Decoration::DescriptorSet));
        assert_eq!(Some(slot.binding), value(id, Decoration::Binding));
        assert_eq!(binding.input_attachment_index(), value(id, Decoration::InputAttachmentIndex));
    }
    for constant in reflection.spec_constants() {
        assert_eq!(Some(constant.spec_id()), value(constant.id(), Decoration::SpecId));
    }
    for entry in reflection.entry_points() {
        for variable in entry.inputs().chain(entry.outputs()) {
            assert_eq!(variable.location(), value(variable.id(), Decoration::Location));
        }
    }
    let has_kernels = reflection.entry_points().any(|entry| entry.kernel().is_some());
    let ids = reflection.module().instructions().filter_map(Instruction::result_id);
    for block in ids.filter_map(|id| reflection.ty(id)).filter_map(Type::block) {
        for (index, member) in (0..).zip(block.members()) {
            let found = |kind| annotations.member_decoration(block.id(), index, kind);
            let value = |kind| found(kind).and_then(AppliedDecoration::value);
            assert_eq!(member.name(), annotations.member_name(block.id(), index));
            // A struct that a kernel takes by value gets OpenCL C's offsets instead.
            let implied = if has_kernels { member.offset() } else { 0 };
            assert_eq!(member.offset(), value(Decoration::Offset).unwrap_or(implied));
            assert_eq!(member.matrix_stride(), value(Decoration::MatrixStride));
            assert_eq!(member.is_row_major(), found(Decoration::RowMajor).is_some());
        }
    }
}
