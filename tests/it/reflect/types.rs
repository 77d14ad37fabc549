//! Full types, and paths into blocks.

use spirv_view::enums::{Dim, StorageClass};
use spirv_view::reflect::{Block, PathError, Reflection, TypeKind};

use super::fixture;
use crate::support::assembly::declaring;

fn block<'r>(reflection: &'r Reflection<'_>, name: &str) -> Block<'r> {
    reflection.binding_named(name).unwrap().block().unwrap()
}

/// The offset, the size and the type.
fn place(block: Block<'_>, path: &str) -> String {
    let found = block.locate(path).unwrap();
    assert_eq!(found.range(), found.offset() as usize..(found.offset() + found.size()) as usize);
    format!("{} {} {}", found.offset(), found.size(), found.ty())
}

#[test]
fn a_path_gives_an_absolute_place() {
    let reflection = fixture("lit_fragment");
    let scene = block(&reflection, "scene");
    assert_eq!(place(scene, "lights"), "16 128 Light[4]");
    assert_eq!(place(scene, "lights[1]"), "48 32 Light");
    assert_eq!(place(scene, "lights[2].color"), "96 16 vec4<f32>");
    assert_eq!(place(scene, "lights[2].color[3]"), "108 4 f32");
    assert_eq!(place(scene, "1[2].1"), "92 4 f32");
}

#[test]
fn a_matrix_is_indexed_by_column_however_it_is_stored() {
    let reflection = fixture("matrix_layouts");
    let (padded, tight) = (block(&reflection, "padded"), block(&reflection, "tight"));
    assert_eq!(place(padded, "columns[1]"), "16 12 vec3<f32>");
    assert_eq!(place(padded, "columns[1][2]"), "24 4 f32");
    assert_eq!(place(padded, "rows"), "32 48 mat2x3<f32>");
    assert_eq!(place(padded, "rows[1][2]"), "68 4 f32");
    assert_eq!(place(padded, "row_array[2]"), "144 32 mat4x2<f32>");
    assert_eq!(place(padded, "row_array[2][3][1]"), "172 4 f32");
    assert_eq!(place(padded, "column_grid[1][1][2]"), "352 8 vec2<f32>");
    assert_eq!(place(padded, "bone.pose[3][2]"), "412 4 f32");
    assert_eq!(place(tight, "doubles[1][2]"), "112 8 f64");
    assert_eq!(place(tight, "tail[100][2][1]"), "3352 4 f32");
}

#[test]
fn a_path_error_names_the_step_that_failed() {
    let reflection = fixture("matrix_layouts");
    let error = |path| block(&reflection, "padded").locate(path).unwrap_err();
    for path in ["", ".rows", "bone.", "rows[", "rows[-1]", "rows[x]", "rows[0]x", "[0]"] {
        assert!(matches!(error(path), PathError::Syntax { .. }), "{path}");
    }
    let found = error("bone.mass[1].x");
    assert!(matches!(found, PathError::NoSuchMember { path, .. } if path == "bone.mass"));
    assert!(matches!(error("5"), PathError::NoSuchMember { .. }));
    let found = error("row_array[3][0]");
    assert!(
        matches!(found, PathError::OutOfRange { path, length: 3, .. } if path == "row_array[3]")
    );
    assert!(matches!(error("rows[2][0]"), PathError::OutOfRange { length: 2, .. }));
    assert!(
        matches!(error("bone[0].x"), PathError::NotIndexable { path, .. } if path == "bone[0]")
    );
    assert!(matches!(error("rows[1]"), PathError::Scattered { .. }));
    let far = block(&reflection, "tight").locate("tail[18446744073709551615]");
    assert!(matches!(far, Err(PathError::OutOfRange { .. })));
}

