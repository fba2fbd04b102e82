//! The operators that start with `!`.

use regex_lite::Regex;

use super::Evaluator;
use super::scope::Scope;
use crate::ast::{Expr, Type};
use crate::problem::{ProblemKind, Result};
use crate::{RecordId, Span, Value};

const ANY: usize = usize::MAX;

/// Each with the least and the most arguments that it takes.
#[rustfmt::skip]
pub const OPERATORS: &[(&str, usize, usize)] = &[
    ("add", 2, ANY), ("and", 2, ANY), ("cast", 1, 1), ("con", 2, ANY), ("cond", 2, ANY), ("dag", 3, 3), ("div", 2, 2),
    ("empty", 1, 1), ("eq", 2, 2), ("exists", 1, 1), ("filter", 3, 3), ("find", 2, 3), ("foldl", 5, 5), ("foreach", 3, 3),
    ("ge", 2, 2), ("getdagarg", 2, 2), ("getdagname", 2, 2), ("getdagop", 1, 1), ("getdagopname", 1, 1), ("getop", 1, 1),
    ("gt", 2, 2), ("head", 1, 1), ("if", 3, 3), ("initialized", 1, 1), ("instances", 0, 1), ("interleave", 2, 2),
    ("isa", 1, 1), ("le", 2, 2), ("listconcat", 2, ANY), ("listflatten", 1, 1), ("listremove", 2, 2), ("listsplat", 2, 2),
    ("logtwo", 1, 1), ("lt", 2, 2), ("match", 2, 2), ("mul", 2, ANY), ("ne", 2, 2), ("not", 1, 1), ("or", 2, ANY),
    ("range", 1, 3), ("repr", 1, 1), ("setdagarg", 3, 3), ("setdagname", 3, 3), ("setdagop", 2, 2), ("setdagopname", 2, 2),
    ("setop", 2, 2), ("shl", 2, 2), ("size", 1, 1), ("sra", 2, 2), ("srl", 2, 2), ("strconcat", 2, ANY), ("sub", 2, 2),
    ("subst", 3, 3), ("substr", 2, 3), ("tail", 1, 1), ("tolower", 1, 1), ("toupper", 1, 1), ("xor", 2, ANY),
];

fn refuse<T>(span: Span, message: &str) -> Result<T> {
    Err(ProblemKind::Value.at(span, message))
}

impl Evaluator {
    pub(super) fn operator(
        &mut self,
        name: &str,
        ty: Option<&Type>,
        arguments: &[Expr],
        span: Span,
        scope: Scope,
    ) -> Result<Value> {
        match name {
            "if" => match self.truth(&arguments[0], scope)? {
                Ok(holds) => self.evaluate(&arguments[if holds { 1 } else { 2 }], scope),
                Err(unknown) => Ok(unknown),
            },
            "cond" => {
                for case in arguments.chunks(2) {
                    self.steps += 1;
                    match self.truth(&case[0], scope)? {
                        Ok(true) => return self.evaluate(&case[1], scope),
                        Ok(false) => {}
                        Err(unknown) => return Ok(unknown),
                    }
                }
                refuse(span, "no condition of this `!cond` holds")
            }
            _ => {
                let mut values = Vec::with_capacity(arguments.len());
                for argument in arguments {
                    let value = self.evaluate(argument, scope)?;
                    if matches!((name, &value), ("and", Value::Int(0)) | ("or", Value::Int(-1))) {
                        return Ok(value);
                    }
                    values.push(value);
                }
                self.apply(name, ty.unwrap_or(&Type::Any), &values, span)
            }
        }
    }

