//! Operands, each with its type.

use std::rc::Rc;

use irlab_ir::*;
use irlab_syntax::forms::text_op::is_text_op;

use crate::list::List;
use crate::outline::{Outline, ValueUse};
use crate::plan::Cut;

pub fn of_ops(outline: &Outline) -> Vec<Cut> {
    let mut cuts = Vec::new();
    // Nothing would notice if a cut garbled an op that is kept as text.
    let parsed = outline.ops.iter().filter(|&&(op, _)| !is_text_op(&outline.ir, op));
    for [values, types] in parsed.filter_map(|&(op, _)| lists(outline, op)) {
        for index in 0..values.elements.len() {
            cuts.push(Cut { elements: vec![(values.clone(), index), (types.clone(), index)], ..Cut::default() });
        }
    }
    cuts
}

/// The list of an op's operands and that of their types, if its text has both.
pub fn lists(outline: &Outline, op: Op) -> Option<[Rc<List>; 2]> {
    let extent = outline.map.extent(op).filter(|_| !outline.is_garbled(op))?;
    let count = outline.ir.operands(op).len();
    let first = outline.uses.partition_point(|found| found.span.start < extent.start);
    let uses = outline.uses.get(first..first + count).filter(|uses| is_one_list(outline, uses, extent))?;
    let whole = uses.first()?.span.to(uses.last()?.span);
    let values = List { elements: uses.iter().map(|found| found.span).collect(), whole };
    let types = types(outline, extent).filter(|types| types.elements.len() == count)?;
    Some([values, types].map(Rc::new))
}

fn is_one_list(outline: &Outline, uses: &[ValueUse], extent: Span) -> bool {
    let are_neighbours =
        |pair: &[ValueUse]| outline.text[pair[0].span.end as usize..pair[1].span.start as usize].trim() == ",";
    uses.iter().all(|found| found.span.end <= extent.end) && uses.windows(2).all(are_neighbours)
}

/// What follows the op's last colon: the inputs of a function type, or else a bare list.
fn types(outline: &Outline, extent: Span) -> Option<List> {
    let outermost = outline.outermost(outline.tokens_in(extent));
    let colon = *outermost.iter().rfind(|&&index| outline.spelling(index) == ":")?;
    if outline.spelling(colon + 1) == "(" {
        let elements = outline.elements(colon + 2..outline.group_end(colon + 1));
        return Some(List { whole: elements.first()?.to(*elements.last()?), elements });
    }
    let is_past = |&index: &usize| index > colon && matches!(outline.spelling(index), "loc" | "->");
    let end = outermost.into_iter().find(is_past).unwrap_or(outline.token_at(extent.end));
    Some(List { elements: outline.elements(colon + 1..end), whole: outline.span(colon, end - 1) })
}
