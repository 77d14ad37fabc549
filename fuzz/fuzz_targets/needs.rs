//! Works out a module's needs. A device that is made from them meets them, and lacks what it loses.

#![no_main]

use spirv_view::Module;
use spirv_view::needs::{Alternative, Amount, Device, DeviceLimit, Lack, Needs, VulkanVersion};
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
    let mut causes = causes.chain(needs.limits().iter().map(|it| it.cause()));
    assert!(causes.all(|cause| !cause.is_empty() && !cause.contains(char::is_control)));
    ok(needs.check(&Device::new(VulkanVersion::new(1, choices.below(5) as u32))));

    // No device has what the registry lacks, or what Vulkan does not offer.
    let device = device_for(&needs, &mut choices, None);
    let impossible = needs.requirements().iter().filter(|it| it.any_of().is_empty()).count();
    let lacks = |needs: &Needs| needs.check(&device).map_or_else(|it| it.lacks().len(), |_| 0);
    assert_eq!(lacks(&needs), impossible + needs.not_in_registry().len());
    assert_eq!(lacks(&needs.clone().for_vulkan(NEWEST)), lacks(&needs));

    if let Ok(setup) = needs.check(&device) {
        needs.check(&device.created_with(&setup)).unwrap();
    }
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

    // An invalid workgroup may be 0 high, which no device falls short of.
    let can_fall_short = |it: &&DeviceLimit| !matches!(it.amount(), Amount::Size([_, 0, _]));
    if let Some(bound) = choices.pick(needs.limits()).filter(can_fall_short) {
        let weaker = device_for(&needs, &mut choices, Some(bound.name()));
        let is_it = |lack: &Lack| matches!(lack, Lack::Limit { needed: it, .. } if it == bound);
        assert!(needs.check(&weaker).unwrap_err().lacks().iter().any(is_it));
    }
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
