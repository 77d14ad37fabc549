//! The lines of the source that NonSemantic.Shader.DebugInfo holds, and positions in them.

use super::super::prelude::*;
use crate::Str;
use crate::base::list::List;

#[derive(Default)]
pub struct Sources {
    /// For each `DebugSource` that has a text, its part of `lengths`.
    texts: Rows<List>,
    /// The length of each line, in bytes.
    lengths: Vec<u32>,
    /// Whether the last `DebugSource` had a text, which `DebugSourceContinued` then adds to.
    is_open: bool,
    is_mid_line: bool,
}

impl Sources {
    pub fn clear(&mut self) {
        self.texts.clear();
        self.lengths.clear();
        self.is_open = false;
    }

    /// A line ends at a line feed, a carriage return or both, and no line starts after the last.
    fn append(&mut self, text: Str<'_>) {
        let mut length = if self.is_mid_line { self.lengths.pop().unwrap_or(0) } else { 0 };
        let mut previous = b'\n';
        for word in text.words() {
            // Most words have neither the end of a line nor the final nul.
            let low_bytes = word.wrapping_sub(0x0E0E_0E0E) & !word & 0x8080_8080;
            if low_bytes == 0 {
                (length, previous) = (length + 4, (word >> 24) as u8);
                continue;
            }
            for byte in word.to_le_bytes().into_iter().take_while(|byte| *byte != 0) {
                match (previous, byte) {
                    (b'\r', b'\n') => {}
                    (_, b'\r' | b'\n') => self.lengths.push(core::mem::take(&mut length)),
                    _ => length += 1,
                }
                previous = byte;
            }
        }
        self.lengths.extend((!matches!(previous, b'\r' | b'\n')).then_some(length));
        // Like `spirv-val`, this lets the next text go on with a line that a lone return ended.
        self.is_mid_line = previous != b'\n';
        let last = self.texts.next_row() - 1;
        self.texts[last].end = self.lengths.len() as u32;
    }
}

/// Records a `DebugSource`, or a `DebugSourceContinued`, whose text is at this position.
pub fn record(
    checker: &mut Checker<'_>,
    raw: &Instruction<'_>,
    position: usize,
    is_start: bool,
) -> Check {
    let words = checker.instruction_of(raw.id(position)).repeated(2);
    checker.site(raw).spend(words.len() * 4)?;
    let text = Str::first(words);
    let sources = &mut checker.own.extended.sources;
    let (mut row, old_lines) = (0, sources.lengths.len());
    if is_start {
        (sources.is_open, sources.is_mid_line) = (text.is_some(), false);
        if sources.is_open {
            row = sources.texts.add(List::new(sources.lengths.len(), sources.lengths.len()));
        }
    }
    if let Some(text) = text.filter(|_| sources.is_open) {
        sources.append(text);
    }
    let new_lines = sources.lengths.len().saturating_sub(old_lines);
    checker.definition_mut(raw.id(2)).link = row;
    checker.site(raw).spend_on::<u32>(new_lines)
}

/// Checks a line and a column, each with its position, against the text of the source at another.
#[inline]
pub fn position(
    at: &Site<'_>,
    source: usize,
    [(line, line_number), (column, column_number)]: [(usize, Option<u64>); 2],
) -> Check {
    let sources = &at.own.extended.sources;
    let lengths = sources.texts[at.definition(source).link].of(&sources.lengths);
    if lengths.is_empty() {
        return Ok(());
    }
    let Some(index) = line_number.and_then(|line| line.checked_sub(1)) else { return Ok(()) };
    let Some(&length) = lengths.get(index as usize) else {
        return Err(at.fail(
            Cited::Own,
            line,
            Expected::Number("a line of the source, so at most", lengths.len() as u64),
        ));
    };
    // A column may be just after the last character.
    match column_number {
        Some(number) if number > u64::from(length) + 1 => Err(at.fail(
            Cited::Own,
            column,
            Expected::Number("a column of that line, so at most", u64::from(length) + 1),
        )),
        _ => Ok(()),
    }
}
