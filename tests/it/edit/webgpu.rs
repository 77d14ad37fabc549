//! Converting for WebGPU. `examples/wgpu` holds the results to naga, and to those of a driver.

use spirv_view::edit::{Conversion, EditError, PushConstants};
use spirv_view::enums::Capability;
use spirv_view::reflect::{InterfaceVariable, Items, Reflection};
use spirv_view::validate::Environment;
use spirv_view::{ErrorKind, Limit, Opcode};

use super::convert::{bindings, converted};
use super::{opcodes, open, sample};
use crate::support::hang;
use crate::validate::{build, compute};

const WEBGPU: Conversion = Conversion::for_webgpu();

#[test]
fn stages_get_one_vector_for_each_location_and_agree_on_its_interpolation() {
    let after = converted(WEBGPU, &[&sample("odd_varyings"), &sample("odd_varyings_next")]);
    let stages = [0, 1].map(|stage| Reflection::from_words(&after.modules[stage]).unwrap());
    let [vertex, fragment] = stages.each_ref().map(|stage| stage.entry_points().next().unwrap());
    let listed = |variables: Items<'_, InterfaceVariable<'_>>| {
        Vec::from_iter(variables.map(|it| {
            format!(
                "{} {} {} {:?}",
                it.location().unwrap(),
                it.name().unwrap(),
                it.ty(),
                it.interpolation()
            )
        }))
    };
    let expected = [
        "0 turn_0 vec2<f32> Smooth",
        "1 turn_1 vec2<f32> Smooth",
        "2 varyings_surface_uv vec2<f32> Smooth",
        "3 varyings_surface_heights_0 f32 Smooth",
        "4 varyings_surface_heights_1 f32 Smooth",
        "5 first vec4<f32> Smooth",
        "6 level f32 Flat",
        "8 varyings_corner i32 Flat",
    ];
    assert_eq!(listed(vertex.outputs()), expected);
    assert_eq!(listed(fragment.inputs()), expected);
    assert_eq!(Vec::from_iter(stages[1].capabilities()), [Capability::Shader]);
}

#[test]
fn only_a_buffer_that_naga_would_misread_becomes_words() {
    let after = converted(WEBGPU, &[&sample("odd_layouts")]);
    let reflection = Reflection::from_words(&after.modules[0]).unwrap();
    let first_member = |name| {
        reflection
            .binding_named(name)
            .unwrap()
            .block()
            .unwrap()
            .members()
            .next()
            .unwrap()
            .ty()
            .to_string()
    };
    let types = ["padded", "rows", "tight", "written", "plain", "pushed"].map(first_member);
    assert_eq!(
        types,
        ["vec4<u32>[17]", "vec4<u32>[10]", "u32[]", "u32[]", "mat4x4<f32>", "f32[4]"]
    );
    assert_eq!(bindings(&after.modules[0]).last().unwrap(), "0.6 STORAGE_BUFFER pushed 1");
    assert!(reflection.bindings().next().unwrap().declared_access().reads());
}

#[test]
fn only_a_constant_that_sets_a_size_is_frozen_and_then_in_every_stage() {
    let other = compute(
        "%length = SpecConstant %u32 4 @SpecId 1; %buffer = Global StorageBuffer %Cell @Slot 0 5
        %cell = TypePointer StorageBuffer %u32",
        "%out = AccessChain %cell %buffer %0; Store %out %length",
    );
    let after = converted(WEBGPU, &[&sample("odd_numbers"), &other.words]);
    assert_eq!(after.frozen_spec_ids, [1, 2]);
    let open_ids = |words: &[u32]| {
        Vec::from_iter(
            Reflection::from_words(words).unwrap().spec_constants().map(|it| it.spec_id()),
        )
    };
    assert_eq!((open_ids(&after.modules[0]), open_ids(&after.modules[1])), (vec![0], vec![]));
    assert!(!opcodes(&after.modules[0]).contains(&Opcode::SpecConstantOp));
}

#[test]
fn no_function_takes_an_image_or_a_sampler() {
    let after = &converted(WEBGPU, &[&sample("passed_samplers")]).modules[0];
    let index = spirv_view::IdIndex::new(open(after));
    let parameters =
        open(after).instructions().filter(|raw| raw.opcode() == Opcode::FunctionParameter);
    let types =
        Vec::from_iter(parameters.map(|raw| index.get(raw.result_type().unwrap()).unwrap()));
    let is_plain =
        |ty: &spirv_view::Instruction<'_>| ty.opcode() == Opcode::TypeInt || ty.words()[2] == 7;
    assert!(!types.is_empty() && types.iter().all(is_plain));
}

