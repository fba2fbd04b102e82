//! The ops between tensors and buffers.

use std::rc::Rc;

use irlab_dialects_buffers::bufferization::*;
use irlab_interpreter::*;
use irlab_ir::*;

use super::{memref, result_shape};

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    Some(match ir.op_name(op) {
        ALLOC_TENSOR_OP if !ir.operand_group(op, "copy").is_empty() => compute(|_, mut x| Ok(x.swap_remove(0))),
        ALLOC_TENSOR_OP => compute(|run, x| run.splat(&result_shape(run, &x)?, Datum::Unwritten(run.op))),
        DEALLOC_TENSOR_OP => effect(|_, _| Ok(())),
        TO_TENSOR_OP => compute(|run, x| {
            run.reserve(x[0].shape())?;
            x[0].memref()?.contents()
        }),
        // The buffer belongs to whoever made the tensor, so nothing has to free it.
        TO_BUFFER_OP => compute(|run, x| Ok(buffer_with(run, &x[0], Storage::Argument)?.into())),
        CLONE_OP => compute(|run, x| Ok(buffer_with(run, &x[0].memref()?.contents()?, Storage::Heap)?.into())),
        MATERIALIZE_IN_DESTINATION_OP if ir.results(op).is_empty() => effect(|run, x| {
            let source = buffer_with(run, &x[0], Storage::Argument)?;
            memref::copy(run, &source, x[1].memref()?)
        }),
        MATERIALIZE_IN_DESTINATION_OP => compute(|_, mut x| {
            if x[0].shape() == x[1].shape() {
                Ok(x.swap_remove(0))
            } else {
                Err(Fault::shapes(x[0].shape(), x[1].shape()))
            }
        }),
        DEALLOC_OP => control(deallocate),
        _ => return None,
    })
}

fn buffer_with(run: &mut Interpreter, tensor: &Datum, storage: Storage) -> Outcome<MemRef> {
    run.reserve(tensor.shape())?;
    let memref = MemRef::whole(run.allocate(super::product(tensor.shape()), storage)?, tensor.shape());
    for_each_index(tensor.shape(), &mut |index| memref.store(index, tensor.get(index)?))?;
    Ok(memref)
}

fn deallocate(run: &mut Interpreter, operands: Data) -> Outcome<Next> {
    let count = run.ir.operand_range(run.op, 0).len();
    let (mut owned, mut retained) = (Vec::new(), Vec::new());
    for (memref, condition) in operands[..count].iter().zip(&operands[count..]) {
        let buffer = &memref.memref()?.buffer;
        if condition.is_true()? && !owned.iter().any(|&other| Rc::ptr_eq(other, buffer)) {
            owned.push(buffer);
        }
    }
    for memref in &operands[2 * count..] {
        retained.push(&memref.memref()?.buffer);
    }
    for buffer in owned.iter().filter(|buffer| !retained.iter().any(|kept| Rc::ptr_eq(kept, buffer))) {
        run.free(buffer)?;
    }
    Ok(Next::Results(retained.iter().map(|kept| owned.iter().any(|it| Rc::ptr_eq(it, kept)).into()).collect()))
}
