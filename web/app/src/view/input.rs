//! The pane with the input, and above that on demand the definitions of the user's dialect.

use std::rc::Rc;

use irlab_protocol::{Edit, Edition};
use irlab_web_model::offer::{Change, Offer};
use irlab_web_model::page::{Layout, LayoutMsg, Msg, SearchMsg};
use irlab_web_model::problems::Field;
use irlab_web_model::state::{Action, edition_name};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::files::{DefinitionsBar, FileButton};
use super::icons;
use super::menu::Menu;
use super::{drop_label, offers, when_some};
use crate::editor::{Editor, Editors};

const FIRST_DIALECT: &str = include_str!("../../../lessons/first-dialect.opdef");

/// Each with its label, whether its keys start with Ctrl (on macOS, Cmd), and its other keys.
const COMMANDS: [(&str, &str, bool, &str); 10] = [
    ("search", "Find and replace", true, "F"),
    ("outline", "Go to a function", true, "Shift+O"),
    ("definition", "Go to definition", false, "F12"),
    ("nextUse", "Go to next use", false, "Shift+F12"),
    ("describe", "Describe what is at the cursor", true, "I"),
    ("rename", "Rename", false, "F2"),
    ("complete", "Complete", false, "Ctrl+Space"),
    ("format", "Format", false, "Shift+Alt+F"),
    ("foldAll", "Fold all functions", false, "Ctrl+Alt+["),
    ("unfoldAll", "Unfold all", false, "Ctrl+Alt+]"),
];

const EDITIONS: [(Option<Edition>, &str, &str); 3] = [
    (None, "Automatic", "Classic for a chunk with a bare func op, and otherwise current."),
    (Some(Edition::Current), "Current", "Today's spelling and rules: func.func, arith.addi, cf.br."),
    (Some(Edition::Classic), "Classic", "Also func, addi and br, with the rules and messages of that time."),
];

pub struct Input<'a> {
    pub title: Option<&'a str>,
    pub layout: Layout,
    pub dialect: Rc<str>,
    pub dialect_has_errors: bool,
    pub chosen_edition: Option<Edition>,
    pub found_edition: Option<Edition>,
    pub story: Html,
    pub offers: Html,
}

impl Input<'_> {
    pub fn draw(self, editors: &Editors, send: &Callback<Msg>) -> Html {
        let shows_dialect = self.layout.shows_dialect;
        html! {
            <div class="pane input">
                <div class="pane-head">
                    { self.tabs(send) }
                    <span class="detail">{ self.title }</span>
                    if !self.layout.is_compact() {
                        <FileButton label="Open" title="Open a file, or drop one on the page" {send} />
                        { commands_menu(&editors.input, send) }
                        { self.edition_menu(send) }
                    }
                </div>
                <div class="texts" id="input-texts" role="tabpanel" aria-label={if shows_dialect { "Dialect" } else { "Input" }}>
                    <div class="definitions" hidden={!shows_dialect}>
                        <DefinitionsBar dialect={self.dialect.clone()} {send} />
                        <div class="pane-body">{ editors.dialect.html() }</div>
                        if self.dialect.is_empty() {
                            { first_dialect(send) }
                        }
                        <div class="file-bar"><code>{ "input.mlir" }</code></div>
                    </div>
                    <div class="pane-body">{ editors.input.html() }{ self.story }</div>
                </div>
                { self.offers }
            </div>
        }
    }

    fn tabs(&self, send: &Callback<Msg>) -> Html {
        let (shows_dialect, show) =
            (self.layout.shows_dialect, send.reform(|is_on| Msg::Layout(LayoutMsg::ShowDialect(is_on))));
        let tab = |name: &'static str, title: Option<&'static str>, is_dialect: bool, sign: Html| {
            let is_current = shows_dialect == is_dialect;
            html! {
                <button role="tab" {title} aria-selected={is_current.to_string()} tabindex={if is_current { "0" } else { "-1" }}
                    aria-controls="input-texts" onclick={show.reform(move |_| is_dialect)}>{ name }{ sign }</button>
            }
        };
        let sign = html! {
            if self.dialect_has_errors {
                <i class="error" role="img" aria-label="has errors" />
            } else if !self.dialect.is_empty() {
                <i role="img" aria-label="in use" />
            }
        };
        let on_key = when_some(&show, move |event: KeyboardEvent| {
            let this = event.target_unchecked_into::<Element>();
            let other = this.next_element_sibling().or(this.previous_element_sibling());
            let other = other.filter(|_| matches!(event.key().as_str(), "ArrowLeft" | "ArrowRight"))?;
            _ = other.unchecked_into::<HtmlElement>().focus();
            Some(!shows_dialect)
        });
        html! {
            <div class="input-tabs" role="tablist" aria-label="Texts" onkeydown={on_key}>
                { tab("Input", None, false, Html::default()) }
                if !self.dialect.is_empty() || shows_dialect || !self.layout.is_compact() {
                    { tab("Dialect", Some("Define ops of your own, above the input"), true, sign) }
                }
            </div>
        }
    }

    fn edition_menu(&self, send: &Callback<Msg>) -> Html {
        let in_force = edition_name(self.chosen_edition.or(self.found_edition).unwrap_or_default());
        let label =
            html! { <><span>{ "Syntax" }<span class="label">{ ": " }{ in_force }</span></span>{ drop_label("") }</> };
        html! {
            <Menu class="edition" name={format!("Syntax: {in_force}")} {label}>
                <h2>{ "Which edition of MLIR the input is in" }</h2>
                for (edition, name, meaning) in EDITIONS {
                    <button class="menu-item" aria-pressed={(edition == self.chosen_edition).to_string()}
                        onclick={send.reform(move |_| Msg::Edit(Action::SetEdition(edition)))}>
                        <span>{ name }</span><small>{ meaning }</small>
                    </button>
                }
            </Menu>
        }
    }
}

fn first_dialect(send: &Callback<Msg>) -> Html {
    let edits = [Edit { start: 0, end: 0, text: FIRST_DIALECT.into() }].into();
    let change = Change::Edits { field: Field::Dialect, text: "".into(), edits };
    let offer = Offer { done: "Added the `toy` dialect. Use its ops in the input.".into(), change };
    let start = offers::button("Start with an example", offer, send);
    offers::bar(icons::INFO, "Define ops here, or drop your dialect's TableGen files on the page.", start)
}

fn commands_menu(editor: &Editor, send: &Callback<Msg>) -> Html {
    let item = |(command, label, has_modifier, keys): (&'static str, &'static str, bool, &'static str)| {
        let editor = editor.clone();
        html! {
            <button class="menu-item" onclick={move |_| editor.command(command)}>
                { label }<kbd class={classes!(has_modifier.then_some("with-modifier"))}>{ keys }</kbd>
            </button>
        }
    };
    html! {
        <Menu class="commands" label={drop_label("Edit")}>
            { for COMMANDS.map(item) }
            <hr />
            <button class="menu-item" onclick={send.reform(|_| Msg::Search(SearchMsg::Shrink))}>
                { "Shrink" }<small>{ "Keep only what shows the error, or what a pass changes" }</small>
            </button>
        </Menu>
    }
}
