//! Works out a module's needs, and checks them against devices.
//!
//! These must hold:
//!
//! - A device that is made from the answer meets it, and meets each entry point's, also once it is
//!   created with the setup.
//! - With a limit one short, it lacks that limit.
//! - Causes have no control character, and the JSON is valid.
//! - A description with any names and numbers gives a verdict.

#![no_main]

use std::ffi::CString;

use spirv_view::Module;
use spirv_view::needs::{
    Alternative, Amount, Device, DeviceLimit, Lack, Needs, ValueKind, VulkanVersion,
};
use spirv_view::pipeline::{BindingFlags, LayoutOptions, PipelineLayout};
use spirv_view::reflect::{Reflection, Specialization};
use spirv_view_fuzz::{Choices, ok, show, target};

target!(module: check);

const NEWEST: VulkanVersion = VulkanVersion::new(1, 4);

fn check(module: Module<'_>) {
    let mut choices = Choices::of(module);
    let values = (0..choices.below(3) as u32)
        .fold(Specialization::new(), |values, id| values.with(id, choices.value(false)));
    let Some(reflection) = ok(Reflection::specialized(module, &values)) else { return };
    let Some(needs) = ok(Needs::of_module(&reflection)) else { return };
    show(&needs);
    serde_json::from_slice::<serde_json::Value>(&serde_json::to_vec(&needs).unwrap()).unwrap();
    let causes = needs.requirements().iter().map(|it| it.cause());
    let causes = causes.chain(needs.conditions().flat_map(|rule| [rule.cause(), rule.rule()]));
    let mut causes = causes.chain(needs.limits().iter().map(|it| it.cause()));
    assert!(causes.all(|cause| !cause.is_empty() && !cause.contains(char::is_control)));
    ok(needs.check(&Device::new(VulkanVersion::new(1, choices.below(5) as u32))));

    // No device has what the registry lacks, or what Vulkan does not offer.
    let device = device_for(&needs, &mut choices, None);
    let impossible = needs.requirements().iter().filter(|it| it.any_of().is_empty()).count();
    // That device is made without regard to conditions, or to what can be enabled together.
    let counts = |lack: &&Lack| !matches!(lack, Lack::Condition { .. } | Lack::Conflict { .. });
    let lacks = |needs: &Needs| {
        needs.check(&device).map_or_else(|all| all.lacks().iter().filter(counts).count(), |_| 0)
    };
    assert_eq!(lacks(&needs), impossible + needs.not_in_registry().len());
    assert_eq!(lacks(&needs.clone().for_vulkan(NEWEST)), lacks(&needs));

    if let Ok(setup) = needs.check(&device) {
        needs.check(&device.created_with(&setup)).unwrap();
        serde_json::to_vec(&setup).unwrap();
        setup.notes().iter().for_each(|note| assert!(!note.to_string().contains(char::is_control)));
        setup.with_create_info(|info| {
            assert_eq!(info.enabled_extension_count as usize, setup.extensions().len());
        });
        // A program that asks for the same itself gets the same features.
        let own = setup.features().iter().fold(Needs::default(), |own, feature| {
            own.with_feature(feature.structure(), feature.name()).unwrap()
        });
        let again = own.check(&device).unwrap();
        assert!(
            setup
                .features()
                .iter()
                .all(|one| again.features().iter().any(|other| other.name() == one.name()))
        );
    }
    describe(&reflection, &needs, &mut choices);
    let flags = BindingFlags::from_raw(choices.below(16) as u32).unwrap();
    let options = LayoutOptions::new().declared(true).mutable(true);
    let flagged =
        reflection.bindings().take(8).fold(options, |all, it| all.flags(it.slot(), flags));
    if let Some(layout) = ok(PipelineLayout::with_options(reflection.entry_points(), &flagged)) {
        let own = Needs::of_layout(&layout);
        own.check(&device_for(&own, &mut choices, None)).unwrap();
    }

    // Each entry point needs no more than its module.
    let mut merged = Needs::default();
    for entry in reflection.entry_points().take(8) {
        merged = merged.merge(&Needs::new([entry]).unwrap());
        assert!(lacks(&merged) <= lacks(&needs));
    }

    // An invalid workgroup may be 0 high, and a limit with a twin is met by the greater of the two.
    let can_fall_short = |limit: &&DeviceLimit| {
        !matches!(limit.amount(), Amount::Size([_, 0, _]))
            && !limit.name().contains("UpdateAfterBind")
            && limit.wider_limit().is_none()
    };
    if let Some(bound) = choices.pick(needs.limits()).filter(can_fall_short) {
        let weaker = device_for(&needs, &mut choices, Some(bound.name()));
        let is_it = |lack: &Lack| matches!(lack, Lack::Limit { needed: it, .. } if it == bound);
        assert!(needs.check(&weaker).unwrap_err().lacks().iter().any(is_it));
    }
}

