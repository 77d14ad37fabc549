//! Keeping one entry point, and renaming it.

use spirv_view::edit::{self, EditError};
use spirv_view::reflect::Reflection;
use spirv_view::{Opcode, op};

use super::{opcodes, open, operands, sample};
use crate::support::assembly::{entry, shader};
use crate::support::builder::Builder;
use crate::support::fixtures;
use crate::support::hang::{MANY, must_finish};

fn extracted(words: &[u32], name: &str) -> Vec<u32> {
    let once =
        edit::extract(Reflection::from_words(words).unwrap().entry_point_named(name).unwrap())
            .unwrap();
    assert_eq!(
        edit::extract(entry(&Reflection::from_words(&once).unwrap())).unwrap(),
        once,
        "extracting twice"
    );
    once
}

/// The capabilities and then the extensions, each sorted.
fn requirements(words: &[u32]) -> String {
    let reflection = Reflection::from_words(words).unwrap();
    let mut capabilities: Vec<_> = reflection.capabilities().map(|it| it.to_string()).collect();
    let mut extensions: Vec<_> = reflection.extensions().map(|it| it.to_string()).collect();
    capabilities.sort();
    extensions.sort();
    [capabilities, extensions].concat().join(" ")
}

#[test]
fn only_what_the_entry_point_needs_stays() {
    let words = extracted(&sample("naga_stages"), "count");
    let names = open(&words).instructions().filter_map(|raw| raw.cast::<op::Name>());
    let names: Vec<_> = names.map(|name| name.name().unwrap().to_string()).collect();
    assert!(["amplify", "results", "partial"].iter().all(|name| names.iter().any(|it| it == name)));
    assert!(
        !["place", "shade", "albedo", "transform", "Varying"]
            .iter()
            .any(|name| names.iter().any(|it| it == name))
    );
    assert_eq!(open(&words).functions().count(), 2);
    for gone in [Opcode::TypeImage, Opcode::TypeSampler, Opcode::TypeMatrix] {
        assert!(!opcodes(&words).contains(&gone), "{gone}");
    }
    assert_eq!(operands(&words, Opcode::ExecutionMode).len(), 1);
}

#[test]
fn each_stage_asks_the_device_only_for_its_own_needs() {
    let all = edit::strip_reflection(open(&sample("slang_stages"))).unwrap();
    let common = "SPV_KHR_storage_buffer_storage_class";
    for (name, expected) in [
        ("place", "Shader SPV_KHR_non_semantic_info"),
        (
            "shade",
            "RuntimeDescriptorArray SampledImageArrayNonUniformIndexing Shader ShaderNonUniform SPV_KHR_non_semantic_info",
        ),
        ("shadow", "RayQueryKHR Shader SPV_KHR_non_semantic_info SPV_KHR_ray_query"),
        (
            "generate",
            "RayTracingKHR RuntimeDescriptorArray Shader SPV_KHR_non_semantic_info SPV_KHR_ray_tracing",
        ),
    ] {
        let words = extracted(&all, name);
        // A subgroup scope could need this, and no instruction would show it.
        let found = requirements(&words).replace("GroupNonUniform ", "");
        assert_eq!(found, format!("{expected} {common}"), "{name}");
        assert_eq!(operands(&words, Opcode::MemoryModel), [[0, 1]], "{name}");
    }
    assert!(
        requirements(&extracted(&all, "hit"))
            .contains("PhysicalStorageBufferAddresses RayTracingKHR")
    );
}

#[test]
fn debug_information_stays_for_what_stays() {
    let words = extracted(&sample("slang_stages"), "place");
    let mut text = Vec::new();
    spirv_view::dis::append(open(&words), Default::default(), &mut text);
    let text = String::from_utf8(text).unwrap();
    assert_eq!(text.matches(" DebugEntryPoint ").count(), 1);
    assert_eq!(text.matches(" DebugFunction ").count(), 2, "`place` and `amplify`");
    assert!(text.contains(" DebugGlobalVariable ") && !text.contains("NonSemantic.DebugPrintf"));
}

