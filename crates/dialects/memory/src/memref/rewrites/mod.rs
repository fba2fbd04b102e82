//! Folds and canonicalization patterns.

pub mod casts;
pub mod lifetimes;
pub mod metadata;
pub mod views;
