//! Reads the bounds of some variables off a system, as affine expressions of values that the program has.

use irlab_dialects_memory::affine::compose::{Applied, Inputs};
use irlab_dialects_memory::affine::simplify::simplify;
use irlab_ir::*;

use super::facts::{Facts, Meaning};
use super::system::{Form, System};

pub struct Solver<'a, 'c> {
    ir: &'a Ir<'c>,
    system: System,
    /// Its operands are what the expressions are of.
    inputs: Applied,
    known: HashMap<usize, AffineExpr>,
    /// Whether a division, or a step of over 1, has gone into the system.
    has_divisions: bool,
}

fn variable_of(form: &Form) -> usize {
    form.variables().next().expect("the form is a variable")
}

impl<'a, 'c> Solver<'a, 'c> {
    /// Expressions may use the `given` counters, and values that stay the same. The `ignored` counters may be anything.
    pub fn new(facts: &Facts<'a, 'c>, given: &[(Value, Form)], ignored: &[Form]) -> Option<Self> {
        let (ir, mut inputs, mut known) = (facts.ir, Inputs::default(), HashMap::new());
        let mut system = facts.system.clone();
        for (value, form) in given {
            known.insert(variable_of(form), inputs.push(ir, *value, false));
        }
        let ignored: Vec<usize> = ignored.iter().map(variable_of).collect();
        for &variable in ignored.iter().rev() {
            system.project_out(variable)?;
        }
        let mut values = Vec::new();
        for (variable, meaning) in &facts.meanings {
            if let Meaning::Value(value) = *meaning {
                values.push(*variable);
                if facts.is_steady(value) && !known.contains_key(variable) && !ignored.contains(variable) {
                    known.insert(*variable, inputs.push(ir, value, true));
                }
            }
        }
        let mut solver = Self { ir, system, inputs: inputs.finish([]), known, has_divisions: false };
        solver.name_quotients(facts)?;
        solver.system.use_definitions(|it| !values.contains(&it) && !solver.known.contains_key(&it))?;
        let mut without_quotients = solver.system.clone();
        without_quotients.use_definitions(|it| !values.contains(&it))?;
        solver.has_divisions = without_quotients.rows().any(|row| row.variables().any(|it| !values.contains(&it)));
        facts.is_linear.then_some(solver)
    }

    /// A quotient of what is known is known too.
    fn name_quotients(&mut self, facts: &Facts) -> Option<()> {
        for (variable, meaning) in &facts.meanings {
            if let Meaning::Quotient(dividend, divisor) = meaning
                && let Some(dividend) = self.expression(dividend)
            {
                let quotient = match self.system.clone().range(&Form::of_variable(*variable)) {
                    [Some(least), Some(most)] if least == most => self.ir.affine_constant(least),
                    _ => self.divided(AffineOp::FloorDiv, dividend, (*divisor).into())?,
                };
                self.known.insert(*variable, quotient);
            }
        }
        Some(())
    }

    fn expression(&self, form: &Form) -> Option<AffineExpr> {
        let (ir, mut sum) = (self.ir, self.ir.affine_constant(form.factor(0).try_into().ok()?));
        for variable in form.variables() {
            let term = ir.affine_scaled(*self.known.get(&variable)?, form.factor(variable).try_into().ok()?);
            sum = ir.affine(AffineOp::Add, sum, term);
        }
        Some(simplify(ir, sum))
    }

    fn divided(&self, op: AffineOp, dividend: AffineExpr, divisor: i128) -> Option<AffineExpr> {
        Some(simplify(self.ir, self.ir.affine(op, dividend, self.ir.affine_constant(divisor.try_into().ok()?))))
    }

    /// The variable's value at which the row is zero. It is rounded to the side on which the row is positive.
    fn root(&self, row: &Form, variable: usize) -> Option<AffineExpr> {
        let factor = row.factor(variable);
        let mut rest = row.times(-factor.signum());
        rest.0[variable] = 0;
        if factor > 0 {
            rest.0[0] += factor - 1;
        }
        self.divided(AffineOp::FloorDiv, self.expression(&rest)?, factor.abs())
    }

    fn applied(&self, expr: AffineExpr) -> Applied {
        self.inputs.with_results([expr])
    }

    fn by_equation(&self, variable: usize) -> Option<AffineExpr> {
        let equations = self.system.zeros.iter().filter(|row| row.factor(variable) != 0);
        equations.map(|row| row.times(-row.factor(variable).signum())).find_map(|row| self.root(&row, variable))
    }

