//! Bad input: each error's cause and offset.

use spirv_view::{ErrorKind, Opcode};

use crate::support::assembly::{Assembly, declaring, shader};

/// Checks that reflection fails at the definition of `$at`, with this kind about `$id`.
macro_rules! assert_fails {
    ($module:expr, $kind:ident $({ $($field:tt)* })?, $id:literal, at $at:literal) => {{
        let module = &$module;
        let error = module.error();
        let is_expected = matches!(
            error.kind(),
            ErrorKind::$kind { id, $($($field)*,)? .. } if id == module.id($id)
        );
        assert!(is_expected, "{error}");
        assert_eq!(error.offset(), module.offset($at), "{error}");
    }};
}

/// A buffer whose only member has the type `%T`.
fn holding(declarations: &str) -> Assembly {
    declaring(&format!(
        "{declarations}; %B = TypeStruct %T @0:Offset 0; %v = Global StorageBuffer %B @Slot 0 0"
    ))
}

/// An array of `%n` samplers.
fn counted_by(declarations: &str) -> Assembly {
    declaring(&format!(
        "{declarations}; %A = TypeArray %sampler %n; %v = Global UniformConstant %A @Slot 0 0"
    ))
}

#[test]
fn a_missing_id() {
    assert_fails!(holding(""), UndefinedId, "T", at "B");
    assert_fails!(counted_by(""), UndefinedId, "n", at "A");
    assert_fails!(declaring("%v = Variable %p Uniform @Slot 0 0"), UndefinedId, "p", at "v");
    assert_fails!(shader("Vertex", "", "%r = FunctionCall %void %f"), UndefinedId, "f", at "r");
}

#[test]
fn a_binding_is_never_dropped_with_an_unknown_declaration() {
    let module = declaring("Decorate %v Binding 0; 65520 %Cell %v");
    let error = module.error();
    assert!(matches!(error.kind(), ErrorKind::UndefinedId { id, .. } if id == module.id("v")));
    assert_eq!(module.words[error.offset()] as u16, Opcode::Decorate.0);
}

#[test]
fn a_slot_in_a_function_is_an_error_only_on_a_global() {
    let holding = |class: &str| {
        let body = format!("%v = Variable %p {class} @Slot 0 0");
        shader("GLCompute", &format!("%p = TypePointer {class} %Cell"), &body)
    };
    assert_eq!(holding("Function").reflect().bindings().len(), 0);
    let module = holding("Uniform");
    let error = module.error();
    assert_eq!((error.kind(), error.offset()), (ErrorKind::Misplaced, module.offset("v")));
}

#[test]
fn an_id_of_the_wrong_sort() {
    assert_fails!(holding("%T = Constant %u32 9"), WrongId, "T", at "B");
    assert_fails!(holding("%T = TypeSampler"), WrongId, "T", at "T");
    assert_fails!(declaring("%v = Global PushConstant %f32"), WrongId, "f32", at "v");
    assert_fails!(counted_by("%n = Constant %u32 0"), SizeTooSmall, "n", at "A");
    assert_fails!(counted_by("%n = Constant %i32 -1"), SizeTooSmall, "n", at "A");
    assert_fails!(declaring("%f32 = TypeFloat 16"), DuplicateId, "f32", at "f32");
}

#[test]
fn a_cycle() {
    assert_fails!(holding("%T = TypeStruct %T @0:Offset 0"), Cycle, "T", at "T");
    assert_fails!(holding("%T = TypeArray %B %2 @ArrayStride 4"), Cycle, "B", at "T");
    let constants = "%m = SpecConstantOp %u32 IAdd %n %1; %n = SpecConstantOp %u32 IAdd %m %1";
    assert_fails!(counted_by(constants), Cycle, "n", at "m");
}

