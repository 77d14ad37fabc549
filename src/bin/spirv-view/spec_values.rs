//! `ID=VALUE` arguments, which give values to specialization constants.

use std::collections::{BTreeMap, BTreeSet};

use spirv_view::enums::Decoration;
use spirv_view::number::{NumberType, Value};
use spirv_view::reflect::{Reflection, SpecConstant, Specialization};
use spirv_view::{Annotations, IdIndex, Instruction, Module, op};

use crate::failure::{Failure, Result};
use crate::lists;
use crate::text::short_list;

/// The values that a command reflects with.
#[derive(clap::Args)]
pub struct SpecArguments {
    /// Use this value for a specialization constant: true, false, an integer or a float
    #[arg(long = "spec", value_name = "ID=VALUE", value_parser = parse)]
    assignments: Vec<Assignment>,
}

impl SpecArguments {
    pub fn collect(&self) -> Result<SpecValues> {
        SpecValues::new(&self.assignments)
    }
}

#[derive(Clone, Copy)]
pub struct Assignment {
    spec_id: u32,
    value: Value,
    is_hexadecimal: bool,
}

pub fn parse(text: &str) -> std::result::Result<Assignment, String> {
    let split = lists::sides(text).and_then(|(id, value)| Some((id.parse().ok()?, value)));
    let (spec_id, text) = split.ok_or("expected a SpecId and a value, such as 0=16")?;
    let value = text.parse::<Value>().map_err(|error| error.to_string())?;
    Ok(Assignment { spec_id, value, is_hexadecimal: text.contains(['x', 'X']) })
}

pub struct SpecValues {
    pub values: Specialization,
    /// The values that were typed in hexadecimal, by id.
    hexadecimal: BTreeMap<u32, Value>,
}

impl SpecValues {
    /// Refuses an id that is given twice, since one of its values would be ignored.
    pub fn new(assignments: &[Assignment]) -> Result<Self> {
        let (mut values, mut hexadecimal) = (Specialization::new(), BTreeMap::new());
        for &Assignment { spec_id, value, is_hexadecimal } in assignments {
            if values.get(spec_id).is_some() {
                let message = format!("specialization constant {spec_id} is set more than once");
                return Err(Failure::Usage(message));
            }
            values = values.with(spec_id, value);
            hexadecimal.extend(is_hexadecimal.then_some((spec_id, value)));
        }
        Ok(Self { values, hexadecimal })
    }

    /// A warning for each float that is given in hexadecimal, which may have been meant as its bits.
    ///
    /// This does not reflect, since an edit takes modules that do not.
    pub fn warnings(&self, module: Module<'_>) -> Vec<String> {
        let annotations = (!self.hexadecimal.is_empty()).then(|| Annotations::new(module));
        let Some(Ok(annotations)) = annotations else { return Vec::new() };
        let index = IdIndex::new(module);
        let constants = module.instructions().filter_map(Instruction::cast::<op::SpecConstant>);
        let floats: BTreeSet<_> = constants
            .map(op::SpecConstant::result_id)
            .filter(|id| index.number_type(*id).is_some_and(NumberType::is_float))
            .collect();
        let spec_id = |id| annotations.decoration(id, Decoration::SpecId)?.value();
        let spec_ids: BTreeSet<u32> = floats.into_iter().filter_map(spec_id).collect();
        let warning = |spec_id| {
            let value = self.hexadecimal.get(&spec_id)?;
            Some(format!(
                "specialization constant {spec_id} is a float, and its hexadecimal value is read \
                 as the number {value}, not as bits"
            ))
        };
        spec_ids.into_iter().filter_map(warning).collect()
    }
}

/// The `SpecId`s of several modules, each of which may lack some that have a value.
#[derive(Default)]
pub struct SeenSpecIds(BTreeSet<u32>);

impl SeenSpecIds {
    pub fn note(&mut self, reflection: &Reflection<'_>, spec: &SpecValues) {
        if spec.values.iter().len() > 0 {
            self.0.extend(reflection.spec_constants().map(SpecConstant::spec_id));
        }
    }

    /// Refuses a value whose id no module has.
    pub fn refuse_unused(&self, spec: &SpecValues) -> Result {
        let missing = spec.values.ids_missing_from(self.0.iter().copied());
        let Some(id) = missing.first() else { return Ok(()) };
        let available = short_list(&self.0);
        Err(Failure::Input(format!(
            "no shader has specialization constant {id}; they have {available}"
        )))
    }
}
