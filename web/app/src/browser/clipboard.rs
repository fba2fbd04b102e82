//! Copying starts at once, while the click still counts as permission, and ends with whether the browser allowed it.

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(raw_module = "./editor.js")]
extern "C" {
    /// Takes a string, or a promise of one.
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &JsValue) -> Promise;
}

/// A text that the clipboard waits for. Dropping it ends the wait.
pub struct Promised {
    resolve: Function,
    reject: Function,
}

impl Promised {
    pub fn keep(self, text: &str) {
        _ = self.resolve.call1(&JsValue::NULL, &text.into());
    }
}

impl Drop for Promised {
    fn drop(&mut self) {
        // This does nothing to a promise that was kept.
        _ = self.reject.call0(&JsValue::NULL);
    }
}

pub fn write(text: &str) -> impl Future<Output = bool> + use<> {
    outcome(copy_text(&text.into()))
}

pub fn promise() -> (Promised, impl Future<Output = bool>) {
    let mut promised = None;
    let text = Promise::new(&mut |resolve, reject| promised = Some(Promised { resolve, reject }));
    (promised.expect("a promise runs its function at once"), outcome(copy_text(&text)))
}

async fn outcome(copying: Promise) -> bool {
    JsFuture::from(copying).await.is_ok()
}
