//! Tables with aligned columns.

use std::fmt::Display;
use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::text::printable;

/// A wider cell overflows its column, so that one huge name does not pad every row.
const MAX_COLUMN_WIDTH: usize = 60;
const GAP: usize = 2;
const INDENT: &str = "  ";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

/// Takes a row, which has a cell for each column.
pub type AddRow<'a> = &'a mut dyn FnMut(&[&dyn Display]) -> io::Result<()>;

/// Rows of cells, in which control characters are escaped.
pub struct Table {
    aligns: Vec<Align>,
    widths: Vec<usize>,
    has_headings: bool,
    rows: Vec<Vec<String>>,
}

impl Table {
    /// A table with these headings. If all are empty, it has no heading row.
    pub fn new(columns: &[(&str, Align)]) -> Self {
        let aligns = columns.iter().map(|(_, align)| *align).collect();
        let has_headings = columns.iter().any(|(heading, _)| !heading.is_empty());
        let mut table =
            Self { aligns, widths: vec![0; columns.len()], has_headings, rows: Vec::new() };
        if has_headings {
            table.row(&columns.iter().map(|(heading, _)| heading as _).collect::<Vec<_>>());
        }
        table
    }

    /// Adds a row, which has a cell for each column.
    pub fn row(&mut self, cells: &[&dyn Display]) {
        let row = escaped(cells);
        self.widen(&row);
        self.rows.push(row);
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_all("", out, |_| Ok(()))
    }

    /// Writes a blank line, the title and the indented table, unless it has no rows of data.
    pub fn write_titled(self, title: &str, out: &mut dyn Write) -> io::Result<()> {
        self.write_titled_with(title, out, |_| Ok(()))
    }

    /// Like [`write`](Self::write), with `more` rows that may be too many to keep. They are made
    /// twice: to measure them, and to write them.
    pub fn write_with(
        mut self,
        out: &mut dyn Write,
        more: impl Fn(AddRow<'_>) -> io::Result<()>,
    ) -> io::Result<()> {
        self.measure(&more)?;
        self.write_all("", out, more)
    }

    /// Like [`write_titled`](Self::write_titled), with `more` rows.
    pub fn write_titled_with(
        mut self,
        title: &str,
        out: &mut dyn Write,
        more: impl Fn(AddRow<'_>) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.measure(&more)? + self.rows.len() == usize::from(self.has_headings) {
            return Ok(());
        }
        writeln!(out, "\n{}", printable(title))?;
        self.write_all(INDENT, out, more)
    }

    /// Makes room for these rows, and returns how many they are.
    fn measure(&mut self, rows: impl Fn(AddRow<'_>) -> io::Result<()>) -> io::Result<usize> {
        let mut count = 0;
        rows(&mut |cells| {
            self.widen(&escaped(cells));
            count += 1;
            Ok(())
        })?;
        Ok(count)
    }

    fn write_all(
        &self,
        indent: &str,
        out: &mut dyn Write,
        more: impl Fn(AddRow<'_>) -> io::Result<()>,
    ) -> io::Result<()> {
        self.rows.iter().try_for_each(|row| self.write_row(indent, row, out))?;
        more(&mut |cells| self.write_row(indent, &escaped(cells), out))
    }

    fn widen(&mut self, row: &[String]) {
        debug_assert_eq!(row.len(), self.widths.len());
        for (width, cell) in self.widths.iter_mut().zip(row) {
            if let fitting @ ..=MAX_COLUMN_WIDTH = cell.width() {
                *width = fitting.max(*width);
            }
        }
    }

    fn write_row(&self, indent: &str, row: &[String], out: &mut dyn Write) -> io::Result<()> {
        let mut line = String::new();
        for ((cell, width), align) in row.iter().zip(&self.widths).zip(&self.aligns) {
            let padding = width.saturating_sub(cell.width());
            let before = if *align == Align::Right { padding } else { 0 };
            line.extend(std::iter::repeat_n(' ', before));
            line.push_str(cell);
            line.extend(std::iter::repeat_n(' ', padding - before + GAP));
        }
        writeln!(out, "{indent}{}", line.trim_end_matches(' '))
    }
}

fn escaped(cells: &[&dyn Display]) -> Vec<String> {
    cells.iter().map(|cell| printable(&cell.to_string()).into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rendered(names: &[&str]) -> String {
        let mut table = Table::new(&[("name", Align::Left), ("size", Align::Right)]);
        names.iter().for_each(|name| table.row(&[name, &7]));
        let mut out = Vec::new();
        table.write(&mut out).unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn aligns_by_displayed_width_after_escaping() {
        assert_eq!(rendered(&["色色色", "a\nb"]), "name    size\n色色色     7\na\\nb       7\n");
    }

    #[test]
    fn a_huge_cell_pads_no_other_row() {
        let huge = "x".repeat(1000);
        assert_eq!(rendered(&[&huge, "a"]), format!("name  size\n{huge}     7\na        7\n"));
    }
}
