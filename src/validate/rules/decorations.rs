//! What each decoration may be applied to (specification, "Decoration").

use super::prelude::*;
use super::variables::data_type;
use super::{annotations, built_ins, decorated_uses, decoration_ids};
use crate::enums::{BuiltIn, FPFastMathMode, FPRoundingMode, LinkageType, MemoryModel};

const ON_STRUCTS: Decorations = decorations!(Block BufferBlock GLSLShared GLSLPacked CPacked);
const ON_VARIABLES: Decorations =
    decorations!(Invariant Constant Location Index Binding DescriptorSet InputAttachmentIndex);
const ON_OBJECTS: Decorations = decorations! {
    NoPerspective Flat Patch Centroid Sample Restrict Aliased Volatile Coherent NonWritable NonReadable
    XfbBuffer XfbStride Component Stream RestrictPointer AliasedPointer PerPrimitiveEXT
};
const ONLY_ON_MEMBERS: Decorations = decorations!(RowMajor ColMajor MatrixStride OffsetIdEXT);
const NEVER_ON_MEMBERS: Decorations = decorations! {
    SpecId Block BufferBlock ArrayStride GLSLShared GLSLPacked CPacked Aliased Constant Uniform UniformId
    SaturatedConversion Index Binding DescriptorSet FuncParamAttr FPRoundingMode FPFastMathMode
    LinkageAttributes NoContraction InputAttachmentIndex Alignment MaxByteOffset AlignmentId MaxByteOffsetId
    NoSignedWrap NoUnsignedWrap NonUniform RestrictPointer AliasedPointer CounterBuffer ArrayStrideIdEXT
};
pub const INTERPOLATION: Decorations = decorations!(Flat NoPerspective Sample Centroid);

/// No target may have both of a pair. The first is never [`at_home`].
const EXCLUSIVE: [(Decoration, Decoration); 8] = [
    (Decoration::BufferBlock, Decoration::Block),
    (Decoration::RowMajor, Decoration::ColMajor),
    (Decoration::Restrict, Decoration::Aliased),
    (Decoration::RestrictPointer, Decoration::AliasedPointer),
    (Decoration::OffsetIdEXT, Decoration::Offset),
    (Decoration::ArrayStrideIdEXT, Decoration::ArrayStride),
    (Decoration::FPFastMathMode, Decoration::NoContraction),
    (Decoration::Uniform, Decoration::UniformId),
];
/// The first of each of those pairs that takes an `OpDecorateId`.
const PAIRED_WITH_ID: Decorations = decorations!(ArrayStrideIdEXT Uniform);

/// One decoration of one target.
#[derive(Clone, Copy)]
struct Applied<'s> {
    target: Site<'s>,
    record: &'s Decorated,
    decoration: Decoration,
}

impl<'s> Applied<'s> {
    #[inline]
    fn expect(self, holds: bool, expected: &'static str) -> Check {
        if holds {
            Ok(())
        } else {
            self.fail(Cited::Enumerant(Decoration::KIND, self.decoration.0), expected.into())
        }
    }

    #[inline]
    fn vulkan(self, holds: bool, vuid: &'static str, expected: &'static str) -> Check {
        if holds || !self.target.is_vulkan() {
            Ok(())
        } else {
            self.fail(Cited::Standalone(vuid), expected.into())
        }
    }

    #[cold]
    fn fail(self, source: Cited, expected: Expected) -> Check {
        let (at, id) = (self.target, Id(self.record.target));
        let found = self.record.member.map_or_else(|| at.found_id(id), |it| Found::Member(id, it));
        Err(at.fail_with(source, 0, expected, found))
    }

