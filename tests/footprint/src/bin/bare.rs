//! Reads a module with neither `std` nor an allocator.
//!
//! If the library linked `std`, the panic handlers would clash. If it linked `alloc`, the missing
//! global allocator would be an error.

#![no_std]
#![no_main]

use core::ffi::{c_char, c_int};

use spirv_view::{IdIndex, Module, Opcode, include_spirv, op};

#[link(name = "c")]
unsafe extern "C" {
    safe fn abort() -> !;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    abort()
}

/// The prebuilt `core` refers to this, though nothing unwinds.
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() {}

#[unsafe(no_mangle)]
extern "C" fn main(_: c_int, _: *const *const c_char) -> c_int {
    let module = Module::new(include_spirv!("../../../fixtures/vulkan/lit_vertex.spv")).unwrap();
    let mut storage = [0; 1024];
    let index = IdIndex::new_in(module, &mut storage).unwrap();
    let entry = module.instructions().find_map(|raw| raw.cast::<op::EntryPoint>()).unwrap();
    assert_eq!(entry.name().unwrap(), "main");
    assert_eq!(index.get(entry.entry_point()).unwrap().opcode(), Opcode::Function);
    0
}
