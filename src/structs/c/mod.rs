//! Writes bindings as a header that is both C11 and C++17.
//!
//! Each struct is defined once. Its names, with a shader's prefix or plain, are `typedef`s.

mod macros;
mod structs;

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Formatter};

use super::catalog::{Catalog, Remarks};
use super::definition::Definition;
use super::options::Options;
use super::reserved::is_declared_by_windows;
use super::shader::Shader;
use super::unit::Unit;
use macros::Macro;
use structs::{digest, write_struct};

const PREAMBLE: &str = "
#include <stddef.h>
#include <stdint.h>

#ifndef SPIRV_VIEW_ASSERT
#ifdef __cplusplus
#define SPIRV_VIEW_ASSERT(condition) static_assert(condition, #condition)
#else
#define SPIRV_VIEW_ASSERT(condition) _Static_assert(condition, #condition)
#endif
#define SPIRV_VIEW_ASSERT_FIELD(type, field, offset, size) \\
    SPIRV_VIEW_ASSERT(offsetof(type, field) == offset && sizeof(((type *)0)->field) == size)
#endif
";

/// What one shader declares, with its prefix on each name.
struct Prefixed {
    /// In the order of [`Unit::structs`].
    structs: Vec<String>,
    spec_struct: Option<String>,
    macros: Vec<Macro>,
}

impl Prefixed {
    fn new(unit: &Unit<'_>) -> Self {
        // The whole may be reserved though its parts are not, as `INT8` and `MAX` are.
        let prefixed = |name: &str| unit.scope.valid(&format!("{}_{name}", unit.name));
        let mut scope = unit.scope.clone();
        let mut macros = macros::of(unit);
        for Macro { name, .. } in &mut macros {
            *name = prefixed(&scope.make_up(name));
        }
        Self {
            structs: unit.structs.iter().map(|(name, _)| prefixed(name)).collect(),
            spec_struct: unit.spec_struct.as_ref().map(|spec| prefixed(&spec.name)),
            macros,
        }
    }

    fn names(&self) -> impl Iterator<Item = &String> {
        let macros = self.macros.iter().map(|item| &item.name);
        self.structs.iter().chain(&self.spec_struct).chain(macros)
    }
}

/// Every name that starts with this shader's prefix.
pub(super) fn prefixed_names(prefix: &str, shader: &Shader, options: &Options) -> Vec<String> {
    let catalog = Catalog::new([(prefix, shader)], options);
    let own = catalog.units.iter().map(Prefixed::new);
    own.flat_map(|own| own.names().cloned().collect::<Vec<_>>()).collect()
}

pub(super) fn write(f: &mut Formatter<'_>, catalog: &Catalog<'_>) -> fmt::Result {
    let prefixed: Vec<_> = catalog.units.iter().map(Prefixed::new).collect();
    let taken: BTreeSet<_> = prefixed.iter().flat_map(Prefixed::names).collect();
    let plain_names = || catalog.plain_names.iter().filter(|(name, _)| !taken.contains(name));

    f.write_str(PREAMBLE)?;
    let spec_structs = catalog.units.iter().filter_map(|unit| unit.spec_struct.as_ref());
    let definitions = catalog.structs.iter().map(|shared| &shared.definition);
    let definitions = definitions.chain(spec_structs.map(|spec| &spec.definition));
    let shielded = shielded_names(definitions, plain_names().map(|(name, _)| name));
    if !shielded.is_empty() {
        writeln!(
            f,
            "\n// A macro of an earlier header must not replace one of the shaders' names."
        )?;
    }
    for name in &shielded {
        writeln!(f, "#pragma push_macro(\"{name}\")\n#undef {name}")?;
    }

    let mut tags: Vec<String> = Vec::new();
    for (place, shared) in catalog.structs.iter().enumerate() {
        let is_plain = catalog.plain_names.get(&shared.name).is_some_and(|id| id.0 == place)
            && !taken.contains(&shared.name)
            && !is_declared_by_windows(&shared.name);
        // A tag from the content makes equal structs one type, also in headers of separate runs.
        let tag = if is_plain { shared.name.clone() } else { digest(shared, &tags)? };
        write_struct(f, &tag, &shared.definition, &shared.remarks, &tags)?;
        tags.push(tag);
    }

    let tag = |place: usize| tags.get(place).map_or("", String::as_str);
    for (name, id) in plain_names().filter(|(name, id)| *name != tag(id.0)) {
        let typedef = format!("typedef struct {} {name};", tag(id.0));
        if is_declared_by_windows(name) {
            writeln!(f, "\n#ifndef _WINDOWS_ // `windows.h` has this name.\n{typedef}\n#endif")?;
        } else {
            writeln!(f, "\n{typedef}")?;
        }
    }
    for (unit, own) in catalog.units.iter().zip(&prefixed) {
        if let Some((spec, name)) = unit.spec_struct.as_ref().zip(own.spec_struct.as_ref()) {
            write_struct(f, name, &spec.definition, &Remarks::default(), &tags)?;
        }
        writeln!(f, "\n// The bindings of `{}`.", unit.name)?;
        unit.remarks.iter().try_for_each(|remark| writeln!(f, "// {remark}"))?;
        for ((_, id), name) in unit.structs.iter().zip(&own.structs) {
            writeln!(f, "typedef struct {} {name};", tag(id.0))?;
        }
    }

    // Macros come last, since a field may be named like one.
    writeln!(f)?;
    shielded.iter().try_for_each(|name| writeln!(f, "#pragma pop_macro(\"{name}\")"))?;
    for Macro { comments, name, value } in prefixed.iter().flat_map(|own| &own.macros) {
        f.write_str(if comments.is_empty() { "" } else { "\n" })?;
        comments.iter().try_for_each(|comment| writeln!(f, "// {comment}"))?;
        writeln!(f, "#define {name} {value}")?;
    }
    Ok(())
}

/// The shaders' names that the header uses bare. No list could hold every macro that they might meet.
fn shielded_names<'n>(
    definitions: impl Iterator<Item = &'n Definition>,
    plain_names: impl Iterator<Item = &'n String>,
) -> BTreeSet<&'n String> {
    let fields = definitions.flat_map(Definition::data_fields).map(|field| &field.name);
    // The first cannot be a macro (C11, section 6.10.8), and the assertions need the second.
    fields.chain(plain_names).filter(|name| *name != "defined" && *name != "offsetof").collect()
}
