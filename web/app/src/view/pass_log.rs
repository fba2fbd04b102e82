//! A pasted log of passes: its stages, the one that is shown, and its verdict.

use irlab_protocol::{Stage, View};
use irlab_web_model::words::{clip, count, number};
use yew::prelude::*;

use super::icons::{self, icon};
use crate::app::{App, Msg, PassLog, TraceMsg};
use crate::offer::{Change, Offer};

/// Of a longer log, only so many around the current stage are drawn.
const MOST_DRAWN: usize = 400;

fn look(app: &App, view: View, index: usize) -> Callback<MouseEvent> {
    app.send.reform(move |_| Msg::Trace(TraceMsg::Look(View { step: Some(index as u32 + 1), ..view })))
}

pub fn timeline(app: &App, log: &PassLog) -> Html {
    let view = app.session.borrow().state().view;
    let (current, first_fault) = (log.stage(view).map_or(0, |(index, _)| index), log.first_fault());
    let stop = |(index, stage): (usize, &Stage)| {
        let (added, removed) = stage.diff.as_ref().map_or((0, 0), |diff| (diff.added.len(), diff.removed.len()));
        let change = |class: &'static str, sign: char, lines: usize, verb: &str| {
            let title = format!("{} {verb}", count(lines, "line"));
            (lines > 0).then(|| html! { <b {class} {title}>{ format!(" {sign}{}", number(lines)) }</b> })
        };
        let (class, words) = match stage.diff {
            _ if stage.failed_pass.is_some() && first_fault == Some(index) => {
                ("failed first-failed", " the pass failed")
            }
            _ if stage.failed_pass.is_some() => ("failed", " the pass failed"),
            _ if first_fault == Some(index) => ("failed first-failed", " first to fail"),
            _ if stage.fault.is_some() => ("failed", " fails"),
            Some(_) if added + removed == 0 => ("idle", " no change"),
            _ => ("changed", ""),
        };
        html! {
            <li {class} key={index}>
                <button aria-current={(index == current).then_some("step")} onclick={look(app, view, index)}>
                    <i>{ index + 1 }</i>{ " " }<code>{ clip(&stage.pass, 50) }</code>{ " " }<span>{ clip(&stage.subject, 30) }</span>
                    { change("valid", '+', added, "added") }{ change("error", '−', removed, "removed") }
                    <small>{ words }</small>
                </button>
            </li>
        }
    };
    html! {
        <div class="timeline">
            <h2 class="wide-only">{ "Stages" }</h2>
            <Stops {current} is_busy={log.is_stale}>
                { for log.stages().iter().enumerate().skip(current.saturating_sub(MOST_DRAWN / 2)).take(MOST_DRAWN).map(stop) }
            </Stops>
            <label class="switch" title="Show what the stage changed">
                <input type="checkbox" checked={view.diff}
                    onchange={app.send.reform(move |_| Msg::Trace(TraceMsg::Look(View { diff: !view.diff, ..view })))} />
                { "Diff" }
            </label>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct StopsProps {
    current: usize,
    is_busy: bool,
    children: Html,
}

/// Keeps the current stage in view.
#[component]
fn Stops(StopsProps { current, is_busy, children }: &StopsProps) -> Html {
    let list = use_node_ref();
    use_effect_with((*current, list.clone()), |(_, list)| {
        if let Some((list, stop)) = list.cast::<web_sys::Element>().zip(super::find(list, "[aria-current]")) {
            let (outer, inner) = (list.get_bounding_client_rect(), stop.get_bounding_client_rect());
            list.scroll_by_with_x_and_y(
                (inner.left() - outer.left()).min(0.0) + (inner.right() - outer.right()).max(0.0),
                0.0,
            );
        }
    });
    html! { <ol ref={list} aria-label="Timeline" aria-busy={is_busy.to_string()}>{ children.clone() }</ol> }
}

pub fn stage(app: &App, log: &PassLog) -> Html {
    let (source, view) = (app.session.borrow().state().source.clone(), app.session.borrow().state().view);
    let head = log.stage(view).map(|(index, stage)| {
        let change = Change::Whole { source, text: stage.text.as_str().into(), pipeline: None };
        let offer = Offer { done: format!("Opened stage {} of the log", index + 1), change };
        let detail = if view.diff && stage.diff.is_none() { "The first dump of " } else { "" };
        html! {
            <>
                <h2>{ format!("Stage {}", index + 1) }</h2>
                <span class="detail">{ detail }{ &stage.subject }</span>
                <button class="button offer" disabled={log.is_stale} onclick={app.send.reform(move |_| Msg::Take(offer.clone()))}>
                    { "Open in the editor" }
                </button>
            </>
        }
    });
    html! {
        // The editor's node moves here from the usual result pane. Were the two patched into each other, it would be lost.
        <section key="stage" class="pane result" aria-label="Result" aria-busy={log.is_stale.to_string()}>
            <div class="pane-head">{ head }</div>
            <div class="pane-body">{ app.output.html() }</div>
        </section>
    }
}

pub fn verdict(app: &App, log: &PassLog) -> Html {
    let (view, stages) = (app.session.borrow().state().view, log.stages());
    let all = format!("A log of {}", count(stages.len(), "stage"));
    let unexplained = stages.iter().position(|stage| stage.later_error.is_some());
    let (tone, path, summary) = match (&log.stages, log.first_fault()) {
        (None, _) => ("", icons::INFO, "Reading the log…".into()),
        (Some(Err(failure)), _) => ("error", icons::ERROR, failure.message()),
        (_, Some(index)) => match &stages[index].failed_pass {
            Some(pass) => {
                ("error", icons::ERROR, format!("{all}. The pass {} failed, at stage {}.", clip(pass, 50), index + 1))
            }
            None => ("error", icons::ERROR, format!("{all}. Stage {} is the first that fails.", index + 1)),
        },
        _ if let Some(index) = unexplained => {
            ("error", icons::ERROR, format!("{all}. It has an error after stage {}.", index + 1))
        }
        _ if stages.is_empty() => ("warning", icons::WARNING, "This log has headings, but no IR under them.".into()),
        _ if stages.iter().any(|stage| stage.unchecked_ops > 0) => {
            ("warning", icons::WARNING, format!("{all}. No errors found, but some ops were not checked."))
        }
        _ if stages.len() == 1 => ("valid", icons::CHECK, format!("{all}, which verifies")),
        _ => ("valid", icons::CHECK, format!("{all}, which all verify")),
    };
    let faulty =
        log.stage(view).filter(|(_, stage)| stage.fault.is_some()).map(|(index, _)| index).or(log.first_fault());
    html! {
        <div class="problems">
            <div class="verdict"><strong class={tone} role="status">{ icon(path) }{ summary }</strong></div>
            <div class="problem-list">
                <ul aria-label="Problems">
                    if let Some(index) = faulty.or(unexplained) {
                        <li class="error">
                            <div class="problem">
                                <span role="img" aria-label="error">{ icon(icons::ERROR) }</span>
                                <button class="jump" onclick={look(app, View { diff: false, ..view }, index)}>
                                    <span class="place">{ format!("{}stage {}", if faulty.is_none() { "after " } else { "" }, index + 1) }</span>{ " " }
                                    <span class="message">{ stages[index].fault.as_ref().or(stages[index].later_error.as_ref()).map(|fault| clip(fault, 2_000)) }</span>
                                </button>
                            </div>
                        </li>
                    }
                </ul>
            </div>
        </div>
    }
}
