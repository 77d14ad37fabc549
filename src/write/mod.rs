//! A typed writer for every instruction, with the names of its [view](crate::op).
//!
//! `new` takes the required operands in order, and a list that follows them. Each operand also has a
//! `with_` method, which is how an optional one is given.
//!
//! ```
//! use spirv_view::Id;
//! use spirv_view::write::{self, NewDecoration, NewMemoryAccess, Writer};
//!
//! let (float, value, pointer) = (Id(1), Id(2), Id(3));
//! let mut words = Vec::new();
//! write::Decorate::new(pointer, NewDecoration::Binding(7)).append_to(&mut words)?;
//! write::Load::new(float, value, pointer)
//!     .with_memory_access(NewMemoryAccess::Volatile | NewMemoryAccess::Aligned(16))
//!     .append_to(&mut words)?;
//! assert_eq!(words, [0x4_0047, 3, 33, 7, 0x6_003D, 1, 2, 3, 0x3, 16]);
//! # Ok::<(), spirv_view::Error>(())
//! ```
//!
//! A writer made `from` a view keeps every word that you do not change, unknown ones too:
//!
//! ```
//! # use spirv_view::{Id, Module, op, write::{self, Writer}};
//! # let module = Module::new(&[0x0723_0203, 0x1_0000, 0, 9, 0, 0x5_003D, 1, 2, 3, 0x1])?;
//! let load: op::Load = module.instructions().find_map(|raw| raw.cast()).unwrap();
//! let mut words = Vec::new();
//! write::Load::from(load).with_pointer(Id(8)).append_to(&mut words)?;
//! assert_eq!(words, [0x5_003D, 1, 2, 8, 0x1]);
//! # Ok::<(), spirv_view::Error>(())
//! ```
//!
//! A required operand cannot be left out, nor can an enumerant's parameter:
//!
//! ```compile_fail
//! # use spirv_view::{Id, write::{self, NewDecoration}};
//! write::Decorate::new(Id(3), NewDecoration::Binding);
//! ```
//!
//! Extended instructions are in [`ext`]. To put new instructions in a module, give them to a
//! [`Rewriter`](crate::edit::Rewriter).

pub(crate) mod draft;
mod generated;
mod operands;
mod parameters;
mod shape;

use alloc::vec::Vec;

pub use generated::*;
pub use operands::Text;

use crate::Result;

/// An instruction that is ready to be written. Only this crate implements it.
pub trait Writer {
    #[doc(hidden)]
    fn draft(&self) -> &draft::Draft;

    /// Adds the instruction's words to the end of `words`.
    ///
    /// # Errors
    ///
    /// If the instruction is too long, a string has a nul, or an optional operand is absent and a
    /// later one is not. Also if an operand was changed whose place an unknown mask bit hides.
    /// `words` is then unchanged, and the error's offset is its length.
    fn append_to(&self, words: &mut Vec<u32>) -> Result<()> {
        self.draft().append_to(words)
    }
}
