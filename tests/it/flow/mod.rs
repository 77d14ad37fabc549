//! Control flow, calls, uses, side effects and the values of constants.

mod control_flow;
mod facts;
