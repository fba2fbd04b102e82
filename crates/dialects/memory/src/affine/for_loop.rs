use irlab_dialects_core::scf::{CARRIED_VALUES, LOOP_BOUNDS, verify_carried_values};
use irlab_ir::*;
use irlab_syntax::{Parser, Printer, RegionStyle};
use irlab_verify::rules::REGION_ARGUMENTS;
use irlab_verify::{RegionBranch, Target};

use super::apply::MAP_RESULTS;
use super::maps::{as_constant, constant_map, input_count, map_of, new_map};
use super::roles::verify_roles;
use super::syntax::{MAP_OPERANDS, parse_attr, parse_counted_inputs, print_inputs};
use crate::shared::terminator;

rule! {
    /// A bound is a number, one symbol, or a map with its operands. A map may have several results, all of
    /// which limit the loop: it starts at the `max` of the lower ones and stops at the `min` of the upper
    /// ones. The keyword is written out so that nobody has to remember which.
    BOUND_SYNTAX = "affine.bound-syntax", "A bound is a number, a symbol, or the `max` or `min` of a map",
    bad: "func.func @f(%n: index) {\n  affine.for %i = 0 to affine_map<()[s] -> (s, 8)>()[%n] {\n  }\n  return\n}",
    good: "func.func @f(%n: index) {\n  affine.for %i = 0 to min affine_map<()[s] -> (s, 8)>()[%n] {\n  }\n  return\n}",
}

pub struct Bound {
    pub map: &'static str,
    pub operands: &'static str,
    pub adjective: &'static str,
    pub keyword: &'static str,
}

pub const BOUNDS: [Bound; 2] = [
    Bound { map: "lowerBoundMap", operands: "lowerBoundOperands", adjective: "lower", keyword: "max" },
    Bound { map: "upperBoundMap", operands: "upperBoundOperands", adjective: "upper", keyword: "min" },
];

const COUNT_MISMATCH: &str = "mismatch between the number of loop-carried values and results";

pub static FLOW: RegionBranch = RegionBranch {
    targets: |ir, op, from| match (from, trip_count(ir, op)) {
        (Target::Parent, Some(0)) | (Target::Region(_), Some(0 | 1)) => smallvec![Target::Parent],
        (Target::Parent, Some(_)) => smallvec![Target::Region(0)],
        _ => smallvec![Target::Region(0), Target::Parent],
    },
    entry_operands: |ir, op, _| ir.operand_range(op, 2),
    inputs: |ir, op, target| if target == Target::Parent { ir.results(op) } else { carried(ir, op) },
};

pub fn carried<'a>(ir: &'a Ir, op: Op) -> &'a [Value] {
    ir.arguments(ir.body(op, 0)).get(1..).unwrap_or_default()
}

pub fn step(ir: &Ir, op: Op) -> i64 {
    ir.attr_int(op, "step").unwrap_or(1)
}

pub fn constant_bounds(ir: &Ir, op: Op) -> [Option<i64>; 2] {
    BOUNDS.map(|bound| as_constant(ir, map_of(ir, op, bound.map)))
}

pub fn trip_count(ir: &Ir, op: Op) -> Option<u64> {
    let ([lower, upper], step) = (constant_bounds(ir, op), step(ir, op));
    (step > 0).then_some(())?;
    Some(upper?.max(lower?).abs_diff(lower?).div_ceil(step as u64))
}

/// With a larger step the counter could wrap around before it reaches the bound.
pub fn always_ends(ir: &Ir, op: Op) -> bool {
    step(ir, op) == 1
}

