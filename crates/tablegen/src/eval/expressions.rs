use super::Evaluator;
use super::scope::{Scope, Slot};
use crate::ast::*;
use crate::names::Name;
use crate::problem::{ProblemKind, Result};
use crate::{Span, Value};

impl Evaluator {
    #[inline]
    pub(super) fn evaluate(&mut self, expr: &Expr, scope: Scope) -> Result<Value> {
        match &expr.kind {
            ExprKind::Constant(value) => Ok(value.clone()),
            _ => self.deeper(expr.span, |this| this.compute(expr, scope)),
        }
    }

    pub(super) fn evaluate_all(&mut self, exprs: &[Expr], scope: Scope) -> Result<Vec<Value>> {
        self.steps += exprs.len() as u64;
        exprs.iter().map(|expr| self.evaluate(expr, scope)).collect()
    }

    /// Else the unknown value that it depends on.
    pub(super) fn truth(&mut self, expr: &Expr, scope: Scope) -> Result<std::result::Result<bool, Value>> {
        match self.evaluate(expr, scope)? {
            unknown @ Value::Unknown(_) => Ok(Err(unknown)),
            value => Ok(Ok(self.int(&value, expr.span)? != 0)),
        }
    }

    pub(super) fn int(&self, value: &Value, span: Span) -> Result<i64> {
        value.as_int().ok_or_else(|| self.misfit(span, "a number", value))
    }

    fn compute(&mut self, expr: &Expr, scope: Scope) -> Result<Value> {
        let span = expr.span;
        let made = match &expr.kind {
            ExprKind::Constant(value) => return Ok(value.clone()),
            ExprKind::Local(name) => return self.local(scope, *name, span),
            ExprKind::Field(name) => {
                return self.field_of(scope.record.map_or(Value::Unset, Value::Record), *name, span);
            }
            ExprKind::Global(name) | ExprKind::PastedName(name) => return self.global(*name, span, scope),
            ExprKind::Instance(used) => return self.instance(used, scope),
            ExprKind::FieldOf(record, name) => {
                let record = self.evaluate(record, scope)?;
                return self.field_of(record, *name, span);
            }
            ExprKind::Item(list, index) => return self.item(list, index, scope),
            ExprKind::Operator { name, ty, arguments } => {
                return self.operator(name, ty.as_ref(), arguments, span, scope);
            }
            ExprKind::Bits(parts) => self.bits(parts, scope),
            ExprKind::List(items) => self.evaluate_all(items, scope).map(Value::list),
            ExprKind::Dag { operator, name, arguments } => self.dag(operator, name, arguments, scope),
            ExprKind::Slice(list, ranges) => {
                let (list, places) = (self.evaluate(list, scope)?, self.numbers(ranges, scope)?);
                self.slice(list, &places, span)
            }
            ExprKind::BitSlice(whole, ranges) => self.bit_slice(whole, ranges, scope),
            ExprKind::Paste(parts) => self.paste(parts, scope),
            ExprKind::Loop { name, inputs, variables, body } => self.run_loop(name, inputs, variables, body, scope),
        }?;
        self.made(span, made)
    }

    fn global(&mut self, name: Name, span: Span, scope: Scope) -> Result<Value> {
        if let Some(value) = self.globals.get(&name) {
            return Ok(value.clone());
        }
        match scope.record {
            Some(id) if name == Name::OF_RECORD => Ok(Value::Str(self.record(id).name.clone())),
            // A `let` around a record may name its fields, and so may the body of one whose class is unknown.
            Some(id) if self.find_field(id, name).is_some() => self.field_of(Value::Record(id), name, span),
            _ => self.unknown(name, span, "defined", |this| this.globals.keys().copied().collect()),
        }
    }

    fn field_of(&mut self, record: Value, name: Name, span: Span) -> Result<Value> {
        match record {
            Value::Record(id) => {
                self.steps += self.record(id).fields.len() as u64 / 64;
                match self.find_field(id, name) {
                    Some(field) => self.force(field.slot, span),
                    None => self.unknown_field(id, name, span),
                }
            }
            Value::Unknown(_) => Ok(record),
            _ => Err(self.misfit(span, &format!("a record with the field `{}`", self.names.text(name)), &record)),
        }
    }

    /// The numbers in the ranges, in their order.
    pub(super) fn numbers(&mut self, ranges: &[Range], scope: Scope) -> Result<Vec<i64>> {
        let mut numbers = Vec::new();
        for (first, last) in ranges {
            let (span, from) = (first.span, self.evaluate(first, scope)?);
            if let Some(items) = from.as_list() {
                self.spend(span, items.len() as u64)?;
                numbers.extend(items.iter().map(|item| self.int(item, span)).collect::<Result<Vec<_>>>()?);
                continue;
            }
            let to = last.as_ref().map_or(Ok(from.clone()), |last| self.evaluate(last, scope))?;
            let (from, to) = (self.int(&from, span)?, self.int(&to, span)?);
            self.spend(span, from.abs_diff(to).saturating_add(1))?;
            match from <= to {
                true => numbers.extend(from..=to),
                false => numbers.extend((to..=from).rev()),
            }
        }
        Ok(numbers)
    }

