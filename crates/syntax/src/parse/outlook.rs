//! What the rest of the text has, for guesses about syntax that irlab does not know. One pass of the lexer finds it.

use irlab_ir::*;

use super::Parser;
use crate::lexer::{Lexer, TokenKind};

#[derive(Default)]
pub struct Outlook<'c> {
    /// For each name of a result, its definitions in the order of the text.
    results: HashMap<&'c str, Vec<Definition>>,
    /// For each prefix of a dialect, what follows it in the names of ops. Types and attributes count as `""`.
    mnemonics: HashMap<&'c str, HashSet<&'c str>>,
}

struct Definition {
    offset: u32,
    /// The earliest of the innermost open braces around this and each later definition of the name.
    earliest_scope: u32,
}

impl<'c> Outlook<'c> {
    fn read(lexer: Lexer<'c>, start: u32) -> Self {
        let (mut outlook, mut braces) = (Self::default(), Vec::new());
        // The names since the start of the line, while nothing else has come.
        let (mut names, mut is_in_names, mut previous_end) = (Vec::new(), true, start as usize);
        for token in lexer.tokens_from(start) {
            let text = &lexer.0[token.span.range()];
            if lexer.0.get(previous_end..token.span.start as usize).is_some_and(|gap| gap.contains('\n')) {
                names.clear();
                is_in_names = true;
            }
            previous_end = token.span.end as usize;
            match token.kind {
                TokenKind::Value if is_in_names => names.push((text, token.span.start)),
                TokenKind::Punctuation(b'=') if is_in_names => {
                    let earliest_scope = braces.last().copied().unwrap_or(0);
                    for (name, offset) in names.drain(..) {
                        outlook.results.entry(name).or_default().push(Definition { offset, earliest_scope });
                    }
                }
                TokenKind::Punctuation(b'{') => braces.push(token.span.start),
                TokenKind::Punctuation(b'}') => _ = braces.pop(),
                TokenKind::Word if let Some((prefix, mnemonic)) = text.split_once('.') => {
                    outlook.mnemonics.entry(prefix).or_default().insert(mnemonic);
                }
                TokenKind::Bang | TokenKind::Hash if let Some((prefix, _)) = text[1..].split_once('.') => {
                    outlook.mnemonics.entry(prefix).or_default().insert("");
                }
                _ => {}
            }
            is_in_names &=
                matches!(token.kind, TokenKind::Value | TokenKind::Integer | TokenKind::Punctuation(b',' | b':'));
        }
        for definitions in outlook.results.values_mut() {
            let mut earliest = u32::MAX;
            for definition in definitions.iter_mut().rev() {
                earliest = earliest.min(definition.earliest_scope);
                definition.earliest_scope = earliest;
            }
        }
        outlook
    }

    /// Whether a later op defines the name, in braces that are open at `offset`.
    pub fn defines_later(&self, name: &str, offset: u32) -> bool {
        let definitions = self.results.get(name).map_or(&[][..], Vec::as_slice);
        let next = definitions.get(definitions.partition_point(|definition| definition.offset <= offset));
        next.is_some_and(|definition| definition.earliest_scope < offset)
    }

    pub fn mnemonics(&self, prefix: &str) -> impl Iterator<Item = &'c str> + use<'_, 'c> {
        self.mnemonics.get(prefix).into_iter().flatten().copied()
    }
}

impl<'c> Parser<'c> {
    pub(super) fn outlook(&mut self) -> &Outlook<'c> {
        let (lexer, start) = (self.lexer, self.start);
        self.recovery().outlook.get_or_insert_with(|| Outlook::read(lexer, start))
    }
}
