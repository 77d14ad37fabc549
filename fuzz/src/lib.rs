//! What the fuzz targets share. `docs/reliability.md` says how to run them.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/support/builder.rs"]
mod builder;
mod choices;
mod draft;
mod extensions;
mod mutations;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/support/samples.rs"]
mod samples;

use std::fmt::{self, Debug, Display, Write};
use std::fs;
use std::path::Path;

pub use choices::Choices;
pub use draft::{cross_over, mutate};

/// Declares a target that starts from the fixtures and mutates whole instructions.
#[macro_export]
macro_rules! target {
    (module: $check:path) => {
        fn open_and_check(bytes: &[u8]) {
            if let Ok(words) = spirv_view::Words::from_bytes(bytes) {
                $check(words.module());
            }
        }
        $crate::target!(bytes: open_and_check);
    };
    (bytes: $check:path) => {
        libfuzzer_sys::fuzz_target!(
            init: $crate::seed_corpus(env!("CARGO_BIN_NAME")),
            |bytes: &[u8]| $check(bytes)
        );
        libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
            $crate::mutate(data, size, max_size, seed)
        });
        libfuzzer_sys::fuzz_crossover!(|first: &[u8], second: &[u8], out: &mut [u8], seed: u32| {
            $crate::cross_over(first, second, out, seed)
        });
    };
}

/// Copies the fixtures to the folder that cargo-fuzz gives a target as its corpus.
pub fn seed_corpus(target: &str) {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    let corpus = package.join("corpus").join(target);
    fs::create_dir_all(&corpus).unwrap();
    for folder in ["fixtures/opencl", "fixtures/vulkan", "it/edit/shaders"] {
        for entry in fs::read_dir(package.join("../tests").join(folder)).unwrap() {
            let path = entry.unwrap().path();
            if path.extension().is_some_and(|extension| extension == "spv") {
                let name =
                    format!("{}-{}", folder.replace('/', "-"), path.file_name().unwrap().display());
                fs::copy(&path, corpus.join(name)).unwrap();
            }
        }
    }
}

/// Formats a value, and drops the text.
pub fn show(value: impl Debug) {
    write!(Discard, "{value:?}").unwrap();
}

/// The value of a result. An error must pass [`check_line`].
pub fn ok<T>(result: Result<T, impl Display>) -> Option<T> {
    result.map_err(check_line).ok()
}

/// Checks that a message is one line that is safe for a terminal.
pub fn check_line(message: impl Display) {
    let message = message.to_string();
    assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
}

struct Discard;

impl Write for Discard {
    fn write_str(&mut self, _: &str) -> fmt::Result {
        Ok(())
    }
}
