//! Systems of linear constraints on integers, and whether they can have a solution.

use irlab_dialects_memory::affine::simplify::gcd;
use irlab_ir::*;

/// A constant, and then a factor for each variable. Missing factors are 0.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Form(pub(super) SmallVec<[i128; 8]>);

/// The product of two numbers below this cannot overflow.
const LARGE: u128 = 1 << 62;

/// Eliminating a variable can square the number of constraints.
pub(super) const MOST_CONSTRAINTS: usize = 512;

/// Solving takes at least cubic time in the number of variables.
const MOST_VARIABLES: usize = 80;

impl Form {
    pub fn constant(value: i64) -> Self {
        Self(smallvec![value.into()])
    }

    pub(super) fn of_variable(variable: usize) -> Self {
        let mut form = Self(smallvec![0; variable + 1]);
        form.0[variable] = 1;
        form
    }

    pub(super) fn factor(&self, variable: usize) -> i128 {
        self.0.get(variable).copied().unwrap_or(0)
    }

    pub(super) fn variables(&self) -> impl Iterator<Item = usize> + '_ {
        (1..self.0.len()).filter(|&variable| self.0[variable] != 0)
    }

    pub fn as_constant(&self) -> Option<i64> {
        self.variables().next().is_none().then(|| self.factor(0).try_into().ok())?
    }

    pub(super) fn equals(&self, other: &Self) -> bool {
        self.plus(other, -1).as_constant() == Some(0)
    }

    pub fn is_large(&self) -> bool {
        self.0.iter().any(|factor| factor.unsigned_abs() >= LARGE)
    }

    /// `self + other * times`
    pub fn plus(&self, other: &Self, times: i128) -> Self {
        let length = self.0.len().max(other.0.len());
        Self((0..length).map(|at| self.factor(at).saturating_add(other.factor(at).saturating_mul(times))).collect())
    }

    pub fn times(&self, factor: i128) -> Self {
        Self::default().plus(self, factor)
    }

    pub fn offset(&self, by: i64) -> Self {
        self.plus(&Self::constant(by), 1)
    }

    /// Divides by the common divisor of the factors, rounding the constant down. Says whether that was exact.
    pub(super) fn reduce(&mut self) -> bool {
        let common = self.0.iter().skip(1).fold(0, |common, factor| gcd(common, factor.unsigned_abs() as u64));
        if common <= 1 {
            return true;
        }
        let is_exact = self.0[0] % i128::from(common) == 0;
        for factor in &mut self.0 {
            *factor = factor.div_euclid(common.into());
        }
        is_exact
    }
}

#[derive(Clone, Default)]
pub struct System {
    pub(super) variables: usize,
    pub(super) zeros: Vec<Form>,
    pub(super) non_negatives: Vec<Form>,
}

/// Why solving ended early.
pub(super) enum Stop {
    NoSolution,
    TooHard,
}

impl System {
    pub fn variable(&mut self) -> Form {
        self.variables += 1;
        Form::of_variable(self.variables)
    }

    pub fn equal(&mut self, left: &Form, right: &Form) {
        self.zeros.push(left.plus(right, -1));
    }

    pub fn at_most(&mut self, left: &Form, right: &Form) {
        self.non_negatives.push(right.plus(left, -1));
    }

    pub fn less(&mut self, left: &Form, right: &Form) {
        self.at_most(&left.offset(1), right);
    }

    /// The quotient by a positive number, rounded down.
    pub fn quotient(&mut self, dividend: &Form, divisor: i64) -> Form {
        let quotient = self.variable();
        let multiple = quotient.times(divisor.into());
        self.at_most(&multiple, dividend);
        self.less(dividend, &multiple.offset(divisor));
        quotient
    }

    /// False only if there is certainly none.
    pub fn may_have_solution(mut self) -> bool {
        !matches!(self.project(0), Err(Stop::NoSolution))
    }

    /// Whether each solution has `left <= right`.
    pub fn implies_at_most(&self, left: &Form, right: &Form) -> bool {
        let mut contrary = self.clone();
        contrary.less(right, left);
        !contrary.may_have_solution()
    }

    /// Numbers that the form is never below and never above.
    pub fn range(mut self, form: &Form) -> [Option<i64>; 2] {
        let (value, kept) = (self.variable(), self.variables);
        self.at_most(&value, form);
        self.at_most(form, &value);
        if self.project(kept).is_err() {
            return [None; 2];
        }
        let limits = |sign: i128| {
            let rows = self.non_negatives.iter().filter(move |row| row.factor(kept) == sign);
            rows.filter_map(move |row| i64::try_from(-sign * row.factor(0)).ok())
        };
        [limits(1).max(), limits(-1).min()]
    }

