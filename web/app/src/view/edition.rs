//! Which edition is in force, and the choice of another.

use irlab_protocol::Edition;
use irlab_web_model::state::{Action, edition_name};
use yew::prelude::*;

use super::icons::{self, icon};
use super::menu::Menu;
use crate::app::{App, Msg};

const CHOICES: [(Option<Edition>, &str, &str); 3] = [
    (None, "Automatic", "Classic for a chunk with a bare func op, and otherwise current."),
    (Some(Edition::Current), "Current", "Today's spelling and rules: func.func, arith.addi, cf.br."),
    (Some(Edition::Classic), "Classic", "Also func, addi and br, with the rules and messages of that time."),
];

pub fn edition_menu(app: &App) -> Html {
    let chosen = app.session.borrow().state().edition;
    let in_force = chosen.or(app.report().map(|report| report.edition)).unwrap_or_default();
    let label = html! {
        <>
            <span>{ "Edition: " }<b>{ edition_name(in_force) }</b>{ chosen.is_none().then_some(" (auto)") }</span>
            { icon(icons::DOWN) }
        </>
    };
    html! {
        <Menu class="edition" {label}>
            for (edition, name, meaning) in CHOICES {
                <button class="menu-item" aria-pressed={(edition == chosen).to_string()}
                    onclick={app.send.reform(move |_| Msg::Edit(Action::SetEdition(edition)))}>
                    <span>{ name }</span><small>{ meaning }</small>
                </button>
            }
        </Menu>
    }
}
