//! Output that names an open descriptor, or that a signal interrupts.

#![cfg(unix)]

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use spirv_view::Opcode;

use super::{Sandbox, bytes, small};
use crate::support::builder::{Builder, string};

#[test]
fn a_redirected_stream_is_written_to_and_not_replaced() {
    let sandbox = Sandbox::new();
    sandbox.write("in.spv", small());
    let listing = sandbox.run(&["dis", "in.spv"]).stdout;
    std::os::unix::fs::symlink("/dev/stdout", sandbox.path("link")).unwrap();
    for name in ["/dev/stdout", "/dev/fd/1", "link", "/dev/stderr"] {
        let mut log = File::create(sandbox.path("log")).unwrap();
        log.write_all(b"before\n").unwrap();
        let mut command = sandbox.command(&["dis", "in.spv", "-o", name]);
        command.stdout(log.try_clone().unwrap()).stderr(log.try_clone().unwrap());
        assert!(command.status().unwrap().success());
        log.write_all(b"after\n").unwrap();
        let written = fs::read_to_string(sandbox.path("log")).unwrap();
        assert_eq!(written, format!("before\n{listing}after\n"), "{name}");
    }
}

#[test]
fn any_descriptor_is_written_at_its_own_position() {
    let sandbox = Sandbox::new();
    sandbox.write("in.spv", small());
    let script = "{ \"$0\" dis in.spv -o /dev/fd/3; echo after >&3; } 3>log";
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_spirv-view")]).current_dir(sandbox.path(""));
    assert!(shell.status().unwrap().success());
    let listing = sandbox.run(&["dis", "in.spv"]).stdout;
    assert_eq!(fs::read_to_string(sandbox.path("log")).unwrap(), listing + "after\n");
}

#[test]
fn another_hard_link_keeps_the_old_contents_and_a_read_only_file_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("in.spv", small()).write("out", "old");
    fs::hard_link(sandbox.path("out"), sandbox.path("twin")).unwrap();
    assert_eq!(sandbox.run(&["dis", "in.spv", "-o", "out"]).code, 0);

    let mut permissions = fs::metadata(sandbox.path("twin")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(sandbox.path("twin"), permissions).unwrap();
    assert!(sandbox.run(&["dis", "in.spv", "-o", "twin"]).stderr.contains("read-only"));
    assert_eq!(fs::read_to_string(sandbox.path("twin")).unwrap(), "old");
}

#[test]
fn a_signal_leaves_the_old_file_whole() {
    // Each mention of the id prints its long name, so writing takes seconds.
    let mut builder = Builder::default();
    let id = builder.id();
    builder.emit(Opcode::Name, &[vec![id], string("n".repeat(250))].concat());
    for _ in 0..100 {
        builder.emit(Opcode::GroupDecorate, &[id; 60_000]);
    }
    let sandbox = Sandbox::new();
    sandbox.write("in.spv", bytes(&builder.words)).write("out/text", "old");
    let files = || fs::read_dir(sandbox.path("out")).unwrap().count();
    for (name, number) in [("INT", 2), ("TERM", 15)] {
        let before = files();
        let mut child = sandbox.command(&["dis", "in.spv", "-o", "out/text"]).spawn().unwrap();
        while files() == before {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::yield_now();
        }
        let kill = format!("kill -s {name} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_eq!(fs::read(sandbox.path("out/text")).unwrap(), b"old");
    }
}
