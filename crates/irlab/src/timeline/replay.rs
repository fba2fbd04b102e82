//! Runs a pipeline one pass at a time, and looks at the IR at the moment that a view names.

use std::ops::RangeInclusive;

use irlab_ir::{HashSet, Ir, Op, Order};
use irlab_passes::{Change, Listener, PassRun, Pipeline, Rewrite, run_step};
use irlab_protocol::*;
use irlab_verify::OnError;

use super::diff::{self, Mark, Row};
use super::history::History;
use super::listing::Listing;
use crate::DEFAULT_SPLIT_MARKER;

/// One line can hold a whole program.
const MOST_STORIES: usize = 2;
const LONGEST_QUOTE: usize = 300;

/// What is asked, and the answer so far. Each chunk adds to it.
#[derive(Default)]
pub struct Replay {
    pub view: View,
    pub pointer: Option<Pointer>,
    pub generic: bool,
    pub timeline: Timeline,
    pub lineage: Lineage,
    /// One side of a diff could only be printed in generic form, and the other was not.
    pub has_mixed_forms: bool,
    pub lines_shown: u32,
    /// As in the output of a run, a chunk that fails still has its marker.
    pub markers_due: usize,
    pub markers_shown: usize,
}

struct Chunk<'a> {
    replay: &'a mut Replay,
    passes: Vec<&'static str>,
    module: Op,
    /// The ops that were parsed.
    originals: Vec<Op>,
    history: History,
    /// The index of the pass that is running.
    step: usize,
    before: Option<Listing>,
    is_waiting: bool,
}

impl Replay {
    pub fn add_chunk(&mut self, index: usize, ir: &mut Ir, module: Op, pipeline: &Pipeline) {
        self.markers_due = index;
        let (view, passes) = (self.view, pipeline.passes().iter().map(|pass| pass.name).collect::<Vec<_>>());
        let (count, originals) = (passes.len(), ir.pre_order(module));
        let (from, to) = view.step.map_or((0, count), |step| (step.saturating_sub(1) as usize, step as usize));
        let is_waiting = view != View::default() || self.pointer.is_some();
        let (mut ops, history) = (originals.clone(), History::default());
        let mut chunk = Chunk { replay: self, passes, module, originals, history, step: 0, before: None, is_waiting };
        for step in 0..=count {
            chunk.step = step;
            match view.rewrite {
                Some(_) if step == from => chunk.between_rewrites(ir, None),
                Some(_) => chunk.before = None,
                None if step == from && view.diff => chunk.before = Some(chunk.listing(ir)),
                None => {}
            }
            if step == to {
                chunk.show(ir, None);
            }
            if step == count || !chunk.is_waiting && chunk.replay.pointer.is_some() {
                return;
            }
            let outcome = run_step(ir, module, pipeline, step, &mut [&mut chunk]);
            let summary = &mut chunk.replay.timeline.steps[step];
            summary.status =
                summary.status.max(outcome.as_ref().map_or(StepStatus::Failed, |()| StepStatus::Unchanged));
            if outcome.is_err() {
                return;
            }
            // Ids only grow, so the new ops are those past the greatest of the old.
            let (old_count, newest) = (ops.len(), ops.iter().copied().max());
            ops = ir.pre_order(module);
            let added = ops.iter().filter(|&&op| Some(op) > newest).count();
            summary.added += added as u32;
            summary.removed += (old_count + added - ops.len()) as u32;
        }
    }
}

impl Listener for Chunk<'_> {
    fn pass_finished(&mut self, _: &Ir, _: PassRun, changed: bool) {
        let status = &mut self.replay.timeline.steps[self.step].status;
        if changed {
            *status = StepStatus::Changed.max(*status);
        }
    }

    fn changed(&mut self, ir: &Ir, change: Change) {
        if self.is_waiting {
            self.history.note_change(ir, change);
        }
    }

    fn rewritten(&mut self, ir: &Ir, rewrite: Rewrite) {
        self.replay.timeline.steps[self.step].rewrites += 1;
        if self.is_waiting {
            self.history.note_rewrite(self.step, rewrite);
            if self.replay.view.step == Some(self.step as u32 + 1) {
                self.between_rewrites(ir, Some(rewrite));
            }
        }
    }
}

