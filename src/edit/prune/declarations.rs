//! What the declarations say that bears on pruning, whatever the values of the constants.

use alloc::vec::Vec;

use super::PruneOptions;
use crate::enums::{BuiltIn, Capability, Decoration, LinkageType, StorageClass};
use crate::ext::ExtInstSet;
use crate::flow::effects::makes_volatile;
use crate::flow::ownership::described_by;
use crate::index::table::IdTable;
use crate::{Id, Instruction, Opcode, op};

#[derive(Clone, Copy, Default)]
pub(super) struct Traits {
    /// No other id can stand in for it: a value has a decoration, or a type is that of a pointer or a
    /// sampled image, whose uses have rules of their own.
    pub(super) is_irreplaceable: bool,
    /// Using this input may make a fragment shader run more often. Its type has this trait too.
    pub(super) affects_rate: bool,
    /// A variable that only the module's own code can read.
    pub(super) is_internal: bool,
    pub(super) is_variable: bool,
    pub(super) is_debug_set: bool,
    pub(super) is_glsl_set: bool,
}

#[derive(Default)]
pub(super) struct Declarations {
    pub(super) traits: IdTable<Traits>,
    /// What stays although nothing uses it.
    pub(super) pinned: Vec<Id>,
    pub(super) has_volatile: bool,
    pub(super) is_kernel: bool,
    /// Blocks in `Workgroup` may share their memory.
    has_workgroup_blocks: bool,
}

impl Declarations {
    /// Takes each instruction before the functions.
    #[inline]
    pub(super) fn read(&mut self, raw: Instruction<'_>, options: PruneOptions) {
        match raw.opcode() {
            Opcode::Capability => {
                let capability = raw.one::<Capability>(1);
                self.is_kernel |= capability == Capability::Kernel;
                self.has_workgroup_blocks |=
                    capability == Capability::WorkgroupMemoryExplicitLayoutKHR;
            }
            Opcode::ExtInstImport => {
                use ExtInstSet::{DebugInfo, GlslStd450, OpenclDebugInfo, ShaderDebugInfo};
                let set = raw.cast().and_then(op::ExtInstImport::set);
                let traits = self.traits.get_mut(raw.id(1));
                traits.is_glsl_set = set == Some(GlslStd450);
                traits.is_debug_set =
                    matches!(set, Some(ShaderDebugInfo | OpenclDebugInfo | DebugInfo));
            }
            Opcode::MemberDecorate => self.decorate(raw, 3),
            Opcode::Decorate | Opcode::DecorateId | Opcode::DecorateString => self.decorate(raw, 2),
            Opcode::TypePointer | Opcode::TypeUntypedPointerKHR | Opcode::TypeSampledImage => {
                let affects_rate = self.traits.get(raw.id(3)).affects_rate;
                let traits = self.traits.get_mut(raw.id(1));
                (traits.is_irreplaceable, traits.affects_rate) = (true, affects_rate);
            }
            Opcode::TypeArray | Opcode::TypeStruct => {
                let mut parts = raw.repeated::<u32>(2).iter();
                if parts.any(|part| self.traits.get(Id(*part)).affects_rate) {
                    self.traits.get_mut(raw.id(1)).affects_rate = true;
                }
            }
            Opcode::Variable | Opcode::UntypedVariableKHR => self.variable(raw, options),
            _ => {}
        }
    }

    /// The decoration is at `position`.
    fn decorate(&mut self, raw: Instruction<'_>, position: usize) {
        let Some(target) = described_by(raw) else { return };
        let (decoration, value) = (raw.one::<Decoration>(position), raw.one::<u32>(position + 1));
        let is_built_in =
            |built_in: BuiltIn| decoration == Decoration::BuiltIn && value == built_in.0;
        let traits = self.traits.get_mut(target);
        traits.is_irreplaceable |= position == 2 && decoration != Decoration::RelaxedPrecision;
        // Vulkan, "Sample Shading" and `fragmentShadingRateWithShaderSampleMask`.
        traits.affects_rate |= decoration == Decoration::Sample
            || is_built_in(BuiltIn::SampleId)
            || is_built_in(BuiltIn::SampleMask)
            || is_built_in(BuiltIn::SamplePosition);
        self.has_volatile |= makes_volatile(decoration);
        let is_exported = decoration == Decoration::LinkageAttributes
            && raw.words().last() != Some(&LinkageType::Import.0);
        let is_unknown = Decoration::KIND.enumerant(decoration.0).is_none();
        // The built-in sizes every workgroup, whether or not the code reads it.
        if is_exported || is_unknown || is_built_in(BuiltIn::WorkgroupSize) {
            self.pinned.push(target);
        }
    }

    fn variable(&mut self, raw: Instruction<'_>, options: PruneOptions) {
        let (id, storage) = (raw.id(2), raw.one::<StorageClass>(3));
        let member_affects_rate = self.traits.get(raw.id(1)).affects_rate;
        let traits = self.traits.get_mut(id);
        traits.is_variable = true;
        traits.affects_rate =
            storage == StorageClass::Input && (traits.affects_rate || member_affects_rate);
        // Any decoration may be one that shares it, as linkage does.
        traits.is_internal = !traits.is_irreplaceable
            && (storage == StorageClass::Private
                || (storage == StorageClass::Workgroup && !self.has_workgroup_blocks));
        let stays = match storage {
            StorageClass::Private | StorageClass::Workgroup => false,
            StorageClass::Input => traits.affects_rate,
            StorageClass::Uniform
            | StorageClass::UniformConstant
            | StorageClass::StorageBuffer
            | StorageClass::PushConstant => options.keep_bindings,
            _ => true,
        };
        self.pinned.extend(stays.then_some(id));
    }
}
