//! The arguments that shape a merged layout.

use std::collections::BTreeSet;
use std::path::PathBuf;

use spirv_view::pipeline::{BindingFlags, LayoutOptions};
use spirv_view::reflect::{DescriptorType, Slot};

use super::stored;
use crate::failure::{Failure, Result};
use crate::lists;

#[derive(clap::Args)]
#[group(id = "shape")]
pub struct Shape {
    /// Count every declared resource, in every stage of its module, not only those in use
    #[arg(long)]
    declared: bool,
    /// Show every binding, and one push constant range, to all stages
    #[arg(long)]
    all_stages: bool,
    /// Give the stages that have push constants one range
    #[arg(long)]
    single_range: bool,
    /// Make a mutable descriptor where the types at a slot do not combine
    #[arg(long)]
    mutable: bool,
    /// Keep this layout's sets and push constant ranges as they are, and merge only the other sets
    #[arg(long, value_name = "LAYOUT.json")]
    pub fixed: Option<PathBuf>,
    /// Give the runtime array at this slot this many descriptors
    #[arg(long = "count", value_name = "SET.BINDING=COUNT", value_parser = parse_count)]
    counts: Vec<(Slot, u32)>,
    /// Give the buffer at this slot a dynamic offset
    #[arg(long, value_name = "SET.BINDING")]
    dynamic: Vec<Slot>,
    /// Give this slot another type that serves it, such as INLINE_UNIFORM_BLOCK
    #[arg(long = "type", value_name = "SET.BINDING=TYPE", value_parser = parse_type)]
    types: Vec<(Slot, DescriptorType)>,
    /// Give this slot binding flags, such as PARTIALLY_BOUND+UPDATE_AFTER_BIND
    #[arg(long, value_name = "SET.BINDING=FLAGS", value_parser = parse_flags)]
    flags: Vec<(Slot, BindingFlags)>,
    /// Let those four options name a slot that no module declares
    #[arg(long)]
    ignore_absent_slots: bool,
}

type Parsed<T> = std::result::Result<(Slot, T), &'static str>;

fn at_slot<T>(text: &str, value: impl Fn(&str) -> Option<T>) -> Option<(Slot, T)> {
    lists::sides(text).and_then(|(slot, rest)| slot.parse().ok().zip(value(rest)))
}

fn parse_count(text: &str) -> Parsed<u32> {
    at_slot(text, |count| count.parse().ok()).ok_or("expected a slot and a count, such as 1.0=4096")
}

fn parse_type(text: &str) -> Parsed<DescriptorType> {
    at_slot(text, DescriptorType::from_name)
        .ok_or("expected a slot and a descriptor type, such as 0.1=INLINE_UNIFORM_BLOCK")
}

fn parse_flags(text: &str) -> Parsed<BindingFlags> {
    let add = |all, name: &str| Some(all | BindingFlags::from_name(name)?);
    at_slot(text, |names| names.split(['+', '|', ',']).try_fold(BindingFlags::NONE, add))
        .ok_or("expected a slot and binding flags, such as 1.0=PARTIALLY_BOUND+UPDATE_AFTER_BIND")
}

fn refuse_repeats<T>(values: &[(Slot, T)], what: &str) -> Result {
    let mut seen = BTreeSet::new();
    match values.iter().find(|(slot, _)| !seen.insert(*slot)) {
        Some((slot, _)) => {
            Err(Failure::Usage(format!("the {what} of {slot} is given more than once")))
        }
        None => Ok(()),
    }
}

impl Shape {
    pub fn options(&self) -> Result<LayoutOptions> {
        refuse_repeats(&self.counts, "count")?;
        refuse_repeats(&self.types, "type")?;
        let mut options = LayoutOptions::new()
            .declared(self.declared)
            .all_stages(self.all_stages)
            .single_range(self.single_range)
            .mutable(self.mutable)
            .ignore_absent_slots(self.ignore_absent_slots);
        options = self.counts.iter().fold(options, |all, &(slot, count)| all.count(slot, count));
        options = self.dynamic.iter().fold(options, |all, &slot| all.dynamic(slot));
        options = self.types.iter().fold(options, |all, &(slot, ty)| all.descriptor_type(slot, ty));
        options = self.flags.iter().fold(options, |all, &(slot, flags)| all.flags(slot, flags));
        let Some(path) = &self.fixed else { return Ok(options) };
        Ok(options.fixed_layout(&stored::read(path)?))
    }
}
