use serde_json::{Value, json};

use super::{Run, Sandbox, bytes};
use crate::support::assembly::{Assembly, declaring, shader};
use crate::support::fixtures;

fn reflect(flags: &[&str], words: &[u32]) -> Run {
    Sandbox::new().write("a.spv", bytes(words)).run(&[&["reflect"], flags, &["a.spv"]].concat())
}

/// A fragment shader with one of most things.
fn sample() -> Assembly {
    let declarations = "
        %file = String \"a.frag\"; Source GLSL 450 %file \"text\"
        ExecutionMode %main OriginUpperLeft
        %n = SpecConstant %u32 2 @SpecId 7; Name %n \"N\"
        %Item = TypeStruct %f32 %vec2 @0:Offset 0 @1:Offset 8; Name %Item \"Item\"
        %Items = TypeRuntimeArray %Item @ArrayStride 16
        %List = TypeStruct %Items @0:Offset 16 @0:NonWritable
        Name %List \"List\"; MemberName %List 0 \"items\"; MemberName %Item 0 \"mass\"
        %list = Global StorageBuffer %List @Slot 0 1
        %Maps = TypeArray %combined %n; %maps = Global UniformConstant %Maps @Slot 1 0
        %push = Global PushConstant %Cell
        %uv = Global Input %vec2 @Location 3 @Flat; %depth = Global Output %f32 @BuiltIn FragDepth";
    shader(
        "Fragment",
        declarations,
        "%a = Load %List %list; %b = Load %Cell %push; Store %depth %0",
    )
}

#[test]
fn prints_tables() {
    let expected = "\
SPIR-V        1.3
Source        GLSL 450, a.frag
Capabilities

Bindings
  Slot  Name  Descriptor              Class  Count  Type            Notes
  0.1   list  STORAGE_BUFFER          SRV        1  List            not writable
  1.0   maps  COMBINED_IMAGE_SAMPLER  SRV        2  sampler2D<f32>  length from constant 7

Buffer 0.1 list: 16 bytes + 16 per element, aligned to 8, meets std140
  Member  Offset  Size  Type       Layout
  items       16     0  Item[]     stride 16
  ├ mass       0     4  f32
  └ 1          8     8  vec2<f32>

Push constants push: 4 bytes, aligned to 4, meets std140
  Member  Offset  Size  Type  Layout
  0            0     4  u32

Specialization constants
  Id  Name  Type  Default  Value
   7  N     u32         2      2

Entry point main
  Stage           Fragment
  Modes           OriginUpperLeft
  Push constants  4 bytes at 0 (members 0)
  Uses            0.1 list (read; members 0)

Inputs
  Location  Name  Type       Format         Notes
         3  uv    vec2<f32>  R32G32_SFLOAT  Flat, unused

Built-ins
  Name       Type  Access  Notes
  FragDepth  f32   write
";
    let run = reflect(&[], &sample().words);
    assert_eq!((run.code, run.stdout.as_str(), run.stderr.as_str()), (0, expected, ""));
}

#[test]
fn a_block_without_an_instance_name_goes_by_its_own() {
    let run = reflect(&[], &fixtures::words("vulkan/hlsl_resources"));
    assert!(run.stdout.contains("0.1 Frame (read; members 0)"), "{}", run.stdout);
}

/// `object`, with these values added or replaced.
fn with(mut object: Value, changes: Value) -> Value {
    object.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    object
}

