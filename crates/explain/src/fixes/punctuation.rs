//! A token that is missing, spare, or mistyped.

use irlab_ir::*;
use irlab_syntax::TokenKind;

use super::Candidates;
use crate::candidate::{Candidate, Standing};
use crate::site::Site;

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

fn is_punctuation(kind: TokenKind) -> bool {
    matches!(kind, TokenKind::Punctuation(_) | TokenKind::Arrow)
}

impl Candidates<'_> {
    pub(super) fn syntax(&mut self, site: Option<&Site>) {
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
        if let Some(site) = site.filter(|_| error.rule.id.starts_with("syntax.")) {
            self.add_types(site);
        }
        for token in &named {
            self.insert(Standing::Likely, gap, token);
        }
        if named.contains(&"(") {
            self.offer(Standing::Speculative, "Insert `()`", [Span::at(gap).replace("()")]);
        }
        for token in named.iter().filter(|_| here.start <= line.end) {
            // To put it in place of a name or a number throws that away.
            let is_mark = next.is_some_and(|next| is_punctuation(next.kind) || next.kind == TokenKind::Word);
            let candidate = Candidate::new(Standing::Blind, format!("Change to `{token}`"), [here.replace(*token)]);
            self.push(candidate.guess_if(!is_mark));
        }
        if !error.rule.id.starts_with("syntax.") {
            return;
        }
        for token in next.iter().chain(before.last()).filter(|token| is_punctuation(token.kind)) {
            let mark = text.of(token.span);
            let candidate = Candidate::new(Standing::Blind, format!("Remove `{mark}`"), [token.span.replace("")]);
            self.push(candidate.guess_if(["-", "?", "*", "+", "<"].contains(&mark)));
        }
        for token in PUNCTUATION {
            self.insert(Standing::Blind, gap, token);
        }
        // The parser may have gone a little past the slip before it noticed.
        for earlier in before.iter().rev().skip(1).take(4) {
            for token in &PUNCTUATION[..9] {
                self.insert(Standing::Blind, earlier.span.end, token);
            }
        }
        if next.is_some_and(|next| matches!(next.kind, TokenKind::Word | TokenKind::Integer)) {
            self.offer(Standing::Blind, "Insert `%`", [Span::at(here.start).replace("%")]);
        }
    }

    fn insert(&mut self, standing: Standing, gap: u32, token: &str) {
        let clings = [",", ")", ">", "]", "<", "x"].contains(&token)
            || token == "}" && !self.text.of(self.text.line(gap)).ends_with('{');
        if ["(", "[", "{"].contains(&token) {
            let next = self.text.token_at(gap).map_or(gap, |next| next.span.start.min(self.text.line(gap).end));
            let space = if token == "{" && next == gap { " " } else { "" };
            return self.offer(
                standing,
                format!("Insert `{token}`"),
                [Span::at(next).replace(format!("{space}{token}"))],
            );
        }
        self.offer(
            standing,
            format!("Insert `{token}`"),
            [Span::at(gap).replace(format!("{}{token}", if clings { "" } else { " " }))],
        );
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
        self.offer(Standing::Evident, "Use plain characters", edits.collect::<Vec<_>>());
    }
}
