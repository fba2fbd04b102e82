//! Scripts that transform other IR.

mod syntax;

include!(concat!(env!("OUT_DIR"), "/transform.rs"));
