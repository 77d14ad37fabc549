//! Lays the published names over a new grammar, so that none of them is ever lost.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};

use crate::model::{Field, Grammar, Item, Role, Set};

pub fn keep_published_names(grammar: &mut Grammar, published: Vec<Set>) -> Result<()> {
    for old in published {
        let new = grammar.sets_mut().find(|set| set.name == old.name);
        let new = new.with_context(|| format!("the published set {} is gone", old.name))?;
        merge_items(&mut new.instructions, old.instructions);
        for old_kind in old.kinds {
            let Some(kind) = new.kinds.iter_mut().find(|kind| kind.name == old_kind.name) else {
                new.kinds.push(old_kind);
                continue;
            };
            ensure!(kind.category == old_kind.category, "{} changed its category", kind.name);
            merge_items(&mut kind.enumerants, old_kind.enumerants);
        }
    }
    for set in grammar.sets_mut() {
        set.instructions.iter_mut().for_each(|item| add_constructor(item, Role::Instruction));
        let enumerants = set.kinds.iter_mut().flat_map(|kind| &mut kind.enumerants);
        enumerants.for_each(|item| add_constructor(item, Role::Enumerant));
        ensure_distinct(&set.instructions)?;
        set.kinds.iter().try_for_each(|kind| ensure_distinct(&kind.enumerants))?;
    }
    Ok(())
}

/// A published constructor never changes, so an item gains one if none gives all it now has.
fn add_constructor(item: &mut Item, role: Role) {
    let wanted = role.constructor(item.live_fields());
    let serves = |names: &Vec<String>| match role {
        Role::Instruction => item.is_made_by(names),
        Role::Enumerant => *names == wanted,
    };
    if !item.is_retired() && !item.constructors.iter().any(serves) {
        item.constructors.push(wanted);
    }
}

fn ensure_distinct(items: &[Item]) -> Result<()> {
    let mut seen = BTreeSet::new();
    for name in items.iter().flat_map(|item| &item.names) {
        ensure!(seen.insert(name), "the name {name} would have two meanings");
    }
    Ok(())
}

/// For each of `new`, takes the first of `old` that passes the earliest test.
fn pair_up<T>(new: &[T], old: &mut Vec<T>, tests: &[fn(&T, &T) -> bool]) -> Vec<Option<T>> {
    let mut partners: Vec<Option<T>> = new.iter().map(|_| None).collect();
    for test in tests {
        for (new, partner) in new.iter().zip(&mut partners).filter(|pair| pair.1.is_none()) {
            *partner = old.iter().position(|old| test(new, old)).map(|at| old.remove(at));
        }
    }
    partners
}

fn share_a_name(a: &Item, b: &Item) -> bool {
    a.names.iter().any(|name| b.names.contains(name))
}

fn merge_items(items: &mut Vec<Item>, mut published: Vec<Item>) {
    // Names come before numbers, because enumerants have been renumbered.
    let partners = pair_up(items, &mut published, &[share_a_name, |a, b| a.number == b.number]);
    for (item, old) in items.iter_mut().zip(partners) {
        // Two published items can become aliases. The second keeps its names for itself.
        for absorbed in &mut published {
            if share_a_name(absorbed, item) {
                absorbed.number = item.number;
                item.names.retain(|name| !absorbed.names.contains(name));
            }
        }
        let Some(mut old) = old else { continue };
        item.names.retain(|name| !old.names.contains(name));
        old.names.append(&mut item.names);
        (item.names, item.constructors) = (old.names, old.constructors);
        merge_fields(&mut item.fields, old.fields);
    }
    items.extend(published);
}

/// The name without the `_v2`, `_v3`... that a change of type adds.
pub fn unversioned(name: &str) -> &str {
    match name.rsplit_once("_v") {
        Some((stem, version)) if version.parse::<u32>().is_ok() => stem,
        _ => name,
    }
}

fn merge_fields(fields: &mut Vec<Field>, mut published: Vec<Field>) {
    let mut taken: BTreeSet<String> = published.iter().map(|field| field.name.clone()).collect();
    let same_name: fn(&Field, &Field) -> bool =
        |new, old| new.ty == old.ty && new.name == unversioned(&old.name);
    let same_place: fn(&Field, &Field) -> bool =
        |new, old| new.ty == old.ty && new.index == old.index;
    let partners = pair_up(fields, &mut published, &[same_name, same_place]);
    for (field, old) in fields.iter_mut().zip(partners) {
        if let Some(old) = old {
            field.name = old.name;
            continue;
        }
        let stem = field.name.clone();
        for version in 2.. {
            if taken.insert(field.name.clone()) {
                break;
            }
            field.name = format!("{stem}_v{version}");
        }
    }
    fields.extend(published);
}
