//! Which members, descriptors, inputs and samplers the code touches.

use spirv_view::reflect::{EntryUsage, Reflection, Specialization};

use super::{fixture, text};
use crate::support::assembly::shader;

const RESOURCES: &str = "
    %Tail = TypeRuntimeArray %u32 @ArrayStride 4
    %Four = TypeStruct %u32 %u32 %u32 %Tail @Block @0:Offset 0 @1:Offset 4 @2:Offset 8 @3:Offset 12
    %one = Global StorageBuffer %Four @Slot 0 0; %word = TypePointer StorageBuffer %u32
    %Row = TypeArray %Four %3; %Grid = TypeArray %Row %2; %grid = Global StorageBuffer %Grid @Slot 0 1
    %albedo = Global UniformConstant %texture @Slot 1 0; %shadow = Global UniformConstant %texture @Slot 1 1
    %linear = Global UniformConstant %sampler @Slot 1 2; %pcf = Global UniformConstant %sampler @Slot 1 3
    %chosen = SpecConstant %u32 1 @SpecId 0; %any = Undef %u32; %saved = Global Private %word";

fn asking<T>(declarations: &str, body: &str, question: impl FnOnce(EntryUsage<'_>) -> T) -> T {
    let module = shader("Fragment", &format!("{RESOURCES}; {declarations}"), body);
    question(module.reflect().usage().unwrap().entry_points().next().unwrap())
}

/// The members of the first binding in use.
fn members(body: &str) -> Vec<u32> {
    asking("", body, |usage| usage.bindings().next().unwrap().members().collect())
}

fn indices(body: &str) -> Option<Vec<u32>> {
    asking("", body, |usage| usage.bindings().next().unwrap().indices().map(Iterator::collect))
}

fn pairs(usage: EntryUsage<'_>) -> Vec<String> {
    let names = usage.sampler_pairs().map(|it| [it.image().name(), it.sampler().name()].map(text));
    names.map(|names| names.join(" ")).collect()
}

#[test]
fn a_member_counts_when_it_is_accessed_or_measured() {
    assert_eq!(members("%p = AccessChain %word %one %2; %v = Load %u32 %p"), [2]);
    assert_eq!(members("%p = AccessChain %word %one %2"), [0; 0]);
    assert_eq!(members("%n = ArrayLength %u32 %one 3"), [3]);
    assert_eq!(members("%v = Load %Four %one"), [0, 1, 2, 3]);
}

#[test]
fn each_member_has_its_own_access() {
    let body =
        "%p = AccessChain %word %one %0; %q = AccessChain %word %one %3 %any; CopyMemory %q %p";
    let found = asking("", body, |usage| {
        let used = usage.bindings().next().unwrap();
        [0, 1, 3, 4].map(|member| used.member_access(member).to_string())
    });
    assert_eq!(found, ["read", "none", "write", "none"]);
}

#[test]
fn members_are_followed_through_selects_phis_and_calls() {
    let both = "%p = AccessChain %word %one %0; %q = AccessChain %word %one %2";
    assert_eq!(members(&format!("{both}; %r = Select %word %true %p %q; Store %r %1")), [0, 2]);
    let round_a_loop = "Branch %loop; %loop = Label; %r = Phi %word %p %start %q %loop
        Store %r %1; BranchConditional %true %loop %end; %end = Label";
    assert_eq!(members(&format!("{both}; {round_a_loop}")), [0, 2]);
    let in_a_callee = "%r = FunctionCall %void %f %one; Return; FunctionEnd
        %f = Function %void 0 %action; %block = FunctionParameter %one_ptr; %l = Label
        %p = AccessChain %word %block %1; Store %p %1";
    assert_eq!(members(in_a_callee), [1]);
}

#[test]
fn a_pointer_that_may_leave_its_member_touches_all() {
    let first = "%p = AccessChain %word %one %0";
    assert_eq!(members(&format!("{first}; %q = Bitcast %one_ptr %p; %v = Load %Four %q")).len(), 4);
    assert_eq!(members(&format!("{first}; CopyMemorySized %saved %p %any")).len(), 4);
    assert_eq!(members("65520 %one").len(), 4);
}

#[test]
fn indices_count_through_every_level_until_one_is_dynamic() {
    let touching = |chains: &[&str]| {
        let store =
            |(at, chain)| format!("%p{at} = AccessChain %word %grid {chain} %0; Store %p{at} %1;");
        indices(&chains.iter().enumerate().map(store).collect::<String>())
    };
    assert_eq!(touching(&["%1 %2", "%0 %1", "%1 %2"]), Some(vec![1, 5]));
    assert_eq!(touching(&["%0 %1", "%any %1"]), None);
    assert_eq!(touching(&["%0 %3"]), None);
    assert_eq!(indices("%v = Load %Grid %grid"), None);
    assert_eq!(indices("%v = Load %Four %one"), None);
}

#[test]
fn an_index_that_is_a_specialization_constant_has_its_value() {
    let module =
        shader("Fragment", RESOURCES, "%p = AccessChain %word %grid %0 %chosen %0; Store %p %1");
    let reflection = Reflection::specialized(module.module(), &Specialization::new().with(0, 2));
    let reflection = reflection.unwrap();
    let usage = reflection.usage().unwrap();
    let used = usage.entry_points().next().unwrap().bindings().next().unwrap();
    assert!(used.indices().unwrap().eq([2]));
}

#[test]
fn push_constant_members_and_inputs() {
    let declarations = "%Two = TypeStruct %u32 %u32 @Block @0:Offset 0 @1:Offset 4
        %push = Global PushConstant %Two; %pushed = TypePointer PushConstant %u32
        %read = Global Input %f32 @Location 0; %ignored = Global Input %f32 @Location 1";
    let body = "%p = AccessChain %pushed %push %1; %v = Load %u32 %p; %w = Load %f32 %read";
    asking(declarations, body, |usage| {
        assert!(usage.push_constants().next().unwrap().members().eq([1]));
        assert!(usage.inputs().map(|input| input.access().reads()).eq([true, false]));
    });
}

const HANDLES: &str = "%a = Load %texture %albedo; %s = Load %texture %shadow
    %l = Load %sampler %linear; %c = Load %sampler %pcf";

#[test]
fn each_call_gives_its_own_pair() {
    let body = format!(
        "{HANDLES}; %x = FunctionCall %void %f %a %l; %y = FunctionCall %void %f %s %c
        Return; FunctionEnd; %f = Function %void 0 %action
        %i = FunctionParameter %texture; %j = FunctionParameter %sampler; %top = Label
        %both = SampledImage %combined %i %j"
    );
    assert_eq!(asking("", &body, pairs), ["albedo linear", "shadow pcf"]);
}

#[test]
fn a_select_gives_a_pair_for_each_side() {
    let body =
        format!("{HANDLES}; %i = Select %texture %true %a %s; %b = SampledImage %combined %i %l");
    assert_eq!(asking("", &body, pairs), ["albedo linear", "shadow linear"]);
}

#[test]
fn a_handle_is_followed_through_a_local_variable_and_a_struct() {
    let in_a_variable = format!(
        "%local = Variable %Local Function; {HANDLES}; Store %local %s; %i = Load %texture %local
        %b = SampledImage %combined %i %c"
    );
    let local = "%Local = TypePointer Function %texture";
    assert_eq!(asking(local, &in_a_variable, pairs), ["shadow pcf"]);

    let in_a_struct = format!(
        "%local = Variable %Local Function; {HANDLES}; %made = CompositeConstruct %Held %s %c
        Store %local %made; %held = Load %Held %local; %i = CompositeExtract %texture %held 0
        %j = CompositeExtract %sampler %held 1; %b = SampledImage %combined %i %j"
    );
    let held = "%Held = TypeStruct %texture %sampler; %Local = TypePointer Function %Held";
    assert_eq!(asking(held, &in_a_struct, pairs), ["shadow pcf"]);
}

#[test]
fn depth_comparison_marks_both_the_image_and_its_sampler() {
    let body = format!(
        "{HANDLES}; %x = SampledImage %combined %a %l; %v = ImageSampleImplicitLod %vec4 %x %any
        %y = SampledImage %combined %s %c; %w = ImageSampleDrefImplicitLod %f32 %y %any %any"
    );
    asking("", &body, |usage| {
        assert!(usage.bindings().map(|it| it.is_depth_compared()).eq([false, true, false, true]));
    });
}

#[test]
fn what_is_taken_from_a_heap() {
    let reflection = fixture("descriptor_heap");
    let usage = reflection.usage().unwrap();
    let uses = usage.entry_points().next().unwrap().heap_uses();
    let found: Vec<_> =
        uses.map(|it| format!("{} {}", it.descriptor_type().unwrap(), it.ty().unwrap())).collect();
    assert_eq!(found, ["SAMPLER sampler", "SAMPLED_IMAGE image2D<f32>"]);
}

#[test]
fn a_heap_has_the_stride_of_the_array_that_the_code_indexes() {
    let module = shader(
        "GLCompute",
        "%pointer = TypeUntypedPointerKHR UniformConstant
        %heap = UntypedVariableKHR %pointer UniformConstant @BuiltIn ResourceHeapEXT
        %chosen = SpecConstant %u32 48; %device = ConstantSizeOfEXT %u32 %texture
        %A = TypeRuntimeArray %texture @ArrayStride 64; %B = TypeRuntimeArray %texture
        %C = TypeRuntimeArray %texture; %InStruct = TypeStruct %A @0:Offset 0
        DecorateId %B ArrayStrideIdEXT %chosen; DecorateId %C ArrayStrideIdEXT %device
        %buffer = TypeBufferEXT StorageBuffer; %D = TypeRuntimeArray %buffer @ArrayStride 32
        %cell = TypePointer StorageBuffer %Cell",
        "%a = UntypedAccessChainKHR %pointer %InStruct %heap %0 %1; %x = Load %texture %a
        %b = UntypedAccessChainKHR %pointer %B %heap %1; %y = Load %texture %b
        %c = UntypedAccessChainKHR %pointer %C %heap %1; %z = Load %texture %c
        %d = UntypedAccessChainKHR %pointer %D %heap %1; %w = BufferPointerEXT %cell %d",
    );
    let reflection = module.reflect();
    let usage = reflection.usage().unwrap();
    let strides: Vec<_> =
        usage.entry_points().next().unwrap().heap_uses().map(|used| used.stride()).collect();
    assert_eq!(strides, [None, Some(48), Some(64), Some(32)]);
}
