use serde_json::json;

use super::{Run, Sandbox, bytes};
use crate::support::assembly::shader;
use crate::support::fixtures;

/// It has all that `lit_vertex` uses, and for `lit_fragment` only the first binding.
const ENGINE: &str = r#"{
    "sets": [{"set": 0, "bindings": [
        {"binding": 0, "descriptor_type": "UNIFORM_BUFFER_DYNAMIC", "count": 1, "stages": ["All"]}]}],
    "push_constant_ranges": [{"offset": 0, "size": 128, "stages": ["All"]}]
}"#;

/// Runs the command among a few small modules.
fn layout(arguments: &str) -> Run {
    let sandbox = Sandbox::new();
    for name in ["lit_vertex", "lit_fragment", "descriptor_arrays", "interpolation"] {
        sandbox.write(name, bytes(&fixtures::words(&format!("vulkan/{name}"))));
    }
    let idle = "%v = Global StorageBuffer %Cell @Slot 1 0; %c = SpecConstant %f32 0 @SpecId 0";
    sandbox.write("idle", bytes(&shader("GLCompute", idle, "").words)).write("empty", "");
    sandbox.write("engine.json", ENGINE);
    sandbox.run(&["layout"].into_iter().chain(arguments.split_whitespace()).collect::<Vec<_>>())
}

#[track_caller]
fn assert_fails(arguments: &str, code: i32, message: &str) {
    let run = layout(arguments);
    assert!(run.code == code && run.stdout.is_empty() && run.stderr.contains(message), "{run:?}");
}

#[test]
fn prints_tables() {
    let expected = "\
Set  Binding  Name    Descriptor              Count  Stages
  0        0  camera  UNIFORM_BUFFER              1  Vertex, Fragment
  0        1  scene   UNIFORM_BUFFER              1  Fragment
  1        0  albedo  COMBINED_IMAGE_SAMPLER      1  Fragment

Push constant ranges
  Offset  Size  Stages
       0    64  Vertex
";
    let run = layout("--strict lit_fragment lit_vertex");
    assert_eq!((run.code, run.stdout.as_str(), run.stderr.as_str()), (0, expected, ""));
    assert_eq!(layout("idle").stdout, "No descriptor sets\n");
}

#[test]
fn json_has_these_keys() {
    let binding =
        |ty, stage| json!({"binding": 0, "descriptor_type": ty, "count": 1, "stages": [stage]});
    let expected = json!({
        "sets": [
            {"set": 0, "bindings": [binding("UNIFORM_BUFFER_DYNAMIC", "Vertex")]},
            {"set": 1, "bindings": [binding("STORAGE_BUFFER", "GLCompute")]},
        ],
        "push_constant_ranges": [{"offset": 0, "size": 64, "stages": ["Vertex"]}],
    });
    assert_eq!(layout("--json --declared --dynamic 0.0 lit_vertex idle").json(), expected);
    assert_eq!(
        layout("--json --declared idle").json()["sets"][0],
        json!({"set": 0, "bindings": []})
    );
}

#[test]
fn counts_come_from_count_and_spec() {
    let sets = &layout("--json --count 1.0=4096 --spec 4=5 descriptor_arrays").json()["sets"];
    let count = |set: usize, index: usize| sets[set]["bindings"][index]["count"].as_u64();
    assert_eq!([count(0, 2), count(1, 0), count(2, 0)], [Some(11), Some(4096), None]);
}

#[test]
fn a_mismatch_is_a_warning_unless_strict() {
    let message = "location 0: the types differ between `world_position` (vec3<f32> in Vertex) \
        and `smooth_value` (vec4<f32> in Fragment)\n";
    let run = layout("lit_vertex interpolation");
    assert_eq!((run.code, run.stderr), (0, format!("warning: {message}")));
    assert_fails("--strict lit_vertex interpolation", 1, &format!("error: {message}"));
}

#[test]
fn several_pipelines_may_share_a_layout_unless_strict() {
    let run = layout("lit_vertex lit_fragment interpolation");
    assert!(
        run.code == 0 && run.stderr.starts_with("warning: the check that stages fit was skipped")
    );
    assert_fails("--strict lit_vertex lit_fragment interpolation", 1, "two entry points");
}

