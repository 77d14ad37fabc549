//! Type declarations (specification, sections 2.8 and 2.16, and each instruction).

use super::capabilities::{STORAGE_8, STORAGE_16};
use super::prelude::*;
use super::{built_ins, cooperative, graphs, images, tensor_addressing, tensors};
use crate::enums::{AddressingModel, FPEncoding};

const TYPE: Rule = PLAIN.global().marked(Marks::TYPE).taking_types().taking(Marks::ANNOUNCED);

/// A rule that checks a declaration, and fills in its summary.
macro_rules! summary {
    ($check:expr) => {
        TYPE.recording(|checker, raw| declare(checker, raw, $check))
    };
}

pub const RULES: &[Row] = rules! {
    TypeVoid => summary!(|_, ty| holding(ty, Contents::NOT_NULLABLE)),
    TypeBool => summary!(boolean),
    TypeInt => summary!(integer),
    TypeFloat => summary!(float),
    TypeVector TypeVectorIdEXT => summary!(vector),
    TypeMatrix => summary!(matrix),
    TypeArray TypeRuntimeArray => summary!(array),
    TypeStruct => summary!(structure),
    TypePointer TypeUntypedPointerKHR => summary!(pointer),
    TypeForwardPointer => record(forward_pointer).global().mentioning(),
    TypeFunction => summary!(function).marked(union!(Marks: TYPE FUNCTION_TYPE)),
    TypeImage => summary!(images::types::image),
    TypeSampledImage => summary!(images::types::sampled_image),
    TypeSampler => summary!(|_, ty| holding(ty, union!(Contents: TEXTURE DESCRIPTOR NOT_NULLABLE))),
    TypeAccelerationStructureKHR => summary!(|_, ty| holding(
        ty, union!(Contents: ACCELERATION_STRUCTURE DESCRIPTOR NOT_NULLABLE)
    )),
    TypeBufferEXT => summary!(buffer),
    TypeEvent TypeDeviceEvent TypeReserveId TypeQueue =>
        summary!(|_, ty| holding(ty, Contents::OTHER_OPAQUE)),
    TypeOpaque TypePipe TypePipeStorage TypeNamedBarrier =>
        summary!(|_, ty| holding(ty, union!(Contents: OTHER_OPAQUE NOT_NULLABLE))),
    TypeCooperativeMatrixKHR TypeCooperativeMatrixNV => summary!(cooperative::matrix_type),
    TypeTensorARM => summary!(tensors::tensor_type),
    TypeGraphARM => summary!(graphs::graph_type),
    TypeTensorLayoutNV TypeTensorViewNV => summary!(tensor_addressing::layout_or_view_type),
    TypeNodePayloadArrayAMDX => summary!(payload_array),
    TypeRayQueryKHR TypeHitObjectNV TypeHitObjectEXT TypeTaskSequenceALTERA TypeBufferSurfaceINTEL
    TypeVmeImageINTEL TypeAvcImePayloadINTEL TypeAvcRefPayloadINTEL TypeAvcSicPayloadINTEL
    TypeAvcMcePayloadINTEL TypeAvcMceResultINTEL TypeAvcImeResultINTEL TypeAvcRefResultINTEL
    TypeAvcSicResultINTEL TypeAvcImeResultSingleReferenceStreamoutINTEL
    TypeAvcImeResultDualReferenceStreamoutINTEL TypeAvcImeSingleReferenceStreaminINTEL
    TypeAvcImeDualReferenceStreaminINTEL => summary!(|_, ty| holding(ty, Contents::NOT_NULLABLE)),
};

