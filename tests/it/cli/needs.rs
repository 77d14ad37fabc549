//! `spirv-view needs`.

use serde_json::{Value, json};

use super::{Run, Sandbox, bytes, from_the_future};
use crate::needs::rule_shader;
use crate::support::assembly::shader;

fn sandbox(shaders: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    for name in shaders {
        sandbox.write(&format!("{name}.spv"), bytes(&rule_shader(name)));
    }
    sandbox
}

/// A file with one profile, whose only capability is this.
fn single(version: &str, capability: Value) -> Value {
    let profile = json!({"api-version": version, "capabilities": ["device"]});
    json!({"capabilities": {"device": capability}, "profiles": {"VP_one": profile}})
}

/// Checks a shader against the profile `name` in this file.
fn check(file: &Value, name: &str, shader: &str) -> Run {
    let (argument, module) = (format!("p.json{name}"), format!("{shader}.spv"));
    sandbox(&[shader]).write("p.json", file.to_string()).run(&[
        "needs",
        "--profile",
        &argument,
        &module,
    ])
}

#[track_caller]
fn assert_fails(run: Run, parts: &[&str]) {
    assert_eq!((run.code, run.stdout.as_str(), run.stderr.lines().count()), (1, "", 1), "{run:?}");
    assert!(parts.iter().all(|part| run.stderr.contains(part)), "{run:?}");
}

#[test]
fn the_json_has_its_keys_and_the_manual_describes_them() {
    let run = sandbox(&["no_format"]).run(&["needs", "--json", "no_format.spv"]);
    let all = run.json();
    assert_eq!(
        all["needs"][0]["any_of"][0],
        json!({"version": null, "extension": null, "struct": "VkPhysicalDeviceFeatures",
            "feature": "shaderStorageImageReadWithoutFormat", "property": null, "value": null})
    );
    assert_eq!(all["needs"][0]["cause"], "capability StorageImageReadWithoutFormat");
    assert_eq!(all["needs"][0]["any_of"][1]["version"], "1.3");
    assert_eq!(all["limits"]["maxComputeWorkGroupSize"], json!([1, 1, 1]));
    assert_eq!(all["limits"]["maxPerStageDescriptorStorageImages"], 2);
    assert_eq!(all["limit_causes"]["maxBoundDescriptorSets"], "set 0 of GLCompute `main`");
    assert_eq!((&all["not_in_registry"], &all["least_version"]), (&json!([]), &json!("1.0")));
    let sandbox = sandbox(&["device_scope", "no_format"]);
    let capability = json!({"features": {"VkPhysicalDeviceFeatures": {
        "shaderStorageImageReadWithoutFormat": true, "shaderStorageImageWriteWithoutFormat": true}}});
    sandbox.write("p.json", single("1.2.0", capability).to_string());
    let [scope, checked] = ["device_scope.spv", "no_format.spv"]
        .map(|module| sandbox.run(&["needs", "--json", "--profile", "p.json", module]).json());
    let setup = &checked["setups"][0];
    let manual = include_str!("../../../docs/device-needs.md");
    for object in [
        &checked,
        &all["needs"][0],
        &all["needs"][0]["any_of"][0],
        &all["format_features"][0],
        &scope["conditions"][0],
        setup,
        &setup["features"][0],
        &setup["notes"][0],
    ] {
        for key in object.as_object().unwrap().keys() {
            assert!(manual.contains(&format!("`{key}`")), "{key}");
        }
    }
}

#[test]
fn a_version_and_constants_change_the_answer() {
    let sandbox = sandbox(&["sized"]);
    let run = |flags: &[&str]| sandbox.run(&[&["needs", "--json", "sized.spv"], flags].concat());
    assert_eq!(run(&[]).json()["needs"][0]["cause"], "SPIR-V 1.3");
    assert_eq!(run(&["--vulkan", "1.1"]).json()["needs"], json!([]));
    assert_eq!(["vulkan1.1", "V1.1"].map(|it| run(&["--vulkan", it]).code), [0, 0]);
    assert_eq!(run(&["--spec", "2=100"]).json()["limits"]["maxComputeSharedMemorySize"], 400);
    assert_fails(run(&["--strict", "--spec", "9=1"]), &["constant 9"]);
    for mistake in ["1", "1.6", "vulkan", "2.0"] {
        assert_eq!(run(&["--vulkan", mistake]).code, 2, "{mistake}");
    }
}

