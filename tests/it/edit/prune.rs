//! Pruning. `examples/variants.rs` also holds the results to a driver.

use spirv_view::edit::{self, EditError, PruneOptions, Pruner};
use spirv_view::reflect::{Reflection, Specialization};
use spirv_view::validate::Environment;
use spirv_view::{ErrorKind, Id, IdIndex, Opcode};

use super::{UNKNOWN, opcodes, open, operands, sample, tools};
use crate::support::assembly::{Assembly, entry};
use crate::support::{fixtures, hang, validity};
use crate::validate::{build, compute};

/// `%x` and `%c` are known only as the shader runs, and a store to `%out` is its result.
const DECLARATIONS: &str = "
    %false = ConstantFalse %bool; %buffer = Global StorageBuffer %Cell @Slot 0 0
    %cell = TypePointer StorageBuffer %u32";
const START: &str =
    "%out = AccessChain %cell %buffer %0; %x = Load %u32 %out; %c = IEqual %bool %x %3";

fn shader(declarations: &str, body: &str) -> Assembly {
    compute(&format!("{DECLARATIONS}; {declarations}"), &format!("{START}; {body}"))
}

/// Prunes a valid module, and checks that it stays valid and that a second time changes nothing.
#[track_caller]
fn pruned_with(words: &[u32], options: PruneOptions) -> Vec<u32> {
    assert!(validity::options_of(open(words)).is_some());
    let once = edit::prune(open(words), options).unwrap();
    validity::assert_stays_valid(open(words), &once);
    assert_eq!(edit::prune(open(&once), options).unwrap(), once);
    once
}

#[track_caller]
fn pruned(shader: &Assembly) -> Vec<u32> {
    pruned_with(&shader.words, PruneOptions::new())
}

fn has(words: &[u32], id: Id) -> bool {
    IdIndex::new(open(words)).get(id).is_some()
}

/// The opcodes of the blocks, without `Op` and without those of `START`. A stored constant follows its store.
fn code(words: &[u32]) -> String {
    let index = IdIndex::new(open(words));
    let body = open(words).instructions().skip_while(|raw| raw.opcode() != Opcode::Label);
    let is_shown = |opcode| ![Opcode::AccessChain, Opcode::Load, Opcode::IEqual].contains(&opcode);
    let names = body.skip(1).filter(|raw| is_shown(raw.opcode())).map(|raw| {
        let stored =
            (raw.opcode() == Opcode::Store).then(|| index.get(Id(raw.words()[2])).unwrap());
        match stored.filter(|value| value.opcode() == Opcode::Constant) {
            Some(value) => format!("Store={}", value.words()[3]),
            None => raw.opcode().name().unwrap_or("OpUnknown")[2..].to_owned(),
        }
    });
    Vec::from_iter(names).join(" ").replace(" Return FunctionEnd", "")
}

const LOOP: &str = "Branch %h; %h = Label; %i = Phi %i32 %first %start %next %k; LoopMerge %m %k 0
    Branch %t; %t = Label; %more = SLessThan %bool %i %count; BranchConditional %more %b %m
    %b = Label; BODY; Branch %k; %k = Label; %next = IAdd %i32 %i %1; Branch %h; %m = Label; Store %out %2";

