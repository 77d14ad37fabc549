//! Another Rust static library, which has `std`, allocates and unwinds.

#[unsafe(no_mangle)]
pub extern "C" fn other_library_unwinds() -> bool {
    std::panic::catch_unwind(|| std::panic::resume_unwind(Box::new(String::from("caught")))).is_err()
}
