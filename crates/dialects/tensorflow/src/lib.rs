//! TensorFlow's dialects. `docs/tensorflow.md` describes them.

#![allow(unused_macros, reason = "the macros make the examples of rules, which a build for the page leaves out")]

#[macro_use]
mod examples;

mod syntax;
pub mod tf;
pub mod tf_device;
pub mod tf_executor;
pub mod tf_saved_model;
pub mod tf_type;
pub mod tfg;

mod hooks {
    pub use irlab_ir::hooks::*;
    pub use irlab_passes::hooks::*;
    pub use irlab_syntax::hooks::*;
    pub use irlab_verify::hooks::*;

    pub use crate::tf::shapes::{InferShape, InferShapes, InferTypes};
}

pub static DIALECTS: &[&irlab_ir::DialectDef] = &[
    &tf::DIALECT,
    &tf_type::DIALECT,
    &tf_executor::DIALECT,
    &tf_device::DIALECT,
    &tf_saved_model::DIALECT,
    &tfg::DIALECT,
];
