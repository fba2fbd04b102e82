//! The rest of MLIR's dialects. They are checked as far as their generated definitions go.

pub mod acc {
    include!(concat!(env!("OUT_DIR"), "/acc.rs"));
}
pub mod amdgpu {
    include!(concat!(env!("OUT_DIR"), "/amdgpu.rs"));
}
pub mod amx {
    include!(concat!(env!("OUT_DIR"), "/amx.rs"));
}
pub mod arm_neon {
    include!(concat!(env!("OUT_DIR"), "/arm_neon.rs"));
}
pub mod arm_sme {
    include!(concat!(env!("OUT_DIR"), "/arm_sme.rs"));
}
pub mod arm_sve {
    include!(concat!(env!("OUT_DIR"), "/arm_sve.rs"));
}
pub mod r#async {
    include!(concat!(env!("OUT_DIR"), "/async.rs"));
}
pub mod emitc {
    include!(concat!(env!("OUT_DIR"), "/emitc.rs"));
}
pub mod irdl {
    include!(concat!(env!("OUT_DIR"), "/irdl.rs"));
}
pub mod ml_program {
    include!(concat!(env!("OUT_DIR"), "/ml_program.rs"));
}
pub mod mpi {
    include!(concat!(env!("OUT_DIR"), "/mpi.rs"));
}
pub mod nvgpu {
    include!(concat!(env!("OUT_DIR"), "/nvgpu.rs"));
}
pub mod nvvm {
    include!(concat!(env!("OUT_DIR"), "/nvvm.rs"));
}
pub mod omp {
    include!(concat!(env!("OUT_DIR"), "/omp.rs"));
}
pub mod pdl {
    include!(concat!(env!("OUT_DIR"), "/pdl.rs"));
}
pub mod pdl_interp {
    include!(concat!(env!("OUT_DIR"), "/pdl_interp.rs"));
}
pub mod ptr {
    include!(concat!(env!("OUT_DIR"), "/ptr.rs"));
}
pub mod rocdl {
    include!(concat!(env!("OUT_DIR"), "/rocdl.rs"));
}
pub mod shape {
    include!(concat!(env!("OUT_DIR"), "/shape.rs"));
}
pub mod shard {
    include!(concat!(env!("OUT_DIR"), "/shard.rs"));
}
pub mod smt {
    include!(concat!(env!("OUT_DIR"), "/smt.rs"));
}
pub mod sparse_tensor {
    include!(concat!(env!("OUT_DIR"), "/sparse_tensor.rs"));
}
pub mod spirv {
    include!(concat!(env!("OUT_DIR"), "/spirv.rs"));
}
pub mod transform {
    include!(concat!(env!("OUT_DIR"), "/transform.rs"));
}
pub mod wasmssa {
    include!(concat!(env!("OUT_DIR"), "/wasmssa.rs"));
}
pub mod x86vector {
    include!(concat!(env!("OUT_DIR"), "/x86vector.rs"));
}
pub mod xegpu {
    include!(concat!(env!("OUT_DIR"), "/xegpu.rs"));
}
pub mod xevm {
    include!(concat!(env!("OUT_DIR"), "/xevm.rs"));
}

mod hooks {
    pub use irlab_ir::hooks::*;
    pub use irlab_passes::hooks::*;
    pub use irlab_syntax::hooks::*;
    pub use irlab_verify::hooks::*;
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
