//! Arrays as values: nothing is ever updated in place.

mod casts;
mod concat;
mod gather;
mod making;
mod pad;
mod reshapes;
mod slices;

use crate::shared::{element_of, mixed, sizes, slice};

include!(concat!(env!("OUT_DIR"), "/tensor.rs"));
