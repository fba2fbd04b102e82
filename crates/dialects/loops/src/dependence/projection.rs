//! Removing variables from a system, so that what is left speaks only of the others.

use super::system::{Form, MOST_CONSTRAINTS, System};

impl System {
    pub(super) fn rows(&mut self) -> impl Iterator<Item = &mut Form> {
        self.zeros.iter_mut().chain(&mut self.non_negatives)
    }

    fn substitute(&mut self, variable: usize, equation: &Form) {
        let pivot = equation.factor(variable);
        for row in self.rows().filter(|row| row.factor(variable) != 0) {
            *row = row.times(pivot.abs()).plus(equation, -row.factor(variable) * pivot.signum());
        }
    }

    /// Fails if the system has no solution, or has grown too large.
    fn normalize(&mut self) -> Option<()> {
        for equation in &mut self.zeros {
            if equation.is_large() || !equation.reduce() || equation.as_constant().is_some_and(|rest| rest != 0) {
                return None;
            }
        }
        self.zeros.retain(|equation| equation.as_constant().is_none());
        self.tidy().ok()
    }

    fn bounds_of(&self, variable: usize, sign: i128) -> impl Iterator<Item = &Form> {
        self.non_negatives.iter().filter(move |row| row.factor(variable).signum() == sign)
    }

    /// Keeps each solution for the other variables, and may add some.
    pub(super) fn project_out(&mut self, variable: usize) -> Option<()> {
        self.normalize()?;
        let size = |&at: &usize| self.zeros[at].factor(variable).abs();
        match (0..self.zeros.len()).filter(|at| size(at) != 0).min_by_key(size) {
            Some(at) => {
                let equation = self.zeros.remove(at);
                self.substitute(variable, &equation);
            }
            None => self.eliminate(variable),
        }
        self.normalize()
    }

    /// Keeps only solutions for the other variables that leave room for an integer value of this one.
    fn project_out_strictly(&mut self, variable: usize) -> Option<()> {
        let mut rows = Vec::new();
        for lower in self.bounds_of(variable, 1) {
            for upper in self.bounds_of(variable, -1) {
                let (below, above) = (lower.factor(variable), -upper.factor(variable));
                let room = i64::try_from((below - 1) * (above - 1)).ok()?;
                rows.push(lower.times(above).plus(upper, below).offset(-room));
            }
            if rows.len() > MOST_CONSTRAINTS {
                return None;
            }
        }
        self.non_negatives.retain(|row| row.factor(variable) == 0);
        self.non_negatives.extend(rows);
        self.normalize()
    }

    /// Takes out an equation that gives one of the variables without a division.
    fn take_definition(&mut self, is_wanted: impl Fn(usize) -> bool) -> Option<(usize, Form)> {
        let defined = |row: &Form| row.variables().filter(|&it| is_wanted(it) && row.factor(it).abs() == 1).last();
        let (at, variable) = self.zeros.iter().enumerate().find_map(|(at, row)| Some((at, defined(row)?)))?;
        Some((variable, self.zeros.remove(at)))
    }

    /// Removes each of these variables that an equation gives without a division.
    pub(super) fn use_definitions(&mut self, is_wanted: impl Fn(usize) -> bool) -> Option<()> {
        self.normalize()?;
        while let Some((variable, equation)) = self.take_definition(&is_wanted) {
            self.substitute(variable, &equation);
            self.normalize()?;
        }
        Some(())
    }

    /// What the other variables must meet, so that values for the `chosen` ones are sure to exist.
    fn conditions_for(mut self, chosen: &[usize]) -> Option<Vec<Form>> {
        self.use_definitions(|it| chosen.contains(&it))?;
        for equation in std::mem::take(&mut self.zeros) {
            self.non_negatives.extend([equation.times(-1), equation]);
        }
        for &variable in chosen.iter().rev() {
            self.project_out_strictly(variable)?;
        }
        Some(self.non_negatives)
    }

    /// This system is `given` with more constraints. Says whether each solution of `given` is sure to become one of
    /// it, with the right values for the `chosen` variables.
    pub(super) fn follows_from(mut self, mut given: Self, chosen: &[usize]) -> bool {
        self.zeros.drain(..given.zeros.len());
        self.non_negatives.drain(..given.non_negatives.len());
        given.variables = self.variables;
        let mut reduced = given.clone();
        while reduced.normalize().is_some()
            && let Some((variable, equation)) = reduced.take_definition(|_| true)
        {
            reduced.substitute(variable, &equation);
            self.substitute(variable, &equation);
        }
        let are_met = |conditions: Vec<Form>| conditions.iter().all(|row| reduced.implies_non_negative(row));
        self.conditions_for(chosen).is_some_and(are_met) || !given.may_have_solution()
    }

    pub(super) fn implies_non_negative(&self, row: &Form) -> bool {
        self.non_negatives.contains(row) || self.implies_at_most(&Form::constant(0), row)
    }
}
