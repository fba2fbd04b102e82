//! All that the checks learn from a solution. An exercise that hides its solution carries this in place of it.

use std::collections::BTreeSet;

use irlab_protocol::Program;
use irlab_syntax::Parsed;
use serde::{Deserialize, Serialize};

use crate::meaning::{Calls, Flows, Inventory, Probes};
use crate::outline::Outline;
use crate::reader::{result, run_passes, valid};
use crate::spoofing::free_texts_of;
use crate::task::Task;

/// Stored by users, as JSON. A new field needs a default that keeps the meaning of older values.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Reference {
    /// What the solution brings in, an answer may bring in too.
    pub loopholes: BTreeSet<String>,
    pub attribute_names: BTreeSet<String>,
    pub free_texts: BTreeSet<String>,
    pub symbols: BTreeSet<String>,
    /// The solution's `CHECK` lines match code that does not matter.
    pub relies_on_dead_code: bool,
    /// The solution breaks its rule with the ops that were given.
    pub adds_no_ops: bool,
    /// What the solution's passes leave, if the goal is to reach just that.
    pub result: Option<String>,
    pub meaning: Meaning,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Meaning {
    pub calls: Calls,
    pub flows: Flows,
    pub probes: Probes,
}

impl Meaning {
    pub fn is_empty(&self) -> bool {
        self.calls.is_empty() && self.flows.is_empty() && self.probes.is_empty()
    }

    pub fn of(task: &Task, solution: &Program, Parsed { mut ir, module, errors, .. }: Parsed) -> Result<Self, String> {
        let (goal, mut meaning) = (&task.goal, Self::default());
        let Some(module) = module else { return Ok(meaning) };
        if !goal.to_reject.is_empty() {
            meaning.probes = Probes::of_solution(task.reader, &solution.dialect, &ir, module)?;
        } else if goal.is_about_patterns && errors.is_empty() {
            run_passes(&mut ir, module, &solution.pipeline)?;
            meaning.calls = Calls::of_solution(&mut ir, module, &goal.cases, &|name| task.start.has_symbol(name));
        } else if goal.frees_input() && errors.is_empty() {
            let is_wanted = |name: &str| task.start.has_symbol(name) || goal.names(name);
            meaning.calls = Calls::of_solution(&mut ir, module, &goal.cases, &is_wanted);
            let is_traced = |name: &str| is_wanted(name) && !meaning.calls.covers(name) && !goal.freedom.to_rewrite;
            meaning.flows = Flows::of_solution(&ir, module, &task.inventory, &goal.freedom.to_drop, &is_traced);
        }
        Ok(meaning)
    }
}

impl Reference {
    /// Without its meaning, which is worth having only once the solution is known to be one.
    pub fn of(task: &Task, solution: &Program, mut parsed: Parsed) -> Result<Self, String> {
        let (start, outline) = (&task.start, Outline::of(&parsed, &task.goal.freedom));
        let given_texts = free_texts_of(&task.exercise.start.source);
        let inventory = parsed.module.map(|module| Inventory::of(&parsed.ir, module)).unwrap_or_default();
        let mut reference = Self {
            loopholes: &outline.loopholes - &start.loopholes,
            attribute_names: &outline.attribute_names - &start.attribute_names,
            free_texts: free_texts_of(&solution.source).difference(&given_texts).map(|&text| text.into()).collect(),
            symbols: outline.symbol_names().filter(|name| !start.has_symbol(name)).map(Into::into).collect(),
            adds_no_ops: !inventory.has_more_ops_than(&task.inventory),
            ..Self::default()
        };
        if task.goal.asks_for_solutions_result() {
            let module = valid(&parsed).ok_or("The solution does not verify.")?;
            reference.result = Some(result(&mut parsed.ir, module, &solution.pipeline)?);
        }
        Ok(reference)
    }

    pub fn read(json: &str) -> Result<Self, String> {
        serde_json::from_str(json).map_err(|_| "The results of its hidden solution are damaged.".into())
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("it is plain data")
    }
}
