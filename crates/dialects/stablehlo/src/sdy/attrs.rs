//! Shardy's attributes. The first parameter of each is its text, and the rest are what the checks read.

use irlab_ir::*;
use irlab_syntax::hooks::AttrSyntax;
use irlab_syntax::{Delimiter, Parser, TokenKind};

use crate::checker::{List, fields};
use crate::stablehlo::syntax::expect_all;

const fn definition(name: &'static str) -> CustomDef {
    CustomDef { name, print: |p, params| p.text(p.cx.as_str(params[0]).unwrap_or_default()) }
}

static DEFINITIONS: [CustomDef; 5] = [
    definition("sdy.mesh"),
    definition("sdy.sharding"),
    definition("sdy.sharding_per_value"),
    definition("sdy.manual_axes"),
    definition("sdy.op_sharding_rule"),
];

/// Then each axis's name and size.
pub static MESH: AttrSyntax = AttrSyntax(&DEFINITIONS[0], mesh);
/// Then the mesh or its symbol, and for each dimension an array of axis names.
pub static SHARDING: AttrSyntax = AttrSyntax(&DEFINITIONS[1], sharding);
/// Then the shardings.
pub static PER_VALUE: AttrSyntax = AttrSyntax(&DEFINITIONS[2], |p| {
    p.expect("<")?;
    let params = shardings(p)?;
    p.expect(">").map(|()| params)
});
/// Then the names.
pub static MANUAL_AXES: AttrSyntax = AttrSyntax(&DEFINITIONS[3], axes);
pub static RULE: AttrSyntax = AttrSyntax(&DEFINITIONS[4], |p| {
    let start = p.here();
    p.expect("<")?;
    while !p.at(">") && !matches!(p.token().kind, TokenKind::End | TokenKind::Error(_)) {
        p.advance();
    }
    p.expect(">")?;
    Ok(with_text(p, p.text(p.since(start)), &[]))
});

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
    names.push(name);
    if !p.eat(":") {
        return Ok(p.cx.show(name).to_string());
    }
    p.expect("(")?;
    let (before, size) = (p.integer()?, p.expect(")").and_then(|()| p.integer())?);
    Ok(format!("{}:({before}){size}", p.cx.show(name)))
}

pub fn axes(p: &mut Parser) -> Result<Vec<Attr>> {
    let mut names = Vec::new();
    let text = list(p, Delimiter::Braces, &mut |p| axis(p, &mut names))?;
    Ok(with_text(p, &text, &names))
}

fn mesh(p: &mut Parser) -> Result<Vec<Attr>> {
    let mut axes = Vec::new();
    p.expect("<")?;
    let mut text = list(p, Delimiter::Squares, &mut |p| {
        let (name, size) = (axis(p, &mut axes)?, p.expect("=").and_then(|()| p.integer())?);
        axes.push(p.cx.int_attr(Type::I64, size));
        Ok(format!("{name}={size}"))
    })?;
    if p.eat(",") {
        expect_all(p, "device_ids =")?;
        text += &format!(", device_ids=[{}]", List(&p.collect(Delimiter::Squares, "", Parser::integer)?));
    }
    p.expect(">")?;
    Ok(with_text(p, &format!("<{text}>"), &axes))
}

fn sharding(p: &mut Parser) -> Result<Vec<Attr>> {
    p.expect("<")?;
    let (mesh, mesh_text) = if p.eat("mesh") {
        let mesh = p.cx.custom_attr(MESH.0, &mesh(p)?);
        (mesh, format!("mesh{}", text(p.cx, mesh)))
    } else {
        let symbol = p.cx.symbol_ref(p.symbol()?);
        (symbol, p.cx.show(symbol).to_string())
    };
    p.expect(",")?;
    let mut params = vec![mesh];
    let mut rest = list(p, Delimiter::Squares, &mut |p| {
        let mut names = Vec::new();
        let axes = list(p, Delimiter::Braces, &mut |p| if p.eat("?") { Ok("?".into()) } else { axis(p, &mut names) })?;
        params.push(p.cx.array_attr(&names));
        let priority = p.optional_keyword().unwrap_or_default();
        Ok(axes + priority)
    })?;
    while p.eat(",") {
        let kind = if p.eat("replicated") { "replicated" } else { p.expect("unreduced").map(|()| "unreduced")? };
        p.expect("=")?;
        rest += &format!(", {kind}={}", list(p, Delimiter::Braces, &mut |p| axis(p, &mut Vec::new()))?);
    }
    p.expect(">")?;
    Ok(with_text(p, &format!("<{mesh_text}, {rest}>"), &params))
}

/// `[<@mesh, [...]>, ...]`, as the parameters of [`PER_VALUE`].
pub fn shardings(p: &mut Parser) -> Result<Vec<Attr>> {
    let mut all = Vec::new();
    let listed = list(p, Delimiter::Squares, &mut |p| {
        let one = p.cx.custom_attr(SHARDING.0, &sharding(p)?);
        all.push(one);
        Ok(text(p.cx, one).into())
    })?;
    Ok(with_text(p, &format!("<{listed}>"), &all))
}
