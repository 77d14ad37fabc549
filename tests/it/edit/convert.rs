//! Splitting samplers and moving push constants.

use spirv_view::edit::{Conversion, Converted, EditError, PushConstants};
use spirv_view::enums::Decoration;
use spirv_view::reflect::{Reflection, Slot};
use spirv_view::validate::Environment;
use spirv_view::{Annotations, Opcode};

use super::{UNKNOWN, opcodes, open, sample, tools};
use crate::support::assembly::Assembly;
use crate::support::{fixtures, hang, validity};
use crate::validate::{build, compute};

const SPLIT: Conversion = Conversion::new().split_samplers(true);
const TO_BUFFER: Conversion =
    Conversion::new().push_constants(PushConstants::ToBuffer(Slot::new(0, 1)));
const FROM_BUFFER: Conversion =
    Conversion::new().push_constants(PushConstants::FromBuffer(Slot::new(0, 1)));

/// Converts valid stages, and checks that they stay valid.
#[track_caller]
pub(super) fn converted(conversion: Conversion, stages: &[&[u32]]) -> Converted {
    let converted = conversion.apply(&Vec::from_iter(stages.iter().copied().map(open))).unwrap();
    for (before, after) in stages.iter().zip(&converted.modules) {
        assert!(validity::options_of(open(before)).is_some());
        validity::assert_stays_valid(open(before), after);
    }
    converted
}

pub(super) fn bindings(words: &[u32]) -> Vec<String> {
    let reflection = Reflection::from_words(words).unwrap();
    Vec::from_iter(reflection.bindings().map(|it| {
        let (name, count) = (it.display_name().unwrap_or_default(), it.count().unwrap_or(0));
        format!("{} {} {name} {count}", it.slot(), it.descriptor_type())
    }))
}

fn fragment(declarations: &str, body: &str) -> Assembly {
    build(
        "Fragment",
        Environment::Vulkan1_2,
        &format!("%uv = ConstantNull %vec2; {declarations}"),
        body,
    )
}

#[test]
fn samplers_split_through_calls_and_arrays_and_keep_what_describes_them() {
    let before = sample("passed_samplers");
    let after = converted(SPLIT, &[&before]);
    let expected = [
        "0.0 SAMPLED_IMAGE albedo 1",
        "0.1 UNIFORM_BUFFER look 1",
        "0.2 SAMPLER albedo_sampler 1",
        "0.3 SAMPLED_IMAGE decals 3",
        "0.4 SAMPLER decals_sampler 3",
        "1.0 SAMPLED_IMAGE shadow 1",
        "1.1 SAMPLER shadow_sampler 1",
        "1.2 SAMPLED_IMAGE layers 1",
        "1.3 SAMPLER layers_sampler 1",
    ];
    assert_eq!(bindings(&after.modules[0]), expected);
    let report = after.samplers.iter().map(|it| {
        format!("{} {} {} {}", it.name.as_ref().unwrap(), it.image, it.sampler, it.compares_depth)
    });
    assert_eq!(
        Vec::from_iter(report),
        [
            "albedo 0.0 0.2 false",
            "decals 0.3 0.4 false",
            "shadow 1.0 1.1 true",
            "layers 1.2 1.3 false"
        ]
    );

    let lines = |words: &[u32]| opcodes(words).iter().filter(|it| **it == Opcode::Line).count();
    assert!(lines(&before) > 0 && lines(&before) == lines(&after.modules[0]));
    let module = open(&after.modules[0]);
    let annotations = Annotations::new(module).unwrap();
    let joined = module.instructions().filter(|raw| raw.opcode() == Opcode::SampledImage);
    let is_non_uniform = |id| annotations.decoration(id, Decoration::NonUniform).is_some();
    assert_eq!(joined.filter(|raw| is_non_uniform(raw.result_id().unwrap())).count(), 1);
    assert_eq!(converted(SPLIT, &[&after.modules[0]]).modules, after.modules);
}

