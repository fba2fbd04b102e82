//! Complex numbers, as values with a real and an imaginary part.

mod checks;
mod number;
mod rewrites;

include!(concat!(env!("OUT_DIR"), "/complex.rs"));
