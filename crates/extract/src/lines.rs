//! What one line looks like.

use irlab_syntax::{Lexer, Token, TokenKind};

/// The tokens of a text, going on after those that are errors.
pub fn tokens(text: &str) -> impl Iterator<Item = Token> + Clone {
    let next = move |token: &Token| {
        let from = text.ceil_char_boundary(token.span.end.max(token.span.start + 1) as usize);
        Some(Lexer(text).token(from as u32))
    };
    std::iter::successors(Some(Lexer(text).token(0)), next).take_while(|token| token.kind != TokenKind::End)
}

/// The brackets that are open. Braces count apart, so that a slip in a parenthesis does not end a function.
#[derive(Clone, Copy, Default)]
pub struct Open {
    braces: usize,
    others: usize,
}

impl Open {
    pub fn any(self) -> bool {
        self.braces + self.others > 0
    }

    #[must_use]
    pub fn after(mut self, line: &str) -> Self {
        for token in tokens(line) {
            match token.kind {
                TokenKind::Punctuation(b'{') | TokenKind::MetadataStart => self.braces += 1,
                TokenKind::Punctuation(b'}') | TokenKind::MetadataEnd => self.braces = self.braces.saturating_sub(1),
                TokenKind::Punctuation(b'(' | b'[') if self.braces == 0 => self.others += 1,
                TokenKind::Punctuation(b')' | b']') if self.braces == 0 => self.others = self.others.saturating_sub(1),
                _ => {}
            }
        }
        self
    }
}

/// Whether it could be a piece of a program, although no program starts with it.
pub fn is_stray_ir(line: &str) -> bool {
    let line = line.trim();
    line.starts_with(['}', '^', '%', '@', ')', '('])
        || line.ends_with('{')
        || line.contains(" %") && line.contains(" : ")
}

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Op,
    /// An alias or the resources.
    Other,
    /// Such as `llvm.mlir.foo bar`, which could be a file's name or a Python call just as well.
    PerhapsOp,
}

/// What starts at the start of the line, if that is IR.
pub fn item(line: &str) -> Option<Item> {
    use TokenKind::*;
    let text = |token: &Token| &line[token.span.range()];
    let mut rest = tokens(line);
    let (first, second) = (rest.next()?, rest.clone().next());
    let next = second.as_ref().map_or("", text);
    let names_something = |mut rest: std::iter::Take<_>| {
        Iterator::find(&mut rest, |token: &Token| !matches!(token.kind, Word | String))
            .is_some_and(|token| matches!(token.kind, Symbol | Value))
    };
    let opens_region = || line.trim_end().ends_with('{');
    let is_op = match first.kind {
        Hash | Bang if next == "=" => return Some(Item::Other),
        MetadataStart => return Some(Item::Other),
        Value => {
            let mut after = rest.skip_while(|token| matches!(token.kind, Value | Integer | Punctuation(b',' | b':')));
            after.next().is_some_and(|token| text(&token) == "=")
                && after.next().is_none_or(|name| matches!(name.kind, Word | String))
        }
        String => next == "(" && text(&first).contains('.') && !text(&first).contains(' '),
        Word if text(&first) == "module" => {
            next == "{" || next.starts_with('@') || next == "attributes" && line.contains('{')
        }
        Word if text(&first).trim_end_matches('.').contains('.') => {
            let stands_apart =
                second.is_none_or(|second| second.span.start > first.span.end) && !matches!(next, "=" | ":");
            // As in `linalg.fill ins(%x : f32)`, `scf.condition(%go)` and `cf.br ^bb1`.
            let has_operands = line.contains("(%") || second.is_some_and(|second| second.kind == Block);
            if stands_apart && !has_operands && !names_something(rest.take(5)) && !opens_region() {
                return Some(Item::PerhapsOp);
            }
            stands_apart || line[first.span.end as usize..].starts_with("(%")
        }
        Word if ["func", "return", "call"].contains(&text(&first)) => names_something(rest.take(2)),
        _ => false,
    };
    is_op.then_some(Item::Op)
}

