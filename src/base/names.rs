//! Vulkan's names, as people type them.

/// Whether `typed` is the `known` name in any letter case, with or without its `prefix`, `_BIT`,
/// `_EXT` and `_KHR`.
pub(crate) fn is_vulkan_name(typed: &str, prefix: &str, known: &str) -> bool {
    fn stem(name: &str) -> &str {
        name.trim_end_matches("_EXT").trim_end_matches("_KHR").trim_end_matches("_BIT")
    }
    stem(typed.trim().to_ascii_uppercase().trim_start_matches(prefix)) == stem(known)
}
