//! Lays the text out afresh. Only the white space between tokens changes, so names and comments stay.

use irlab_ir::*;
use irlab_protocol::navigation::Revision;
use irlab_syntax::{PrintOptions, Token, TokenKind};

use crate::text::is_punctuation;
use crate::{Chunk, Document, Target};

const INDENT: usize = 2;

impl Document<'_> {
    pub fn format(&self) -> Revision {
        let text = self.source.text;
        let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
        // Such comments count lines.
        let keeps_lines = text.contains("expected-") || text.contains("@LINE");
        let mut revision = Revision::default();
        for chunk in self.chunks() {
            match chunk.format(newline, keeps_lines) {
                Ok(edits) => revision.edits.extend(self.edits(edits)),
                Err(why) => _ = revision.refusal.get_or_insert(why),
            }
        }
        revision
    }
}

impl Chunk<'_> {
    fn format(&self, newline: &str, keeps_lines: bool) -> Result<Vec<Edit>, String> {
        let refuse = |at: u32, why: &str| {
            Err(format!(
                "The program at line {} was left as it is, because {why}.",
                self.ir.source.line_and_column(at).0
            ))
        };
        // Then the indentation is all that says what was meant.
        if let Some(error) = self.errors.iter().find(|error| error.rule.id == "syntax.braces") {
            return refuse(error.loc.span.start, "its braces do not match");
        }
        if self.module.is_none() {
            return refuse(self.span.start, "it cannot be read");
        }
        let outermost =
            Level { owner: self.module.filter(|&module| self.extent(module).is_none()), ..Level::default() };
        let mut formatter = Formatter { chunk: self, newline, keeps_lines, levels: vec![outermost], edits: Vec::new() };
        formatter.run();
        match formatter.edits.is_empty() || self.try_edits(&formatter.edits, &|after| after.meaning() == self.meaning())
        {
            true => Ok(formatter.edits),
            false => refuse(self.token_after(self.span.start).span.start, "it would be read differently afterwards"),
        }
    }

    /// The IR, less the spaces that an op which is kept as text has in it, and the rules that the text breaks.
    fn meaning(&self) -> (String, Vec<&str>) {
        let options = PrintOptions { generic: true, ..PrintOptions::default() };
        let mut printed = self.module.map(|module| irlab_syntax::print(&self.ir, module, &options)).unwrap_or_default();
        printed.retain(|c| !c.is_ascii_whitespace());
        (printed, self.errors.iter().map(|error| error.rule.id).collect())
    }
}

/// The file, or a region in braces.
#[derive(Default)]
struct Level {
    owner: Option<Op>,
    /// How far the line was indented on which the latest item starts.
    old_indent: usize,
    /// That item is a block's label.
    is_label: bool,
    /// The brackets that are open in that item. `!` stands for a dialect's own `<`.
    open: Vec<u8>,
}

/// What a token is to the layout.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// The start of an op, or of an alias definition.
    Item,
    Label,
    RegionEnd,
    Other,
}

struct Formatter<'a, 'c> {
    chunk: &'a Chunk<'c>,
    newline: &'a str,
    keeps_lines: bool,
    levels: Vec<Level>,
    edits: Vec<Edit>,
}

impl Formatter<'_, '_> {
    fn run(&mut self) {
        let chunk = self.chunk;
        let edge = |at| Token { kind: TokenKind::End, span: Span::at(at) };
        let (mut previous, mut old_indent) = (edge(chunk.span.start), 0);
        for token in chunk.tokens(chunk.span).chain([edge(chunk.span.end)]) {
            let gap = Span { start: previous.span.end, end: token.span.start.max(previous.span.end) };
            let last_line = chunk.text(gap).rsplit_once('\n').map(|(_, last)| last);
            if let Some(spaces) = last_line.or((previous.kind == TokenKind::End).then(|| chunk.text(gap))) {
                old_indent = spaces.bytes().map(|byte| if byte == b'\t' { INDENT } else { 1 }).sum();
            }
            let role = self.role(token);
            if let Some(new) = self.gap(previous, token, role, old_indent).filter(|new| new != chunk.text(gap)) {
                self.edits.push(gap.replace(new));
            }
            self.take(previous, token, role, old_indent);
            previous = token;
        }
    }