#[test]
fn an_entry_point_has_only_its_own_stage_and_names_stay_text() {
    let declarations = "EntryPoint Geometry %main \"\x1b[2J\"";
    let module = bytes(&shader("Vertex", declarations, "").words);
    let run =
        |flags: &[&str]| Sandbox::new().run_with_input(&[&["needs", "-"], flags].concat(), &module);
    let both = run(&[]).stdout;
    assert!(both.contains("geometryShader") && !both.contains('\x1b'), "{both}");
    assert!(!run(&["--entry", "main"]).stdout.contains("geometryShader"));
}

#[test]
fn what_the_registry_lacks_is_shown_and_is_a_warning() {
    let run = Sandbox::new().run_with_input(&["needs", "-"], &from_the_future(1));
    assert!(run.code == 0 && run.stdout.contains("Linkage"), "{run:?}");
    assert!(run.stderr.contains("Linkage is not in Vulkan's registry"), "{run:?}");
}

#[test]
fn a_profile_refuses_with_all_that_it_lacks() {
    let limits = json!({"limits": {"maxPushConstantsSize": 32, "minTexelOffset": -2.0}});
    let file = single("1.1.0", json!({"properties": {"VkPhysicalDeviceProperties": limits}}));
    assert_fails(
        check(&file, "", "limits"),
        &["VP_one", "maxPushConstantsSize of 64", "minTexelOffset"],
    );
    assert_fails(
        check(&file, "", "int64_atomics_buffer"),
        &["shaderInt64", "shaderBufferInt64Atomics"],
    );
    assert!(check(&file, ":VP_one", "sized").stdout.contains("Runs on  VP_one"));

    let sandbox = sandbox(&["limits", "sized"]);
    let run = sandbox.write("p.json", file.to_string()).run(&[
        "needs",
        "--json",
        "--profile",
        "p.json",
        ".",
    ]);
    let lines = run.json_lines();
    assert!(run.code == 1 && lines[0]["error"].is_string() && lines[1]["needs"].is_array());
    assert_fails(
        sandbox.run(&["needs", "--vulkan", "1.2", "--profile", "p.json", "sized.spv"]),
        &["has 1.1"],
    );
}

#[test]
fn a_profile_may_use_any_struct_that_has_a_member() {
    let passes =
        |version, capability, shader| check(&single(version, capability), "", shader).code == 0;
    let scalar = |structure: &str| json!({"features": {structure: {"scalarBlockLayout": true}}});
    assert!(passes("1.2.0", scalar("VkPhysicalDeviceVulkan12Features"), "scalar_layout"));
    assert!(passes(
        "1.2.0",
        scalar("VkPhysicalDeviceScalarBlockLayoutFeaturesEXT"),
        "scalar_layout"
    ));
    assert!(!passes(
        "1.1.0",
        scalar("VkPhysicalDeviceScalarBlockLayoutFeaturesEXT"),
        "scalar_layout"
    ));
    assert!(passes(
        "1.1.0",
        json!({"extensions": {"VK_EXT_scalar_block_layout": 1}}),
        "scalar_layout"
    ));
    let wrapped =
        json!({"VkPhysicalDeviceFeatures2KHR": {"features": {"fragmentStoresAndAtomics": true}}});
    assert!(passes("1.0.0", json!({"features": wrapped}), "fragment_store"));
    let subgroups = |stages: &str| {
        let stages =
            Vec::from_iter(stages.split(' ').map(|stage| format!("VK_SHADER_STAGE_{stage}")));
        json!({"properties": {"VkPhysicalDeviceSubgroupProperties": {
            "supportedStages": stages,
            "supportedOperations": ["VK_SUBGROUP_FEATURE_BASIC_BIT", "VK_SUBGROUP_FEATURE_ARITHMETIC_BIT"],
        }}})
    };
    assert!(passes("1.3.0", subgroups("VERTEX_BIT ALL"), "subgroup_vertex"));
    assert!(passes("1.3.0", subgroups("ALL_GRAPHICS"), "subgroup_vertex"));
    assert!(!passes("1.3.0", subgroups("FRAGMENT_BIT ALL_GRAPHICS ALL"), "subgroup_vertex"));
}