    /// With `4 * i + j = k`, and `j` from 0 to 3, `j` is `k mod 4`.
    fn as_remainder(&self, variable: usize, modulus: i128) -> Option<AffineExpr> {
        self.system.zeros.iter().filter(|row| row.factor(variable).abs() == 1).find_map(|row| {
            let mut dividend = row.times(-row.factor(variable));
            dividend.0[variable] = 0;
            let unknowns: Vec<_> = dividend.variables().filter(|it| !self.known.contains_key(it)).collect();
            if unknowns.is_empty() || unknowns.iter().any(|&it| dividend.factor(it) % modulus != 0) {
                return None;
            }
            for unknown in unknowns {
                dividend.0[unknown] = 0;
            }
            self.divided(AffineOp::Mod, self.expression(&dividend)?, modulus)
        })
    }

    /// The pair of bounds that leaves the fewest values, if that is a constant number: the first value, and how many.
    fn narrowest_span(&self, variable: usize) -> Option<(AffineExpr, i64)> {
        let (rows, mut spans) = (&self.system.non_negatives, Vec::new());
        for lower in rows.iter().filter(|row| row.factor(variable) > 0) {
            for width in rows.iter().filter_map(|upper| lower.plus(upper, 1).as_constant()) {
                let count = i64::try_from(i128::from(width) / lower.factor(variable) + 1).ok()?;
                spans.extend(self.root(lower, variable).map(|first| (first, count)));
            }
        }
        spans.into_iter().min_by_key(|&(_, count)| count).filter(|&(_, count)| count > 0)
    }

    /// The first of the values that a variable takes, and their number, if that is a constant.
    pub fn span(&self, of: &Form) -> Option<(Applied, i64)> {
        let variable = variable_of(of);
        let (first, count) = self.by_equation(variable).map(|it| (it, 1)).or_else(|| self.narrowest_span(variable))?;
        Some((self.applied(first), count))
    }

    fn only_value(&self, variable: usize, range: [Option<i64>; 2]) -> Option<AffineExpr> {
        let by_range = match range {
            [Some(least), Some(most)] if least == most => Some(self.ir.affine_constant(least)),
            [Some(0), Some(most)] => self.as_remainder(variable, i128::from(most) + 1),
            _ => None,
        };
        let as_quotient = || self.narrowest_span(variable).filter(|&(_, count)| count == 1).map(|(first, _)| first);
        by_range.or_else(|| self.by_equation(variable)).or_else(as_quotient)
    }

    /// The one bound on a side that does not follow from the other constraints. `sign` is 1 for the lower side.
    fn only_bound(&self, variable: usize, sign: i128) -> Option<AffineExpr> {
        let (mut system, mut found) = (self.system.clone(), Vec::new());
        for at in (0..system.non_negatives.len()).rev() {
            let row = system.non_negatives[at].clone();
            if row.factor(variable).signum() == sign
                && let Some(bound) = self.root(&row, variable)
            {
                system.non_negatives.remove(at);
                if !system.implies_non_negative(&row) {
                    system.non_negatives.push(row);
                    found.push(bound);
                }
            }
        }
        found.pop().filter(|_| found.is_empty())
    }

    /// For each counter, the least value that it takes and the one after the greatest. Where no one expression gives
    /// a bound, a constant does.
    pub fn bounds(mut self, counters: &[Form]) -> Option<Vec<[Applied; 2]>> {
        let ir = self.ir;
        let ranges: Vec<_> = counters.iter().map(|counter| self.system.clone().range(counter)).collect();
        let (variables, given): (Vec<_>, _) = (counters.iter().map(variable_of).collect(), self.known.clone());
        let mut solved_before = None;
        while solved_before.replace(self.known.len()) != Some(self.known.len()) {
            for (&variable, &range) in variables.iter().zip(&ranges) {
                if !self.known.contains_key(&variable)
                    && let Some(value) = self.only_value(variable, range)
                {
                    self.known.insert(variable, value);
                }
            }
        }
        let solved = std::mem::replace(&mut self.known, given);
        let bounds_of = |(variable, range): (&usize, [Option<i64>; 2])| {
            let side = |sign, constant: Option<i64>| {
                let bound = || if self.has_divisions { None } else { self.only_bound(*variable, sign) };
                solved.get(variable).copied().or_else(bound).or(constant.map(|it| ir.affine_constant(it)))
            };
            let end = simplify(ir, ir.affine(AffineOp::Add, side(-1, range[1])?, ir.affine_constant(1)));
            Some([side(1, range[0])?, end].map(|bound| self.applied(bound).canonical(ir)))
        };
        variables.iter().zip(ranges).map(bounds_of).collect()
    }
}