    /// Moves a fault from the target to the decoration's own instruction, if it has one. That takes
    /// a search, so it is done only for the fault that ends the validation, and never for a warning.
    #[cold]
    fn locate(self, failed: Failed) -> Failed {
        let (checker, id, member) =
            (self.target.checker, Id(self.record.target), self.record.member);
        let is_it = |raw: &Instruction<'_>| match (raw.opcode(), member) {
            (Opcode::Decorate | Opcode::DecorateId, None) => {
                raw.one::<Decoration>(2) == self.decoration
            }
            (Opcode::MemberDecorate | Opcode::MemberDecorateIdEXT, Some(member)) => {
                (raw.one(2), raw.one(3)) == (member, self.decoration)
            }
            _ => false,
        };
        let own = checker.module.instructions().filter(|raw| raw.id(1) == id).find(is_it);
        own.map_or(self.target, |raw| checker.site(&raw)).adopt(failed)
    }

    fn value(self) -> u32 {
        self.record.value(self.decoration).unwrap_or(0)
    }

    /// The type of a target that is a value.
    fn ty(self) -> &'s Type {
        self.target.checker.type_of(Id(self.record.target))
    }

    fn is_variable(self) -> bool {
        among!(self.target.opcode(), Opcode: Variable UntypedVariableKHR)
    }

    /// The type of a member, or what a variable or a parameter points to.
    fn data(self) -> &'s Type {
        match self.record.member {
            Some(member) => self.target.named(2 + member as usize),
            None if self.is_variable() => data_type(&self.target),
            None => self.target.checker.pointee(self.ty()),
        }
    }
}

/// The commonest decorations of this kind of target, for which all rules of this file hold.
#[inline]
fn at_home(checker: &Checker<'_>, record: &Decorated) -> Decorations {
    let target = Id(record.target);
    match checker.definition_of(target).opcode {
        _ if record.member.is_some() => decorations!(Offset MatrixStride ColMajor),
        Opcode::TypeStruct => decorations!(Block),
        Opcode::TypeArray | Opcode::TypeRuntimeArray => decorations!(ArrayStride),
        Opcode::Variable => match checker.type_of(target).storage {
            StorageClass::Input | StorageClass::Output => decorations!(Location),
            StorageClass::UniformConstant | StorageClass::Uniform | StorageClass::StorageBuffer => {
                decorations!(Binding DescriptorSet)
            }
            _ => Decorations::default(),
        },
        _ => Decorations::default(),
    }
}

pub fn check_all(checker: &mut Checker<'_>) -> Check {
    for row in checker.decorated.rows() {
        let record = &checker.decorated[row];
        let others = record.set.without(at_home(checker, record));
        if others.is_empty() {
            continue;
        }
        let (id, target) = (Id(record.target), checker.site_of(Id(record.target)));
        let is_group = target.opcode() == Opcode::DecorationGroup;
        for decoration in others.iter() {
            let applied = Applied { target, record, decoration };
            let verdict = if is_group { on_group(applied) } else { on_target(applied) };
            verdict.map_err(|failed| applied.locate(failed))?;
            match decoration {
                Decoration::BuiltIn if is_group => built_ins::group(&target, record),
                Decoration::BuiltIn => built_ins::declaration(&target, record, applied.data()),
                _ => Ok(()),
            }
            .of(&target, Kind::BuiltIn)?;
        }
        if !is_group && decorated_uses::are_limited(&target, record) {
            checker.definition_mut(id).marks |= Marks::DECORATED;
        }
    }
    annotations::distinct_unrecorded(checker)?;
    checker
        .own
        .annotations
        .with_ids
        .iter()
        .try_for_each(|offset| decoration_ids::check(&checker.site_at(*offset)))
}

/// The rules that hold even if the group has no targets.
fn on_group(applied: Applied<'_>) -> Check {
    match applied.decoration {
        Decoration::GLSLShared | Decoration::GLSLPacked | Decoration::FPFastMathMode => {
            meaning(applied)
        }
        Decoration::FPRoundingMode => may_round(applied),
        _ => Ok(()),
    }
}

fn on_target(applied: Applied<'_>) -> Check {
    let Applied { target, record, decoration } = applied;
    let verdict = if record.member.is_some() { on_member(applied) } else { on_id(applied) };
    // `spirv-val` follows groups for few of these rules.
    let is_followed = record.member.is_none()
        && (among!(decoration, Decoration: Block BufferBlock)
            || (decoration == Decoration::Invariant && applied.is_variable())
            || (decoration == Decoration::Location && !applied.is_variable()));
    let is_left_out = record.inherited.contains(decoration) && !is_followed;
    target.advise_if(is_left_out, Kind::Decoration, verdict)?;
    meaning(applied)
}

