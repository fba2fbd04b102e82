//! The one bar that an embed and a presentation have in place of the header and the passes.

use irlab_web_model::state::Action;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::offers;
use crate::app::{App, Msg};

pub fn bar(app: &App) -> Html {
    let pipeline = app.session.borrow().state().pipeline.clone();
    let problem = app.report().and_then(|report| report.pipeline_problem());
    let edit =
        |event: InputEvent| Msg::Edit(Action::SetPipeline(event.target_unchecked_into::<HtmlInputElement>().value()));
    html! {
        <header class="compact-bar">
            <h1><span class="logo" role="img" aria-label="irlab" /></h1>
            <input ref={&app.pipeline_input} class="field" type="text" aria-label="Pipeline" value={pipeline}
                aria-invalid={problem.is_some().to_string()} placeholder="Passes, such as canonicalize,cse"
                spellcheck="false" autocapitalize="off" autocomplete="off" oninput={app.send.reform(edit)} />
            if app.is_embed {
                <button class="button" title="Go back to the original text" onclick={app.send.reform(|_| Msg::AddressChanged)}>
                    { "Reset" }
                </button>
                <button class="button" title="Open this in the full playground, in a new tab"
                    onclick={app.send.reform(|_| Msg::OpenInFull)}>{ "Open in irlab" }</button>
            } else {
                <button class="button present" onclick={app.send.reform(|_| Msg::Present(false))}>{ "Stop presenting" }</button>
            }
            { offers::for_pipeline(app) }
        </header>
    }
}
