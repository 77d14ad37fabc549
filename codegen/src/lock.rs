//! Writes `api.lock`, a snapshot of the generated names. Its diff shows what a new grammar changes.

use crate::model::{Grammar, Item};

const PREAMBLE: &str = "\
# Every generated name. `cargo run -p codegen` writes this file, and nothing reads it.
# A line that changes or goes breaks users' code: see docs/updating-the-grammar.md.
#
#   op|enumerant NUMBER NAME[,ALIAS...] [FIELD:POSITION:TYPE...]
#
# After a type: + has parameters, ? optional, * repeated, ! returns a Result.
";

pub fn render(grammar: &Grammar) -> String {
    let mut lines = vec![PREAMBLE.to_owned()];
    for set in grammar.sets() {
        lines.push(format!("set {}", set.name));
        lines.extend(set.instructions.iter().map(|item| render_item("op", item)));
        for kind in &set.kinds {
            lines.push(format!("kind {} {:?}", kind.name, kind.category));
            lines.extend(kind.enumerants.iter().map(|item| render_item("enumerant", item)));
        }
    }
    lines.join("\n") + "\n"
}

fn render_item(keyword: &str, item: &Item) -> String {
    let mut line = format!("{keyword} {} {}", item.number, item.names.join(","));
    for field in &item.fields {
        line += &format!(" {}:{}:{}", field.name, field.index, field.ty);
    }
    line
}
