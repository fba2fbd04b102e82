//! `llvm.invoke`, `llvm.landingpad` and `llvm.resume`.

use irlab_ir::*;
use irlab_syntax::{Parser, Printer};

use super::{enclosing_function, keywords, result_type};
use crate::llvm::{self, types};

rule! {
    /// When a callee throws, the unwinder asks the function's `personality` routine what to do, and then enters the
    /// unwind block at its landing pad. So that block starts with one, the function names a personality, and the pad
    /// says in constants what it catches, or that it is a `cleanup`. One personality has one type of exception.
    LANDING_PAD = "llvm.landing-pad", "An exception arrives at a landing pad that its function can serve",
    bad: "llvm.func @personality(...) -> i32\nllvm.func @f() {\n  %e = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>\n  llvm.return\n}",
    good: "llvm.func @personality(...) -> i32\nllvm.func @f() attributes {personality = @personality} {\n  %e = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>\n  llvm.return\n}",
}

/// `cleanup (catch %type : !llvm.ptr) (filter %types : !llvm.array<1 x ptr>) : type`
pub fn parse_pad<'c>(p: &mut Parser<'c>, op: &mut NewOp<'c>) -> Result {
    keywords::parse_flag(p, op, "cleanup", "cleanup");
    while p.eat("(") && (p.eat("filter") || p.eat("catch")) {
        let (clause, ty) = (p.operand()?, p.colon_type()?);
        p.add_operands(op, &[clause], ty)?;
        p.expect(")")?;
    }
    // MLIR prints attributes here, though it cannot read them back.
    let entries = p.optional_entries()?;
    op.result_types.push(p.colon_type()?);
    p.add_further_attrs(op, &entries)
}

pub fn print_pad(p: &mut Printer, op: Op) {
    let ir = p.ir;
    keywords::print_flag(p, op, "cleanup", "cleanup");
    p.text(" ");
    for &clause in ir.operands(op) {
        p.text(if types::as_array(ir, ir.type_of(clause)).is_some() { "(filter " } else { "(catch " });
        p.value(clause);
        p.enclosed(" : ", [ir.type_of(clause)], ") ", AttrPrinter::ty);
    }
    p.attr_dict(op, &["cleanup"]);
    p.text(": ");
    p.ty(result_type(ir, op));
}

pub fn verify_pad(ir: &Ir, op: Op) -> Result {
    let has_personality = enclosing_function(ir, op).is_none_or(|function| ir.has_attr(function, "personality"));
    require_plain!(
        has_personality,
        ir,
        op,
        LANDING_PAD,
        "llvm.landingpad needs to be in a function with a personality"
    );
    require_plain!(
        ir.has_attr(op, "cleanup") || !ir.operands(op).is_empty(),
        ir,
        op,
        LANDING_PAD,
        "landingpad instruction expects at least one clause or cleanup attribute"
    );
    for (index, &clause) in ir.operands(op).iter().enumerate() {
        let is_address = |value| ir.defined_by(value, llvm::MLIR_ADDRESSOF_OP).is_some();
        if types::as_array(ir, ir.type_of(clause)).is_some() {
            continue;
        }
        if let Some(cast) = ir.defined_by(clause, llvm::BITCAST_OP) {
            if ir.operands(cast).iter().all(|&source| is_address(source)) {
                continue;
            }
            let note = "global addresses expected as operand to bitcast used in clauses for landingpad";
            return Err(ir.error(op, &LANDING_PAD, "constant clauses expected").note(ir.loc(cast), note));
        }
        require_plain!(
            is_address(clause) || ir.defined_by(clause, llvm::MLIR_ZERO_OP).is_some(),
            ir,
            op,
            LANDING_PAD,
            "clause #{index} is not a known constant - null, addressof, bitcast"
        );
    }
    Ok(())
}

pub fn verify_invoke(ir: &Ir, op: Op) -> Result {
    let message = match ir.first_op(ir.successors(op)[1]) {
        None => "must have at least one operation in unwind destination",
        Some(first) if ir.is(first, llvm::LANDINGPAD_OP) => return Ok(()),
        Some(_) => "first operation in unwind destination should be a llvm.landingpad operation",
    };
    Err(ir.error(op, &LANDING_PAD, message))
}

/// All of these ops of a function, which may not be valid, deal in one type of exception.
pub fn check_types(ir: &Ir, function: Op, ops: &[Op]) -> Result {
    let mut first = None;
    for &op in ops {
        let (ty, complaint) = match ir.op_name(op) {
            llvm::LANDINGPAD_OP => (ir.result_types(op).first().copied(), "result"),
            llvm::RESUME_OP => (ir.operand_types(op).first().copied(), "input"),
            _ => continue,
        };
        if *first.get_or_insert(ty) != ty {
            let message = format!("'{}' should have a consistent {complaint} type inside a function", ir.op_name(op));
            return Err(ir.error(function, &LANDING_PAD, message).label(ir.loc(op), "this has another type"));
        }
    }
    Ok(())
}