fn on_member(applied: Applied<'_>) -> Check {
    let decoration = applied.decoration;
    applied.expect(!NEVER_ON_MEMBERS.contains(decoration), "something other than a member")?;
    applied.target.advise(
        Kind::Decoration,
        applied.expect(decoration != Decoration::Restrict, "a variable or a parameter"),
    )
}

fn on_id(applied: Applied<'_>) -> Check {
    let (decoration, opcode) = (applied.decoration, applied.target.opcode());
    let is_array = among!(opcode, Opcode: TypeArray TypeRuntimeArray);
    match decoration {
        Decoration::Location | Decoration::Component if opcode == Opcode::UntypedVariableKHR => {
            applied.expect(false, "a variable whose pointer has a type")
        }
        _ if ON_VARIABLES.contains(decoration) => {
            applied.expect(applied.is_variable(), "a variable")
        }
        _ if ON_STRUCTS.contains(decoration) => {
            applied.expect(opcode == Opcode::TypeStruct, "a struct's type")
        }
        _ if ONLY_ON_MEMBERS.contains(decoration) => applied.expect(false, "a member of a struct"),
        _ if ON_OBJECTS.contains(decoration) => {
            let is_object = applied.is_variable()
                || among!(opcode, Opcode: FunctionParameter RawAccessChainNV BufferPointerEXT);
            applied.expect(
                is_object && applied.ty().is_pointer(),
                "a variable, or a parameter that is a pointer",
            )
        }
        Decoration::SpecId => {
            applied.expect(opcode.takes_spec_id(), "a specialization constant that has a default")
        }
        Decoration::ArrayStride => {
            let is_pointer = among!(opcode, Opcode: TypePointer TypeUntypedPointerKHR);
            applied.expect(is_array || is_pointer, "the type of an array or a pointer")
        }
        Decoration::UTFEncodedKHR => applied.expect(
            is_array && applied.target.named(2).is(INT.bits(8)),
            "the type of an array of 8-bit integers",
        ),
        Decoration::ArrayStrideIdEXT => applied.expect(is_array, "the type of an array"),
        Decoration::BuiltIn
            if applied.value() == BuiltIn::WorkgroupSize.0 && applied.target.is_shader() =>
        {
            applied.expect(opcode.is_constant(), "a constant")
        }
        Decoration::BuiltIn => applied.expect(applied.is_variable(), "a variable"),
        _ => Ok(()),
    }?;
    if applied.target.is_vulkan() { storage_class(applied) } else { Ok(()) }
}

fn storage_class(applied: Applied<'_>) -> Check {
    let storage = applied.ty().storage;
    let is_interface = among!(storage, StorageClass: Input Output);
    match applied.decoration {
        Decoration::Location | Decoration::Component => {
            let has_locations = among! { storage, StorageClass:
                RayPayloadKHR IncomingRayPayloadKHR HitAttributeKHR CallableDataKHR IncomingCallableDataKHR
                ShaderRecordBufferKHR HitObjectAttributeNV HitObjectAttributeEXT TileImageEXT
            };
            applied.vulkan(
                is_interface || has_locations,
                "Location-06672",
                "a storage class that has locations",
            )
        }
        Decoration::Invariant => {
            applied.vulkan(is_interface, "Invariant-04677", "an input or an output")
        }
        Decoration::Index => applied.expect(storage == StorageClass::Output, "an output"),
        Decoration::Binding | Decoration::DescriptorSet => {
            let is_resource = among!(storage, StorageClass: StorageBuffer Uniform UniformConstant TileAttachmentQCOM);
            applied.vulkan(
                is_resource,
                "DescriptorSet-06491",
                "a storage class that has descriptors",
            )
        }
        Decoration::InputAttachmentIndex => applied.vulkan(
            storage == StorageClass::UniformConstant && !applied.ty().is_untyped_pointer(),
            "InputAttachmentIndex-06678",
            "an OpVariable in UniformConstant",
        ),
        Decoration::PerVertexKHR => {
            applied.vulkan(storage == StorageClass::Input, "PerVertexKHR-06777", "an input")
        }
        decoration if INTERPOLATION.contains(decoration) => {
            applied.vulkan(is_interface, "Flat-04670", "an input or an output")
        }
        _ => Ok(()),
    }
}

