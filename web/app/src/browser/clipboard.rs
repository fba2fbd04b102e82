use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    // Throws on a page that is served over plain HTTP, which has no `navigator.clipboard`.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

/// Starts at once, while the click still counts as permission. Ends with whether the browser allowed it.
pub fn write(text: &str) -> impl Future<Output = bool> + use<> {
    let writing = write_text(text).map(JsFuture::from);
    async {
        match writing {
            Ok(writing) => writing.await.is_ok(),
            Err(_) => false,
        }
    }
}
