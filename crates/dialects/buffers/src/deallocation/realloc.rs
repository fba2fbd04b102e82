//! `expand-realloc`: a buffer that grows is copied into a new one.

use irlab_dialects_memory::memref;
use irlab_dialects_memory::shared::mixed::Mixed;
use irlab_dialects_memory::shared::slice::Slice;
use irlab_ir::*;
use irlab_passes::*;

use crate::build;
use crate::scalars::{Comparison, Emitter};
use crate::to_memref::fold_what_is_not_legal;

pub fn run(Runner { rw, .. }: &mut Runner, root: Op, options: &Options) -> Result {
    fold_what_is_not_legal(rw, root);
    for op in rw.pre_order(root) {
        if rw.is(op, memref::REALLOC_OP) {
            expand(rw, op, options.bool("emit-deallocs"));
        }
    }
    Ok(())
}

fn expand(rw: &mut Rewriter, op: Op, frees_old: bool) {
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
            if frees_old {
                build::effect(rw, memref::DEALLOC_OP, loc, &[old]);
            }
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
