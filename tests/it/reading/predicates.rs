//! The classes of opcodes, against the grammar.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use spirv_view::Opcode;
use spirv_view::grammar::{self, OperandKind};

type Predicate = fn(Opcode) -> bool;

macro_rules! named {
    ($($name:ident)+) => { &[$((stringify!($name), Opcode::$name)),+] };
}

const PREDICATES: &[(&str, Predicate)] = named!(
    is_scalar_type is_spec_constant is_constant is_scalar_spec_constant is_composite_type
    returns_logical_variable_pointer returns_logical_pointer generates_type is_decoration is_load
    is_branch is_atomic_with_load is_return is_abort is_base_opaque_type
    is_non_uniform_group_operation is_scalarizable is_debug is_commutative_binary_operator
    is_linear_algebra is_image_sample is_access_chain is_bit is_constant_or_undef is_atomic
    is_return_or_abort is_block_terminator is_extended_instruction generates_untyped_pointer
    terminates_execution
);

const _: () = assert!(Opcode::Kill.is_block_terminator(), "predicates are const");

fn members(predicate: impl Fn(Opcode) -> bool) -> BTreeSet<Opcode> {
    (0..=u16::MAX).map(Opcode).filter(|opcode| predicate(*opcode)).collect()
}

fn starts(opcode: Opcode, prefix: &str) -> bool {
    opcode.name().is_some_and(|name| name.starts_with(prefix))
}

#[test]
fn classes_that_a_name_decides_are_complete() {
    let defines = |opcode: Opcode, prefix| starts(opcode, prefix) && opcode.has_result_id();
    assert_eq!(members(Opcode::generates_type), members(|o| defines(o, "OpType")));
    assert_eq!(members(Opcode::is_spec_constant), members(|o| defines(o, "OpSpecConstant")));
    assert_eq!(members(Opcode::is_atomic), members(|o| starts(o, "OpAtomic")));
    assert_eq!(members(Opcode::is_atomic_with_load), members(|o| defines(o, "OpAtomic")));
    assert_eq!(
        members(Opcode::is_access_chain),
        members(|o| o.name().is_some_and(|name| name.contains("AccessChain")))
    );
    assert!(members(|o| defines(o, "OpConstant")).is_subset(&members(Opcode::is_constant)));
}

#[test]
fn classes_nest_and_have_the_results_that_they_imply() {
    let implications: &[(Predicate, Predicate)] = &[
        (Opcode::is_scalar_type, Opcode::generates_type),
        (Opcode::is_composite_type, Opcode::generates_type),
        (Opcode::is_scalar_spec_constant, Opcode::is_spec_constant),
        (Opcode::is_spec_constant, Opcode::is_constant),
        (Opcode::is_constant_or_undef, Opcode::has_result_id),
        (Opcode::returns_logical_pointer, Opcode::returns_logical_variable_pointer),
        (Opcode::returns_logical_variable_pointer, Opcode::has_result_type),
        (Opcode::is_image_sample, Opcode::is_load),
        (Opcode::is_scalarizable, Opcode::has_result_type),
        (Opcode::terminates_execution, Opcode::is_abort),
        (Opcode::is_block_terminator, |o| !o.has_result_id()),
        (Opcode::is_decoration, |o| !o.has_result_id()),
        (Opcode::is_commutative_binary_operator, |o| o.entry().unwrap().operands().count() == 4),
    ];
    for (row, (narrow, wide)) in implications.iter().enumerate() {
        assert_eq!(members(|o| narrow(o) && !wide(o)), BTreeSet::new(), "row {row}");
    }
}

#[test]
fn memory_semantics_are_where_the_grammar_has_them() {
    for entry in grammar::instructions() {
        let specs = entry.operands().enumerate();
        let positions = specs.filter(|(_, spec)| spec.kind() == OperandKind::IdMemorySemantics);
        let positions: Vec<usize> = positions.map(|(position, _)| position).collect();
        let opcode = Opcode(entry.number() as u16);
        assert_eq!(opcode.memory_semantics_operand_indices(), positions, "{opcode}");
    }
}

#[test]
#[ignore = "needs opcode-classes.tsv in the folder that SPIRV_SHARED names"]
fn classes_have_the_members_of_the_reference_table() {
    let folder = PathBuf::from(std::env::var_os("SPIRV_SHARED").expect("SPIRV_SHARED"));
    let table = std::fs::read_to_string(folder.join("opcode-classes.tsv")).unwrap();
    let mut classes: BTreeMap<&str, BTreeSet<Opcode>> = BTreeMap::new();
    for line in table.lines().skip(1) {
        let columns: Vec<&str> = line.split('\t').collect();
        let mut class = BTreeSet::new();
        for member in columns[1..3].iter().flat_map(|c| c.split(' ')).filter(|m| *m != "-") {
            let (name, indices) = member.split_once(':').unwrap_or((member, ""));
            let Some(opcode) = Opcode::from_name(name) else {
                class.extend(&classes[name]);
                continue;
            };
            class.insert(opcode);
            if !indices.is_empty() {
                let indices: Vec<usize> = indices.split(',').map(|i| i.parse().unwrap()).collect();
                assert_eq!(opcode.memory_semantics_operand_indices(), indices, "{name}");
            }
        }
        classes.insert(columns[0], class);
    }
    let has_semantics: Predicate = |opcode| !opcode.memory_semantics_operand_indices().is_empty();
    let ours =
        PREDICATES.iter().copied().chain([("memory_semantics_operand_indices", has_semantics)]);
    assert_eq!(ours.map(|(name, is)| (name, members(is))).collect::<BTreeMap<_, _>>(), classes);
}
