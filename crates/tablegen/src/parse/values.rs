use std::rc::Rc;

use super::Parser;
use crate::ast::*;
use crate::eval::OPERATORS;
use crate::lexer::{Kind, unescape};
use crate::names::Name;
use crate::problem::{ProblemKind, Result};
use crate::{Span, Value};

/// What a name that is no variable stands for.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Global,
    /// In the name of a record, it stands for itself, and a brace starts the body.
    RecordName,
    Pasted,
}

impl Parser<'_> {
    pub(super) fn value(&mut self) -> Result<Expr> {
        self.nested(|p| p.pasted(Mode::Global))
    }

    pub(super) fn name_value(&mut self) -> Result<Expr> {
        self.nested(|p| p.pasted(Mode::RecordName))
    }

    fn since(&self, start: Span, kind: ExprKind) -> Expr {
        Rc::new(Spanned { kind, span: start.to(self.previous) })
    }

    fn pasted(&mut self, mode: Mode) -> Result<Expr> {
        let first = self.suffixed(mode)?;
        if !self.at(b'#') {
            return Ok(first);
        }
        let (start, mut parts) = (first.span, vec![first]);
        while self.eat(b'#')? && !self.at(b':') && !self.at(b';') && !self.at(b'{') {
            parts.push(self.nested(|p| p.suffixed(if mode == Mode::Global { Mode::Pasted } else { mode }))?);
        }
        Ok(self.since(start, ExprKind::Paste(parts)))
    }

    fn suffixed(&mut self, mode: Mode) -> Result<Expr> {
        let start = self.token.span;
        let mut kind = self.simple(mode)?;
        while self.at(b'.') || self.at(b'[') || self.at(b'{') && mode != Mode::RecordName {
            self.go_deeper()?;
            if let ExprKind::PastedName(name) = kind {
                kind = ExprKind::Global(name);
            }
            let whole = self.since(start, kind);
            kind = if self.eat(b'.')? {
                ExprKind::FieldOf(whole, self.name()?.0)
            } else if self.eat(b'{')? {
                ExprKind::BitSlice(whole, self.list_until(b'}', Self::range)?)
            } else {
                self.advance()?;
                self.slice(whole)?
            };
        }
        Ok(self.since(start, kind))
    }

    /// `list[1]` is an item, and `list[1,]` or `list[1...2]` is a list.
    fn slice(&mut self, list: Expr) -> Result<ExprKind> {
        let first = self.range()?;
        if first.1.is_none() && self.eat(b']')? {
            return Ok(ExprKind::Item(list, first.0));
        }
        self.eat(b',')?;
        let rest = self.list_until(b']', Self::range)?;
        Ok(ExprKind::Slice(list, [first].into_iter().chain(rest).collect()))
    }

    pub(super) fn range(&mut self) -> Result<Range> {
        let first = self.value()?;
        if self.token.kind == Kind::Ellipsis || self.at(b'-') {
            self.advance()?;
            return Ok((first, Some(self.value()?)));
        }
        // In `0-3` the sign is read as part of the second number.
        let Some(digits) = self.spelling().strip_prefix('-') else { return Ok((first, None)) };
        let last = digits.parse().map_err(|_| self.expected("the end of the range"))?;
        let span = self.advance()?;
        Ok((first, Some(self.since(span, ExprKind::Constant(Value::Int(last))))))
    }

    fn simple(&mut self, mode: Mode) -> Result<ExprKind> {
        let constant = match self.token.kind {
            Kind::Word => return self.word(mode),
            Kind::Operator => return self.operator(),
            Kind::String => {
                let mut text = String::new();
                while self.token.kind == Kind::String {
                    unescape(self.spelling(), &mut text);
                    self.advance()?;
                }
                return Ok(ExprKind::Constant(Value::Str(text.into())));
            }
            Kind::Code => Value::Str(self.spelling()[2..self.spelling().len() - 2].replace("\r\n", "\n").into()),
            Kind::Number => self.number().ok_or_else(|| self.expected("a number of at most 64 bits"))?,
            Kind::Mark(b'?') => Value::Unset,
            Kind::Mark(b'{') => {
                return self.advance().and_then(|_| self.list_until(b'}', Self::value)).map(ExprKind::Bits);
            }
            Kind::Mark(b'[') => return self.list(),
            Kind::Mark(b'(') => return self.dag(),
            _ => return Err(self.expected("a value")),
        };
        self.advance().map(|_| ExprKind::Constant(constant))
    }

    fn number(&self) -> Option<Value> {
        let text = self.spelling();
        if let Some(digits) = text.strip_prefix("0b") {
            return Some(Value::Bits(digits.bytes().rev().map(|digit| Some(digit == b'1')).collect()));
        }
        Some(Value::Int(match text.strip_prefix("0x") {
            Some(digits) => u64::from_str_radix(digits, 16).ok()? as i64,
            None => text.parse().ok().or_else(|| Some(text.parse::<u64>().ok()? as i64))?,
        }))
    }

    fn word(&mut self, mode: Mode) -> Result<ExprKind> {
        let (name, span) = self.name()?;
        if let word @ ("true" | "false") = self.tokens.text(span) {
            return Ok(ExprKind::Constant((word == "true").into()));
        } else if self.at(b'<') {
            return self.class_arguments(name, span, false).map(ExprKind::Instance);
        }
        self.has_read_record_name |= name == Name::OF_RECORD;
        self.evaluator.spend(span, self.locals.len() as u64 / 16)?;
        let local = self.locals.iter().rposition(|&local| local == name);
        let is_field = self.record.as_ref().is_some_and(|record| {
            record.fields.contains(&name) && local.is_none_or(|index| index < record.first_local)
        });
        Ok(match mode {
            _ if is_field => ExprKind::Field(name),
            _ if local.is_some() => ExprKind::Local(name),
            Mode::Global => ExprKind::Global(name),
            Mode::Pasted => ExprKind::PastedName(name),
            Mode::RecordName => ExprKind::Constant(Value::Str(self.evaluator.names.text(name).clone())),
        })
    }

    fn list(&mut self) -> Result<ExprKind> {
        self.advance()?;
        let items = self.list_until(b']', Self::value)?;
        self.type_in_angles().map(|_| ExprKind::List(items))
    }

    fn type_in_angles(&mut self) -> Result<Option<Type>> {
        if !self.eat(b'<')? {
            return Ok(None);
        }
        let ty = self.ty()?;
        self.expect(b'>').map(|()| Some(ty))
    }

    fn dag(&mut self) -> Result<ExprKind> {
        self.advance()?;
        // A bracket after the operator starts the first argument.
        let start = self.token.span;
        let mut operator = self.nested(|p| p.simple(Mode::Global)).map(|kind| self.since(start, kind))?;
        while self.eat(b'.')? {
            self.go_deeper()?;
            let field = self.name()?.0;
            operator = self.since(start, ExprKind::FieldOf(operator, field));
        }
        let name = self.label()?;
        let arguments = self.list_until(b')', |p| {
            if p.token.kind != Kind::Variable {
                return Ok((p.value()?, p.label()?));
            }
            let name = p.variable_name()?;
            Ok((p.since(p.previous, ExprKind::Constant(Value::Unset)), Some(name)))
        })?;
        Ok(ExprKind::Dag { operator, name, arguments })
    }

    /// `:$name`, if it is there.
    fn label(&mut self) -> Result<Option<Rc<str>>> {
        if self.eat(b':')? { self.variable_name().map(Some) } else { Ok(None) }
    }

    fn variable_name(&mut self) -> Result<Rc<str>> {
        if self.token.kind != Kind::Variable {
            return Err(self.expected("a name that starts with `$`"));
        }
        let name = self.spelling()[1..].into();
        self.advance().map(|_| name)
    }

    fn operator(&mut self) -> Result<ExprKind> {
        let Some(&(name, least, most)) = OPERATORS.iter().find(|(name, ..)| *name == &self.spelling()[1..]) else {
            let mut problem =
                ProblemKind::UnknownName.at(self.token.span, format!("`{}` is not an operator", self.spelling()));
            problem.candidates = OPERATORS.iter().map(|(name, ..)| format!("!{name}")).collect();
            return Err(problem);
        };
        let span = self.advance()?;
        let ty = self.type_in_angles()?;
        self.expect(b'(')?;
        let arguments = match name {
            "foreach" | "filter" | "foldl" => return self.nested(|p| p.loop_operator(name)),
            "cond" => self.list_until(b')', |p| Ok([p.value()?, p.expect(b':').and_then(|()| p.value())?]))?.concat(),
            _ => self.list_until(b')', Self::value)?,
        };
        if !(least..=most).contains(&arguments.len()) {
            let at_least = if most > least { "at least " } else { "" };
            let wanted = if arguments.len() > most { format!("at most {most}") } else { format!("{at_least}{least}") };
            return Err(ProblemKind::Syntax.at(span, format!("`!{name}` takes {wanted} arguments")));
        }
        Ok(ExprKind::Operator { name, ty, arguments })
    }

    /// `!foldl(start, list, sum, item, body)`, or `!foreach(item, list, body)` and `!filter`.
    fn loop_operator(&mut self, name: &'static str) -> Result<ExprKind> {
        let (mut inputs, mut variables) = (Vec::new(), Vec::new());
        let are_variables: &[bool] = if name == "foldl" { &[false, false, true, true] } else { &[true, false] };
        for &is_variable in are_variables {
            match is_variable {
                true => variables.push(self.name()?.0),
                false => inputs.push(self.value()?),
            }
            self.expect(b',')?;
        }
        self.locals.extend(&variables);
        let body = self.value()?;
        self.expect(b')').map(|()| ExprKind::Loop { name, inputs, variables, body })
    }
}
