//! A number where only a value can stand.

use irlab_ir::*;
use irlab_syntax::TokenKind;

use super::Slip;
use crate::candidate::{Candidate, Standing};
use crate::site::Site;

/// Their ops take elements and indices as operands, besides whole arrays.
const ARRAY_DIALECTS: [&str; 4] = ["memref.", "tensor.", "affine.", "vector."];

struct Literal {
    /// With its sign.
    span: Span,
    /// Which of the op's operands it is.
    position: usize,
    /// The lexeme before the bracket that it is in, and that bracket.
    enclosure: Option<(usize, u8)>,
    /// Which item of that bracket's list it is in.
    item: usize,
}

pub fn as_operand(site: &Site) -> Option<Slip> {
    let wants_value = [
        "SSA operand",
        "expected operand",
        "operation name",
        "expected ']'",
        "expected ')'",
        "expected ':'",
        "is unknown",
    ];
    if site.at <= site.name_index() || site.op_name().ends_with("func") || !wants_value.iter().any(|it| site.says(it)) {
        return None;
    }
    let (text, literals) = (site.text, literals_from_error(site));
    let first = literals.first().filter(|first| first.span.start == site.here().span.start)?;
    let written = text.of(first.span);
    let mut slip = Slip::new(format!(
        "An operand is always a value with a `%` name. Make `{written}` with an `arith.constant` first, and use its name here."
    ));
    let types: Option<Vec<_>> = literals.iter().map(|literal| needed_type(site, literal)).collect();
    if let Some(types) = types {
        slip = slip.with(constants(site, &literals, &types));
    } else if let Some(ty) = needed_type(site, first) {
        slip = slip.with(constants(site, &literals[..1], &[ty]));
    } else {
        for ty in if written.contains('.') { [Type::F32, Type::F64] } else { [Type::I32, Type::INDEX] } {
            slip = slip.with(constants(site, &literals[..1], &[ty]).guess_if(true));
        }
    }
    // It may as well be `%0` without its sigil.
    if site.type_of(&format!("%{written}")).is_some() {
        slip = slip.fix("Insert `%`", [Span::at(first.span.start).replace("%")]);
    }
    Some(slip)
}

/// Those that stand as operands, from the error up to the op's types or its region.
fn literals_from_error(site: &Site) -> Vec<Literal> {
    let end = site.find_outer(&[":", "{", "->"]).unwrap_or(site.lexemes.len());
    let (mut literals, mut position, mut open) = (Vec::new(), 0, Vec::<(usize, u8, usize)>::new());
    for index in site.name_index() + 1..end {
        let (lexeme, before) = (site.get(index), site.get(index - 1));
        match lexeme.kind {
            TokenKind::Punctuation(bracket @ (b'(' | b'[' | b'<' | b'{')) => open.push((index - 1, bracket, 0)),
            TokenKind::Punctuation(b')' | b']' | b'>' | b'}') => _ = open.pop(),
            TokenKind::Punctuation(b',') => {
                if let Some((_, _, item)) = open.last_mut() {
                    *item += 1;
                }
            }
            TokenKind::Value => position += 1,
            _ if lexeme.is_literal() && open.iter().all(|(_, bracket, _)| b"([".contains(bracket)) => {
                let span = if before.text == "-" { before.span.to(lexeme.span) } else { lexeme.span };
                let enclosure = open.last().map(|&(owner, bracket, _)| (owner, bracket));
                if index >= site.at {
                    literals.push(Literal { span, position, enclosure, item: open.last().map_or(0, |last| last.2) });
                }
                position += 1;
            }
            _ => {}
        }
    }
    literals
}

/// The types that are listed from this lexeme on, in parentheses or not.
fn listed_types(site: &Site, mut index: usize) -> Vec<Type> {
    index += usize::from(site.get(index).text == "(");
    let mut types = Vec::new();
    while let Some(ty) = site.type_at(index) {
        types.push(ty);
        let end = site.text.list(site.get(index).span.end, "<").map_or(site.get(index).span.end, |list| list.end());
        index = site.lexemes.partition_point(|lexeme| lexeme.span.start < end) + 1;
        if site.get(index - 1).text != "," {
            break;
        }
    }
    types
}

