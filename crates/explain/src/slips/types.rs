//! Types as other languages write them.

use irlab_ir::*;
use irlab_syntax::TokenKind;

use super::Slip;
use crate::candidate::{Candidate, Standing};
use crate::site::Site;

/// MLIR's name for a type, and the names that it has in C, Rust and NumPy.
const FOREIGN_NAMES: [(&str, &str); 10] = [
    ("i1", "bool boolean"),
    ("i8", "char byte int8 int8_t u8 uint8 uint8_t"),
    ("i16", "short int16 int16_t u16 uint16 uint16_t"),
    ("i32", "int integer int32 int32_t u32 uint32 uint32_t uint unsigned"),
    ("i64", "long int64 int64_t u64 uint64 uint64_t"),
    ("index", "size_t usize isize idx"),
    ("f16", "half float16 fp16"),
    ("bf16", "bfloat bfloat16"),
    ("f32", "float float32 fp32 single"),
    ("f64", "double float64 fp64"),
];

pub fn mlir_name(written: &str) -> Option<&'static str> {
    let is_listed = |names: &str| names.split(' ').any(|name| name.eq_ignore_ascii_case(written));
    let row = FOREIGN_NAMES.iter().find(|(ty, names)| is_listed(names) || *ty != written && is_listed(ty));
    row.map(|(ty, _)| *ty)
}

pub fn foreign_name(site: &Site) -> Option<Slip> {
    // In a shape such as `4xfloat` the name is only the end of a token.
    let (text, span) = (site.text, site.error.loc.span);
    let written = text.of(span);
    if site.error.rule.id != "syntax.type" || site.next().text == ":" {
        return None;
    } else if written == "void" && site.previous().text == "->" {
        let slip = Slip::new("There is no `void`. What has no results has an empty list of them, `()`.");
        return Some(slip.fix("Change to `()`", [span.replace("()")]));
    }
    let ty = mlir_name(written)?;
    let (mut mentions, mut before) = (Vec::new(), "");
    for lexeme in text.lexemes(text.part) {
        let is_whole = lexeme.text == written && [":", "->", ",", "(", "<", ")", "to"].contains(&before);
        let ends_shape =
            lexeme.text.starts_with('x') && lexeme.text.strip_suffix(written).is_some_and(|it| it.ends_with('x'));
        let mention = Span { start: lexeme.span.end.saturating_sub(written.len() as u32), ..lexeme.span };
        if lexeme.kind == TokenKind::Word && (is_whole || ends_shape || mention == span) {
            mentions.push(mention);
        }
        before = lexeme.text;
    }
    let change = |standing, ty: &str| {
        let title = format!("Change to `{ty}`{}", if mentions.len() > 1 { " throughout" } else { "" });
        Candidate::new(standing, title, mentions.iter().map(|mention| mention.replace(ty)))
    };
    let help = match ty {
        "i1" => format!("MLIR has no `{written}`. A truth value is an integer of one bit, `i1`."),
        "index" => format!("MLIR has no `{written}`. Sizes and positions have the type `index`."),
        _ if written.starts_with('u') => format!(
            "MLIR has no `{written}`. Write `{ty}`: it is the ops, such as `arith.divui`, that read it as unsigned."
        ),
        _ => format!("MLIR has no `{written}`. A type says its width in bits, as `{ty}` does."),
    };
    let mut slip = Slip::new(help).with(change(Standing::Evident, ty));
    let other_widths: &[&str] = match written.to_ascii_lowercase().as_str() {
        "int" | "integer" => &["i64", "index"],
        "float" => &["f64"],
        _ => &[],
    };
    for other in other_widths {
        slip = slip.with(change(Standing::Speculative, other).guess_if(true));
    }
    Some(slip)
}

/// `tensor<4, 4, f32>` and `tensor<4*4*f32>`.
pub fn dimension_separators(site: &Site) -> Option<Slip> {
    if !site.says("expected 'x' in dimension list") || ![",", "*"].contains(&site.here().text) {
        return None;
    }
    let mut edits = Vec::new();
    for index in (site.at..site.lexemes.len() - 1).step_by(2) {
        let (size, after) = (site.get(index.wrapping_sub(1)), site.get(index + 1));
        if site.get(index).text != site.here().text || size.kind != TokenKind::Integer && size.text != "?" {
            break;
        }
        edits.push(Span { start: size.span.end, end: after.span.start }.replace("x"));
    }
    let slip = Slip::new("Each size of a shape is followed by an `x`, as in `tensor<4x8xf32>`.");
    Some(slip.fix("Join the sizes with `x`", edits))
}
