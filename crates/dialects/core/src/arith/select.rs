use irlab_ir::*;
use irlab_syntax::{Parser, Printer};

pub fn condition_fits(ir: &Ir, op: Op) -> bool {
    let (condition, result) = (ir.type_of(ir.operand(op, 0)), ir.result_types(op)[0]);
    condition == Type::I1 || ir.is_shaped(result) && ir.shape(condition) == ir.shape(result)
}

/// The condition's type is written only if it is not `i1`.
pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let operands = p.counted_operands(None, 3)?;
    p.attr_dict(op)?;
    let first = p.colon_type()?;
    let (condition, result) = if p.eat(",") { (first, p.ty()?) } else { (Type::I1, first) };
    op.result_types.push(result);
    p.add_typed_operands(op, &operands, &[condition, result, result], op.loc.span)
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    p.text(" ");
    p.values(ir.operands(op));
    p.attr_dict(op, &[]);
    p.text(" : ");
    let types = [ir.type_of(ir.operand(op, 0)), ir.result_types(op)[0]];
    p.types(&types[usize::from(types[0] == Type::I1)..]);
}
