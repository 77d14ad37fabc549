//! From an id or a member to its name and decorations (specification, "Annotation Instructions").

use alloc::vec::Vec;
use core::fmt;

use super::table::IdTable;
use crate::enums::{Decoration, WithParameters};
use crate::{Id, Instruction, Module, Opcode, Result, Str, op};

/// Finds the name and the decorations of an id or a struct's member, with groups followed.
///
/// ```
/// use spirv_view::enums::Decoration;
/// use spirv_view::{Annotations, Module, op};
///
/// # let module = Module::new(spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/decoration_groups.spv")))?;
/// let annotations = Annotations::new(module)?;
/// for variable in module.instructions().filter_map(|raw| raw.cast::<op::Variable>()) {
///     let id = variable.result_id();
///     if let Some(binding) = annotations.decoration(id, Decoration::Binding) {
///         println!("{:?} is binding {:?}", annotations.name(id), binding.value());
///     }
/// }
/// # Ok::<(), spirv_view::Error>(())
/// ```
///
/// Annotations are read wherever they stand, and whether or not their target is defined. A valid
/// module gives a target one name, and one value for most decorations. Where there are more, the
/// target's own last one counts, or else that of the first group applied to it. Reflection has the
/// same rule. A group that is applied to a group, which SPIR-V forbids, is not followed.
#[derive(Clone)]
pub struct Annotations<'a> {
    module: Module<'a>,
    /// Sorted. A group's decorations stand once, under the group's id, however often it is applied.
    facts: Vec<Fact>,
}

/// One thing that an instruction says about one target.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fact {
    target: Target,
    topic: Topic,
    offset: u32,
}

