//! Formulas for a solver.

mod syntax;

include!(concat!(env!("OUT_DIR"), "/smt.rs"));
