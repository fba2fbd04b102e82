//! Changes that take one click, and the way back from the last.

use irlab_protocol::Edit;
use yew::prelude::*;

use super::icons::{self, icon};
use super::prose;
use crate::app::{App, Msg};
use crate::offer::{Change, Offer};

/// Under the input, so that the text does not move when one comes or goes.
pub fn for_input(app: &App) -> Html {
    let respell = app.report().filter(|report| !report.respellings.is_empty()).map(|report| {
        let change = Change::Source { source: report.state.source.clone(), edits: report.respellings.clone() };
        let offer = Offer { done: "Rewrote the input in current spelling".into(), change };
        bar(icons::INFO, "This is MLIR's classic spelling.", button(app, "Rewrite in current spelling", offer))
    });
    let run_line = app.report().and_then(|report| report.run_line_pipeline.as_ref()).map(|pipeline| {
        let offer =
            Offer { done: "Took the passes of the `RUN:` line".into(), change: Change::Pipeline(pipeline.clone()) };
        bar(icons::TERMINAL, &format!("The `RUN:` line has `{pipeline}`"), button(app, "Use its passes", offer))
    });
    let undo = app.taken.as_ref().map(|taken| {
        let undo = html! { <button class="button offer" onclick={app.send.reform(|_| Msg::Undo)}>{ "Undo" }</button> };
        bar(icons::CHECK, &taken.done, undo)
    });
    html! { <div class="offers">{ respell }{ run_line }<div class="valid" aria-live="polite">{ undo }</div></div> }
}

/// The fixes of the pipeline. Other errors there get no bar, which would move the page with each half-typed name.
pub fn for_pipeline(app: &App) -> Option<Html> {
    let report = app.report()?;
    let problem = report.pipeline_problem().filter(|_| !report.pipeline_fixes.is_empty())?;
    let fixes = report.pipeline_fixes.iter().map(|fix| {
        let change = Change::Pipeline(Edit::apply(&fix.edits, &report.state.pipeline));
        button(app, &fix.title, Offer { done: format!("Applied: {}", fix.title), change })
    });
    let words = problem.help.as_ref().unwrap_or(&problem.message);
    Some(html! { <div class="pipeline-problem error">{ bar(icons::ERROR, words, fixes.collect()) }</div> })
}

fn bar(path: &'static str, words: &str, buttons: Html) -> Html {
    html! { <div class="offer-bar">{ icon(path) }<p>{ prose(words) }</p>{ buttons }</div> }
}

fn button(app: &App, title: &str, offer: Offer) -> Html {
    html! {
        <button class="button offer" onclick={app.send.reform(move |_| Msg::Take(offer.clone()))}>
            <span>{ prose(title) }</span>
        </button>
    }
}
