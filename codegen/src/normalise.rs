//! Builds the model from the JSON, and stops on any shape that has no rule.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail, ensure};

use crate::load::{self, CORE_FILE, Sources};
use crate::model::{
    CORE, Category, Field, Grammar, Item, Kind, Operand, Part, Quantifier, Set, Type,
};
use crate::names;
use crate::overrides::{
    CONTEXT_DEPENDENT, EXTENDED_SETS, KIND_WITH_REPEATED_PARAMETERS, SUPERSEDED_FILES,
    VARIANT_NAMES,
};

/// A mask's accessors find their words by counting bits in two planes.
const MAX_MASK_PARAMETERS: usize = 2;

pub fn grammar(sources: &Sources) -> Result<Grammar> {
    let file_name = |stem: &str| format!("extinst.{stem}.grammar.json");
    let stems = EXTENDED_SETS.iter().map(|set| set.file);
    let stems = stems.chain(SUPERSEDED_FILES.iter().map(|files| files.0));
    let known: BTreeSet<String> = stems.map(file_name).collect();
    for name in sources.0.keys().filter(|name| *name != CORE_FILE) {
        ensure!(known.contains(name), "no rule gives the import name of {name}");
    }
    for (old, new) in SUPERSEDED_FILES {
        ensure_extends(&sources.file(&file_name(old))?, &sources.file(&file_name(new))?)
            .with_context(|| format!("{new} no longer extends {old}"))?;
    }

    let file = sources.file(CORE_FILE)?;
    let core_scope = Scope::default().with_kinds(CORE, &file)?;
    let mut extended = Vec::new();
    for rule in EXTENDED_SETS {
        let file = sources.file(&file_name(rule.file))?;
        let scope = core_scope.clone().with_kinds(rule.module, &file)?;
        extended.push((rule, scope.set(rule.module, &file).context(rule.file)?));
    }
    Ok(Grammar {
        version: file.major_version.zip(file.minor_version).context("no SPIR-V version")?,
        core: core_scope.set(CORE, &file)?,
        extended,
    })
}

fn ensure_extends(old: &load::File, new: &load::File) -> Result<()> {
    for before in &old.instructions {
        let after = new.instructions.iter().find(|after| after.name == before.name);
        let after = after.with_context(|| format!("{} is gone", before.name))?;
        let shape = |item: &load::Item| -> Vec<(String, String)> {
            item.operands.iter().map(|o| (o.kind.clone(), o.quantifier.clone())).collect()
        };
        let (was, is) = (shape(before), shape(after));
        let extends = is.starts_with(&was) && is[was.len()..].iter().all(|o| !o.1.is_empty());
        let same_number = before.number.value()? == after.number.value()?;
        ensure!(extends && same_number, "{} changed", before.name);
    }
    Ok(())
}

/// The operand kinds that one file can name.
#[derive(Clone, Default)]
struct Scope(BTreeMap<String, Meaning>);

#[derive(Clone)]
struct Meaning {
    kinds: Vec<String>,
    parts: Vec<Part>,
    /// Its length is not written down, so nothing may follow it.
    must_be_last: bool,
}

