//! Symbols, folds and formatting.

use irlab::navigation::{Extent, OutlineItem, Structure};
use lsp_types::{DocumentSymbol, FoldingRange, Position, Range, SymbolKind, TextEdit};

use crate::document::Document;
use crate::requests::Refusal;
use crate::text::Text;

fn is_in_braces(text: &Text, fold: Extent) -> bool {
    text.as_str()[..fold.start as usize].ends_with('{')
}

pub fn symbols(document: &mut Document) -> Vec<DocumentSymbol> {
    let (navigator, text) = document.navigator();
    let Structure { mut folds, outline } = navigator.structure();
    folds.retain(|&fold| is_in_braces(text, fold));
    let mut top: Vec<DocumentSymbol> = Vec::new();
    for (index, item) in outline.iter().enumerate() {
        // A symbol's body is among the braces that open before the next symbol.
        let next = outline.get(index + 1).map_or(u32::MAX, |next| next.place.start);
        let later = &folds[folds.partition_point(|fold| fold.start < item.place.end)..];
        let end = later.iter().take_while(|fold| fold.start < next).map(|fold| fold.end + 1).max();
        let mut siblings = &mut top;
        for _ in 0..item.depth {
            let Some(last) = siblings.len().checked_sub(1) else { break };
            siblings = siblings[last].children.get_or_insert_default();
        }
        siblings.push(symbol(text, item, end.unwrap_or(item.place.end)));
    }
    top
}

#[expect(deprecated, reason = "the field `deprecated` has to be given a value")]
fn symbol(text: &Text, item: &OutlineItem, end: u32) -> DocumentSymbol {
    let name = text.range(item.place);
    let kind = match &item.detail {
        detail if detail.starts_with('(') => SymbolKind::FUNCTION,
        detail if detail.ends_with("module") => SymbolKind::MODULE,
        _ => SymbolKind::OBJECT,
    };
    DocumentSymbol {
        name: item.name.clone(),
        detail: Some(item.detail.clone()),
        kind,
        tags: None,
        deprecated: None,
        range: Range::new(Position::new(name.start.line, 0), text.position(end)),
        selection_range: name,
        children: None,
    }
}

/// Editors fold whole lines, and the line of a closing brace stays in view.
pub fn folds(document: &mut Document) -> Vec<FoldingRange> {
    let (navigator, text) = document.navigator();
    let lines = |fold: Extent| {
        let Range { start, end } = text.range(fold);
        let end_line = end.line.saturating_sub(is_in_braces(text, fold).into());
        (start.line < end_line).then(|| FoldingRange { start_line: start.line, end_line, ..FoldingRange::default() })
    };
    navigator.structure().folds.into_iter().filter_map(lines).collect()
}

pub fn format(document: &mut Document) -> Result<Vec<TextEdit>, Refusal> {
    let (navigator, text) = document.navigator();
    let revision = navigator.format();
    match revision.refusal {
        Some(why) if revision.edits.is_empty() => Err(Refusal::because(why)),
        _ => Ok(text.edits(&revision.edits)),
    }
}
