//! The verdict, and the list of problems, in which the selected one is unfolded.

use irlab_protocol::UncheckedOp;
use irlab_protocol::navigation::Tone;
use irlab_web_model::page::{InspectMsg, Inspector, Msg, Outcome};
use irlab_web_model::problems::{Field, Problem, Span};
use irlab_web_model::report::Report;
use irlab_web_model::words::{clip, count, number};
use yew::prelude::*;

use super::explanation::explanation;
use super::icons::{self, icon};
use super::prose;
use super::scroller::Scroller;

const OPS_NAMED_AT_ONCE: usize = 4;
const MAX_NAMED_OPS: usize = 2_000;

pub fn problems(outcome: Option<&Outcome>, inspector: &Inspector, send: &Callback<Msg>) -> Html {
    let report = outcome.and_then(|outcome| outcome.as_deref().ok());
    let (tone, summary) = match outcome {
        None => (Tone::Remark, "Checking…".into()),
        Some(Err(_)) => (Tone::Error, "Not checked".into()),
        Some(Ok(report)) => (report.tone(), report.summary()),
    };
    let listed = report.map_or(0, |report| report.problems.len());
    let is_open = listed > 0 && !inspector.is_collapsed;
    let position = inspector.selected.map(|index| 2 * index + usize::from(inspector.answer.is_some()));
    html! {
        <div class={classes!("problems", is_open.then_some("open"), (tone == Tone::Error).then_some("failing"))}>
            <div class="verdict-bar">
                { verdict(tone, &summary, report.map(|report| unchecked(&report.unchecked, tone)).unwrap_or_default()) }
                if listed > 0 {
                    { controls(listed, inspector, &send.reform(Msg::Inspect)) }
                }
            </div>
            <Scroller class="problem-list" {position}>
                if let Some(Err(failure)) = outcome {
                    <p role="alert">
                        { failure.message() }
                        <button class="button offer" onclick={send.reform(|_| Msg::RunAgain)}>{ "Try again" }</button>
                    </p>
                }
                <ul aria-label="Problems">
                    if let Some(report) = report.filter(|_| is_open) {
                        { for (0..listed).map(|index| item(index, report, inspector, send)) }
                    }
                </ul>
                if let Some(report) = report.filter(|report| is_open && report.unlisted > 0) {
                    <p>{ format!("And {} more, not listed.", number(report.unlisted)) }</p>
                }
            </Scroller>
        </div>
    }
}

pub fn verdict(tone: Tone, summary: &str, details: Html) -> Html {
    let (class, path) = icons::of_tone(tone);
    html! { <div class="verdict"><strong {class} role="status">{ icon(path) }{ summary }</strong>{ details }</div> }
}

fn controls(listed: usize, inspector: &Inspector, send: &Callback<InspectMsg>) -> Html {
    let (index, is_open) = (inspector.selected.unwrap_or(0), !inspector.is_collapsed);
    let step = |title: &'static str, path, by: usize| {
        html! { <button class="button" {title} onclick={send.reform(move |_| InspectMsg::StepTo((index + by) % listed))}>{ icon(path) }</button> }
    };
    html! {
        <div class="problem-controls">
            if listed > 1 {
                { step("Previous problem", icons::LEFT, listed - 1) }
                <span>{ format!("{} of {listed}", index + 1) }</span>
                { step("Next problem", icons::RIGHT, 1) }
            }
            <button class="button fold" title="Show or hide the problems" aria-expanded={is_open.to_string()}
                onclick={send.reform(|_| InspectMsg::ToggleList)}>{ icon(if is_open { icons::DOWN } else { icons::UP }) }</button>
        </div>
    }
}

/// An error needs the room, so then a longer list stays folded.
fn unchecked(ops: &[UncheckedOp], tone: Tone) -> Html {
    let total = ops.iter().map(|op| op.count as usize).sum();
    let title = format!("irlab lacks the definition of {}, or a part of it", count(total, "op"));
    let name = |op: &UncheckedOp| {
        html! { <code>{ clip(&op.name, 60) }{ (op.count > 1).then(|| format!(" ×{}", number(op.count as usize))) }</code> }
    };
    let is_folded = tone == Tone::Error && ops.len() > 1;
    let (first, rest) = ops.split_at(if is_folded { 0 } else { ops.len().min(OPS_NAMED_AT_ONCE) });
    let summary = if is_folded { count(total, "op") } else { format!("and {} more", number(rest.len())) };
    html! {
        if !ops.is_empty() {
            <div class="unchecked" {title}>
                { "Not wholly checked:" }{ for first.iter().map(name) }
                if !rest.is_empty() {
                    <details>
                        <summary>{ summary }</summary>
                        <div class="unchecked">
                            { for rest.iter().take(MAX_NAMED_OPS).map(name) }{ (rest.len() > MAX_NAMED_OPS).then_some("…") }
                        </div>
                    </details>
                }
            </div>
        }
    }
}

fn item(index: usize, report: &Report, inspector: &Inspector, send: &Callback<Msg>) -> Html {
    let (problem, is_selected) = (&report.problems[index], inspector.selected == Some(index));
    let ((class, path), span) = (icons::of_tone(problem.tone()), problem.span);
    let kind = format!("{}{}", if problem.is_expected { "expected " } else { "" }, problem.severity.name());
    let select = send.reform(move |_| Msg::Inspect(InspectMsg::Select(index, span)));
    html! {
        <li {class} aria-current={is_selected.then_some("true")}>
            <div class="problem">
                <span role="img" aria-label={kind}>{ icon(path) }</span>
                { jump(message(problem), problem.origin.as_deref(), span, select) }
            </div>
            if is_selected {
                { explanation(problem, report, inspector, send) }
            }
        </li>
    }
}

/// Only irlab's own messages put code between backticks.
fn message(problem: &Problem) -> Html {
    if problem.field() == Field::Dialect { prose(&problem.message) } else { problem.message.as_str().into() }
}

/// A message with its place, as a button.
pub fn jump(message: Html, origin: Option<&str>, span: Option<Span>, onclick: Callback<MouseEvent>) -> Html {
    let place = span.map(|span| match span.field {
        Field::Source => format!("{}:{}", span.line, span.column),
        Field::Pipeline => "pipeline".into(),
        Field::Dialect => format!("dialect {}:{}", span.line, span.column),
    });
    html! {
        <button class="jump" {onclick}>
            <span class="place">{ place }</span>{ " " }
            <span class="message">{ message }{ origin.map(|origin| html! { <small>{ " from " }{ origin }</small> }) }</span>
        </button>
    }
}