/// An id, or one of its members.
type Target = (Id, Option<u32>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Topic {
    Name,
    Decoration(u32),
    /// The target has the decorations of this group.
    Group(Id),
}

/// What [`Annotations::fold`] makes of an id's decorations.
#[derive(Clone, Copy, Default)]
pub(crate) struct Folded<T> {
    pub(crate) own: T,
    pub(crate) with_groups: T,
}

impl<'a> Annotations<'a> {
    /// Indexes a module, in memory proportional to its length.
    ///
    /// # Errors
    ///
    /// If a name or a decoration lacks an operand of its instruction, or a name does not end. A
    /// decoration's own parameters are not read until they are asked for.
    pub fn new(module: Module<'a>) -> Result<Self> {
        let mut facts = Vec::new();
        module.instructions().try_for_each(|raw| read(raw, &mut facts))?;
        Ok(Self::sorted(module, facts))
    }

    /// Indexes only these instructions, for an edit that needs few. It takes what it can of each.
    pub(crate) fn among(
        module: Module<'a>,
        instructions: impl Iterator<Item = Instruction<'a>>,
    ) -> Self {
        let mut facts = Vec::with_capacity(instructions.size_hint().0);
        instructions.for_each(|raw| _ = read(raw, &mut facts));
        Self::sorted(module, facts)
    }

    fn sorted(module: Module<'a>, mut facts: Vec<Fact>) -> Self {
        facts.sort_unstable();
        // Applying a group again changes nothing, and would multiply the length of a listing.
        facts.dedup_by(|later, first| {
            (later.target, later.topic) == (first.target, first.topic) && later.group().is_some()
        });
        Self { module, facts }
    }

    /// The name of `id`. An empty name is none.
    pub fn name(&self, id: Id) -> Option<Str<'a>> {
        self.name_of((id, None))
    }

    /// The name of a member of the struct `id`. An empty name is none.
    pub fn member_name(&self, id: Id, member: u32) -> Option<Str<'a>> {
        self.name_of((id, Some(member)))
    }

    /// The decoration of this `kind` that `id` has.
    pub fn decoration(&self, id: Id, kind: Decoration) -> Option<AppliedDecoration<'a>> {
        self.find((id, None), kind)
    }

    /// The decoration of this `kind` that a member of the struct `id` has.
    pub fn member_decoration(
        &self,
        id: Id,
        member: u32,
        kind: Decoration,
    ) -> Option<AppliedDecoration<'a>> {
        self.find((id, Some(member)), kind)
    }

    /// Every decoration of `id`: its own by number, and then those of each of its groups.
    pub fn decorations(&self, id: Id) -> impl Iterator<Item = AppliedDecoration<'a>> + Clone {
        self.all((id, None))
    }

    /// Every decoration of a member of the struct `id`, in the order of
    /// [`decorations`](Self::decorations).
    pub fn member_decorations(
        &self,
        id: Id,
        member: u32,
    ) -> impl Iterator<Item = AppliedDecoration<'a>> + Clone {
        self.all((id, Some(member)))
    }

    /// The ids that have a decoration which passes the `test`, or whose members have. Some may repeat.
    pub(crate) fn targets_with(
        &self,
        test: impl Fn(AppliedDecoration<'a>) -> bool,
    ) -> impl Iterator<Item = Id> {
        let passes = self.fold(test, |one, other| one || other);
        self.facts.iter().map(|fact| fact.target.0).filter(move |id| passes.get(*id).with_groups)
    }

    /// Merges the decorations of each id, its members' included, into one value.
    ///
    /// Asking id by id would read a group once for each of its targets. This reads it once.
    pub(crate) fn fold<T: Copy + Default>(
        &self,
        read: impl Fn(AppliedDecoration<'a>) -> T,
        merge: impl Fn(T, T) -> T,
    ) -> IdTable<Folded<T>> {
        let mut table = IdTable::<Folded<T>>::new(self.module);
        for fact in &self.facts {
            if let Some(decoration) = self.applied(fact, None) {
                let folded = table.get_mut(fact.target.0);
                let own = merge(folded.own, read(decoration));
                *folded = Folded { own, with_groups: own };
            }
        }
        for fact in &self.facts {
            if let Some(inherited) = fact.group().map(|group| table.get(group).own) {
                let folded = table.get_mut(fact.target.0);
                folded.with_groups = merge(folded.with_groups, inherited);
            }
        }
        table
    }

    /// The facts with this key, which must be a start of what orders them.
    fn run<K: Ord>(&self, key: impl Fn(&Fact) -> K, wanted: K) -> &[Fact] {
        let start = self.facts.partition_point(|fact| key(fact) < wanted);
        let end = self.facts.partition_point(|fact| key(fact) <= wanted);
        self.facts.get(start..end).unwrap_or_default()
    }

    fn last(&self, target: Target, topic: Topic) -> Option<&Fact> {
        self.run(|fact| (fact.target, fact.topic), (target, topic)).last()
    }

    /// The groups that are applied to `target`, each with the offset at which it first is.
    fn groups(&self, target: Target) -> impl Iterator<Item = (u32, Id)> + Clone {
        let facts = self.run(|fact| (fact.target, fact.group().is_some()), (target, true));
        facts.iter().filter_map(|fact| Some((fact.offset, fact.group()?)))
    }

    fn name_of(&self, target: Target) -> Option<Str<'a>> {
        let raw = self.module.instruction_at(self.last(target, Topic::Name)?.offset)?;
        let name = match raw.cast::<op::Name>() {
            Some(name) => name.name(),
            None => raw.cast::<op::MemberName>()?.name(),
        };
        name.ok().filter(|name| !name.is_empty())
    }

    fn find(&self, target: Target, kind: Decoration) -> Option<AppliedDecoration<'a>> {
        let last = |target| self.last(target, Topic::Decoration(kind.0));
        if let Some(own) = last(target) {
            return self.applied(own, None);
        }
        let inherited =
            self.groups(target).filter_map(|(at, group)| Some((at, group, last((group, None))?)));
        inherited.min().and_then(|(_, group, fact)| self.applied(fact, Some(group)))
    }

    fn all(&self, target: Target) -> impl Iterator<Item = AppliedDecoration<'a>> + Clone {
        let own = move |target: Target, group: Option<Id>| {
            let facts = self.run(|fact| (fact.target, fact.group().is_some()), (target, false));
            facts.iter().filter_map(move |fact| self.applied(fact, group))
        };
        // A group cannot be the target of a group (`OpGroupDecorate`), so one level is all.
        let inherited =
            self.groups(target).flat_map(move |(_, group)| own((group, None), Some(group)));
        own(target, None).chain(inherited)
    }

    fn applied(&self, fact: &Fact, group: Option<Id>) -> Option<AppliedDecoration<'a>> {
        let Topic::Decoration(_) = fact.topic else { return None };
        let raw = self.module.instruction_at(fact.offset)?;
        let declaration = match fact.target {
            (_, None) => raw.like::<op::Decorate>().decoration(),
            (_, Some(_)) => raw.like::<op::MemberDecorate>().decoration(),
        };
        Some(AppliedDecoration { raw, declaration, group })
    }
}

