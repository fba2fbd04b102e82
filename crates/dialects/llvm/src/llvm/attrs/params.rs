//! Parameters with a spelling of their own: enums, DWARF constants and two kinds of list.

use irlab_ir::schema::{AttrTest, EnumSchema, Param};
use irlab_ir::*;
use irlab_syntax::{Parser, TokenKind};

use super::dwarf;

/// What messages call the enum of flags whose first two bits together say how visible a member is.
const DEBUG_FLAGS: &str = "LLVM DI flags";

/// The one list without brackets that is not the last of its fields.
const INNER_LIST: &str = "retainedNodes";

fn dwarf_family(param: &Param) -> Option<dwarf::Family> {
    match param.slot.constraint.summary.as_str() {
        "debug info tag" => Some(dwarf::TAG),
        "debug info language" => Some(dwarf::LANGUAGE),
        "debug info encoding" => Some(dwarf::ENCODING),
        "debug info calling convention" => Some(dwarf::CONVENTION),
        _ => None,
    }
}

fn enum_of(cx: &Context, param: &Param) -> Option<EnumId> {
    match param.slot.constraint.test.base() {
        AttrTest::Enum(named) => Some(named.id(cx)),
        _ => None,
    }
}

/// The message for a word that is not a case of the enum, which `summary` describes.
pub fn not_a_case(p: &Parser, word: Span, schema: &EnumSchema, summary: &str, found: &str) -> Error {
    let error = p.fail(word, format!("expected one of [{}] for {summary}, got: {found}", schema.case_list()));
    error.misspelt(word, schema.cases.iter().map(|(name, _)| name))
}

pub fn parse(p: &mut Parser, param: &Param) -> Result<Option<Attr>> {
    let cx = p.cx;
    if let Some(family) = dwarf_family(param) {
        return family.parse(p).map(Some);
    }
    if param.slot.name == "members" {
        let mut members = Vec::new();
        p.expect("{")?;
        p.separated(|p| p.custom_attr("llvm.tbaa_member").map(|member| members.push(member)))?;
        p.expect("}")?;
        return Ok(Some(cx.array_attr(&members)));
    }
    if param.slot.name == INNER_LIST {
        return parse_inner_list(p).map(Some);
    }
    let Some(id) = enum_of(cx, param) else { return Ok(None) };
    let (schema, start, summary) = (cx.enum_schema(id), p.here(), &param.slot.constraint.summary);
    let word =
        p.optional_keyword_or_string().ok_or_else(|| p.fail(start, format!("expected keyword for {summary}")))?;
    let word = String::from_utf8_lossy(&word);
    let value = schema.value_of_all(&word).ok_or_else(|| not_a_case(p, start, schema, summary, &word))?;
    Ok(Some(cx.enum_attr(id, value)))
}

/// It ends at a comma that the name of a field follows. MLIR prints that, though it cannot read it back.
fn parse_inner_list(p: &mut Parser) -> Result<Attr> {
    let mut items = vec![p.attr()?];
    while p.at(",") {
        let comma = p.advance().span;
        if p.at_kind(TokenKind::Word) {
            p.resume_at(comma.start);
            break;
        }
        items.push(p.attr()?);
    }
    Ok(p.cx.array_attr(&items))
}

pub fn print(p: &mut AttrPrinter, param: &Param, value: Attr) -> bool {
    let cx = p.cx;
    if dwarf_family(param).is_some() {
        p.text(cx.as_str(value).unwrap_or_default());
    } else if param.slot.name == "members" {
        p.enclosed("{", cx.as_array(value).unwrap_or_default(), "}", |p, &member| p.stripped_attr(member));
    } else if let Some(schema) = enum_of(cx, param).map(|id| cx.enum_schema(id)).filter(|it| it.separator.is_some()) {
        let bits = cx.as_enum(value).unwrap_or_default();
        let visibility = if param.slot.constraint.summary == DEBUG_FLAGS { 0b11 } else { 0 };
        let group = schema.cases.iter().rfind(|(_, case)| *case != 0 && *case == bits & visibility);
        let singles = schema.cases.iter().filter(|(_, case)| case & bits & !visibility != 0);
        let names: Vec<_> = group.into_iter().chain(singles).map(|(name, _)| name.as_str()).collect();
        p.keyword_or_string(names.join("|").as_bytes());
    } else {
        return false;
    }
    true
}

/// `<i32, 0, 10>`
pub fn parse_range(p: &mut Parser) -> Result<Vec<Attr>> {
    p.expect("<")?;
    let (start, ty) = (p.here(), p.ty()?);
    let TypeKind::Integer(width, _) = *p.cx.type_kind(ty) else {
        return Err(p.wrong_kind_of_type(start, Some("builtin.integer"), ty));
    };
    let mut bounds = Vec::new();
    for _ in 0..2 {
        p.expect(",")?;
        let bound = p.optional_big_integer()?.ok_or_else(|| p.fail(p.here(), "expected integer value"))?;
        bounds.push(p.cx.ap_int_attr(p.cx.int_type(width), ApInt::new(width, bound)));
    }
    p.expect(">")?;
    Ok(bounds)
}

pub fn print_range(p: &mut AttrPrinter, bounds: &[Attr]) {
    let [lower, upper] = [0, 1].map(|index| p.cx.as_ap_int(bounds[index]).expect("it meets its constraint"));
    p.text(&format!("<i{}, {}, {}>", lower.width(), lower.signed(), upper.signed()));
}
