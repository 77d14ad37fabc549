//! How a module's code runs: control flow, calls, the uses of ids, side effects and constant values.
//!
//! An [`Analysis`] answers all of these. It works out each kind of fact when it is first asked for.
//!
//! ```
//! use spirv_view::Module;
//! use spirv_view::flow::Analysis;
//!
//! # let words = spirv_view::include_spirv!(concat!(
//! #     env!("CARGO_MANIFEST_DIR"), "/examples/shaders/blur.spv"));
//! let module = Module::new(words)?;
//! let analysis = Analysis::new(module);
//! for function in module.functions() {
//!     let flow = analysis.control_flow(function?);
//!     for each in flow.loops() {
//!         println!("the loop at {} has {} blocks", each.header(), each.blocks().len());
//!     }
//! }
//! # Ok::<(), spirv_view::Error>(())
//! ```
//!
//! The module need not be valid. Nothing here panics or recurses, and each analysis takes time and
//! memory nearly in proportion to the module.

mod analysis;
pub(crate) mod call_graph;
mod calls;
mod control_flow;
pub(crate) mod dominators;
pub(crate) mod effects;
pub(crate) mod graph;
pub(crate) mod liveness;
mod loops;
pub(crate) mod ownership;
mod uses;

pub use analysis::Analysis;
pub use control_flow::{ControlFlow, Loop};
pub use uses::Use;
