//! The column in which the comments at the ends of lines start.

use alloc::vec::Vec;

use super::text::Text;

/// Comments start no further left than this. After a long line they stay right, up to a point.
const MIN_COLUMN: usize = 50;
const MAX_KEPT_COLUMN: usize = 256;

/// Lines up the comments of consecutive lines.
#[derive(Default)]
pub(super) struct Margin {
    column: usize,
}

impl Margin {
    /// Pads the line that begins at `start`, and writes the `;`.
    #[inline]
    pub(super) fn open_comment(&mut self, out: &mut Vec<u8>, start: usize) {
        let width = visible_len(out.get(start..).unwrap_or_default());
        let column = (width + 2).max(self.column).max(MIN_COLUMN).next_multiple_of(4);
        self.column = column.min(MAX_KEPT_COLUMN);
        out.put_spaces(column - width);
        out.push(b';');
    }

    /// An instruction without a comment lets the next comment move left again.
    pub(super) fn reset(&mut self) {
        self.column = 0;
    }
}

/// The number of bytes outside colour codes, which run from an escape to an `m`.
fn visible_len(line: &[u8]) -> usize {
    let mut in_code = false;
    let is_visible = |byte: &&u8| {
        let visible = !in_code && **byte != 0x1B;
        in_code = !visible && **byte != b'm';
        visible
    };
    line.iter().filter(is_visible).count()
}
