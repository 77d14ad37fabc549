//! A specialization constant.

use super::items::{Item, Listed};
use crate::number::{NumberType, Value};
use crate::reflect::tables::{Context, Global};
use crate::{Id, Str};

/// A scalar constant whose value a pipeline may choose.
#[derive(Clone, Copy)]
pub struct SpecConstant<'r> {
    context: Context<'r>,
    global: &'r Global,
}

impl<'r> Item<'r> for SpecConstant<'r> {
    #[inline]
    fn read(listed: Listed<'r>) -> Option<Self> {
        Some(Self { context: listed.context, global: listed.context.listed_global(listed.word)? })
    }
}

impl<'r> SpecConstant<'r> {
    /// The constant's result id.
    #[inline]
    pub fn id(self) -> Id {
        self.global.id
    }

    /// The number that a pipeline selects it by. Several constants may share one.
    #[inline]
    pub fn spec_id(self) -> u32 {
        self.global.rank.spec_id()
    }

    /// The name.
    #[inline]
    pub fn name(self) -> Option<Str<'r>> {
        self.context.name(self.id())
    }

    /// The type of a number. A Boolean gives `None`.
    pub fn number_type(self) -> Option<NumberType> {
        self.context
            .number_type(self.global.ty)
            .filter(|_| !matches!(self.default_value(), Value::Bool(_)))
    }

    /// The value that the module gives it.
    pub fn default_value(self) -> Value {
        let default =
            self.context.definition(self.id()).and_then(|raw| self.context.literal(raw).value());
        // A constant without a value fails the reflection, so this fallback is never taken.
        default.unwrap_or(Value::Bool(false))
    }

    /// The value that this reflection used: the caller's, or else the default.
    pub fn value(self) -> Value {
        self.context.constant(self.id()).value().unwrap_or_else(|| self.default_value())
    }
}

debug_from_accessors!(SpecConstant: spec_id name number_type default_value);
