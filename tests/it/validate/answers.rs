//! What the validator says, and how options change it.

use spirv_view::validate::{
    Environment, Options, Relaxation, UniversalLimit, ValidationErrorKind as Kind, Validator,
    validate,
};
use spirv_view::{Module, Opcode};

use super::{compute, verdict};
use crate::support::{fixtures, sparse};

const VULKAN: Environment = Environment::Vulkan1_1;

#[test]
fn an_error_names_its_place_its_rule_and_what_was_expected_and_found() {
    let shader = compute("", "%x = FAdd %f32 %one %1");
    let error = verdict(&shader, VULKAN).unwrap_err();
    assert_eq!(
        (error.kind(), error.code(), error.offset()),
        (Kind::Operand, 1009, shader.offset("x"))
    );
    let (message, found) = (error.to_string(), format!("but found {}", shader.id("1")));
    assert!(message.starts_with(&format!("word {} (OpFAdd)", error.offset())), "{message}");
    assert!(message.contains("expected") && message.contains(&found), "{message}");
    assert!(message.ends_with("[SPIR-V, OpFAdd]") && !error.is_unknown(), "{message}");
}

#[test]
fn a_rule_of_vulkan_has_its_vuid_and_holds_only_there() {
    let shader = compute("%u = Global UniformConstant %u32 @Slot 0 0", "");
    let rule = verdict(&shader, VULKAN).unwrap_err().rule();
    assert_eq!(rule.to_string(), "VUID-StandaloneSpirv-UniformConstant-04655");
    assert_eq!(verdict(&shader, Options::default()), Ok(Vec::new()));
}

#[test]
fn a_version_can_be_too_new_for_the_environment_or_for_the_grammar() {
    let mut shader = compute("", "");
    assert_eq!(verdict(&shader, Environment::Vulkan1_0).unwrap_err().kind(), Kind::Capability);
    shader.words[1] = 0x1_0900;
    assert!(verdict(&shader, Options::default()).unwrap_err().is_unknown());
}

#[test]
fn each_relaxation_admits_its_own_case() {
    let block = |class: &str, members: &str| {
        format!(
            "%A = TypeArray %u32 %2 @ArrayStride 4; %B = TypeStruct {members} @Block; %b = Global {class} %B @Slot 0 0"
        )
    };
    let cases = [
        (Relaxation::ScalarBlockLayout, block("StorageBuffer", "%vec3 @0:Offset 8"), ""),
        (Relaxation::UniformBufferStandardLayout, block("Uniform", "%A @0:Offset 0"), ""),
        (Relaxation::SkipBlockLayout, block("Uniform", "%u32 @0:Offset 1"), ""),
        (Relaxation::AllowLocalSizeId, "ExecutionModeId %main LocalSizeId %1 %1 %1".into(), ""),
        (Relaxation::AllowVulkan32BitBitwise, "%k = ConstantNull %u64".into(), "%x = BitCount %u32 %k"),
        (Relaxation::LogicalPointer, "%P = TypePointer Function %local".into(), "%v = Variable %P Function"),
        (
            Relaxation::StructStore,
            "%S = TypeStruct %u32; %T = TypeStruct %u32; %s = ConstantNull %S; %t = Global Private %T".into(),
            "Store %t %s",
        ),
        (
            Relaxation::BeforeHlslLegalization,
            "%s = Global UniformConstant %sampler @Slot 0 0; %P = TypePointer Function %sampler".into(),
            "%v = Variable %P Function; %x = Load %sampler %s; Store %v %x",
        ),
    ];
    for (relaxation, declarations, body) in cases {
        let shader = compute(&declarations, body);
        assert!(verdict(&shader, VULKAN).is_err(), "{relaxation:?}");
        verdict(&shader, Options::new(VULKAN).relax(relaxation)).unwrap();
    }
}

