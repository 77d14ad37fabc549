//! Finds what the functions reachable from an entry point use: its *static call tree*
//! (specification, `OpEntryPoint`).
//!
//! Many entry points may share a large graph. So each function is summarized once, and a walk skips
//! those that use nothing themselves and only lead one way. If `a` only calls `b`, and `b` only calls
//! `c`, which reads a buffer, all three are summarized as "the same as `c`". A walk that meets a call
//! of `a` goes straight to `c`.

use alloc::vec::Vec;

use crate::base::budget::Budget;
use crate::base::list::List;
use crate::base::rows::{Table, row_types};
use crate::{Error, ErrorKind, Id, Opcode, Result};

// A function's number, in the order of the module.
row_types!(FunctionRow);

/// Whether the opcode calls those of its operands that are functions. `OpFunctionCall` is not among
/// these, since it calls only its first.
pub(crate) const fn may_call(opcode: Opcode) -> bool {
    matches!(
        opcode,
        Opcode::EnqueueKernel
            | Opcode::CooperativeMatrixReduceEXT
            | Opcode::CooperativeMatrixPerElementOpEXT
            | Opcode::CooperativeMatrixLoadTensorNV
            | Opcode::TaskSequenceCreateALTERA
    )
}

/// Finds the function that has an id, or says why a call of that id is wrong.
pub(crate) type FindFunction<'f> = &'f dyn Fn(Id) -> Result<FunctionRow, ErrorKind>;

/// Something in a function's body. `U` is whatever the graph's owner wants reported.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Reference<U> {
    Use(U),
    /// A call of this id, by the instruction at this offset.
    Call(Id, u32),
    /// An operand that is called if it turns out to be a function.
    MaybeCall(Id, u32),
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
pub(crate) struct FunctionRecord<F> {
    references: List,
    summary: Summary,
    /// The number of the last walk that came here.
    walked_by: u32,
    /// Whatever the graph's owner keeps for each function.
    pub(crate) data: F,
}

#[derive(Clone, Debug)]
pub(crate) struct CallGraph<U, F = ()> {
    pub(crate) functions: Table<FunctionRow, FunctionRecord<F>>,
    pub(crate) references: Vec<Reference<U>>,
    /// The functions that a walk has yet to finish, each with the references that it has left.
    stack: Vec<(FunctionRow, List)>,
    walks: u32,
}

impl<U, F> Default for CallGraph<U, F> {
    #[inline]
    fn default() -> Self {
        Self { functions: Table::default(), references: Vec::new(), stack: Vec::new(), walks: 0 }
    }
}

impl<U: Copy, F> CallGraph<U, F> {
    #[inline]
    pub(crate) fn clear(&mut self) {
        self.functions.clear();
        self.references.clear();
        self.stack.clear();
        self.walks = 0;
    }

    /// Ends a function. It owns the references that were added since the last one ended.
    #[inline]
    pub(crate) fn end_function(&mut self, data: F) {
        let start = self.functions.last().map_or(0, |function| function.references.end);
        let references = List { start, end: self.references.len() as u32 };
        let summary = Summary::Pending;
        self.functions.push(FunctionRecord { references, summary, walked_by: 0, data });
    }

    /// The calls that a function makes, for a graph of other uses.
    pub(crate) fn calls<V>(&self, function: FunctionRow) -> impl Iterator<Item = Reference<V>> {
        self.references_of(function).iter().filter_map(|reference| match *reference {
            Reference::Use(_) => None,
            Reference::Call(id, at) => Some(Reference::Call(id, at)),
            Reference::MaybeCall(id, at) => Some(Reference::MaybeCall(id, at)),
        })
    }

    pub(crate) fn references_of(&self, function: FunctionRow) -> &[Reference<U>] {
        self.functions.get(function).map_or(&[], |record| record.references.of(&self.references))
    }

    /// Reports every use in the call tree of `root`, some more than once.
    ///
    /// The work is charged to `budget`, in the name of the instruction at `offset`.
    #[inline]
    pub(crate) fn walk(
        &mut self,
        find: FindFunction<'_>,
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
                    Some(call) => self.follow(find, call, root)?,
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
        find: FindFunction<'_>,
        call: Reference<U>,
        root: FunctionRow,
    ) -> Result<()> {
        // The root's first call comes before anything is queued, so the stack is free for this.
        if self.summary(root) == Summary::Pending {
            self.summarize(find, root)?;
        }
        if let Some(Summary::SameAs(target)) = callee(find, call)?.map(|row| self.summary(row))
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
    fn summarize(&mut self, find: FindFunction<'_>, root: FunctionRow) -> Result<()> {
        self.enter(root);
        while let Some((function, left)) = self.stack.last_mut() {
            let Some(reference) = left.of(&self.references).first().copied() else {
                let function = *function;
                self.stack.pop();
                self.finish(find, function)?;
                continue;
            };
            left.start += 1;
            let Some(callee) = callee(find, reference)? else { continue };
            match (self.summary(callee), reference) {
                (Summary::Pending, _) => self.enter(callee),
                // The static call graph has no cycles (specification, section 2.16.1).
                (Summary::InProgress, Reference::Call(id, at) | Reference::MaybeCall(id, at)) => {
                    return Err(Error::new(ErrorKind::Recursion { id }, at as usize));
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

    fn finish(&mut self, find: FindFunction<'_>, row: FunctionRow) -> Result<()> {
        let own = Summary::SameAs(row);
        let mut summary = Summary::UsesNothing;
        for reference in self.references_of(row) {
            let reached = match (reference, callee(find, *reference)?) {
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
fn callee<U>(find: FindFunction<'_>, reference: Reference<U>) -> Result<Option<FunctionRow>> {
    let (Reference::Call(id, at) | Reference::MaybeCall(id, at)) = reference else {
        return Ok(None);
    };
    match (find(id), reference) {
        (Err(kind), Reference::Call(..)) => Err(Error::new(kind, at as usize)),
        (found, _) => Ok(found.ok()),
    }
}
