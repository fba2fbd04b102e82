//! Makes a record from its classes and its body.

use std::rc::Rc;

use super::Evaluator;
use super::scope::{Scope, Slot, SlotId};
use crate::ast::*;
use crate::names::Name;
use crate::problem::{ProblemKind, Result};
use crate::{RecordId, Span, Value};

pub struct Made {
    pub name: Rc<str>,
    pub span: Span,
    pub is_anonymous: bool,
    pub classes: Vec<Name>,
    pub unknown_classes: Vec<Name>,
    pub fields: Vec<Field>,
    /// To check once the fields have their values.
    assertions: Vec<(Assert, Scope)>,
}

pub struct Field {
    pub name: Name,
    ty: Type,
    pub slot: SlotId,
}

impl Evaluator {
    pub(super) fn record(&self, id: RecordId) -> &Made {
        &self.records[id.0 as usize]
    }

    fn record_mut(&mut self, id: RecordId) -> &mut Made {
        &mut self.records[id.0 as usize]
    }

    pub(super) fn anonymous_name(&mut self) -> Rc<str> {
        self.anonymous_count += 1;
        format!("anonymous_{}", self.anonymous_count - 1).into()
    }

    pub(super) fn begin_record(&mut self, name: Option<Rc<str>>, span: Span) -> Result<RecordId> {
        self.spend(span, 16)?;
        let (is_anonymous, name) = (name.is_none(), name.unwrap_or_else(|| self.anonymous_name()));
        let (classes, unknown_classes, fields, assertions) = Default::default();
        self.records.push(Made { name, span, is_anonymous, classes, unknown_classes, fields, assertions });
        Ok(RecordId(self.records.len() as u32 - 1))
    }

    /// Evaluates the fields, and checks the assertions.
    pub(super) fn end_record(&mut self, id: RecordId) -> Result {
        let span = self.record(id).span;
        let mut complete = || {
            for index in 0..self.record(id).fields.len() {
                self.force(self.record(id).fields[index].slot, span)?;
            }
            for (assertion, scope) in std::mem::take(&mut self.record_mut(id).assertions) {
                self.check(&assertion, scope)?;
            }
            Ok(())
        };
        complete().map_err(|mut problem: Box<crate::Problem>| {
            problem.within.push(span);
            problem
        })
    }

    pub(super) fn check(&mut self, assertion: &Assert, scope: Scope) -> Result {
        if self.truth(&assertion.condition, scope)? != Ok(false) {
            return Ok(());
        }
        let message = self.evaluate(&assertion.message, scope)?;
        let message = format!("assertion failed: {}", message.as_str().unwrap_or_default());
        Err(ProblemKind::Assertion.at(assertion.condition.span, message))
    }

    /// `Class<arguments>` as a value. The same arguments give the same record.
    pub(super) fn instance(&mut self, used: &ClassUse, scope: Scope) -> Result<Value> {
        let Some(class) = used.class else { return Ok(Value::Unknown(self.names.text(used.name).clone())) };
        let (declared, mut arguments) = (self.class(class), Vec::with_capacity(used.arguments.len()));
        for (argument, parameter) in used.arguments.iter().zip(&declared.parameters) {
            arguments.push(match argument {
                Some(expr) => {
                    let value = self.evaluate(expr, scope)?;
                    self.spend(expr.span, value.size().parts)?;
                    Some(self.assign(value, &parameter.ty, parameter.name, expr.span)?)
                }
                None => None,
            });
        }
        let key = (class, arguments);
        if let Some(&id) = self.instances.get(&key) {
            return Ok(Value::Record(id));
        }
        let id = self.begin_record(None, used.span)?;
        let arguments = key.1.iter().map(|argument| argument.clone().map(Slot::Done)).collect();
        self.instances.insert(key, id);
        self.inherit(id, used, class, arguments)?;
        self.end_record(id).map(|()| Value::Record(id))
    }

    /// Arguments that are evaluated when they are needed, since they may name fields that are not yet final.
    pub(super) fn waiting_arguments(&self, used: &ClassUse, class: ClassId, scope: Scope) -> Vec<Option<Slot>> {
        let parameters = &self.classes[class.0 as usize].class.parameters;
        let wait = |(argument, parameter): (&Option<Expr>, &Parameter)| {
            Some(Slot::Waiting(argument.clone()?, scope, parameter.name, parameter.ty.clone()))
        };
        used.arguments.iter().zip(parameters).map(wait).collect()
    }

