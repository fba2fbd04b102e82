//! Ops whose name says what they compute: their definition gives the maps and the body.

use irlab_ir::*;
use irlab_syntax::{Delimiter, Parser, Printer};

use super::body::{Body, Computes, arity};
use super::structure::*;
use super::structured_checks::INDEXING_MAPS;
use super::syntax::{parse_operands, print_operands};
use crate::affine::maps::new_map;
use crate::linalg;

rule! {
    /// A named op is short for a `linalg.generic` with a fixed body, which is built from the operands as the op
    /// is read. That body takes a fixed number of elements, the output's included.
    NAMED_OPERANDS = "linalg.named-operands", "A named op has the operands that its body takes",
    bad: "func.func @f(%m: memref<4xf32>) {\n  linalg.add ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)\n  return\n}",
    good: "func.func @f(%m: memref<4xf32>) {\n  linalg.add ins(%m, %m : memref<4xf32>, memref<4xf32>) outs(%m : memref<4xf32>)\n  return\n}",
}

rule! {
    /// A named op picks the scalar op for its body by the element types: `linalg.add` becomes `arith.addf` or
    /// `arith.addi`. For some types there is none to pick, such as `exp` of an integer, or anything of an `index`.
    NAMED_ELEMENTS = "linalg.named-elements", "A named op's arithmetic exists for its element types",
    bad: "func.func @f(%m: memref<4xi32>) {\n  linalg.exp ins(%m : memref<4xi32>) outs(%m : memref<4xi32>)\n  return\n}",
    good: "func.func @f(%m: memref<4xf32>) {\n  linalg.exp ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)\n  return\n}",
}

rule! {
    /// `linalg.elementwise` stands for a whole family of ops, and its `kind` says which. The kind also fixes how
    /// many inputs there are.
    ELEMENTWISE_KIND = "linalg.elementwise-kind", "`linalg.elementwise` starts with its kind",
    bad: "func.func @f(%m: memref<4xf32>) {\n  linalg.elementwise kind=\"exp\" ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)\n  return\n}",
    good: "func.func @f(%m: memref<4xf32>) {\n  linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)\n  return\n}",
}

rule! {
    /// `linalg.fill` writes one scalar to every element, as it is. To spread a tensor over a larger one, use
    /// `linalg.broadcast`.
    FILL_VALUE = "linalg.fill-value", "A fill takes one scalar of the output's element type",
    bad: "func.func @f(%x: f64, %m: memref<4xf32>) {\n  linalg.fill ins(%x : f64) outs(%m : memref<4xf32>)\n  return\n}",
    good: "func.func @f(%x: f32, %m: memref<4xf32>) {\n  linalg.fill ins(%x : f32) outs(%m : memref<4xf32>)\n  return\n}",
}

/// The nest that the op's `indexing` clause gives, whatever maps the op has.
pub fn declared_nest(ir: &Ir, op: Op) -> Nest {
    ir.info(op).hooks.get::<Indexing>().expect("the op declares its indexing").nest(ir, &|name| ir.attr(op, name))
}

pub fn indexed_loops(ir: &Ir, op: Op) -> Nest {
    let declared = declared_nest(ir, op);
    Nest { maps: written_maps(ir, op).unwrap_or(declared.maps), ..declared }
}

fn output_rank(ir: &Ir, op: Op) -> usize {
    operand_lists(ir, op).1.first().map_or(0, |&output| array_shape(ir, output).len())
}

/// Each operand is indexed like the output, or is a scalar.
pub fn pointwise_loops(ir: &Ir, op: Op) -> Nest {
    let rank = output_rank(ir, op);
    let map = |&operand: &Value| match array_shape(ir, operand) {
        [] => new_map(rank, 0, []),
        _ => AffineMap::identity(ir, rank as u32),
    };
    Nest::parallel(rank, ir.operands(op).iter().map(map).collect())
}

pub fn elementwise_loops(ir: &Ir, op: Op) -> Nest {
    Nest::parallel(output_rank(ir, op), written_maps(ir, op).unwrap_or_default())
}