    fn item(&mut self, list: &Expr, index: &Expr, scope: Scope) -> Result<Value> {
        let (span, list) = (index.span, self.evaluate(list, scope)?);
        match self.evaluate(index, scope)? {
            unknown @ Value::Unknown(_) => Ok(unknown),
            Value::List(places) => {
                let places = places.items.iter().map(|place| self.int(place, span)).collect::<Result<Vec<_>>>()?;
                self.slice(list, &places, span).and_then(|slice| self.made(span, slice))
            }
            place => self.pick(&list, self.int(&place, span)?, span),
        }
    }

    fn pick(&self, list: &Value, place: i64, span: Span) -> Result<Value> {
        let items = match list {
            Value::List(list) => &list.items,
            Value::Unknown(_) => return Ok(list.clone()),
            _ => return Err(self.misfit(span, "a list", list)),
        };
        let item = usize::try_from(place).ok().and_then(|place| items.get(place));
        item.cloned()
            .ok_or_else(|| ProblemKind::Value.at(span, format!("a list of {} has no item {place}", items.len())))
    }

    fn slice(&self, list: Value, places: &[i64], span: Span) -> Result<Value> {
        places.iter().map(|&place| self.pick(&list, place, span)).collect::<Result<_>>().map(Value::list)
    }

    fn bits(&mut self, parts: &[Expr], scope: Scope) -> Result<Value> {
        let mut bits = Vec::new();
        for part in parts.iter().rev() {
            match self.evaluate(part, scope)? {
                Value::Bits(inner) => {
                    self.spend(part.span, inner.len() as u64 / 16)?;
                    bits.extend(inner.iter());
                }
                Value::Int(bit @ (0 | 1)) => bits.push(Some(bit == 1)),
                Value::Unset | Value::Unknown(_) => bits.push(None),
                other => return Err(self.misfit(part.span, "a bit", &other)),
            }
        }
        Ok(Value::Bits(bits.into()))
    }

    fn bit_slice(&mut self, whole: &Expr, ranges: &[Range], scope: Scope) -> Result<Value> {
        let (value, places) = (self.evaluate(whole, scope)?, self.numbers(ranges, scope)?);
        let bit = |&place: &i64| match &value {
            Value::Int(number) if (0..64).contains(&place) => Ok(Some(number >> place & 1 == 1)),
            Value::Bits(bits) if (0..bits.len() as i64).contains(&place) => Ok(bits[place as usize]),
            Value::Unset | Value::Unknown(_) => Ok(None),
            _ => Err(self.misfit(whole.span, &format!("a value that has a bit {place}"), &value)),
        };
        places.iter().rev().map(bit).collect::<Result<_>>().map(Value::Bits)
    }

    fn paste(&mut self, parts: &[Expr], scope: Scope) -> Result<Value> {
        let first = self.evaluate(&parts[0], scope)?;
        let mut values = vec![first];
        for part in &parts[1..] {
            values.push(match part.kind {
                ExprKind::PastedName(name) if values[0].as_list().is_none() => {
                    Value::Str(self.names.text(name).clone())
                }
                _ => self.evaluate(part, scope)?,
            });
        }
        self.spend(parts[0].span, values.iter().map(|value| value.size().parts).sum())?;
        if values.iter().any(|value| value.as_list().is_some()) {
            return self.join_lists(&values, parts[0].span);
        }
        let mut text = String::new();
        for (value, part) in values.iter().zip(parts) {
            if let Value::Unknown(_) = value {
                return Ok(value.clone());
            }
            let piece = self.pasted_text(value, part.span)?;
            self.spend(part.span, piece.len() as u64 / 32)?;
            text += &piece;
        }
        Ok(Value::Str(text.into()))
    }

    /// An unknown list becomes one unknown item, so that the known ones are kept.
    pub(super) fn join_lists(&self, lists: &[Value], span: Span) -> Result<Value> {
        let mut items = Vec::new();
        for list in lists {
            match list {
                Value::List(list) => items.extend_from_slice(&list.items),
                Value::Unknown(_) => items.push(list.clone()),
                _ => return Err(self.misfit(span, "a list", list)),
            }
        }
        Ok(Value::list(items))
    }

    fn run_loop(
        &mut self,
        name: &str,
        inputs: &[Expr],
        variables: &[Name],
        body: &Expr,
        scope: Scope,
    ) -> Result<Value> {
        let mut inputs_left = self.evaluate_all(inputs, scope)?;
        let (over, variable) = (inputs_left.pop().expect("there is one"), variables[variables.len() - 1]);
        let items = match &over {
            Value::List(list) => &list.items,
            Value::Dag(dag) if name == "foreach" => return self.map_dag(dag, variable, body, scope),
            Value::Unknown(_) => return Ok(over),
            _ => return Err(self.misfit(inputs[inputs.len() - 1].span, "a list", &over)),
        };
        let (mut so_far, mut results) = (inputs_left.pop(), Vec::new());
        self.spend(body.span, items.len() as u64)?;
        for item in items {
            let mut inner = self.bind(scope, variable, Slot::Done(item.clone()));
            if let Some(before) = so_far.take() {
                inner = self.bind(inner, variables[0], Slot::Done(before));
                so_far = Some(self.evaluate(body, inner)?);
            } else if name == "foreach" {
                results.push(self.evaluate(body, inner)?);
            } else if self.truth(body, inner)? != Ok(false) {
                results.push(item.clone());
            }
        }
        Ok(so_far.unwrap_or_else(|| Value::list(results)))
    }
}
