//! Runs a pipeline one pass at a time, up to the moment that a view names.

use irlab_ir::{Ir, Op};
use irlab_passes::{Change, Listener, Pipeline, Rewrite, run_step};
use irlab_protocol::View;
use irlab_verify::OnError;

use crate::Chunk;
use crate::history::History;
use crate::listing::Listing;
use crate::standing::Standings;

/// One chunk at the moment of a view.
#[derive(Default)]
pub struct Moment {
    pub history: History,
    pub standings: Standings,
    /// What the view compares it with.
    pub before: Option<Listing>,
    /// Missing until the moment has come.
    pub after: Option<Listing>,
    /// The rewrite that the view names, if that is in this chunk.
    pub rewrite: Option<Rewrite>,
}

/// Gives the moment, and the IR as the last pass that ran left it. `earlier_rewrites` counts the rewrites of the
/// view's step, which are numbered through all the chunks.
pub fn replay<'c>(
    Chunk { ir, module, .. }: Chunk<'_, 'c>,
    pipeline: &Pipeline,
    (view, generic): (View, bool),
    earlier_rewrites: &mut u32,
) -> (Moment, Ir<'c>) {
    let (first, end) = match view.step {
        Some(step) => (step.saturating_sub(1) as usize, step as usize),
        None => (0, pipeline.passes().len()),
    };
    let mut ir = ir.clone();
    let mut recorder = Recorder { module, view, generic, step: 0, rewrites: None, moment: Moment::default() };
    for step in 0..=end {
        recorder.step = step;
        if step == first && view.rewrite.is_some() {
            recorder.count_rewrites(&ir, *earlier_rewrites, None);
        } else if step == first && view.diff {
            recorder.moment.before = Some(recorder.listing(&ir));
        }
        if recorder.has_arrived() {
            break;
        } else if step == end {
            // The rewrite is in a later chunk.
            recorder.moment.before.take_if(|_| view.rewrite.is_some());
            recorder.arrive(&ir);
        } else if run_step(&mut ir, module, pipeline, step, &mut [&mut recorder]).is_err() {
            break;
        }
    }
    *earlier_rewrites = recorder.rewrites.unwrap_or(*earlier_rewrites);
    (recorder.moment, ir)
}

/// A pass cannot be stopped halfway, so this takes down all that it needs when the moment comes.
struct Recorder {
    module: Op,
    view: View,
    generic: bool,
    /// The index of the pass that is running.
    step: usize,
    /// How many rewrites the view's step has made. Missing before that step, and if the view names no rewrite.
    rewrites: Option<u32>,
    moment: Moment,
}

impl Listener for Recorder {
    fn changed(&mut self, ir: &Ir, change: Change) {
        if !self.has_arrived() {
            self.moment.history.note_change(ir, change);
        }
    }

    fn rewritten(&mut self, ir: &Ir, rewrite: Rewrite) {
        if self.has_arrived() {
            return;
        }
        self.moment.history.note_rewrite(self.step, rewrite.clone());
        if let Some(count) = self.rewrites {
            self.count_rewrites(ir, count + 1, Some(rewrite));
        }
    }
}

impl Recorder {
    fn count_rewrites(&mut self, ir: &Ir, count: u32, last: Option<Rewrite>) {
        self.rewrites = Some(count);
        if Some(count) >= self.view.rewrite {
            self.moment.rewrite = last;
            self.arrive(ir);
        } else if Some(count + 1) == self.view.rewrite {
            self.moment.before = Some(self.listing(ir));
        }
    }

    fn has_arrived(&self) -> bool {
        self.moment.after.is_some()
    }

    fn arrive(&mut self, ir: &Ir) {
        self.moment.after = Some(self.listing(ir));
        self.moment.standings = Standings::of(ir, self.module);
    }

    /// Halfway through a pass the IR may be invalid, and then it has no custom form.
    fn listing(&self, ir: &Ir) -> Listing {
        let is_invalid = || !irlab_verify::verify(ir, self.module, OnError::Stop).is_empty();
        Listing::new(ir, self.module, self.generic || self.view.rewrite.is_some() && is_invalid())
    }
}
