//! The pipeline. Each pass is one row, which is also its step on the timeline. The text is the state, and a row edits it.

use std::rc::Rc;

use irlab_protocol::{Destination, Difference, PassInfo, StepStatus, View};
use irlab_web_model::offer::Offer;
use irlab_web_model::page::{LayoutMsg, Msg, SearchMsg, Trace, TraceMsg};
use irlab_web_model::pipeline::Pipeline;
use irlab_web_model::ready_made::READY_MADE;
use irlab_web_model::state::Action;
use irlab_web_model::steps::{self, PipelineEdit, Row};
use irlab_web_model::words::{count, number};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::icons::{self, icon};
use super::menu::Menu;
use super::pass_card::PassCard;
use super::pass_picker::PassPicker;
use super::running::check;
use super::scroller::Scroller;
use super::{typed_text, when_some};

const DRAG_TYPE: &str = "application/x-irlab-step";

pub struct PipelinePanel<'a> {
    pub text: &'a str,
    pub shows_text: bool,
    pub has_error: bool,
    pub passes: &'a Rc<[PassInfo]>,
    pub trace: &'a Trace,
    pub difference: Option<&'a Difference>,
    pub view: View,
}

impl PipelinePanel<'_> {
    pub fn draw(&self, send: &Callback<Msg>) -> Html {
        let pipeline = Pipeline::parse(self.text);
        let rows = pipeline.as_ref().map(|it| steps::rows(it, self.passes, &self.trace.steps)).unwrap_or_default();
        let shows_text = self.shows_text || pipeline.is_none();
        let show_text = send.reform(|shows| Msg::Layout(LayoutMsg::ShowPipelineText(shows)));
        // The rows grow when their counts first come and when their words change, which may push the current one out of view.
        let growth = self.trace.steps.len() + rows.iter().map(|row| status(row).1.len()).sum::<usize>();
        let position = self.view.step.map_or(rows.len() + 1, |step| step as usize) + growth;
        let is_busy = self.trace.has_passes && !self.trace.steps_are_current;
        html! {
            <section class="pipeline" aria-label="Pipeline">
                <div class="pipeline-head">
                    <h2>{ "Pipeline" }</h2>
                    <button class="button" aria-label="As text" title="Edit the passes as text" aria-expanded={shows_text.to_string()}
                        onclick={show_text.reform(move |_| !shows_text)}>{ icon(icons::CODE) }<span class="label">{ "As text" }</span></button>
                </div>
                <textarea class="field" aria-label="Pipeline" hidden={!shows_text} aria-invalid={self.has_error.to_string()}
                    placeholder="for example canonicalize,cse" spellcheck="false" autocapitalize="off" autocomplete="off"
                    value={self.text.to_owned()} onfocus={show_text.reform(|_| true)}
                    oninput={send.reform(|event: InputEvent| Msg::Edit(Action::SetPipeline(typed_text(&event))))} />
                <Scroller class="steps" position={Some(position)}>
                    <ol aria-label="Timeline" aria-busy={is_busy.to_string()} onkeydown={move_focus}>
                        if !rows.is_empty() {
                            { self.end("Start", "The input, as irlab prints it", Some(0), send) }
                            <>{ for rows.iter().enumerate().map(|(index, row)| self.pass(row, index, rows.len(), send)) }</>
                            { self.end("Result", "The IR after all the passes", None, send) }
                        }
                    </ol>
                    if pipeline.is_none() {
                        <p>{ "The text is unfinished, or too long to list." }</p>
                    } else if rows.is_empty() {
                        <p>{ "With no passes, the input is verified and printed." }</p>
                    }
                </Scroller>
                <div class="pipeline-foot">
                    <PassPicker passes={self.passes} disabled={pipeline.is_none()} changers={self.trace.changers.clone()}
                        on_pick={send.reform(|name| Msg::EditPipeline(PipelineEdit::Add(name)))}
                        on_open={send.reform(|()| Msg::Trace(TraceMsg::PickerOpened))} />
                    { ready_made(send) }
                    // An `if` keeps its place among the children, so the picker before it keeps its focus.
                    if self.trace.has_passes {
                        { check::start(send) }
                    }
                </div>
            </section>
        }
    }

    fn look_at(&self, step: Option<u32>, send: &Callback<Msg>) -> Callback<MouseEvent> {
        let view = View { step, rewrite: None, ..self.view };
        send.reform(move |_| Msg::Trace(TraceMsg::Look(view)))
    }

    fn end(&self, name: &'static str, title: &'static str, step: Option<u32>, send: &Callback<Msg>) -> Html {
        html! {
            <li class="end">
                <button class="stop" {title} aria-current={(self.view.step == step).then_some("step")} onclick={self.look_at(step, send)}>
                    <i /><span class="name">{ name }</span>
                </button>
            </li>
        }
    }

    fn pass(&self, row: &Row, index: usize, count: usize, send: &Callback<Msg>) -> Html {
        let (step, edit) = (row.step, send.reform(Msg::EditPipeline));
        let is_culprit = self.difference.is_some_and(|found| Some(found.step) == row.number);
        let (class, words) = if is_culprit { ("failed", " differs") } else { status(row) };
        let onclick = if row.number.is_some() { self.look_at(row.number, send) } else { open_card.into() };
        let title =
            row.outcome.and_then(|outcome| outcome.why_idle.as_ref()).or(row.info.map(|pass| &pass.description));
        let ondragstart = move |event: DragEvent| {
            if let Some(data) = event.data_transfer() {
                _ = data.set_data(DRAG_TYPE, &index.to_string());
            }
        };
        let ondrop = when_some(&edit, move |event: DragEvent| {
            event.prevent_default();
            Some(PipelineEdit::Move { from: event.data_transfer()?.get_data(DRAG_TYPE).ok()?.parse().ok()?, to: index })
        });
        let onkeydown = when_some(&edit, move |event: KeyboardEvent| edit_for_key(&event, index, count));
        let (name, options) = (AttrValue::from(step.name.to_owned()), step.options.trim_matches(['{', '}']));
        html! {
            <li {class} ondragover={|event: DragEvent| event.prevent_default()} {ondrop}>
                <button class="stop" data-pass={index.to_string()} title={title.map(|title| title.replace('`', ""))} draggable="true"
                    aria-current={(row.number.is_some() && self.view.step == row.number).then_some("step")}
                    {onclick} {ondragstart} {onkeydown}>
                    <i>{ row.number }</i>{ " " }
                    <span class="name">{ &name }<small>{ (!options.is_empty()).then(|| format!(" {options}")) }</small></span>
                    { row.outcome.map(|outcome| counts(outcome.added as usize, outcome.removed as usize, "op")) }
                    <small>{ words }</small>
                </button>
                <Menu class="pass-card" name={format!("Options of {name}")} label={icon(icons::MORE)}>
                    <PassCard {index} {count} {name} nesting={step.anchors().collect::<Vec<_>>().join("` in each `")}
                        options={step.options.to_owned()} is_off={step.is_off} passes={self.passes} {send} />
                </Menu>
            </li>
        }
    }
}

