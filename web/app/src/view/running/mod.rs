//! The panel that runs a function.

pub mod check;
mod fault;
mod grid;
mod stepping;

use irlab_protocol::navigation::Tone;
use irlab_protocol::{Execution, OutputCheck, without_addresses};
use irlab_web_model::page::{EvaluateMsg, Evaluator, Msg};
use irlab_web_model::state::FunctionCall;
use irlab_web_model::words::count;
use yew::prelude::*;

use super::icons::{self, icon};
use super::{prose, typed_text};

/// A generated function can have thousands. Those past this are left empty.
const MOST_FIELDS: usize = 64;

const MOST_GRIDS_BEFORE_RESULTS: usize = 4;

const ONLY_RUN: &str = "Returns";

/// What a long run is doing, and for how many seconds it has run.
type Progress<'a> = Option<(&'a str, u32)>;

pub fn toggle(is_open: bool, send: &Callback<Msg>) -> Html {
    html! {
        <button class="button run" title="Run a function on your own arguments" aria-label="Run a function"
            aria-expanded={is_open.to_string()} onclick={send.reform(|_| Msg::Evaluate(EvaluateMsg::Toggle))}>
            { icon(icons::PLAY) }<span class="label">{ "Run" }<span class="roomy">{ " a function" }</span></span>
        </button>
    }
}

pub fn panel(call: &FunctionCall, evaluator: &Evaluator, progress: Progress, send: &Callback<Msg>) -> Html {
    let body = match evaluator.step.zip(evaluator.first_run()) {
        Some((step, run)) => stepping::stepping(evaluator, step, run, send),
        None => outcome(evaluator, send),
    };
    html! {
        <div class="evaluator" role="group" aria-label="Run a function">
            { fields(call, evaluator, send) }
            { self::progress(progress, send) }
            { body }
        </div>
    }
}

fn button(label: &'static str, title: &'static str, send: &Callback<Msg>, message: fn() -> Msg) -> Html {
    html! { <button class="button offer" {title} onclick={send.reform(move |_| message())}>{ label }</button> }
}

fn progress(progress: Progress, send: &Callback<Msg>) -> Html {
    let Some((doing, seconds)) = progress else { return Html::default() };
    html! {
        <p class="running">
            <span role="status">{ doing }</span><small>{ format!("{seconds} s") }</small>
            { button("Stop", "Stop this run", send, || Msg::Evaluate(EvaluateMsg::Stop)) }
        </p>
    }
}

fn fields(call: &FunctionCall, evaluator: &Evaluator, send: &Callback<Msg>) -> Html {
    let evaluation = &evaluator.evaluation;
    let field = |(index, parameter): (usize, &String)| {
        let typed = move |event: InputEvent| Msg::Evaluate(EvaluateMsg::SetArgument(index, typed_text(&event)));
        let value = call.arguments.get(index).cloned().unwrap_or_default();
        let made_up = evaluation.arguments.get(index).filter(|_| call.seed.is_some() && value.is_empty());
        html! {
            <label class={parameter.contains('<').then_some("wide")}>
                <code>{ parameter }</code>
                <input class="field" placeholder={made_up.cloned().unwrap_or_else(|| "0".into())} spellcheck="false" {value}
                    oninput={send.reform(typed)} />
            </label>
        }
    };
    let option = |name: &String| {
        // An option that the user has touched no longer follows its attribute, so a change makes a new one.
        let selected = *name == evaluation.function;
        html! { <option key={format!("{selected} {name}")} value={name.clone()} {selected}>{ format!("@{name}") }</option> }
    };
    let is_empty = |index| call.arguments.get(index).is_none_or(|text: &String| text.trim().is_empty());
    let generate = (0..evaluation.parameters.len()).any(is_empty).then(|| {
        button("Generate", "Make up the arguments that are left empty", send, || Msg::Evaluate(EvaluateMsg::Generate))
    });
    let step = match evaluator.first_run().and(evaluator.step) {
        Some(_) => {
            button("Done", "Stop stepping, and show the outcome", send, || Msg::Evaluate(EvaluateMsg::StepTo(None)))
        }
        None => button("Step through", "Watch the input run, one op at a time", send, || {
            Msg::Evaluate(EvaluateMsg::StepTo(Some(0)))
        }),
    };
    html! {
        <div class="call" hidden={evaluation.functions.is_empty()}>
            <select class="field" aria-label="Function"
                onchange={send.reform(|event: Event| Msg::Evaluate(EvaluateMsg::Choose(typed_text(&event))))}>
                { for evaluation.functions.iter().map(option) }
            </select>
            <div class="arguments">{ for evaluation.parameters.iter().enumerate().take(MOST_FIELDS).map(field) }</div>
            <div class="actions">{ generate }{ step }</div>
        </div>
    }
}

