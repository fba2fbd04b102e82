//! Where an op's text names one of its operands.
//!
//! An error asks this of a single op, so it reads that op's tokens. A map of the whole file would cost a second parse.

use irlab_ir::{Error, Ir, Op, Span, Value};

use crate::{Lexer, TokenKind};

/// Of the first `%name` in the op that stands for `value`, without a result's number.
pub fn use_span(ir: &Ir, op: Op, value: Value) -> Option<Span> {
    let (written, within) = (ir.value_name(value)?, ir.loc(op).span);
    let (name, number) = written.split_once('#').unwrap_or((&written, "0"));
    let lexer = Lexer(ir.source.text.get(..within.end as usize)?);
    let number_after = |name: Span| lexer.0[lexer.token(name.end).span.range()].strip_prefix('#').unwrap_or("0");
    let names = lexer.tokens_from(within.start).filter(|token| token.kind == TokenKind::Value);
    names.map(|token| token.span).find(|&span| lexer.0[span.range()] == *name && number_after(span) == number)
}

/// Narrows the mark of an error at an op to where that op names `value`.
pub fn marking_use(ir: &Ir, error: Error, value: Value) -> Error {
    match error.op.and_then(|op| use_span(ir, op, value)) {
        Some(span) => error.marking(span),
        None => error,
    }
}
