//! The steps of the pipeline, the rewrites of one step, and what became of an op.

use irlab_protocol::{Pointer, StepStatus, TimelineStep, View};
use irlab_web_model::problems::Field;
use irlab_web_model::words::{count, number};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::icons::{self, icon};
use super::menu::Menu;
use super::{prose, when_some};
use crate::app::{App, Msg, TraceMsg};

fn look(app: &App) -> Callback<View> {
    app.send.reform(|view| Msg::Trace(TraceMsg::Look(view)))
}

pub fn timeline(app: &App) -> Option<Html> {
    let view = Some(app.current_view()).filter(|_| app.trace.has_passes)?;
    let stop = |step: Option<u32>, class: &'static str, label: Html| {
        html! {
            <li {class}>
                <button aria-current={(view.step == step).then_some("step")}
                    onclick={look(app).reform(move |_| View { step, rewrite: None, ..view })}>{ label }</button>
            </li>
        }
    };
    let pass = |(step, place): (&TimelineStep, u32)| {
        let change = |class: &'static str, sign: char, ops: u32, verb: &str| {
            let title = format!("{} {verb}", count(ops as usize, "op"));
            (ops > 0).then(|| html! { <b {class} {title}>{ format!(" {sign}{}", number(ops as usize)) }</b> })
        };
        let (class, words) = match step.status {
            StepStatus::NotRun => ("idle", " not run"),
            StepStatus::Unchanged => ("idle", " no change"),
            StepStatus::Failed => ("failed", " failed"),
            StepStatus::Changed => ("changed", if step.added + step.removed == 0 { " changed in place" } else { "" }),
        };
        let label = html! {
            <>
                <i>{ place }</i>{ " " }<code>{ &step.pass }</code>
                { change("valid", '+', step.added, "added") }{ change("error", '−', step.removed, "removed") }
                <small>{ words }</small>
            </>
        };
        stop(Some(place), class, label)
    };
    Some(html! {
        <div class="timeline">
            <h2 class="wide-only">{ "Steps" }</h2>
            <ol aria-label="Timeline" aria-busy={(!app.trace.steps_are_current).to_string()}>
                { stop(Some(0), "end", "Start".into()) }
                { for app.trace.steps.iter().zip(1..).map(pass) }
                { stop(None, "end", "End".into()) }
            </ol>
            <label class="switch" title="Show what the step, or all of them, changed">
                <input type="checkbox" checked={view.diff}
                    onchange={look(app).reform(move |_| View { diff: !view.diff, ..view })} />
                { "Diff" }
            </label>
        </div>
    })
}

/// Position 0 is the whole step.
pub fn stepper(app: &App) -> Option<Html> {
    let view = app.current_view();
    let step = app.trace.steps.get(view.step?.checked_sub(1)? as usize).filter(|step| step.rewrites > 0)?;
    let (last, at) = (step.rewrites, view.rewrite.filter(|&at| at <= step.rewrites).unwrap_or(0));
    let go = look(app).reform(move |to: u32| View { rewrite: Some(to).filter(|&to| to > 0), ..view });
    // Not `disabled`, which would drop the focus at the end.
    let arrow = |label: &'static str, path, to: Option<u32>| {
        html! {
            <button class="button" title={label} aria-label={label} aria-disabled={to.is_none().to_string()}
                onclick={when_some(&go, move |_| to)}>{ icon(path) }</button>
        }
    };
    let slide =
        when_some(&go, |event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value().parse().ok());
    let (total, place) =
        (count(last as usize, "rewrite"), format!("{} of {}", number(at as usize), number(last as usize)));
    Some(html! {
        <div class="stepper" role="group" aria-label="Rewrites">
            <div class="controls">
                { arrow("Previous rewrite", icons::LEFT, at.checked_sub(1)) }
                { arrow("Next rewrite", icons::RIGHT, Some(at + 1).filter(|&next| next <= last)) }
                // A browser clamps the value to the old maximum if it is set first, so another maximum gets a new slider.
                <input key={last} type="range" aria-label="Rewrite" max={last.to_string()} value={at.to_string()} oninput={slide} />
                <span>{ if at == 0 { "Whole step".into() } else { place } }</span>
            </div>
            <div class="says" aria-live="polite">
                if let Some(rewrite) = &app.trace.rewrite {
                    <p><strong>{ prose(&rewrite.says) }</strong>{ " " }<small>{ &rewrite.name }</small></p>
                    <code title={rewrite.op.clone()}>{ &rewrite.op }</code>
                } else {
                    <p><strong><code>{ &step.pass }</code>{ format!(" made {total}") }</strong></p>
                    <span>{ "Use the arrows to see one at a time." }</span>
                }
            </div>
        </div>
    })
}

/// Lies over the foot of a pane, so that no text moves. Both panes have it, and the style sheet shows one.
pub fn story(app: &App, is_input: bool) -> Html {
    let told = app.trace.story.as_ref().filter(|(_, story)| !story.is_empty());
    html! {
        <div class="story" aria-live="polite">
            if let Some((pointer, story)) = told {
                <p class={if matches!(pointer, Pointer::Input(_)) == is_input { "near" } else { "far" }}>{ prose(story) }</p>
            }
        </div>
    }
}

pub fn export_menu(app: &App) -> Html {
    let item = |title: &'static str, hint: &str, is_ready: bool, message: fn() -> TraceMsg| {
        html! {
            <button class="menu-item" disabled={!is_ready} onclick={app.send.reform(move |_| Msg::Trace(message()))}>
                { title }<small>{ prose(hint) }</small>
            </button>
        }
    };
    let (report, lit) = (app.report(), "A `RUN:` line, with `CHECK` or `expected-error` lines that pass");
    html! {
        <Menu class="export" label={html! { <>{ "Export" }{ icon(icons::DOWN) }</> }}>
            { item("Copy as a lit test", lit, report.is_some_and(|it| it.command.is_some() && it.errors_in(Field::Dialect) == 0), || TraceMsg::CopyLitTest) }
            { item("Copy as Markdown", "The input, the command and what came of it, for a bug report", report.is_some(),
                || TraceMsg::CopyMarkdown) }
        </Menu>
    }
}