#[test]
fn a_buffer_has_a_size_for_its_elements() {
    let reflection = fixture("buffer_access");
    let measured = block(&reflection, "measured");
    let sizes = [0, 10, u64::MAX].map(|elements| measured.size_for(elements));
    assert_eq!(sizes, [Some(16), Some(176), None]);
    assert_eq!(block(&reflection, "counter").size_for(1), None);
}

#[test]
fn every_array_level_has_its_stride() {
    let reflection = fixture("matrix_layouts");
    let mut ty = block(&reflection, "padded").locate("column_grid").unwrap().ty();
    let mut levels = Vec::new();
    while let TypeKind::Array { element, length, stride, .. } = ty.kind() {
        levels.push((length, stride));
        ty = element;
    }
    assert_eq!(levels, [(Some(2), Some(96)), (Some(2), Some(48))]);
    assert!(matches!(
        ty.kind(),
        TypeKind::Matrix { columns: 3, rows: 2, stride: Some(16), row_major: false, .. }
    ));
    assert_eq!(ty.number_type().unwrap().to_string(), "f32");
}

#[test]
fn an_image_has_its_sampled_type_and_depth() {
    let reflection = fixture("descriptor_types");
    let image = |name| reflection.binding_named(name).unwrap().image().unwrap();
    let shadows = image("shadows");
    assert_eq!((shadows.dim(), shadows.is_arrayed()), (Dim::Cube, true));
    assert_eq!((shadows.depth(), image("ramp").depth()), (Some(true), Some(false)));
    assert_eq!(image("uniform_texels").sampled_type().unwrap().to_string(), "i32");

    let open = "%T = TypeImage %f32 2D 2 0 0 1 Unknown; %v = Global UniformConstant %T @Slot 0 0";
    let module = declaring(open);
    assert_eq!(module.reflect().bindings().next().unwrap().image().unwrap().depth(), None);
}

#[test]
fn a_pointer_leads_to_its_pointee_even_in_a_cycle() {
    let reflection = fixture("buffer_references");
    let start = reflection.push_constants().next().unwrap().block().locate("start").unwrap().ty();
    let TypeKind::Pointer(pointer) = start.kind() else { panic!("{start}") };
    assert_eq!(pointer.storage_class(), StorageClass::PhysicalStorageBuffer);
    let branch = pointer.pointee().unwrap().unwrap().block().unwrap();
    assert_eq!(place(branch, "next"), "0 8 *Branch");
    assert_eq!(place(branch, "leaves[1]"), "16 8 *Leaf");
    let addressed = reflection.addressed_blocks().unwrap();
    assert_eq!(addressed.iter().map(|block| block.size()).collect::<Vec<_>>(), [24, 12]);
}

#[test]
fn a_pointer_has_the_addressing_models_width() {
    use spirv_view::{Id, Opcode};

    for (addressing_model, bytes) in [(1, 4), (2, 8)] {
        let mut builder = crate::support::builder::Builder::default();
        builder.emit(Opcode::MemoryModel, &[addressing_model, 2]);
        let int = builder.define(Opcode::TypeInt, &[32, 0]);
        let pointer = builder.define(Opcode::TypePointer, &[5, int]);
        let reflection = spirv_view::reflect::Reflection::new(builder.module()).unwrap();
        assert_eq!(reflection.ty(Id(pointer)).unwrap().size(), Some(bytes));
    }
}

#[test]
fn a_constant_is_found_by_name_and_takes_its_last_value() {
    use spirv_view::reflect::{Reflection, Specialization};

    let words = crate::support::fixtures::words("vulkan/lit_fragment");
    let values: Specialization =
        [(0, 7), (9, 1), (0, 2)].map(|(id, n)| (id, n.into())).into_iter().collect();
    let reflection =
        Reflection::specialized(spirv_view::Module::new(&words).unwrap(), &values).unwrap();
    assert_eq!(reflection.spec_constant_named("LIGHT_COUNT").unwrap().value(), 2.into());
    assert!(reflection.spec_constant_named("LIGHT").is_none());
}