    fn level(&self) -> &Level {
        &self.levels[self.levels.len() - 1]
    }

    /// The op in whose region this token starts an op or a block, if it starts one.
    fn opening(&self, token: Token) -> Option<(Role, Option<Op>)> {
        let (chunk, start) = (self.chunk, token.span.start);
        let op = chunk.op_at(start).filter(|&op| chunk.extent(op).is_some_and(|extent| extent.start == start));
        if let Some(op) = op {
            return Some((Role::Item, chunk.ir.parent_op(op)));
        }
        let could_define = matches!(token.kind, TokenKind::Block | TokenKind::Hash | TokenKind::Bang);
        let mention =
            could_define.then(|| chunk.names().at(start)).flatten().filter(|mention| mention.span == token.span);
        match mention
            .filter(|&mention| chunk.names().is_definition(mention))
            .map(|mention| chunk.names().of(mention).target)
        {
            Some(Target::Block(block)) => Some((Role::Label, chunk.ir.block_owner(block))),
            Some(Target::Alias(_)) => Some((Role::Item, self.levels[0].owner)),
            _ => (token.kind == TokenKind::MetadataStart).then_some((Role::Item, self.levels[0].owner)),
        }
    }

    fn role(&self, token: Token) -> Role {
        let level = self.level();
        match self.opening(token) {
            Some((role, owner)) if owner == level.owner => role,
            _ if is_punctuation(token, "}")
                && self.levels.len() > 1
                && self.chunk.op_at(token.span.start) == level.owner
                && !level.open.contains(&b'{') =>
            {
                Role::RegionEnd
            }
            _ => Role::Other,
        }
    }

    fn take(&mut self, previous: Token, token: Token, role: Role, old_indent: usize) {
        if role == Role::RegionEnd {
            self.levels.pop();
            return;
        }
        if is_punctuation(token, "{") {
            let (next, owner) = (self.chunk.token_after(token.span.end), self.chunk.op_at(token.span.start));
            let is_empty = is_punctuation(next, "}") && self.chunk.spans_lines(token.span.to(next.span));
            if owner.is_some() && (is_empty || self.opening(next).is_some_and(|(_, parent)| parent == owner)) {
                return self.levels.push(Level { owner, old_indent, ..Level::default() });
            }
        }
        let level = self.levels.last_mut().expect("the file is a level");
        if role != Role::Other {
            *level = Level { owner: level.owner, old_indent, is_label: role == Role::Label, open: Vec::new() };
        }
        let open = &mut level.open;
        match token.kind {
            TokenKind::Punctuation(b'<') if matches!(previous.kind, TokenKind::Hash | TokenKind::Bang) => {
                open.push(b'!')
            }
            TokenKind::Punctuation(bracket @ (b'(' | b'[' | b'{' | b'<')) => open.push(bracket),
            TokenKind::Punctuation(b'>') => _ = open.pop_if(|last| matches!(last, b'<' | b'!')),
            // A `<` may have been a comparison.
            TokenKind::Punctuation(b')' | b']' | b'}') => {
                while open.pop().is_some_and(|last| matches!(last, b'<' | b'!')) {}
            }
            _ => {}
        }
    }

    /// What goes between two tokens, unless it must stay as it is.
    fn gap(&self, previous: Token, token: Token, role: Role, old_indent: usize) -> Option<String> {
        let (chunk, level) = (self.chunk, self.level());
        let old = chunk.text(Span { start: previous.span.end, end: token.span.start });
        let is_error = |token: Token| matches!(token.kind, TokenKind::Error(_));
        let is_verbatim = level.open.iter().rev().take(irlab_syntax::MAX_NESTING as usize).any(|&open| open == b'!');
        if is_error(previous)
            || is_error(token)
            || is_verbatim && role == Role::Other
            || old.replace("\r\n", "").contains('\r')
        {
            return None;
        }
        let inner = INDENT * (self.levels.len() - 1);
        let outer = inner.saturating_sub(INDENT);
        let indent = match role {
            _ if token.kind == TokenKind::End => 0,
            Role::Item => inner,
            Role::Label | Role::RegionEnd => outer,
            Role::Other => (if level.is_label { outer } else { inner }) + old_indent.saturating_sub(level.old_indent),
        };
        let is_broken =
            |token: Token| chunk.op_at(token.span.start).is_some_and(|op| chunk.ir.written.suspects.contains(&op));
        let is_first = previous.kind == TokenKind::End;
        if old.contains('\n') {
            Some(
                self.lines(old, previous, token, if role == Role::RegionEnd { inner } else { indent })
                    + &" ".repeat(indent),
            )
        } else if token.kind == TokenKind::End {
            None
        } else if is_first {
            Some(String::new())
        } else if is_broken(previous) || is_broken(token) {
            None
        } else if role != Role::Other {
            Some(if self.keeps_lines { " ".into() } else { format!("{}{:indent$}", self.newline, "") })
        } else {
            Some(if self.wants_space(previous, token).unwrap_or(!old.is_empty()) { " " } else { "" }.into())
        }
    }