fn parse_bound(p: &mut Parser, op: &mut NewOp, Bound { map: name, adjective, keyword, .. }: &Bound) -> Result {
    let (cx, has_keyword) = (p.cx, p.eat(keyword));
    let (values, start) = (p.operands()?, p.here());
    let map = match values.len() {
        0 => {
            let attr = p.attr_of_type(Some(Type::INDEX))?;
            match (cx.as_affine_map(attr), cx.as_int(attr)) {
                (Some(map), _) => {
                    parse_counted_inputs(p, op, "affine map", (map.dims, map.symbols))?;
                    map.clone()
                }
                (_, Some(value)) => constant_map(cx, value),
                _ => {
                    let message = "expected valid affine map representation for loop bounds";
                    return Err(p.fail_under(&BOUND_SYNTAX, op.loc.span, message));
                }
            }
        }
        1 => p.add_operands(op, &values, Type::INDEX).map(|()| new_map(0, 1, [cx.affine_symbol(0)]))?,
        _ => return Err(p.fail_under(&BOUND_SYNTAX, op.loc.span, "expected only one loop bound operand")),
    };
    if map.results.len() > 1 && !has_keyword {
        let message = format!("{adjective} loop bound affine map with multiple results requires '{keyword}' prefix");
        return Err(p.fail_under(&BOUND_SYNTAX, p.since(start), message));
    }
    op.set_attr(name, cx.affine_map_attr(map));
    Ok(())
}

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let mut arguments = vec![p.argument(Type::INDEX)?];
    p.expect("=")?;
    parse_bound(p, op, &BOUNDS[0])?;
    let lower = op.operands.len();
    p.expect_in("to", " between bounds")?;
    parse_bound(p, op, &BOUNDS[1])?;
    let upper = op.operands.len() - lower;
    let mut step = p.cx.int_attr(Type::INDEX, 1);
    if p.eat("step") {
        let start = p.here();
        step = parse_attr(p, Some(Type::INDEX), |kind| matches!(kind, AttrKind::Integer(..)))?;
        if p.cx.as_ap_int(step).is_some_and(ApInt::is_negative) {
            let message = "expected step to be representable as a positive signed integer";
            return Err(p.fail_under(&LOOP_BOUNDS, p.since(start), message));
        }
    }
    op.set_attr("step", step);
    if p.eat("iter_args") {
        let (carried, inits) = p.assignments()?;
        arguments.extend(carried);
        p.expect("->")?;
        op.result_types = p.result_types()?;
        for ((argument, init), ty) in arguments[1..].iter_mut().zip(inits).zip(op.result_types.clone()) {
            argument.ty = ty;
            p.add_operands(op, &[init], ty)?;
        }
    }
    if arguments.len() != op.result_types.len() + 1 {
        return Err(p.fail_under(&CARRIED_VALUES, op.loc.span, COUNT_MISMATCH));
    }
    op.set_operand_segments([lower, upper, arguments.len() - 1]);
    p.add_region(op, &arguments)?;
    p.attr_dict(op)
}

fn print_bound(p: &mut Printer, op: Op, bound: &Bound) {
    let ir = p.ir;
    let (map, operands) = (map_of(ir, op, bound.map), ir.operand_group(op, bound.operands));
    match (as_constant(ir, map), operands) {
        (Some(value), []) => p.int(value),
        (_, &[symbol]) if *map.results == [ir.affine_symbol(0)] => p.value(symbol),
        _ => {
            if map.results.len() > 1 {
                p.text(bound.keyword);
                p.text(" ");
            }
            p.attr(ir.attr(op, bound.map).expect("the schema requires it"));
            print_inputs(p, operands, map.dims);
        }
    }
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let inits = ir.operand_group(op, "inits");
    p.text(" ");
    let counter = ir.arguments(ir.body(op, 0))[0];
    p.value(counter);
    p.argument_location(counter);
    for (before, bound) in [" = ", " to "].into_iter().zip(&BOUNDS) {
        p.text(before);
        print_bound(p, op, bound);
    }
    if step(ir, op) != 1 {
        p.text(" step ");
        p.int(step(ir, op));
    }
    if !inits.is_empty() {
        p.text(" iter_args");
        p.assignments(carried(ir, op), inits);
        p.enclosed(" -> (", ir.result_types(op), ")", |p, &ty| p.ty(ty));
    }
    p.text(" ");
    p.region(ir.regions(op)[0], RegionStyle::HIDE_ARGUMENTS.terminator_if(!inits.is_empty()));
    p.attr_dict(op, &[BOUNDS[0].map, BOUNDS[1].map, "step"]);
}

pub fn verify_carried(ir: &Ir, op: Op) -> Result {
    let yielded = ir.operands(terminator(ir, op, 0));
    verify_carried_values(ir, op, ir.operand_group(op, "inits"), carried(ir, op), Some(yielded), None)
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let has_counter = ir.arguments(ir.body(op, 0)).first().is_some_and(|&counter| ir.type_of(counter) == Type::INDEX);
    require!(
        has_counter,
        ir,
        op,
        REGION_ARGUMENTS,
        "expected body to have a single index argument for the induction variable"
    );
    for bound in &BOUNDS {
        verify_roles(ir, op, ir.operand_group(op, bound.operands), map_of(ir, op, bound.map).dims)?;
    }
    for Bound { map, operands, adjective, .. } in BOUNDS {
        let (map, operands) = (map_of(ir, op, map), ir.operand_group(op, operands));
        require!(
            !map.results.is_empty(),
            ir,
            op,
            MAP_RESULTS,
            "expected {adjective} bound map to have at least one result"
        );
        require!(
            operands.len() == input_count(map),
            ir,
            op,
            MAP_OPERANDS,
            "expected as many {adjective} bound operands as affine map inputs"
        );
    }
    Ok(())
}