#[test]
fn profiles_build_on_others_and_every_alternative_must_do() {
    let feature =
        |name: &str| json!({"features": {"VkPhysicalDeviceVulkan12Features": {name: true}}});
    let file = json!({
        "capabilities": {
            "none": {},
            "scalar": feature("scalarBlockLayout"),
            "standard": {"extensions": {"VK_KHR_uniform_buffer_standard_layout": 1}},
            "extension": {"extensions": {"VK_EXT_scalar_block_layout": 1}},
        },
        "profiles": {
            "base": {"api-version": "1.1.0", "capabilities": ["scalar"], "profiles": ["child"]},
            "child": {"api-version": "1.2.0", "capabilities": ["none"], "profiles": ["base"]},
            "hopeful": {"api-version": "1.2.0", "capabilities": [], "optionals": ["scalar"]},
            "either": {"api-version": "1.1.0", "capabilities": [["extension", "standard"]]},
            "orphan": {"api-version": "1.2.0", "capabilities": [], "profiles": ["elsewhere"]},
        },
    });
    assert_eq!(check(&file, ":child", "scalar_layout").code, 0);
    assert_fails(check(&file, ":hopeful", "scalar_layout"), &["scalarBlockLayout"]);
    assert_eq!(check(&file, ":either", "std430_uniform").code, 0);
    assert_fails(check(&file, ":either", "scalar_layout"), &["either with standard"]);
    assert_fails(check(&file, ":orphan", "sized"), &["`elsewhere`", "not in this file"]);
    assert_fails(check(&file, "", "sized"), &["several profiles", "base, child"]);
    assert_fails(check(&file, ":kid", "sized"), &["no profile `kid`", "base, child"]);
}

#[test]
fn a_profile_is_read_as_people_save_it() {
    let text = format!("{:#}", single("1.3.0", json!({}))).replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    let wide =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let sandbox = sandbox(&["sized"]);
    let run = |profile| sandbox.run(&["needs", "--profile", profile, "sized.spv"]);
    for saved in [
        marked.clone().into_bytes(),
        wide(&marked, u16::to_le_bytes),
        wide(&marked, u16::to_be_bytes),
    ] {
        sandbox.write("p.json", saved);
        assert_eq!(run("p.json").code, 0);
    }
    sandbox.write("p.json", wide(&text, u16::to_le_bytes));
    assert_fails(run("p.json"), &["p.json", "UTF-16"]);
    if cfg!(unix) {
        sandbox.write(r"C:\phones\p.json", &text);
        assert_eq!([run(r"C:\phones\p.json").code, run(r"C:\phones\p.json:VP_one").code], [0, 0]);
    }
    assert_fails(run(r"D:\absent.json"), &[r"error: D:\absent.json: "]);
    assert_fails(run(r"D:\absent.json:VP_one"), &[r"error: D:\absent.json: "]);
}

