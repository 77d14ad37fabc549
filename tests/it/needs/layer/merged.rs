//! One device for many shaders, created from their merged needs through the library's own chain.

use ash::ext::shader_object;
use ash::vk;
use spirv_view::Words;
use spirv_view::needs::Needs;
use spirv_view::pipeline::{LayoutBinding, PipelineLayout, SetLayout, Stages};
use spirv_view::reflect::{DescriptorType, Reflection, Slot};

use super::judge::Judge;
use super::{FAULTS, modules, vuid};
use crate::needs::{needs_of, rule_shader, vulkan};

/// What the judge itself needs, to show entry points to the layer.
fn of_the_judge() -> Needs {
    let objects = vk::PhysicalDeviceShaderObjectFeaturesEXT::default().shader_object(true);
    Needs::default().with_extension(shader_object::NAME).unwrap().with_features(&objects)
}

#[test]
#[ignore = "needs lavapipe and the validation layer"]
fn one_device_takes_every_shader_that_it_can_run() {
    let files =
        Vec::from_iter(modules().into_iter().map(|path| (std::fs::read(&path).unwrap(), path)));
    let words =
        files.iter().filter_map(|(bytes, path)| Some((Words::from_bytes(bytes).ok()?, path)));
    let words = Vec::from_iter(words);
    for version in [vulkan(1), vulkan(3), vulkan(4)] {
        let judge = Judge::new(version).unwrap();
        let (mut all, mut shaders) = (of_the_judge(), Vec::new());
        for (words, path) in &words {
            let shader = Reflection::new(words.module()).ok().filter(Judge::can_read);
            let Some(shader) = shader else { continue };
            let needs = Needs::of_module(&shader).unwrap();
            if judge.check(&needs).is_ok() {
                all = all.merge(&needs);
                shaders.push((shader, path));
            }
        }
        let setup = judge.check(&all).unwrap();
        let device = judge.create(&setup).unwrap();
        assert_eq!(judge.take_messages(), [""; 0], "{setup:?}");
        let (mut faulty, mut complaints) = (0, Vec::new());
        for (shader, path) in &shaders {
            let messages = judge.messages_on(&device, shader);
            let is_fault = |message: &&String| FAULTS.iter().any(|fault| message.contains(fault));
            faulty += usize::from(messages.iter().any(|message| is_fault(&message)));
            let others = messages.iter().filter(|message| !is_fault(message));
            complaints.extend(others.map(|message| format!("{}: {message}", path.display())));
        }
        println!(
            "Vulkan {version}: {} extensions and {} features for {} modules, of which {faulty} are invalid",
            setup.extensions().len(),
            setup.features().len(),
            shaders.len(),
        );
        assert!(complaints.is_empty(), "{}", complaints.join("\n"));
        assert!(shaders.len() - faulty >= 30);
    }
}

#[test]
#[ignore = "needs lavapipe and the validation layer"]
fn a_memory_model_and_another_shaders_device_scope_take_a_second_feature() {
    let judge = Judge::new(vulkan(3)).unwrap();
    let [model, scope] = ["memory_model", "device_scope"].map(rule_shader);
    let messages = |needs: Needs| {
        let device = judge.create(&judge.check(&needs.merge(&of_the_judge())).unwrap()).unwrap();
        judge.messages_on(&device, &Reflection::from_words(&scope).unwrap())
    };
    assert!(messages(needs_of(&model)).iter().any(|message| vuid(message).ends_with("06265")));
    assert_eq!(messages(needs_of(&model).merge(&needs_of(&scope))), [""; 0]);
}

#[test]
#[ignore = "needs lavapipe and the validation layer"]
fn a_feature_that_ash_lacks_is_queried_and_enabled() {
    let judge = Judge::new(vulkan(3)).unwrap();
    // It takes `maintenance9`, which is newer than ash 0.38.
    let words = rule_shader("wide_bits");
    let setup = judge.check(&needs_of(&words).merge(&of_the_judge())).unwrap();
    assert!(setup.features().iter().any(|feature| feature.name() == "maintenance9"));
    let device = judge.create(&setup).unwrap();
    assert_eq!(judge.messages_on(&device, &Reflection::from_words(&words).unwrap()), [""; 0]);
}

#[test]
#[ignore = "needs lavapipe and the validation layer"]
fn a_layout_ends_where_the_layer_says() {
    let judge = Judge::new(vulkan(3)).unwrap();
    let device = judge.create(&Default::default()).unwrap();
    let limits = judge.limits();
    for (ty, most, expected) in [
        (DescriptorType::Sampler, limits.max_per_stage_descriptor_samplers, "03016"),
        (DescriptorType::StorageImage, limits.max_per_stage_descriptor_storage_images, "03020"),
        (
            DescriptorType::UniformBufferDynamic,
            limits.max_descriptor_set_uniform_buffers_dynamic,
            "03030",
        ),
    ] {
        let [within, beyond] = [most, most + 1].map(|count| {
            let binding = LayoutBinding::new(Slot::new(0, 0), ty, count, Stages::FRAGMENT);
            let layout =
                PipelineLayout::from_parts([SetLayout::new(0, [binding]).unwrap()], []).unwrap();
            let verdict =
                Needs::of_layout(&layout).check(&judge.described.created_with(&Default::default()));
            drop(device.layout_from(&layout));
            (verdict.is_ok(), judge.take_messages())
        });
        assert_eq!(within, (true, Vec::new()), "{ty}");
        assert!(
            !beyond.0 && beyond.1.iter().any(|message| vuid(message).ends_with(expected)),
            "{ty}: {beyond:?}"
        );
    }
}
