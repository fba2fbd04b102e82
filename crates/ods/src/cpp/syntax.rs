//! Parses an expression. What it cannot read becomes [`Cpp::Unreadable`], up to the closing parenthesis around it.

const DEEPEST: usize = 60;

/// After these, `<` starts template arguments.
const TEMPLATES: &str = "isa isa_and_nonnull isa_and_present type_isa cast dyn_cast type_cast static_cast hasTrait getType \
    ArrayRef SmallVector equal_to";

/// From the loosest.
const OPERATORS: [&[&str]; 6] =
    [&["||"], &["&&"], &["==", "!="], &["<=", ">=", "<", ">"], &["+", "-"], &["*", "/", "%"]];

pub enum Cpp<'s> {
    /// A path, and what is between the angle brackets after it.
    Name(&'s str, &'s str),
    Number(i64),
    Text(&'s str),
    List(Vec<Cpp<'s>>),
    /// Of one parameter, with a body that only returns.
    Lambda(&'s str, Box<Cpp<'s>>),
    /// `of.name<template>`
    Member {
        of: Box<Cpp<'s>>,
        name: &'s str,
        template: &'s str,
    },
    Call(Box<Cpp<'s>>, Vec<Cpp<'s>>),
    Index(Box<Cpp<'s>>, Box<Cpp<'s>>),
    Not(Box<Cpp<'s>>),
    /// Operands with operators of one precedence before all but the first.
    Chain(Box<Cpp<'s>>, Vec<(&'static str, Cpp<'s>)>),
    Unreadable,
}

pub fn parse(text: &str) -> Cpp<'_> {
    let mut parser = Parser { rest: text, depth: 0 };
    let expression = parser.expression(0);
    parser.skip_blanks();
    expression.filter(|_| parser.rest.is_empty()).unwrap_or(Cpp::Unreadable)
}

struct Parser<'s> {
    rest: &'s str,
    depth: usize,
}

fn is_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_' || letter == '$'
}

impl<'s> Parser<'s> {
    fn skip_blanks(&mut self) {
        self.rest = self.rest.trim_start();
        while let Some((_, rest)) = self.rest.strip_prefix("/*").and_then(|comment| comment.split_once("*/")) {
            self.rest = rest.trim_start();
        }
    }

    fn eat(&mut self, text: &str) -> bool {
        self.skip_blanks();
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, text: &str) -> Option<()> {
        self.eat(text).then_some(())
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'s str {
        self.skip_blanks();
        let (taken, rest) = self.rest.split_at(self.rest.find(|letter| !wanted(letter)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    /// What is left of a group whose opening bracket has been taken. Takes the closing one too.
    fn rest_of_group(&mut self, open: char, close: char) -> Option<&'s str> {
        let mut depth = 1;
        let end = self.rest.find(|letter| {
            depth += i32::from(letter == open) - i32::from(letter == close);
            depth == 0
        })?;
        let inside = &self.rest[..end];
        self.rest = &self.rest[end + 1..];
        Some(inside)
    }

    fn go_deeper(&mut self) -> Option<()> {
        self.depth += 1;
        (self.depth <= DEEPEST).then_some(())
    }

    fn expression(&mut self, level: usize) -> Option<Cpp<'s>> {
        let Some(operators) = OPERATORS.get(level) else {
            let outer = self.depth;
            let operand = self.go_deeper().and_then(|()| self.operand());
            self.depth = outer;
            return operand;
        };
        let (first, mut rest) = (self.expression(level + 1)?, Vec::new());
        while let Some(operator) = operators.iter().find(|operator| self.eat(operator)) {
            rest.push((*operator, self.expression(level + 1)?));
        }
        Some(if rest.is_empty() { first } else { Cpp::Chain(first.into(), rest) })
    }

    fn operand(&mut self) -> Option<Cpp<'s>> {
        if self.eat("!") {
            return Some(Cpp::Not(self.expression(OPERATORS.len())?.into()));
        }
        let mut whole = self.primary()?;
        loop {
            whole = if self.eat(".") || self.eat("->") {
                let (name, template) = self.name()?;
                Cpp::Member { of: whole.into(), name, template }
            } else if self.eat("(") {
                Cpp::Call(whole.into(), self.list(")")?)
            } else if self.eat("{") {
                Cpp::Call(whole.into(), vec![Cpp::List(self.list("}")?)])
            } else if self.eat("[") {
                let index = self.expression(0)?;
                self.expect("]").map(|()| Cpp::Index(whole.into(), index.into()))?
            } else {
                return Some(whole);
            };
            self.go_deeper()?;
        }
    }

    fn list(&mut self, close: &str) -> Option<Vec<Cpp<'s>>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() {
                self.expect(",")?;
            }
            items.push(self.expression(0)?);
        }
        Some(items)
    }

    fn name(&mut self) -> Option<(&'s str, &'s str)> {
        let path =
            Some(self.take_while(|letter| is_letter(letter) || letter == ':')).filter(|path| !path.is_empty())?;
        let is_template = TEMPLATES.split_whitespace().any(|each| path.rsplit("::").next() == Some(each));
        Some((path, if is_template && self.eat("<") { self.rest_of_group('<', '>')? } else { "" }))
    }

    fn primary(&mut self) -> Option<Cpp<'s>> {
        if self.eat("(") {
            let start = self.rest;
            return self.expression(0).filter(|_| self.eat(")")).or_else(|| {
                self.rest = start;
                self.rest_of_group('(', ')').map(|_| Cpp::Unreadable)
            });
        } else if self.eat("{") {
            return self.list("}").map(Cpp::List);
        } else if self.eat("[") {
            return self.lambda();
        } else if self.eat("\"") {
            let (text, rest) = self.rest.split_once('"').filter(|(text, _)| !text.contains('\\'))?;
            self.rest = rest;
            return Some(Cpp::Text(text));
        } else if self.rest.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-') {
            let sign = if self.eat("-") { -1 } else { 1 };
            let digits = self.take_while(|letter| is_letter(letter) || letter == '.');
            return Some(Cpp::Number(sign * digits.trim_end_matches(['u', 'U', 'l', 'L']).parse::<i64>().ok()?));
        }
        self.name().map(|(path, template)| Cpp::Name(path, template))
    }

    fn lambda(&mut self) -> Option<Cpp<'s>> {
        self.rest_of_group('[', ']')?;
        self.expect("(")?;
        let declaration = self.rest_of_group('(', ')').filter(|declaration| !declaration.contains(','))?;
        let parameter = declaration.trim_end().rsplit(|letter| !is_letter(letter)).next()?;
        self.expect("{")?;
        self.expect("return")?;
        let body = self.expression(0)?;
        self.expect(";")?;
        self.expect("}").map(|()| Cpp::Lambda(parameter, body.into()))
    }
}
