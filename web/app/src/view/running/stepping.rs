//! A run, one op at a time.

use irlab_protocol::Execution;
use irlab_web_model::page::{EvaluateMsg, Evaluator, Msg};
use irlab_web_model::words::number;
use yew::prelude::*;

use super::{fault, grid, printed};
use crate::view::stepper::controls;

pub fn stepping(evaluator: &Evaluator, step: u32, run: &Execution, send: &Callback<Msg>) -> Html {
    let (moment, source) = (&evaluator.moment, &evaluator.source);
    let go = send.reform(|step| Msg::Evaluate(EvaluateMsg::StepTo(Some(step))));
    let place = format!("{} of {}", number(step as usize), number(run.steps as usize));
    let is_busy = evaluator.awaits_moment || evaluator.is_stale;
    let stop = run.faults.first().filter(|_| step == run.steps && run.results.is_none());
    let arrays = match stop {
        Some(stop) => fault::fault(stop, source, send),
        None => grid::grids(&moment.grids),
    };
    html! {
        <>
            <div class="stepper" role="group" aria-label="Steps of the run" aria-busy={is_busy.to_string()}>
                { controls(["Step back", "Step forwards", "Step of the run"], (step, run.steps), place, &go) }
                <div aria-live="polite">{ moment.event.as_ref().map(|event| fault::event(event, source, send)) }</div>
            </div>
            { arrays }
            <p class="legend" hidden={moment.grids.is_empty() || stop.is_some()}>
                <span class="element read">{ "read" }</span><span class="element written">{ "written" }</span>
            </p>
            { printed(&moment.printed) }
        </>
    }
}
