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
    let manual = include_str!("../../../docs/device-needs.md");
    for object in
        [&all, &all["needs"][0], &all["needs"][0]["any_of"][0], &all["format_features"][0]]
    {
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
    let subgroups = |stage: &str| {
        json!({"properties": {"VkPhysicalDeviceSubgroupProperties": {
            "supportedStages": [stage],
            "supportedOperations": ["VK_SUBGROUP_FEATURE_BASIC_BIT", "VK_SUBGROUP_FEATURE_ARITHMETIC_BIT"],
        }}})
    };
    assert!(passes("1.3.0", subgroups("VK_SHADER_STAGE_VERTEX_BIT"), "subgroup_vertex"));
    assert!(passes("1.3.0", subgroups("VK_SHADER_STAGE_ALL_GRAPHICS"), "subgroup_vertex"));
    assert!(!passes("1.3.0", subgroups("VK_SHADER_STAGE_FRAGMENT_BIT"), "subgroup_vertex"));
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
        wide(&text, u16::to_le_bytes),
    ] {
        sandbox.write("p.json", saved);
        assert_eq!(run("p.json").code, 0);
    }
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
