//! irlab's core in a Web Worker, so that typing never waits for it.

mod navigation;
mod progress;

use std::hint::black_box;

use irlab::worker::{FromWorker, Reply, Request};
use irlab::{Session, UserDialect, messages};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

#[cfg(all(target_arch = "wasm32", not(target_feature = "simd128")))]
compile_error!("RUSTFLAGS has replaced the flags in .cargo/config.toml. Unset it, or build with `cargo xtask`.");

fn main() {
    std::panic::set_hook(Box::new(|panic| post(&FromWorker::Panicked { message: panic.to_string() })));
    let mut session = Session::with_progress(|doing| post(&FromWorker::Working { doing }));
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let request = messages::decode(&event.data().unchecked_into::<Uint8Array>().to_vec());
        let loadings = UserDialect::loadings();
        let reply = answer(&mut session, request);
        for _ in loadings..UserDialect::loadings() {
            mark("definitions evaluated");
        }
        post(&FromWorker::Replied(reply));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&FromWorker::Ready { passes: irlab::passes() });
}

fn answer(session: &mut Session, request: Request) -> Reply {
    match request {
        Request::Run(run) => Reply::Run(Box::new(session.rerun(&run, &mut [&mut progress::Progress::default()]))),
        other => black_box(later_answer as fn(&mut Session, _) -> _)(session, other),
    }
}

/// What only this calls is not in the first part of the download. `black_box` keeps it from being inlined.
fn later_answer(session: &mut Session, request: Request) -> Reply {
    match request {
        Request::Run(_) => unreachable!("it has been answered"),
        Request::Explain(request) => Reply::Explain(Box::new(session.explain(&request))),
        Request::Navigate(request) => Reply::Navigate(navigation::answer(session, request)),
        Request::Timeline(run, view) => Reply::Timeline(session.timeline(&run, view)),
        Request::Lineage(run, view, pointer) => Reply::Lineage(session.lineage(&run, view, pointer)),
        Request::Changers(run) => Reply::Changers(session.passes_that_change(&run)),
        Request::LitTest(run) => Reply::LitTest(session.lit_test(&run)),
        Request::Evaluate(request) => Reply::Evaluate(session.evaluate(&request)),
        Request::Moment(request, step) => Reply::Moment(session.moment(&request, step)),
        Request::CheckPasses(request) => Reply::CheckPasses(session.check_passes(&request)),
        Request::NeededDefinitions(run) => Reply::NeededDefinitions(session.needed_definitions(&run)),
        Request::Shrink(request) => Reply::Search(session.shrink(&request, None, &mut |found| {
            post(&FromWorker::Working { doing: found.summary.clone() });
            post(&FromWorker::Interim(Reply::Search(Ok(found.clone()))));
        })),
        Request::FindPipeline(run, destination) => Reply::Search(session.find_pipeline(&run, destination)),
        Request::Respell(run) => Reply::Search(session.respell(&run)),
        Request::Bytecode(bytes, definitions) => Reply::Bytecode(irlab::read_bytecode(&bytes, &definitions)),
        Request::Extract(request) => Reply::Extract(session.extract(&request)),
        Request::PassLog(request) => Reply::PassLog(session.read_pass_log(&request)),
        Request::Lesson(request) => Reply::Lesson(irlab::read_lesson(&request).map(Box::new)),
        Request::Sheet(request) => Reply::Sheet(Box::new(irlab::sheet_among_rules(&request))),
        Request::Judge(request) => Reply::Judge(irlab::judge(&request)),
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
    /// Shows in the browser's profiler.
    #[wasm_bindgen(js_namespace = performance)]
    fn mark(name: &str);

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
