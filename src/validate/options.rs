//! What a caller may choose: the environment, the rules to relax, and the limits.

use super::environment::{Api, Environment};

/// The rules to validate by. The default is that of `spirv-val`: the rules of SPIR-V alone.
///
/// ```
/// use spirv_view::validate::{Environment, Options, Relaxation, UniversalLimit};
///
/// let options = Options::new(Environment::Vulkan1_2)
///     .relax(Relaxation::ScalarBlockLayout)
///     .with_limit(UniversalLimit::StructDepth, 16);
/// assert!(options.relaxes(Relaxation::BlockLayout), "Vulkan 1.1 and later always do");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[must_use]
pub struct Options {
    environment: Environment,
    relaxations: u32,
    limits: [u32; UniversalLimit::ALL.len()],
    descriptors: [Option<(u32, u32)>; DescriptorKind::ALL.len()],
}

/// A rule to relax. Each is named after the option of `spirv-val`, without a first "relax".
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Relaxation {
    /// A vector in a block needs only the alignment of its components. Vulkan 1.1 implies this.
    BlockLayout,
    /// The device has `uniformBufferStandardLayout`.
    UniformBufferStandardLayout,
    /// The device has `scalarBlockLayout`.
    ScalarBlockLayout,
    /// The device has `workgroupMemoryExplicitLayoutScalarBlockLayout`.
    WorkgroupScalarBlockLayout,
    /// The offsets and strides of blocks are not checked.
    SkipBlockLayout,
    /// The device has `maintenance4`, which allows `LocalSizeId`. Vulkan 1.3 implies this.
    AllowLocalSizeId,
    /// The device has `maintenance8`, which allows the image operand `Offset` outside gathers.
    AllowOffsetTextureOperand,
    /// The device has `maintenance9`, which allows bit fields in integers of any width.
    AllowVulkan32BitBitwise,
    /// Logical pointers may be kept in variables, and passed to and from functions freely.
    LogicalPointer,
    /// A struct may be stored as another that has the same members and offsets.
    StructStore,
    /// Allows what an HLSL compiler writes before it legalizes, and implies `LogicalPointer`.
    BeforeHlslLegalization,
}

impl Relaxation {
    /// Every one.
    pub const ALL: &[Self] = &[
        Self::BlockLayout,
        Self::UniformBufferStandardLayout,
        Self::ScalarBlockLayout,
        Self::WorkgroupScalarBlockLayout,
        Self::SkipBlockLayout,
        Self::AllowLocalSizeId,
        Self::AllowOffsetTextureOperand,
        Self::AllowVulkan32BitBitwise,
        Self::LogicalPointer,
        Self::StructStore,
        Self::BeforeHlslLegalization,
    ];
}

/// One of SPIR-V's universal limits (specification, section 2.17), which a caller may change.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum UniversalLimit {
    /// The members of a struct: 16,383.
    StructMembers,
    /// Structs nested in one another: 255.
    StructDepth,
    /// Variables in the storage class `Function`: 524,287.
    LocalVariables,
    /// Other variables: 65,535.
    GlobalVariables,
    /// The cases of a switch: 16,383.
    SwitchBranches,
    /// The parameters of a function: 255.
    FunctionArguments,
    /// Constructs nested in one another: 1,023.
    ControlFlowNestingDepth,
    /// The indexes of an access chain: 255.
    AccessChainIndexes,
    /// The header's id bound: 4,194,303.
    IdBound,
}

impl UniversalLimit {
    /// Every one.
    pub const ALL: &[Self] = &[
        Self::StructMembers,
        Self::StructDepth,
        Self::LocalVariables,
        Self::GlobalVariables,
        Self::SwitchBranches,
        Self::FunctionArguments,
        Self::ControlFlowNestingDepth,
        Self::AccessChainIndexes,
        Self::IdBound,
    ];
}

/// A kind of descriptor in a heap, whose size and alignment only the device knows.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum DescriptorKind {
    /// A buffer or an acceleration structure.
    Buffer,
    /// An image or a sampled image.
    Image,
    /// A sampler.
    Sampler,
    /// A tensor.
    Tensor,
}

impl DescriptorKind {
    /// Every one.
    pub const ALL: &[Self] = &[Self::Buffer, Self::Image, Self::Sampler, Self::Tensor];
}

impl Options {
    /// The rules of this environment, with what every implementation of it relaxes.
    pub fn new(environment: Environment) -> Self {
        let limits = [16_383, 255, 524_287, 65_535, 16_383, 255, 1023, 255, 4_194_303];
        let options = Self { environment, relaxations: 0, limits, descriptors: Default::default() };
        match (environment.api(), environment.api_version()) {
            (Api::Vulkan, (1, 0)) => options,
            (Api::Vulkan, (1, 1 | 2)) => options.relax(Relaxation::BlockLayout),
            (Api::Vulkan, _) => {
                options.relax(Relaxation::BlockLayout).relax(Relaxation::AllowLocalSizeId)
            }
            _ => options.relax(Relaxation::AllowLocalSizeId),
        }
    }

    /// The environment.
    pub fn environment(&self) -> Environment {
        self.environment
    }

    /// Relaxes one more rule.
    pub fn relax(self, relaxation: Relaxation) -> Self {
        let implied = match relaxation {
            Relaxation::BeforeHlslLegalization => Relaxation::LogicalPointer,
            _ => relaxation,
        };
        Self {
            relaxations: self.relaxations | 1 << relaxation as u32 | 1 << implied as u32,
            ..self
        }
    }

    /// Whether this rule is relaxed.
    #[inline]
    pub fn relaxes(&self, relaxation: Relaxation) -> bool {
        self.relaxations >> relaxation as u32 & 1 != 0
    }

    /// Sets the greatest value that a limit accepts.
    pub fn with_limit(mut self, limit: UniversalLimit, maximum: u32) -> Self {
        if let Some(value) = self.limits.get_mut(limit as usize) {
            *value = maximum;
        }
        self
    }

    /// The greatest value that a limit accepts.
    #[inline]
    pub fn limit(&self, limit: UniversalLimit) -> u32 {
        self.limits.get(limit as usize).copied().unwrap_or(u32::MAX)
    }

    /// Gives the size and the alignment of a kind of descriptor, in bytes, so that the layout of a
    /// heap can be checked.
    pub fn with_descriptor_layout(
        mut self,
        kind: DescriptorKind,
        size: u32,
        alignment: u32,
    ) -> Self {
        if let Some(layout) = self.descriptors.get_mut(kind as usize) {
            *layout = Some((size, alignment.max(1)));
        }
        self
    }

    /// The size and the alignment of a kind of descriptor, if they were given.
    pub(super) fn descriptor_layout(&self, kind: DescriptorKind) -> Option<(u32, u32)> {
        self.descriptors.get(kind as usize).copied().flatten()
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new(Environment::default())
    }
}

impl From<Environment> for Options {
    fn from(environment: Environment) -> Self {
        Self::new(environment)
    }
}
