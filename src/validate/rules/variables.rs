//! Variables: what each storage class may hold, and which stages have it (specification, `OpVariable`
//! and section 2.16).

use super::capabilities::capabilities;
use super::pointers::{innermost, unusual_operand};
use super::prelude::*;
use crate::enums::BuiltIn;

pub const RULES: &[Row] = rules! {
    Variable UntypedVariableKHR => record(variable)
        .placed(union!(Places: DECLARATIONS VARIABLES)).taking_types().taking_pointers()
        .giving_pointers(),
};

/// The counts of typed variables, and of all.
#[derive(Default)]
pub struct Workspace {
    locals: [u32; 2],
    globals: [u32; 2],
}

/// The type that a variable holds. An untyped variable may have none.
#[inline(always)]
pub fn data_type<'s>(variable: &Site<'s>) -> &'s Type {
    match variable.opcode() {
        Opcode::Variable => variable.checker.pointee(variable.result()),
        _ => variable.named(4),
    }
}

/// What most rules ask about a variable.
#[derive(Clone, Copy)]
pub struct Variable<'s> {
    pub site: &'s Site<'s>,
    pub storage: StorageClass,
    pub data: &'s Type,
    pub decorations: &'s Decorated,
}

impl<'s> Variable<'s> {
    #[inline]
    pub fn new(site: &'s Site<'s>) -> Self {
        let (storage, data) = (site.result().storage, data_type(site));
        Self { site, storage, data, decorations: site.decorations(2) }
    }
}

#[inline(always)]
fn variable(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    let at = &checker.site(raw);
    let (storage, data, is_local) = (StorageClass(at.word(3)), data_type(at), at.function != 0);
    let is_untyped = raw.opcode() == Opcode::UntypedVariableKHR;
    let is_alike = at.result().is_pointer() && at.result().is_untyped_pointer() == is_untyped;
    at.expect(is_alike, 1, "a pointer that has a type exactly if the variable has")?;
    at.expect(at.result().storage == storage, 3, "the storage class of the result type")?;
    let expected = "Function inside a function, and another storage class outside";
    at.expect((storage == StorageClass::Function) == is_local, 3, expected)?;
    if is_untyped {
        untyped(at, storage)?;
    }
    initializer(at, 4 + usize::from(is_untyped), storage, data)?;
    if !data.contents.without(Contents::MATRIX).is_empty() {
        contents(at, storage, data)?;
    }
    let [typed, all] = if is_local { at.own.variables.locals } else { at.own.variables.globals };
    let counts = [typed + u32::from(!is_untyped), all + 1];
    if is_local {
        let what = "a count of local variables of at most";
        at.partly_within(UniversalLimit::LocalVariables, counts, what)?;
    } else {
        let has_variables = !among!(storage, StorageClass: Generic PhysicalStorageBuffer);
        at.expect(has_variables, 3, "a storage class that can have variables")?;
        let what = "a count of global variables of at most";
        at.partly_within(UniversalLimit::GlobalVariables, counts, what)?;
        let is_tile_image = storage != StorageClass::TileImageEXT
            || is_untyped
            || super::images::types::is_tile_image(at, at.base(data));
        at.cite(is_tile_image, 1, Cited::Standalone("None-08724"), "a pointer to a tile image")?;
        if storage == StorageClass::TileAttachmentQCOM && data.exists() {
            super::images::types::tile_attachment(at, at.element_or_self(data))?;
        }
        if at.is_vulkan() {
            vulkan_resource(at, storage, data)?;
        }
    }
    if is_untyped && data.holds(Contents::BUILT_IN) {
        super::built_ins::block_storage(at, 3, data).of(at, Kind::BuiltIn)?;
    }
    super::block_layout::variable(at, storage, data).of(at, Kind::BlockLayout)?;
    let Workspace { locals, globals } = &mut checker.own.variables;
    *if is_local { locals } else { globals } = counts;
    let definition = checker.definition_mut(raw.id(2));
    definition.link = raw.one(2);
    definition.marks |= Marks::GLOBAL.when(!is_local);
    Ok(())
}

pub fn storage_class(at: &Site<'_>, position: usize) -> Check {
    let is_for_kernels = among! { StorageClass(at.word(position)), StorageClass:
        CrossWorkgroup Generic AtomicCounter CodeSectionINTEL DeviceOnlyALTERA HostOnlyALTERA
    };
    at.vulkan(!is_for_kernels, position, "None-04643", "a storage class that Vulkan has")
}

