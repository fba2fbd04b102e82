//! Folds and canonicalization patterns.

pub mod basis;
pub mod control;
pub mod maps;