/// Whether it goes on with the item before it, although that has no bracket open.
/// `indent` is that of the item's first line.
pub fn continues(line: &str, previous: &str, indent: usize) -> bool {
    const STARTS: [&str; 9] = ["{", "<{", "(%", "->", ":", "attributes ", "loc(", "ins(", "outs("];
    let start = line.trim_start();
    STARTS.iter().any(|mark| start.starts_with(mark)) && !start.starts_with("{\"")
        || ["=", ",", "->", ":", "<"].iter().any(|end| previous.trim_end().ends_with(end))
        || opens_named_region(start)
        || is_label(start)
        || start.trim_end() == ">" && indent_of(previous) > indent_of(line)
        || start.trim_end() == "return" && !previous.trim_start().starts_with('}')
        || indent_of(line) > indent && is_clause(start)
}

/// Such as `cond {`, `case 2 {` or `reducer(%a: f32, %b: f32) {`.
fn opens_named_region(line: &str) -> bool {
    let after_word = line.trim_start_matches(|c: char| c.is_ascii_lowercase() || c == '_');
    let rest = after_word.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ' || c == '-').trim_end();
    rest == "{" || rest.starts_with("(%") && rest.ends_with('{')
}

fn is_label(line: &str) -> bool {
    let starts_with_block = tokens(line).next().is_some_and(|first| first.kind == TokenKind::Block);
    starts_with_block && tokens(line).last().is_some_and(|last| last.kind == TokenKind::Punctuation(b':'))
}

/// A part of an op that was broken over lines, such as `dimensions = [1]` or `to tensor<4xf32>`, and not a sentence.
fn is_clause(line: &str) -> bool {
    use TokenKind::*;
    let kinds: Vec<TokenKind> = tokens(line).take(3).map(|token| token.kind).collect();
    match kinds[..] {
        [Value | Symbol | Hash | Bang | Punctuation(b'[' | b'(' | b'>' | b'=' | b','), ..] => true,
        [Word, Value | Symbol | Hash | Bang | Punctuation(b'=' | b'(' | b'[' | b'<'), ..] => true,
        [Word, Word, Punctuation(b'<')] => true,
        [Word, Word] => line.starts_with("to "),
        _ => false,
    }
}

pub fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

/// A line in which `-debug` names an op by its address, as in `Processing operation : 'arith.addi'(0x5581) {`.
pub fn is_debug_output(line: &str) -> bool {
    (line.contains("'(0x") || line.contains("' (0x")) && !line.trim_start().starts_with(['%', '"', '/'])
}

/// The words of an error, or the line with which a tool reports that it has crashed.
pub fn failure(line: &str) -> Option<&str> {
    const CRASHES: [&str; 5] =
        ["Assertion `", "LLVM ERROR:", "UNREACHABLE executed", "PLEASE submit a bug report", "Segmentation fault"];
    error_message(line).or_else(|| CRASHES.iter().any(|mark| line.contains(mark)).then_some(line.trim()))
}

/// The `^~~~` under the source line that a diagnostic quotes.
pub fn is_caret(line: &str) -> bool {
    line.contains('^') && line.chars().all(|c| matches!(c, '^' | '~' | '|' | ' ' | '\t'))
}

/// What no IR goes on past, even with brackets open: a fence, a prompt, a diagnostic or the output of `-debug`.
pub fn is_barrier(line: &str) -> bool {
    let start = line.trim_start();
    ["```", "~~~", "$ ", ">>> "].iter().any(|mark| start.starts_with(mark))
        || error_message(line).is_some()
        || is_debug_output(line)
}

pub fn error_message(line: &str) -> Option<&str> {
    let (place, message) = line.split_once("error: ")?;
    let has_comment = place.split('"').step_by(2).any(|unquoted| unquoted.contains("//"));
    let is_ir = has_comment || place.matches('"').count() % 2 == 1;
    (!is_ir && (place.is_empty() || place.ends_with(": "))).then_some(message)
}

/// From the name of an MLIR tool on, if the line runs one.
pub fn command(line: &str) -> Option<&str> {
    if let Some((_, flags)) = line.split_once("// configuration:") {
        return Some(flags);
    }
    let is_tool = |&(at, _): &(usize, &str)| {
        line[at + 4..]
            .trim_start_matches(|c: char| c == '-' || c.is_ascii_digit())
            .trim_start_matches(".exe")
            .starts_with(' ')
    };
    let (at, _) = line.match_indices("-opt").find(is_tool).filter(|_| !line.contains("RUN:"))?;
    Some(&line[at + 1..])
}
