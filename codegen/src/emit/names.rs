//! The one string that holds every name of the grammar.

use std::collections::HashMap;

#[derive(Default)]
pub struct Names {
    in_order: Vec<String>,
    starts: HashMap<String, usize>,
    length: usize,
}

impl Names {
    /// Adds a name if it is new, and returns the Rust expression of its place.
    pub fn add(&mut self, name: &str) -> String {
        let start = *self.starts.entry(name.to_owned()).or_insert_with(|| {
            self.in_order.push(name.to_owned());
            self.length += name.len();
            self.length - name.len()
        });
        format!("name({start}, {})", name.len())
    }

    pub fn emit(&self, out: &mut String) {
        put!(out, "#[rustfmt::skip]\npub(crate) static NAMES: &str = \"\\");
        for row in self.in_order.chunks(4) {
            put!(out, "    {}\\", row.concat());
        }
        put!(out, "\";\n");
    }
}
