//! `spirv-view structs`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use spirv_view::structs::{Definitions, Language, StructsError};

use super::missing_entry_point;
use crate::failure::{Failure, Result, tell_warnings};
use crate::input::{self, Format, files};
use crate::output;
use crate::spec_values::{SeenConstants, SpecArguments};

/// Write Rust or C bindings: the shaders' structs, slots, entry points and constants
#[derive(clap::Args)]
#[command(after_help = "\
Each file gets a Rust module, or a prefix in C, from its path below the argument:
water/sea.frag.spv in a folder gives water_sea_frag. Equal structs are one type.

Examples:
  spirv-view structs --lang rust --pod mesh.vert.spv mesh.frag.spv -o src/blocks.rs
  spirv-view structs --lang rust --type vec3=glam::Vec3 --derive PartialEq shaders/
  spirv-view structs --lang c --spec 0=16 shaders/ -o blocks.h")]
pub struct Structs {
    /// The language to write
    #[arg(long, ignore_case = true)]
    lang: Lang,
    /// In Rust, derive bytemuck's Pod and Zeroable
    #[arg(long)]
    pod: bool,
    /// In Rust, also derive these traits, given by their paths
    #[arg(long, value_name = "TRAIT", value_delimiter = ',')]
    derive: Vec<String>,
    /// Write a vector or a matrix as a type of your own, as in mat4=glam::Mat4
    #[arg(long = "type", value_name = "SHADER=HOST")]
    types: Vec<String>,
    /// Name each struct only in its shader's module, or with its prefix
    #[arg(long)]
    no_plain_names: bool,
    #[command(flatten)]
    spec: SpecArguments,
    /// Write to this file
    #[arg(short, long, value_name = "OUT", default_value = "-", hide_default_value = true)]
    output: PathBuf,
    #[command(flatten)]
    format: Format,
    /// Modules, folders to search for *.spv and *.spirv, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Lang {
    Rust,
    C,
}

impl Structs {
    /// Writes nothing unless every module can be read.
    pub fn run(self) -> Result {
        input::refuse_repeated_stdin(&self.paths)?;
        let mut definitions = self.empty_definitions()?;
        let spec = self.spec.collect()?;
        let mut spec_ids = SeenConstants::default();
        let mut files_by_label = BTreeMap::new();
        for (label, file) in self.paths.iter().flat_map(|path| labelled_files(path)) {
            let name = input::name(&file.path);
            let added = file.read(self.format).and_then(|bytes| {
                bytes.with_module(|module| {
                    let reflection = spec.reflect(module, |all| tell_warnings(&name, all))?;
                    tell_warnings(&name, missing_entry_point(&reflection))?;
                    spec_ids.note(&reflection, &spec);
                    definitions
                        .add(&label, &reflection)
                        .map_err(|error| explain(&error, &files_by_label))
                })
            });
            added.map_err(|failure| failure.in_file(&name))?;
            files_by_label.entry(label).or_insert_with(|| name.into_owned());
        }
        spec_ids.refuse_unused(&spec)?;
        output::to_path(&self.output, |out| Ok(write!(out, "{definitions}")?))
    }

    /// Definitions with the options, and without a shader yet.
    fn empty_definitions(&self) -> Result<Definitions> {
        let language = match self.lang {
            Lang::Rust => Language::Rust,
            Lang::C if self.pod => return Err(Failure::Usage("--pod needs --lang rust".into())),
            Lang::C if !self.derive.is_empty() => {
                return Err(Failure::Usage("--derive needs --lang rust".into()));
            }
            Lang::C => Language::C,
        };
        let usage = |error: StructsError| Failure::Usage(error.to_string());
        let mut definitions =
            Definitions::new(language).derive_pod(self.pod).plain_names(!self.no_plain_names);
        for path in self.derive.iter().filter(|path| !path.trim().is_empty()) {
            definitions = definitions.derive(path).map_err(usage)?;
        }
        for mapping in &self.types {
            // A second `=` means a list, which would otherwise become the name of one type.
            let parts = mapping.split_once('=').filter(|(_, host)| !host.contains('='));
            let (shader, host) = parts.ok_or_else(|| {
                Failure::Usage(format!(
                    "--type takes one SHADER=HOST, such as vec3=glam::Vec3, not {mapping:?}"
                ))
            })?;
            definitions = definitions.map_type(shader, host).map_err(usage)?;
        }
        Ok(definitions)
    }
}

/// The library knows the other shader only by its label, which two files may share.
fn explain(error: &StructsError, files_by_label: &BTreeMap<String, String>) -> Failure {
    let StructsError::NameTaken { name, other, .. } = error else { return Failure::input(error) };
    let other = files_by_label.get(other).unwrap_or(other);
    Failure::Input(format!(
        "its bindings need the name {name}, as those of {other} do; rename one, or give a folder that holds both"
    ))
}

/// The files of one argument, each with its path below that, so that no name depends on where the
/// shaders are.
fn labelled_files(argument: &Path) -> impl Iterator<Item = (String, files::File)> {
    files::expand(&[argument.into()]).into_iter().map(move |file| {
        let below = file.path.strip_prefix(argument).ok().filter(|rest| *rest != Path::new(""));
        let label = below.or_else(|| file.path.file_name().map(Path::new)).unwrap_or(&file.path);
        let label = if input::is_standard(argument) { Path::new("stdin") } else { label };
        (label.to_string_lossy().into_owned(), file)
    })
}
