//! The verdict, and the list of problems.

use std::rc::Rc;

use irlab_protocol::{Severity, UncheckedOp};
use irlab_web_model::problems::{Field, Problem, Span};
use irlab_web_model::report::{Report, Verdict};
use irlab_web_model::words::{clip, count, number};
use yew::prelude::*;

use super::icons::{self, icon};
use super::prose;
use crate::app::Msg;
use crate::runner::Failure;

const MAX_NAMED_OPS: usize = 30;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub outcome: Option<Result<Rc<Report>, Failure>>,
    pub send: Callback<Msg>,
}

#[component]
pub fn Problems(Props { outcome, send }: &Props) -> Html {
    let (tone, path, summary) = match outcome {
        None => ("", icons::INFO, "Checking…".into()),
        Some(Err(_)) => ("error", icons::ERROR, "Not checked".into()),
        Some(Ok(report)) => match report.verdict {
            Verdict::Valid => ("valid", icons::CHECK, report.verdict.summary()),
            Verdict::Unchecked(_) => ("warning", icons::WARNING, report.verdict.summary()),
            Verdict::Errors(_) => ("error", icons::ERROR, report.verdict.summary()),
        },
    };
    let report = outcome.as_ref().and_then(|outcome| outcome.as_ref().ok());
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
                    { for report.iter().flat_map(|report| &report.problems).map(|found| problem(found, send)) }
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
    html! {
        if !ops.is_empty() {
            <span class="unchecked" {title}>
                { "No definition for" }
                for op in ops.iter().take(MAX_NAMED_OPS) {
                    <code>{ clip(&op.name, 60) }{ (op.count > 1).then(|| format!(" ×{}", number(op.count as usize))) }</code>
                }
                { (ops.len() > MAX_NAMED_OPS).then(|| format!("and {} more", number(ops.len() - MAX_NAMED_OPS))) }
            </span>
        }
    }
}

fn problem(problem: &Problem, send: &Callback<Msg>) -> Html {
    let severity = problem.severity.name();
    let path = match problem.severity {
        Severity::Error => icons::ERROR,
        Severity::Warning => icons::WARNING,
        Severity::Remark => icons::INFO,
    };
    html! {
        <li>
            <div class="problem">
                <span class={severity} role="img" aria-label={severity}>{ icon(path) }</span>
                { jump(&problem.message, problem.origin.as_deref(), problem.span, send) }
                <span class="rule"><span>{ prose(&problem.rule_title) }</span><code>{ &problem.rule }</code></span>
            </div>
            if let Some(help) = &problem.help {
                <p class="help">{ prose(help) }</p>
            }
            for note in &problem.notes {
                <div class="note">{ jump(&format!("note: {}", note.message), note.origin.as_deref(), note.span, send) }</div>
            }
        </li>
    }
}

/// A message, which is a button that selects its span, if it has one.
fn jump(message: &str, origin: Option<&str>, span: Option<Span>, send: &Callback<Msg>) -> Html {
    let message = html! {
        <span class="message">{ message }{ origin.map(|origin| html! { <small>{ " from " }{ origin }</small> }) }</span>
    };
    let Some(span) = span else { return html! { <span class="jump">{ message }</span> } };
    let place = match span.field {
        Field::Source => format!("{}:{}", span.line, span.column),
        Field::Pipeline => "passes".into(),
    };
    html! {
        <button class="jump" onclick={send.reform(move |_| Msg::Select(span))}>
            <span class="place">{ place }</span>{ " " }{ message }
        </button>
    }
}
