//! What every other layer needs: ids, errors, limits and small helpers. It knows no module.

pub(crate) mod bit_set;
#[cfg(feature = "alloc")]
pub(crate) mod budget;
pub(crate) mod error;
pub(crate) mod file_format;
pub(crate) mod hint;
pub(crate) mod id;
#[cfg(feature = "serde")]
pub(crate) mod json;
pub(crate) mod limits;
#[cfg(feature = "alloc")]
pub(crate) mod list;
#[cfg(feature = "alloc")]
pub(crate) mod message;
#[cfg(feature = "alloc")]
pub(crate) mod names;
#[cfg(feature = "alloc")]
pub(crate) mod rows;
