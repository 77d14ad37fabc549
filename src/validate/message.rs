//! The text of an error.

use core::fmt::{self, Display, Formatter};

use super::engine::term::{Class, Demand, Relation, Term};
use super::error::{Citation, Cited, Expected, Found, TypeSummary, ValidationError};
use crate::base::message::ShortList;
use crate::enums::StorageClass;
use crate::grammar::Entry;
use crate::{ErrorKind, Opcode};

impl Display for ValidationError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "word {}", self.offset)?;
        if self.is_in_instruction {
            write!(f, " ({})", self.opcode)?;
        }
        self.operand.map_or(Ok(()), |operand| write!(f, ", {operand}"))?;
        match self.expected {
            Expected::Readable(cause @ ErrorKind::LimitExceeded { .. }) => {
                write!(f, ": cannot be validated: {cause}")?;
            }
            Expected::Readable(cause) if self.is_unknown() => {
                write!(f, ": cannot be validated, since it has an {cause}")?;
            }
            Expected::Readable(cause) => write!(f, ": {cause}")?,
            expected => write!(f, ": expected {expected}, but found {}", self.found)?,
        }
        write!(f, " [{}]", self.source)
    }
}

impl Display for Citation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Cited::Own => f.write_str("SPIR-V"),
            Cited::Instruction(opcode) => {
                let extension = opcode.entry().and_then(extension_of);
                write!(f, "{}, {opcode}", extension.unwrap_or("SPIR-V"))
            }
            Cited::Extended(set, number) => {
                let name = set.instruction(number).map_or("", Entry::name);
                write!(f, "{}, {name}", set.import_name().trim_end_matches('.'))
            }
            Cited::Enumerant(kind, value) => {
                let extension = kind.enumerant(value).and_then(extension_of);
                write!(f, "{}, {kind:?} ", extension.unwrap_or("SPIR-V"))?;
                kind.write_value(value, f)
            }
            Cited::Section(number) => write!(f, "SPIR-V {number}"),
            Cited::Standalone(rule) => write!(f, "VUID-StandaloneSpirv-{rule}"),
            Cited::BuiltIn(name, number) => write!(f, "VUID-{name}-{name}-{number:05}"),
            Cited::Other(source) => f.write_str(source),
        }
    }
}

/// The extension that describes something which is in no version of the core.
fn extension_of(entry: &'static Entry) -> Option<&'static str> {
    let capability = entry.capabilities().first();
    let enabler = capability.and_then(|first| crate::enums::Capability::KIND.enumerant(first.0));
    let named = entry.extensions().first().or(enabler.and_then(|entry| entry.extensions().first()));
    named.copied().filter(|_| entry.version().is_none())
}

impl Display for Expected {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Text(text) => f.write_str(text),
            Self::Number(text, number) => write!(f, "{text} {number}"),
            Self::Enumerant(text, kind, value) => {
                write!(f, "{text} ")?;
                kind.write_value(value, f)
            }
            Self::Term(term, other) => write_term(f, term, other),
            Self::Capability(only) | Self::Capabilities(&[only]) => {
                write!(f, "the module to declare the capability {only}")
            }
            Self::Capabilities(any) => {
                write!(f, "the module to declare one of the capabilities {}", ShortList(any))
            }
            Self::Availability([], None) => f.write_str("something that is not reserved"),
            Self::Availability([], Some(version)) => write!(f, "SPIR-V {version} or later"),
            Self::Availability(extensions, version) => {
                f.write_str("the module to declare the extension ")?;
                write_choices(f, extensions.iter())?;
                version.map_or(Ok(()), |version| write!(f, ", or to be SPIR-V {version} or later"))
            }
            Self::VersionUpTo(version) => write!(f, "SPIR-V {version} or earlier"),
            Self::Stages(stages) => {
                f.write_str("a use only in the execution model ")?;
                write_choices(f, stages.models())
            }
            Self::Readable(cause) => cause.fmt(f),
        }
    }
}

fn write_choices(f: &mut Formatter<'_>, choices: impl Iterator<Item: Display>) -> fmt::Result {
    let mut choices = choices.enumerate().peekable();
    while let Some((place, choice)) = choices.next() {
        let separator = if choices.peek().is_some() { ", " } else { " or " };
        write!(f, "{}{choice}", if place == 0 { "" } else { separator })?;
    }
    Ok(())
}

