//! Numbers, names and the values of constants, as C sees them.

use alloc::format;

use spirv_view::number::{NumberKind, NumberType, Value};
use spirv_view::pipeline::SpecializationEntry;
use spirv_view::reflect::{Access, Specialization};

use crate::arguments::{self, required};
use crate::error::{Failure, Out, Result, report};
use crate::{SPVV_CONFLICT, spvv_error, spvv_result, spvv_vk_specialization_info};

pub const SPVV_NONE: u32 = u32::MAX;
pub const SPVV_NO_SIZE: u64 = u64::MAX;

pub const SPVV_SCALAR_NONE: u32 = 0;
pub const SPVV_SCALAR_BOOL: u32 = 1;
pub const SPVV_SCALAR_SIGNED: u32 = 2;
pub const SPVV_SCALAR_UNSIGNED: u32 = 3;
pub const SPVV_SCALAR_FLOAT: u32 = 4;

pub const SPVV_VALUE_BITS: u32 = 256;
pub const SPVV_VALUE_BYTES: u32 = 65536;
/// Far more than any constant has, so a longer entry can be cut to it.
const MAX_VALUE_BYTES: u32 = 65535;

pub const SPVV_ACCESS_READ: u32 = 1;
pub const SPVV_ACCESS_WRITE: u32 = 2;
pub const SPVV_ACCESS_ATOMIC: u32 = 4;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct spvv_scalar {
    pub kind: u32,
    pub width: u32,
    pub encoding: u32,
}

impl spvv_scalar {
    pub(crate) const NONE: Self = Self { kind: SPVV_SCALAR_NONE, width: 0, encoding: SPVV_NONE };
    pub(crate) const BOOL: Self = Self { kind: SPVV_SCALAR_BOOL, ..Self::NONE };

    pub(crate) fn of(ty: NumberType) -> Self {
        let (kind, encoding) = match ty.kind() {
            NumberKind::Signed => (SPVV_SCALAR_SIGNED, SPVV_NONE),
            NumberKind::Unsigned => (SPVV_SCALAR_UNSIGNED, SPVV_NONE),
            NumberKind::EncodedFloat(encoding) => (SPVV_SCALAR_FLOAT, encoding.0),
            _ => (SPVV_SCALAR_FLOAT, SPVV_NONE),
        };
        Self { kind, width: ty.width(), encoding }
    }
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct spvv_value {
    pub spec_id: u32,
    pub kind: u32,
    pub integer: i64,
    pub real: f64,
}

impl spvv_value {
    pub(crate) fn of(spec_id: u32, ty: spvv_scalar, value: Value) -> Self {
        let (integer, real) = match value {
            Value::Bool(boolean) => (boolean.into(), 0.0),
            Value::Int(integer) => (integer as i64, 0.0),
            Value::Float(real) => (0, real),
            Value::Bytes { bits, size } => {
                let kind = SPVV_VALUE_BYTES + size.min(MAX_VALUE_BYTES);
                return Self { spec_id, kind, integer: bits as i64, real: 0.0 };
            }
            _ => return Self { spec_id, kind: SPVV_SCALAR_NONE, integer: 0, real: 0.0 },
        };
        Self { spec_id, kind: ty.kind, integer, real }
    }

    fn read(self) -> Result<Value> {
        match (self.kind, self.integer) {
            (SPVV_SCALAR_BOOL, 0 | 1) => Ok(Value::Bool(self.integer == 1)),
            (SPVV_SCALAR_BOOL, _) => {
                Err(Failure::argument("values", "has a Boolean beyond 0 and 1"))
            }
            (SPVV_SCALAR_SIGNED, integer) => Ok(Value::Int(integer.into())),
            (SPVV_SCALAR_UNSIGNED, integer) => Ok(Value::Int((integer as u64).into())),
            (SPVV_SCALAR_FLOAT, _) => Ok(Value::Float(self.real)),
            (SPVV_VALUE_BITS, bits) => Ok(Value::Bits(bits as u64)),
            (kind, bits) if kind & !MAX_VALUE_BYTES == SPVV_VALUE_BYTES => {
                Ok(Value::Bytes { bits: bits as u64, size: kind & MAX_VALUE_BYTES })
            }
            _ => Err(Failure::argument("values", "has an unknown kind")),
        }
    }
}

/// # Safety
///
/// As [`arguments::array`].
pub(crate) unsafe fn specialization(
    values: *const spvv_value,
    count: u32,
) -> Result<Specialization> {
    let mut all = Specialization::new();
    // SAFETY: the caller promises the same.
    for value in unsafe { arguments::array(values, count, "values") }? {
        if all.get(value.spec_id).is_some() {
            let message = format!("specialization constant {} is given twice", value.spec_id);
            return Err(Failure::new(SPVV_CONFLICT, message));
        }
        all = all.with(value.spec_id, value.read()?);
    }
    Ok(all)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_values_from_vk(
    info: Option<&spvv_vk_specialization_info>,
    values: *mut spvv_value,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    let convert = || {
        let info = required(info, "info")?;
        // SAFETY: the header asks for what Vulkan does of a `VkSpecializationInfo`.
        let (entries, data) = unsafe {
            let entries = arguments::array(info.map_entries, info.map_entry_count, "map_entries")?;
            (entries, arguments::long_array(info.data.cast(), info.data_size, "data")?)
        };
        if values.is_null() && !entries.is_empty() {
            return Err(Failure::argument("values", "is null"));
        }
        let entries = entries
            .iter()
            .map(|entry| SpecializationEntry::new(entry.constant_id, entry.offset, entry.size));
        for (at, (spec_id, value)) in
            Specialization::from_map_entries(entries, data)?.iter().enumerate()
        {
            // SAFETY: the header asks for room for a value for each entry.
            unsafe { values.add(at).write(spvv_value::of(spec_id, spvv_scalar::NONE, value)) };
        }
        Ok(())
    };
    report(error, convert())
}

pub(crate) fn access_bits(access: Access) -> u32 {
    (u32::from(access.reads()) * SPVV_ACCESS_READ)
        | (u32::from(access.writes()) * SPVV_ACCESS_WRITE)
        | (u32::from(access.is_atomic()) * SPVV_ACCESS_ATOMIC)
}

/// Writes as many as there is room for, and returns how many there are.
///
/// # Safety
///
/// `output` is null, or has room for `capacity` numbers.
pub(crate) unsafe fn copy_out(numbers: &[u32], output: *mut u32, capacity: u32) -> u32 {
    if !output.is_null() {
        let count = numbers.len().min(capacity as usize);
        // SAFETY: both have room for `count`, and `numbers` is the library's own memory.
        unsafe { output.copy_from_nonoverlapping(numbers.as_ptr(), count) };
    }
    numbers.len() as u32
}
