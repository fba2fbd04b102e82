//! What one step did: its rewrites one at a time, or why it made none. Also what became of an op.

use irlab_protocol::{Difference, Pointer, RewriteInfo, StepStatus, TimelineStep, View};
use irlab_web_model::page::{Msg, Trace, TraceMsg};
use irlab_web_model::words::{count, number};
use yew::prelude::*;

use super::icons::{self, icon};
use super::{prose, typed_text, when_some};

pub fn stepper(trace: &Trace, view: View, difference: Option<&Difference>, send: &Callback<Msg>) -> Html {
    let is_culprit = difference.is_some_and(|found| (Some(found.step), found.rewrite) == (view.step, view.rewrite));
    let step = view.step.and_then(|step| trace.steps.get(step.checked_sub(1)? as usize));
    html! {
        if let Some(step) = step {
            if step.rewrites > 0 {
                { rewrites(step, trace.rewrite.as_ref(), view, is_culprit, send) }
            } else if step.status == StepStatus::Unchanged {
                <p class="idle-step">
                    <strong><code>{ &step.pass }</code>{ " changed nothing. " }</strong>{ step.why_idle.as_deref().map(prose) }
                </p>
            }
        }
    }
}

/// Position 0 is the whole step.
fn rewrites(
    step: &TimelineStep,
    rewrite: Option<&RewriteInfo>,
    view: View,
    is_culprit: bool,
    send: &Callback<Msg>,
) -> Html {
    let (last, at) = (step.rewrites, view.rewrite.filter(|&at| at <= step.rewrites).unwrap_or(0));
    let go =
        send.reform(move |to: u32| Msg::Trace(TraceMsg::Look(View { rewrite: Some(to).filter(|&to| to > 0), ..view })));
    let place =
        if at == 0 { "Whole step".into() } else { format!("{} of {}", number(at as usize), number(last as usize)) };
    let hint = match step.left_alone {
        0 => "Use the arrows to see one at a time.",
        _ => "Use the arrows to see one at a time, and what it left alone.",
    };
    html! {
        <div class="stepper" role="group" aria-label="Rewrites">
            { controls(["Previous rewrite", "Next rewrite", "Rewrite"], (at, last), place, &go) }
            <div class="says" aria-live="polite">
                if let Some(rewrite) = rewrite {
                    <p>
                        <strong>{ prose(&rewrite.says) }</strong>{ " " }<small>{ &rewrite.name }</small>
                        <small class="culprit" hidden={!is_culprit}>{ "first to differ" }</small>
                    </p>
                    <code title={rewrite.op.clone()}>{ &rewrite.op }</code>
                } else if step.status == StepStatus::Unchanged {
                    <p><strong><code>{ &step.pass }</code>{ " changed nothing" }</strong></p>
                    <span>{ step.why_idle.as_deref().map(prose) }</span>
                } else {
                    <p><strong><code>{ &step.pass }</code>{ format!(" made {}", count((last - step.left_alone) as usize, "rewrite")) }</strong></p>
                    <span>{ hint }</span>
                }
            </div>
        </div>
    }
}

/// Two arrows and a slider, with these labels, for a position from 0 to `last`.
pub fn controls(
    [back, on, slider]: [&'static str; 3],
    (at, last): (u32, u32),
    place: String,
    go: &Callback<u32>,
) -> Html {
    // Not `disabled`, which would drop the focus at the end.
    let arrow = |label: &'static str, path, to: Option<u32>| {
        html! {
            <button class="button" title={label} aria-label={label} aria-disabled={to.is_none().to_string()}
                onclick={when_some(go, move |_| to)}>{ icon(path) }</button>
        }
    };
    let slide = when_some(go, |event: InputEvent| typed_text(&event).parse().ok());
    html! {
        <div class="controls">
            { arrow(back, icons::LEFT, at.checked_sub(1)) }
            { arrow(on, icons::RIGHT, Some(at + 1).filter(|&next| next <= last)) }
            // A browser clamps the value to the old maximum if it is set first, so another maximum gets a new slider.
            <input key={last} type="range" aria-label={slider} max={last.to_string()} value={at.to_string()} oninput={slide} />
            <span>{ place }</span>
        </div>
    }
}

/// Lies over the foot of the pane that is not pointed at, so that no text moves.
pub fn story(told: Option<&(Pointer, String)>, is_in_input: bool) -> Html {
    let told = told.filter(|(pointer, story)| !story.is_empty() && matches!(pointer, Pointer::Input(_)) != is_in_input);
    html! {
        <div class="story" aria-live="polite">
            if let Some((_, story)) = told {
                <p>{ prose(story) }</p>
            }
        </div>
    }
}