fn write_term(f: &mut Formatter<'_>, term: Term, other: &str) -> fmt::Result {
    match term.demand {
        _ if term.relation.contains(Relation::TYPE) => return write!(f, "the type of {other}"),
        Demand::Type(opcode) => return write!(f, "the type {opcode}"),
        Demand::PointerTo(opcode) => return write!(f, "a pointer to an {opcode}"),
        Demand::Pointer => return f.write_str("a pointer"),
        Demand::Constant => f.write_str("a constant that is ")?,
        Demand::Array(0) => f.write_str("an array, each ")?,
        Demand::Array(length) => write!(f, "an array of {length}, each ")?,
        _ => {}
    }
    write_class(f, term.class)?;
    if let Demand::Columns(columns) = term.demand {
        write!(f, " in each of {columns} columns")?;
    }
    let relations = [
        (Relation::LANES, "number of components"),
        (Relation::WIDTH, "width"),
        (Relation::COMPONENT, "component type"),
    ];
    let mut joint = ", with the";
    for (_, name) in relations.iter().filter(|(relation, _)| term.relation.contains(*relation)) {
        write!(f, "{} {name}", core::mem::replace(&mut joint, " and the"))?;
    }
    if term.relation.is_empty() { Ok(()) } else { write!(f, " of {other}") }
}

fn write_class(f: &mut Formatter<'_>, class: Class) -> fmt::Result {
    type Names = &'static [(Class, &'static str)];
    const FORMS: Names = &[
        (Class::SCALAR, "scalar"),
        (Class::VECTOR, "vector"),
        (Class::MATRIX, "matrix"),
        (Class::COOPERATIVE, "cooperative matrix"),
    ];
    const WIDTHS: Names = &[
        (Class::WIDTH_8, "8"),
        (Class::WIDTH_16, "16"),
        (Class::WIDTH_32, "32"),
        (Class::WIDTH_64, "64"),
    ];
    const LANES: Names = &[
        (Class::LANES_2, "2"),
        (Class::LANES_3, "3"),
        (Class::LANES_4, "4"),
        (Class::LANES_8_OR_16, "8, 16"),
    ];
    if class.contains(Class::OTHER) {
        return f.write_str("a value");
    }
    let named =
        |names: Names| names.iter().filter(|(bit, _)| class.contains(*bit)).map(|row| row.1);
    f.write_str("a ")?;
    write_choices(f, named(FORMS))?;
    f.write_str(" of ")?;
    if !class.contains(Class::WIDTHS) {
        write_choices(f, named(WIDTHS))?;
        f.write_str("-bit ")?;
    }
    let integer = if class.contains(Class::SIGNED) { "integer" } else { "unsigned integer" };
    let numbers = [
        (Class::BOOL, "Boolean"),
        (Class::UNSIGNED, integer),
        (Class::IEEE, if class.contains(Class::BFLOAT) { "float" } else { "IEEE float" }),
    ];
    write_choices(f, numbers.iter().filter(|(bit, _)| class.contains(*bit)).map(|row| row.1))?;
    f.write_str(" type")?;
    if !class.contains(Class::LANES) {
        f.write_str(" with ")?;
        write_choices(f, named(LANES))?;
        f.write_str(" components")?;
    }
    Ok(())
}

impl Display for Found {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Text(text) => f.write_str(text),
            Self::Opcode(opcode) => opcode.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Version(version) => write!(f, "SPIR-V {version}"),
            Self::Enumerant(kind, value) => kind.write_value(value, f),
            Self::Member(id, member) => write!(f, "member {member} of {id}"),
            Self::Offset(member, offset) => write!(f, "member {member} at offset {offset}"),
            Self::Unlisted(id) => write!(f, "one without {id}"),
            Self::Undefined(id) => write!(f, "{id}, which nothing defines"),
            Self::Untyped(id, opcode) => write!(f, "{id}, an {opcode}"),
            Self::Type(ty) => write!(f, "the type {ty}"),
            Self::Integer { id, number, ty, width, is_signed } => {
                let sign = if is_signed { "signed" } else { "unsigned" };
                write!(f, "{id}, the constant {number} of type {ty} ({width}-bit {sign} integer)")
            }
            Self::Value(id, opcode, ty) => write!(f, "{id}, an {opcode} of type {ty}"),
        }
    }
}

impl Display for TypeSummary {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { id, opcode, class, width, number, part } = *self;
        let (count, storage) = (number, StorageClass(number));
        write!(f, "{id} (")?;
        match opcode {
            Opcode::TypePointer => return write!(f, "pointer to {part} in {storage})"),
            Opcode::TypeUntypedPointerKHR => return write!(f, "untyped pointer in {storage})"),
            Opcode::TypeArray if count > 0 => return write!(f, "array of {count} {part})"),
            Opcode::TypeMatrix => write!(f, "matrix of {count} columns of ")?,
            Opcode::TypeVector => write!(f, "vector of {count}, ")?,
            _ if class.contains(Class::SCALAR) => {}
            _ => return write!(f, "{opcode})"),
        }
        let number = match class & Class::NUMBERS {
            Class::BOOL => return f.write_str("Boolean)"),
            Class::SIGNED => "signed integer",
            Class::UNSIGNED => "unsigned integer",
            Class::IEEE => "float",
            Class::POINTERS => return f.write_str("pointer)"),
            _ => "float with its own encoding",
        };
        write!(f, "{width}-bit {number})")
    }
}
