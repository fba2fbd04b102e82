//! Cuts an input and its passes down to what a bug report needs.

mod symptoms;

use irlab_job::{Options, Reader};
use irlab_protocol::{Found, ShrinkRequest};
use irlab_reduce::{Case, reduce};

use self::symptoms::{Examiner, Symptom, has_no_new};
use crate::words::counted;
use crate::{Call, Session};

type Judge<'a> = &'a mut dyn FnMut(&str) -> bool;

/// What a smaller input has to keep. By default that is its first error, or else that a pass changes it.
#[derive(Default)]
pub struct Keep<'a> {
    /// The message of a diagnostic to keep in place of the first error.
    pub message: Option<&'a str>,
    /// What this finds, by running the program, counts as an error.
    pub call: Option<Call>,
    /// Judges each text in irlab's place. It is shown none in which irlab finds a new error.
    pub judge: Option<Judge<'a>>,
    /// The text has several chunks, as for `--split-input-file`.
    pub splits: bool,
}

/// Gives a small input that has the same symptom and no new error. `on_progress` hears of each smaller one.
///
/// ```
/// let text = "func.func @f(%x: i8) {\n  %a = arith.addi %x, %x : i8\n  %b = arith.addf %a, %a : i8\n  return\n}";
/// let found = irlab_session::shrink_text(text, &Default::default(), Default::default(), &mut |_| {}).unwrap();
/// assert_eq!(found.source.unwrap(), "func.func @f(%a: i8) {\n  %b = arith.addf %a, %a : i8\n  return\n}\n");
/// ```
pub fn shrink_text(
    text: &str,
    options: &Options,
    mut keep: Keep,
    on_progress: &mut dyn FnMut(&Found),
) -> Result<Found, String> {
    let first = Case { source: text.into(), pipeline: options.pipeline.clone() };
    let lenient = Options { keep_going: true, allow_unregistered: true, ..options.clone() };
    let examiner = Examiner::new(options, &lenient, keep.call.clone(), keep.splits);
    let mut findings = examiner.findings(&first);
    let symptom = match keep.judge {
        Some(_) => Symptom::Judged,
        None => examiner.symptom(&first, &findings, keep.message)?,
    };
    let found = |case: &Case| Found {
        source: Some(case.source.clone()),
        pipeline: if case.pipeline.passes().is_empty() { String::new() } else { case.pipeline.to_string() },
        summary: summary(&first, case, &symptom),
    };
    let smallest = reduce(&Reader::new(&lenient), first.clone(), &mut |case| {
        let new = examiner.findings(case);
        let holds = has_no_new(&new, &findings)
            && examiner.shows(&symptom, case, &new)
            && keep.judge.as_mut().is_none_or(|judge| judge(&case.source));
        if holds {
            findings = new;
            on_progress(&found(case));
        }
        holds
    });
    Ok(found(&smallest))
}

fn summary(first: &Case, last: &Case, symptom: &Symptom) -> String {
    let [passes_before, passes] = [first, last].map(|case| case.pipeline.passes().len());
    let mut words = format!("Shrank {} to {}", counted(first.lines(), "line", "lines"), last.lines());
    if passes < passes_before {
        words += &format!(", and {} to {passes}", counted(passes_before, "pass", "passes"));
    }
    format!("{words}. {}", symptom.describe())
}

impl Session {
    /// See [`shrink_text`], and [`Keep`] for the judge.
    pub fn shrink(
        &mut self,
        ShrinkRequest { run, message, checks_passes }: &ShrinkRequest,
        judge: Option<Judge>,
        on_progress: &mut dyn FnMut(&Found),
    ) -> Result<Found, String> {
        let call = checks_passes.then(|| Call { checks_passes: true, only_checks: true, ..Call::default() });
        let keep = Keep { message: message.as_deref(), call, judge: judge.map(|judge| judge as _), splits: true };
        shrink_text(&run.source, &self.options_with_passes(run)?, keep, on_progress)
    }
}
