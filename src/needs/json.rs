//! The JSON of `spirv-view needs`. Its keys are API, and `docs/device-needs.md` lists them.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use serde::{Serialize, Serializer};

use super::{
    Alternative, Amount, Condition, DeviceLimit, Feature, FormatFeature, Needs, Note, Requirement,
    Setup, registry_version,
};
use crate::base::json::{Seq, Text, object};

impl Serialize for Needs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let limits = one_for_each_name(self.limits());
        let wider = limits.iter().filter_map(|limit| Some((limit.name(), limit.wider_limit()?)));
        let required = self.requirements().iter().flat_map(|need| need.any_of().iter().copied());
        let ways = required.chain(self.conditions().flat_map(Condition::any_of));
        let extensions = BTreeSet::from_iter(ways.filter_map(Alternative::extension));
        object!(serializer;
            "needs": self.requirements(),
            "limits": Map(limits.iter().map(|limit| (limit.name(), limit.amount()))),
            "not_in_registry": Seq(self.not_in_registry()),
            "limit_causes": Map(limits.iter().map(|limit| (limit.name(), limit.cause()))),
            "format_features": Seq(self.format_features()),
            "least_version": Text(self.least_version()),
            "registry": registry_version(),
            "wider_limits": Map(wider),
            "conditions": Seq(self.conditions()),
            "dependencies": Map(extensions.iter().map(|name| (*name, self.dependencies(name)))),
            "enable_if_listed": self.enable_if_listed(),
        )
    }
}

/// The two extensions for mesh shaders have limits of the same names, and a key appears once.
fn one_for_each_name(limits: &[DeviceLimit]) -> Vec<DeviceLimit> {
    let mut merged: Vec<DeviceLimit> = Vec::new();
    for limit in limits {
        match merged.iter_mut().find(|known| known.name() == limit.name()) {
            Some(known) => known.raise(limit.amount, &limit.cause),
            None => merged.push(limit.clone()),
        }
    }
    merged
}

struct Map<I>(I);

impl<V: Serialize, I: Iterator<Item = (&'static str, V)> + Clone> Serialize for Map<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.clone())
    }
}

impl Serialize for Requirement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(serializer; "cause": self.cause(), "any_of": self.any_of())
    }
}

impl Serialize for Alternative {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(serializer;
            "version": self.version().map(Text),
            "extension": self.extension(),
            "struct": self.structure(),
            "feature": self.feature().map(Feature::name),
            "property": self.property(),
            "value": self.value(),
        )
    }
}

impl Serialize for Condition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(serializer;
            "cause": self.cause(),
            "rule": self.rule(),
            "if_enabled": self.if_enabled(),
            "any_of": Seq(self.any_of()),
        )
    }
}

impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(serializer;
            "extensions": self.extensions(),
            "features": self.features(),
            "notes": self.notes(),
        )
    }
}

impl Serialize for Feature {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(serializer; "struct": self.structure(), "feature": self.name())
    }
}

impl Serialize for Note {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(serializer; "kind": Text(self.kind()), "text": Text(self))
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => number.serialize(serializer),
            Self::Size(size) => size.serialize(serializer),
        }
    }
}

impl Serialize for FormatFeature {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(serializer;
            "set": self.slot().set,
            "binding": self.slot().binding,
            "feature": self.name(),
        )
    }
}
