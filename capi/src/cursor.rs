//! A walk over instructions.

use core::ffi::c_void;
use core::ptr;

use spirv_view::Module;

use crate::error::{Failure, Out, report};
use crate::{arguments, spvv_error, spvv_result};

const HEADER_WORDS: u32 = 5;

#[repr(C)]
pub struct spvv_cursor {
    pub words: *const u32,
    pub word_count: u32,
    pub opcode: u32,
    pub word_offset: u32,
    pub words_left: u32,
}

const EMPTY: spvv_cursor =
    spvv_cursor { words: ptr::null(), word_count: 0, opcode: 0, word_offset: 0, words_left: 0 };

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_cursor_init(
    code: *const c_void,
    size: usize,
    cursor: Out<'_, spvv_cursor>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    let start = || {
        let cursor = cursor.ok_or_else(|| Failure::argument("cursor", "is null"))?.write(EMPTY);
        // SAFETY: the header asks for `size` bytes.
        let words = Module::from_bytes(unsafe { arguments::bytes(code, size) }?)?.words();
        let words_left = words.len() as u32 - HEADER_WORDS;
        *cursor =
            spvv_cursor { words: words.as_ptr(), word_count: HEADER_WORDS, words_left, ..EMPTY };
        Ok(())
    };
    report(error, start())
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_cursor_next(cursor: Option<&mut spvv_cursor>) -> bool {
    let Some(cursor) = cursor.filter(|cursor| cursor.words_left > 0) else { return false };
    // SAFETY: a word of the module follows this instruction.
    let (words, first) = unsafe {
        let words = cursor.words.add(cursor.word_count as usize);
        (words, words.read())
    };
    let word_count = first >> 16;
    // The caller may have patched the code since it was checked.
    if word_count == 0 || word_count > cursor.words_left {
        return false;
    }
    *cursor = spvv_cursor {
        words,
        word_count,
        opcode: first & 0xFFFF,
        word_offset: cursor.word_offset + cursor.word_count,
        words_left: cursor.words_left - word_count,
    };
    true
}
