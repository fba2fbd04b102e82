//! C and C++, as ops.

mod syntax;

include!(concat!(env!("OUT_DIR"), "/emitc.rs"));
