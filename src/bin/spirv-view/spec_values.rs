//! `ID=VALUE` and `NAME=VALUE` arguments, which give values to specialization constants.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use spirv_view::edit;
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
    /// Use this value for the specialization constant with this id or name: true, false, an integer, a float or bits:0x…
    #[arg(long = "spec", value_name = "ID=VALUE", value_parser = parse)]
    assignments: Vec<Assignment>,
}

impl SpecArguments {
    pub fn collect(&self) -> Result<SpecValues> {
        SpecValues::new(&self.assignments)
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Constant {
    Id(u32),
    Name(String),
}

impl fmt::Display for Constant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Id(spec_id) => write!(f, "specialization constant {spec_id}"),
            Self::Name(name) => write!(f, "specialization constant `{name}`"),
        }
    }
}

#[derive(Clone)]
pub struct Assignment {
    constant: Constant,
    value: Value,
    is_hexadecimal: bool,
}

pub fn parse(text: &str) -> std::result::Result<Assignment, String> {
    let constant = |text: &str| {
        text.parse().map(Constant::Id).ok().or_else(|| lists::name(text).map(Constant::Name))
    };
    let split = lists::sides(text).and_then(|(left, value)| Some((constant(left)?, value)));
    let (constant, text) = split.ok_or("expected a SpecId or a name, and a value, such as 0=16")?;
    let value = text.parse::<Value>().map_err(|error| error.to_string())?;
    let is_hexadecimal = text.contains(['x', 'X']) && !matches!(value, Value::Bits(_));
    Ok(Assignment { constant, value, is_hexadecimal })
}

/// The values as they were typed. A name may mean another id in each module.
pub struct SpecValues(Vec<Assignment>);

impl SpecValues {
    /// Refuses a constant that is given twice, since one of its values would be ignored.
    pub fn new(assignments: &[Assignment]) -> Result<Self> {
        let mut seen = BTreeSet::new();
        match assignments.iter().find(|assignment| !seen.insert(&assignment.constant)) {
            Some(repeated) => {
                Err(Failure::Usage(format!("{} is set more than once", repeated.constant)))
            }
            None => Ok(Self(assignments.to_vec())),
        }
    }

    pub fn resolve(&self, module: Module<'_>) -> Result<Resolved> {
        let mut resolved = Resolved::default();
        let names = self.0.iter().filter_map(|assignment| match &assignment.constant {
            Constant::Name(name) => Some(name.as_str()),
            Constant::Id(_) => None,
        });
        let names: Vec<&str> = names.collect();
        let named =
            if names.is_empty() { Vec::new() } else { edit::spec_ids_named(module, &names)? };
        let mut named = named.into_iter();
        for Assignment { constant, value, is_hexadecimal } in &self.0 {
            let spec_id = match constant {
                Constant::Id(spec_id) => *spec_id,
                Constant::Name(name) => match named.next().flatten() {
                    Some(spec_id) => spec_id,
                    None => {
                        resolved.unknown_name.get_or_insert_with(|| name.clone());
                        continue;
                    }
                },
            };
            if resolved.values.get(spec_id).is_some() {
                return Err(Failure::input(format_args!(
                    "{} is set more than once, through a name",
                    Constant::Id(spec_id)
                )));
            }
            resolved.values.extend([(spec_id, *value)]);
            resolved.hexadecimal.extend(is_hexadecimal.then_some((spec_id, *value)));
        }
        Ok(resolved)
    }

    /// Reflects a module with these values, and passes on the warnings about them.
    pub fn reflect<'m>(
        &self,
        module: Module<'m>,
        mut warn: impl FnMut(Vec<String>) -> Result,
    ) -> Result<Reflection<'m>> {
        let resolved = self.resolve(module)?;
        warn(resolved.warnings(module))?;
        let reflection = Reflection::specialized(module, &resolved.values)?;
        warn(Vec::from_iter(fault(&reflection)))?;
        Ok(reflection)
    }

    /// The constants that have a value, and that the module has.
    fn present(&self, reflection: &Reflection<'_>) -> impl Iterator<Item = &Constant> {
        let ways_to_name = |constant: SpecConstant<'_>| {
            let name = constant.name().map(|name| Constant::Name(name.into()));
            name.into_iter().chain([Constant::Id(constant.spec_id())])
        };
        let declared: BTreeSet<Constant> =
            reflection.spec_constants().flat_map(ways_to_name).collect();
        let given = self.0.iter().map(|assignment| &assignment.constant);
        given.filter(move |constant| declared.contains(constant))
    }

    /// A warning for each value that the module has no constant for.
    pub fn unused_by(&self, reflection: &Reflection<'_>) -> Vec<String> {
        let mut seen = SeenConstants::default();
        seen.note(reflection, self);
        seen.missing(self).map(|constant| format!("there is no {constant}")).collect()
    }
}

/// A warning if the values that a module was reflected with make it invalid.
pub fn fault(reflection: &Reflection<'_>) -> Option<String> {
    reflection.check_specialization().err().map(invalid_values)
}

pub fn invalid_values(cause: spirv_view::Error) -> String {
    format!("no pipeline may use these values of the constants: {cause}")
}

/// The values for one module.
#[derive(Default)]
pub struct Resolved {
    pub values: Specialization,
    /// The values that were typed in hexadecimal, by id.
    hexadecimal: BTreeMap<u32, Value>,
    /// The first name that no constant has.
    unknown_name: Option<String>,
}

impl Resolved {
    pub fn refuse_unknown_names(&self, module: Module<'_>) -> Result {
        // Asking for it alone gives the error that lists the names which there are.
        self.unknown_name
            .iter()
            .try_for_each(|name| Ok(edit::spec_id_named(module, name).map(drop)?))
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
                 as the number {value}, not as bits, which are given as bits:0x…"
            ))
        };
        spec_ids.into_iter().filter_map(warning).collect()
    }
}

/// The constants of several modules, each of which may lack some that have a value.
#[derive(Default)]
pub struct SeenConstants {
    spec_ids: BTreeSet<u32>,
    with_values: BTreeSet<Constant>,
}

impl SeenConstants {
    pub fn note(&mut self, reflection: &Reflection<'_>, spec: &SpecValues) {
        if !spec.0.is_empty() {
            self.spec_ids.extend(reflection.spec_constants().map(SpecConstant::spec_id));
            self.with_values.extend(spec.present(reflection).cloned());
        }
    }

    fn missing<'s>(&self, spec: &'s SpecValues) -> impl Iterator<Item = &'s Constant> {
        let given: BTreeSet<&Constant> =
            spec.0.iter().map(|assignment| &assignment.constant).collect();
        given.into_iter().filter(|constant| !self.with_values.contains(constant))
    }

    /// Refuses a value that no module has a constant for.
    pub fn refuse_unused(&self, spec: &SpecValues) -> Result {
        let Some(constant) = self.missing(spec).next() else { return Ok(()) };
        Err(Failure::Input(format!(
            "no shader has {constant}; they have {}",
            short_list(&self.spec_ids)
        )))
    }
}
