//! The features that come with a version or an extension (Vulkan, "Feature Requirements").

use anyhow::Result;

use super::depends::{Way, evaluate};
use super::registry::{Registry, attribute, children};
use super::table::Fact;

/// A fact for each way to meet a promise's condition.
pub fn facts(registry: &Registry<'_>) -> Result<Vec<Fact>> {
    let mut facts = Vec::new();
    for provider in &registry.providers {
        for block in provider.requirements() {
            for element in children(block, "feature") {
                let (structure, feature) =
                    (attribute(element, "struct")?, attribute(element, "name")?);
                // A list of which one must be supported promises none.
                if feature.contains(',') {
                    continue;
                }
                let ways = match block.attribute("depends") {
                    Some(condition) => evaluate(registry, condition)?,
                    None => vec![Way::free()],
                };
                for way in ways {
                    let version = (way.version != Way::free().version).then_some(way.version);
                    let others = way.extensions.into_iter().map(String::from);
                    let fact = Fact::Promise {
                        structure: structure.into(),
                        feature: feature.into(),
                        given: [provider.name.into()]
                            .into_iter()
                            .chain(version)
                            .chain(others)
                            .collect(),
                    };
                    if !facts.contains(&fact) {
                        facts.push(fact);
                    }
                }
            }
        }
    }
    Ok(facts)
}
