//! The dialects that hold and loop over arrays.

pub mod affine;
mod classic;
pub mod linalg;
pub mod memref;
pub mod shared;
pub mod tensor;

use shared::build::materialize_element as materialize;
pub use shared::reassociation::groups as reassociation_groups;
pub use shared::sizes::verify_dynamic_sizes;
pub use shared::slice::{LISTS as SLICE_LISTS, dropped_dims};

mod hooks {
    pub use irlab_ir::hooks::*;
    pub use irlab_passes::hooks::*;
    pub use irlab_syntax::hooks::*;
    pub use irlab_verify::hooks::*;

    pub(crate) use crate::linalg::{Computes, Indexing, Loops};
}

static ALWAYS_INLINES: hooks::Inlining = hooks::Inlining::ALWAYS;

pub static DIALECTS: &[&irlab_ir::DialectDef] =
    &[&tensor::DIALECT, &memref::DIALECT, &affine::DIALECT, &linalg::DIALECT];
