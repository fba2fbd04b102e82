//! `convert-bufferization-to-memref`: a clone becomes an allocation and a copy, and a `dealloc` becomes its tests.

use irlab_dialects_core::arith;
use irlab_dialects_memory::memref;
use irlab_ir::*;
use irlab_passes::*;

use crate::bufferization::{CLONE_OP, DEALLOC_OP};
use crate::build;
use crate::deallocation::lowering::Helpers;
use crate::one_shot::row_major;
use crate::scalars::Emitter;

rule! {
    /// The pass has to remove every op of the dialect, but lowers only `clone` and `dealloc`. The others go when the
    /// whole program is bufferized. A clone also needs a layout that a new allocation can have.
    LEFT_OVER = "bufferization.left-over", "Only clones and deallocations are left to convert",
}

pub fn run(Runner { rw, .. }: &mut Runner, root: Op, _: &Options) -> Result {
    let mut helpers = Helpers::default();
    fold_what_is_not_legal(rw, root);
    for op in rw.pre_order(root) {
        if rw.info(op).dialect_name() != "bufferization" {
            continue;
        } else if rw.is(op, DEALLOC_OP) {
            helpers.lower(rw, root, op)?;
        } else if !rw.is(op, CLONE_OP) || lower_clone(rw, op).is_none() {
            let message =
                format!("failed to legalize operation '{}' that was explicitly marked illegal", rw.op_name(op));
            let help = "Run `one-shot-bufferize` with `bufferize-function-boundaries` first.";
            let error = rw.error(op, &LEFT_OVER, message);
            return Err(if rw.is(op, CLONE_OP) { error } else { error.help(help) });
        }
    }
    Ok(())
}

/// MLIR's conversion first tries to fold each op that its target does not name. A fold does not see what the earlier
/// ones came to, so the ops are replaced only at the end.
pub fn fold_what_is_not_legal(rw: &mut Rewriter, root: Op) {
    let mut replacements = Vec::new();
    for op in rw.pre_order(root).into_iter().skip(1) {
        if matches!(rw.info(op).dialect_name(), "arith" | "func" | "memref" | "scf") || constant_value(rw, op).is_some()
        {
            continue;
        }
        while let Some(Folded { outcome, says }) =
            (Folding { ir: rw, op, constants: &operand_constants(rw, op) }).fold()
        {
            match outcome {
                Outcome::InPlace(edit) => {
                    rw.modify(op, edit);
                    rw.report(op, "fold", says);
                }
                Outcome::Results(results) => {
                    replacements.push((op, results, says));
                    break;
                }
            }
        }
    }
    for (op, results, says) in replacements.into_iter().rev() {
        rw.insert_before(op);
        if let Some(values) = materialize_results(rw, op, &results) {
            rw.replace(op, &values);
            rw.report(op, "fold", says);
        }
    }
}

fn lower_clone(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (source, ty, loc) = (rw.operand(op, 0), rw.result_types(op)[0], rw.loc(op));
    rw.insert_before(op);
    let new = if rw.rank(ty).is_some() {
        let plain = row_major(rw, ty, memref::space(rw, ty));
        ensure(build::can_cast(rw, plain, ty))?;
        let dims = build::dynamic_dims(rw, rw.result(op));
        let sizes: Values = dims.into_iter().map(|dim| build::folded_dim(rw, loc, source, dim)).collect();
        let new = build::alloc(rw, loc, plain, &sizes, 0);
        build::cast(rw, loc, new, ty)
    } else {
        allocate_unranked(&mut Emitter::before(rw, op), source, ty)
    };
    build::copy(rw, loc, source, new);
    rw.replace(op, &[new]);
    rw.report(op, "clone", "a clone is a new buffer and a copy into it");
    Some(())
}

fn allocate_unranked(emit: &mut Emitter, source: Value, ty: Type) -> Value {
    let (zero, one) = (emit.index(0), emit.index(1));
    let rank = emit.value(memref::RANK_OP, &[source], Type::INDEX);
    let list = emit.rw.memref_type(Some(&[DYNAMIC]), Type::INDEX, None, None);
    let shape = emit
        .rw
        .create_value(emit.rw.new_op(memref::ALLOCA_OP, emit.loc).operand_groups(&[&[rank], &[]]).results(&[list]));
    let count = emit.repeat([zero, rank, one], &[one], &|emit, arguments| {
        let size = emit.value(memref::DIM_OP, &[source, arguments[0]], Type::INDEX);
        emit.store(size, shape, arguments[0]);
        smallvec![emit.value(arith::MULI_OP, &[arguments[1], size], Type::INDEX)]
    });
    let flat = emit.rw.memref_type(Some(&[DYNAMIC]), emit.rw.element_type(ty), None, memref::space(emit.rw, ty));
    let flat = build::alloc(emit.rw, emit.loc, flat, &count, 0);
    emit.value(memref::RESHAPE_OP, &[flat, shape], ty)
}
