//! What the page looks like. Its style sheets are in `web/styles`.

mod chips;
mod compact;
mod drafts_menu;
mod edition;
mod evaluator;
mod explanation;
mod graph;
mod header;
mod icons;
mod menu;
mod navigate_menu;
mod notices;
mod offers;
mod own_dialect;
mod panes;
mod pass_card;
mod pass_log;
mod pass_picker;
mod pictures;
mod pipeline_bar;
mod problems;
pub mod share;
mod split;
mod teaching;
mod timeline;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::app::App;

pub fn page(app: &App) -> Html {
    let log = app.paste.log.as_ref();
    html! {
        <div class={classes!("page", app.is_compact().then_some("compact"), app.is_presenting.then_some("presenting"))}>
            { if app.is_compact() { compact::bar(app) } else { header::header(app) } }
            { notices::notices(app) }
            <div class="workspace">
                { teaching::column(app).unwrap_or_default() }
                <main>
                    { if app.is_compact() || log.is_some() { Html::default() } else { pipeline_bar::pipeline_bar(app) } }
                    // A child that comes and goes would have those before it made anew, and lose their focus.
                    { log.map(|log| pass_log::timeline(app, log)).or_else(|| timeline::timeline(app)).unwrap_or_default() }
                    <split::Split first={panes::input(app)} second={log.map_or_else(|| panes::result(app), |log| pass_log::stage(app, log))}>
                        { explanation::panel(app) }
                        if let Some(log) = log {
                            { pass_log::verdict(app, log) }
                        } else {
                            <problems::Problems outcome={app.outcome.clone()} selected={app.inspector.selected} send={&app.send} />
                        }
                    </split::Split>
                </main>
            </div>
            { notices::toast(app) }
        </div>
    }
}

/// The first element inside `parent` that matches `selector`.
fn find(parent: &NodeRef, selector: &str) -> Option<HtmlElement> {
    parent.cast::<Element>()?.query_selector(selector).ok()??.dyn_into().ok()
}

fn focus(parent: &NodeRef, selector: &str) -> Option<()> {
    find(parent, selector)?.focus().ok()
}

/// A callback that passes on to `target` what `read` makes of its input, if anything.
fn when_some<In, Out: 'static>(target: &Callback<Out>, read: impl Fn(In) -> Option<Out> + 'static) -> Callback<In> {
    let target = target.clone();
    Callback::from(move |input| read(input).into_iter().for_each(|value| target.emit(value)))
}

/// The text of the field, area or list that an event comes from. All three have a `value`.
fn typed_text(event: &Event) -> String {
    event.target_unchecked_into::<web_sys::HtmlInputElement>().value()
}

/// The core's own sentences put code between backticks.
fn prose(text: &str) -> Html {
    let part = |(index, part): (usize, &str)| {
        if index % 2 == 1 {
            html! { <code>{ part }</code> }
        } else {
            part.into()
        }
    };
    text.split('`').enumerate().map(part).collect()
}