#[test]
fn json_has_these_keys() {
    let module = sample();
    let id = |name| module.id(name).0;
    let ty = |kind: &str, base, changes| {
        let plain = json!({"kind": kind, "id": id(base), "name": null, "scalar": null,
            "rows": null, "columns": null, "arrays": [], "pointee": null,
            "pointer_stride": null, "spec_ids": []});
        with(plain, changes)
    };
    let member = |name: Value, offset: u32, size: u32, data_type: Value| {
        json!({"name": name, "offset": offset, "size": size, "array_stride": null,
            "matrix_stride": null, "row_major": false, "data_type": data_type, "members": []})
    };
    let vec2 = ty("vector", "vec2", json!({"scalar": "f32", "rows": 2}));
    let mass = member(json!("mass"), 0, 4, ty("scalar", "f32", json!({"scalar": "f32"})));
    let word = member(json!(null), 0, 4, ty("scalar", "u32", json!({"scalar": "u32"})));
    let array = json!({"name": "Item", "arrays": [{"length": null, "stride": 16, "spec_ids": []}]});
    let items = with(
        member(json!("items"), 16, 0, ty("struct", "Item", array)),
        json!({"array_stride": 16, "members": [mass, member(json!(null), 8, 8, vec2.clone())]}),
    );
    let read = json!({"read": true, "write": false, "atomic": false});
    let two = json!({"arrays": [{"length": 2, "stride": null, "spec_ids": [7]}]});
    let rules = ["std140", "std430", "relaxed", "scalar"];
    let expected = json!({
        "version": "1.3", "capabilities": [], "extensions": [],
        "bindings": [{
            "id": id("list"), "name": "list", "type_name": "List", "set": 0, "binding": 1,
            "descriptor_type": "STORAGE_BUFFER", "count": 1, "image": null,
            "input_attachment_index": null,
            "block": {"size": 16, "members": [items], "runtime_array": {"offset": 16, "stride": 16},
                "alignment": 8, "padded_size": 16, "rules": rules},
            "data_type": ty("struct", "List", json!({"name": "List"})),
            "declared_access": read, "user_type": null, "counter_buffer": null,
            "resource_class": "SRV", "tensor": null,
        }, {
            "id": id("maps"), "name": "maps", "type_name": null, "set": 1, "binding": 0,
            "descriptor_type": "COMBINED_IMAGE_SAMPLER", "count": 2,
            "image": {"dim": "2D", "arrayed": false, "multisampled": false, "format": "Unknown",
                "depth": false, "sampled_type": "f32"},
            "input_attachment_index": null, "block": null,
            "data_type": ty("sampled_image", "combined", two),
            "declared_access": read, "user_type": null, "counter_buffer": null,
            "resource_class": "SRV", "tensor": null,
        }],
    });
    let main = json!({
        "name": "main", "stage": "Fragment", "workgroup_size": null,
        "used_bindings": [id("list")], "used_push_constants": [id("push")],
        "inputs": [{
            "id": id("uv"), "name": "uv", "location": 3, "component": 0, "format": "R32G32_SFLOAT",
            "location_count": 1, "index": 0, "interpolation": "flat", "sampling": "center",
            "patch": false, "per_primitive": false, "semantic": null, "data_type": vec2,
            "members": [], "per_view": false, "passthrough": false, "used": false, "xfb": null,
        }],
        "outputs": [], "kernel": null,
        "binding_access": [{"id": id("list"), "access": read, "members": [0],
            "depth_compare": false, "indices": null}],
        "built_ins": [{"built_in": "FragDepth", "id": id("depth"), "member": null, "name": "depth",
            "storage_class": "Output", "access": {"read": false, "write": true, "atomic": false},
            "data_type": ty("scalar", "f32", json!({"scalar": "f32"})), "xfb": null}],
        "execution_modes": [{"mode": "OriginUpperLeft", "values": []}],
        "used_variables": [], "workgroup_memory_size": null, "workgroup_size_spec_ids": null,
        "used_spec_ids": [],
        "push_constant_access": [{"id": id("push"), "members": [0]}],
        "sampler_pairs": [], "heap_uses": [],
    });
    let rest = json!({
        "push_constants": [{"id": id("push"), "name": "push", "type_name": null, "offset": 0,
            "size": 4, "block": {"size": 4, "members": [word], "runtime_array": null,
                "alignment": 4, "padded_size": 4, "rules": rules},
            "bank": null, "base_offset": 0}],
        "spec_constants":
            [{"id": id("n"), "spec_id": 7, "name": "N", "type": "u32", "default": 2, "value": 2}],
        "entry_points": [main],
        "addressed_blocks": [], "unbound_variables": [], "uses_descriptor_heaps": false,
        "sources": [{"language": "GLSL", "version": 450, "file": "a.frag", "text": "text"}],
        "other_variables": [], "spec_data": [], "graphs": [], "graph_constants": [],
    });
    assert_eq!(reflect(&["--json"], &module.words).json(), with(expected, rest));
}

