//! `ID=VALUE` arguments, which give values to specialization constants.

use spirv_view::number::Value;
use spirv_view::reflect::Specialization;

use crate::failure::{Failure, Result};

/// The values that a command reflects with.
#[derive(clap::Args)]
pub struct SpecValues {
    /// Use this value for a specialization constant: true, false, an integer or a float
    #[arg(long = "spec", value_name = "ID=VALUE", value_parser = parse)]
    values: Vec<(u32, Value)>,
}

impl SpecValues {
    pub fn collect(&self) -> Result<Specialization> {
        collect(&self.values)
    }
}

pub fn parse(text: &str) -> std::result::Result<(u32, Value), String> {
    let split = text.split_once('=').and_then(|(id, value)| Some((id.parse().ok()?, value)));
    let (spec_id, value) = split.ok_or("expected a SpecId and a value, such as 0=16")?;
    value.parse::<Value>().map(|value| (spec_id, value)).map_err(|error| error.to_string())
}

/// Refuses an id that is given twice, since one of its values would be ignored.
pub fn collect(arguments: &[(u32, Value)]) -> Result<Specialization> {
    let mut values = Specialization::new();
    for &(spec_id, value) in arguments {
        if values.get(spec_id).is_some() {
            let message = format!("specialization constant {spec_id} is set more than once");
            return Err(Failure::Usage(message));
        }
        values = values.with(spec_id, value);
    }
    Ok(values)
}
