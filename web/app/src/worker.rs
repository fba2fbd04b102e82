//! One running copy of the core.

use gloo_events::EventListener;
use irlab_protocol::messages;
use irlab_protocol::worker::{FromWorker, Request};
use irlab_web_model::scheduler::Lane;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{ErrorEvent, MessageEvent, WorkerOptions};
use yew::Callback;

/// Dropping it stops it.
pub struct Worker {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// A trap, or a failure to load, is heard as [`FromWorker::Panicked`].
    pub fn start(lane: Lane, hear: Callback<FromWorker>) -> Option<Self> {
        // The build moves the worker into a folder named after its content, and updates this tag.
        let address =
            gloo_utils::document().query_selector("meta[name=irlab-worker]").ok()??.get_attribute("content")?;
        let options = WorkerOptions::new();
        options.set_name(match lane {
            Lane::Runs => "runs",
            Lane::Calls => "calls",
            Lane::Editors => "editors",
            Lane::Programs => "programs",
        });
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

    pub fn post(&self, request: &Request) {
        let bytes = Uint8Array::from(&messages::encode(request)[..]);
        self.worker.post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer())).unwrap_throw();
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
