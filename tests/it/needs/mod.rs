//! `spirv_view::needs`.
