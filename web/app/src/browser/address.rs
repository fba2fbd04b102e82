//! The address bar, and what each entry of the tab's history shows.

use gloo_utils::{history, window};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

/// Kept in `history.state`, so that a reload, Back and Forward return to the same text.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Entry {
    Example(String),
    /// The latest work in it, or else its start.
    Lesson(String),
    Draft(String),
    /// Edits go to a new draft.
    CopyOfDraft(String),
}

pub fn entry() -> Option<Entry> {
    serde_wasm_bindgen::from_value(history().state().ok()?).ok()
}

/// What follows the `#`, unless that is nothing.
pub fn fragment() -> Option<String> {
    Some(split_address().1).filter(|fragment| !fragment.is_empty())
}

/// Starts a new history entry, with no fragment. An embed shares its host's history, and leaves it alone.
pub fn push(entry: Option<&Entry>) {
    if super::frame::is_embed() {
        return;
    }
    _ = history().push_state_with_url(&to_value(entry), "", Some(&split_address().0));
}

/// Changes the present history entry, and takes off the fragment, which no longer tells the truth.
pub fn replace(new: &Entry) {
    // Browsers limit how often a page may do this.
    if entry().as_ref() != Some(new) || fragment().is_some() {
        _ = history().replace_state_with_url(&to_value(Some(new)), "", Some(&split_address().0));
    }
}

/// Gives the whole new address.
pub fn set_fragment(fragment: &str) -> String {
    let address = format!("{}#{fragment}", split_address().0);
    _ = history().replace_state_with_url(&to_value(entry().as_ref()), "", Some(&address));
    address
}

fn split_address() -> (String, String) {
    let address = window().location().href().unwrap_or_default();
    let (page, fragment) = address.split_once('#').unwrap_or((&address, ""));
    (page.into(), fragment.into())
}

fn to_value(entry: Option<&Entry>) -> JsValue {
    serde_wasm_bindgen::to_value(&entry).unwrap_or_default()
}
