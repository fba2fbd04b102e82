//! Types, and values as text.

use std::rc::Rc;

use super::Evaluator;
use crate::ast::Type;
use crate::names::Name;
use crate::problem::{Problem, ProblemKind, Result};
use crate::{Span, Value};

impl Evaluator {
    /// Whether the value has the type as it is.
    pub(super) fn is_a(&self, value: &Value, ty: &Type) -> bool {
        match (value, ty) {
            (_, Type::Any) | (Value::Int(_), Type::Int) | (Value::Int(0 | 1), Type::Bit) => true,
            (Value::Str(_), Type::String) | (Value::Dag(_), Type::Dag) => true,
            (Value::Bits(bits), Type::Bits(count)) => bits.len() == *count,
            (Value::List(list), Type::List(item)) => list.items.iter().all(|each| self.fits(each, item)),
            (Value::Record(id), Type::Class(class)) => self.record(*id).classes.contains(class),
            _ => false,
        }
    }

    fn fits(&self, value: &Value, ty: &Type) -> bool {
        match (value, ty) {
            (Value::Unset, Type::Bits(_)) => false,
            (Value::Unset | Value::Unknown(_), _) => true,
            (Value::Record(id), Type::Class(_)) if !self.record(*id).unknown_classes.is_empty() => true,
            _ => self.is_a(value, ty),
        }
    }

    pub(super) fn convert(&self, value: Value, ty: &Type) -> Option<Value> {
        if self.fits(&value, ty) {
            return Some(value);
        }
        Some(match (&value, ty) {
            (Value::Unset, Type::Bits(count)) => Value::Bits(vec![None; *count].into()),
            (Value::Int(number), Type::Bits(count)) => {
                let fits = *count >= 64 || number >> count == 0 || *count > 0 && number >> (count - 1) == -1;
                let bit = |place: usize| Some(place < 64 && number >> place & 1 == 1);
                Value::Bits(fits.then(|| (0..*count).map(bit).collect())?)
            }
            (Value::Bits(bits), Type::Bit) if bits.len() == 1 => bits[0].map_or(Value::Unset, Value::from),
            (Value::Bits(_), Type::Int) => Value::Int(value.as_int()?),
            (Value::List(list), Type::List(item)) => {
                Value::list(list.items.iter().map(|each| self.convert(each.clone(), item)).collect::<Option<_>>()?)
            }
            _ => return None,
        })
    }

    /// The value for a field or an argument of this name and type.
    pub(super) fn assign(&mut self, value: Value, ty: &Type, name: Name, span: Span) -> Result<Value> {
        self.spend(span, self.cost_of_converting(&value, ty))?;
        self.convert(value.clone(), ty).ok_or_else(|| {
            let wanted = format!("a value of the type `{}` for `{}`", self.type_text(ty), self.names.text(name));
            let culprit = match (&value, ty) {
                (Value::List(list), Type::List(item)) => list.items.iter().find(|each| !self.fits(each, item)),
                _ => None,
            };
            self.misfit(span, &wanted, culprit.unwrap_or(&value))
        })
    }

    pub(super) fn cost_of_converting(&self, value: &Value, ty: &Type) -> u64 {
        match ty {
            Type::Bits(count) => *count as u64 / 16,
            Type::List(item) => {
                value.size().parts / 8 + value.size().parts * self.cost_of_converting(&Value::Unset, item)
            }
            _ => 0,
        }
    }

    pub(super) fn misfit(&self, span: Span, wanted: &str, found: &Value) -> Box<Problem> {
        let mut shown = self.show(found);
        if shown.len() > 80 {
            shown = format!("{}...", &shown[..shown.floor_char_boundary(77)]);
        }
        ProblemKind::Value.at(span, format!("expected {wanted}, but got `{shown}`"))
    }

    fn type_text(&self, ty: &Type) -> String {
        match ty {
            Type::Bit => "bit".into(),
            Type::Int => "int".into(),
            Type::String => "string".into(),
            Type::Dag => "dag".into(),
            Type::Bits(count) => format!("bits<{count}>"),
            Type::List(item) => format!("list<{}>", self.type_text(item)),
            Type::Class(name) => self.names.text(*name).to_string(),
            Type::Any => "?".into(),
        }
    }

    /// As an operand of `#` or of `!cast<string>`.
    pub(super) fn pasted_text(&self, value: &Value, span: Span) -> Result<Rc<str>> {
        match value {
            Value::Str(text) => Ok(text.clone()),
            Value::Record(id) => Ok(self.record(*id).name.clone()),
            _ => match value.as_int() {
                Some(number) => Ok(number.to_string().into()),
                None => Err(self.misfit(span, "a string, a number or a record", value)),
            },
        }
    }

    /// As it would be written.
    pub(super) fn show(&self, value: &Value) -> String {
        let labelled = |value: &Value, name: &Option<Rc<str>>| match name {
            Some(name) => format!("{}:${name}", self.show(value)),
            None => self.show(value),
        };
        match value {
            Value::Unset => "?".into(),
            Value::Int(number) => number.to_string(),
            Value::Bits(bits) => {
                let digits = bits.iter().rev().map(|bit| bit.map_or("?", |bit| if bit { "1" } else { "0" }));
                format!("{{ {} }}", digits.collect::<Vec<_>>().join(", "))
            }
            Value::Str(text) => format!("\"{text}\""),
            Value::List(list) => {
                format!("[{}]", list.items.iter().map(|item| self.show(item)).collect::<Vec<_>>().join(", "))
            }
            Value::Dag(dag) => {
                let arguments: Vec<_> = dag.arguments.iter().map(|(value, name)| labelled(value, name)).collect();
                let space = if arguments.is_empty() { "" } else { " " };
                format!("({}{space}{})", labelled(&dag.operator, &dag.name), arguments.join(", "))
            }
            Value::Record(id) => match self.record(*id) {
                record
                    if record.is_anonymous
                        && let Some(&class) = record.classes.last() =>
                {
                    format!("{}<...>", self.names.text(class))
                }
                record => record.name.chars().take(200).collect(),
            },
            Value::Unknown(name) => name.to_string(),
        }
    }
}
