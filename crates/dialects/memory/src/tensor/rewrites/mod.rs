//! Folds and canonicalization patterns. Most make types more static, and cast back for the users.

pub mod casts;
pub mod elements;
pub mod pad;
pub mod shapes;
pub mod slices;
