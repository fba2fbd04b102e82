//! The core's edits, as the editor takes them and as the page previews them.

use irlab_protocol::Edit;
use serde::Serialize;

use crate::offsets::Utf16Offsets;
use crate::words::clip;

const MAX_PREVIEWED_EDITS: usize = 6;
const MAX_PREVIEWED_CHARS: usize = 200;
const CONTEXT_BYTES: usize = 60;

/// CodeMirror's `ChangeSpec`, in UTF-16 code units.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Change {
    pub from: u32,
    pub to: u32,
    pub insert: String,
}

/// `text` is exactly what the core made `edits` for.
pub fn changes(edits: &[Edit], text: &str) -> Vec<Change> {
    let offsets = Utf16Offsets::new(text, edits.iter().map(|edit| [edit.start, edit.end]));
    let change =
        |edit: &Edit| Change { from: offsets.get(edit.start), to: offsets.get(edit.end), insert: edit.text.clone() };
    edits.iter().map(change).collect()
}

/// The IR that a diff ends with.
pub fn after_diff(diff: &str) -> String {
    diff.split_inclusive('\n').filter(|line| !line.starts_with('-')).filter_map(|line| line.get(2..)).collect()
}

#[derive(Debug, PartialEq, Eq)]
pub enum Piece {
    Kept(String),
    Removed(String),
    Added(String),
}

/// The edits that start on one line, with the text around them.
#[derive(Debug, PartialEq, Eq)]
pub struct Hunk {
    pub line: usize,
    pub pieces: Vec<Piece>,
}

pub fn preview(edits: &[Edit], text: &str) -> Vec<Hunk> {
    let between = |from: u32, to: u32| &text[from as usize..to as usize];
    let hunk = |edits: &[Edit]| {
        let (first, last) = (&edits[0], &edits[edits.len() - 1]);
        let (before, after) = (between(0, first.start), &text[last.end as usize..]);
        let lead = before.rsplit('\n').next().unwrap_or_default();
        let cut = lead.floor_char_boundary(lead.len().saturating_sub(CONTEXT_BYTES));
        let mut pieces = vec![Piece::Kept(format!("{}{}", if cut > 0 { "…" } else { "" }, &lead[cut..]))];
        let mut shown = first.start;
        for edit in edits {
            pieces.push(Piece::Kept(clip(between(shown, edit.start), MAX_PREVIEWED_CHARS)));
            pieces.push(Piece::Removed(clip(between(edit.start, edit.end), MAX_PREVIEWED_CHARS)));
            pieces.push(Piece::Added(clip(&edit.text, MAX_PREVIEWED_CHARS)));
            shown = edit.end;
        }
        let removes_whole_lines = last.text.is_empty() && between(last.start, last.end).ends_with('\n');
        if !removes_whole_lines {
            pieces.push(Piece::Kept(clip(after.lines().next().unwrap_or_default(), CONTEXT_BYTES)));
        }
        pieces.retain(|(Piece::Kept(text) | Piece::Removed(text) | Piece::Added(text))| !text.is_empty());
        Hunk { line: before.matches('\n').count() + 1, pieces }
    };
    let edits = &edits[..edits.len().min(MAX_PREVIEWED_EDITS)];
    edits.chunk_by(|left, right| !between(left.end, right.start).contains('\n')).map(hunk).collect()
}
