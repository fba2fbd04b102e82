//! Finds the first pass, and in it the first rewrite, after which a function computes something else.

use irlab_interpreter::rules::{CALL, CHANGED_RESULT};
use irlab_ir::*;
use irlab_passes::{Listener, Pipeline, Rewrite, run_step};
use irlab_verify::{OnError, verify};

use super::Report;
use super::lowerings::{lowerings, with_runnable};
use super::trials::{Counterexample, Functions, Tally, Trial, Trials, Verdict};

pub enum Finding {
    Same(Tally),
    Differs(Box<Change>),
}

pub struct Change {
    /// From 1.
    pub step: usize,
    pub pass: &'static str,
    pub example: Counterexample,
    pub culprit: Option<Culprit>,
    /// The last step after which the function could be run and did the same.
    pub last_same: usize,
}

pub struct Culprit {
    /// Among the rewrites of its pass, from 1.
    pub number: u32,
    pub rewrite: Rewrite,
    pub loc: Loc,
    pub op_name: String,
    /// The IR is not valid after it, so the rewrites up to where it is are to blame together.
    pub starts_a_run: bool,
}

impl Change {
    /// Present if an earlier pass may be to blame.
    pub fn doubt(&self) -> Option<String> {
        let first = self.last_same + 1;
        (first < self.step).then(|| {
            format!("it could not be run in between, so any of passes {first} to {} may be the cause", self.step)
        })
    }

    pub fn error(&self, ir: &Ir) -> Error {
        let Self { step, pass, example: Counterexample { call, change, function, .. }, .. } = self;
        let message = format!("after pass {step}, '{pass}', {call} {change}");
        let error = Diagnostic::error(&CHANGED_RESULT, ir.loc(*function), message);
        if let Some(doubt) = self.doubt() {
            return error.note(ir.loc(*function), doubt);
        }
        let Some(Culprit { rewrite: Rewrite { name, says, .. }, loc, op_name, starts_a_run, .. }) = &self.culprit
        else {
            return error;
        };
        let which = if *starts_a_run {
            "it is changed by a run of rewrites that starts with"
        } else {
            "the first rewrite that changes it is"
        };
        error.note(*loc, format!("{which} '{name}', of this '{op_name}': {says}"))
    }
}

/// Runs the passes, and after each repeats the trials, which have been made at stage 0.
pub fn check_passes(
    ir: &mut Ir,
    module: Op,
    pipeline: &Pipeline,
    mut trials: Trials,
    listeners: &mut [&mut dyn Listener],
    report: Report,
) -> Result<Finding> {
    if trials.all.is_empty() {
        return Err(trials.why_none());
    }
    let (passes, relies_on_lowerings) = (pipeline.passes(), !lowerings(ir, module).is_empty());
    for (index, pass) in passes.iter().enumerate() {
        let (step, mut before) = (index + 1, ir.clone());
        report(format!("Checking step {step}: {}", pass.name));
        run_step(ir, module, pipeline, index, listeners)?;
        let Some(example) = with_runnable(ir, module, |ir| trials.repeat(ir, module, step, &|_| true)) else {
            continue;
        };
        let trial = &trials.all[example.trial];
        let mut search = Search { trial, module, rewrites: 0, unfinished: None, culprit: None };
        if trial.last_stage == index {
            report(format!("Looking for the rewrite in step {step}"));
            run_step(&mut before, module, pipeline, index, &mut [&mut search])?;
        }
        let (culprit, last_same) = (search.culprit, trial.last_stage);
        return Ok(Finding::Differs(Box::new(Change { step, pass: pass.name, example, culprit, last_same })));
    }
    let inputs = trials.all.iter().filter(|trial| trial.last_stage == passes.len()).count();
    if inputs == 0 {
        let message = "nothing was compared: after the passes no function is left that can be run as before";
        return Err(Diagnostic::error(&CALL, Span::NOWHERE, message));
    }
    let left_out = trials.functions_without(|trial| trial.last_stage == passes.len());
    Ok(Finding::Same(Tally {
        inputs,
        skipped: trials.skipped + trials.all.len() - inputs,
        left_out,
        relies_on_lowerings,
    }))
}

/// Repeats a trial after each rewrite of one pass.
struct Search<'a> {
    trial: &'a Trial,
    module: Op,
    rewrites: u32,
    /// The first rewrite since the IR was last valid. A conversion may take several to make it valid again.
    unfinished: Option<(u32, Rewrite)>,
    culprit: Option<Culprit>,
}

impl Listener for Search<'_> {
    fn rewritten(&mut self, ir: &Ir, rewrite: Rewrite) {
        if self.culprit.is_some() {
            return;
        }
        self.rewrites += 1;
        if !verify(ir, self.module, OnError::Stop).is_empty() {
            self.unfinished.get_or_insert((self.rewrites, rewrite));
            return;
        }
        let function = Functions::of(ir, self.module).find(&self.trial.identity);
        let repeat = |function| with_runnable(&mut ir.clone(), self.module, |ir| self.trial.repeat(ir, function));
        match function.map(repeat) {
            Some(Verdict::Same) => self.unfinished = None,
            Some(Verdict::Differs(_)) => {
                let starts_a_run = self.unfinished.is_some();
                let (number, rewrite) = self.unfinished.take().unwrap_or((self.rewrites, rewrite));
                let (loc, op_name) = (ir.loc(rewrite.root), ir.op_name(rewrite.root).into());
                self.culprit = Some(Culprit { number, rewrite, loc, op_name, starts_a_run });
            }
            _ => _ = self.unfinished.get_or_insert((self.rewrites, rewrite)),
        }
    }
}
