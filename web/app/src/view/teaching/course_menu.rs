//! The ways from one lesson to another.

use irlab_web_model::course::{Lesson, Progress};
use yew::prelude::*;

use super::{action, teach, to_top};
use crate::app::{App, Msg, TeachMsg};
use crate::browser::address::Entry;
use crate::browser::storage::LocalStorage;
use crate::view::icons::{self, icon};
use crate::view::menu::Menu;

pub fn learn_menu(app: &App) -> Html {
    menu(app, html! { <>{ "Learn" }{ icon(icons::DOWN) }</> })
}

fn open(app: &App, lesson: &Lesson) -> Callback<MouseEvent> {
    let entry = Entry::Lesson(lesson.id.clone());
    app.send.reform(move |_| Msg::Open(entry.clone()))
}

fn menu(app: &App, label: Html) -> Html {
    let (session, course) = (app.session.borrow(), &app.teaching.course);
    let item = |(index, lesson): (usize, &Lesson)| {
        let starts_part = index == 0 || course[index - 1].part != lesson.part;
        let is_current = session.state().lesson_id() == Some(&lesson.id);
        html! {
            <>
                { starts_part.then(|| html! { <h2>{ &lesson.part }</h2> }) }
                <button class="menu-item" aria-current={is_current.to_string()} onclick={open(app, lesson)}>
                    <span class="number" aria-hidden="true">{ index + 1 }</span>
                    <span>{ &lesson.title }</span>
                    if Progress::of(&LocalStorage, &lesson.id).solved {
                        <span role="img" aria-label="solved">{ icon(icons::CHECK) }</span>
                    }
                </button>
            </>
        }
    };
    html! {
        <Menu class="course" {label} on_open={app.send.reform(|()| Msg::Teach(TeachMsg::ListLessons))}>
            <button class="menu-item" onclick={teach(app, || TeachMsg::Write)}>
                { "Write an exercise" }<small>{ "Turn what is in the editor into a link for students" }</small>
            </button>
            // The number of children stays the same, or the lessons would take over that button's node when they arrive.
            <div>{ for course.iter().enumerate().map(item) }</div>
            { app.teaching.course_status().map(|status| html! { <p>{ status }</p> }).unwrap_or_default() }
        </Menu>
    }
}

fn neighbour<'a>(app: &'a App, id: &str, by: isize) -> Option<&'a Lesson> {
    let course = &app.teaching.course;
    course.get(course.iter().position(|lesson| lesson.id == id)?.checked_add_signed(by)?)
}

pub fn pager(app: &App, id: &str) -> Html {
    let course = &app.teaching.course;
    let step = |by, title: &'static str, path| {
        let onclick = neighbour(app, id, by).map(|lesson| open(app, lesson));
        html! { <button class="button" {title} disabled={onclick.is_none()} {onclick}>{ icon(path) }</button> }
    };
    let place = course.iter().position(|lesson| lesson.id == id);
    let label = place.map_or("Lessons".into(), |index| format!("Lesson {} of {}", index + 1, course.len()));
    html! {
        <>
            { menu(app, html! { <>{ label }{ icon(icons::DOWN) }</> }) }
            { step(-1, "Go back a lesson", icons::LEFT) }
            { step(1, "Go on a lesson", icons::RIGHT) }
        </>
    }
}

/// What follows a solved lesson.
pub fn onward(app: &App, id: &str) -> Html {
    match neighbour(app, id, 1) {
        Some(next) => {
            html! { <button class="button primary" onclick={to_top(open(app, next))}>{ format!("Next: {}", next.title) }</button> }
        }
        None => action(app, "primary", "Write an exercise of your own", || TeachMsg::Write),
    }
}