/// The rules that hold however the decoration is applied.
fn meaning(applied: Applied<'_>) -> Check {
    let Applied { target, record, decoration } = applied;
    if let Some((_, other)) =
        EXCLUSIVE.iter().find(|(one, other)| *one == decoration && record.has(*other))
    {
        let source = Cited::Enumerant(Decoration::KIND, decoration.0);
        let expected = Expected::Enumerant("a target without", Decoration::KIND, other.0);
        // `spirv-val` sees no `OpDecorateId` here, and follows groups only for fast math.
        let is_inherited = [decoration, *other].iter().any(|it| record.inherited.contains(*it));
        let is_left_out = PAIRED_WITH_ID.contains(decoration)
            || (is_inherited && decoration != Decoration::FPFastMathMode);
        target.advise_if(is_left_out, Kind::Decoration, applied.fail(source, expected))?;
    }
    match decoration {
        Decoration::Component => component(applied),
        Decoration::NonWritable | Decoration::NonReadable if record.member.is_none() => {
            non_writable(applied)
        }
        Decoration::GLSLShared | Decoration::GLSLPacked => {
            applied.vulkan(false, "GLSLShared-04669", "explicit offsets instead")
        }
        Decoration::Coherent | Decoration::Volatile => applied.expect(
            target.memory_model != Some(MemoryModel::Vulkan),
            "memory operands instead, in Vulkan's memory model",
        ),
        Decoration::Uniform | Decoration::UniformId => {
            applied.expect(applied.ty().exists() && !applied.ty().is_void(), "a value")
        }
        Decoration::RelaxedPrecision => {
            let is_type = target.opcode().generates_type() && record.member.is_none();
            applied.expect(!is_type, "something other than a type")
        }
        Decoration::NoSignedWrap | Decoration::NoUnsignedWrap => {
            let may_wrap = among!(target.opcode(), Opcode: IAdd ISub IMul ShiftLeftLogical SNegate ExtInst ExtInstWithForwardRefsKHR);
            applied.expect(may_wrap, "an operation on integers that can overflow")
        }
        Decoration::FPRoundingMode => rounding_mode(applied),
        Decoration::FPFastMathMode => {
            applied.expect(are_fast_math_bits_consistent(applied.value()), FAST_MATH_BITS)
        }
        Decoration::LinkageAttributes => {
            let is_initialized = target.opcode() == Opcode::Variable
                && target.has(4)
                && target.ty(2).storage != StorageClass::Function;
            applied.expect(
                !is_initialized || applied.value() != LinkageType::Import.0,
                "no initializer on what is imported",
            )
        }
        Decoration::CooperativeMatrixTransposeEXT if record.member.is_none() => {
            let converts = target.opcode().is_within(Opcode::ConvertFToU, Opcode::FConvert)
                || target.opcode() == Opcode::CooperativeMatrixConvertUseEXT;
            let verdict = applied.expect(
                converts && applied.ty().is_cooperative(),
                "a conversion of a cooperative matrix",
            );
            target.advise_if(record.inherited.contains(decoration), Kind::Decoration, verdict)
        }
        _ => Ok(()),
    }
}

pub const FAST_MATH_BITS: &str = "AllowContract and AllowReassoc, with AllowTransform";

pub fn are_fast_math_bits_consistent(bits: u32) -> bool {
    let bits = FPFastMathMode(bits);
    !bits.contains(FPFastMathMode::AllowTransform)
        || bits.contains(FPFastMathMode::AllowContract | FPFastMathMode::AllowReassoc)
}