#[test]
fn a_capability_stays_if_anything_may_need_it() {
    let kept = |stage, declarations: &str, body| {
        let declared = r#"Capability RayTracingKHR; Capability Geometry; Capability Float64; Capability Shader
            Extension "SPV_KHR_ray_tracing"; Extension "SPV_unknown""#;
        let shader = shader(stage, &format!("{declared}; {declarations}"), body);
        // The assembler leaves these among the declarations.
        let mut sorted: Vec<_> = shader.module().instructions().collect();
        sorted.sort_by_key(|raw| {
            [Opcode::Extension, Opcode::Capability]
                .iter()
                .rev()
                .position(|it| *it == raw.opcode())
                .unwrap_or(2)
        });
        let words: Vec<u32> = shader.words[..5]
            .iter()
            .chain(sorted.iter().flat_map(|raw| raw.words()))
            .copied()
            .collect();
        requirements(&extracted(&words, "main"))
            .replace("Shader ", "")
            .replace("SPV_unknown", "")
            .trim()
            .to_owned()
    };
    let primitive = "%id = Global Input %i32 @BuiltIn PrimitiveId";
    assert_eq!(kept("Vertex", "", ""), "");
    assert_eq!(kept("Vertex", "", "%x = Undef %f64"), "Float64");
    assert_eq!(kept("Fragment", primitive, ""), "Geometry");
    assert_eq!(kept("ClosestHitKHR", primitive, ""), "RayTracingKHR SPV_KHR_ray_tracing");
    let everything = "Float64 Geometry RayTracingKHR SPV_KHR_ray_tracing";
    assert_eq!(kept("Vertex", "", "60000"), everything);
    assert_eq!(kept("Vertex", "%out = Global Output %f32 @Location 0 @99999", ""), everything);
}

#[test]
fn a_capability_stays_for_uses_that_the_grammar_does_not_list() {
    for (capability, declarations, body) in [
        (
            "AtomicFloat16VectorNV",
            "%f16 = TypeFloat 16; %pair = TypeVector %f16 2; %v = Global Workgroup %pair; %x = Undef %pair",
            "%old = AtomicExchange %pair %v %2 %0 %x",
        ),
        ("CooperativeMatrixNV", "%scope = SpecConstant %u32 2", "ControlBarrier %scope %scope %0"),
        ("Int8", "%a = Global Private %u32; %b = Global Private %u32", "CopyMemorySized %a %b %3"),
    ] {
        for (body, is_kept) in [(body, true), ("", false)] {
            let mut shader = shader("GLCompute", declarations, body);
            let declaration = shader.encode(None, &format!("Capability {capability}"));
            shader.words.splice(5..5, declaration);
            let found = requirements(&extracted(&shader.words, "main"));
            assert_eq!(found.contains(capability), is_kept, "{capability}: {found}");
        }
    }
}

#[test]
fn a_capability_that_was_only_implied_is_declared() {
    let mut shader = shader("Vertex", "", "");
    let capability = shader.encode(None, "Capability Geometry");
    shader.words.splice(5..5, capability);
    assert_eq!(requirements(&extracted(&shader.words, "main")), "Shader");
}

#[test]
fn what_the_code_does_not_mention_stays_if_it_has_a_meaning() {
    let declarations = "%uvec3 = TypeVector %u32 3; %size = ConstantComposite %uvec3 %1 %2 %3 @BuiltIn WorkgroupSize
        %named = Global Private %f64; 60000 %named; %unused = Global Private %f32";
    let words = extracted(&shader("GLCompute", declarations, "").words, "main");
    assert_eq!(entry(&Reflection::from_words(&words).unwrap()).workgroup_size(), Some([1, 2, 3]));
    assert_eq!(operands(&words, Opcode::Variable).len(), 1);
    let words = extracted(&shader("Vertex", declarations, "").words, "main");
    assert!(!opcodes(&words).contains(&Opcode::ConstantComposite));
}

#[test]
fn a_decoration_of_an_unknown_result_keeps_its_operand() {
    let declarations = "%sixteen = Constant %u32 16; DecorateId %made AlignmentId %sixteen";
    let words = extracted(&shader("GLCompute", declarations, "60000 %u32 %made").words, "main");
    assert!(opcodes(&words).contains(&Opcode::DecorateId));
    assert!(operands(&words, Opcode::Constant).iter().any(|constant| constant[2] == 16));
}

#[test]
fn a_kernel_keeps_its_argument_types_under_a_new_name() {
    let words = fixtures::words("opencl/arguments");
    let types = |words: &[u32], position| -> Vec<String> {
        let reflection = Reflection::from_words(words).unwrap();
        let kernel = reflection.entry_points().nth(position).unwrap().kernel().unwrap();
        kernel.args().map(|arg| arg.type_name().unwrap().to_string()).collect()
    };
    let renamed =
        edit::rename_entry_point(entry(&Reflection::from_words(&words).unwrap()), "new").unwrap();
    assert_eq!(entry(&Reflection::from_words(&renamed).unwrap()).name(), "new");
    assert!(!types(&words, 0).is_empty());
    assert_eq!(types(&renamed, 0), types(&words, 0));
}

