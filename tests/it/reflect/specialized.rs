//! What the values of specialization constants can make invalid.

use spirv_view::reflect::{Reflection, Specialization};
use spirv_view::{Error, ErrorKind};

use crate::support::assembly::{Assembly, shader};

/// `%n` is constant 0. `%signed` has the same id.
fn with_n(stage: &str, default: u32, declarations: &str, body: &str) -> Assembly {
    let constants = format!(
        "%n = SpecConstant %u32 {default} @SpecId 0; %signed = SpecConstant %i32 {default} @SpecId 0
        %4 = Constant %u32 4; %uvec3 = TypeVector %u32 3"
    );
    shader(stage, &format!("{constants}; {declarations}"), body)
}

/// Freezing must agree.
fn verdict(module: &Assembly, value: u32) -> Result<(), Error> {
    let values = Specialization::new().with(0, value);
    let verdict = Reflection::specialized(module.module(), &values)
        .and_then(|found| found.check_specialization());
    #[cfg(feature = "transform")]
    assert_eq!(
        spirv_view::edit::freeze(module.module(), &values).map(drop),
        verdict.map_err(Into::into)
    );
    verdict
}

/// Each case has a good value, which is its default, a bad one, and a part of the message for that.
#[track_caller]
fn assert_cases(stage: &str, cases: &[(&str, &str, u32, u32, &str)]) {
    for (declarations, body, good, bad, cause) in cases {
        let module = with_n(stage, *good, declarations, body);
        assert_eq!(verdict(&module, *good), Ok(()), "{declarations} {body}");
        let message = verdict(&module, *bad).expect_err(declarations).to_string();
        assert!(message.contains(cause) && message.contains("constant 0"), "{message}");
    }
}

#[test]
fn nothing_grows_over_its_neighbour_in_memory() {
    let floats = "%A = TypeArray %f32 %n @ArrayStride 16";
    let inner = format!("{floats}; %I = TypeStruct %A @0:Offset 0");
    assert_cases(
        "GLCompute",
        &[
            (
                &format!("{floats}; %S = TypeStruct %A %f32 @0:Offset 0 @1:Offset 32"),
                "",
                2,
                3,
                "member 0",
            ),
            (
                &format!("{floats}; %S = TypeStruct %f32 %A @0:Offset 32 @1:Offset 0"),
                "",
                2,
                3,
                "member 1",
            ),
            (
                &format!("{inner}; %S = TypeStruct %I %f32 @0:Offset 0 @1:Offset 32"),
                "",
                2,
                3,
                "overlaps",
            ),
            (&format!("{inner}; %B = TypeRuntimeArray %I @ArrayStride 32"), "", 2, 3, "its stride"),
            (&format!("{floats}; %B = TypeArray %A %2 @ArrayStride 32"), "", 2, 3, "its stride"),
            (
                "%M = TypeMatrix %vec4 4; %A = TypeArray %M %n @ArrayStride 64
                %S = TypeStruct %A %f32 @0:Offset 0 @0:MatrixStride 16 @1:Offset 80",
                "",
                1,
                2,
                "overlaps",
            ),
            (
                "%V = TypeVectorIdEXT %f32 %n; %S = TypeStruct %V %f32 @0:Offset 0 @1:Offset 8",
                "",
                2,
                3,
                "overlaps",
            ),
            ("%V = TypeVectorIdEXT %f32 %n", "", 2, 0, "too small"),
            ("%A = TypeArray %f32 %n", "", 2, 0, "too small"),
            (
                "%A = TypeRuntimeArray %sampler; DecorateId %A ArrayStrideIdEXT %n",
                "",
                16,
                0,
                "stride",
            ),
        ],
    );
}

#[test]
fn a_member_in_an_arrays_padding_is_right_only_where_the_compiler_put_it() {
    let declarations =
        "%A = TypeArray %f32 %n @ArrayStride 16; %S = TypeStruct %A %f32 @0:Offset 0 @1:Offset 20";
    assert_eq!(verdict(&with_n("GLCompute", 2, declarations, ""), 2), Ok(()));
    let grown = verdict(&with_n("GLCompute", 1, declarations, ""), 2).unwrap_err();
    assert_matches!(grown.kind(), ErrorKind::MembersOverlap { member: 0, spec_id: Some(0), .. });
}

