//! Runs functions on scalars: the func, arith, cf, scf, math and index dialects.
//!
//! The arithmetic is that of the folds. Where MLIR leaves a result open, none is guessed: poison is a value that
//! remembers where it came from, and undefined behaviour stops the run.

mod control;
mod datum;
mod floats;
mod integers;
mod machine;
mod memory;
mod stop;

pub use datum::{Data, Datum, read_arguments};
pub use machine::{Interpreter, MOST_CALL_DEPTH, MOST_STEPS, functions};
pub use stop::{Cause, Stop};
