//! Removes, replaces and inserts instructions.
//!
//! Like a `Rewriter`, an editor holds its first mistake until the end.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::vec::Vec;
use core::ffi::{c_char, c_void};

use spirv_view::edit::Rewriter;
use spirv_view::enums::{Decoration, ExecutionMode};
use spirv_view::{Id, Instruction, Opcode};

use crate::arguments::{self, required};
use crate::error::{Failure, Out, Owned, Result, create};
use crate::held::Held;
use crate::{SPVV_NONE, spvv_code, spvv_error, spvv_result};

pub const SPVV_BEFORE: u32 = 0;
pub const SPVV_AFTER: u32 = 1;
pub const SPVV_INSTEAD: u32 = 2;

struct Draft {
    rewriter: Rewriter<'static>,
    instructions: Vec<Instruction<'static>>,
    /// The old results, and the ids that the editor gave.
    ids: BTreeSet<Id>,
}

impl Draft {
    fn give(&mut self, id: Id) -> u32 {
        self.ids.insert(id);
        id.0
    }

    fn instruction_at(&self, word_offset: u32) -> Result<Instruction<'static>> {
        let found =
            self.instructions.binary_search_by_key(&(word_offset as usize), |raw| raw.offset());
        let fault = || {
            Failure::argument(
                "word_offset",
                &format!("is {word_offset}, where no instruction starts"),
            )
        };
        found.map(|at| self.instructions[at]).map_err(|_| fault())
    }
}

#[repr(C)]
pub struct spvv_editor {
    pub words: *const u32,
    pub word_count: usize,
    held: Held<Draft>,
    mistake: Option<Failure>,
}

/// Makes a change, and keeps its failure for `spvv_editor_finish`.
fn change<T: Default>(
    editor: Option<&mut spvv_editor>,
    make: impl FnOnce(&mut Draft) -> Result<T>,
) -> T {
    let Some(editor) = editor else { return T::default() };
    make(&mut editor.held.user).unwrap_or_else(|failure| {
        editor.mistake.get_or_insert(failure);
        T::default()
    })
}

