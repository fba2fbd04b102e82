//! Changes that take one click, and the way back from the last.

use irlab_protocol::{Edit, ExtractedProgram};
use yew::prelude::*;

use super::icons::{self, icon};
use super::menu::Menu;
use super::{own_dialect, prose};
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
    let bars = match app.shows_dialect {
        true => own_dialect::offers(app).unwrap_or_default(),
        false => html! { <>{ for_paste(app) }{ respell }{ run_line }</> },
    };
    html! { <div class="offers"><div aria-live="polite">{ bars }</div><div class="valid" aria-live="polite">{ undo }</div></div> }
}

fn for_paste(app: &App) -> Option<Html> {
    let (source, found) = app.paste.extraction.as_ref().filter(|_| app.taken.is_none())?;
    let Some(first) = found.programs.first() else {
        let pipeline = found.pipeline.as_ref()?;
        let offer =
            Offer { done: "Took the passes that the text names".into(), change: Change::Pipeline(pipeline.clone()) };
        return Some(bar(
            icons::TERMINAL,
            &format!("The text names `{pipeline}`"),
            button(app, "Use its passes", offer),
        ));
    };
    let (verb, done) =
        if found.has_other_text { ("Extract", "Extracted the IR") } else { ("Clean up", "Cleaned up the IR") };
    let take = |program: &ExtractedProgram| {
        let change = Change::Whole {
            source: source.clone(),
            text: program.text.as_str().into(),
            pipeline: found.pipeline.clone(),
        };
        Offer { done: format!("{done}{}", if found.pipeline.is_some() { ", and took its passes" } else { "" }), change }
    };
    let item = |(program, place): (&ExtractedProgram, u32)| {
        let offer = take(program);
        html! {
            <button class="menu-item" onclick={app.send.reform(move |_| Msg::Take(offer.clone()))}>
                { format!("Program {place}") }<code>{ &program.title }</code>
            </button>
        }
    };
    let buttons = match found.programs.len() {
        1 => button(app, verb, take(first)),
        _ => html! {
            <>
                { button(app, "Extract the first", take(first)) }
                <Menu class="programs" label={html! { <>{ "Choose" }{ icon(icons::DOWN) }</> }}>
                    { for found.programs.iter().zip(1..).map(item) }
                </Menu>
            </>
        },
    };
    let passes = found.pipeline.as_ref().map(|pipeline| format!(" It names the passes `{pipeline}`."));
    Some(bar(icons::WRENCH, &format!("{}{}", found.summary, passes.unwrap_or_default()), buttons))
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

pub fn bar(path: &'static str, words: &str, buttons: Html) -> Html {
    html! { <div class="offer-bar">{ icon(path) }<p>{ prose(words) }</p>{ buttons }</div> }
}

pub fn button(app: &App, title: &str, offer: Offer) -> Html {
    html! {
        <button class="button offer" onclick={app.send.reform(move |_| Msg::Take(offer.clone()))}>
            <span>{ prose(title) }</span>
        </button>
    }
}
