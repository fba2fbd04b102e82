//! Passes that transform loops and structured ops, and the interpreter of transform scripts.

mod affine;
mod dependence;
mod linalg;
mod making;
mod passes;
mod scf;
mod steps;
mod tiling;
mod transform;
mod views;

use irlab_ir::Extension;

pub static EXTENSION: Extension = Extension {
    needs: &[],
    offers: &[
        &passes::UNROLL,
        &passes::TILE,
        &passes::FUSE_LOOPS,
        &passes::NORMALIZE,
        &passes::HOIST,
        &passes::SCALARS,
        &passes::PARALLELIZE,
        &passes::PEEL,
        &passes::FOR_TO_WHILE,
        &passes::FORALL_TO_FOR,
        &passes::FUSE,
        &passes::ELEMENTWISE,
        &passes::PARALLEL_LOOPS,
        &passes::FOLD_VIEWS,
    ],
};

pub static INTERPRETER: Extension = Extension { needs: &["transform"], offers: &[&passes::INTERPRET] };
