//! Each limit from both sides, and the deepest input on a small stack.

use spirv_view::reflect::Reflection;
use spirv_view::{Error, ErrorKind, Limit};

use crate::support::assembly::{Assembly, declaring, entry, shader};
use crate::support::hang::must_finish;

fn repeated(count: usize, line: impl Fn(usize, usize) -> String) -> String {
    (0..count).map(|last| line(last, last + 1) + "\n").collect()
}

/// A buffer of structs, each of which holds the last within `arrays` levels of array.
fn nested(structs: usize, arrays: usize) -> Assembly {
    let levels = repeated(structs, |last, this| {
        let first = if last == 0 { "%u32".to_owned() } else { format!("%S{last}") };
        let level = |at| if at == 0 { first.clone() } else { format!("%A{this}_{at}") };
        let array = |inner, outer| {
            format!("{} = TypeArray {} %1 @ArrayStride 4", level(outer), level(inner))
        };
        format!("{}%S{this} = TypeStruct {} @0:Offset 0", repeated(arrays, array), level(arrays))
    });
    declaring(&format!("{levels}%v = Global StorageBuffer %S{structs} @Slot 0 0"))
}

#[track_caller]
fn assert_limit(error: Error, expected: Limit) {
    let is_it = matches!(error.kind(), ErrorKind::LimitExceeded { limit, .. } if limit == expected);
    assert!(is_it, "{error}");
}

#[test]
fn struct_depth() {
    assert_eq!(nested(256, 0).reflect().bindings().len(), 1);
    let deeper = nested(257, 0);
    assert_limit(deeper.error(), Limit::StructDepth);
    assert_eq!(deeper.error().offset(), deeper.offset("S257"));
}

#[test]
fn array_depth() {
    assert_eq!(nested(1, 256).reflect().bindings().len(), 1);
    let deeper = nested(1, 257);
    assert_limit(deeper.error(), Limit::ArrayDepth);
    assert_eq!(deeper.error().offset(), deeper.offset("A1_257"));
}

#[test]
fn exponential_structs_reflect_but_are_not_written_out() {
    let doubling = |depth| {
        let levels = repeated(depth, |last, this| {
            let offset = 4u64 << last;
            format!("%S{this} = TypeStruct %S{last} %S{last} @0:Offset 0 @1:Offset {offset}")
        });
        declaring(&format!(
            "%S0 = TypeStruct %u32 @0:Offset 0; {levels}%v = Global Uniform %S{depth} @Slot 0 0"
        ))
    };
    doubling(16).reflect().check_member_expansion().unwrap();
    assert_limit(
        doubling(17).reflect().check_member_expansion().unwrap_err(),
        Limit::ExpandedBytes,
    );

    let module = doubling(29);
    must_finish(move || {
        let reflection = module.reflect();
        let block = reflection.bindings().next().unwrap().block().unwrap();
        assert_eq!(block.size(), 1 << 31);
        assert_eq!(block.locate(&["1"; 29].join(".")).unwrap().offset(), (1 << 31) - 4);
        assert_eq!(reflection.check_expansion().unwrap_err().offset(), module.offset("v"));
        assert!(format!("{reflection:?}").len() < 1000);
        #[cfg(feature = "serde")]
        assert!(serde_json::to_string(&reflection).unwrap_err().to_string().contains("limit"));
    });
}

#[test]
fn exponential_structs_are_never_walked_in_full() {
    // The members overlap, so the size does not bound the depth.
    let levels = repeated(60, |last, this| {
        format!("%S{this} = TypeStruct %S{last} %S{last} @0:Offset 0 @1:Offset 0")
    });
    let module = declaring(&format!(
        "%S0 = TypeStruct %u32 @0:Offset 0; {levels}%v = Global Uniform %S60 @Slot 0 0"
    ));
    must_finish(move || {
        let reflection = module.reflect();
        let block = reflection.bindings().next().unwrap().block().unwrap();
        assert_eq!(block.size(), 4);
        assert_eq!(block.locate(&["1"; 60].join(".")).unwrap().offset(), 0);
        assert_limit(reflection.check_expansion().unwrap_err(), Limit::ExpandedBytes);
        assert!(format!("{reflection:?}").len() < 1000);
        #[cfg(feature = "serde")]
        assert!(serde_json::to_writer(std::io::sink(), &reflection).is_err());
    });
}

