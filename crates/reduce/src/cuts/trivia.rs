//! What stands between the ops.

use irlab_ir::{HashMap, Span};
use irlab_syntax::{Defined, TokenKind};

use crate::outline::Outline;
use crate::plan::Cut;

pub fn comments(outline: &Outline) -> Vec<Cut> {
    let ends = [0].into_iter().chain(outline.tokens.iter().map(|token| token.span.end as usize));
    let starts = outline.tokens.iter().map(|token| token.span.start as usize).chain([outline.text.len()]);
    let mut cuts = Vec::new();
    for (start, end) in ends.zip(starts) {
        if outline.text.get(start..end).is_some_and(|gap| gap.contains("//")) {
            cuts.push(Cut { edits: vec![Span::new(start, end).replace("\n")], ..Cut::default() });
        }
    }
    cuts
}

pub fn locations(outline: &Outline) -> Vec<Cut> {
    let with_space = |pair: &[irlab_syntax::Token]| {
        let (location, _) = outline.map.location(pair[1].span.start)?;
        let is_alias = pair[0].kind == TokenKind::Punctuation(b'=');
        (!is_alias).then(|| Cut::deleting([Span { start: pair[0].span.end, ..location }]))
    };
    outline.tokens.windows(2).filter_map(with_space).collect()
}

/// The aliases that nothing mentions, and the section of resources. The test would not miss an alias that only a
/// foreign type or op mentions, but the real tool would.
pub fn definitions(outline: &Outline) -> Vec<Cut> {
    let mut mentions = HashMap::<&str, usize>::default();
    for (index, token) in outline.tokens.iter().enumerate() {
        if matches!(token.kind, TokenKind::Hash | TokenKind::Bang) {
            *mentions.entry(outline.spelling(index)).or_default() += 1;
        }
    }
    let mut cuts = Vec::new();
    for definition in outline.map.definitions() {
        if let Defined::Alias(value) = definition.defined
            && mentions.get(&outline.text[definition.name.range()]) == Some(&1)
        {
            cuts.push(Cut::deleting([definition.name.to(value)]));
        }
    }
    if let Some(open) = outline.tokens.iter().position(|token| token.kind == TokenKind::MetadataStart) {
        cuts.push(Cut::deleting([outline.span(open, outline.group_end(open))]));
    }
    cuts
}
