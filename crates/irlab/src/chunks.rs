//! Several inputs in one file.

use irlab_ir::{Source, Span, rule};
use irlab_protocol::{Diagnostic, Severity};

pub const DEFAULT_SPLIT_MARKER: &str = "// -----";

rule! {
    /// A test file holds independent cases with a marker line between them. With a dash too few the marker
    /// is an ordinary comment, and two cases are silently read as one.
    SPLIT_MARKER = "test.split-marker", "A split marker is written in full",
}

/// The chunks between the markers, and a warning for each marker that is not quite one.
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