#[inline(always)]
fn declare(
    checker: &mut Checker<'_>,
    raw: &Instruction<'_>,
    check: fn(&Site<'_>, &mut Type) -> Check,
) -> Check {
    let at = &checker.site(raw);
    let mut ty = Type::new(raw, at.definition(1).named);
    check(at, &mut ty)?;
    // `spirv-val` looks at neither a typed pointer nor a vector's components, so numbers are left out.
    let is_seen = ty.class.contains(Class::OTHER) && ty.opcode != Opcode::TypePointer;
    let has_offset = is_seen && at.decorations(1).has(Decoration::Offset);
    ty.contents |= Contents::LAID_OUT.when(has_offset);
    let is_storage_only = ty.holds(checker.features.storage_only) && !ty.is_pointer();
    ty.marks |= Marks::STORAGE_ONLY.when(is_storage_only);
    let row = ty.row;
    checker.types[row] = ty;
    Ok(())
}

pub fn holding(ty: &mut Type, contents: Contents) -> Check {
    ty.contents |= contents;
    Ok(())
}

fn scalar(ty: &mut Type, number: Class, width: u32, contents: Contents) -> Check {
    let width_class = Class::of_width(width).when(width > 0);
    (ty.class, ty.width, ty.count) = (Class::SCALAR | number | width_class, width, 1);
    (ty.scalar, ty.largest_scalar_bytes, ty.locations) = (ty.row, width / 8, 1);
    holding(ty, contents)
}

/// Makes `ty` a composite of this form, whose parts are of the type `part`.
pub fn made_of(ty: &mut Type, form: Class, part: &Type, count: u32) {
    (ty.class, ty.width) = (part.class.with(Class::FORMS, form), part.width);
    (ty.part, ty.scalar, ty.count, ty.contents) = (part.row, part.scalar, count, part.contents);
    (ty.largest_scalar_bytes, ty.locations) =
        (part.largest_scalar_bytes, part.locations.saturating_mul(count));
}

fn boolean(_: &Site<'_>, ty: &mut Type) -> Check {
    scalar(ty, Class::BOOL, 0, Contents::BOOL)
}

fn integer(at: &Site<'_>, ty: &mut Type) -> Check {
    let (width, signedness) = (at.word(2), at.word(3));
    at.expect(width > 0, 2, "a width of at least 1")?;
    if !matches!(width, 16 | 32 | 64) && !at.declares(Capability::ArbitraryPrecisionIntegersALTERA)
    {
        at.expect(matches!(width, 4 | 8), 2, "a width of 8, 16, 32 or 64")?;
        at.needs(width == 4, 2, Capability::Int4TypeINTEL)?;
    }
    at.needs(width == 8 && !at.declares_any(STORAGE_8), 2, Capability::Int8)?;
    at.needs(width == 16 && !at.declares_any(STORAGE_16), 2, Capability::Int16)?;
    at.needs(width == 64, 2, Capability::Int64)?;
    let verdict = at.expect(signedness <= 1, 3, "0 or 1").and_then(|()| {
        at.section(
            signedness != 1 || !at.declares(Capability::Kernel),
            3,
            "2.16.3",
            "0, in a kernel",
        )
    });
    at.advise_if(width != 32, Kind::Type, verdict)?;
    let contents = Contents::INT8.when(width == 8) | Contents::INT16.when(width == 16);
    scalar(ty, if signedness == 0 { Class::UNSIGNED } else { Class::SIGNED }, width, contents)
}

fn float(at: &Site<'_>, ty: &mut Type) -> Check {
    let width = at.word(2);
    let (number, contents, encoded_width) = match at.raw.optional(3) {
        None => {
            at.expect(matches!(width, 16 | 32 | 64), 2, "a width of 16, 32 or 64, or an encoding")?;
            let is_stored = || {
                at.declares(Capability::Float16Buffer)
                    || at.declares_any(STORAGE_16)
                    || at.has_extension("SPV_AMD_gpu_shader_half_float")
                    || at.has_extension("SPV_AMD_gpu_shader_half_float_fetch")
            };
            at.needs(width == 16 && !is_stored(), 2, Capability::Float16)?;
            at.needs(width == 64, 2, Capability::Float64)?;
            (Class::IEEE, Contents::FLOAT16.when(width == 16), width)
        }
        Some(FPEncoding::BFloat16KHR) => (Class::BFLOAT, Contents::BFLOAT, 16),
        Some(FPEncoding::Float8E4M3EXT | FPEncoding::Float8E5M2EXT) => {
            (Class::FLOAT8, Contents::FLOAT8, 8)
        }
        Some(FPEncoding::Float6E2M3EXT | FPEncoding::Float6E3M2EXT) => {
            (Class::MICROSCALING, Contents::TINY_FLOAT, 6)
        }
        Some(FPEncoding::Float4E2M1EXT) => (Class::MICROSCALING, Contents::TINY_FLOAT, 4),
        Some(_) => (Class::MICROSCALING, Contents::FLOAT8, 8),
    };
    at.expect(width == encoded_width, 2, "the width of its encoding")?;
    scalar(ty, number, width, contents)
}

#[inline(always)]
fn vector(at: &Site<'_>, ty: &mut Type) -> Check {
    let (component, has_id) = (at.named(2), at.opcode() == Opcode::TypeVectorIdEXT);
    let is_long = at.declares(Capability::LongVectorEXT);
    let is_gathered = component.is_pointer() && at.declares(Capability::MaskedGatherScatterINTEL);
    at.expect(is_gathered || component.class.contains(Class::SCALAR), 2, "a scalar type")?;
    let count = if has_id {
        at.expect(is_long || component.is(NUMBERS), 2, "an integer or a float type")?;
        at.is(3, I32.constant())?;
        at.expect(at.integer(3) != Some(0), 3, "at least 1 component")?;
        at.integer(3).unwrap_or(0) as u32
    } else {
        let count = at.word(3);
        at.expect(
            count > 0 && (is_long || matches!(count, 2..=4 | 8 | 16)),
            3,
            "2, 3 or 4 components",
        )?;
        at.needs(count > 4 && !is_long, 3, Capability::Vector16)?;
        count
    };
    made_of(ty, Class::VECTOR, component, count);
    ty.class |= Class::of_lanes(count) | Class::POINTERS.when(is_gathered);
    ty.locations = component.width.clamp(32, 64).saturating_mul(count.max(1)).div_ceil(128);
    if has_id && component.holds(Contents::BOOL) {
        ty.contents = Contents::HIDDEN_BOOL;
    }
    ty.contents |= Contents::VECTOR_WITH_ID.when(has_id)
        | Contents::LONG_VECTOR.when(count > 4)
        | Contents::SPECIALIZED_VECTOR.when(count == 0);
    Ok(())
}

fn matrix(at: &Site<'_>, ty: &mut Type) -> Check {
    let column = at.named(2);
    let is_vector = column.opcode == Opcode::TypeVector && column.is(ALL_FLOATS);
    at.expect(is_vector, 2, "a vector type of floats")?;
    at.expect(matches!(at.word(3), 2..=4), 3, "2, 3 or 4 columns")?;
    made_of(ty, Class::MATRIX, column, at.word(3));
    holding(ty, Contents::MATRIX)
}

fn element<'s>(at: &Site<'s>, position: usize) -> Check<&'s Type> {
    let element = at.named(position);
    at.expect(element.exists() && !element.is_void(), position, "a type other than OpTypeVoid")?;
    Ok(element)
}

