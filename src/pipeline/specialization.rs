//! The map entries and bytes of a `VkSpecializationInfo`.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::PipelineError;
use crate::eval::{Resolver, Scalar, Specialization};
use crate::number::Value;
use crate::reflect::{Reflection, SpecData};
use crate::types::Types;

/// A Boolean is given as a `VkBool32` (Vulkan, "Specialization Constants").
const BOOL32_BYTES: usize = 4;

/// What a `VkSpecializationInfo` points to.
///
/// ```
/// use spirv_view::pipeline::SpecializationData;
/// use spirv_view::reflect::{Reflection, Specialization};
///
/// # let module = spirv_view::Module::new(spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv")))?;
/// let values = Specialization::new().with(0, 16);
/// let fragment = Reflection::specialized(module, &values)?;
/// let specialization = SpecializationData::new([&fragment], &values)?;
/// assert_eq!(specialization.data(), 16u32.to_ne_bytes());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct SpecializationData {
    entries: Vec<SpecializationEntry>,
    data: Vec<u8>,
}

/// A `VkSpecializationMapEntry`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct SpecializationEntry {
    spec_id: u32,
    offset: u32,
    size: usize,
}

impl SpecializationEntry {
    /// The entry for the `size` bytes at `offset`.
    pub const fn new(spec_id: u32, offset: u32, size: usize) -> Self {
        Self { spec_id, offset, size }
    }

    /// The constant's `SpecId`.
    pub fn spec_id(&self) -> u32 {
        self.spec_id
    }

    /// Where its bytes start in the data.
    pub fn offset(&self) -> u32 {
        self.offset
    }

    /// How many bytes it has. A Boolean has 4.
    pub fn size(&self) -> usize {
        self.size
    }
}

impl Specialization {
    /// The values in a `VkSpecializationInfo`. Each is read at its constant's type when it is used,
    /// and must have that type's size.
    ///
    /// ```
    /// use spirv_view::pipeline::SpecializationEntry;
    /// use spirv_view::reflect::Specialization;
    ///
    /// let data = [16u32.to_ne_bytes(), 0.5f32.to_ne_bytes()].concat();
    /// let entries = [SpecializationEntry::new(0, 0, 4), SpecializationEntry::new(1, 4, 4)];
    /// let values = Specialization::from_map_entries(entries, &data)?.ignore_absent_ids(true);
    /// # Ok::<(), spirv_view::pipeline::PipelineError>(())
    /// ```
    ///
    /// With the feature `ash-0-38`, it also takes a slice of `vk::SpecializationMapEntry`.
    ///
    /// # Errors
    ///
    /// If an entry reaches past the data, or two have one id.
    pub fn from_map_entries(
        entries: impl IntoIterator<Item: Into<SpecializationEntry>>,
        data: &[u8],
    ) -> Result<Self, PipelineError> {
        entries.into_iter().try_fold(Self::new(), |values, entry| {
            let SpecializationEntry { spec_id, offset, size } = entry.into();
            let invalid = |reason| PipelineError::InvalidMapEntry { spec_id, reason };
            // VUID-VkSpecializationInfo-constantID-04911
            if values.get(spec_id).is_some() {
                return Err(invalid("is given twice"));
            }
            // VUID-VkSpecializationInfo-pMapEntries-00774
            let bytes = data.get(offset as usize..).and_then(|rest| rest.get(..size));
            Ok(values.with(spec_id, value_of(bytes.ok_or(invalid("reaches past the data"))?)))
        })
    }
}

impl From<&SpecializationEntry> for SpecializationEntry {
    fn from(entry: &Self) -> Self {
        *entry
    }
}

/// The data is in the host's byte order.
fn value_of(bytes: &[u8]) -> Value {
    let append = |bits: u64, byte: &u8| bits << 8 | u64::from(*byte);
    let bits = match bytes.len() {
        9.. => 0,
        _ if cfg!(target_endian = "big") => bytes.iter().fold(0, append),
        _ => bytes.iter().rev().fold(0, append),
    };
    Value::Bytes { bits, size: bytes.len().try_into().unwrap_or(u32::MAX) }
}

impl SpecializationData {
    /// Encodes `values` at the types that these modules give them. The result serves each module.
    ///
    /// # Errors
    ///
    /// If a value does not fit its type, if the types of one id need different bytes, or if no module
    /// has one of the ids and the values do not [ignore those](Specialization::ignore_absent_ids).
    pub fn new<'r>(
        reflections: impl IntoIterator<Item = &'r Reflection<'r>>,
        values: &Specialization,
    ) -> Result<Self, PipelineError> {
        let mut encoded: BTreeMap<u32, Option<(u64, usize)>> = BTreeMap::new();
        let reflections: Vec<_> = reflections.into_iter().collect();
        let constants: Vec<_> =
            reflections.iter().copied().flat_map(Reflection::spec_constants).collect();
        // These take no scalar, and they are not absent either.
        let arrays: BTreeSet<u32> = reflections
            .into_iter()
            .flat_map(Reflection::spec_data)
            .map(SpecData::spec_id)
            .collect();
        let boolean_ids = || {
            let booleans = constants.iter().filter(|constant| constant.number_type().is_none());
            booleans.map(|constant| constant.spec_id())
        };
        let resolver = Resolver::new(values);
        for constant in &constants {
            let spec_id = constant.spec_id();
            let chosen = resolver.resolve(spec_id, constant.number_type(), boolean_ids);
            let bytes =
                chosen.map_err(|kind| constant.context.error_at(constant.id(), kind))?.map(encode);
            if encoded.insert(spec_id, bytes).is_some_and(|earlier| earlier != bytes) {
                return Err(PipelineError::SpecIdConflict { spec_id });
            }
        }
        let mut result = Self { entries: Vec::new(), data: Vec::new() };
        for (spec_id, _) in values {
            let Some(Some((bits, size))) = encoded.get(&spec_id).copied() else {
                if values.ignores_absent_ids() && !arrays.contains(&spec_id) {
                    continue;
                }
                return Err(PipelineError::NoSuchSpecId {
                    spec_id,
                    available: encoded.into_keys().collect(),
                });
            };
            let offset = result.data.len().next_multiple_of(size);
            result.data.resize(offset, 0);
            let unused = if cfg!(target_endian = "big") { size_of::<u64>() - size } else { 0 };
            result.data.extend(bits.to_ne_bytes().iter().skip(unused).take(size));
            result.entries.push(SpecializationEntry { spec_id, offset: offset as u32, size });
        }
        Ok(result)
    }

    /// An entry for each value, by id.
    pub fn entries(&self) -> &[SpecializationEntry] {
        &self.entries
    }

    /// The values, each aligned to its size, in the host's byte order.
    pub fn data(&self) -> &[u8] {
        &self.data
    }
}

/// The bits of a value, and their size in bytes.
fn encode(value: Scalar) -> (u64, usize) {
    match value {
        Scalar::Bool(boolean) => (boolean.into(), BOOL32_BYTES),
        Scalar::Number(number) => (number.bits(), number.ty().width().div_ceil(8) as usize),
    }
}
