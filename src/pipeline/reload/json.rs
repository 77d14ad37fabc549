//! The JSON of `spirv-view compare --json`. `docs/hot-reload.md` describes every key.

use serde::{Serialize, Serializer};

use super::{Change, Changes};
use crate::base::json::{Seq, Text, object};
use crate::reflect::Slot;

impl Serialize for Changes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(serializer; "changes": self.as_slice(), "remedies": Seq(self.remedies().map(Text)))
    }
}

impl Serialize for Change<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(serializer;
            "subject": Text(self.subject()),
            "name": self.name().map(Text),
            "place": self.place(),
            "entry_point": self.entry_point().map(|entry| Text(entry.name())),
            "stage": self.entry_point().map(|entry| Text(entry.stage())),
            "aspect": Text(self.aspect()),
            "old": self.old_text(),
            "new": self.new_text(),
            "old_slot": self.old_slot().map(Numbers),
            "new_slot": self.new_slot().map(Numbers),
            "remedies": Seq(self.remedies().iter().map(Text)),
        )
    }
}

struct Numbers(Slot);

impl Serialize for Numbers {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(serializer; "set": self.0.set, "binding": self.0.binding)
    }
}
