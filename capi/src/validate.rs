//! The validator.

use alloc::vec::Vec;
use core::ffi::{c_char, c_void};

use spirv_view::validate::{
    DescriptorKind, Environment, Options, Relaxation, UniversalLimit, ValidationError, Validator,
};

use crate::error::{Failure, Out, Owned, Result, create, report};
use crate::{arguments, spvv_error, spvv_result};

pub const SPVV_RELAX_BLOCK_LAYOUT: u32 = 1;
pub const SPVV_RELAX_UNIFORM_BUFFER_STANDARD_LAYOUT: u32 = 2;
pub const SPVV_RELAX_SCALAR_BLOCK_LAYOUT: u32 = 4;
pub const SPVV_RELAX_WORKGROUP_SCALAR_BLOCK_LAYOUT: u32 = 8;
pub const SPVV_RELAX_SKIP_BLOCK_LAYOUT: u32 = 16;
pub const SPVV_RELAX_LOCAL_SIZE_ID: u32 = 32;
pub const SPVV_RELAX_OFFSET_TEXTURE_OPERAND: u32 = 64;
pub const SPVV_RELAX_32_BIT_BITWISE: u32 = 128;
pub const SPVV_RELAX_LOGICAL_POINTER: u32 = 256;
pub const SPVV_RELAX_STRUCT_STORE: u32 = 512;
pub const SPVV_RELAX_BEFORE_HLSL_LEGALIZATION: u32 = 1024;

pub(crate) const RELAXATIONS: [(u32, Relaxation); 11] = [
    (SPVV_RELAX_BLOCK_LAYOUT, Relaxation::BlockLayout),
    (SPVV_RELAX_UNIFORM_BUFFER_STANDARD_LAYOUT, Relaxation::UniformBufferStandardLayout),
    (SPVV_RELAX_SCALAR_BLOCK_LAYOUT, Relaxation::ScalarBlockLayout),
    (SPVV_RELAX_WORKGROUP_SCALAR_BLOCK_LAYOUT, Relaxation::WorkgroupScalarBlockLayout),
    (SPVV_RELAX_SKIP_BLOCK_LAYOUT, Relaxation::SkipBlockLayout),
    (SPVV_RELAX_LOCAL_SIZE_ID, Relaxation::AllowLocalSizeId),
    (SPVV_RELAX_OFFSET_TEXTURE_OPERAND, Relaxation::AllowOffsetTextureOperand),
    (SPVV_RELAX_32_BIT_BITWISE, Relaxation::AllowVulkan32BitBitwise),
    (SPVV_RELAX_LOGICAL_POINTER, Relaxation::LogicalPointer),
    (SPVV_RELAX_STRUCT_STORE, Relaxation::StructStore),
    (SPVV_RELAX_BEFORE_HLSL_LEGALIZATION, Relaxation::BeforeHlslLegalization),
];
const _: () = assert!(RELAXATIONS.len() == Relaxation::ALL.len());

pub const SPVV_MAX_STRUCT_MEMBERS: u32 = 1;
pub const SPVV_MAX_STRUCT_DEPTH: u32 = 2;
pub const SPVV_MAX_LOCAL_VARIABLES: u32 = 3;
pub const SPVV_MAX_GLOBAL_VARIABLES: u32 = 4;
pub const SPVV_MAX_SWITCH_BRANCHES: u32 = 5;
pub const SPVV_MAX_FUNCTION_ARGUMENTS: u32 = 6;
pub const SPVV_MAX_CONTROL_FLOW_NESTING_DEPTH: u32 = 7;
pub const SPVV_MAX_ACCESS_CHAIN_INDEXES: u32 = 8;
pub const SPVV_MAX_ID_BOUND: u32 = 9;
pub const SPVV_BUFFER_DESCRIPTOR_SIZE: u32 = 256;
pub const SPVV_IMAGE_DESCRIPTOR_SIZE: u32 = 257;
pub const SPVV_SAMPLER_DESCRIPTOR_SIZE: u32 = 258;
pub const SPVV_TENSOR_DESCRIPTOR_SIZE: u32 = 259;

#[repr(C)]
pub struct spvv_validate_setting {
    pub kind: u32,
    pub value: u32,
    pub alignment: u32,
}

