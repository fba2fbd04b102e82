mod layouts;
mod syntax;

pub use layouts::{pointer_bits, unusual_target};

include!(concat!(env!("OUT_DIR"), "/dlti.rs"));
