//! Runs compilers on generated source.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A C and a C++ compiler, each with the variable that names another.
type Compilers = [(&'static str, &'static str); 2];

pub const NATIVE: Compilers = [("CC", "cc"), ("CXX", "c++")];
pub const WINDOWS: Compilers =
    [("MINGW_CC", "x86_64-w64-mingw32-gcc"), ("MINGW_CXX", "x86_64-w64-mingw32-g++")];

/// Writes the texts to an empty folder as `0.EXTENSION` and so on.
pub fn save(folder: &str, extension: &str, texts: &[String]) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("structs").join(folder);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    let save = |(number, text)| {
        let path = folder.join(format!("{number}.{extension}"));
        fs::write(&path, text).unwrap();
        path
    };
    texts.iter().enumerate().map(save).collect()
}

pub fn compiler(variable: &str, default: &str) -> Command {
    Command::new(std::env::var_os(variable).unwrap_or_else(|| OsString::from(default)))
}

/// What the compiler objects to, if anything.
fn complaints(command: &mut Command) -> Option<String> {
    let output = command.output().unwrap();
    let text = String::from_utf8_lossy(&output.stderr).chars().take(4000).collect();
    (!output.status.success()).then_some(text)
}

pub fn rustc(root: &Path, edition: &str) -> Option<String> {
    let flags = ["--crate-type=lib", "--crate-name=blocks", "--emit=metadata", "-Dwarnings"];
    let mut command = compiler("RUSTC", "rustc");
    command.args(flags).args(["--edition", edition, "--out-dir"]).arg(root.parent().unwrap());
    complaints(command.arg(root))
}

/// What `rustc` objects to in a program that follows the generated `bindings`.
pub fn rust_program(folder: &str, bindings: &str, program: &str) -> Option<String> {
    rustc(&save(folder, "rs", &[format!("{bindings}\n{program}")])[0], "2024")
}

pub fn c_and_cpp(compilers: Compilers, paths: &[PathBuf], flags: &[&str]) -> [Option<String>; 2] {
    let [c, cpp] = compilers;
    [(c, "-xc", "-std=c11"), (cpp, "-xc++", "-std=c++17")].map(
        |((variable, default), language, standard)| {
            let strict = ["-Wall", "-Wextra", "-pedantic", "-Werror", "-Wpadded", "-fsyntax-only"];
            let mut command = compiler(variable, default);
            complaints(command.args([language, standard]).args(strict).args(flags).args(paths))
        },
    )
}