    /// Apart from `operator`, whose frame is on the stack at each level of an expression.
    #[inline(never)]
    fn apply(&mut self, name: &str, ty: &Type, values: &[Value], span: Span) -> Result<Value> {
        if !matches!(name, "size" | "empty" | "head" | "initialized") {
            self.spend(span, values.iter().map(|value| value.size().parts).sum())?;
        }
        let unknown = values.iter().find(|value| matches!(value, Value::Unknown(_)));
        let result =
            match name {
                "listconcat" => self.join_lists(values, span)?,
                _ if let Some(unknown) = unknown => unknown.clone(),
                "add" | "sub" | "mul" | "div" | "and" | "or" | "xor" | "shl" | "sra" | "srl" | "not" | "logtwo" => {
                    let numbers = values.iter().map(|value| self.int(value, span)).collect::<Result<Vec<_>>>()?;
                    let result = arithmetic(name, &numbers);
                    Value::Int(result.ok_or_else(|| {
                        ProblemKind::Value.at(span, format!("`!{name}` is not defined for {numbers:?}"))
                    })?)
                }
                "eq" | "ne" | "lt" | "le" | "gt" | "ge" => self.compare(name, &values[0], &values[1], span)?.into(),
                "initialized" => (values[0] != Value::Unset).into(),
                "isa" => self.is_a(&values[0], ty).into(),
                "cast" => self.cast(&values[0], ty, span)?,
                "exists" => {
                    self.named_record(self.text(&values[0], span)?).is_some_and(|record| self.is_a(&record, ty)).into()
                }
                "instances" => self.instances_of(ty, values.first(), span)?,
                "repr" => Value::Str(self.show(&values[0]).into()),
                "size" | "empty" => {
                    let size = match &values[0] {
                        Value::Str(text) => text.len(),
                        Value::Dag(dag) => dag.arguments.len(),
                        other => self.items(other, span)?.len(),
                    };
                    if name == "size" { Value::Int(size as i64) } else { (size == 0).into() }
                }
                "subst" if values[2].as_str().is_none() => values[if values[0] == values[2] { 1 } else { 2 }].clone(),
                "strconcat" | "subst" | "substr" | "find" | "match" | "tolower" | "toupper" => {
                    self.on_text(name, values, span)?
                }
                "range" => self.range(values, span)?,
                "listsplat" => {
                    let count = self.int(&values[1], span)? as u64;
                    self.spend(span, count)?;
                    Value::list(vec![values[0].clone(); count as usize])
                }
                "head" | "tail" | "interleave" | "listflatten" | "listremove" => self.on_list(name, values, span)?,
                "dag" => self.build_dag(values, span)?,
                "getdagarg" => Some(self.on_dag(name, values, span)?)
                    .and_then(|value| self.convert(value, ty))
                    .unwrap_or(Value::Unset),
                _ => self.on_dag(name, values, span)?,
            };
        self.made(span, result)
    }

