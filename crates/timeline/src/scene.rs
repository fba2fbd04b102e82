//! The IR in one view: its text, and what each line has to do with the input.

use std::ops::RangeInclusive;

use irlab_ir::{HashSet, Ir, Op, Order};
use irlab_passes::{Pipeline, Rewrite};
use irlab_protocol::{Frame, Lineage, Pointer, RewriteInfo, View};
use irlab_syntax::DEFAULT_SPLIT_MARKER;

use crate::Chunk;
use crate::diff::{self, Mark, Row};
use crate::history::History;
use crate::replay::{Moment, replay};
use crate::standing::Standings;

/// One line can hold a whole program.
const MOST_STORIES: usize = 2;
const LONGEST_QUOTE: usize = 300;

/// Making one runs the passes. Asking it does not, so keep it while the view stays.
#[derive(Default)]
pub struct Scene<'c> {
    passes: Vec<&'static str>,
    frame: Frame,
    /// The op on each line of the frame.
    line_ops: Vec<Option<Op>>,
    parts: Vec<Part<'c>>,
}

/// A chunk that got as far as the view.
struct Part<'c> {
    /// It may be from a later moment, so it is good only for names and spans.
    ir: Ir<'c>,
    /// The ops that were parsed.
    originals: Vec<Op>,
    history: History,
    standings: Standings,
    /// Of the frame, from 0.
    lines: std::ops::Range<usize>,
}

impl<'c> Scene<'c> {
    /// The view's step and rewrite must exist: see [`nearest_view`](crate::nearest_view).
    pub fn new(chunks: &[Chunk<'_, 'c>], pipeline: &Pipeline, view: View, generic: bool) -> Self {
        let mut scene = Self { passes: pipeline.passes().iter().map(|pass| pass.name).collect(), ..Self::default() };
        let (mut rewrites, mut markers) = (0, 0);
        for &chunk in chunks {
            let (moment, ir) = replay(chunk, pipeline, (view, generic), &mut rewrites);
            let Moment { history, standings, before, after: Some(after), rewrite } = moment else { continue };
            if before.as_ref().is_some_and(|before| before.is_generic != after.is_generic) {
                return Self::new(chunks, pipeline, view, true);
            }
            // As in the output of a run, a chunk that fails still has its marker.
            for _ in std::mem::replace(&mut markers, chunk.index)..chunk.index {
                scene.add_line(&Row { mark: Mark::Kept, op: None, text: DEFAULT_SPLIT_MARKER.into() }, view);
            }
            let moved = rewrite.as_ref().map(|rewrite| rewrite.root).filter(|&root| history.has_just_moved(root));
            let rows = before.map_or_else(|| diff::rows(&after), |before| diff::diff(&before, &after, moved));
            let first_line = scene.line_ops.len();
            for row in rows.iter().filter(|row| view.diff || row.mark != Mark::Removed) {
                scene.add_line(row, view);
            }
            let (originals, lines) = (chunk.ir.pre_order(chunk.module), first_line..scene.line_ops.len());
            let part = Part { ir, originals, history, standings, lines };
            if let Some(rewrite) = rewrite {
                scene.frame.rewrite = Some(part.describe(rewrite, &rows));
            }
            scene.parts.push(part);
        }
        scene
    }

    fn add_line(&mut self, row: &Row, view: View) {
        self.line_ops.push(row.op);
        let number = self.line_ops.len() as u32;
        let sign = match row.mark {
            Mark::Kept => "  ",
            Mark::Added => {
                self.frame.added.push(number);
                "+ "
            }
            Mark::Removed => {
                self.frame.removed.push(number);
                "- "
            }
        };
        self.frame.text.extend([if view.diff { sign } else { "" }, &row.text, "\n"]);
    }

    /// Nothing if every chunk fails before the view.
    pub fn frame(&self) -> Option<Frame> {
        (!self.parts.is_empty()).then(|| self.frame.clone())
    }

    pub fn lineage(&self, pointer: Pointer) -> Lineage {
        self.parts.iter().find_map(|part| self.lineage_in(part, pointer)).unwrap_or_default()
    }

    fn lineage_in(&self, part: &Part, pointer: Pointer) -> Option<Lineage> {
        let (ops, sources, results);
        match pointer {
            Pointer::Input(line) => {
                ops = part.originals_on(line);
                sources = ops.iter().copied().collect();
                results = part.history.descendants(&ops);
            }
            Pointer::Output(line) => {
                let index = (line as usize).checked_sub(1).filter(|index| part.lines.contains(index))?;
                ops = vec![self.line_ops[index]?];
                sources = part.history.ancestors(&ops);
                results = ops.iter().copied().collect();
            }
        }
        if ops.is_empty() {
            return None;
        }
        let tell = |&op: &Op| part.history.story(&part.ir, &part.standings, op, &self.passes);
        Some(Lineage {
            input_lines: part.input_lines(&sources),
            output_lines: self.output_lines(part, &results),
            story: ops.iter().take(MOST_STORIES).map(tell).collect::<Vec<_>>().join(" "),
        })
    }

    /// An op with no line of its own, such as an implicit terminator, is part of the op around it.
    fn output_lines(&self, part: &Part, ops: &HashSet<Op>) -> Vec<u32> {
        let listed: HashSet<Op> = self.line_ops[part.lines.clone()].iter().flatten().copied().collect();
        let listed_as = |&op: &Op| part.standings.ancestors(op).find(|outer| listed.contains(outer));
        let wanted: HashSet<Op> = ops.iter().filter_map(listed_as).collect();
        let is_wanted = |&index: &usize| self.line_ops[index].is_some_and(|op| wanted.contains(&op));
        part.lines.clone().filter(is_wanted).map(|index| index as u32 + 1).collect()
    }
}

impl Part<'_> {
    fn describe(&self, Rewrite { name, says, root, mut causes }: Rewrite, rows: &[Row]) -> RewriteInfo {
        let row = rows.iter().find(|row| row.op == Some(root) && row.mark != Mark::Added);
        let quote = row.map_or(self.ir.op_name(root), |row| row.text.trim().trim_end_matches([' ', '(', '{']));
        let op = quote[..quote.floor_char_boundary(LONGEST_QUOTE)].into();
        causes.push(root);
        let input_lines = self.input_lines(&self.history.ancestors(&causes));
        RewriteInfo { name: name.into(), says: says.into(), op, input_lines }
    }

    fn originals_on(&self, line: u32) -> Vec<Op> {
        let is_there = |&op: &Op| source_lines(&self.ir, op).is_some_and(|lines| lines.contains(&line));
        // An op that the text only implies has the span of the op around it.
        let mut starts = HashSet::default();
        self.originals
            .iter()
            .copied()
            .filter(is_there)
            .filter(|&op| starts.insert(self.ir.loc(op).span.start))
            .collect()
    }

    fn input_lines(&self, ops: &HashSet<Op>) -> Vec<u32> {
        let parsed = self.originals.iter().filter(|op| ops.contains(op));
        let mut lines: Vec<u32> = parsed.filter_map(|&op| source_lines(&self.ir, op)).flatten().collect();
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