#[test]
fn a_block_name_is_paid_for_by_each_entry_point_that_shows_it() {
    let shown_by = |entry_points| {
        let (name, entry) = ("x".repeat(100_000), "EntryPoint Vertex %main \"e\" %v\n");
        let variable = "%v = Global Uniform %Cell @Slot 0 0; Name %v \"\"";
        let entries = entry.repeat(entry_points);
        declaring(&format!("{variable}; Name %Cell \"{name}\"; {entries}"))
            .reflect()
            .check_expansion()
    };
    shown_by(600).unwrap();
    assert_limit(shown_by(800).unwrap_err(), Limit::ExpandedBytes);
}

#[test]
fn many_entry_points_may_share_many_bindings() {
    let samplers = repeated(200, |binding, _| {
        format!(
            "%a_sampler_with_a_long_name_{binding} = Global UniformConstant %sampler @Slot 0 {binding}"
        )
    });
    let loads =
        repeated(200, |at, _| format!("%s{at} = Load %sampler %a_sampler_with_a_long_name_{at}"));
    let shared_by = |entry_points| {
        let entries = "EntryPoint Fragment %main \"e\"\n".repeat(entry_points);
        shader("Fragment", &format!("{entries}{samplers}"), &loads).reflect().check_expansion()
    };
    // Their JSON has 22 MB, and 83 MB.
    shared_by(1600).unwrap();
    assert_limit(shared_by(6000).unwrap_err(), Limit::ExpandedBytes);
}

#[test]
fn the_leaves_of_a_long_array_pass_the_expansion_limit() {
    let of = |length: u32| {
        declaring(&format!(
            "%n = Constant %u32 {length}; %A = TypeArray %f32 %n @ArrayStride 4
            %S = TypeStruct %A @Block @0:Offset 0; %v = Global StorageBuffer %S @Slot 0 0"
        ))
    };
    of(1_000_000).reflect().check_expansion().unwrap();
    let long = of(500_000_000);
    assert_limit(long.reflect().check_expansion().unwrap_err(), Limit::ExpandedBytes);
    long.reflect().check_member_expansion().unwrap();
}

#[test]
fn computed_elements() {
    let of = |length: u32| {
        declaring(&format!(
            "%length = Constant %u32 {length}; %A = TypeArray %u32 %length; %zeros = ConstantNull %A
            %all = SpecConstantOp %A CompositeInsert %3 %zeros 7
            %n = SpecConstantOp %u32 CompositeExtract %all 7
            %T = TypeArray %sampler %n; %v = Global UniformConstant %T @Slot 0 0"
        ))
    };
    assert_eq!(of(4096).reflect().bindings().next().unwrap().count(), Some(3));
    assert_limit(of(8192).error(), Limit::ComputedElements);
}

#[test]
fn reflection_steps() {
    // Each entry point lists each mode, so the work is their product.
    let square = |side| {
        let pair = "EntryPoint Vertex %main \"e\"; ExecutionMode %main Xfb\n";
        declaring(&pair.repeat(side))
    };
    assert_eq!(square(2000).reflect().entry_points().len(), 2001);
    assert_limit(square(2100).error(), Limit::ReflectionSteps);
}

/// Reflects, prints, serializes and drops the results on a stack of 256 KiB.
fn on_a_small_stack(module: &Assembly, check: impl FnOnce(&Reflection<'_>) + Send) {
    let words = module.module();
    let work = || {
        let reflection = Reflection::new(words).unwrap();
        check(&reflection);
        assert!(format!("{reflection:#?}").contains("bindings"));
        #[cfg(feature = "serde")]
        {
            serde_json::to_writer(std::io::sink(), &reflection).unwrap();
            serde_json::to_writer_pretty(std::io::sink(), &reflection).unwrap();
        }
    };
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(256 << 10);
        thread.spawn_scoped(scope, work).unwrap().join().unwrap();
    });
}

#[test]
fn the_deepest_types_fit_a_small_stack() {
    on_a_small_stack(&nested(256, 256), |reflection| {
        let block = reflection.bindings().next().unwrap().block().unwrap();
        let path = vec![format!("0{}", "[0]".repeat(256)); 256].join(".");
        assert_eq!(block.locate(&path).unwrap().ty().to_string(), "u32");
    });
}

