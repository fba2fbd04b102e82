//! Starts the service worker that keeps the site for offline use.

use std::sync::Once;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Throws on a host without HTTPS, where there are no service workers.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "serviceWorker"])]
    async fn register(address: &str) -> Result<JsValue, JsValue>;
}

/// It downloads the whole site, so call this only when the first result is shown. An embed never does it.
pub fn keep_site() {
    static START: Once = Once::new();
    START.call_once(start);
}

fn start() {
    let tag = gloo_utils::document().query_selector("meta[name=irlab-offline]").ok().flatten();
    if let Some(address) = tag.and_then(|tag| tag.get_attribute("content")).filter(|_| !super::frame::is_embed()) {
        wasm_bindgen_futures::spawn_local(async move { _ = register(&address).await });
    }
}
