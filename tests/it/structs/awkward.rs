//! Shaders whose layouts or names are hard to write. Other tests read them, and compile them all.

use spirv_view::Opcode;

use super::buffer;
use crate::support::assembly::{Assembly, declaring, shader};
use crate::support::builder::string;

pub fn all() -> Vec<Assembly> {
    let mut all = vec![
        padded_arrays(),
        direct3d(),
        scalar_layout(),
        overlapping(),
        numbers(),
        empty_structs(),
        two_strides(),
        stray_runtime_arrays(),
        hostile_names(),
        hostile_interface(),
    ];
    // A compiler for a 32-bit machine refuses it.
    all.extend(cfg!(target_pointer_width = "64").then(huge));
    all
}

pub fn padded_arrays() -> Assembly {
    buffer(
        "%row = TypeArray %f32 %3 @ArrayStride 16; %grid = TypeArray %row %2 @ArrayStride 64
        %rest = TypeRuntimeArray %vec3 @ArrayStride 16
        %S = TypeStruct %grid %u32 %rest @0:Offset 16 @1:Offset 0 @2:Offset 5200",
    )
}

/// A float lies in the padding of an array, of a matrix, and of a struct that is also an element.
pub fn direct3d() -> Assembly {
    buffer(
        "%taps = TypeArray %vec3 %3 @ArrayStride 16; %mat = TypeMatrix %vec3 2
        %T = TypeStruct %vec2 @0:Offset 0; Name %T \"T\"; %pair = TypeArray %T %2 @ArrayStride 16
        %one = TypeArray %f32 %1 @ArrayStride 16
        %S = TypeStruct %taps %f32 %mat %f32 %pair %f32 %one %f32 @0:Offset 0 @1:Offset 44 \
            @2:Offset 48 @2:RowMajor @2:MatrixStride 16 @3:Offset 88 @4:Offset 96 @5:Offset 120 \
            @6:Offset 128 @7:Offset 132",
    )
}

pub fn scalar_layout() -> Assembly {
    buffer(
        "%T = TypeStruct %f64 %f32 @0:Offset 0 @1:Offset 8; Name %T \"T\"
        %points = TypeArray %vec3 %2 @ArrayStride 12; %mat = TypeMatrix %vec3 3
        %S = TypeStruct %T %points %mat @0:Offset 0 @1:Offset 12 @2:Offset 36 @2:MatrixStride 12",
    )
}

pub fn overlapping() -> Assembly {
    buffer(
        "%crowd = TypeArray %vec4 %2 @ArrayStride 4
        %S = TypeStruct %vec4 %u32 %vec2 %crowd %f64 @0:Offset 0 @1:Offset 4 @2:Offset 12 \
            @3:Offset 32 @4:Offset 53
        MemberName %S 1 \"flags\"",
    )
}

pub fn numbers() -> Assembly {
    buffer(
        "%u8 = TypeInt 8 0; %i16 = TypeInt 16 1; %i64 = TypeInt 64 1; %i24 = TypeInt 24 1
        %f16 = TypeFloat 16; %bf16 = TypeFloat 16 BFloat16KHR; %f8 = TypeFloat 8 Float8E4M3EXT
        %half2 = TypeVector %f16 2; %address = TypePointer PhysicalStorageBuffer %f32
        %S = TypeStruct %u8 %f8 %i16 %half2 %i64 %f64 %address %bf16 %i24 @0:Offset 0 @1:Offset 1 \
            @2:Offset 2 @3:Offset 4 @4:Offset 8 @5:Offset 16 @6:Offset 24 @7:Offset 32 @8:Offset 34",
    )
}

pub fn empty_structs() -> Assembly {
    buffer(
        "%E = TypeStruct; Name %E \"E\"; %none = TypeArray %E %3 @ArrayStride 0
        %S = TypeStruct %u32 %E %none %u32 %E @0:Offset 0 @1:Offset 0 @2:Offset 4 @3:Offset 4 \
            @4:Offset 8",
    )
}

pub fn huge() -> Assembly {
    buffer(
        "%many = Constant %u32 4000000000; %big = TypeArray %vec3 %many @ArrayStride 4096
        %S = TypeStruct %u32 %big @0:Offset 0 @1:Offset 4294967280",
    )
}

pub fn two_strides() -> Assembly {
    buffer(
        "%T = TypeStruct %vec2 %f32 @0:Offset 0 @1:Offset 8; Name %T \"T\"
        %wide = TypeArray %T %2 @ArrayStride 32; %narrow = TypeArray %T %2 @ArrayStride 16
        %S = TypeStruct %wide %narrow @0:Offset 0 @1:Offset 64",
    )
}

