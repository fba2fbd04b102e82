//! Whole loop nests as single ops: maps say which elements each iteration touches, and a region what it computes.

mod body;
mod contraction;
mod convolution;
mod destination;
pub mod generic;
pub mod lowering;
mod named;
pub mod packing;
mod primitives;
mod rewrites;
pub mod structure;
mod structured_checks;
mod syntax;
mod transforms;

pub(crate) use body::Computes;
pub use destination::destination_of;
pub use named::implied_body;
pub(crate) use structure::{Indexing, Loops};
pub use structure::{Nest, is_structured, nest, operand_lists};
pub use transforms::tile_sizes as winograd_sizes;

use crate::shared::mixed;

include!(concat!(env!("OUT_DIR"), "/linalg.rs"));