fn untyped(at: &Site<'_>, storage: StorageClass) -> Check {
    if at.has(4) {
        at.expect(at.named(4).exists(), 4, "a type")?;
        if at.ty(5).marks.contains(Marks::LOGICAL_POINTER) {
            unusual_operand(at, 5)?;
        }
        let is_shared = storage == StorageClass::Workgroup
            && at.declares(Capability::WorkgroupMemoryExplicitLayoutKHR);
        let is_block = at.decorations(4).has(Decoration::Block);
        let verdict = at.expect(!is_shared || is_block, 4, "a struct with Block, in Workgroup");
        return at.advise_if(is_heap(at.decorations(2)), Kind::Memory, verdict);
    }
    let needs_type = among!(storage, StorageClass: Function Private Workgroup);
    at.expect(!needs_type, 4, "a data type, in this storage class")?;
    if storage != StorageClass::UniformConstant {
        return at.vulkan(false, 4, "OpUntypedVariableKHR-11167", "a data type");
    }
    at.vulkan(
        is_heap(at.decorations(2)),
        4,
        "OpUntypedVariableKHR-11347",
        "a data type, unless it is a heap",
    )
}

pub fn is_heap(decorations: &Decorated) -> bool {
    let built_in = decorations.value(Decoration::BuiltIn).map(BuiltIn);
    matches!(built_in, Some(BuiltIn::SamplerHeapEXT | BuiltIn::ResourceHeapEXT))
}

fn initializer(at: &Site<'_>, position: usize, storage: StorageClass, data: &Type) -> Check {
    if !at.has(position) {
        return Ok(());
    }
    let is_global = at.definition(position).marks.contains(Marks::GLOBAL);
    at.expect(at.is_constant(position) || is_global, position, "a constant, or a global variable")?;
    at.expect(at.ty(position) == data, position, "the type that the variable holds")?;
    let is_given = among! { storage, StorageClass:
        Input TaskPayloadWorkgroupEXT HitObjectAttributeNV HitObjectAttributeEXT
    };
    at.expect(!is_given, position, "no initializer in this storage class")?;
    let is_allowed = among!(storage, StorageClass: Output Private Function Workgroup);
    at.vulkan(is_allowed, position, "OpVariable-04651", "no initializer in this storage class")?;
    let is_null = at.definition(position).opcode == Opcode::ConstantNull;
    at.vulkan(
        is_null || storage != StorageClass::Workgroup,
        position,
        "OpVariable-04734",
        "an OpConstantNull",
    )
}

/// What some types need of the storage class that holds them.
fn contents(at: &Site<'_>, storage: StorageClass, data: &Type) -> Check {
    let is_private = among!(storage, StorageClass: Function Private);
    let is_interface = among!(storage, StorageClass: Input Output);
    // `spirv-val` does not look into an `OpTypeVectorIdEXT` for Booleans.
    let is_hidden = !data.holds(Contents::BOOL);
    let has_bool = data.holds(Contents::BOOL | Contents::HIDDEN_BOOL);
    if has_bool && is_interface {
        let is_built_in =
            at.decorations(2).has(Decoration::BuiltIn) || data.holds(Contents::BUILT_IN);
        let source = if at.is_vulkan() {
            Cited::Standalone("Input-07290")
        } else {
            Cited::Instruction(Opcode::TypeBool)
        };
        let expected = "no Boolean in an input or output that is not a built-in";
        at.advise_if(is_hidden, Kind::Memory, at.cite(is_built_in, 1, source, expected))?;
    } else if has_bool {
        let is_visible = among! { storage, StorageClass:
            Uniform StorageBuffer PushConstant ShaderRecordBufferKHR AtomicCounter Image TileImageEXT
            TileAttachmentQCOM CodeSectionINTEL DeviceOnlyALTERA HostOnlyALTERA
        };
        let source = Cited::Instruction(Opcode::TypeBool);
        let verdict = at.cite(!is_visible, 1, source, "no Boolean in memory that the host can see");
        at.advise_if(is_hidden, Kind::Memory, verdict)?;
    }
    if data.holds(Contents::LOGICAL_POINTER) && !at.relaxes(Relaxation::LogicalPointer) {
        let expected = "no logical pointer in a variable, except to StorageBuffer or Workgroup";
        at.section(!data.holds(Contents::OTHER_POINTER), 1, "2.16.1", expected)?;
        at.needs(
            data.holds(Contents::BUFFER_POINTER),
            1,
            Capability::VariablePointersStorageBuffer,
        )?;
        at.needs(data.holds(Contents::WORKGROUP_POINTER), 1, Capability::VariablePointers)?;
        at.section(
            is_private,
            3,
            "2.16.1",
            "Function or Private, for a variable that holds a pointer",
        )?;
    }
    let is_long = at.declares(Capability::LongVectorEXT);
    let private_only = Contents::COOPERATIVE_MATRIX
        | Contents::TINY_FLOAT
        | Contents::VECTOR_WITH_ID.when(!is_long && at.is_vulkan());
    at.cite(
        is_private || !data.holds(private_only),
        3,
        Cited::Other("the extension that adds the type"),
        "Function or Private, for this type",
    )?;
    if data.holds(at.features.storage_only) && at.is_shader() {
        small_numbers(at, storage, data)?;
    }
    if !at.is_vulkan() {
        return Ok(());
    }
    let has_layout =
        among!(storage, StorageClass: Uniform StorageBuffer PushConstant ShaderRecordBufferKHR);
    let takes_long = is_private || has_layout || storage == StorageClass::Workgroup;
    at.vulkan(
        takes_long || !data.holds(Contents::LONG_VECTOR),
        1,
        "Type-12297",
        "vectors of at most 4 components",
    )?;
    let is_fixed =
        has_layout || (storage == StorageClass::Workgroup && data.holds(Contents::BLOCK));
    let expected = "no vector of a specialized length in an explicit layout";
    at.vulkan(
        !(is_fixed && data.holds(Contents::SPECIALIZED_VECTOR)),
        1,
        "Function-12294",
        expected,
    )?;
    if is_interface {
        at.advise(Kind::Memory, encoded_floats(at, data))?;
    }
    if data.holds(Contents::RUNTIME_ARRAY) { runtime_array(at, storage, data) } else { Ok(()) }
}

