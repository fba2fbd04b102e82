use std::rc::Rc;

use super::Parser;
use crate::ast::*;
use crate::lexer::Kind;
use crate::problem::{ProblemKind, Result};

const KEYWORDS: [&str; 12] =
    ["def", "class", "let", "defm", "multiclass", "foreach", "if", "defvar", "defset", "deftype", "assert", "dump"];

impl Parser<'_> {
    pub(super) fn statement(&mut self) -> Result<Statement> {
        let Some(keyword) = KEYWORDS.into_iter().find(|&keyword| self.spelling() == keyword) else {
            let mut problem = self.expected("a statement, such as `def`, `class` or `include`");
            problem.candidates = KEYWORDS.into_iter().chain(["include"]).map(String::from).collect();
            return Err(problem);
        };
        self.advance()?;
        match keyword {
            "def" => self.def(),
            "class" => self.class(),
            "let" => self.let_statement(),
            "defm" => self.defm(),
            "multiclass" => self.multiclass(),
            "foreach" => self.nested(Self::foreach),
            "if" => self.if_statement(),
            "defvar" => {
                let (span, is_global) = (self.token.span, self.open_blocks == 0);
                let (name, value) = self.variable()?;
                if !is_global {
                    self.locals.push(name);
                }
                Ok(Statement::Variable { name, span, value, is_global })
            }
            "defset" => {
                self.ty()?;
                let (name, span) = self.name()?;
                self.expect(b'=')?;
                Ok(Statement::Defset { name, span, statements: self.nested(Self::statements)? })
            }
            "deftype" => {
                let (name, _) = self.name()?;
                self.expect(b'=')?;
                let ty = self.ty()?;
                self.type_aliases.insert(name, ty);
                self.expect(b';').map(|()| Statement::Block(Vec::new()))
            }
            "assert" => self.assertion().map(Statement::Assert),
            _ => self.dump().map(|()| Statement::Block(Vec::new())),
        }
    }

    /// One statement, or several in braces.
    pub(super) fn statements(&mut self) -> Result<Vec<Statement>> {
        let open = self.token.span;
        if !self.eat(b'{')? {
            return Ok(vec![self.statement()?]);
        }
        let mut statements = Vec::new();
        while !self.eat(b'}')? {
            if self.token.kind == Kind::End {
                return Err(ProblemKind::Syntax.at(open, "this `{` is not closed"));
            }
            statements.push(self.statement()?);
        }
        Ok(statements)
    }

    /// The same, as a scope of its own.
    pub(super) fn block(&mut self) -> Result<Vec<Statement>> {
        self.open_blocks += 1;
        let statements = self.nested(Self::statements)?;
        self.open_blocks -= 1;
        Ok(statements)
    }

    /// `name = value;`
    pub(super) fn variable(&mut self) -> Result<(crate::names::Name, Expr)> {
        let (name, _) = self.name()?;
        self.expect(b'=')?;
        let value = self.value()?;
        self.expect(b';').map(|()| (name, value))
    }

    pub(super) fn assertion(&mut self) -> Result<Assert> {
        let condition = self.value()?;
        self.expect(b',')?;
        let message = self.value()?;
        self.expect(b';').map(|()| Assert { condition, message })
    }

    /// It is there to debug a build, so it is only read.
    pub(super) fn dump(&mut self) -> Result {
        self.value()?;
        self.expect(b';')
    }

    /// `name = value`, where the name may be followed by some of its bits between these marks.
    pub(super) fn assignment(&mut self, open: u8, close: u8) -> Result<Let> {
        let (name, span) = self.name()?;
        let bits = if self.eat(open)? { self.list_until(close, Self::range)? } else { Vec::new() };
        self.expect(b'=')?;
        Ok(Let { name, span, bits, value: self.value()? })
    }

    fn let_statement(&mut self) -> Result<Statement> {
        let outer = self.lets.len();
        loop {
            let assignment = self.assignment(b'<', b'>')?;
            self.lets.push(assignment);
            if !self.eat(b',')? {
                break;
            }
        }
        self.expect_word("in")?;
        let statements = self.block()?;
        self.lets.truncate(outer);
        Ok(Statement::Block(statements))
    }

    fn foreach(&mut self) -> Result<Statement> {
        let (variable, _) = self.name()?;
        self.expect(b'=')?;
        let over = if self.eat(b'{')? { self.list_until(b'}', Self::range)? } else { vec![self.range()?] };
        self.expect_word("in")?;
        self.locals.push(variable);
        Ok(Statement::Foreach { variable, over, statements: self.block()? })
    }

    fn if_statement(&mut self) -> Result<Statement> {
        let condition = self.value()?;
        self.expect_word("then")?;
        let then = self.block()?;
        let otherwise = if self.eat_word("else")? { self.block()? } else { Vec::new() };
        Ok(Statement::If { condition, then, otherwise })
    }

    fn def_name(&mut self) -> Result<Option<DefName>> {
        if self.at(b':') || self.at(b';') || self.at(b'{') {
            return Ok(None);
        }
        self.has_read_record_name = false;
        let value = self.name_value()?;
        Ok(Some(DefName { value, needs_prefix: self.is_in_multiclass && !self.has_read_record_name }))
    }

    fn def(&mut self) -> Result<Statement> {
        let keyword = self.previous;
        let name = self.def_name()?;
        let span = name.as_ref().map_or(keyword, |name| name.value.span);
        Ok(Statement::Def { name, span, body: self.nested(Self::record_body)?.0 })
    }

    fn defm(&mut self) -> Result<Statement> {
        let keyword = self.previous;
        let name = self.def_name()?;
        self.expect(b':')?;
        let (mut multiclasses, mut after) = (vec![self.class_use(true)?], Body::default());
        while self.eat(b',')? {
            let name = self.evaluator.names.find(self.spelling());
            match name.is_some_and(|name| self.evaluator.find_class(name, false).is_some()) {
                true => after.parents.push(self.class_use(false)?),
                false => multiclasses.push(self.class_use(true)?),
            }
        }
        after.members = self.lets.iter().cloned().map(Member::Let).collect();
        self.expect(b';')?;
        let span = name.as_ref().map_or(keyword, |name| name.value.span);
        Ok(Statement::Defm { name, span, multiclasses, after: Rc::new(after) })
    }
}