#[test]
fn bad_input_exits_1() {
    let conflict = "error: set 1, binding 0 has two descriptor types: \
        `albedo` (COMBINED_IMAGE_SAMPLER in Fragment), and `v` (STORAGE_BUFFER in GLCompute); \
        part them with `rebind --separate` if one module has both, move one with \
        `rebind --map`, choose entry points with --entry, or try --mutable\n";
    assert_fails("--json --declared lit_fragment idle", 1, conflict);
    assert_fails("lit_vertex empty", 1, "empty: word 0");
    assert_fails("--dynamic 3.3 lit_vertex", 1, "no shader has a binding at 3.3");
    assert_fails("--spec 0=true lit_vertex lit_fragment", 1, "lit_fragment: word");
    assert_fails("--spec 9=1 lit_fragment", 1, "no shader has specialization constant 9");
}

#[test]
fn an_id_with_two_types_hides_no_missing_constant() {
    assert_eq!(layout("--spec 0=1 lit_fragment idle").code, 0);
    assert_fails("--spec 0=1 --spec 9=1 lit_fragment idle", 1, "specialization constant 9");
}

#[test]
fn bad_usage_exits_2() {
    assert_fails("", 2, "FILE");
    assert_fails("--count 1.0 idle", 2, "1.0=4096");
    assert_fails("--dynamic 1 idle", 2, "SET.BINDING");
    assert_fails("--count 1.0=1 --count 1.0=2 descriptor_arrays", 2, "more than once");
    assert_fails("- -", 2, "standard input");
    assert_fails("--fit - -", 2, "standard input");
}

#[test]
fn dynamic_takes_several_values_as_count_does() {
    let expected = layout("--json --dynamic 0.0 --dynamic 0.1 lit_fragment").stdout;
    assert_eq!(expected.matches("_DYNAMIC").count(), 2);
    assert_eq!(layout("--json --dynamic 0.0 0.1 lit_fragment").stdout, expected);
    assert_eq!(layout("--json --dynamic=0.0,0.1 lit_fragment").stdout, expected);
}

#[test]
fn a_module_past_a_limit_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("good", bytes(&fixtures::words("vulkan/lit_vertex")));
    let high_set = "%v = Global StorageBuffer %Cell @Slot 4096 0";
    sandbox.write("set", bytes(&shader("GLCompute", high_set, "").words));
    let high_location = "%v = Global Input %f32 @Location 70000";
    sandbox.write("location", bytes(&shader("Fragment", high_location, "").words));
    for name in ["set", "location"] {
        let run = sandbox.run(&["layout", "--strict", "--declared", "good", name]);
        assert!(run.stderr.starts_with(&format!("error: {name}: word ")), "{run:?}");
    }
}

#[test]
fn a_conflict_in_a_folder_names_its_file() {
    let sandbox = Sandbox::new();
    for (name, class) in [("a.spv", "Uniform"), ("b.spv", "StorageBuffer")] {
        let variable = format!("%v = Global {class} %Cell @Slot 0 0");
        sandbox.write(name, bytes(&shader("GLCompute", &variable, "").words));
    }
    let run = sandbox.run(&["layout", "--declared", "."]);
    assert!(run.stderr.contains("b.spv: set 0, binding 0 has two descriptor types"), "{run:?}");
}

#[test]
fn a_resource_that_is_used_without_a_slot_is_a_warning() {
    let warning = |body| {
        let module = shader("GLCompute", "%v = Global Uniform %Cell @Binding 0", body);
        Sandbox::new().run_with_input(&["layout", "-"], &bytes(&module.words)).stderr
    };
    assert!(warning("%x = Load %Cell %v").contains("is no descriptor binding"));
    assert_eq!(warning(""), "");
}

