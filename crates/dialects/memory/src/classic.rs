//! The classic edition's spellings of the ops that were once in the standard dialect.

use irlab_dialects_core::arith::fold::new_constant;
use irlab_ir::*;
use irlab_syntax::Parser;
use irlab_syntax::hooks::ClassicOps;

use crate::affine;
use crate::memref;
use crate::tensor;

pub static MEMREF_OPS: ClassicOps = ClassicOps(&[
    ("alloc", memref::ALLOC_OP),
    ("alloca", memref::ALLOCA_OP),
    ("dealloc", memref::DEALLOC_OP),
    ("load", memref::LOAD_OP),
    ("store", memref::STORE_OP),
    ("dim", memref::DIM_OP),
    ("rank", memref::RANK_OP),
    ("view", memref::VIEW_OP),
    ("subview", memref::SUBVIEW_OP),
    ("transpose", memref::TRANSPOSE_OP),
    ("prefetch", memref::PREFETCH_OP),
    ("dma_start", memref::DMA_START_OP),
    ("dma_wait", memref::DMA_WAIT_OP),
    ("assume_alignment", memref::ASSUME_ALIGNMENT_OP),
    ("atomic_rmw", memref::ATOMIC_RMW_OP),
    ("generic_atomic_rmw", memref::GENERIC_ATOMIC_RMW_OP),
    ("atomic_yield", memref::ATOMIC_YIELD_OP),
    ("memref_cast", memref::CAST_OP),
    ("memref_reshape", memref::RESHAPE_OP),
    ("memref_reinterpret_cast", memref::REINTERPRET_CAST_OP),
    ("global_memref", memref::GLOBAL_OP),
    ("get_global_memref", memref::GET_GLOBAL_OP),
]);

pub static TENSOR_OPS: ClassicOps = ClassicOps(&[
    ("extract_element", tensor::EXTRACT_OP),
    ("tensor_cast", tensor::CAST_OP),
    ("tensor_from_elements", tensor::FROM_ELEMENTS_OP),
    ("dynamic_tensor_from_elements", tensor::GENERATE_OP),
    ("yield", tensor::YIELD_OP),
    ("splat", tensor::SPLAT_OP),
    ("subtensor", tensor::EXTRACT_SLICE_OP),
    ("subtensor_insert", tensor::INSERT_SLICE_OP),
]);

pub static AFFINE_OPS: ClassicOps = ClassicOps(&[("affine.terminator", affine::YIELD_OP)]);

/// `dim` and `rank` took tensors and memrefs alike, and `dim` once took a number.
pub fn shape_query<'c>(p: &mut Parser<'c>, op: &mut NewOp<'c>) -> Result {
    let (source, mnemonic) = (p.operand()?, &op.info.name["memref.".len()..]);
    let mut index = None;
    if mnemonic == "dim" {
        p.expect(",")?;
        index = Some(if p.at_operand() {
            p.operand().and_then(|name| p.resolve(name, Type::INDEX))?
        } else {
            literal_index(p, op.loc)?
        });
    }
    p.attr_dict(op)?;
    let ty = p.colon_type()?;
    if p.cx.is_tensor(ty) {
        op.info = p.cx.op_info(&format!("tensor.{mnemonic}"));
    }
    p.add_operands(op, &[source], ty)?;
    op.operands.extend(index);
    op.result_types.push(Type::INDEX);
    Ok(())
}

/// Today the number is a constant op of its own, on the line before.
fn literal_index(p: &mut Parser, loc: Loc) -> Result<Value> {
    let (start, number) = (p.here(), p.integer()?);
    let name = format!("%axis_{}", p.ir.source.line_and_column(start.start).0);
    p.respell(p.since(start), &name);
    let constant = new_constant(&p.ir, p.cx.int_attr(Type::INDEX, number), Type::INDEX, loc);
    Ok(p.precede_classic_op(&constant, &format!("{name} = arith.constant {number} : index")))
}
