//! The panel that runs a function.

use irlab_protocol::Execution;
use irlab_web_model::page::{EvaluateMsg, Evaluator, Msg};
use irlab_web_model::state::FunctionCall;
use irlab_web_model::words::count;
use yew::prelude::*;

use super::icons::{self, icon};
use super::{prose, typed_text};

/// A generated function can have thousands. Those past this are zero.
const MOST_FIELDS: usize = 64;

pub fn toggle(is_open: bool, send: &Callback<Msg>) -> Html {
    html! {
        <button class="button run" title="Run a function on your own arguments" aria-label="Run a function"
            aria-expanded={is_open.to_string()} onclick={send.reform(|_| Msg::Evaluate(EvaluateMsg::Toggle))}>
            { icon(icons::PLAY) }<span class="label">{ "Run" }<span class="roomy">{ " a function" }</span></span>
        </button>
    }
}

pub fn panel(call: &FunctionCall, evaluator: &Evaluator, send: &Callback<Msg>) -> Html {
    let (evaluation, send) = (&evaluator.evaluation, send.reform(Msg::Evaluate));
    let field = |(index, parameter): (usize, &String)| {
        let (value, typed) = (call.arguments.get(index).cloned(), move |event: InputEvent| {
            EvaluateMsg::SetArgument(index, typed_text(&event))
        });
        html! {
            <label>
                <code>{ parameter }</code>
                <input class="field" placeholder="0" spellcheck="false" value={value.unwrap_or_default()} oninput={send.reform(typed)} />
            </label>
        }
    };
    let option = |name: &String| {
        // An option that the user has touched no longer follows its attribute, so a change makes a new one.
        let selected = *name == evaluation.function;
        html! { <option key={format!("{selected} {name}")} value={name.clone()} {selected}>{ format!("@{name}") }</option> }
    };
    let labels = if evaluation.runs.len() > 1 { ["Before the passes", "After the passes"] } else { ["Returns"; 2] };
    html! {
        <div class="evaluator" role="group" aria-label="Run a function">
            <div class="call" hidden={evaluation.functions.is_empty()}>
                <select class="field" aria-label="Function" onchange={send.reform(|event: Event| EvaluateMsg::Choose(typed_text(&event)))}>
                    { for evaluation.functions.iter().map(option) }
                </select>
                <div class="arguments">{ for evaluation.parameters.iter().enumerate().take(MOST_FIELDS).map(field) }</div>
            </div>
            <div class="executions" aria-live="polite" aria-busy={evaluator.is_stale.to_string()}>
                { for evaluation.runs.iter().zip(labels).map(|(run, label)| execution(run, label, evaluator.is_stale)) }
                <p class="note">{ evaluation.remark.as_deref().map(prose) }</p>
            </div>
        </div>
    }
}

fn execution(run: &Execution, label: &'static str, is_stale: bool) -> Html {
    let results = run.results.as_deref().map(|results| if results.is_empty() { "nothing" } else { results });
    html! {
        <p class="execution">
            <span>{ label }</span>
            <samp>{ results.unwrap_or("no result") }</samp>
            <small>{ if is_stale { "out of date".into() } else { count(run.steps as usize, "step") } }</small>
            <span class="note">{ run.remark.as_deref().map(prose) }</span>
        </p>
    }
}