fn array(at: &Site<'_>, ty: &mut Type) -> Check {
    let (element, is_runtime) = (element(at, 2)?, at.opcode() == Opcode::TypeRuntimeArray);
    let has_length = element.opcode != Opcode::TypeRuntimeArray;
    at.vulkan(has_length, 2, "OpTypeRuntimeArray-04680", "an element that is no runtime array")?;
    let has_stride = at.decorations(1).has_any(decorations!(ArrayStride ArrayStrideIdEXT));
    let is_of_blocks = at.is_shader() && element.is_struct() && at.decorations(2).is_block();
    let source = Cited::Enumerant(Decoration::KIND, Decoration::ArrayStride.0);
    at.cite(!(has_stride && is_of_blocks), 1, source, "no stride on an array of blocks")?;
    if !is_runtime {
        at.is(3, INT.constant())?;
        let length = at.ty(3);
        let is_negative =
            |bits: u64| !length.is(UINT) && bits >> (length.width.min(64) - 1) & 1 != 0;
        let is_positive =
            at.default_of(at.id(3)).is_none_or(|bits| bits != 0 && !is_negative(bits));
        let verdict = at.expect(is_positive, 3, "a length of at least 1");
        at.advise_if(at.integer(3).is_none(), Kind::Type, verdict)?;
    }
    let length = at.integer(3).map_or(0, |length| length.try_into().unwrap_or(u32::MAX));
    made_of(ty, Class::NONE, element, length);
    (ty.class, ty.width, ty.base) = (Class::OTHER, 0, element.base);
    (ty.struct_depth, ty.refused_in) = (element.struct_depth, element.refused_in);
    ty.contents = ty.contents.without(Contents::MEMBER_LOCATION);
    ty.locations = element.locations.saturating_mul(length.max(1));
    let own = (Contents::RUNTIME_ARRAY | Contents::NOT_NULLABLE).when(is_runtime);
    holding(ty, own | Contents::LAID_OUT.when(has_stride))
}

fn payload_array(at: &Site<'_>, ty: &mut Type) -> Check {
    at.advise_if(at.ty(2).exists(), Kind::Type, at.expect(at.named(2).exists(), 2, "a type"))?;
    ty.part = at.named(2).row;
    holding(ty, Contents::NOT_NULLABLE)
}

