//! What the definitions of the dialect's attributes cannot say.

use irlab_ir::*;
use irlab_syntax::rules::DIALECT_SYMBOL;
use irlab_syntax::{Delimiter, Parser};

use crate::checker::numbers;
use crate::stablehlo::{AXIS_REF_ATTR, BOUNDS_ATTR, DOT_ATTR, GATHER_ATTR, MESH_ATTR, MESH_AXIS_ATTR, SCATTER_ATTR};

/// The fields of dimension numbers, up to and including the `>`. All are optional, and they may end with a comma.
pub fn dimension_fields(p: &mut Parser, key: CustomKey) -> Result<Vec<Attr>> {
    let id = p.cx.custom_id(key);
    let names: Vec<_> = p.cx.custom_schema(id).params.iter().map(|param| param.slot.name.as_str()).collect();
    let mut values = vec![Attr::ABSENT; names.len()];
    while !p.at(">") {
        let word = p.here();
        let Some(index) = names.iter().position(|name| p.eat(name)) else {
            return Err(p.fail(p.here(), format!("expected one of: `{}`", names.join("`, `"))).misspelt(word, &names));
        };
        if values[index] != Attr::ABSENT {
            return Err(p.fail(p.here(), format!("duplicated `{}` entry", names[index])));
        }
        p.expect("=")?;
        values[index] = p.one_param(id, index)?;
        if !p.eat(",") {
            break;
        }
    }
    p.expect(">").map(|()| values)
}

fn dimension_numbers(p: &mut Parser, key: CustomKey, noun: &str) -> Result<Vec<Attr>> {
    p.expect("<")?;
    dimension_fields(p, key).map_err(|error| {
        error.followed_by(p.fail(p.here(), format!("failed parsing {noun} dimension numbers attribute")))
    })
}

pub fn dot(p: &mut Parser) -> Result<Vec<Attr>> {
    dimension_numbers(p, DOT_ATTR, "dot")
}

pub fn gather(p: &mut Parser) -> Result<Vec<Attr>> {
    dimension_numbers(p, GATHER_ATTR, "gather")
}

pub fn scatter(p: &mut Parser) -> Result<Vec<Attr>> {
    dimension_numbers(p, SCATTER_ATTR, "scatter")
}

/// Bounds have a second, older spelling.
pub fn other(p: &mut Parser, _: Type) -> Result<Attr> {
    let start = p.here();
    if p.keyword()? != "type_extensions" {
        return Err(p.fail(start, "unknown StableHLO attribute"));
    }
    super::expect_all(p, "< bounds =")?;
    let params = bounds_in(p, Delimiter::Squares)?;
    p.expect(">").map(|()| p.cx.custom_attr(BOUNDS_ATTR, &params))
}

pub fn bounds(p: &mut Parser) -> Result<Vec<Attr>> {
    bounds_in(p, Delimiter::Angles)
}

fn bounds_in(p: &mut Parser, delimiter: Delimiter) -> Result<Vec<Attr>> {
    let sizes = p.collect(delimiter, "", |p| if p.eat("?") { Ok(DYNAMIC) } else { p.integer() })?;
    Ok(vec![p.cx.int_array_attr(Type::I64, &sizes)])
}

pub fn print_bounds(p: &mut AttrPrinter, params: &[Attr]) {
    p.enclosed("<", numbers(p.cx, params[0]), ">", AttrPrinter::dim);
}

pub fn check_accuracy(p: &Parser, _: Span, values: &[Attr]) -> Result {
    let cx = p.cx;
    let tolerance = |&value: &Attr| cx.as_float(value).map(Float::to_f64).or(cx.as_int(value).map(|ulps| ulps as f64));
    let tolerances: Vec<_> = values[..3].iter().filter_map(tolerance).collect();
    let message = match cx.as_enum(values[3]) {
        None => "invalid kind of attribute specified".into(),
        _ if tolerances.iter().any(|&each| each < 0.0) => "Negative tolerance".into(),
        Some(mode @ (0 | 1)) if tolerances.iter().any(|&each| each != 0.0) => {
            let mode = ["DEFAULT", "HIGHEST"][mode as usize];
            format!("Invalid tolerances for ResultAccuracyAttr with mode {mode}, must be all zero.")
        }
        _ => return Ok(()),
    };
    Err(p.error(&DIALECT_SYMBOL, p.here(), message))
}

/// A mesh that is named by a symbol is looked up later, by the op that has the attribute.
pub fn check_mesh_axes(p: &Parser, start: Span, values: &[Attr]) -> Result {
    let cx = p.cx;
    let fail = |message: String| Err(p.error(&DIALECT_SYMBOL, start, message));
    if cx.as_flat_symbol(values[0]).is_some() {
        return Ok(());
    }
    let Some(mesh) = cx.attr_params(values[0], MESH_ATTR) else {
        return fail("mesh must be a FlatSymbolRefAttr or MeshAttr".into());
    };
    let mesh_axes = cx.as_array(mesh[0]).unwrap_or_default();
    let names: HashSet<_> =
        mesh_axes.iter().filter_map(|&axis| Some(cx.attr_params(axis, MESH_AXIS_ATTR)?[0])).collect();
    for &axis in cx.as_array(values[1]).unwrap_or_default() {
        let Some(&[name, ..]) = cx.attr_params(axis, AXIS_REF_ATTR) else {
            return fail("expected AxisRefAttr in axes list".into());
        };
        if !names.contains(&name) {
            return fail(format!("axis '{}' not found in mesh definition", cx.as_str(name).unwrap_or_default()));
        }
    }
    Ok(())
}

/// The algorithms that some hardware has: the two input types, the accumulator's, and the number of products.
const KNOWN_ALGORITHMS: &str = "f16 f16 f16 1,f16 f16 f32 1,bf16 bf16 bf16 1,bf16 bf16 f32 1,bf16 bf16 f32 3,\
    bf16 bf16 f32 6,bf16 bf16 f32 9,tf32 tf32 f32 1,tf32 tf32 f32 3,f32 f32 f32 1,f64 f64 f64 1";

pub fn check_algorithm(p: &Parser, start: Span, values: &[Attr]) -> Result {
    let cx = p.cx;
    let [lhs, rhs, sum] = [0, 1, 2].map(|index| cx.show(values[index]).to_string());
    let [lhs_parts, rhs_parts, products] = [3, 4, 5].map(|index| cx.as_int(values[index]).unwrap_or_default());
    let is_imprecise = values[6] == Attr::TRUE;
    let is_f8 = lhs.starts_with("f8") && rhs.starts_with("f8") && sum == "f32" && products == 1;
    let key = format!("{lhs} {rhs} {sum} {products}");
    let is_known = is_f8 || !is_imprecise && KNOWN_ALGORITHMS.split(',').any(|known| known == key);
    let message = match () {
        () if lhs_parts < 1 => "lhs component count must be positive".into(),
        () if rhs_parts < 1 => "rhs component count must be positive".into(),
        () if products < 1 => "num primitive operations must be positive".into(),
        () if is_known && lhs_parts == 1 && rhs_parts == 1 => return Ok(()),
        () => format!(
            "dot algorithm not known to be supported on any hardware: {{lhs:'{lhs}', rhs:'{rhs}', accum:'{sum}', \
            lhs_components:{lhs_parts}, rhs_components:{rhs_parts}, primitive_ops:{products}, imprecise:{}}}",
            u8::from(is_imprecise)
        ),
    };
    Err(p.fail_under(&DIALECT_SYMBOL, start, message))
}
