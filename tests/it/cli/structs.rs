//! `spirv-view structs`.