#[test]
fn a_faulty_profile_gets_a_message_with_the_cause() {
    let limit = |name: &str, value| {
        single(
            "1.3.0",
            json!({"properties": {"VkPhysicalDeviceProperties": {"limits": {name: value}}}}),
        )
    };
    let features = json!({"features": {"VkPhysicalDeviceFeatures": {"shaderInt64": "maybe"}}});
    let names = Vec::from_iter((0..40).map(|at| at.to_string()));
    let forked = json!({
        "capabilities": Value::from_iter(names.iter().map(|name| (name, json!({})))),
        "profiles": {"p": {"api-version": "1.3.0", "capabilities": Vec::from_iter(names.chunks(2))}},
    });
    for (file, cause) in [
        (json!({"VkPhysicalDeviceProperties": {}}), "not Vulkan Profiles JSON"),
        (single("soon", json!({})), "api-version"),
        (single("1.3.0", json!(null)), "no capability `device`"),
        (
            single("1.3.0", json!({"extensions": ["VK_KHR_ray_query"]})),
            "\"extensions\" is not an object",
        ),
        (single("1.3.0", features), "shaderInt64 of VkPhysicalDeviceFeatures cannot be \"maybe\""),
        (limit("maxComputeWorkGroupSize", json!([1, 2])), "maxComputeWorkGroupSize"),
        (limit("maxPushConstantsSize", json!("lots")), "maxPushConstantsSize"),
        (limit("maxPushConstantsSize", json!([16])), "maxPushConstantsSize"),
        (limit("maxPushConstantsSize", json!({"value": 16})), "maxPushConstantsSize"),
        (limit("maxPushConstantsSize", json!(1.5)), "maxPushConstantsSize"),
        (limit("maxPushConstantsSize", json!(true)), "maxPushConstantsSize"),
        (limit("subgroupSupportedStages", json!([32])), "subgroupSupportedStages"),
        (single("1.3.0", json!({"extensions": {"VK_KHR_ray_query": "yes"}})), "VK_KHR_ray_query"),
        (forked, "more than 256 devices"),
    ] {
        assert_fails(check(&file, "", "sized"), &["error: p.json: ", cause]);
    }
    let sandbox = sandbox(&["sized"]);
    assert_fails(
        sandbox.run(&["needs", "--profile", "sized.spv", "sized.spv"]),
        &["a SPIR-V module"],
    );
}

#[test]
fn a_parent_may_be_in_any_file_of_the_folder() {
    let child = json!({
        "capabilities": {"device": {}},
        "profiles": {"child": {"api-version": "1.2.0", "capabilities": ["device"], "profiles": ["VP_one"]}},
    });
    let parent = |scalar: Value| {
        let features = json!({"VkPhysicalDeviceVulkan12Features": {"scalarBlockLayout": scalar}});
        single("1.2.0", json!({"features": features})).to_string()
    };
    let sandbox = sandbox(&["scalar_layout"]);
    let run = || sandbox.run(&["needs", "--profile", "child.json", "scalar_layout.spv"]);
    sandbox.write("child.json", child.to_string()).write("broken.json", "{");
    assert_fails(
        run(),
        &["`VP_one`", "nor in another of its folder", "broken.json cannot be read"],
    );
    sandbox.write("older.JSON", format!("\u{feff}{}", parent(json!(true))));
    assert_eq!(run().code, 0);
    sandbox.write("other.json", parent(json!(false)));
    assert_fails(run(), &["several files", "older.JSON", "other.json"]);
    sandbox.write("VP_one.json", parent(json!([])));
    assert_fails(run(), &["VP_one.json", "scalarBlockLayout"]);
}

#[test]
fn an_older_parents_limit_does_not_hide_the_versions() {
    let limits = json!({"limits": {"maxComputeWorkGroupInvocations": 128}});
    let file = json!({
        "capabilities": {"small": {"properties": {"VkPhysicalDeviceProperties": limits}}},
        "profiles": {
            "old": {"api-version": "1.1.0", "capabilities": ["small"]},
            "heir": {"api-version": "1.4.0", "capabilities": [], "profiles": ["old"]},
            "own": {"api-version": "1.4.0", "capabilities": ["small"], "profiles": ["old"]},
        },
    });
    let sandbox = sandbox(&["sized"]);
    sandbox.write("p.json", file.to_string());
    let run =
        |profile| sandbox.run(&["needs", "--spec", "0=256", "--profile", profile, "sized.spv"]);
    assert_eq!(run("p.json:heir").code, 0);
    assert_fails(run("p.json:own"), &["it has 128"]);
}

