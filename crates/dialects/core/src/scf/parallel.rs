//! `scf.parallel` and its reductions.

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_syntax::{Delimiter, Parser, Printer, RegionStyle};
use irlab_verify::rules::{MISSING_TERMINATOR, REGION_ARGUMENTS, WRONG_TERMINATOR};

use super::loops::LOOP_BOUNDS;
use crate::scf;

rule! {
    /// The iterations of a parallel loop have no order, so they cannot hand a value on. Instead each gives
    /// a value to `scf.reduce`, whose region combines two of them into one. Each result needs an initial
    /// value and such a region, all of one type.
    REDUCTIONS = "scf.reductions", "Each result of a parallel loop has an initial value and a reduction",
    bad: "func.func @f(%n: index, %x: f32) {\n  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {\n  }\n  return\n}",
    good: "func.func @f(%n: index, %x: f32) {\n  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {\n    scf.reduce(%x : f32) {\n    ^bb0(%a: f32, %b: f32):\n      %sum = arith.addf %a, %b : f32\n      scf.reduce.return %sum : f32\n    }\n  }\n  return\n}",
}

const BOUNDS: [(&str, &str); 3] = [("=", "lowerBound"), ("to", "upperBound"), ("step", "step")];

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let counters = p.arguments(Type::INDEX)?;
    for (before, _) in BOUNDS {
        p.expect(before)?;
        let bounds = p.counted_operands(Some(Delimiter::Parens), counters.len())?;
        p.add_operands(op, &bounds, Type::INDEX)?;
    }
    let inits = if p.eat("init") { p.operands_in(Delimiter::Parens)? } else { Vec::new() };
    let types = p.optional_arrow_types()?;
    p.add_region(op, &counters)?;
    op.set_operand_segments([counters.len(), counters.len(), counters.len(), inits.len()]);
    p.attr_dict(op)?;
    p.add_typed_operands(op, &inits, &types, op.loc.span)?;
    op.result_types = types;
    Ok(())
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    p.text(" ");
    p.values_in_parens(ir.arguments(ir.body(op, 0)));
    for (before, group) in
        BOUNDS.into_iter().chain([("init", "initVals")]).filter(|(_, group)| !ir.operand_group(op, group).is_empty())
    {
        p.enclosed(" ", [before], " ", AttrPrinter::text);
        p.values_in_parens(ir.operand_group(op, group));
    }
    p.optional_arrow_types(ir.result_types(op));
    p.text(" ");
    p.region(ir.regions(op)[0], RegionStyle::HIDE_ARGUMENTS);
    p.attr_dict(op, &[]);
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let [lower, upper, steps] = BOUNDS.map(|(_, group)| ir.operand_group(op, group));
    require!(
        !steps.is_empty(),
        ir,
        op,
        LOOP_BOUNDS,
        "needs at least one tuple element for lowerBound, upperBound and step"
    );
    let constants =
        steps.iter().filter_map(|&step| ir.defining_op(step)).filter(|&step| ir.has_trait(step, Trait::ConstantLike));
    let advances = constants.filter_map(|step| ir.attr_int(step, "value")).all(|step| step > 0);
    require!(advances, ir, op, LOOP_BOUNDS, "constant step operand must be positive");
    let counters = ir.arguments(ir.body(op, 0));
    // MLIR counts only the steps, and ignores spare bounds. Too few would leave a counter without a range.
    let too_few = [lower, upper].into_iter().find(|bounds| bounds.len() < counters.len());
    if let Some(bounds) = (steps.len() != counters.len()).then_some(steps).or(too_few) {
        let (counters, bounds) = (counters.len(), bounds.len());
        return Err(op_error!(
            ir,
            op,
            LOOP_BOUNDS,
            "expects the same number of induction variables: {counters} as bound and step values: {bounds}"
        ));
    }
    let are_indices = counters.iter().all(|&counter| ir.type_of(counter) == Type::INDEX);
    require!(are_indices, ir, op, REGION_ARGUMENTS, "expects arguments for the induction variable to be of index type");
    let reduce = super::terminator(ir, op, 0);
    if !ir.is(reduce, scf::REDUCE_OP) {
        return Err(op_error!(ir, op, WRONG_TERMINATOR, "expects body to terminate with 'scf.reduce'")
            .note(ir.loc(reduce), "terminator here"));
    }
    let results = ir.result_types(op);
    for (count, noun) in
        [(ir.regions(reduce).len(), "reductions"), (ir.operand_group(op, "initVals").len(), "initial values")]
    {
        require!(
            count == results.len(),
            ir,
            op,
            REDUCTIONS,
            "expects number of results: {} to be the same as number of {noun}: {count}",
            results.len()
        );
    }
    for (index, (&result, &reduced)) in results.iter().zip(&ir.operand_types(reduce)).enumerate() {
        require!(
            result == reduced,
            ir,
            reduce,
            REDUCTIONS,
            "expects type of {index}-th reduction operand: '{}' to be the same as the {index}-th result type: '{}'",
            ir.show(reduced),
            ir.show(result)
        );
    }
    Ok(())
}

pub fn verify_reductions(ir: &Ir, op: Op) -> Result {
    let (types, regions) = (ir.operand_types(op), ir.regions(op).len());
    require!(
        regions == types.len(),
        ir,
        op,
        REDUCTIONS,
        "expects number of reduction regions: {regions} to be the same as number of reduction operands: {}",
        types.len()
    );
    for (index, &ty) in types.iter().enumerate() {
        let body = ir.body(op, index);
        let last = ir
            .last_op(body)
            .ok_or_else(|| op_error!(ir, op, MISSING_TERMINATOR, "{index}-th reduction has an empty body"))?;
        require!(
            *ir.types_of(ir.arguments(body)) == [ty, ty],
            ir,
            op,
            REGION_ARGUMENTS,
            "expected two block arguments with type '{}' in the {index}-th reduction region",
            ir.show(ty)
        );
        require!(
            ir.is(last, scf::REDUCE_RETURN_OP),
            ir,
            op,
            WRONG_TERMINATOR,
            "reduction bodies must be terminated with an 'scf.reduce.return' op"
        );
    }
    Ok(())
}

pub fn verify_combined(ir: &Ir, op: Op) -> Result {
    let Some(input) = ir.parent_block(op).and_then(|block| ir.arguments(block).first()).map(|&input| ir.type_of(input))
    else {
        return Ok(());
    };
    require!(
        input == ir.type_of(ir.operand(op, 0)),
        ir,
        op,
        REDUCTIONS,
        "must have type '{}' (the type of the reduction inputs)",
        ir.show(input)
    );
    Ok(())
}
