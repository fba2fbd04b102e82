//! The input and the result.

use irlab_web_model::state::Action;
use irlab_web_model::words::{count, number};
use yew::prelude::*;

use super::edition::edition_menu;
use super::icons::{self, icon};
use super::navigate_menu::navigate_menu;
use super::{evaluator, graph, offers, own_dialect, timeline};
use crate::app::{App, Msg, OpCounts};

pub fn input(app: &App) -> Html {
    html! {
        <div class="pane input">
            <div class="pane-head">
                { own_dialect::tabs(app) }
                <span class="detail">{ app.session.borrow().title.clone() }</span>
                if app.shows_dialect {
                    <a class="button" href="ops/definitions.html" target="_blank" title="The definition language, in a new tab">
                        { icon(icons::BOOK) }{ "Reference" }
                    </a>
                } else {
                    { navigate_menu(app) }
                    { edition_menu(app) }
                }
            </div>
            <div class="pane-body" id="input-editors" role="tabpanel" aria-label={if app.shows_dialect { "Dialect" } else { "Input" }}>
                <div class={classes!("tab-editor", app.shows_dialect.then_some("behind"))}>{ app.input.html() }</div>
                <div class={classes!("tab-editor", (!app.shows_dialect).then_some("behind"))}>{ app.dialect.html() }</div>
                { timeline::story(app, true) }
            </div>
            { offers::for_input(app) }
        </div>
    }
}

pub fn result(app: &App) -> Html {
    let generic = app.session.borrow().state().generic;
    let stale = app.shown.is_some() && app.shown_is_stale;
    let action = |label: &'static str, path, message: fn() -> Msg| {
        html! {
            <button class="button" title={label} disabled={app.shown.is_none()} onclick={app.send.reform(move |_| message())}>
                { icon(path) }<span class="wide-only">{ label }</span>
            </button>
        }
    };
    let title = match app.current_view().step {
        None => "Result".into(),
        Some(0) => "Start".into(),
        Some(step) => format!("Step {step}"),
    };
    let placeholder = match &app.outcome {
        _ if app.shown.is_some() => None,
        None => Some(("Working…", "")),
        _ if app.trace.awaits_frame => Some(("Working…", "")),
        Some(Ok(report)) if report.verdict.is_as_expected() => {
            Some(("Nothing to print", "The input fails, as it expects to."))
        }
        Some(_) => Some(("Nothing to print yet", "The result appears as soon as the problems are fixed.")),
    };
    html! {
        <section class={classes!("pane", "result", stale.then_some("stale"))} aria-label="Result"
            aria-busy={(app.runner.is_busy() || app.trace.awaits_frame).to_string()}>
            <div class="pane-head">
                <h2>{ &title }</h2>
                { graph::tabs(app) }
                if stale {
                    <span class="detail"><mark>{ "Last good result" }</mark></span>
                } else {
                    <span class="detail">{ app.shown.map(op_counts) }</span>
                }
                <label class="switch" title="Print every op in generic form">
                    <input type="checkbox" checked={generic}
                        onchange={app.send.reform(move |_| Msg::Edit(Action::SetGeneric(!generic)))} />
                    { "Generic" }
                </label>
                { evaluator::toggle(app) }
                { action("Copy", icons::COPY, || Msg::CopyResult) }
                { action("Download", icons::DOWNLOAD, || Msg::DownloadResult) }
            </div>
            { evaluator::panel(app).unwrap_or_default() }
            { timeline::stepper(app).unwrap_or_default() }
            { graph::graph(app, &title).unwrap_or_default() }
            <div class="pane-body">
                { app.output.html() }
                { timeline::story(app, false) }
                if let Some((doing, seconds)) = app.runner.progress() {
                    <div class="progress">
                        <span role="status">{ doing }</span>
                        <span class="detail">{ format!("{seconds} s") }</span>
                        <button class="button" onclick={app.send.reform(|_| Msg::StopRun)}>{ "Stop" }</button>
                    </div>
                } else if let Some((title, hint)) = placeholder {
                    <div class="placeholder"><strong>{ title }</strong>{ hint }</div>
                }
            </div>
        </section>
    }
}

fn op_counts(OpCounts { before, after }: OpCounts) -> String {
    let ops = count(after as usize, "op");
    if before == after { ops } else { format!("{} → {ops}", number(before as usize)) }
}
