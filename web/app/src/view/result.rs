//! The pane with the result, or with the chosen step of the pipeline.

use irlab_protocol::{Difference, View};
use irlab_web_model::effect::Export;
use irlab_web_model::page::{Evaluator, Msg, OpCounts, Outcome, ShareMsg, Trace, TraceMsg};
use irlab_web_model::problems::Field;
use irlab_web_model::state::State;
use irlab_web_model::words::{count, number};
use yew::prelude::*;

use super::menu::Menu;
use super::{drop_label, graph, prose, running, stepper};
use crate::editor::{Editor, GraphCanvas};

/// What goes around the output's editor. That has one place whatever it shows, as Yew would lose its node in a move.
#[derive(Default)]
pub struct Parts {
    pub class: Option<&'static str>,
    pub is_busy: bool,
    pub head: Html,
    pub above: Html,
    pub over: Html,
}

impl Parts {
    pub fn around(self, editor: &Editor) -> Html {
        html! {
            <section class={classes!("pane", "result", self.class)} aria-label="Result" aria-busy={self.is_busy.to_string()}>
                <div class="pane-head">{ self.head }</div>
                { self.above }
                <div class="pane-body">{ editor.html() }{ self.over }</div>
            </section>
        }
    }
}

pub struct ResultPane<'a> {
    pub state: &'a State,
    pub outcome: Option<&'a Outcome>,
    pub trace: &'a Trace,
    pub evaluator: &'a Evaluator,
    pub difference: Option<&'a Difference>,
    /// As `progress`, for the function that is being run.
    pub run_progress: Option<(&'a str, u32)>,
    pub is_running: bool,
    /// What a long run is doing, and for how many seconds it has run.
    pub progress: Option<(&'a str, u32)>,
}

impl ResultPane<'_> {
    pub fn parts(&self, canvas: &GraphCanvas, send: &Callback<Msg>) -> Parts {
        let (state, trace) = (self.state, self.trace);
        let view = trace.view(state.view);
        let title = match view.step {
            None => "Result".into(),
            Some(0) => "Start".into(),
            Some(step) => format!("Step {step}"),
        };
        let is_waiting = self.outcome.is_none() || trace.awaits_frame;
        let class = match trace.shown_ops {
            None if !is_waiting && self.progress.is_none() => Some("empty"),
            Some(_) if trace.is_stale => Some("stale"),
            _ => None,
        };
        let draws_input = state.graph.is_some_and(|graph| !graph.of_result);
        let llvm_ir = (trace.has_llvm || state.llvm_ir).then_some(state.llvm_ir && view == View::default());
        let head = html! {
            <>
                <h2>{ if draws_input { "Graph of the input" } else { &title } }</h2>
                { graph::tabs(state.graph, view.step.is_some(), llvm_ir, send) }
                <span class="detail">
                    if draws_input {
                    } else if class == Some("stale") {
                        <mark>{ "Last good result" }</mark>
                    } else if class == Some("empty") {
                        { "Nothing to print" }
                    } else {
                        { trace.shown_ops.map(op_counts) }
                    }
                </span>
                if trace.has_passes && !draws_input && llvm_ir != Some(true) && class != Some("empty") {
                    { diff_switch(view, send) }
                }
                { running::toggle(state.run.is_some(), send) }
                { self.export_menu(send) }
            </>
        };
        let above = html! {
            <>
                if let Some(call) = &state.run {
                    { running::panel(call, self.evaluator, self.run_progress, send) }
                }
                { stepper::stepper(trace, view, self.difference, send) }
                if let Some(choice) = state.graph {
                    { graph::graph(choice, &title, canvas, send) }
                }
            </>
        };
        let over = html! {
            <>
                { stepper::story(trace.story.as_ref(), false) }
                if let Some((doing, seconds)) = self.progress {
                    <div class="progress">
                        <span role="status">{ doing }</span>
                        <span class="detail">{ format!("{seconds} s") }</span>
                        <button class="button" onclick={send.reform(|_| Msg::StopRun)}>{ "Stop" }</button>
                    </div>
                } else if trace.shown_ops.is_none() {
                    <p class="placeholder">{ if is_waiting { "Working…" } else { "Only IR without errors is printed." } }</p>
                }
            </>
        };
        Parts { class, is_busy: self.is_running || trace.awaits_frame, head, above, over }
    }

    fn export_menu(&self, send: &Callback<Msg>) -> Html {
        let item = |title: &'static str, hint: &str, is_ready: bool, message: fn() -> ShareMsg| {
            html! {
                <button class="menu-item" disabled={!is_ready} onclick={send.reform(move |_| Msg::Share(message()))}>
                    { title }
                    if !hint.is_empty() {
                        <small>{ prose(hint) }</small>
                    }
                </button>
            }
        };
        let (report, has_text) =
            (self.outcome.and_then(|outcome| outcome.as_deref().ok()), self.trace.shown_ops.is_some());
        let has_command = report.is_some_and(|report| report.command.is_some());
        let has_test = has_command && report.is_some_and(|report| !report.has_error_in(Field::Dialect));
        html! {
            <Menu class="export" label={drop_label("Export")}>
                { item("Copy the result", "", has_text, || ShareMsg::Copy(Export::Result)) }
                { item("Download the result", "", has_text, || ShareMsg::DownloadResult) }
                <hr />
                { item("Copy command", "The `irlab-opt` line that does the same", has_command, || ShareMsg::Copy(Export::Command)) }
                { item("Copy as a lit test", "A `RUN:` line, with `CHECK` or `expected-error` lines that pass", has_test,
                    || ShareMsg::Copy(Export::LitTest)) }
                { item("Copy as Markdown", "The input, the command and what came of it, for a bug report", report.is_some(),
                    || ShareMsg::Copy(Export::Markdown)) }
            </Menu>
        }
    }
}

pub fn diff_switch(view: View, send: &Callback<Msg>) -> Html {
    html! {
        <label class="switch" title="Show what was changed">
            <input type="checkbox" checked={view.diff}
                onchange={send.reform(move |_| Msg::Trace(TraceMsg::Look(View { diff: !view.diff, ..view })))} />
            { "Diff" }
        </label>
    }
}

fn op_counts(OpCounts { before, after }: OpCounts) -> String {
    let ops = count(after as usize, "op");
    if before == after { ops } else { format!("{} → {ops}", number(before as usize)) }
}
