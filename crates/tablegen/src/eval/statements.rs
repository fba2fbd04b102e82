use std::rc::Rc;

use super::Evaluator;
use super::scope::{Scope, Slot};
use crate::ast::*;
use crate::names::Name;
use crate::problem::Result;
use crate::{Span, Value};

/// What the `defm`s that are running add to each record, the outermost first.
type Additions = Vec<(Rc<Body>, Scope)>;

impl Evaluator {
    pub fn run_outermost(&mut self, statement: &Statement) -> Result {
        self.run(statement, Scope::EMPTY, &mut Vec::new()).map(drop)
    }

    fn run_all(&mut self, statements: &[Statement], mut scope: Scope, additions: &mut Additions) -> Result {
        for statement in statements {
            self.steps += 1;
            scope = self.run(statement, scope, additions)?;
        }
        Ok(())
    }

    /// Gives the scope for the next statement.
    fn run(&mut self, statement: &Statement, scope: Scope, additions: &mut Additions) -> Result<Scope> {
        match statement {
            Statement::Class(id) => self.classes[id.0 as usize].scope = scope,
            Statement::Def { name, span, body } => self.def(name.as_ref(), *span, body, scope, additions)?,
            Statement::Defm { name, span, multiclasses, after } => {
                let prefix = match name {
                    Some(name) => self.record_name(name, scope)?,
                    None => self.anonymous_name(),
                };
                additions.push((after.clone(), scope));
                for used in multiclasses {
                    self.run_multiclass(used, &prefix, scope, additions).map_err(|mut problem| {
                        problem.within.push(*span);
                        problem
                    })?;
                }
                additions.pop();
            }
            Statement::Defset { name, span, statements } => {
                self.sets.push(Vec::new());
                self.deeper(*span, |this| this.run_all(statements, scope, additions))?;
                let records = Value::list(self.sets.pop().unwrap_or_default());
                self.define_global(*name, *span, records)?;
            }
            Statement::Variable { name, span, value, is_global } => {
                let value = self.evaluate(value, scope)?;
                if !is_global {
                    return Ok(self.bind(scope, *name, Slot::Done(value)));
                }
                self.define_global(*name, *span, value)?;
            }
            Statement::Foreach { variable, over, statements } => {
                let span = over.first().map_or(Span::default(), |range| range.0.span);
                for item in self.iterated(over, scope)? {
                    let inner = self.bind(scope, *variable, Slot::Done(item));
                    self.deeper(span, |this| this.run_all(statements, inner, additions))?;
                }
            }
            Statement::If { condition, then, otherwise } => {
                if let Ok(holds) = self.truth(condition, scope)? {
                    self.deeper(condition.span, |this| {
                        this.run_all(if holds { then } else { otherwise }, scope, additions)
                    })?;
                }
            }
            Statement::Block(statements) => {
                self.deeper(Span::default(), |this| this.run_all(statements, scope, additions))?
            }
            Statement::Assert(assertion) => self.check(assertion, scope)?,
        }
        Ok(scope)
    }

    fn iterated(&mut self, over: &[Range], scope: Scope) -> Result<Vec<Value>> {
        let [(only, None)] = over else { return Ok(self.numbers(over, scope)?.into_iter().map(Value::Int).collect()) };
        match self.evaluate(only, scope)? {
            Value::List(list) => Ok(list.items.clone()),
            Value::Unknown(_) => Ok(Vec::new()),
            number @ Value::Int(_) => Ok(vec![number]),
            other => Err(self.misfit(only.span, "a list or a range", &other)),
        }
    }

    fn record_name(&mut self, name: &DefName, scope: Scope) -> Result<Rc<str>> {
        let (span, mut text) = (name.value.span, String::new());
        let prefix = if name.needs_prefix { Some(self.local(scope, Name::OF_RECORD, span)?) } else { None };
        for part in prefix.into_iter().chain([self.evaluate(&name.value, scope)?]) {
            match part {
                Value::Unknown(_) => return Ok(self.anonymous_name()),
                _ => text += &self.pasted_text(&part, span)?,
            }
        }
        self.spend(span, text.len() as u64 / 16).map(|()| text.into())
    }

    fn def(&mut self, name: Option<&DefName>, span: Span, body: &Body, scope: Scope, additions: &Additions) -> Result {
        let name = name.map(|name| self.record_name(name, scope)).transpose()?;
        let id = self.begin_record(name.clone(), span)?;
        if let Some(name) = name {
            let name = self.names.intern(&name);
            self.define_global(name, span, Value::Record(id))?;
        }
        self.apply_body(id, body, scope)?;
        for (addition, scope) in additions.iter().rev() {
            self.apply_body(id, addition, *scope)?;
        }
        self.spend(span, (self.sets.len() + additions.len()) as u64)?;
        for set in &mut self.sets {
            set.push(Value::Record(id));
        }
        self.end_record(id)
    }

    fn run_multiclass(&mut self, used: &ClassUse, prefix: &Rc<str>, scope: Scope, additions: &mut Additions) -> Result {
        let Some(id) = used.class else { return Ok(()) };
        let inner = self.enter_class(id, prefix.clone(), None, self.waiting_arguments(used, id, scope));
        let multiclass = self.class(id);
        self.deeper(used.span, |this| {
            for parent in &multiclass.body.parents {
                this.run_multiclass(parent, prefix, inner, additions)?;
            }
            this.run_all(&multiclass.statements, inner, additions)
        })
    }
}