    /// Eliminates all variables but `kept`, which is in no equation. 0 keeps none.
    fn project(&mut self, kept: usize) -> Result<(), Stop> {
        if self.variables > MOST_VARIABLES {
            return Err(Stop::TooHard);
        }
        while let Some(equation) = self.zeros.pop() {
            self.solve(equation)?;
        }
        loop {
            self.tidy()?;
            let cost = |variable: usize| {
                let count =
                    |sign| self.non_negatives.iter().filter(|row| row.factor(variable).signum() == sign).count();
                let (lower, upper) = (count(1), count(-1));
                (variable != kept && lower + upper > 0).then_some((lower * upper, variable))
            };
            match (1..=self.variables).filter_map(cost).min() {
                None => return Ok(()),
                Some((pairs, _)) if pairs > MOST_CONSTRAINTS => return Err(Stop::TooHard),
                Some((_, variable)) => self.eliminate(variable),
            }
        }
    }

    /// Uses up an equation. Changes of variable, as in Euclid's algorithm, bring one of its factors down to 1.
    fn solve(&mut self, mut equation: Form) -> Result<(), Stop> {
        loop {
            if equation.is_large() || self.zeros.iter().chain(&self.non_negatives).any(Form::is_large) {
                return Err(Stop::TooHard);
            }
            let is_divisible = equation.reduce();
            let Some(variable) = equation.variables().min_by_key(|&it| equation.factor(it).abs()) else {
                return if equation.factor(0) == 0 { Ok(()) } else { Err(Stop::NoSolution) };
            };
            if !is_divisible {
                return Err(Stop::NoSolution);
            }
            let least = equation.factor(variable);
            let mut change = Form(equation.0.iter().map(|factor| factor.div_euclid(least)).collect());
            let is_last = least.abs() == 1;
            change.0[variable] = is_last.into();
            for row in self.zeros.iter_mut().chain(&mut self.non_negatives).chain([&mut equation]) {
                if row.factor(variable) != 0 {
                    *row = row.plus(&change, -row.factor(variable));
                }
            }
            if is_last {
                return Ok(());
            }
        }
    }

    /// Tightens each inequality to integers, and drops those that say nothing new.
    pub(super) fn tidy(&mut self) -> Result<(), Stop> {
        if self.non_negatives.len() > MOST_CONSTRAINTS || self.non_negatives.iter().any(Form::is_large) {
            return Err(Stop::TooHard);
        }
        for mut row in std::mem::take(&mut self.non_negatives) {
            row.reduce();
            row.0.resize(self.variables + 1, 0);
            if row.variables().next().is_none() {
                if row.0[0] < 0 {
                    return Err(Stop::NoSolution);
                }
            } else if let Some(parallel) = self.non_negatives.iter_mut().find(|other| other.0[1..] == row.0[1..]) {
                parallel.0[0] = parallel.0[0].min(row.0[0]);
            } else {
                self.non_negatives.push(row);
            }
        }
        Ok(())
    }

    /// Fourier and Motzkin's step: each lower bound of the variable is at most each upper bound.
    pub(super) fn eliminate(&mut self, variable: usize) {
        let (bounds, rest): (Vec<_>, Vec<_>) = self.non_negatives.drain(..).partition(|row| row.factor(variable) != 0);
        self.non_negatives = rest;
        for lower in bounds.iter().filter(|row| row.factor(variable) > 0) {
            for upper in bounds.iter().filter(|row| row.factor(variable) < 0) {
                self.non_negatives.push(lower.times(-upper.factor(variable)).plus(upper, lower.factor(variable)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_system_with_a_solution_is_never_called_empty_and_most_others_are() {
        let (mut empty, mut found_empty) = (0, 0);
        for seed in 0..2000 {
            let (mut rng, mut system) = (fastrand::Rng::with_seed(seed), System::default());
            for _ in 0..3 {
                let variable = system.variable();
                system.at_most(&Form::constant(-3), &variable);
                system.at_most(&variable, &Form::constant(3));
            }
            for _ in 0..3 {
                let form = Form((0..4).map(|_| rng.i128(-6..=6)).collect());
                if rng.bool() { &mut system.zeros } else { &mut system.non_negatives }.push(form);
            }
            let has_solution = (0..343).any(|code| {
                let point = [1, code % 7 - 3, code / 7 % 7 - 3, code / 49 - 3];
                let value = |row: &Form| (0..4).map(|at| row.factor(at) * point[at]).sum::<i128>();
                system.zeros.iter().all(|row| value(row) == 0) && system.non_negatives.iter().all(|row| value(row) >= 0)
            });
            let may_have_solution = system.may_have_solution();
            assert!(may_have_solution || !has_solution, "{seed}");
            empty += usize::from(!has_solution);
            found_empty += usize::from(!may_have_solution);
        }
        assert!(found_empty * 100 >= empty * 95, "{found_empty} of {empty}");
    }
}
