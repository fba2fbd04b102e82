//! A token that is missing, spare, or mistyped.

use irlab_ir::*;
use irlab_syntax::TokenKind;

use super::Guesses;

const PUNCTUATION: [&str; 12] = [",", ":", ")", ">", "]", "}", "=", "(", "->", "[", "<", "{"];

const KEYWORDS: [&str; 18] = [
    "tensor",
    "memref",
    "vector",
    "complex",
    "tuple",
    "index",
    "dense",
    "affine_map",
    "affine_set",
    "strided",
    "array",
    "attributes",
    "private",
    "iter_args",
    "else",
    "true",
    "false",
    "floordiv",
];

/// What other languages call MLIR's types.
const FOREIGN_TYPES: [(&str, &str); 9] = [
    ("int", "i32"),
    ("int32", "i32"),
    ("int64", "i64"),
    ("bool", "i1"),
    ("float", "f32"),
    ("float32", "f32"),
    ("float64", "f64"),
    ("double", "f64"),
    ("u32", "i32"),
];

impl Guesses<'_> {
    pub(super) fn syntax(&mut self) {
        let (text, error) = (self.text, self.error);
        if error.loc.span == Span::NOWHERE {
            return;
        }
        let at = error.reported_at.unwrap_or(error.loc.span.start);
        let line = text.line(at);
        self.plain_characters(line);
        let before: Vec<_> = text.tokens(Span { end: at, ..line }).collect();
        let (gap, next) = (before.last().map_or(at, |last| last.span.end.min(at)), text.token_at(at));
        // The message names the tokens that would have done, in quotes.
        let named = error.message.split_once("expected ").map_or("", |(_, rest)| rest).split('\'').skip(1).step_by(2);
        let named: Vec<_> =
            named.filter(|token| PUNCTUATION.contains(token) || is_bare_identifier(token.as_bytes())).collect();
        let here = next.map_or(Span::at(at), |next| next.span);
        self.respell(here, &named);
        self.respell(before.last().map_or(here, |last| last.span.to(here)), &KEYWORDS);
        for (_, ty) in FOREIGN_TYPES.iter().filter(|(name, _)| *name == text.of(here)) {
            self.add(format!("Change to `{ty}`"), [here.replace(*ty)]);
        }
        for token in &named {
            self.insert(gap, token);
        }
        for token in named.iter().filter(|_| here.start <= line.end) {
            self.add(format!("Change to `{token}`"), [here.replace(*token)]);
        }
        if !error.rule.id.starts_with("syntax.") {
            return;
        }
        for token in next
            .iter()
            .chain(before.last())
            .filter(|token| matches!(token.kind, TokenKind::Punctuation(_) | TokenKind::Arrow))
        {
            self.add(format!("Remove `{}`", text.of(token.span)), [token.span.replace("")]);
        }
        self.add_type(gap, &before);
        PUNCTUATION.iter().for_each(|token| self.insert(gap, token));
        // The parser may have gone a little past the slip before it noticed.
        for earlier in before.iter().rev().skip(1).take(4) {
            PUNCTUATION[..8].iter().for_each(|token| self.insert(earlier.span.end, token));
        }
        if text.token_at(here.end).is_some_and(|after| text.of(after.span) == ":")
            && next.is_some_and(|next| next.kind == TokenKind::Word)
        {
            self.add("Insert `%`", [Span::at(here.start).replace("%")]);
        }
    }

    fn insert(&mut self, gap: u32, token: &str) {
        let clings = [",", ")", ">", "]", "<", "x"].contains(&token)
            || token == "}" && !self.text.of(self.text.line(gap)).ends_with('{');
        if ["(", "[", "{"].contains(&token) {
            let next = self.text.token_at(gap).map_or(gap, |next| next.span.start.min(self.text.line(gap).end));
            let space = if token == "{" && next == gap { " " } else { "" };
            return self.add(format!("Insert `{token}`"), [Span::at(next).replace(format!("{space}{token}"))]);
        }
        self.add(
            format!("Insert `{token}`"),
            [Span::at(gap).replace(format!("{}{token}", if clings { "" } else { " " }))],
        );
    }

    /// For an op that ends without its types: those of the values that it names.
    fn add_type(&mut self, gap: u32, before: &[irlab_syntax::Token]) {
        let (ir, text) = (self.ir, self.text);
        let operands = before
            .iter()
            .rev()
            .take_while(|token| text.of(token.span) != "=")
            .filter(|token| token.kind == TokenKind::Value);
        let types = operands
            .filter_map(|token| crate::scope::namesake(ir, token.span))
            .map(|value| ir.show(ir.type_of(value)).to_string());
        let mut types: Vec<_> = types.take(8).collect();
        types.reverse();
        let colon = if before.last().is_some_and(|last| text.of(last.span) == ":") { "" } else { " :" };
        for list in types.last().cloned().into_iter().chain((types.len() > 1).then(|| types.join(", "))) {
            self.add(format!("Add the type `{list}`"), [Span::at(gap).replace(format!("{colon} {list}"))]);
        }
    }

    /// Undoes what a word processor does to quotes, spaces and dashes.
    fn plain_characters(&mut self, line: Span) {
        let mut in_string = false;
        let edits = self.text.of(line).char_indices().filter_map(|(offset, character)| {
            in_string ^= "\"“”„".contains(character);
            let plain = match character {
                '“' | '”' | '„' => "\"",
                '–' | '—' | '−' if !in_string => "-",
                '→' if !in_string => "->",
                _ if !in_string && character.is_whitespace() && !character.is_ascii() => " ",
                _ => return None,
            };
            let start = line.start as usize + offset;
            Some(Span::new(start, start + character.len_utf8()).replace(plain))
        });
        self.add("Use plain characters", edits.collect::<Vec<_>>());
    }
}
