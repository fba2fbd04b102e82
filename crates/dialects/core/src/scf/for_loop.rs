use irlab_ir::*;
use irlab_syntax::{Parser, Printer, RegionStyle};
use irlab_verify::rules::REGION_ARGUMENTS;
use irlab_verify::{RegionBranch, Target};

use super::loops::{CARRIED_VALUES, verify_carried_values};

/// The lower bound, the upper bound and the step come before the initial values.
const CONTROL_OPERANDS: usize = 3;

const COUNT_MISMATCH: &str = "mismatch in number of loop-carried values and defined values";

pub static FLOW: RegionBranch = RegionBranch {
    targets: |_, _, _| smallvec![Target::Region(0), Target::Parent],
    entry_operands: |ir, op, _| CONTROL_OPERANDS..ir.operands(op).len(),
    inputs: |ir, op, target| if target == Target::Parent { ir.results(op) } else { carried(ir, op) },
};

fn carried<'a>(ir: &'a Ir, op: Op) -> &'a [Value] {
    ir.arguments(ir.body(op, 0)).get(1..).unwrap_or_default()
}

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    if p.eat("unsigned") {
        op.set_attr("unsignedCmp", Attr::UNIT);
    }
    let mut arguments = vec![p.argument(Type::INDEX)?];
    let mut bounds = SmallVec::<[_; CONTROL_OPERANDS]>::new();
    for before in ["=", "to", "step"] {
        p.expect(before)?;
        bounds.push(p.operand()?);
    }
    let mut inits = Vec::new();
    if p.eat("iter_args") {
        let carried;
        (carried, inits) = p.assignments()?;
        arguments.extend(carried);
        p.expect("->")?;
        op.result_types = p.result_types()?;
    }
    if inits.len() != op.result_types.len() {
        return Err(p.fail_under(&CARRIED_VALUES, op.loc.span, COUNT_MISMATCH));
    }
    let types = op.result_types.clone();
    let counter = if p.eat(":") { p.ty()? } else { Type::INDEX };
    arguments.iter_mut().zip([&counter].into_iter().chain(&types)).for_each(|(argument, &ty)| argument.ty = ty);
    p.add_region(op, &arguments)?;
    p.add_operands(op, &bounds, counter)?;
    p.add_typed_operands(op, &inits, &types, op.loc.span)?;
    p.attr_dict(op)
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let (counter, (bounds, inits)) = (ir.arguments(ir.body(op, 0))[0], ir.operands(op).split_at(CONTROL_OPERANDS));
    p.text(if ir.has_attr(op, "unsignedCmp") { " unsigned " } else { " " });
    p.value(counter);
    for (before, &bound) in [" = ", " to ", " step "].into_iter().zip(bounds) {
        p.text(before);
        p.value(bound);
    }
    if !inits.is_empty() {
        p.text(" iter_args");
        p.assignments(carried(ir, op), inits);
        p.enclosed(" -> (", ir.result_types(op), ")", |p, &ty| p.ty(ty));
    }
    p.text(" ");
    if ir.type_of(counter) != Type::INDEX {
        p.enclosed(" : ", [ir.type_of(counter)], " ", AttrPrinter::ty);
    }
    p.region(ir.regions(op)[0], RegionStyle::HIDE_ARGUMENTS.terminator_if(!inits.is_empty()));
    p.attr_dict(op, &["unsignedCmp"]);
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    require!(
        ir.operands(op).len() - CONTROL_OPERANDS == ir.results(op).len(),
        ir,
        op,
        CARRIED_VALUES,
        "{COUNT_MISMATCH}"
    );
    Ok(())
}

pub fn verify_regions(ir: &Ir, op: Op) -> Result {
    let yielded = ir.operands(super::terminator(ir, op, 0));
    verify_carried_values(
        ir,
        op,
        &ir.operands(op)[CONTROL_OPERANDS..],
        carried(ir, op),
        Some(yielded),
        Some(ir.results(op)),
    )?;
    let counter = ir.arguments(ir.body(op, 0)).first().map(|&counter| ir.type_of(counter));
    require!(
        counter == Some(ir.type_of(ir.operand(op, 0))),
        ir,
        op,
        REGION_ARGUMENTS,
        "expected induction variable to be same type as bounds and step"
    );
    Ok(())
}
