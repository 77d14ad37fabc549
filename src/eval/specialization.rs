//! The caller's values for specialization constants, and the rule by which a constant takes one.

use alloc::collections::{BTreeMap, BTreeSet, btree_map};
use alloc::vec::Vec;
use core::cell::OnceCell;
use core::hash::{Hash, Hasher};
use core::iter::FusedIterator;

use crate::ErrorKind;
use crate::enums::FPEncoding;
use crate::number::{Number, NumberKind, NumberType, Value};

/// Values for specialization constants, by `SpecId`.
///
/// ```
/// use spirv_view::reflect::Specialization;
///
/// let values = Specialization::new().with(0, 16).with(1, true).with(2, 0.5);
/// assert_eq!(values.get(1), Some(true.into()));
/// ```
///
/// A value is checked against its constant's type when it is used. A Boolean takes `true`,
/// `false`, 1 or 0, and a number what [`Number::from_value`] accepts. Where a number shares
/// its id with a Boolean, it takes `true` and `false` too, as 1 and 0.
///
/// An integer is a number, also for a float. For a float's bits, use [`with_bits`](Self::with_bits).
/// For what a `VkSpecializationInfo` holds, use [`from_map_entries`](Self::from_map_entries).
///
/// It can be the key of a pipeline cache. Floats compare by their bits, so a NaN equals itself, and
/// 0.0 differs from -0.0. No constant's type is known yet, so `1`, `1.0` and `true` differ too.
/// Only the values are compared, and not whether absent ids are ignored.
#[derive(Clone, Default, Debug)]
pub struct Specialization {
    values: BTreeMap<u32, Value>,
    ignores_absent_ids: bool,
}

impl Specialization {
    /// No values, so that every constant keeps its default.
    pub const fn new() -> Self {
        Self { values: BTreeMap::new(), ignores_absent_ids: false }
    }

    /// Sets the constants with this `SpecId`, replacing any earlier value.
    #[must_use]
    pub fn with(mut self, spec_id: u32, value: impl Into<Value>) -> Self {
        self.values.insert(spec_id, value.into());
        self
    }

    /// Sets the constants with this `SpecId` to the value that their type stores as these bits.
    ///
    /// ```
    /// let one_and_a_half = spirv_view::reflect::Specialization::new().with_bits(0, 1.5f32.to_bits());
    /// ```
    #[must_use]
    pub fn with_bits(self, spec_id: u32, bits: impl Into<u64>) -> Self {
        self.with(spec_id, Value::Bits(bits.into()))
    }

    /// Whether edits and `SpecializationData` pass over a value whose id is absent, as Vulkan does,
    /// so that all stages can share one set. By default they take it for a mistake.
    #[must_use]
    pub fn ignore_absent_ids(self, ignore: bool) -> Self {
        Self { ignores_absent_ids: ignore, ..self }
    }

    pub(crate) fn ignores_absent_ids(&self) -> bool {
        self.ignores_absent_ids
    }

    /// The value for this `SpecId`.
    #[inline]
    pub fn get(&self, spec_id: u32) -> Option<Value> {
        self.values.get(&spec_id).copied()
    }

    /// Each `SpecId` with its value, in ascending order.
    pub fn iter(&self) -> SpecializationIter<'_> {
        SpecializationIter(self.values.iter())
    }

    /// The ids that have a value here but are not among `spec_ids`, in ascending order.
    ///
    /// Vulkan ignores such a value, so a mistyped id goes unnoticed unless you ask.
    ///
    /// ```
    /// # use spirv_view::reflect::{Reflection, Specialization};
    /// # let reflection = Reflection::from_words(spirv_view::include_spirv!(concat!(
    /// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv")))?;
    /// let values = Specialization::new().with(0, 16).with(99, true);
    /// let declared = reflection.spec_constants().map(|constant| constant.spec_id());
    /// assert_eq!(values.ids_missing_from(declared), [99]);
    /// # Ok::<(), spirv_view::Error>(())
    /// ```
    pub fn ids_missing_from(&self, spec_ids: impl IntoIterator<Item = u32>) -> Vec<u32> {
        let mut present: Vec<u32> = spec_ids.into_iter().collect();
        present.sort_unstable();
        let given = self.iter().map(|(spec_id, _)| spec_id);
        given.filter(|spec_id| present.binary_search(spec_id).is_err()).collect()
    }

    fn exact_entries(&self) -> impl Iterator<Item = (u32, ExactValue)> {
        self.iter().map(|(spec_id, value)| match value {
            Value::Bool(boolean) => (spec_id, ExactValue::Bool(boolean)),
            Value::Int(int) => (spec_id, ExactValue::Int(int)),
            Value::Float(float) => (spec_id, ExactValue::FloatBits(float.to_bits())),
            Value::Bits(bits) => (spec_id, ExactValue::Bits(bits, None)),
            Value::Bytes { bits, size } => (spec_id, ExactValue::Bits(bits, Some(size))),
        })
    }
}

/// A [`Value`] in a form that always equals itself.
#[derive(PartialEq, Eq, Hash)]
enum ExactValue {
    Bool(bool),
    Int(i128),
    FloatBits(u64),
    Bits(u64, Option<u32>),
}

impl PartialEq for Specialization {
    fn eq(&self, other: &Self) -> bool {
        self.exact_entries().eq(other.exact_entries())
    }
}

impl Eq for Specialization {}

