//! `#sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), posWidth = 32 }>`

use irlab_ir::*;
use irlab_syntax::*;

const KEYS: [&str; 5] = ["map", "posWidth", "crdWidth", "explicitVal", "implicitVal"];
const FORMATS: [&str; 6] = ["dense", "batch", "compressed", "loose_compressed", "singleton", "structured"];
/// In the order in which they print.
const PROPERTIES: [&str; 3] = ["nonunique", "nonordered", "soa"];

pub fn parse(p: &mut Parser) -> Result<Vec<Attr>> {
    let (start, no_width) = (p.here(), p.cx.int_attr(Type::I32, 0));
    let mut params = vec![Attr::ABSENT, Attr::ABSENT, Attr::ABSENT, no_width, no_width, Attr::ABSENT, Attr::ABSENT];
    p.expect("<")?;
    p.expect("{")?;
    while !p.at("}") {
        let (word, key) = (p.here(), p.keyword()?);
        let Some(index) = KEYS.iter().position(|&known| known == key) else {
            return Err(p.fail(word, format!("unexpected key: {key}")).misspelt(word, KEYS));
        };
        p.expect("=")?;
        match key {
            "map" => params[..3].copy_from_slice(&parse_map(p)?),
            "posWidth" | "crdWidth" => params[2 + index] = parse_width(p, key)?,
            _ => params[2 + index] = p.attr()?,
        }
        if !p.eat(",") {
            break;
        }
    }
    p.expect("}")?;
    p.expect(">")?;
    if p.cx.as_array(params[1]).is_none_or(<[_]>::is_empty) {
        return Err(p.fail(start, "expected a non-empty array for lvlTypes"));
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

/// Gives the map, the levels' types and the dimensions' slices. Levels may have names, by which each dimension says how
/// it follows from them. That is the inverse of the map, so it is not kept.
fn parse_map(p: &mut Parser) -> Result<[Attr; 3]> {
    let (mut names, mut level_names) = (AffineOperands::closed(), AffineOperands::closed());
    if p.at("[") {
        p.delimited(Delimiter::Squares, " in symbol binding list", |p| p.affine_declaration(&mut names, true))?;
    }
    let has_level_names = p.eat("{");
    if has_level_names {
        p.until("}", |p| p.affine_declaration(&mut level_names, false))?;
    }
    let mut slices = Vec::new();
    p.delimited(Delimiter::Parens, " in dimension-specifier list", |p| {
        p.affine_declaration(&mut names, false)?;
        if p.eat("=") {
            p.affine_expr(&mut level_names)?;
        }
        slices.push(if p.eat(":") { p.attr()? } else { Attr::UNIT });
        Ok(())
    })?;
    p.expect("->")?;
    let mut levels = Vec::new();
    let results = p.collect(Delimiter::Parens, " in level-specifier list", |p| {
        if has_level_names {
            p.keyword()?;
            p.expect("=")?;
        }
        let result = p.affine_expr(&mut names)?;
        p.expect(":")?;
        levels.push(p.cx.string_attr(&parse_level_type(p)?));
        Ok(result)
    })?;
    Ok([p.cx.intern_attr(AttrKind::AffineMap(names.map(results))), p.cx.array_attr(&levels), p.cx.array_attr(&slices)])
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
    let map = cx.as_affine_map(params[0]).expect("it was read as one");
    let [levels, slices] = [1, 2].map(|index| cx.as_array(params[index]).unwrap_or_default());
    p.text("<{ map = ");
    if map.symbols > 0 {
        p.text("[");
        p.list(0..map.symbols, |p, symbol| p.text(&format!("s{symbol}")));
        p.text("]");
    }
    p.text("(");
    p.list(slices.iter().enumerate(), |p, (dim, &slice)| {
        p.text(&format!("d{dim}"));
        if slice != Attr::UNIT {
            p.text(" : ");
            p.attr(slice);
        }
    });
    p.text(") -> (");
    p.list(map.results.iter().zip(levels), |p, (&result, &level)| {
        result.print(p);
        p.text(" : ");
        p.text(cx.as_str(level).unwrap_or_default());
    });
    p.text(")");
    for (key, &value) in KEYS[1..].iter().zip(&params[3..]) {
        let is_width = key.ends_with("Width");
        if value != Attr::ABSENT && !(is_width && cx.as_int(value) == Some(0)) {
            p.text(&format!(", {key} = "));
            p.attr_with(value, if is_width { TypeSuffix::Never } else { TypeSuffix::Always });
        }
    }
    p.text(" }>");
}

pub fn check_rank(p: &Parser, encoding: Attr, shape: &[i64], _: Type) -> Result {
    let map = p.cx.attr_params(encoding, super::ENCODING_ATTR).and_then(|params| p.cx.as_affine_map(params[0]));
    match map.map(|map| map.dims as usize) {
        _ if shape.is_empty() => Err(p.error_here("expected non-scalar sparse tensor")),
        Some(rank) if rank != shape.len() => Err(p.error_here(format!(
            "dimension-rank mismatch between encoding and tensor shape: {} != {rank}",
            shape.len()
        ))),
        _ => Ok(()),
    }
}
