//! Memory does not grow with the number of files.

// The limit would also count the memory of an emulator.
#![cfg(all(target_os = "linux", target_pointer_width = "64"))]

use std::io;
use std::process::{Command, Stdio};

use super::{Sandbox, bytes};
use crate::support::assembly::{Assembly, declaring};

/// Runs the program on copies of a module, with room for 64 MiB of data. Returns the bytes printed.
///
/// That is a quarter of what any input may take, so that small inputs can show the growth.
fn within_the_limit(command: &str, module: &Assembly, copies: usize) -> u64 {
    let sandbox = Sandbox::new();
    for copy in 0..copies {
        sandbox.write(&format!("in/{copy}.spv"), bytes(&module.words));
    }
    let script = format!("ulimit -d 65536 && exec \"$0\" {command} in");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_spirv-view")]).current_dir(sandbox.path(""));
    let mut child = shell.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let printed = io::copy(&mut child.stdout.take().unwrap(), &mut io::sink()).unwrap();
    assert!(child.wait().unwrap().success(), "{command}");
    printed
}

#[test]
fn reports_that_dwarf_their_modules_do_not_pile_up() {
    let level = |last: u32| {
        format!("%S{} = TypeStruct %S{last} %S{last} @0:Offset 0 @1:Offset 0\n", last + 1)
    };
    let (levels, name): (String, _) = ((0..7).map(level).collect(), "n".repeat(8000));
    let module = declaring(&format!(
        "%S0 = TypeStruct %u32 @0:Offset 0; MemberName %S0 0 \"{name}\"
        {levels}%v = Global Uniform %S7 @Slot 0 0"
    ));
    assert!(within_the_limit("reflect --json", &module, 100) > 96 << 20);
}

#[test]
fn a_layout_keeps_no_module_that_it_has_merged() {
    // Megabytes of computed constants, and of the module's own words.
    let text = format!("SourceExtension \"{}\"\n", "x".repeat(250_000));
    let module = declaring(&format!(
        "{}%length = Constant %u32 40000; %A = TypeArray %u32 %length; %zeros = ConstantNull %A
        %changed = SpecConstantOp %A CompositeInsert %3 %zeros 7",
        text.repeat(4)
    ));
    assert!(within_the_limit("layout --json", &module, 100) > 0);
}