fn identity_maps(ir: &Ir, operands: &[Value]) -> Vec<AffineMap> {
    let rank = operands.last().map_or(0, |&output| array_shape(ir, output).len());
    vec![AffineMap::identity(ir, rank as u32); operands.len()]
}

/// Reads the operands and the results, and makes the body. `count` is how many operands it takes.
fn parse_with_body(
    p: &mut Parser,
    op: &mut NewOp,
    count: usize,
    build: impl FnOnce(&mut Body, bool) -> Result<Value, String>,
) -> Result {
    let start = p.here();
    parse_operands(p, op)?;
    p.attr_dict(op)?;
    op.result_types = p.optional_arrow_types()?;
    if op.operands.len() != count {
        let given = op.operands.len();
        let message =
            format!("[parseNamedStructuredOpRegion] ods-gen generated region expects {count} args, got {given}");
        let help = format!("`{}` takes {} in `ins` and 1 in `outs`.", op.info.name, count - 1);
        return Err(p.fail_under(&NAMED_OPERANDS, p.here(), message).marking(op.loc.span).help(help));
    }
    let is_unsigned = op.attr("cast").and_then(|cast| p.cx.as_enum(cast)) == Some(1);
    let mut body = Body::new(&mut p.ir, &op.operands, Loc { attr: Some(Attr::UNKNOWN_LOCATION), ..op.loc });
    let region = build(&mut body, is_unsigned).map(|value| body.finish(&[value]));
    op.regions.push(region.map_err(|message| p.fail_under(&NAMED_ELEMENTS, start, message).marking(p.since(start)))?);
    Ok(())
}

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let (program, indexing) = (op.info.hooks.get::<Computes>().expect("a named op").0, op.info.hooks.get::<Indexing>());
    let inputs = indexing.map_or(program.matches('$').count(), |indexing| indexing.0.split(',').count());
    parse_with_body(p, op, inputs + 1, |body, is_unsigned| body.run(program, is_unsigned))?;
    let name = maps_name(op.info);
    if let Some(indexing) = indexing.filter(|_| op.attr(name).is_none()) {
        let maps = indexing.nest(p.cx, &|name| op.attr(name)).maps;
        op.set_attr(name, maps_attr(p.cx, &maps));
    }
    Ok(())
}

/// Gives a named op that a pass has made its maps, and returns a new region with the body that its name implies.
/// Nothing if there is no such arithmetic for its element types.
pub fn implied_body(ir: &mut Ir, op: Op) -> Option<Region> {
    let info = ir.info(op);
    if info.hooks.get::<Indexing>().is_some() {
        let maps = maps_attr(ir, &declared_nest(ir, op).maps);
        ir.set_attr(op, maps_name(info), maps);
    }
    let (operands, loc) = (Values::from(ir.operands(op)), ir.loc(op));
    let mut body = Body::new(ir, &operands, loc);
    let value = body.run(info.hooks.get::<Computes>()?.0, false).ok()?;
    Some(body.finish(&[value]))
}

fn maps_name(info: &OpInfo) -> &'static str {
    if info.slot("indexing_maps").is_some() { "indexing_maps" } else { MEMOIZED_MAPS }
}

/// `indexing_maps = [...]`, if it is there.
fn parse_maps(p: &mut Parser, op: &mut NewOp) -> Result {
    if !p.eat("indexing_maps") {
        return Ok(());
    }
    p.expect("=")?;
    let start = p.here();
    let is_listed = !matches!(&*op.info.name, linalg::MATMUL_OP | linalg::CONTRACT_OP);
    let maps = if is_listed {
        let map = |p: &mut Parser| {
            let attr = p.attr()?;
            let fault = || p.fail_under(&INDEXING_MAPS, p.here(), "expected affine map attribute");
            p.cx.as_affine_map(attr).map(|_| attr).ok_or_else(fault)
        };
        p.cx.array_attr(&p.collect(Delimiter::Squares, "", map)?)
    } else {
        crate::affine::syntax::parse_attr(p, None, |kind| matches!(kind, AttrKind::Array(_)))?
    };
    if maps_in(p.cx, maps).is_none() {
        let message = "element of indexing_maps array is not an affine_map";
        return Err(p.fail_under(&INDEXING_MAPS, p.here(), message).marking(p.since(start)));
    }
    op.set_attr("indexing_maps", maps);
    Ok(())
}

