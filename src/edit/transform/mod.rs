//! The edits of the feature `transform`.

mod extract;
mod freeze;
mod interface;
mod names;
mod rebinding;
mod rename;
mod separate;
mod strip_reflection;

pub use extract::extract;
pub use freeze::{freeze, freeze_all};
pub use interface::{Relocation, remove_unread_outputs};
pub use names::{spec_id_named, spec_ids_named};
pub use rebinding::{Rebinding, rebind_with};
pub use rename::rename_entry_point;
pub use separate::{clashing_slots, separate};
pub use strip_reflection::strip_reflection;
