//! Small arrays that are values, and that a machine works on many elements of at once.

mod access;
mod casts;
mod contraction;
mod elements;
mod kinds;
mod masking;
mod masks;
mod outer_product;
mod printing;
mod reductions;
mod rewrites;
mod slices;
mod tables;
mod transfer;
mod transfer_checks;
mod types;

pub use contraction::Nest;
pub use elements::POISON_INDEX;
use irlab_dialects_core::arith::fold::materialize;
use irlab_dialects_memory::tensor::each_element;
use irlab_syntax::forms::index_list;
pub use kinds::{combiner, kind_of};
pub(crate) use masking::Maskable;
pub use masking::{masked_op, masking_op};
pub use slices::offsets as slice_offsets;
pub use transfer::Transfer;
pub use types::{Dim, Vector, vector_type};

include!(concat!(env!("OUT_DIR"), "/vector.rs"));
