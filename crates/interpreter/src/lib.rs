//! Runs functions. It has the values, the memory and the loop that goes from op to op, and it names no op: each
//! dialect says what its ops do through an [`Evaluator`].
//!
//! Where MLIR leaves a result open, none is guessed. Poison and memory that was never written are values that
//! remember where they came from, and undefined behaviour stops the run.

mod action;
mod addresses;
mod arguments;
mod attributes;
mod budget;
mod datum;
mod heap;
mod machine;
mod memref;
mod number;
pub mod rules;
mod slots;
mod steps;
mod stop;
mod tensor;
mod text;
mod touches;
mod watch;

pub use action::{Action, Evaluate, Evaluator, Next, compute, control, effect, elementwise, inspect, yields};
pub use arguments::{Maker, read_arguments};
pub use budget::{Limits, MOST_CALL_DEPTH, MOST_STEPS};
pub use datum::{Data, Datum};
pub use heap::Storage;
pub use machine::Interpreter;
pub use memref::{Buffer, MemRef};
pub use number::Number;
pub use stop::{Cause, Fault, Outcome, Stop};
pub use tensor::{Dims, Tensor, for_each_index, row_major_strides};
pub use text::split_list;
pub use touches::{Access, Touches};
pub use watch::Moment;
