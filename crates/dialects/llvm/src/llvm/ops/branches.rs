//! `llvm.switch` and `llvm.indirectbr`, which have any number of successors.

use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::{Delimiter, FormatState, Parser, Printer};
use irlab_verify::rules::SEGMENT_SIZES;

use super::operand_type;

rule! {
    /// A switch compares its value with each case, and goes to the block at the same position. So the cases have the
    /// value's type, and there are exactly as many as there are blocks besides the default.
    SWITCH_CASES = "llvm.switch-cases", "A switch has a case of its value's type for each destination",
    bad: "llvm.func @f(%x: i8) {\n  \"llvm.switch\"(%x)[^a, ^a] <{case_values = dense<[1, 2]> : vector<2xi8>,\n    case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()\n^a:\n  llvm.return\n}",
    good: "llvm.func @f(%x: i8) {\n  llvm.switch %x : i8, ^a [1: ^a, 2: ^a]\n^a:\n  llvm.return\n}",
}

pub static CASES: Directive = Directive { parse: parse_cases, print: print_cases };
pub static TARGETS: Directive = Directive { parse: parse_targets, print: print_targets };

/// `^block(%operands : types)`
pub fn parse_destination(p: &mut Parser) -> Result<(Block, Values)> {
    let (block, mut operands) = (p.successor()?, Values::new());
    if p.eat("(") {
        let (start, names) = (p.here(), p.operands()?);
        p.expect(":")?;
        let types = p.types()?;
        if names.len() != types.len() {
            let (names, types) = (names.len(), types.len());
            let message = format!("number of operands and types do not match: got {names} operands and {types} types");
            return Err(p.fail(p.since(start), message));
        }
        for (&name, &ty) in names.iter().zip(&types) {
            operands.push(p.resolve(name, ty)?);
        }
        p.expect(")")?;
    }
    Ok((block, operands))
}

/// The same in a format, which resolves the operands later. Gives their number.
fn parse_listed(p: &mut Parser, state: &mut FormatState, block: Variable, operands: Variable) -> Result<i64> {
    state.add_successor(block, p.successor()?);
    if !p.eat("(") {
        return Ok(0);
    }
    let names = p.operands()?;
    p.expect(":")?;
    state.add_types(operands, &p.types()?);
    for &name in &names {
        state.add_operand(operands, name);
    }
    p.expect(")").map(|()| names.len() as i64)
}

pub fn print_destination(p: &mut Printer, op: Op, successor: usize) {
    p.successor(p.ir.successors(op)[successor]);
    if let Some(operands @ [_, ..]) = p.ir.successor_operands(op, successor) {
        p.text("(");
        p.values(operands);
        p.text(" : ");
        p.value_types(operands);
        p.text(")");
    }
}

fn parse_cases(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    let &[value, values, blocks, operands, _] = variables else { unreachable!("as in the format") };
    let (cx, ty) = (p.cx, state.types(value)[0]);
    let (mut data, mut sizes) = (Vec::new(), Vec::new());
    p.delimited(Delimiter::Squares, "", |p| {
        pack_int(&ApInt::from_i64(cx.bit_width(ty).unwrap_or(64), p.integer()?), &mut data);
        p.expect(":")?;
        sizes.push(parse_listed(p, state, blocks, operands)?);
        Ok(())
    })?;
    if !sizes.is_empty() {
        state.set_attr(values, cx.dense_attr(cx.vector_type(&[sizes.len() as i64], ty), data));
    }
    state.op.set_attr("case_operand_segments", cx.int_array_attr(Type::I32, &sizes));
    Ok(())
}

fn case_values<'c>(ir: &Ir<'c>, op: Op) -> Option<&'c DenseElements> {
    ir.cx.as_dense(ir.attr(op, "case_values")?)
}

fn print_cases(p: &mut Printer, op: Op, _: &[Variable]) {
    p.text("[");
    p.newline();
    if let Some(values) = case_values(p.ir, op).and_then(|values| p.ir.dense_ints(values)) {
        for (index, value) in values.enumerate() {
            if index > 0 {
                p.text(",");
                p.newline();
            }
            p.text(&format!("  {}: ", value.signed()));
            print_destination(p, op, index + 1);
        }
        p.newline();
    }
    p.text("]");
}

fn parse_targets(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    let &[_, blocks, operands, _] = variables else { unreachable!("as in the format") };
    let sizes = p.collect(Delimiter::Squares, "", |p| parse_listed(p, state, blocks, operands))?;
    state.op.set_attr("indbr_operand_segments", p.cx.int_array_attr(Type::I32, &sizes));
    Ok(())
}

fn print_targets(p: &mut Printer, op: Op, _: &[Variable]) {
    let count = p.ir.successors(op).len();
    p.text("[");
    for index in 0..count {
        p.text(if index > 0 { "," } else { "" });
        p.newline();
        print_destination(p, op, index);
    }
    if count > 0 {
        p.newline();
    }
    p.text("]");
}

fn check_segments(ir: &Ir, op: Op, attr: &str, destinations: usize) -> Result {
    let segments = ir.attr_ints(op, attr).len();
    require!(
        segments >= destinations,
        ir,
        op,
        SEGMENT_SIZES,
        "number of operand segments ({segments}) should match number of destinations ({destinations})"
    );
    Ok(())
}

pub fn verify_switch(ir: &Ir, op: Op) -> Result {
    let (values, destinations) = (case_values(ir, op).map(|values| values.ty), ir.successors(op).len() - 1);
    require!(
        values.and_then(|ty| ir.element_count(ty)).unwrap_or(0) == destinations as u64,
        ir,
        op,
        SWITCH_CASES,
        "expects number of case values to match number of case destinations"
    );
    let fits = values.is_none_or(|ty| ir.element_type(ty) == operand_type(ir, op, 0));
    require_plain!(fits, ir, op, SWITCH_CASES, "expects case value type to match condition value type");
    check_segments(ir, op, "case_operand_segments", destinations)
}

pub fn verify_targets(ir: &Ir, op: Op) -> Result {
    check_segments(ir, op, "indbr_operand_segments", ir.successors(op).len())
}
