//! Integers of any width, and floats of every format.

mod float;
mod float_format;
mod float_text;
mod int;

pub use float::{Float, Rounding};
pub use float_format::FloatFormat;
pub use int::ApInt;
