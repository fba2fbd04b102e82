//! Parses statements, and hands each outermost one to the evaluator.

mod classes;
mod statements;
mod values;

use foldhash::{HashMap, HashSet};

use crate::ast::{Let, Type};
use crate::eval::Evaluator;
use crate::lexer::{Kind, Token};
use crate::names::Name;
use crate::problem::{Problem, ProblemKind, Result};
use crate::tokens::Tokens;
use crate::{File, Includes, Sources, Span};

const DEEPEST: usize = 100;

pub struct Parser<'a> {
    tokens: Tokens<'a>,
    token: Token,
    previous: Span,
    evaluator: Evaluator,
    /// The variables in scope, the innermost last.
    locals: Vec<Name>,
    record: Option<OpenRecord>,
    /// Of the `let` statements around this place.
    lets: Vec<Let>,
    type_aliases: HashMap<Name, Type>,
    is_in_multiclass: bool,
    /// A `defvar` outside all blocks is global.
    open_blocks: usize,
    has_read_record_name: bool,
    depth: usize,
}

/// The class or the `def` whose body is being read.
#[derive(Default)]
struct OpenRecord {
    fields: HashSet<Name>,
    /// Its fields hide the locals before this place.
    first_local: usize,
}

impl<'a> Parser<'a> {
    pub fn new(includes: &'a mut dyn Includes, evaluator: Evaluator) -> Self {
        Self {
            tokens: Tokens::new(includes),
            token: Token { kind: Kind::End, span: Span::default() },
            previous: Span::default(),
            evaluator,
            locals: Vec::new(),
            record: None,
            lets: Vec::new(),
            type_aliases: HashMap::default(),
            is_in_multiclass: false,
            open_blocks: 0,
            has_read_record_name: false,
            depth: 0,
        }
    }

    pub fn finish(self) -> (Sources, Evaluator) {
        (self.tokens.sources, self.evaluator)
    }

    pub fn run_file(&mut self, file: File) -> Result {
        self.evaluator.start_root();
        self.tokens.start_root(file)?;
        self.advance()?;
        while self.token.kind != Kind::End {
            let is_in_library = self.tokens.sources[self.token.span.file as usize].is_library;
            self.evaluator.is_in_library = is_in_library;
            let statement = self.statement()?;
            self.evaluator.run_outermost(&statement)?;
        }
        Ok(())
    }

    fn advance(&mut self) -> Result<Span> {
        self.previous = self.token.span;
        self.token = self.tokens.next()?;
        for problem in self.tokens.absent.drain(..) {
            self.evaluator.note_absent_file(problem)?;
        }
        for file in self.tokens.newly_revisited.drain(..) {
            self.evaluator.restore_names(file as u32, self.previous)?;
        }
        Ok(self.previous)
    }

    fn spelling(&self) -> &str {
        self.tokens.text(self.token.span)
    }

    fn at(&self, mark: u8) -> bool {
        self.token.kind == Kind::Mark(mark)
    }

    fn eat(&mut self, mark: u8) -> Result<bool> {
        if self.at(mark) { self.advance().map(|_| true) } else { Ok(false) }
    }

    fn eat_word(&mut self, word: &str) -> Result<bool> {
        if self.token.kind == Kind::Word && self.spelling() == word { self.advance().map(|_| true) } else { Ok(false) }
    }

    fn expected(&self, what: &str) -> Box<Problem> {
        ProblemKind::Syntax.at(self.token.span, format!("expected {what}"))
    }

    fn expect(&mut self, mark: u8) -> Result {
        if self.eat(mark)? {
            return Ok(());
        }
        let mut problem = self.expected(&format!("`{}`", char::from(mark)));
        // What is missing belongs after the last token that made sense, which may be lines before the next.
        problem.span = Span { start: self.previous.end, ..self.previous };
        Err(problem)
    }

    fn expect_word(&mut self, word: &str) -> Result {
        if self.eat_word(word)? { Ok(()) } else { Err(self.expected(&format!("`{word}`"))) }
    }

    fn name(&mut self) -> Result<(Name, Span)> {
        if self.token.kind != Kind::Word {
            return Err(self.expected("a name"));
        }
        let name = self.evaluator.names.intern(self.tokens.text(self.token.span));
        Ok((name, self.advance()?))
    }

    /// Items with commas between them and perhaps after them, then the closing mark.
    fn list_until<T>(&mut self, close: u8, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.at(close) {
            items.push(item(self)?);
            if !self.eat(b',')? {
                break;
            }
        }
        self.expect(close).map(|()| items)
    }

    fn go_deeper(&mut self) -> Result {
        self.depth += 1;
        if self.depth > DEEPEST {
            return Err(ProblemKind::Limit.at(self.token.span, format!("this nests more than {DEEPEST} deep")));
        }
        Ok(())
    }

    /// The locals that `parse` adds end with it.
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let (depth, count) = (self.depth, self.locals.len());
        self.go_deeper()?;
        let parsed = parse(self)?;
        self.depth = depth;
        self.locals.truncate(count);
        Ok(parsed)
    }
}