fn outcome(evaluator: &Evaluator, send: &Callback<Msg>) -> Html {
    let (evaluation, runs) = (&evaluator.evaluation, &evaluator.evaluation.runs);
    let labels = if runs.len() > 1 { ["Before the passes", "After the passes"] } else { [ONLY_RUN; 2] };
    let mut parts: Vec<_> =
        runs.iter().zip(labels).map(|(run, label)| execution(run, label, evaluator.is_stale)).collect();
    parts.push(html! { <p class="note">{ evaluation.remark.as_deref().map(prose) }</p> });
    let go_on = (runs.iter().any(|run| run.is_over_budget) && !evaluator.is_patient)
        .then(|| button("Run for longer", "Allow a billion steps", send, || Msg::Evaluate(EvaluateMsg::GoOn)));

    if let Some(checks) = runs.last().and_then(|run| run.checks.as_ref()).filter(|_| !evaluator.is_stale) {
        parts.push(output_check(checks));
    }

    // What the passes have kept is drawn once.
    let is_changed = matches!(&runs[..], [before, after] if !shows_the_same(before, after));
    let mut details = Vec::new();
    for (index, run) in runs.iter().enumerate() {
        if is_changed && !(run.grids.is_empty() && run.printed.is_empty() && run.faults.is_empty()) {
            details.push(html! { <h2>{ labels[index] }</h2> });
        }
        if index == 0 || is_changed {
            let faults = run.faults.iter().map(|found| fault::fault(found, &evaluator.source, send));
            // A run that has ended has at most warnings, and those must not push its output out of view.
            match run.results {
                Some(_) => details.extend([printed(&run.printed)].into_iter().chain(faults)),
                None => details.extend(faults.chain([printed(&run.printed)])),
            }
            let has_picture = run.faults.iter().any(|fault| !fault.grids.is_empty());
            let given = if index == 0 && !has_picture { &evaluation.argument_grids[..] } else { &[] };
            let grids = if given.len() > MOST_GRIDS_BEFORE_RESULTS { [&run.grids, given] } else { [given, &run.grids] };
            details.push(grid::grids(&grids.concat()));
        }
    }
    html! {
        <>
            <div class="executions" aria-live="polite" aria-busy={evaluator.is_stale.to_string()}>{ for parts }</div>
            { go_on }
            <div class="run-details" aria-busy={evaluator.is_stale.to_string()}>{ for details }</div>
        </>
    }
}

fn output_check(OutputCheck { is_met, says, caveat }: &OutputCheck) -> Html {
    let (tone, words) = match caveat {
        Some(caveat) => (Tone::Warning, format!("{says} {caveat}")),
        None => (if *is_met { Tone::Valid } else { Tone::Error }, says.clone()),
    };
    let (class, path) = icons::of_tone(tone);
    html! { <p class={classes!("output-check", class)}>{ icon(path) }<span>{ prose(&words) }</span></p> }
}

fn shows_the_same(before: &Execution, after: &Execution) -> bool {
    before.grids == after.grids
        && without_addresses(&before.printed).eq(without_addresses(&after.printed))
        && before.faults.iter().map(|fault| &fault.rule).eq(after.faults.iter().map(|fault| &fault.rule))
}

fn execution(run: &Execution, label: &'static str, is_stale: bool) -> Html {
    let nothing = if label == ONLY_RUN { "nothing" } else { "returns nothing" };
    let results = run.results.as_deref().map(|results| if results.is_empty() { nothing } else { results });
    html! {
        <p class="execution">
            <span>{ label }</span>
            <samp>{ results.unwrap_or("no result") }</samp>
            <small>{ if is_stale { "out of date".into() } else { count(run.steps as usize, "step") } }</small>
            <span class="note">{ run.remark.as_deref().map(prose) }</span>
        </p>
    }
}

fn printed(text: &str) -> Html {
    if text.is_empty() {
        return Html::default();
    }
    html! { <div class="printed"><h2>{ "Printed" }</h2><pre role="log" aria-label="Printed output" tabindex="0">{ text }</pre></div> }
}
