//! Shardy's attributes. The first parameter of each is its text, and the rest are what the checks read.

use irlab_ir::*;
use irlab_syntax::rules::DIALECT_SYMBOL;
use irlab_syntax::{Delimiter, Parser, TokenKind};

use super::{MESH_ATTR, SHARDING_ATTR};
use crate::checker::{List, fields};
use crate::stablehlo::syntax::expect_all;

rule! {
    /// A mesh arranges devices in a grid, and gives each axis a name and a size. If it lists its devices, it lists each
    /// one once. Otherwise a sharding could not say which device holds a part.
    MESH_SHAPE = "sdy.mesh", "A mesh has distinct axes, and a place for each device",
    bad: "sdy.mesh @mesh = <[\"x\"=2, \"x\"=4]>",
    good: "sdy.mesh @mesh = <[\"x\"=2, \"y\"=4]>",
}

/// Stands for the axes of a dimension that can have none, and yet has a priority.
pub const IDLE_PRIORITY: Attr = Attr::UNIT;

pub fn print(p: &mut AttrPrinter, params: &[Attr]) {
    p.text(p.cx.as_str(params[0]).unwrap_or_default());
}

pub fn per_value(p: &mut Parser) -> Result<Vec<Attr>> {
    p.expect("<")?;
    let params = shardings(p)?;
    p.expect(">").map(|()| params)
}

pub fn sharding_rule(p: &mut Parser) -> Result<Vec<Attr>> {
    let start = p.here();
    p.expect("<")?;
    while !p.at(">") && !matches!(p.token().kind, TokenKind::End | TokenKind::Error(_)) {
        p.advance();
    }
    p.expect(">")?;
    Ok(with_text(p, p.text(p.since(start)), &[]))
}

pub fn text(cx: &Context, attr: Attr) -> &str {
    fields(cx, attr).first().and_then(|&text| cx.as_str(text)).unwrap_or_default()
}

fn with_text(p: &Parser, text: &str, rest: &[Attr]) -> Vec<Attr> {
    [&[p.cx.string_attr(text)], rest].concat()
}

/// Reads a list, and gives it as it prints.
fn list(p: &mut Parser, delimiter: Delimiter, item: &mut dyn FnMut(&mut Parser) -> Result<String>) -> Result<String> {
    let (open, close) = delimiter.pair();
    Ok(format!("{open}{}{close}", p.collect(delimiter, "", |p| item(p))?.join(", ")))
}

/// `"x"`, or a part of it, `"x":(1)2`.
fn axis(p: &mut Parser, names: &mut Vec<Attr>) -> Result<String> {
    let name = p.optional_string().ok_or_else(|| p.fail(p.here(), "expected string"))?;
    let name = p.cx.string_attr(name);
    if !p.eat(":") {
        names.push(name);
        return Ok(p.cx.show(name).to_string());
    }
    p.expect("(")?;
    let (before, size) = (p.integer()?, p.expect(")").and_then(|()| p.integer())?);
    names.push(p.cx.array_attr(&[name, p.cx.int_attr(Type::I64, before), p.cx.int_attr(Type::I64, size)]));
    Ok(format!("{}:({before}){size}", p.cx.show(name)))
}

pub fn axes(p: &mut Parser) -> Result<Vec<Attr>> {
    let mut names = Vec::new();
    let text = list(p, Delimiter::Braces, &mut |p| axis(p, &mut names))?;
    Ok(with_text(p, &text, &names))
}

pub fn mesh(p: &mut Parser) -> Result<Vec<Attr>> {
    let (start, mut axes, mut count) = (p.here(), Vec::new(), 1i64);
    p.expect("<")?;
    let mut text = list(p, Delimiter::Squares, &mut |p| {
        let at = p.here();
        let (name, size) = (axis(p, &mut axes)?, p.expect("=").and_then(|()| p.integer())?);
        if size < 1 {
            return Err(p.fail_under(&MESH_SHAPE, at, format!("axis size must be at least 1, got: {size}")));
        }
        axes.push(p.cx.int_attr(Type::I64, size));
        count = count.saturating_mul(size);
        Ok(format!("{name}={size}"))
    })?;
    let mut ids = Vec::new();
    if p.eat(",") {
        expect_all(p, "device_ids =")?;
        ids = p.collect(Delimiter::Squares, "", Parser::integer)?;
    }
    p.expect(">")?;
    if let Some(complaint) = mesh_complaint(p.cx, &axes, count, &ids) {
        return Err(p.fail_under(&MESH_SHAPE, start, complaint));
    }
    // Devices that are in their usual order go without saying.
    if !ids.is_empty() && (axes.is_empty() || !ids.is_sorted()) {
        text += &format!(", device_ids=[{}]", List(&ids));
    }
    Ok(with_text(p, &format!("<{text}>"), &axes))
}

