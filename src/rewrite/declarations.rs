//! What a module declares, by its words, kept up to date with a rewriter's changes.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use crate::flow::ownership::{continues_previous, described_by};
use crate::module::SectionKind;
use crate::rewrite::groups;
use crate::rewrite::rewriter::Change;
#[cfg(feature = "write")]
use crate::types::{Length, TypeShape};
use crate::words::framing::first_word;
use crate::{Id, IdIndex, Instruction, Module, Opcode};

#[derive(Clone)]
pub(super) struct Declarations<'a> {
    index: IdIndex<'a>,
    /// The words of each new instruction that has a result.
    added: BTreeMap<Id, Vec<u32>>,
    /// The result of each instruction that can be shared, by its [`key`]. It is 0 if there is none.
    by_key: BTreeMap<Vec<u32>, Id>,
    /// How many of the rewriter's changes this has seen.
    seen: usize,
    /// The offsets of the old instructions that those removed.
    removed: BTreeSet<usize>,
    decorated: BTreeSet<Id>,
}

impl<'a> Declarations<'a> {
    pub(super) fn new(module: Module<'a>) -> Self {
        let (added, by_key, seen, removed, decorated) = Default::default();
        let mut declarations =
            Self { index: IdIndex::new(module), added, by_key, seen, removed, decorated };
        let mut previous = Id(0);
        for raw in module.instructions() {
            if continues_previous(raw.opcode()) {
                declarations.forget_id(previous);
            }
            declarations.note(raw);
            previous = raw.result_id().unwrap_or(Id(0));
        }
        // Decorations come before what they decorate.
        module.instructions().for_each(|raw| declarations.forget_decorated(raw));
        declarations
    }

    pub(super) fn catch_up(&mut self, changes: &[Change], operands: &[u32]) {
        for Change { site, new } in changes.get(self.seen..).unwrap_or_default() {
            let old =
                self.index.module().words().get(site.old.clone()).filter(|old| !old.is_empty());
            // Each instruction that takes an old one's place removes it again.
            if let Some(old) = old.filter(|_| self.removed.insert(site.old.start)) {
                self.forget(Instruction::new(old, 0));
            }
            let Some((opcode, range)) = new.clone() else { continue };
            let words = whole(opcode, operands.get(range).unwrap_or_default());
            let raw = Instruction::new(&words, 0);
            self.note(raw);
            self.forget_decorated(raw);
            if let Some(id) = raw.result_id() {
                self.added.insert(id, words);
            }
        }
        self.seen = changes.len();
    }

    /// The result of the instruction that has these words, whatever its result id.
    pub(super) fn find(&self, opcode: Opcode, operands: &[u32]) -> Option<Id> {
        self.by_key.get(&key(Instruction::new(&whole(opcode, operands), 0))?).copied()
    }

    pub(super) fn definition(&self, id: Id) -> Option<Instruction<'_>> {
        self.added.get(&id).map(|words| Instruction::new(words, 0)).or_else(|| self.index.get(id))
    }

    /// The type at an index of a composite type. An array's length is not known here.
    #[cfg(feature = "write")]
    pub(super) fn element_type(&self, composite: Id, index: u32) -> Option<Id> {
        let shape = TypeShape::declared_by(self.definition(composite)?)?;
        let is_outside = matches!(shape.length()?, Length::Literal(length) if index >= length);
        shape.part_at(index).filter(|_| !is_outside)
    }

    pub(super) fn forget_id(&mut self, id: Id) {
        if let Some(key) = self.definition(id).and_then(key) {
            self.remove(&key, id);
        }
    }

    fn note(&mut self, raw: Instruction<'_>) {
        if let Some(key) = key(raw) {
            self.by_key.entry(key).or_insert(raw.result_id().unwrap_or(Id(0)));
        }
    }

    fn forget(&mut self, raw: Instruction<'_>) {
        if let Some(key) = key(raw) {
            self.remove(&key, raw.result_id().unwrap_or(Id(0)));
        }
    }

    fn remove(&mut self, key: &[u32], id: Id) {
        if self.by_key.get(key) == Some(&id) {
            self.by_key.remove(key);
        }
    }

    /// A decoration makes its targets differ from their like, unless there may be only one such type.
    fn forget_decorated(&mut self, raw: Instruction<'_>) {
        let direct = described_by(raw).filter(|_| raw.opcode().is_decoration());
        for id in direct.into_iter().chain(groups::targets(raw).map(|(id, _)| id)) {
            if self.definition(id).is_some_and(|target| may_repeat(target.opcode()))
                && self.decorated.insert(id)
            {
                self.forget_id(id);
            }
        }
    }
}

fn whole(opcode: Opcode, operands: &[u32]) -> Vec<u32> {
    [&[first_word(opcode.0, 1 + operands.len())], operands].concat()
}

/// Its words with 0 for its result id, if one such instruction can serve everyone who needs it.
fn key(raw: Instruction<'_>) -> Option<Vec<u32>> {
    let opcode = raw.opcode();
    let is_shared = match opcode.has_result_id() {
        true => {
            opcode.generates_type()
                || (opcode.is_constant() && !opcode.is_spec_constant())
                || matches!(opcode, Opcode::ExtInstImport | Opcode::String)
        }
        false => {
            SectionKind::of(opcode) <= SectionKind::Annotations && opcode != Opcode::SourceContinued
        }
    };
    let mut words = is_shared.then(|| raw.words().to_vec())?;
    if opcode.has_result_id() {
        *words.get_mut(opcode.result_word())? = 0;
    }
    Some(words)
}

/// Only aggregates and pointers among the types may be declared twice (specification, section 2.8).
fn may_repeat(opcode: Opcode) -> bool {
    !opcode.generates_type()
        || matches!(
            opcode,
            Opcode::TypeStruct
                | Opcode::TypeArray
                | Opcode::TypeRuntimeArray
                | Opcode::TypeNodePayloadArrayAMDX
                | Opcode::TypePointer
                | Opcode::TypeUntypedPointerKHR
        )
}
