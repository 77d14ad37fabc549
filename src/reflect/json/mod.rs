//! The JSON of `spirv-view reflect --json`. `docs/reflection-json.md` describes every key.
//!
//! Each result serializes as its part of that. The `Json` forms nest freely. The public ones here
//! first check that what they write stays in proportion to the module.

mod declared;
mod entry_point;
mod types;

use alloc::vec::Vec;

use serde::ser::Error;
use serde::{Serialize, Serializer};

use super::analysis::Meter;
use super::analysis::spec_uses::SpecUses;
use super::*;
use crate::Limit;
use crate::base::budget::Budget;
use crate::base::json::{Json, Seq, Text, object};
use crate::base::limits::steps;
use declared::Addressed;

/// Fails as [`check_member_expansion`](Reflection::check_member_expansion), [`usage`](Reflection::usage) and
/// [`sources`](Reflection::sources) do, before anything is written.
impl Serialize for Reflection<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let extras = self
            .check_member_expansion()
            .and_then(|()| Ok((self.usage()?, self.sources()?, self.addressed_blocks()?)));
        let (usage, sources, blocks) = extras.map_err(S::Error::custom)?;
        let spec_ids = used_spec_ids(self).map_err(S::Error::custom)?;
        let entry_points = usage.entry_points().zip(spec_ids.iter().map(Vec::as_slice));
        object!(serializer;
            "version": Text(self.module().header().version()),
            "capabilities": Seq(self.capabilities().map(Text)),
            "extensions": Seq(self.extensions().map(Text)),
            "bindings": Seq(self.bindings().map(Json)),
            "push_constants": Seq(self.push_constants().map(Json)),
            "spec_constants": Seq(self.spec_constants().map(Json)),
            "entry_points": Seq(entry_points.map(Json)),
            "addressed_blocks": Seq(blocks.iter().map(|block| Json(Addressed(*block)))),
            "unbound_variables": Seq(self.unbound_variables().map(u32::from)),
            "uses_descriptor_heaps": self.uses_descriptor_heaps(),
            "sources": Seq(sources.iter().map(Json)),
            "other_variables": Seq(self.other_variables().map(Json)),
            "spec_data": Seq(self.spec_data().map(Json)),
            "graphs": Seq(self.graphs().map(Json)),
            "graph_constants": Seq(self.graph_constants().map(Json)),
        )
    }
}

/// For each entry point. Many of those can share a large call graph.
fn used_spec_ids(reflection: &Reflection<'_>) -> crate::Result<Vec<Vec<u32>>> {
    let mut budget = Budget::new(Limit::ReflectionSteps, reflection.module().words().len());
    let uses = SpecUses::new(reflection.context());
    let within_budget = |entry: EntryPoint<'_>| {
        let (spec_ids, steps) = uses.of(entry);
        budget.spend(steps + spec_ids.len() * steps::WORD, entry.offset()).map(|()| spec_ids)
    };
    reflection.entry_points().map(within_budget).collect()
}

/// As a [`Reflection`] does.
impl Serialize for OwnedReflection {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_reflection().serialize(serializer)
    }
}

/// This works out the module's usage. An [`EntryUsage`] serializes the same, and has it already.
impl Serialize for EntryPoint<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let usage = Usage::new(self.context, None).map_err(S::Error::custom)?;
        usage.of(*self).serialize(serializer)
    }
}

impl Serialize for Source<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Json(self).serialize(serializer)
    }
}

/// For results that can expand: each names its `Meter` method, and the way to its context.
macro_rules! serialize_within_limit {
    ($($ty:ty: $measure:ident, |$view:ident| $context:expr;)*) => {$(
        /// Fails before it writes if it would pass [`Limit::ExpandedBytes`](crate::Limit::ExpandedBytes).
        impl Serialize for $ty {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $view = *self;
                Meter::new($context).$measure($view).map_err(S::Error::custom)?;
                Json($view).serialize(serializer)
            }
        }
    )*};
}

serialize_within_limit! {
    Binding<'_>: binding, |view| view.context;
    Block<'_>: block, |view| view.ty().context;
    BlockMember<'_>: member, |view| view.ty().context;
    BuiltInVariable<'_>: built_in, |view| view.context;
    EntryUsage<'_>: entry_usage, |view| view.entry_point().context;
    GraphConstant<'_>: graph_constant, |view| view.ty().context;
    HeapUse<'_>: heap_use, |view| view.context;
    InterfaceVariable<'_>: interface, |view| view.context;
    Kernel<'_>: kernel, |view| view.0.context;
    KernelArg<'_>: kernel_arg, |view| view.ty().context;
    OtherVariable<'_>: other_variable, |view| view.context;
    PushConstant<'_>: push_constant, |view| view.ty().context;
    SpecData<'_>: spec_data, |view| view.ty().context;
    Tensor<'_>: tensor, |view| view.context;
    Type<'_>: ty, |view| view.context;
}

/// For results that are never longer than a few times their module.
macro_rules! serialize_as {
    ($form:ident: $($ty:ty),* $(,)?) => {$(
        impl Serialize for $ty {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $form(*self).serialize(serializer)
            }
        }
    )*};
}

serialize_as!(Json:
    Access, Graph<'_>, Image<'_>, Mode<'_>, SamplerPair<'_>, SpecConstant<'_>,
    VariableUse<'_, Binding<'_>>, VariableUse<'_, PushConstant<'_>>, Xfb,
);
serialize_as!(Text:
    AddressQualifier, DescriptorType, Format, Interpolation, LayoutRule, ResourceClass, Sampling,
    VecTypeHint,
);
