//! Finds the first stage of another tool's pass log at which a function computes something else.

use irlab_extract::{Heading, scan, whole_programs};
use irlab_interpreter::rules::CALL;
use irlab_ir::*;
use irlab_job::Reader;

use super::execute::Call;
use super::trials::{Counterexample, Identity, Tally, Trials, entry_points, identities};
use super::{Report, counted};
use crate::pass_log::is_about_symbol;

pub enum LogFinding {
    /// In words, how much was compared.
    Same(String),
    Differs(LogChange),
}

pub struct LogChange {
    /// From 1.
    pub stage: usize,
    pub heading: Heading,
    /// Where that is in the log.
    pub span: Span,
    pub example: Counterexample,
    /// The last stage at which the function could be run and did the same.
    pub last_same: usize,
}

impl LogChange {
    /// `quote` goes around the pass's name.
    pub fn when(&self, quote: char) -> String {
        let side = if self.heading.is_before { "before" } else { "after" };
        format!("stage {} of the log, {side} {quote}{}{quote}", self.stage, self.heading.pass)
    }

    pub fn note(&self) -> String {
        format!("the last stage at which it was run and did the same is stage {}", self.last_same)
    }
}

/// Each function is compared with its form at the first stage at which it can be run.
pub fn check_log(reader: &Reader, log: &str, call: &Call, trials: Trials, report: Report) -> Result<LogFinding> {
    let found = scan(log);
    let dumps: Vec<(&Heading, &str)> =
        found.programs.iter().filter_map(|program| Some((program.heading.as_ref()?, &*program.text))).collect();
    let mut check = LogCheck { call, trials, started: HashSet::new(), skipped: HashMap::default() };
    let mut stages_run = 0;
    for (index, (subject, whole)) in whole_programs(dumps.iter().map(|(_, text)| *text)).enumerate() {
        let (stage, (heading, dump)) = (index + 1, dumps[index]);
        report(format!("Checking stage {stage} of {}", dumps.len()));
        // A failed pass leaves the IR half changed.
        if heading.has_failed {
            continue;
        }
        // A function's neighbours may be at another stage, and not fit it.
        for text in [&whole, dump] {
            let source = Source::new("", text);
            let mut parsed = reader.check(&source, source.content());
            // An op whose symbol the log has not shown stops only the runs that reach it.
            let can_run = parsed.errors.iter().all(|error| is_about_symbol(&parsed.ir, error));
            let Some(module) = parsed.module.filter(|_| can_run) else { continue };
            if let Some(example) = check.stage(&mut parsed.ir, module, stage, subject)? {
                let last_same = check.trials.all[example.trial].last_stage;
                let (heading, span) = (heading.clone(), heading_span(log, index, dumps.len()));
                return Ok(LogFinding::Differs(LogChange { stage, heading, span, example, last_same }));
            }
            break;
        }
        stages_run += usize::from(check.trials.all.iter().any(|trial| trial.last_stage == stage));
    }

    let LogCheck { mut trials, skipped, .. } = check;
    let inputs = trials.all.iter().filter(|trial| trial.last_stage > trial.first_stage).count();
    if inputs == 0 {
        let why = if trials.skipped > 0 { format!(" ({})", trials.why_none().message) } else { String::new() };
        let message = format!("nothing was compared: no function of the log can be run at two of its stages{why}");
        return Err(Diagnostic::error(&CALL, Span::NOWHERE, message));
    }
    let skipped = skipped.values().sum::<usize>() + trials.all.len() - inputs;
    let extent = format!("at {stages_run} of {}", counted(dumps.len(), "stage", "stages"));
    let left_out = trials.functions_without(|trial| trial.last_stage > trial.first_stage);
    let mut verdict = Tally { inputs, skipped, left_out, relies_on_lowerings: false }.verdict(&extent);
    if dumps.first().is_some_and(|(heading, _)| !heading.is_before) {
        verdict += "; the log does not show the IR before its first pass";
    }
    Ok(LogFinding::Same(verdict))
}

/// Nowhere if the log has other text that looks like a heading.
fn heading_span(log: &str, index: usize, count: usize) -> Span {
    const START: &str = "IR Dump ";
    let starts: Vec<_> = log.match_indices(START).map(|(start, _)| start).collect();
    if starts.len() == count { Span::new(starts[index], starts[index] + START.trim_end().len()) } else { Span::NOWHERE }
}

struct LogCheck<'a> {
    call: &'a Call,
    trials: Trials,
    /// The functions that have trials.
    started: HashSet<Identity>,
    /// For each function, how many of its inputs gave no trial when it was last tried.
    skipped: HashMap<Identity, usize>,
}

impl LogCheck<'_> {
    /// `subject` is the one function that the stage shows, if it is not the whole program.
    fn stage(
        &mut self,
        ir: &mut Ir,
        module: Op,
        stage: usize,
        subject: Option<&str>,
    ) -> Result<Option<Counterexample>> {
        // A change to any other function shows only in its callers.
        let only = subject.filter(|name| self.started.iter().any(|identity| identity.name == *name));
        let is_wanted = |identity: &Identity| only.is_none_or(|name| identity.name == name);
        if let Some(example) = self.trials.repeat(ir, module, stage, &is_wanted) {
            return Ok(Some(example));
        }
        let mut chosen = entry_points(ir, module);
        if let Some(name) = self.call.sole_function() {
            chosen = identities(ir, module).into_iter().filter(|(identity, _)| identity.name == name).collect();
        }
        for entry @ (identity, _) in &chosen {
            if self.started.contains(identity) || !is_wanted(identity) {
                continue;
            }
            let (trials, skipped) = (self.trials.all.len(), self.trials.skipped);
            // Places in this stage's text mean nothing in the log.
            let added = self.trials.add(ir, entry, &self.call.arguments, stage);
            added.map_err(|error| Diagnostic::error(&CALL, Span::NOWHERE, error.message))?;
            if self.trials.all.len() > trials {
                self.started.insert(identity.clone());
            }
            self.skipped.insert(identity.clone(), self.trials.skipped - skipped);
        }
        Ok(None)
    }
}
