//! What every edit is made with: the rewriter, the sweep that removes ids, and the flattening of
//! decoration groups. Its public names are in [`edit`](crate::edit).

#[cfg(feature = "convert")]
pub(crate) mod builder;
pub(crate) mod copier;
mod declarations;
mod definitions;
pub(crate) mod error;
pub(crate) mod groups;
#[cfg(feature = "transform")]
pub(crate) mod pointers;
pub(crate) mod rewriter;
pub(crate) mod sweep;
#[cfg(feature = "write")]
pub(crate) mod typed;

pub(crate) use error::EditError;
pub(crate) use rewriter::Rewriter;
