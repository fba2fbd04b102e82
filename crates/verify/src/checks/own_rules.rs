//! Evaluates the `rule` clauses of a definition.

use irlab_ir::schema::*;
use irlab_ir::*;

rule! {
    /// Constraints say what each operand may be by itself. How they must fit together, such as the inner sizes
    /// of a matrix product, is up to the dialect's author, who states it in a `rule` clause of the op's
    /// definition. Passes over that dialect can then rely on it without checking again.
    pub OWN_RULE = "op.own-rule", "An op obeys the rules of its definition",
}

#[derive(Clone)]
enum Datum {
    /// A dynamic size, or an optional part that is left out. It might be anything, so it breaks no rule.
    Unknown,
    /// Such as the third size of a matrix. It equals nothing.
    Missing,
    Truth(bool),
    Number(i64),
    Text(String),
    Type(Type),
    List(Vec<Datum>),
}

use Datum::{List, Missing, Number, Text, Truth, Unknown};

#[inline(never)]
pub fn check(ir: &Ir, op: Op, rule: &OwnRule) -> Result {
    let rounds = rule.for_each.iter().map(|&list| ir.variable_values(op, list).len()).max().unwrap_or(1);
    let mut rounds = (0..rounds).map(|position| Round { ir, op, rule, position });
    let Some(broken) = rounds.find(|round| matches!(round.evaluate(&rule.condition), Truth(false))) else {
        return Ok(());
    };
    let message: String = rule.message.iter().map(|term| broken.show(&broken.evaluate(term))).collect();
    Err(op_error!(ir, op, OWN_RULE, "{message}")
        .help(format!("This breaks the rule `{}` in the op's definition.", rule.text)))
}

struct Round<'a, 'c> {
    ir: &'a Ir<'c>,
    op: Op,
    rule: &'a OwnRule,
    /// In each of the rule's lists.
    position: usize,
}

fn of_type(ty: Type) -> Datum {
    if ty == Type::UNKNOWN { Unknown } else { Datum::Type(ty) }
}

impl Round<'_, '_> {
    fn evaluate(&self, term: &Term) -> Datum {
        match term {
            Term::Number(number) => Number(*number),
            Term::Text(text) => Text(text.clone()),
            Term::Type(literal) => Datum::Type(literal.ty(self.ir)),
            Term::Part(reading, variable) => self.read(*reading, *variable).unwrap_or(Unknown),
            Term::Apply(operation, terms) => {
                self.apply(*operation, terms.iter().map(|term| self.evaluate(term)).collect())
            }
        }
    }

    fn read(&self, reading: Reading, variable: Variable) -> Option<Datum> {
        let Self { ir, op, .. } = *self;
        let types = |values: &[Value]| List(values.iter().map(|&value| of_type(ir.type_of(value))).collect());
        let values = ir.variable_values(op, variable);
        Some(match (reading, variable) {
            (Reading::Has, Variable::Attr(slot)) => Truth(ir.slots(op)[usize::from(slot)].is_some()),
            (_, Variable::Attr(slot)) => {
                let declared = &ir.schema(op).attrs[usize::from(slot)];
                let attr = ir.slots(op)[usize::from(slot)].or_else(|| declared.default(ir))?;
                match (reading, declared.constraint.test.base()) {
                    (Reading::Type, _) => ir.attr_type(attr).map_or(Missing, of_type),
                    (_, AttrTest::Class(AttrClass::Bool)) => Truth(ir.as_bool(attr)?),
                    (_, AttrTest::Enum(named)) => {
                        let mut case = String::new();
                        ir.enum_schema(named.id(ir)).write(ir.as_enum(attr)?, &mut case);
                        Text(case)
                    }
                    _ => self.content(attr),
                }
            }
            (_, Variable::Region(index)) => {
                let region = *ir.regions(op).get(usize::from(index))?;
                match reading {
                    Reading::Has => Truth(ir.entry_block(region).is_some()),
                    Reading::Count => Number(ir.blocks(region).count() as i64),
                    Reading::Arguments => types(ir.arguments(ir.entry_block(region)?)),
                    _ => {
                        let last = ir.last_op(ir.last_block(region)?)?;
                        let is_sound =
                            ir.has_trait(last, Trait::Terminator) && !ir.operands(last).contains(&Value::NULL);
                        types(is_sound.then(|| ir.operands(last))?)
                    }
                }
            }
            (Reading::Has, _) => Truth(!values.is_empty()),
            (Reading::Count, _) => Number(values.len() as i64),
            (Reading::Types, _) => types(values),
            _ if self.rule.for_each.contains(&variable) => of_type(ir.type_of(*values.get(self.position)?)),
            _ => of_type(ir.type_of(*values.first()?)),
        })
    }