/// Vulkan allows a runtime array only at the end of a block, but reflection takes these.
pub fn stray_runtime_arrays() -> Assembly {
    buffer(
        "%rest = TypeRuntimeArray %f64 @ArrayStride 8
        %T = TypeStruct %u32 %rest @0:Offset 0 @1:Offset 8; %pair = TypeArray %T %2 @ArrayStride 8
        %S = TypeStruct %rest %T %pair %T @0:Offset 0 @1:Offset 4 @2:Offset 16 @3:Offset 32",
    )
}

const HOSTILE: &str = "type fn gen self Self crate _ r#type class int template and bool NULL errno \
    linux unix offsetof assert size_t uint8_t uint32_t int_fast8_t INT8_MAX SIZE_MAX FLT_MAX EOF \
    __LINE__ __cplusplus __x86_64__ __int8_t __attribute__ _Bool _Pragma _LP64 _STDINT_H _MVP \
    SPIRV_VIEW_ASSERT SPIRV_VIEW_ASSERT_FIELD condition field offset size defined final std main \
    sin printf core bytemuck f32 u8 usize Option Result Default Clone Copy Debug Sized T f default \
    None Some Ok Err none vulkan Bindings BINDINGS ENTRY_POINTS SpecConstants x0 x0_S x0_SET_v \
    SET_v near small Rectangle DrawState _pad0 _pad1 _empty value head last member0 Struct Padded16_f32 S S_2 N N N_2 N_ 1st $Globals \
    a.b größe 名前 */ /* // \\ ??/ \" ` \u{202E}evil two\nlines #include";

/// Structs that have each hostile name, and each hold members of the same. The buffer has all of
/// them as members, each named like its type.
pub fn hostile_names() -> Assembly {
    let names: Vec<_> = HOSTILE.split(' ').collect();
    let numbers = 0..names.len();
    let inner = |n| format!("%T{n} = TypeStruct %u32 %row @0:Offset 0 @1:Offset 16\n");
    let inner: String = numbers.clone().map(inner).collect();
    let types: String = numbers.clone().map(|n| format!(" %T{n}")).collect();
    let offsets: String = numbers.map(|n| format!(" @{n}:Offset {}", n * 64)).collect();
    let mut shader = declaring(&format!(
        "%row = TypeArray %f32 %2 @ArrayStride 16; {inner}%S = TypeStruct{types}{offsets}
        Name %S \"S\"; %v = Global StorageBuffer %S @Slot 0 0"
    ));
    for (number, name) in names.iter().enumerate() {
        let (outer, inner) = (shader.id("S").0, shader.id(&format!("T{number}")).0);
        name_it(&mut shader, &[inner], name);
        name_it(&mut shader, &[inner, 0], name);
        name_it(&mut shader, &[outer, number as u32], name);
    }
    shader
}

/// A binding, a vertex input and a constant of each hostile name, and extreme values.
pub fn hostile_interface() -> Assembly {
    let names: Vec<_> = HOSTILE.split(' ').collect();
    let declare = |n| {
        format!(
            "%binding{n} = Variable %bound UniformConstant @Slot 0 {n}
            %input{n} = Variable %read Input @Location {n}; %constant{n} = SpecConstantTrue %bool @SpecId {n}\n"
        )
    };
    let inputs: String = (0..names.len()).map(|n| format!(" %input{n}")).collect();
    let declarations = format!(
        "%bound = TypePointer UniformConstant %sampler; %read = TypePointer Input %vec2; {}
        EntryPoint Vertex %main \"\\\"??/é*/\"{inputs}; EntryPoint Fragment %main \"main\"
        %i8 = TypeInt 8 1; %i64 = TypeInt 64 1; %f16 = TypeFloat 16
        %tiny = SpecConstant %i8 -128 @SpecId 1000; %least = SpecConstant %i64 0 2147483648 @SpecId 1001
        %half = SpecConstant %f16 15360 @SpecId 1002; %nan = SpecConstant %f32 -1 @SpecId 1003
        %endless = SpecConstant %f64 0 4293918720 @SpecId 1004; %slight = SpecConstant %f32 1 @SpecId 1005
        %most = SpecConstant %u64 -1 -1 @SpecId 4294967295",
        (0..names.len()).map(declare).collect::<String>()
    );
    let mut shader = shader("Vertex", &declarations, "");
    for (number, name) in names.iter().enumerate() {
        for kind in ["binding", "input", "constant"] {
            let id = shader.id(&format!("{kind}{number}")).0;
            name_it(&mut shader, &[id], name);
        }
    }
    shader
}

/// Names an id, or an id's member, with text that the assembly's shorthand cannot hold.
pub fn name_it(shader: &mut Assembly, target: &[u32], name: impl AsRef<[u8]>) {
    let opcode = if target.len() == 1 { Opcode::Name } else { Opcode::MemberName };
    let mut words = [&[0], target, &string(name)].concat();
    words[0] = (words.len() as u32) << 16 | u32::from(opcode.0);
    let after_entry_point = shader.module().instructions().nth(1).unwrap().offset();
    shader.words.splice(after_entry_point..after_entry_point, words);
}
