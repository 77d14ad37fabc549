//! The values of constants (specification, section 2.12 and `OpSpecConstantOp`).
//!
//! There is one evaluator. It reads a module through the trait [`Constants`], so it serves both
//! reflection, which evaluates during its scan, and a [`ConstantTable`], which needs only an index.
//!
//! A plain constant is read from its instruction each time that it is needed. An operation is
//! evaluated once, in the module's order, and its value is stored. So nothing recurses.

mod arithmetic;
mod constant;
mod operations;
mod specialization;
mod table;

#[cfg(feature = "transform")]
pub(crate) use arithmetic::apply as apply_operation;
pub(crate) use constant::{Computed, Constant, Constants, FaultRow};
pub(crate) use operations::Evaluator;
pub(crate) use specialization::{Resolver, Scalar};
pub use specialization::{Specialization, SpecializationIter};
pub(crate) use table::{ConstantDecorations, ConstantTable};
