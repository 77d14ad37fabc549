//! A `Rewriter` with typed writers.

use spirv_view::edit::{EditError, Rewriter};
use spirv_view::enums::{Capability, FunctionControl, StorageClass};
use spirv_view::module::SectionKind;
use spirv_view::reflect::Reflection;
use spirv_view::write::{self, NewDecoration};
use spirv_view::{ErrorKind, Id, Module, Opcode};

use super::{opcodes, open, operands, tools};
use crate::support::assembly::{declaring, shader};
use crate::support::fixtures;
use crate::support::hang::{MANY, must_finish};

#[test]
fn what_the_module_has_is_found() {
    let shader = declaring(
        r#"Capability Int8; %glsl = ExtInstImport "GLSL.std.450"; %half = Constant %f32 1056964608"#,
    );
    let mut rewriter = Rewriter::new(shader.module());
    rewriter.add(write::Capability::new(Capability::Int8));
    let found = [
        rewriter.declare(|id| write::TypeVector::new(id, shader.id("f32"), 3)),
        rewriter.declare(|id| write::ExtInstImport::new(id, "GLSL.std.450")),
        rewriter.constant(2u32),
        rewriter.constant(0.5f32),
        rewriter.constant(true),
    ];
    assert_eq!(found, ["vec3", "glsl", "2", "half", "true"].map(|name| shader.id(name)));
    assert_eq!(rewriter.finish().unwrap(), shader.words);
}

#[test]
fn what_it_lacks_is_added_once_in_its_section() {
    let words = fixtures::words("vulkan/debug_info");
    let mut rewriter = Rewriter::new(open(&words));
    let mut ids = Vec::new();
    for _ in 0..2 {
        let value = rewriter.constant(-77);
        let text = rewriter.declare(|id| write::String::new(id, "new"));
        let set = rewriter.declare(|id| write::ExtInstImport::new(id, "NonSemantic.New"));
        rewriter.add(write::ModuleProcessed::new("twice")).add(write::Name::new(value, "value"));
        rewriter
            .add(write::Extension::new("SPV_new"))
            .add(write::Capability::new(Capability::Int8));
        ids.push([value, text, set]);
    }
    assert_eq!(ids[0], ids[1]);
    let (before, mut after) = (opcodes(&words), opcodes(&rewriter.finish().unwrap()));
    assert!(after.len() - before.len() <= 8, "seven, and perhaps the constant's type");
    let layout = [
        Opcode::Capability,
        Opcode::Extension,
        Opcode::ExtInstImport,
        Opcode::String,
        Opcode::Name,
        Opcode::ModuleProcessed,
        Opcode::Decorate,
    ];
    after.retain(|opcode| layout.contains(opcode));
    after.dedup();
    assert_eq!(after, layout);
}

#[test]
fn what_is_decorated_removed_or_unique_by_nature_is_not_found() {
    let shader = declaring(
        "%list = TypeArray %u32 %2 @ArrayStride 4; %plain = TypeArray %u32 %3; %n = SpecConstant %u32 1",
    );
    let [int, two, three] = ["u32", "2", "3"].map(|name| shader.id(name));
    let mut rewriter = Rewriter::new(shader.module());
    let is_new = |id: Id| id.0 >= shader.module().header().bound();
    assert!(is_new(rewriter.declare(|id| write::TypeArray::new(id, int, two))));
    assert!(is_new(rewriter.declare(|id| write::TypeStruct::new(id, &[int]))));
    assert!(is_new(rewriter.declare(|id| write::SpecConstant::new(int, id, &[1]))));

    let plain = rewriter.declare(|id| write::TypeArray::new(id, int, three));
    assert_eq!(plain, shader.id("plain"));
    rewriter.add(write::Decorate::new(plain, NewDecoration::ArrayStride(16)));
    assert!(is_new(rewriter.declare(|id| write::TypeArray::new(id, int, three))));

    rewriter.remove_id(shader.id("0"));
    rewriter.remove(
        shader.module().instructions().find(|raw| raw.offset() == shader.offset("1")).unwrap(),
    );
    assert!(is_new(rewriter.constant(0u32)) && is_new(rewriter.constant(1u32)));
}

#[test]
fn a_removed_id_takes_its_names_and_decorations() {
    let shader = declaring(
        "%group = DecorationGroup @Flat; %a = Global Input %f32 @Location 0
         %b = Global Input %f32 @Location 1; GroupDecorate %group %a %b",
    );
    let mut rewriter = Rewriter::new(shader.module());
    rewriter.remove_id(shader.id("a"));
    let words = rewriter.finish().unwrap();
    let [a, b, group] = ["a", "b", "group"].map(|name| shader.id(name).0);
    assert_eq!(operands(&words, Opcode::GroupDecorate), [[group, b]]);
    assert_eq!(operands(&words, Opcode::EntryPoint)[0][4..], [b]);
    let mentions = |raw: spirv_view::Instruction<'_>| {
        raw.result_id() == Some(Id(a)) || raw.operands().used_ids().any(|id| id == Ok(Id(a)))
    };
    assert!(!open(&words).instructions().any(mentions));
}

