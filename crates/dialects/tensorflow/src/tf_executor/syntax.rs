use irlab_ir::*;
use irlab_syntax::{Delimiter, Parser, Printer, RegionStyle, ValueRef};

use super::{control_type, data_operands, terminator, wrapped_op};
use crate::syntax::{optional_operands, repeat_results, single_block, unchecked_attrs};
use crate::tf::operands::Tensors;
use crate::tf_executor;

pub fn parse_graph(p: &mut Parser, op: &mut NewOp) -> Result {
    let fetch = single_block(p, op, &[], p.here())?;
    op.result_types = p.ir.types_of(data_operands(&p.ir, fetch));
    p.attr_dict(op)
}

pub fn print_graph(p: &mut Printer, op: Op) {
    p.text(" ");
    p.region(p.ir.regions(op)[0], RegionStyle::PLAIN);
    p.attr_dict(op, &[]);
}

pub fn parse_island(p: &mut Parser, op: &mut NewOp) -> Result {
    let (control, inputs) = (control_type(p.cx), optional_operands(p, Delimiter::Parens)?);
    p.add_operands(op, &inputs, control)?;
    let region = if p.eat("wraps") {
        let (region, block) = (p.ir.create_region(), p.ir.create_block());
        p.ir.append_block(region, block);
        p.bare_generic_op(block)?;
        let wrapped = p.ir.last_op(block).expect("it has just been read");
        op.loc = p.ir.loc(wrapped);
        let last = p.ir.create_op(&p.ir.new_op(tf_executor::YIELD_OP, op.loc).operands(p.ir.results(wrapped)));
        p.ir.append_op(block, last);
        op.regions.push(region);
        region
    } else {
        p.add_region(op, &[])?
    };
    let last = p.ir.last_block(region).and_then(|block| p.ir.last_op(block));
    op.result_types = last.map(|last| p.ir.operand_types(last)).unwrap_or_default();
    op.result_types.push(control);
    p.attr_dict(op)
}

fn same_location(ir: &Ir, left: Op, right: Op) -> bool {
    match (ir.loc(left), ir.loc(right)) {
        (Loc { span: left, attr: None }, Loc { span: right, attr: None }) => left.start == right.start,
        (left, right) => ir.location_of(left) == ir.location_of(right),
    }
}

pub fn print_island(p: &mut Printer, op: Op) {
    let ir = p.ir;
    if !ir.operands(op).is_empty() {
        p.values_in_parens(ir.operands(op));
    }
    // The short form has room for one location.
    let loses_nothing = |&wrapped: &Op| {
        ir.discardable_attrs(op).is_empty()
            && same_location(ir, op, wrapped)
            && same_location(ir, op, terminator(ir, op))
    };
    match wrapped_op(ir, op).filter(loses_nothing) {
        Some(wrapped) => {
            p.text(" wraps ");
            p.generic_op(wrapped);
        }
        None => print_graph(p, op),
    }
}

fn only_type(p: &mut Parser, op: &NewOp) -> Result<Type> {
    p.expect(":")?;
    match p.types()?[..] {
        [only] => Ok(only),
        _ => Err(p.fail(op.loc.span, " expects only a single data type")),
    }
}

/// Reads a function type, or else the one data type, from which `expand` makes the types that are no control edges.
fn parse_types(p: &mut Parser, op: &mut NewOp, operands: &[ValueRef], expand: impl Fn(Type) -> [Types; 2]) -> Result {
    let (cx, ty) = (p.cx, only_type(p, op)?);
    let [mut inputs, results] = match cx.as_function(ty) {
        Some(Signature { inputs, results }) => [inputs[..].into(), results[..].into()],
        None => expand(ty),
    };
    op.result_types = results;
    if op.info.name.ends_with("Switch") && inputs.len().min(operands.len()) < 2 {
        return Err(p.fail(op.loc.span, " expects a single data type and a predicate"));
    }
    if cx.as_function(ty).is_none() {
        inputs.resize(operands.len().max(inputs.len()), control_type(cx));
        op.result_types.push(control_type(cx));
    }
    p.add_typed_operands(op, operands, &inputs, p.here())?;
    unchecked_attrs(p, op)
}

fn print_operands(p: &mut Printer, op: Op) {
    p.text(" ");
    p.values(p.ir.operands(op));
}

/// The type of the first result if that says it all, or else the function type.
fn print_types(p: &mut Printer, op: Op, is_short: bool, hidden: &[&str]) {
    let ir = p.ir;
    p.text(" : ");
    if is_short {
        p.ty(ir.result_type(op))
    } else {
        p.functional_type(&ir.operand_types(op), ir.result_types(op))
    }
    p.attr_dict(op, hidden);
}