pub fn parse_remappable(p: &mut Parser, op: &mut NewOp) -> Result {
    parse_maps(p, op)?;
    parse(p, op)
}

pub fn parse_contract(p: &mut Parser, op: &mut NewOp) -> Result {
    let parsed = parse_maps(p, op);
    if op.attr("indexing_maps").is_none() {
        let missing = p.fail_under(&INDEXING_MAPS, p.here(), "expected 'indexing_maps' attribute");
        return Err(match parsed {
            Err(cause) => cause.followed_by(missing),
            Ok(()) => missing,
        });
    }
    parse(p, op)
}

pub fn parse_elementwise(p: &mut Parser, op: &mut NewOp) -> Result {
    ["kind", "="].into_iter().try_for_each(|token| p.expect(token))?;
    let cx = p.cx;
    let fault = |p: &Parser, message| p.fail_under(&ELEMENTWISE_KIND, p.here(), message);
    let kind = p.attr().map_err(|cause| cause.followed_by(fault(p, "expected operation 'kind' attribute")))?;
    let function = match *cx.attr_kind(kind) {
        AttrKind::Enum(id, case) if Some(id) == cx.enum_named("linalg.ElementwiseKind") => {
            cx.enum_schema(id).case_of(case)
        }
        _ => None,
    };
    let function = function.ok_or_else(|| fault(p, "expected ElementwiseKind attribute"))?;
    op.set_attr("kind", kind);
    parse_maps(p, op)?;
    let inputs = arity(function);
    parse_with_body(p, op, inputs + 1, |body, _| body.apply(function, &body.arguments.clone()[..inputs])).map_err(
        |cause| {
            let failure = p.fail_under(cause.rule, p.here(), "unable to parse elemwise op");
            cause.followed_by(failure)
        },
    )?;
    if op.attr("indexing_maps").is_none() {
        op.set_attr("indexing_maps", maps_attr(cx, &identity_maps(&p.ir, &op.operands)));
    }
    Ok(())
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let kind = ir.info(op).slot("kind").and_then(|slot| ir.slots(op)[slot]);
    if let Some(kind) = kind {
        p.text(" kind=");
        p.attr(kind);
    }
    let maps = ir.info(op).slot("indexing_maps").and_then(|slot| ir.slots(op)[slot]);
    let implied = || match ir.info(op).hooks.get::<Indexing>() {
        Some(_) => Some(declared_nest(ir, op).maps),
        None => kind.map(|_| identity_maps(ir, ir.operands(op))),
    };
    if let Some(maps) = maps.filter(|&maps| maps_in(ir, maps) != implied()) {
        p.text(" indexing_maps = ");
        p.attr(maps);
    }
    let hidden = [MEMOIZED_MAPS, "indexing_maps", "kind"];
    p.attr_dict(op, &hidden[..1 + usize::from(maps.is_some()) + usize::from(kind.is_some())]);
    print_operands(p, op);
    p.optional_arrow_types(ir.result_types(op));
}

pub fn verify_fill(ir: &Ir, op: Op) -> Result {
    let (&[value], &[output]) = operand_lists(ir, op) else {
        return Err(ir.error(op, &NAMED_OPERANDS, "expected op with 1 input and 1 output"));
    };
    let (found, wanted) = (ir.type_of(value), ir.element_type(ir.type_of(output)));
    require_plain!(!is_array(ir, found), ir, op, FILL_VALUE, "expected op with scalar input");
    require!(
        found == wanted,
        ir,
        op,
        FILL_VALUE,
        "expected fill value type ('{}') to match output element type ('{}')",
        ir.show(found),
        ir.show(wanted)
    );
    Ok(())
}
