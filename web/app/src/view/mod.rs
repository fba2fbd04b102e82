//! What the page looks like. Only [`page`] sees the whole model, and it hands each view its part.
//! The style sheets are in `web/styles`.
//!
//! Yew matches children by their position, so one that comes and goes is written with `if`, which keeps its place.

mod about;
mod drafts_menu;
mod explanation;
mod files;
mod floating;
mod graph;
mod header;
mod icons;
mod input;
mod menu;
mod notices;
mod offers;
mod pass_card;
mod pass_log;
mod pass_picker;
mod pictures;
mod pipeline;
mod problems;
mod result;
mod running;
mod scroller;
mod share;
mod split;
mod stepper;
mod teaching;

use irlab_web_model::job::Job;
use irlab_web_model::page::{LayoutMsg, Msg, Page};
use irlab_web_model::problems::Field;
use irlab_web_model::scheduler::Lane;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::editor::Editors;

pub fn page(page: &Page, editors: &Editors, send: &Callback<Msg>) -> Html {
    let (state, layout) = (page.state(), page.layout);
    let lesson = teaching::column(&page.teaching, state, page.sharing.link.as_ref(), layout.is_embed, send);
    let modes = [
        (layout.is_compact(), "compact"),
        (layout.is_presenting, "presenting"),
        (layout.preferences.stacks, "stacked"),
    ];
    let modes = modes.map(|(is_on, class)| is_on.then_some(class));
    html! {
        <div class={classes!("page", modes.to_vec())}>
            <button class="button skip" onclick={send.reform(|_| Msg::Layout(LayoutMsg::SkipToInput))}>{ "Skip to the input" }</button>
            { top_bar(page, send) }
            { notices::notices(&page.notices, page.session.save_error, send) }
            <div class="workspace">
                if let Some(lesson) = lesson.filter(|_| !layout.is_presenting) {
                    { lesson }
                }
                <main>
                    <split::Split is_stacked={layout.preferences.stacks} first={input_side(page, editors, send)}>
                        { result_side(page, editors, send) }
                    </split::Split>
                </main>
            </div>
        </div>
    }
}

fn top_bar(page: &Page, send: &Callback<Msg>) -> Html {
    let view_menu = header::view_menu(page.layout, page.state().generic, send);
    if page.layout.is_compact() {
        return header::compact(page.layout.is_embed, view_menu, send);
    }
    let places = html! {
        <>
            { header::examples_menu(send) }
            { teaching::course_menu("Learn", &page.teaching, page.state().lesson_id(), send) }
            <drafts_menu::DraftsMenu drafts={&page.drafts} course={page.teaching.course.clone()}
                current={page.session.drafts.held_id().map(String::from)} {send} />
        </>
    };
    header::full(
        places,
        html! { <>{ view_menu }{ about::menu(page.passes.len()) }{ share::menu(&page.sharing, send) }</> },
    )
}

fn input_side(page: &Page, editors: &Editors, send: &Callback<Msg>) -> Html {
    let (state, report) = (page.state(), page.report());
    let search = page.scheduler.progress_of(Lane::Programs, |job| matches!(job, Job::Search(..)));
    let input = input::Input {
        title: page.session.title.as_deref(),
        layout: page.layout,
        dialect: state.dialect.clone(),
        dialect_has_errors: report.is_some_and(|report| report.has_error_in(Field::Dialect)),
        chosen_edition: state.edition,
        found_edition: report.map(|report| report.edition),
        story: stepper::story(page.trace.story.as_ref(), true),
        offers: offers::offers(
            report,
            &page.evaluator.evaluation.function,
            &page.paste,
            page.taken.as_ref(),
            &page.passes,
            search,
            send,
        ),
    };
    input.draw(editors, send)
}

fn result_side(page: &Page, editors: &Editors, send: &Callback<Msg>) -> Html {
    let (state, trace) = (page.state(), &page.trace);
    let (difference, scheduler) = (page.difference(), &page.scheduler);
    let (steps, (mut pane, problems)) = match &page.paste.log {
        Some(log) => (
            pass_log::stages(log, state.view, difference, send),
            (pass_log::pane(log, state, send), pass_log::problems(log, state.view, send)),
        ),
        None => {
            let steps = pipeline::PipelinePanel {
                text: &state.pipeline,
                shows_text: page.layout.shows_pipeline_text,
                has_error: page.report().is_some_and(|report| report.pipeline_problem().is_some()),
                passes: &page.passes,
                trace,
                difference,
                view: page.current_view(),
            };
            let result = result::ResultPane {
                state,
                outcome: page.outcome.as_ref(),
                trace,
                evaluator: &page.evaluator,
                difference,
                run_progress: scheduler
                    .progress_of(Lane::Programs, |job| matches!(job, Job::Evaluate(..) | Job::Moment(..))),
                is_running: page.scheduler.is_busy(),
                progress: page.scheduler.progress(),
            };
            (
                steps.draw(send),
                (result.parts(&editors.graph, send), problems::problems(page.outcome.as_ref(), &page.inspector, send)),
            )
        }
    };
    let progress = scheduler.progress_of(Lane::Programs, |job| matches!(job, Job::CheckPasses(_)));
    let check = page.checking.as_ref().map(|it| running::check::bar(it, page.paste.log.is_none(), progress, send));
    pane.above = html! { <>{ check }{ pane.above }</> };
    html! { <>{ steps }<div class="outcome">{ pane.around(&editors.output) }{ problems }</div></> }
}

/// The label of a button that opens a menu.
fn drop_label(text: &str) -> Html {
    html! { <>{ text }<span class="caret">{ icons::icon(icons::DOWN) }</span></> }
}

/// The first element inside `parent` that matches `selector`.
fn find(parent: &NodeRef, selector: &str) -> Option<HtmlElement> {
    parent.cast::<Element>()?.query_selector(selector).ok()??.dyn_into().ok()
}

fn focus(parent: &NodeRef, selector: &str) -> Option<()> {
    find(parent, selector)?.focus().ok()
}

/// A callback that passes on to `target` what `read` makes of its input, if anything.
fn when_some<In, Out: 'static>(target: &Callback<Out>, read: impl Fn(In) -> Option<Out> + 'static) -> Callback<In> {
    let target = target.clone();
    Callback::from(move |input| {
        if let Some(value) = read(input) {
            target.emit(value);
        }
    })
}

/// The text of the field, area or list that an event comes from. All three have a `value`.
fn typed_text(event: &Event) -> String {
    event.target_unchecked_into::<web_sys::HtmlInputElement>().value()
}

/// The core's own sentences put code between backticks.
fn prose(text: &str) -> Html {
    let part = |(index, part): (usize, &str)| {
        if index % 2 == 1 {
            html! { <code>{ part }</code> }
        } else {
            part.into()
        }
    };
    text.split('`').enumerate().map(part).collect()
}
