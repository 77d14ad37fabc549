//! What every edit is made with: the rewriter, the sweep that removes ids, and the flattening of
//! decoration groups. Its public names are in [`edit`](crate::edit).

pub(crate) mod copier;
pub(crate) mod error;
pub(crate) mod groups;
pub(crate) mod rewriter;
pub(crate) mod sweep;
#[cfg(feature = "write")]
pub(crate) mod typed;

pub(crate) use error::EditError;
pub(crate) use rewriter::Rewriter;