#[test]
fn a_default_that_overlaps_is_a_fault_but_a_plain_overlap_is_not_judged() {
    let with = |length| {
        let members = "%S = TypeStruct %A %f32 @0:Offset 0 @1:Offset 4";
        with_n(
            "GLCompute",
            2,
            &format!("%A = TypeArray %f32 {length} @ArrayStride 4; {members}"),
            "",
        )
    };
    assert_eq!(with("%n").reflect().check_specialization().unwrap_err().code(), 411);
    assert_eq!(with("%2").reflect().check_specialization(), Ok(()));
}

#[cfg(feature = "transform")]
#[test]
fn freezing_judges_only_what_it_makes_plain() {
    let declarations = "%m = SpecConstant %u32 9 @SpecId 1; %A = TypeArray %f32 %m @ArrayStride 4
        %S = TypeStruct %A %f32 @0:Offset 0 @1:Offset 4";
    let module = with_n("GLCompute", 2, declarations, "");
    let freeze = |spec_id| {
        spirv_view::edit::freeze(module.module(), &Specialization::new().with(spec_id, 2))
    };
    assert!(freeze(0).is_ok() && freeze(1).is_err());
}

#[test]
fn nothing_grows_over_the_next_location() {
    let floats = "%A = TypeArray %f32 %n";
    let beside =
        |next| format!("{floats}; %a = Global Output %A @Location 0; %b = Global Output {next}");
    assert_cases(
        "Vertex",
        &[
            (&beside("%vec4 @Location 2"), "", 2, 3, "location 2"),
            (
                &format!(
                    "{floats}; %B = TypeStruct %A %f32 @0:Location 0 @1:Location 2; %b = Global Output %B"
                ),
                "",
                2,
                3,
                "location 2",
            ),
            (
                &format!(
                    "{floats}; %B = TypeStruct %A %f32; %a = Global Output %B @Location 0; %b = Global Output %f32 @Location 3"
                ),
                "",
                2,
                3,
                "location 3",
            ),
        ],
    );
    for apart in ["%f32 @Location 1 @Component 1", "%f32 @Location 1 @Index 1"] {
        assert_eq!(verdict(&with_n("Fragment", 1, &beside(apart), ""), 9), Ok(()));
    }
    let per_vertex =
        format!("{floats}; %a = Global Input %A @Location 0; %b = Global Input %A @Location 1");
    assert_eq!(verdict(&with_n("Geometry", 1, &per_vertex, ""), 3), Ok(()));
}

#[test]
fn a_workgroup_keeps_its_rules() {
    let by_id = "ExecutionModeId %main LocalSizeId %n %2 %1";
    let built_in = "%size = SpecConstantComposite %uvec3 %2 %n %1 @BuiltIn WorkgroupSize";
    let computed = "%ones = ConstantComposite %uvec3 %1 %1 %1
        %size = SpecConstantOp %uvec3 CompositeInsert %n %ones 0 @BuiltIn WorkgroupSize";
    assert_cases(
        "GLCompute",
        &[
            (by_id, "", 1, 0, "workgroup size of at least 1"),
            (built_in, "", 1, 0, "workgroup size of at least 1"),
            (computed, "", 1, 0, "workgroup size of at least 1"),
            ("ExecutionModeId %main LocalSizeId %n %n %1", "", 1, 1 << 16, "32 bits"),
            (&format!("{built_in}; ExecutionMode %main DerivativeGroupQuadsKHR"), "", 2, 3, "even"),
            (
                &format!("{by_id}; ExecutionMode %main DerivativeGroupLinearKHR"),
                "",
                2,
                3,
                "4 divides",
            ),
        ],
    );
}