/// The row's class, and what it says beside its counts.
fn status(row: &Row) -> (&'static str, &'static str) {
    match row.outcome {
        _ if row.is_lacking && row.step.is_off => ("off lacking", " skipped"),
        _ if row.is_lacking => ("failed", " not in irlab"),
        _ if row.step.is_off => ("off", " off"),
        None => ("", ""),
        Some(outcome) => match outcome.status {
            StepStatus::NotRun => ("idle", " not run"),
            StepStatus::Unchanged => ("idle", " no change"),
            StepStatus::Failed => ("failed", " failed"),
            StepStatus::Changed => ("changed", if outcome.added + outcome.removed == 0 { " changed" } else { "" }),
        },
    }
}

pub fn counts(added: usize, removed: usize, noun: &str) -> Html {
    html! {
        for (class, sign, amount, verb) in [("valid", '+', added, "added"), ("error", '−', removed, "removed")] {
            if amount > 0 {
                <b {class} title={format!("{} {verb}", count(amount, noun))}>{ format!(" {sign}{}", number(amount)) }</b>
            }
        }
    }
}

/// A pass that does not run has no step to show.
fn open_card(event: MouseEvent) {
    let row = event.target_unchecked_into::<Element>().closest("li").ok().flatten();
    if let Some(button) = row.and_then(|row| row.query_selector(".pass-card > button").ok()?) {
        button.unchecked_into::<HtmlElement>().click();
    }
}

/// The list runs down or across, as there is room, so both pairs of arrows work.
fn is_forward(event: &KeyboardEvent) -> Option<bool> {
    match event.key().as_str() {
        "ArrowDown" | "ArrowRight" => Some(true),
        "ArrowUp" | "ArrowLeft" => Some(false),
        _ => None,
    }
}

fn edit_for_key(event: &KeyboardEvent, index: usize, count: usize) -> Option<PipelineEdit> {
    if event.key() == "Delete" {
        return Some(PipelineEdit::Remove(index));
    }
    let is_forward = is_forward(event).filter(|_| event.alt_key())?;
    event.prevent_default();
    let to = if is_forward { index + 1 } else { index.checked_sub(1)? };
    (to < count).then_some(PipelineEdit::Move { from: index, to })
}

pub fn move_focus(event: KeyboardEvent) {
    let neighbour = || {
        let stop = Some(event.target_unchecked_into::<Element>())
            .filter(|it| it.class_name() == "stop" && !event.alt_key())?;
        let row = stop.parent_element()?;
        let next = if is_forward(&event)? { row.next_element_sibling() } else { row.previous_element_sibling() };
        next?.first_element_child()
    };
    if let Some(stop) = neighbour() {
        event.prevent_default();
        _ = stop.unchecked_into::<HtmlElement>().focus();
    }
}

fn ready_made(send: &Callback<Msg>) -> Html {
    let label = html! { <>{ icon(icons::LIST) }<span class="label">{ "Ready-made pipelines" }</span></> };
    html! {
        <Menu class="ready-made" name="Ready-made pipelines" {label}>
            <h2>{ "Find the passes that lower this input to" }</h2>
            <div class="goals">
                for goal in Destination::ALL {
                    <button class="menu-item" onclick={send.reform(move |_| Msg::Search(SearchMsg::FindPipeline(goal)))}>{ goal.name() }</button>
                }
            </div>
            <h2>{ "Replace the passes, in order to" }</h2>
            for ready in READY_MADE {
                <button class="menu-item" onclick={send.reform(|_| Msg::Take(Offer::pipeline("Replaced the passes", ready.pipeline)))}>
                    { ready.goal }<small>{ ready.pipeline.replace(',', ", ") }</small>
                </button>
            }
        </Menu>
    }
}