#[test]
fn long_chains_of_calls_and_constants_fit_a_small_stack() {
    const LENGTH: usize = 5000;
    let sums =
        repeated(LENGTH, |last, this| format!("%n{this} = SpecConstantOp %u32 IAdd %n{last} %1"));
    let declarations = format!(
        "%n0 = SpecConstant %u32 0; {sums}%T = TypeArray %Cell %n{LENGTH}
        %p0 = Global StorageBuffer %T @Slot 0 0"
    );
    let calls = repeated(LENGTH, |last, this| {
        format!(
            "%r{this} = FunctionCall %void %call{this} %p{last}; Return; FunctionEnd
            %call{this} = Function %void 0 %action; %p{this} = FunctionParameter %p0_ptr
            %l{this} = Label"
        )
    });
    let module = shader("GLCompute", &declarations, &format!("{calls}%x = Load %T %p{LENGTH}"));
    on_a_small_stack(&module, |reflection| {
        let binding = entry(reflection).bindings().next().unwrap();
        assert_eq!(binding.count(), Some(LENGTH as u32));
        let access = reflection.usage().unwrap().access(entry(reflection), binding);
        assert_eq!(access.to_string(), "read");
    });
}

#[test]
fn exponential_structs_are_measured_once_each() {
    let levels = repeated(60, |last, this| format!("%S{this} = TypeStruct %S{last} %S{last}"));
    let offsets = repeated(60, |last, this| {
        format!("%E{this} = TypeStruct %E{last} %E{last} @0:Offset 0 @1:Offset 0")
    });
    let module = declaring(&format!(
        "%S0 = TypeStruct %u32; {levels}%shared = Global Workgroup %S60
        %E0 = TypeStruct %u32 @0:Offset 0; {offsets}%v = Global Uniform %E60 @Slot 0 0"
    ));
    must_finish(move || {
        let reflection = module.reflect();
        assert_eq!(reflection.other_variables().next().unwrap().size(), Some(4 << 60));
        assert_eq!(reflection.bindings().next().unwrap().block().unwrap().rules().count(), 0);
    });
}

#[test]
fn exponential_constants_are_traced_once_each() {
    let doubled = repeated(200, |last, this| {
        format!("%n{this} = SpecConstantOp %u32 BitwiseOr %n{last} %n{last}")
    });
    let module = declaring(&format!(
        "%n0 = SpecConstant %u32 1 @SpecId 5; {doubled}%T = TypeArray %f32 %n200"
    ));
    must_finish(move || {
        assert_eq!(module.reflect().ty(module.id("T")).unwrap().length_spec_ids(), [5]);
    });
}

#[test]
fn sampler_pairs_that_multiply_pass_a_limit() {
    let selecting = |side: usize| {
        let variables = repeated(side, |at, _| {
            format!(
                "%t{at} = Global UniformConstant %texture @Slot 0 {at}
                %s{at} = Global UniformConstant %sampler @Slot 1 {at}"
            )
        });
        let selects = repeated(side, |last, this| {
            format!(
                "%a{last} = Load %texture %t{last}; %i{this} = Select %texture %true %a{last} %i{last}
                %b{last} = Load %sampler %s{last}; %j{this} = Select %sampler %true %b{last} %j{last}"
            )
        });
        let body = format!("{selects}%both = SampledImage %combined %i{side} %j{side}");
        let module = shader("Fragment", &variables, &body);
        let reflection = module.reflect();
        reflection.usage().map(|usage| usage.entry_points().next().unwrap().sampler_pairs().count())
    };
    assert_eq!(selecting(100).unwrap(), 10_000);
    assert_limit(selecting(1000).unwrap_err(), Limit::ReflectionSteps);
}

#[cfg(feature = "serde")]
#[test]
fn a_long_chain_of_pointers_is_cut_short() {
    let chain = repeated(5000, |last, this| {
        format!("%P{this} = TypePointer PhysicalStorageBuffer %P{last}")
    });
    let module = declaring(&format!(
        "%P0 = TypeFloat 16; {chain}%T = TypeStruct %P5000 @0:Offset 0; %v = Global Uniform %T @Slot 0 0"
    ));
    on_a_small_stack(&module, |reflection| {
        assert!(serde_json::to_string(reflection).unwrap().len() < 10_000);
    });
}