#[test]
fn each_limit_takes_its_own_value_and_no_more() {
    let shader = compute(
        "%S = TypeStruct %u32 %u32 %u32; %T = TypeStruct %S; %F = TypeFunction %void %u32 %u32
         %g = Global Private %T; %P = TypePointer Private %u32",
        "%v = Variable %local Function; %p = AccessChain %P %g %0 %0
         SelectionMerge %m 0; Switch %1 %m 1 %a 2 %m; %a = Label; Branch %m; %m = Label",
    );
    for (limit, value) in [
        (UniversalLimit::StructMembers, 3),
        (UniversalLimit::StructDepth, 2),
        (UniversalLimit::LocalVariables, 1),
        (UniversalLimit::GlobalVariables, 1),
        (UniversalLimit::SwitchBranches, 2),
        (UniversalLimit::FunctionArguments, 2),
        (UniversalLimit::ControlFlowNestingDepth, 1),
        (UniversalLimit::AccessChainIndexes, 2),
        (UniversalLimit::IdBound, shader.words[3]),
    ] {
        let with = |maximum| verdict(&shader, Options::new(VULKAN).with_limit(limit, maximum));
        assert_eq!(with(value), Ok(Vec::new()), "{limit:?}");
        assert_eq!(with(value - 1).unwrap_err().kind(), Kind::Limit, "{limit:?}");
    }
}

#[test]
fn what_spirv_val_does_not_count_toward_a_limit_gives_a_warning() {
    let shader = compute(
        r#"Capability UntypedPointersKHR; Extension "SPV_KHR_untyped_pointers"
        %S = TypeStruct %u32; %A = TypeArray %S %2; %T = TypeStruct %A
        %P = TypeUntypedPointerKHR Private; %F = TypeUntypedPointerKHR Function
        %p = UntypedVariableKHR %P Private %u32; %g = Global Private %u32"#,
        "%f = UntypedVariableKHR %F Function %u32; %v = Variable %local Function",
    );
    use UniversalLimit as L;
    for limit in [L::StructDepth, L::LocalVariables, L::GlobalVariables] {
        let with = |maximum| {
            verdict(&shader, Options::new(Environment::Spirv1_3).with_limit(limit, maximum))
        };
        assert_eq!(with(2), Ok(Vec::new()), "{limit:?}");
        assert_eq!(with(1).unwrap()[0].kind(), Kind::Limit, "{limit:?}");
        assert_eq!(with(0).unwrap_err().kind(), Kind::Limit, "{limit:?}");
    }
}

