//! Plain values that borrow nothing. The tables hold them, and the views hand them out.

mod access;
mod address_qualifier;
mod descriptor_type;
mod format;
mod layout_rule;
mod resource_class;
mod slot;

pub use access::Access;
pub use address_qualifier::AddressQualifier;
pub use descriptor_type::DescriptorType;
pub use format::Format;
pub use layout_rule::LayoutRule;
pub use resource_class::ResourceClass;
pub use slot::{ParseSlotError, Slot};
