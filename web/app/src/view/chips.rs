//! A chip for each pass, to move by its buttons or by dragging, to switch off, or to remove.

use std::rc::Rc;

use irlab_protocol::PassInfo;
use irlab_web_model::pipeline::{Pipeline, Step};
use yew::prelude::*;

use super::icons::{self, icon};
use super::pass_card::pass_card;
use super::{focus, when_some};

const DRAG_TYPE: &str = "application/x-irlab-step";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    pub passes: Rc<Vec<PassInfo>>,
    pub on_change: Callback<String>,
    /// Hears the id of an example to open.
    pub on_example: Callback<String>,
    /// The picker, which follows the last chip.
    pub children: Html,
}

#[derive(Clone)]
enum Change {
    Move { from: usize, to: usize },
    Remove(usize),
    Toggle(usize),
    SetOptions(usize, String),
}

#[component]
pub fn Chips(Props { text, passes, on_change, on_example, children }: &Props) -> Html {
    let list = use_node_ref();
    // Chips are redrawn in place, so the focus has to be sent after the one that moved.
    let next_focus = use_mut_ref(|| None::<String>);
    use_effect({
        let (list, next_focus) = (list.clone(), next_focus.clone());
        move || _ = next_focus.take().map(|selector| focus(&list, &selector))
    });
    // Swapping two equal passes leaves the text as it was, and so would not redraw.
    let redraw = use_force_update();
    let change = {
        let text = text.clone();
        when_some(on_change, move |change| {
            let mut pipeline = Pipeline::parse(&text)?;
            let button = |index: usize, class: &str| format!("li:nth-child({}) .{class}", index + 1);
            next_focus.replace(Some(match change {
                Change::Toggle(index) => {
                    pipeline.step_mut(index)?.is_off ^= true;
                    return Some(pipeline.to_string());
                }
                Change::SetOptions(index, ref options) => {
                    pipeline.step_mut(index)?.options = options;
                    return Some(pipeline.to_string());
                }
                Change::Move { from, to } => {
                    pipeline.move_step(from, to);
                    button(to, if to < from { "earlier" } else { "later" })
                }
                Change::Remove(index) => {
                    pipeline.remove(index);
                    let last = pipeline.steps().len().checked_sub(1);
                    last.map_or("[role=combobox]".into(), |last| button(index.min(last), "remove"))
                }
            }));
            let edited = pipeline.to_string();
            if edited == *text {
                redraw.force_update();
            }
            Some(edited)
        })
    };
    let pipeline = Pipeline::parse(text);
    let steps = pipeline.as_ref().map_or(&[][..], Pipeline::steps);
    html! {
        <div ref={list} class="steps">
            <h2>{ "Passes" }</h2>
            <ol aria-label="Passes">
                for (index, step) in steps.iter().enumerate() {
                    { chip(step, index, steps.len(), passes, &change, on_example) }
                }
            </ol>
            if pipeline.is_none() {
                <span class="none">{ "The text is unfinished, or too long to show here" }</span>
            }
            { children.clone() }
        </div>
    }
}

fn chip(
    step: &Step,
    index: usize,
    count: usize,
    passes: &[PassInfo],
    change: &Callback<Change>,
    on_example: &Callback<String>,
) -> Html {
    let name = step.name;
    let info = passes.iter().find(|pass| pass.name == name);
    // Not `disabled`, which would drop the focus when a chip reaches the end.
    let button = |class: &'static str, label: String, path, action: Option<Change>| {
        html! {
            <button {class} title={label.clone()} aria-label={label} aria-disabled={action.is_none().to_string()}
                onclick={when_some(change, move |_| action.clone())}>
                { icon(path) }
            </button>
        }
    };
    let set_options = change.reform(move |options| Change::SetOptions(index, options));
    let move_to = |to: Option<usize>| to.filter(|&to| to < count).map(|to| Change::Move { from: index, to });
    let on_drag =
        move |event: DragEvent| _ = event.data_transfer().map(|data| data.set_data(DRAG_TYPE, &index.to_string()));
    let on_drop = when_some(change, move |event: DragEvent| {
        event.prevent_default();
        Some(Change::Move { from: event.data_transfer()?.get_data(DRAG_TYPE).ok()?.parse().ok()?, to: index })
    });
    html! {
        <li class={classes!("chip", (info.is_none() && !passes.is_empty()).then_some("unknown"), step.is_off.then_some("off"))}
            draggable="true" ondragstart={on_drag} ondragover={|event: DragEvent| event.prevent_default()} ondrop={on_drop}>
            <input type="checkbox" title="Switch it on or off" aria-label={format!("Run {name}")} checked={!step.is_off}
                onchange={change.reform(move |_| Change::Toggle(index))} />
            <code title={info.map(|pass| pass.description.clone())}>
                for anchor in step.anchors() {
                    <span>{ anchor }{ " › " }</span>
                }
                { name }<span>{ step.options }</span>
            </code>
            { info.map(|pass| pass_card(pass, step.options, &set_options, on_example)).unwrap_or_default() }
            if count > 1 {
                { button("earlier", format!("Move {name} earlier"), icons::LEFT, move_to(index.checked_sub(1))) }
                { button("later", format!("Move {name} later"), icons::RIGHT, move_to(Some(index + 1))) }
            }
            { button("remove", format!("Remove {name}"), icons::CLOSE, Some(Change::Remove(index))) }
        </li>
    }
}
