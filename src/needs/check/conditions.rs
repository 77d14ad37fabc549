//! Judges each kind of condition.

use alloc::format;
use alloc::string::{String, ToString};

use super::Verdict;
use crate::generated::vulkan::{self as table, Flag};
use crate::needs::condition::Test;
use crate::needs::lacking::Found;
use crate::needs::limit_table::{COMPUTE_SHARED_MEMORY, KnownLimit};
use crate::needs::registry::{self, Key};
use crate::needs::{Amount, Condition, Lack, NoteKind};

/// A subgroup's size is a power of two up to this (Vulkan, the built-in `SubgroupSize`).
const MAX_SUBGROUP_SIZE: u64 = 128;

enum Outcome {
    Met,
    Noted(NoteKind),
    /// With the reason.
    Unmet(String),
}

impl Verdict<'_> {
    pub(super) fn condition(&mut self, condition: &Condition) {
        let outcome = match condition.test {
            Test::Alongside(trigger, routes) => {
                let applies =
                    self.device.has_extension(trigger) || self.device.has_enabled(trigger);
                match applies && !self.take(routes.iter().copied()) {
                    true => Outcome::Unmet(format!("it has only {trigger}")),
                    false => Outcome::Met,
                }
            }
            Test::Perhaps(routes) if self.take(routes.iter().copied()) => Outcome::Met,
            Test::SharedMemory(bytes, reserve) => self.shared_memory(bytes, reserve),
            Test::WholeSubgroups { width, stage, size_may_vary } => {
                self.whole_subgroups(condition, width.into(), stage, size_may_vary)
            }
            Test::Aligned(offset, alignment) => self.aligned(offset, alignment),
            Test::Unjudged | Test::Perhaps(_) => Outcome::Noted(NoteKind::Unjudged),
            Test::Duty => Outcome::Noted(NoteKind::Duty),
            Test::MetBySetup => Outcome::Met,
        };
        match outcome {
            Outcome::Met => {}
            Outcome::Noted(kind) => self.note(kind, condition),
            Outcome::Unmet(reason) => {
                self.lacks.push(Lack::Condition { needed: condition.clone(), reason });
            }
        }
    }

    fn shared_memory(&self, bytes: u64, reserve: &'static KnownLimit) -> Outcome {
        let [all, kept] = [&COMPUTE_SHARED_MEMORY, reserve].map(|limit| self.device.limit(limit));
        let left = all.0.count().saturating_sub(kept.0.count());
        match bytes <= left {
            true => Outcome::Met,
            false if all.1 && kept.1 => Outcome::Unmet(format!("it leaves {left}")),
            false => Outcome::Unmet(format!("it does not state both, and only {left} are certain")),
        }
    }

    fn aligned(&self, offset: u64, alignment: &'static KnownLimit) -> Outcome {
        let (found, is_stated) = self.device.limit(alignment);
        match offset.checked_rem(found.count()) {
            Some(0) => Outcome::Met,
            Some(_) => Outcome::Unmet(Found(found, is_stated).to_string()),
            None => Outcome::Noted(NoteKind::Unjudged),
        }
    }

    /// From SPIR-V 1.6 on, the size may be any up to `maxSubgroupSize`, unless the pipeline sets it.
    fn whole_subgroups(
        &mut self,
        condition: &Condition,
        width: u64,
        stage: Flag,
        size_may_vary: bool,
    ) -> Outcome {
        let size = |name| self.device.stated(Key::of_core(name)).map(Amount::count);
        let divides = |size: u64| width.checked_rem(size) == Some(0);
        let (usual, least) = (size("subgroupSize"), size("minSubgroupSize"));
        let greatest = if size_may_vary { size("maxSubgroupSize") } else { usual };
        if divides(greatest.unwrap_or(MAX_SUBGROUP_SIZE)) {
            return Outcome::Met;
        }
        let Some(greatest) = greatest else { return Outcome::Noted(NoteKind::Unjudged) };
        let stages = registry::with_flag(table::REQUIRED_SUBGROUP_SIZE_STAGES, stage);
        let can_be_set = least.is_some_and(divides)
            && !self.offered(stages).is_empty()
            && self.take(table::SUBGROUP_SIZE_CONTROL.iter().copied());
        if !can_be_set {
            return Outcome::Unmet(format!("its subgroups have up to {greatest} invocations"));
        }
        let cause = condition.cause();
        self.note(
            NoteKind::Duty,
            format_args!("a requiredSubgroupSize that divides {width} (for {cause})"),
        );
        Outcome::Met
    }
}
