//! What a device must offer.

use alloc::string::ToString;
use core::ffi::c_char;

use spirv_view::needs::{
    Alternative, Amount, Condition, DeviceLimit, Needs, Requirement, VulkanVersion,
};

use crate::arena::Arena;
use crate::error::{Failure, Out, Owned, Result, create};
use crate::{SPVV_NONE, arguments, spvv_entry_point, spvv_error, spvv_layout, spvv_result};

#[repr(C)]
pub struct spvv_alternative {
    pub version: u32,
    pub extension: *const c_char,
    pub structure: *const c_char,
    pub feature: *const c_char,
    pub property: *const c_char,
    pub value: *const c_char,
    pub structure_type: i32,
    pub structure_len: u32,
    pub feature_index: u32,
    pub dependency_count: u32,
    pub dependencies: *const *const c_char,
}

impl spvv_alternative {
    fn new(alternative: Alternative, needs: &Needs, arena: &Arena) -> Self {
        let feature = alternative.feature();
        let others = alternative.extension().map(|name| needs.dependencies(name));
        let (dependency_count, dependencies) = texts(others.unwrap_or_default().into_iter(), arena);
        Self {
            version: alternative.version().map_or(0, VulkanVersion::to_raw),
            extension: arena.text(alternative.extension()),
            structure: arena.text(alternative.structure()),
            feature: arena.text(feature.map(|feature| feature.name())),
            property: arena.text(alternative.property()),
            value: arena.text(alternative.value()),
            structure_type: feature.map_or(-1, |feature| feature.structure_type()),
            structure_len: feature.map_or(SPVV_NONE, |feature| feature.structure_len() as u32),
            feature_index: feature.map_or(SPVV_NONE, |feature| feature.index() as u32),
            dependency_count,
            dependencies,
        }
    }
}

#[repr(C)]
pub struct spvv_requirement {
    pub cause: *const c_char,
    pub message: *const c_char,
    pub any_of_count: u32,
    pub any_of: *const *const spvv_alternative,
}

impl spvv_requirement {
    fn new(requirement: &Requirement, needs: &Needs, arena: &Arena) -> Self {
        let ways = requirement.any_of().iter().map(|way| spvv_alternative::new(*way, needs, arena));
        let (any_of_count, any_of) = arena.list(ways);
        let [cause, message] =
            [requirement.cause(), &requirement.to_string()].map(|text| arena.text(Some(text)));
        Self { cause, message, any_of_count, any_of }
    }
}

#[repr(C)]
pub struct spvv_limit {
    pub name: *const c_char,
    pub structure: *const c_char,
    pub cause: *const c_char,
    pub amount_count: u32,
    pub amounts: *const i64,
    pub wider_limit: *const c_char,
}

impl spvv_limit {
    fn new(limit: &DeviceLimit, arena: &Arena) -> Self {
        let (amount_count, amounts) = match limit.amount() {
            Amount::Number(number) => arena.array([number].into_iter()),
            Amount::Size(size) => arena.array(size.into_iter().map(i64::from)),
            _ => arena.array(core::iter::empty()),
        };
        let [name, structure, cause] =
            [limit.name(), limit.structure(), limit.cause()].map(|text| arena.text(Some(text)));
        Self {
            name,
            structure,
            cause,
            amount_count,
            amounts,
            wider_limit: arena.text(limit.wider_limit()),
        }
    }
}

#[repr(C)]
pub struct spvv_condition {
    pub cause: *const c_char,
    pub rule: *const c_char,
    pub if_enabled: *const c_char,
    pub any_of_count: u32,
    pub any_of: *const *const spvv_alternative,
}

impl spvv_condition {
    fn new(condition: &Condition, needs: &Needs, arena: &Arena) -> Self {
        let (any_of_count, any_of) =
            arena.list(condition.any_of().map(|way| spvv_alternative::new(way, needs, arena)));
        let [cause, rule, if_enabled] =
            [Some(condition.cause()), Some(condition.rule()), condition.if_enabled()]
                .map(|text| arena.text(text));
        Self { cause, rule, if_enabled, any_of_count, any_of }
    }
}

#[repr(C)]
pub struct spvv_format_feature {
    pub set: u32,
    pub binding: u32,
    pub name: *const c_char,
}

#[repr(C)]
pub struct spvv_needs {
    pub least_version: u32,
    pub requirement_count: u32,
    pub requirements: *const *const spvv_requirement,
    pub limit_count: u32,
    pub limits: *const *const spvv_limit,
    pub format_feature_count: u32,
    pub format_features: *const *const spvv_format_feature,
    pub not_in_registry_count: u32,
    pub not_in_registry: *const *const c_char,
    pub condition_count: u32,
    pub conditions: *const *const spvv_condition,
    pub enable_if_listed_count: u32,
    pub enable_if_listed: *const *const c_char,
    arena: Arena,
    pub(crate) view: Needs,
}

impl spvv_needs {
    fn new(view: Needs) -> Self {
        let (needs, arena) = (&view, Arena::unlimited());
        let (requirement_count, requirements) = arena.list(
            needs.requirements().iter().map(|need| spvv_requirement::new(need, needs, &arena)),
        );
        let (limit_count, limits) =
            arena.list(needs.limits().iter().map(|limit| spvv_limit::new(limit, &arena)));
        let (format_feature_count, format_features) =
            arena.list(needs.format_features().map(|feature| spvv_format_feature {
                set: feature.slot().set,
                binding: feature.slot().binding,
                name: arena.text(Some(feature.name())),
            }));
        let (not_in_registry_count, not_in_registry) = texts(needs.not_in_registry(), &arena);
        let (condition_count, conditions) =
            arena.list(needs.conditions().map(|rule| spvv_condition::new(rule, needs, &arena)));
        let (enable_if_listed_count, enable_if_listed) =
            texts(needs.enable_if_listed().iter().copied(), &arena);
        Self {
            least_version: needs.least_version().to_raw(),
            requirement_count,
            requirements,
            limit_count,
            limits,
            format_feature_count,
            format_features,
            not_in_registry_count,
            not_in_registry,
            condition_count,
            conditions,
            enable_if_listed_count,
            enable_if_listed,
            arena,
            view,
        }
    }
}

pub(crate) fn texts<'t>(
    all: impl Iterator<Item = &'t str>,
    arena: &Arena,
) -> (u32, *const *const c_char) {
    arena.array(all.map(|text| arena.text(Some(text))))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_needs_create(
    entry_points: *const *const spvv_entry_point,
    count: u32,
    vulkan_version: u32,
    needs: Out<'_, Owned<spvv_needs>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(needs, error, || {
        // SAFETY: the header asks for `count` entry points.
        let needs = Needs::new(unsafe { arguments::entry_points(entry_points, count) }?)?;
        for_vulkan(needs, vulkan_version)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_needs_of_layout(
    layout: Option<&spvv_layout>,
    vulkan_version: u32,
    needs: Out<'_, Owned<spvv_needs>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(needs, error, || {
        for_vulkan(Needs::of_layout(&arguments::required(layout, "layout")?.view), vulkan_version)
    })
}

fn for_vulkan(needs: Needs, vulkan_version: u32) -> Result<spvv_needs> {
    Ok(spvv_needs::new(match (vulkan_version, VulkanVersion::from_raw(vulkan_version)) {
        (0, _) => needs,
        (_, version) if version.major() > 0 => needs.for_vulkan(version),
        _ => return Err(Failure::argument("vulkan_version", "is not a VK_API_VERSION")),
    }))
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_needs_destroy(_needs: Owned<spvv_needs>) {}
