//! The instructions that decorate (specification, "Annotation Instructions"). They are recorded here,
//! and `decorations.rs` checks their targets once those are declared.

use super::prelude::*;
use crate::enums::BuiltIn;
use crate::grammar::OperandKind;

const ANNOTATION: Rule = PLAIN.placed(Places::ANNOTATIONS).mentioning();
const ONLY_ONCE: &str = "a decoration that the target does not have yet";
const MAY_REPEAT: Decorations = decorations!(FuncParamAttr);

pub const RULES: &[Row] = rules! {
    Decorate DecorateId DecorateString => ANNOTATION.recording(decorate),
    MemberDecorate MemberDecorateString MemberDecorateIdEXT =>
        ANNOTATION.recording(decorate_member),
    DecorationGroup => ANNOTATION.marked(Marks::GROUP),
    GroupDecorate GroupMemberDecorate => ANNOTATION.ahead_from(2).recording(apply_group),
};

#[derive(Default)]
pub struct Workspace {
    /// The offsets of the decorations whose parameters are ids.
    pub with_ids: Vec<u32>,
    /// The target's row and the offset of each decoration that a record cannot hold.
    unrecorded: Vec<(u32, u32)>,
    /// What is decorated as the built-in `WorkgroupSize`.
    pub workgroup_size: Option<Id>,
}

impl Workspace {
    pub fn clear(&mut self) {
        self.with_ids.clear();
        self.unrecorded.clear();
        self.workgroup_size = None;
    }
}

/// The struct is named at word 1, and the member follows.
pub fn member_exists(at: &Site<'_>) -> Check {
    member_at(at, 1)
}

#[inline]
fn member_at(at: &Site<'_>, position: usize) -> Check {
    let declaration = at.origin(position);
    at.expect(declaration.opcode() == Opcode::TypeStruct, position, "a struct's type")?;
    let count = declaration.end() as u64 - 2;
    if u64::from(at.word(position + 1)) < count {
        return Ok(());
    }
    Err(at.fail(Cited::Own, position + 1, Expected::Number("a member below", count)))
}

/// The row of an id's decorations, which is added if it has none.
#[inline]
fn row_of(checker: &mut Checker<'_>, id: Id) -> u32 {
    if checker.definition_of(id).decorated == 0 {
        checker.definition_mut(id).decorated = checker.decorated.add(Decorated::new(id, None));
    }
    checker.definition_of(id).decorated
}

#[inline]
fn member_row_of(checker: &mut Checker<'_>, id: Id, member: u32) -> u32 {
    let row = row_of(checker, id);
    if checker.decorated[row].first_member == 0 {
        checker.decorated[row].first_member = checker.decorated.next_row();
        for member in 0..checker.instruction_of(id).words().len() as u32 - 2 {
            checker.decorated.add(Decorated::new(id, Some(member)));
        }
    }
    checker.decorated[row].first_member + member
}

#[inline(always)]
fn decorate(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    let row = row_of(checker, raw.id(1));
    add(checker, raw, row, 2)
}

#[inline(always)]
fn decorate_member(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    let verdict = member_at(&checker.site(raw), 1);
    if verdict.is_err() {
        let has_strings = raw.opcode() == Opcode::MemberDecorateString;
        return checker.advise_if(has_strings, Kind::Decoration, verdict);
    }
    let row = member_row_of(checker, raw.id(1), raw.one(2));
    add(checker, raw, row, 3)
}

