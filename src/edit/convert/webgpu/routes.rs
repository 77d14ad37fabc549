//! Makes each use of a resource name its variable, in the block of that use.
//!
//! naga must see which variable is compared, written or changed atomically, and cannot carry a pointer
//! or an image out of a construct. So a function that takes images, samplers or pointers to shared
//! memory is copied for each set of variables that it is called with. Only their indexes are still
//! passed. Pruning then removes the original.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::{Result, lacks, type_of};
use crate::enums::StorageClass;
use crate::flow::ownership::described_by;
use crate::rewrite::builder::Builder;
use crate::types::Types;
use crate::{Id, IdIndex, Instruction, Opcode};

/// How a pointer, an image or a sampler is got from a variable.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Route {
    variable: Id,
    indexes: Vec<Index>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Index {
    Constant(Id),
    /// In a [`Variant`], the value is 0 and stands for a parameter.
    Computed {
        ty: Id,
        value: Id,
    },
}

/// A function, with a route for each parameter that has been bound to one.
type Variant = (Id, Vec<Option<Route>>);

struct Router<'b, 'a> {
    builder: &'b mut Builder<'a>,
    index: &'b IdIndex<'a>,
    /// The names and decorations of each id, for its copies.
    annotations: BTreeMap<Id, Vec<Instruction<'a>>>,
    variants: BTreeMap<Variant, Id>,
    unwritten: Vec<(Variant, Id)>,
}

/// What is known in the function that is being written, by the old ids.
#[derive(Default)]
struct Scope {
    renamed: BTreeMap<Id, Id>,
    routes: BTreeMap<Id, Route>,
    /// The ids with routes that the current block can use, with the values that it has for them.
    at_hand: BTreeMap<Id, Id>,
}

impl Scope {
    fn id(&self, old: Id) -> Id {
        self.at_hand.get(&old).or_else(|| self.renamed.get(&old)).copied().unwrap_or(old)
    }

    fn route(&self, old: Id) -> Route {
        let own = || Route { variable: self.id(old), indexes: Vec::new() };
        self.routes.get(&old).cloned().unwrap_or_else(own)
    }
}

pub(super) fn make_direct(builder: &mut Builder<'_>) -> Result {
    let index = &builder.index().clone();
    let (annotations, variants, unwritten) = Default::default();
    let mut router = Router { builder, index, annotations, variants, unwritten };
    let mut scope = None;
    for raw in index.module().instructions() {
        match (raw.opcode(), described_by(raw)) {
            (_, Some(target)) => router.annotations.entry(target).or_default().push(raw),
            (Opcode::Function, _) => scope = Some(Scope::default()),
            (Opcode::FunctionParameter, _) if router.must_be_bound(raw.id(1)) => scope = None,
            _ => {
                let Some(scope) = &mut scope else { continue };
                router.builder.instead_of(raw);
                router.copy(raw, scope)?;
            }
        }
    }
    while let Some((variant, id)) = router.unwritten.pop() {
        router.write_variant(variant, id)?;
    }
    Ok(())
}

