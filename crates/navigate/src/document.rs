use std::cell::OnceCell;

use irlab_ir::{Context, Edit, Source, Span};
use irlab_protocol::navigation::{Extent, Mentions, Units};

use crate::Chunk;

/// A text, whose chunks are read when they are first asked about.
pub struct Document<'c> {
    pub source: &'c Source<'c>,
    chunks: Vec<(Span, &'c Context, OnceCell<Chunk<'c>>)>,
    /// After each character whose length differs in the caller's units: the offset in bytes, and in those units.
    landmarks: Vec<(u32, u32)>,
}

impl<'c> Document<'c> {
    /// There is at least one chunk, and each comes with the context of its edition.
    pub fn new(source: &'c Source<'c>, chunks: Vec<(Span, &'c Context)>, units: Units) -> Self {
        let mut landmarks = vec![(0, 0)];
        if units == Units::Utf16 && !source.text.is_ascii() {
            let mut surplus = 0;
            for (start, wide) in source.text.char_indices().filter(|(_, c)| !c.is_ascii()) {
                let end = start + wide.len_utf8();
                surplus += wide.len_utf8() - wide.len_utf16();
                landmarks.push((end as u32, (end - surplus) as u32));
            }
        }
        Self { source, chunks: chunks.into_iter().map(|(span, cx)| (span, cx, OnceCell::new())).collect(), landmarks }
    }

    pub fn extent(&self, span: Span) -> Extent {
        let convert = |at: u32| {
            let (bytes, units) = self.landmarks[self.landmarks.partition_point(|&(bytes, _)| bytes <= at) - 1];
            units + (at - bytes)
        };
        Extent { start: convert(span.start), end: convert(span.end) }
    }

    pub(crate) fn edits(&self, edits: Vec<Edit>) -> Vec<Edit> {
        let convert = |edit: Edit| {
            let Extent { start, end } = self.extent(Span { start: edit.start, end: edit.end });
            Edit { start, end, ..edit }
        };
        edits.into_iter().map(convert).collect()
    }

    /// The chunk at one of the caller's offsets, and the nearest byte offset in it.
    pub fn locate(&self, at: u32) -> (&Chunk<'c>, u32) {
        let (bytes, units) = self.landmarks[self.landmarks.partition_point(|&(_, units)| units <= at) - 1];
        let at = self.source.text.floor_char_boundary(bytes.saturating_add(at - units) as usize) as u32;
        let chunk = self.chunk(self.chunks.partition_point(|(span, ..)| span.end < at).min(self.chunks.len() - 1));
        (chunk, at.clamp(chunk.span.start, chunk.span.end))
    }

    pub(crate) fn chunks(&self) -> impl Iterator<Item = &Chunk<'c>> {
        (0..self.chunks.len()).map(|index| self.chunk(index))
    }

    fn chunk(&self, index: usize) -> &Chunk<'c> {
        let (span, cx, read) = &self.chunks[index];
        read.get_or_init(|| Chunk::read(cx, self.source, *span))
    }

    pub fn mentions(&self, at: u32) -> Option<Mentions> {
        let (chunk, at) = self.locate(at);
        let (names, mention) = (chunk.names(), chunk.names().at(at)?);
        Some(Mentions {
            name: chunk.spelling(mention.span),
            definition: names.of(mention).definition.map(|span| self.extent(span)),
            all: names.same(mention).map(|each| self.extent(each.span)).collect(),
        })
    }
}