/// For an input or an output. It is an error only once an entry point lists the variable.
pub fn encoded_floats(at: &Site<'_>, data: &Type) -> Check {
    let expected = "no bfloat in an input or output";
    at.vulkan(!data.holds(Contents::BFLOAT), 1, "OpTypeFloat-10370", expected)?;
    let expected = "no 8-bit float in an input or output";
    at.vulkan(!data.holds(Contents::FLOAT8), 1, "OpTypeFloat-10823", expected)
}

/// `SPV_KHR_8bit_storage` and `SPV_KHR_16bit_storage`.
fn small_numbers(at: &Site<'_>, storage: StorageClass, data: &Type) -> Check {
    let (storage, data) = innermost(at, storage, data)?;
    let is_buffer_block = at.decorations_of(at.base(data).id).has(Decoration::BufferBlock);
    let (for_16, for_8): (&[_], &[_]) = match storage {
        StorageClass::Uniform if !is_buffer_block => (
            capabilities!(UniformAndStorageBuffer16BitAccess),
            capabilities!(UniformAndStorageBuffer8BitAccess),
        ),
        StorageClass::Uniform
        | StorageClass::StorageBuffer
        | StorageClass::PhysicalStorageBuffer => {
            (capabilities!(StorageBuffer16BitAccess), capabilities!(StorageBuffer8BitAccess))
        }
        StorageClass::PushConstant => {
            (capabilities!(StoragePushConstant16), capabilities!(StoragePushConstant8))
        }
        StorageClass::Input | StorageClass::Output => (capabilities!(StorageInputOutput16), &[]),
        StorageClass::Workgroup => (
            capabilities!(WorkgroupMemoryExplicitLayout16BitAccessKHR),
            capabilities!(WorkgroupMemoryExplicitLayout8BitAccessKHR),
        ),
        _ => (&[], &[]),
    };
    let held = data.contents & at.features.storage_only;
    let kinds = [
        (Contents::INT16, for_16, Capability::Int16),
        (Contents::FLOAT16, for_16, Capability::Float16),
        (Contents::INT8, for_8, Capability::Int8),
    ];
    kinds.into_iter().try_for_each(|(kind, for_storage, general)| {
        at.needs(held.contains(kind), 1, for_storage.first().copied().unwrap_or(general))
    })
}

fn runtime_array(at: &Site<'_>, storage: StorageClass, data: &Type) -> Check {
    const VUID: &str = "OpTypeRuntimeArray-04680";
    if data.opcode == Opcode::TypeRuntimeArray {
        at.needs(true, 1, Capability::RuntimeDescriptorArray)?;
        let is_resource = among!(storage, StorageClass: StorageBuffer Uniform UniformConstant);
        return at.vulkan(
            is_resource,
            3,
            VUID,
            "a storage class of descriptors, for a runtime array",
        );
    }
    let ends_in_one = data.is_struct()
        && at.member(data, data.count as usize - 1).opcode == Opcode::TypeRuntimeArray;
    let is_buffer = among!(storage, StorageClass: StorageBuffer Uniform);
    at.vulkan(
        !ends_in_one || is_buffer,
        3,
        VUID,
        "a buffer, for a struct that ends in a runtime array",
    )
}

