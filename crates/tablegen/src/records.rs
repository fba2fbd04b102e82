//! The result of an evaluation.

use std::rc::Rc;

use foldhash::HashMap;

use crate::names::{Name, Names};
use crate::{Dag, RecordId, Span, Value};

pub(crate) struct Finished {
    pub name: Rc<str>,
    pub span: Span,
    pub is_anonymous: bool,
    pub classes: Vec<Name>,
    pub unknown_classes: Vec<Name>,
    pub fields: Vec<(Name, Value)>,
}

pub struct Records {
    pub(crate) names: Names,
    pub(crate) records: Vec<Finished>,
    pub(crate) globals: HashMap<Name, Value>,
}

impl Records {
    /// In the order in which they were begun.
    pub fn all(&self) -> impl Iterator<Item = Record<'_>> {
        (0..self.records.len() as u32).map(|index| Record { records: self, id: RecordId(index) })
    }

    pub fn named(&self, name: &str) -> Option<Record<'_>> {
        self.record(self.globals.get(&self.names.find(name)?)?)
    }

    /// Nothing if the value is not a record.
    pub fn record(&self, value: &Value) -> Option<Record<'_>> {
        match *value {
            Value::Record(id) => Some(Record { records: self, id }),
            _ => None,
        }
    }
}

/// Its readers give nothing, or what is empty, for a field that is missing, unset or of another type.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub records: &'a Records,
    pub id: RecordId,
}

impl<'a> Record<'a> {
    fn finished(self) -> &'a Finished {
        &self.records.records[self.id.0 as usize]
    }

    fn texts(self, names: &'a [Name]) -> impl Iterator<Item = &'a str> {
        names.iter().map(move |&name| &**self.records.names.text(name))
    }

    pub fn name(self) -> &'a str {
        &self.finished().name
    }

    pub fn span(self) -> Span {
        self.finished().span
    }

    pub fn is_anonymous(self) -> bool {
        self.finished().is_anonymous
    }

    /// Each comes after those that it derives from.
    pub fn classes(self) -> impl Iterator<Item = &'a str> {
        self.texts(&self.finished().classes)
    }

    /// The classes that it derives from and that are not defined.
    pub fn unknown_classes(self) -> impl Iterator<Item = &'a str> {
        self.texts(&self.finished().unknown_classes)
    }

    pub fn is_a(self, class: &str) -> bool {
        self.records.names.find(class).is_some_and(|class| self.finished().classes.contains(&class))
    }

    pub fn fields(self) -> impl Iterator<Item = (&'a str, &'a Value)> {
        self.finished().fields.iter().map(move |(name, value)| (&**self.records.names.text(*name), value))
    }

    pub fn get(self, field: &str) -> &'a Value {
        let name = self.records.names.find(field);
        self.finished().fields.iter().find(|(each, _)| Some(*each) == name).map_or(&Value::Unset, |(_, value)| value)
    }

    pub fn text(self, field: &str) -> &'a str {
        self.get(field).as_str().unwrap_or_default()
    }

    pub fn flag(self, field: &str) -> bool {
        self.get(field).as_int().is_some_and(|number| number != 0)
    }

    pub fn list(self, field: &str) -> &'a [Value] {
        self.get(field).as_list().unwrap_or_default()
    }

    pub fn dag(self, field: &str) -> Option<&'a Dag> {
        self.get(field).as_dag()
    }

    pub fn record(self, field: &str) -> Option<Record<'a>> {
        self.records.record(self.get(field))
    }

    /// The records in a list.
    pub fn records(self, field: &str) -> impl Iterator<Item = Record<'a>> + use<'a> {
        self.list(field).iter().filter_map(move |item| self.records.record(item))
    }
}
