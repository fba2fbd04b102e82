//! "Check every step", as the page asks for it and words it.

use irlab_interpreter::Limits;
use irlab_ir::{Error, Ir, Op, Result};
use irlab_job::{Program, Reader};
use irlab_passes::Pipeline;
use irlab_protocol::{Difference, EvaluateRequest, PassCheck};

use super::check_log::{LogFinding, check_log};
use super::check_passes::{Change, Culprit, Finding, check_passes};
use super::choice::{Candidate, arguments, candidates, choose};
use super::execute::Call;
use super::lowerings::with_runnable;
use super::trials::{Counterexample, Tally, Trials, entry_points, identities};
use super::{Report, clipped, counted, sentence};
use crate::timeline::valid_chunks;

const MOST_LETTERS: usize = 200;

fn not_compared(why: &str) -> PassCheck {
    PassCheck { summary: sentence(why), ..PassCheck::default() }
}

fn gave_up(error: &Error) -> PassCheck {
    let why = error.message.trim_start_matches("nothing was compared: ");
    not_compared(&format!("nothing was compared: {why}"))
}

fn same(verdict: &str) -> PassCheck {
    PassCheck { summary: sentence(verdict), has_compared: true, difference: None }
}

fn differs(when: &str, Counterexample { call, change, .. }: &Counterexample, difference: Difference) -> PassCheck {
    let summary = sentence(&format!("{when}, `{}` {}", clipped(call, MOST_LETTERS), clipped(change, 2 * MOST_LETTERS)));
    PassCheck { summary, has_compared: true, difference: Some(difference) }
}

#[inline(never)]
pub fn of_log(reader: &Reader, log: &str, report: Report) -> PassCheck {
    let call = Call::default();
    match check_log(reader, log, &call, Trials::new(&call, Limits::PATIENT), report) {
        Ok(LogFinding::Same(verdict)) => same(&verdict),
        Ok(LogFinding::Differs(found)) => {
            let difference = Difference {
                step: found.stage as u32,
                rewrite: None,
                note: Some(sentence(&found.note())),
                function: found.example.name.clone(),
                arguments: found.example.arguments.clone(),
            };
            differs(&format!("at {}", found.when('`')), &found.example, difference)
        }
        Err(error) => gave_up(&error),
    }
}

#[inline(never)]
pub fn of_pipeline(request: &EvaluateRequest, chunks: &[Program], report: Report) -> PassCheck {
    let valid = valid_chunks(chunks);
    let Some(first) = valid.first() else {
        return not_compared("the steps can be checked once the problems are fixed");
    };
    let Ok(pipeline) = Pipeline::parse_leniently(first.ir.cx, &request.run.pipeline) else {
        return not_compared("the pipeline has an error");
    };
    if pipeline.passes().is_empty() {
        return not_compared("there is no pass to check");
    }
    let candidates = candidates(chunks);
    let has_call = !request.function.is_empty() || !request.arguments.is_empty();
    let called = choose(chunks, &candidates, &request.function).ok().filter(|_| has_call);

    let (mut total, mut first_error, mut earliest) = (Tally::default(), None, None::<(usize, Box<Change>)>);
    for (position, chunk) in valid.iter().enumerate() {
        let ir = &mut chunk.ir.clone();
        report("Running the input".into());
        let called = called.filter(|called| called.chunk == chunk.index);
        let trials = with_runnable(ir, chunk.module, |ir| first_trials(request, ir, chunk.module, called));
        match trials.and_then(|trials| check_passes(ir, chunk.module, &pipeline, trials, &mut [], report)) {
            Ok(Finding::Same(tally)) => {
                total.inputs += tally.inputs;
                total.skipped += tally.skipped;
                total.left_out.extend(tally.left_out);
                total.relies_on_lowerings |= tally.relies_on_lowerings;
            }
            Ok(Finding::Differs(change)) if earliest.as_ref().is_some_and(|(_, other)| other.step <= change.step) => {}
            Ok(Finding::Differs(change)) => earliest = Some((position, change)),
            Err(error) => {
                total.skipped += 1;
                first_error.get_or_insert(error);
            }
        }
    }
    let Some((position, change)) = earliest else {
        return match first_error.filter(|_| total.inputs == 0) {
            Some(error) => gave_up(&error),
            None => same(&total.verdict(&format!("after {}", counted(pipeline.passes().len(), "pass", "passes")))),
        };
    };

    // The timeline numbers a step's rewrites through all the chunks.
    let earlier_rewrites = irlab_timeline::steps(&valid[..position], &pipeline)[change.step - 1].rewrites;
    let mut in_chunk = candidates.iter().filter(|candidate| candidate.chunk == valid[position].index);
    let function = in_chunk.find(|candidate| candidate.function == change.example.function);
    let rewrite = change.culprit.as_ref().map(|culprit| earlier_rewrites + culprit.number);
    let difference = Difference {
        step: change.step as u32,
        rewrite,
        note: change.doubt().or_else(|| Some(blame(change.culprit.as_ref()?, rewrite?))).map(|note| sentence(&note)),
        function: function.map_or(&change.example.name, |candidate| &candidate.label).clone(),
        arguments: change.example.arguments.clone(),
    };
    differs(&format!("after step {}, `{}`", change.step, change.pass), &change.example, difference)
}

/// The function that the user has called comes first, with those arguments.
fn first_trials(request: &EvaluateRequest, ir: &mut Ir, module: Op, called: Option<&Candidate>) -> Result<Trials> {
    let mut trials = Trials::new(&Call::default(), Limits::PATIENT);
    let mut entries = entry_points(ir, module);
    if let Some(&Candidate { function, .. }) = called {
        let types = ir.types_of(ir.arguments(ir.body(function, 0)));
        let data = arguments(request, ir, function).unwrap_or_default();
        let given: Vec<_> = data.iter().zip(types).map(|(datum, ty)| datum.show(ir, ty)).collect();
        entries.retain(|&(_, other)| other != function);
        if let Some(entry) = identities(ir, module).iter().find(|&&(_, other)| other == function) {
            trials.add(ir, entry, &given, 0)?;
        }
    }
    for entry in &entries {
        trials.add(ir, entry, &[], 0)?;
    }
    Ok(trials)
}

fn blame(Culprit { rewrite, op_name, starts_a_run, .. }: &Culprit, number: u32) -> String {
    let which = format!("rewrite {number}, `{}`, of `{op_name}`", rewrite.name);
    if *starts_a_run {
        format!("it is changed by a run of rewrites that starts with {which}")
    } else {
        format!("the first to change it is {which}")
    }
}