fn structure(at: &Site<'_>, ty: &mut Type) -> Check {
    at.within(UniversalLimit::StructMembers, at.end() - 2, "a count of members of at most")?;
    let is_block = at.decorations(1).is_block();
    let (mut built_ins, mut decorated) = (0, Decorations::default());
    for (position, decorations) in (2..at.end()).zip(at.member_decorations(ty)) {
        let member = element(at, position)?;
        let is_built_in_block = member.is_struct() && member.holds(Contents::BUILT_IN);
        at.section(!is_built_in_block, position, "2.16.1", "no struct of built-ins in another")?;
        let is_nested = is_block && member.holds(Contents::BLOCK);
        at.section(!is_nested, position, "2.16.2", "no block inside a block")?;
        if member.opcode == Opcode::TypeRuntimeArray {
            let expected = "a runtime array only as the last member of a block";
            at.vulkan(
                is_block && !at.has(position + 1),
                position,
                "OpTypeRuntimeArray-04680",
                expected,
            )?;
        }
        ty.contents |= member.contents.without(Contents::BUILT_IN);
        ty.struct_depth = ty.struct_depth.max(member.struct_depth);
        ty.direct_depth = ty.direct_depth.max(member.direct_depth);
        ty.largest_scalar_bytes = ty.largest_scalar_bytes.max(member.largest_scalar_bytes);
        ty.locations = ty.locations.saturating_add(member.locations);
        let is_heap = super::variables::is_heap(decorations);
        built_ins += usize::from(decorations.has(Decoration::BuiltIn) && !is_heap);
        let verdict = at.expect(!is_heap, position, "a member that is no descriptor heap");
        at.advise_if(!at.is_vulkan(), Kind::Type, verdict)?;
        decorated |= decorations.set;
    }
    ty.count = at.end() as u32 - 2;
    (ty.struct_depth, ty.direct_depth) = (ty.struct_depth + 1, ty.direct_depth + 1);
    let depths = [ty.direct_depth, ty.struct_depth];
    at.partly_within(UniversalLimit::StructDepth, depths, "a depth of structs of at most")?;
    if built_ins > 0 {
        let is_whole = built_ins == at.end() - 2;
        at.section(is_whole, 1, "2.16.1", "either every member to be a built-in, or none")?;
        ty.contents |= Contents::BUILT_IN;
        ty.refused_in = built_ins::refusals_of_members(at, ty);
    }
    ty.contents |= Contents::MEMBER_LOCATION.when(decorated.contains(Decoration::Location));
    opaque_members(at, ty)?;
    let layout = decorations!(Offset OffsetIdEXT MatrixStride RowMajor ColMajor);
    let has_layout = !(decorated & layout).is_empty();
    holding(ty, Contents::BLOCK.when(is_block) | Contents::LAID_OUT.when(is_block || has_layout))
}

fn opaque_members(at: &Site<'_>, ty: &Type) -> Check {
    if at.relaxes(Relaxation::BeforeHlslLegalization) {
        return Ok(());
    }
    let has_heaps = at.declares(Capability::DescriptorHeapEXT);
    let textures = if has_heaps { Contents::SAMPLED_IMAGE } else { Contents::TEXTURE };
    let refused =
        Contents::OTHER_OPAQUE | textures.when(!at.declares(Capability::BindlessTextureNV));
    let vuid = if has_heaps { "DescriptorHeapEXT-11482" } else { "None-04667" };
    at.vulkan(!ty.holds(refused), 1, vuid, "a struct that holds no opaque type")
}

