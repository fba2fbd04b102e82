pub mod patterns;
mod switch;
mod weights;

include!(concat!(env!("OUT_DIR"), "/cf.rs"));