/// Describes devices with the module's own texts as names, and with a driver that writes any numbers.
fn describe(reflection: &Reflection<'_>, needs: &Needs, choices: &mut Choices) {
    let mut device = Device::new(VulkanVersion::new(1, choices.below(5) as u32));
    let names = reflection.extensions().chain(reflection.entry_points().map(|entry| entry.name()));
    for name in names.take(2).map(|name| name.to_string_lossy()) {
        device.add_extension(&name).add_feature("VkPhysicalDeviceFeatures", &name, true);
        device.add_flag("VkPhysicalDeviceSubgroupProperties", "supportedStages", &name);
        ok(ValueKind::of(&name, &name));
        ok(Needs::default().with_extension(&CString::new(&*name).unwrap_or_default()));
    }
    for limit in needs.limits() {
        let value = choices.pick(&[i64::MIN, -1, 0, 1, i64::MAX]).copied().unwrap_or(0);
        device.add_property(limit.structure(), limit.name(), Amount::Number(value));
    }
    ok(needs.check(device.raise_version(NEWEST)));
    device
        .take_unknown_names()
        .for_each(|name| assert!(!name.to_string().contains(char::is_control)));

    let (version, size) =
        (VulkanVersion::new(1, choices.below(6) as u32).to_raw(), choices.below(3) as u32);
    let queried = Device::from_ash(
        NEWEST,
        &[],
        |all| {
            (all.properties.api_version, all.properties.limits.max_push_constants_size) =
                (version, size)
        },
        |all| all.features.shader_int64 = size,
    );
    let own = Needs::default()
        .with_features(&ash::vk::PhysicalDeviceFeatures::default().shader_int64(true));
    assert_eq!(own.check(&queried).is_ok(), size > 0);
    ok(needs.check(&queried));
}

/// Has one way to meet each need, and each limit exactly. The limit `short` falls short by one.
fn device_for(needs: &Needs, choices: &mut Choices, short: Option<&str>) -> Device {
    let mut device = Device::new(NEWEST);
    for requirement in needs.requirements() {
        choices.pick(requirement.any_of()).into_iter().for_each(|way| offer(&mut device, *way));
    }
    for bound in needs.limits() {
        let amount = match bound.amount() {
            exact if short != Some(bound.name()) => exact,
            Amount::Number(number) => {
                Amount::Number(if number < 0 { number + 1 } else { number - 1 })
            }
            Amount::Size([x, y, z]) => Amount::Size([x, y - 1, z]),
            other => other,
        };
        device.add_property(bound.structure(), bound.name(), amount);
    }
    device
}

fn offer(device: &mut Device, way: Alternative) {
    if let Some(name) = way.extension() {
        device.add_extension(name);
    }
    if let Some(feature) = way.feature() {
        device.add_feature(feature.structure(), feature.name(), true);
    }
    match (way.structure().zip(way.property()), way.value()) {
        (Some((structure, name)), Some("VK_TRUE")) => device.add_property(structure, name, 1),
        (Some((structure, name)), Some(flag)) => device.add_flag(structure, name, flag),
        _ => device,
    };
}