    fn content(&self, attr: Attr) -> Datum {
        let ir = self.ir;
        let scalar = |attr: Attr| {
            let text = || ir.as_str(attr).map(|text| Text(text.into()));
            ir.as_int(attr).map(Number).or_else(text).or_else(|| ir.as_type(attr).map(of_type)).unwrap_or(Missing)
        };
        match ir.attr_kind(attr) {
            AttrKind::Array(items) => List(items.iter().copied().map(scalar).collect()),
            AttrKind::DenseArray(array) if ir.is_int_or_index(array.element) => {
                List(array.ints().map(Number).collect())
            }
            AttrKind::DenseArray(array) => List(vec![Missing; array.len()]),
            _ => scalar(attr),
        }
    }

    fn apply(&self, operation: Operation, data: Vec<Datum>) -> Datum {
        use Operation as Do;
        let ir = self.ir;
        let number = |result: Option<i64>| result.map_or(Missing, Number);
        let fold = |items: &[Datum], start: i64, step: fn(i64, i64) -> Option<i64>| {
            items.iter().fold(Number(start), |so_far, item| match (so_far, item) {
                (Number(left), Number(right)) => number(step(left, *right)),
                (Missing, _) | (_, Missing) => Missing,
                _ => Unknown,
            })
        };
        match (operation, &data[..]) {
            (Do::List, _) => List(data),
            (Do::And, [Truth(false), _] | [_, Truth(false)]) => Truth(false),
            (Do::Or, [Truth(true), _] | [_, Truth(true)]) => Truth(true),
            (Do::And | Do::Or, [Truth(both), Truth(_)]) => Truth(*both),
            (Do::Equal, [left, right]) => equal(left, right).map_or(Unknown, Truth),
            (Do::Less | Do::AtMost, [Missing, _] | [_, Missing]) => Truth(false),
            (_, [Missing, ..] | [_, Missing]) => Missing,
            (Do::Not, [Truth(truth)]) => Truth(!truth),
            (Do::Less, [Number(left), Number(right)]) => Truth(left < right),
            (Do::AtMost, [Number(left), Number(right)]) => Truth(left <= right),
            (Do::Negate, [Number(value)]) => number(value.checked_neg()),
            (Do::Quotient, [Number(left), Number(right)]) => number(left.checked_div(*right)),
            (Do::Remainder, [Number(left), Number(right)]) => number(left.checked_rem(*right)),
            (Do::Sum, [List(items)]) => fold(items, 0, i64::checked_add),
            (Do::Product, [List(items)]) => fold(items, 1, i64::checked_mul),
            (Do::Length, [List(items)]) => Number(items.len() as i64),
            (Do::Reverse, [List(items)]) => List(items.iter().rev().cloned().collect()),
            (Do::Item, [List(items), Number(index)]) => {
                let index = if *index < 0 { index + items.len() as i64 } else { *index };
                usize::try_from(index).ok().and_then(|index| items.get(index)).cloned().unwrap_or(Missing)
            }
            (Do::ElementType, [Datum::Type(ty)]) => Datum::Type(ir.element_type(*ty)),
            (Do::Width, [Datum::Type(ty)]) => number(ir.bit_width(ir.element_type(*ty)).map(i64::from)),
            (Do::Shape, [Datum::Type(ty)]) => match ir.shape(*ty) {
                Some(shape) => {
                    List(shape.iter().map(|&size| if size == DYNAMIC { Unknown } else { Number(size) }).collect())
                }
                None if ir.is_shaped(*ty) => Unknown,
                None => List(Vec::new()),
            },
            _ => Unknown,
        }
    }

    fn show(&self, datum: &Datum) -> String {
        match datum {
            Unknown => "?".into(),
            Missing => "none".into(),
            Truth(truth) => truth.to_string(),
            Number(number) => number.to_string(),
            Text(text) => text.clone(),
            Datum::Type(ty) => self.ir.show(*ty).to_string(),
            List(items) => format!("[{}]", items.iter().map(|item| self.show(item)).collect::<Vec<_>>().join(", ")),
        }
    }
}

/// Nothing if it depends on what is unknown.
fn equal(left: &Datum, right: &Datum) -> Option<bool> {
    Some(match (left, right) {
        (Unknown, _) | (_, Unknown) => return None,
        (Truth(left), Truth(right)) => left == right,
        (Number(left), Number(right)) => left == right,
        (Text(left), Text(right)) => left == right,
        (Datum::Type(left), Datum::Type(right)) => left == right,
        (List(left), List(right)) if left.len() == right.len() => {
            let mut pairs = left.iter().zip(right).map(|(left, right)| equal(left, right));
            if pairs.clone().any(|same| same == Some(false)) {
                return Some(false);
            }
            return pairs.find(Option::is_none).unwrap_or(Some(true));
        }
        _ => false,
    })
}