/// It is also how a forward pointer is filled in, before its pointee is.
#[inline(always)]
fn pointer(at: &Site<'_>, ty: &mut Type) -> Check {
    let storage = StorageClass(at.word(2));
    super::variables::storage_class(at, 2)?;
    if at.opcode() == Opcode::TypePointer {
        at.expect(at.named(3).exists(), 3, "a type")?;
    } else {
        let has_layout = among! { storage, StorageClass:
            Workgroup StorageBuffer Uniform PushConstant PhysicalStorageBuffer
        };
        let is_in_heap = among!(storage, StorageClass: UniformConstant Image)
            && at.declares(Capability::DescriptorHeapEXT);
        let expected = "a storage class that has an explicit layout";
        at.vulkan(has_layout || is_in_heap, 2, "OpTypeUntypedPointerKHR-11417", expected)?;
        let is_shared = at.is_vulkan() && storage == StorageClass::Workgroup;
        at.needs(is_shared, 2, Capability::WorkgroupMemoryExplicitLayoutKHR)?;
    }
    if at.named(3).holds(Contents::BUILT_IN) {
        built_ins::block_storage(at, 2, at.named(3)).of(at, Kind::BuiltIn)?;
    }
    (ty.storage, ty.part) = (storage, at.named(3).row);
    let contents = match storage {
        StorageClass::PhysicalStorageBuffer => {
            (ty.largest_scalar_bytes, ty.locations) = (8, 1);
            Contents::ADDRESS | Contents::NOT_NULLABLE
        }
        _ if among!(at.addressing, AddressingModel: Physical32 Physical64) => Contents::NONE,
        StorageClass::StorageBuffer => Contents::BUFFER_POINTER,
        StorageClass::Workgroup => Contents::WORKGROUP_POINTER,
        _ => Contents::OTHER_POINTER,
    };
    ty.marks = Marks::LOGICAL_POINTER.when(contents.intersects(Contents::LOGICAL_POINTER));
    // `spirv-val` looks for small numbers behind each pointer but a forward one.
    if !at.definition(1).marks.contains(Marks::ANNOUNCED) {
        ty.contents |= at.named(3).contents & at.features.storage_only;
    }
    holding(ty, contents)
}

fn forward_pointer(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    let at = &checker.site(raw);
    at.expect(at.named(1).is_pointer(), 1, "a pointer type")?;
    let declaration = at.origin(1);
    at.expect(declaration.word(2) == at.word(2), 2, "the storage class of the pointer type")?;
    let is_untyped = declaration.opcode() != Opcode::TypePointer;
    at.expect(is_untyped || declaration.named(3).is_struct(), 1, "a pointer to a struct")?;
    let is_address = StorageClass(at.word(2)) == StorageClass::PhysicalStorageBuffer;
    at.vulkan(is_address, 2, "OpTypeForwardPointer-04711", "PhysicalStorageBuffer")?;
    let is_new = declaration.raw.offset() > raw.offset()
        && !at.definition(1).marks.contains(Marks::ANNOUNCED);
    at.section(is_new, 1, "2.8", "a pointer that is not declared or announced yet")?;
    checker.definition_mut(raw.id(1)).marks |= Marks::ANNOUNCED;
    declare(checker, &checker.instruction_of(raw.id(1)), pointer)
}

fn function(at: &Site<'_>, ty: &mut Type) -> Check {
    at.expect(at.named(2).exists(), 2, "a type")?;
    (3..at.end()).try_for_each(|position| element(at, position).map(drop))?;
    at.within(UniversalLimit::FunctionArguments, at.end() - 3, "a count of parameters of at most")?;
    ty.marks = Marks::FUNCTION_TYPE;
    holding(ty, Contents::NOT_NULLABLE)
}

fn buffer(at: &Site<'_>, ty: &mut Type) -> Check {
    let is_buffer = among!(StorageClass(at.word(2)), StorageClass: Uniform StorageBuffer);
    at.expect(is_buffer, 2, "Uniform or StorageBuffer")?;
    holding(ty, Contents::DESCRIPTOR | Contents::NOT_NULLABLE)
}

/// Only aggregates and pointers may be declared twice.
pub fn uniqueness(checker: &Checker<'_>) -> Check {
    let is_unique = |ty: &&Type| {
        !(ty.is_array()
            || ty.is_struct()
            || ty.is_pointer()
            || ty.opcode == Opcode::TypeNodePayloadArrayAMDX)
    };
    let operands = |offset| checker.instruction_at(offset).repeated::<u32>(2);
    let summed = checker.types.iter().filter(is_unique).map(|ty| {
        // Sorting looks at the operands only where these sums are equal.
        let mix = |sum: u32, word: &u32| sum.wrapping_mul(31).wrapping_add(*word);
        (operands(ty.offset).iter().fold(0, mix) << 16 | u32::from(ty.opcode.0), ty.offset)
    });
    match checker.repeat(summed, &|one, other| operands(one).cmp(operands(other))) {
        Some((first, later)) if !checker.has_extension("SPV_VALIDATOR_ignore_type_decl_unique") => {
            let expected = "a type that differs from every earlier one".into();
            let found = checker.found_type(checker.site_at(first).named(1));
            Err(checker.site_at(later).fail_with(Cited::Section("2.8"), 0, expected, found))
        }
        _ => Ok(()),
    }
}
