//! The passes on structured ops.

mod constants;
pub mod elementwise;
mod expansion;
mod fusion;
pub mod generic;
mod operands;
mod padding;
mod shapes;

use std::cell::RefCell;

use irlab_dialects_memory::linalg::lowering::{LoopKind, lower, lower_all};
use irlab_dialects_memory::{affine, linalg, tensor};
use irlab_ir::*;
use irlab_passes::*;
pub use shapes::copy_with_operands;

pub fn to_parallel_loops(runner: &mut Runner, root: Op, _: &Options) -> Result {
    lower_all(runner, root, |rw, op| lower(rw, op, LoopKind::Parallel))
}

/// The ops whose canonicalization patterns MLIR applies along with fusion.
const TIDIED: [&str; 3] = [affine::APPLY_OP, tensor::EXPAND_SHAPE_OP, tensor::COLLAPSE_SHAPE_OP];

/// Rewrites the op by one of its own canonicalization patterns, if any matches.
pub fn canonicalize(rw: &mut Rewriter, op: Op) -> bool {
    rw.info(op).hooks.all::<Patterns>().any(|list| Pattern::apply_first(rw, op, list.0))
}

pub fn fuse_all(runner: &mut Runner, root: Op, _: &Options) -> Result {
    let fusion = RefCell::new(fusion::Fusion::default());
    let patterns = |rw: &mut Rewriter, op: Op| match rw.op_name(op) {
        linalg::GENERIC_OP => {
            fusion.borrow_mut().fuse_a_producer(rw, op)
                || Pattern::apply_first(rw, op, constants::INPUTS.iter().chain(&operands::PATTERNS))
                || Pattern::apply_first(rw, op, [&expansion::OF_CONSUMER, &operands::IDENTITY])
                || tidy_structured(rw, op)
        }
        _ if linalg::is_structured(rw, op) => {
            Pattern::apply_first(rw, op, [&expansion::OF_CONSUMER]) || tidy_structured(rw, op)
        }
        tensor::EXPAND_SHAPE_OP => {
            Pattern::apply_first(rw, op, [&expansion::OF_PRODUCER, &padding::OF_EXPANSION, &padding::PAST_COLLAPSE])
                || canonicalize(rw, op)
        }
        tensor::PAD_OP => Pattern::apply_first(rw, op, [&padding::OF_COLLAPSE]),
        tensor::CAST_OP => Pattern::apply_first(rw, op, [&shapes::CAST_OF_RESULT]),
        name => TIDIED.contains(&name) && canonicalize(rw, op),
    };
    Greedy { top_down: true, ..Greedy::new(&patterns) }.run(runner, root);
    Ok(())
}

fn tidy_structured(rw: &mut Rewriter, op: Op) -> bool {
    Pattern::apply_first(rw, op, [&shapes::EMPTY, &shapes::INFER, &constants::TRANSPOSE])
}
