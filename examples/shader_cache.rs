//! Keeps shaders with their reflections, shares them with another thread, and reloads one.
//!
//! `cargo run --example shader_cache -- examples/shaders/scale.spv examples/shaders/blur.spv`

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, RwLock};
use std::{fs, thread};

use spirv_view::Words;
use spirv_view::reflect::OwnedReflection;
use spirv_view::validate::{Environment, validate};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Whoever holds a shader keeps that version, so a reload never changes a frame in flight.
#[derive(Default)]
struct ShaderCache {
    shaders: RwLock<HashMap<PathBuf, Arc<OwnedReflection>>>,
}

impl ShaderCache {
    fn get(&self, path: &Path) -> Option<Arc<OwnedReflection>> {
        self.shaders.read().unwrap().get(path).cloned()
    }

    /// Loads or reloads a file. After an error, the cache has what it had before.
    fn load(&self, path: &Path) -> Result<()> {
        let bytes = fs::read(path)?;
        let words = Words::from_bytes(&bytes)?;
        // This also catches a file that a compiler is still writing.
        validate(words.module(), Environment::Vulkan1_3)?;
        let shader = Arc::new(OwnedReflection::new(words)?);
        self.shaders.write().unwrap().insert(path.to_owned(), shader);
        Ok(())
    }
}

fn main() -> Result<()> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let first = paths.first().ok_or("usage: shader_cache FILE...")?;
    let cache = ShaderCache::default();
    paths.iter().try_for_each(|path| cache.load(path))?;

    thread::scope(|scope| {
        // The renderer reads while this thread reloads, as a file watcher would.
        scope.spawn(|| {
            for path in &paths {
                let shader = cache.get(path).expect("a shader is never removed");
                println!("{}: {}", path.display(), describe(&shader));
            }
        });
        match cache.load(first) {
            Ok(()) => println!("Reloaded {}", first.display()),
            Err(error) => eprintln!("Keeping the old {}: {error}", first.display()),
        }
    });
    Ok(())
}

fn describe(shader: &OwnedReflection) -> String {
    let names = shader.bindings().map(|binding| binding.display_name().unwrap_or_default().into());
    names.collect::<Vec<String>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    const OLD: &[u8] = include_bytes!("shaders/scale.spv");
    const NEW: &[u8] = include_bytes!("shaders/sprite_fragment.spv");

    /// A cache that has loaded `OLD` from a file of this test's own.
    fn loaded(test: &str) -> (ShaderCache, PathBuf) {
        let path = std::env::temp_dir().join(format!("{test}-{}.spv", std::process::id()));
        let cache = ShaderCache::default();
        fs::write(&path, OLD).unwrap();
        cache.load(&path).unwrap();
        (cache, path)
    }

    #[test]
    fn a_reload_leaves_another_thread_its_shader() {
        let (cache, path) = loaded("reloaded");
        let in_flight = cache.get(&path).unwrap();
        fs::write(&path, NEW).unwrap();
        cache.load(&path).unwrap();
        fs::remove_file(&path).unwrap();

        assert_eq!(cache.get(&path).unwrap().module(), Words::from_bytes(NEW).unwrap().module());
        assert_eq!(thread::spawn(move || describe(&in_flight)).join().unwrap(), "source, result");
    }

    #[test]
    fn a_half_written_or_missing_file_keeps_the_old_shader() {
        let (cache, path) = loaded("half-written");
        let old = cache.get(&path).unwrap();
        for length in 0..NEW.len() {
            fs::write(&path, &NEW[..length]).unwrap();
            assert!(cache.load(&path).is_err(), "loaded the first {length} bytes");
        }
        fs::remove_file(&path).unwrap();
        assert!(cache.load(&path).is_err());
        assert!(Arc::ptr_eq(&cache.get(&path).unwrap(), &old));
    }
}
