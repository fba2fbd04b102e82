use irlab_web_model::drafts::{SaveError, Store};
use web_sys::Storage;

/// Reads as empty where the browser blocks storage, and in an embed.
pub struct LocalStorage;

fn storage() -> Option<Storage> {
    if super::frame::is_embed() {
        return None;
    }
    gloo_utils::window().local_storage().ok()?
}

impl Store for LocalStorage {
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
