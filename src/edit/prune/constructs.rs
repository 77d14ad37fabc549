//! Finds how the blocks that can run nest, and which loops and switches need no longer be constructs
//! (specification, section 2.11).

use super::pass::Pass;

impl Pass<'_> {
    /// Gives `None` if what is left cannot be written as structured control flow.
    pub(super) fn shape_constructs(&mut self, order: &[u32]) -> Option<()> {
        for &block in order {
            if self.plans[block].is_reached {
                self.nest(block);
            }
        }
        order.iter().try_for_each(|block| self.settle(*block))
    }

    /// Hands a block's construct on to its targets.
    fn nest(&mut self, block: u32) {
        let (blocks, plan) = (&self.code.blocks, self.plans[block]);
        let inner = plan.merge.map_or(plan.outer, |_| Some(block));
        let of_body = blocks[block].continue_target.map_or(plan.outer, |_| inner);
        (self.plans[block].inner, self.plans[block].of_body) = (inner, of_body);
        for named in plan.merge.into_iter().chain(blocks[block].continue_target) {
            if named != block {
                self.plans[named].named_by = Some(block);
            }
        }
        let is_choice = plan.only_target.is_none() && !blocks.targets(block).is_empty();
        if let (true, None, Some(header)) = (is_choice, plan.merge, inner) {
            self.plans[block].next_choice = self.plans[header].first_choice.replace(block);
        }
        for target in self.live_targets(block).filter(|to| blocks[*to].rank > blocks[block].rank) {
            let mut place = (inner, plan.is_in_continue_construct);
            if let Some(header) = self.plans[target].named_by {
                let left = &mut self.plans[header];
                left.has_deep_exit |= is_choice || inner != Some(header);
                place = match left.merge == Some(target) {
                    true => (left.outer, left.is_in_continue_construct),
                    false => (Some(header), true),
                };
                if let Some(inner) = inner.filter(|inner| *inner != header) {
                    self.plans[inner].has_outer_exit = true;
                }
            }
            let plan = &mut self.plans[target];
            (plan.outer, plan.is_in_continue_construct) = place;
        }
    }

    /// A loop that never repeats, or a switch with one way to go, is a plain run of blocks unless
    /// something breaks out of it.
    fn settle(&mut self, header: u32) -> Option<()> {
        let (block, plan) = (&self.code.blocks[header], self.plans[header]);
        let Some(merge) = plan.merge else { return Some(()) };
        let is_idle = match block.continue_target {
            Some(_) => !plan.has_back_edge,
            None => plan.only_target.is_some(),
        };
        if is_idle && !plan.has_deep_exit {
            self.dissolve(header);
            // The construct that it breaks from may be plain too, now.
            self.may_uncover_more |= plan.has_outer_exit;
            return Some(());
        }
        if let (true, Some(target)) = (is_idle, block.continue_target) {
            let is_continued = self.plans[target].is_reached;
            let latch = if is_continued { block.latch? } else { target };
            (self.plans[latch].is_reached == is_continued).then_some(())?;
            (self.plans[header].idle_latch, self.plans[latch].is_idle_latch) = (Some(latch), true);
        }
        // Every path through a continue construct must come to its back edge.
        (self.plans[merge].is_reached || !plan.is_in_continue_construct).then_some(())
    }

    /// Takes a header's merge instruction away.
    pub(super) fn dissolve(&mut self, header: u32) {
        let merge = self.plans[header].merge.take();
        for named in merge.into_iter().chain(self.code.blocks[header].continue_target) {
            if named != header {
                self.plans[named].named_by = None;
            }
        }
    }
}
