//! The C++ in `docs/c-api.md` is taken from files that CI compiles and runs.

use std::fs::read_to_string;

use crate::package;

#[test]
fn each_snippet_is_compiled() {
    let [guide, wrapper, draw] = ["../docs/c-api.md", "tests/c/wrapper.cpp", "examples/draw.cpp"]
        .map(|path| read_to_string(package(path)).unwrap());
    let snippets =
        guide.split("```cpp").skip(1).map(|rest| rest.split("```").next().unwrap().trim());
    let [first, load, patch] = snippets.collect::<Vec<_>>()[..] else { panic!("not three") };
    assert!(wrapper.contains(first) && wrapper.contains(patch) && draw.contains(load));
    assert!(load.contains("read_file") && load.contains("vkCreatePipelineLayout"));
}
