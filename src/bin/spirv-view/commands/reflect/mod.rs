//! `spirv-view reflect`.

mod block;
mod constants;
mod entry_point;
mod interface;
mod resources;

use std::io::Write;

use spirv_view::reflect::Reflection;

use super::reflecting::Reflecting;
use super::unbound_variable;
use crate::failure::Result;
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
    files: Reflecting,
}

impl Reflect {
    pub fn run(self) -> Result {
        self.files.run(|reflection, report| {
            report.warn_or_fail(self.files.strict, warnings(reflection))?;
            if self.files.batch.json {
                report.json(reflection)
            } else {
                write(reflection, report.text())
            }
        })
    }
}

fn warnings(reflection: &Reflection<'_>) -> impl Iterator<Item = String> {
    let unbound = reflection.unbound_variables().map(unbound_variable);
    let faulty = reflection.other_variables().filter_map(|variable| {
        Some(format!("variable {} has no known type: {}", variable.id(), variable.ty().err()?))
    });
    unbound.chain(faulty)
}

fn write(reflection: &Reflection<'_>, out: &mut dyn Write) -> Result {
    reflection.check_member_expansion()?;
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
    constants::write(reflection, out)?;
    usage.entry_points().try_for_each(|entry| entry_point::write(entry, out))
}
