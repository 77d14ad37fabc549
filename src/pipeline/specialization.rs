//! The map entries and bytes of a `VkSpecializationInfo`.

use alloc::vec::Vec;

use super::PipelineError;
use crate::base::map::Map;
use crate::number::Value;
use crate::reflect::{Reflection, Scalar, SpecConstant, Specialization};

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

impl SpecializationData {
    /// Encodes `values` at the types that these modules give them. The result serves each module.
    ///
    /// # Errors
    ///
    /// If no module has one of the ids, if a value does not fit its type, or if the types of one id
    /// need different bytes.
    pub fn new<'r>(
        reflections: impl IntoIterator<Item = &'r Reflection<'r>>,
        values: &Specialization,
    ) -> Result<Self, PipelineError> {
        let mut encoded: Map<u32, Option<(u64, usize)>> = Map::new();
        let constants: Vec<_> =
            reflections.into_iter().flat_map(Reflection::spec_constants).collect();
        let booleans = constants.iter().filter(|constant| constant.number_type().is_none());
        let values = &values.for_booleans(&mut booleans.map(|constant| constant.spec_id()));
        for constant in constants {
            let spec_id = constant.spec_id();
            let bytes = values.get(spec_id).map(|value| encode(constant, value)).transpose()?;
            if encoded.insert(spec_id, bytes).is_some_and(|earlier| earlier != bytes) {
                return Err(PipelineError::SpecIdConflict { spec_id });
            }
        }
        let mut result = Self { entries: Vec::new(), data: Vec::new() };
        for (spec_id, _) in values {
            let Some(Some((bits, size))) = encoded.get(spec_id).copied() else {
                return Err(PipelineError::NoSuchSpecId {
                    spec_id,
                    available: encoded.keys().collect(),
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

/// The bits of `value` at the constant's type, and their size in bytes.
fn encode(constant: SpecConstant<'_>, value: Value) -> Result<(u64, usize), PipelineError> {
    let fitted = Scalar::fit(constant.spec_id(), value, constant.number_type());
    Ok(match fitted.map_err(PipelineError::misfit)? {
        Scalar::Bool(boolean) => (boolean.into(), BOOL32_BYTES),
        Scalar::Number(number) => (number.bits(), number.ty().width().div_ceil(8) as usize),
    })
}
