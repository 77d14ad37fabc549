//! `spirv-view rebind`.

use std::collections::{BTreeMap, BTreeSet};

use spirv_view::edit::{self, Rebinding};
use spirv_view::reflect::{Binding, Reflection, Slot};
use spirv_view::{Id, Module};

use super::edit_files::EditFiles;
use crate::failure::{Result, tell};
use crate::{input, lists};

/// Move descriptors to other sets and bindings
#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("moves").required(true).multiple(true),
    override_usage = "spirv-view rebind <FILE> [--map <OLD=SET.BINDING>...] [--move-set <OLD=NEW>...] [--separate] -o <OUT>",
    after_help = "\
Examples:
  spirv-view rebind shader.spv --map 0.0=0.1 0.1=0.0 -o shader.spv
  spirv-view rebind shader.spv --map albedo=1.0 %28=1.1 --move-set 0=2 -o moved.spv
  spirv-view rebind hlsl.spv --separate -o parted.spv"
)]
pub struct Rebind {
    /// Move what is at the slot OLD, or the variable with that name or %ID. All moves apply together
    #[arg(long = "map", value_name = "OLD=SET.BINDING", value_parser = parse_map, group = "moves")]
    maps: Vec<(Origin, Slot)>,
    /// Move a whole set, but for what --map moves
    #[arg(long = "move-set", value_name = "OLD=NEW", value_parser = parse_sets, group = "moves")]
    sets: Vec<(u32, u32)>,
    /// Then give variables that clash on a slot free bindings in their set, and print the moves
    #[arg(long, group = "moves")]
    separate: bool,
    #[command(flatten)]
    files: EditFiles,
}

#[derive(Clone)]
enum Origin {
    Slot(Slot),
    Variable(Id),
    Name(String),
}

impl Rebind {
    pub fn run(self) -> Result {
        let moves = self.sets.iter().fold(Rebinding::new(), |all, (from, to)| all.set(*from, *to));
        let moves = self.maps.iter().fold(moves, |all, (origin, to)| match origin {
            Origin::Slot(from) => all.slot(*from, *to),
            Origin::Variable(id) => all.variable(*id, *to),
            Origin::Name(name) => all.named(name, *to),
        });
        let mut report = Vec::new();
        self.files.run(|module| {
            let words = moves.apply(module)?;
            if self.separate {
                return separate(Module::new(&words)?, &mut report);
            }
            let name = input::name(&self.files.file);
            report.extend(new_clashes(module, &words).iter().map(|slot| {
                format!("warning: {name}: no one descriptor serves all that is now at {slot}; --separate parts them")
            }));
            Ok(words)
        })?;
        report.iter().for_each(tell);
        Ok(())
    }
}

/// The clashing slots that a variable has moved to. A module that does not reflect shows none.
fn new_clashes(old: Module<'_>, new: &[u32]) -> Vec<Slot> {
    let (Ok(before), Ok(after)) = (Reflection::new(old), Reflection::from_words(new)) else {
        return Vec::new();
    };
    let was: BTreeMap<Id, Slot> =
        before.bindings().map(|binding| (binding.id(), binding.slot())).collect();
    let moved = after.bindings().filter(|binding| was.get(&binding.id()) != Some(&binding.slot()));
    let targets: BTreeSet<Slot> = moved.map(Binding::slot).collect();
    edit::clashing_slots(&after).into_iter().filter(|slot| targets.contains(slot)).collect()
}

/// Adds a line to the `report` for each variable that moves.
fn separate(module: Module<'_>, report: &mut Vec<String>) -> Result<Vec<u32>> {
    let before = Reflection::new(module)?;
    let words = edit::separate(&before)?;
    let slots: BTreeMap<Id, Slot> = Reflection::from_words(&words)?
        .bindings()
        .map(|binding| (binding.id(), binding.slot()))
        .collect();
    for binding in before.bindings() {
        let (id, from) = (binding.id(), binding.slot());
        if let Some(to) = slots.get(&id).filter(|to| **to != from) {
            report.push(format!(
                "moved {} from {from} to {to}",
                super::variable_label(id, binding.name())
            ));
        }
    }
    Ok(words)
}

fn parse_map(text: &str) -> std::result::Result<(Origin, Slot), &'static str> {
    let origin = |from: &str| match from.strip_prefix('%') {
        // Disassembly shows a variable as `%name`.
        Some(id) => id
            .parse()
            .map(|id| Origin::Variable(Id(id)))
            .ok()
            .or_else(|| lists::name(id).map(Origin::Name)),
        None => from.parse().map(Origin::Slot).ok().or_else(|| lists::name(from).map(Origin::Name)),
    };
    let map = lists::sides(text).and_then(|(from, to)| Some((origin(from)?, to.parse().ok()?)));
    map.ok_or(
        "expected a slot, a name or an id, and a slot, such as 0.1=2.0, albedo=2.0 or %28=2.0",
    )
}

fn parse_sets(text: &str) -> std::result::Result<(u32, u32), &'static str> {
    let sets = |(from, to): (&str, &str)| Some((from.parse().ok()?, to.parse().ok()?));
    lists::sides(text).and_then(sets).ok_or("expected two sets, such as 0=2")
}
