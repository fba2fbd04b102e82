//! Ops on one element.

use irlab_ir::*;
use irlab_syntax::{Delimiter, Parser, Printer};

use crate::memref;
use crate::shared::sizes::verify_indices;
use crate::shared::{prefetch, print_in_squares, shape_of};

pub fn verify_load(ir: &Ir, op: Op) -> Result {
    let (rank, given) = (shape_of(ir, ir.operand(op, 0)).len(), ir.operands(op).len() - 1);
    verify_indices(ir, op, 0, format_args!("incorrect number of indices for load, expected {rank} but got {given}"))
}

pub fn verify_store(ir: &Ir, op: Op) -> Result {
    verify_indices(ir, op, 1, format_args!("store index operand count not equal to memref rank"))
}

pub fn verify_prefetch(ir: &Ir, op: Op) -> Result {
    verify_indices(ir, op, 0, format_args!("too few indices"))
}

pub fn parse_prefetch(p: &mut Parser, op: &mut NewOp) -> Result {
    let (memref, indices) = (p.operand()?, p.operands_in(Delimiter::Squares)?);
    let ty = prefetch::parse_hints(p, op)?;
    p.add_operands(op, &[memref], ty)?;
    p.add_operands(op, &indices, Type::INDEX)
}

pub fn print_prefetch(p: &mut Printer, op: Op) {
    print_element(p, p.ir.operands(op));
    prefetch::print_hints(p, op);
}

/// ` %memref[%i, %j]`
pub fn print_element(p: &mut Printer, operands: &[Value]) {
    p.text(" ");
    p.value(operands[0]);
    print_in_squares(p, &operands[1..]);
}

/// Whether the use only loads from the memref or stores to it, and so gives its address to nothing.
pub fn is_plain_access(ir: &Ir, each: Operand) -> bool {
    matches!((ir.op_name(each.op), each.index), (memref::LOAD_OP, 0) | (memref::STORE_OP, 1))
}
