//! `spirv-view reflect`.

mod entry_point;
mod resources;

use std::io::Write;

use spirv_view::reflect::{Reflection, SpecConstant};

use crate::batch::Batch;
use crate::failure::Result;
use crate::spec_values::SpecValues;
use crate::table::Align::Left;
use crate::table::Table;
use crate::text::{joined, or_dash};

/// Show the bindings, block layouts, constants, inputs and outputs of a shader or kernel
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spirv-view reflect shader.spv
  spirv-view reflect --spec 0=16 shader.spv
  spirv-view reflect --json shaders/")]
pub struct Reflect {
    #[command(flatten)]
    spec: SpecValues,
    #[command(flatten)]
    batch: Batch,
}

impl Reflect {
    pub fn run(self) -> Result {
        let values = self.spec.collect()?;
        self.batch.run(|module, report| {
            let reflection = Reflection::specialized(module, &values)?;
            // The files of a folder may have different constants, so this is no error.
            let declared = reflection.spec_constants().map(SpecConstant::spec_id);
            for spec_id in values.ids_missing_from(declared) {
                report.warn(format_args!("there is no specialization constant {spec_id}"));
            }
            for id in reflection.unbound_variables() {
                report.warn(format_args!(
                    "variable {id} looks like a resource, but is no descriptor binding"
                ));
            }
            if self.batch.json {
                report.json(&reflection)
            } else {
                write(&reflection, report.text())
            }
        })
    }
}

fn write(reflection: &Reflection<'_>, out: &mut dyn Write) -> Result {
    reflection.check_expansion()?;
    let (usage, sources) = (reflection.usage()?, reflection.sources()?);

    let mut facts = Table::new(&[("", Left), ("", Left)]);
    facts.row(&[&"SPIR-V", &reflection.module().header().version()]);
    for source in &sources {
        let version =
            source.version().filter(|version| *version != 0).map(|version| format!(" {version}"));
        let file = source.file().filter(|file| !file.is_empty()).map(|file| format!(", {file}"));
        let language = or_dash(source.language());
        facts.row(&[
            &"Source",
            &(language + &version.unwrap_or_default() + &file.unwrap_or_default()),
        ]);
    }
    facts.row(&[&"Capabilities", &joined(reflection.capabilities())]);
    if reflection.extensions().len() > 0 {
        facts.row(&[&"Extensions", &joined(reflection.extensions())]);
    }
    if reflection.uses_descriptor_heaps() {
        facts.row(&[&"Descriptor heaps", &"yes"]);
    }
    facts.write(out)?;

    resources::write(reflection, out)?;
    reflection.entry_points().try_for_each(|entry| entry_point::write(entry, &usage, out))
}
