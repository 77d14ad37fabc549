//! Specialization constants.

use super::Type;
use super::items::{Item, Listed};
use crate::eval::Constants;
use crate::number::{Number, NumberType, Value};
use crate::reflect::tables::{Constant, Context, Global};
use crate::types::Types;
use crate::{Id, Str, op};

/// A scalar constant whose value a pipeline may choose.
#[derive(Clone, Copy)]
pub struct SpecConstant<'r> {
    pub(crate) context: Context<'r>,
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
        self.global.rank.constant_id()
    }

    /// The name.
    #[inline]
    pub fn name(self) -> Option<Str<'r>> {
        self.context.name(self.id())
    }

    /// The type of a number. A Boolean gives `None`.
    pub fn number_type(self) -> Option<NumberType> {
        let number = self.context.definition_as::<op::SpecConstant>(self.id())?;
        self.context.readable_number(number.result_type())
    }

    /// The value that the module gives it.
    pub fn default_value(self) -> Value {
        // A constant without a value fails the reflection, so this fallback is never taken.
        self.default().and_then(Constant::value).unwrap_or(Value::Bool(false))
    }

    /// The same as its type stores it, in the low bits. A Boolean is 0 or 1.
    pub fn default_bits(self) -> u64 {
        match self.default() {
            Some(Constant::Number(number)) => number.bits(),
            other => matches!(other, Some(Constant::Bool(true))).into(),
        }
    }

    fn default(self) -> Option<Constant> {
        self.context.definition(self.id()).map(|raw| self.context.literal(raw))
    }

    /// The value that this reflection used: the caller's, or else the default.
    pub fn value(self) -> Value {
        self.context.constant(self.id()).value().unwrap_or_else(|| self.default_value())
    }
}

debug_from_accessors!(SpecConstant: spec_id name number_type default_value);

/// An array of integers whose bytes a pipeline may choose (`SPV_KHR_constant_data`).
///
/// A [`Specialization`](crate::reflect::Specialization) holds only scalars, so a reflection uses
/// the default.
#[derive(Clone, Copy)]
pub struct SpecData<'r> {
    pub(crate) context: Context<'r>,
    global: &'r Global,
    declaration: op::ConstantDataKHR<'r>,
}

impl<'r> Item<'r> for SpecData<'r> {
    fn read(Listed { context, word, .. }: Listed<'r>) -> Option<Self> {
        let global = context.listed_global(word)?;
        Some(Self { context, global, declaration: context.definition(global.id)?.like() })
    }
}

impl<'r> SpecData<'r> {
    /// The constant's result id.
    pub fn id(self) -> Id {
        self.global.id
    }

    /// The number that a pipeline selects it by.
    pub fn spec_id(self) -> u32 {
        self.global.rank.constant_id()
    }

    /// The name.
    pub fn name(self) -> Option<Str<'r>> {
        self.context.name(self.id())
    }

    /// The array's type.
    pub fn ty(self) -> Type<'r> {
        Type::new(self.context, self.global.ty)
    }

    /// The elements that the module gives it. They are fewer than its length if that was raised.
    pub fn default_values(self) -> impl Iterator<Item = Number> + Clone + use<'r> {
        let length = u32::try_from(self.context.total_length(self.global.ty)).unwrap_or(u32::MAX);
        (0..length).map_while(move |index| self.context.datum(self.declaration, index))
    }
}

debug_from_accessors!(SpecData: spec_id name ty);
