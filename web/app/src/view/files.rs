//! The controls that open files, and the bar that lists those of the user's dialect.

use std::rc::Rc;

use irlab_protocol::bundle;
use irlab_web_model::page::Msg;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::drop_label;
use super::icons::{self, icon};
use super::menu::Menu;
use crate::browser::files;

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub label: &'static str,
    pub title: &'static str,
    #[prop_or_default]
    pub picks_folder: bool,
    pub send: Callback<Msg>,
}

#[component]
pub fn FileButton(ButtonProps { label, title, picks_folder, send }: &ButtonProps) -> Html {
    let (chooser, send) = (use_node_ref(), send.clone());
    let choose = use_callback(chooser.clone(), |_, chooser| {
        if let Some(chooser) = chooser.cast::<HtmlElement>() {
            chooser.click();
        }
    });
    let chosen = move |event: Event| files::open_chosen(&event.target_unchecked_into(), send.clone());
    html! {
        <>
            <button class="button" aria-label={*label} title={*title} onclick={choose}>
                { icon(icons::FOLDER) }<span class="roomy">{ *label }</span>
            </button>
            <input ref={chooser} type="file" hidden=true multiple=true webkitdirectory={*picks_folder}
                onchange={chosen} />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct BarProps {
    pub dialect: Rc<str>,
    pub send: Callback<Msg>,
}

#[component]
pub fn DefinitionsBar(BarProps { dialect, send }: &BarProps) -> Html {
    let files = bundle::split(dialect);
    let name = |file: &bundle::BundledFile| file.shown_name().to_string();
    let reference = if files[0].is_tablegen() { "manual/tablegen.html" } else { "ops/definitions.html" };
    html! {
        <div class="file-bar">
            if let [file] = &files[..] {
                <code>{ name(file) }</code>
            } else {
                <Menu class="definition-files" label={drop_label(&format!("{} files", files.len()))}>
                    for (index, file) in files.iter().enumerate() {
                        <button class="menu-item" onclick={send.reform(move |_| Msg::GoToDefinitionFile(index))}>
                            <span>{ name(file) }</span>
                        </button>
                    }
                </Menu>
            }
            <FileButton label="Add a folder" title="Add the .td and .opdef files of a folder" picks_folder=true {send} />
            <a class="button" href={reference} target="_blank" title="The definition language, in a new tab">
                { icon(icons::BOOK) }{ "Reference" }
            </a>
        </div>
    }
}
