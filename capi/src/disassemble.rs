//! Disassembly.

use alloc::vec::Vec;
use core::ffi::{c_char, c_void};

use spirv_view::dis::{self, Options};

use crate::error::{Out, Owned, create};
use crate::{arguments, spvv_error, spvv_result};

pub const SPVV_DIS_RAW_IDS: u32 = 1;
pub const SPVV_DIS_NO_HEADER: u32 = 2;
pub const SPVV_DIS_NO_INDENT: u32 = 4;
pub const SPVV_DIS_OFFSETS: u32 = 8;
pub const SPVV_DIS_COLOR: u32 = 16;
pub const SPVV_DIS_COMMENTS: u32 = 32;
pub const SPVV_DIS_NESTED_INDENT: u32 = 64;
pub const SPVV_DIS_REORDER_BLOCKS: u32 = 128;
pub const SPVV_DIS_HANDLE_UNKNOWN_OPCODES: u32 = 256;
pub const SPVV_DIS_ESCAPE_CONTROLS: u32 = 512;

#[repr(C)]
pub struct spvv_text {
    pub text: *const c_char,
    pub size: usize,
    owned: Vec<u8>,
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_disassemble(
    code: *const c_void,
    size: usize,
    flags: u32,
    text: Out<'_, Owned<spvv_text>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(text, error, || {
        let has = arguments::flags(flags, 2 * SPVV_DIS_ESCAPE_CONTROLS - 1)?;
        let options = Options::new()
            .raw_ids(has(SPVV_DIS_RAW_IDS))
            .header(!has(SPVV_DIS_NO_HEADER))
            .indent(!has(SPVV_DIS_NO_INDENT))
            .offsets(has(SPVV_DIS_OFFSETS))
            .color(has(SPVV_DIS_COLOR))
            .comments(has(SPVV_DIS_COMMENTS))
            .nested_indent(has(SPVV_DIS_NESTED_INDENT))
            .reorder_blocks(has(SPVV_DIS_REORDER_BLOCKS))
            .handle_unknown_opcodes(has(SPVV_DIS_HANDLE_UNKNOWN_OPCODES))
            .escape_controls(has(SPVV_DIS_ESCAPE_CONTROLS));
        let mut owned = Vec::new();
        // SAFETY: the header asks for `size` bytes.
        dis::append(unsafe { arguments::words(code, size) }?.module(), options, &mut owned);
        owned.push(0);
        Ok(spvv_text { text: owned.as_ptr().cast(), size: owned.len() - 1, owned })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_text_destroy(_text: Owned<spvv_text>) {}
