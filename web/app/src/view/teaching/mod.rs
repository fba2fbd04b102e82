//! The column beside the editor that holds a lesson, an exercise, or the form in which one is written.

mod checks;
mod course_menu;
mod text;
mod writer;

pub use course_menu::menu as course_menu;
use irlab_protocol::{Prose, Sheet};
use irlab_web_model::exercise::Author;
use irlab_web_model::page::{Msg, SharedLink, TeachMsg, Teaching};
use irlab_web_model::state::State;
use irlab_web_model::words::clip;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::icons::{self, icon};
use super::share;

pub fn column(
    teaching: &Teaching,
    state: &State,
    link: Option<&SharedLink>,
    is_embed: bool,
    send: &Callback<Msg>,
) -> Option<Html> {
    let (label, heading) = match (state.lesson_id(), &state.exercise, state.author) {
        (Some(id), ..) => ("Lesson", course_menu::pager(teaching, id, send)),
        (_, None, _) => return None,
        (_, _, None) => ("Exercise", caption("Exercise")),
        (_, _, Some(author)) => ("Exercise", author_tabs(send, author)),
    };
    let is_writing = state.author == Some(Author::Writing);
    let content = match (&state.exercise, &teaching.sheet) {
        (Some(exercise), _) if is_writing => writer::form(send, exercise),
        (_, Some(sheet)) => reading(teaching, sheet, state),
        _ if teaching.failure.is_some() => Html::default(),
        _ => html! { <p class="loading">{ "Loading…" }</p> },
    };
    let footer = match (&teaching.failure, state.author) {
        (Some(failure), _) => html! {
            <><p class="flaw" role="alert">{ failure }</p>{ action(send, "offer", "Try again", || TeachMsg::Retry) }</>
        },
        (_, Some(Author::Writing)) => writer::footer(teaching, send),
        _ => checks::footer(teaching, state, send).unwrap_or_default(),
    };
    let link = link.filter(|_| teaching.shows_link).map(share::panel);
    let sheet = teaching.sheet.as_ref().filter(|_| !is_writing);
    Some(html! {
        <aside class="lesson" aria-label={label}>
            <div class="lesson-bar">
                { heading }
                <button class="button" title="Close, and keep the code" onclick={teach(send, || TeachMsg::Leave)}>
                    { icon(icons::CLOSE) }
                </button>
            </div>
            // A new key starts at the top, with every hint closed.
            <div class="lesson-scroll" tabindex="-1">{ for [html! { <div key={teaching.visit} class="lesson-text" tabindex="0">{ content }</div> }] }</div>
            { for [html! {
                <div key={teaching.visit} class="lesson-foot" tabindex="0">
                    <div class="task">{ sheet.map(|sheet| text::draw(split_off_task(sheet).1)) }</div>
                    { footer }
                    <div class="lesson-link">{ link }</div>
                    if let Some(sheet) = sheet {
                        { help(sheet, is_embed, send) }
                    }
                </div>
            }] }
        </aside>
    })
}

fn teach(send: &Callback<Msg>, message: fn() -> TeachMsg) -> Callback<MouseEvent> {
    send.reform(move |_| Msg::Teach(message()))
}

fn action(send: &Callback<Msg>, class: &'static str, label: &'static str, message: fn() -> TeachMsg) -> Html {
    html! { <button class={classes!("button", class)} onclick={teach(send, message)}>{ label }</button> }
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

fn author_tabs(send: &Callback<Msg>, now: Author) -> Html {
    let tab = |(author, label): (Author, &'static str)| {
        let switch = super::when_some(send, move |_| (author != now).then_some(Msg::Teach(TeachMsg::Switch(author))));
        html! { <button class="button" aria-pressed={(author == now).to_string()} onclick={switch}>{ label }</button> }
    };
    html! { <>{ caption("Your exercise") }{ for [(Author::Writing, "Write"), (Author::Trying, "Try it")].map(tab) }</> }
}

/// The text to read, and the task. That starts at the heading "Your turn", and stays in view with the goal.
fn split_off_task(sheet: &Sheet) -> (&[Prose], &[Prose]) {
    let is_task_heading = |part: &Prose| matches!(part, Prose::Element { tag, children, .. } if tag == "h3" && *children == [Prose::Text("Your turn".into())]);
    sheet
        .instructions
        .split_at(sheet.instructions.iter().rposition(is_task_heading).unwrap_or(sheet.instructions.len()))
}

fn reading(teaching: &Teaching, sheet: &Sheet, state: &State) -> Html {
    let title = teaching.exercise.as_ref().map(|exercise| exercise.title.as_str()).filter(|title| !title.is_empty());
    html! {
        <>
            <h2>{ clip(title.unwrap_or("An exercise"), 200) }</h2>
            { text::draw(split_off_task(sheet).0) }
            if state.lesson_id().is_none() {
                <p class="fingerprint">{ "Written by whoever made the link. Fingerprint " }<code>{ &sheet.fingerprint }</code></p>
            }
        </>
    }
}

fn help(sheet: &Sheet, is_embed: bool, send: &Callback<Msg>) -> Html {
    let fold =
        |label: String, prose: &[Prose]| html! { <details><summary>{ label }</summary>{ text::draw(prose) }</details> };
    html! {
        <div class="hints">
            { for sheet.hints.iter().zip(1..).map(|(hint, number)| fold(format!("Hint {number}"), hint)) }
            if !sheet.solution.is_empty() {
                { fold("Solution".into(), &sheet.solution) }
            }
            <p class="lesson-end">
                <button class="button offer" onclick={to_top(teach(send, || TeachMsg::StartOver))}>{ "Start over" }</button>
                <small>{ if is_embed { "This discards your edits." } else { "Your work stays under Drafts." } }</small>
            </p>
        </div>
    }
}
