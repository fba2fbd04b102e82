//! `CHECK` lines match text, so an answer could spell what they look for in an attribute, a string or a symbol's name.

use std::collections::BTreeSet;

use irlab_ir::{Ir, Op};
use irlab_protocol::Exercise;
use irlab_syntax::{Lexer, Token, TokenKind};

pub fn tokens(text: &str) -> impl Iterator<Item = Token> {
    let first = Lexer(text).token(if text.starts_with('\u{feff}') { 3 } else { 0 });
    let next = move |token: &Token| Some(Lexer(text).token(token.span.end)).filter(|next| next.span != token.span);
    std::iter::successors(Some(first), next).take_while(|token| token.kind != TokenKind::End)
}

/// Whether two texts differ only in spacing and comments.
pub fn have_same_tokens(a: &str, b: &str) -> bool {
    let texts = |text| tokens(text).map(move |token| str::get(text, token.span.range()));
    texts(a).eq(texts(b))
}

/// Removes the free-form attributes that the exercise has no part in.
pub fn strip_attributes(ir: &mut Ir, module: Op, known: &BTreeSet<String>, goal: &str) {
    for op in ir.pre_order(module) {
        for name in ir.discardable_attrs(op).iter().map(|attr| ir.cx.name_str(attr.name)).collect::<Vec<_>>() {
            let is_asked_for =
                [format!("{{{name}"), format!(", {name}"), format!("{name} =")].iter().any(|it| goal.contains(it));
            if !known.contains(name) && !is_asked_for {
                ir.set_attr(op, name, None);
            }
        }
    }
}

/// Blanks out the strings, and the symbols that could pass for an op or a type, that only the student has written.
pub fn mask_names(result: &str, answer: &str, exercise: &Exercise, of_solution: &BTreeSet<String>) -> String {
    let (mut known, written) = (free_texts_of(&exercise.start.source), free_texts_of(answer));
    known.extend(of_solution.iter().map(String::as_str));
    let (mut masked, mut done) = (String::new(), 0);
    // An escape makes the printed string differ from the written one.
    let has_escapes = answer.contains('\\') && !exercise.start.source.contains('\\');
    for (token, text) in free_texts(result) {
        if (has_escapes || written.contains(text)) && !known.contains(text) && !exercise.goal.contains(text) {
            masked += &result[done..token.span.start as usize];
            masked += if token.kind == TokenKind::Symbol { "@_" } else { "\"\"" };
            done = token.span.end as usize;
        }
    }
    masked + &result[done..]
}

pub fn free_texts_of(text: &str) -> BTreeSet<&str> {
    free_texts(text).map(|(_, spelt)| spelt).collect()
}

fn free_texts(text: &str) -> impl Iterator<Item = (Token, &str)> {
    let is_free = |(token, spelt): &(Token, &str)| match token.kind {
        // With a parenthesis after it, it is the name of an op.
        TokenKind::String => !text[token.span.end as usize..].starts_with('('),
        TokenKind::Symbol => spelt.contains(['.', '"']),
        _ => false,
    };
    tokens(text).filter_map(|token| Some((token, text.get(token.span.range())?))).filter(is_free)
}