/// The type that the op's text gives to the literal's place.
fn needed_type(site: &Site, literal: &Literal) -> Option<Type> {
    let (ir, op) = (site.text.ir, site.op_name());
    let listed_after = |mark| site.find_outer(&[mark]).map(|index| listed_types(site, index + 1)).unwrap_or_default();
    if ["true", "false"].contains(&site.text.of(literal.span)) {
        return Some(Type::I1);
    }
    match literal.enclosure {
        Some((_, b'[')) => return Some(Type::INDEX),
        Some((owner, _)) if site.get(owner).text == "iter_args" => {
            return listed_after("->").get(literal.item).copied();
        }
        // Such as `^next(0 : i32)` and `ins(0.0 : f32)`.
        Some((owner, _)) => {
            let mut inside = site.lexemes.iter().enumerate().skip(owner + 2).take_while(|(_, it)| it.text != ")");
            if let Some((colon, _)) = inside.find(|(_, it)| it.text == ":") {
                return listed_types(site, colon + 1).get(literal.item).copied();
            }
        }
        None => {}
    }
    let (types, colon) = (listed_after(":"), site.find_outer(&[":"]));
    let lists_each = types.len() > 1 || colon.is_some_and(|colon| site.get(colon + 1).text == "(");
    let is_array_op = ARRAY_DIALECTS.iter().any(|prefix| op.starts_with(prefix));
    match op {
        "scf.for" => Some(types.first().copied().unwrap_or(Type::INDEX)),
        "scf.parallel" | "scf.forall" | "scf.index_switch" | "tensor.dim" | "memref.dim" => Some(Type::INDEX),
        "scf.if" | "cf.cond_br" | "cf.assert" | "scf.condition" | "arith.select" if literal.position == 0 => {
            Some(Type::I1)
        }
        "arith.select" => types.last().copied(),
        "scf.while" => types.get(literal.item).copied(),
        _ if op.starts_with("index.") && types.is_empty() => Some(Type::INDEX),
        _ if lists_each && !op.ends_with("_extended") => types.get(literal.position).copied(),
        _ if is_array_op && literal.enclosure.is_some() => Some(Type::INDEX),
        _ if is_array_op => site.main_type().map(|ty| ir.element_type(ty)),
        _ => types.first().copied().or_else(|| site.main_type()),
    }
}

/// Defines a constant for each literal before the op, and uses its name.
fn constants(site: &Site, literals: &[Literal], types: &[Type]) -> Candidate {
    let (ir, text) = (site.text.ir, site.text);
    let (mut defined, mut edits) = (Vec::<(String, String)>::new(), Vec::new());
    for (literal, &ty) in literals.iter().zip(types) {
        let written = text.of(literal.span).replace(' ', "");
        let is_float = ir.as_float_type(ir.element_type(ty)).is_some();
        let number = if is_float && !written.contains(['.', 'x']) { format!("{written}.0") } else { written.clone() };
        let (stem, value) = match written.as_str() {
            "true" | "false" => (format!("%{written}"), written.clone()),
            _ if ir.is_shaped(ty) => ("%cst".into(), format!("dense<{number}> : {}", ir.show(ty))),
            _ if is_float || written.contains('.') => ("%cst".into(), format!("{number} : {}", ir.show(ty))),
            _ if ty == Type::INDEX => (format!("%c{written}"), format!("{number} : index")),
            _ => (format!("%c{written}_{}", ir.show(ty)), format!("{number} : {}", ir.show(ty))),
        };
        let name = match defined.iter().find(|(_, other)| *other == value) {
            Some((name, _)) => name.clone(),
            None => {
                let taken: Vec<_> = defined.iter().map(|(name, _)| name.as_str()).collect();
                let name = text.fresh_besides(&stem, &taken);
                defined.push((name.clone(), value));
                name
            }
        };
        edits.push(literal.span.replace(name));
    }
    let ops: Vec<_> = defined.iter().map(|(name, value)| format!("{name} = arith.constant {value}")).collect();
    edits.push(site.insert_before(&ops));
    let title = match &defined[..] {
        [(_, value)] => format!("Define the constant `{value}`"),
        _ => "Define a constant for each number".into(),
    };
    Candidate::new(Standing::Evident, title, edits)
}
