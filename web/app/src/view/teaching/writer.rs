//! The form in which a teacher writes an exercise.

use irlab_protocol::Exercise;
use irlab_web_model::page::{Msg, TeachMsg, Teaching};
use yew::prelude::*;

use super::action;
use crate::view::{prose, typed_text};

/// A line for each kind of demand, to be edited.
const DEMANDS: [(&str, &str); 6] = [
    ("Verify", "verify"),
    ("Break a rule", "break ssa.dominance"),
    ("Return values", "@f(1, 2) returns 3"),
    ("CHECK line", "CHECK: arith.addi"),
    ("Find a pipeline", "pipeline of at most 3 passes"),
    ("Allow dropping an op", "may drop arith.addi"),
];

const GOAL_HELP: &str = "One demand a line. An answer has to compute what your solution computes. Where that cannot be \
    checked, it has to keep the start's ops, unless you add `may drop` or `may rewrite`.";

type Setter = fn(&mut Exercise, usize, String);

/// `set` is given `index`, and the new text.
fn field(send: &Callback<Msg>, label: String, value: &str, rows: usize, index: usize, set: Setter) -> Html {
    let typed = move |event: InputEvent| {
        let text = typed_text(&event);
        Msg::Teach(TeachMsg::Revise(Box::new(move |exercise| set(exercise, index, text))))
    };
    let id = label.to_ascii_lowercase().replace(' ', "-");
    html! {
        <>
            <label for={id.clone()}>{ label }</label>
            <textarea {id} class="field" rows={rows.to_string()} value={value.to_owned()} oninput={send.reform(typed)} />
        </>
    }
}

fn switch(send: &Callback<Msg>, label: &'static str, is_on: bool, flip: fn(&mut Exercise)) -> Html {
    let onchange = send.reform(move |_| Msg::Teach(TeachMsg::Revise(Box::new(flip))));
    html! { <label class="switch"><input type="checkbox" checked={is_on} {onchange} />{ label }</label> }
}

pub fn form(send: &Callback<Msg>, exercise: &Exercise) -> Html {
    let demand = |(label, line): (&'static str, &'static str)| {
        let add = move |it: &mut Exercise| it.goal = format!("{}\n{line}", it.goal.trim_end()).trim_start().into();
        html! { <button class="button offer" onclick={send.reform(move |_| Msg::Teach(TeachMsg::Revise(Box::new(add))))}>{ label }</button> }
    };
    let hint = |(index, hint): (usize, &String)| {
        field(send, format!("Hint {}", index + 1), hint, 2, index, |it, index, text| it.hints[index] = text)
    };
    let add_hint = match exercise.hints.len() {
        Exercise::MOST_HINTS.. => Html::default(),
        _ => action(send, "offer", "Add a hint", || TeachMsg::Revise(Box::new(|it| it.hints.push(String::new())))),
    };
    let solution = match exercise.solution {
        Some(_) => action(send, "offer", "Remove the solution", || {
            TeachMsg::Revise(Box::new(|it| (it.solution, it.solution_results) = Default::default()))
        }),
        None => Html::default(),
    };
    html! {
        <div class="writer">
            <p>{ "Students start from the input and the passes that are in the editor. Your texts are Markdown." }</p>
            { field(send, "Title".into(), &exercise.title, 1, 0, |it, _, text| it.title = text) }
            { field(send, "Instructions".into(), &exercise.instructions, 4, 0, |it, _, text| it.instructions = text) }
            { field(send, "Goal".into(), &exercise.goal, 3, 0, |it, _, text| it.goal = text) }
            <div class="actions" role="group" aria-label="Add to the goal">{ for DEMANDS.map(demand) }</div>
            <p>{ prose(GOAL_HELP) }</p>
            <div>{ for exercise.hints.iter().take(Exercise::MOST_HINTS).enumerate().map(hint) }</div>
            { add_hint }
            { field(send, "Shown once it is solved".into(), &exercise.afterword, 2, 0, |it, _, text| it.afterword = text) }
            <p>{ "Under Try it you can keep your answer as the solution. Answers are then compared with it." }</p>
            { switch(send, "Students can look at the solution", !exercise.hides_solution, |it| it.hides_solution ^= true) }
            { switch(send, "Students can open fixes as a hint", !exercise.hides_fixes, |it| it.hides_fixes ^= true) }
            { solution }
        </div>
    }
}

pub fn footer(teaching: &Teaching, send: &Callback<Msg>) -> Html {
    let flaws = teaching.sheet.iter().flat_map(|sheet| &sheet.flaws);
    html! {
        <div class="goal">
            <div aria-live="polite">{ for flaws.map(|flaw| html! { <p class="flaw">{ prose(flaw) }</p> }) }</div>
            <div class="actions">{ action(send, "primary", "Copy the link for students", || TeachMsg::CopyLink) }</div>
        </div>
    }
}
