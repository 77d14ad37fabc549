//! Holds every item of the grammar that could matter to reflection to a decision about it.
//!
//! Each `.txt` file has groups of indented names, under `[a tag] and the reason`. The tag says what a
//! test expects of them. After a name, `:0,2` gives the operands in question, if not the first.

mod declarations;
mod instructions;

struct Listed {
    name: &'static str,
    tag: &'static str,
    /// Counted after the result.
    operands: Vec<usize>,
}

/// Reads a list, which must have each name of the `grammar` once, and no other.
#[track_caller]
fn audited<'g>(list: &'static str, grammar: impl Iterator<Item = &'g str>) -> Vec<Listed> {
    let (mut listed, mut tag) = (Vec::new(), "");
    for line in list.lines() {
        if let Some(heading) = line.strip_prefix('[') {
            tag = heading.split_once("] ").expect("a tag needs a reason").0;
        }
        for word in line.strip_prefix("    ").unwrap_or("").split_whitespace() {
            let (name, operands) = word.split_once(':').unwrap_or((word, "0"));
            let operands = operands.split(',').map(|at| at.parse().unwrap()).collect();
            listed.push(Listed { name, tag, operands });
        }
    }
    let mut unlisted: Vec<&str> = grammar.collect();
    for Listed { name, .. } in &listed {
        let at = unlisted.iter().position(|known| known == name);
        unlisted.remove(at.unwrap_or_else(|| panic!("{name} is gone, or is listed twice")));
    }
    assert!(unlisted.is_empty(), "decide what reflection does with {unlisted:?}");
    listed
}

/// The opcodes that are `wanted`, without their `Op`.
fn opcodes(wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = &'static str> {
    let names = spirv_view::grammar::instructions().iter().map(|entry| &entry.name()[2..]);
    names.filter(move |name| wanted(name))
}

fn entry_of(name: &str) -> &'static spirv_view::grammar::Entry {
    spirv_view::Opcode::from_name(&format!("Op{name}")).unwrap().entry().unwrap()
}

fn is_type(name: &str) -> bool {
    name.starts_with("Type")
}

fn is_constant(name: &str) -> bool {
    let bare = name.trim_start_matches("Spec").trim_start_matches("Graph");
    bare.starts_with("Constant") || matches!(name, "Undef" | "PoisonKHR")
}

/// The operands of an instruction, with `subject` at a `position` and fillers where others must be.
fn operands(entry: &spirv_view::grammar::Entry, position: usize, subject: &str) -> String {
    use spirv_view::grammar::{OperandCategory, Quantifier};
    let own = entry.operands().filter(|it| !it.kind().name().starts_with("IdResult"));
    // The subject may be the second of a list.
    let list = entry.operands().last().filter(|it| it.quantifier() == Quantifier::Repeated);
    let words =
        own.chain(list).enumerate().filter_map(|(at, operand)| match operand.kind().category() {
            _ if at == position => Some(subject),
            _ if at > position && operand.quantifier() != Quantifier::One => None,
            OperandCategory::Id => Some("%0"),
            _ => Some("0"),
        });
    words.collect::<Vec<_>>().join(" ")
}

#[test]
#[should_panic = "decide what reflection does with [\"New\"]"]
fn a_new_name_fails() {
    audited("[tag] A reason.\n    Old", ["Old", "New"].into_iter());
}

#[test]
#[should_panic = "Old is gone"]
fn a_name_that_vanished_fails() {
    audited("[tag] A reason.\n    Old", std::iter::empty());
}
