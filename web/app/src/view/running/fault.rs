//! The picture of a fault in a run: the ops that led to it, and its arrays.

use std::rc::Rc;

use irlab_protocol::{RunEvent, RunFault};
use irlab_web_model::page::{InspectMsg, Msg};
use irlab_web_model::problems::{Field, Span};
use yew::prelude::*;

use super::grid::grids;
use crate::view::{prose, when_some};

pub fn fault(fault: &RunFault, source: &Rc<str>, send: &Callback<Msg>) -> Html {
    html! {
        <figure class={classes!("picture", "run-fault", fault.severity.name())} aria-label={fault.rule_title.clone()}>
            { grids(&fault.grids) }
            <ol>{ for fault.events.iter().map(|each| html! { <li>{ event(each, source, send) }</li> }) }</ol>
            <figcaption>
                { fault.help.as_deref().map(prose) }{ " " }
                <a href={format!("rules/{}.html", fault.rule)} target="_blank" title={fault.rule_title.clone()}>{ &fault.rule }</a>
            </figcaption>
        </figure>
    }
}

/// A button that selects the op.
pub fn event(event: &RunEvent, source: &Rc<str>, send: &Callback<Msg>) -> Html {
    let (place, source) = (event.place, source.clone());
    let select = move |_| Some(Msg::Inspect(InspectMsg::GoTo(Span::within(Field::Source, place?, &source))));
    html! {
        <button class="run-event" onclick={when_some(send, select)}>
            <small>{ place.map(|place| place.line) }</small>
            <code>{ &event.code }</code>
            <span>{ prose(&event.says) }</span>
        </button>
    }
}
