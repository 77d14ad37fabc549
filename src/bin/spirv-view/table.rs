//! Tables with aligned columns.

use std::fmt::Display;
use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::text::printable;

/// A wider cell overflows its column, so that one huge name does not pad every row.
const MAX_COLUMN_WIDTH: usize = 60;
const GAP: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

/// Rows of cells, in which control characters are escaped.
pub struct Table {
    aligns: Vec<Align>,
    has_headings: bool,
    rows: Vec<Vec<String>>,
}

impl Table {
    /// A table with these headings. If all are empty, it has no heading row.
    pub fn new(columns: &[(&str, Align)]) -> Self {
        let (headings, aligns): (Vec<_>, _) =
            columns.iter().map(|(heading, align)| (heading.to_string(), *align)).unzip();
        let has_headings = headings.iter().any(|heading| !heading.is_empty());
        Self { aligns, has_headings, rows: if has_headings { vec![headings] } else { Vec::new() } }
    }

    /// Adds a row, which has a cell for each column.
    pub fn row(&mut self, cells: &[&dyn Display]) {
        debug_assert_eq!(cells.len(), self.aligns.len());
        self.rows.push(cells.iter().map(|cell| printable(&cell.to_string()).into()).collect());
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_indented("", out)
    }

    fn write_indented(&self, indent: &str, out: &mut dyn Write) -> io::Result<()> {
        let widths: Vec<_> = (0..self.aligns.len()).map(|column| self.width(column)).collect();
        let mut line = String::new();
        for row in &self.rows {
            line.clear();
            for ((cell, width), align) in row.iter().zip(&widths).zip(&self.aligns) {
                let padding = width.saturating_sub(cell.width());
                let before = if *align == Align::Right { padding } else { 0 };
                line.extend(std::iter::repeat_n(' ', before));
                line.push_str(cell);
                line.extend(std::iter::repeat_n(' ', padding - before + GAP));
            }
            writeln!(out, "{indent}{}", line.trim_end_matches(' '))?;
        }
        Ok(())
    }

    /// Writes a blank line, the title and the indented table, unless it has no rows of data.
    pub fn write_titled(&self, title: &str, out: &mut dyn Write) -> io::Result<()> {
        if self.rows.len() == usize::from(self.has_headings) {
            return Ok(());
        }
        writeln!(out, "\n{}", printable(title))?;
        self.write_indented("  ", out)
    }

    fn width(&self, column: usize) -> usize {
        let widths = self.rows.iter().filter_map(|row| Some(row.get(column)?.width()));
        widths.filter(|width| *width <= MAX_COLUMN_WIDTH).max().unwrap_or(0)
    }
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
