//! Evaluates the conditions that definitions state: in `rule` clauses, and in constraints.

mod datum;
mod operations;
mod parts;

pub use datum::Datum;
pub use parts::{OpParts, ParamParts, read_attr, read_values};

use crate::hooks::Under;
use crate::schema::{OwnRule, Reading, Reason, Term, Variable};
use crate::*;

rule! {
    /// Constraints say what each operand or parameter may be by itself. How they must fit together, such as the inner
    /// sizes of a matrix product, is up to the dialect's author, who states it in a `rule` clause of the definition.
    /// Passes over that dialect can then rely on it without checking again.
    pub OWN_RULE = "op.own-rule", "An op, a type or an attribute obeys the rules of its definition",
}

/// What a condition is about.
pub trait Parts {
    /// Nothing if the part is absent.
    fn read(&self, reading: Reading, variable: Variable) -> Option<Datum>;

    fn subject(&self) -> Datum {
        Datum::Unknown
    }
}

impl Parts for Datum {
    fn read(&self, _: Reading, _: Variable) -> Option<Datum> {
        None
    }

    fn subject(&self) -> Datum {
        self.clone()
    }
}

/// One item of a list, within a condition on something else.
struct Item<'a>(&'a Datum, &'a dyn Parts);

impl Parts for Item<'_> {
    fn read(&self, reading: Reading, variable: Variable) -> Option<Datum> {
        self.1.read(reading, variable)
    }

    fn subject(&self) -> Datum {
        self.0.clone()
    }
}

/// `dialect` is the one whose definition holds the term.
#[inline(never)]
pub fn evaluate(cx: &Context, dialect: &Dialect, term: &Term, parts: &dyn Parts) -> Datum {
    let inner = |term: &Term| evaluate(cx, dialect, term, parts);
    match term {
        Term::Unknown | Term::Foreign(..) => Datum::Unknown,
        Term::Attr(literal) => Datum::Attr(literal.attr(cx)),
        Term::Absent => Datum::Attr(Attr::ABSENT),
        Term::Truth(truth) => Datum::Truth(*truth),
        Term::Number(number) => Datum::Number(*number),
        Term::Real(number) => Datum::Real(*number),
        Term::Text(text) => Datum::Text(text.clone()),
        Term::Type(literal) => Datum::Type(literal.ty(cx)),
        Term::Subject => parts.subject(),
        Term::Part(reading, variable) => parts.read(*reading, *variable).unwrap_or(Datum::Unknown),
        Term::Param(whole, name) => inner(whole).param(cx, name),
        Term::IsType(ty, test) => match inner(ty) {
            Datum::Type(ty) => Datum::Truth(test.accepts(cx, dialect, ty)),
            Datum::Unknown => Datum::Unknown,
            _ => Datum::Truth(false),
        },
        Term::IsAttr(attr, test) => match inner(attr) {
            Datum::Attr(attr) => Datum::Truth(test.accepts(cx, dialect, attr)),
            Datum::Unknown => Datum::Unknown,
            _ => Datum::Truth(false),
        },
        Term::ForAll(list, condition) => {
            let Datum::List(items) = inner(list).items(cx) else { return Datum::Unknown };
            let mut verdict = Datum::Truth(true);
            for item in &items {
                match evaluate(cx, dialect, condition, &Item(item, parts)) {
                    Datum::Truth(true) => {}
                    Datum::Truth(false) => return Datum::Truth(false),
                    _ => verdict = Datum::Unknown,
                }
            }
            verdict
        }
        Term::Apply(schema::Operation::List, terms) => Datum::List(terms.iter().map(inner).collect()),
        Term::Apply(operation, terms) => match &terms[..] {
            [only] => operations::unary(cx, *operation, inner(only)),
            [left, right] => operations::binary(cx, *operation, inner(left), inner(right)),
            _ => Datum::Unknown,
        },
    }
}

/// What is unknown breaks no condition.
pub fn holds(cx: &Context, dialect: &Dialect, term: &Term, parts: &dyn Parts) -> bool {
    !matches!(evaluate(cx, dialect, term, parts), Datum::Truth(false))
}

pub fn holds_for(cx: &Context, dialect: &Dialect, term: &Term, subject: Datum) -> bool {
    holds(cx, dialect, term, &subject)
}

/// `report` makes the error from the rule that was broken, and from the clause's message.
pub fn check(
    cx: &Context,
    dialect: &Dialect,
    rule: &OwnRule,
    parts: &dyn Parts,
    report: &dyn Fn(&'static Rule, String) -> Error,
) -> Result {
    if holds(cx, dialect, &rule.condition, parts) {
        return Ok(());
    }
    let message = rule.message.iter().map(|term| evaluate(cx, dialect, term, parts).show(cx)).collect();
    if let Some(Reason::BuiltIn(hook)) = rule.reason {
        return Err(report(dialect.hook_at::<Under>(hook).0, message));
    }
    let mut error = report(&OWN_RULE, message).help(format!("This breaks the rule `{}` in the definition.", rule.text));
    if let Some(Reason::Stated(index)) = rule.reason {
        error.stated_rule = Some(dialect.schema().stated_rules[index as usize].clone().into());
    }
    Err(error)
}
