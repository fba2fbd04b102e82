//! Arrays as values: nothing is ever updated in place.

mod bounds;
mod casts;
mod concat;
mod gather;
mod making;
mod pad;
mod reshapes;
pub(crate) mod rewrites;
mod slices;

pub use making::each_element;
pub use pad::{BORDERS, padded_shape};
pub use rewrites::casts::{absorb_operand_casts, keeps_static_sizes, sharper_source};

use crate::shared::{build, element_of, mixed, reshape_rewrites, sizes, slice};

include!(concat!(env!("OUT_DIR"), "/tensor.rs"));
