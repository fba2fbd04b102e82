//! The column beside the editor that holds a lesson, an exercise, or the form in which one is written.

mod checks;
mod course_menu;
mod text;
mod writer;

pub use course_menu::learn_menu;
use irlab_protocol::{Prose, Sheet};
use irlab_web_model::exercise::Author;
use irlab_web_model::state::State;
use irlab_web_model::words::clip;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::icons::{self, icon};
use super::share;
use crate::app::{App, Msg, TeachMsg};

pub fn column(app: &App) -> Option<Html> {
    let (session, teaching) = (app.session.borrow(), &app.teaching);
    let state = session.state();
    let (label, heading) = match (state.lesson_id(), &state.exercise, state.author) {
        _ if app.is_presenting => return None,
        (Some(id), ..) => ("Lesson", course_menu::pager(app, id)),
        (_, None, _) => return None,
        (_, _, None) => ("Exercise", caption("Exercise")),
        (_, _, Some(author)) => ("Exercise", author_tabs(app, author)),
    };
    let content = match (&state.exercise, &teaching.sheet) {
        (Some(exercise), _) if state.author == Some(Author::Writing) => writer::form(app, exercise),
        (_, Some(sheet)) => sheet_text(app, sheet, state),
        _ if teaching.failure.is_some() => Html::default(),
        _ => html! { <p class="loading">{ "Loading…" }</p> },
    };
    let footer = match (&teaching.failure, state.author) {
        (Some(failure), _) => html! {
            <><p class="flaw" role="alert">{ failure }</p>{ action(app, "offer", "Try again", || TeachMsg::Retry) }</>
        },
        (_, Some(Author::Writing)) => writer::footer(app),
        _ => checks::footer(app, state).unwrap_or_default(),
    };
    let link = app.link.as_ref().filter(|_| teaching.shows_link).map(share::panel);
    Some(html! {
        <aside class="lesson" aria-label={label}>
            <div class="lesson-bar">
                { heading }
                <button class="button" title="Close, and keep the code" onclick={teach(app, || TeachMsg::Leave)}>
                    { icon(icons::CLOSE) }
                </button>
            </div>
            // A new key starts at the top, with every hint closed.
            <div class="lesson-scroll" tabindex="-1">{ for [html! { <div key={teaching.visit} class="lesson-text" tabindex="0">{ content }</div> }] }</div>
            <div class="lesson-foot" tabindex="0">{ footer }<div class="lesson-link">{ link }</div></div>
        </aside>
    })
}

fn teach(app: &App, message: fn() -> TeachMsg) -> Callback<MouseEvent> {
    app.send.reform(move |_| Msg::Teach(message()))
}

fn action(app: &App, class: &'static str, label: &'static str, message: fn() -> TeachMsg) -> Html {
    html! { <button class={classes!("button", class)} onclick={teach(app, message)}>{ label }</button> }
}

/// For a button that its own click removes. The focus goes to the new text, which on a phone also scrolls there.
fn to_top(click: Callback<MouseEvent>) -> Callback<MouseEvent> {
    click.reform(|event| {
        if let Ok(Some(text)) = gloo_utils::document().query_selector(".lesson-scroll") {
            _ = text.unchecked_into::<HtmlElement>().focus();
        }
        event
    })
}

fn caption(text: &'static str) -> Html {
    html! { <span class="caption">{ text }</span> }
}

fn author_tabs(app: &App, now: Author) -> Html {
    let tab = |(author, label): (Author, &'static str)| {
        let switch =
            super::when_some(&app.send, move |_| (author != now).then_some(Msg::Teach(TeachMsg::Switch(author))));
        html! { <button class="button" aria-pressed={(author == now).to_string()} onclick={switch}>{ label }</button> }
    };
    html! { <>{ caption("Your exercise") }{ for [(Author::Writing, "Write"), (Author::Trying, "Try it")].map(tab) }</> }
}

fn sheet_text(app: &App, sheet: &Sheet, state: &State) -> Html {
    let fold =
        |label: String, prose: &[Prose]| html! { <details><summary>{ label }</summary>{ text::draw(prose) }</details> };
    let title =
        app.teaching.exercise.as_ref().map(|exercise| exercise.title.as_str()).filter(|title| !title.is_empty());
    html! {
        <>
            <h2>{ clip(title.unwrap_or("An exercise"), 200) }</h2>
            { text::draw(&sheet.instructions) }
            <div class="hints">
                { for sheet.hints.iter().zip(1..).map(|(hint, number)| fold(format!("Hint {number}"), hint)) }
                if !sheet.solution.is_empty() {
                    { fold("Solution".into(), &sheet.solution) }
                }
            </div>
            <p class="lesson-end">
                <button class="button offer" onclick={to_top(teach(app, || TeachMsg::StartOver))}>{ "Start over" }</button>
                <small>{ if app.is_embed { "This discards your edits." } else { "Your work stays under Drafts." } }</small>
            </p>
            if state.lesson_id().is_none() {
                <p class="fingerprint">{ "Written by whoever made the link. Fingerprint " }<code>{ &sheet.fingerprint }</code></p>
            }
        </>
    }
}
