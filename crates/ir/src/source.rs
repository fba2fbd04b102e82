use std::sync::OnceLock;

use irlab_protocol::Place;

use crate::{Attr, Edit};

/// A range of bytes in a [`Source`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// For what the text does not spell out, such as the implicit module.
    pub const NOWHERE: Self = Self::at(u32::MAX);

    pub const fn at(offset: u32) -> Self {
        Self { start: offset, end: offset }
    }

    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end.max(self.start) }
    }

    /// The edit that puts `text` in its place.
    pub fn replace(self, text: impl Into<String>) -> Edit {
        Edit { start: self.start, end: self.end, text: text.into() }
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Where an op or a block argument came from.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Loc {
    /// Its text. For an op this runs from its name to its end.
    pub span: Span,
    /// Its MLIR location, where that is not simply the start of `span`.
    pub attr: Option<Attr>,
}

impl Loc {
    pub const NOWHERE: Self = Self { span: Span::NOWHERE, attr: None };
}

impl From<Span> for Loc {
    fn from(span: Span) -> Self {
        Self { span, attr: None }
    }
}

/// A file's name and text. Its lines are counted when someone first asks for one.
pub struct Source<'s> {
    pub name: &'s str,
    pub text: &'s str,
    line_starts: OnceLock<Vec<u32>>,
}

impl<'s> Source<'s> {
    pub const fn new(name: &'s str, text: &'s str) -> Self {
        Self { name, text, line_starts: OnceLock::new() }
    }

    /// All of the text, less a byte order mark.
    pub fn content(&self) -> Span {
        Span::new(if self.text.starts_with('\u{feff}') { 3 } else { 0 }, self.text.len())
    }

    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let later = memchr::memchr_iter(b'\n', self.text.as_bytes()).map(|end| end as u32 + 1);
            std::iter::once(self.content().start).chain(later).collect()
        })
    }

    /// Both count from 1, the column in bytes. [`Span::NOWHERE`] is at 0:0.
    pub fn line_and_column(&self, offset: u32) -> (u32, u32) {
        if offset == Span::NOWHERE.start {
            return (0, 0);
        }
        let starts = self.line_starts();
        let line = starts.partition_point(|&start| start <= offset).max(1);
        (line as u32, offset.saturating_sub(starts[line - 1]) + 1)
    }

    /// A span that runs over several lines, as that of an op with a region does, is marked on its first.
    pub fn place(&self, span: Span, reported_at: Option<u32>) -> Option<Place> {
        let text = self.text.get(span.range())?;
        let marked =
            text.split_once('\n').map_or(text, |(first, _)| first.trim_end_matches([' ', '\t', '\r', '{', '(']));
        let (line, column) = self.line_and_column(reported_at.unwrap_or(span.start));
        Some(Place { start: span.start, end: span.start + marked.len() as u32, line, column })
    }

    /// The line with this number, without its ending.
    pub fn line(&self, number: u32) -> Option<Span> {
        let starts = self.line_starts();
        let start = *starts.get(number.checked_sub(1)? as usize)? as usize;
        let end = starts.get(number as usize).map_or(self.text.len(), |&next| next as usize);
        Some(Span::new(start, start + self.text[start..end].trim_end_matches(['\r', '\n']).len()))
    }
}
