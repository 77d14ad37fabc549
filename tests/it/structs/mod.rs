//! `spirv_view::structs`.
