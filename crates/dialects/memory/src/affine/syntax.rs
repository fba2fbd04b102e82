//! The two ways to write a map with its operands: `#map(%i)[%n]`, and in line as `[%i + symbol(%n)]`.

use irlab_ir::*;
use irlab_syntax::{AffineOperands, Delimiter, Parser, Printer, ValueRef};

use super::maps::{is_affine, substitute};

rule! {
    /// A map or a set has names for its dimensions and its symbols, and the op supplies their values: the
    /// dimensions in round brackets, then the symbols in square ones. Each name gets exactly one.
    pub MAP_OPERANDS = "affine.map-operands", "A map gets one operand for each dimension and symbol",
    bad: "func.func @f(%i: index, %n: index) {\n  %j = affine.apply affine_map<(d)[s] -> (d + s)>(%i, %n)\n  return\n}",
    good: "func.func @f(%i: index, %n: index) {\n  %j = affine.apply affine_map<(d)[s] -> (d + s)>(%i)[%n]\n  return\n}",
}

/// An attribute that `accepts` must like. `ty` is the type of a bare number.
pub fn parse_attr(p: &mut Parser, ty: Option<Type>, accepts: fn(&AttrKind) -> bool) -> Result<Attr> {
    let start = p.here();
    let attr = p.attr_of_type(ty)?;
    if accepts(p.cx.attr_kind(attr)) {
        Ok(attr)
    } else {
        Err(p.fail(p.since(start), "invalid kind of attribute specified"))
    }
}

/// `(%i)[%n]`, added to the operands of `op`. Returns how many there are of each.
pub fn parse_inputs(p: &mut Parser, op: &mut NewOp) -> Result<(u32, u32)> {
    let dims = p.operands_in(Delimiter::Parens)?;
    let symbols = if p.at("[") { p.operands_in(Delimiter::Squares)? } else { Vec::new() };
    [&dims, &symbols].into_iter().try_for_each(|names| p.add_operands(op, names, Type::INDEX))?;
    Ok((dims.len() as u32, symbols.len() as u32))
}

/// As [`parse_inputs`], for a `kind` of attribute that wants so many dimensions and symbols.
pub fn parse_counted_inputs(p: &mut Parser, op: &mut NewOp, kind: &str, wanted: (u32, u32)) -> Result {
    let given = parse_inputs(p, op)?;
    let noun = if given.0 == wanted.0 { "symbol" } else { "dim" };
    if given == wanted {
        return Ok(());
    }
    Err(p.fail_under(&MAP_OPERANDS, op.loc.span, format!("{noun} operand count and {kind} {noun} count must match")))
}

pub fn print_inputs(p: &mut Printer, operands: &[Value], dims: u32) {
    let (dims, symbols) = operands.split_at(dims as usize);
    p.values_in_parens(dims);
    if !symbols.is_empty() {
        crate::shared::print_in_squares(p, symbols);
    }
}

/// A list of expressions over values, as a map and its operands.
pub fn parse_in_line(p: &mut Parser, delimiter: Delimiter) -> Result<(AffineMap, Vec<ValueRef>)> {
    let mut names = AffineOperands::default();
    let results = p.collect(delimiter, " in affine map", |p| p.affine_expr(&mut names))?;
    Ok((names.map(results), [names.dims, names.symbols].concat()))
}

/// Writes expressions over `dims` dimensions, with commas between them.
pub fn print_in_line(p: &mut Printer, exprs: &[AffineExpr], operands: &[Value], dims: u32) {
    let (cx, (dims, symbols)) = (p.ir.cx, operands.split_at(dims as usize));
    // The parser gives a value the role that it has where it is first named. If a value has both roles, and would
    // then be a dimension where only a symbol can stand, it is written as a symbol throughout.
    let as_dim = &mut |leaf| match cx.affine_kind(leaf) {
        AffineExprKind::Symbol(at) if dims.contains(&symbols[at as usize]) => {
            Some(cx.affine_dim(dims.len() as u32 + at))
        }
        _ => None,
    };
    let needs_symbols = !symbols.is_empty() && exprs.iter().any(|&expr| !is_affine(cx, substitute(cx, expr, as_dim)));
    let as_symbol = &mut |leaf| match cx.affine_kind(leaf) {
        AffineExprKind::Dim(at) => {
            Some(cx.affine_symbol(symbols.iter().position(|&it| it == dims[at as usize])? as u32))
        }
        _ => None,
    };
    p.list(exprs, |p, &expr| {
        let expr = if needs_symbols { substitute(cx, expr, as_symbol) } else { expr };
        p.affine_expr_of_values(expr, (dims, symbols));
    });
}

/// ` %memref[%i + 1]`. The map's operands follow the memref.
pub fn print_subscripted(p: &mut Printer, map: &AffineMap, operands: &[Value]) {
    p.text(" ");
    p.value(operands[0]);
    p.text("[");
    print_in_line(p, &map.results, &operands[1..], map.dims);
    p.text("]");
}
