//! What happens to the window as a whole.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::window;
use wasm_bindgen::JsCast;
use web_sys::{DataTransfer, DragEvent, Event};
use yew::Callback;

use crate::app::Msg;

pub fn listen(send: &Callback<Msg>, on_hide: &Callback<()>) -> Vec<EventListener> {
    let on = |name: &'static str, read: fn(&Event) -> Option<Msg>| {
        let send = send.clone();
        // Capturing, so that a dropped file never reaches the editor, which would insert it.
        let options = EventListenerOptions { passive: false, ..EventListenerOptions::run_in_capture_phase() };
        EventListener::new_with_options(&window(), name, options, move |event| {
            if let Some(message) = read(event) {
                send.emit(message);
            }
        })
    };
    let hide = |name: &'static str| {
        let on_hide = on_hide.clone();
        EventListener::new(&window(), name, move |_| on_hide.emit(()))
    };
    vec![
        on("popstate", |_| Some(Msg::AddressChanged)),
        hide("pagehide"),
        hide("visibilitychange"),
        // Another tab may have written over this tab's draft.
        on("storage", |_| Some(Msg::Save)),
        on("dragover", |event| claim_files(event).and(None)),
        on("drop", |event| claim_files(event)?.files()?.get(0).map(Msg::ChoseFile)),
    ]
}

/// While it lives, the browser asks before it closes the page.
pub fn ask_before_leaving() -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "beforeunload", options, Event::prevent_default)
}

fn claim_files(event: &Event) -> Option<DataTransfer> {
    let transfer =
        event.dyn_ref::<DragEvent>()?.data_transfer().filter(|data| data.types().includes(&"Files".into(), 0))?;
    event.prevent_default();
    event.stop_propagation();
    Some(transfer)
}
