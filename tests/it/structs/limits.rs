//! Input that is deep, large or repetitive.

use spirv_view::enums::{Decoration, StorageClass};
use spirv_view::reflect::Reflection;
use spirv_view::structs::{Definitions, Language, StructsError};
use spirv_view::{ErrorKind, Limit, Opcode};

use super::awkward::{huge, name_it};
use super::{buffer, c, rust, source, struct_names};
use crate::support::assembly::shader;
use crate::support::builder::{Builder, string};
use crate::support::hang::{MANY, must_finish};

#[test]
fn the_deepest_types_fit_a_small_stack() {
    let array = |n| format!("%A{n} = TypeArray %A{} %1 @ArrayStride {}\n", n - 1, n * 4);
    let level = |n| format!("%T{n} = TypeStruct %T{} @0:Offset 4\n", n - 1);
    let shader = buffer(&format!(
        "%A0 = TypeInt 16 0; {}%T1 = TypeStruct %A256 @0:Offset 0; {}%S = TypeStruct %T255",
        (1..=256).map(array).collect::<String>(),
        (2..=255).map(level).collect::<String>(),
    ));
    let work = move || [rust(&shader), source(Language::C, &[shader.reflect()])];
    let thread = std::thread::Builder::new().stack_size(256 << 10).spawn(work).unwrap();
    for text in thread.join().unwrap() {
        assert_eq!(struct_names(&text).len(), 512);
    }
}

#[test]
fn exponential_structs_are_each_written_once() {
    let level = |n| format!("%T{n} = TypeStruct %T{0} %T{0} @0:Offset 0 @1:Offset 0\n", n - 1);
    let levels: String = (1..200).map(level).collect();
    let shader = buffer(&format!("%T0 = TypeStruct %u32; {levels}%S = TypeStruct %T199"));
    // Each level has an overlay too.
    assert_eq!(struct_names(&must_finish(move || rust(&shader))).len(), 400);
}

#[test]
fn a_size_is_refused_only_beyond_what_compilers_take() {
    assert!(c(&huge()).contains("sizeof(S) == 16388294967280"));
    let shader = buffer(
        "%many = Constant %u32 4000000000; %big = TypeArray %u32 %many @ArrayStride 4000000000
        %S = TypeStruct %big",
    );
    let error = Definitions::new(Language::C).add("", &shader.reflect()).unwrap_err();
    assert_matches!(error, StructsError::TooLarge { id, .. } if id == shader.id("S"));
}

#[test]
fn text_out_of_proportion_is_refused() {
    let offsets: String = (0..20_000).map(|n| format!(" @{n}:Offset {}", n * 4)).collect();
    let mut shader =
        buffer(&format!("%T = TypeStruct %u32; %S = TypeStruct{}{offsets}", " %T".repeat(20_000)));
    let id = shader.id("T").0;
    name_it(&mut shader, &[id], "n".repeat(1000));
    let error = Definitions::new(Language::C).add("", &shader.reflect()).unwrap_err();
    let StructsError::Module(error) = error else { panic!("{error}") };
    assert_matches!(error.kind(), ErrorKind::LimitExceeded { limit: Limit::ExpandedBytes, .. });
    assert_eq!(error.offset(), shader.offset("S"));
}

#[test]
fn many_structs_of_one_name_take_linear_time() {
    const COUNT: u32 = MANY / 25;
    let mut builder = Builder::default();
    let ids: Vec<_> = (0..COUNT).map(|_| builder.id()).collect();
    for (number, &id) in (0..).zip(&ids) {
        builder.emit(Opcode::Name, &[&[id], &string("S")[..]].concat());
        builder.emit(Opcode::MemberDecorate, &[id, 0, Decoration::Offset.0, number * 4]);
    }
    let float = builder.define(Opcode::TypeFloat, &[32]);
    for id in ids {
        builder.emit(Opcode::TypeStruct, &[id, float]);
        builder.define(Opcode::TypePointer, &[StorageClass::PhysicalStorageBuffer.0, id]);
    }
    let text =
        must_finish(move || source(Language::C, &[Reflection::new(builder.module()).unwrap()]));
    assert!(text.contains(&format!("typedef struct S_Addressed_{COUNT} {{")));
}

#[test]
fn many_entry_points_with_vast_inputs_are_refused() {
    let entries = "EntryPoint Vertex %main \"other\" %input\n".repeat(2000);
    let shader = shader(
        "Vertex",
        &format!(
            "%E = TypeStruct; %T = TypeStruct %f32{}; %many = Constant %u32 4000
            %all = TypeArray %T %many; %input = Global Input %all @Location 0; {entries}",
            " %E".repeat(1000)
        ),
        "",
    );
    let error = must_finish(move || Definitions::new(Language::C).add("", &shader.reflect()));
    let StructsError::Module(error) = error.unwrap_err() else { panic!() };
    assert_matches!(error.kind(), ErrorKind::LimitExceeded { limit: Limit::ExpandedBytes, .. });
}