#[test]
fn kernels_and_addressed_blocks_have_these_keys() {
    let keys = |name, pointer| {
        let json = reflect(&["--json"], &fixtures::words(name)).json();
        let object = json.pointer(pointer).unwrap().as_object().unwrap();
        object.keys().cloned().collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        keys("opencl/arguments", "/entry_points/0/kernel"),
        "args required_workgroup_size workgroup_size_hint vec_type_hint subgroup_size"
    );
    assert_eq!(
        keys("opencl/arguments", "/entry_points/0/kernel/args/0"),
        "name type_name address access const restrict volatile pipe data_type size by_value block"
    );
    assert_eq!(keys("vulkan/buffer_references", "/addressed_blocks/0"), "id name block");
}

#[test]
fn spec_gives_values() {
    let run = |flags: &[&str]| reflect(flags, &sample().words);
    let json = run(&["--json", "--spec", "7=5"]).json();
    let constant = &json["spec_constants"][0];
    assert_eq!(
        [&json["bindings"][1]["count"], &constant["value"], &constant["default"]],
        [5, 5, 2]
    );

    let absent = run(&["--spec", "8=1"]);
    let warning = "warning: a.spv: there is no specialization constant 8\n";
    assert_eq!((absent.code, absent.stderr.as_str()), (0, warning));
    assert_eq!(run(&["--spec", "7=-1"]).code, 1);
    assert_eq!(run(&["--spec", "7"]).code, 2);
    assert_eq!(run(&["--spec", "7=1", "--spec", "7=2"]).code, 2);
}

#[test]
fn a_fault_is_one_line_and_no_output() {
    let module = declaring("%v = Global Uniform %T @Slot 0 0");
    let message = format!(
        "error: a.spv: word {} (OpVariable): {} is missing: no known instruction defines it; \
        the module may be truncated\n",
        module.offset("v"),
        module.id("T")
    );
    for flags in [&[][..], &["--json"]] {
        let run = reflect(flags, &module.words);
        assert_eq!((run.code, run.stdout.as_str(), &run.stderr), (1, "", &message));
    }
}

#[test]
fn a_resource_without_a_slot_is_a_warning() {
    let run = reflect(&[], &declaring("%v = Global Uniform %Cell").words);
    assert!(run.code == 0 && run.stderr.contains("is no descriptor binding"), "{run:?}");
}

#[test]
fn a_folder_gives_a_line_and_a_report_for_each_module() {
    let (root, count) = (fixtures::root(), fixtures::all().len());
    let run = |flags: &[&str]| Sandbox::new().run(&[flags, &[root.to_str().unwrap()]].concat());
    let lines = run(&["reflect", "--json"]).json_lines();
    assert_eq!(lines.iter().filter(|line| line["entry_points"].is_array()).count(), count);
    let tables = run(&["reflect"]);
    assert_eq!((tables.code, tables.stdout.matches("\nSPIR-V ").count()), (0, count));
}

#[test]
fn tables_escape_control_characters() {
    let names = "Name %v \"X\"; Name %Cell \"X\"; MemberName %Cell 0 \"X\"; Name %in \"X\"
        EntryPoint Vertex %main \"X\"; %file = String \"X\"; Source GLSL 0 %file";
    let variables = "%v = Global Uniform %Cell @Slot 0 0; %in = Global Input %f32 @Location 0";
    let declarations = format!("{variables}; {}", names.replace('X', "\x1b[2J\r\u{202e}"));
    let module = shader("Fragment", &declarations, "%x = Load %Cell %v");
    let sandbox = Sandbox::new();
    for command in ["reflect", "layout"] {
        let text = sandbox.run_with_input(&[command, "-"], &bytes(&module.words)).stdout;
        assert!(text.contains(r"\u{1b}[2J\r\u{202e}"), "{text:?}");
        assert!(!text.contains(['\x1b', '\r', '\u{202e}']), "{text:?}");
    }
}
