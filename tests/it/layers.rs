//! The library's folders import only from the layers below them. `docs/architecture.md` says why.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

/// The layers, lowest first. Folders in one layer do not import each other, unless a `+` joins them.
const LAYERS: &[&str] = &[
    "base",
    "words",
    "grammar+instruction+generated",
    "module",
    "index",
    "types",
    "eval",
    "flow",
    "check dis reflect/values validate write",
    "reflect/tables",
    "reflect/scan reflect/views",
    "reflect/analysis",
    "reflect",
    "pipeline rewrite",
    "edit needs structs",
    "pipeline/reload",
];

/// A module, from the crate's root, or an item in one.
type ModulePath = Vec<String>;

/// The number of the layer that has `path`, and its place in that layer.
fn place(path: &[String]) -> Option<(usize, &'static str)> {
    let folders = [2, 1].map(|depth| path.get(..depth).map(|start| start.join("/")));
    folders.iter().flatten().find_map(|folder| {
        LAYERS.iter().enumerate().find_map(|(layer, places)| {
            Some((layer, places.split(' ').find(|it| it.split('+').any(|name| name == folder))?))
        })
    })
}

struct Source {
    file: PathBuf,
    module: ModulePath,
    tokens: Vec<TokenTree>,
}

impl Source {
    fn new(file: &Path, text: &str) -> Self {
        let stem = file.with_extension("");
        let parts = stem.iter().map(|part| part.to_str().unwrap().to_owned());
        let module = parts.filter(|part| part != "mod" && part != "lib").collect();
        let tokens = text.parse::<TokenStream>().unwrap().into_iter().collect();
        Self { file: file.to_owned(), module, tokens }
    }
}

fn library() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut pending, mut sources) = (vec![root.clone()], Vec::new());
    while let Some(path) = pending.pop() {
        if path.is_dir() && path != root.join("bin") {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            sources.push(Source::new(path.strip_prefix(&root).unwrap(), &text));
        }
    }
    sources
}

fn is(token: Option<&TokenTree>, text: &str) -> bool {
    token.is_some_and(|token| !matches!(token, TokenTree::Group(_)) && token.to_string() == text)
}

/// Every path in the `a::{b, c::d}` that `tokens` start with, as seen from the module `at`.
fn expand(mut tokens: &[TokenTree], mut at: ModulePath) -> Vec<ModulePath> {
    loop {
        match tokens.first() {
            Some(TokenTree::Group(group)) => {
                let inner: Vec<_> = group.stream().into_iter().collect();
                let branches = inner.split(|token| is(Some(token), ","));
                let branches = branches.filter(|branch| !branch.is_empty());
                return branches.flat_map(|branch| expand(branch, at.clone())).collect();
            }
            Some(TokenTree::Ident(name)) if name == "crate" => at.clear(),
            Some(TokenTree::Ident(name)) if name == "super" => drop(at.pop()),
            Some(TokenTree::Ident(name)) if name != "self" => at.push(name.to_string()),
            _ => {}
        }
        if !is(tokens.get(1), ":") || !is(tokens.get(2), ":") {
            return vec![at];
        }
        tokens = &tokens[3..];
    }
}

/// Every path that starts with `crate` or `super`, in imports, code and macros alike.
fn mentions(tokens: &[TokenTree], module: &[String], found: &mut Vec<ModulePath>) {
    for (at, token) in tokens.iter().enumerate() {
        let before = |distance: usize| at.checked_sub(distance).and_then(|at| tokens.get(at));
        if let TokenTree::Group(group) = token {
            let name = before(1).filter(|_| is(before(2), "mod")).map(ToString::to_string);
            let module = [module, name.as_slice()].concat();
            mentions(&group.stream().into_iter().collect::<Vec<_>>(), &module, found);
        } else if (is(Some(token), "crate") || is(Some(token), "super"))
            && is(tokens.get(at + 1), ":")
            && !is(before(3), "super")
        {
            found.extend(expand(&tokens[at..], module.to_vec()));
        }
    }
}

/// Where each name that a module re-exports comes from, so that `crate::Id` counts as `base`.
fn reexports(sources: &[Source]) -> HashMap<ModulePath, ModulePath> {
    let mut origins = HashMap::new();
    for Source { module, tokens, .. } in sources {
        for (at, _) in tokens.iter().enumerate().filter(|(_, token)| is(Some(token), "use")) {
            if tokens[at.saturating_sub(2)..at].iter().any(|token| is(Some(token), "pub")) {
                for origin in expand(&tokens[at + 1..], module.clone()) {
                    origins.insert([module, &origin[origin.len() - 1..]].concat(), origin);
                }
            }
        }
    }
    origins
}

fn faults(sources: &[Source]) -> Vec<String> {
    let (origins, mut faults) = (reexports(sources), Vec::new());
    for Source { file, module, tokens } in sources.iter().filter(|it| !it.module.is_empty()) {
        let Some(own) = place(module) else {
            faults.push(format!("{} is in no layer", file.display()));
            continue;
        };
        let mut paths = Vec::new();
        mentions(tokens, module, &mut paths);
        // An exported macro lives at the root, and what it expands to is a path in its user's crate.
        let is_macro = |name: &String| name.starts_with("__") || name == "include_spirv";
        for path in paths.into_iter().filter(|path| !path.first().is_some_and(is_macro)) {
            let origin = (1..=path.len()).find_map(|depth| origins.get(&path[..depth]));
            let other = place(origin.unwrap_or(&path));
            if other.is_none_or(|other| other != own && other.0 >= own.0) {
                faults.push(format!("{} imports {}", file.display(), path.join("::")));
            }
        }
    }
    faults
}

#[test]
fn imports_go_only_to_lower_layers() {
    assert_eq!(faults(&library()), [""; 0]);
}

#[test]
fn every_way_to_import_upwards_is_seen() {
    let mut sources = library();
    sources.retain(|source| source.file.ends_with("mod.rs") || source.module.is_empty());
    for (file, text) in [
        ("base/new.rs", "use crate::{Error, Module};"),
        ("words/new.rs", "fn f() { crate::grammar::instructions(); }"),
        ("module/new.rs", "macro_rules! m { () => { $crate::IdIndex::new }; }"),
        ("dis/new.rs", "use super::super::check;"),
        ("reflect/tables/new.rs", "use crate::reflect::{Slot, Binding as B};"),
        ("reflect/views/new.rs", "mod inner { use super::super::super::scan::*; }"),
        ("reflect/analysis/new.rs", "use crate::reflect::Reflection;"),
        ("structs/new.rs", "use crate::edit::strip;"),
        ("flow/new.rs", "use crate::reflect::Slot;"),
        ("rewrite/new.rs", "use crate::edit::strip;"),
        ("stray.rs", ""),
    ] {
        sources.push(Source::new(Path::new(file), text));
        let found = faults(&sources);
        assert!(matches!(&found[..], [only] if only.starts_with(file)), "{file}: {found:?}");
        sources.pop();
    }
}
