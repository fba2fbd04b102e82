//! The pipeline, twice over: as chips and as text. The text is the state, and a chip edits it.

use irlab_web_model::pipeline::Pipeline;
use irlab_web_model::state::Action;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::chips::Chips;
use super::icons::{self, icon};
use super::offers;
use super::pass_picker::PassPicker;
use super::{timeline, when_some};
use crate::app::{App, Msg, TraceMsg};
use crate::browser::address::Entry;

pub fn pipeline_bar(app: &App) -> Html {
    let text = AttrValue::from(app.session.borrow().state().pipeline.clone());
    let set_text = app.send.reform(|text| Msg::Edit(Action::SetPipeline(text)));
    let add_pass = {
        let text = text.clone();
        when_some(&set_text, move |name: String| {
            let mut pipeline = Pipeline::parse(&text)?;
            pipeline.add(&name);
            Some(pipeline.to_string())
        })
    };
    let problem = app.report().and_then(|report| report.pipeline_problem());
    let has_command = app.report().is_some_and(|report| report.command.is_some());
    html! {
        <div class="pipeline-bar">
            <Chips text={&text} passes={&app.passes} on_change={&set_text}
                on_example={app.send.reform(|id| Msg::Open(Entry::Example(id)))}>
                <PassPicker passes={&app.passes} disabled={Pipeline::parse(&text).is_none()} on_pick={add_pass}
                    changers={app.trace.changers.clone()} on_open={app.send.reform(|()| Msg::Trace(TraceMsg::PickerOpened))} />
            </Chips>
            <div class="pipeline-text">
                <h2 class="wide-only">{ "Pipeline" }</h2>
                <input
                    ref={&app.pipeline_input}
                    class="field"
                    type="text"
                    aria-label="Pipeline"
                    aria-invalid={problem.is_some().to_string()}
                    title={problem.map(|problem| problem.message.clone())}
                    placeholder="for example canonicalize,cse"
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    value={text}
                    oninput={set_text.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value())}
                />
                <button
                    class="button"
                    title="Copy the command line that does the same"
                    disabled={!has_command}
                    onclick={app.send.reform(|_| Msg::CopyCommand)}
                >
                    { icon(icons::TERMINAL) }<span class="wide-only">{ "Copy command" }</span>
                </button>
                { timeline::export_menu(app) }
            </div>
            { offers::for_pipeline(app) }
        </div>
    }
}
