//! Compares what the page would say of a rewritten text with what it said before.

use irlab_ir::{Edit, HashMap, Span};
use irlab_protocol::{CheckVerdict, Diagnostic, Place, RunReply, RunRequest, Severity};

use super::rewriting::apply;
use crate::Session;
use crate::words::clipped;

/// A text whose chunks can be replaced one by one.
#[derive(Clone)]
pub struct Draft {
    pub chunks: Vec<String>,
    /// What stands before each chunk.
    markers: Vec<String>,
}

impl Draft {
    pub fn of(text: &str, spans: &[Span]) -> Self {
        let ends = std::iter::once(0).chain(spans.iter().map(|span| span.end));
        Self {
            chunks: spans.iter().map(|span| text[span.range()].into()).collect(),
            markers: ends.zip(spans).map(|(start, span)| text[start as usize..span.start as usize].into()).collect(),
        }
    }

    pub fn text(&self) -> String {
        self.markers.iter().zip(&self.chunks).flat_map(|(marker, chunk)| [marker.as_str(), chunk]).collect()
    }

    /// The indices of the chunks that differ, in order.
    pub fn changed_from(&self, other: &Self) -> Vec<usize> {
        (0..self.chunks.len()).filter(|&index| self.chunks[index] != other.chunks[index]).collect()
    }

    fn starts(&self) -> Vec<u32> {
        let (mut starts, mut end) = (Vec::new(), 0);
        for (marker, chunk) in self.markers.iter().zip(&self.chunks) {
            starts.push((end + marker.len()) as u32);
            end += marker.len() + chunk.len();
        }
        starts
    }
}

/// What a run says of one chunk.
#[derive(Default)]
struct Findings {
    start: u32,
    diagnostics: Vec<Diagnostic>,
    /// Each `expected-*` comment, and whether it is met.
    expectations: Vec<(Place, bool)>,
    checks: Vec<(Place, bool)>,
}

impl Findings {
    fn by_chunk(draft: &Draft, reply: RunReply) -> Vec<Self> {
        let starts = draft.starts();
        let chunk_at = |offset: u32| starts.partition_point(|&start| start <= offset).saturating_sub(1);
        let mut all: Vec<_> = starts.iter().map(|&start| Self { start, ..Self::default() }).collect();
        for diagnostic in reply.diagnostics {
            all[chunk_at(diagnostic.place.map_or(0, |place| place.start))].diagnostics.push(diagnostic);
        }
        for each in reply.expectations {
            all[chunk_at(each.place.start)].expectations.push((each.place, each.is_met));
        }
        for each in reply.checks {
            // A line that was not tried is not to blame for that.
            let holds = !matches!(each.verdict, CheckVerdict::Missed(_));
            all[chunk_at(each.place.start)].checks.push((each.place, holds));
        }
        all
    }

    fn unexpected(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|found| !found.is_expected && found.severity != Severity::Remark)
    }
}

/// The old and the new place of each comment that was met and no longer is.
fn broken<'a>(old: &'a [(Place, bool)], new: &'a [(Place, bool)]) -> impl Iterator<Item = (Place, Place)> + 'a {
    old.iter().zip(new).filter(|((_, was_met), (_, is_met))| *was_met && !is_met).map(|(old, new)| (old.0, new.0))
}

/// A chunk that the rewrite has made worse.
pub struct Setback {
    pub chunk: usize,
    /// Words to follow "because".
    pub reason: String,
}

/// The old text's findings, for each pipeline that matters.
pub struct Trial(Vec<(RunRequest, Vec<Findings>)>);

impl Trial {
    pub fn of(session: &mut Session, request: &RunRequest, old: &Draft) -> Self {
        let mut pipelines = vec![request.pipeline.clone()];
        pipelines.extend(session.run(request).run_line_pipeline);
        let mut runs = Vec::new();
        for pipeline in pipelines {
            let request = RunRequest { pipeline, ..request.clone() };
            let findings = Findings::by_chunk(old, session.run(&request));
            runs.push((RunRequest { source: String::new(), edition: None, ..request }, findings));
        }
        Self(runs)
    }

