//! The JSON of `spirv-view layout --json`. `docs/loading-shaders.md` describes every key.

use serde::{Serialize, Serializer};

use super::{LayoutBinding, PipelineLayout, PushConstantRange, SetLayout};
use crate::base::json::{Json, Seq, Text, json, object};

impl Serialize for PipelineLayout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(serializer;
            "sets": Seq(self.sets().iter().map(Json)),
            "push_constant_ranges": Seq(self.push_constant_ranges().iter().map(Json)),
        )
    }
}

json!(&SetLayout, |set, serializer| object!(serializer;
    "set": set.set(),
    "bindings": Seq(set.bindings().iter().map(Json)),
));

json!(&LayoutBinding, |binding, serializer| object!(serializer;
    "binding": binding.slot().binding,
    "descriptor_type": Text(binding.descriptor_type()),
    "count": binding.count(),
    "stages": Seq(binding.stages().iter().map(Text)),
));

json!(&PushConstantRange, |range, serializer| object!(serializer;
    "offset": range.offset(),
    "size": range.size(),
    "stages": Seq(range.stages().iter().map(Text)),
));
