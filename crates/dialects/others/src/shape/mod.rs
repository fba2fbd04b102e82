//! Computations on the shapes of tensors.

mod syntax;

include!(concat!(env!("OUT_DIR"), "/shape.rs"));
