//! Converting the stages of a pipeline, as for wgpu.

use alloc::vec::Vec;
use core::ffi::{c_char, c_void};

use spirv_view::Words;
use spirv_view::edit::{Conversion, Converted, PushConstants};
use spirv_view::reflect::{DescriptorType, Slot};

use crate::arena::Arena;
use crate::error::{Failure, Out, Owned, Result, create};
use crate::{arguments, spvv_error, spvv_result};

#[repr(C)]
pub struct spvv_module {
    pub code: *const c_void,
    pub size: usize,
}

pub const SPVV_CONVERT_SPLIT_SAMPLERS: u32 = 1;
pub const SPVV_CONVERT_WEBGPU: u32 = 2;

pub const SPVV_PUSH_CONSTANTS_KEEP: u32 = 1;
pub const SPVV_PUSH_CONSTANTS_TO_BUFFER: u32 = 2;
pub const SPVV_PUSH_CONSTANTS_FROM_BUFFER: u32 = 3;

#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq)]
pub struct spvv_convert_options {
    pub struct_size: u32,
    pub flags: u32,
    pub push_constants: u32,
    pub set: u32,
    pub binding: u32,
}

impl spvv_convert_options {
    fn read(self) -> Result<Conversion> {
        let has = arguments::flags(self.flags, SPVV_CONVERT_SPLIT_SAMPLERS | SPVV_CONVERT_WEBGPU)?;
        let start =
            if has(SPVV_CONVERT_WEBGPU) { Conversion::for_webgpu() } else { Conversion::new() };
        let conversion = start.split_samplers(has(SPVV_CONVERT_SPLIT_SAMPLERS));
        let slot = Slot::new(self.set, self.binding);
        Ok(conversion.push_constants(match self.push_constants {
            0 => return Ok(conversion),
            SPVV_PUSH_CONSTANTS_KEEP => PushConstants::Keep,
            SPVV_PUSH_CONSTANTS_TO_BUFFER => PushConstants::ToBuffer(slot),
            SPVV_PUSH_CONSTANTS_FROM_BUFFER => PushConstants::FromBuffer(slot),
            _ => return Err(Failure::argument("push_constants", "is unknown")),
        }))
    }
}

#[repr(C)]
pub struct spvv_split_sampler {
    pub name: *const c_char,
    pub set: u32,
    pub image_binding: u32,
    pub sampler_binding: u32,
    pub compares_depth: bool,
}

#[repr(C)]
pub struct spvv_moved_block {
    pub name: *const c_char,
    pub set: u32,
    pub binding: u32,
    pub descriptor_type: i32,
    pub size: u64,
}

#[repr(C)]
pub struct spvv_converted {
    pub module_count: u32,
    pub modules: *const spvv_module,
    pub sampler_count: u32,
    pub samplers: *const *const spvv_split_sampler,
    pub block: *const spvv_moved_block,
    pub frozen_spec_id_count: u32,
    pub frozen_spec_ids: *const u32,
    arena: Arena,
    view: Converted,
}

impl spvv_converted {
    fn new(view: Converted) -> Self {
        let arena = Arena::unlimited();
        let module =
            |words: &Vec<u32>| spvv_module { code: words.as_ptr().cast(), size: 4 * words.len() };
        let (module_count, modules) = arena.array(view.modules.iter().map(module));
        let (sampler_count, samplers) =
            arena.list(view.samplers.iter().map(|split| spvv_split_sampler {
                name: arena.text(split.name.as_deref()),
                set: split.image.set,
                image_binding: split.image.binding,
                sampler_binding: split.sampler.binding,
                compares_depth: split.compares_depth,
            }));
        let block = arena.optional(view.block.as_ref().map(|block| spvv_moved_block {
            name: arena.text(block.name.as_deref()),
            set: block.slot.set,
            binding: block.slot.binding,
            descriptor_type: block.descriptor_type.map_or(-1, DescriptorType::to_raw),
            size: block.size,
        }));
        let (frozen_spec_id_count, frozen_spec_ids) =
            arena.array(view.frozen_spec_ids.iter().copied());
        Self {
            module_count,
            modules,
            sampler_count,
            samplers,
            block,
            frozen_spec_id_count,
            frozen_spec_ids,
            arena,
            view,
        }
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_convert(
    stages: *const spvv_module,
    count: u32,
    options: *const spvv_convert_options,
    converted: Out<'_, Owned<spvv_converted>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    // SAFETY: the header asks for options, and for `count` modules that each have `size` bytes.
    create(converted, error, || unsafe {
        let (conversion, mut all) = (arguments::options(options)?.read()?, Vec::new());
        for stage in arguments::array(stages, count, "stages")? {
            let words = arguments::words(stage.code, stage.size);
            all.push(words.map_err(|failure| failure.in_stage(all.len()))?);
        }
        Ok(spvv_converted::new(conversion.apply(&Vec::from_iter(all.iter().map(Words::module)))?))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_converted_destroy(_converted: Owned<spvv_converted>) {}
