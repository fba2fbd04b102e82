mod conditional;
mod execute_region;
mod for_loop;
mod forall;
mod index_switch;
mod loops;
mod lowering;
mod parallel;
pub mod patterns;
pub mod stack;
mod while_loop;

pub use forall::ParallelUpdate;
use irlab_ir::{Ir, Op, Value};
use irlab_verify::Target;
pub use loops::{CARRIED_VALUES, LOOP_BOUNDS, verify_carried_values};
pub use while_loop::print as print_while;

include!(concat!(env!("OUT_DIR"), "/scf.rs"));

/// Values that go to a region become all of its arguments, and those that leave the op all its results.
fn all_inputs<'a>(ir: &'a Ir, op: Op, target: Target) -> &'a [Value] {
    match target {
        Target::Parent => ir.results(op),
        Target::Region(index) => ir.region_arguments(ir.regions(op)[index]),
    }
}

/// For an op whose regions get nothing.
fn results_only<'a>(ir: &'a Ir, op: Op, target: Target) -> &'a [Value] {
    if target == Target::Parent { ir.results(op) } else { &[] }
}

/// The last op of a region that has one block, which is not empty.
fn terminator(ir: &Ir, op: Op, region: usize) -> Op {
    ir.last_op(ir.body(op, region)).expect("the block is not empty")
}
