//! The JSON of `spirv-view layout --json`. `docs/loading-shaders.md` describes every key.

use serde::{Serialize, Serializer};

use super::{LayoutBinding, PipelineLayout, PushConstantRange, SetLayout, Stages};
use crate::base::json::{Text, object};

impl Serialize for PipelineLayout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(serializer;
            "sets": self.sets(),
            "push_constant_ranges": self.push_constant_ranges(),
        )
    }
}

impl Serialize for SetLayout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(serializer; "set": self.set(), "bindings": self.bindings())
    }
}

impl Serialize for LayoutBinding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(serializer;
            "binding": self.slot().binding,
            "descriptor_type": self.descriptor_type(),
            "count": self.count(),
            "stages": self.stages(),
        )
    }
}

impl Serialize for PushConstantRange {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(serializer; "offset": self.offset(), "size": self.size(), "stages": self.stages())
    }
}

impl Serialize for Stages {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(Text))
    }
}
