//! Between the core's byte offsets and the protocol's lines and UTF-16 columns.

use irlab::navigation::Extent;
use irlab::{Edit, Place};
use lsp_types::{Position, Range, TextEdit};

pub struct Text {
    content: String,
    line_starts: Vec<usize>,
    /// After each character that is not ASCII: the offset, and by how much that exceeds the count of UTF-16 units.
    surpluses: Vec<(usize, usize)>,
}

impl Text {
    pub fn new(content: String) -> Self {
        let (mut line_starts, mut surpluses, mut surplus) = (vec![0], vec![(0, 0)], 0);
        for (offset, character) in content.char_indices() {
            let end = offset + character.len_utf8();
            if character == '\n' || character == '\r' && !content[end..].starts_with('\n') {
                line_starts.push(end);
            } else if !character.is_ascii() {
                surplus += character.len_utf8() - character.len_utf16();
                surpluses.push((end, surplus));
            }
        }
        Self { content, line_starts, surpluses }
    }

    pub fn as_str(&self) -> &str {
        &self.content
    }

    /// Without a range, all of it.
    pub fn replace(&mut self, range: Option<Range>, new: &str) {
        let old = range.map_or(0..self.content.len(), |range| {
            let (start, end) = (self.offset(range.start) as usize, self.offset(range.end) as usize);
            start.min(end)..end.max(start)
        });
        self.content.replace_range(old, new);
        *self = Self::new(std::mem::take(&mut self.content));
    }

    /// A position past the end of a line or of the text stands for that end.
    pub fn offset(&self, position: Position) -> u32 {
        let start = self.line_starts.get(position.line as usize).copied().unwrap_or(self.content.len());
        let (mut offset, mut column) = (start, 0);
        for character in self.content[start..].chars().take_while(|c| !matches!(c, '\n' | '\r')) {
            column += character.len_utf16();
            if column > position.character as usize {
                break;
            }
            offset += character.len_utf8();
        }
        offset as u32
    }

    pub fn position(&self, offset: u32) -> Position {
        let offset = self.content.floor_char_boundary(offset as usize);
        let line = self.line_starts.partition_point(|&start| start <= offset) - 1;
        let units = |at: usize| at - self.surpluses[self.surpluses.partition_point(|&(end, _)| end <= at) - 1].1;
        Position::new(line as u32, (units(offset) - units(self.line_starts[line])) as u32)
    }

    pub fn range(&self, Extent { start, end }: Extent) -> Range {
        Range::new(self.position(start), self.position(end))
    }

    /// What has no place is shown at the start.
    pub fn range_of(&self, place: Option<Place>) -> Range {
        place.map_or(Range::default(), |Place { start, end, .. }| self.range(Extent { start, end }))
    }

    /// New lines get the line ending of the first one. No position can be inside a CRLF, so such an edit grows.
    pub fn edits(&self, edits: &[Edit]) -> Vec<TextEdit> {
        let bytes = self.content.as_bytes();
        let is_in_crlf = |at: u32| at > 0 && bytes.get(at as usize - 1..=at as usize) == Some(b"\r\n");
        let has_crlf = self.line_starts.get(1).is_some_and(|&second| is_in_crlf(second as u32 - 1));
        let convert = |edit: &Edit| {
            let (grows_back, grows_on) = (is_in_crlf(edit.start), is_in_crlf(edit.end));
            let range =
                self.range(Extent { start: edit.start - u32::from(grows_back), end: edit.end + u32::from(grows_on) });
            let text = format!("{}{}", edit.text, if grows_on { "\n" } else { "" });
            TextEdit::new(range, if has_crlf { text.replace("\r\n", "\n").replace('\n', "\r\n") } else { text })
        };
        edits.iter().map(convert).collect()
    }
}