#[test]
fn halves_are_joined_in_each_block_that_samples_and_passed_by_value() {
    let shader = fragment(
        "%albedo = Global UniformConstant %combined @Slot 0 0
         %by_value = TypeFunction %void %combined; %apart = TypeFunction %void %texture %sampler",
        "%loaded = Load %combined %albedo; %copy = CopyObject %combined %loaded; Branch %next
         %next = Label; %a = ImageSampleImplicitLod %vec4 %copy %uv; %alone = Image %texture %loaded
         %called = FunctionCall %void %tap %copy; Return; FunctionEnd
         %tap = Function %void 0 %by_value; %given = FunctionParameter %combined; %body = Label
         %b = ImageSampleImplicitLod %vec4 %given %uv",
    );
    let after = &converted(SPLIT, &[&shader.words]).modules[0];
    let pairs = opcodes(after)
        .windows(2)
        .filter(|pair| pair == &[Opcode::SampledImage, Opcode::ImageSampleImplicitLod])
        .count();
    assert_eq!(pairs, 2);
}

#[test]
fn the_stages_of_a_pipeline_get_the_same_slots() {
    let albedo = "%albedo = Global UniformConstant %combined @Slot 0 1";
    let first = compute(&format!("%cell = Global Uniform %Cell @Slot 0 0; {albedo}"), "");
    let second = compute(
        &format!(
            "{albedo}; %t2 = Global UniformConstant %texture @Slot 0 2; %s2 = Global UniformConstant %sampler @Slot 0 2"
        ),
        "",
    );
    let after = converted(SPLIT, &[&first.words, &second.words]);
    assert_eq!(
        bindings(&after.modules[0]),
        ["0.0 UNIFORM_BUFFER cell 1", "0.1 SAMPLED_IMAGE albedo 1", "0.3 SAMPLER albedo_sampler 1"]
    );
    assert_eq!(
        bindings(&after.modules[1])[1..],
        ["0.2 SAMPLED_IMAGE t2 1", "0.3 SAMPLER albedo_sampler 1", "0.4 SAMPLER s2 1"]
    );
}

#[test]
fn an_unknown_instruction_passes_unless_it_may_use_a_combined_sampler() {
    let with = |operand: &str| {
        let body = format!("%loaded = Load %combined %albedo; CopyMemory {operand} {operand}");
        let mut words =
            fragment("%albedo = Global UniformConstant %combined @Slot 0 0", &body).words;
        let offset = open(&words)
            .instructions()
            .find(|raw| raw.opcode() == Opcode::CopyMemory)
            .unwrap()
            .offset();
        words[offset] = 3 << 16 | u32::from(UNKNOWN.0);
        (SPLIT.apply(&[open(&words)]), offset)
    };
    assert!(opcodes(&with("%uv").0.unwrap().modules[0]).contains(&UNKNOWN));
    let (refusal, at) = with("%loaded");
    assert!(
        matches!(refusal.unwrap_err().error, EditError::Unconvertible { offset, .. } if offset == at)
    );
}

#[test]
fn the_parameter_of_an_unknown_operand_is_not_taken_for_a_combined_sampler() {
    let with = |parameter: &str| {
        // No memory operand has this bit.
        let body = format!("%loaded = Load %combined %albedo {} {parameter}", 1 << 30);
        let shader = fragment("%albedo = Global UniformConstant %combined @Slot 0 0", &body);
        SPLIT.apply(&[shader.module()])
    };
    assert_eq!(with("%uv").unwrap().samplers.len(), 1);
    assert!(matches!(with("%albedo").unwrap_err().error, EditError::Unconvertible { .. }));
}

const PACKED: &str =
    "%words = TypeArray %u32 %2 @ArrayStride 4; %Packed = TypeStruct %words @Block @0:Offset 16
    %pushed = Global PushConstant %Packed";

