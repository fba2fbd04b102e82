//! How the reader likes the text laid out. It stays in the browser, and is no part of a link.

use serde::{Deserialize, Serialize};

use crate::drafts::Store;

const KEY: &str = "irlab.view";

/// Stored by users, as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub wraps: bool,
    /// Long constants and attribute lists are shown as an ellipsis.
    pub folds: bool,
    /// The result is under the input, and not beside it.
    pub stacks: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { wraps: true, folds: true, stacks: false }
    }
}

impl Preferences {
    pub fn load(store: &impl Store) -> Self {
        store.get(KEY).and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
    }

    /// If the store refuses, they last as long as the page.
    pub fn save(self, store: &impl Store) {
        _ = store.set(KEY, &serde_json::to_string(&self).expect("it is plain data"));
    }
}
