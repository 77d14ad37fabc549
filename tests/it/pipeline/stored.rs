//! A layout's JSON, which every later release must open.

use spirv_view::pipeline::{
    BindingFlags, LayoutBinding, LayoutOptions, PipelineLayout, PushConstantRange, Stages,
};
use spirv_view::reflect::{DescriptorType, Slot};

use super::{FIRST, at_first, first, lines_of, merged};

/// What 0.1.0 wrote. Never change it.
const FIRST_RELEASE: &str = include_str!("layout-0.1.0.json");

/// What 0.2.0 wrote, with every key that it had. Never change it.
const SECOND_RELEASE: &str = include_str!("layout-0.2.0.json");

fn read(text: &str) -> Result<PipelineLayout, String> {
    serde_json::from_str(text).map_err(|error| error.to_string())
}

#[test]
fn that_of_the_first_release_opens_whole() {
    let layout = read(FIRST_RELEASE).unwrap();
    assert_eq!(serde_json::to_string(&layout).unwrap(), FIRST_RELEASE.trim_end());
    let lines = lines_of(&layout);
    assert!(lines.iter().any(|line| line.contains(" None ")), "{lines:?}");
    assert!(lines.iter().any(|line| line.contains("_DYNAMIC")), "{lines:?}");
}

#[test]
fn that_of_the_second_release_opens_whole() {
    let layout = read(SECOND_RELEASE).unwrap();
    assert_eq!(serde_json::to_string(&layout).unwrap(), SECOND_RELEASE.trim_end());
    let heap = layout.binding_at(Slot::new(2, 1)).unwrap();
    assert!(heap.is_runtime_array() && heap.flags().contains(BindingFlags::PARTIALLY_BOUND));
    assert_eq!((heap.count(), heap.mutable_types().len()), (Some(4096), 2));
}

#[test]
fn a_stored_sampler_is_no_handle_until_one_is_given() {
    let (stored, slot) = (read(SECOND_RELEASE).unwrap(), Slot::new(0, 2));
    let binding = stored.binding_at(slot).unwrap();
    assert_eq!((binding.immutable_samplers().len(), binding.stored_samplers().len()), (0, 2));
    let live = binding.clone().with_immutable_samplers([7, 8]);
    let given = stored.clone().with_binding(live.clone()).unwrap();
    for merged in [stored.merge(&given), given.merge(&stored)] {
        assert_eq!(merged.unwrap().binding_at(slot), Some(&live));
    }

    #[cfg(feature = "ash-0-38")]
    {
        use spirv_view::pipeline::ash_0_38::with_set_layout_info;

        let fixed = merged(&[], LayoutOptions::new().fixed_layout(&stored)).unwrap();
        for layout in [&stored, &fixed, &stored.merge(&stored).unwrap()] {
            let set = &layout.sets()[0];
            assert_eq!(with_set_layout_info(set, |_| ()).unwrap_err().code(), 731);
            assert_eq!(Vec::try_from(set).unwrap_err().code(), 731);
        }
        assert!(with_set_layout_info(&given.sets()[0], |_| ()).is_ok());
    }
}

#[test]
fn a_misspelled_key_is_an_error_at_every_level() {
    for key in ["push_constant_ranges", "bindings", "flags", "offset"] {
        let error = read(&SECOND_RELEASE.replace(key, &key[1..])).unwrap_err();
        assert!(error.contains(&format!("unknown field `{}`", &key[1..])), "{error}");
    }
}

#[test]
fn everything_but_names_and_handles_comes_back() {
    let counted = LayoutOptions::new().count(FIRST, 9).flags(FIRST, BindingFlags::PARTIALLY_BOUND);
    let at = |binding, ty, count| LayoutBinding::new(Slot::new(2, binding), ty, count, Stages::ALL);
    let more = [
        at(0, DescriptorType::Sampler, 2).with_immutable_samplers([1, u64::MAX]),
        at(1, DescriptorType::InlineUniformBlock, 64).with_stages(Stages::default()),
        at(2, DescriptorType::Mutable, 0).with_mutable_types([DescriptorType::StorageImage]),
    ];
    let layout = merged(&[at_first("MeshNV", "UniformConstant %open")], counted).unwrap();
    let layout = more.into_iter().try_fold(layout, PipelineLayout::with_binding).unwrap();
    let range = PushConstantRange::new(4, 8, Stages::ALL);
    let layout = layout.with_push_constant_ranges([range]).unwrap();
    let stored = read(&serde_json::to_string(&layout).unwrap()).unwrap();
    assert_ne!(stored, layout);
    let sampler = stored.binding_at(Slot::new(2, 0)).unwrap();
    let sampler = sampler.clone().with_immutable_samplers(sampler.stored_samplers().to_vec());
    assert_eq!(stored.with_binding(sampler), Ok(layout));
}

#[test]
fn one_by_hand_is_checked() {
    let with = |rest: &str| {
        read(&format!(r#"{{"sets": [{{"set": 0, "bindings": [{{"binding": 0, {rest}}}]}}]}}"#))
    };
    let good = r#""descriptor_type": "sampler", "count": 1, "stages": ["all"], "name": "linear""#;
    let binding = with(good).unwrap().binding_at(FIRST).unwrap().clone();
    assert_eq!((binding.name(), &binding), (Some("linear"), &first(DescriptorType::Sampler, 1)));
    for (old, new, cause) in [
        ("sampler", "texture", "`texture` is no descriptor type"),
        ("all", "pixel", "`pixel` is no stage"),
        (r#""count": 1,"#, "", "missing field `count`"),
        ("sampler", "MUTABLE_EXT", "lists no types"),
        (r#""name": "linear""#, r#""mutable_types": ["SAMPLER"]"#, "is not MUTABLE_EXT"),
        (r#""name": "linear""#, r#""flags": ["LATE"]"#, "`LATE` is no binding flag"),
    ] {
        let error = with(&good.replace(old, new)).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    let huge = read(r#"{"sets": [{"set": 4000000000, "bindings": []}]}"#);
    assert!(huge.unwrap_err().contains("past the limit"));
}

#[test]
fn an_input_attachment_that_the_first_release_showed_to_vertices_is_mended() {
    let stored = r#"{"sets":[{"set":0,"bindings":[{"binding":0,"descriptor_type":"INPUT_ATTACHMENT",
        "count":1,"stages":["Vertex","Fragment"]}]}],"push_constant_ranges":[]}"#;
    assert_eq!(lines_of(&read(stored).unwrap()), ["0.0 INPUT_ATTACHMENT Some(1) Fragment"]);
}

#[test]
fn stages_and_types_also_go_by_their_names_in_vulkan() {
    for (typed, expected) in [
        ("VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT", "TessellationControl"),
        ("VK_SHADER_STAGE_MESH_BIT_EXT", "MeshEXT"),
        ("RAYGEN_KHR", "RayGenerationKHR"),
        ("RayGenerationNV", "RayGenerationKHR"),
        ("compute", "GLCompute"),
        ("ALL_GRAPHICS", "Vertex, TessellationControl, TessellationEvaluation, Geometry, Fragment"),
    ] {
        assert_eq!(serde_json::from_value::<Stages>([typed].into()).unwrap().to_string(), expected);
    }
    let typed = ["mutable", "inline_uniform_block_ext", "acceleration_structure"];
    let expected = ["MUTABLE_EXT", "INLINE_UNIFORM_BLOCK", "ACCELERATION_STRUCTURE_KHR"];
    assert_eq!(typed.map(|name| DescriptorType::from_name(name).unwrap().to_string()), expected);
}