#[test]
fn push_constants_become_one_kind_of_buffer_in_every_stage_and_move_back() {
    let read = "%word = AccessChain %to_word %pushed %0; %value = Load %u32 %word";
    let plain = build(
        "GLCompute",
        Environment::Vulkan1_0,
        "%pushed = Global PushConstant %Cell; %to_word = TypePointer PushConstant %u32",
        read,
    );
    let alone = converted(TO_BUFFER, &[&plain.words]);
    assert_eq!(bindings(&alone.modules[0]), ["0.1 UNIFORM_BUFFER pushed 1"]);
    assert_eq!(alone.block.unwrap().size, 16);

    let back = converted(FROM_BUFFER, &[&alone.modules[0]]);
    let reflection = Reflection::from_words(&back.modules[0]).unwrap();
    assert_eq!((reflection.bindings().len(), reflection.push_constants().len()), (0, 1));

    let both = converted(TO_BUFFER, &[&plain.words, &compute(PACKED, "").words]);
    for words in &both.modules {
        assert_eq!(bindings(words), ["0.1 STORAGE_BUFFER pushed 1"]);
        assert!(
            !Reflection::from_words(words)
                .unwrap()
                .bindings()
                .next()
                .unwrap()
                .declared_access()
                .writes()
        );
    }
    assert_eq!(both.block.unwrap().size, 32);
}

#[test]
fn a_block_does_not_move_to_a_place_that_is_taken() {
    let (pushed, bound) =
        (compute(PACKED, ""), compute("%cell = Global Uniform %Cell @Slot 0 1", ""));
    let stages = [pushed.module(), bound.module()];
    let refusal = TO_BUFFER.apply(&stages).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "stage 1: slot 0.1 is taken; choose a free one for the push constants"
    );
    let refusal = FROM_BUFFER.apply(&stages).unwrap_err();
    assert_eq!((refusal.stage, refusal.error.code()), (0, 621));
    assert!(matches!(
        FROM_BUFFER.apply(&stages[..1]).unwrap_err().error,
        EditError::NoSuchSlot { .. }
    ));
    let storage = compute("%cell = Global StorageBuffer %Cell @Slot 0 1", "");
    assert_eq!(FROM_BUFFER.apply(&[storage.module()]).unwrap_err().error.code(), 621);
}

#[test]
fn thousands_of_samplers_take_no_longer_than_their_number() {
    let declare = |n| format!("%map{n} = Variable %pointer UniformConstant @Slot 0 {n}");
    let tap = |n| {
        format!(
            "%loaded{n} = Load %combined %map{n}; %texel{n} = ImageSampleImplicitLod %vec4 %loaded{n} %uv"
        )
    };
    let lines = |line: &dyn Fn(u32) -> String| Vec::from_iter((0..10_000).map(line)).join("\n");
    let declarations =
        format!("%pointer = TypePointer UniformConstant %combined; {}", lines(&declare));
    let words = fragment(&declarations, &lines(&tap)).words;
    let after = hang::must_finish(move || Conversion::for_webgpu().apply(&[open(&words)]).unwrap());
    assert_eq!(after.samplers[9_999].sampler, Slot::new(0, 19_999));
}

fn each_result(paths: Vec<std::path::PathBuf>, check: impl Fn(&[u32], &[u32])) {
    let mut count = 0;
    for words in paths.iter().map(|path| fixtures::read(path)) {
        for conversion in [SPLIT, TO_BUFFER, FROM_BUFFER, Conversion::for_webgpu()] {
            let Ok(after) = conversion.apply(&[open(&words)]) else { continue };
            check(&words, &after.modules[0]);
            count += 1;
        }
    }
    assert!(count > paths.len());
}

fn own_modules() -> Vec<std::path::PathBuf> {
    [fixtures::root(), tools::samples()].map(|folder| fixtures::modules_under(&folder)).concat()
}

#[test]
fn every_fixture_stays_valid() {
    each_result(own_modules(), |before, after| validity::assert_stays_valid(open(before), after));
}

#[test]
#[ignore = "needs spirv-val"]
fn spirv_val_takes_each_conversion_of_the_corpus() {
    each_result([own_modules(), fixtures::corpus()].concat(), |before, after| {
        let is_judged = before != after && !super::has_misplaced_decoration(open(before));
        if let Some(environment) = tools::environment_of(before).filter(|_| is_judged) {
            tools::validate(after, environment).unwrap();
        }
    });
}
