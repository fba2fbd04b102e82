//! The classic edition's spellings of the ops that were once in the standard dialect.

use irlab_dialects_core::arith::fold::new_constant;
use irlab_ir::*;
use irlab_syntax::Parser;
use irlab_syntax::hooks::ClassicOps;

pub static MEMREF_OPS: ClassicOps = ClassicOps(&[
    ("alloc", "memref.alloc"),
    ("alloca", "memref.alloca"),
    ("dealloc", "memref.dealloc"),
    ("load", "memref.load"),
    ("store", "memref.store"),
    ("dim", "memref.dim"),
    ("rank", "memref.rank"),
    ("view", "memref.view"),
    ("subview", "memref.subview"),
    ("transpose", "memref.transpose"),
    ("prefetch", "memref.prefetch"),
    ("dma_start", "memref.dma_start"),
    ("dma_wait", "memref.dma_wait"),
    ("assume_alignment", "memref.assume_alignment"),
    ("atomic_rmw", "memref.atomic_rmw"),
    ("generic_atomic_rmw", "memref.generic_atomic_rmw"),
    ("atomic_yield", "memref.atomic_yield"),
    ("memref_cast", "memref.cast"),
    ("memref_reshape", "memref.reshape"),
    ("memref_reinterpret_cast", "memref.reinterpret_cast"),
    ("global_memref", "memref.global"),
    ("get_global_memref", "memref.get_global"),
]);

pub static TENSOR_OPS: ClassicOps = ClassicOps(&[
    ("extract_element", "tensor.extract"),
    ("tensor_cast", "tensor.cast"),
    ("tensor_from_elements", "tensor.from_elements"),
    ("dynamic_tensor_from_elements", "tensor.generate"),
    ("yield", "tensor.yield"),
    ("splat", "tensor.splat"),
    ("subtensor", "tensor.extract_slice"),
    ("subtensor_insert", "tensor.insert_slice"),
]);

pub static AFFINE_OPS: ClassicOps = ClassicOps(&[("affine.terminator", "affine.yield")]);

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
