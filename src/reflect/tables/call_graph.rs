//! Finds what the functions reachable from an entry point use: its *static call tree*
//! (specification, `OpEntryPoint`).
//!
//! Many entry points may share a large graph. So each function is summarized once, and a walk skips
//! those that use nothing themselves and only lead one way. If `a` only calls `b`, and `b` only calls
//! `c`, which reads a buffer, all three are summarized as "the same as `c`". A walk that meets a call
//! of `a` goes straight to `c`.

use alloc::vec::Vec;

use super::ids::{IdRecord, InstructionAt};
use super::list::List;
use super::rows::{FunctionRow, NoteRow, Table};
use crate::base::budget::Budget;
use crate::index::table::IdTable;
use crate::{Error, ErrorKind, Id, Result};

/// Something in a function's body. `U` is whatever the graph's owner wants reported.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Reference<U> {
    Use(U),
    Call(Id, InstructionAt),
    /// An operand that is called if it turns out to be a function.
    MaybeCall(Id, InstructionAt),
}

#[derive(Clone, Copy, PartialEq, Debug)]
enum Summary {
    Pending,
    InProgress,
    UsesNothing,
    /// It reaches the same uses as this function, which may be itself.
    SameAs(FunctionRow),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct FunctionRecord {
    references: List,
    summary: Summary,
    /// The number of the last walk that came here.
    walked_by: u32,
    /// The last note of its execution modes.
    pub(crate) last_note: Option<NoteRow>,
}

#[derive(Clone, Debug)]
pub(crate) struct CallGraph<U> {
    pub(crate) functions: Table<FunctionRow, FunctionRecord>,
    pub(crate) references: Vec<Reference<U>>,
    /// The functions that a walk has yet to finish, each with the references that it has left.
    stack: Vec<(FunctionRow, List)>,
    walks: u32,
}

impl<U> Default for CallGraph<U> {
    #[inline]
    fn default() -> Self {
        Self { functions: Table::default(), references: Vec::new(), stack: Vec::new(), walks: 0 }
    }
}

impl<U: Copy> CallGraph<U> {
    #[inline]
    pub(crate) fn clear(&mut self) {
        self.functions.clear();
        self.references.clear();
        self.stack.clear();
        self.walks = 0;
    }

    /// Ends a function. It owns the references that were added since the last one ended.
    #[inline]
    pub(crate) fn end_function(&mut self, last_note: Option<NoteRow>) {
        let start = self.functions.last().map_or(0, |function| function.references.end);
        let references = List { start, end: self.references.len() as u32 };
        let summary = Summary::Pending;
        self.functions.push(FunctionRecord { references, summary, walked_by: 0, last_note });
    }

    /// The calls that a function makes, for a graph of other uses.
    pub(crate) fn calls<V>(&self, function: FunctionRow) -> impl Iterator<Item = Reference<V>> {
        self.references_of(function).iter().filter_map(|reference| match *reference {
            Reference::Use(_) => None,
            Reference::Call(id, at) => Some(Reference::Call(id, at)),
            Reference::MaybeCall(id, at) => Some(Reference::MaybeCall(id, at)),
        })
    }

    fn references_of(&self, function: FunctionRow) -> &[Reference<U>] {
        self.functions.get(function).map_or(&[], |record| record.references.of(&self.references))
    }

    /// Reports every use in the call tree of `root`, some more than once.
    ///
    /// The work is charged to `budget`, in the name of the instruction at `offset`.
    #[inline]
    pub(crate) fn walk(
        &mut self,
        ids: &IdTable<IdRecord>,
        root: FunctionRow,
        (budget, offset): (&mut Budget, usize),
        mut report: impl FnMut(U),
    ) -> Result<()> {
        self.walks += 1;
        let mut next = Some(root);
        while let Some(function) = self.functions.get(next) {
            let references = function.references;
            budget.spend(references.range().len(), offset)?;
            for at in references.range() {
                match self.references.get(at).copied() {
                    Some(Reference::Use(used)) => report(used),
                    Some(call) => self.follow(ids, call, root)?,
                    None => {}
                }
            }
            next = self.stack.pop().map(|(function, _)| function);
        }
        Ok(())
    }

    /// Queues the function that stands for a call's target, unless this walk has been there.
    fn follow(
        &mut self,
        ids: &IdTable<IdRecord>,
        call: Reference<U>,
        root: FunctionRow,
    ) -> Result<()> {
        // The root's first call comes before anything is queued, so the stack is free for this.
        if self.summary(root) == Summary::Pending {
            self.summarize(ids, root)?;
        }
        if let Some(Summary::SameAs(target)) = callee(ids, call)?.map(|row| self.summary(row))
            && let Some(function) = self.functions.get_mut(target)
            && core::mem::replace(&mut function.walked_by, self.walks) != self.walks
        {
            self.stack.push((target, List::EMPTY));
        }
        Ok(())
    }

    fn summary(&self, function: FunctionRow) -> Summary {
        self.functions.get(function).map_or(Summary::UsesNothing, |function| function.summary)
    }

    /// Summarizes `root` and all that it reaches, callees first.
    fn summarize(&mut self, ids: &IdTable<IdRecord>, root: FunctionRow) -> Result<()> {
        self.enter(root);
        while let Some((function, left)) = self.stack.last_mut() {
            let Some(reference) = left.of(&self.references).first().copied() else {
                let function = *function;
                self.stack.pop();
                self.finish(ids, function)?;
                continue;
            };
            left.start += 1;
            let Some(callee) = callee(ids, reference)? else { continue };
            match (self.summary(callee), reference) {
                (Summary::Pending, _) => self.enter(callee),
                // The static call graph has no cycles (specification, section 2.16.1).
                (Summary::InProgress, Reference::Call(id, at) | Reference::MaybeCall(id, at)) => {
                    return Err(Error::new(ErrorKind::Recursion { id }, at.offset() as usize));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn enter(&mut self, row: FunctionRow) {
        if let Some(function) = self.functions.get_mut(row) {
            function.summary = Summary::InProgress;
            self.stack.push((row, function.references));
        }
    }

    fn finish(&mut self, ids: &IdTable<IdRecord>, row: FunctionRow) -> Result<()> {
        let own = Summary::SameAs(row);
        let mut summary = Summary::UsesNothing;
        for reference in self.references_of(row) {
            let reached = match (reference, callee(ids, *reference)?) {
                (Reference::Use(_), _) => own,
                (_, Some(callee)) => self.summary(callee),
                (_, None) => Summary::UsesNothing,
            };
            if reached != Summary::UsesNothing && reached != summary {
                summary = if summary == Summary::UsesNothing { reached } else { own };
            }
        }
        if let Some(function) = self.functions.get_mut(row) {
            function.summary = summary;
        }
        Ok(())
    }
}

/// The function that a reference calls.
fn callee<U>(ids: &IdTable<IdRecord>, reference: Reference<U>) -> Result<Option<FunctionRow>> {
    let (Reference::Call(id, at) | Reference::MaybeCall(id, at)) = reference else {
        return Ok(None);
    };
    let record = ids.get(id);
    let kind = match (record.role.function(), reference) {
        (found @ Some(_), _) | (found, Reference::MaybeCall(..)) => return Ok(found),
        _ if record.definition.is_none() => ErrorKind::UndefinedId { id },
        _ => ErrorKind::WrongId { id, expected: "a function" },
    };
    Err(Error::new(kind, at.offset() as usize))
}
