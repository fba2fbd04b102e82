//! The ways from one lesson to another.

use irlab_web_model::course::{Lesson, ends_the_hour, is_in_a_hurry, shortcut};
use irlab_web_model::host::Entry;
use irlab_web_model::page::{Msg, TeachMsg, Teaching};
use yew::prelude::*;

use super::{action, teach, to_top};
use crate::view::drop_label;
use crate::view::icons::{self, icon};
use crate::view::menu::Menu;

fn open(send: &Callback<Msg>, lesson: &Lesson) -> Callback<MouseEvent> {
    let entry = Entry::Lesson(lesson.id.clone());
    send.reform(move |_| Msg::Open(entry.clone()))
}

/// `current` is the id of the lesson that is open.
pub fn menu(label: &str, teaching: &Teaching, current: Option<&str>, send: &Callback<Msg>) -> Html {
    let (label, course) = (drop_label(label), &teaching.course);
    let item = |(index, lesson): (usize, &Lesson)| {
        let starts_part = index == 0 || course[index - 1].part != lesson.part;
        let is_current = current == Some(&lesson.id);
        html! {
            <>
                { starts_part.then(|| html! { <h2>{ &lesson.part }</h2> }) }
                <button class="menu-item" aria-current={is_current.to_string()} onclick={open(send, lesson)}>
                    <span class="number" aria-hidden="true">{ index + 1 }</span>
                    <span>{ &lesson.title }</span>
                    if lesson.is_in_hour {
                        <span class="hour">{ "short course" }</span>
                    }
                    if teaching.solved.contains(&lesson.id) {
                        <span role="img" aria-label="solved">{ icon(icons::CHECK) }</span>
                    }
                </button>
            </>
        }
    };
    html! {
        <Menu class="course" {label} on_open={send.reform(|()| Msg::Teach(TeachMsg::ListLessons))}>
            <button class="menu-item" onclick={teach(send, || TeachMsg::Write)}>
                { "Write an exercise" }<small>{ "Turn what is in the editor into a link for students" }</small>
            </button>
            <p>{ "Each lesson takes about five minutes. If you have an hour, take those marked “short course”." }</p>
            // The number of children stays the same, or the lessons would take over that button's node when they arrive.
            <div>{ for course.iter().enumerate().map(item) }</div>
            { teaching.course_status().map(|status| html! { <p>{ status }</p> }).unwrap_or_default() }
        </Menu>
    }
}

fn neighbour<'a>(teaching: &'a Teaching, id: &str, by: isize) -> Option<&'a Lesson> {
    let course = &teaching.course;
    course.get(course.iter().position(|lesson| lesson.id == id)?.checked_add_signed(by)?)
}

pub fn pager(teaching: &Teaching, id: &str, send: &Callback<Msg>) -> Html {
    let course = &teaching.course;
    let step = |by, title: &'static str, path| {
        let onclick = neighbour(teaching, id, by).map(|lesson| open(send, lesson));
        html! { <button class="button" {title} disabled={onclick.is_none()} {onclick}>{ icon(path) }</button> }
    };
    let place = course.iter().position(|lesson| lesson.id == id);
    let label = place.map_or("Lessons".into(), |index| format!("Lesson {} of {}", index + 1, course.len()));
    html! {
        <>
            { menu(&label, teaching, Some(id), send) }
            { step(-1, "Go back a lesson", icons::LEFT) }
            { step(1, "Go on a lesson", icons::RIGHT) }
        </>
    }
}

/// What follows a solved lesson.
pub fn onward(teaching: &Teaching, id: &str, send: &Callback<Msg>) -> Html {
    let course = &teaching.course;
    let Some(next) = neighbour(teaching, id, 1) else {
        return action(send, "primary", "Write an exercise of your own", || TeachMsg::Write);
    };
    let is_solved = |lesson: &Lesson| teaching.solved.contains(&lesson.id);
    let is_hurried = is_in_a_hurry(course, id, is_solved);
    let has_ended = is_hurried && ends_the_hour(course, id);
    let mut ways = vec![("Next", next)];
    if let Some(lesson) = shortcut(course, id) {
        ways.insert(usize::from(!is_hurried), ("Short course", lesson));
    }
    if has_ended {
        ways.extend(course.iter().find(|lesson| !is_solved(lesson)).map(|lesson| ("Go back", lesson)));
    }
    html! {
        <>
            if has_ended {
                <p class="ending">{ "That was the last lesson of the short course. Go on from here, or take those that it left out." }</p>
            }
            for (index, (way, lesson)) in ways.into_iter().enumerate() {
                <button class={if index == 0 { "button primary" } else { "button offer" }} onclick={to_top(open(send, lesson))}>
                    { format!("{way}: {}", lesson.title) }
                </button>
            }
        </>
    }
}
