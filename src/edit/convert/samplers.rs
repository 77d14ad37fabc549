//! Splits combined image samplers.
//!
//! Each value that holds or points to one gets two *halves*: its own id is now the image, and a new
//! id is the sampler. So does each such type. Whatever only passes a value on is written once for each
//! half. The halves are joined right before each instruction that samples, since the result of
//! `OpSampledImage` may not leave its block (specification, section 2.16.1).

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::Result;
use super::push_constants::obstacle;
use crate::enums::{Decoration, Dim, StorageClass};
use crate::ext::ExtInstruction;
use crate::index::table::IdTable;
use crate::module::SectionKind;
use crate::rewrite::builder::{Builder, with_text};
use crate::rewrite::sweep::change_interface;
use crate::types::Types;
use crate::{Id, Instruction, Opcode, op};

const UNUSUAL_USE: &str = "a combined image sampler that is held or used in this way";

struct Splitter<'b, 'a> {
    builder: &'b mut Builder<'a>,
    /// The new binding of each combined variable's sampler, and of each sampler that moves.
    bindings: &'b BTreeMap<Id, u32>,
    halves: IdTable<Option<[Id; 2]>>,
    is_non_uniform: IdTable<bool>,
}

/// The module has no decoration groups.
pub(super) fn split(builder: &mut Builder<'_>, bindings: &BTreeMap<Id, u32>) -> Result {
    let module = builder.index().module();
    let (halves, is_non_uniform) = (IdTable::new(module), IdTable::new(module));
    let mut splitter = Splitter { builder, bindings, halves, is_non_uniform };
    splitter.find_halves()?;
    module.instructions().try_for_each(|raw| splitter.rewrite(raw))
}

fn passes_on(opcode: Opcode) -> bool {
    use Opcode as O;
    matches!(opcode, O::TypeArray | O::TypeRuntimeArray | O::TypePointer | O::Undef)
        || matches!(opcode, O::Variable | O::FunctionParameter | O::Load | O::Store | O::CopyMemory)
        || matches!(opcode, O::AccessChain | O::InBoundsAccessChain | O::Select | O::Phi)
        || opcode.is_within(O::CompositeConstruct, O::CopyObject)
}

