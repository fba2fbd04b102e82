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
    for open in opening_braces(outline).into_iter().filter(|&open| is_dictionary(outline, open)) {
        let elements = outline.elements(open + 1..outline.group_end(open));
        let list = Rc::new(List { elements, whole: with_lead(outline, open) });
        for index in 0..list.elements.len() {
            cuts.push(Cut { elements: vec![(list.clone(), index)], ..Cut::default() });
        }
    }
    cuts
}

pub fn empty_regions(outline: &Outline) -> Vec<Cut> {
    let empty = opening_braces(outline).into_iter().filter(|&open| outline.group_end(open) == open + 1);
    empty.map(|open| Cut::deleting([with_lead(outline, open)])).collect()
}

/// Those in a dialect's type or attribute are left out, since nothing may know which entries that needs.
fn opening_braces(outline: &Outline) -> Vec<usize> {
    let (mut braces, mut index) = (Vec::new(), 1);
    while let Some(token) = outline.tokens.get(index) {
        if matches!(token.kind, TokenKind::Hash | TokenKind::Bang) && outline.spelling(index + 1) == "<" {
            index = outline.group_end(index + 1);
        } else if outline.spelling(index) == "{"
            && outline.op_at(token.span.start).is_some_and(|op| !outline.is_garbled(op))
        {
            braces.push(index);
        }
        index += 1;
    }
    braces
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
