//! Turns outputs into `Private` variables, where the module then does what it did.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use crate::edit::{EditError, Rewriter};
use crate::enums::{Capability, ExecutionModel, StorageClass};
use crate::flow::ownership::{described_by, with_owners};
use crate::index::table::IdTable;
use crate::reflect::EntryPoint;
use crate::rewrite::groups::flatten_groups;
use crate::rewrite::pointers::{change_class, derived_from, roots_of_pointers};
use crate::rewrite::sweep::{LISTS_ALL_GLOBALS, change_interface};
use crate::types::TypeShape;
use crate::{Id, IdIndex, Module, Op, Opcode};

/// `outputs` has each one's type inside any arrays.
pub(super) fn make_private(
    entry: EntryPoint<'_>,
    outputs: BTreeMap<Id, Id>,
) -> Result<Vec<u32>, EditError> {
    let flat = flatten_groups(entry.module())?;
    let module = Module::new(&flat)?;
    let roots = roots_of_pointers(module, outputs.keys().copied());
    let mut demotion = Demotion { entry, index: IdIndex::new(module), outputs, roots };
    demotion.spare_by_use();
    let blocks = demotion.spare_by_type();
    demotion.rewrite(&blocks)
}

struct Demotion<'a> {
    entry: EntryPoint<'a>,
    index: IdIndex<'a>,
    outputs: BTreeMap<Id, Id>,
    /// For each output, and each pointer into one, that output.
    roots: IdTable<Option<Id>>,
}

#[derive(Clone, Copy, Default)]
struct TypeFacts {
    /// What an array or a pointer leads to.
    base: Option<Id>,
    /// It has a 16-bit number that only a storage capability allows.
    must_stay: bool,
    is_decorated: bool,
    /// An input, or an output that stays, has it as its base.
    is_in_use: bool,
}

impl<'a> Demotion<'a> {
    /// Spares an output that is used in a way which a private variable does not allow.
    fn spare_by_use(&mut self) {
        use ExecutionModel as Stage;
        // In these stages, one invocation can read what another wrote.
        let is_shared = matches!(
            self.entry.stage(),
            Stage::TessellationControl | Stage::MeshEXT | Stage::MeshNV
        );
        for (raw, owner) in with_owners(self.index.module()) {
            let mut spare = |id| _ = self.roots.get(id).map(|root| self.outputs.remove(&root));
            match raw.view() {
                _ if derived_from(raw).is_some() || described_by(raw).is_some() => {}
                Op::Variable(variable) => variable.initializer().into_iter().for_each(spare),
                Op::EntryPoint(_) if raw.offset() == self.entry.offset() => {}
                Op::Store(store) => spare(store.object()),
                Op::Load(_) | Op::CopyMemory(_) if !is_shared => {}
                Op::ExtInst(_) | Op::ExtInstWithForwardRefsKHR(_)
                    if !is_shared || owner.is_none() => {}
                _ => self.index.id_operands(raw).map(|operand| operand.id).for_each(spare),
            }
        }
    }

    /// Spares an output whose type cannot be private, and returns the blocks that are to be. A block
    /// loses its decorations, so nothing that stays may share it.
    fn spare_by_type(&mut self) -> BTreeSet<Id> {
        let types = self.type_facts();
        let is_block = |ty: &Id| {
            types.get(*ty).is_decorated
                && self.index.get(*ty).is_some_and(|raw| raw.opcode() == Opcode::TypeStruct)
        };
        let stays =
            |ty: &Id| types.get(*ty).must_stay || (is_block(ty) && types.get(*ty).is_in_use);
        self.outputs.retain(|_, ty| !stays(ty));
        self.outputs.values().copied().filter(is_block).collect()
    }

    fn type_facts(&self) -> IdTable<TypeFacts> {
        let mut types = IdTable::<TypeFacts>::new(self.index.module());
        let (mut has_int16, mut has_float16) = (false, false);
        for raw in self.index.module().instructions() {
            match raw.view() {
                Op::Capability(declared) => {
                    has_int16 |= declared.capability() == Capability::Int16;
                    has_float16 |= declared.capability() == Capability::Float16;
                }
                Op::Variable(variable)
                    if !matches!(
                        variable.storage_class(),
                        StorageClass::Function | StorageClass::Private
                    ) && !self.outputs.contains_key(&variable.result_id()) =>
                {
                    let base = types.get(variable.result_type()).base;
                    base.into_iter().for_each(|base| types.get_mut(base).is_in_use = true);
                }
                _ if raw.opcode().is_decoration() => {
                    described_by(raw)
                        .into_iter()
                        .for_each(|id| types.get_mut(id).is_decorated = true);
                }
                _ => {}
            }
            let Some((id, shape)) = raw.result_id().zip(TypeShape::declared_by(raw)) else {
                continue;
            };
            let inner = match shape {
                TypeShape::Array { element, .. } => Some(element),
                TypeShape::Pointer { pointee, .. } => pointee,
                _ => None,
            };
            let must_stay = match shape {
                TypeShape::Number(number) => {
                    number.width() == 16 && !if number.is_float() { has_float16 } else { has_int16 }
                }
                _ => shape.parts().iter().chain(&inner).any(|part| types.get(*part).must_stay),
            };
            let base = inner.and_then(|inner| types.get(inner).base).or(inner);
            *types.get_mut(id) = TypeFacts { base, must_stay, ..types.get(id) };
        }
        types
    }

    fn rewrite(&self, blocks: &BTreeSet<Id>) -> Result<Vec<u32>, EditError> {
        let module = self.index.module();
        let mut rewriter = Rewriter::new(module);
        let is_demoted = |id| self.outputs.contains_key(&id);
        for raw in module.instructions() {
            let decorated = described_by(raw).filter(|_| raw.opcode().is_decoration());
            if decorated.is_some_and(|id| is_demoted(id) || blocks.contains(&id)) {
                rewriter.remove(raw);
            } else if raw.opcode() == Opcode::EntryPoint
                && module.header().version() < LISTS_ALL_GLOBALS
            {
                change_interface(&mut rewriter, raw, |ids| ids.retain(|id| !is_demoted(*id)));
            }
        }
        let moves = |pointer| self.roots.get(pointer).is_some_and(is_demoted);
        change_class(&mut rewriter, &self.index, moves, StorageClass::Private)?;
        rewriter.finish()
    }
}