impl Scope {
    fn with_kinds(mut self, set: &str, file: &load::File) -> Result<Self> {
        for kind in &file.operand_kinds {
            let name = kind.kind.as_str();
            let path = if set == CORE { name.to_owned() } else { format!("{set}.{name}") };
            let parameterised = name != KIND_WITH_REPEATED_PARAMETERS
                && kind.enumerants.iter().any(|item| !item.operands.is_empty());
            ensure!(set == CORE || !parameterised, "no rule for parameters on {path}");
            let (part, must_be_last) = match (kind.category.as_str(), name) {
                ("Id", _) => (Part::Id, false),
                ("Literal", "LiteralInteger" | "LiteralExtInstInteger") => (Part::Integer, false),
                ("Literal", "LiteralFloat") => (Part::Float, false),
                ("Literal", "LiteralString") => (Part::String, false),
                ("Literal", "LiteralContextDependentNumber") => (Part::Words, true),
                ("Literal", "LiteralSpecConstantOpInteger") => (Part::Opcode, true),
                ("ValueEnum", _) if parameterised => (Part::WithParameters(path.clone()), true),
                ("BitEnum", _) if parameterised => (Part::WithParameters(path.clone()), false),
                ("ValueEnum" | "BitEnum", _) => (Part::Enum(path.clone()), false),
                ("Composite", _) => continue,
                (category, _) => bail!("no rule for the {category} kind {name}"),
            };
            let meaning = Meaning { kinds: vec![path], parts: vec![part], must_be_last };
            self.0.insert(name.to_owned(), meaning);
        }
        for pair in file.operand_kinds.iter().filter(|kind| kind.category == "Composite") {
            let mut parts = Vec::new();
            for base in &pair.bases {
                parts.extend(self.meaning(base)?.parts.clone());
            }
            let plain = parts.len() == 2 && parts.iter().all(Part::is_one_word);
            ensure!(plain, "no rule for the composite kind {}", pair.kind);
            let meaning = Meaning { kinds: pair.bases.clone(), parts, must_be_last: true };
            self.0.insert(pair.kind.clone(), meaning);
        }
        Ok(self)
    }

    fn meaning(&self, kind: &str) -> Result<&Meaning> {
        self.0.get(kind).with_context(|| format!("no rule for the operand kind {kind}"))
    }

    fn set(&self, name: &str, file: &load::File) -> Result<Set> {
        let rust_name = if name == CORE { names::opcode } else { names::extended_instruction };
        let instructions = items(&file.instructions, |source| {
            let mut item = self.item(source, &source.operands, &rust_name)?;
            ensure!(name != CORE || item.number <= 0xFFFF, "the opcode exceeds 16 bits");
            item.fields = self.fields(source)?;
            mark_fallible(&mut item.fields);
            Ok(item)
        })?;
        let kinds = file.operand_kinds.iter().filter(|kind| kind.category != "Composite");
        let kinds = kinds.map(|kind| self.kind(kind).context(kind.kind.clone()));
        Ok(Set { name: name.to_owned(), instructions, kinds: kinds.collect::<Result<_>>()? })
    }

    fn kind(&self, source: &load::Kind) -> Result<Kind> {
        let category = match source.category.as_str() {
            "Id" => Category::Id,
            "ValueEnum" => Category::Value,
            "BitEnum" => Category::Mask,
            _ => Category::Literal,
        };
        let rust_name = |spelling: &str| names::enumerant(&source.kind, spelling);
        let enumerants = items(&source.enumerants, |enumerant| {
            if source.kind == KIND_WITH_REPEATED_PARAMETERS || enumerant.operands.is_empty() {
                return self.item(enumerant, &[], &rust_name);
            }
            let mut item = self.item(enumerant, &enumerant.operands, &rust_name)?;
            item.fields = match category {
                Category::Mask => vec![self.mask_field(enumerant)?],
                _ => self.fields(enumerant)?,
            };
            let mut parts = item.fields.iter().flat_map(|field| &field.ty.parts);
            let flat = parts.all(|part| part.is_one_word() || *part == Part::String);
            ensure!(flat, "no rule for a parameter that has parameters");
            Ok(item)
        })?;
        Ok(Kind { name: source.kind.clone(), category, enumerants })
    }

    /// Returns the item without its fields.
    fn item(
        &self,
        source: &load::Item,
        operands: &[load::Operand],
        rust_name: &dyn Fn(&str) -> Result<String>,
    ) -> Result<Item> {
        let operand = |operand: &load::Operand| -> Result<Operand> {
            Ok(Operand {
                kinds: self.meaning(&operand.kind)?.kinds.clone(),
                quantifier: operand.quantifier.parse()?,
                label: names::documented_label(operand),
            })
        };
        let spellings = std::iter::once(&source.name).chain(&source.aliases);
        let own_names = spellings.map(|spelling| rust_name(spelling)).collect::<Result<_>>()?;
        Ok(Item {
            names: names::with_variant_first(own_names, VARIANT_NAMES),
            number: source.number.value()?,
            fields: Vec::new(),
            spelling: source.name.clone(),
            aliases: source.aliases.clone(),
            class: source.class.clone(),
            operands: operands.iter().map(operand).collect::<Result<_>>()?,
            capabilities: source.capabilities.iter().chain(&source.capability).cloned().collect(),
            extensions: source.extensions.clone(),
            version: version(source.version.as_deref())?,
            last_version: version(source.last_version.as_deref())?,
            provisional: source.provisional,
        })
    }