impl Chunk<'_> {
    fn between_rewrites(&mut self, ir: &Ir, last: Option<Rewrite>) {
        let done = self.replay.timeline.steps[self.step].rewrites;
        match self.replay.view.rewrite {
            Some(wanted) if done >= wanted => self.show(ir, last),
            Some(wanted) if done + 1 == wanted => self.before = Some(self.listing(ir)),
            _ => {}
        }
    }

    /// Halfway through a pass the IR may be invalid, and then it has no custom form.
    fn listing(&self, ir: &Ir) -> Listing {
        let is_invalid = || !irlab_verify::verify(ir, self.module, OnError::Stop).is_empty();
        Listing::new(ir, self.module, self.replay.generic || self.replay.view.rewrite.is_some() && is_invalid())
    }

    fn show(&mut self, ir: &Ir, rewrite: Option<Rewrite>) {
        if !std::mem::take(&mut self.is_waiting) {
            return;
        }
        let (before, after, is_diff) = (self.before.take(), self.listing(ir), self.replay.view.diff);
        self.replay.has_mixed_forms |= before.as_ref().is_some_and(|before| before.is_generic != after.is_generic);
        let moved = rewrite.map(|rewrite| rewrite.root).filter(|&root| self.history.has_just_moved(root));
        let mut rows = before.as_ref().map_or_else(|| diff::rows(&after), |before| diff::diff(before, &after, moved));
        let info = rewrite.map(|rewrite| self.describe(ir, rewrite, &rows));
        rows.retain(|row| is_diff || row.mark != Mark::Removed);
        let markers =
            std::mem::replace(&mut self.replay.markers_shown, self.replay.markers_due)..self.replay.markers_due;
        let marker = |_| Row { mark: Mark::Kept, op: None, text: DEFAULT_SPLIT_MARKER.into() };
        let rows: Vec<Row> = markers.map(marker).chain(rows).collect();
        self.follow(ir, &rows);
        let frame = self.replay.timeline.frame.get_or_insert_default();
        frame.rewrite = info.or(frame.rewrite.take());
        for Row { mark, text, .. } in rows {
            self.replay.lines_shown += 1;
            let (sign, marked) = match mark {
                Mark::Kept => ("  ", None),
                Mark::Added => ("+ ", Some(&mut frame.added)),
                Mark::Removed => ("- ", Some(&mut frame.removed)),
            };
            marked.into_iter().for_each(|lines| lines.push(self.replay.lines_shown));
            frame.text.extend([if is_diff { sign } else { "" }, &text, "\n"]);
        }
    }

    fn describe(&self, ir: &Ir, Rewrite { name, says, root }: Rewrite, rows: &[Row]) -> RewriteInfo {
        let row = rows.iter().find(|row| row.op == Some(root) && row.mark != Mark::Added);
        let quote = row.map_or(ir.op_name(root), |row| row.text.trim().trim_end_matches([' ', '(', '{']));
        let op = quote[..quote.floor_char_boundary(LONGEST_QUOTE)].into();
        let input_lines = self.input_lines(ir, &self.history.ancestors(&[root]));
        RewriteInfo { name: name.into(), says: says.into(), op, input_lines }
    }

    fn follow(&mut self, ir: &Ir, rows: &[Row]) {
        let first_line = self.replay.lines_shown + 1;
        let ops: Vec<Op> = match self.replay.pointer {
            None => return,
            Some(Pointer::Input(line)) => {
                let is_there = |&op: &Op| source_lines(ir, op).is_some_and(|lines| lines.contains(&line));
                // An op that the text only implies has the span of the op around it.
                let mut seen = HashSet::default();
                self.originals
                    .iter()
                    .copied()
                    .filter(is_there)
                    .filter(|&op| seen.insert(ir.loc(op).span.start))
                    .collect()
            }
            Some(Pointer::Output(line)) => {
                line.checked_sub(first_line).and_then(|index| rows.get(index as usize)?.op).into_iter().collect()
            }
        };
        if ops.is_empty() {
            return;
        }
        let (sources, results) = match self.replay.pointer {
            Some(Pointer::Input(_)) => (ops.iter().copied().collect(), self.history.descendants(&ops)),
            _ => (self.history.ancestors(&ops), ops.iter().copied().collect()),
        };
        // An op with no line of its own, such as an implicit terminator, is part of the op around it.
        let listed: HashSet<Op> = rows.iter().filter_map(|row| row.op).collect();
        let listed_as =
            |&op: &Op| if ir.is_erased(op) { Some(op) } else { ir.ancestors(op).find(|it| listed.contains(it)) };
        let results: HashSet<Op> = results.iter().filter_map(listed_as).collect();
        let lit = rows.iter().zip(first_line..).filter(|(row, _)| row.op.is_some_and(|op| results.contains(&op)));
        let stories = ops.iter().take(MOST_STORIES).map(|&op| self.history.story(ir, op, &self.passes));
        self.replay.lineage = Lineage {
            input_lines: self.input_lines(ir, &sources),
            output_lines: lit.map(|(_, line)| line).collect(),
            story: stories.collect::<Vec<_>>().join(" "),
        };
    }

    fn input_lines(&self, ir: &Ir, ops: &HashSet<Op>) -> Vec<u32> {
        let parsed = self.originals.iter().filter(|op| ops.contains(op));
        let mut lines: Vec<u32> = parsed.filter_map(|&op| source_lines(ir, op)).flatten().collect();
        lines.order();
        lines.dedup();
        lines
    }
}

/// For an op with regions, only the first.
fn source_lines(ir: &Ir, op: Op) -> Option<RangeInclusive<u32>> {
    let (span, line) = (ir.loc(op).span, |offset| ir.source.line_and_column(offset).0);
    let first = Some(line(span.start)).filter(|&first| first > 0)?;
    Some(first..=if ir.regions(op).is_empty() { line(span.end) } else { first })
}