fn mesh_complaint(cx: &Context, axes: &[Attr], count: i64, ids: &[i64]) -> Option<String> {
    let (mut names, mut sorted) = (HashSet::new(), ids.to_vec());
    sorted.order();
    Some(if let Some(id) = ids.iter().find(|&&id| id < 0) {
        format!("device id must be non-negative, got: {id}")
    } else if axes.is_empty() {
        (ids.len() > 1).then_some("axes is empty and device_ids has more than one element")?.into()
    } else if let Some(&name) = axes.iter().step_by(2).find(|&&name| !names.insert(name)) {
        format!("duplicate axis name: {}", cx.show(name))
    } else if !ids.is_empty() && count != ids.len() as i64 {
        format!("total product of axis sizes must match total number of device ids, got: {count} != {}", ids.len())
    } else if sorted.iter().zip(0..).any(|(&id, index)| id != index) {
        format!("sorted device ids must be iota(product(axes)), got: {}", List(&sorted))
    } else {
        return None;
    })
}

pub fn sharding(p: &mut Parser) -> Result<Vec<Attr>> {
    p.expect("<")?;
    let (mesh, mesh_text) = if p.eat("mesh") {
        let mesh = p.cx.custom_attr(MESH_ATTR, &mesh(p)?);
        (mesh, format!("mesh{}", text(p.cx, mesh)))
    } else {
        let symbol = p.cx.symbol_ref(p.symbol()?);
        (symbol, p.cx.show(symbol).to_string())
    };
    p.expect(",")?;
    let mut params = vec![mesh, p.cx.array_attr(&[]), p.cx.array_attr(&[])];
    let mut rest = list(p, Delimiter::Squares, &mut |p| {
        let mut names = Vec::new();
        let axes = list(p, Delimiter::Braces, &mut |p| if p.eat("?") { Ok("?".into()) } else { axis(p, &mut names) })?;
        let (at, priority) = (p.here(), p.optional_keyword().unwrap_or_default());
        if !priority.is_empty() && priority.strip_prefix('p').is_none_or(|number| number.parse::<i64>().is_err()) {
            return Err(p.error(
                &DIALECT_SYMBOL,
                at,
                format!("expecting priority in format 'p<number>', got: {priority}"),
            ));
        }
        params.push(if axes == "{}" && !priority.is_empty() { IDLE_PRIORITY } else { p.cx.array_attr(&names) });
        Ok(axes + priority)
    })?;
    while p.eat(",") {
        let kind = if p.eat("replicated") { "replicated" } else { p.expect("unreduced").map(|()| "unreduced")? };
        p.expect("=")?;
        let mut names = Vec::new();
        rest += &format!(", {kind}={}", list(p, Delimiter::Braces, &mut |p| axis(p, &mut names))?);
        params[if kind == "replicated" { 1 } else { 2 }] = p.cx.array_attr(&names);
    }
    p.expect(">")?;
    Ok(with_text(p, &format!("<{mesh_text}, {rest}>"), &params))
}

/// `[<@mesh, [...]>, ...]`, as the parameters of `#sdy.sharding_per_value`.
pub fn shardings(p: &mut Parser) -> Result<Vec<Attr>> {
    let mut all = Vec::new();
    let listed = list(p, Delimiter::Squares, &mut |p| {
        let one = p.cx.custom_attr(SHARDING_ATTR, &sharding(p)?);
        all.push(one);
        Ok(text(p.cx, one).into())
    })?;
    Ok(with_text(p, &format!("<{listed}>"), &all))
}
