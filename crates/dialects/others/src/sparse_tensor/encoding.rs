//! `#sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), posWidth = 32 }>`

use irlab_ir::*;
use irlab_syntax::*;

const KEYS: [&str; 5] = ["map", "posWidth", "crdWidth", "explicitVal", "implicitVal"];
const NO_LEVELS: &str = "expected a non-empty array for lvlTypes";
const FORMATS: [&str; 6] = ["dense", "batch", "compressed", "loose_compressed", "singleton", "structured"];
/// In the order in which they print.
const PROPERTIES: [&str; 3] = ["nonunique", "nonordered", "soa"];

pub fn parse(p: &mut Parser) -> Result<Vec<Attr>> {
    let (start, no_width) = (p.here(), p.cx.int_attr(Type::I32, 0));
    let mut params = vec![Attr::ABSENT, Attr::ABSENT, no_width, no_width, Attr::ABSENT, Attr::ABSENT];
    p.expect("<")?;
    p.expect("{")?;
    while !p.at("}") {
        let (word, key) = (p.here(), p.keyword()?);
        let Some(index) = KEYS.iter().position(|&known| known == key) else {
            return Err(p.fail(word, format!("unexpected key: {key}")).misspelt(word, KEYS));
        };
        p.expect("=")?;
        match key {
            "map" => params[..2].copy_from_slice(&parse_map(p)?),
            "posWidth" | "crdWidth" => params[1 + index] = parse_width(p, key)?,
            _ => params[1 + index] = p.attr()?,
        }
        if !p.eat(",") {
            break;
        }
    }
    p.expect("}")?;
    p.expect(">")?;
    if params[0] == Attr::ABSENT {
        return Err(p.fail(start, NO_LEVELS));
    }
    Ok(params)
}

fn parse_width(p: &mut Parser, key: &str) -> Result<Attr> {
    let (start, width) = (p.here(), p.integer()?);
    if ![0, 8, 16, 32, 64].contains(&width) {
        let of = if key == "posWidth" { "position" } else { "coordinate" };
        return Err(p.fail(start, format!("unexpected {of} bitwidth: {width}")));
    }
    Ok(p.cx.int_attr(Type::I32, width))
}

/// Gives the map's text, and the number of dimensions. Levels may have names, by which each dimension says how it follows
/// from them. That is the inverse of the map, so it is not kept.
fn parse_map(p: &mut Parser) -> Result<[Attr; 2]> {
    let (mut names, mut level_names) = (AffineOperands::closed(), AffineOperands::closed());
    if p.at("[") {
        p.delimited(Delimiter::Squares, " in symbol binding list", |p| p.affine_declaration(&mut names, true))?;
    }
    let has_level_names = p.eat("{");
    if has_level_names {
        p.until("}", |p| p.affine_declaration(&mut level_names, false))?;
    }
    let mut dims = Vec::new();
    p.delimited(Delimiter::Parens, " in dimension-specifier list", |p| {
        p.affine_declaration(&mut names, false)?;
        if p.eat("=") {
            p.affine_expr(&mut level_names)?;
        }
        let slice = if p.eat(":") { format!(" : {}", p.cx.show(p.attr()?)) } else { String::new() };
        dims.push(format!("d{}{slice}", dims.len()));
        Ok(())
    })?;
    p.expect("->")?;
    let start = p.here();
    let levels = p.collect(Delimiter::Parens, " in level-specifier list", |p| {
        if has_level_names {
            p.keyword()?;
            p.expect("=")?;
        }
        let result = p.affine_expr(&mut names)?;
        p.expect(":")?;
        Ok(format!("{} : {}", p.cx.show(result), parse_level_type(p)?))
    })?;
    if levels.is_empty() {
        return Err(p.fail(start, NO_LEVELS));
    }
    let symbols: Vec<_> = (0..names.symbols.len()).map(|symbol| format!("s{symbol}")).collect();
    let symbols = if symbols.is_empty() { String::new() } else { format!("[{}]", symbols.join(", ")) };
    let text = format!("{symbols}({}) -> ({})", dims.join(", "), levels.join(", "));
    Ok([p.cx.string_attr(&text), p.cx.int_attr(Type::I64, dims.len() as i64)])
}

/// Gives it as it prints.
fn parse_level_type(p: &mut Parser) -> Result<String> {
    let (start, format) = (p.here(), p.keyword()?);
    if !FORMATS.contains(&format) {
        return Err(p.fail(start, format!("unknown level format: {format}")).misspelt(start, FORMATS));
    }
    let mut text = format.to_string();
    if format == "structured" {
        let [taken, of] = p.collect(Delimiter::Squares, " in structured n out of m", Parser::integer)?[..] else {
            return Err(p.fail(start, "expected exactly 2 structured sizes"));
        };
        text += &format!("[{taken}, {of}]");
    }
    if p.at("(") {
        let given = p.collect(Delimiter::Parens, " in level property list", |p| match (p.here(), p.keyword()?) {
            (_, property) if PROPERTIES.contains(&property) => Ok(property),
            (word, other) => Err(p.fail(word, format!("unknown level property: {other}")).misspelt(word, PROPERTIES)),
        })?;
        let in_order: Vec<_> = PROPERTIES.into_iter().filter(|property| given.contains(property)).collect();
        if !in_order.is_empty() {
            text += &format!("({})", in_order.join(", "));
        }
    }
    Ok(text)
}

pub fn print(p: &mut AttrPrinter, params: &[Attr]) {
    let cx = p.cx;
    p.text("<{ map = ");
    p.text(cx.as_str(params[0]).unwrap_or_default());
    for (key, &value) in KEYS[1..].iter().zip(&params[2..]) {
        let is_width = key.ends_with("Width");
        if value != Attr::ABSENT && !(is_width && cx.as_int(value) == Some(0)) {
            p.text(&format!(", {key} = "));
            p.attr_with(value, if is_width { TypeSuffix::Never } else { TypeSuffix::Always });
        }
    }
    p.text(" }>");
}

pub fn check_rank(p: &Parser, encoding: Attr, shape: &[i64], _: Type) -> Result {
    let rank = p.cx.attr_params(encoding, super::ENCODING_ATTR).and_then(|params| p.cx.as_int(params[1]));
    match rank.map(|rank| rank as usize) {
        _ if shape.is_empty() => Err(p.error_here("expected non-scalar sparse tensor")),
        Some(rank) if rank != shape.len() => Err(p.error_here(format!(
            "dimension-rank mismatch between encoding and tensor shape: {rank} != {}",
            shape.len()
        ))),
        _ => Ok(()),
    }
}
