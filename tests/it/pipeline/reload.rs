//! What changed between two versions of a shader.

use spirv_view::edit::{self, StripOptions};
use spirv_view::pipeline::reload::{Changes, Remedy, Subject};
use spirv_view::pipeline::{PipelineError, PipelineLayout};
use spirv_view::reflect::{Reflection, Slot};
use spirv_view::{ErrorKind, Limit, Module};

use crate::support::assembly::{Assembly, shader};
use crate::support::fixtures;

const DECLARATIONS: &str = "
    %Light = TypeStruct %vec4 %f32 @0:Offset 0 @1:Offset 16; MemberName %Light 1 \"radius\"
    %Scene = TypeStruct %Light @Block @0:Offset 0; %scene = Global StorageBuffer %Scene @Slot 0 0
    %albedo = Global UniformConstant %texture @Slot 1 0
    %normal = Global UniformConstant %texture @Slot 1 1
    %Draw = TypeStruct %vec2 @Block @0:Offset 0; %draw = Global PushConstant %Draw
    %in = Global Input %vec2 @Location 0; %out = Global Output %vec4 @Location 0
    %quality = SpecConstant %u32 1 @SpecId 3";
const BODY: &str = "%s = Load %Scene %scene; %d = Load %Draw %draw
    %a = CopyObject %albedo_ptr %albedo; %n = CopyObject %normal_ptr %normal";

fn version(stage: &str, edits: &[(&str, &str)]) -> Assembly {
    let [declarations, body] = [DECLARATIONS, BODY]
        .map(|text| edits.iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new)));
    shader(stage, &declarations, &body)
}

/// Each change but that of the code, and all the remedies but that for the pipeline.
fn after(stage: &str, edits: &[(&str, &str)]) -> (Vec<String>, Vec<Remedy>) {
    let (old, new) = (version(stage, &[]), version(stage, edits));
    let (old, new) = (old.reflect(), new.reflect());
    let changes = Changes::between(&old, &new).unwrap();
    let (code, rest) = changes.as_slice().split_first().unwrap();
    assert!(code.subject() == Subject::Code && changes.has_remedy(Remedy::Pipeline));
    (rest.iter().map(ToString::to_string).collect(), changes.remedies().skip(1).collect())
}

#[test]
fn every_fixture_equals_itself_and_stripping_changes_only_the_code() {
    for path in fixtures::modules_under(&fixtures::root().join("vulkan")) {
        let bytes = std::fs::read(&path).unwrap();
        let words = spirv_view::Words::from_bytes(&bytes).unwrap();
        let stripped = edit::strip(words.module(), StripOptions::new()).unwrap();
        let whole = Reflection::new(words.module()).unwrap();
        let stripped = Reflection::new(Module::new(&stripped).unwrap()).unwrap();
        assert_eq!(Changes::between(&whole, &whole).unwrap().remedies().count(), 0, "{path:?}");
        let changes = Changes::between(&whole, &stripped).unwrap();
        let mut subjects = changes.as_slice().iter().map(|change| change.subject());
        assert!(subjects.all(|it| it == Subject::Code), "{path:?}: {:?}", changes.as_slice());
    }
}

#[test]
fn swapped_textures_have_equal_layouts_but_need_new_descriptors() {
    let swap = [("Slot 1 0", "Slot 1 x"), ("Slot 1 1", "Slot 1 0"), ("Slot 1 x", "Slot 1 1")];
    let (old, new) = (version("Fragment", &[]), version("Fragment", &swap));
    let (old, new) = (old.reflect(), new.reflect());
    assert_eq!(PipelineLayout::new(old.entry_points()), PipelineLayout::new(new.entry_points()));
    let changes = Changes::between(&old, &new).unwrap();
    assert!(changes.remedies().eq([Remedy::Pipeline, Remedy::Descriptors]));
    let moved = &changes.as_slice()[1];
    assert_eq!(moved.name().unwrap(), "normal");
    assert_eq!(
        (moved.old_slot(), moved.new_slot()),
        (Some(Slot::new(1, 1)), Some(Slot::new(1, 0)))
    );
}

