//! The options that choose the rules. They have the names that `spirv-val` gives them.

use spirv_view::validate::{DescriptorKind, Environment, Options, Relaxation, UniversalLimit};

#[derive(clap::Args)]
pub struct Rules {
    /// Where the module is to run: vulkan1.0 to vulkan1.4, vulkan1.1spv1.4, spv1.0 to spv1.6,
    /// opencl1.2 to opencl2.2 (or with "embedded" after it), or opengl4.0 to opengl4.5
    #[arg(long, value_name = "ENV", default_value_t)]
    target_env: Environment,

    #[command(flatten)]
    relaxations: Relaxations,

    #[command(flatten)]
    limits: Limits,

    #[command(flatten)]
    descriptors: Descriptors,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Relaxing")]
struct Relaxations {
    /// Align a vector in a block like its components; Vulkan 1.1 implies this
    #[arg(long)]
    relax_block_layout: bool,
    /// The device has uniformBufferStandardLayout
    #[arg(long)]
    uniform_buffer_standard_layout: bool,
    /// The device has scalarBlockLayout
    #[arg(long)]
    scalar_block_layout: bool,
    /// The device has workgroupMemoryExplicitLayoutScalarBlockLayout
    #[arg(long)]
    workgroup_scalar_block_layout: bool,
    /// Do not check the offsets and strides of blocks
    #[arg(long)]
    skip_block_layout: bool,
    /// The device has maintenance4; Vulkan 1.3 implies this
    #[arg(long)]
    allow_localsizeid: bool,
    /// The device has maintenance8
    #[arg(long)]
    allow_offset_texture_operand: bool,
    /// The device has maintenance9
    #[arg(long)]
    allow_vulkan_32_bit_bitwise: bool,
    /// Let variables hold logical pointers, and functions take and return them
    #[arg(long)]
    relax_logical_pointer: bool,
    /// Let a struct be stored as another with the same members and offsets
    #[arg(long)]
    relax_struct_store: bool,
    /// Allow what an HLSL compiler writes before it legalizes
    #[arg(long)]
    before_hlsl_legalization: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
struct Limits {
    /// Members of a struct [default: 16383]
    #[arg(long, value_name = "N")]
    max_struct_members: Option<u32>,
    /// Structs in one another [default: 255]
    #[arg(long, value_name = "N")]
    max_struct_depth: Option<u32>,
    /// Variables in functions [default: 524287]
    #[arg(long, value_name = "N")]
    max_local_variables: Option<u32>,
    /// Other variables [default: 65535]
    #[arg(long, value_name = "N")]
    max_global_variables: Option<u32>,
    /// Cases of a switch [default: 16383]
    #[arg(long, value_name = "N")]
    max_switch_branches: Option<u32>,
    /// Parameters of a function [default: 255]
    #[arg(long, value_name = "N")]
    max_function_args: Option<u32>,
    /// Constructs in one another [default: 1023]
    #[arg(long, value_name = "N")]
    max_control_flow_nesting_depth: Option<u32>,
    /// Indexes of an access chain [default: 255]
    #[arg(long, value_name = "N")]
    max_access_chain_indexes: Option<u32>,
    /// The header's id bound [default: 4194303]
    #[arg(long, value_name = "N")]
    max_id_bound: Option<u32>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Descriptor heaps")]
struct Descriptors {
    /// The size and alignment of a buffer's descriptor, in bytes
    #[arg(long, value_name = "SIZE:ALIGN", value_parser = size_and_alignment)]
    buffer_descriptor_layout: Option<(u32, u32)>,
    /// The same for an image
    #[arg(long, value_name = "SIZE:ALIGN", value_parser = size_and_alignment)]
    image_descriptor_layout: Option<(u32, u32)>,
    /// The same for a sampler
    #[arg(long, value_name = "SIZE:ALIGN", value_parser = size_and_alignment)]
    sampler_descriptor_layout: Option<(u32, u32)>,
    /// The same for a tensor
    #[arg(long, value_name = "SIZE:ALIGN", value_parser = size_and_alignment)]
    tensor_descriptor_layout: Option<(u32, u32)>,
}

fn size_and_alignment(text: &str) -> Result<(u32, u32), &'static str> {
    let number = |text: &str| text.trim().parse::<u32>().ok().filter(|number| *number > 0);
    let numbers = text.split_once(':').and_then(|(size, align)| number(size).zip(number(align)));
    let layout = numbers.filter(|(_, alignment)| alignment.is_power_of_two());
    layout.ok_or("expected a size above 0 and an alignment that is a power of two, such as 32:16")
}

impl Rules {
    pub fn options(&self) -> Options {
        let Self { target_env, relaxations: relax, limits, descriptors } = self;
        let mut options = Options::new(*target_env);
        for (is_given, relaxation) in [
            (relax.relax_block_layout, Relaxation::BlockLayout),
            (relax.uniform_buffer_standard_layout, Relaxation::UniformBufferStandardLayout),
            (relax.scalar_block_layout, Relaxation::ScalarBlockLayout),
            (relax.workgroup_scalar_block_layout, Relaxation::WorkgroupScalarBlockLayout),
            (relax.skip_block_layout, Relaxation::SkipBlockLayout),
            (relax.allow_localsizeid, Relaxation::AllowLocalSizeId),
            (relax.allow_offset_texture_operand, Relaxation::AllowOffsetTextureOperand),
            (relax.allow_vulkan_32_bit_bitwise, Relaxation::AllowVulkan32BitBitwise),
            (relax.relax_logical_pointer, Relaxation::LogicalPointer),
            (relax.relax_struct_store, Relaxation::StructStore),
            (relax.before_hlsl_legalization, Relaxation::BeforeHlslLegalization),
        ] {
            if is_given {
                options = options.relax(relaxation);
            }
        }
        for (maximum, limit) in [
            (limits.max_struct_members, UniversalLimit::StructMembers),
            (limits.max_struct_depth, UniversalLimit::StructDepth),
            (limits.max_local_variables, UniversalLimit::LocalVariables),
            (limits.max_global_variables, UniversalLimit::GlobalVariables),
            (limits.max_switch_branches, UniversalLimit::SwitchBranches),
            (limits.max_function_args, UniversalLimit::FunctionArguments),
            (limits.max_control_flow_nesting_depth, UniversalLimit::ControlFlowNestingDepth),
            (limits.max_access_chain_indexes, UniversalLimit::AccessChainIndexes),
            (limits.max_id_bound, UniversalLimit::IdBound),
        ] {
            options = maximum.map_or(options, |maximum| options.with_limit(limit, maximum));
        }
        for (layout, kind) in [
            (descriptors.buffer_descriptor_layout, DescriptorKind::Buffer),
            (descriptors.image_descriptor_layout, DescriptorKind::Image),
            (descriptors.sampler_descriptor_layout, DescriptorKind::Sampler),
            (descriptors.tensor_descriptor_layout, DescriptorKind::Tensor),
        ] {
            if let Some((size, alignment)) = layout {
                options = options.with_descriptor_layout(kind, size, alignment);
            }
        }
        options
    }
}
