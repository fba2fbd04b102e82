//! A search box that adds a pass.

use std::rc::Rc;

use irlab_protocol::PassInfo;
use irlab_web_model::pass_search::search;
use web_sys::{HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::floating::Floating;
use super::icons::{self, icon};
use super::{find, prose};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub passes: Rc<[PassInfo]>,
    pub disabled: bool,
    /// The passes that would change the result, once they are known.
    pub changers: Option<Rc<[String]>>,
    pub on_open: Callback<()>,
    pub on_pick: Callback<String>,
}

pub enum Msg {
    Search(String),
    Open,
    Close,
    Next,
    Previous,
    /// The given row, or else the highlighted one.
    Pick(Option<usize>),
}

#[derive(Default)]
pub struct PassPicker {
    root: NodeRef,
    query: String,
    /// The highlighted row, while the list is open.
    row: Option<usize>,
}

impl Component for PassPicker {
    type Message = Msg;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Msg) -> bool {
        let found = search(&context.props().passes, &self.query);
        let (rows, was_closed) = (found.len().max(1), self.row.is_none());
        match message {
            Msg::Search(query) => (self.query, self.row) = (query, Some(0)),
            Msg::Open => self.row = self.row.or(Some(0)),
            Msg::Close => self.row = None,
            Msg::Next => self.row = Some(self.row.map_or(0, |row| (row + 1) % rows)),
            Msg::Previous => self.row = Some((self.row.unwrap_or(0) + rows - 1) % rows),
            Msg::Pick(row) => {
                if let Some(pass) = row.or(self.row).and_then(|row| found.get(row)) {
                    context.props().on_pick.emit(pass.name.clone());
                    (self.query, self.row) = (String::new(), None);
                }
            }
        }
        if was_closed && self.row.is_some() {
            context.props().on_open.emit(());
        }
        true
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(row) = find(&self.root, "[aria-selected=true]") {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            row.scroll_into_view_with_scroll_into_view_options(&options);
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (link, is_open) = (context.link(), self.row.is_some());
        let on_key = link.batch_callback(move |event: KeyboardEvent| {
            let message = match event.key().as_str() {
                "ArrowDown" => Msg::Next,
                "ArrowUp" => Msg::Previous,
                "Enter" => Msg::Pick(None),
                "Escape" if is_open => Msg::Close,
                _ => return None,
            };
            event.prevent_default();
            Some(message)
        });
        let on_input =
            link.callback(|event: InputEvent| Msg::Search(event.target_unchecked_into::<HtmlInputElement>().value()));
        html! {
            <div ref={&self.root} class="pass-picker">
                { icon(icons::PLUS) }
                <input
                    role="combobox"
                    aria-label="Add a pass"
                    aria-autocomplete="list"
                    aria-controls="found-passes"
                    aria-expanded={self.row.is_some().to_string()}
                    aria-activedescendant={self.row.map(|row| format!("found-pass-{row}"))}
                    placeholder="Add a pass"
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    disabled={context.props().disabled}
                    value={self.query.clone()}
                    oninput={on_input}
                    onkeydown={on_key}
                    onclick={link.callback(|_| Msg::Open)}
                    onblur={link.callback(|_| Msg::Close)}
                />
                if self.row.is_some() {
                    { self.list(context) }
                }
            </div>
        }
    }
}

impl PassPicker {
    fn list(&self, context: &Context<Self>) -> Html {
        let found = search(&context.props().passes, &self.query);
        html! {
            // Keeps the focus in the search box, whose blur would close the list before the click.
            <Floating onmousedown={|event: MouseEvent| event.prevent_default()}>
                <div id="found-passes" role="listbox" tabindex="-1" aria-label="Matching passes">
                    for (row, pass) in found.iter().enumerate() {
                        <div id={format!("found-pass-{row}")} class="menu-item" role="option"
                            aria-selected={(self.row == Some(row)).to_string()}
                            onclick={context.link().callback(move |_| Msg::Pick(Some(row)))}>
                            <code>{ &pass.name }</code>
                            <small>{ prose(&pass.description) }</small>
                            if context.props().changers.as_ref().is_some_and(|names| names.contains(&pass.name)) {
                                <mark>{ "changes this IR" }</mark>
                            }
                        </div>
                    }
                </div>
                if found.is_empty() {
                    <p>{ "irlab has no pass with that in its name or description." }</p>
                }
            </Floating>
        }
    }
}
