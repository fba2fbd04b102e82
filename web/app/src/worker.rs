//! One running copy of the core.

use gloo_events::EventListener;
use irlab_web_model::messages::{self, FromWorker, ToWorker};
use irlab_web_model::words::clip;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{ErrorEvent, MessageEvent, WorkerOptions};
use yew::Callback;

/// How long one request may take.
pub const MAX_SECONDS: u32 = 20;

#[derive(Clone, PartialEq)]
pub enum Failure {
    NotLoaded,
    Crashed(String),
    Overran,
    TooLarge,
    Stopped,
}

impl Failure {
    pub fn message(&self) -> String {
        match self {
            Self::NotLoaded => "irlab's core could not be loaded. Check your connection, or reload the page.".into(),
            Self::Crashed(cause) => format!(
                "irlab's core crashed on this input, which is a fault in irlab. Your text is safe, and a fresh core \
                 takes your next edit. The cause: {}",
                clip(cause, 300)
            ),
            Self::Overran => format!(
                "This input took over {MAX_SECONDS} seconds, so irlab stopped it. Your text is safe, and a fresh \
                 core takes your next edit."
            ),
            Self::Stopped => "You stopped this run. Your text is safe, and your next edit starts a new one.".into(),
            Self::TooLarge => "The input is over 64 MiB, which is too large for the page. Use irlab-opt.".into(),
        }
    }
}

/// Dropping it stops it.
pub struct Worker {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// A trap, or a failure to load, is heard as [`FromWorker::Panicked`].
    pub fn start(hear: Callback<FromWorker>) -> Option<Self> {
        // The build moves the worker into a folder named after its content, and updates this tag.
        let address =
            gloo_utils::document().query_selector("meta[name=irlab-worker]").ok()??.get_attribute("content")?;
        let options = WorkerOptions::new();
        options.set_name("core");
        let worker = web_sys::Worker::new_with_options(&address, &options).ok()?;
        let listen = |name: &'static str, read: fn(&web_sys::Event) -> FromWorker| {
            let hear = hear.clone();
            EventListener::new(&worker, name, move |event| hear.emit(read(event)))
        };
        let listeners = [
            listen("message", |event| {
                messages::decode(&event.unchecked_ref::<MessageEvent>().data().unchecked_into::<Uint8Array>().to_vec())
            }),
            listen("error", |event| FromWorker::Panicked {
                message: event.dyn_ref().map(ErrorEvent::message).unwrap_or_default(),
            }),
        ];
        Some(Self { worker, _listeners: listeners })
    }

    pub fn post(&self, message: &ToWorker) {
        let bytes = Uint8Array::from(&messages::encode(message)[..]);
        self.worker.post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer())).unwrap_throw();
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
