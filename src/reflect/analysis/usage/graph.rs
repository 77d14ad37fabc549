//! The graph of where each pointer and handle comes from, and the flow of touches along it.
//!
//! A value has an edge to each value that it derives from, and a parameter to each of its arguments.
//! A touch flows along the edges, and becomes a finding where it meets a global variable. So each
//! caller learns what the callee does with that very argument.
//!
//! With `%buffers` an array of blocks:
//!
//! | Instruction | Edge | The write arrives as |
//! |---|---|---|
//! | `OpStore %member %value` | | All of `%member` |
//! | `%member = OpAccessChain %block %2` | To `%block`, selecting member 2 | Member 2 of `%block` |
//! | `%block = OpAccessChain %buffers %5` | To `%buffers`, selecting index 5 | Member 2 of element 5 |

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::facts::{Fact, Finding, Touch};
use super::origins::Question;
use crate::base::budget::Budget;
use crate::base::limits::steps;
use crate::index::table::IdTable;
use crate::reflect::tables::{Class, Context, FunctionRow, Global, Table, row_types};
use crate::reflect::values::DescriptorType;
use crate::{Id, Result};

row_types!(EdgeRow);

/// A part of a value of the type `ty`. It means nothing in a variable of another type.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Selection {
    pub(super) ty: Id,
    /// The element, counted through every array level. `None` is any.
    pub(super) index: Option<u32>,
    /// The member of the base type. `None` is any.
    pub(super) member: Option<u32>,
    /// Whether the touch may reach past the end of the value, as one through an untyped pointer can.
    pub(super) overruns: bool,
}

impl Selection {
    /// Any bytes from where a pointer points.
    pub(super) const BEYOND: Self = Self { overruns: true, ..Self::all_of(Id(0)) };

    pub(super) const fn all_of(ty: Id) -> Self {
        Self { ty, index: None, member: None, overruns: false }
    }
}

/// How a value relates to its source.
#[derive(Clone, Copy)]
pub(super) enum Step {
    Same,
    /// It is this part, which has this type.
    Selects(Selection, Id),
    /// It is some part that cannot be told.
    Moves,
    /// It is somewhere in the same variable, but perhaps not within its source.
    Leaves,
    /// It is an untyped pointer to a buffer from a heap. Its uses give it a type.
    OpensBuffer(Option<DescriptorType>),
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) source: Id,
    /// The function that names the source.
    function: FunctionRow,
    step: Step,
    /// The edge before it from the same value.
    earlier: Option<EdgeRow>,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The type of a value that may refer to a variable.
    pub(super) ty: Id,
    last_edge: Option<EdgeRow>,
    /// For a parameter, its position.
    pub(super) position: u16,
    /// What has reached the value as a whole, if it `is_touched`.
    touch: Touch,
    is_touched: bool,
    /// For a type, whether it is the base type of a global.
    pub(super) is_base_of_global: bool,
    /// For a struct, whether there is an image, a sampler or the like anywhere in it.
    pub(super) has_handle_member: bool,
}

/// All its bytes are zero, so the table of nodes is cleared in one go.
impl Default for Node {
    fn default() -> Self {
        Self {
            ty: Id(0),
            last_edge: None,
            position: 0,
            touch: Touch::default(),
            is_touched: false,
            is_base_of_global: false,
            has_handle_member: false,
        }
    }
}

pub(super) struct Graph<'r> {
    pub(super) context: Context<'r>,
    pub(super) nodes: IdTable<Node>,
    edges: Table<EdgeRow, Edge>,
    /// What has reached parts of values. Most selections go straight to a variable, so these are few.
    touched_parts: BTreeMap<(Id, Selection), Touch>,
    /// Touches that have reached a value, but have yet to leave by its edges.
    pending: Vec<(Id, Option<Selection>, Touch)>,
    pub(super) findings: Vec<Finding>,
    pub(super) questions: Vec<Question>,
    /// For an untyped pointer that steps through an array, its stride unless only the device knows it.
    pub(super) strides: BTreeMap<Id, Option<u32>>,
}

impl<'r> Graph<'r> {
    pub(super) fn new(context: Context<'r>) -> Self {
        let mut nodes = IdTable::<Node>::new(context.module);
        for global in context.tables.globals.iter() {
            if let Some(record) = context.type_record(global.ty) {
                nodes.get_mut(record.base(global.ty)).is_base_of_global = true;
            }
        }
        // With room for a typical module of this length, most of the lists allocate once.
        let expected = (context.module.words().len() / 32).clamp(16, 4096);
        let (pending, findings) = (Vec::with_capacity(expected), Vec::with_capacity(32));
        let (mut edges, touched_parts) = (Table::default(), BTreeMap::new());
        edges.reserve(expected);
        let (questions, strides) = Default::default();
        Self { context, nodes, edges, touched_parts, pending, findings, questions, strides }
    }