fn opcode_of(number: u32) -> Result<Opcode> {
    u16::try_from(number)
        .map(Opcode)
        .map_err(|_| Failure::argument("opcode", "has more than 16 bits"))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_editor_create(
    code: *const c_void,
    size: usize,
    editor: Out<'_, Owned<spvv_editor>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(editor, error, || {
        let mut own: &[u32] = &[];
        // SAFETY: the header asks for `size` bytes, and lends the words only as long as the editor lasts.
        let held = unsafe {
            Held::new(arguments::words(code, size)?, |module| {
                own = module.words();
                Ok(Draft {
                    rewriter: Rewriter::new(module),
                    instructions: module.instructions().collect(),
                    ids: module.instructions().filter_map(Instruction::result_id).collect(),
                })
            })
        }?;
        Ok(spvv_editor { words: own.as_ptr(), word_count: own.len(), held, mistake: None })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_editor_new_id(editor: Option<&mut spvv_editor>) -> u32 {
    change(editor, |draft| {
        let id = draft.rewriter.fresh_id()?;
        Ok(draft.give(id))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_editor_insert(
    editor: Option<&mut spvv_editor>,
    place: u32,
    word_offset: u32,
    opcode: u32,
    operands: *const u32,
    count: u32,
) {
    change(editor, |draft| {
        // SAFETY: the header asks for `count` operands.
        let operands = unsafe { arguments::array(operands, count, "operands") }?;
        let (old, opcode) = (draft.instruction_at(word_offset)?, opcode_of(opcode)?);
        let mut new = match place {
            SPVV_BEFORE => draft.rewriter.insert_before(old, opcode),
            SPVV_AFTER => draft.rewriter.insert_after(old, opcode),
            SPVV_INSTEAD => draft.rewriter.replace(old, opcode),
            _ => return Err(Failure::argument("place", "is unknown")),
        };
        new.words(operands);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_editor_remove(editor: Option<&mut spvv_editor>, word_offset: u32) {
    change(editor, |draft| draft.instruction_at(word_offset).map(|old| draft.rewriter.remove(old)))
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_editor_remove_id(editor: Option<&mut spvv_editor>, id: u32) {
    change(editor, |draft| {
        if !draft.ids.contains(&Id(id)) {
            return Err(Failure::argument("id", &format!("is {id}, which nothing defines")));
        }
        draft.rewriter.remove_id(Id(id));
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_editor_declare(
    editor: Option<&mut spvv_editor>,
    opcode: u32,
    operands: *const u32,
    count: u32,
) -> u32 {
    change(editor, |draft| {
        // SAFETY: the header asks for `count` operands.
        let operands = unsafe { arguments::array(operands, count, "operands") }?;
        let id = draft.rewriter.declare_words(opcode_of(opcode)?, operands);
        Ok(draft.give(id))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_editor_add_to_interface(
    editor: Option<&mut spvv_editor>,
    function: u32,
    variable: u32,
) {
    change(editor, |draft| {
        draft.rewriter.add_to_interface(Id(function), Id(variable));
        Ok(())
    })
}

/// Adds an instruction whose operands are `start` and then `values`.
fn add(editor: Option<&mut spvv_editor>, opcode: Opcode, start: &[u32], values: Result<&[u32]>) {
    change(editor, |draft| {
        draft.rewriter.add_words(opcode, &[start, values?].concat());
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_editor_add_capability(editor: Option<&mut spvv_editor>, capability: u32) {
    add(editor, Opcode::Capability, &[capability], Ok(&[]))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_editor_add_extension(
    editor: Option<&mut spvv_editor>,
    name: *const c_char,
) {
    change(editor, |draft| {
        // SAFETY: the header asks for a text that ends in a nul.
        let name = unsafe { arguments::text(name, "name") }?;
        let mut words = alloc::vec![0u32; name.len() / 4 + 1];
        bytemuck::cast_slice_mut(&mut words)[..name.len()].copy_from_slice(name.as_bytes());
        draft.rewriter.add_words(Opcode::Extension, &words);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_editor_add_mode(
    editor: Option<&mut spvv_editor>,
    function: u32,
    mode: u32,
    values: *const u32,
    count: u32,
) {
    let opcode = if ExecutionMode::KIND.takes_id_opcode(mode) {
        Opcode::ExecutionModeId
    } else {
        Opcode::ExecutionMode
    };
    // SAFETY: the header asks for `count` values.
    add(editor, opcode, &[function, mode], unsafe { arguments::array(values, count, "values") })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_editor_add_decoration(
    editor: Option<&mut spvv_editor>,
    id: u32,
    member: u32,
    decoration: u32,
    values: *const u32,
    count: u32,
) {
    // SAFETY: the header asks for `count` values.
    let values = unsafe { arguments::array(values, count, "values") };
    match (member, Decoration::KIND.takes_id_opcode(decoration)) {
        (SPVV_NONE, false) => add(editor, Opcode::Decorate, &[id, decoration], values),
        (SPVV_NONE, true) => add(editor, Opcode::DecorateId, &[id, decoration], values),
        (_, false) => add(editor, Opcode::MemberDecorate, &[id, member, decoration], values),
        (_, true) => add(editor, Opcode::MemberDecorateIdEXT, &[id, member, decoration], values),
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_editor_finish(
    editor: Option<&spvv_editor>,
    edited: Out<'_, Owned<spvv_code>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(edited, error, || {
        let editor = required(editor, "editor")?;
        editor
            .mistake
            .clone()
            .map_or_else(|| spvv_code::new(editor.held.user.rewriter.clone().finish()), Err)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_editor_destroy(_editor: Owned<spvv_editor>) {}
