//! What the new version asks of a device that the old one did not.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::item::Item;
use super::{Aspect, Change, Subject};
use crate::Result;
use crate::needs::{Condition, Device, Lack, Needs, VulkanVersion};
use crate::reflect::Reflection;

pub(super) fn compare(old: &Reflection<'_>, new: &Reflection<'_>, changes: &mut Vec<Change<'_>>) {
    let mut note = |subject, [old, new]: [BTreeSet<String>; 2]| {
        for added in new.difference(&old) {
            let item = Item::new(subject, None).at(added);
            changes.push(item.change(Aspect::Added, [None; 2], [None, item.place.clone()]));
        }
    };
    let both = [old, new];
    note(
        Subject::Capability,
        both.map(|shader| shader.capabilities().map(|found| found.to_string()).collect()),
    );
    note(Subject::Extension, both.map(|shader| shader.extensions().map(String::from).collect()));
    match new_needs(old, new) {
        Ok(needs) => note(Subject::Need, [BTreeSet::new(), needs]),
        Err(error) if old.module() != new.module() => {
            note(Subject::Need, [BTreeSet::new(), [format!("that is unknown ({error})")].into()]);
        }
        Err(_) => {}
    }
}

/// The needs that the least device of Vulkan 1.0 lacks, and that the old version's do not cover.
fn new_needs(old: &Reflection<'_>, new: &Reflection<'_>) -> Result<BTreeSet<String>> {
    let (old, new) = (Needs::of_module(old)?, Needs::of_module(new)?);
    let both = old.clone().merge(&new);
    let amount = |needs: &Needs, name| {
        needs.limits().iter().find(|limit| limit.name() == name).map(|limit| limit.amount())
    };
    let describe = |lack: &Lack| match lack {
        Lack::Requirement { needed, .. } => {
            let is_covered = old.requirements().iter().any(|earlier| {
                earlier.any_of().is_empty() == needed.any_of().is_empty()
                    && earlier.any_of().iter().all(|way| needed.any_of().contains(way))
            });
            (!is_covered).then(|| needed.to_string())
        }
        Lack::Limit { needed, .. } => {
            let is_raised = amount(&both, needed.name()) != amount(&old, needed.name());
            is_raised.then(|| format!("{} of {}", needed.name(), needed.amount()))
        }
        _ => None,
    };
    let lacking = new.check(&Device::new(VulkanVersion::new(1, 0))).err();
    let mut needs: BTreeSet<String> =
        lacking.iter().flat_map(|lacking| lacking.lacks()).filter_map(describe).collect();
    let rules: BTreeSet<&str> = old.conditions().map(Condition::rule).collect();
    let conditions = new.conditions().filter(|new| !rules.contains(new.rule()));
    needs.extend(conditions.map(Condition::to_string));
    let known: BTreeSet<_> = old.format_features().collect();
    let formats = new.format_features().filter(|feature| !known.contains(feature));
    needs.extend(formats.map(|feature| format!("{} at {}", feature.name(), feature.slot())));
    let unlisted: BTreeSet<&str> = old.not_in_registry().collect();
    needs.extend(new.not_in_registry().filter(|name| !unlisted.contains(name)).map(String::from));
    Ok(needs)
}
