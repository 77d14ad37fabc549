//! Storage classes, types, constants and decorations.

use spirv_view::grammar::OperandKind;
use spirv_view::reflect::{Reflection, TypeKind};

use super::{Listed, audited, entry_of, is_constant, is_type, opcodes, operands};
use crate::support::assembly::declaring;

fn enumerants(kind: OperandKind) -> impl Iterator<Item = &'static str> {
    kind.enumerants().iter().map(|entry| entry.name())
}

/// The line of `samples` that has this word.
#[track_caller]
fn sample(samples: &'static str, word: &str) -> &'static str {
    let has_it = |line: &&str| line.split([' ', ':', ';']).any(|found| found == word);
    samples.lines().find(has_it).unwrap_or_else(|| panic!("{word} needs a sample")).trim()
}

#[test]
fn each_storage_class_is_in_its_list() {
    let grammar = enumerants(OperandKind::StorageClass);
    for Listed { name, tag, .. } in audited(include_str!("storage_classes.txt"), grammar) {
        let with = |rest: &str| {
            let ty = "%S = TypeStruct %f32 %vec3 @0:Offset 0 @1:Offset 64";
            declaring(&format!("{ty}; %v = Global {name} {rest}"))
        };
        let module = with("%S");
        let reflection = module.reflect();
        let sizes: Vec<_> = reflection.other_variables().map(|it| it.size()).collect();
        let entry = reflection.entry_points().next().unwrap();
        let own = reflection.push_constants().len() + entry.inputs().len() + entry.outputs().len();
        assert_eq!(own, usize::from(tag == "own list"), "{name}");
        assert_eq!(reflection.unbound_variables().len(), usize::from(tag == "descriptor"));
        match tag {
            "descriptor" => assert_eq!(with("%image @Slot 0 0").reflect().bindings().len(), 1),
            "std430" => assert_eq!(sizes, [Some(32)], "{name}"),
            "scalar" => assert_eq!(sizes, [Some(16)], "{name}"),
            "explicit" => assert_eq!(sizes, [Some(76)], "{name}"),
            _ => assert_eq!(sizes, [], "{name}"),
        }
        // Whatever has a slot is listed somewhere.
        let module = with("%S @Slot 0 0");
        let reflection = module.reflect();
        let listed = reflection.bindings().len() + reflection.other_variables().len();
        assert_eq!(listed + own, 1, "{name}");
    }
}

const TYPES: &str = "
    TypeBool => bool
    TypeInt 16 1 => i16
    TypeFloat 16 BFloat16KHR => bf16
    TypeVector %f32 3 => vec3<f32>
    TypeVectorIdEXT %f32 %3 => vec3<f32>
    TypeMatrix %vec3 2 => mat2x3<f32>
    TypeArray %f32 %2 => f32[2]
    TypeRuntimeArray %f32 => f32[]
    TypeStruct %f32; Name %T \"S\" => S
    TypeImage %f32 3D 0 0 0 1 Unknown => image3D<f32>
    TypeSampler => sampler
    TypeSampledImage %texture => sampler2D<f32>
    TypeAccelerationStructureKHR => accelerationStructure
    TypeTensorARM %f32 %2 => TensorARM
    TypePointer PhysicalStorageBuffer %f32 => *f32
    TypeUntypedPointerKHR PhysicalStorageBuffer => pointer";

#[test]
fn each_type_is_described_or_opaque() {
    for Listed { name, tag, .. } in audited(include_str!("types.txt"), opcodes(is_type)) {
        let filled = format!("{name} {}", operands(entry_of(name), usize::MAX, ""));
        let (declaration, shown) = match tag {
            "handled" => sample(TYPES, name).split_once(" => ").unwrap(),
            "opaque" => (filled.as_str(), &name[4..]),
            _ => continue,
        };
        let module =
            declaring(&format!("%T = {declaration}; %v = Global CrossWorkgroup %T @Slot 0 0"));
        let reflection = module.reflect();
        let variable = reflection.other_variables().next().unwrap();
        let ty = variable.ty().unwrap().unwrap();
        assert_eq!(ty.to_string(), shown);
        if tag == "opaque" {
            assert!(matches!(ty.kind(), TypeKind::Other(_)) && variable.size().is_none(), "{name}");
        }
    }
}

/// Each makes `%n` 3.
const CONSTANTS: &str = "
    %n = Constant %u32 3
    %n = SpecConstant %u32 3
    %n = SpecConstantOp %u32 IAdd %1 %2
    %c = ConstantNull %u32; %n = SpecConstantOp %u32 IAdd %c %3
    %c = ConstantTrue %bool; %n = SpecConstantOp %u32 Select %c %3 %1
    %c = SpecConstantTrue %bool; %n = SpecConstantOp %u32 Select %c %3 %1
    %c = ConstantFalse %bool; %n = SpecConstantOp %u32 Select %c %1 %3
    %c = SpecConstantFalse %bool; %n = SpecConstantOp %u32 Select %c %1 %3
    %c = ConstantComposite %Pair %1 %3; %n = SpecConstantOp %u32 CompositeExtract %c 1
    %c = SpecConstantComposite %Pair %1 %3; %n = SpecConstantOp %u32 CompositeExtract %c 1
    %c = ConstantCompositeReplicateEXT %Pair %3; %n = SpecConstantOp %u32 CompositeExtract %c 1
    %c = SpecConstantCompositeReplicateEXT %Pair %3; %n = SpecConstantOp %u32 CompositeExtract %c 1
    %c = ConstantDataKHR %Pair 1 3; %n = SpecConstantOp %u32 CompositeExtract %c 1
    %c = SpecConstantDataKHR %Pair 1 3; %n = SpecConstantOp %u32 CompositeExtract %c 1";

#[test]
fn each_constant_gives_a_length_or_an_error() {
    for Listed { name, tag, .. } in audited(include_str!("constants.txt"), opcodes(is_constant)) {
        let (declaration, expected) = match tag {
            "handled" => (sample(CONSTANTS, name).to_owned(), Some(3)),
            "no value" => {
                (format!("%n = {name} %u32 {}", operands(entry_of(name), usize::MAX, "")), None)
            }
            _ => continue,
        };
        let module = declaring(&format!(
            "%Pair = TypeArray %u32 %2; {declaration}
            %T = TypeArray %sampler %n; %v = Global UniformConstant %T @Slot 0 0"
        ));
        let reflection = Reflection::new(module.module()).ok();
        assert_eq!(reflection.map(|it| it.bindings().next().unwrap().count().unwrap()), expected);
    }
}

/// A module in which each decoration that reflection reads makes a difference. One that shows up
/// twice is taken away where it is first.
#[cfg(feature = "serde")]
const DECORATED: &str = "
    %n = SpecConstant %u32 2 @SpecId 1; %A = TypeArray %f32 %2 @ArrayStride 4
    %mat = TypeMatrix %vec2 2
    %M = TypeStruct %mat %A @0:Offset 0 @1:Offset 16 @0:RowMajor @0:MatrixStride 8 @BufferBlock
    %count = Global StorageBuffer %Cell @DescriptorSet 0 @Binding 0 @NonWritable @NonReadable
    %m = Global Uniform %M @Slot 0 1 @CounterBuffer %count @UserTypeGOOGLE \"buffer\"
    %weights = Global UniformConstant %texture @Slot 0 2 @WeightTextureQCOM @InputAttachmentIndex 1
    %matched = Global UniformConstant %texture @Slot 0 3 @BlockMatchTextureQCOM
    %push = Global PushConstant %Cell @BankNV 1 @MemberOffsetNV 16
    %W = TypeStruct %u32 @0:Offset 8 @Block; %shared = Global Workgroup %W
    %index = Global Input %u32 @BuiltIn ViewIndex
    %a = Global Input %f32 @Location 0 @Component 1 @NoPerspective @Centroid @UserSemantic \"A\"
    %b = Global Input %f32 @Flat @Sample @Patch @PerPrimitiveEXT @PerViewNV @PassthroughNV
    %c = Global Input %f32 @ExplicitInterpAMD; %d = Global Input %f32 @PerVertexKHR
    %e = Global Output %f32 @Index 1 @Offset 0 @XfbBuffer 1 @XfbStride 4 @Stream 1
    %task = Global Output %A @PerTaskNV
    ExecutionMode %main Xfb; EntryPoint Kernel %kernel \"kernel\"
    %P = TypeStruct %u32 %u64 @CPacked; %own = TypePointer Function %P
    %far = TypePointer CrossWorkgroup %u32
    %kernel = Function %void 0 %action; %x = FunctionParameter %own @FuncParamAttr ByVal
    %y = FunctionParameter %far @Restrict @Volatile @Constant; %l = Label; Return; FunctionEnd";

#[test]
#[cfg(feature = "serde")]
fn a_decoration_changes_the_result_only_if_it_is_handled() {
    let json = |text: &str| {
        let module = crate::support::assembly::shader("MeshNV", text, "");
        serde_json::to_string(&Reflection::new(module.module()).ok()).unwrap()
    };
    let whole = json(DECORATED);
    assert_ne!(whole, "null");
    let grammar = enumerants(OperandKind::Decoration);
    for Listed { name, tag, .. } in audited(include_str!("decorations.txt"), grammar) {
        if tag == "handled" {
            let is_it =
                |piece: &&str| piece.split([' ', ':', ';', '\n']).take(2).any(|it| it == name);
            let piece = DECORATED.split('@').find(is_it).expect(name);
            let decoration = piece.split([';', '\n']).next().unwrap();
            let rest = &piece[decoration.len()..];
            let text = DECORATED.replacen(&format!("@{piece}"), rest, 1);
            assert_ne!(json(&text), whole, "{name}");
        } else {
            let number = OperandKind::Decoration.enumerant_named(name).unwrap().number();
            let targets = ["n", "A", "M", "m", "weights", "push", "shared", "a", "e", "P", "y"];
            let added = targets.map(|id| format!("\nDecorate %{id} {number} 1 1 1")).concat();
            assert_eq!(json(&format!("{DECORATED}{added}")), whole, "{name}");
        }
    }
}
