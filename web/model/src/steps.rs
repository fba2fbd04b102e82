//! The pipeline as the page lists it: each pass with what it did.

use irlab_protocol::{PassInfo, TimelineStep};

use crate::pipeline::{Pipeline, Step};

pub struct Row<'a> {
    pub step: &'a Step<'a>,
    /// Nothing if irlab lacks the pass, or has yet to say which it has.
    pub info: Option<&'a PassInfo>,
    pub is_lacking: bool,
    /// Its number on the timeline, which leaves out the passes that are switched off.
    pub number: Option<u32>,
    pub outcome: Option<&'a TimelineStep>,
}

/// `outcomes` may be those of an earlier pipeline. One is used only for a pass of its name.
pub fn rows<'a>(pipeline: &'a Pipeline, passes: &'a [PassInfo], outcomes: &'a [TimelineStep]) -> Vec<Row<'a>> {
    let (mut rows, mut running) = (Vec::new(), 0);
    for step in pipeline.steps() {
        let info = passes.iter().find(|pass| pass.name == step.name);
        let mut row = Row { step, info, is_lacking: info.is_none() && !passes.is_empty(), number: None, outcome: None };
        if !step.is_off && !row.is_lacking {
            row.outcome = outcomes.get(running).filter(|outcome| outcome.pass == step.name);
            running += 1;
            row.number = Some(running as u32);
        }
        rows.push(row);
    }
    rows
}

/// How many passes the text has, and how many of those irlab lacks.
pub fn count_lacking(text: &str, passes: &[PassInfo]) -> (usize, usize) {
    let Some(pipeline) = Pipeline::parse(text) else { return (0, 0) };
    let rows = rows(&pipeline, passes, &[]);
    (rows.len(), rows.iter().filter(|row| row.is_lacking).count())
}

#[derive(Clone, Debug)]
pub enum PipelineEdit {
    Add(String),
    Move {
        from: usize,
        to: usize,
    },
    Remove(usize),
    Toggle(usize),
    /// With their braces, or empty.
    SetOptions(usize, String),
}

impl PipelineEdit {
    /// Nothing if the text is malformed.
    pub fn apply(&self, text: &str) -> Option<String> {
        let mut pipeline = Pipeline::parse(text)?;
        match self {
            Self::Add(name) => pipeline.add(name),
            Self::Move { from, to } => pipeline.move_step(*from, *to),
            Self::Remove(index) => pipeline.remove(*index),
            Self::Toggle(index) => pipeline.step_mut(*index)?.is_off ^= true,
            Self::SetOptions(index, options) => pipeline.step_mut(*index)?.options = options,
        }
        Some(pipeline.to_string())
    }
}