impl Fact {
    fn group(&self) -> Option<Id> {
        if let Topic::Group(group) = self.topic { Some(group) } else { None }
    }
}

/// Adds what an instruction says, if it is an annotation.
fn read(raw: Instruction<'_>, facts: &mut Vec<Fact>) -> Result<()> {
    let mut add = |target, topic| facts.push(Fact { target, topic, offset: raw.offset() as u32 });
    match raw.opcode() {
        Opcode::Name => {
            let name: op::Name = raw.require()?;
            name.name().map_err(|_| raw.malformed())?;
            add((name.target(), None), Topic::Name);
        }
        Opcode::MemberName => {
            let name: op::MemberName = raw.require()?;
            name.name().map_err(|_| raw.malformed())?;
            add((name.structure_type(), Some(name.member())), Topic::Name);
        }
        opcode if !opcode.is_decoration() => {}
        _ if raw.is_malformed() => return Err(raw.malformed()),
        Opcode::Decorate | Opcode::DecorateId | Opcode::DecorateString => {
            let decorate = raw.like::<op::Decorate>();
            add((decorate.target(), None), Topic::Decoration(decorate.decoration().value().0));
        }
        Opcode::GroupDecorate => {
            let apply: op::GroupDecorate = raw.require()?;
            for id in apply.targets() {
                add((*id, None), Topic::Group(apply.decoration_group()));
            }
        }
        Opcode::GroupMemberDecorate => {
            let apply: op::GroupMemberDecorate = raw.require()?;
            for (id, member) in apply.targets() {
                add((id, Some(member)), Topic::Group(apply.decoration_group()));
            }
            if apply.targets().remainder().is_some() {
                return Err(raw.malformed());
            }
        }
        _ => {
            let decorate = raw.like::<op::MemberDecorate>();
            let target = (decorate.structure_type(), Some(decorate.member()));
            add(target, Topic::Decoration(decorate.decoration().value().0));
        }
    }
    Ok(())
}

impl fmt::Debug for Annotations<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Annotations").field("module", &self.module).finish_non_exhaustive()
    }
}

/// A decoration that an id or a member has. [`Annotations`] finds them.
#[derive(Clone, Copy, Debug)]
pub struct AppliedDecoration<'a> {
    raw: Instruction<'a>,
    declaration: WithParameters<'a, Decoration>,
    group: Option<Id>,
}

impl<'a> AppliedDecoration<'a> {
    /// Which decoration this is.
    pub fn kind(self) -> Decoration {
        self.declaration.value()
    }

    /// The first word of its parameters: the number of a `Binding`, a `Location` or an `Offset`.
    pub fn value(self) -> Option<u32> {
        self.declaration.trailing_words().first().copied()
    }

    /// The decoration with its parameters, to `decode`.
    pub fn declaration(self) -> WithParameters<'a, Decoration> {
        self.declaration
    }

    /// The decoration group that it comes from, if it is not the target's own.
    pub fn group(self) -> Option<Id> {
        self.group
    }

    /// The instruction that declares it. If it comes from a group, that decorates the group.
    pub fn raw(self) -> Instruction<'a> {
        self.raw
    }
}