#[test]
fn recursion() {
    let direct = shader("Vertex", "", "%r = FunctionCall %void %main");
    assert_fails!(direct, Recursion, "main", at "r");
    let body = "%r = FunctionCall %void %f; Return; FunctionEnd
        %f = Function %void 0 %action; %l = Label; %s = FunctionCall %void %g; Return; FunctionEnd
        %g = Function %void 0 %action; %m = Label; %t = FunctionCall %void %f";
    assert_fails!(shader("Vertex", "", body), Recursion, "f", at "t");
}

#[test]
fn a_size_that_overflows() {
    let huge = "%n = Constant %u64 0 -1; %T = TypeArray %u32 %n @ArrayStride 4";
    assert_fails!(holding(huge), Overflow, "T", at "T");
    assert_fails!(counted_by("%n = Constant %u64 0 1"), Overflow, "v", at "v");
    let push = "%P = TypeStruct %u32 @0:Offset -4; %v = Global PushConstant %P";
    assert_fails!(declaring(push), Overflow, "v", at "v");
    let input = "%n = Constant %u64 0 1; %T = TypeArray %f32 %n; %v = Global Input %T @Location 0";
    assert_fails!(declaring(input), Overflow, "v", at "v");
}

#[test]
fn a_constant_that_cannot_be_evaluated() {
    for constant in [
        "%n = SpecConstantOp %u32 UDiv %1 %0",
        "%s = Constant %u32 32; %n = SpecConstantOp %u32 ShiftLeftLogical %1 %s",
        "%a = Constant %i32 -2147483648; %b = Constant %i32 -1; %n = SpecConstantOp %i32 SDiv %a %b",
        "%n = SpecConstantOp %u32 CompositeExtract %1 0",
        "%n = Undef %u32",
    ] {
        assert_fails!(counted_by(constant), Unevaluable, "n", at "n");
    }
}

#[test]
fn a_layout_is_never_made_up() {
    let no_offset = holding("%T = TypeStruct %u32 %u32 @0:Offset 0");
    assert_fails!(no_offset, MissingDecoration { decoration: "Offset" }, "T", at "T");
    let no_stride = holding("%T = TypeArray %u32 %2");
    assert_fails!(no_stride, MissingDecoration { decoration: "ArrayStride" }, "T", at "T");
    let matrix = holding("%T = TypeMatrix %vec2 2");
    assert_fails!(matrix, MissingDecoration { decoration: "MatrixStride" }, "T", at "T");
}

#[test]
fn a_lone_member_needs_no_offset() {
    let module = declaring("%B = TypeStruct %u64; %v = Global StorageBuffer %B @Slot 0 0");
    let reflection = module.reflect();
    let block = reflection.bindings().next().unwrap().block().unwrap();
    assert_eq!(block.locate("0").unwrap().range(), 0..8);
    assert_eq!(block.size(), 8);
}

#[test]
fn a_decoration_of_a_missing_member() {
    let module = holding("%T = TypeStruct %u32 @0:Offset 0 @1:Offset 4");
    let error = module.error();
    assert!(matches!(error.kind(), ErrorKind::NoSuchMember { index: 1, .. }), "{error}");
    assert_eq!(module.words[error.offset() + 1..][..2], [module.id("T").0, 1]);
}

#[test]
fn a_function_that_does_not_end() {
    let mut module = declaring("");
    module.words.pop();
    assert_fails!(module, UnterminatedFunction, "main", at "main");
}

#[test]
fn a_fault_that_no_result_needs_is_no_error() {
    let module = declaring("%n = SpecConstantOp %u32 UDiv %1 %0; %T = TypeArray %u32 %n");
    assert!(module.reflect().ty(module.id("T")).is_none());
    assert!(module.reflect().ty(module.id("Cell")).is_some());
}

#[test]
fn a_struct_cannot_continue_after_its_use() {
    let module = declaring(
        "%S = TypeStruct %u32 @0:Offset 0; %v = Global Uniform %S @Slot 0 0
        TypeStructContinuedINTEL %u32",
    );
    assert_eq!(module.error().kind(), spirv_view::ErrorKind::Misplaced);
}
