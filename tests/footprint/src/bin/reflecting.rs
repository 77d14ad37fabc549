//! Reflects a shader and merges its layout. Compare its size with that of `without_library`.

use spirv_view::Words;
use spirv_view::pipeline::PipelineLayout;
use spirv_view::reflect::Reflection;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let bytes = std::fs::read(std::env::args_os().nth(1).ok_or("expected a file")?)?;
    let words = Words::from_bytes(&bytes)?;
    let reflection = Reflection::new(words.module())?;
    let layout = PipelineLayout::new(reflection.entry_points())?;
    println!("{} {}", reflection.bindings().len(), layout.sets().len());
    Ok(())
}
