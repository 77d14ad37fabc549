//! A shader's specialization constants, and the sentences about what depends on them.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::allowance::Allowance;
use super::comments::quoted;
use super::shape::Primitive;
use crate::Result;
use crate::base::limits::steps;
use crate::eval::{self, Constants as _};
use crate::reflect::{Reflection, SpecConstant, Type};

/// A Boolean is given as a `VkBool32` (Vulkan, "Specialization Constants").
const BOOL32: Primitive = Primitive::Unsigned { bytes: 4 };

/// The constants that share a `SpecId`, and so take one value. The first gives the type.
#[derive(Clone, PartialEq)]
pub(super) struct Constant {
    pub(super) name: Option<String>,
    pub(super) primitive: Primitive,
    pub(super) default_bits: u64,
    /// The value that the shader was reflected with.
    pub(super) assumed_bits: u64,
    /// The same as text.
    assumed: String,
    pub(super) comment: String,
}

#[derive(Clone, PartialEq, Default)]
pub(super) struct Constants {
    pub(super) by_id: BTreeMap<u32, Constant>,
    /// Sentences about the constants that are no scalars, and so have no field.
    pub(super) left_out: Vec<String>,
}

impl Constants {
    pub(super) fn read(reflection: &Reflection<'_>, allowance: &mut Allowance) -> Result<Self> {
        let mut all = Self::default();
        for declared in reflection.spec_constants() {
            allowance.offset = reflection.context().offset_of(declared.id());
            let name = allowance.name(declared.name())?;
            // It is both a field and a row.
            allowance.spend_on_item(2 * name.as_ref().map_or(0, String::len))?;
            let constant = Constant::new(reflection, declared, name);
            if let Some(first) = all.by_id.get_mut(&declared.spec_id()) {
                let other = constant.name.as_ref().map(|name| quoted(name.bytes()));
                first.comment +=
                    &format!(" It also sets {}.", other.as_deref().unwrap_or("another"));
            } else {
                all.by_id.insert(declared.spec_id(), constant);
            }
        }
        for data in reflection.spec_data() {
            allowance.spend_on_item(0)?;
            let id = data.spec_id();
            all.left_out
                .push(format!("Specialization constant {id} is an array, and has no field."));
        }
        Ok(all)
    }

    /// The [`sentences`](Self::sentences) for the lengths in this type.
    pub(super) fn behind_lengths(
        &self,
        ty: Type<'_>,
        allowance: &mut Allowance,
    ) -> Result<Vec<String>> {
        let mut spec_ids = Vec::new();
        // The base type may be a vector whose length is a constant.
        for level in ty.array_levels().chain([ty.base()]) {
            let traced = level.traced_length();
            allowance.spend(traced.steps.saturating_sub(1).saturating_mul(steps::WORD))?;
            spec_ids.extend(traced.found);
        }
        self.sentences("length", spec_ids, allowance)
    }

    /// For each of the `spec_ids`, the end of a sentence which says that the `subject` depends on it.
    pub(super) fn sentences(
        &self,
        subject: &str,
        mut spec_ids: Vec<u32>,
        allowance: &mut Allowance,
    ) -> Result<Vec<String>> {
        spec_ids.sort_unstable();
        spec_ids.dedup();
        let sentence = |id: u32| {
            let constant = self.by_id.get(&id);
            let name = constant.and_then(|constant| constant.name.as_ref());
            let name = name.map(|name| format!(" ({})", quoted(name.bytes()))).unwrap_or_default();
            let value = constant.map_or("its default", |constant| &constant.assumed);
            allowance.spend_on_item(0)?;
            Ok(format!("the {subject} assumes that specialization constant {id}{name} is {value}."))
        };
        spec_ids.into_iter().map(sentence).collect()
    }
}

impl Constant {
    fn new(reflection: &Reflection<'_>, declared: SpecConstant<'_>, name: Option<String>) -> Self {
        let (primitive, ty) = match declared.number_type() {
            None => (BOOL32, "bool".into()),
            Some(number) => {
                let bytes = number.width().div_ceil(8).next_power_of_two().min(8) as u8;
                (Primitive::holding(number.kind(), bytes), number.to_string())
            }
        };
        let default_bits = declared.default_bits();
        // The bits, unlike the value, keep a NaN's payload.
        let assumed_bits = match reflection.context().constant(declared.id()) {
            eval::Constant::Bool(boolean) => boolean.into(),
            eval::Constant::Number(number) => number.bits(),
            _ => default_bits,
        };
        let (id, default) = (declared.spec_id(), declared.default_value());
        let assumed = declared.value().to_string();
        let comment = format!("Specialization constant {id}: `{ty}`, by default {default}.");
        Self { name, primitive, default_bits, assumed_bits, assumed, comment }
    }
}
