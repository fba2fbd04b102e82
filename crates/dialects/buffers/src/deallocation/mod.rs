//! `buffer-deallocation-pipeline`: each block frees the buffers that it owns and does not hand on.

pub mod lowering;
mod ownership;
mod simplify;

use irlab_dialects_memory::memref;
use irlab_dialects_memory::shared::mixed::Mixed;
use irlab_dialects_memory::shared::slice::Slice;
use irlab_ir::*;
use irlab_passes::*;

use crate::bufferization::{DEALLOC_OP, deallocs};
use crate::build;
use crate::scalars::{Comparison, Emitter};

pub fn run(runner: &mut Runner, root: Op, _: &Options) -> Result {
    if runner.declines_any_text(&crate::passes::DEALLOCATION, root) {
        return Ok(());
    }
    for op in runner.rw.post_order(root) {
        if runner.rw.is(op, memref::REALLOC_OP) {
            expand_realloc(&mut runner.rw, op);
        }
    }
    run_pass(runner, root, "canonicalize")?;
    for op in runner.rw.post_order(root) {
        if runner.rw.is(op, irlab_dialects_core::func::FUNC_OP) {
            ownership::insert_deallocations(runner, op)?;
        }
    }
    run_pass(runner, root, "canonicalize")?;
    let patterns = |rw: &mut Rewriter, op: Op| {
        rw.is(op, DEALLOC_OP) && Pattern::apply_first(rw, op, simplify::PATTERNS.iter().chain(deallocs::PATTERNS.0))
    };
    Greedy { regions: RegionSimplification::Normal, ..Greedy::new(&patterns) }.run(runner, root);
    let mut helpers = lowering::Helpers::default();
    for op in runner.rw.pre_order(root) {
        if runner.rw.is(op, DEALLOC_OP) {
            helpers.lower(&mut runner.rw, root, op)?;
        }
    }
    run_pass(runner, root, "cse")?;
    run_pass(runner, root, "canonicalize")
}

fn run_pass(runner: &mut Runner, root: Op, name: &str) -> Result {
    let pass = find_pass(&runner.rw, name).expect("the pass needs no dialect");
    let options = Options::parse(&runner.rw, pass.options, "", runner.rw.loc(root).span)?;
    runner.dominance.invalidate_all();
    (pass.run)(runner, root, &options)
}

/// The old buffer is not freed here: its owner does that.
fn expand_realloc(rw: &mut Rewriter, op: Op) {
    let (old, ty, dynamic) = (rw.operand(op, 0), rw.result_types(op)[0], Values::from(&rw.operands(op)[1..]));
    let (alignment, loc) = (rw.attr_int(op, "alignment").unwrap_or(0), rw.loc(op));
    let mut emit = Emitter::before(rw, op);
    let old_size = build::size(emit.rw, loc, old, 0);
    let new_size =
        dynamic.first().map_or(Mixed::Number(emit.rw.shape(ty).unwrap_or_default()[0]), |&it| Mixed::Value(it));
    let prefix = |size| Slice([Mixed::Number(0), size, Mixed::Number(1)].map(|entry| smallvec![entry]));
    let (have, want) = (old_size.to_value(emit.rw, loc), new_size.to_value(emit.rw, loc));
    let grows = emit.compare(Comparison::Below, have, want);
    let new = emit.choose(
        grows,
        ty,
        &|Emitter { rw, .. }, _| {
            let (new, slice) = (build::alloc(rw, loc, ty, &dynamic, alignment), prefix(old_size));
            let view = build::subview(rw, loc, new, &slice, &slice.numbers()[1]);
            build::copy(rw, loc, old, view);
            smallvec![new]
        },
        &|Emitter { rw, .. }, _| {
            let view = prefix(new_size).apply(rw.new_op(memref::REINTERPRET_CAST_OP, loc), &[old]);
            smallvec![rw.create_value(view.results(&[ty]))]
        },
    );
    rw.replace(op, &[new]);
    rw.report(op, "realloc", "a buffer that grows is copied into a new one, and one that shrinks is viewed");
}
