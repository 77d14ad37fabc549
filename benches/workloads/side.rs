//! One side of a row: an operation, and the copy of a module that it starts from.

use std::hint::black_box;

use super::corpus::Shader;

/// Does one operation on one module, and returns a digest of the results or `None` to refuse it.
pub type Operation = fn(&Shader) -> Option<u64>;

/// Which of a [`Shader`]'s forms an operation reads.
#[derive(Clone, Copy)]
pub enum Input {
    Words,
    Rspirv2Body,
    SlotToggle,
    ConstantToggle,
}

#[derive(Clone, Copy)]
pub struct Side {
    pub operation: Operation,
    pub input: Input,
}

impl Side {
    /// Runs the operation on a module that it has accepted.
    pub fn run(self, shader: &Shader) {
        let digest = (self.operation)(black_box(shader));
        // An in-place edit meets new words on each pass, and refusing them would look fast.
        black_box(digest.expect("a side refused a module that it had accepted"));
    }

    /// Brings the input into the cache, where reading a file would leave it.
    ///
    /// No branch depends on the words, so the predictor learns nothing of them.
    #[allow(dead_code, reason = "Criterion times whole passes, which do not fit in the cache")]
    pub fn warm(self, shader: &Shader) {
        let read = |words: &[u32]| words.iter().fold(0, |all, word| all ^ word);
        black_box(match self.input {
            Input::Words => Some(read(shader.words)),
            Input::Rspirv2Body => {
                Some(shader.rspirv2_body.iter().fold(0, |all, word| all ^ word.0))
            }
            Input::SlotToggle => {
                shader.slot_toggle.as_ref().map(|toggle| read(toggle.borrow().words()))
            }
            Input::ConstantToggle => {
                shader.constant_toggle.as_ref().map(|toggle| read(toggle.borrow().words()))
            }
        });
        black_box(shader.module);
    }
}