#[test]
fn a_misspelling_in_a_profile_is_a_warning_and_a_newer_name_is_not() {
    let run = |capability, flags: &[&str]| {
        let sandbox = sandbox(&["sized"]);
        sandbox.write("p.json", single("1.3.0", capability).to_string());
        sandbox.run(&[&["needs", "--profile", "p.json", "sized.spv"], flags].concat())
    };
    let limits = json!({"VkPhysicalDeviceProperties": {"limits": {"max_push_constants_size": 4}}});
    for (capability, part) in [
        (json!({"propertes": {}}), "propertes"),
        (json!({"properties": limits}), "write `maxPushConstantsSize`"),
        (json!({"extensions": {"VK_EXT_mesh_shaders": 1}}), "write `VK_EXT_mesh_shader`"),
    ] {
        let lenient = run(capability.clone(), &[]);
        assert!(lenient.code == 0 && lenient.stderr.contains(part), "{lenient:?}");
        assert_fails(run(capability, &["--strict"]), &["p.json", part]);
    }
    let newer = json!({
        "extensions": {"VK_KHR_maintenance99": 1},
        "features": {"VkPhysicalDeviceMaintenance99FeaturesKHR": {"maintenance99": {"any": "shape"}}},
        "properties": {"VkPhysicalDeviceSubgroupProperties": {"supportedStages": ["VK_SHADER_STAGE_DREAM_BIT_XYZ"]}},
    });
    assert_eq!(run(newer, &["--strict"]).code, 0);
}

#[test]
fn an_extension_without_a_version_is_absent() {
    for (version, code) in
        [(json!(2), 0), (json!(true), 0), (json!(0), 1), (json!(false), 1), (json!(null), 1)]
    {
        let file = single("1.1.0", json!({"extensions": {"VK_EXT_scalar_block_layout": version}}));
        assert_eq!(check(&file, "", "scalar_layout").code, code, "{file}");
    }
}

#[test]
fn what_is_impossible_or_unjudged_is_a_warning() {
    let misaligned = "%B = TypeStruct %f32 @Block @0:Offset 2; %b = Global Uniform %B @Slot 0 0";
    let matrix = "%M = TypeCooperativeMatrixNV %f32 %3 %2 %2";
    let sandbox = Sandbox::new();
    sandbox.write("p.json", single("1.3.0", json!({})).to_string());
    for (declarations, flags, part) in [
        (misaligned, &[][..], "no device allows the misaligned"),
        (matrix, &["--profile", "p.json"], "cannot tell whether there is a 2x2 matrix of f32"),
    ] {
        sandbox.write("m.spv", bytes(&shader("GLCompute", declarations, "").words));
        let run = |more: &[&str]| sandbox.run(&[&["needs", "m.spv"], flags, more].concat());
        let lenient = run(&[]);
        assert!(lenient.code == 0 && lenient.stderr.contains(part), "{lenient:?}");
        assert_fails(run(&["--strict"]), &[part]);
    }
}

#[test]
fn the_json_names_all_that_must_be_enabled() {
    let module = bytes(&shader("GLCompute", "Capability RayQueryKHR", "").words);
    let all =
        Sandbox::new().run_with_input(&["needs", "--json", "--vulkan", "1.3", "-"], &module).json();
    let others = ["VK_KHR_acceleration_structure", "VK_KHR_deferred_host_operations"];
    assert_eq!(all["dependencies"], json!({"VK_KHR_ray_query": others}));
    assert_eq!(all["enable_if_listed"], json!(["VK_KHR_portability_subset"]));
}

#[test]
fn a_layout_tells_of_the_feature_that_a_longer_output_takes() {
    let stage = |stage, variable| {
        bytes(&shader(stage, &format!("%v = Global {variable} @Location 0"), "").words)
    };
    let sandbox = Sandbox::new();
    sandbox.write("v.spv", stage("Vertex", "Output %vec4"));
    for (input, is_told) in [("Input %vec2", true), ("Input %vec4", false)] {
        let run = sandbox
            .write("f.spv", stage("Fragment", input))
            .run(&["layout", "--strict", "v.spv", "f.spv"]);
        assert_eq!((run.code, run.stderr.contains("maintenance4")), (0, is_told), "{run:?}");
    }
}
