//! The dialects that nearly every program uses.

pub mod arith;
pub mod builtin;
pub mod cf;
pub mod classic;
pub mod func;
pub mod index;
pub mod integer_math;
pub mod math;
pub mod scf;
pub mod ub;

mod hooks {
    pub use irlab_ir::hooks::*;
    pub use irlab_passes::hooks::*;
    pub use irlab_syntax::hooks::*;
    pub use irlab_verify::hooks::*;
}

static ALWAYS_INLINES: hooks::Inlining = hooks::Inlining::ALWAYS;

pub static DIALECTS: &[&irlab_ir::DialectDef] = &[
    &builtin::DIALECT,
    &func::DIALECT,
    &arith::DIALECT,
    &cf::DIALECT,
    &scf::DIALECT,
    &math::DIALECT,
    &index::DIALECT,
    &ub::DIALECT,
];