impl Hash for Specialization {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // The length keeps neighbours in a larger key apart.
        state.write_usize(self.iter().len());
        self.exact_entries().for_each(|entry| entry.hash(state));
    }
}

/// A value at its constant's type.
#[derive(Clone, Copy)]
pub(crate) enum Scalar {
    Bool(bool),
    Number(Number),
}

/// The one rule for which values a module's constants take.
pub(crate) struct Resolver<'v> {
    values: &'v Specialization,
    boolean_ids: OnceCell<BTreeSet<u32>>,
}

impl<'v> Resolver<'v> {
    #[inline]
    pub(crate) fn new(values: &'v Specialization) -> Self {
        Self { values, boolean_ids: OnceCell::new() }
    }

    pub(crate) fn all(&self) -> &'v Specialization {
        self.values
    }

    /// The caller's value for a constant, if there is one. `ty` is its type, or `None` for a Boolean.
    ///
    /// `boolean_ids` lists the `SpecId`s of the module's Booleans. It is called at most once, and only
    /// if a number is given `true` or `false`.
    pub(crate) fn resolve<I: IntoIterator<Item = u32>>(
        &self,
        spec_id: u32,
        ty: Option<NumberType>,
        boolean_ids: impl FnOnce() -> I,
    ) -> Result<Option<Scalar>, ErrorKind> {
        let Some(mut value) = self.values.get(spec_id) else { return Ok(None) };
        if let (Some(_), Value::Bool(boolean)) = (ty, value)
            && self
                .boolean_ids
                .get_or_init(|| {
                    // `collect` would link a sort as well.
                    let mut ids = BTreeSet::new();
                    ids.extend(boolean_ids());
                    ids
                })
                .contains(&spec_id)
        {
            value = Value::Int(boolean.into());
        }
        let fitted = match (ty, value) {
            (Some(ty), _) => Number::from_value(ty, value).map(Scalar::Number),
            (None, Value::Bool(boolean)) => Some(Scalar::Bool(boolean)),
            (None, Value::Int(int @ (0 | 1))) => Some(Scalar::Bool(int == 1)),
            // Vulkan gives a Boolean as a `VkBool32`.
            (
                None,
                Value::Bits(bits @ (0 | 1)) | Value::Bytes { bits: bits @ (0 | 1), size: 4 },
            ) => Some(Scalar::Bool(bits == 1)),
            (None, _) => None,
        };
        fitted
            .map(Some)
            .ok_or_else(|| ErrorKind::ValueDoesNotFit { spec_id, type_name: type_name(ty) })
    }

    /// An array of constant data takes none of the caller's values, which are scalars.
    pub(crate) fn refuse_for_data(&self, spec_id: u32) -> Result<(), ErrorKind> {
        let refusal = ErrorKind::ValueDoesNotFit { spec_id, type_name: "an array" };
        self.values.get(spec_id).map_or(Ok(()), |_| Err(refusal))
    }
}

/// An error has no room for a [`NumberType`], so it has the type's name.
fn type_name(ty: Option<NumberType>) -> &'static str {
    use NumberKind::{EncodedFloat, Float, Signed, Unsigned};
    match ty.map(|ty| (ty.kind(), ty.width())) {
        None => "bool",
        Some((Unsigned, 8)) => "u8",
        Some((Unsigned, 16)) => "u16",
        Some((Unsigned, 32)) => "u32",
        Some((Unsigned, 64)) => "u64",
        Some((Signed, 8)) => "i8",
        Some((Signed, 16)) => "i16",
        Some((Signed, 32)) => "i32",
        Some((Signed, 64)) => "i64",
        Some((Unsigned | Signed, _)) => "an integer of unusual width",
        Some((Float, 16)) => "f16",
        Some((Float, 32)) => "f32",
        Some((Float, _)) => "f64",
        Some((EncodedFloat(FPEncoding::BFloat16KHR), _)) => "bf16",
        Some((EncodedFloat(FPEncoding::Float8E4M3EXT), _)) => "f8e4m3",
        Some((EncodedFloat(FPEncoding::Float8E5M2EXT), _)) => "f8e5m2",
        Some((EncodedFloat(_), _)) => "a float of unusual encoding",
    }
}

impl Extend<(u32, Value)> for Specialization {
    fn extend<I: IntoIterator<Item = (u32, Value)>>(&mut self, values: I) {
        values.into_iter().for_each(|(spec_id, value)| _ = self.values.insert(spec_id, value));
    }
}

impl FromIterator<(u32, Value)> for Specialization {
    fn from_iter<I: IntoIterator<Item = (u32, Value)>>(values: I) -> Self {
        let mut specialization = Self::new();
        specialization.extend(values);
        specialization
    }
}

impl<'a> IntoIterator for &'a Specialization {
    type Item = (u32, Value);
    type IntoIter = SpecializationIter<'a>;

    fn into_iter(self) -> SpecializationIter<'a> {
        self.iter()
    }
}

/// The entries of a [`Specialization`].
#[derive(Clone, Debug)]
pub struct SpecializationIter<'a>(btree_map::Iter<'a, u32, Value>);

impl Iterator for SpecializationIter<'_> {
    type Item = (u32, Value);

    fn next(&mut self) -> Option<(u32, Value)> {
        self.0.next().map(|(spec_id, value)| (*spec_id, *value))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for SpecializationIter<'_> {}
impl FusedIterator for SpecializationIter<'_> {}