    fn findings(session: &mut Session, request: &RunRequest, draft: &Draft) -> Vec<Findings> {
        Findings::by_chunk(draft, session.run(&RunRequest { source: draft.text(), ..request.clone() }))
    }

    /// Where a rule still fails but is worded otherwise today, gives its comment the new words. Returns the chunk of each.
    pub fn reword_expectations(&self, session: &mut Session, draft: &mut Draft) -> Vec<usize> {
        let mut reworded = Vec::new();
        for (request, before) in &self.0 {
            let after = Self::findings(session, request, draft);
            for (index, (old, new)) in before.iter().zip(&after).enumerate() {
                let edits = rewordings(&draft.chunks[index], old, new);
                reworded.extend(edits.iter().map(|_| index));
                draft.chunks[index] = apply(edits, &draft.chunks[index]);
            }
        }
        reworded
    }

    /// In the order of the text.
    pub fn setbacks(&self, session: &mut Session, draft: &Draft) -> Vec<Setback> {
        let after: Vec<_> = self.0.iter().map(|(request, _)| Self::findings(session, request, draft)).collect();
        let setback = |chunk: usize| {
            let mut runs = self.0.iter().zip(&after);
            let reason = runs.find_map(|((_, old), new)| how_worse(&old[chunk], &new[chunk]))?;
            Some(Setback { chunk, reason })
        };
        (0..draft.chunks.len()).filter_map(setback).collect()
    }
}

/// Pairs the broken comments, in order, with the diagnostics that have the rule of an expected one and other words.
fn rewordings(chunk: &str, old: &Findings, new: &Findings) -> Vec<Edit> {
    let mut by_rule = HashMap::<&str, Vec<&Diagnostic>>::default();
    for diagnostic in new.diagnostics.iter().rev() {
        by_rule.entry(&diagnostic.rule).or_default().push(diagnostic);
    }
    let heirs = old.diagnostics.iter().filter_map(|was| {
        let now = by_rule.get_mut(was.rule.as_str())?.pop()?;
        (was.is_expected && !now.is_expected).then_some(now)
    });
    let mut edits = Vec::new();
    for ((_, place), heir) in broken(&old.expectations, &new.expectations).zip(heirs) {
        let span = Span { start: place.start - new.start, end: place.end - new.start };
        let Some((designator, _)) = chunk.get(span.range()).and_then(|comment| comment.split_once("{{")) else {
            continue;
        };
        let line = heir.message.lines().next().unwrap_or_default();
        let words = line.split_once("' op ").map_or(line, |(_, words)| words);
        edits.push(span.replace(format!("{}{{{{{words}}}}}", designator.replace("-re", ""))));
    }
    edits
}

fn how_worse(old: &Findings, new: &Findings) -> Option<String> {
    let mut allowed = HashMap::<&str, usize>::default();
    for diagnostic in old.unexpected() {
        *allowed.entry(&diagnostic.rule).or_default() += 1;
    }
    let lost = broken(&old.expectations, &new.expectations).next();
    if let Some((place, _)) = lost {
        return Some(format!("today's tools do not report what line {} expects", place.line));
    }
    for diagnostic in new.unexpected() {
        match allowed.get_mut(diagnostic.rule.as_str()) {
            Some(left @ 1..) => *left -= 1,
            _ => {
                let message = clipped(diagnostic.message.lines().next().unwrap_or_default(), 160).replace('`', "'");
                let near = diagnostic.place.map(|place| format!(" near line {}", place.line)).unwrap_or_default();
                return Some(format!("today's tools would report `{message}`{near}"));
            }
        }
    }
    let (place, _) = broken(&old.checks, &new.checks).next()?;
    Some(format!("the pattern on line {} would no longer match", place.line))
}
