//! `spirv-view needs`.
