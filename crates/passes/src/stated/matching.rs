//! Matches a rule's source pattern, or says why it does not match. The op need not be valid.

use irlab_ir::condition::{self, Datum, Parts};
use irlab_ir::schema::*;
use irlab_ir::*;

use crate::constant;

/// An operand or an attribute of an op, or what a symbol stands for.
#[derive(Clone, PartialEq)]
pub enum Bound {
    Values(Values),
    Attr(Option<Attr>),
}

pub struct Bindings<'c> {
    symbols: &'c OpSchema,
    dialect: &'c Dialect,
    /// A symbol is here as often as it was bound.
    bound: Vec<(Variable, Bound)>,
}

/// An op, and one of its operands or attributes.
type Place = (Op, Variable);

pub enum Miss<'c> {
    Broken(Op),
    NotMadeBy(Place, &'c str),
    NotConstant(Place),
    Fails(Place, &'c str),
    OtherCount(Place, usize),
    Differs(&'c str),
    Condition(&'c str),
}

impl Miss<'_> {
    pub fn words(&self, ir: &Ir) -> String {
        let part = |&(op, variable): &Place| {
            let name = match variable {
                Variable::Attr(slot) => &ir.schema(op).attrs[usize::from(slot)].name,
                Variable::Operand(index) => &ir.schema(op).operands[usize::from(index)].name,
                _ => unreachable!("a pattern has only operands and attributes"),
            };
            format!("`{name}` of `{}`", ir.op_name(op))
        };
        match self {
            Self::Broken(op) => format!("`{}` could not be read", ir.op_name(*op)),
            Self::NotMadeBy(place, op) => format!("{} does not come from `{op}`", part(place)),
            Self::NotConstant(place) => format!("{} is not a constant", part(place)),
            Self::Fails(place, summary) => format!("{} is not: {summary}", part(place)),
            Self::OtherCount(place, count) => format!("{} is not a list of {count}", part(place)),
            Self::Differs(name) => format!("the places named `{name}` do not hold the same"),
            Self::Condition(summary) => format!("this does not hold: {summary}"),
        }
    }
}

impl<'c> Bindings<'c> {
    pub fn of(ir: &Ir<'c>, rule: &'c RewriteRule, op: Op) -> Result<Self, Miss<'c>> {
        let dialect = ir.cx.dialect_of(ir.info(op)).expect("a rule's root is a registered op");
        let mut bindings = Self { symbols: &rule.symbols, dialect, bound: Vec::new() };
        bindings.op(ir, &rule.source, op)?;
        if let Some((symbol, _)) = bindings.bound.iter().find(|(symbol, bound)| bindings.get(*symbol) != Some(bound)) {
            return Err(Miss::Differs(match *symbol {
                Variable::Attr(index) => &rule.symbols.attrs[usize::from(index)].name,
                Variable::Operand(index) => &rule.symbols.operands[usize::from(index)].name,
                _ => unreachable!("a symbol is one of those"),
            }));
        }
        match rule.conditions.iter().find(|each| !matches!(bindings.evaluate(ir, &each.term), Datum::Truth(true))) {
            Some(unmet) => Err(Miss::Condition(&unmet.summary)),
            None => Ok(bindings),
        }
    }

    pub fn get(&self, symbol: Variable) -> Option<&Bound> {
        self.bound.iter().find(|(each, _)| *each == symbol).map(|(_, bound)| bound)
    }

    pub fn bind(&mut self, symbol: Option<Variable>, bound: &Bound) {
        self.bound.extend(symbol.map(|symbol| (symbol, bound.clone())));
    }

    pub fn evaluate(&self, ir: &Ir, term: &Term) -> Datum {
        condition::evaluate(ir, self.dialect, term, &SymbolParts { ir, bindings: self })
    }

    fn op(&mut self, ir: &Ir<'c>, pattern: &'c OpPattern, op: Op) -> Result<(), Miss<'c>> {
        if ir.info(op).schema.is_none() || ir.operands(op).contains(&Value::NULL) {
            return Err(Miss::Broken(op));
        }
        self.bind(pattern.binds, &Bound::Values(ir.results(op).into()));
        let mut arguments = pattern.arguments.iter().enumerate();
        while let Some((index, (part, argument))) = arguments.next() {
            let Some((_, (next_part, next))) = pattern.commutes.contains(&index).then(|| arguments.next()).flatten()
            else {
                self.part(ir, argument, (op, *part))?;
                continue;
            };
            let before = self.bound.len();
            let mut in_order = |first, second| {
                self.bound.truncate(before);
                self.part(ir, argument, (op, first)).and_then(|()| self.part(ir, next, (op, second)))
            };
            in_order(*part, *next_part).or_else(|miss| in_order(*next_part, *part).or(Err(miss)))?;
        }
        Ok(())
    }

    fn part(&mut self, ir: &Ir<'c>, pattern: &'c ArgumentPattern, place @ (op, part): Place) -> Result<(), Miss<'c>> {
        let bound = match part {
            Variable::Attr(slot) => Bound::Attr(
                ir.slots(op)[usize::from(slot)].or_else(|| ir.schema(op).attrs[usize::from(slot)].default(ir)),
            ),
            _ => Bound::Values(ir.variable_values(op, part).into()),
        };
        self.argument(ir, pattern, bound, place)
    }

    fn argument(
        &mut self,
        ir: &Ir<'c>,
        pattern: &'c ArgumentPattern,
        bound: Bound,
        place: Place,
    ) -> Result<(), Miss<'c>> {
        self.bind(pattern.binds, &bound);
        let values = if let Bound::Values(values) = &bound { &values[..] } else { &[] };
        let only = if let [only] = values { Some(*only) } else { None };
        match &pattern.test {
            ArgumentTest::Any => Ok(()),
            ArgumentTest::Holds(Condition { summary, term }) => {
                let holds = |subject: Datum| {
                    matches!(condition::evaluate(ir, self.dialect, term, &subject), Datum::Truth(true))
                };
                let is_met = match bound {
                    Bound::Attr(attr) => holds(Datum::Attr(attr.unwrap_or(Attr::ABSENT))),
                    Bound::Values(_) => values.iter().all(|&value| holds(Datum::of_type(ir.type_of(value)))),
                };
                if is_met { Ok(()) } else { Err(Miss::Fails(place, summary)) }
            }
            ArgumentTest::Op(inner) => {
                let maker = only.and_then(|value| ir.defining_op(value)).filter(|&maker| ir.is(maker, &inner.op));
                self.op(ir, inner, maker.ok_or(Miss::NotMadeBy(place, &inner.op))?)
            }
            ArgumentTest::Constant(inner) => {
                let value = only.and_then(|value| constant(ir, value)).ok_or(Miss::NotConstant(place))?;
                self.argument(ir, inner, Bound::Attr(Some(value)), place)
            }
            ArgumentTest::List(items) if items.len() != values.len() => Err(Miss::OtherCount(place, items.len())),
            ArgumentTest::List(items) => items
                .iter()
                .zip(values)
                .try_for_each(|(item, &value)| self.argument(ir, item, Bound::Values(smallvec![value]), place)),
        }
    }
}

struct SymbolParts<'a, 'c> {
    ir: &'a Ir<'c>,
    bindings: &'a Bindings<'a>,
}

impl Parts for SymbolParts<'_, '_> {
    fn read(&self, reading: Reading, symbol: Variable) -> Option<Datum> {
        match (self.bindings.get(symbol)?, symbol) {
            (Bound::Attr(attr), Variable::Attr(index)) => {
                condition::read_attr(self.ir, &self.bindings.symbols.attrs[usize::from(index)], *attr, reading)
            }
            (Bound::Values(values), _) => condition::read_values(self.ir, values, 0, reading),
            _ => None,
        }
    }
}
