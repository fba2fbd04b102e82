//! Whole loop nests as single ops: maps say which elements each iteration touches, and a region what it computes.

mod body;
mod contraction;
mod convolution;
mod destination;
mod generic;
mod lowering;
mod named;
mod packing;
mod primitives;
mod rewrites;
mod structure;
mod structured_checks;
mod syntax;
mod transforms;

pub(crate) use body::Computes;
pub(crate) use destination::destination_of;
pub(crate) use structure::{Indexing, Loops};
pub use structure::{Nest, is_structured, nest, operand_lists};

use crate::shared::mixed;

include!(concat!(env!("OUT_DIR"), "/linalg.rs"));