impl<'a> Splitter<'_, 'a> {
    fn find_halves(&mut self) -> Result {
        let (module, mut sampler_type) = (self.builder.index().module(), None);
        for raw in module.instructions() {
            let Some(id) = raw.result_id() else { continue };
            let inner = match raw.opcode() {
                Opcode::TypeArray | Opcode::TypeRuntimeArray => raw.id(2),
                Opcode::TypePointer => raw.id(3),
                _ => raw.result_type().unwrap_or(Id(0)),
            };
            let halves = match raw.opcode() {
                Opcode::TypeSampledImage if self.has_sampler(raw.id(2)) => {
                    let sampler = sampler_type.map_or_else(|| self.sampler_type(raw), Ok)?;
                    [raw.id(2), *sampler_type.insert(sampler)]
                }
                _ if self.halves.get(inner).is_none() => continue,
                Opcode::SampledImage => [raw.id(3), raw.id(4)],
                opcode if passes_on(opcode) => [id, self.builder.fresh_id()?],
                _ => {
                    return Err(obstacle(raw, "a combined image sampler that is made in this way"));
                }
            };
            *self.halves.get_mut(id) = Some(halves);
        }
        Ok(())
    }

    /// A texel buffer has none, though GLSL declares it as combined.
    fn has_sampler(&self, image: Id) -> bool {
        let image = self.builder.index().get(image).and_then(Instruction::cast::<op::TypeImage>);
        image.is_some_and(|image| image.dim() != Dim::Buffer)
    }

    /// There may be only one, and it must now come before the `first` combined type.
    fn sampler_type(&mut self, first: Instruction<'a>) -> Result<Id> {
        let mut declarations = self.builder.index().module().section(SectionKind::Declarations);
        let id = match declarations.find(|raw| raw.opcode() == Opcode::TypeSampler) {
            Some(old) if old.offset() < first.offset() => return Ok(old.id(1)),
            Some(old) => {
                self.builder.rewriter.remove(old);
                old.id(1)
            }
            None => self.builder.fresh_id()?,
        };
        self.builder.before(first).write(Opcode::TypeSampler, &[id.0]).map(|()| id)
    }

    fn opcode_of(&self, id: Id) -> Option<Opcode> {
        self.builder.index().get(id).map(Instruction::opcode)
    }

    /// The new id for the sampler, if `id` has one.
    fn twin(&self, id: Id) -> Option<Id> {
        self.halves.get(id).filter(|[image, _]| *image == id).map(|[_, sampler]| sampler)
    }

    fn rewrite(&mut self, raw: Instruction<'a>) -> Result {
        let has_halves = |id: Id| self.halves.get(id).is_some();
        match raw.opcode() {
            Opcode::Decorate => self.decorate(raw),
            Opcode::Name => self.name(raw),
            Opcode::EntryPoint => {
                let listed = raw.cast::<op::EntryPoint>().and_then(|entry| entry.interface().ok());
                let twins = listed.unwrap_or_default().iter().filter_map(|id| self.twin(*id));
                let twins = Vec::from_iter(twins);
                change_interface(&mut self.builder.rewriter, raw, |ids| ids.extend(twins));
                Ok(())
            }
            Opcode::Function => self.retype_function(raw),
            Opcode::TypeFunction | Opcode::SampledImage => Ok(()),
            opcode if opcode.is_decoration() || self.only_describes(raw) => Ok(()),
            _ if !self.builder.index().id_operands(raw).any(|used| has_halves(used.id)) => Ok(()),
            Opcode::FunctionCall => {
                let (start, arguments) = (raw.words().get(1..4), self.spread(raw.repeated(4)));
                let operands = [start.unwrap_or_default(), &arguments].concat();
                self.builder.instead_of(raw).write(Opcode::FunctionCall, &operands)
            }
            Opcode::Image if self.twin(raw.id(3)).is_some() => {
                self.builder.instead_of(raw).write(Opcode::CopyObject, raw.repeated(1))
            }
            opcode if passes_on(opcode) => self.write_twice(raw),
            _ => self.join_operands(raw),
        }
    }

    /// Debug information goes on to describe the image.
    fn only_describes(&self, raw: Instruction<'a>) -> bool {
        let import = ExtInstruction::new(raw).and_then(|call| self.builder.index().import(call));
        import.is_some_and(|import| import.is_non_semantic() || import.is_for_debugging())
    }

    fn decorate(&mut self, raw: Instruction<'a>) -> Result {
        let (target, decoration) = (raw.id(1), raw.one::<Decoration>(2));
        *self.is_non_uniform.get_mut(target) |= decoration == Decoration::NonUniform;
        let binding = self.bindings.get(&target).filter(|_| decoration == Decoration::Binding);
        let suits_sampler = [
            Decoration::DescriptorSet,
            Decoration::NonUniform,
            Decoration::RelaxedPrecision,
            Decoration::BlockMatchSamplerQCOM,
        ];
        let (builder, id, values) = match (self.twin(target), binding.map(core::slice::from_ref)) {
            (None, Some(binding)) => (self.builder.instead_of(raw), target, binding),
            (Some(twin), Some(binding)) => (self.builder.after(raw), twin, binding),
            (Some(twin), None) if suits_sampler.contains(&decoration) => {
                (self.builder.after(raw), twin, raw.repeated(3))
            }
            _ => return Ok(()),
        };
        builder.write(Opcode::Decorate, &[&[id.0, decoration.0], values].concat())
    }

    fn name(&mut self, raw: Instruction<'a>) -> Result {
        let name = raw.cast::<op::Name>().and_then(|name| name.name().ok());
        let Some((twin, name)) = self.twin(raw.id(1)).zip(name) else { return Ok(()) };
        let name = [&name.to_bytes()[..], b"_sampler"].concat();
        self.builder.after(raw).write(Opcode::Name, &with_text(&[twin.0], &name))
    }

    /// Puts both halves in the place of each id that has them.
    fn spread(&self, ids: &[Id]) -> Vec<u32> {
        let spread = |id: &Id| match self.halves.get(*id) {
            Some(halves) => halves.map(Some),
            None => [Some(*id), None],
        };
        ids.iter().flat_map(spread).flatten().map(|id| id.0).collect()
    }

    fn retype_function(&mut self, raw: Instruction<'a>) -> Result {
        let old = self.builder.index().get(raw.id(4)).map_or(&[][..], |ty| ty.repeated::<Id>(2));
        self.builder.before(raw).spend(old.len())?;
        let signature = self.spread(old);
        if signature.len() == old.len() {
            return Ok(());
        }
        let ty = self.builder.declare(Opcode::TypeFunction, &signature)?;
        self.builder
            .instead_of(raw)
            .write(Opcode::Function, &[raw.one(1), raw.one(2), raw.one(3), ty.0])
    }

    fn write_twice(&mut self, raw: Instruction<'a>) -> Result {
        let is_placed = match raw.opcode() {
            Opcode::Variable => {
                matches!(raw.one(3), StorageClass::Function | StorageClass::Private)
                    || self.bindings.contains_key(&raw.id(2))
            }
            Opcode::Load | Opcode::AccessChain | Opcode::InBoundsAccessChain => {
                self.twin(raw.id(3)).is_some()
            }
            Opcode::Store | Opcode::CopyMemory => self.twin(raw.id(1)).is_some(),
            _ => true,
        };
        if !is_placed {
            return Err(obstacle(raw, "a combined image sampler that has no slot"));
        }
        let mut operands = self.builder.index().id_operands(raw);
        if operands.any(|used| !used.is_certain && self.halves.get(used.id).is_some()) {
            return Err(obstacle(raw, UNUSUAL_USE));
        }
        let half = |side: usize| {
            let half_of = |id| self.halves.get(id).and_then(|halves| halves.get(side).copied());
            self.builder.mapped(raw, |id| half_of(id).unwrap_or(id))
        };
        let [mut image, sampler] = [0, 1].map(half);
        // The type of an image that was joined may differ in whether it is one of depth.
        if let ([ty, _, source], Opcode::CopyObject) = (&mut image[..], raw.opcode())
            && self.opcode_of(raw.id(3)) == Some(Opcode::SampledImage)
        {
            *ty = self.builder.index().type_of(Id(*source)).map_or(*ty, |own| own.0);
        }
        self.builder.instead_of(raw).write(raw.opcode(), &image)?;
        self.builder.write(raw.opcode(), &sampler)
    }

    fn join_operands(&mut self, raw: Instruction<'a>) -> Result {
        let mut joined = BTreeMap::new();
        for used in Vec::from_iter(self.builder.index().id_operands(raw)) {
            let is_joined = self.opcode_of(used.id) == Some(Opcode::SampledImage);
            let Some(halves) = self.halves.get(used.id).filter(|_| !is_joined) else { continue };
            let ty = self.builder.index().type_of(used.id);
            let ty = ty.filter(|ty| self.opcode_of(*ty) == Some(Opcode::TypeSampledImage));
            let (Some(ty), true) = (ty, used.is_certain) else {
                return Err(obstacle(raw, UNUSUAL_USE));
            };
            let whole = self.builder.before(raw).value(Opcode::SampledImage, ty, &halves)?;
            if self.is_non_uniform.get(used.id) {
                self.builder.decorate(whole, Decoration::NonUniform, &[])?;
            }
            joined.insert(used.id, whole);
        }
        if joined.is_empty() {
            return Ok(());
        }
        let operands = self.builder.mapped(raw, |id| joined.get(&id).copied().unwrap_or(id));
        self.builder.instead_of(raw).write(raw.opcode(), &operands)
    }
}
