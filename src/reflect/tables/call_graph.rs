//! Finds what the functions reachable from an entry point use.
//!
//! Many entry points may share a large graph. So each function is summarized once, and a walk skips
//! those that use nothing themselves and only lead one way.

use alloc::vec::Vec;

use super::{IdRecord, List, Table};
use crate::base::budget::Budget;
use crate::index::table::IdTable;
use crate::{Error, ErrorKind, Id, Result};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Reference {
    /// Whatever the graph's owner wants reported.
    Use(u32),
    /// A call, with its instruction's offset.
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
    SameAs(u32),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct FunctionRecord {
    references: List,
    summary: Summary,
    /// The number of the last walk that came here.
    walked_by: u32,
    /// The last note of its execution modes.
    pub(crate) notes: u32,
}

#[derive(Clone, Default, Debug)]
pub(crate) struct CallGraph {
    pub(crate) functions: Vec<FunctionRecord>,
    pub(crate) references: Vec<Reference>,
    /// The functions that a walk has yet to finish, each with the references that it has left.
    stack: Vec<(u32, List)>,
    walks: u32,
}

impl CallGraph {
    #[inline]
    pub(crate) fn clear(&mut self) {
        self.functions.clear();
        self.references.clear();
        self.stack.clear();
        self.walks = 0;
    }

    /// Ends a function. It owns the references that were added since the last one ended.
    #[inline]
    pub(crate) fn end_function(&mut self, notes: u32) {
        let start = self.functions.last().map_or(0, |function| function.references.end);
        let references = List { start, end: self.references.len() as u32 };
        self.functions.push(FunctionRecord {
            references,
            summary: Summary::Pending,
            walked_by: 0,
            notes,
        });
    }

    /// The calls that function number `index` makes.
    pub(crate) fn calls(&self, index: usize) -> impl Iterator<Item = Reference> {
        let references =
            self.functions.get(index).map(|function| function.references).unwrap_or_default();
        references
            .of(&self.references)
            .iter()
            .copied()
            .filter(|reference| !matches!(reference, Reference::Use(_)))
    }

    /// Reports every use in the call tree of function number `root`, some more than once.
    #[inline]
    pub(crate) fn walk(
        &mut self,
        ids: &IdTable<IdRecord>,
        root: usize,
        (budget, offset): (&mut Budget, usize),
        mut report: impl FnMut(u32),
    ) -> Result<()> {
        self.walks += 1;
        let mut next = Some(root);
        while let Some(function) = next.and_then(|function| self.functions.get(function)) {
            let references = function.references;
            budget.spend(references.range().len(), offset)?;
            for at in references.range() {
                match self.references.get(at).copied() {
                    Some(Reference::Use(value)) => report(value),
                    Some(call) => self.follow(ids, call, root)?,
                    None => {}
                }
            }
            next = self.stack.pop().map(|(function, _)| function as usize);
        }
        Ok(())
    }

    /// Queues the function that stands for a call's target, unless this walk has been there.
    fn follow(&mut self, ids: &IdTable<IdRecord>, call: Reference, root: usize) -> Result<()> {
        // The root's first call comes before anything is queued, so the stack is free for this.
        if self.summary(root) == Summary::Pending {
            self.summarize(ids, root)?;
        }
        if let Some(Summary::SameAs(target)) =
            callee(ids, call)?.map(|(callee, ..)| self.summary(callee))
            && let Some(function) = self.functions.get_mut(target as usize)
            && core::mem::replace(&mut function.walked_by, self.walks) != self.walks
        {
            self.stack.push((target, List::default()));
        }
        Ok(())
    }

    fn summary(&self, function: usize) -> Summary {
        self.functions.get(function).map_or(Summary::UsesNothing, |function| function.summary)
    }

    /// Summarizes `root` and all that it reaches, callees first.
    fn summarize(&mut self, ids: &IdTable<IdRecord>, root: usize) -> Result<()> {
        self.enter(root);
        while let Some((function, left)) = self.stack.last_mut() {
            let Some(reference) = left.of(&self.references).first().copied() else {
                let function = *function;
                self.stack.pop();
                self.finish(ids, function)?;
                continue;
            };
            left.start += 1;
            if let Some((callee, id, offset)) = callee(ids, reference)? {
                match self.summary(callee) {
                    Summary::Pending => self.enter(callee),
                    Summary::InProgress => {
                        return Err(Error::new(ErrorKind::Recursion { id }, offset));
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }

    fn enter(&mut self, index: usize) {
        if let Some(function) = self.functions.get_mut(index) {
            function.summary = Summary::InProgress;
            self.stack.push((index as u32, function.references));
        }
    }

    fn finish(&mut self, ids: &IdTable<IdRecord>, index: u32) -> Result<()> {
        let own = Summary::SameAs(index);
        let references = self.functions.get(index as usize).map(|function| function.references);
        let mut summary = Summary::UsesNothing;
        for reference in references.unwrap_or_default().of(&self.references) {
            let reached = match (reference, callee(ids, *reference)?) {
                (Reference::Use(_), _) => own,
                (_, Some((callee, ..))) => self.summary(callee),
                (_, None) => Summary::UsesNothing,
            };
            if reached != Summary::UsesNothing && reached != summary {
                summary = if summary == Summary::UsesNothing { reached } else { own };
            }
        }
        if let Some(function) = self.functions.get_mut(index as usize) {
            function.summary = summary;
        }
        Ok(())
    }
}

/// The number and id of the function that a reference calls, and the offset of the call.
fn callee(ids: &IdTable<IdRecord>, reference: Reference) -> Result<Option<(usize, Id, usize)>> {
    let (Reference::Call(id, offset) | Reference::MaybeCall(id, offset)) = reference else {
        return Ok(None);
    };
    let record = ids.get(id);
    let kind = match (record.link.index_in(Table::Functions), reference) {
        (Some(function), _) => return Ok(Some((function, id, offset as usize))),
        (None, Reference::MaybeCall(..)) => return Ok(None),
        _ if record.definition == 0 => ErrorKind::UndefinedId { id },
        _ => ErrorKind::WrongId { id, expected: "a function" },
    };
    Err(Error::new(kind, offset as usize))
}