/// The decoration is at `position`.
#[inline(always)]
fn add(checker: &mut Checker<'_>, raw: &Instruction<'_>, row: u32, position: usize) -> Check {
    let (at, decoration) = (&checker.site(raw), raw.one::<Decoration>(position));
    let has_strings = among!(raw.opcode(), Opcode: DecorateString MemberDecorateString);
    if has_strings && !takes_only_strings(decoration) {
        let verdict = at.expect(false, position, "a decoration whose parameters are strings");
        return at.advise_if(
            !at.definition(1).marks.contains(Marks::GROUP),
            Kind::Decoration,
            verdict,
        );
    }
    let has_ids = among!(raw.opcode(), Opcode: DecorateId MemberDecorateIdEXT);
    // Below `AlignmentId`, only one decoration has an id.
    let may_take_ids =
        decoration.0 >= Decoration::AlignmentId.0 || decoration == Decoration::UniformId;
    let takes_ids = may_take_ids && Decoration::KIND.takes_id_opcode(decoration.0);
    if has_ids || raw.opcode() == Opcode::Decorate {
        let expected = "OpDecorateId exactly for a decoration whose parameters are ids";
        at.expect(takes_ids == has_ids, position, expected)?;
    }
    let record = &checker.decorated[row];
    let is_repeated = raw.opcode() != Opcode::DecorateId
        && record.has(decoration)
        && !MAY_REPEAT.contains(decoration);
    let verdict = at.expect(!is_repeated, position, ONLY_ONCE);
    let is_inherited = is_repeated && record.inherited.contains(decoration);
    at.advise_if(has_strings || is_inherited, Kind::Decoration, verdict)?;
    if is_inherited {
        let inherited = &mut checker.decorated[row].inherited;
        *inherited = inherited.without(Decorations::of(&[decoration]));
    }
    if takes_ids {
        checker.own.annotations.with_ids.push(raw.offset() as u32);
    }
    if may_take_ids
        && !has_ids
        && !has_strings
        && !among!(decoration, Decoration: UserSemantic CacheControlLoadINTEL CacheControlStoreINTEL)
        && Decorations::of(&[decoration]).is_empty()
    {
        checker.own.annotations.unrecorded.push((row, raw.offset() as u32));
    }
    let value = raw.one(raw.words().len() - 1);
    if decoration == Decoration::BuiltIn && value == BuiltIn::WorkgroupSize.0 {
        checker.own.annotations.workgroup_size = Some(raw.id(1));
    }
    checker.decorated[row].add(decoration, value);
    Ok(())
}

/// Finds a decoration that is repeated, among those that no record holds and that a target has once.
pub fn distinct_unrecorded(checker: &Checker<'_>) -> Check {
    let position = |at: &Site<'_>| 2 + usize::from(at.opcode() == Opcode::MemberDecorate);
    let decoration = |offset: u32| {
        let at = &checker.site_at(offset);
        at.word(position(at))
    };
    let pairs = checker.own.annotations.unrecorded.iter().copied();
    match checker.repeat(pairs, &|one, other| decoration(one).cmp(&decoration(other))) {
        Some((_, later)) => {
            let at = &checker.site_at(later);
            at.expect(false, position(at), ONLY_ONCE)
        }
        None => Ok(()),
    }
}

fn takes_only_strings(decoration: Decoration) -> bool {
    let mut parameters = Decoration::KIND
        .enumerant(decoration.0)
        .into_iter()
        .flat_map(|entry| entry.operands())
        .peekable();
    parameters.peek().is_some()
        && parameters.all(|parameter| parameter.kind() == OperandKind::LiteralString)
}

fn apply_group(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    let at = &checker.site(raw);
    at.expect(at.definition(1).opcode == Opcode::DecorationGroup, 1, "a decoration group")?;
    let (group, has_members) = (*at.decorations(1), raw.opcode() == Opcode::GroupMemberDecorate);
    for position in (2..raw.words().len()).step_by(1 + usize::from(has_members)) {
        let at = &checker.site(raw);
        let row = if has_members {
            member_at(at, position)?;
            member_row_of(checker, raw.id(position), raw.one(position + 1))
        } else {
            at.expect(
                at.definition(position).opcode != Opcode::DecorationGroup,
                position,
                "something other than a group",
            )?;
            row_of(checker, raw.id(position))
        };
        if !has_members && group.value(Decoration::BuiltIn) == Some(BuiltIn::WorkgroupSize.0) {
            checker.own.annotations.workgroup_size = Some(raw.id(position));
        }
        // `spirv-val` lets a group repeat a decoration. The target's own is then the one to check.
        let is_repeated = checker.decorated[row].has_any(group.set.without(MAY_REPEAT));
        checker.advise(
            Kind::Decoration,
            checker.site(raw).expect(!is_repeated, position, ONLY_ONCE),
        )?;
        let record = &mut checker.decorated[row];
        let given = group.set.without(record.set.without(record.inherited));
        record.inherited |= given;
        given.iter().for_each(|it| record.add(it, group.value(it).unwrap_or(0)));
    }
    if has_members { Ok(()) } else { distinct_targets(&checker.site(raw)) }
}

fn distinct_targets(at: &Site<'_>) -> Check {
    let targets = (2..at.end()).map(|position| (at.word(position), position as u32));
    at.expect_distinct(targets, Cited::Own, "a target that is listed only once")
}