#[test]
fn a_length_matches_the_code_that_counts_on_it() {
    let array = "%A = TypeArray %u32 %n; %x = Undef %A";
    assert_cases(
        "GLCompute",
        &[
            (&format!("{array}; %c = SpecConstantComposite %A %1 %2"), "", 2, 3, "number of elements"),
            (array, "%c = CompositeConstruct %A %1 %2", 2, 1, "number of elements"),
            (array, "%c = CompositeExtract %u32 %x 1", 2, 1, "holds the element"),
            (array, "%c = CompositeInsert %A %1 %x 1", 2, 1, "holds the element"),
            (&format!("{array}; %c = SpecConstantOp %u32 CompositeExtract %x 1"), "", 2, 1, "holds the element"),
            (&format!("{array}; %c = ConstantDataKHR %A 7 8"), "", 2, 3, "constant data"),
            (
                "%V = TypeVectorIdEXT %f32 %n; %W = TypeVectorIdEXT %u32 %2; %x = Undef %W",
                "%c = ConvertUToF %V %x", 2, 3, "matches",
            ),
            (
                "%A = TypeCooperativeMatrixKHR %f32 %3 %4 %n %0; %B = TypeCooperativeMatrixKHR %f32 %3 %2 %4 %1
                %C = TypeCooperativeMatrixKHR %f32 %3 %4 %4 %2; %a = Undef %A; %b = Undef %B; %c = Undef %C",
                "%d = CooperativeMatrixMulAddKHR %C %a %b %c", 2, 4, "matches",
            ),
            ("%A = TypeArray %f32 %n; %v = Global Output %A @BuiltIn TessLevelOuter", "", 4, 3, "built-in"),
        ],
    );
}

#[test]
fn an_operand_keeps_its_range() {
    let mesh = "ExecutionMode %main OutputVertices 3; ExecutionMode %main OutputPrimitivesEXT 1";
    let chain = "%A = TypeArray %u32 %4; %v = Global Private %A; %p = TypePointer Private %u32
        %less = SpecConstantOp %i32 ISub %signed %1";
    assert_cases(
        "MeshEXT",
        &[
            (mesh, "SetMeshOutputsEXT %n %1", 3, 4, "OutputVertices"),
            (chain, "%e = AccessChain %p %v %less", 1, 0, "index"),
            ("", "%s = GroupNonUniformIAdd %u32 %3 ClusteredReduce %1 %n", 4, 3, "power of 2"),
            ("%M = TypeCooperativeMatrixKHR %f32 %3 %n %4 %0", "", 8, 0, "at least 1"),
            ("%M = TypeCooperativeMatrixKHR %f32 %n %4 %4 %0", "", 3, 1, "scope"),
            ("%T = TypeTensorARM %f32 %n", "", 2, 0, "at least 1"),
            ("%T = TypeTensorLayoutNV %n %0", "", 2, 6, "dimensions"),
            ("%T = TypeTensorViewNV %2 %true %0 %n", "", 1, 0, "permutation"),
        ],
    );
}

#[test]
fn a_conversion_between_arrays_and_matrices_keeps_the_bits() {
    let declarations = |matrix| {
        format!(
            "%8 = Constant %u32 8; %half = TypeFloat 16
            %Fixed = TypeArray %u32 %8; %fixed = Undef %Fixed
            %Open = TypeArray %half %n; %open = Undef %Open
            %M = TypeCooperativeMatrixKHR %half %3 {matrix}; %m = Undef %M"
        )
    };
    let (a, b, sum) =
        (declarations("%4 %n %0"), declarations("%n %4 %1"), declarations("%4 %8 %2"));
    assert_cases(
        "GLCompute",
        &[
            (&a, "%x = BitCastArrayQCOM %Fixed %open", 16, 8, "matches"),
            (&a, "%x = CompositeConstructCoopMatQCOM %M %open", 16, 8, "256 bits"),
            (&b, "%x = CompositeExtractCoopMatQCOM %Fixed %m", 16, 8, "256 bits"),
            (&sum, "%x = CompositeConstructCoopMatQCOM %M %open", 8, 16, "matches"),
        ],
    );
}
