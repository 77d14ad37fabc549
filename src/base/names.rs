//! Vulkan's names, as people type them.

/// Whether `typed` is the `known` name in any letter case, alone or with its `prefix` and `_BIT`.
pub(crate) fn is_vulkan_name(typed: &str, prefix: &str, known: &str) -> bool {
    let typed = typed.trim().to_ascii_uppercase();
    let bare = typed.strip_prefix(prefix).unwrap_or(&typed);
    bare.strip_suffix("_BIT").unwrap_or(bare) == known
}
