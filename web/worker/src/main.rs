//! irlab's core in a Web Worker, so that typing never waits for it.

use irlab_web_model::messages::{Answer, FromWorker, Question, ToWorker};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    std::panic::set_hook(Box::new(|panic| post(&FromWorker::Panicked { message: panic.to_string() })));
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        post(&answer(serde_wasm_bindgen::from_value(event.data()).unwrap_throw()));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&FromWorker::Ready { passes: irlab::passes() });
}

fn answer(message: ToWorker) -> FromWorker {
    match message {
        ToWorker::Run { number, request } => FromWorker::Ran { number, reply: Box::new(irlab::run(&request)) },
        ToWorker::Explain { number, request } => {
            FromWorker::Explained { number, explanation: Box::new(irlab::explain(&request)) }
        }
        ToWorker::Ask { number, request, question } => {
            let answer = match question {
                Question::Timeline(view) => Answer::Timeline(irlab::timeline(&request, view)),
                Question::Lineage(view, pointer) => Answer::Lineage(irlab::lineage(&request, view, pointer)),
                Question::Changers => Answer::Changers(irlab::passes_that_change(&request)),
                Question::LitTest => Answer::LitTest(irlab::lit_test(&request)),
            };
            FromWorker::Answered { number, answer: Box::new(answer) }
        }
    }
}

fn post(message: &FromWorker) {
    scope().post_message(&serde_wasm_bindgen::to_value(message).unwrap_throw()).unwrap_throw();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
