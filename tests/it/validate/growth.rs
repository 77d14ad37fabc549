//! Large and deep modules, which would never finish if the work grew much faster than they do.

use spirv_view::Module;
use spirv_view::validate::{Environment, Options, UniversalLimit, validate};

use crate::support::hang::must_finish;
use crate::support::shapes::SHAPES;

#[test]
fn each_shape_validates_at_a_great_size_without_recursion() {
    for (name, shape) in SHAPES {
        let words = shape(15_000);
        let options = Options::new(Environment::Vulkan1_1)
            .with_limit(UniversalLimit::StructDepth, u32::MAX)
            .with_limit(UniversalLimit::ControlFlowNestingDepth, u32::MAX);
        let verdict = must_finish(move || validate(Module::new(&words).unwrap(), options));
        assert_eq!(verdict, Ok(Vec::new()), "{name}");
    }
}