#[test]
fn a_buffer_that_grows_needs_new_descriptors_and_contents() {
    let (lines, remedies) = after("Fragment", &[("%vec4 %f32", "%vec4 %vec2")]);
    let expected = [
        "binding `scene` at 0.0: size 20 bytes -> 24 bytes",
        "binding `scene` at 0.0: content radius: f32 at 16 -> radius: vec2<f32> at 16",
    ];
    assert_eq!(lines, expected);
    assert_eq!(remedies, [Remedy::Descriptors, Remedy::Buffers]);
}

#[test]
fn each_change_calls_for_its_own_remedies() {
    use Remedy::{
        Attachments, Barriers, Buffers, Descriptors, Layout, PushConstants, Specialization, Stages,
        VertexInput,
    };
    let (input, output) =
        (("Input %vec2", "Input %vec3"), ("%vec4 @Location 0", "%vec4 @Location 1"));
    let cases: [(_, _, &[Remedy]); 14] = [
        ("Fragment", ("%d = ", "Nop; %d = "), &[]),
        ("Fragment", ("radius", "range"), &[Buffers]),
        ("Fragment", ("%vec4 %f32", "%vec4 %u32"), &[Buffers]),
        ("Fragment", ("albedo", "emission"), &[Descriptors]),
        ("Fragment", ("%texture @Slot 1 0", "%image @Slot 1 0"), &[Layout, Descriptors]),
        ("Fragment", ("; %n = CopyObject %normal_ptr %normal", ""), &[Layout, Descriptors]),
        ("Fragment", ("%d = ", "Store %scene %s; %d = "), &[Barriers]),
        ("Fragment", ("TypeStruct %vec2", "TypeStruct %u64"), &[PushConstants]),
        ("Fragment", ("TypeStruct %vec2", "TypeStruct %vec4"), &[Layout, PushConstants]),
        ("Fragment", ("SpecId 3", "SpecId 4"), &[Specialization]),
        ("Fragment", input, &[Stages]),
        ("Fragment", output, &[Attachments]),
        ("Vertex", input, &[VertexInput]),
        ("Vertex", output, &[Stages]),
    ];
    for (stage, edit, expected) in cases {
        let (lines, remedies) = after(stage, &[edit]);
        assert_eq!(remedies, expected, "{edit:?}: {lines:?}");
    }
}

#[test]
fn the_shape_of_an_image_counts_though_the_layout_stays() {
    let with = |dim| {
        let declarations = format!(
            "%I = TypeImage %f32 {dim} 0 0 0 1 Unknown; %v = Global UniformConstant %I @Slot 0 0"
        );
        shader("Fragment", &declarations, "%x = Load %I %v")
    };
    let (old, new) = (with("2D"), with("Cube"));
    let (old, new) = (old.reflect(), new.reflect());
    let changes = Changes::between(&old, &new).unwrap();
    assert!(changes.remedies().eq([Remedy::Pipeline, Remedy::Descriptors]));
}

#[test]
fn another_workgroup_size_needs_another_dispatch() {
    let with = |x| shader("GLCompute", &format!("ExecutionMode %main LocalSize {x} 1 1"), "");
    let (old, new) = (with(32), with(64));
    let (old, new) = (old.reflect(), new.reflect());
    let changes = Changes::between(&old, &new).unwrap();
    assert!(changes.remedies().eq([Remedy::Pipeline, Remedy::Dispatch]));
    let expected = "entry_point `main` in GLCompute: size 32 x 1 x 1 -> 64 x 1 x 1";
    assert_eq!(changes.as_slice()[1].to_string(), expected);
}

