//! The clock, the address bar and the tab's history, as the model sees them.

use gloo_utils::{history, window};
use irlab_web_model::host::{Entry, Host};
use wasm_bindgen::JsValue;

use super::{frame, storage};

pub struct Browser;

impl Host for Browser {
    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn random(&self) -> u32 {
        (js_sys::Math::random() * f64::from(u32::MAX)) as u32
    }

    fn is_embed(&self) -> bool {
        frame::is_embed()
    }

    fn ask_to_keep_storage(&self) {
        storage::ask_to_persist();
    }

    fn page_address(&self) -> String {
        frame::page_address()
    }

    fn fragment(&self) -> Option<String> {
        Some(split_address().1).filter(|fragment| !fragment.is_empty())
    }

    fn set_fragment(&self, fragment: &str) -> String {
        let address = format!("{}#{fragment}", split_address().0);
        _ = history().replace_state_with_url(&to_value(self.entry().as_ref()), "", Some(&address));
        address
    }

    fn entry(&self) -> Option<Entry> {
        serde_wasm_bindgen::from_value(history().state().ok()?).ok()
    }

    fn push_entry(&self, entry: Option<&Entry>) {
        if !self.is_embed() {
            _ = history().push_state_with_url(&to_value(entry), "", Some(&split_address().0));
        }
    }

    fn replace_entry(&self, new: &Entry) {
        // Browsers limit how often a page may do this.
        if self.entry().as_ref() != Some(new) || self.fragment().is_some() {
            _ = history().replace_state_with_url(&to_value(Some(new)), "", Some(&split_address().0));
        }
    }
}

fn split_address() -> (String, String) {
    let address = window().location().href().unwrap_or_default();
    let (page, fragment) = address.split_once('#').unwrap_or((&address, ""));
    (page.into(), fragment.into())
}

fn to_value(entry: Option<&Entry>) -> JsValue {
    serde_wasm_bindgen::to_value(&entry).unwrap_or_default()
}
