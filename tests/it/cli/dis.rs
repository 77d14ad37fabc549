use std::fs;

use spirv_view::grammar::{SDK_VERSION, SPIRV_VERSION};

use super::{Sandbox, bytes, small};
use crate::support::builder::MAGIC;

const LISTING: &str = "OpCapability Shader\n%float = OpTypeFloat 32\n";

fn dis(sandbox: &Sandbox, flags: &[&str]) -> String {
    let arguments = [&["dis", "--no-header", "--no-indent", "-"], flags].concat();
    let run = sandbox.run_with_input(&arguments, &small());
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    run.stdout
}

#[test]
fn each_flag_has_its_effect() {
    let sandbox = Sandbox::new();
    let plain = sandbox.run_with_input(&["dis", "-"], &small()).stdout;
    assert!(
        plain.starts_with("; SPIR-V\n") && plain.ends_with("\n      %float = OpTypeFloat 32\n")
    );
    assert_eq!(dis(&sandbox, &[]), LISTING);
    assert_eq!(dis(&sandbox, &["-o", "-"]), LISTING);
    assert_eq!(dis(&sandbox, &["--color", "--no-color"]), LISTING);
    assert!(dis(&sandbox, &["--raw-id"]).contains("%1 = "));
    assert!(dis(&sandbox, &["--offsets"]).ends_with("; 0x0000001c\n"));
    assert!(dis(&sandbox, &["--color"]).contains("\x1b[34m%float"));
}

#[test]
fn each_flag_for_structure_has_its_effect() {
    // Three labels, of which the first branches to the last, and an unknown opcode.
    let blocks = [0x2_00F8, 1, 0x2_00F9, 3, 0x2_00F8, 2, 0x2_00F8, 3, 0x1_FFF0];
    let module = bytes(&[&[MAGIC, 0x1_0000, 0, 4, 0][..], &blocks].concat());
    for (flag, expected) in [
        ("--nested-indent", "\n\n%1 = OpLabel\n  OpBranch %3\n"),
        ("--reorder-blocks", "OpBranch %3\n%3 = OpLabel\n"),
        ("--handle-unknown-opcodes", "OpUnknown(65520, 1)"),
    ] {
        let run = Sandbox::new().run_with_input(&["dis", "--no-indent", flag], &module);
        assert!(run.code == 0 && run.stdout.contains(expected), "{flag}: {run:?}");
    }
    assert!(dis(&Sandbox::new(), &["--comment"]).contains("\n; Types, variables and constants\n"));
}

#[test]
fn without_a_file_it_reads_standard_input() {
    let run = Sandbox::new().run_with_input(&["dis", "--no-header", "--no-indent"], &small());
    assert_eq!((run.code, run.stdout.as_str()), (0, LISTING));
    let run = Sandbox::new().run_with_input(&["dis"], b"");
    assert!(run.code == 1 && run.stderr.contains("<stdin>"), "{run:?}");
}

#[test]
fn version_names_this_program_and_its_grammar() {
    let run = Sandbox::new().run(&["dis", "--version", "absent.spv"]);
    let target = format!("Target: SPIR-V {SPIRV_VERSION}, grammar of Vulkan SDK {SDK_VERSION}\n");
    assert_eq!((run.code, run.stdout), (0, Sandbox::new().run(&["--version"]).stdout + &target));
}

#[test]
fn output_replaces_a_file_and_leaves_no_other() {
    let sandbox = Sandbox::new();
    sandbox.write("out", "old");
    assert_eq!(sandbox.run(&["dis", "absent.spv", "-o", "out"]).code, 1);
    assert_eq!(fs::read_to_string(sandbox.path("out")).unwrap(), "old");
    assert_eq!(dis(&sandbox, &["--color", "-o", "out"]), "");
    assert_eq!(fs::read_to_string(sandbox.path("out")).unwrap(), LISTING);
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 1);
}

#[test]
fn an_output_that_cannot_be_written_is_named() {
    let run = Sandbox::new().run_with_input(&["dis", "-", "-o", "absent/out"], &small());
    assert!(run.code == 1 && run.stderr.contains("absent/out: "), "{run:?}");
}

#[cfg(unix)]
#[test]
fn output_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let sandbox = Sandbox::new();
    sandbox.write("sub/real", "old");
    fs::set_permissions(sandbox.path("sub/real"), PermissionsExt::from_mode(0o640)).unwrap();
    for (link, target) in [("sub/link", "real"), ("sub/dangling", "new")] {
        symlink(target, sandbox.path(link)).unwrap();
        dis(&sandbox, &["-o", link]);
        assert!(sandbox.path(link).is_symlink());
        assert_eq!(fs::read_to_string(sandbox.path("sub").join(target)).unwrap(), LISTING);
    }
    let mode = fs::metadata(sandbox.path("sub/real")).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o640);
}

#[cfg(unix)]
#[test]
fn output_goes_into_a_pipe_without_replacing_it() {
    assert_eq!(dis(&Sandbox::new(), &["-o", "/dev/fd/1"]), LISTING);
}
