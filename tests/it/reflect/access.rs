//! What the code does with each binding, and what the binding declares.

use spirv_view::reflect::{Access, Reflection};

use super::{fixture, text};
use crate::support::assembly::{entry, shader};

/// The access to each binding, in the order of their slots.
fn accesses(reflection: &Reflection<'_>, entry_point: &str) -> String {
    let usage = reflection.usage().unwrap();
    let entry = reflection.entry_point_named(entry_point).unwrap();
    let each = reflection.bindings().map(|binding| usage.access(entry, binding).to_string());
    each.collect::<Vec<_>>().join(" ")
}

const RESOURCES: &str = "
    %a = Global StorageBuffer %Cell @Slot 0 0; %b = Global StorageBuffer %Cell @Slot 0 1
    %picture = Global UniformConstant %image @Slot 0 2
    %word = TypePointer StorageBuffer %u32; %texel = TypePointer Image %u32
    %saved = Global Private %a_ptr";

/// The accesses to the buffers `%a` and `%b`, and to the storage image `%picture`.
fn after(body: &str) -> String {
    accesses(&shader("GLCompute", RESOURCES, body).reflect(), "main")
}

#[test]
fn compiled_code_and_its_qualifiers_are_told_apart() {
    let reflection = fixture("buffer_access");
    let (usage, main) = (reflection.usage().unwrap(), entry(&reflection));
    let found: Vec<_> = reflection
        .bindings()
        .map(|it| {
            format!("{} {} {}", text(it.name()), it.declared_access(), usage.access(main, it))
        })
        .collect();
    let expected = [
        "source read read",
        "target write write",
        "counter read+write read+write+atomic",
        "only_read read+write read",
        "updated read+write read+write",
        "measured read+write none",
        "untouched read+write none",
        "source_image read read",
        "target_image write write",
        "histogram read+write read+write+atomic",
        "measured_image read+write none",
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_pointer_that_is_only_formed_is_in_static_use_without_access() {
    let module = shader("GLCompute", RESOURCES, "%p = AccessChain %word %a %0");
    assert_eq!(entry(&module.reflect()).bindings().len(), 1);
    assert_eq!(accesses(&module.reflect(), "main"), "none none none");
}

#[test]
fn follows_copies() {
    let copied = "%c = CopyObject %a_ptr %a; %p = AccessChain %word %c %0; Store %p %1";
    assert_eq!(after(copied), "write none none");
    assert_eq!(after("CopyMemory %a %b"), "write read none");
}

#[test]
fn follows_both_sides_of_a_select() {
    assert_eq!(after("%p = Select %a_ptr %true %a %b; %v = Load %Cell %p"), "read read none");
}

#[test]
fn follows_phis_around_a_loop() {
    let body = "Branch %loop; %loop = Label; %p = Phi %a_ptr %a %start %next %loop
        %q = AccessChain %word %p %0; Store %q %1
        %next = Select %a_ptr %true %p %b; BranchConditional %true %loop %end; %end = Label";
    assert_eq!(after(body), "write write none");
}

#[test]
fn follows_each_argument_to_its_own_parameter() {
    let body = "%r = FunctionCall %void %copy %b %a; Return; FunctionEnd
        %copy = Function %void 0 %action
        %to = FunctionParameter %a_ptr; %from = FunctionParameter %a_ptr
        %l = Label; CopyMemory %to %from";
    assert_eq!(after(body), "read write none");
}

#[test]
fn follows_a_returned_pointer() {
    let body = "%p = FunctionCall %a_ptr %pick; %v = Load %Cell %p; Return; FunctionEnd
        %pick = Function %a_ptr 0 %action; %l = Label; ReturnValue %b; %dead = Label";
    assert_eq!(after(body), "none read none");
}

#[test]
fn entry_points_that_share_a_function_keep_their_own_arguments() {
    let declarations = format!("{RESOURCES}; EntryPoint GLCompute %other \"other\"");
    let body = "%r = FunctionCall %void %read %a; Return; FunctionEnd
        %other = Function %void 0 %action; %l = Label
        %s = FunctionCall %void %read %b; CopyMemory %b %b; Return; FunctionEnd
        %read = Function %void 0 %action; %p = FunctionParameter %a_ptr
        %m = Label; %v = Load %Cell %p";
    let module = shader("GLCompute", &declarations, body);
    assert_eq!(accesses(&module.reflect(), "main"), "read none none");
    assert_eq!(accesses(&module.reflect(), "other"), "none read+write none");
}

#[test]
fn tells_atomics_apart() {
    let on_a = |atomic: &str| after(&format!("%p = AccessChain %word %a %0; {atomic}"));
    assert_eq!(on_a("%v = AtomicLoad %u32 %p %1 %0"), "read none none");
    assert_eq!(on_a("AtomicStore %p %1 %0 %2"), "write+atomic none none");
    assert_eq!(on_a("%v = AtomicIAdd %u32 %p %1 %0 %2"), "read+write+atomic none none");
}

#[test]
fn follows_texel_pointers() {
    let body = "%p = ImageTexelPointer %texel %picture %0 %0; %v = AtomicLoad %u32 %p %1 %0";
    assert_eq!(after(body), "none none read");
}

#[test]
fn loading_an_image_handle_is_no_access() {
    assert_eq!(after("%i = Load %image %picture"), "none none none");
    assert_eq!(after("%i = Load %image %picture; ImageWrite %i %0 %1"), "none none write");
}

#[test]
fn a_stored_pointer_may_do_anything() {
    assert_eq!(after("Store %saved %b"), "none read+write+atomic none");
}

#[test]
fn an_unknown_instruction_may_do_anything() {
    assert_eq!(after("%p = AccessChain %word %a %0; 65520 %p"), "read+write+atomic none none");
    assert_eq!(after("65520 %b"), "none read+write+atomic none");
}

#[test]
fn a_function_without_a_body_may_do_anything() {
    let body = "%r = FunctionCall %void %linked %a; Return; FunctionEnd
        %linked = Function %void 0 %action; %p = FunctionParameter %a_ptr; FunctionEnd
        %spare = Function %void 0 %action; %l = Label";
    assert_eq!(after(body), "read+write+atomic none none");
}

#[test]
fn a_read_only_descriptor_is_never_written() {
    let module = shader("GLCompute", "%u = Global Uniform %Cell @Slot 0 0", "65520 %u");
    let reflection = module.reflect();
    assert_eq!(accesses(&reflection, "main"), "read");
    assert_eq!(reflection.bindings().next().unwrap().declared_access(), Access::READ);
}
