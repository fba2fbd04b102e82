//! A change that the page offers to make in one click: a fix, new spellings, or other passes.

use std::rc::Rc;

use irlab_protocol::{Edit, View};
use irlab_web_model::problems::Field;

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
    /// The same, in the definitions of the dialect.
    Dialect {
        source: Rc<str>,
        edits: Rc<[Edit]>,
    },
    /// Another input in place of `source`, and perhaps its passes.
    Whole {
        source: Rc<str>,
        text: Rc<str>,
        pipeline: Option<String>,
    },
    Pipeline(String),
}

/// The offer that was taken last. Any other edit ends it.
pub struct Taken {
    pub done: String,
    /// What it changed. An editor keeps its own history.
    pub field: Field,
    pub old_pipeline: String,
    pub old_view: View,
}
