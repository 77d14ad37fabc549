//! `spirv-view convert`.

use std::path::{Path, PathBuf};

use serde_json::json;
use spirv_view::Module;
use spirv_view::edit::{Conversion, Converted, PushConstants};
use spirv_view::reflect::Slot;

use super::edit_files::refuse_terminal;
use super::edit_folder::{self, Plan};
use crate::failure::{Failure, Result, tell};
use crate::input::{self, Format, files};
use crate::output;

/// Split combined image samplers, move push constants, or do all that wgpu needs
#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("conversions").required(true).multiple(true),
    override_usage = "spirv-view convert <FILE>... [--split-samplers] [--push-constants <SET.BINDING>] [--webgpu] -o <OUT>",
    after_help = "\
Several modules are the stages of one pipeline, and get the same slots. Each new slot is printed.

Examples:
  spirv-view convert --webgpu mesh.vert.spv mesh.frag.spv -o converted/
  spirv-view convert --split-samplers --push-constants 1.0 blur.spv -o blur.spv"
)]
pub struct Convert {
    /// Give each combined image sampler's sampler the lowest binding that is free in its set
    #[arg(long, group = "conversions")]
    split_samplers: bool,
    /// Make push constants a uniform buffer there, or a read-only storage buffer if they are not std140
    #[arg(long, value_name = "SET.BINDING", group = "conversions")]
    push_constants: Option<Slot>,
    /// Make the uniform buffer there the push constants
    #[arg(
        long,
        value_name = "SET.BINDING",
        group = "conversions",
        conflicts_with = "push_constants"
    )]
    to_push_constants: Option<Slot>,
    /// Do all that it takes for wgpu to load the modules, or say what WebGPU has no form for
    #[arg(long, group = "conversions")]
    webgpu: bool,
    /// With --webgpu, keep push constants as wgpu's immediates. Otherwise they become a buffer in set 0
    #[arg(long, requires = "webgpu", conflicts_with_all = ["push_constants", "to_push_constants"])]
    keep_push_constants: bool,
    /// Print the new slots as JSON, to standard output
    #[arg(long)]
    json: bool,
    /// Where to write the result: any file, even the input, or - for standard output; for several modules, a folder
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    format: Format,
    /// Modules, a folder to search for *.spv and *.spirv, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
}

impl Convert {
    pub fn run(self) -> Result {
        if self.json && output::is_stdout(&self.output) {
            return Err(Failure::Usage("--json takes standard output: give -o a file".into()));
        }
        let converted = match &self.paths[..] {
            [file] if !files::is_folder(file) && !edit_folder::is_meant(&self.output) => {
                self.one(file)?
            }
            _ => self.several()?,
        };
        if self.json {
            return output::to_stdout(|out| output::write_json(out, &as_json(&converted)));
        }
        report(&converted);
        Ok(())
    }

    fn conversion(&self) -> Conversion {
        let start = if self.webgpu { Conversion::for_webgpu() } else { Conversion::new() };
        let choices = [
            self.push_constants.map(PushConstants::ToBuffer),
            self.to_push_constants.map(PushConstants::FromBuffer),
            self.keep_push_constants.then_some(PushConstants::Keep),
        ];
        choices
            .into_iter()
            .flatten()
            .fold(start.split_samplers(self.split_samplers), Conversion::push_constants)
    }

    fn one(&self, file: &Path) -> Result<Converted> {
        refuse_terminal(&self.output)?;
        let convert =
            |module: Module<'_>| Ok(self.conversion().apply(&[module]).map_err(|it| it.error)?);
        let converted = self.format.with_module(file, convert)?;
        converted
            .modules
            .iter()
            .try_for_each(|words| output::module_to_path(&self.output, words))?;
        Ok(converted)
    }

    /// The stages are of no use without each other, so nothing is written unless all convert.
    fn several(&self) -> Result<Converted> {
        let plan = Plan::new(&self.paths, &self.output, self.format)?;
        let name_of = |stage: usize| input::name(&plan.jobs[stage].0.path);
        let mut stages = Vec::new();
        for (file, _) in &plan.jobs {
            let words = file
                .read(self.format)
                .and_then(|bytes| bytes.with_module(|module| Ok(module.words().to_vec())));
            stages.push(words.map_err(|failure| failure.in_file(name_of(stages.len())))?);
        }
        let modules =
            stages.iter().map(|words| Ok(Module::new(words)?)).collect::<Result<Vec<_>>>()?;
        let converted = self.conversion().apply(&modules);
        let converted =
            converted.map_err(|it| Failure::from(it.error).in_file(name_of(it.stage)))?;
        plan.refuse_losses(&|stage, _| converted.modules.get(stage).cloned())?;
        for ((_, target), words) in plan.jobs.iter().zip(&converted.modules) {
            edit_folder::write(target, words)?;
        }
        Ok(converted)
    }
}

fn report(converted: &Converted) {
    let named = |name: &Option<String>| {
        name.as_ref().map_or_else(String::new, |name| format!("{name:.64}: "))
    };
    for split in &converted.samplers {
        let (name, image, sampler) = (named(&split.name), split.image, split.sampler);
        let kind = if split.compares_depth { "comparison sampler" } else { "sampler" };
        tell(format_args!("{name}the image at {image} now has its {kind} at {sampler}"));
    }
    if let Some(block) = &converted.block {
        let (name, slot, size) = (named(&block.name), block.slot, block.size);
        tell(match block.descriptor_type {
            Some(ty) => {
                format!("{name}the push constants are now a {ty} of {size} bytes at {slot}")
            }
            None => format!("{name}the buffer at {slot} is now the push constants"),
        });
    }
    for spec_id in &converted.frozen_spec_ids {
        tell(format_args!(
            "SpecId {spec_id} now has its default for good, since WebGPU cannot specialize it"
        ));
    }
}

fn as_json(converted: &Converted) -> serde_json::Value {
    let slot = |slot: Slot| json!({ "set": slot.set, "binding": slot.binding });
    let samplers = converted.samplers.iter().map(|split| {
        json!({
            "name": split.name,
            "image": slot(split.image),
            "sampler": slot(split.sampler),
            "compares_depth": split.compares_depth,
        })
    });
    let block = converted.block.as_ref().map(|block| {
        json!({
            "name": block.name,
            "slot": slot(block.slot),
            "descriptor_type": block.descriptor_type.map(|ty| ty.to_string()),
            "size": block.size,
        })
    });
    json!({ "samplers": Vec::from_iter(samplers), "block": block, "frozen_spec_ids": converted.frozen_spec_ids })
}
