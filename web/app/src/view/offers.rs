//! Changes that take one click, and the way back from the last.

use std::rc::Rc;

use irlab_protocol::{CheckSubject, ExtractedProgram, Extraction, PassInfo};
use irlab_web_model::offer::{Change, Offer, Taken};
use irlab_web_model::page::{EvaluateMsg, Msg, Paste, SearchMsg};
use irlab_web_model::report::Report;
use irlab_web_model::steps::count_lacking;
use irlab_web_model::words::{clip, passes};
use yew::prelude::*;

use super::icons::{self, icon};
use super::menu::Menu;
use super::{drop_label, prose};

/// Under the input, so that the text does not move when one comes or goes.
pub fn offers(
    report: Option<&Report>,
    running_function: &str,
    paste: &Paste,
    taken: Option<&Taken>,
    known: &[PassInfo],
    search: Option<(&str, u32)>,
    send: &Callback<Msg>,
) -> Html {
    html! {
        <div class="offers">
            <div aria-live="polite">
                if let Some((source, found)) = paste.extraction.as_ref().filter(|_| taken.is_none()) {
                    { for_paste(source, found, known, send) }
                }
                if report.is_some_and(|report| report.has_old_spellings) {
                    { respelling(send) }
                }
                if let Some(pipeline) = report.and_then(|report| report.run_line_pipeline.as_ref()) {
                    { named_passes("The `RUN:` line", pipeline, known, send) }
                }
                if let Some(pipeline) = report.and_then(|report| report.next_run_line_pipeline.as_ref()) {
                    { named_passes("Another `RUN:` line", pipeline, known, send) }
                }
                if let Some(subject) = report.and_then(|report| report.check_subject.as_ref()) {
                    { other_checks(subject, running_function, send) }
                }
            </div>
            if let Some((doing, seconds)) = search {
                { bar(icons::WRENCH, &format!("{doing} ({seconds} s)"), html! {
                    <button class="button offer" onclick={send.reform(|_| Msg::Search(SearchMsg::Stop))}>{ "Stop" }</button>
                }) }
            }
            <div class="valid" aria-live="polite">
                if let Some(taken) = taken {
                    { bar(icons::CHECK, &taken.done, html! {
                        <button class="button offer" onclick={send.reform(|_| Msg::Undo)}>{ "Undo" }</button>
                    }) }
                }
            </div>
        </div>
    }
}

fn respelling(send: &Callback<Msg>) -> Html {
    let onclick = send.reform(|_| Msg::Search(SearchMsg::Respell));
    let rewrite = html! { <button class="button offer" {onclick}>{ "Rewrite in current spelling" }</button> };
    bar(icons::INFO, "This is MLIR's classic spelling.", rewrite)
}

/// The panel that runs a function gives the verdict on `CHECK` lines about its output.
fn other_checks(subject: &CheckSubject, running_function: &str, send: &Callback<Msg>) -> Html {
    let Some(function) = subject.function.clone() else { return bar(icons::INFO, &subject.says, Html::default()) };
    if function == running_function {
        return Html::default();
    }
    let onclick = send.reform(move |_| Msg::Evaluate(EvaluateMsg::Choose(function.clone())));
    bar(icons::PLAY, &subject.says, html! { <button class="button offer" {onclick}>{ "Run it" }</button> })
}

fn named_passes(subject: &str, pipeline: &str, known: &[PassInfo], send: &Callback<Msg>) -> Html {
    if pipeline.is_empty() {
        let remove = button("Use no passes", Offer::pipeline("Removed the passes", ""), send);
        return bar(icons::TERMINAL, &format!("{subject} names no passes."), remove);
    }
    let (words, done) = match count_lacking(pipeline, known) {
        (_, 0) => (format!("{subject} names `{}`", clip(pipeline, 120)), "Took its passes".into()),
        (all, lacking) => (
            format!("{subject} names {}, and irlab lacks {lacking}.", passes(all)),
            format!("Took its passes, and skipped the {lacking} that irlab lacks"),
        ),
    };
    bar(icons::TERMINAL, &words, button("Use its passes", Offer::pipeline(&done, pipeline), send))
}

fn for_paste(source: &Rc<str>, found: &Extraction, known: &[PassInfo], send: &Callback<Msg>) -> Html {
    let Some(first) = found.programs.first() else {
        return found
            .pipeline
            .as_ref()
            .map(|pipeline| named_passes("The text", pipeline, known, send))
            .unwrap_or_default();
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
            <button class="menu-item" onclick={send.reform(move |_| Msg::Take(offer.clone()))}>
                <span>{ format!("Program {place}") }</span><code>{ &program.title }</code>
            </button>
        }
    };
    let buttons = match found.programs.len() {
        1 => button(verb, take(first), send),
        _ => html! {
            <>
                { button("Extract the first", take(first), send) }
                <Menu label={drop_label("Choose")}>{ for found.programs.iter().zip(1..).map(item) }</Menu>
            </>
        },
    };
    let passes =
        found.pipeline.as_ref().map(|pipeline| format!(" It names the passes `{}`.", pipeline.replace('!', "")));
    bar(icons::WRENCH, &format!("{}{}", found.summary, passes.unwrap_or_default()), buttons)
}

pub fn bar(path: &'static str, words: &str, buttons: Html) -> Html {
    html! { <div class="offer-bar">{ icon(path) }<p>{ prose(words) }</p>{ buttons }</div> }
}

pub fn button(title: &str, offer: Offer, send: &Callback<Msg>) -> Html {
    html! { <button class="button offer" onclick={send.reform(move |_| Msg::Take(offer.clone()))}>{ title }</button> }
}
