//! The two tabs of the input pane, and what is offered for a dialect's definitions.

use irlab_protocol::Edit;
use irlab_web_model::problems::Field;
use yew::prelude::*;

use super::icons;
use super::offers::{bar, button};
use super::when_some;
use crate::app::{App, Msg};
use crate::offer::{Change, Offer};

const EXAMPLE: &str = include_str!("../../../lessons/first-dialect.opdef");

pub fn tabs(app: &App) -> Html {
    let has_dialect = !app.session.borrow().state().dialect.is_empty();
    let has_errors = |field| app.report().is_some_and(|report| report.errors_in(field) > 0);
    let tab = |name: &'static str, is_dialect: bool, field| {
        let is_current = app.shows_dialect == is_dialect;
        let sign = match has_errors(field) {
            true if !is_current => html! { <i class="error" role="img" aria-label="has errors" /> },
            _ if is_dialect && has_dialect && !is_current => html! { <i role="img" aria-label="in use" /> },
            _ => Html::default(),
        };
        html! {
            <button role="tab" aria-selected={is_current.to_string()} tabindex={if is_current { "0" } else { "-1" }}
                aria-controls="input-editors" onclick={app.send.reform(move |_| Msg::ShowDialect(is_dialect))}>
                { name }{ sign }
            </button>
        }
    };
    let shows_dialect = app.shows_dialect;
    let on_key = when_some(&app.send, move |event: KeyboardEvent| {
        let this = event.target_unchecked_into::<web_sys::Element>();
        let other = this.next_element_sibling().or(this.previous_element_sibling());
        let other = other.filter(|_| matches!(event.key().as_str(), "ArrowLeft" | "ArrowRight"))?;
        _ = wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(other).focus();
        Some(Msg::ShowDialect(!shows_dialect))
    });
    html! {
        <div class="input-tabs" role="tablist" aria-label="Texts" onkeydown={on_key}>
            { tab("Input", false, Field::Source) }
            if has_dialect || shows_dialect || !app.is_compact() {
                { tab("Dialect", true, Field::Dialect) }
            }
        </div>
    }
}

pub fn offers(app: &App) -> Option<Html> {
    let source = app.session.borrow().state().dialect.clone();
    if source.is_empty() {
        let change = Change::Dialect { source, edits: [Edit { start: 0, end: 0, text: EXAMPLE.into() }].into() };
        let offer = Offer { done: "Added the `toy` dialect. Use its ops in the input.".into(), change };
        return Some(bar(
            icons::INFO,
            "Ops that you define here are parsed, checked and printed.",
            button(app, "Start with an example", offer),
        ));
    }
    let report = app.report()?;
    let (line, fixes) = report.dialect_fixes.as_ref()?;
    let buttons = fixes.iter().map(|fix| {
        let change = Change::Dialect { source: report.state.dialect.clone(), edits: fix.edits.as_slice().into() };
        button(app, &fix.title, Offer { done: format!("Applied: {}", fix.title), change })
    });
    Some(bar(icons::WRENCH, &format!("To fix line {line}:"), buttons.collect()))
}
