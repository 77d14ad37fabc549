//! Each edit with arguments that suit a module, and the reflection that its result must have.

use serde_json::Value as Json;
use spirv_view::Module;
use spirv_view::edit::{self, EditError, Rebinding, Relocation};
use spirv_view::reflect::{Reflection, Slot, Specialization};

use super::{freeze, implied, stripped};
use crate::support::assembly::{entry, shader};
use crate::support::edits;

pub struct Trial {
    pub name: &'static str,
    pub about: String,
    pub result: Result<Vec<u32>, EditError>,
    pub implied: Json,
    /// Takes from a reflection what the edit is free to change.
    pub settle: fn(&mut Json),
}

struct Trials<'a> {
    module: Module<'a>,
    reflection: Reflection<'a>,
    json: Json,
    all: Vec<Trial>,
}

pub fn trials(module: Module<'_>) -> Vec<Trial> {
    let json = implied::reflection(module, &Specialization::new()).unwrap();
    let mut trials =
        Trials { module, reflection: Reflection::new(module).unwrap(), json, all: Vec::new() };
    trials.stripping();
    trials.rebinding();
    trials.specializing();
    trials.relocating();
    trials.extracting();
    trials.all
}

impl Trials<'_> {
    fn add(
        &mut self,
        name: &'static str,
        about: impl std::fmt::Debug,
        result: Result<Vec<u32>, EditError>,
    ) -> &mut Trial {
        self.all.push(Trial {
            name,
            about: format!("{about:?}"),
            result,
            implied: self.json.clone(),
            settle: |_| {},
        });
        self.all.last_mut().unwrap()
    }

    fn stripping(&mut self) {
        for keep_names in [false, true] {
            let words = stripped(self.module.words(), keep_names);
            implied::by_stripping(
                &mut self.add("strip", keep_names, Ok(words)).implied,
                keep_names,
            );
        }
        let plain = edit::strip_reflection(self.module);
        if plain.as_deref() != Ok(self.module.words()) {
            implied::by_stripping_reflection(&mut self.add("reflection", (), plain).implied);
        }
    }

    fn rebinding(&mut self) {
        let slots = edits::slots(self.module).into_iter();
        let every_other = slots.clone().step_by(2).map(edits::moved).collect();
        let rotated: Vec<_> = slots.clone().zip(slots.cycle().skip(1)).collect();
        for maps in [every_other, rotated].iter().filter(|maps| !maps.is_empty()) {
            let moved = |_, slot| maps.iter().find(|map| map.0 == slot).map_or(slot, |map| map.1);
            implied::by_rebinding(
                &mut self.add("rebind", maps, edit::rebind(self.module, maps)).implied,
                moved,
            );
        }
        let Some((id, first)) = self.reflection.bindings().next().map(|it| (it.id(), it.slot()))
        else {
            return;
        };
        let moves = Rebinding::new().set(first.set, 7).variable(id, Slot::new(6, 6));
        let moved = |own, slot: Slot| match own == id {
            true => Slot::new(6, 6),
            false => Slot::new(if slot.set == first.set { 7 } else { slot.set }, slot.binding),
        };
        implied::by_rebinding(
            &mut self.add("rebind", &moves, moves.apply(self.module)).implied,
            moved,
        );

        let parted = edit::separate(&self.reflection).unwrap();
        if parted != self.module.words() {
            let after = Reflection::from_words(&parted).unwrap();
            assert_eq!(edit::separate(&after).unwrap(), parted, "a clash is left");
            let moved = |id, old: Slot| {
                Slot::new(
                    old.set,
                    after.bindings().find(|it| it.id() == id).unwrap().slot().binding,
                )
            };
            implied::by_rebinding(&mut self.add("separate", (), Ok(parted.clone())).implied, moved);
        }
    }

    fn specializing(&mut self) {
        let module = self.module;
        for (number, boolean) in [(3, true), (8, false)] {
            let Some(values) = edits::every_constant(module, number, boolean) else { return };
            let values = those_that_reflect(module, &values);
            if values == Specialization::new() {
                continue;
            }
            let trial = self.add("specialize", &values, edit::specialize(module, &values));
            trial.implied = implied::reflection(module, &values).unwrap();
            implied::by_specializing(&mut trial.implied);
        }
        let defaults =
            self.reflection.spec_constants().map(|it| (it.spec_id(), it.default_value()));
        let some = those_that_reflect(module, &defaults.step_by(2).collect());
        let all = edit::freeze_all(module, &Specialization::new());
        if freeze::refused_the_values(&all) {
            return;
        }
        let trial = self.add("freeze", &some, edit::freeze(module, &some));
        trial.implied = implied::reflection(module, &some).unwrap();
        implied::by_freezing(&mut trial.implied, |spec_id| some.get(spec_id).is_some());
        let trial = self.add("freeze", "all", all);
        implied::by_freezing(&mut trial.implied, |_| true);
    }

    fn relocating(&mut self) {
        let mut moves = Relocation::new();
        for entry in self.reflection.entry_points() {
            let sides = [
                (entry.inputs(), Relocation::input as fn(_, _, _) -> _),
                (entry.outputs(), Relocation::output),
            ];
            for (variables, add) in sides {
                for variable in variables {
                    // A member moves with its block unless it has a location of its own.
                    let own = variable.members().filter(|_| variable.location().is_none());
                    let starts = own.chain([variable]).filter_map(|it| it.location());
                    moves = starts.fold(moves, |moves, at| add(moves, at, at + 3));
                }
            }
        }
        if moves != Relocation::new() {
            implied::by_shifting_locations(
                &mut self.add("relocate", (), moves.apply(&self.reflection)).implied,
                3,
            );
        }

        let next = shader("Fragment", "%taken = Global Input %vec4 @Location 1", "");
        let next = next.reflect();
        let producers = self.reflection.entry_points().filter(|entry| entry.outputs().len() > 0);
        let found = producers
            .map(|producer| edit::remove_unread_outputs(producer, entry(&next)))
            .find(|words| !matches!(words, Err(edit::EditError::NotNextStage { .. })));
        if let Some(words) = found {
            self.add("outputs", (), words).settle = implied::without_outputs_apart_from_location_1;
        }
    }

    fn extracting(&mut self) {
        let reflection = self.reflection.clone();
        for (position, entry) in reflection.entry_points().enumerate().take(8) {
            let renamed = edit::extract(entry).and_then(|words| {
                edit::rename_entry_point(
                    crate::support::assembly::entry(&Reflection::from_words(&words)?),
                    "new",
                )
            });
            let trial = self.add("extract", position, renamed);
            implied::by_extracting(&mut trial.implied, position, "new");
            trial.settle = implied::without_what_no_entry_point_uses;
        }
    }
}

/// Arbitrary values can make an array's length negative, which would leave no reflection to compare.
fn those_that_reflect(module: Module<'_>, values: &Specialization) -> Specialization {
    let mut kept = Specialization::new();
    for (spec_id, value) in values.iter() {
        let more = kept.clone().with(spec_id, value);
        match Reflection::specialized(module, &more) {
            Ok(_) => kept = more,
            Err(error) => println!("constant {spec_id} keeps its default, not {value}: {error}"),
        }
    }
    kept
}
