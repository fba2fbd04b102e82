//! What happens to the window as a whole.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::window;
use irlab_web_model::page::{LayoutMsg, Msg};
use wasm_bindgen::JsCast;
use web_sys::{DataTransfer, DragEvent, Event, KeyboardEvent};
use yew::Callback;

use super::files;

pub fn listen(send: &Callback<Msg>, on_hide: &Callback<()>) -> Vec<EventListener> {
    let on = |name: &'static str, handle: fn(&Event, &Callback<Msg>)| {
        let send = send.clone();
        // Capturing, so that a dropped file never reaches the editor, which would insert it.
        let options = EventListenerOptions { passive: false, ..EventListenerOptions::run_in_capture_phase() };
        EventListener::new_with_options(&window(), name, options, move |event| handle(event, &send))
    };
    let hide = |name: &'static str| {
        let on_hide = on_hide.clone();
        EventListener::new(&window(), name, move |_| on_hide.emit(()))
    };
    let present = send.reform(|is_on| Msg::Layout(LayoutMsg::Present(is_on)));
    vec![
        on("popstate", |_, send| send.emit(Msg::AddressChanged)),
        hide("pagehide"),
        hide("visibilitychange"),
        // Another tab may have written over this tab's draft.
        on("storage", |_, send| send.emit(Msg::Save)),
        on("dragover", |event, _| _ = claim_files(event)),
        on("drop", |event, send| {
            if let Some(transfer) = claim_files(event) {
                files::open_dropped(&transfer, send.clone());
            }
        }),
        // A menu or an editor that has a use for the key claims it first.
        EventListener::new(&window(), "keydown", move |event| {
            if !event.default_prevented()
                && event.dyn_ref().is_some_and(|event: &KeyboardEvent| event.key() == "Escape")
            {
                present.emit(false);
            }
        }),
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
