//! An entry that the file holds as text, as it does for every dialect without an encoding of its own.

use std::fmt::Write;

use irlab_ir::FloatFormat;
use irlab_syntax::{Lexer, TokenKind};

use super::{Entry, Fields, Kind};
use crate::error::Result;
use crate::spelling::Number;

pub fn read<'b>(index: usize, fields: &mut Fields<'_, 'b>) -> Result<Entry<'b>> {
    let bytes = fields.terminated()?;
    let text = str::from_utf8(bytes).map_err(|_| fields.damaged("an attribute or a type is not UTF-8"))?;
    let text = with_own_distinct_numbers(text, index);
    fields.spend(text.len())?;
    let kind = match FloatFormat::named(&text) {
        Some(format) => Kind::Number(Number::Float(format)),
        None if text.starts_with("loc(") => Kind::Location,
        None => Kind::Other,
    };
    Ok(Entry::new(text, kind))
}

/// The number of a `distinct[...]` attribute, which no other entry has.
pub fn distinct_number(index: usize, within_entry: u32) -> u64 {
    (index as u64) << 32 | u64::from(within_entry)
}

/// Each text numbers its distinct attributes from 0, and yet they differ from those of any other.
fn with_own_distinct_numbers(text: &str, index: usize) -> String {
    if !text.contains("distinct[") {
        return text.into();
    }
    let (mut renumbered, mut copied, mut offset) = (String::new(), 0, 0);
    while offset < text.len() {
        let token = Lexer(text).token(offset as u32);
        let range = token.span.range();
        if token.kind == TokenKind::Integer
            && text[..range.start].ends_with("distinct[")
            && let Ok(number) = text[range.clone()].parse()
        {
            _ = write!(renumbered, "{}{}", &text[copied..range.start], distinct_number(index, number));
            copied = range.end;
        }
        offset = text.ceil_char_boundary(range.end.max(offset + 1).min(text.len()));
    }
    renumbered + &text[copied..]
}