impl<'a> Router<'_, 'a> {
    fn is_handle(&self, ty: Id) -> bool {
        let opcode = self.index.get(ty).map(Instruction::opcode);
        matches!(opcode, Some(Opcode::TypeImage | Opcode::TypeSampler))
    }

    fn must_be_bound(&self, ty: Id) -> bool {
        let is_own = |class| matches!(class, StorageClass::Function | StorageClass::Private);
        self.is_handle(ty) || self.index.typed_pointer(ty).is_some_and(|(class, _)| !is_own(class))
    }

    /// Writes an instruction of a function at the cursor.
    fn copy(&mut self, raw: Instruction<'a>, scope: &mut Scope) -> Result {
        let has_route = match raw.opcode() {
            Opcode::AccessChain | Opcode::InBoundsAccessChain => true,
            Opcode::Load => self.is_handle(raw.id(1)),
            Opcode::CopyObject => {
                self.is_handle(raw.id(1)) || self.index.typed_pointer(raw.id(1)).is_some()
            }
            Opcode::FunctionCall if self.call_variant(raw, scope)? => return Ok(()),
            _ => false,
        };
        if raw.opcode() == Opcode::Label {
            scope.at_hand.clear();
        }
        for used in self.index.id_operands(raw).filter(|_| raw.opcode() != Opcode::Phi) {
            if !scope.at_hand.contains_key(&used.id)
                && let Some(route) = scope.routes.get(&used.id)
            {
                let value = self.follow(route, type_of(self.index, used.id))?;
                scope.at_hand.insert(used.id, value);
            }
        }
        self.builder.write(raw.opcode(), &self.builder.mapped(raw, |id| scope.id(id)))?;
        if has_route {
            let mut route = scope.route(raw.id(3));
            let indexes = raw.repeated::<Id>(4).iter().filter(|_| raw.opcode() != Opcode::Load);
            route.indexes.extend(indexes.map(|id| match self.index.get(*id) {
                Some(constant) if constant.opcode().is_constant() => Index::Constant(*id),
                _ => Index::Computed { ty: type_of(self.index, *id), value: scope.id(*id) },
            }));
            self.builder.spend(route.indexes.len())?;
            scope.routes.insert(raw.id(2), route);
            scope.at_hand.insert(raw.id(2), scope.id(raw.id(2)));
        }
        Ok(())
    }

    /// Writes the instructions that get a value of the type `ty` by a route.
    fn follow(&mut self, route: &Route, ty: Id) -> Result<Id> {
        let mut pointer = route.variable;
        if !route.indexes.is_empty() {
            let indexes = route.indexes.iter().map(|index| match index {
                Index::Constant(value) | Index::Computed { value, .. } => *value,
            });
            let operands = Vec::from_iter([pointer].into_iter().chain(indexes));
            let pointer_type = match self.is_handle(ty) {
                true => self.builder.pointer_type(StorageClass::UniformConstant, ty)?,
                false => ty,
            };
            pointer = self.builder.value(Opcode::AccessChain, pointer_type, &operands)?;
        }
        if self.is_handle(ty) {
            self.builder.value(Opcode::Load, ty, &[pointer])
        } else {
            Ok(pointer)
        }
    }

    /// Writes the call, and says so, if it has an argument that must be bound.
    fn call_variant(&mut self, call: Instruction<'a>, scope: &Scope) -> Result<bool> {
        let (mut routes, mut arguments) = (Vec::new(), Vec::new());
        for &argument in call.repeated::<Id>(4) {
            let is_bound = self.must_be_bound(type_of(self.index, argument));
            let mut route = is_bound.then(|| scope.route(argument));
            // What does not come from a global variable cannot be named in another function.
            let is_global = |raw: Instruction<'_>| {
                raw.opcode() == Opcode::Variable
                    && raw.one::<StorageClass>(3) != StorageClass::Function
            };
            if route
                .as_ref()
                .is_some_and(|route| !self.index.get(route.variable).is_some_and(is_global))
            {
                return Err(lacks(call, "argument that may be any of several resources"));
            }
            for index in route.iter_mut().flat_map(|route| &mut route.indexes) {
                self.builder.spend(1)?;
                if let Index::Computed { value, .. } = index {
                    arguments.push(core::mem::replace(value, Id(0)));
                }
            }
            arguments.extend((!is_bound).then(|| scope.id(argument)));
            routes.push(route);
        }
        if routes.iter().all(Option::is_none) {
            return Ok(false);
        }
        let variant = (call.id(3), routes);
        if !self.variants.contains_key(&variant) {
            let id = self.builder.fresh_id()?;
            self.variants.insert(variant.clone(), id);
            self.unwritten.push((variant.clone(), id));
        }
        let operands =
            Vec::from_iter(self.variants.get(&variant).copied().into_iter().chain(arguments));
        self.builder.define(scope.id(call.id(2)), Opcode::FunctionCall, call.id(1), &operands)?;
        Ok(true)
    }

    fn write_variant(&mut self, (function, routes): Variant, id: Id) -> Result {
        let Some(first) = self.index.get(function) else { return Ok(()) };
        let rest = self.index.module().instructions_from(first.offset());
        let all = rest.take_while(|raw| raw.opcode() != Opcode::FunctionEnd);
        let mut scope = Scope::default();
        self.builder.at_end();
        for old in all.clone().filter_map(Instruction::result_id) {
            let new = if old == function { id } else { self.builder.fresh_id()? };
            scope.renamed.insert(old, new);
        }
        let (mut parameters, count) = (Vec::new(), routes.len());
        for (old, route) in all.clone().skip(1).zip(routes) {
            let Some(mut route) = route else {
                parameters.push([old.id(1), scope.id(old.id(2))]);
                continue;
            };
            for index in &mut route.indexes {
                if let Index::Computed { ty, value } = index {
                    *value = self.builder.fresh_id()?;
                    parameters.push([*ty, *value]);
                }
            }
            scope.renamed.remove(&old.id(2));
            scope.routes.insert(old.id(2), route);
        }
        let types = [first.one(1)].into_iter().chain(parameters.iter().map(|[ty, _]| ty.0));
        let ty = self.builder.declare(Opcode::TypeFunction, &Vec::from_iter(types))?;
        self.builder.write(Opcode::Function, &[first.one(1), id.0, first.one(3), ty.0])?;
        for [ty, id] in parameters {
            self.builder.define(id, Opcode::FunctionParameter, ty, &[])?;
        }
        for (old, new) in &scope.renamed {
            for raw in self.annotations.get(old).into_iter().flatten() {
                self.builder.append(raw.opcode(), &[&[new.0], raw.repeated(2)].concat())?;
            }
        }
        all.skip(1 + count).try_for_each(|raw| self.copy(raw, &mut scope))?;
        self.builder.write(Opcode::FunctionEnd, &[])
    }
}
