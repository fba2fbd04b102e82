//! Going on after an error.
//!
//! An op that cannot be read is replaced by a sketch of it, whose results take the type of their first
//! use. What only repeats an earlier error is not reported.

use irlab_ir::schema::Trait;
use irlab_ir::*;

use super::Parser;
use super::ops::{OP_SYNTAX, UNKNOWN_OP};
use super::outlook::Outlook;
use super::sketch::SharedArguments;
use crate::lexer::TokenKind;

rule! {
    /// Braces say which ops belong to which region. With one missing or one too many, everything after it
    /// lands in the wrong op, and the error surfaces far from the slip. irlab goes by the indentation to
    /// tell where the slip is.
    pub BRACES = "syntax.braces", "Each region is closed once",
    bad: "func.func @f() {\n  return\nfunc.func private @g()",
    good: "func.func @f() {\n  return\n}\nfunc.func private @g()",
    args: ["--keep-going"],
}

#[derive(Default)]
pub struct Recovery<'c> {
    pub errors: Vec<Error>,
    /// The error that is on its way up repeats one that has been reported.
    pub is_repeat: bool,
    /// The text and the result of each region that the ops in progress have read, so that none is read twice.
    pub regions: Vec<(Span, Region)>,
    /// Where the innermost op in progress starts.
    pub op_start: u32,
    /// The braces do not balance, which calls for a second reading.
    pub is_unbalanced: bool,
    /// The op that has just been read lacks a closing brace.
    pub is_unclosed: bool,
    /// This is that second reading.
    pub trusts_indentation: bool,
    /// Inside a sketch, where the default dialect is not known.
    pub in_sketch: bool,
    /// Each wrong type that has been reported for a value. `Type::UNKNOWN` stands for any.
    pub conflicts: HashSet<(Value, Type)>,
    /// The use from which a value has its type, if its definition does not show one.
    pub typing_uses: HashMap<Value, Span>,
    pub broken_aliases: HashSet<&'c str>,
    /// For each full name that has been met in custom form, its op if that is kept as text.
    pub text_ops: HashMap<&'c str, Option<&'c OpInfo>>,
    pub outlook: Option<Outlook<'c>>,
    /// For each sketched region in progress, the arguments of its op's earlier regions.
    pub shared_arguments: Vec<SharedArguments<'c>>,
}

pub fn is_fatal(error: &Error) -> bool {
    error.rule.id.starts_with("limit.")
}

