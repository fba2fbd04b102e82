//! A location, as the frames of a stack trace.

use irlab_ir::*;
use irlab_protocol::navigation::FactEntry;

use crate::{Chunk, clip};

const MOST_FRAMES: usize = 60;
/// Aliases can describe a tree that is far larger than their text.
const MOST_STEPS: usize = 10_000;

impl Chunk<'_> {
    /// The frames of the `loc(...)` that starts here, the innermost first.
    pub(crate) fn frames(&self, start: u32) -> Option<Vec<FactEntry>> {
        let (cx, mut frames) = (self.ir.cx, Vec::new());
        let mut pending = vec![(self.map.location(start)?.1, None::<Name>)];
        for _ in 0..MOST_STEPS {
            let Some((next, label)) = pending.pop_if(|_| frames.len() < MOST_FRAMES) else { break };
            let text = |name: Name| clip(&String::from_utf8_lossy(cx.name_text(name).bytes()), 300);
            let frame = |words| FactEntry { code: label.map(text).unwrap_or_default(), words, place: None };
            match cx.as_location(next)? {
                Location::File { file, start: (line, column), .. } => {
                    frames.push(frame(format!("{}:{line}:{column}", text(*file))))
                }
                Location::Unknown if label.is_none() => frames.push(frame("unknown".into())),
                _ if label.is_some() => {
                    frames.push(frame(String::new()));
                    pending.extend((next != Attr::UNKNOWN_LOCATION).then_some((next, None)));
                }
                Location::Named(name, inner) => pending.push((*inner, Some(*name))),
                Location::CallSite { callee, caller } => pending.extend([(*caller, None), (*callee, None)]),
                Location::Fused { locations, .. } => pending.extend(locations.iter().rev().map(|&each| (each, None))),
                Location::Unknown => {}
            }
        }
        frames.extend((!pending.is_empty()).then(|| FactEntry { words: "and more".into(), ..FactEntry::default() }));
        Some(frames)
    }
}
