//! `vector.outerproduct`

use irlab_ir::*;
use irlab_syntax::{Parser, Printer};

use super::kinds::{COMBINING_KIND, suits};
use super::types::{Vector, vector_type};

rule! {
    /// Element `[i, j]` of an outer product is `lhs[i] * rhs[j]`. So both operands are rows, and the result has
    /// a dimension for each. With a scalar on the right, the result has the shape of the left operand. An
    /// accumulator has the type of the result.
    OUTER_PRODUCT = "vector.outer-product", "An outer product has one dimension from each operand",
    bad: example!(
        "%a: vector<2x2xf32>, %b: vector<3xf32>",
        "%r = vector.outerproduct %a, %b : vector<2x2xf32>, vector<3xf32>"
    ),
    good: example!("%a: vector<2xf32>, %b: vector<3xf32>", "%r = vector.outerproduct %a, %b : vector<2xf32>, vector<3xf32>"),
}

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let operands = p.operands()?;
    p.attr_dict(op)?;
    let lhs = Vector::of_type(p.cx, p.colon_type()?);
    p.expect(",")?;
    let rhs = Vector::of_type(p.cx, p.ty()?);
    if operands.len() < 2 {
        return Err(p.fail(op.loc.span, "expected at least 2 operands"));
    } else if lhs.is_scalar() {
        return Err(p.fail_under(&OUTER_PRODUCT, op.loc.span, "expected vector type for operand #1"));
    }
    let dims: Vec<_> = [lhs, rhs].iter().filter_map(|side| side.dims().first().copied()).collect();
    let result = vector_type(p.cx, &dims, lhs.element);
    op.result_types.push(result);
    for (&operand, ty) in operands.iter().zip([lhs.ty, rhs.ty, result]) {
        p.add_operands(op, &[operand], ty)?;
    }
    Ok(())
}

pub fn print(p: &mut Printer, op: Op) {
    let operands = p.ir.operands(op);
    p.text(" ");
    p.values(operands);
    // The kind says how to combine with the accumulator, so MLIR prints no attributes without one.
    if operands.len() > 2 {
        p.attr_dict(op, &[]);
    }
    p.text(" : ");
    p.value_types(&operands[..2]);
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let (lhs, rhs, result) = (Vector::operand(ir, op, 0), Vector::operand(ir, op, 1), Vector::result(ir, op));
    let check = |holds: bool, message: &str| match holds {
        true => Ok(()),
        false => Err(op_error!(ir, op, OUTER_PRODUCT, "{message}")),
    };
    check(lhs.rank() == 1, "expected 1-d vector for operand #1")?;
    if rhs.is_scalar() {
        check(result.rank() == 1, "expected 1-d vector result")?;
    } else {
        check(rhs.rank() == 1, "expected 1-d vector for operand #2")?;
        check(result.rank() == 2, "expected 2-d vector result")?;
    }
    check(lhs.shape[0] == result.shape[0], "expected #1 operand dim to match result dim #1")?;
    if !rhs.is_scalar() {
        check(rhs.shape[0] == result.shape[1], "expected #2 operand dim to match result dim #2")?;
        check(!lhs.is_scalable() || rhs.is_scalable(), "expected either both or only #2 operand dim to be scalable")?;
    }
    let accumulator = ir.operands(op).get(2).map(|&value| ir.type_of(value));
    check(accumulator.is_none_or(|ty| ty == result.ty), "expected operand #3 of same type as result type")?;
    require!(suits(ir, op, result.element), ir, op, COMBINING_KIND, "unsupported outerproduct type");
    Ok(())
}
