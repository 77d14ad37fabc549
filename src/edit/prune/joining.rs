//! Steps over the constructs in which nothing stays, and joins each block to its only predecessor.

use super::marking::Shape;
use super::pass::{Obstacle, Pass};
use crate::Opcode;

impl Pass<'_> {
    pub(super) fn join(&mut self) {
        let (code, functions) = (self.code, core::mem::take(&mut self.marks.functions));
        for (number, _) in functions.iter().filter(|(_, shape)| **shape == Shape::Planned) {
            let order = &code.blocks.order[code.functions[*number].order.clone()];
            self.skip_unneeded(order);
            order.iter().for_each(|block| self.lead(*block));
            self.may_uncover_more |= order.iter().any(|block| self.has_lost_obstacle(*block));
        }
        self.marks.functions = functions;
    }

    /// Finds again which blocks are reached, and how often.
    fn skip_unneeded(&mut self, order: &[u32]) {
        for &block in order.iter().skip(1) {
            let plan = &mut self.plans[block];
            (plan.is_reached, plan.entries, plan.last_source) = (false, 0, None);
        }
        for &block in order {
            let plan = &self.plans[block];
            let (is_reached, merge, is_needed) = (plan.is_reached, plan.merge, plan.is_needed);
            if merge.is_some() && !(is_reached && is_needed) {
                self.dissolve(block);
                self.plans[block].only_target = merge;
            }
            for target in self.live_targets(block).filter(|_| is_reached) {
                let plan = &mut self.plans[target];
                if plan.last_source.replace(block) != Some(block) {
                    (plan.is_reached, plan.entries) = (true, plan.entries + 1);
                }
            }
        }
    }

    /// Gives a block that is written its leader, and a follower if it can take one.
    fn lead(&mut self, block: u32) {
        let (blocks, plan) = (&self.code.blocks, self.plans[block]);
        if !plan.is_reached && plan.named_by.is_none() {
            return;
        }
        let leader = *self.plans[block].leader.get_or_insert(block);
        if leader == block {
            self.marks.liveness.add_root(self.code.steps[blocks[block].label].result);
        }
        let is_loop = |block: u32| {
            self.plans[block].merge.is_some() && blocks[block].continue_target.is_some()
        };
        let has_plain_branch =
            (plan.merge.is_none() || is_loop(block)) && !self.keeps_back_edge(block);
        let Some(target) = plan.only_target.filter(|_| plan.is_reached && has_plain_branch) else {
            return;
        };
        let next = &self.plans[target];
        let is_plain =
            next.entries == 1 && next.named_by.is_none() && !next.has_phi && !is_loop(target);
        // A loop's merge instruction moves to the end of the joined blocks, where it must meet a branch.
        let ending = self.code.steps[blocks[target].terminator].opcode;
        let branches = next.only_target.is_some() || ending == Opcode::BranchConditional;
        let suits_leader = !is_loop(leader) || (next.merge.is_none() && branches);
        if is_plain && suits_leader && blocks[target].rank > blocks[block].rank {
            (self.plans[block].follower, self.plans[target].leader) = (Some(target), Some(leader));
        }
    }

    /// Whether it is the idle latch of a loop that stays.
    pub(super) fn keeps_back_edge(&self, block: u32) -> bool {
        let stays = |header: u32| self.plans[header].merge.is_some();
        self.plans[block].is_idle_latch
            && self
                .code
                .blocks
                .targets(block)
                .iter()
                .any(|target| self.plans[*target].idle_latch == Some(block) && stays(*target))
    }

    /// Whether a test of this loop's first iteration would now get further.
    fn has_lost_obstacle(&self, header: u32) -> bool {
        let plan = &self.plans[header];
        match plan.obstacle.filter(|_| plan.merge.is_some()) {
            None => false,
            Some(Obstacle::Construct(other)) => self.plans[other].merge.is_none(),
            // The code before the loop may now be a longer block.
            Some(Obstacle::Variable(before)) => {
                before.is_none_or(|before| self.plans[before].leader != Some(before))
            }
        }
    }
}