    /// The scope inside a class or a multiclass.
    pub(super) fn enter_class(
        &mut self,
        class: ClassId,
        name: Rc<str>,
        record: Option<RecordId>,
        arguments: Vec<Option<Slot>>,
    ) -> Scope {
        let mut scope = self.classes[class.0 as usize].scope;
        scope.record = record;
        scope = self.bind(scope, Name::OF_RECORD, Slot::Done(Value::Str(name)));
        let mut arguments = arguments.into_iter();
        for Parameter { name, ty, default } in &self.class(class).parameters {
            let default = || Some(Slot::Waiting(default.clone()?, scope, *name, ty.clone()));
            let slot = arguments.next().flatten().or_else(default).unwrap_or(Slot::Done(Value::Unset));
            scope = self.bind(scope, *name, slot);
        }
        scope
    }

    fn inherit(&mut self, id: RecordId, used: &ClassUse, class: ClassId, arguments: Vec<Option<Slot>>) -> Result {
        let scope = self.enter_class(class, self.record(id).name.clone(), Some(id), arguments);
        self.deeper(used.span, |this| this.apply_body(id, &this.class(class).body, scope))?;
        self.record_mut(id).classes.push(used.name);
        Ok(())
    }

    pub(super) fn apply_body(&mut self, id: RecordId, body: &Body, mut scope: Scope) -> Result {
        scope.record = Some(id);
        for parent in &body.parents {
            match parent.class {
                Some(class) => self.inherit(id, parent, class, self.waiting_arguments(parent, class, scope))?,
                None => self.record_mut(id).unknown_classes.push(parent.name),
            }
        }
        for member in &body.members {
            self.steps += self.record(id).fields.len() as u64 / 64;
            match member {
                Member::Field { name, ty, value } => {
                    let slot = match (value, ty) {
                        (Some(value), _) => Slot::Waiting(value.clone(), scope, *name, ty.clone()),
                        (None, Type::Bits(count)) => {
                            self.steps += *count as u64 / 16;
                            Slot::Done(Value::Bits(vec![None; *count].into()))
                        }
                        (None, _) => Slot::Done(Value::Unset),
                    };
                    self.set_field(id, *name, ty.clone(), slot);
                }
                Member::Let(assignment) => self.apply_let(id, assignment, scope)?,
                Member::Variable(name, value) => {
                    scope = self.bind(scope, *name, Slot::Waiting(value.clone(), scope, *name, Type::Any));
                }
                Member::Assert(assertion) => {
                    self.steps += 1;
                    self.record_mut(id).assertions.push((assertion.clone(), scope));
                }
            }
            self.spend(self.record(id).span, 0)?;
        }
        Ok(())
    }

    pub(super) fn find_field(&self, id: RecordId, name: Name) -> Option<&Field> {
        self.record(id).fields.iter().find(|field| field.name == name)
    }

    fn set_field(&mut self, id: RecordId, name: Name, ty: Type, slot: Slot) {
        let (field, fields) = (Field { name, ty, slot: self.new_slot(slot) }, &mut self.record_mut(id).fields);
        match fields.iter_mut().find(|earlier| earlier.name == name) {
            Some(earlier) => *earlier = field,
            None => fields.push(field),
        }
    }

    /// Reports the field, unless a class that is not defined may have it.
    pub(super) fn unknown_field(&mut self, id: RecordId, name: Name, span: Span) -> Result<Value> {
        let record = self.record(id);
        if !record.unknown_classes.is_empty() {
            return Ok(Value::Unknown(self.names.text(name).clone()));
        }
        let what = match record.classes.last() {
            Some(&class) if record.is_anonymous => format!("a field of `{}`", self.names.text(class)),
            _ => format!("a field of `{}`", record.name),
        };
        self.surely_unknown(name, span, &what, |this| this.record(id).fields.iter().map(|field| field.name).collect())
    }

    fn apply_let(&mut self, id: RecordId, assignment: &Let, scope: Scope) -> Result {
        let Let { name, span, bits, value } = assignment;
        let (ty, earlier) = match self.find_field(id, *name) {
            Some(field) => (field.ty.clone(), Some(field.slot)),
            None => self.unknown_field(id, *name, *span).map(|_| (Type::Any, None))?,
        };
        let slot = match (&ty, earlier) {
            _ if bits.is_empty() => Slot::Waiting(value.clone(), scope, *name, ty.clone()),
            (Type::Bits(count), Some(earlier)) => {
                self.steps += bits.len() as u64;
                Slot::Patched(earlier, Rc::new(assignment.clone()), scope, *count)
            }
            _ => return Err(ProblemKind::Value.at(*span, "only a field of the type `bits` can be set in part")),
        };
        self.set_field(id, *name, ty, slot);
        Ok(())
    }
}
