//! An exercise, read and ready to hold answers against.

use irlab_protocol::{Check, Exercise, Program};
use irlab_syntax::Parsed;

use crate::goal::Goal;
use crate::judge::Judge;
use crate::meaning::Inventory;
use crate::outline::Outline;
use crate::reader::{Dialects, Reader};
use crate::reference::{Meaning, Reference};

pub struct Task<'e> {
    pub exercise: &'e Exercise,
    pub reader: Reader,
    pub goal: Goal,
    pub start: Outline,
    pub inventory: Inventory,
}

impl<'e> Task<'e> {
    pub fn new(dialects: Dialects, exercise: &'e Exercise) -> Result<Self, String> {
        let goal = Goal::of(exercise)?;
        let reader = Reader::new(dialects, exercise);
        let survey = |parsed: Parsed| {
            let inventory = parsed.module.map(|module| Inventory::of(&parsed.ir, module));
            (Outline::of(&parsed, &goal.freedom), inventory.unwrap_or_default())
        };
        let (start, inventory) = match reader.read(&exercise.start, survey) {
            // The definitions may be what there is to mend.
            Err(_) if goal.frees_dialect() => Default::default(),
            start => start?,
        };
        Ok(Self { exercise, reader, goal, start, inventory })
    }

    /// A solution that misses the goal would make right answers fail, so it is ignored.
    pub fn checks(&self, answer: &Program) -> Result<Vec<Check>, String> {
        let Exercise { solution, hides_solution, solution_results, .. } = self.exercise;
        // The fingerprint vouches for these results, and not for a solution beside them.
        if *hides_solution && !solution_results.is_empty() {
            return Ok(Judge::new(self, Some(&Reference::read(solution_results)?)).checks(answer));
        }
        let reference = match solution.as_ref().map(|solution| self.vet(solution)).transpose() {
            Err(miss) if self.goal.asks_for_solutions_result() => return Err(miss),
            vetted => vetted.ok().flatten(),
        };
        let judge = Judge::new(self, reference.as_ref());
        Ok(Judge { solution_to_run: solution.as_ref().filter(|_| reference.is_some()), ..judge }.checks(answer))
    }

    /// Says what the solution misses, if it does not meet the goal. It leaves out the meaning, which takes longer.
    fn vet(&self, solution: &Program) -> Result<Reference, String> {
        let mut reference = self.reader.read(solution, |parsed| Reference::of(self, solution, parsed))??;
        if self.first_miss(&reference, solution).is_none() {
            return Ok(reference);
        }
        reference.relies_on_dead_code = true;
        self.first_miss(&reference, solution).map_or(Ok(reference), Err)
    }

    pub fn meaning(&self, solution: &Program) -> Result<Meaning, String> {
        self.reader.read(solution, |parsed| Meaning::of(self, solution, parsed))?
    }

    /// All that the checks need of a solution, or else what it misses.
    pub fn learn(&self, solution: &Program) -> Result<Reference, String> {
        let reference = self.vet(solution)?;
        Ok(Reference { meaning: self.meaning(solution)?, ..reference })
    }

    fn first_miss(&self, reference: &Reference, solution: &Program) -> Option<String> {
        let mut checks = Judge::new(self, Some(reference)).checks(solution).into_iter();
        checks.find_map(|check| Some(format!("The solution misses “{}”. {}", check.title, check.missing?)))
    }
}
