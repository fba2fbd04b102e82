//! An op that is written like an expression or an instruction of another language.

use irlab_ir::*;
use irlab_syntax::TokenKind;

use super::Slip;
use crate::op_names::{Meant, meant};
use crate::site::Site;

const OPERATORS: [(&str, &str); 11] = [
    ("+", "add"),
    ("-", "sub"),
    ("*", "mul"),
    ("/", "div"),
    ("%", "rem"),
    ("&", "and"),
    ("&&", "and"),
    ("|", "or"),
    ("^", "xor"),
    ("<<", "shl"),
    (">>", "shr"),
];

fn follows_equals(site: &Site) -> bool {
    site.at > 0 && site.at == site.name_index()
}

/// `%n = 5 : i32`
pub fn bare_constant(site: &Site) -> Option<Slip> {
    let here = site.here();
    let last = if here.text == "-" { site.at + 1 } else { site.at };
    let is_scalar = site.get(last).is_literal() && ["", ":", ";"].contains(&site.get(last + 1).text);
    if !follows_equals(site) || !is_scalar && here.text != "dense" {
        return None;
    }
    let slip = Slip::new("Even a constant is made by an op, as in `%c5 = arith.constant 5 : i32`.");
    Some(slip.fix("Insert `arith.constant`", [Span::at(here.span.start).replace("arith.constant ")]))
}

/// `arith.constant [1, 2] : tensor<2xi32>`
pub fn bare_list(site: &Site) -> Option<Slip> {
    let opening = Some(site.here().span).filter(|_| site.previous().text.ends_with(".constant"))?;
    let end = site.text.list(opening.start, "[")?.end();
    let edits = [Span::at(opening.start).replace("dense<"), Span::at(end).replace(">")];
    Some(
        Slip::new("The elements of a tensor or a vector are written as `dense<[1, 2]>`.")
            .fix("Add `dense<...>`", edits),
    )
}

/// `%sum = %a + %b`
pub fn operator(site: &Site) -> Option<Slip> {
    let (text, left) = (site.text, site.here());
    if !follows_equals(site) || left.kind != TokenKind::Value && !left.is_number() {
        return None;
    }
    let end = (site.at..site.lexemes.len()).find(|&index| [":", ";"].contains(&site.get(index).text));
    let end = end.unwrap_or(site.lexemes.len());
    let right = site.get(end - 1);
    if end == site.at + 1 {
        let new = site.get(0).text;
        return Some(Slip::new(format!(
            "A value cannot get a second name. Write `{}` wherever `{new}` is used.",
            left.text
        )));
    }
    let mut slip =
        Slip::new("MLIR has no operators. Each step is an op of its own, as in `%sum = arith.addi %a, %b : i32`.");
    let sign = text.of(Span { start: left.span.end, end: right.span.start }).trim();
    let Some(ty) = site.type_of(left.text).or_else(|| site.type_of(right.text)) else { return Some(slip) };
    let word = OPERATORS.iter().find(|(operator, _)| *operator == sign).map(|(_, word)| *word);
    let (ops, comma) = match word.and_then(|word| meant(text.ir, word, Some(ty))) {
        Some(Meant::Synonyms(ops)) => (ops, ""),
        _ => (super::predicates::comparisons(text.ir, sign, ty), ","),
    };
    let annotation = if site.get(end).text == ":" { String::new() } else { format!(" : {}", text.ir.show(ty)) };
    for op in &ops {
        let edit = left.span.to(right.span).replace(format!("{op}{comma} {}, {}{annotation}", left.text, right.text));
        let title = format!("Use `{op}`");
        slip = if ops.len() > 1 { slip.guess(title, [edit]) } else { slip.fix(title, [edit]) };
    }
    Some(slip)
}

/// `arith.addi(%a, %b)` and `return(%a)`.
pub fn call_parentheses(site: &Site) -> Option<Slip> {
    let here = site.here();
    let wants_none = site.says("operand") || site.says("unexpected delimiter") || site.says("operation name");
    if site.at != site.name_index() + 1 || site.previous().kind != TokenKind::Word || !wants_none {
        return None;
    }
    let operands = site.text.list(here.span.start, "(")?;
    let whole = Span { start: site.previous().span.end, end: operands.end() };
    let slip = Slip::new(format!("The operands of `{}` follow its name without parentheses.", site.op_name()));
    Some(slip.fix("Remove the parentheses", [whole.replace(format!(" {}", site.text.of(operands.inside).trim()))]))
}

/// `arith.addi i32 %a, %b`, as in LLVM.
pub fn type_before_operands(site: &Site) -> Option<Slip> {
    let (ty, first) = (site.here(), site.next());
    let is_before_operand = first.kind == TokenKind::Value || first.is_literal();
    if site.at <= site.name_index() || !is_before_operand || site.find_outer(&[":", "(", "{"]).is_some() {
        return None;
    }
    site.type_at(site.at)?;
    let edits = [
        Span { end: first.span.start, ..ty.span }.replace(""),
        Span::at(site.end()).replace(format!(" : {}", ty.text)),
    ];
    Some(Slip::new("An op's types come last, after a colon.").fix(format!("Move `{}` to the end", ty.text), edits))
}

pub fn missing_comma(site: &Site) -> Option<Slip> {
    // Elsewhere a keyword such as `to` may be what is missing.
    let wants_comma = ["','", "':'", "')'", "']'"].iter().any(|mark| site.says(&format!("expected {mark}")));
    // A wrong number of operands is reported at the first.
    let places = match wants_comma {
        true => site.at..site.at + 1,
        false if site.error.message.ends_with(" operands") => site.at..site.lexemes.len(),
        false => return None,
    };
    let is_operand = |index: usize| match site.get(index).kind {
        TokenKind::Value => site.get(index + 1).text != "=",
        _ => site.get(index).is_number(),
    };
    let follows_operand = |index: usize| index > site.name_index() + 1 && site.get(index - 1).kind == TokenKind::Value;
    let index = places.into_iter().find(|&index| is_operand(index) && follows_operand(index))?;
    let (left, right) = (site.get(index - 1), site.get(index));
    let slip = Slip::new(format!("A comma is missing between `{}` and `{}`.", left.text, right.text));
    Some(slip.fix("Insert `,`", [Span::at(left.span.end).replace(",")]))
}