fn keeps_type(ir: &Ir, op: Op) -> bool {
    ir.operand_type(op, 0) == ir.result_type(op)
}

pub fn parse_switch(p: &mut Parser, op: &mut NewOp) -> Result {
    let (operands, predicate) = (p.operands()?, p.cx.tensor_type(&[], Type::I1));
    parse_types(p, op, &operands, |ty| [smallvec![ty, predicate], smallvec![ty, ty]])
}

pub fn print_switch(p: &mut Printer, op: Op) {
    let ir = p.ir;
    print_operands(p, op);
    let is_short =
        keeps_type(ir, op) && ir.result_types(op)[1] == ir.result_type(op) && ir.operand_shape(op, 1).is_some();
    print_types(p, op, is_short, &[]);
}

pub fn parse_switch_n(p: &mut Parser, op: &mut NewOp) -> Result {
    let (cx, operands) = (p.cx, p.counted_operands(None, 2)?);
    p.expect("of")?;
    let (count, controls, ty) = (p.integer()?, optional_operands(p, Delimiter::Parens)?, only_type(p, op)?);
    if count <= 0 {
        return Err(p.fail(op.loc.span, " expects a positive number of outputs"));
    }
    op.set_attr("num_outs", cx.int_attr(Type::I64, count));
    p.add_typed_operands(op, &operands, &[ty, cx.tensor_type(&[], Type::I32)], p.here())?;
    p.add_operands(op, &controls, control_type(cx))?;
    repeat_results(p, op, &[ty], count)?;
    op.result_types.push(control_type(cx));
    unchecked_attrs(p, op)
}

pub fn print_switch_n(p: &mut Printer, op: Op) {
    let (data, controls) = p.ir.operands(op).split_at(2);
    p.text(" ");
    p.values(data);
    p.text(" of ");
    let count = p.ir.results(op).len() - 1;
    p.int(count);
    if !controls.is_empty() {
        p.text(" ");
        p.values_in_parens(controls);
    }
    print_types(p, op, true, &["num_outs"]);
}

pub fn parse_merge(p: &mut Parser, op: &mut NewOp) -> Result {
    let (operands, index) = (p.operands()?, p.cx.tensor_type(&[], Type::I32));
    parse_types(p, op, &operands, |ty| [smallvec![ty, ty], smallvec![ty, index]])
}

pub fn print_merge(p: &mut Printer, op: Op) {
    let ir = p.ir;
    print_operands(p, op);
    print_types(p, op, ir.types_of(data_operands(ir, op))[..] == [ir.result_type(op); 2], &[]);
}

fn unchanged(ty: Type) -> [Types; 2] {
    [smallvec![ty], smallvec![ty]]
}

pub fn parse_enter(p: &mut Parser, op: &mut NewOp) -> Result {
    let (start, operands) = (p.here(), p.operands()?);
    if operands.is_empty() {
        return Err(p.fail(start, " expects at least one data operand"));
    }
    p.expect("frame")?;
    op.set_attr("frame_name", p.attr_of_type(Some(Type::NONE))?);
    if p.eat("parallel_iterations") {
        op.set_attr("parallel_iterations", p.attr_of_type(Some(Type::I64))?);
    }
    op.set_attr("is_constant", Attr::bool(p.eat("constant")));
    parse_types(p, op, &operands, unchanged)
}

pub fn print_enter(p: &mut Printer, op: Op) {
    let ir = p.ir;
    print_operands(p, op);
    p.text(" frame ");
    p.attr(ir.attr(op, "frame_name").expect("the schema requires it"));
    if let Some(count) = ir.attr_int(op, "parallel_iterations").filter(|&count| count != 10) {
        p.text(" parallel_iterations ");
        p.int(count);
    }
    if ir.flag(op, "is_constant") {
        p.text(" constant ");
    }
    print_types(p, op, keeps_type(ir, op), &["frame_name", "parallel_iterations", "is_constant"]);
}

pub fn parse_exit(p: &mut Parser, op: &mut NewOp) -> Result {
    let operands = p.operands()?;
    parse_types(p, op, &operands, unchanged)
}

pub fn print_exit(p: &mut Printer, op: Op) {
    print_operands(p, op);
    print_types(p, op, true, &[]);
}

pub fn parse_loop_cond(p: &mut Parser, op: &mut NewOp) -> Result {
    if p.at_operand() { parse_exit(p, op) } else { Err(p.fail(op.loc.span, "expects at least one operand")) }
}

pub fn print_loop_cond(p: &mut Printer, op: Op) {
    print_operands(p, op);
    print_types(p, op, keeps_type(p.ir, op), &[]);
}
