//! Takes one input through the core: parse, verify, run the passes, print and report. It keeps nothing between inputs.

mod advice;
mod check;
pub mod chunks;
mod coverage;
mod definitions;
mod dialects;
mod expectations;
mod job;
mod location_size;
mod misspelt_ops;
mod program;
mod read_back;
mod reader;
mod remedies;
pub mod report;
mod routes;
pub mod run_line;
mod trials;

pub use advice::listed;
pub use coverage::{Census, Coverage};
pub use definitions::{DefinitionFile, Loading, UserDialect, context_for};
pub use dialects::{classic_context, context};
pub use expectations::{Expectations, Strictness};
pub use irlab_dialects_lowering::write_llvm_ir;
pub use job::{Explain, Job, Options, Outcome};
pub use program::Program;
pub use reader::Reader;
pub use routes::{Lowering, find_lowering};
