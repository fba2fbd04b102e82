//! MLIR's text: the lexer, the parser and the op printer.
//!
//! An op's custom syntax is its schema's format, which is interpreted here, or else a pair of [`hooks`].

mod backoff;
pub mod forms;
pub mod hooks;
mod lexer;
mod parse;
mod print;
mod uses;

pub use lexer::{Lexer, Token, TokenKind};
pub use parse::*;
pub use print::*;
pub use uses::{marking_use, use_span};

/// Stands between the independent programs of one file.
pub const DEFAULT_SPLIT_MARKER: &str = "// -----";
