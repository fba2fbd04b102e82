//! Several inputs in one file.

use irlab_ir::{Source, Span, rule};
use irlab_protocol::{Diagnostic, Severity};
use irlab_syntax::{DEFAULT_SPLIT_MARKER, Lexer, TokenKind};

rule! {
    /// A test file holds independent cases with a marker line between them. With a dash too few the marker
    /// is an ordinary comment, and two cases are silently read as one.
    SPLIT_MARKER = "test.split-marker", "A split marker is written in full",
}

/// The chunks of a text that nobody asked to have split, as on the page.
///
/// A test whose `RUN:` line splits it is split as that says. In any other text a line of dashes may be a ruler, so a
/// marker counts only if it has its line to itself, has exactly five dashes, and is outside all brackets.
pub fn of(source: &Source) -> Vec<Span> {
    if memchr::memmem::find(source.text.as_bytes(), b"-split-input-file").is_some() {
        return split(source, DEFAULT_SPLIT_MARKER).0;
    }
    let mut markers = marker_lines(source.text);
    drop_enclosed(source, &mut markers);
    let (mut chunks, mut rest) = (Vec::new(), source.content());
    for start in markers {
        chunks.push(Span { end: start, ..rest });
        rest.start = start + DEFAULT_SPLIT_MARKER.len() as u32;
    }
    chunks.push(rest);
    chunks
}

/// Where each marker starts that has nothing before it on its line, and at most another comment after it.
fn marker_lines(text: &str) -> Vec<u32> {
    let is_alone = |&start: &usize| {
        let before = text[..start].trim_end_matches([' ', '\t', '\u{feff}']);
        let after = text[start + DEFAULT_SPLIT_MARKER.len()..].trim_start_matches([' ', '\t']);
        (before.is_empty() || before.ends_with(['\n', '\r']))
            && (after.is_empty() || after.starts_with(['\n', '\r']) || after.starts_with("//"))
    };
    memchr::memmem::find_iter(text.as_bytes(), DEFAULT_SPLIT_MARKER)
        .filter(is_alone)
        .map(|start| start as u32)
        .collect()
}

/// A bracket that is never closed encloses nothing, so a chunk that lacks a `}` does not swallow the later ones.
fn drop_enclosed(source: &Source, markers: &mut Vec<u32>) {
    if markers.is_empty() {
        return;
    }
    let mut unseen = std::mem::take(markers).into_iter().peekable();
    // For each kind of bracket, where the open ones are.
    let mut open: [Vec<u32>; 3] = Default::default();
    let mut token = Lexer(source.text).token(source.content().start);
    while token.kind != TokenKind::End {
        while let Some(marker) = unseen.next_if(|&marker| marker < token.span.start) {
            markers.push(marker);
        }
        if let TokenKind::Punctuation(byte) = token.kind {
            if let Some(kind) = b"{([".iter().position(|&bracket| bracket == byte) {
                open[kind].push(token.span.start);
            } else if let Some(kind) = b"})]".iter().position(|&bracket| bracket == byte)
                && let Some(start) = open[kind].pop()
            {
                while markers.pop_if(|marker| *marker > start).is_some() {}
            }
        }
        let next = source.text.ceil_char_boundary(token.span.end.max(token.span.start + 1) as usize);
        token = Lexer(source.text).token(next as u32);
    }
    markers.extend(unseen);
}

/// The chunks between the markers, as `--split-input-file` finds them, and a warning for each marker that is not quite one.
pub fn split(source: &Source, marker: &str) -> (Vec<Span>, Vec<Diagnostic>) {
    let (stem, ending) =
        marker.split_at(marker.floor_char_boundary(if marker.len() > 2 { marker.len() - 2 } else { marker.len() }));
    let (mut chunks, mut warnings, mut rest) = (Vec::new(), Vec::new(), source.content());
    for (start, _) in source.text.match_indices(stem).filter(|_| !stem.is_empty()) {
        let after = start + stem.len();
        if start < rest.start as usize {
            continue;
        } else if source.text[after..].strip_prefix(ending).is_some_and(|rest| !rest.starts_with('0')) {
            chunks.push(Span { end: start as u32, ..rest });
            rest.start = (start + marker.len()) as u32;
        } else {
            let near_miss =
                irlab_ir::Diagnostic::error(&SPLIT_MARKER, Span::at(after as u32), "near miss with file split marker");
            warnings.push(Diagnostic { severity: Severity::Warning, ..crate::report::plain(source, &near_miss) });
        }
    }
    chunks.push(rest);
    (chunks, warnings)
}