fn component(applied: Applied<'_>) -> Check {
    let is_interface = among!(applied.ty().storage, StorageClass: Input Output);
    let is_parameter = applied.target.opcode() == Opcode::FunctionParameter;
    applied.expect(
        is_interface || is_parameter || applied.record.member.is_some(),
        "an input or an output",
    )?;
    let (ty, first) = (applied.target.base(applied.data()), applied.value());
    let is_plain = ty.is(NUMBERS) && !applied.data().holds(Contents::RUNTIME_ARRAY);
    applied.vulkan(is_plain, "Component-10583", "a scalar, a vector, or an array of them")?;
    applied.vulkan(first <= 3, "Component-04920", "a component of at most 3")?;
    let fits = |size: u32| u64::from(first) + u64::from(ty.count) * u64::from(size) <= 4;
    if ty.width != 64 {
        return applied.vulkan(fits(1), "Component-04921", "components that fit in the location");
    }
    applied.vulkan(ty.count <= 2, "Component-07703", "at most two 64-bit components")?;
    applied.vulkan(first % 2 == 0, "Component-04923", "an even component for 64 bits")?;
    applied.vulkan(fits(2), "Component-04922", "components that fit in the location")
}

fn non_writable(applied: Applied<'_>) -> Check {
    let (at, storage) = (applied.target, applied.ty().storage);
    let data = at.element_or_self(applied.data());
    let is_private = |storage: StorageClass| {
        among!(storage, StorageClass: Function Private)
            && applied.decoration == Decoration::NonWritable
            && at.is_since(4)
    };
    let is_allowed = match at.opcode() {
        Opcode::RawAccessChainNV => true,
        Opcode::BufferPointerEXT => {
            storage == StorageClass::StorageBuffer || applied.decoration == Decoration::NonReadable
        }
        opcode if !applied.is_variable() && opcode != Opcode::FunctionParameter => false,
        _ if applied.ty().is_of_buffer.get() => true,
        Opcode::Variable if is_private(storage) => true,
        Opcode::UntypedVariableKHR => false,
        _ => {
            (data.opcode == Opcode::TypeTensorARM && storage == StorageClass::UniformConstant)
                || (data.opcode == Opcode::TypeImage
                    && at.site_of(data.id).word(7) == 2
                    && among!(storage, StorageClass: UniformConstant TileAttachmentQCOM))
        }
    };
    let verdict = applied.expect(
        is_allowed,
        "a buffer, a storage image, a tensor or, from SPIR-V 1.4, a private OpVariable",
    );
    // `spirv-val` takes the id of an untyped variable's data type for its storage class.
    let is_misread =
        at.opcode() == Opcode::UntypedVariableKHR && is_private(StorageClass(at.word(4)));
    at.advise_if(is_misread, Kind::Decoration, verdict)
}

fn may_round(applied: Applied<'_>) -> Check {
    let at = applied.target;
    applied.expect(
        !at.is_vulkan() || at.declares_any(super::capabilities::STORAGE_16),
        "a module with a capability for 16-bit storage",
    )
}

fn rounding_mode(applied: Applied<'_>) -> Check {
    let (at, opcode) = (applied.target, applied.target.opcode());
    if at.is_shader() {
        applied.expect(opcode == Opcode::FConvert, "an OpFConvert")?;
        may_round(applied)?;
        let is_allowed = among!(FPRoundingMode(applied.value()), FPRoundingMode: RTE RTZ);
        return applied.vulkan(is_allowed, "FPRoundingMode-04675", "the mode RTE or RTZ");
    }
    let converts = among!(opcode, Opcode: ConvertFToU ConvertFToS ConvertSToF ConvertUToF FConvert);
    let divides =
        among!(opcode, Opcode: FDiv ExtInst) && at.declares(Capability::RoundedDivideSqrtINTEL);
    applied.expect(
        converts || divides || !at.declares(Capability::Kernel),
        "a conversion to or from a float",
    )
}