    pub(super) fn derive(&mut self, function: FunctionRow, value: Id, source: Id, step: Step) {
        let node = self.nodes.get_mut(value);
        node.last_edge =
            Some(self.edges.add(Edge { source, function, step, earlier: node.last_edge }));
    }

    pub(super) fn edges(&self, value: Id) -> impl Iterator<Item = &Edge> {
        let last = self.edges.get(self.nodes.get(value).last_edge);
        core::iter::successors(last, |edge| self.edges.get(edge.earlier))
    }

    pub(super) fn find(&mut self, function: FunctionRow, fact: Fact, touch: Touch) {
        // Code tends to touch the same few things in a row. Merging those now keeps the sort short.
        const RECENT: usize = 8;
        let function = Some(function);
        let mut recent = self.findings.iter_mut().rev().take(RECENT);
        match recent.find(|earlier| earlier.fact == fact && earlier.function == function) {
            Some(earlier) => earlier.touch = earlier.touch.with(touch),
            None => self.findings.push(Finding { function, fact, touch }),
        }
    }

    /// Notes that `function` touches a `part` of `id`, or all of it.
    pub(super) fn touch(
        &mut self,
        function: FunctionRow,
        id: Id,
        part: Option<Selection>,
        touch: Touch,
    ) {
        if let Some(global) = self.context.global(id) {
            return self.arrive(function, global, part, touch);
        }
        let after = |before: Option<Touch>| before.unwrap_or(touch).with(touch);
        let before = match part {
            None => Some(self.nodes.get(id)).filter(|node| node.is_touched).map(|node| node.touch),
            Some(part) => self.touched_parts.get(&(id, part)).copied(),
        };
        // Each part gains each kind of touch once, which ends the flow round a loop.
        if before != Some(after(before)) {
            match part {
                None => {
                    let node = self.nodes.get_mut(id);
                    (node.touch, node.is_touched) = (after(before), true);
                }
                Some(part) => _ = self.touched_parts.insert((id, part), after(before)),
            }
            self.pending.push((id, part, touch));
        }
    }

    fn arrive(
        &mut self,
        function: FunctionRow,
        global: &Global,
        part: Option<Selection>,
        touch: Touch,
    ) {
        if global.class == Class::Other {
            return;
        }
        let part = part.filter(|part| part.ty == global.ty);
        self.find(function, Fact::Member(global.id, part.and_then(|part| part.member)), touch);
        let is_array =
            self.context.type_record(global.ty).is_some_and(|record| record.array_depth > 0);
        if global.class == Class::Binding && is_array {
            self.find(function, Fact::Index(global.id, part.and_then(|part| part.index)), touch);
        }
    }

    /// Lets every touch flow. All edges must be there.
    pub(super) fn propagate(&mut self, budget: &mut Budget) -> Result<()> {
        while let Some((value, part, touch)) = self.pending.pop() {
            let mut next = self.nodes.get(value).last_edge;
            while let Some(edge) = self.edges.get(next).copied() {
                // Whole values are linear in the module. Parts can multiply with edges.
                if part.is_some() {
                    budget.spend(steps::TRACE, self.context.offset_of(edge.source))?;
                }
                let part = self.cross(edge, part);
                self.touch(edge.function, edge.source, part, touch);
                next = edge.earlier;
            }
        }
        Ok(())
    }

    /// The part of an edge's source that this `part` of its value is.
    fn cross(&mut self, edge: Edge, part: Option<Selection>) -> Option<Selection> {
        let base = |ty: Id| self.context.type_record(ty).map(|record| record.base(ty));
        match edge.step {
            Step::Same => part,
            Step::Selects(outer, ty) if part.is_some_and(|part| !self.fits(part, ty)) => {
                Some(Selection { member: None, overruns: true, ..outer })
            }
            Step::Selects(outer, _) => {
                let inner = part.filter(|inner| base(inner.ty) == base(outer.ty));
                Some(Selection {
                    member: outer.member.or(inner.and_then(|inner| inner.member)),
                    ..outer
                })
            }
            Step::Moves => part.filter(|part| part.overruns).map(|_| Selection::BEYOND),
            Step::Leaves => Some(Selection::BEYOND),
            Step::OpensBuffer(descriptor_type) => {
                let ty = part.map(|part| part.ty).filter(|ty| *ty != Id(0));
                self.questions.push(Question::buffer(
                    edge.function,
                    edge.source,
                    descriptor_type,
                    ty,
                ));
                None
            }
        }
    }

    /// Whether a `part` stays within a value of the type `ty`, though it may read that as another.
    fn fits(&self, part: Selection, ty: Id) -> bool {
        // A runtime array has the size 0, and no end.
        let size = |ty: Id| self.context.type_record(ty)?.size.ok().filter(|size| *size > 0);
        let is_smaller = || size(part.ty).zip(size(ty)).is_some_and(|(inner, room)| inner <= room);
        !part.overruns && (part.ty == ty || is_smaller())
    }
}
