//! irlab's core in a Web Worker, so that typing never waits for it.

mod calls;
mod navigation;
mod progress;

use std::cell::RefCell;
use std::hint::black_box;

use irlab::Session;
use irlab_web_model::messages::{self, Answer, FromWorker, Question, ToWorker};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

thread_local! {
    static SESSION: RefCell<Session> = RefCell::default();
}

fn main() {
    std::panic::set_hook(Box::new(|panic| post(&FromWorker::Panicked { message: panic.to_string() })));
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        if let Some(message) = event.data().as_string() {
            let answer = black_box(navigation::answer as fn(&mut Session, &str) -> String);
            let reply = SESSION.with_borrow_mut(|session| answer(session, &message));
            return scope().post_message(&reply.into()).unwrap_throw();
        }
        let message = messages::decode(&event.data().unchecked_into::<Uint8Array>().to_vec());
        post(&SESSION.with_borrow_mut(|session| answer(session, message)));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&FromWorker::Ready { passes: irlab::passes() });
}

fn answer(session: &mut Session, message: ToWorker) -> FromWorker {
    match message {
        ToWorker::Run { number, request } => FromWorker::Ran {
            number,
            reply: Box::new(session.run_with(&request, &mut [&mut progress::Progress::default()])),
        },
        other => black_box(later_answer as fn(&mut Session, _) -> _)(session, other),
    }
}

/// What only this calls is not in the first part of the download. `black_box` keeps it from being inlined.
fn later_answer(session: &mut Session, message: ToWorker) -> FromWorker {
    match message {
        ToWorker::Run { .. } => unreachable!("it has been answered"),
        ToWorker::Explain { number, request } => {
            FromWorker::Explained { number, explanation: Box::new(session.explain(&request)) }
        }
        ToWorker::Call { name, request } => FromWorker::Called { reply: calls::answer(session, &name, &request) },
        ToWorker::Ask { number, request, question } => {
            let answer = match question {
                Question::Timeline(view) => Answer::Timeline(session.timeline(&request, view)),
                Question::Lineage(view, pointer) => Answer::Lineage(session.lineage(&request, view, pointer)),
                Question::Changers => Answer::Changers(session.passes_that_change(&request)),
                Question::LitTest => Answer::LitTest(session.lit_test(&request)),
            };
            FromWorker::Answered { number, answer: Box::new(answer) }
        }
    }
}

fn post(message: &FromWorker) {
    let bytes = Uint8Array::from(&messages::encode(message)[..]);
    scope().post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer())).unwrap_throw();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

#[wasm_bindgen]
extern "C" {
    /// In `loader.js`. It returns when the part's code and data are in place.
    #[wasm_bindgen(catch, js_name = loadPartNow)]
    fn load_part_now(part: u32) -> Result<(), JsValue>;
}

/// In the release build, a function that is not loaded yet calls this and then goes on.
#[wasm_bindgen]
pub fn need_part(part: u32) {
    if load_part_now(part).is_err() {
        post(&FromWorker::NotLoaded);
        wasm_bindgen::throw_str("a part of the core could not be loaded");
    }
}
