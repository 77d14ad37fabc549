//! Modules that are built to make the work grow faster than they do.

use std::fmt::Write;

use spirv_view::needs::Needs;
use spirv_view::{ErrorKind, Limit};

use super::{limit, members, needs_of};
use crate::support::assembly::{declaring, shader};
use crate::support::hang::must_finish;

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).fold(String::new(), |mut text, at| {
        writeln!(text, "{}", line(at)).unwrap();
        text
    })
}

#[test]
fn structs_that_each_hold_two_of_the_last_are_not_expanded() {
    let level =
        |at: usize| format!("%s{} = TypeStruct %s{at} %s{at} @0:Offset 0 @1:Offset 0", at + 1);
    let declarations = format!(
        "%u8 = TypeInt 8 0; %s0 = TypeStruct %u8 @0:Offset 0\n{}
         %b = Global StorageBuffer %s60 @Slot 0 0; %w = Global Workgroup %s60",
        lines(60, level)
    );
    let module = shader("GLCompute", &declarations, "%x = Load %s60 %w");
    let needs = must_finish(move || needs_of(&module.words));
    assert_eq!(members(&needs), ["storageBuffer8BitAccess"]);
    assert_eq!(
        limit(&needs, "maxComputeSharedMemorySize").unwrap().to_string(),
        (1u64 << 60).to_string()
    );
}

#[test]
fn many_blocks_that_share_a_wide_struct_meet_the_limit() {
    const COUNT: usize = 10_000;
    let offsets: String = (0..COUNT).map(|at| format!(" @{at}:Offset {}", 4 * at)).collect();
    let block = |at| {
        format!(
            "%B{at} = TypeStruct %Wide @Block @0:Offset 0; %b{at} = Global Uniform %B{at} @Slot 0 {at}"
        )
    };
    let wide = format!("%Wide = TypeStruct{}{offsets}", " %u32".repeat(COUNT));
    let module = declaring(&format!("{wide}\n{}", lines(COUNT, block)));
    let error = must_finish(move || Needs::of_module(&module.reflect()).unwrap_err());
    assert_matches!(error.kind(), ErrorKind::LimitExceeded { limit: Limit::ReflectionSteps, .. });
}

#[test]
fn many_entry_points_share_one_reading_of_a_long_chain_of_calls() {
    const COUNT: usize = 30_000;
    let entries = lines(COUNT, |at| format!("EntryPoint Vertex %f_0 \"e{at}\""));
    let link = |at| {
        let start =
            format!("Return; FunctionEnd; %f_{at} = Function %void 0 %action; %l{at} = Label");
        format!("{start}; %c{at} = FunctionCall %void %f_{}", at + 1)
    };
    let last = format!(
        "Return; FunctionEnd; %f_{COUNT} = Function %void 0 %action; %end = Label
         %x = GroupNonUniformElect %bool %3"
    );
    let module = shader("GLCompute", &entries, &(lines(COUNT, link) + &last));
    let needs = must_finish(move || Needs::new(module.reflect().entry_points()).unwrap());
    assert_eq!(members(&needs), ["subgroupSupportedStages|supportedStages"]);
}