/// Two entry points of one function, as clspv describes them. An argument is called `main` too.
#[cfg(feature = "validate")]
fn described_by_clspv() -> Vec<u32> {
    let declarations = r#"%set = ExtInstImport "NonSemantic.ClspvReflection.1"
        EntryPoint GLCompute %main "twin"; %name = String "main"; %twin = String "twin""#;
    let records = "Return; FunctionEnd
        %k = ExtInst %void %set 1 %main %name; %info = ExtInst %void %set 2 %name
        %a = ExtInst %void %set 3 %k %0 %0 %0 %info
        %t = ExtInst %void %set 1 %main %twin; %b = ExtInst %void %set 3 %t %0 %0 %1
        %f = Function %void 0 %action; %l = Label";
    let environment = spirv_view::validate::Environment::Spirv1_6;
    crate::validate::build("GLCompute", environment, declarations, records).words
}

/// The last operand of each of clspv's records, as text if it is a string. The module must be valid.
#[cfg(feature = "validate")]
fn clspv_records(words: &[u32]) -> Vec<String> {
    spirv_view::validate::validate(open(words), spirv_view::validate::Environment::Spirv1_6)
        .unwrap();
    let index = spirv_view::IdIndex::new(open(words));
    let text = |record: &&[u32]| {
        let string = index.get(spirv_view::Id(*record.last().unwrap())).unwrap().cast();
        string.map_or("argument".into(), |it: op::String| it.string().unwrap().to_string())
    };
    operands(words, Opcode::ExtInst).iter().map(text).collect()
}

#[test]
#[cfg(feature = "validate")]
fn clspv_s_record_of_a_kernel_takes_the_new_name() {
    let words = described_by_clspv();
    assert_eq!(clspv_records(&words), ["main", "main", "argument", "twin", "argument"]);
    let reflection = Reflection::from_words(&words).unwrap();
    let renamed = edit::rename_entry_point(reflection.entry_point_named("main").unwrap(), "new");
    assert_eq!(clspv_records(&renamed.unwrap()), ["new", "main", "argument", "twin", "argument"]);
}

#[test]
#[cfg(feature = "validate")]
fn clspv_s_records_of_another_entry_point_go() {
    let words = described_by_clspv();
    assert_eq!(clspv_records(&extracted(&words, "main")), ["main", "main", "argument"]);
    assert_eq!(clspv_records(&extracted(&words, "twin")), ["main", "twin", "argument"]);
}

#[test]
fn a_name_may_be_shared_only_with_another_stage() {
    let words = sample("slang_stages");
    let reflection = Reflection::from_words(&words).unwrap();
    let rename =
        |name| edit::rename_entry_point(reflection.entry_point_named("shade").unwrap(), name);
    assert_eq!(rename("shade").unwrap(), words);
    assert!(rename("place").is_ok());
    assert_matches!(rename("shadow"), Err(EditError::NameTaken { .. }));
    assert_matches!(rename("a\0"), Err(EditError::NulInString { .. }));
}

#[test]
fn a_long_chain_of_calls_takes_linear_time_and_no_stack() {
    must_finish(|| {
        let mut module = Builder::default();
        let first = module.words[3] + 2;
        module.emit(Opcode::EntryPoint, &[0, first, 0]);
        let void = module.define(Opcode::TypeVoid, &[]);
        let action = module.define(Opcode::TypeFunction, &[void]);
        for left in (0..MANY / 16).rev() {
            let id = module.value(Opcode::Function, void, &[0, action]);
            module.define(Opcode::Label, &[]);
            if left > 0 {
                module.value(Opcode::FunctionCall, void, &[id + 3]);
            }
            module.emit(Opcode::Return, &[]);
            module.emit(Opcode::FunctionEnd, &[]);
        }
        assert!(
            edit::extract(entry(&Reflection::new(module.module()).unwrap())).unwrap()
                == module.words
        );
    });
}

#[test]
fn a_continuation_of_nothing_goes_with_the_ids_that_it_uses() {
    let declarations = "%member = TypeFloat 64; %v = Global Private %u32
        TypeStructContinuedINTEL %member";
    let stray = shader("GLCompute", declarations, "");
    let words = extracted(stray.module().words(), "main");
    assert!(!opcodes(&words).contains(&Opcode::TypeStructContinuedINTEL));
}
