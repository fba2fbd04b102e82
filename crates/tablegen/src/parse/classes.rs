//! Classes, their uses, the bodies of records, and types.

use std::rc::Rc;

use foldhash::HashSet;

use super::{OpenRecord, Parser};
use crate::Span;
use crate::ast::*;
use crate::lexer::Kind;
use crate::names::Name;
use crate::problem::{ProblemKind, Result};

const MOST_BITS: usize = 1 << 16;

impl Parser<'_> {
    pub(super) fn class(&mut self) -> Result<Statement> {
        let (name, span) = self.name()?;
        let id = self.evaluator.declare_class(name, span, false)?;
        self.nested(|p| {
            let parameters = p.parameters()?;
            // The body may make an instance of the class itself.
            p.evaluator.define_class(id, Class { parameters: parameters.clone(), ..Class::default() });
            let (body, fields) = p.record_body()?;
            p.evaluator.define_class(id, Class { parameters, fields, body, statements: Vec::new() });
            Ok(Statement::Class(id))
        })
    }

    pub(super) fn multiclass(&mut self) -> Result<Statement> {
        let (name, span) = self.name()?;
        let id = self.evaluator.declare_class(name, span, true)?;
        self.nested(|p| {
            let mut class = Class { parameters: p.parameters()?, ..Class::default() };
            let mut separator = b':';
            while p.eat(std::mem::replace(&mut separator, b','))? {
                class.body.parents.push(p.class_use(true)?);
            }
            if !p.eat(b';')? {
                let outer = std::mem::replace(&mut p.is_in_multiclass, true);
                class.statements = p.block()?;
                p.is_in_multiclass = outer;
            }
            p.evaluator.define_class(id, class);
            Ok(Statement::Class(id))
        })
    }

    /// They become locals, after `NAME`.
    fn parameters(&mut self) -> Result<Vec<Parameter>> {
        self.locals.push(Name::OF_RECORD);
        if !self.eat(b'<')? {
            return Ok(Vec::new());
        }
        self.list_until(b'>', |p| {
            let (ty, (name, _)) = (p.ty()?, p.name()?);
            let default = if p.eat(b'=')? { Some(p.value()?) } else { None };
            p.locals.push(name);
            Ok(Parameter { name, ty, default })
        })
    }

    /// The parents and the members, and the names of all fields.
    pub(super) fn record_body(&mut self) -> Result<(Body, HashSet<Name>)> {
        self.record = Some(OpenRecord { fields: HashSet::default(), first_local: self.locals.len() });
        let (mut body, mut separator) = (Body::default(), b':');
        while self.eat(std::mem::replace(&mut separator, b','))? {
            let parent = self.class_use(false)?;
            if let Some(class) = parent.class.map(|id| self.evaluator.class(id)) {
                self.evaluator.spend(parent.span, class.fields.len() as u64)?;
                self.record.get_or_insert_default().fields.extend(&class.fields);
            }
            body.parents.push(parent);
        }
        self.evaluator.spend(self.previous, self.lets.len() as u64)?;
        body.members.extend(self.lets.iter().cloned().map(Member::Let));
        if !self.eat(b';')? {
            if !self.at(b'{') {
                self.expect(b';')?;
            }
            self.advance()?;
            while !self.eat(b'}')? {
                body.members.extend(self.member()?);
            }
            // LLVM only warns of this one.
            self.eat(b';')?;
        }
        Ok((body, self.record.take().unwrap_or_default().fields))
    }

    fn member(&mut self) -> Result<Option<Member>> {
        if self.eat_word("let")? {
            let assignment = self.assignment(b'{', b'}')?;
            return self.expect(b';').map(|()| Some(Member::Let(assignment)));
        } else if self.eat_word("defvar")? {
            let (name, value) = self.variable()?;
            self.locals.push(name);
            return Ok(Some(Member::Variable(name, value)));
        } else if self.eat_word("assert")? {
            return self.assertion().map(|assertion| Some(Member::Assert(assertion)));
        } else if self.eat_word("dump")? {
            return self.dump().map(|()| None);
        } else if self.token.kind != Kind::Word || ["def", "class"].contains(&self.spelling()) {
            return Err(self.expected("`let`, the type of a new field, or `}`"));
        }
        self.eat_word("field")?;
        let (ty, (name, _)) = (self.ty()?, self.name()?);
        self.record.get_or_insert_default().fields.insert(name);
        let value = if self.eat(b'=')? { Some(self.value()?) } else { None };
        self.expect(b';').map(|()| Some(Member::Field { name, ty, value }))
    }

    pub(super) fn class_use(&mut self, is_multiclass: bool) -> Result<ClassUse> {
        let (name, span) = self.name()?;
        self.class_arguments(name, span, is_multiclass)
    }

    /// What follows the name of a class.
    pub(super) fn class_arguments(&mut self, name: Name, span: Span, is_multiclass: bool) -> Result<ClassUse> {
        let class = self.evaluator.find_class(name, is_multiclass);
        if class.is_none() {
            self.evaluator.unknown_class(name, span, is_multiclass)?;
        }
        let given = if self.eat(b'<')? { self.list_until(b'>', Self::argument)? } else { Vec::new() };
        let Some(id) = class else { return Ok(ClassUse { name, class, arguments: Vec::new(), span }) };
        let (declared, shown) = (self.evaluator.class(id), self.evaluator.names.text(name).clone());
        let parameters = &declared.parameters;
        self.evaluator.spend(span, (parameters.len() * (given.len() + 1)) as u64)?;
        let mut arguments = vec![None; parameters.len()];
        for (position, (label, value)) in given.into_iter().enumerate() {
            let index = label.map_or(Some(position), |label| parameters.iter().position(|each| each.name == label));
            match index.and_then(|index| arguments.get_mut(index)) {
                Some(argument) => *argument = Some(value),
                None => {
                    let message = format!("`{shown}` has no such argument: it takes {}", parameters.len());
                    self.evaluator.tolerate(ProblemKind::Value.at(value.span, message))?;
                }
            }
        }
        if let Some((parameter, _)) =
            parameters.iter().zip(&arguments).find(|(each, given)| each.default.is_none() && given.is_none())
        {
            let message =
                format!("`{shown}` needs a value for its argument `{}`", self.evaluator.names.text(parameter.name));
            return Err(ProblemKind::Value.at(span, message));
        }
        Ok(ClassUse { name, class, arguments, span })
    }

    /// `value` or `name = value`
    fn argument(&mut self) -> Result<(Option<Name>, Expr)> {
        let value = self.value()?;
        match value.kind {
            ExprKind::Local(label) | ExprKind::Field(label) | ExprKind::Global(label) if self.eat(b'=')? => {
                Ok((Some(label), self.value()?))
            }
            _ => Ok((None, value)),
        }
    }

    pub(super) fn ty(&mut self) -> Result<Type> {
        if self.token.kind != Kind::Word {
            return Err(self.expected("a type"));
        }
        let (name, span) = self.name()?;
        Ok(match self.tokens.text(span) {
            "bit" => Type::Bit,
            "int" => Type::Int,
            "string" | "code" => Type::String,
            "dag" => Type::Dag,
            "bits" => {
                self.expect(b'<')?;
                let count = self.spelling().parse().ok().filter(|&count| count <= MOST_BITS);
                let count = count.ok_or_else(|| self.expected("a number of bits, up to 65536"))?;
                self.advance()?;
                self.expect(b'>').map(|()| Type::Bits(count))?
            }
            "list" => {
                self.expect(b'<')?;
                let item = self.nested(Self::ty)?;
                self.expect(b'>').map(|()| Type::List(Rc::new(item)))?
            }
            _ if let Some(ty) = self.type_aliases.get(&name) => ty.clone(),
            _ if self.evaluator.find_class(name, false).is_some() => Type::Class(name),
            _ => self.evaluator.unknown_class(name, span, false).map(|()| Type::Any)?,
        })
    }
}