#[test]
fn a_high_bound_does_not_mend_a_string_without_its_end() {
    let mut words = compute(r#"%text = String "abc""#, "").words;
    let options = Options::new(VULKAN).with_limit(UniversalLimit::IdBound, u32::MAX);
    let run = |words: &[u32]| validate(Module::new(words).unwrap(), options);
    words[3] = u32::MAX;
    assert_eq!(run(&words), Ok(Vec::new()));
    *words.iter_mut().find(|word| **word == u32::from_le_bytes(*b"abc\0")).unwrap() |= 0x64 << 24;
    assert_eq!(run(&words).unwrap_err().kind(), Kind::Grammar);
}

#[test]
fn a_module_without_ids_still_needs_a_bound() {
    let run = |bound| {
        // The capabilities Shader and Linkage, and a memory model.
        let words = [0x0723_0203, 0x1_0000, 0, bound, 0, 0x2_0011, 1, 0x2_0011, 5, 0x3_000E, 0, 1];
        validate(Module::new(&words).unwrap(), Options::default())
    };
    assert_eq!(run(1), Ok(Vec::new()));
    assert_eq!(run(0).unwrap_err().kind(), Kind::Id);
}

#[test]
fn high_ids_change_no_verdict_and_appear_in_messages() {
    let mut valid = 0;
    for (path, words) in fixtures::all() {
        let module = Module::new(&words).unwrap();
        let high = sparse::with_ids_from(module, 4_000_000).unwrap();
        let [low, high] = [module, Module::new(&high).unwrap()].map(|module| {
            validate(module, Options::default())
                .map(|warnings| warnings.len())
                .map_err(|error| error.offset())
        });
        assert_eq!(low, high, "{}", path.display());
        valid += usize::from(low.is_ok());
    }
    assert!(valid > 20, "{valid}");
    let shader = compute("", "%x = FAdd %f32 %one %1");
    let high = sparse::with_ids_from(shader.module(), 70_000).unwrap();
    let message = validate(Module::new(&high).unwrap(), VULKAN).unwrap_err().to_string();
    assert!(message.contains(&format!("found %{}", shader.id("1").0 + 70_000)), "{message}");
}

#[test]
fn a_kernel_follows_opencl_and_its_extended_set() {
    let mut damaged = 0;
    for (path, mut words) in
        fixtures::all().into_iter().filter(|(path, _)| path.parent().unwrap().ends_with("opencl"))
    {
        let module = Module::new(&words).unwrap();
        if validate(module, Environment::OpenCl2_2).is_err() {
            continue;
        }
        assert!(validate(module, Environment::Vulkan1_3).is_err(), "{}", path.display());
        let model =
            module.instructions().find(|raw| raw.opcode() == Opcode::MemoryModel).unwrap().offset();
        words[model + 1] = 0;
        assert!(validate(Module::new(&words).unwrap(), Environment::OpenCl2_2).is_err());
        damaged += 1;
    }
    assert!(damaged > 0);
}

#[test]
fn a_reused_validator_answers_alike_and_allocates_nothing() {
    let all = fixtures::all();
    let high = sparse::with_ids_from(Module::new(&all[0].1).unwrap(), 4_000_000).unwrap();
    let all = all.iter().map(|(_, words)| &words[..]).chain([&high[..]]);
    let modules = Vec::from_iter(all.map(|words| Module::new(words).unwrap()));
    for environment in [Environment::Vulkan1_3, Environment::Spirv1_6] {
        let mut validator = Validator::new(environment);
        for module in &modules {
            assert_eq!(
                validator.validate(*module).map(<[_]>::to_vec),
                validate(*module, environment)
            );
        }
        let again = || modules.iter().for_each(|module| _ = validator.validate(*module));
        assert_eq!(allocation_counter::measure(again).count_total, 0);
    }
}

#[test]
#[cfg(feature = "needs")]
fn a_device_gives_its_environment_and_what_its_features_relax() {
    use spirv_view::needs::{Device, VulkanVersion};

    let mut device = Device::new(VulkanVersion::new(1, 1));
    assert_eq!(device.validation_options(), Options::new(Environment::Vulkan1_1));
    device.add_extension("VK_KHR_spirv_1_4").add_extension("VK_EXT_scalar_block_layout");
    device.add_feature("VkPhysicalDeviceScalarBlockLayoutFeatures", "scalarBlockLayout", true);
    let expected =
        Options::new(Environment::Vulkan1_1Spirv1_4).relax(Relaxation::ScalarBlockLayout);
    assert_eq!(device.validation_options(), expected);
    let expected =
        Options::new(Environment::Vulkan1_3).relax(Relaxation::UniformBufferStandardLayout);
    assert_eq!(Device::new(VulkanVersion::new(1, 3)).validation_options(), expected);
}

#[test]
fn a_relaxed_store_looks_into_nested_structs() {
    let warnings = |first: &str, last: &str| {
        let declarations = format!(
            "%A = TypeStruct %u32 %u32 @0:Offset 0 @1:Offset 4; %B = TypeStruct {first}
            %S = TypeStruct %A %u32; %T = TypeStruct %B {last}
            %s = ConstantNull %S; %t = Global Private %T"
        );
        let options = Options::new(VULKAN).relax(Relaxation::StructStore);
        let verdict = validate(compute(&declarations, "Store %t %s").module(), options);
        verdict.map(|warnings| warnings.len()).map_err(|error| error.kind())
    };
    assert_eq!(warnings("%u32 %u32", "%u32"), Ok(0));
    assert_eq!(warnings("%u32 %u32", "%f32"), Ok(1));
    assert_eq!(warnings("%f32 %u32", "%u32"), Err(Kind::Memory));
    assert_eq!(warnings("%u32 %u32 @0:Offset 4 @1:Offset 0", "%u32"), Err(Kind::Memory));
}
