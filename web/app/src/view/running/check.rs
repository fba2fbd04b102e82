//! "Check every step": its button, and the bar with what it has found.

use irlab_protocol::navigation::Tone;
use irlab_web_model::page::{CheckMsg, Checking, Msg, SearchMsg};
use yew::prelude::*;

use super::{Progress, button, progress};
use crate::view::icons::{self, icon};
use crate::view::prose;

pub fn start(send: &Callback<Msg>) -> Html {
    html! {
        <button class="button check-steps" aria-label="Check every step" onclick={send.reform(|_| Msg::Check(CheckMsg::Start))}
            title="Run the functions after each pass, and find the first that changes a result">
            { icon(icons::CHECKS) }<span class="label">{ "Check every step" }</span>
        </button>
    }
}

/// A log's functions are not in the input, so there the panel cannot run them.
pub fn bar(checking: &Checking, can_run: bool, doing: Progress, send: &Callback<Msg>) -> Html {
    let (tone, summary) = match &checking.outcome {
        None => (Tone::Remark, "Checking every step…"),
        Some(found) if found.difference.is_some() => (Tone::Error, &*found.summary),
        Some(found) => (if found.has_compared { Tone::Valid } else { Tone::Warning }, &*found.summary),
    };
    let (class, path) = icons::of_tone(tone);
    let difference = checking.outcome.as_ref().and_then(|found| found.difference.as_ref());
    let mut actions = Vec::new();
    if difference.is_some() {
        actions.push(button("Show it", "Go to where the result first differs", send, || Msg::Check(CheckMsg::Show)));
    }
    if difference.is_some() && can_run {
        actions
            .push(button("Run this call", "Run the function on these arguments", send, || Msg::Check(CheckMsg::Run)));
        actions.push(button("Shrink", "Keep only what a pass gets wrong", send, || Msg::Search(SearchMsg::Shrink)));
    }
    html! {
        <div class={classes!("step-check", class)} role="group" aria-label="Check of every step" aria-busy={checking.is_stale.to_string()}>
            { icon(path) }
            <div>
                <p role="status">{ prose(summary) }{ " " }{ difference.and_then(|found| found.note.as_deref()).map(prose) }</p>
                <div class="actions">{ for actions }</div>
                { progress(doing, send) }
            </div>
            <button class="button" aria-label="Close the check" onclick={send.reform(|_| Msg::Check(CheckMsg::Close))}>{ icon(icons::CLOSE) }</button>
        </div>
    }
}