/// Each body, and the code that is left of it.
const CASES: &[(&str, &str)] = &[
    ("%a = IAdd %u32 %2 %3; %b = IMul %u32 %a %a; Store %out %b", "Store=25"),
    ("%a = UDiv %u32 %2 %0; Store %out %a", "UDiv Store"),
    ("%a = FAdd %f32 %one %one; %b = Bitcast %u32 %a; Store %out %b", "FAdd Bitcast Store"),
    ("%a = Select %u32 %false %1 %x; %b = IAdd %u32 %a %0; Store %out %b", "Store"),
    ("%a = ULessThan %bool %x %0; %b = Select %u32 %a %1 %2; Store %out %b", "Store=2"),
    ("%a = LogicalOr %bool %c %true; %b = Select %u32 %a %1 %2; Store %out %b", "Store=1"),
    (
        "SelectionMerge %m 0; BranchConditional %false %a %b; %a = Label; Store %out %1; Branch %m
         %b = Label; Branch %m; %m = Label; %p = Phi %u32 %1 %a %3 %b; Store %out %p",
        "Store=3",
    ),
    // The merge block comes before the arm that now dominates it.
    (
        "SelectionMerge %m 0; BranchConditional %true %a %m; %m = Label; Store %out %2; Branch %z
         %a = Label; Store %out %1; Branch %m; %z = Label",
        "Store=1 Store=2",
    ),
    // A nested branch leaves through the merge block, and so gets the merge instruction.
    (
        "SelectionMerge %m 0; BranchConditional %true %a %m; %a = Label; BranchConditional %c %m %b
         %b = Label; Store %out %1; Branch %m; %m = Label",
        "SelectionMerge BranchConditional Label Store=1 Branch Label",
    ),
    (
        "SelectionMerge %m 0; Switch %2 %m 1 %a 2 %b 3 %d; %a = Label; Store %out %1; Branch %b
         %b = Label; Store %out %2; Branch %d; %d = Label; Store %out %3; Branch %m; %m = Label",
        "Store=2 Store=3",
    ),
    // A break from inside an `if` needs the switch.
    (
        "SelectionMerge %m 0; Switch %1 %m 1 %a 2 %d; %a = Label; SelectionMerge %n 0
         BranchConditional %c %b %n; %b = Label; Branch %m; %n = Label; Store %out %1; Branch %m
         %d = Label; Store %out %2; Branch %m; %m = Label",
        "SelectionMerge Switch Label SelectionMerge BranchConditional Label Branch Label Store=1 Branch Label",
    ),
    (
        "Branch %h; %h = Label; LoopMerge %m %k 0; Branch %b; %b = Label; Store %out %1; Branch %k
         %k = Label; BranchConditional %false %h %m; %m = Label",
        "Store=1",
    ),
    // A loop with a break keeps a back edge, though it is never taken.
    (
        "Branch %h; %h = Label; LoopMerge %m %k 0; BranchConditional %c %b %m; %b = Label; Store %out %1
         BranchConditional %true %m %k; %k = Label; Store %out %2; Branch %h; %m = Label",
        "Branch Label LoopMerge BranchConditional Label Store=1 Branch Label Branch Label",
    ),
    (
        "SelectionMerge %m 0; BranchConditional %c %a %m; %a = Label; %y = IAdd %u32 %x %x; Branch %m
         %m = Label; Store %out %1",
        "Store=1",
    ),
    (
        "SelectionMerge %m 0; BranchConditional %c %a %m; %a = Label; Branch %m
         %m = Label; %p = Phi %u32 %1 %a %2 %start; Store %out %p",
        "SelectionMerge BranchConditional Label Branch Label Phi Store",
    ),
    ("%y = AtomicIIncrement %u32 %out %1 %0; ControlBarrier %2 %2 %0", "AtomicIIncrement ControlBarrier"),
];

#[test]
fn each_case_leaves_the_code_that_it_should() {
    for (body, expected) in CASES {
        assert_eq!(code(&pruned(&shader("", body))), *expected, "{body}");
    }
}

#[test]
fn a_loop_goes_if_it_never_runs_or_does_nothing() {
    let with = |count: u32, body: &str| {
        let constants = format!("%first = Constant %i32 0; %count = Constant %i32 {count}");
        code(&pruned(&shader(&constants, &LOOP.replace("BODY", body))))
    };
    assert_eq!(with(0, "Store %out %1"), "Store=2");
    assert_eq!(with(4, "Nop"), "Store=2");
    assert!(
        with(1, "Store %out %1")
            .contains("Phi SLessThan LoopMerge BranchConditional Label Store=1")
    );
}

#[test]
fn a_variable_that_is_only_written_goes_unless_it_is_volatile() {
    let declarations = "%p = Global Private %u32; %w = Global Workgroup %u32";
    let shader = shader(declarations, "%y = IAdd %u32 %x %x; Store %p %y; Store %w %y");
    let words = pruned(&shader);
    assert!(["p", "w", "y", "buffer"].iter().all(|name| !has(&words, shader.id(name))));
    let volatile = self::shader(declarations, "Store %p %1 1; %y = Load %u32 %w 1");
    assert!(["p", "w"].iter().all(|name| has(&pruned(&volatile), volatile.id(name))));
}

#[test]
fn a_constant_does_not_take_a_place_where_it_would_break_a_rule() {
    let declarations =
        "%A = TypeArray %u32 %2; %a = Global Private %A; %P = TypePointer Private %u32
        %zero = Constant %i32 0";
    let body =
        "%i = ISub %i32 %zero %1; %e = AccessChain %P %a %i; %y = Load %u32 %e; Store %out %y";
    assert_eq!(code(&pruned(&shader(declarations, body))), "CopyObject Store");
}

#[test]
fn an_unknown_instruction_stays_with_all_that_it_may_use() {
    let body = format!(
        "%y = IAdd %u32 %1 %2; SelectionMerge %m 0; BranchConditional %true %m %a; %a = Label
         Store %out %1; Branch %m; %m = Label; {} %y",
        UNKNOWN.0
    );
    let shader = shader("", &body);
    let words = edit::prune(shader.module(), PruneOptions::new()).unwrap();
    assert_eq!(code(&words), "CopyObject Unknown");
    assert_eq!(operands(&words, UNKNOWN), [[shader.id("y").0]]);
}

