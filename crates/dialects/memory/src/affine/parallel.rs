//! `affine.parallel`. All lower bounds share one map, whose results are grouped by counter; so do the upper.

use std::ops::Range;

use irlab_dialects_core::scf::LOOP_BOUNDS;
use irlab_ir::*;
use irlab_syntax::{AffineOperands, Delimiter, Parser, Printer, RegionStyle, ValueRef};

use super::apply::MAP_RESULTS;
use super::for_loop::BOUNDS;
use super::maps::{input_count, map_of, new_map, with_inputs};
use super::roles::verify_roles;
use super::syntax::{MAP_OPERANDS, parse_attr, parse_in_line, print_in_line};
use crate::memref::atomic::kinds;
use crate::shared::{Ints, array_ints, ints_array};

rule! {
    /// The iterations run in any order, so their results cannot be passed along. Each result names instead how
    /// the yielded values are combined, by an operation that suits its type, such as `"addf"` for floats.
    REDUCTIONS = "affine.reductions", "Each result of a parallel loop has a reduction that suits it",
    bad: "func.func @f(%x: f32) {\n  %sum = affine.parallel (%i) = (0) to (8) reduce (\"addi\") -> f32 {\n    affine.yield %x : f32\n  }\n  return\n}",
    good: "func.func @f(%x: f32) {\n  %sum = affine.parallel (%i) = (0) to (8) reduce (\"addf\") -> f32 {\n    affine.yield %x : f32\n  }\n  return\n}",
}

/// The map and the group sizes of the lower bounds, and of the upper.
pub const SIDES: [(&str, &str); 2] = [("lowerBoundsMap", "lowerBoundsGroups"), ("upperBoundsMap", "upperBoundsGroups")];

fn group_sizes<'c>(ir: &Ir<'c>, op: Op, side: usize) -> (u64, impl Iterator<Item = usize> + use<'c>) {
    let dense = ir.attr(op, SIDES[side].1).and_then(|sizes| ir.cx.as_dense(sizes)).expect("the schema requires it");
    let sizes = ir.cx.dense_ints(dense).into_iter().flatten().map(|size| size.to_u64().unwrap_or(0) as usize);
    (ir.element_count(dense.ty).unwrap_or(0), sizes)
}

/// The expressions that bound each counter on one side.
pub fn groups<'c>(ir: &Ir<'c>, op: Op, side: usize) -> Vec<&'c [AffineExpr]> {
    let mut rest = &*map_of(ir, op, SIDES[side].0).results;
    group_sizes(ir, op, side).1.filter_map(|size| rest.split_off(..size)).collect()
}

pub fn operand_range(ir: &Ir, op: Op, side: usize) -> Range<usize> {
    let [lower, upper] = SIDES.map(|(map, _)| input_count(map_of(ir, op, map)));
    if side == 0 { 0..lower } else { lower..lower + upper }
}

pub fn steps(ir: &Ir, op: Op) -> Ints {
    array_ints(ir, ir.attr(op, "steps").expect("the schema requires it"))
}

pub fn reductions<'c>(ir: &Ir<'c>, op: Op) -> Vec<&'c str> {
    let numbers = array_ints(ir, ir.attr(op, "reductions").expect("the schema requires it"));
    numbers.iter().filter_map(|&kind| kinds(ir.cx).case_of(kind as u64)).collect()
}

fn parse_bound(p: &mut Parser, keyword: &str) -> Result<(AffineMap, Vec<ValueRef>)> {
    if p.eat(keyword) {
        return parse_in_line(p, Delimiter::Parens);
    }
    let mut names = AffineOperands::default();
    let expr = p.affine_expr(&mut names)?;
    Ok((names.map(vec![expr]), [names.dims, names.symbols].concat()))
}

fn parse_side(p: &mut Parser, op: &mut NewOp, side: usize) -> Result {
    let cx = p.cx;
    let bounds = p.collect(Delimiter::Parens, "", |p| parse_bound(p, BOUNDS[side].keyword))?;
    let (mut dims, mut symbols, mut results) = (Values::new(), Values::new(), Vec::new());
    for (map, names) in &bounds {
        let mut inputs = Vec::new();
        for (&name, position) in names.iter().zip(0..) {
            let (value, is_dim) = (p.resolve(name, Type::INDEX)?, position < map.dims);
            let list = if is_dim { &mut dims } else { &mut symbols };
            let shared = list.iter().position(|&known| known == value).unwrap_or(list.len());
            list.extend((shared == list.len()).then_some(value));
            inputs.push(if is_dim { cx.affine_dim(shared as u32) } else { cx.affine_symbol(shared as u32) });
        }
        results.extend(with_inputs(cx, map, &inputs));
    }
    let sizes: Ints = bounds.iter().map(|(map, _)| map.results.len() as i64).collect();
    op.set_attr(SIDES[side].0, cx.affine_map_attr(new_map(dims.len(), symbols.len(), results)));
    op.set_attr(SIDES[side].1, cx.dense_ints_attr(cx.tensor_type(&[sizes.len() as i64], Type::I32), &sizes));
    op.operands.extend(dims.into_iter().chain(symbols));
    Ok(())
}

