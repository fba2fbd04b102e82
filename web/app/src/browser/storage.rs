use std::sync::Once;

use irlab_web_model::drafts::{SaveError, Store};
use wasm_bindgen::prelude::*;
use web_sys::Storage;

use super::host::Browser;

#[wasm_bindgen]
extern "C" {
    /// Throws on a host without HTTPS, which has no `navigator.storage`.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    async fn persist() -> Result<JsValue, JsValue>;
}

/// Otherwise a browser may clear the storage when it runs short, and Safari does after a week without a visit.
pub fn ask_to_persist() {
    static ASK: Once = Once::new();
    ASK.call_once(|| wasm_bindgen_futures::spawn_local(async { _ = persist().await }));
}

/// Reads as empty where the browser blocks storage, and in an embed.
fn storage() -> Option<Storage> {
    if super::frame::is_embed() {
        return None;
    }
    gloo_utils::window().local_storage().ok()?
}

impl Store for Browser {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), SaveError> {
        storage().ok_or(SaveError::Blocked)?.set_item(key, value).map_err(|_| SaveError::Full)
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = storage() {
            _ = storage.remove_item(key);
        }
    }
}