/// The remedies, but that for the pipeline, between two fillings of `{}`.
fn remedies(stage: &str, [declarations, body]: [&str; 2], fillings: [&str; 2]) -> Vec<Remedy> {
    let [old, new] =
        fillings.map(|it| shader(stage, &declarations.replace("{}", it), &body.replace("{}", it)));
    let (old, new) = (old.reflect(), new.reflect());
    Changes::between(&old, &new).unwrap().remedies().skip(1).collect()
}

#[test]
fn addresses_that_swap_their_targets_are_seen() {
    for second in ["%vec4 @0:Offset 0", "%u32 @0:Offset 0; Name %A \"A\"; Name %B \"B\""] {
        let declarations = format!(
            "%A = TypeStruct %u32 @0:Offset 0; %B = TypeStruct {second}
            %a = TypePointer PhysicalStorageBuffer %A; %b = TypePointer PhysicalStorageBuffer %B
            %P = TypeStruct {{}} @0:Offset 0 @1:Offset 8; %v = Global PushConstant %P"
        );
        let found = remedies("Vertex", [&declarations, "%x = Load %P %v"], ["%a %b", "%b %a"]);
        assert_eq!(found, [Remedy::PushConstants, Remedy::Barriers], "{second}");
    }
}

#[test]
fn what_meets_other_stages_counts_at_any_depth() {
    let nested = "%Inner = TypeStruct {}; %Outer = TypeStruct %Inner";
    let (output, payload) = (
        format!("{nested}; %v = Global Output %Outer @Location 0"),
        format!("{nested}; %v = Global RayPayloadKHR %Outer"),
    );
    let named = "%S = TypeStruct %f32; MemberName %S 0 {}; %v = Global Output %S @Location 0";
    let distances = "%D = TypeArray %f32 {}; %v = Global Output %D @BuiltIn ClipDistance";
    let with_mode = "ExecutionMode %main {}; %v = Global Private %f32";
    for (stage, declarations, fillings) in [
        ("Vertex", output.as_str(), ["%vec3", "%vec2"]),
        ("RayGenerationKHR", &payload, ["%f32 %u32", "%u32 %f32"]),
        ("Vertex", named, ["\"normal\"", "\"tangent\""]),
        ("Vertex", distances, ["%1", "%2"]),
        ("Geometry", with_mode, ["Triangles", "InputLines"]),
        ("TessellationControl", with_mode, ["OutputVertices 3", "OutputVertices 4"]),
    ] {
        let found = remedies(stage, [declarations, "%x = CopyObject %v_ptr %v"], fillings);
        assert_eq!(found, [Remedy::Stages], "{declarations}");
    }
}

#[test]
fn a_capture_that_moves_needs_other_buffers() {
    let declarations = "ExecutionMode %main Xfb
        %v = Global Output %f32 @Location 0 @XfbBuffer 0 @XfbStride 16 @Offset {}";
    assert_eq!(remedies("Vertex", [declarations, ""], ["0", "4"]), [Remedy::Buffers]);
}

#[test]
fn another_element_in_use_needs_its_descriptor() {
    let declarations = "%A = TypeArray %texture %3; %v = Global UniformConstant %A @Slot 0 0
        %one = TypePointer UniformConstant %texture";
    let body = "%p = AccessChain %one %v {}; %x = Load %texture %p";
    assert_eq!(remedies("Fragment", [declarations, body], ["%0", "%2"]), [Remedy::Descriptors]);
}

#[test]
fn a_new_entry_point_has_a_workgroup_size_of_its_own() {
    let declarations = "ExecutionMode %main LocalSize 8 1 1; EntryPoint GLCompute %main {}";
    let found = remedies("GLCompute", [declarations, ""], ["\"blur\"", "\"sharpen\""]);
    assert_eq!(found, [Remedy::Stages, Remedy::Dispatch]);
}

