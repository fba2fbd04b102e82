//! Compiles a format. Its notation and its spacing are those of MLIR's assembly formats.

mod ambiguity;
mod checks;
mod implied_types;
mod notation;
mod of_op;
mod of_params;
mod spacing;

use irlab_ir::Span;
pub use of_op::{Directives, of_op};
pub use of_params::of_params;

/// A format as it is written.
#[derive(Clone, Copy)]
pub struct Written<'s> {
    pub text: &'s str,
    /// Where the text starts in its file.
    pub offset: u32,
    /// What an error about the whole format marks.
    pub whole: Span,
    pub scrutiny: Scrutiny,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scrutiny {
    /// It is built in, and tested.
    Trusted,
    /// Each part is written once, and can be read back.
    Sound,
    /// Besides, no part can be mistaken for the next.
    Unambiguous,
}
