//! The types and attributes that TensorFlow's dialects share.

mod attrs;
mod classic;
mod compatibility;
mod runtime;
mod types;

pub use attrs::*;
pub use classic::unmangle;
pub use compatibility::*;
pub use irlab_verify::broadcast_shape;
pub use runtime::*;
pub use types::*;

include!(concat!(env!("OUT_DIR"), "/tf_type.rs"));
