//! The caller's values for specialization constants.

use alloc::vec::Vec;
use core::iter::FusedIterator;

use crate::number::Value;

/// Values for specialization constants, by `SpecId`.
///
/// ```
/// use spirv_view::reflect::Specialization;
///
/// let values = Specialization::new().with(0, 16).with(1, true).with(2, 0.5);
/// assert_eq!(values.get(1), Some(true.into()));
/// ```
///
/// A value is checked against its constant's type when it is used, by the rules of
/// [`Number::from_value`](crate::number::Number::from_value).
#[derive(Clone, Default, PartialEq, Debug)]
pub struct Specialization {
    /// Sorted by id.
    values: Vec<(u32, Value)>,
}

impl Specialization {
    /// No values, so that every constant keeps its default.
    pub const fn new() -> Self {
        Self { values: Vec::new() }
    }

    /// Sets the constants with this `SpecId`, replacing any earlier value.
    #[must_use]
    pub fn with(mut self, spec_id: u32, value: impl Into<Value>) -> Self {
        self.extend([(spec_id, value.into())]);
        self
    }

    /// The value for this `SpecId`.
    #[inline]
    pub fn get(&self, spec_id: u32) -> Option<Value> {
        let at = self.values.binary_search_by_key(&spec_id, |entry| entry.0).ok()?;
        self.values.get(at).map(|entry| entry.1)
    }

    /// Each `SpecId` with its value, in ascending order.
    pub fn iter(&self) -> SpecializationIter<'_> {
        SpecializationIter(self.values.iter())
    }
}

impl Extend<(u32, Value)> for Specialization {
    fn extend<I: IntoIterator<Item = (u32, Value)>>(&mut self, values: I) {
        self.values.extend(values);
        // The sort is stable, so the last value for an id is the last of its run.
        self.values.sort_by_key(|entry| entry.0);
        self.values.dedup_by(|later, kept| {
            if later.0 == kept.0 {
                *kept = *later;
            }
            later.0 == kept.0
        });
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
pub struct SpecializationIter<'a>(core::slice::Iter<'a, (u32, Value)>);

impl Iterator for SpecializationIter<'_> {
    type Item = (u32, Value);

    fn next(&mut self) -> Option<(u32, Value)> {
        self.0.next().copied()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for SpecializationIter<'_> {}
impl FusedIterator for SpecializationIter<'_> {}
