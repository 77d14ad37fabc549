//! Pieces of error messages, which stay on one short line whatever the module holds.

use core::fmt;

use crate::base::limits::{MAX_LISTED_ITEMS, MAX_QUOTED_CHARS};

/// Prints as many items as keep a message to one short line.
pub(crate) struct ShortList<'a, T>(pub(crate) &'a [T]);

impl<T: fmt::Display> fmt::Display for ShortList<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.0.split_first() else { return f.write_str("none") };
        write!(f, "{first}")?;
        rest.iter().take(MAX_LISTED_ITEMS - 1).try_for_each(|item| write!(f, ", {item}"))?;
        match self.0.len().saturating_sub(MAX_LISTED_ITEMS) {
            0 => Ok(()),
            hidden => write!(f, " and {hidden} more"),
        }
    }
}

/// Prints the start of a text from a module, with control characters escaped.
pub(crate) struct Quoted<'a>(pub(crate) &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut escaped = self.0.escape_debug();
        escaped.by_ref().take(MAX_QUOTED_CHARS).try_for_each(|c| fmt::Write::write_char(f, c))?;
        f.write_str(if escaped.next().is_some() { "..." } else { "" })
    }
}
