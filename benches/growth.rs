//! Prints `NAME<TAB>RATIO` for each shape of module: the time to validate ten times as much of it, over
//! the time for the smaller one. Ten is linear.

#[path = "../tests/support/shapes.rs"]
mod shapes;

use std::time::{Duration, Instant};

use spirv_view::Module;
use spirv_view::validate::{Environment, Options, UniversalLimit, Validator};

const COUNTS: [u32; 2] = [1000, 10_000];
const ROUNDS: usize = 101;

fn main() {
    let options = Options::new(Environment::Vulkan1_1)
        .with_limit(UniversalLimit::StructDepth, u32::MAX)
        .with_limit(UniversalLimit::ControlFlowNestingDepth, u32::MAX);
    let mut validator = Validator::new(options);
    for (name, shape) in shapes::SHAPES {
        let modules = COUNTS.map(shape);
        let mut samples: [Vec<Duration>; 2] = Default::default();
        for _ in 0..ROUNDS {
            for (words, times) in modules.iter().zip(&mut samples) {
                let start = Instant::now();
                validator.validate(Module::new(words).unwrap()).unwrap();
                times.push(start.elapsed());
            }
        }
        let [small, large] = samples.map(|mut times| *times.select_nth_unstable(ROUNDS / 2).1);
        println!("{name}\t{:.1}", large.as_secs_f64() / small.as_secs_f64());
    }
}