    /// A gap that has line breaks, up to the last of them. It may have comments.
    fn lines(&self, old: &str, previous: Token, token: Token, indent: usize) -> String {
        let (whole_lines, last) = old.rsplit_once('\n').unwrap_or_default();
        let mut lines = whole_lines.split('\n');
        let starts_file = previous.span.end == self.chunk.ir.source.content().start;
        let mut text = if starts_file {
            String::new()
        } else {
            format!("{}{}", lines.next().unwrap_or_default().trim_end(), self.newline)
        };
        let mut follows_blank = starts_file;
        for comment in lines.map(str::trim) {
            if !comment.is_empty() || !follows_blank || self.keeps_lines {
                text += &format!("{:1$}{comment}{2}", "", if comment.is_empty() { 0 } else { indent }, self.newline);
            }
            follows_blank = comment.is_empty();
        }
        // A file may end in a comment, and a chunk in what stands before its marker.
        text + if token.kind == TokenKind::End { last.trim_start() } else { "" }
    }

    /// Nothing where MLIR's own style varies.
    fn wants_space(&self, previous: Token, token: Token) -> Option<bool> {
        let (chunk, level) = (self.chunk, self.level());
        let either = |test: &dyn Fn(Token) -> bool| test(previous) || test(token);
        let innermost = level.open.last().copied();
        if is_punctuation(token, ",)]") || is_punctuation(previous, "([") {
            return Some(false);
        }
        // The layout of a convolution, `[b, f]x[i, o]->[b, f]`, is written tight.
        if is_punctuation(previous, "]") && innermost.is_none() && !is_punctuation(token, ":{")
            || is_punctuation(token, "[") && previous.kind == TokenKind::Arrow
        {
            return None;
        }
        if is_punctuation(previous, ",") || either(&|each| each.kind == TokenKind::Arrow) {
            return (innermost != Some(b'<') || !is_punctuation(previous, ",")).then_some(true);
        }
        if either(&|each| is_punctuation(each, "=")) {
            let is_comparison = level.open.iter().rev().take(2).any(|&open| open == b'<') && innermost != Some(b'{');
            return (!is_comparison).then_some(true);
        }
        let colon = [token, previous].into_iter().find(|&each| is_punctuation(each, ":"));
        let Some(colon) = colon else {
            return (is_punctuation(token, "{") && innermost.is_none()).then_some(true);
        };
        let is_before = colon.span == token.span;
        let name =
            chunk.names().at(colon.span.start.min(previous.span.end)).filter(|&each| chunk.names().is_definition(each));
        let is_doubled = is_punctuation(previous, ":") && is_before
            || is_punctuation(chunk.token_after(colon.span.end), ":")
            || chunk.text(Span { start: chunk.span.start, end: colon.span.start }).ends_with(':');
        let is_in_names =
            chunk.op_at(colon.span.start).is_some_and(|op| colon.span.start < chunk.ir.loc(op).span.start);
        match innermost {
            _ if is_doubled || is_in_names => None,
            _ if level.is_label => Some(!is_before),
            Some(b'(') if name.is_some() && chunk.text(name?.span).starts_with('%') => (!is_before).then_some(true),
            None if is_before => {
                (previous.kind != TokenKind::Word || chunk.op_at(previous.span.start).is_none()).then_some(true)
            }
            None => Some(true),
            _ => None,
        }
    }
}
