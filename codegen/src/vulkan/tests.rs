//! Feeds the generator a tiny registry, with the quirks of the real one.

use anyhow::Result;

use super::depends::{Way, ways};
use super::registry::Registry;
use super::{ash, files, promises, record, table, vuids};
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
          <extension name="VK_KHR_base" depends="VK_VERSION_1_1">
            <require><feature struct="S" name="one,other"/></require>
            <require depends="VK_KHR_wide,(VK_VERSION_1_2+S::wide)">
              <feature struct="S" name="other"/></require></extension>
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
    let error = files(&grammar, "capability Int65 1.0\n".to_owned(), String::new()).unwrap_err();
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
fn a_promise_has_a_row_for_each_way_to_meet_its_condition() {
    let text = table::render(&with_registry("", promises::facts).unwrap());
    assert!(text.lines().filter(|line| !line.starts_with('#')).eq([
        "promised S other VK_KHR_base VK_KHR_wide",
        "promised S other VK_KHR_base 1.2 S::wide",
    ]));
}

#[test]
fn a_rule_belongs_to_the_family_that_it_names_or_whose_page_it_is_on() {
    let text = "[open,refpage='A',desc='']\n  * [[VUID-{refpage}-x-2]]\n  * [[VUID-B-y-3]]\n\
                [open,refpage='B']\n  * [[VUID-{refpage}-z-4]]\n  * [[VUID-A-None-1]]";
    assert_eq!([vuids::numbers(text, "A"), vuids::numbers(text, "B")], [["1", "2"], ["3", "4"]]);
}

#[test]
fn only_the_features_of_ashs_structs_are_recorded() {
    let source = "\npub struct Other {\n    pub x: u32,\n}\npub struct PhysicalDeviceWideFeatures<'a> {\n    \
                  pub s_type: T,\n    pub wide: Bool32,\n    pub _marker: M,\n}\nimpl X {\n    pub fn f(a: A)";
    assert!(ash::parse(&ash::record(source)).eq([("PhysicalDeviceWideFeatures", vec!["wide"])]));
}

#[test]
fn the_table_reads_back() {
    assert_eq!(table::render(&table::parse(TABLE).unwrap()), TABLE);
}