#[test]
fn unused_resources_and_inputs_go_but_outputs_and_the_rate_of_shading_stay() {
    let declarations = "Capability SampleRateShading; %in = Global Input %vec4 @Location 0
        %sample = Global Input %u32 @BuiltIn SampleId @Flat; %color = Global Output %vec4 @Location 0
        %map = Global UniformConstant %combined @Slot 0 1; %push = Global PushConstant %Cell";
    let shader = build("Fragment", Environment::Vulkan1_3, declarations, "%s = Load %u32 %sample");
    let kept = |options| {
        let words = pruned_with(&shader.words, options);
        ["in", "sample", "s", "color", "map", "push"].map(|name| has(&words, shader.id(name)))
    };
    assert_eq!(kept(PruneOptions::new()), [false, true, true, true, false, false]);
    assert_eq!(
        kept(PruneOptions::new().keep_bindings(true)),
        [false, true, true, true, true, true]
    );
}

#[test]
fn a_nested_sample_decoration_and_the_sample_mask_bear_on_the_rate_too() {
    let declarations = "Capability SampleRateShading; %Inner = TypeStruct %f32 @0:Sample
        %Outer = TypeStruct %Inner; %nested = Global Input %Outer @Location 0
        %Mask = TypeArray %u32 %1; %mask = Global Input %Mask @BuiltIn SampleMask @Flat";
    let shader = build("Fragment", Environment::Vulkan1_3, declarations, "");
    assert!(["nested", "mask"].iter().all(|name| has(&pruned(&shader), shader.id(name))));
}

#[test]
fn a_loop_that_waits_on_coherent_memory_stays() {
    let body = "%p = AccessChain %cell %flag %0; Branch %h; %h = Label; %y = Load %u32 %p
        %waits = IEqual %bool %y %0; LoopMerge %m %h 0; BranchConditional %waits %h %m; %m = Label";
    for (decoration, stays) in [("@Coherent", true), ("", false)] {
        let flag = format!("%flag = Global StorageBuffer %Cell @Slot 0 1 {decoration}");
        assert_eq!(code(&pruned(&shader(&flag, body))).contains("LoopMerge"), stays);
    }
}

#[test]
fn a_store_to_part_of_an_untyped_variable_does_not_give_its_value() {
    let declarations = r#"Capability UntypedPointersKHR
        Extension "SPV_KHR_untyped_pointers"; %none = ConstantNull %u64
        %P = TypeUntypedPointerKHR Function; %out = Global Output %u32 @Location 0"#;
    let body = "%v = UntypedVariableKHR %P Function %u64; Store %v %0; Branch %h; %h = Label
        %y = Load %u64 %v; %more = UGreaterThan %bool %y %none; LoopMerge %m %k 0
        BranchConditional %more %k %m; %k = Label; Store %out %1; Branch %h; %m = Label";
    let shader = build("Fragment", "spv1.5".parse().unwrap(), declarations, body);
    assert!(code(&pruned(&shader)).contains("Store=1"));
}

#[test]
fn idle_capabilities_go() {
    let words = pruned(&shader("Capability VariablePointers", "Store %out %1"));
    assert_eq!(operands(&words, Opcode::Capability), [[1]]);
    let body = "%p = Select %cell %c %out %out; Store %p %1";
    assert_eq!(
        operands(&pruned(&shader("Capability VariablePointers", body)), Opcode::Capability).len(),
        2
    );
}

#[test]
fn debug_information_stays_for_what_stays() {
    let words = fixtures::words("vulkan/debug_info");
    let count = |words: &[u32]| opcodes(words).iter().filter(|it| **it == Opcode::ExtInst).count();
    assert!(count(&pruned_with(&words, PruneOptions::new())) > count(&words) / 2);
}

#[test]
fn a_variant_has_only_the_bindings_that_its_values_need() {
    let words = sample("uber");
    let pruner = Pruner::new(open(&words), PruneOptions::new()).unwrap();
    for (lights, shadows, expected) in [(0, true, 2), (2, false, 3), (2, true, 4)] {
        let values = Specialization::new().with(0, lights).with(3, shadows);
        let variant = pruner.variant(&values).unwrap();
        let frozen = edit::freeze_all(open(&words), &values).unwrap();
        assert_eq!(variant, pruned_with(&frozen, PruneOptions::new()));
        assert_eq!(Reflection::from_words(&variant).unwrap().bindings().len(), expected);
    }
    let partial = pruner.partial_variant(&Specialization::new().with(3, false)).unwrap();
    let reflection = Reflection::from_words(&partial).unwrap();
    assert_eq!(entry(&reflection).used_spec_ids(), [0, 1, 2, 4, 5]);
    let absent = pruner.variant(&Specialization::new().with(9, 1));
    assert!(matches!(absent, Err(EditError::NoSuchSpecId { spec_id: 9, .. })));
}

