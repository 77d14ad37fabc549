//! The edits of the feature `convert`.

use spirv_view::Module;
use spirv_view::edit::{Conversion, PushConstants};
use spirv_view::reflect::{DescriptorType, Reflection, Slot};
use spirv_view::validate::{Environment, Options, Relaxation, validate};
use spirv_view_fuzz::{Choices, ok};

use crate::{open, validity};

pub fn check(module: Module<'_>, choices: &mut Choices) {
    let (is_for_webgpu, splits) = (choices.one_in(2), !choices.one_in(3));
    let start = if is_for_webgpu { Conversion::for_webgpu() } else { Conversion::new() };
    let slot = Slot::new(choices.below(2) as u32, choices.below(4) as u32);
    let moves =
        [PushConstants::Keep, PushConstants::ToBuffer(slot), PushConstants::FromBuffer(slot)];
    let chosen = moves.get(choices.below(6)).copied();
    let conversion =
        chosen.into_iter().fold(start.split_samplers(splits), Conversion::push_constants);
    let Some(converted) = ok(conversion.apply(&[module])) else { return };
    let words = &converted.modules[0];
    validity::assert_stays_valid(module, words);
    if is_for_webgpu {
        let options = Options::new(Environment::Vulkan1_4).relax(Relaxation::ScalarBlockLayout);
        validate(open(words), options).unwrap();
    }
    if splits && validity::options_of(module).is_some() {
        let reflection = Reflection::from_words(words).unwrap();
        let mut types = reflection.bindings().map(|binding| binding.descriptor_type());
        assert!(!types.any(|ty| ty == DescriptorType::CombinedImageSampler));
    }
}
