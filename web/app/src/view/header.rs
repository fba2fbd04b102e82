//! The bar at the top, in full and as an embed and a presentation have it.

use irlab_web_model::examples::{self, Example};
use irlab_web_model::host::Entry;
use irlab_web_model::page::{Layout, LayoutMsg, Msg, ShareMsg};
use irlab_web_model::preferences::Preferences;
use irlab_web_model::state::Action;
use yew::prelude::*;

use super::drop_label;
use super::icons::{self, icon};
use super::menu::Menu;
use crate::browser::theme;

pub fn full(places: Html, tools: Html) -> Html {
    html! {
        <header class="header">
            <h1><span class="logo" /><span class="name">{ "irlab" }</span><small>{ "MLIR playground" }</small></h1>
            <nav>{ places }</nav>
            { tools }
        </header>
    }
}

pub fn compact(is_embed: bool, view_menu: Html, send: &Callback<Msg>) -> Html {
    html! {
        <header class="header">
            <h1><span class="logo" /><span class="name">{ "irlab" }</span></h1>
            { view_menu }
            if is_embed {
                <button class="button" title="Go back to the original text" onclick={send.reform(|_| Msg::AddressChanged)}>
                    { "Reset" }
                </button>
                <button class="button" title="Open this in the full playground, in a new tab"
                    onclick={send.reform(|_| Msg::Share(ShareMsg::OpenInFull))}>{ "Open in irlab" }</button>
            } else {
                <button class="button" onclick={send.reform(|_| Msg::Layout(LayoutMsg::Present(false)))}>
                    { "Stop presenting" }<kbd aria-hidden="true">{ "Esc" }</kbd>
                </button>
            }
        </header>
    }
}

pub fn view_menu(layout: Layout, is_generic: bool, send: &Callback<Msg>) -> Html {
    let option = |label: &'static str, hint: &'static str, checked: bool, onchange: Callback<Event>| {
        html! {
            <label class="switch option"><span>{ label }<small>{ hint }</small></span><input type="checkbox" {checked} {onchange} /></label>
        }
    };
    let prefer = |preferences| send.reform(move |_| Msg::Layout(LayoutMsg::Prefer(preferences)));
    let now @ Preferences { wraps, folds, stacks } = layout.preferences;
    let set_generic = send.reform(move |_| Msg::Edit(Action::SetGeneric(!is_generic)));
    let label = html! { <>{ icon(icons::SLIDERS) }<span class="label">{ "View" }</span></> };
    html! {
        <Menu class="view" name="View" {label}>
            { option("Wrap long lines", "", wraps, prefer(Preferences { wraps: !wraps, ..now })) }
            { option("Fold long constants and attributes", "A click on the dots unfolds one", folds, prefer(Preferences { folds: !folds, ..now })) }
            { option("Stack the panes", "Each gets the whole width", stacks, prefer(Preferences { stacks: !stacks, ..now })) }
            { option("Generic form", "Print each op in the one syntax that all ops share", is_generic, set_generic) }
            <hr />
            <button class="menu-item" onclick={|_| theme::toggle()}>{ "Switch between light and dark" }</button>
            if !layout.is_compact() {
                <button class="menu-item" onclick={send.reform(|_| Msg::Layout(LayoutMsg::Present(true)))}>
                    { "Present" }<small>{ "Only the code and the passes, in large type" }</small>
                </button>
            }
        </Menu>
    }
}

pub fn examples_menu(send: &Callback<Msg>) -> Html {
    html! { <Menu label={drop_label("Examples")}><ExampleList {send} /></Menu> }
}

#[derive(PartialEq, Properties)]
struct Props {
    send: Callback<Msg>,
}

/// A component, so that the examples are read only when their menu opens.
#[component]
fn ExampleList(Props { send }: &Props) -> Html {
    let item = |example: Example| {
        let open = send.reform(move |_| Msg::Open(Entry::Example(example.id.into())));
        html! { <button class="menu-item" onclick={open}><span>{ example.title }</span><code>{ example.pipeline }</code></button> }
    };
    html! {
        for group in examples::groups() {
            <div role="group" aria-label={group.title}>
                <h2>{ group.title }</h2>
                { for group.examples.into_iter().map(item) }
            </div>
        }
    }
}
