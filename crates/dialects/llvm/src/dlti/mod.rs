mod layouts;
mod syntax;

pub use layouts::pointer_bits;

include!(concat!(env!("OUT_DIR"), "/dlti.rs"));
