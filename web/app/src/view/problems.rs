//! The verdict, and the list of problems.

use std::rc::Rc;

use irlab_protocol::{Severity, UncheckedOp};
use irlab_web_model::problems::{Field, Problem, ProblemNote, Span};
use irlab_web_model::report::{Report, Verdict};
use irlab_web_model::words::{clip, count, number};
use yew::prelude::*;

use super::icons::{self, icon};
use super::prose;
use crate::app::Msg;
use crate::runner::Failure;

const OPS_NAMED_AT_ONCE: usize = 12;
const MAX_NAMED_OPS: usize = 2_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub outcome: Option<Result<Rc<Report>, Failure>>,
    pub selected: Option<usize>,
    pub send: Callback<Msg>,
}

#[component]
pub fn Problems(Props { outcome, selected, send }: &Props) -> Html {
    let (tone, path, summary) = match outcome {
        None => ("", icons::INFO, "Checking…".into()),
        Some(Err(_)) => ("error", icons::ERROR, "Not checked".into()),
        Some(Ok(report)) => match report.verdict {
            Verdict::Valid => ("valid", icons::CHECK, report.verdict.summary()),
            Verdict::Unchecked(_) => ("warning", icons::WARNING, report.verdict.summary()),
            verdict if verdict.is_as_expected() => ("valid", icons::CHECK, verdict.summary()),
            Verdict::Errors(_) | Verdict::Test { .. } => ("error", icons::ERROR, report.verdict.summary()),
        },
    };
    let report = outcome.as_ref().and_then(|outcome| outcome.as_ref().ok());
    let item = |(index, found)| {
        problem(found, *selected == Some(index), &send.reform(move |span| Msg::SelectProblem(index, span)))
    };
    html! {
        <div class="problems">
            <div class="verdict">
                <strong class={tone} role="status">{ icon(path) }{ summary }</strong>
                { report.map(|report| unchecked(&report.unchecked)) }
            </div>
            <div class="problem-list">
                if let Some(Err(failure)) = outcome {
                    <p role="alert">
                        { failure.message() }
                        <button class="button" onclick={send.reform(|_| Msg::RunAgain)}>{ "Try again" }</button>
                    </p>
                }
                <ul aria-label="Problems">
                    { for report.iter().flat_map(|report| &report.problems).enumerate().map(item) }
                </ul>
                if let Some(report) = report.filter(|report| report.unlisted > 0) {
                    <p>{ format!("And {} more, not listed.", number(report.unlisted)) }</p>
                }
            </div>
        </div>
    }
}

fn unchecked(ops: &[UncheckedOp]) -> Html {
    let total = ops.iter().map(|op| op.count as usize).sum();
    let title =
        format!("irlab has no definition for {}, so it checked only the structure around them", count(total, "op"));
    let name = |op: &UncheckedOp| {
        html! { <code>{ clip(&op.name, 60) }{ (op.count > 1).then(|| format!(" ×{}", number(op.count as usize))) }</code> }
    };
    let (first, rest) = ops.split_at(ops.len().min(OPS_NAMED_AT_ONCE));
    html! {
        if !ops.is_empty() {
            <div class="unchecked" {title}>
                { "No definition for" }{ for first.iter().map(name) }
                if !rest.is_empty() {
                    <details>
                        <summary>{ format!("and {} more", number(rest.len())) }</summary>
                        <div class="unchecked">
                            { for rest.iter().take(MAX_NAMED_OPS).map(name) }{ (rest.len() > MAX_NAMED_OPS).then_some("…") }
                        </div>
                    </details>
                }
            </div>
        }
    }
}

/// The class that colours a problem, and its icon.
pub fn tone(problem: &Problem) -> (&'static str, &'static str) {
    match problem.severity {
        _ if problem.is_expected => ("valid", icons::CHECK),
        Severity::Error => ("error", icons::ERROR),
        Severity::Warning => ("warning", icons::WARNING),
        Severity::Remark => ("remark", icons::INFO),
    }
}

/// Only irlab's own messages put code between backticks.
pub fn message(problem: &Problem) -> Html {
    let is_own = problem.span.is_some_and(|span| span.field == Field::Dialect);
    if is_own { prose(&problem.message) } else { problem.message.as_str().into() }
}

/// It opens a new tab, so that the editor keeps its history.
pub fn rule_link(rule: &str) -> Html {
    html! {
        <a class="rule-link" href={format!("rules/{rule}.html")} target="_blank" title="Why this rule exists, with an example">
            { rule }
        </a>
    }
}

fn problem(problem: &Problem, is_selected: bool, select: &Callback<Option<Span>>) -> Html {
    let (tone, path) = tone(problem);
    let kind = format!("{}{}", if problem.is_expected { "expected " } else { "" }, problem.severity.name());
    let note = |note: &ProblemNote| {
        let words = if note.is_label { prose(&note.message) } else { format!("note: {}", note.message).into() };
        html! { <div class="note">{ jump(words, note.origin.as_deref(), note.span, select) }</div> }
    };
    html! {
        <li class={tone} aria-current={is_selected.to_string()}>
            <div class="problem">
                <span role="img" aria-label={kind}>{ icon(path) }</span>
                { jump(message(problem), problem.origin.as_deref(), problem.span, select) }
                <span class="rule"><span>{ prose(&problem.rule_title) }</span>{ rule_link(&problem.rule) }</span>
            </div>
            if let Some(help) = &problem.help {
                <p class="help">{ prose(help) }</p>
            }
            { for problem.notes.iter().map(note) }
        </li>
    }
}

/// A message, as a button that selects its problem and its span.
fn jump(message: Html, origin: Option<&str>, span: Option<Span>, select: &Callback<Option<Span>>) -> Html {
    let message = html! {
        <span class="message">{ message }{ origin.map(|origin| html! { <small>{ " from " }{ origin }</small> }) }</span>
    };
    let place = span.map(|span| match span.field {
        Field::Source => format!("{}:{}", span.line, span.column),
        Field::Pipeline => "passes".into(),
        Field::Dialect => format!("dialect {}:{}", span.line, span.column),
    });
    html! {
        <button class="jump" onclick={select.reform(move |_| span)}>
            <span class="place">{ place }</span>{ " " }{ message }
        </button>
    }
}
