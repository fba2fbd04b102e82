//! What a pass does, a form for its options, and what can be done with it.

use std::rc::Rc;

use irlab_protocol::{OptionInfo, PassInfo};
use irlab_web_model::host::Entry;
use irlab_web_model::page::Msg;
use irlab_web_model::steps::PipelineEdit;
use irlab_web_model::{examples, pass_options};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::prose;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Its place among the `count` passes of the pipeline.
    pub index: usize,
    pub count: usize,
    pub name: AttrValue,
    /// The ops that it is nested under, joined.
    pub nesting: AttrValue,
    /// With their braces, or empty.
    pub options: AttrValue,
    pub is_off: bool,
    pub passes: Rc<[PassInfo]>,
    pub send: Callback<Msg>,
}

#[component]
pub fn PassCard(props: &Props) -> Html {
    let (index, edit) = (props.index, props.send.reform(Msg::EditPipeline));
    let info = props.passes.iter().find(|pass| pass.name == *props.name);
    let set_options = edit.reform(move |options| PipelineEdit::SetOptions(index, options));
    let item = |label: &'static str, keys: &'static str, change: Option<PipelineEdit>| {
        let onclick = change.map(|change| edit.reform(move |_| change.clone()));
        html! { <button class="menu-item" disabled={onclick.is_none()} {onclick}>{ label }<kbd aria-hidden="true">{ keys }</kbd></button> }
    };
    let move_to =
        |to: Option<usize>| to.filter(|&to| to < props.count).map(|to| PipelineEdit::Move { from: index, to });
    // The menu would take the arrow keys from a field.
    let keep_arrows = |event: KeyboardEvent| {
        if event.key().starts_with("Arrow") {
            event.stop_propagation();
        }
    };
    html! {
        <>
            <p>
                <code class="name">{ &props.name }</code>
                { prose(info.map_or("irlab does not have this pass", |pass| &pass.description)) }{ "." }
                if !props.nesting.is_empty() {
                    { prose(&format!(" It runs on each `{}`.", props.nesting)) }
                }
            </p>
            <div class="pass-actions">
                { item("Move earlier", "Alt+↑", move_to(index.checked_sub(1))) }
                { item(if props.is_off { "Switch on" } else { "Switch off" }, "", Some(PipelineEdit::Toggle(index))) }
                { item("Move later", "Alt+↓", move_to(Some(index + 1))) }
                { item("Remove", "Delete", Some(PipelineEdit::Remove(index))) }
            </div>
            <div onkeydown={keep_arrows}>
                for option in info.iter().flat_map(|pass| &pass.options) {
                    { field(option, &props.options, &set_options) }
                }
            </div>
            if let Some(example) = examples::for_pass(&props.name) {
                <button class="menu-item" onclick={props.send.reform(move |_| Msg::Open(Entry::Example(example.id.into())))}>
                    { "Open its example" }<small>{ example.title }</small>
                </button>
            }
        </>
    }
}

fn field(option: &OptionInfo, options: &str, on_options: &Callback<String>) -> Html {
    let value = pass_options::value(options, &option.name).unwrap_or(&option.default).to_string();
    let (name, default, options) = (option.name.clone(), option.default.clone(), options.to_string());
    let onchange = on_options.reform(move |event: Event| {
        // A `select` has the same `value` property.
        let value = event.target_unchecked_into::<HtmlInputElement>().value();
        pass_options::with_value(
            &options,
            &name,
            Some(value.trim()).filter(|&value| !value.is_empty() && value != default),
        )
    });
    let unlisted = Some(&value).filter(|value| !option.choices.contains(value));
    html! {
        <label>
            <code>{ &option.name }</code>
            if option.choices.is_empty() {
                // With `value`, any redraw would undo what has been typed so far.
                <input class="field" spellcheck="false" autocapitalize="off" placeholder={option.default.clone()}
                    ~defaultValue={value.clone()} {onchange} />
            } else {
                <select class="field" {onchange}>
                    for choice in option.choices.iter().chain(unlisted) {
                        <option selected={*choice == value}>{ choice }</option>
                    }
                </select>
            }
            <small>{ prose(&option.description) }</small>
        </label>
    }
}
