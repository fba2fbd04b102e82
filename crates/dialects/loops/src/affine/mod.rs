//! The passes on affine loops.

mod bounds;
mod footprint;
pub mod fusion;
pub mod hoist;
pub mod normalize;
pub mod parallelize;
pub mod scalars;
pub mod tile;
pub mod unroll;
