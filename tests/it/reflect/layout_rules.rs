//! The layout rules that a block meets, its alignment, and the stride of a pointer.

use std::io::Write;
use std::process::{Command, Stdio};

use spirv_view::Words;
use spirv_view::reflect::{Block, LayoutRule, Reflection, TypeKind};

use crate::support::assembly::{Assembly, declaring};

fn buffer(class: &str, declarations: &str) -> Assembly {
    declaring(&format!("{declarations} @Block; %v = Global {class} %T @Slot 0 0"))
}

fn of_block<T>(module: &Assembly, question: impl FnOnce(Block<'_>) -> T) -> T {
    question(module.reflect().bindings().next().unwrap().block().unwrap())
}

fn strictest(declarations: &str) -> Option<LayoutRule> {
    of_block(&buffer("StorageBuffer", declarations), |block| block.rules().next())
}

#[test]
fn a_vectors_offset_decides() {
    use LayoutRule::{Relaxed, Scalar, Std140};
    let at = |offset| strictest(&format!("%T = TypeStruct %vec3 @0:Offset {offset}"));
    assert_eq!([16, 4, 8, 2].map(at), [Some(Std140), Some(Relaxed), Some(Scalar), None]);
}

#[test]
fn an_arrays_stride_decides() {
    use LayoutRule::{Scalar, Std140, Std430};
    let apart = |(ty, stride)| {
        strictest(&format!(
            "%A = TypeArray {ty} %2 @ArrayStride {stride}; %T = TypeStruct %A @0:Offset 0"
        ))
    };
    let arrays = [("%f32", 16), ("%f32", 4), ("%vec3", 12), ("%vec3", 8)];
    assert_eq!(arrays.map(apart), [Some(Std140), Some(Std430), Some(Scalar), None]);
}

#[test]
fn nothing_may_lie_in_a_structs_padding() {
    let after = |offset| {
        strictest(&format!(
            "%S = TypeStruct %vec2 %f32 @0:Offset 0 @1:Offset 8
            %T = TypeStruct %S %f32 @0:Offset 0 @1:Offset {offset}"
        ))
    };
    assert_eq!([16, 12, 8].map(after), [Some(LayoutRule::Std140), Some(LayoutRule::Scalar), None]);
}

#[test]
fn a_uniform_buffer_is_padded_to_sixteen_bytes() {
    let padding = |class, offset| {
        let module =
            buffer(class, &format!("%T = TypeStruct %f32 %vec2 @0:Offset 0 @1:Offset {offset}"));
        of_block(&module, |block| (block.size(), block.alignment(), block.padded_size()))
    };
    assert_eq!(padding("Uniform", 16), (24, 16, 32));
    assert_eq!(padding("StorageBuffer", 16), (24, 8, 24));
    // The vector straddles, so only the scalar rule is met.
    assert_eq!(padding("Uniform", 12), (20, 4, 20));
}

#[test]
fn a_pointer_has_its_stride_and_may_point_to_another() {
    let module = buffer(
        "StorageBuffer",
        "%inner = TypePointer PhysicalStorageBuffer %vec3 @ArrayStride 32
        %outer = TypePointer PhysicalStorageBuffer %inner; %T = TypeStruct %outer @0:Offset 0",
    );
    of_block(&module, |block| {
        let ty = block.members().next().unwrap().ty();
        let TypeKind::Pointer(outer) = ty.kind() else { panic!() };
        let TypeKind::Pointer(inner) = outer.pointee().unwrap().unwrap().kind() else { panic!() };
        assert_eq!((outer.stride(), inner.stride()), (None, Some(32)));
        assert_eq!(ty.to_string(), "**vec3<f32>");
    });
}

/// A block of numbers, vectors, matrices, arrays and a struct, at offsets that often just fit.
fn random_block(random: &mut impl FnMut(u32) -> u32) -> String {
    let mut text = "%f16 = OpTypeFloat 16\n%f32 = OpTypeFloat 32\n%f64 = OpTypeFloat 64
        %u32 = OpTypeInt 32 0\n%2 = OpConstant %u32 2\n%h3 = OpTypeVector %f16 3
        %v2 = OpTypeVector %f32 2\n%v3 = OpTypeVector %f32 3\n%d3 = OpTypeVector %f64 3
        %m = OpTypeMatrix %v3 2\n"
        .to_owned();
    let mut types = vec![("f16", 2), ("f32", 4), ("f64", 8), ("h3", 6), ("v2", 8), ("v3", 12)];
    types.extend([("d3", 24), ("m", 48)]);
    let mut notes = String::new();
    for (array, name) in [("A", "S"), ("B", "T")] {
        let rounded =
            |size: u32, choice: u32| size.next_multiple_of([4, 8, 16, 16, 32][choice as usize]);
        let (element, size) = types[random(types.len() as u32) as usize];
        let stride = rounded(size, random(5));
        text += &format!("%{array} = OpTypeArray %{element} %2\n");
        notes += &format!("OpDecorate %{array} ArrayStride {stride}\n");
        types.push((array, 2 * stride));
        let (mut end, mut members) = (0, String::new());
        for member in 0..1 + random(3) {
            let (ty, size) = types[random(types.len() as u32) as usize];
            let (offset, order) =
                (rounded(end, random(5)), ["RowMajor", "ColMajor"][random(2) as usize]);
            let stride = [12, 16, 16][random(3) as usize];
            for note in [format!("Offset {offset}"), order.into(), format!("MatrixStride {stride}")]
            {
                notes += &format!("OpMemberDecorate %{name} {member} {note}\n");
            }
            (end, members) = (offset + size, format!("{members} %{ty}"));
        }
        text += &format!("%{name} = OpTypeStruct{members}\n");
        types.push((name, end));
    }
    notes + &text
}

/// The output of a tool, unless it fails.
fn piped(command: &str, input: &[u8]) -> Option<Vec<u8>> {
    let mut words = command.split_whitespace();
    let mut tool = Command::new(words.next().unwrap());
    tool.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = tool.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    Some(child.wait_with_output().unwrap()).filter(|it| it.status.success()).map(|it| it.stdout)
}

/// A compute shader whose only buffer is the `block`, which is of this `kind`.
fn assembled(block: &str, kind: &str) -> Vec<u8> {
    let text = format!(
        "OpCapability Shader\nOpCapability Float16\nOpCapability Float64
        OpMemoryModel Logical GLSL450\nOpEntryPoint GLCompute %main \"main\"
        OpExecutionMode %main LocalSize 1 1 1\nOpDecorate %T {kind}
        OpDecorate %v DescriptorSet 0\nOpDecorate %v Binding 0\n{block}
        %p = OpTypePointer Uniform %T\n%v = OpVariable %p Uniform
        %void = OpTypeVoid\n%action = OpTypeFunction %void
        %main = OpFunction %void None %action\n%start = OpLabel\nOpReturn\nOpFunctionEnd"
    );
    piped("spirv-as --target-env vulkan1.0 -o -", text.as_bytes()).unwrap()
}

#[test]
#[ignore = "needs spirv-as and spirv-val"]
fn the_validator_agrees_on_random_blocks() {
    const BLOCKS: usize = 200;
    let mut state = 1u32;
    let mut random = |below: u32| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 16) % below
    };
    let rules = [
        (LayoutRule::Std140, "Block", ""),
        (LayoutRule::Std430, "BufferBlock", ""),
        (LayoutRule::Relaxed, "BufferBlock", "--relax-block-layout"),
        (LayoutRule::Scalar, "BufferBlock", "--scalar-block-layout"),
    ];
    let mut met = [0; 4];
    for _ in 0..BLOCKS {
        let text = random_block(&mut random);
        for ((rule, kind, flag), met) in rules.into_iter().zip(&mut met) {
            let bytes = assembled(&text, kind);
            let is_valid =
                piped(&format!("spirv-val --target-env vulkan1.0 {flag}"), &bytes).is_some();
            let words = Words::from_bytes(&bytes).unwrap();
            let reflection = Reflection::new(words.module()).unwrap();
            let block = reflection.bindings().next().unwrap().block().unwrap();
            // The validator also relaxes a struct that holds vectors. The specification does not.
            let nests = block.members().any(|member| member.members().len() > 0);
            let is_lenient = rule == LayoutRule::Relaxed && nests && is_valid;
            assert!(block.meets(rule) == is_valid || is_lenient, "{rule}\n{text}");
            *met += usize::from(block.meets(rule));
        }
    }
    assert!(met[0] > 0 && met.is_sorted_by(|a, b| a < b) && met[3] < BLOCKS, "{met:?}");
}
