//! A change that the page offers to make in one click: a fix, another input, or other passes.

use std::rc::Rc;

use irlab_protocol::{Edit, Edition, Fix, View};

use crate::problems::Field;

#[derive(Clone)]
pub struct Offer {
    /// What to say once it is done, with code in backticks.
    pub done: String,
    pub change: Change,
}

#[derive(Clone)]
pub enum Change {
    /// Holds only while the field still has `text`.
    Edits {
        field: Field,
        text: Rc<str>,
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

impl Offer {
    pub fn fix(fix: &Fix, field: Field, text: Rc<str>) -> Self {
        let change = match &fix.pipeline {
            Some(pipeline) => Change::Pipeline(pipeline.clone()),
            None => Change::Edits { field, text, edits: fix.edits.as_slice().into() },
        };
        Self { done: format!("Applied: {}", fix.title), change }
    }

    pub fn pipeline(done: &str, pipeline: &str) -> Self {
        Self { done: done.into(), change: Change::Pipeline(pipeline.into()) }
    }
}

/// The offer that was taken last. Any other edit ends it.
pub struct Taken {
    pub done: String,
    /// What it changed. An editor keeps its own history.
    pub field: Field,
    pub old_source: Rc<str>,
    pub old_pipeline: String,
    pub old_view: View,
    pub old_edition: Option<Edition>,
}