/// Vulkan's "Shader Resource Interface".
fn vulkan_resource(at: &Site<'_>, storage: StorageClass, data: &Type) -> Check {
    let (element, decorations) = (at.element_or_self(data), at.decorations(2));
    let of_element = at.decorations_of(element.id);
    let is_block = of_element.has(Decoration::Block);
    match storage {
        _ if !data.exists() => {}
        StorageClass::UniformConstant => {
            let is_opaque = among! { element.opcode, Opcode:
                TypeImage TypeSampler TypeSampledImage TypeAccelerationStructureKHR TypeTensorARM
            };
            let expected =
                "a pointer to an image, a sampler or another descriptor, or to an array of them";
            at.vulkan(is_opaque, 1, "UniformConstant-04655", expected)?;
        }
        StorageClass::Uniform | StorageClass::StorageBuffer => {
            at.vulkan(
                element.is_struct(),
                1,
                "Uniform-06807",
                "a pointer to a struct, or to an array of them",
            )?;
            let verdict = match storage {
                StorageClass::Uniform => at.vulkan(
                    of_element.is_block(),
                    1,
                    "Uniform-06676",
                    "a struct with Block or BufferBlock",
                ),
                _ => {
                    let is_only_block = is_block && !of_element.has(Decoration::BufferBlock);
                    at.vulkan(is_only_block, 1, "PushConstant-06675", "a struct with Block")
                }
            };
            // `spirv-val` is content with a block further inside.
            let is_inside = !of_element.is_block() && element.holds(Contents::BLOCK);
            at.advise_if(is_inside, Kind::Memory, verdict)?;
        }
        StorageClass::PushConstant => {
            at.vulkan(data.is_struct(), 1, "PushConstant-06808", "a pointer to a struct")?;
            at.vulkan(is_block, 1, "PushConstant-06675", "a struct with Block")?;
        }
        StorageClass::TileImageEXT => {
            at.vulkan(
                decorations.has(Decoration::Location),
                2,
                "TileImageEXT-08723",
                "a variable with a Location",
            )?;
        }
        _ => {}
    }
    if among!(storage, StorageClass: Input Output) {
        return Ok(());
    }
    let has_descriptor = among!(storage, StorageClass: UniformConstant Uniform StorageBuffer)
        && !(is_heap(decorations) && at.opcode() == Opcode::UntypedVariableKHR);
    let is_bound =
        decorations.has(Decoration::Binding) && decorations.has(Decoration::DescriptorSet);
    at.vulkan(
        is_bound || !has_descriptor,
        2,
        "UniformConstant-06677",
        "a variable with DescriptorSet and Binding",
    )
    .of(at, Kind::Decoration)?;
    at.spend(at.members(data).len())?;
    let mut members = at.member_decorations(data).take(at.members(data).len());
    let is_invariant = members.any(|member| member.has(Decoration::Invariant));
    at.vulkan(!is_invariant, 3, "Invariant-04677", "Input or Output, for what is Invariant")
}

/// Checks the stages that reach a pointer that comes from no variable, or the first use of a global
/// variable in a function.
pub fn first_use(at: &Site<'_>, position: usize) -> Check {
    let storage = at.ty(position).storage;
    let (allowed, vuid) = match storage {
        StorageClass::Output if at.is_vulkan() => {
            (union!(Stages: COMPUTE RAYS).others(), "None-04644")
        }
        StorageClass::Workgroup if at.is_vulkan() => (Stages::WORKGROUPS, "None-04645"),
        StorageClass::TileImageEXT if at.is_vulkan() => (Stages::FRAGMENT, "None-08720"),
        StorageClass::RayPayloadKHR => (Stages::TRACING, "RayPayloadKHR-04698"),
        StorageClass::IncomingRayPayloadKHR => {
            (Stages::HITS | Stages::MISS, "IncomingRayPayloadKHR-04699")
        }
        StorageClass::HitAttributeKHR => {
            (Stages::HITS | Stages::INTERSECTION, "HitAttributeKHR-04701")
        }
        StorageClass::CallableDataKHR => {
            (Stages::TRACING | Stages::CALLABLE, "CallableDataKHR-04704")
        }
        StorageClass::IncomingCallableDataKHR => {
            (Stages::CALLABLE, "IncomingCallableDataKHR-04705")
        }
        StorageClass::ShaderRecordBufferKHR => (Stages::RAYS, "ShaderRecordBufferKHR-07119"),
        StorageClass::TaskPayloadWorkgroupEXT => (Stages::TASK_EXT | Stages::MESH_EXT, ""),
        StorageClass::HitObjectAttributeNV | StorageClass::HitObjectAttributeEXT => {
            (Stages::TRACING, "")
        }
        _ => return Ok(()),
    };
    let has_vuid = at.is_vulkan() && !vuid.is_empty();
    let source = if has_vuid {
        Cited::Standalone(vuid)
    } else {
        Cited::Enumerant(StorageClass::KIND, storage.0)
    };
    let is_untyped = at.ty(position).is_untyped_pointer();
    at.advise_if(is_untyped, Kind::Stage, at.only_in_for(allowed, position, source))
}