impl spvv_validate_setting {
    fn apply(&self, options: Options) -> Result<Options> {
        let limit = |limit| options.with_limit(limit, self.value);
        let layout = |kind| options.with_descriptor_layout(kind, self.value, self.alignment);
        Ok(match self.kind {
            SPVV_MAX_STRUCT_MEMBERS => limit(UniversalLimit::StructMembers),
            SPVV_MAX_STRUCT_DEPTH => limit(UniversalLimit::StructDepth),
            SPVV_MAX_LOCAL_VARIABLES => limit(UniversalLimit::LocalVariables),
            SPVV_MAX_GLOBAL_VARIABLES => limit(UniversalLimit::GlobalVariables),
            SPVV_MAX_SWITCH_BRANCHES => limit(UniversalLimit::SwitchBranches),
            SPVV_MAX_FUNCTION_ARGUMENTS => limit(UniversalLimit::FunctionArguments),
            SPVV_MAX_CONTROL_FLOW_NESTING_DEPTH => limit(UniversalLimit::ControlFlowNestingDepth),
            SPVV_MAX_ACCESS_CHAIN_INDEXES => limit(UniversalLimit::AccessChainIndexes),
            SPVV_MAX_ID_BOUND => limit(UniversalLimit::IdBound),
            SPVV_BUFFER_DESCRIPTOR_SIZE => layout(DescriptorKind::Buffer),
            SPVV_IMAGE_DESCRIPTOR_SIZE => layout(DescriptorKind::Image),
            SPVV_SAMPLER_DESCRIPTOR_SIZE => layout(DescriptorKind::Sampler),
            SPVV_TENSOR_DESCRIPTOR_SIZE => layout(DescriptorKind::Tensor),
            _ => return Err(Failure::argument("settings", "has an unknown kind")),
        })
    }
}

#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq)]
pub struct spvv_validate_options {
    pub struct_size: u32,
    pub flags: u32,
    pub environment: *const c_char,
    pub setting_count: u32,
    pub settings: *const spvv_validate_setting,
}

/// # Safety
///
/// As [`arguments::options`], and their pointers are as the header asks.
unsafe fn read_options(options: *const spvv_validate_options) -> Result<Options> {
    // SAFETY: the caller promises the same.
    let (given, name, settings) = unsafe {
        let given = arguments::options(options)?;
        let name = (!given.environment.is_null())
            .then(|| arguments::text(given.environment, "environment"));
        (
            given,
            name.transpose()?,
            arguments::array(given.settings, given.setting_count, "settings")?,
        )
    };
    let environment = name.map_or(Ok(Environment::default()), str::parse);
    let environment = environment.map_err(|_| {
        Failure::argument("environment", "is none of spirv-val's, such as vulkan1.3")
    })?;
    let has = arguments::flags(given.flags, RELAXATIONS.iter().map(|(flag, _)| flag).sum())?;
    let relaxed =
        RELAXATIONS.into_iter().filter(|(flag, _)| has(*flag)).map(|(_, relaxation)| relaxation);
    let options = relaxed.fold(Options::new(environment), Options::relax);
    settings.iter().try_fold(options, |options, setting| setting.apply(options))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_validate(
    code: *const c_void,
    size: usize,
    options: *const spvv_validate_options,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    // SAFETY: the header asks for options and for `size` bytes.
    report(error, unsafe { spvv_validator::new(options).and_then(|mut it| it.run(code, size)) })
}

#[repr(C)]
pub struct spvv_validator {
    pub warning_count: u32,
    view: Validator,
    warnings: Vec<ValidationError>,
}

impl spvv_validator {
    /// # Safety
    ///
    /// As [`read_options`].
    unsafe fn new(options: *const spvv_validate_options) -> Result<Self> {
        // SAFETY: the caller promises the same.
        let view = Validator::new(unsafe { read_options(options) }?);
        Ok(Self { warning_count: 0, view, warnings: Vec::new() })
    }

    /// # Safety
    ///
    /// As [`arguments::bytes`].
    unsafe fn run(&mut self, code: *const c_void, size: usize) -> Result {
        self.warning_count = 0;
        self.warnings.clear();
        // SAFETY: the caller promises the same.
        let words = unsafe { arguments::words(code, size) }?;
        self.warnings.extend_from_slice(self.view.validate(words.module())?);
        self.warning_count = self.warnings.len() as u32;
        Ok(())
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_validator_create(
    options: *const spvv_validate_options,
    validator: Out<'_, Owned<spvv_validator>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    // SAFETY: the header asks for options.
    create(validator, error, || unsafe { spvv_validator::new(options) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_validator_run(
    validator: Option<&mut spvv_validator>,
    code: *const c_void,
    size: usize,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    let validator = validator.ok_or_else(|| Failure::argument("validator", "is null"));
    // SAFETY: the header asks for `size` bytes.
    report(error, validator.and_then(|validator| unsafe { validator.run(code, size) }))
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_validator_warning(
    validator: Option<&spvv_validator>,
    index: u32,
    warning: Out<'_, spvv_error>,
) -> bool {
    let found = validator.and_then(|validator| validator.warnings.get(index as usize));
    report(warning, found.map_or(Ok(()), |found| Err((*found).into())));
    found.is_some()
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_validator_destroy(_validator: Owned<spvv_validator>) {}