    fn text<'v>(&self, value: &'v Value, span: Span) -> Result<&'v str> {
        value.as_str().ok_or_else(|| self.misfit(span, "a string", value))
    }

    fn items<'v>(&self, value: &'v Value, span: Span) -> Result<&'v [Value]> {
        value.as_list().ok_or_else(|| self.misfit(span, "a list", value))
    }

    fn named_record(&self, name: &str) -> Option<Value> {
        self.globals.get(&self.names.find(name)?).filter(|value| matches!(value, Value::Record(_))).cloned()
    }

    fn compare(&self, name: &str, left: &Value, right: &Value, span: Span) -> Result<bool> {
        let order = match (left, right) {
            (Value::Str(left), Value::Str(right)) => left.cmp(right),
            (Value::Record(_) | Value::Unset, _) | (_, Value::Unset) if matches!(name, "eq" | "ne") => {
                return Ok((left == right) == (name == "eq"));
            }
            _ => self.int(left, span)?.cmp(&self.int(right, span)?),
        };
        Ok(match name {
            "eq" => order.is_eq(),
            "ne" => order.is_ne(),
            "lt" => order.is_lt(),
            "le" => order.is_le(),
            "gt" => order.is_gt(),
            _ => order.is_ge(),
        })
    }

    fn cast(&mut self, value: &Value, ty: &Type, span: Span) -> Result<Value> {
        let value = match (value, ty) {
            (Value::Unset, _) => Value::Unset,
            (_, Type::String) => Value::Str(self.pasted_text(value, span)?),
            (Value::Str(name), Type::Class(_) | Type::Any) => match self.named_record(name) {
                Some(record) => record,
                None => {
                    let name = self.names.intern(name);
                    self.unknown(name, span, "a record", |this| this.globals.keys().copied().collect())?
                }
            },
            _ => value.clone(),
        };
        self.spend(span, self.cost_of_converting(&value, ty))?;
        self.convert(value.clone(), ty)
            .ok_or_else(|| self.misfit(span, "a value that can be cast to this type", &value))
    }

    /// Matching takes time in proportion to both the pattern and the text.
    fn regex(&mut self, pattern: &Value, text_length: usize, span: Span) -> Result<Regex> {
        const MOST_BYTES: usize = 16 << 10;
        self.spend(span, (MOST_BYTES / 64 * (1 + text_length)) as u64)?;
        let built = regex_lite::RegexBuilder::new(self.text(pattern, span)?).size_limit(MOST_BYTES).build();
        built.map_err(|error| ProblemKind::Value.at(span, format!("invalid regular expression: {error}")))
    }

    fn instances_of(&mut self, ty: &Type, pattern: Option<&Value>, span: Span) -> Result<Value> {
        self.spend(span, self.records.len() as u64)?;
        let mut found: Vec<_> =
            (0..self.records.len() as u32).map(RecordId).filter(|&id| self.is_a(&Value::Record(id), ty)).collect();
        if let Some(pattern) = pattern {
            let regex = self.regex(pattern, found.iter().map(|&id| self.record(id).name.len()).sum(), span)?;
            found.retain(|&id| regex.is_match(&self.record(id).name));
        }
        found.sort_by_key(|&id| &self.record(id).name);
        Ok(Value::list(found.into_iter().map(Value::Record).collect()))
    }

    fn on_text(&mut self, name: &str, values: &[Value], span: Span) -> Result<Value> {
        let first = self.text(&values[0], span)?;
        let position = |index: usize, absent: usize| match values.get(index) {
            Some(value) => {
                usize::try_from(self.int(value, span)?).or_else(|_| refuse(span, "a position cannot be negative"))
            }
            None => Ok(absent),
        };
        let rest_from =
            |start: usize| first.get(start..).map_or_else(|| refuse(span, "this position is not in the string"), Ok);
        let text = match name {
            "strconcat" => values.iter().map(|value| self.text(value, span)).collect::<Result<String>>()?,
            "tolower" => first.to_ascii_lowercase(),
            "toupper" => first.to_ascii_uppercase(),
            "substr" => {
                let rest = rest_from(position(1, 0)?)?;
                rest[..rest.floor_char_boundary(position(2, usize::MAX)?)].into()
            }
            "find" => {
                let start = position(2, 0)?;
                let found = rest_from(start)?.find(self.text(&values[1], span)?);
                return Ok(Value::Int(found.map_or(-1, |offset| (start + offset) as i64)));
            }
            "match" => return Ok(self.regex(&values[1], first.len(), span)?.is_match(first).into()),
            _ if first.is_empty() => return Ok(values[2].clone()),
            _ => {
                let (replacement, whole) = (self.text(&values[1], span)?, self.text(&values[2], span)?);
                self.spend(span, whole.matches(first).count() as u64 * (1 + replacement.len() as u64 / 32))?;
                whole.replace(first, replacement)
            }
        };
        Ok(Value::Str(text.into()))
    }

    fn on_list(&mut self, name: &str, values: &[Value], span: Span) -> Result<Value> {
        let items = self.items(&values[0], span)?;
        Ok(match (name, items) {
            ("head" | "tail", []) => return refuse(span, "the list is empty"),
            ("head", [first, ..]) => first.clone(),
            ("tail", [_, rest @ ..]) => Value::list(rest.to_vec()),
            ("listflatten", _) => Value::list(
                items.iter().flat_map(|item| item.as_list().unwrap_or(std::slice::from_ref(item))).cloned().collect(),
            ),
            ("listremove", _) => {
                let unwanted = self.items(&values[1], span)?;
                self.spend(span, values[0].size().parts.saturating_mul(unwanted.len() as u64) / 8)?;
                Value::list(items.iter().filter(|item| !unwanted.contains(item)).cloned().collect())
            }
            _ if let Some(unknown) = items.iter().find(|item| matches!(item, Value::Unknown(_))) => unknown.clone(),
            _ => {
                let separator = self.text(&values[1], span)?;
                let texts = items.iter().map(|item| self.pasted_text(item, span)).collect::<Result<Vec<_>>>()?;
                self.spend(span, texts.iter().map(|text| (text.len() + separator.len()) as u64 / 32).sum())?;
                Value::Str(texts.join(separator).into())
            }
        })
    }

    fn range(&mut self, values: &[Value], span: Span) -> Result<Value> {
        let number =
            |value: &Value| value.as_list().map_or_else(|| self.int(value, span), |items| Ok(items.len() as i64));
        let (start, end, step) = match values.iter().map(number).collect::<Result<Vec<_>>>()?[..] {
            [end] => (0, end, 1),
            [start, end] => (start, end, 1),
            [start, end, step] if step != 0 => (start, end, step),
            _ => return refuse(span, "the step of a range cannot be 0"),
        };
        let count = if (start < end) == (step > 0) { start.abs_diff(end).div_ceil(step.unsigned_abs()) } else { 0 };
        self.spend(span, count)?;
        Ok(Value::list(
            (0..count as i64).map(|index| Value::Int(start.wrapping_add(index.wrapping_mul(step)))).collect(),
        ))
    }
}

fn arithmetic(name: &str, numbers: &[i64]) -> Option<i64> {
    let (&first, rest) = numbers.split_first()?;
    match name {
        "not" => return Some((first == 0).into()),
        "logtwo" => return first.checked_ilog2().map(i64::from),
        _ => {}
    }
    rest.iter().try_fold(first, |left, &right| match name {
        "add" => Some(left.wrapping_add(right)),
        "sub" => Some(left.wrapping_sub(right)),
        "mul" => Some(left.wrapping_mul(right)),
        "div" => left.checked_div(right),
        "and" => Some(left & right),
        "or" => Some(left | right),
        "xor" => Some(left ^ right),
        "shl" => left.checked_shl(right.try_into().ok()?),
        "sra" => left.checked_shr(right.try_into().ok()?),
        _ => (left as u64).checked_shr(right.try_into().ok()?).map(|bits| bits as i64),
    })
}
