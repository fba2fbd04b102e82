//! Quantized types, which stand for floats and are stored as integers, and the casts to and from them.

mod casts;
mod syntax;
mod types;

pub use casts::check_scales;
pub use syntax::scientific;
pub use types::{Granularity, Quantized, Storage, is_quantized};

include!(concat!(env!("OUT_DIR"), "/quant.rs"));
