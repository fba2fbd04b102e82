//! Tries cuts of one kind in ever smaller batches, and then the next kind, until none helps.

use std::ops::Range;

use irlab_ir::Source;
use irlab_job::{Reader, chunks};
use irlab_passes::{Pipeline, Step};
use irlab_syntax::DEFAULT_SPLIT_MARKER;

use crate::cuts::{KINDS, Kind};
use crate::outline::Outline;
use crate::{layout, plan};

#[derive(Clone)]
pub struct Case {
    pub source: String,
    pub pipeline: Pipeline,
}

impl Case {
    pub fn lines(&self) -> usize {
        self.source.lines().count()
    }

    /// Each step makes this smaller, so the search ends.
    fn size(&self) -> (usize, usize, usize) {
        (self.pipeline.passes().len(), self.lines(), self.source.len())
    }
}

/// Gives a small case that passes `test`, as `case` must. It goes on from each case for which `test` says yes.
pub fn reduce(reader: &Reader, case: Case, test: &mut dyn FnMut(&Case) -> bool) -> Case {
    let mut search = Search { reader, best: case, test };
    loop {
        let before = search.best.size();
        search.sweep(Search::drop_chunks);
        search.sweep(Search::drop_passes);
        for kind in KINDS {
            search.sweep(|search, batches| search.cut(kind, batches));
        }
        if search.best.size() == before {
            break;
        }
    }
    let indented = Case { source: layout::indented(&search.best.source), ..search.best.clone() };
    if (search.test)(&indented) { indented } else { search.best }
}

struct Search<'a> {
    reader: &'a Reader,
    best: Case,
    test: &'a mut dyn FnMut(&Case) -> bool,
}

/// Goes through a list from its end, since uses come after definitions. Each round halves the size of a batch.
struct Batches {
    size: usize,
    end: usize,
}

impl Batches {
    /// The list may have become shorter since the last call.
    fn next(&mut self, length: usize) -> Option<Range<usize>> {
        self.size = self.size.min(length);
        if self.end == 0 {
            self.size = if self.size > 1 { self.size.div_ceil(2) } else { 0 };
            self.end = length;
        }
        let end = self.end.min(length);
        self.end = end.saturating_sub(self.size);
        (self.size > 0).then_some(self.end..end)
    }
}

impl Search<'_> {
    /// `step` gives the case of the first batch that works. That outdates its list, so it starts again from there.
    fn sweep(&mut self, step: impl Fn(&mut Self, &mut Batches) -> Option<Case>) {
        let mut batches = Batches { size: usize::MAX, end: usize::MAX };
        while let Some(smaller) = step(self, &mut batches) {
            self.best = smaller;
        }
    }

    fn first_that_holds(
        &mut self,
        batches: &mut Batches,
        length: usize,
        without: &dyn Fn(Range<usize>) -> Case,
    ) -> Option<Case> {
        let size = self.best.size();
        while let Some(batch) = batches.next(length) {
            let case = without(batch);
            if case.size() < size && (self.test)(&case) {
                return Some(case);
            }
        }
        None
    }

    fn drop_chunks(&mut self, batches: &mut Batches) -> Option<Case> {
        let Case { source: text, pipeline } = self.best.clone();
        let spans = chunks::of(&Source::new("", &text));
        self.first_that_holds(batches, spans.len(), &|batch| {
            let kept = spans[..batch.start].iter().chain(&spans[batch.end..]);
            let kept: Vec<_> = kept.map(|span| &text[span.range()]).collect();
            Case { source: layout::without_blank_lines(&kept.join(DEFAULT_SPLIT_MARKER)), pipeline: pipeline.clone() }
        })
    }

    fn drop_passes(&mut self, batches: &mut Batches) -> Option<Case> {
        let Case { source, pipeline } = self.best.clone();
        self.first_that_holds(batches, pipeline.passes().len(), &|batch| Case {
            source: source.clone(),
            pipeline: without_passes(&pipeline, &batch, &mut 0),
        })
    }

    fn cut(&mut self, kind: Kind, batches: &mut Batches) -> Option<Case> {
        let Case { source: text, pipeline } = self.best.clone();
        let source = Source::new("", &text);
        let outline = Outline::read(self.reader, &source)?;
        let cuts = kind(&outline);
        self.first_that_holds(batches, cuts.len(), &|batch| Case {
            source: plan::apply(&outline, &cuts[batch]),
            pipeline: pipeline.clone(),
        })
    }
}

/// `place` counts the passes that have been met.
fn without_passes(pipeline: &Pipeline, dropped: &Range<usize>, place: &mut usize) -> Pipeline {
    let mut kept = Pipeline::on(pipeline.anchor.as_deref());
    for step in &pipeline.steps {
        if let Step::Nested(inner) = step {
            let inner = without_passes(inner, dropped, place);
            if !inner.steps.is_empty() {
                kept.steps.push(Step::Nested(inner));
            }
            continue;
        }
        if !dropped.contains(place) {
            kept.steps.push(step.clone());
        }
        *place += 1;
    }
    kept
}
