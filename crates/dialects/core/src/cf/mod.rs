pub mod patterns;
mod switch;
pub mod weights;

include!(concat!(env!("OUT_DIR"), "/cf.rs"));
