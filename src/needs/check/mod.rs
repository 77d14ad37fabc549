//! Holds needs against a device.

mod conditions;
mod limits;

use alloc::collections::BTreeSet;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt::Display;

use super::together::PORTABILITY_SUBSET;
use super::{
    Alternative, Device, DeviceLimit, Lack, Lacking, Needs, Note, NoteKind, Setup, VulkanVersion,
};
use crate::generated::vulkan::Route;

impl Needs {
    /// Checks that a device meets every need, and chooses a way to meet each.
    ///
    /// It takes what is free first, then the core's features, and then extensions. The program is
    /// taken to use the device's version, unless [`for_vulkan`](Self::for_vulkan) says otherwise.
    /// What it could not judge is among the setup's [notes](Setup::notes).
    ///
    /// # Errors
    ///
    /// With all that the device lacks. What is [not in the registry](Self::not_in_registry) counts,
    /// and so does a mistake in the description of the device.
    pub fn check(&self, device: &Device) -> Result<Setup, Lacking> {
        let found = device.version();
        let needed = self.vulkan.unwrap_or(found);
        let mut verdict = Verdict {
            device,
            limits: self.limits(),
            version: needed.min(found),
            lacks: Vec::from_iter((found < needed).then_some(Lack::Version { needed, found })),
            choices: Vec::new(),
            notes: BTreeSet::new(),
        };
        for requirement in self.requirements() {
            if !verdict.take(requirement.any_of.iter().map(|way| way.0)) {
                verdict.lacks.push(Lack::Requirement { needed: requirement.clone() });
            }
        }
        self.limits().iter().for_each(|limit| verdict.limit(limit));
        self.conditions().for_each(|condition| verdict.condition(condition));
        for format in self.format_features() {
            let (name, slot) = (format.name(), format.slot());
            verdict.note(
                NoteKind::Duty,
                format_args!("a format with {name} (for the view at {slot})"),
            );
        }
        let unlisted = self.not_in_registry.iter().cloned();
        verdict.lacks.extend(unlisted.map(|name| Lack::NotInRegistry { name }));
        verdict.finish()
    }
}

/// What a check has found so far.
struct Verdict<'d> {
    device: &'d Device,
    limits: &'d [DeviceLimit],
    /// The version that the program can use on the device.
    version: VulkanVersion,
    lacks: Vec<Lack>,
    /// For each need, the ways that the device offers.
    choices: Vec<Vec<Alternative>>,
    notes: BTreeSet<Note>,
}

impl Verdict<'_> {
    fn offered(&self, routes: impl IntoIterator<Item = Route>) -> Vec<Alternative> {
        let ways = routes.into_iter().map(Alternative);
        ways.filter(|way| self.device.offers(*way, self.version)).collect()
    }

    /// Meets a need in one of these ways. Returns whether the device offers any.
    fn take(&mut self, routes: impl IntoIterator<Item = Route>) -> bool {
        let offered = self.offered(routes);
        let is_met = !offered.is_empty();
        if is_met && !self.choices.contains(&offered) {
            self.choices.push(offered);
        }
        is_met
    }

    fn note(&mut self, kind: NoteKind, text: impl Display) {
        self.notes.insert(Note { kind, text: text.to_string() });
    }

    fn finish(mut self) -> Result<Setup, Lacking> {
        let mistakes = self.mistakes();
        self.lacks.splice(..0, mistakes);
        let mut setup =
            Setup::choose(core::mem::take(&mut self.choices), self.device, self.version);
        self.lacks.extend(setup.conflicts(self.device).map(|names| Lack::Conflict { names }));
        if !self.lacks.is_empty() {
            return Err(Lacking(self.lacks));
        }
        for feature in setup.features() {
            if self.device.only_implies(feature.key()) {
                self.note(
                    NoteKind::Inferred,
                    format_args!("{feature}, which another extension or feature promises"),
                );
            }
        }
        setup.notes.extend(self.notes);
        Ok(setup)
    }

    /// Those in the description of the device.
    fn mistakes(&self) -> Vec<Lack> {
        let lacking = self.lacks.iter().flat_map(|lack| match lack {
            Lack::Requirement { needed } => needed.any_of(),
            _ => &[],
        });
        let mut decisive = BTreeSet::from_iter(lacking.filter_map(|way| way.extension()));
        decisive.insert(PORTABILITY_SUBSET);
        decisive.retain(|name| !self.device.has_extension(name));
        let names = self.device.unknown_names.iter().filter(|name| {
            !name.may_be_a_newer_extension()
                || name.suggestion().is_some_and(|meant| decisive.contains(meant))
        });
        let names = names.cloned().map(|name| Lack::UnknownName { name });
        names.chain(self.device.misshapen.iter().map(|name| Lack::WrongShape { name })).collect()
    }
}
