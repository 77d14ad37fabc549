//! `spirv-view rebind`.

use spirv_view::edit;
use spirv_view::reflect::Slot;

use super::edit_files::EditFiles;
use crate::failure::Result;
use crate::lists;

/// Move descriptors to other sets and bindings
#[derive(clap::Args)]
#[command(
    override_usage = "spirv-view rebind <FILE> --map <SET.BINDING=SET.BINDING>... -o <OUT>",
    after_help = "\
Examples:
  spirv-view rebind shader.spv --map 0.1=2.0 -o moved.spv
  spirv-view rebind shader.spv --map 0.0=0.1 0.1=0.0 -o shader.spv"
)]
pub struct Rebind {
    /// Move what is at the first slot to the second. All maps apply together
    #[arg(long = "map", value_name = "SET.BINDING=SET.BINDING", value_parser = parse_map)]
    #[arg(required = true)]
    maps: Vec<(Slot, Slot)>,
    #[command(flatten)]
    files: EditFiles,
}

impl Rebind {
    pub fn run(self) -> Result {
        self.files.run(|module| edit::rebind(module, &self.maps))
    }
}

fn parse_map(text: &str) -> std::result::Result<(Slot, Slot), &'static str> {
    let slots = |(from, to): (&str, &str)| Some((from.parse().ok()?, to.parse().ok()?));
    lists::sides(text).and_then(slots).ok_or("expected two slots, such as 0.1=2.0")
}
