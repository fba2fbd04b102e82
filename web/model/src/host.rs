//! What the page has to know at once, and so cannot ask for with an effect: storage, the address and the time.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::drafts::{SaveError, Store};

/// What an entry of the tab's history shows, so that a reload, Back and Forward return to the same text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Entry {
    Example(String),
    /// The latest work in it, or else its start.
    Lesson(String),
    Draft(String),
    /// Edits go to a new draft.
    CopyOfDraft(String),
}

pub trait Host: Store {
    /// In milliseconds since 1970.
    fn now(&self) -> u64;
    fn random(&self) -> u32;
    /// An embed has no storage, and leaves the history to the page around it.
    fn is_embed(&self) -> bool;
    fn ask_to_keep_storage(&self);

    /// Without its query and its fragment.
    fn page_address(&self) -> String;
    /// What follows the `#`, unless that is nothing.
    fn fragment(&self) -> Option<String>;
    /// Gives the whole new address.
    fn set_fragment(&self, fragment: &str) -> String;

    fn entry(&self) -> Option<Entry>;
    /// Starts a new entry of the history, with no fragment.
    fn push_entry(&self, entry: Option<&Entry>);
    /// Also takes off the fragment, which no longer tells the truth.
    fn replace_entry(&self, entry: &Entry);
}

impl Store for Rc<dyn Host> {
    fn keys(&self) -> Vec<String> {
        (**self).keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        (**self).get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), SaveError> {
        (**self).set(key, value)
    }

    fn remove(&self, key: &str) {
        (**self).remove(key);
    }
}
