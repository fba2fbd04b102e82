//! The goal, with how the answer fares, and what to do once it is met.

use irlab_protocol::Check;
use irlab_web_model::page::{Msg, TeachMsg, Teaching};
use irlab_web_model::state::State;
use irlab_web_model::words::clip;
use yew::prelude::*;

use super::{action, course_menu, text};
use crate::view::icons::{self, icon};
use crate::view::prose;

pub fn footer(teaching: &Teaching, state: &State, send: &Callback<Msg>) -> Option<Html> {
    let (sheet, judgement) = (teaching.sheet.as_ref()?, teaching.judgement.as_ref()?);
    let (is_solved, met) =
        (judgement.is_solved(), judgement.checks.iter().filter(|check| check.missing.is_none()).count());
    let status = if is_solved { "Solved".into() } else { format!("{met} of {} met", judgement.checks.len()) };
    let is_kept = state.exercise.as_ref().is_some_and(|exercise| exercise.solution == Some(state.program()));
    let actions = match (state.author, state.lesson_id()) {
        (Some(_), _) => html! {
            <>
                { action(send, "primary", "Copy the link for students", || TeachMsg::CopyLink) }
                { action(send, "offer", if is_kept { "Kept as the solution" } else { "Keep as the solution" }, || TeachMsg::KeepSolution) }
            </>
        },
        _ if !is_solved => Html::default(),
        (_, Some(id)) => course_menu::onward(teaching, id, send),
        _ => action(send, "primary", "Copy a link to my answer", || TeachMsg::CopyLink),
    };
    Some(html! {
        <div class={classes!("goal", is_solved.then_some("solved"))}>
            <div class="goal-head"><h3>{ "Goal" }</h3><strong aria-live="polite">{ status }</strong></div>
            <ul aria-label="Goal">{ for judgement.checks.iter().map(row) }</ul>
            <div class="afterword">{ is_solved.then(|| text::draw(&sheet.afterword)) }</div>
            <div aria-live="assertive">{ teaching.refusal.as_ref().map(|why| html! { <p class="flaw">{ "Not kept. " }{ prose(why) }</p> }) }</div>
            <div class="actions">{ actions }</div>
        </div>
    })
}

fn row(check: &Check) -> Html {
    let (class, label, path) = match check.missing.as_deref() {
        None => ("met", "Met", icons::CHECK),
        Some("") => ("waiting", "Waiting", icons::CIRCLE),
        Some(_) => ("unmet", "Not met", icons::CIRCLE),
    };
    html! {
        <li {class}>
            <span role="img" aria-label={label}>{ icon(path) }</span>
            <div>
                { prose(&check.title) }
                { text::draw(&check.listing) }
                <p>{ check.missing.as_deref().map(|missing| prose(&clip(missing, 600))) }</p>
            </div>
        </li>
    }
}
