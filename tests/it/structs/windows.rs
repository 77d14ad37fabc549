//! Headers after `windows.h`, which defines tens of thousands of macros.

use spirv_view::Opcode;
use spirv_view::enums::{Decoration, StorageClass};
use spirv_view::reflect::Reflection;
use spirv_view::structs::Language;

use super::source;
use super::toolchain::{NATIVE, WINDOWS, c_and_cpp, compiler, save};
use crate::support::builder::{Builder, string};

/// The header for structs of these names, which each have these floats as members.
fn header(structs: &[&str], members: &[&str]) -> String {
    let mut builder = Builder::default();
    let ids: Vec<_> = structs.iter().map(|_| builder.id()).collect();
    for (&id, name) in ids.iter().zip(structs) {
        builder.emit(Opcode::Name, &[&[id], &string(name)[..]].concat());
        for (number, name) in (0..).zip(members) {
            builder.emit(Opcode::MemberName, &[&[id, number], &string(name)[..]].concat());
            builder.emit(Opcode::MemberDecorate, &[id, number, Decoration::Offset.0, number * 4]);
        }
    }
    let float = builder.define(Opcode::TypeFloat, &[32]);
    for id in ids {
        builder.emit(Opcode::TypeStruct, &[vec![id], vec![float; members.len()]].concat());
        builder.define(Opcode::TypePointer, &[StorageClass::PhysicalStorageBuffer.0, id]);
    }
    source(Language::C, &[Reflection::new(builder.module()).unwrap()])
}

#[test]
#[ignore = "needs MinGW"]
fn a_member_may_be_named_like_any_macro() {
    let [(variable, default), _] = WINDOWS;
    let empty = save("windows_macros", "c", &[String::new()]);
    let flags = ["-E", "-dM", "-include", "windows.h"];
    let output = compiler(variable, default).args(flags).args(empty).output().unwrap();
    let definitions = String::from_utf8(output.stdout).unwrap();
    let names: Vec<_> =
        definitions.lines().filter_map(|line| line.split([' ', '(']).nth(1)).collect();
    assert!(names.len() > 10_000 && names.contains(&"near"));

    // The macros are back afterwards.
    let program =
        "SPIRV_VIEW_ASSERT(WM_USER == 1024);\nfloat depth(S s) { return s.far_ - s.near_; }\n";
    let paths = save("windows_members", "h", &[header(&["S"], &names) + program]);
    assert_eq!(c_and_cpp(WINDOWS, &paths, &["-include", "windows.h"]), [None, None]);
}

#[test]
#[ignore = "needs MinGW, and a C and a C++ compiler"]
fn a_struct_gives_up_only_its_plain_name_and_only_to_windows() {
    let text = header(&["Rectangle", "INPUT", "DrawState", "small", "Scene"], &["x"]);
    let prefixed = "x0_Rectangle a; x0_INPUT b; x0_DrawState c; x0_small_ d; Scene e;\n";
    let plain = "Rectangle a; INPUT b; DrawState c;\n";
    let paths = save("windows_structs", "h", &[text.clone() + prefixed, text + plain]);
    assert_eq!(c_and_cpp(WINDOWS, &paths[..1], &["-include", "windows.h"]), [None, None]);
    assert_eq!(c_and_cpp(NATIVE, &paths[1..], &[]), [None, None]);
}
