//! The part of Shardy that JAX emits: how tensors are spread over a mesh of devices.

mod attrs;
mod checks;
mod manual;
mod sharding;

include!(concat!(env!("OUT_DIR"), "/sdy.rs"));