#[test]
fn a_removed_function_takes_its_body_and_entry_point() {
    let body = r#"%sum = IAdd %u32 %1 %2 @RelaxedPrecision; Name %sum "sum"; Return; FunctionEnd
        %other = Function %void 0 %action; %label = Label"#;
    let shader = shader("GLCompute", "ExecutionMode %main LocalSize 1 1 1", body);
    let mut rewriter = Rewriter::new(shader.module());
    rewriter.remove_id(shader.id("main"));
    let words = rewriter.finish().unwrap();
    let functions: Vec<_> = open(&words).functions().map(|it| it.unwrap().id()).collect();
    assert_eq!(functions, [shader.id("other")]);
    for gone in [Opcode::EntryPoint, Opcode::ExecutionMode, Opcode::Name, Opcode::IAdd] {
        assert!(!opcodes(&words).contains(&gone), "{gone}");
    }
    assert_eq!(operands(&words, Opcode::Decorate).len(), 1, "only the block's");
}

/// Gives the first entry point a buffer, and a function that it calls to count its runs there.
fn with_counter(module: Module<'_>) -> Vec<u32> {
    let main = Reflection::new(module).unwrap().entry_points().next().unwrap().function();
    let main = module.function(main).unwrap();
    let (mut rewriter, class) = (Rewriter::new(module), StorageClass::StorageBuffer);
    rewriter.add(write::Extension::new("SPV_KHR_storage_buffer_storage_class"));
    let int = rewriter.declare(|id| write::TypeInt::new(id, 32, 0));
    let block =
        rewriter.end_of(SectionKind::Declarations).define(|id| write::TypeStruct::new(id, &[int]));
    let pointer = rewriter.declare(|id| write::TypePointer::new(id, class, block));
    let counter = rewriter.declare(|id| write::Variable::new(pointer, id, class));
    rewriter
        .add(write::Decorate::new(block, NewDecoration::Block))
        .add(write::MemberDecorate::new(block, 0, NewDecoration::Offset(0)))
        .add(write::Decorate::new(counter, NewDecoration::DescriptorSet(9)))
        .add(write::Decorate::new(counter, NewDecoration::Binding(0)))
        .add(write::Name::new(counter, "counter"))
        .add_to_interface(main.id(), counter);
    rewriter.add_to_interface(main.id(), counter);

    let (void, action) = (main.definition().result_type(), main.definition().function_type());
    let [device, relaxed] = [1u32, 0].map(|value| rewriter.constant(value));
    let mut place = rewriter.after(main.end().raw());
    let count = place.define(|id| write::Function::new(void, id, FunctionControl::None, action));
    place.define(write::Label::new);
    let cell = place.access_chain(counter, [0]);
    place.define(|id| write::AtomicIIncrement::new(int, id, cell, device, relaxed));
    place.add(write::Return::new()).add(write::FunctionEnd::new());
    for exit in main.returns() {
        rewriter.before(exit).define(|id| write::FunctionCall::new(void, id, count, &[]));
    }
    rewriter.finish().unwrap()
}

const OLD_AND_NEW: [&str; 3] =
    ["vulkan/lit_fragment", "vulkan/debug_info", "vulkan/slang_pointers"];

#[test]
fn a_new_variable_is_listed_only_where_the_version_allows() {
    for name in OLD_AND_NEW {
        let before = fixtures::words(name);
        let after = with_counter(open(&before));
        let reflection = Reflection::from_words(&after).unwrap();
        assert!(reflection.entry_points().next().unwrap().bindings().any(|it| it.slot().set == 9));
        let [old, new] =
            [&before, &after].map(|words| operands(words, Opcode::EntryPoint)[0].len());
        assert_eq!(new - old, usize::from(name == "vulkan/slang_pointers"), "{name}");
    }
}

#[test]
#[ignore = "needs spirv-val"]
fn a_module_with_new_code_is_valid() {
    for name in OLD_AND_NEW {
        let before = fixtures::words(name);
        tools::validate(&with_counter(open(&before)), tools::environment_of(&before).unwrap())
            .unwrap();
    }
}

#[test]
fn a_mistake_fails_the_whole_rewrite() {
    let shader = declaring("%cell = Global Uniform %Cell @Slot 0 0");
    let (cell, main) = (shader.id("cell"), shader.id("main"));
    let fails = |change: &dyn Fn(&mut Rewriter<'_>)| {
        let mut rewriter = Rewriter::new(shader.module());
        change(&mut rewriter);
        rewriter.finish().unwrap_err()
    };
    let wrong_id = |change: &dyn Fn(&mut Rewriter<'_>)| match fails(change) {
        EditError::Module(error) => match error.kind() {
            ErrorKind::WrongId { id, .. } => id,
            other => panic!("{other}"),
        },
        other => panic!("{other}"),
    };
    assert_eq!(
        wrong_id(&|it| _ = it.end_of(SectionKind::Graphs).access_chain(cell, [1])),
        shader.id("Cell")
    );
    assert_eq!(wrong_id(&|it| _ = it.end_of(SectionKind::Graphs).access_chain(main, [])), main);
    assert_eq!(wrong_id(&|it| it.add_to_interface(cell, cell)), cell);
    assert_eq!(wrong_id(&|it| it.add_to_interface(main, main)), main);
    assert_matches!(
        fails(&|it| _ = it.add(write::Name::new(cell, "\0"))),
        EditError::NulInString { opcode: Opcode::Name, .. }
    );
    assert_matches!(shader.module().function(cell).unwrap_err().kind(), ErrorKind::WrongId { .. });
}

#[test]
fn many_declarations_and_removals_take_linear_time() {
    must_finish(|| {
        let shader = declaring("");
        let mut rewriter = Rewriter::new(shader.module());
        for value in 4..MANY / 8 {
            let id = rewriter.constant(value);
            rewriter.remove_id(id);
        }
        assert_eq!(rewriter.finish().unwrap()[5..], shader.words[5..]);
    });
}
