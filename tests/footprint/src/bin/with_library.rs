//! Matches five opcodes and reads their fields. Compare its size with that of `without_library`.

use spirv_view::{Module, Op};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let bytes = std::fs::read(std::env::args_os().nth(1).ok_or("expected a file")?)?;
    let mut sum = 0;
    for instruction in Module::from_bytes(&bytes)?.instructions() {
        sum += match instruction.view() {
            Op::Name(name) => name.name()?.len(),
            Op::TypeInt(int) => int.width() as usize,
            Op::Variable(variable) => variable.storage_class().0 as usize,
            Op::Load(load) => load.pointer().0 as usize,
            Op::FunctionCall(call) => call.arguments().len(),
            _ => 0,
        };
    }
    println!("{sum}");
    Ok(())
}
