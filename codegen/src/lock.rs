//! Reads and writes `api.lock`, the record of every published name.

use anyhow::{Context, Result, bail};

use crate::model::{Category, Field, Grammar, Item, Kind, Role, Set};

const PREAMBLE: &str = "\
# Every name that spirv-view has published. It only grows, and overrides the grammar's spelling.
# `cargo run -p codegen` maintains it.
#
#   op|enumerant NUMBER NAME[,ALIAS...] [FIELD:POSITION:TYPE...] [(FIELD,...)...]
#
# After a type: + has parameters, ? optional, * repeated, ! returns a Result.
# Each list in parentheses is a constructor of the writer. They are listed once the fields have changed.
";

pub fn render(grammar: &Grammar) -> String {
    let mut lines = vec![PREAMBLE.to_owned()];
    for set in grammar.sets() {
        lines.push(format!("set {}", set.name));
        lines.extend(set.instructions.iter().map(|item| render_item(Role::Instruction, item)));
        for kind in &set.kinds {
            lines.push(format!("kind {} {:?}", kind.name, kind.category));
            lines.extend(kind.enumerants.iter().map(|item| render_item(Role::Enumerant, item)));
        }
    }
    lines.join("\n") + "\n"
}

fn render_item(role: Role, item: &Item) -> String {
    let keyword = if role == Role::Instruction { "op" } else { "enumerant" };
    let mut line = format!("{keyword} {} {}", item.number, item.names.join(","));
    for field in &item.fields {
        line += &format!(" {}:{}:{}", field.name, field.index, field.ty);
    }
    if item.constructors != [role.constructor(&item.fields)] {
        line.extend(item.constructors.iter().map(|names| format!(" ({})", names.join(","))));
    }
    line
}

/// Returns the published sets, with every item and field marked as retired.
pub fn parse(text: &str) -> Result<Vec<Set>> {
    let mut sets = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        parse_line(&mut sets, line).with_context(|| format!("api.lock: {line}"))?;
    }
    Ok(sets)
}

fn parse_line(sets: &mut Vec<Set>, line: &str) -> Result<()> {
    let words: Vec<&str> = line.split(' ').collect();
    if let ["set", name] = words[..] {
        sets.push(Set { name: name.to_owned(), ..Set::default() });
        return Ok(());
    }
    let set = sets.last_mut().context("no set is open")?;
    match words[..] {
        ["kind", name, category] => {
            let all = [Category::Id, Category::Literal, Category::Value, Category::Mask];
            let category = all.into_iter().find(|known| format!("{known:?}") == category);
            let category = category.context("unknown category")?;
            set.kinds.push(Kind { name: name.to_owned(), category, enumerants: Vec::new() });
        }
        ["op", number, names, ref fields @ ..] => {
            set.instructions.push(parse_item(Role::Instruction, number, names, fields)?);
        }
        ["enumerant", number, names, ref fields @ ..] => {
            let kind = set.kinds.last_mut().context("no kind is open")?;
            kind.enumerants.push(parse_item(Role::Enumerant, number, names, fields)?);
        }
        _ => bail!("unknown line"),
    }
    Ok(())
}

fn parse_item(role: Role, number: &str, names: &str, rest: &[&str]) -> Result<Item> {
    let (listed, fields): (Vec<&str>, Vec<&str>) = rest.iter().partition(|it| it.starts_with('('));
    let field = |text: &&str| match text.split(':').collect::<Vec<_>>()[..] {
        [name, index, ty] => Ok(Field {
            name: name.to_owned(),
            index: index.parse()?,
            ty: ty.parse()?,
            retired: true,
        }),
        _ => bail!("bad field {text}"),
    };
    let fields: Vec<Field> = fields.iter().map(field).collect::<Result<_>>()?;
    let taken = |list: &&str| {
        list.trim_matches(['(', ')']).split_terminator(',').map(str::to_owned).collect()
    };
    let constructors = match listed.is_empty() {
        true => vec![role.constructor(&fields)],
        false => listed.iter().map(taken).collect(),
    };
    Ok(Item {
        names: names.split(',').map(str::to_owned).collect(),
        number: number.parse()?,
        fields,
        constructors,
        facts: None,
    })
}
