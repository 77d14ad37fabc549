//! Feeds the generator a tiny registry, with the quirks of the real one.

use anyhow::Result;

use super::depends::{Way, ways};
use super::registry::Registry;
use super::{files, record, table};
use crate::{normalise, pinned_sources};

const TABLE: &str = include_str!("../../vulkan.txt");

fn with_registry<T>(row: &str, job: impl FnOnce(&Registry<'_>) -> Result<T>) -> Result<T> {
    let xml = format!(
        r#"<registry><types>
          <type>#define <name>VK_HEADER_VERSION</name> 7</type>
          <type name="VkPhysicalDeviceVulkan12Features">
            <member><name>sType</name></member><member><name>other</name></member>
            <member><name>wide</name></member></type>
          <type name="VkPhysicalDeviceWideFeatures"><member><name>wide</name></member></type>
          <type name="VkPhysicalDeviceWideFeaturesKHR" alias="VkPhysicalDeviceWideFeatures"/>
          <type name="VkPhysicalDeviceWideFeaturesNV"><member><name>wide</name></member></type>
        </types>
        <feature number="1.2"><require><type name="VkPhysicalDeviceVulkan12Features"/>
          <type name="VkPhysicalDeviceWideFeatures"/></require></feature>
        <extensions>
          <extension name="VK_KHR_wide" depends="(VK_KHR_base+VK_KHR_host),VK_VERSION_1_2">
            <require><type name="VkPhysicalDeviceWideFeaturesKHR"/></require></extension>
          <extension name="VK_KHR_base" depends="VK_VERSION_1_1"/>
          <extension name="VK_KHR_host" type="instance"/>
        </extensions>
        <spirvextensions/>
        <spirvcapabilities><spirvcapability name="Int64">{row}</spirvcapability></spirvcapabilities>
        </registry>"#
    );
    job(&Registry::read(roxmltree::Document::parse(&xml)?.root_element())?)
}

fn recorded(attributes: &str) -> Result<Vec<String>> {
    let row = format!(r#"<enable struct="VkPhysicalDeviceVulkan12Features" {attributes}/>"#);
    let text = table::render(&with_registry(&row, record::spirv_routes)?);
    Ok(text.lines().filter(|line| !line.starts_with('#')).map(str::to_owned).collect())
}

#[test]
fn a_comma_gives_a_route_for_each_provider_with_its_own_struct() {
    assert_eq!(
        recorded(r#"feature="wide" requires="VK_VERSION_1_2,VK_KHR_wide""#).unwrap(),
        [
            "capability Int64 1.2 feature VkPhysicalDeviceVulkan12Features wide 1",
            "capability Int64 VK_KHR_wide feature VkPhysicalDeviceWideFeaturesKHR wide 0",
        ]
    );
}

#[test]
fn what_is_not_understood_stops_the_generator() {
    for (attributes, complaint) in [
        (r#"feature="wide" requires="VK_VERSION_1_2+VK_KHR_wide""#, "not a plain list"),
        (r#"feature="wide" requires="VK_KHR_wide" unless="x""#, "unknown attributes"),
        (r#"feature="narrow" requires="VK_KHR_wide""#, "has no narrow"),
        (r#"feature="wide" requires="VK_KHR_base""#, "no struct of VK_KHR_base"),
    ] {
        let error = format!("{:#}", recorded(attributes).unwrap_err());
        assert!(error.contains(complaint), "{error}");
    }
    let grammar = normalise::grammar(&pinned_sources().unwrap()).unwrap();
    let error = files(&grammar, "capability Int65 1.0\n".to_owned()).unwrap_err();
    assert_eq!(error.to_string(), "the grammar has no capability Int65");
}

#[test]
fn dependencies_are_alternatives_without_instance_extensions() {
    let of = |extension| {
        let text = |way: Way<'_>| format!("{} {:?}", way.version, way.extensions);
        with_registry("", |it| Ok(Vec::from_iter(ways(it, extension)?.into_iter().map(text))))
    };
    assert_eq!(of("VK_KHR_wide").unwrap(), ["1.2 {}", r#"1.0 {"VK_KHR_base"}"#]);
    assert_eq!(of("VK_KHR_base").unwrap(), ["1.1 {}"]);
}

#[test]
fn the_table_reads_back() {
    assert_eq!(table::render(&table::parse(TABLE).unwrap()), TABLE);
}
