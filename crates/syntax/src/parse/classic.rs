//! The classic edition: old spellings, looked up in front of the one parser.

use irlab_ir::*;

use super::Parser;
use crate::hooks::{ClassicOps, ClassicTypes, ParseClassic};
use crate::lexer::{Lexer, TokenKind};

/// A text that has a bare `func` op is classic.
pub fn detect_edition(source: &Source, part: Span) -> Edition {
    let lexer = Lexer(&source.text[..part.end as usize]);
    let bytes = lexer.0.as_bytes();
    // Up to here the text has been lexed, to tell code from comments and strings.
    let mut lexed = part.start;
    for start in memchr::memmem::find_iter(&bytes[part.range()], "func").map(|offset| part.start as usize + offset) {
        let is_quoted = bytes[start..].starts_with(b"func\"(");
        if !is_quoted && (!matches!(lexer.byte(start + 4), Some(b' ' | b'\t')) || start > 0 && bytes[start - 1] == b'.')
        {
            continue;
        }
        let line = memchr::memrchr(b'\n', &bytes[(lexed as usize).min(start)..start]).map_or(0, |offset| offset as u32);
        let mut token = lexer.token(lexed + line);
        while token.span.end <= start as u32 && !matches!(token.kind, TokenKind::End | TokenKind::Error(_)) {
            token = lexer.token(token.span.end);
        }
        let next = lexer.token(token.span.end);
        let names_function =
            next.kind == TokenKind::Symbol || ["private", "public", "nested"].contains(&&lexer.0[next.span.range()]);
        match &lexer.0[token.span.range()] {
            "func" if names_function => return Edition::Classic,
            "\"func\"" if is_quoted => return Edition::Classic,
            _ => lexed = token.span.end.max(lexed),
        }
    }
    Edition::Current
}

impl<'c> Parser<'c> {
    /// Records how a piece of classic text is written today. It takes the place of edits within that piece.
    pub fn respell(&mut self, span: Span, text: impl Into<String>) {
        let is_within = |edit: &mut Edit| span.start <= edit.start && edit.end <= span.end && span.start != span.end;
        while self.respellings.pop_if(is_within).is_some() {}
        self.respellings.push(span.replace(text));
    }

    /// Puts an op before the classic one that is being read, and its `text` on a line of its own. Gives its result.
    pub fn precede_classic_op(&mut self, new: &NewOp<'c>, text: &str) -> Value {
        let (block, start) = self.classic_place.expect("a classic op is being read");
        let before = self.text(Span { start: self.start, end: start });
        let indent = &before[before.trim_end_matches([' ', '\t']).len()..];
        self.respellings.push(Span::at(start).replace(format!("{text}\n{indent}")));
        let op = self.ir.create_op(new);
        self.ir.append_op(block, op);
        self.ir.result(op)
    }

    fn classic_hooks<T: 'static>(&self) -> impl Iterator<Item = (&'c Dialect, &'static T)> + use<'c, T> {
        let dialects = self.cx.dialects().take(if self.cx.is_classic() { usize::MAX } else { 0 });
        dialects.flat_map(|dialect| dialect.offers().map(move |hook| (dialect, hook)))
    }

    /// Takes the next token if it is an old name of an op, in quotes or not.
    #[inline]
    pub(super) fn classic_op_name(&mut self) -> Option<&'c OpInfo> {
        if !self.cx.is_classic() {
            return None;
        }
        let written = self.spelling().trim_matches('"');
        let old = written.strip_prefix("std.").unwrap_or(written);
        let (_, new) =
            self.classic_hooks::<ClassicOps>().flat_map(|(_, table)| table.0).find(|(name, _)| *name == old)?;
        // Any other short name in quotes was an unregistered op.
        if self.at_kind(TokenKind::String) && !written.contains('.') && !["func", "module"].contains(&written) {
            return None;
        }
        self.advance();
        Some(self.cx.op_info(new))
    }

    pub(super) fn classic_op(&mut self, op: &mut NewOp<'c>, is_generic: bool) -> Result {
        let (span, default_dialect) = (op.loc.span, self.default_dialect);
        let result = match op.info.hooks.get::<ParseClassic>() {
            _ if is_generic => self.generic_op(op),
            Some(hook) => {
                (self.rule, self.custom_op) = (&super::ops::CUSTOM_SYNTAX, Some(op.info));
                hook.0(self, op)
            }
            None => self.current_syntax(op),
        };
        let (name, written) = (&*op.info.name, self.text(span));
        if is_generic {
            self.respellings.push(span.replace(format!("\"{name}\"")));
        } else if name.split_once('.') != Some((default_dialect, written)) {
            self.respellings.push(span.replace(name));
        }
        result
    }

    /// Takes the next token if it is an old name of a type.
    pub(super) fn classic_type(&mut self) -> Option<Type> {
        let written = self.spelling();
        let text = (self.classic_types_for(written.strip_prefix('!').unwrap_or(written))?.renamed)(written)?;
        let span = self.advance().span;
        self.respell(span, text);
        self.cx.as_type(super::read_attr(self.cx, text)?)
    }

    /// Reads `opaque<"dialect", ...>`, if a dialect had such attributes.
    pub(super) fn classic_opaque(&mut self) -> Result<Option<Attr>> {
        let start = self.here();
        let name = self.lexer.token(self.lexer.token(start.end).span.end).span;
        let Some(table) = self.text(name).strip_prefix('"').and_then(|name| self.classic_types_for(name)) else {
            return Ok(None);
        };
        self.advance();
        self.expect("<")?;
        self.advance();
        self.expect(",")?;
        (table.opaque)(self, start).map(Some)
    }

    /// The prefix is tested here, so that the page downloads a dialect only for a word that may be its own.
    fn classic_types_for(&self, word: &str) -> Option<&'static ClassicTypes> {
        let mut tables = self.classic_hooks::<ClassicTypes>().map(|(_, table)| table);
        tables.find(|table| word.strip_prefix(table.prefix).is_some_and(|rest| rest.starts_with(['_', '.', '"'])))
    }

    /// For a type or attribute at `whole` that has an old prefix: its dialect of today, and its body without quotes.
    pub(super) fn classic_symbol(&mut self, prefix: &str, body: Span, whole: Span) -> Option<(&'c str, Span)> {
        let (dialect, _) = self.classic_hooks::<ClassicTypes>().find(|(_, table)| table.prefix == prefix)?;
        let quotes =
            u32::from(self.text(body).len() > 1 && self.text(body).starts_with('"') && self.text(body).ends_with('"'));
        let body = Span { start: body.start + quotes, end: body.end - quotes };
        self.respell(Span { start: whole.start + 1, end: body.start }, format!("{}.", dialect.name()));
        if body.end < whole.end {
            self.respell(Span { start: body.end, end: whole.end }, "");
        }
        Some((dialect.name(), body))
    }
}
