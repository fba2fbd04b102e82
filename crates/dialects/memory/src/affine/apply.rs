//! `apply`, `min` and `max`.

use irlab_ir::*;
use irlab_syntax::{Parser, Printer};

use super::maps::{input_count, map_of};
use super::roles::{SYMBOL, explained, is_only_dim};
use super::syntax::{MAP_OPERANDS, parse_attr, parse_inputs, print_inputs};

rule! {
    /// `affine.apply` gives one index, so its map has one result. `min`, `max` and a loop's bounds choose among
    /// the results of their map, so they need at least one.
    pub MAP_RESULTS = "affine.map-results", "A map has as many results as its op can use",
    bad: "func.func @f(%i: index) {\n  %j = affine.min affine_map<(d) -> ()>(%i)\n  return\n}",
    good: "func.func @f(%i: index) {\n  %j = affine.min affine_map<(d) -> (d, 8)>(%i)\n  return\n}",
}

/// Returns the map, and how many dimensions and symbols it was given.
fn parse_application<'c>(p: &mut Parser<'c>, op: &mut NewOp) -> Result<(&'c AffineMap, (u32, u32))> {
    let map = parse_attr(p, None, |kind| matches!(kind, AttrKind::AffineMap(_)))?;
    op.set_attr("map", map);
    let given = parse_inputs(p, op)?;
    p.attr_dict(op)?;
    Ok((p.cx.as_affine_map(map).expect("it was checked"), given))
}

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let (map, given) = parse_application(p, op)?;
    if given != (map.dims, map.symbols) {
        return Err(p.fail_under(&MAP_OPERANDS, op.loc.span, "dimension or symbol index mismatch"));
    }
    op.result_types = smallvec![Type::INDEX; map.results.len()];
    Ok(())
}

pub fn parse_extreme(p: &mut Parser, op: &mut NewOp) -> Result {
    op.result_types.push(Type::INDEX);
    parse_application(p, op).map(drop)
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    p.text(" ");
    p.attr(ir.attr(op, "map").expect("the schema requires it"));
    print_inputs(p, ir.operands(op), map_of(ir, op, "map").dims);
    p.attr_dict(op, &["map"]);
}

fn checked_map<'c>(ir: &Ir<'c>, op: Op) -> Result<&'c AffineMap> {
    let map = map_of(ir, op, "map");
    require!(
        ir.operands(op).len() == input_count(map),
        ir,
        op,
        MAP_OPERANDS,
        "operand count and affine map dimension and symbol count must match"
    );
    Ok(map)
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let map = checked_map(ir, op)?;
    require!(map.results.len() == 1, ir, op, MAP_RESULTS, "mapping must produce one value");
    let symbols = &ir.operands(op)[map.dims as usize..];
    let Some(&value) = symbols.iter().find(|&&value| is_only_dim(ir, op, value)) else { return Ok(()) };
    Err(explained(ir, ir.error(op, &SYMBOL, "dimensional operand cannot be used as a symbol"), value, value))
}

pub fn verify_extreme(ir: &Ir, op: Op) -> Result {
    require!(!checked_map(ir, op)?.results.is_empty(), ir, op, MAP_RESULTS, "affine map expect at least one result");
    Ok(())
}
