//! The types and attributes that TensorFlow's dialects share.

mod attrs;
mod compatibility;
mod types;

pub use attrs::*;
pub use compatibility::*;
pub use irlab_verify::broadcast_shape;
pub use types::*;

include!(concat!(env!("OUT_DIR"), "/tf_type.rs"));
