//! Evaluates TableGen files into records. It knows nothing of MLIR, and reads files only through [`Includes`].
//!
//! A statement is parsed and then run at once. Each name is resolved as it is parsed. A record's fields are evaluated
//! when all its classes and `let`s have had their say, which gives the same values as LLVM's substitution of
//! expressions. Time, memory and nesting are bounded, so the files may be a stranger's.

#![expect(clippy::disallowed_methods, reason = "it does not use `irlab_ir`, and the page downloads it only on demand")]

mod ast;
mod eval;
mod lexer;
mod names;
mod parse;
mod problem;
mod records;
mod sources;
mod tokens;
mod value;

pub use problem::{Problem, ProblemKind};
pub use records::{Record, Records};
pub use sources::{File, Included, Includes, Sources, Span};
pub use value::{Dag, List, RecordId, Value};

use crate::eval::Evaluator;
use crate::parse::Parser;

/// What came of evaluating some files.
pub struct Evaluation {
    /// After an error, those up to it.
    pub records: Records,
    pub sources: Sources,
    pub warnings: Vec<Problem>,
    pub error: Option<Problem>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    /// As `llvm-tblgen`.
    Strict,
    /// A missing include and a name that is not defined are warnings, and what depends on them is [`Value::Unknown`].
    Lenient,
}

/// Evaluates the files one after the other. Each sees what those before it define, and may define a name again.
pub fn evaluate(files: Vec<File>, includes: &mut dyn Includes, strictness: Strictness) -> Evaluation {
    let mut parser = Parser::new(includes, Evaluator::new(strictness));
    let error = files.into_iter().find_map(|file| parser.run_file(file).err());
    let (sources, evaluator) = parser.finish();
    let (records, warnings) = evaluator.finish();
    Evaluation { records, sources, warnings, error: error.map(|error| *error) }
}
