//! A change that the page offers to make in one click: a fix, new spellings, or other passes.

use std::rc::Rc;

use irlab_protocol::Edit;

#[derive(Clone)]
pub struct Offer {
    /// What to say once it is done, with code in backticks.
    pub done: String,
    pub change: Change,
}

#[derive(Clone)]
pub enum Change {
    /// Holds only while the input is still `source`.
    Source {
        source: Rc<str>,
        edits: Rc<[Edit]>,
    },
    Pipeline(String),
}

/// The offer that was taken last. Any other edit ends it.
pub struct Taken {
    pub done: String,
    /// What the pipeline was, if that is what changed. The editor keeps the history of the input.
    pub old_pipeline: Option<String>,
}
