//! The dialects that JAX emits. `docs/stablehlo.md` describes them.

#[macro_use]
mod checker;

pub mod chlo;
pub mod sdy;
pub mod stablehlo;

mod hooks {
    pub use irlab_ir::hooks::*;
    pub use irlab_syntax::hooks::*;
    pub use irlab_verify::hooks::*;

    pub use crate::checker::{Check, Infer};
}

pub static DIALECTS: &[&irlab_ir::DialectDef] = &[&stablehlo::DIALECT, &chlo::DIALECT, &sdy::DIALECT];
