//! The JSON of `spirv-view needs`. Its keys are API, and `docs/device-needs.md` lists them.

use alloc::vec::Vec;

use serde::{Serialize, Serializer};

use super::{
    Alternative, Amount, DeviceLimit, Feature, FormatFeature, Needs, Requirement, registry_version,
};
use crate::base::json::{Seq, Text, object};

impl Serialize for Needs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let limits = one_for_each_name(self.limits());
        object!(serializer;
            "needs": self.requirements(),
            "limits": Map(limits.iter().map(|it| (it.name(), it.amount()))),
            "not_in_registry": Seq(self.not_in_registry()),
            "limit_causes": Map(limits.iter().map(|it| (it.name(), it.cause()))),
            "format_features": Seq(self.format_features()),
            "least_version": Text(self.least_version()),
            "registry": registry_version(),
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
