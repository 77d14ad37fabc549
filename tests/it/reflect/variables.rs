//! Variables that take no descriptor, their sizes, and the descriptors of extensions.

use spirv_view::enums::StorageClass;
use spirv_view::reflect::Reflection;

use super::{fixture, text};
use crate::support::assembly::{declaring, entry, shader};

fn size_in(class: &str, declaration: &str) -> Option<u64> {
    let module = declaring(&format!("{declaration}; %v = Global {class} %T"));
    module.reflect().other_variables().next().unwrap().size()
}

#[test]
fn workgroup_memory_is_std430_and_a_payload_is_scalar() {
    let sizes = |declaration| ["Workgroup", "RayPayloadKHR"].map(|it| size_in(it, declaration));
    assert_eq!(sizes("%T = TypeArray %bool %3"), [Some(12), Some(12)]);
    assert_eq!(sizes("%T = TypeArray %vec3 %2"), [Some(32), Some(24)]);
    assert_eq!(sizes("%T = TypeMatrix %vec3 3"), [Some(48), Some(36)]);
    assert_eq!(sizes("%T = TypeStruct %f32 %vec2 %f64 %f32"), [Some(32), Some(32)]);
    assert_eq!(sizes("%T = TypeStruct %f32 %vec4"), [Some(32), Some(20)]);
    assert_eq!(sizes("%T = TypeRayQueryKHR"), [None, None]);
}

#[test]
fn an_entry_point_totals_only_the_workgroup_memory_that_it_uses() {
    let variables = "%a = Global Workgroup %f32; %unused = Global Workgroup %f64
        %b = Global Workgroup %vec4; %c = Global Workgroup %bool";
    let body = "%x = Load %f32 %a; %y = Load %vec4 %b; %z = Load %bool %c";
    let module = shader("GLCompute", variables, body);
    let reflection = module.reflect();
    assert!(entry(&reflection).other_variables().map(|it| text(it.name())).eq(["a", "b", "c"]));
    assert_eq!(entry(&reflection).workgroup_memory_size(), Some(36));
    assert_eq!(entry(&shader("Vertex", variables, body).reflect()).workgroup_memory_size(), None);
}

#[test]
fn explicit_workgroup_blocks_overlap() {
    let variables = "%Far = TypeStruct %u32 @Block @0:Offset 60
        %a = Global Workgroup %Cell; %b = Global Workgroup %Far";
    let module = shader("GLCompute", variables, "%x = Load %Cell %a; %y = Load %Far %b");
    assert_eq!(entry(&module.reflect()).workgroup_memory_size(), Some(64));
}

#[test]
fn a_shader_record_has_its_block() {
    let module = declaring(
        "%Record = TypeStruct %u64 %vec3 @Block @0:Offset 0 @1:Offset 16
        %v = Global ShaderRecordBufferKHR %Record",
    );
    let reflection = module.reflect();
    let record = reflection.other_variables().next().unwrap();
    assert_eq!(record.block().unwrap().locate("1").unwrap().range(), 16..28);
    assert_eq!(record.size(), Some(28));
}

#[test]
fn opengls_uniforms_are_no_bindings() {
    let module = declaring(
        "%Lamp = TypeStruct %vec3 %f32; %lamp = Global UniformConstant %Lamp @Location 4 @Slot 0 0
        %hits = Global AtomicCounter %u32 @Binding 2 @Offset 8",
    );
    let reflection = module.reflect();
    assert_eq!(reflection.bindings().len(), 0);
    let [lamp, hits] = reflection.other_variables().collect::<Vec<_>>()[..] else { panic!() };
    assert_eq!((lamp.location(), lamp.set(), lamp.binding()), (Some(4), Some(0), Some(0)));
    assert_eq!(hits.storage_class(), StorageClass::AtomicCounter);
    assert_eq!((hits.binding(), hits.offset()), (Some(2), Some(8)));
}

