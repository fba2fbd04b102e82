//! What stands in braces and is no op.

use std::rc::Rc;

use irlab_ir::Span;
use irlab_syntax::TokenKind;

use crate::list::List;
use crate::outline::Outline;
use crate::plan::Cut;

/// The entries of dictionaries.
pub fn entries(outline: &Outline) -> Vec<Cut> {
    let mut cuts = Vec::new();
    for open in opening_braces(outline).filter(|&open| is_dictionary(outline, open)) {
        let elements = outline.elements(open + 1..outline.group_end(open));
        let list = Rc::new(List { elements, whole: with_lead(outline, open) });
        for index in 0..list.elements.len() {
            cuts.push(Cut { elements: vec![(list.clone(), index)], ..Cut::default() });
        }
    }
    cuts
}

pub fn empty_regions(outline: &Outline) -> Vec<Cut> {
    let empty = opening_braces(outline).filter(|&open| outline.group_end(open) == open + 1);
    empty.map(|open| Cut::deleting([with_lead(outline, open)])).collect()
}

fn opening_braces<'a>(outline: &'a Outline) -> impl Iterator<Item = usize> + 'a {
    (1..outline.tokens.len()).filter(|&index| {
        let owner = || outline.op_at(outline.tokens[index].span.start);
        outline.spelling(index) == "{" && owner().is_some_and(|op| !outline.is_garbled(op))
    })
}

fn is_dictionary(outline: &Outline, open: usize) -> bool {
    let Some(first) = outline.tokens.get(open + 1) else { return false };
    let starts_op = outline.ops.binary_search_by_key(&first.span.start, |(_, extent)| extent.start).is_ok();
    matches!(first.kind, TokenKind::Word | TokenKind::String) && !starts_op
}

/// The braces, with the space before them and the word or the angle brackets that belong to them.
fn with_lead(outline: &Outline, open: usize) -> Span {
    let (first, last) = match outline.spelling(open - 1) {
        "attributes" | "else" => (open - 1, outline.group_end(open)),
        "<" => (open - 1, outline.group_end(open - 1).max(open)),
        _ => (open, outline.group_end(open)),
    };
    let start = outline.tokens[first.saturating_sub(1)].span.end;
    Span { start, end: outline.tokens[last].span.end }
}