fn parse_reduction(p: &mut Parser) -> Result<i64> {
    let start = p.here();
    let name = parse_attr(p, Some(Type::NONE), |kind| matches!(kind, AttrKind::String(..)))?;
    let kind = p.cx.as_str(name).and_then(|name| kinds(p.cx).value_of(name));
    let invalid = || p.fail_under(&REDUCTIONS, start, format!("invalid reduction value: {}", p.cx.show(name)));
    kind.map(|kind| kind as i64).ok_or_else(invalid)
}

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let (cx, counters) = (p.cx, p.arguments(Type::INDEX)?);
    for (side, before) in ["=", "to"].into_iter().enumerate() {
        p.expect(before)?;
        parse_side(p, op, side)?;
    }
    let mut steps = vec![1; counters.len()];
    if p.eat("step") {
        let constants: Option<_> =
            parse_in_line(p, Delimiter::Parens)?.0.results.iter().map(|&step| cx.as_affine_constant(step)).collect();
        steps = constants.ok_or_else(|| p.fail_under(&LOOP_BOUNDS, op.loc.span, "steps must be constant integers"))?;
    }
    op.set_attr("steps", ints_array(cx, steps));
    let mut reductions = Vec::new();
    if p.eat("reduce") {
        p.expect("(")?;
        p.separated(|p| parse_reduction(p).map(|kind| reductions.push(kind)))?;
        p.expect(")")?;
    }
    op.set_attr("reductions", ints_array(cx, reductions));
    op.result_types = p.optional_arrow_types()?;
    p.add_region(op, &counters)?;
    p.attr_dict(op)
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    p.text(" ");
    p.values_in_parens(ir.arguments(ir.body(op, 0)));
    for (side, before) in [" = (", " to ("].into_iter().enumerate() {
        let (operands, dims) = (&ir.operands(op)[operand_range(ir, op, side)], map_of(ir, op, SIDES[side].0).dims);
        p.text(before);
        p.list(groups(ir, op, side), |p, group| {
            let wrapping = if group.len() == 1 { ["", "", ""] } else { [BOUNDS[side].keyword, "(", ")"] };
            wrapping[..2].iter().for_each(|text| p.text(text));
            print_in_line(p, group, operands, dims);
            p.text(wrapping[2]);
        });
        p.text(")");
    }
    if steps(ir, op).iter().any(|&step| step != 1) {
        p.enclosed(" step (", steps(ir, op), ")", |p, step| p.int(step));
    }
    let results = ir.result_types(op);
    if !results.is_empty() {
        p.enclosed(" reduce (", reductions(ir, op), ")", |p, kind| p.string(kind.as_bytes()));
        p.enclosed(" -> (", results, ")", |p, &ty| p.ty(ty));
    }
    p.text(" ");
    p.region(ir.regions(op)[0], RegionStyle::HIDE_ARGUMENTS.terminator_if(!results.is_empty()));
    p.attr_dict(op, &["reductions", "steps", SIDES[0].0, SIDES[0].1, SIDES[1].0, SIDES[1].1]);
}

fn can_reduce(cx: &Context, kind: &str, ty: Type) -> bool {
    match kind {
        "assign" => true,
        "maxs" | "mins" => cx.signedness(ty) == Some(Signedness::Signed),
        "maxu" | "minu" => cx.signedness(ty) == Some(Signedness::Unsigned),
        _ if kind.ends_with('f') => cx.as_float_type(ty).is_some(),
        _ => cx.signedness(ty).is_some(),
    }
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let (counters, steps) = (ir.arguments(ir.body(op, 0)).len() as u64, steps(ir, op).len() as u64);
    let [lower, upper] = [0, 1].map(|side| group_sizes(ir, op, side).0);
    require!(
        [lower, upper, counters] == [steps; 3],
        ir,
        op,
        LOOP_BOUNDS,
        "the number of region arguments ({counters}) and the number of map groups for lower ({lower}) and upper bound ({upper}), and the number of steps ({steps}) must all match"
    );
    let maps = SIDES.map(|(map, _)| map_of(ir, op, map));
    for (side, map) in maps.iter().enumerate() {
        let (adjective, sizes) = (BOUNDS[side].adjective, || group_sizes(ir, op, side).1);
        require!(
            sizes().all(|size| size > 0),
            ir,
            op,
            MAP_RESULTS,
            "expected {adjective} bound map to have at least one result"
        );
        let wanted = sizes().fold(0, usize::saturating_add);
        require!(
            map.results.len() == wanted,
            ir,
            op,
            MAP_RESULTS,
            "expected {adjective} bounds map to have {wanted} results"
        );
    }
    let (kinds, results) = (reductions(ir, op), ir.result_types(op));
    require!(kinds.len() == results.len(), ir, op, REDUCTIONS, "a reduction must be specified for each output");
    require!(
        kinds.iter().zip(results).all(|(kind, &ty)| can_reduce(ir, kind, ty)),
        ir,
        op,
        REDUCTIONS,
        "result type cannot match reduction attribute"
    );
    require!(
        ir.operands(op).len() >= input_count(maps[0]) + input_count(maps[1]),
        ir,
        op,
        MAP_OPERANDS,
        "expected as many operands as the bound maps have inputs"
    );
    (0..2).try_for_each(|side| verify_roles(ir, op, &ir.operands(op)[operand_range(ir, op, side)], maps[side].dims))
}
