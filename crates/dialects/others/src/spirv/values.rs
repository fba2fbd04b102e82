//! Constants and composites.

use irlab_ir::*;
use irlab_syntax::*;

use super::types::part;

/// Whether the attribute's own type cannot be that of the result, so that one may follow.
fn needs_type(cx: &Context, value: Attr) -> bool {
    cx.attr_type(value).is_none_or(|ty| ty == Type::NONE || cx.is_tensor(ty))
}

/// `1 : i32`, or `[1, 2] : !spirv.array<2 x i64>`.
pub fn parse_constant(p: &mut Parser, op: &mut NewOp) -> Result {
    let value = p.attr()?;
    op.set_attr("value", value);
    op.result_types.push(match p.cx.attr_type(value) {
        Some(ty) if !needs_type(p.cx, value) => ty,
        _ => p.colon_type()?,
    });
    p.attr_dict(op)
}

pub fn print_constant(p: &mut Printer, op: Op) {
    let value = p.ir.attr(op, "value").expect("it is required");
    p.text(" ");
    p.attr(value);
    if needs_type(p.ir, value) {
        p.text(" : ");
        p.value_types(p.ir.results(op));
    }
    p.attr_dict(op, &["value"]);
}

/// Such as `cst4_i32`, `cst_f32`, `cst_vec_4xf32` and `true`.
pub fn name_constant(ir: &Ir, op: Op, namer: &mut Namer) {
    let (result, value) = (ir.results(op)[0], ir.attr(op, "value").expect("it is required"));
    let ty = ir.type_of(result);
    let name = match (ir.as_bool(value), ir.as_int(value), ir.shape(ty)) {
        (Some(truth), ..) => truth.to_string(),
        (_, Some(number), _) => format!("cst{number}_{}", ir.show(ty)),
        (.., Some([size, ..])) => format!("cst_vec_{size}x{}", ir.show(ir.element_type(ty))),
        _ if ir.bit_width(ty).is_some() => format!("cst_{}", ir.show(ty)),
        _ => "cst".into(),
    };
    namer.name_as(result, &name);
}

pub fn name_address(ir: &Ir, op: Op, namer: &mut Namer) {
    if let Some(variable) = ir.attr(op, "variable").and_then(|symbol| ir.as_flat_symbol(symbol)) {
        namer.name_as(ir.results(op)[0], &format!("{}_addr", ir.name_str(variable)));
    }
}

/// `@name spec_id(1) = value`
pub fn parse_spec_constant(p: &mut Parser, op: &mut NewOp) -> Result {
    op.set_attr("sym_name", p.symbol()?.attr());
    if p.eat("spec_id") {
        p.expect("(")?;
        op.set_attr("spec_id", p.attr()?);
        p.expect(")")?;
    }
    p.expect("=")?;
    op.set_attr("default_value", p.attr()?);
    p.attr_dict(op)
}

pub fn print_spec_constant(p: &mut Printer, op: Op) {
    let ir = p.ir;
    p.text(" ");
    p.symbol(ir.symbol_name(op).expect("it is required"));
    if let Some(id) = p.ir.attr(op, "spec_id") {
        p.text(" spec_id(");
        p.attr_with(id, TypeSuffix::Never);
        p.text(")");
    }
    p.text(" = ");
    p.attr(ir.attr(op, "default_value").expect("it is required"));
    p.attr_dict(op, &["sym_name", "spec_id", "default_value"]);
}

pub fn extracted_type(ir: &Ir, op: &NewOp) -> Result<Types, String> {
    let mut ty = ir.type_of(*op.operands.first().ok_or("")?);
    for &index in op.attr("indices").and_then(|indices| ir.as_array(indices)).ok_or("")? {
        let index = ir.as_int(index).ok_or("")?;
        let out_of_bounds = || format!("index {index} out of bounds for '{}'", ir.show(ty));
        ty = usize::try_from(index).ok().and_then(|index| part(ir, ty, index)).ok_or_else(out_of_bounds)?;
    }
    Ok(smallvec![ty])
}
