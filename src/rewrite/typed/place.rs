//! A place in a module, at which typed writers add instructions.

use alloc::vec::Vec;

use crate::rewrite::rewriter::Site;
use crate::rewrite::{EditError, Rewriter};
use crate::write::{self, Writer};
use crate::{Error, ErrorKind, Id, op};

/// Where a [`Rewriter`] puts new instructions. They appear there in the order that they are added.
///
/// A mistake in one fails [`Rewriter::finish`].
///
/// ```
/// # use spirv_view::{Id, Instruction, edit::Rewriter, write};
/// fn double<'a>(rewriter: &mut Rewriter<'a>, exit: Instruction<'a>, counter: Id) {
///     let int = rewriter.declare(|id| write::TypeInt::new(id, 32, 0));
///     let mut place = rewriter.before(exit);
///     let old = place.define(|id| write::Load::new(int, id, counter));
///     let new = place.define(|id| write::IAdd::new(int, id, old, old));
///     place.add(write::Store::new(counter, new));
/// }
/// ```
#[derive(Debug)]
pub struct Place<'r, 'a> {
    pub(super) rewriter: &'r mut Rewriter<'a>,
    pub(super) site: Site,
}

impl Place<'_, '_> {
    /// Adds an instruction.
    pub fn add(&mut self, instruction: impl Writer) -> &mut Self {
        self.add_any(&instruction);
        self
    }

    /// Adds the instruction that `make` gives for a fresh result id, and returns that id.
    pub fn define<W: Writer>(&mut self, make: impl FnOnce(Id) -> W) -> Id {
        let id = self.rewriter.fresh_id();
        let id = self.rewriter.id_or_zero(id);
        self.add(make(id));
        id
    }

    /// Adds an `OpAccessChain` to a member, element or component of what `base` points to, and returns
    /// its id. The pointer's type and the constants are found or added.
    pub fn access_chain(&mut self, base: Id, indexes: impl IntoIterator<Item = u32>) -> Id {
        let chain = self.chain(base, &indexes.into_iter().collect::<Vec<_>>());
        let offset = self.site.old.start;
        self.rewriter.id_or_zero(chain.map_err(|kind| Error::new(kind, offset).into()))
    }

    fn chain(&mut self, base: Id, indexes: &[u32]) -> Result<Id, ErrorKind> {
        let known = self.rewriter.declarations();
        let ty = known.definition(base).and_then(|raw| known.definition(raw.result_type()?));
        let pointer: op::TypePointer<'_> = ty
            .and_then(|ty| ty.cast())
            .ok_or(ErrorKind::WrongId { id: base, expected: "a typed pointer" })?;
        let class = pointer.storage_class();
        let inner = indexes.iter().try_fold(pointer.pointee_type(), |id, index| {
            known
                .element_type(id, *index)
                .ok_or(ErrorKind::WrongId { id, expected: "a composite with that index" })
        })?;
        let ty = self.rewriter.declare(|id| write::TypePointer::new(id, class, inner));
        let indexes: Vec<Id> = indexes.iter().map(|index| self.rewriter.constant(*index)).collect();
        Ok(self.define(|id| write::AccessChain::new(ty, id, base, &indexes)))
    }

    fn add_any(&mut self, instruction: &dyn Writer) {
        let opcode = instruction.draft().opcode();
        let error = match instruction.draft().operands() {
            Ok(operands) => {
                self.rewriter.start(self.site.clone(), opcode).words(operands);
                return;
            }
            Err(ErrorKind::NulInString) => EditError::NulInString { opcode },
            Err(kind) => Error::new(kind, self.site.old.start).into(),
        };
        self.rewriter.error.get_or_insert(error);
    }
}
