//! The way down to LLVM: the passes that lead to the llvm dialect, and the writer of LLVM IR.

mod advice;
mod builder;
mod expand;
mod llvm_ir;
mod route;
mod stages;
mod to_llvm;
mod vectors;

use irlab_ir::Extension;

pub use llvm_ir::{NOT_LOWERED, write_llvm_ir};
pub use route::{Route, find_route};

pub static EXTENSION: Extension = Extension {
    needs: &["llvm"],
    offers: &[
        &to_llvm::ALL,
        &to_llvm::ARITH,
        &to_llvm::CF,
        &to_llvm::COMPLEX,
        &to_llvm::FUNC,
        &to_llvm::REQUEST_WRAPPERS,
        &to_llvm::INDEX,
        &to_llvm::MATH,
        &to_llvm::OPENMP,
        &to_llvm::UB,
        &to_llvm::MEMREF,
        &expand::arith::PASS,
        &expand::libm::PASS,
        &expand::math_functions::PASS,
        &expand::pad::PASS,
        &expand::reshape::PASS,
        &expand::strided_metadata::PASS,
    ],
};

pub static VECTORS: Extension = Extension { needs: &["llvm", "vector"], offers: &[&to_llvm::VECTOR, &vectors::TO_SCF] };
