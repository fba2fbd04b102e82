//! A pasted log of passes: its stages, the one that is shown, and its verdict.

use irlab_protocol::{Difference, Stage, View};
use irlab_web_model::offer::{Change, Offer};
use irlab_web_model::page::{Msg, PassLog, TraceMsg};
use irlab_web_model::state::State;
use irlab_web_model::words::clip;
use yew::prelude::*;

use super::icons::{self, icon};
use super::pipeline::{counts, move_focus};
use super::problems::verdict;
use super::result::{Parts, diff_switch};
use super::running::check;
use super::scroller::Scroller;

/// Of a longer log, only so many around the current stage are drawn.
const MOST_DRAWN: usize = 400;

fn look(view: View, index: usize, send: &Callback<Msg>) -> Callback<MouseEvent> {
    send.reform(move |_| Msg::Trace(TraceMsg::Look(View { step: Some(index as u32 + 1), ..view })))
}

pub fn stages(log: &PassLog, view: View, difference: Option<&Difference>, send: &Callback<Msg>) -> Html {
    let (current, first_fault) = (log.stage(view).map(|(index, _)| index), log.first_fault());
    let row = |(index, stage): (usize, &Stage)| {
        let (added, removed) = stage.diff.as_ref().map_or((0, 0), |diff| (diff.added.len(), diff.removed.len()));
        let (class, words) = match stage.diff {
            _ if difference.is_some_and(|found| found.step as usize == index + 1) => ("failed", " differs"),
            _ if stage.failed_pass.is_some() => ("failed", " the pass failed"),
            _ if first_fault == Some(index) => ("failed", " first to fail"),
            _ if stage.fault.is_some() => ("failed", " fails"),
            Some(_) if added + removed == 0 => ("idle", " no change"),
            _ => ("changed", ""),
        };
        html! {
            <li {class} key={index}>
                <button class="stop" aria-current={(current == Some(index)).then_some("step")} onclick={look(view, index, send)}>
                    <i>{ index + 1 }</i>{ " " }
                    <span class="name">{ clip(&stage.pass, 50) }<small>{ " " }{ clip(&stage.subject, 30) }</small></span>
                    { counts(added, removed, "line") }
                    <small>{ words }</small>
                </button>
            </li>
        }
    };
    let first_drawn = current.unwrap_or(0).saturating_sub(MOST_DRAWN / 2);
    html! {
        <section key="log" class="pipeline log" aria-label="Pipeline">
            <div class="pipeline-head"><h2>{ "Stages of the log" }</h2></div>
            <Scroller class="steps" position={current}>
                <ol aria-label="Timeline" aria-busy={log.is_stale.to_string()} onkeydown={move_focus}>
                    { for log.stages().iter().enumerate().skip(first_drawn).take(MOST_DRAWN).map(row) }
                </ol>
            </Scroller>
            <div class="pipeline-foot">{ check::start(send) }</div>
        </section>
    }
}

pub fn pane(log: &PassLog, state: &State, send: &Callback<Msg>) -> Parts {
    let head = log.stage(state.view).map(|(index, stage)| {
        let change = Change::Whole { source: state.source.clone(), text: stage.text.as_str().into(), pipeline: None };
        let offer = Offer { done: format!("Opened stage {} of the log", index + 1), change };
        let detail = if state.view.diff && stage.diff.is_none() { "The first dump of " } else { "" };
        html! {
            <>
                <h2>{ format!("Stage {}", index + 1) }</h2>
                <span class="detail">{ detail }{ &stage.subject }</span>
                { diff_switch(state.view, send) }
                <button class="button offer" disabled={log.is_stale} onclick={send.reform(move |_| Msg::Take(offer.clone()))}>
                    { "Open in the editor" }
                </button>
            </>
        }
    });
    Parts { is_busy: log.is_stale, head: head.unwrap_or_default(), ..Parts::default() }
}

pub fn problems(log: &PassLog, view: View, send: &Callback<Msg>) -> Html {
    let (tone, summary) = log.verdict();
    let shown_fault = log.stage(view).filter(|(_, stage)| stage.fault.is_some()).map(|(index, _)| index);
    let item = |index: usize| {
        let stage = &log.stages()[index];
        let place = format!("{}stage {}", if stage.fault.is_none() { "after " } else { "" }, index + 1);
        html! {
            <li class="error" aria-current="true">
                <div class="problem">
                    <span role="img" aria-label="error">{ icon(icons::ERROR) }</span>
                    <button class="jump" onclick={look(View { diff: false, ..view }, index, send)}>
                        <span class="place">{ place }</span>{ " " }
                        <span class="message">{ stage.fault.as_ref().or(stage.later_error.as_ref()).map(|fault| clip(fault, 2_000)) }</span>
                    </button>
                </div>
            </li>
        }
    };
    html! {
        <div class="problems">
            <div class="verdict-bar">{ verdict(tone, &summary, Html::default()) }</div>
            <div class="problem-list">
                <ul aria-label="Problems">{ shown_fault.or(log.first_fault()).or(log.first_later_error()).map(item) }</ul>
            </div>
        </div>
    }
}
