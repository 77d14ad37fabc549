//! The table of what one entry point is, and of what it uses.

use std::io::{self, Write};

use spirv_view::enums::ExecutionMode;
use spirv_view::reflect::{
    Binding, EntryPoint, EntryUsage, Kernel, Mode, PushConstant, VariableUse, VecTypeHint,
};

use super::{block, interface};
use crate::failure::Result;
use crate::table::Align::Left;
use crate::table::{AddRow, Table};
use crate::text::{joined, or_dash};

pub fn write(usage: EntryUsage<'_>, out: &mut dyn Write) -> Result {
    let entry = usage.entry_point();
    let mut facts = Table::new(&[("", Left), ("", Left)]);
    let mut fact = |name: &str, value: String| {
        if !value.is_empty() {
            facts.row(&[&name, &value]);
        }
    };
    fact("Stage", entry.stage().to_string());
    fact("Workgroup size", workgroup_size(entry).unwrap_or_default());
    let memory = entry.workgroup_memory_size().filter(|bytes| *bytes > 0);
    fact("Workgroup memory", memory.map(|bytes| format!("{bytes} bytes")).unwrap_or_default());
    let hint = entry.kernel().and_then(Kernel::vec_type_hint);
    fact("Modes", joined(entry.modes().filter_map(|found| mode(found, hint))));
    facts.write_titled_with(&format!("Entry point {}", entry.name()), out, |row| {
        add_list(row, "Push constants", usage.push_constants().map(push_constant_use))?;
        add_list(row, "Uses", usage.bindings().map(binding_use))?;
        let variables = entry.other_variables();
        add_list(
            row,
            "Variables",
            variables
                .map(|variable| format!("{} {}", variable.id(), or_dash(variable.display_name()))),
        )?;
        let pairs = usage.sampler_pairs().map(|pair| (pair.image().slot(), pair.sampler().slot()));
        add_list(row, "Samples", pairs.map(|(image, sampler)| format!("{image} with {sampler}")))?;
        let heap_uses = usage.heap_uses().map(|used| {
            let descriptor = used.descriptor_type().map(|ty| format!("{ty} ")).unwrap_or_default();
            let stride =
                used.stride().map(|stride| format!(", stride {stride}")).unwrap_or_default();
            format!("{descriptor}{}{stride}", or_dash(used.ty()))
        });
        add_list(row, "From heaps", heap_uses)
    })?;

    for block in usage.heap_uses().filter_map(|used| used.block()) {
        block::write(&format!("From a heap, {}", block.ty()), block, out)?;
    }
    interface::write(usage, out)
}

/// Adds a row for each item, with the heading beside the first.
fn add_list(row: AddRow<'_>, heading: &str, items: impl Iterator<Item = String>) -> io::Result<()> {
    items
        .enumerate()
        .try_for_each(|(index, item)| row(&[&if index == 0 { heading } else { "" }, &item]))
}

fn workgroup_size(entry: EntryPoint<'_>) -> Option<String> {
    let axes = entry.workgroup_size()?.into_iter().zip(entry.workgroup_size_spec_ids()?);
    let axes = axes.map(|(size, spec_ids)| match block::set_by(&spec_ids) {
        Some(cause) => format!("{size} ({cause})"),
        None => size.to_string(),
    });
    Some(axes.collect::<Vec<_>>().join(" x "))
}

fn mode(mode: Mode<'_>, hint: Option<VecTypeHint>) -> Option<String> {
    let values: String = match (mode.kind(), hint) {
        (ExecutionMode::LocalSize | ExecutionMode::LocalSizeId, _) => return None,
        (ExecutionMode::VecTypeHint, Some(hint)) => format!(" {hint}"),
        _ => mode.values().map(|value| format!(" {}", or_dash(value))).collect(),
    };
    Some(format!("{}{values}", mode.kind()))
}

fn binding_use(used: VariableUse<'_, Binding<'_>>) -> String {
    let binding = used.variable();
    let name = binding.display_name().map(|name| format!(" {name}")).unwrap_or_default();
    let details = [
        Some(used.access().to_string()),
        listed("members", used.members()),
        used.indices().and_then(|indices| listed("indices", indices)),
        used.is_depth_compared().then(|| "depth comparison".to_owned()),
    ];
    let details: Vec<String> = details.into_iter().flatten().collect();
    format!("{}{name} ({})", binding.slot(), details.join("; "))
}

fn push_constant_use(used: VariableUse<'_, PushConstant<'_>>) -> String {
    let push = used.variable();
    let members = listed("members", used.members()).map(|members| format!(" ({members})"));
    format!("{} bytes at {}{}", push.size(), push.offset(), members.unwrap_or_default())
}

fn listed(what: &str, numbers: impl Iterator<Item = u32>) -> Option<String> {
    Some(joined(numbers)).filter(|list| !list.is_empty()).map(|list| format!("{what} {list}"))
}
