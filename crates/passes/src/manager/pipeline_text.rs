//! Reads MLIR's pipeline text. The spans of its errors point into that text.

use irlab_ir::*;

use crate::{Options, Pipeline, all_passes, find_pass};

rule! {
    /// A pipeline names the op that it runs on, and lists passes in brackets, with commas between them:
    /// `builtin.module(cse, func.func(canonicalize{top-down=false}))`. Options go in braces.
    PIPELINE_SYNTAX = "pipeline.syntax", "A pipeline is a bracketed list of passes",
}

rule! {
    /// irlab has a selection of MLIR's passes, under their usual names. It refuses one that it lacks
    /// rather than skip it, since the result would not be what the real tool prints.
    UNKNOWN_PASS = "pipeline.unknown-pass", "A pipeline names passes that exist",
}

const MOST_BRACKETS: usize = 64;

/// What to do with a pass that runs on another op than its pipeline.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nesting {
    /// Refuse it.
    Explicit,
    /// Nest it under that op.
    Implicit,
}

/// The offset of each byte that no bracket or quote encloses. Outermost brackets count as outside.
fn outside_brackets(text: &str) -> impl Iterator<Item = (usize, u8)> + '_ {
    let (mut depth, mut quote) = (0usize, None);
    text.bytes().enumerate().filter(move |&(_, byte)| {
        let was_outside = depth == 0;
        match (quote, byte) {
            (Some(open), _) => quote = (open != byte).then_some(open),
            (None, b'"' | b'\'') => quote = Some(byte),
            (None, b'{' | b'(') => depth += 1,
            (None, b'}' | b')') => depth = depth.saturating_sub(1),
            _ => {}
        }
        quote.is_none() && (was_outside || depth == 0)
    })
}

/// The pieces that are not empty.
pub(super) fn split_outside_brackets(text: &str, is_separator: fn(u8) -> bool) -> impl Iterator<Item = &str> {
    let ends = outside_brackets(text).filter(move |&(_, byte)| is_separator(byte)).map(|(at, _)| at);
    let pieces = ends.chain([text.len()]).scan(0, |start, end| Some(&text[std::mem::replace(start, end + 1)..end]));
    pieces.filter(|piece| !piece.is_empty())
}

impl Pipeline {
    /// Reads what `--pass-pipeline` takes.
    pub fn parse(cx: &Context, text: &str) -> Result<Self> {
        let text = text.trim_end();
        let Some((anchor, inside)) = text.strip_suffix(')').and_then(|text| text.split_once('(')) else {
            let message =
                "expected pass pipeline to be wrapped with the anchor operation type, e.g. 'builtin.module(...)'";
            return Err(Diagnostic::error(&PIPELINE_SYNTAX, Span::new(0, text.len()), message));
        };
        let start = anchor.len() + 1;
        Reader::new(cx, &text[..start + inside.len()], start, Nesting::Explicit).whole(anchor_named(anchor.trim()))
    }

    /// Also takes a bare list of passes or nothing at all, and nests each pass where it has to be. A pass with
    /// a `!` before its name is switched off: it is left out, and need not be one that irlab has.
    pub fn parse_leniently(cx: &Context, text: &str) -> Result<Self> {
        let mut pipeline = Self::parse_list(cx, text, Some(Self::MODULE), Nesting::Implicit)?;
        if let [crate::Step::Nested(only)] = &pipeline.steps[..]
            && only.anchor.as_deref().is_none_or(|anchor| anchor == Self::MODULE)
            && (!text.contains('!') || split_outside_brackets(text.trim(), |byte| byte == b',').count() == 1)
        {
            pipeline = only.clone();
        }
        Ok(pipeline)
    }

    pub(super) fn parse_list(cx: &Context, text: &str, anchor: Option<&str>, nesting: Nesting) -> Result<Self> {
        Reader::new(cx, text, 0, nesting).whole(anchor)
    }
}

fn anchor_named(name: &str) -> Option<&str> {
    (name != "any").then_some(name)
}

struct Reader<'a> {
    cx: &'a Context,
    text: &'a str,
    start: usize,
    at: usize,
    nesting: Nesting,
}

impl<'a> Reader<'a> {
    fn new(cx: &'a Context, text: &'a str, start: usize, nesting: Nesting) -> Self {
        Self { cx, text, start, at: start, nesting }
    }

    /// The command's message has the position in it, as the real tool's does. The page marks the span.
    fn error(&self, rule: &'static Rule, span: Span, message: &str) -> Error {
        if self.nesting == Nesting::Implicit {
            return Diagnostic::error(rule, span, message);
        }
        let source = Source::new("", &self.text[self.start..]);
        let (line, column) = source.line_and_column(span.start - self.start as u32);
        Diagnostic::error(rule, span, format!("MLIR Textual PassPipeline Parser:{line}:{column}: error: {message}"))
    }

