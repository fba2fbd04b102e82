//! Dags, and the operators on them.

use std::rc::Rc;

use super::Evaluator;
use super::scope::{Scope, Slot};
use crate::ast::Expr;
use crate::names::Name;
use crate::problem::{ProblemKind, Result};
use crate::{Dag, Span, Value};

type Label = Option<Rc<str>>;

fn label_value(label: &Label) -> Value {
    label.clone().map_or(Value::Unset, Value::Str)
}

impl Evaluator {
    pub(super) fn dag(
        &mut self,
        operator: &Expr,
        name: &Label,
        arguments: &[(Expr, Label)],
        scope: Scope,
    ) -> Result<Value> {
        let (operator, mut values) = (self.evaluate(operator, scope)?, Vec::with_capacity(arguments.len()));
        for (argument, label) in arguments {
            values.push((self.evaluate(argument, scope)?, label.clone()));
        }
        Ok(Value::dag(operator, name.clone(), values))
    }

    /// `!foreach` over the operator and the arguments, and those of the dags among them.
    pub(super) fn map_dag(&mut self, dag: &Dag, variable: Name, body: &Expr, scope: Scope) -> Result<Value> {
        let mut map = |value: &Value| {
            self.deeper(body.span, |this| match value {
                Value::Dag(inner) => this.map_dag(inner, variable, body, scope),
                _ => {
                    let inner = this.bind(scope, variable, Slot::Done(value.clone()));
                    this.evaluate(body, inner)
                }
            })
        };
        let operator = map(&dag.operator)?;
        let arguments = dag.arguments.iter().map(|(value, label)| Ok((map(value)?, label.clone())));
        Ok(Value::dag(operator, dag.name.clone(), arguments.collect::<Result<_>>()?))
    }

    fn label(&self, value: &Value, span: Span) -> Result<Label> {
        match value {
            Value::Str(name) => Ok(Some(name.clone())),
            Value::Unset => Ok(None),
            _ => Err(self.misfit(span, "a string", value)),
        }
    }

    /// `key` is a position or a name.
    fn argument_index(&self, dag: &Dag, key: &Value, span: Span) -> Result<usize> {
        let index = match key {
            Value::Str(name) => dag.arguments.iter().position(|(_, label)| label.as_ref() == Some(name)),
            _ => usize::try_from(self.int(key, span)?).ok().filter(|&index| index < dag.arguments.len()),
        };
        index.ok_or_else(|| ProblemKind::Value.at(span, format!("the dag has no argument {}", self.show(key))))
    }

    /// `!dag(operator, arguments, names)`, where either list may be unset.
    pub(super) fn build_dag(&self, values: &[Value], span: Span) -> Result<Value> {
        let (arguments, names) = (values[1].as_list().unwrap_or_default(), values[2].as_list().unwrap_or_default());
        let argument = |index: usize| {
            let label = names.get(index).map_or(Ok(None), |name| self.label(name, span))?;
            Ok((arguments.get(index).cloned().unwrap_or(Value::Unset), label))
        };
        let arguments = (0..arguments.len().max(names.len())).map(argument).collect::<Result<_>>()?;
        Ok(Value::dag(values[0].clone(), None, arguments))
    }

    /// An operator whose first argument is a dag.
    pub(super) fn on_dag(&self, operator: &str, values: &[Value], span: Span) -> Result<Value> {
        let as_dag = |value: &'_ Value| match value {
            Value::Dag(dag) => Ok(dag.clone()),
            _ => Err(self.misfit(span, "a dag", value)),
        };
        let dag = as_dag(&values[0])?;
        let (mut head, mut name, mut arguments) = (dag.operator.clone(), dag.name.clone(), dag.arguments.clone());
        match operator {
            "getdagop" | "getop" => return Ok(head),
            "getdagopname" => return Ok(label_value(&name)),
            "getdagarg" => return Ok(arguments.swap_remove(self.argument_index(&dag, &values[1], span)?).0),
            "getdagname" => return Ok(label_value(&arguments[self.argument_index(&dag, &values[1], span)?].1)),
            "setdagop" | "setop" => head = values[1].clone(),
            "setdagopname" => name = self.label(&values[1], span)?,
            "setdagarg" => arguments[self.argument_index(&dag, &values[1], span)?].0 = values[2].clone(),
            "setdagname" => arguments[self.argument_index(&dag, &values[1], span)?].1 = self.label(&values[2], span)?,
            _ => {
                for other in values[1..].iter().map(as_dag) {
                    let other = other?;
                    if head == Value::Unset {
                        head = other.operator.clone();
                    } else if other.operator != Value::Unset && other.operator != head {
                        return Err(ProblemKind::Value.at(span, "`!con` joins only dags that have the same operator"));
                    }
                    name = name.or(other.name.clone());
                    arguments.extend_from_slice(&other.arguments);
                }
            }
        }
        Ok(Value::dag(head, name, arguments))
    }
}
