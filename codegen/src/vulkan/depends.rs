//! Which other extensions must be enabled with an extension.

use std::collections::BTreeSet;

use anyhow::Result;

use super::registry::Registry;

const FIRST_VERSION: &str = "1.0";

/// A least version and some device extensions, which together let an extension be enabled.
#[derive(Clone, PartialEq, Debug)]
pub struct Way<'a> {
    pub version: String,
    /// The condition of a promise may have features here too, as `Struct::member`.
    pub extensions: BTreeSet<&'a str>,
}

impl Way<'_> {
    pub fn free() -> Self {
        Self { version: FIRST_VERSION.into(), extensions: BTreeSet::new() }
    }

    fn and(&self, other: &Self) -> Self {
        let version = self.version.clone().max(other.version.clone());
        Self { version, extensions: &self.extensions | &other.extensions }
    }

    fn asks_no_more_than(&self, other: &Self) -> bool {
        self.version <= other.version && self.extensions.is_subset(&other.extensions)
    }
}

/// Every way to meet what `extension` itself depends on, those with fewer extensions first.
pub fn ways<'a>(registry: &Registry<'a>, extension: &str) -> Result<Vec<Way<'a>>> {
    let mut all = match registry.provider(extension)?.element.attribute("depends") {
        Some(expression) => evaluate(registry, expression)?,
        None => vec![Way::free()],
    };
    all.sort_by_key(|way| (way.extensions.len(), way.version.clone()));
    let mut kept: Vec<Way<'_>> = Vec::new();
    for way in all {
        if !kept.iter().any(|earlier| earlier.asks_no_more_than(&way)) {
            kept.push(way);
        }
    }
    Ok(kept)
}

/// `+` is "and" and `,` is "or". They bind alike, from left to right.
pub fn evaluate<'a>(registry: &Registry<'a>, expression: &'a str) -> Result<Vec<Way<'a>>> {
    let mut depth = 0;
    let last_operator = expression.char_indices().rfind(|(_, c)| {
        depth += i32::from(*c == ')') - i32::from(*c == '(');
        depth == 0 && matches!(c, '+' | ',')
    });
    if let Some((at, operator)) = last_operator {
        let left = evaluate(registry, &expression[..at])?;
        let right = evaluate(registry, &expression[at + 1..])?;
        return Ok(match operator {
            '+' => left.iter().flat_map(|one| right.iter().map(|other| one.and(other))).collect(),
            _ => [left, right].concat(),
        });
    }
    if let Some(inner) = expression.strip_prefix('(').and_then(|it| it.strip_suffix(')')) {
        return evaluate(registry, inner);
    }
    if let Some(version) = core_version(expression) {
        return Ok(vec![Way { version, ..Way::free() }]);
    }
    if expression.contains("::") {
        return Ok(vec![Way { extensions: BTreeSet::from([expression]), ..Way::free() }]);
    }
    // An instance extension is none of the device's business.
    let other = registry.provider(expression)?;
    let of_device = (other.element.attribute("type") != Some("instance")).then_some(other.name);
    Ok(vec![Way { extensions: of_device.into_iter().collect(), ..Way::free() }])
}

/// `1.2` for `VK_VERSION_1_2`.
pub fn core_version(name: &str) -> Option<String> {
    Some(name.strip_prefix("VK_VERSION_")?.replace('_', "."))
}