    fn syntax_error(&self, message: &str) -> Error {
        let length = self.text[self.at..].chars().next().map_or(0, char::len_utf8);
        self.error(&PIPELINE_SYNTAX, Span::new(self.at, self.at + length), message)
    }

    fn peek(&mut self) -> Option<u8> {
        self.at = self.text.len() - self.text[self.at..].trim_start().len();
        self.text.as_bytes().get(self.at).copied()
    }

    fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        self.at += usize::from(found);
        found
    }

    fn whole(mut self, anchor: Option<&str>) -> Result<Pipeline> {
        let depths = self.text.bytes().scan(0usize, |depth, byte| {
            *depth = (*depth + usize::from(b"({".contains(&byte))).saturating_sub(b")}".contains(&byte).into());
            Some(*depth)
        });
        if depths.max() > Some(MOST_BRACKETS) {
            return Err(self.syntax_error(&format!("the pipeline is nested more than {MOST_BRACKETS} deep")));
        }
        let pipeline = if self.peek().is_none() { Pipeline::on(anchor) } else { self.list(anchor)? };
        match self.peek() {
            None => Ok(pipeline),
            Some(b')') => Err(self
                .syntax_error("encountered extra closing ')' creating unbalanced parentheses while parsing pipeline")),
            Some(_) => Err(self.syntax_error("expected ',' after parsing pipeline")),
        }
    }

    fn list(&mut self, anchor: Option<&str>) -> Result<Pipeline> {
        let mut pipeline = Pipeline::on(anchor);
        loop {
            if self.nesting == Nesting::Implicit && matches!(self.peek(), None | Some(b')')) {
                return Ok(pipeline);
            }
            self.element(&mut pipeline)?;
            if !self.eat(b',') {
                return Ok(pipeline);
            }
        }
    }

    fn element(&mut self, pipeline: &mut Pipeline) -> Result {
        let is_off = self.nesting == Nesting::Implicit && self.eat(b'!');
        self.peek();
        let rest = &self.text[self.at..];
        let name = rest[..rest.find([',', '(', ')', '{']).unwrap_or(rest.len())].trim_end();
        let span = Span::new(self.at, self.at + name.len());
        self.at += name.len();
        if self.eat(b'(') {
            let inner = self.list(anchor_named(name))?;
            if !self.eat(b')') {
                return Err(self.syntax_error(match self.at == self.text.len() {
                    true => "encountered unbalanced parentheses while parsing pipeline",
                    false => "expected ',' after parsing pipeline",
                }));
            }
            if !is_off && !inner.steps.is_empty() {
                pipeline.nest(inner);
            }
            return Ok(());
        }
        let options = self.braces()?;
        let Some(pass) = find_pass(self.cx, name) else {
            return if is_off && !name.is_empty() { Ok(()) } else { Err(self.unknown_pass(name, span)) };
        };
        let options = Options::parse(self.cx, pass.options, &self.text[options.range()], options)?;
        if is_off { Ok(()) } else { pipeline.add(pass, options, self.nesting, span) }
    }

    /// What is between the braces, if any come next.
    fn braces(&mut self) -> Result<Span> {
        if self.peek() != Some(b'{') {
            return Ok(Span::new(self.at, self.at));
        }
        let Some((length, b'}')) = outside_brackets(&self.text[self.at..]).nth(1) else {
            return Err(self.syntax_error("missing closing '}' while processing pass options"));
        };
        let inside = Span::new(self.at + 1, self.at + length);
        self.at += length + 1;
        Ok(inside)
    }

    fn unknown_pass(&self, name: &str, span: Span) -> Error {
        let error =
            self.error(&UNKNOWN_PASS, span, &format!("'{name}' does not refer to a registered pass or pass pipeline"));
        if let Some(owner) = super::real_passes::owner(name) {
            let lack = format!("`{name}` is a real {owner} pass, but irlab does not have it");
            return match self.nesting {
                Nesting::Explicit => error.help(format!("{lack}.")),
                Nesting::Implicit => self
                    .error(&UNKNOWN_PASS, span, &lack.replace('`', "'"))
                    .help(format!("Without it, the result may differ from {owner}'s.")),
            };
        }
        let error = error.misspelt(span, all_passes(self.cx).map(|pass| pass.name));
        let stem = name.trim_start_matches('-');
        let shared = |other: &str| other.bytes().zip(stem.bytes()).take_while(|(left, right)| left == right).count();
        match all_passes(self.cx).max_by_key(|pass| shared(pass.name)).filter(|pass| shared(pass.name) >= 3) {
            Some(pass) => error.help(format!("Did you mean `{}`?", pass.name)),
            None => error,
        }
    }
}
