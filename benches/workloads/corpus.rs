//! The modules to measure on: every `.spv` under `$SPIRV_CORPUS`, or else the fixtures.

use std::cell::RefCell;
use std::ffi::CString;
use std::path::{Path, PathBuf};

use spirv_view::edit::{PruneOptions, Pruner};
use spirv_view::enums::ExecutionModel;
use spirv_view::reflect::{Reflection, Specialization};
use spirv_view::{Module, Words, op};

use super::toggle::{self, OneMove, Toggle};

#[allow(dead_code, reason = "only the search for files is needed")]
#[path = "../../tests/support/fixtures.rs"]
mod fixtures;

/// A module, in each form that some side starts from.
pub struct Shader {
    pub words: &'static [u32],
    pub module: Module<'static>,
    /// The words after the header, in rspirv2's own type.
    pub rspirv2_body: Vec<rspirv2::Word>,
    /// nox-spirv cannot list entry points, and has to be told them.
    pub entry_points: Vec<(CString, ExecutionModel)>,
    /// What `rebind` edits, if the module has a binding.
    pub slot_toggle: Option<RefCell<Toggle<OneMove>>>,
    /// What `specialize` edits, if the module has a specialization constant.
    pub constant_toggle: Option<RefCell<Toggle<Specialization>>>,
    /// What `variant` starts from, if the module has a specialization constant.
    pub pruner: Option<Pruner<'static>>,
}

impl Shader {
    fn read(path: &Path) -> Option<Self> {
        let words = Words::from_bytes(&std::fs::read(path).unwrap()).ok()?.into_vec().leak();
        let module = Module::new(words).ok()?;
        let entry_point = |entry: op::EntryPoint<'_>| {
            let name: Vec<u8> = entry.name().ok()?.bytes().collect();
            Some((CString::new(name).ok()?, entry.execution_model()))
        };
        let entry_points = module.instructions().filter_map(|raw| entry_point(raw.cast()?));
        let body = module.instructions().words().iter().copied().map(rspirv2::Word);
        let reflection = Reflection::new(module).ok();
        let has_constant = module.instructions().any(|raw| raw.opcode().is_scalar_spec_constant());
        Some(Self {
            pruner: Pruner::new(module, PruneOptions::new()).ok().filter(|_| has_constant),
            words,
            module,
            rspirv2_body: body.collect(),
            entry_points: entry_points.collect(),
            slot_toggle: reflection.as_ref().and_then(toggle::first_slot).map(RefCell::new),
            constant_toggle: reflection.as_ref().and_then(toggle::first_constant).map(RefCell::new),
        })
    }
}

/// Reads the corpus, and describes it on standard error.
pub fn load() -> Vec<Shader> {
    // Cargo runs a benchmark in its own package's folder.
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let folder = std::env::var_os("SPIRV_CORPUS").map_or("tests/fixtures".into(), PathBuf::from);
    let paths = fixtures::modules_under(&project.join(&folder));
    let shaders: Vec<Shader> = paths.iter().filter_map(|path| Shader::read(path)).collect();
    let instructions: usize = shaders.iter().map(|s| s.module.instructions().count()).sum();
    eprintln!(
        "{}: {} modules, {instructions} instructions; {} more files do not open",
        folder.display(),
        shaders.len(),
        paths.len() - shaders.len(),
    );
    if instructions < 200_000 {
        eprintln!("The branch predictor can learn part of a corpus this small, in any order.");
    }
    shaders
}