#[test]
fn options_shape_the_bindings() {
    let options = "--all-stages --type 0.0=inline_uniform_block --count 7.7=1 --ignore-absent-slots \
        --flags 1.0=PARTIALLY_BOUND+UPDATE_AFTER_BIND --mutable --declared";
    let sets = &layout(&format!("--json {options} lit_fragment idle")).json()["sets"];
    assert_eq!(sets[0]["bindings"][0]["descriptor_type"], "INLINE_UNIFORM_BLOCK");
    let heap = json!({
        "binding": 0, "descriptor_type": "MUTABLE_EXT", "count": 1, "stages": ["All"],
        "mutable_types": ["COMBINED_IMAGE_SAMPLER", "STORAGE_BUFFER"],
        "flags": ["UPDATE_AFTER_BIND", "PARTIALLY_BOUND"],
    });
    assert_eq!(sets[1]["bindings"][0], heap);
    assert_fails("--type 0.0=BUFFER idle", 2, "INLINE_UNIFORM_BLOCK");
    assert_fails("--flags 0.0=SOMETIMES idle", 2, "PARTIALLY_BOUND");
}

#[test]
fn entry_chooses_among_all_the_files() {
    let alone = layout("lit_vertex").stdout;
    for choice in ["main:Vertex", "main:vert", "main:VS"] {
        assert_eq!(layout(&format!("--entry {choice} lit_fragment lit_vertex")).stdout, alone);
    }
    let message = "no entry point `main:frag`; there are main:GLCompute, main:Vertex";
    assert_fails("--entry main:frag lit_vertex idle", 1, message);
}

#[test]
fn fit_prints_the_layout_or_every_misfit() {
    let given: serde_json::Value = serde_json::from_str(ENGINE).unwrap();
    assert_eq!(layout("--json --fit engine.json lit_vertex idle").json(), given);
    let misfits = "\
error: lit_fragment: `scene` in Fragment needs UNIFORM_BUFFER at 0.1, where the layout has no binding
error: lit_fragment: `albedo` in Fragment needs COMBINED_IMAGE_SAMPLER at 1.0, where the layout has no binding
";
    assert_fails("--fit engine.json lit_fragment lit_vertex", 1, misfits);
    assert_fails("--fit engine.json --mutable lit_vertex", 2, "cannot be used with");
}

#[test]
fn fixed_keeps_its_sets_and_merges_the_rest() {
    let merged = layout("--json --declared --fixed engine.json lit_vertex idle").json();
    assert_eq!(merged["sets"][0]["bindings"][0]["descriptor_type"], "UNIFORM_BUFFER_DYNAMIC");
    assert_eq!(merged["sets"][1]["bindings"][0]["descriptor_type"], "STORAGE_BUFFER");
    assert_eq!(merged["push_constant_ranges"][0]["size"], 128);
    assert_fails("--fixed engine.json lit_vertex lit_fragment", 1, "error: lit_fragment: `scene`");
}

#[test]
fn a_layout_opens_as_people_save_it() {
    let fit = |saved: &[u8]| {
        let sandbox = Sandbox::new();
        sandbox.write("a.spv", bytes(&fixtures::words("vulkan/lit_vertex"))).write("a.json", saved);
        sandbox.run(&["layout", "--json", "--fit", "a.json", "a.spv"])
    };
    let clean = fit(ENGINE.as_bytes()).stdout;
    let marked = format!("\u{feff}{}\r\n", ENGINE.replace('\n', "\r\n"));
    let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let spelled = ENGINE.replace("UNIFORM", "VK_DESCRIPTOR_TYPE_UNIFORM").replace("All", "ALL");
    for saved in [marked.as_bytes(), &wide, spelled.as_bytes()] {
        assert_eq!(fit(saved).stdout, clean);
    }

    let sandbox = Sandbox::new();
    sandbox.write("a.spv", bytes(&fixtures::words("vulkan/lit_vertex")));
    let piped =
        sandbox.run_with_input(&["layout", "--json", "--fit", "-", "a.spv"], ENGINE.as_bytes());
    assert_eq!(piped.stdout, clean);

    let misspelled = fit(ENGINE.replace("\"count\"", "\"flag\": [], \"count\"").as_bytes());
    assert!(misspelled.code == 1 && misspelled.stderr.contains("unknown field `flag`"));
    let module = bytes(&fixtures::words("vulkan/lit_vertex"));
    for (saved, cause) in [
        (&b"{}"[..], "missing field `sets`"),
        (b"{\n  // None\n}", "JSON has no comments"),
        (&module, "is a SPIR-V module"),
    ] {
        let run = fit(saved);
        assert!(run.code == 1 && run.stderr.contains(cause), "{run:?}");
    }
}
