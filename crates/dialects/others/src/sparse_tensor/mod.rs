//! Tensors that store only some of their elements.

mod encoding;

include!(concat!(env!("OUT_DIR"), "/sparse_tensor.rs"));
