//! The edits of the feature `transform`.

use spirv_view::edit::{self, Rebinding, Relocation};
use spirv_view::reflect::{EntryPoint, Reflection, Slot, Specialization};
use spirv_view::{Error, ErrorKind, Module, Str};
use spirv_view_fuzz::{Choices, ok};

use crate::{lacks_group, open, slots, validity};

/// Only a module that `is_sound`, by passing `check`, says what to expect.
pub fn check(module: Module<'_>, is_sound: bool, choices: &mut Choices) {
    let plain = edit::strip_reflection(module).unwrap();
    assert!(edit::strip_reflection(open(&plain)).unwrap() == plain);
    let Ok(before) = Reflection::new(module) else {
        ok(edit::spec_id_named(module, "n"));
        ok(edit::freeze_all(module, &Specialization::new()));
        return drop(ok(Rebinding::new().set(0, 1).named("n", Slot::new(0, 0)).apply(module)));
    };
    let judge = Judge { before: &before, is_sound };
    judge.result(Some(plain), |after| assert_eq!(slots(after, |it| it), slots(&before, |it| it)));
    match choices.below(4) {
        0 => judge.rebinding(choices),
        1 => judge.freezing(choices),
        2 => judge.relocating(choices),
        _ => judge.extracting(choices),
    }
}

struct Judge<'r> {
    before: &'r Reflection<'r>,
    is_sound: bool,
}

fn text(name: Option<Str<'_>>) -> String {
    name.unwrap_or_default().to_string()
}

fn may_lack(error: Error, had_unknowns: bool) -> bool {
    match error.kind() {
        ErrorKind::UndefinedId { .. }
        | ErrorKind::UnterminatedGraph { .. }
        | ErrorKind::NoMemoryModel
        | ErrorKind::NoEntryPoint => had_unknowns,
        _ => false,
    }
}

impl<'r> Judge<'r> {
    fn result(&self, words: Option<Vec<u32>>, expect: impl FnOnce(&Reflection<'_>)) {
        words.iter().for_each(|words| validity::assert_stays_valid(self.before.module(), words));
        if let Some(module) = words.as_deref().map(open).filter(|_| self.is_sound) {
            // An edit may remove the unknown instruction that excused the signs of a cut.
            let had_unknowns =
                !spirv_view::check(self.before.module()).unwrap().warnings().is_empty();
            match spirv_view::check(module) {
                Err(error) if lacks_group(error, self.before.module()) => return,
                Err(error) => assert!(may_lack(error, had_unknowns), "{error}"),
                Ok(_) => {}
            }
            expect(&Reflection::new(module).unwrap());
        }
    }

    fn entry(&self, choices: &mut Choices) -> Option<EntryPoint<'r>> {
        self.before.entry_points().nth(choices.below(self.before.entry_points().len()))
    }

    fn rebinding(&self, choices: &mut Choices) {
        let (before, module) = (self.before, self.before.module());
        let shifted = |slot: Slot| Slot::new(slot.set ^ 1, slot.binding ^ 2);
        let words = ok(edit::rebind_with(before, |binding| shifted(binding.slot())));
        self.result(words, |after| assert_eq!(slots(after, |it| it), slots(before, shifted)));
        self.result(ok(edit::separate(before)), |after| {
            assert_eq!(edit::clashing_slots(after), []);
            assert!(edit::separate(after).unwrap() == after.module().words(), "a clash is left");
        });
        let Some(binding) = before.bindings().nth(choices.below(before.bindings().len())) else {
            return;
        };
        let to = Slot::new(choices.edge(), choices.edge());
        let moves =
            Rebinding::new().set(binding.slot().set, choices.edge()).variable(binding.id(), to);
        let moves =
            if choices.one_in(2) { moves.named(text(binding.display_name()), to) } else { moves };
        self.result(ok(moves.apply(module)), |after| {
            assert!(slots(after, |it| it).contains(&(binding.id(), to)))
        });
    }

    fn freezing(&self, choices: &mut Choices) {
        let (module, mut values) = (self.before.module(), Specialization::new());
        for constant in self.before.spec_constants().take(8) {
            let name = text(constant.name());
            let among_many = ok(edit::spec_ids_named(module, &["n", &name])).map(|ids| ids[1]);
            assert!(among_many.is_none_or(|id| id == ok(edit::spec_id_named(module, &name))));
            let value = choices.value(constant.number_type().is_none());
            values.extend(choices.one_in(2).then_some((constant.spec_id(), value)));
        }
        let is_all = choices.one_in(2);
        let words = ok(if is_all {
            edit::freeze_all(module, &values)
        } else {
            edit::freeze(module, &values)
        });
        self.result(words, |after| {
            assert!(after.spec_constants().all(|it| !is_all && values.get(it.spec_id()).is_none()));
            let sizes = |of: &Reflection<'_>| {
                let bindings: Vec<_> =
                    of.bindings().map(|it| (it.count(), it.ty().size())).collect();
                (bindings, of.entry_points().map(EntryPoint::workgroup_size).collect::<Vec<_>>())
            };
            assert_eq!(sizes(after), sizes(&Reflection::specialized(module, &values).unwrap()));
        });
    }

    fn relocating(&self, choices: &mut Choices) {
        let Some((entry, next)) = self.entry(choices).zip(self.entry(choices)) else { return };
        self.result(ok(edit::remove_unread_outputs(entry, next)), |after| {
            let count =
                |of: &Reflection<'_>| of.entry_points().map(|it| it.outputs().len()).sum::<usize>();
            assert!(count(after) <= count(self.before));
        });
        let (Some(input), to) =
            (entry.inputs().nth(choices.below(entry.inputs().len())), choices.edge())
        else {
            return;
        };
        let first = input.location().or_else(|| input.members().next()?.location());
        let mut moves = Relocation::new().input(first.unwrap_or(0), to);
        if let Some(output) = entry.outputs().nth(choices.below(2 * entry.outputs().len())) {
            moves = moves.output_named(text(output.name()), choices.edge());
        }
        self.result(ok(moves.apply(self.before)), |after| {
            let moved =
                after.entry_points().flat_map(EntryPoint::inputs).find(|it| it.id() == input.id());
            assert_eq!(moved.unwrap().location(), input.location().and(Some(to)));
        });
    }

    fn extracting(&self, choices: &mut Choices) {
        let Some(entry) = self.entry(choices) else { return };
        let name = &"main.new\0"[..choices.below(10)];
        self.result(ok(edit::rename_entry_point(entry, name)), |after| {
            assert!(after.entry_point_named(name).is_some())
        });
        self.result(ok(edit::extract(entry)), |after| {
            let [alone] = after.entry_points().collect::<Vec<_>>()[..] else {
                panic!("not one entry point")
            };
            let used = |it: EntryPoint<'_>| {
                (it.bindings().map(|it| it.id()).collect::<Vec<_>>(), it.workgroup_size())
            };
            assert_eq!(used(alone), used(entry));
            let was_whole = spirv_view::check(entry.module()).unwrap().warnings().is_empty();
            assert!(
                !was_whole || edit::extract(alone).unwrap() == after.module().words(),
                "extracting again changes it"
            );
        });
    }
}