#[test]
fn entry_points_that_share_a_large_struct_meet_a_limit() {
    let entries: String =
        (0..3000).map(|at| format!("EntryPoint MissKHR %main \"e{at}\";")).collect();
    let declarations =
        format!("{entries} %S = TypeStruct{}; %v = Global RayPayloadKHR %S", " %f32".repeat(3000));
    let module = shader("MissKHR", &declarations, "%x = Load %S %v");
    let reflection = module.reflect();
    let error = Changes::between(&reflection, &reflection).unwrap_err();
    assert_matches!(
        error,
        PipelineError::Module { error, .. }
            if matches!(error.kind(), ErrorKind::LimitExceeded { limit: Limit::ReflectionSteps, .. })
    );
}

#[test]
fn a_member_that_is_put_before_another_does_not_replace_it() {
    let old = "%vec4 %f32 @0:Offset 0 @1:Offset 16; MemberName %Light 1";
    let new = "%vec3 %f32 %f32 @0:Offset 0 @1:Offset 12 @2:Offset 16
        MemberName %Light 1 \"gain\"; MemberName %Light 2";
    let (before, now) = (old.replace("vec4", "vec3"), new.to_owned());
    let [before, now] = [before, now].map(|text| version("Fragment", &[(old, &text)]));
    let (before, now) = (before.reflect(), now.reflect());
    let line = |old, new| Changes::between(old, new).unwrap().as_slice()[1].to_string();
    assert_eq!(line(&before, &now), "binding `scene` at 0.0: content none -> gain: f32 at 12");
    assert_eq!(line(&now, &before), "binding `scene` at 0.0: content gain: f32 at 12 -> none");
}

/// The remedies, but that for the pipeline, if only the code changes.
fn after_new_code(declarations: &str, body: &str, keep_names: bool) -> Vec<Remedy> {
    let [old, new] = ["", "Nop"].map(|more| {
        let module = shader("Fragment", declarations, &format!("{body}; {more}"));
        edit::strip(module.module(), StripOptions::new().keep_names(keep_names)).unwrap()
    });
    let [old, new] = [&old, &new].map(|words| Reflection::from_words(words).unwrap());
    Changes::between(&old, &new).unwrap().remedies().skip(1).collect()
}

#[test]
fn what_no_name_tells_apart_may_have_swapped() {
    use Remedy::{
        Attachments, Barriers, Buffers, Descriptors, PushConstants, Specialization, Stages,
    };
    let both = "%x = CopyObject %a_ptr %a; %y = CopyObject %b_ptr %b";
    let two = |class, ty, place| {
        format!("%a = Global {class} {ty} {place} 0; %b = Global {class} {ty} {place} 1")
    };
    let pair = |class| {
        format!(
            "%S = TypeStruct %f32 %f32 @Block @0:Offset 0 @1:Offset 4; MemberName %S 0 \"near\"
            MemberName %S 1 \"far\"; %a = Global {class}; %b = Global Private %f32"
        )
    };
    let constants = "%a = SpecConstant %u32 1 @SpecId 0; %b = SpecConstant %u32 1 @SpecId 1
        Name %a \"a\"; Name %b \"b\"";
    let cases: [(&str, _, &[Remedy]); 7] = [
        (&two("UniformConstant", "%texture", "@Slot 0"), both, &[Descriptors]),
        (&two("StorageBuffer", "%Cell", "@Slot 0"), both, &[Descriptors, Barriers]),
        (&two("Input", "%vec4", "@Location"), both, &[Stages]),
        (&two("Output", "%vec4", "@Location"), both, &[Attachments]),
        (&pair("Uniform %S @Slot 0 0"), both, &[Buffers]),
        (&pair("PushConstant %S"), both, &[PushConstants]),
        (constants, "", &[Specialization]),
    ];
    for (declarations, body, expected) in cases {
        assert_eq!(after_new_code(declarations, body, false), expected, "{declarations}");
        assert_eq!(after_new_code(declarations, body, true), [], "{declarations}");
    }
    let unlike = "%a = Global UniformConstant %texture @Slot 0 0; %b = Global UniformConstant %sampler @Slot 0 1";
    assert_eq!(after_new_code(unlike, both, false), []);
}