#[test]
fn a_faulty_type_is_that_variables_error_alone() {
    let module = declaring("%v = Global Workgroup %missing; %u = Global Uniform %Cell @Slot 0 0");
    let reflection = module.reflect();
    let variable = reflection.other_variables().next().unwrap();
    assert!(variable.ty().is_err() && variable.size().is_none());
    assert_eq!(reflection.bindings().len(), 1);
}

fn descriptor_types(reflection: &Reflection<'_>) -> Vec<String> {
    reflection.bindings().map(|binding| binding.descriptor_type().to_string()).collect()
}

#[test]
fn qualcomms_images_have_their_descriptor_types() {
    let module = declaring(
        "%a = Global UniformConstant %texture @Slot 0 0 @WeightTextureQCOM
        %b = Global UniformConstant %texture @Slot 0 1 @BlockMatchTextureQCOM
        %c = Global TileAttachmentQCOM %image @Slot 0 2",
    );
    let expected = ["SAMPLE_WEIGHT_IMAGE_QCOM", "BLOCK_MATCH_IMAGE_QCOM", "STORAGE_IMAGE"];
    assert_eq!(descriptor_types(&module.reflect()), expected);
}

#[test]
fn push_constants_start_at_their_member_offset() {
    let module = declaring(
        "%Late = TypeStruct %u32 @Block @0:Offset 8
        %v = Global PushConstant %Late @BankNV 2 @MemberOffsetNV 64",
    );
    let reflection = module.reflect();
    let push = reflection.push_constants().next().unwrap();
    assert_eq!((push.bank(), push.base_offset(), push.offset(), push.size()), (Some(2), 64, 72, 4));
}

#[test]
fn resource_classes_are_hlsls() {
    let module = declaring(
        "%a = Global Uniform %Cell @Slot 0 0; %b = Global StorageBuffer %Cell @Slot 0 1
        %c = Global StorageBuffer %Cell @Slot 0 2 @NonWritable
        %d = Global UniformConstant %image @Slot 0 3 @NonWritable
        %e = Global UniformConstant %combined @Slot 0 4; %f = Global UniformConstant %sampler @Slot 0 5",
    );
    let classes: Vec<_> =
        module.reflect().bindings().map(|it| it.resource_class().to_string()).collect();
    assert_eq!(classes, ["CBV", "UAV", "SRV", "UAV", "SRV", "sampler"]);
}

#[test]
fn a_data_graph_has_its_tensors_in_order() {
    let mut module = declaring(
        "%Shape = TypeArray %u32 %2; %shape = ConstantComposite %Shape %3 %1
        %T = TypeTensorARM %f32 %2 %shape; %G = TypeGraphARM 1 %T %T
        %out = Global UniformConstant %T @Slot 0 0; %in = Global UniformConstant %T @Slot 0 1
        %weights = GraphConstantARM %T 7",
    );
    let graph = [
        module.encode(None, "GraphEntryPointARM %g \"net\" %in %out"),
        module.encode(Some("g"), "GraphARM %G"),
        module.encode(None, "GraphEndARM"),
    ];
    module.words.extend(graph.concat());
    module.words[3] += 1;
    let reflection = module.reflect();
    let graph = reflection.graphs().next().unwrap();
    assert_eq!(graph.name(), "net");
    assert_eq!(
        (graph.inputs(), graph.outputs()),
        (&[module.id("in")][..], &[module.id("out")][..])
    );
    let tensor = graph.bindings().next().unwrap().tensor().unwrap();
    assert!(tensor.rank() == Some(2) && tensor.shape().unwrap().eq([Some(3), Some(1)]));
    assert!(reflection.graph_constants().map(|it| it.constant_id()).eq([7]));
}

#[test]
fn compiled_ray_stages_list_their_payloads() {
    let reflection = fixture("closest_hit");
    let classes: Vec<_> =
        entry(&reflection).other_variables().map(|it| it.storage_class()).collect();
    assert!(classes.contains(&StorageClass::IncomingRayPayloadKHR), "{classes:?}");
}