    fn fields(&self, item: &load::Item) -> Result<Vec<Field>> {
        let mut fields: Vec<Field> = Vec::new();
        for (index, operand) in item.operands.iter().enumerate() {
            let meaning = self.meaning(&operand.kind)?;
            let name = names::field(&item.name, index, operand)?;
            let mut ty = Type {
                parts: meaning.parts.clone(),
                quantifier: operand.quantifier.parse()?,
                fallible: false,
            };
            let repeated = ty.quantifier == Quantifier::Repeated;
            let is_last = index + 1 == item.operands.len();
            let after_optional = fields.last().is_some_and(|f| f.ty.quantifier != Quantifier::One);
            let supported = (is_last || !(repeated || meaning.must_be_last))
                && !(after_optional && ty.quantifier == Quantifier::One)
                && (!repeated || ty.parts.iter().all(Part::is_one_word))
                && (repeated || ty.parts.len() == 1)
                && match operand.kind.as_str() {
                    "IdResultType" => index == 0,
                    "IdResult" => index == usize::from(item.operands[0].kind == "IdResultType"),
                    _ => true,
                };
            ensure!(
                supported,
                "no rule for {}{} at position {index}",
                operand.kind,
                operand.quantifier
            );
            ensure!(fields.iter().all(|field| field.name != name), "two operands are named {name}");
            if CONTEXT_DEPENDENT.contains(&(item.name.as_str(), index)) {
                ty =
                    Type { parts: vec![Part::Words], quantifier: Quantifier::One, fallible: false };
            }
            fields.push(Field { name, index, ty });
        }
        Ok(fields)
    }

    /// A mask bit has one accessor, which returns all its parameters.
    fn mask_field(&self, bit: &load::Item) -> Result<Field> {
        let mut parts = Vec::new();
        for operand in &bit.operands {
            ensure!(operand.quantifier.is_empty(), "no rule for a quantified mask parameter");
            parts.extend(self.meaning(&operand.kind)?.parts.clone());
        }
        let supported = parts.len() <= MAX_MASK_PARAMETERS
            && parts.iter().all(Part::is_one_word)
            && bit.number.value()?.is_power_of_two();
        ensure!(supported, "no rule for these mask parameters");
        let ty = Type { parts, quantifier: Quantifier::Optional, fallible: true };
        Ok(Field { name: names::snake_case(&bit.name)?, index: 0, ty })
    }
}

/// Converts items, and sorts them by number.
fn items(
    sources: &[load::Item],
    convert: impl Fn(&load::Item) -> Result<Item>,
) -> Result<Vec<Item>> {
    let converted = sources.iter().map(|source| convert(source).context(source.name.clone()));
    let mut items: Vec<Item> = converted.collect::<Result<_>>()?;
    items.sort_by_key(|item| item.number);
    if let Some(pair) = items.windows(2).find(|pair| pair[0].number == pair[1].number) {
        bail!("{} and {} share a number, but not as aliases", pair[0].name(), pair[1].name());
    }
    let mut seen = BTreeSet::new();
    for name in items.iter().flat_map(|item| &item.names) {
        ensure!(seen.insert(name), "the name {name} would have two meanings");
    }
    Ok(items)
}

/// Finding a string's end can fail, and so can finding whatever follows a variable length.
fn mark_fallible(fields: &mut [Field]) {
    let mut after_variable_length = false;
    for field in fields {
        field.ty.fallible = after_variable_length || field.ty.parts == [Part::String];
        after_variable_length |= !field.ty.parts.iter().all(Part::is_one_word);
    }
}

fn version(text: Option<&str>) -> Result<Option<(u8, u8)>> {
    let Some(text) = text.filter(|text| *text != "None") else {
        return Ok(None);
    };
    let (major, minor) = text.split_once('.').with_context(|| format!("bad version {text:?}"))?;
    Ok(Some((major.parse()?, minor.parse()?)))
}
