use irlab_web_model::examples::{self, Example};
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::drafts_menu::DraftsMenu;
use super::icons::{self, icon};
use super::menu::Menu;
use super::share::share;
use super::when_some;
use crate::app::{App, Msg};
use crate::browser::address::Entry;
use crate::browser::theme;

pub fn header(app: &App) -> Html {
    html! {
        <header class="header">
            <h1><span class="logo" />{ "irlab" }<small>{ "MLIR playground" }</small></h1>
            <nav>
                { super::teaching::learn_menu(app) }
                <ExamplesMenu send={&app.send} />
                <DraftsMenu drafts={&app.drafts} current={app.session.borrow().drafts.held_id().map(String::from)} send={&app.send} />
                <OpenButton send={&app.send} />
                <a class="button" href="rules/index.html" target="_blank" title="Search the rules, in a new tab">
                    { icon(icons::BOOK) }<span class="wide-only">{ "Rules" }</span>
                </a>
                <a class="button wide-only" href="ops/index.html" target="_blank" title="Search the ops, in a new tab">
                    { icon(icons::LIST) }{ "Ops" }
                </a>
            </nav>
            <button class="button present" title="Show only the code, in large type" onclick={app.send.reform(|_| Msg::Present(true))}>
                { "Present" }
            </button>
            <button class="button" title="Switch between light and dark" onclick={|_| theme::toggle()}>
                { icon(icons::THEME) }
            </button>
            { share(app) }
        </header>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    send: Callback<Msg>,
}

#[component]
fn ExamplesMenu(Props { send }: &Props) -> Html {
    let item = |example: Example| {
        let open = send.reform(move |_| Msg::Open(Entry::Example(example.id.into())));
        html! {
            <button class="menu-item" onclick={open}>
                { example.title }<code>{ example.pipeline }</code>
            </button>
        }
    };
    html! {
        <Menu label={html! { <>{ "Examples" }{ icon(icons::DOWN) }</> }}>
            for group in examples::groups() {
                <div role="group" aria-label={group.title}>
                    <h2>{ group.title }</h2>
                    { for group.examples.into_iter().map(item) }
                </div>
            }
        </Menu>
    }
}

#[component]
fn OpenButton(Props { send }: &Props) -> Html {
    let chooser = use_node_ref();
    let choose =
        use_callback(chooser.clone(), |_: MouseEvent, chooser| chooser.cast().iter().for_each(HtmlElement::click));
    let chosen = when_some(send, |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = input.files()?.get(0);
        // Otherwise choosing the same file again would not count as a change.
        input.set_value("");
        file.map(Msg::ChoseFile)
    });
    html! {
        <>
            <button class="button" title="Open a file, or drop one on the page" onclick={choose}>
                { icon(icons::FOLDER) }<span class="wide-only">{ "Open" }</span>
            </button>
            <input ref={chooser} type="file" hidden=true onchange={chosen} />
        </>
    }
}