#[test]
fn what_has_no_form_is_named_with_its_offset() {
    const SHADOW: &str = "%map = Global UniformConstant %combined @Slot 0 0; %uv = ConstantNull %vec2; %depth = ConstantNull %f32";
    const OUT: &str = "%color = Global Output %vec4 @Location 0";
    let cases = [
        ("Capability InputAttachment; %here = TypeImage %f32 SubpassData 0 0 0 2 Unknown; %ivec2 = TypeVector %i32 2
          %input = Global UniformConstant %here @Slot 0 0 @InputAttachmentIndex 0; %origin = ConstantNull %ivec2",
         "%loaded = Load %here %input; %result = ImageRead %vec4 %loaded %origin", "input attachment"),
        ("Capability Geometry; %here = Global Input %i32 @BuiltIn Layer @Flat",
         "%layer = Load %i32 %here; %x = ConvertSToF %f32 %layer; %result = CompositeConstruct %vec4 %x %x %x %x", "built-in Layer"),
        (&format!("Capability ImageQuery; {SHADOW}"),
         "%loaded = Load %combined %map; %here = ImageQueryLod %vec2 %loaded %uv; %result = CompositeConstruct %vec4 %here %here", "form for OpImageQueryLod"),
        (SHADOW, "%loaded = Load %combined %map; %x = ImageSampleDrefImplicitLod %f32 %loaded %uv %depth
          %here = ImageSampleImplicitLod %vec4 %loaded %uv; %result = VectorTimesScalar %vec4 %here %x",
         "texture or sampler that is read both with and without comparing depth"),
        ("%Cells = TypeArray %Cell %2; %here = Global Uniform %Cells @Slot 0 0; %to_word = TypePointer Uniform %u32",
         "%word = AccessChain %to_word %here %1 %0; %n = Load %u32 %word; %x = Bitcast %f32 %n; %result = CompositeConstruct %vec4 %x %x %x %x", "array of buffers"),
    ];
    for (declarations, body, what) in cases {
        let declarations = format!("{declarations}; {OUT}");
        let shader = build(
            "Fragment",
            Environment::Vulkan1_1,
            &declarations,
            &format!("{body}; Store %color %result"),
        );
        let refusal = WEBGPU.apply(&[shader.module()]).unwrap_err().error;
        assert_eq!(
            refusal.to_string(),
            format!("word {}: WebGPU has no {what}", shader.offset("here"))
        );
        // What nothing uses is no obstacle.
        converted(WEBGPU, &[&build("Fragment", Environment::Vulkan1_1, &declarations, "").words]);
    }
}

#[test]
fn a_stage_an_invalid_module_and_a_kept_array_are_refused() {
    let refusal =
        |conversion: Conversion, words: &[u32]| conversion.apply(&[open(words)]).unwrap_err().error;
    let geometry = build("Geometry", Environment::Vulkan1_1, "Capability Geometry", "");
    assert!(refusal(WEBGPU, &geometry.words).to_string().ends_with("WebGPU has no Geometry stage"));
    assert!(matches!(
        refusal(WEBGPU, &compute("", "%sum = FAdd %f32 %1 %1").words),
        EditError::Invalid(_)
    ));
    let kept = WEBGPU.push_constants(PushConstants::Keep);
    assert!(refusal(kept, &sample("odd_layouts")).to_string().ends_with("no array in immediates"));
}

#[test]
fn a_case_falls_through_only_to_the_next_with_the_default_last() {
    let switch = |order: &str, blocks: [&str; 3]| {
        let [a, b, c] = blocks;
        let body = format!(
            "%out = AccessChain %cell %buffer %0; %x = Load %u32 %out; SelectionMerge %m 0; Switch %x {order}
             %a = Label; Store %out %1; Branch {a}; %b = Label; Store %out %2; Branch {b}
             %c = Label; Store %out %3; Branch {c}; %m = Label"
        );
        let shader = compute(
            "%buffer = Global StorageBuffer %Cell @Slot 0 0; %cell = TypePointer StorageBuffer %u32",
            &body,
        );
        WEBGPU.apply(&[shader.module()]).err().map(|refusal| refusal.error.code())
    };
    assert_eq!(switch("%c 1 %a 2 %b", ["%b", "%c", "%m"]), None);
    assert_eq!(switch("%a 1 %b 2 %c", ["%b", "%m", "%m"]), Some(622));
    assert_eq!(switch("%c 1 %a 2 %b 3 %m", ["%m", "%c", "%m"]), Some(622));
}

#[test]
fn code_that_would_grow_without_bounds_is_refused() {
    let shader = build(
        "GLCompute",
        Environment::Vulkan1_2,
        "%many = Constant %u32 1000000; %first = TypeArray %u32 %many; %other = TypeArray %u32 %many
         %from = Global Private %first; %to = Global Workgroup %other; %to_word = TypePointer Workgroup %u32",
        "%value = Load %first %from; %copy = CopyLogical %other %value; Store %to %copy
         %word = AccessChain %to_word %to %0; %old = AtomicIAdd %u32 %word %2 %0 %1",
    );
    let refusal = hang::must_finish(move || WEBGPU.apply(&[shader.module()]).unwrap_err().error);
    let EditError::Module(error) = refusal else { panic!("{refusal}") };
    assert!(
        matches!(error.kind(), ErrorKind::LimitExceeded { limit: Limit::ConvertedWords, .. }),
        "{error}"
    );
}
