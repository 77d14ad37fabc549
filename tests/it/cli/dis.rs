use std::fs;

use super::{Sandbox, small};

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
