//! Holds what is asked of a limit against a device.

use alloc::vec::Vec;

use super::Verdict;
use crate::generated::vulkan as table;
use crate::needs::counting::CLASSES;
use crate::needs::lacking::Found;
use crate::needs::limit_table::{MESH_PRIMITIVE_GRANULARITY, MESH_VERTEX_GRANULARITY};
use crate::needs::{Amount, DeviceLimit, Lack, NoteKind};

impl Verdict<'_> {
    pub(super) fn limit(&mut self, needed: &DeviceLimit) {
        let (found, is_stated) = self.device.limit(needed.limit);
        let granularities = [&MESH_VERTEX_GRANULARITY, &MESH_PRIMITIVE_GRANULARITY];
        let on_this_device = needed.meshes.iter().map(|mesh| {
            mesh.bytes(granularities.map(|granularity| self.device.limit(granularity).0.count()))
        });
        let amount = on_this_device.max().map_or(needed.amount, Amount::saturating);
        let is_met = found.widened(amount, needed.name()) == found;
        if is_met {
            self.limit_of_whole_layout(needed);
        } else if !self.take_wider_limit(needed, Found(found, is_stated)) {
            let needed = DeviceLimit { amount, ..needed.clone() };
            self.lacks.push(Lack::Limit { needed, found, is_stated });
        }
    }

    /// A stage's descriptors count for its whole layout too, whose limit may be the lower one.
    ///
    /// A description often states only the stage's, and then says nothing against the other.
    fn limit_of_whole_layout(&mut self, needed: &DeviceLimit) {
        let class = CLASSES.iter().find(|class| class.per_stage == Some(needed.limit));
        if let Some(limit) = class.and_then(|class| class.per_layout)
            && let (_, true) = self.device.limit(limit)
            && self.limits.iter().all(|listed| listed.limit != limit)
        {
            self.limit(&DeviceLimit { limit, ..needed.clone() });
        }
    }

    /// Returns whether the device has enough of the wider limit, and the features that it takes.
    fn take_wider_limit(&mut self, needed: &DeviceLimit, found: Found) -> bool {
        let Some(wider) = needed.limit.wider else { return false };
        let (amount, reach) = (needed.amount.count(), self.device.limit(wider).0.count());
        let beyond = needed.widenings.iter().filter(|(_, count)| *count > found.0.count());
        let features = Vec::from_iter(beyond.map(|(feature, _)| *feature));
        let is_enough = needed.unwidened <= found.0.count()
            && amount <= reach
            && features.iter().all(|routes| !self.offered(routes.iter().copied()).is_empty());
        if !is_enough {
            return false;
        }
        for routes in &features {
            self.take(routes.iter().copied());
        }
        if features != [table::MAINTENANCE7] {
            let (name, wider, cause) = (needed.name(), wider.name, needed.cause());
            self.note(NoteKind::Duty, format_args!(
                "a layout for update-after-bind, to use {wider} (for {cause}, which take {amount} \
                 of {name}, but {found})"
            ));
        }
        true
    }
}