#[test]
fn an_empty_array_is_refused_only_if_it_stays() {
    let declarations = "%n = SpecConstant %u32 2 @SpecId 0; %on = SpecConstantTrue %bool @SpecId 1
        %A = TypeArray %u32 %n @ArrayStride 4; %B = TypeStruct %A @Block @0:Offset 0
        %lights = Global StorageBuffer %B @Slot 0 1";
    let body = "SelectionMerge %m 0; BranchConditional %on %a %m; %a = Label
        %p = AccessChain %cell %lights %0 %x; Store %p %1; Branch %m; %m = Label";
    let shader = shader(declarations, body);
    let pruner = Pruner::new(shader.module(), PruneOptions::new()).unwrap();
    let with = |is_on| pruner.variant(&Specialization::new().with(0, 0).with(1, is_on));
    validity::assert_stays_valid(shader.module(), &with(false).unwrap());
    let Err(EditError::Module(error)) = with(true) else { panic!() };
    assert!(matches!(error.kind(), ErrorKind::SizeTooSmall { spec_id: Some(0), .. }), "{error}");
}

#[test]
fn an_entry_point_uses_the_constants_of_its_code_its_types_and_its_size() {
    let declarations = "%a = SpecConstant %u32 2 @SpecId 7; %b = SpecConstant %u32 2 @SpecId 3
        %idle = SpecConstant %u32 2 @SpecId 5; %d = SpecConstant %u32 2 @SpecId 9
        %size = SpecConstantComposite %uvec3 %d %1 %1 @BuiltIn WorkgroupSize
        %sum = SpecConstantOp %u32 128 %a %1; %A = TypeArray %u32 %b; %array = Global Private %A";
    let body = "%whole = Load %A %array; %r = FunctionCall %void %f; Return; FunctionEnd
        %f = Function %void 0 %action; %l = Label; %y = IAdd %u32 %sum %sum; Return; FunctionEnd
        %g = Function %void 0 %action; %k = Label; %z = IAdd %u32 %idle %1";
    assert_eq!(entry(&shader(declarations, body).reflect()).used_spec_ids(), [3, 7, 9]);
}

#[test]
fn thousands_of_branches_take_no_longer_than_their_length() {
    let step = |n| {
        format!(
            "SelectionMerge %m{n} 0; Switch %1 %m{n} 1 %a{n}; %a{n} = Label; Branch %m{n}; %m{n} = Label"
        )
    };
    let body = Vec::from_iter((0..20_000).map(step)).join("\n");
    let words = shader("", &format!("{body}; Store %out %1")).words;
    let words = hang::must_finish(move || edit::prune(open(&words), PruneOptions::new()).unwrap());
    assert_eq!(code(&words), "Store=1");
}

fn own_modules() -> impl Iterator<Item = Vec<u32>> {
    let paths = [fixtures::root(), tools::samples()].map(|folder| fixtures::modules_under(&folder));
    paths.concat().into_iter().map(|path| fixtures::read(&path))
}

#[test]
fn every_fixture_stays_valid() {
    let valid = own_modules().filter(|words| validity::options_of(open(words)).is_some());
    assert!(Vec::from_iter(valid.map(|words| pruned_with(&words, PruneOptions::new()))).len() > 30);
}

#[test]
#[ignore = "needs spirv-val"]
fn spirv_val_takes_each_case_and_each_variant_of_the_corpus() {
    let corpus = fixtures::corpus().into_iter().map(|path| fixtures::read(&path));
    let cases = CASES.iter().map(|(body, _)| shader("", body).words);
    for words in cases.chain(own_modules()).chain(corpus) {
        let is_sound = |_: &_| !super::has_misplaced_decoration(open(&words));
        let Some(environment) = tools::environment_of(&words).filter(is_sound) else { continue };
        let pruner = Pruner::new(open(&words), PruneOptions::new()).unwrap();
        let variant = pruner.variant(&Specialization::new());
        let variant = variant.or_else(|_| edit::prune(open(&words), PruneOptions::new()));
        tools::validate(&variant.unwrap(), environment).unwrap();
    }
}

// The C header lets threads share one.
const _: &dyn Sync = &std::marker::PhantomData::<Pruner<'static>>;
