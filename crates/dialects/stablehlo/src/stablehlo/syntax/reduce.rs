//! The two forms of `reduce`: with a `reducer` region, or with `applies` and the name of its one op.

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_syntax::{Parser, Printer, RegionStyle};

use super::{expect_all, integers};
use crate::stablehlo;

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let (start, mut inputs, mut inits) = (p.here(), Vec::new(), Vec::new());
    loop {
        p.eat(",");
        if !p.eat("(") {
            break;
        }
        inputs.push(p.operand()?);
        expect_all(p, "init :")?;
        inits.push(p.operand()?);
        p.expect(")")?;
    }
    inputs.append(&mut inits);
    let applied = if p.eat("applies") { Some(p.keyword()?) } else { None };
    if applied.is_some_and(|name| !is_applicable(p.cx.op_info(name))) {
        return Err(p.fail(
            start,
            "expected the inner-op to be a commutative binary-op that matching the reduce op \
            dialect, with zero region, producing single result",
        ));
    }
    expect_all(p, "across dimensions =")?;
    op.set_attr("dimensions", integers(p)?);
    p.attr_dict(op)?;
    p.expect(":")?;
    let types;
    (types, op.result_types) = p.signature()?;
    p.add_typed_operands(op, &inputs, &types, start)?;
    // The real tool places the op at its operands.
    op.loc = p.since(start).into();
    let region = match applied {
        Some(name) => {
            let input = types.first().ok_or_else(|| p.fail(start, "input types list empty"))?;
            apply(p, name, p.cx.tensor_type(&[], p.cx.element_type(*input)), op.loc)
        }
        None => reducer(p)?,
    };
    op.regions.push(region);
    Ok(())
}

fn reducer(p: &mut Parser) -> Result<Region> {
    let (mut firsts, mut seconds) = (Vec::new(), Vec::new());
    p.expect("reducer")?;
    while p.eat("(") {
        firsts.push(p.typed_argument(false)?);
        p.expect(",")?;
        seconds.push(p.typed_argument(false)?);
        p.expect(")")?;
    }
    firsts.append(&mut seconds);
    p.region(&firsts)
}

fn apply(p: &mut Parser, name: &str, scalar: Type, loc: Loc) -> Region {
    let ir = &mut p.ir;
    let (region, block) = (ir.create_region(), ir.create_block());
    ir.append_block(region, block);
    let arguments = [(); 2].map(|()| ir.add_argument(block, scalar, loc));
    let combined = ir.create_op(&ir.new_op(name, loc).operands(&arguments).results(&[scalar]));
    let end = ir.create_op(&ir.new_op(stablehlo::RETURN_OP, loc).operands(&[ir.result(combined)]));
    ir.append_op(block, combined);
    ir.append_op(block, end);
    region
}

fn is_applicable(info: &OpInfo) -> bool {
    info.dialect_name() == "stablehlo" && info.has(Trait::Commutative)
}

/// The one op in the region, if `applies` would rebuild the region.
fn applied_op(ir: &Ir, op: Op) -> Option<Op> {
    let (body, [input, _]) = (ir.body(op, 0), ir.operands(op)) else { return None };
    let (inner, end) = (ir.first_op(body)?, ir.last_op(body)?);
    let scalar = ir.tensor_type(&[], ir.element_type(ir.type_of(*input)));
    let is_plain = is_applicable(ir.info(inner))
        && ir.next_op(inner) == Some(end)
        && ir.discardable_attrs(inner).is_empty()
        && ir.operands(inner) == ir.arguments(body)
        && ir.operand_types(inner)[..] == [scalar; 2]
        && ir.operands(end) == ir.results(inner);
    is_plain.then_some(inner)
}

pub fn print(p: &mut Printer, op: Op) {
    let (ir, applied) = (p.ir, applied_op(p.ir, op));
    let (inputs, inits) = ir.operands(op).split_at(ir.operands(op).len() / 2);
    p.list(inputs.iter().zip(inits), |p, (&input, &init)| {
        p.text("(");
        p.value(input);
        p.text(" init: ");
        p.value(init);
        p.text(")");
    });
    if let Some(inner) = applied {
        p.text(" applies ");
        p.text(ir.op_name(inner));
    }
    p.enclosed(" across dimensions = [", ir.attr_ints(op, "dimensions"), "]", AttrPrinter::int);
    p.attr_dict(op, &["dimensions"]);
    p.text(" : ");
    p.functional_type(&ir.operand_types(op), ir.result_types(op));
    if applied.is_none() {
        p.newline();
        p.text(" reducer");
        let (firsts, seconds) = ir.arguments(ir.body(op, 0)).split_at(inputs.len());
        for (&first, &second) in firsts.iter().zip(seconds) {
            p.text("(");
            p.list([first, second], |p, argument| p.argument(argument, &[]));
            p.text(") ");
        }
        p.text(" ");
        p.region(ir.regions(op)[0], RegionStyle::HIDE_ARGUMENTS);
    }
}
