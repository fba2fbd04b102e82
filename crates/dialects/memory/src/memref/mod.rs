//! Arrays in memory, and views of them.

mod access;
mod allocation;
pub(crate) mod atomic;
mod casts;
pub(crate) mod dma;
mod global;
pub(crate) mod layout;
mod promotion;
mod reshapes;
pub(crate) mod rewrites;
mod subview;
mod views;

pub use allocation::LAYOUT_SYMBOLS;
pub use atomic::kinds as atomic_kinds;
pub use casts::keeps_memory;
pub use layout::{
    IDENTITY_LAYOUT, SAME_SPACE, Strided, has_identity_layout, layout, layout_map, memref_like, space, strided,
    with_canonical_layout,
};
pub use reshapes::{collapsed_type, expanded_type};
pub use subview::{dropped_by_layout, reduced_type, sliced_layout};
pub(crate) use views::PERMUTATION;

use crate::shared::{build, element_of, mixed, reshape_rewrites, sizes, slice};

include!(concat!(env!("OUT_DIR"), "/memref.rs"));
