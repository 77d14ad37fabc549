//! What one pass knows.

use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use super::code::{Code, Step};
use super::folding::Values;
use super::marking::{Fate, Marks};
use crate::edit::EditError;
use crate::{IdIndex, Instruction, Module};

pub(super) struct Pruned {
    pub(super) words: Vec<u32>,
    /// Whether another pass might remove more.
    pub(super) may_uncover_more: bool,
}

/// What becomes of a block. A *construct* is known by its header.
#[derive(Clone, Copy, Default)]
pub(super) struct Plan {
    pub(super) is_reached: bool,
    /// The one block that it goes on to, if there is just one.
    pub(super) only_target: Option<u32>,
    /// How many earlier blocks branch to it, and the last of them.
    pub(super) entries: u32,
    pub(super) last_source: Option<u32>,
    /// The merge block that it is written with.
    pub(super) merge: Option<u32>,
    /// The header that has it as its merge block or continue target.
    pub(super) named_by: Option<u32>,
    /// It is the merge block of an `if` whose condition is known.
    pub(super) has_lost_header: bool,

    /// The innermost construct around it, without its own and with it.
    pub(super) outer: Option<u32>,
    pub(super) inner: Option<u32>,
    /// That of its instructions. A loop's header is in its own, and that of a selection is not.
    pub(super) of_body: Option<u32>,
    pub(super) is_in_continue_construct: bool,
    /// A list of the blocks in its construct that choose a way and have no merge instruction.
    pub(super) first_choice: Option<u32>,
    pub(super) next_choice: Option<u32>,
    /// Its merge block or continue target is entered by a choice, or from an inner construct.
    pub(super) has_deep_exit: bool,
    /// Its construct breaks from an outer one, or continues it.
    pub(super) has_outer_exit: bool,
    /// Something in its construct stays.
    pub(super) is_needed: bool,

    /// It is a loop that is left before it comes to its continue target.
    pub(super) never_repeats: bool,
    pub(super) has_back_edge: bool,
    /// What kept the test of its first iteration from an answer.
    pub(super) obstacle: Option<Obstacle>,
    /// A loop must have a back edge. This block keeps one that is never taken.
    pub(super) idle_latch: Option<u32>,
    pub(super) is_idle_latch: bool,

    pub(super) has_phi: bool,
    /// The block whose label it has once blocks are joined, and the one that is joined to its end.
    pub(super) leader: Option<u32>,
    pub(super) follower: Option<u32>,
}

#[derive(Clone, Copy)]
pub(super) enum Obstacle {
    Construct(u32),
    /// The block before the loop, if there is just one, does not store to a variable that is loaded.
    Variable(Option<u32>),
}

pub(super) struct Plans(Vec<Plan>);

impl Index<u32> for Plans {
    type Output = Plan;

    #[inline]
    fn index(&self, block: u32) -> &Plan {
        &self.0[block as usize]
    }
}

impl IndexMut<u32> for Plans {
    #[inline]
    fn index_mut(&mut self, block: u32) -> &mut Plan {
        &mut self.0[block as usize]
    }
}

pub(super) struct Pass<'p> {
    pub(super) code: &'p Code,
    /// The module that `code` is from.
    pub(super) words: &'p [u32],
    /// That of the variant's declarations.
    pub(super) index: &'p IdIndex<'p>,
    pub(super) values: Values,
    pub(super) plans: Plans,
    pub(super) marks: Marks<'p>,
    /// For each step.
    pub(super) fates: Vec<Fate>,
    pub(super) may_uncover_more: bool,
}

pub(super) fn run(
    code: &Code,
    module: Module<'_>,
    declarations: Module<'_>,
) -> Result<Pruned, EditError> {
    let index = &IdIndex::of_part(declarations, module);
    let mut values = Values::new(module, declarations);
    let mut pass = Pass {
        code,
        words: module.words(),
        index,
        marks: Marks::new(code, index, |raw| values.declare(raw)),
        values,
        plans: Plans(alloc::vec![Plan::default(); code.blocks.all.len()]),
        fates: alloc::vec![Fate::Goes; code.steps.len()],
        may_uncover_more: false,
    };
    pass.mark();
    pass.join();
    let may_uncover_more = pass.may_uncover_more;
    Ok(Pruned { words: pass.write()?, may_uncover_more })
}

impl<'p> Pass<'p> {
    #[inline]
    pub(super) fn raw(&self, step: &Step) -> Instruction<'p> {
        step.raw(self.words)
    }

    /// The blocks that a block can go on to. A switch may list one twice.
    #[inline]
    pub(super) fn live_targets(&self, block: u32) -> impl Iterator<Item = u32> + use<'p> {
        let only = self.plans[block].only_target;
        let all = if only.is_none() { self.code.blocks.targets(block) } else { &[] };
        only.into_iter().chain(all.iter().copied())
    }
}