#[test]
fn new_code_that_picks_its_memory_needs_new_barriers() {
    let heap = "%p = TypeUntypedPointerKHR UniformConstant
        %heap = UntypedVariableKHR %p UniformConstant @BuiltIn ResourceHeapEXT";
    let array = "%A = TypeArray %Cell %2; %v = Global StorageBuffer %A @Slot 0 0
        %p = TypePointer StorageBuffer %u32";
    let element = "%e = AccessChain %p %v %1 %0";
    for (declarations, body, expected) in [
        ("%p = TypePointer PhysicalStorageBuffer %Cell", "", &[Remedy::Barriers][..]),
        (heap, "", &[Remedy::Barriers]),
        (array, &format!("{element}; Store %e %1"), &[Remedy::Barriers]),
        (array, &format!("{element}; %x = Load %u32 %e"), &[]),
    ] {
        assert_eq!(after_new_code(declarations, body, true), expected, "{declarations}");
    }
}

#[test]
fn a_uniform_block_that_grows_may_outgrow_an_inline_one() {
    let declarations = "%S = TypeStruct {} @Block @0:Offset 0; %v = Global Uniform %S @Slot 0 0";
    let found = remedies("Vertex", [declarations, "%x = Load %S %v"], ["%vec2", "%vec4"]);
    assert_eq!(found, [Remedy::Layout, Remedy::Descriptors, Remedy::Buffers]);
}

#[test]
fn what_not_every_device_has_needs_another_check() {
    let declaring = |text: &str| {
        let mut module = shader("Vertex", "", "");
        let declaration = module.encode(None, text);
        module.words.splice(5..5, declaration);
        module
    };
    let sized = |x| shader("GLCompute", &format!("ExecutionMode %main LocalSize {x} 1 1"), "");
    let domain =
        |mode| shader("TessellationEvaluation", &format!("ExecutionMode %main {mode}"), "");
    let buffer = |access| {
        let variable = format!("%v = Global StorageBuffer %Cell @Slot 0 0 {access}");
        shader("Vertex", &variable, "%x = Load %Cell %v")
    };
    for (old, new, cause) in [
        (
            declaring("Capability Shader"),
            declaring("Capability Float64"),
            "capability Float64: added",
        ),
        (
            declaring("Capability Shader"),
            declaring("Extension \"SPV_new\""),
            "extension SPV_new: added",
        ),
        (
            declaring("Capability Shader"),
            declaring("Extension \"SPV\u{1b}[2J\""),
            "extension SPV\\u{1b}[2J: added",
        ),
        (sized(64), sized(1024), "maxComputeWorkGroupInvocations"),
        (domain("Triangles"), domain("Isolines"), "tessellationIsolines"),
        (buffer("@NonWritable"), buffer(""), "vertexPipelineStoresAndAtomics"),
    ] {
        let (old, new) = (old.reflect(), new.reflect());
        let changes = Changes::between(&old, &new).unwrap();
        let mut for_device =
            changes.as_slice().iter().filter(|change| change.remedies().contains(&Remedy::Device));
        assert!(for_device.any(|change| change.to_string().contains(cause)), "{changes:?}");
    }
    let (large, small) = (sized(1024), sized(512));
    assert!(
        !Changes::between(&large.reflect(), &small.reflect()).unwrap().has_remedy(Remedy::Device)
    );
}

#[test]
fn another_semantic_or_kernel_argument_is_seen() {
    let semantic = "%v = Global Input %vec4 @Location 0; DecorateString %v UserSemantic {}";
    assert_eq!(
        remedies("Vertex", [semantic, ""], ["\"NORMAL\"", "\"COLOR\""]),
        [Remedy::VertexInput]
    );
    let kernel = "%takes = TypeFunction %void {}; EntryPoint Kernel %k \"k\"";
    let body =
        "Return; FunctionEnd; %k = Function %void 0 %takes; %p = FunctionParameter {}; %l = Label";
    assert!(remedies("GLCompute", [kernel, body], ["%u32", "%f32"]).contains(&Remedy::Descriptors));
}
