//! What each instruction does with pointers and handles.

use spirv_view::Opcode;
use spirv_view::ext::ExtInstSet;
use spirv_view::grammar::OperandCategory;

use super::{Listed, audited, entry_of, is_constant, is_type, opcodes, operands};
use crate::support::assembly::{entry, shader};

/// The access that `body` has to the only binding, and whether it compares depth.
fn outcome(variable: &str, body: &str) -> (String, bool) {
    let glsl = "%glsl = ExtInstImport \"GLSL.std.450\"";
    let module = shader("Fragment", &format!("{glsl}; %v = Global {variable} @Slot 0 0"), body);
    let reflection = module.reflect();
    let usage = reflection.usage().unwrap();
    let used = usage.entry_point(entry(&reflection)).unwrap().bindings().next().expect(body);
    (used.access().to_string(), used.is_depth_compared())
}

fn takes_an_id(name: &str) -> bool {
    let mut kinds = entry_of(name).operands().map(|operand| operand.kind());
    kinds.any(|kind| {
        !kind.name().starts_with("IdResult")
            && (kind.category() == OperandCategory::Id || kind.name().contains("Id"))
    })
}

#[test]
fn each_opcode_has_its_listed_effect() {
    let grammar = opcodes(|name| takes_an_id(name) && !is_type(name) && !is_constant(name));
    for Listed { name, tag, operands: positions } in
        audited(include_str!("instructions.txt"), grammar)
    {
        let Some((subject, effect)) = tag.split_once(' ') else { continue };
        let (variable, ty, write) = match subject {
            "pointer" => ("StorageBuffer %Cell", "%v_ptr", "Store %r %1"),
            "handle" => ("UniformConstant %image", "%image", "ImageWrite %r %0 %1"),
            _ => ("UniformConstant %combined", "%combined", ""),
        };
        let take = if subject == "pointer" { "CopyObject" } else { "Load" };
        let (ty_of_result, then, expected) = match effect {
            "derives" => (ty, write, "write"),
            "compares" => ("%u32", "", "read"),
            access => ("%u32", "", access),
        };
        let opcode = Opcode(entry_of(name).number() as u16);
        let start = match opcode.has_result_id() {
            true => format!("%r = {name} {ty_of_result}"),
            false => name.to_owned(),
        };
        for position in positions {
            let subject = if opcode == Opcode::Phi { "%s %start" } else { "%s" };
            let operands = operands(entry_of(name), position, subject);
            let body = format!("%s = {take} {ty} %v; {start} {operands}");
            let found = outcome(variable, &format!("{body}; {then}"));
            assert_eq!(found, (expected.to_owned(), effect == "compares"), "{body}");
            if effect == "derives" {
                assert_eq!(outcome(variable, &body).0, "none", "{body}");
            }
        }
    }
}

#[test]
fn a_copy_reads_its_source() {
    for copy in ["CopyMemory %local %v", "CopyMemorySized %local %v %1"] {
        let body = format!("%local = Variable %v_ptr Function; {copy}");
        assert_eq!(outcome("StorageBuffer %Cell", &body).0, "read");
    }
}

#[test]
fn each_glsl_instruction_has_its_listed_effect() {
    let set = ExtInstSet::GlslStd450;
    let grammar = set.instructions().iter().map(|entry| entry.name());
    for listed in audited(include_str!("glsl_std_450.txt"), grammar) {
        let entry = set.instruction_named(listed.name).unwrap();
        let (number, operands) = (entry.number(), operands(entry, listed.operands[0], "%p"));
        let body =
            format!("%p = CopyObject %v_ptr %v; %r = ExtInst %f32 %glsl {number} {operands}");
        assert_eq!(outcome("StorageBuffer %Cell", &body).0, listed.tag, "{}", listed.name);
    }
}
