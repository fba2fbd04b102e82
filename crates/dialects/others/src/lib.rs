//! The rest of MLIR's dialects. They are checked as far as their generated definitions go.

/// Dialects that have no code of their own.
macro_rules! only_generated {
    ($($name:ident),*) => {
        $(pub mod $name {
            include!(concat!(env!("OUT_DIR"), "/", stringify!($name), ".rs"));
        })*
    };
}

pub mod acc;
pub mod amdgpu;
pub mod r#async;
pub mod emitc;
pub mod ml_program;
pub mod omp;
pub mod pdl;
pub mod pdl_interp;
pub mod shape;
mod shared;
pub mod smt;
pub mod sparse_tensor;
pub mod spirv;
pub mod transform;
pub mod xegpu;

only_generated!(amx, arm_neon, arm_sme, arm_sve, irdl, mpi, nvgpu, nvvm, ptr, rocdl, shard, wasmssa, x86vector, xevm);

mod hooks {
    pub use irlab_ir::hooks::*;
    pub use irlab_syntax::hooks::*;
}

pub static DIALECTS: &[&irlab_ir::DialectDef] = &[
    &acc::DIALECT,
    &amdgpu::DIALECT,
    &amx::DIALECT,
    &arm_neon::DIALECT,
    &arm_sme::DIALECT,
    &arm_sve::DIALECT,
    &r#async::DIALECT,
    &emitc::DIALECT,
    &irdl::DIALECT,
    &ml_program::DIALECT,
    &mpi::DIALECT,
    &nvgpu::DIALECT,
    &nvvm::DIALECT,
    &omp::DIALECT,
    &pdl::DIALECT,
    &pdl_interp::DIALECT,
    &ptr::DIALECT,
    &rocdl::DIALECT,
    &shape::DIALECT,
    &shard::DIALECT,
    &smt::DIALECT,
    &sparse_tensor::DIALECT,
    &spirv::DIALECT,
    &transform::DIALECT,
    &wasmssa::DIALECT,
    &x86vector::DIALECT,
    &xegpu::DIALECT,
    &xevm::DIALECT,
];
