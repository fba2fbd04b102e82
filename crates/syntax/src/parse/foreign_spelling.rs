//! A foreign type or attribute is kept as text, but its own dialect would take several texts for the same.

use irlab_ir::*;

use super::Parser;
use crate::lexer::{Lexer, TokenKind};

/// Aliases are spelt out only while that adds fewer bytes than this.
const LONGEST_EXPANSION: u64 = 4096;

/// The first text that was met for each body, by its dialect.
#[derive(Default)]
pub struct Spellings<'c> {
    by_text: HashMap<(&'c str, &'c str), &'c str>,
    by_meaning: HashMap<(&'c str, String), &'c str>,
}

impl<'c> Parser<'c> {
    /// The earliest body of this dialect that differs from `body` only in spacing, comments, aliases and the
    /// dialect's own prefix.
    pub(super) fn first_spelling(&mut self, dialect: &'c str, body: &'c str) -> &'c str {
        if !self.cx.trusts_unknown_dialects {
            return body;
        }
        if let Some(first) = self.spellings.by_text.get(&(dialect, body)) {
            return first;
        }
        let meaning = without_spelling(dialect, &self.with_aliases_spelt_out(body));
        let first = *self.spellings.by_meaning.entry((dialect, meaning)).or_insert(body);
        self.spellings.by_text.insert((dialect, body), first);
        first
    }

    fn with_aliases_spelt_out(&self, body: &str) -> String {
        let (mut text, mut copied) = (String::new(), 0);
        for token in Lexer(body).tokens_from(0) {
            let alias = self.aliases.get_if_short(&body[token.span.range()], LONGEST_EXPANSION);
            let Some(entity) = alias.filter(|_| text.len() < body.len() + LONGEST_EXPANSION as usize) else {
                continue;
            };
            text += &body[copied..token.span.start as usize];
            text += &match entity {
                Entity::Type(ty) => self.cx.show(ty).to_string(),
                Entity::Attr(attr) => self.cx.show(attr).to_string(),
            };
            copied = token.span.end as usize;
        }
        text + &body[copied..]
    }
}

fn without_spelling(dialect: &str, body: &str) -> String {
    let mut text = String::new();
    for token in Lexer(body).tokens_from(0) {
        let written = &body[token.span.range()];
        let mnemonic = match token.kind {
            TokenKind::Bang | TokenKind::Hash => written[1..].strip_prefix(dialect),
            _ => None,
        };
        text += mnemonic.and_then(|rest| rest.strip_prefix('.')).unwrap_or(written);
    }
    text
}
