//! Rust and C definitions of the structs that shaders read.