impl<'c> Parser<'c> {
    pub(super) fn recovery(&mut self) -> &mut Recovery<'c> {
        self.recovery.as_mut().expect("the parser is recovering")
    }

    /// Records the error if the parser goes on after errors, and otherwise hands it back.
    pub(super) fn recover(&mut self, mut error: Error) -> Result {
        let Some(recovery) = self.recovery.as_mut().filter(|_| !is_fatal(&error)) else { return Err(error) };
        error.sequel = None;
        if !std::mem::take(&mut recovery.is_repeat) {
            recovery.errors.push(error);
        }
        Ok(())
    }

    pub(super) fn op_or_sketch(&mut self, block: Block) -> Result {
        let (start, after_previous) = (self.here().start, self.previous_end);
        let (outer_start, mark) =
            (std::mem::replace(&mut self.recovery().op_start, start), self.recovery().regions.len());
        if let Err(error) = self.plain_op(block).and_then(|()| self.check_opening_brace(block, start)) {
            let fault = error.reported_at.unwrap_or(error.loc.span.start).max(self.here().start);
            let is_leftover = [&OP_SYNTAX, &UNKNOWN_OP].contains(&error.rule);
            if let Some(previous) =
                self.ir.last_op(block).filter(|_| is_leftover && !self.starts_line(after_previous, start))
            {
                // That op ended early, so it is probably not what was meant.
                self.ir.written.suspects.insert(previous);
                let results: Vec<_> = self.ir.results(previous).iter().map(|&result| (result, Type::UNKNOWN)).collect();
                self.recovery().conflicts.extend(results);
            }
            self.recover(error)?;
            self.resume_at(start);
            self.sketch_broken_op(block, fault)?;
        }
        self.note_op(block, start);
        let recovery = self.recovery();
        recovery.regions.truncate(mark);
        recovery.op_start = outer_start;
        if std::mem::take(&mut recovery.is_unclosed) {
            let unclosed = self.ir.last_op(block);
            self.ir.written.suspects.extend(unclosed);
        }
        let is_wall = |&op: &Op| self.ir.has_trait(op, Trait::IsolatedFromAbove) || self.ir.has_attr(op, "sym_name");
        if let Some(wall) = self.ir.last_op(block).filter(is_wall) {
            // A later function that has the same name must not be taken for the definition.
            let inside = self.end_of_early_operands(wall).max(start);
            let awaited = self.awaited_values(inside);
            let undefined = self.undefined_values(inside, &awaited);
            self.recovery().errors.extend(undefined);
        }
        Ok(())
    }

    /// Without its `{`, a function reads as a declaration that is followed by indented ops.
    fn check_opening_brace(&mut self, block: Block, start: u32) -> Result {
        let is_bodiless = |&op: &Op| self.ir.has_trait(op, Trait::Function) && self.ir.child_ops(op).next().is_none();
        let Some(op) = self.ir.last_op(block).filter(is_bodiless) else { return Ok(()) };
        if !self.recovery().trusts_indentation || !self.at_indented_op(self.indent_at(start)) {
            return Ok(());
        }
        self.ir.erase_op(op);
        let end = Span::at(self.previous_end);
        Err(Diagnostic::error(&BRACES, end, "expected '{' to begin a region")
            .suggest("Insert `{`", [end.replace(" {")]))
    }

    pub(super) fn at_indented_op(&self, indent: usize) -> bool {
        self.at_new_op(indent) && self.indent_at(self.here().start) > indent
    }

    /// Skips an alias definition or a resource section that starts at `start` and has an error.
    pub(super) fn skip_item(&mut self, start: Span, error: Error) -> Result {
        let fault = self.here().start;
        self.recover(error)?;
        let name = self.text(start);
        self.recovery().broken_aliases.insert(name);
        self.resume_at(start.end);
        let is_section = name == "{-#";
        while !self.at_kind(TokenKind::End) && (is_section || self.here().start < fault || !self.at_new_op(0)) {
            if self.skip_token().kind == TokenKind::MetadataEnd {
                break;
            }
        }
        Ok(())
    }

    pub(super) fn starts_line(&self, previous_end: u32, start: u32) -> bool {
        previous_end == self.start || self.text(Span { start: previous_end.min(start), end: start }).contains('\n')
    }

    /// The indentation of the line that has this offset. A very long line counts as not indented.
    pub(super) fn indent_at(&self, offset: u32) -> usize {
        let before = &self.lexer.0.as_bytes()[(offset as usize).saturating_sub(4096)..offset as usize];
        let line = memchr::memrchr(b'\n', before).map_or(&[][..], |end| &before[end + 1..]);
        line.iter()
            .map_while(|byte| [(b' ', 1), (b'\t', 4)].iter().find(|(blank, _)| blank == byte))
            .map(|(_, width)| width)
            .sum()
    }

    /// Whether the region that `owner` has opened ends here. It deals with a brace that is missing or spare.
    pub(super) fn recovering_at_region_end(&mut self, owner: u32) -> bool {
        loop {
            let is_placed =
                self.recovery().trusts_indentation && self.starts_line(self.previous_end, self.here().start);
            let (outer, here) =
                if is_placed { (self.indent_at(owner), self.indent_at(self.here().start)) } else { (0, 0) };
            let is_outside = match self.token.kind {
                TokenKind::End => true,
                TokenKind::Punctuation(b'}') if here > outer => {
                    self.spare_brace();
                    continue;
                }
                TokenKind::Punctuation(b'}') => here < outer,
                TokenKind::Block => here < outer,
                _ => is_placed && here <= outer,
            };
            return is_outside || self.at("}");
        }
    }

    /// Takes the `}` of the region that `owner` has opened, or reports that it is missing.
    pub(super) fn recovering_close_region(&mut self, owner: u32, open: Span) {
        let is_placed = self.recovery().trusts_indentation && self.starts_line(self.previous_end, self.here().start);
        if self.at("}") && !(is_placed && self.indent_at(self.here().start) < self.indent_at(owner)) {
            self.advance();
            return;
        }
        let (end, indent) = (Span::at(self.previous_end), self.indentation_text(owner));
        let error =
            Diagnostic::error(&BRACES, end, "expected '}' to end the region").label(open, "the region starts here");
        let rest_of_line = self.lexer.0[end.end as usize..]
            .find(['\r', '\n'])
            .map_or(self.lexer.0.len() as u32, |length| end.end + length as u32);
        let recovery = self.recovery();
        (recovery.is_unbalanced, recovery.is_unclosed) = (true, true);
        recovery.errors.push(error.suggest("Insert `}`", [Span::at(rest_of_line).replace(format!("\n{indent}}}"))]));
    }

    fn indentation_text(&self, offset: u32) -> &'c str {
        let source = self.ir.source;
        let line = source.line(source.line_and_column(offset).0).map_or("", |line| &source.text[line.range()]);
        &line[..line.len() - line.trim_start().len()]
    }

    pub(super) fn spare_brace(&mut self) {
        let brace = self.advance().span;
        let recovery = self.recovery();
        recovery.is_unbalanced = true;
        let error = Diagnostic::error(&BRACES, brace, "this '}' has no region to end");
        recovery.errors.push(error.suggest("Remove `}`", [brace.replace("")]));
    }

    /// Skips the rest of a block's label, and defines the names in it that are not yet defined.
    pub(super) fn skip_block_header(&mut self, block: Block, label: Span) -> Result {
        self.resume_at(label.end);
        while !self.at_kind(TokenKind::End) && !self.at("}") && !self.at_new_op(0) {
            let token = self.skip_token();
            if token.kind == TokenKind::Value && !self.is_defined(token.span) {
                let argument = self.ir.add_argument(block, Type::UNKNOWN, token.span.into());
                self.define(token.span, argument, 1)?;
            }
        }
        // What the block takes is now a guess.
        self.ir.add_argument(block, Type::UNKNOWN, label.into());
        Ok(())
    }
}
