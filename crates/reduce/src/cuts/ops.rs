//! Ops, the ops around regions, and the edges between blocks.

use irlab_ir::schema::Trait;
use irlab_ir::*;

use crate::outline::Outline;
use crate::plan::Cut;

/// A symbol takes the ops that name it along.
pub fn whole(outline: &Outline) -> Vec<Cut> {
    let ir = &outline.ir;
    let mut cuts = Vec::new();
    for &(op, extent) in outline.ops.iter().filter(|&&(op, _)| !may_end_block(ir, op)) {
        let places = ir.attr_str(op, "sym_name").and_then(|name| outline.symbols.get(&*format!("@{name}")));
        let users = places.into_iter().flatten().filter_map(|&place| outline.map.extent(outline.op_at(place)?));
        cuts.push(Cut::deleting(users.chain([extent])));
    }
    cuts
}

/// Those that the parser puts back, and last ops that may be no terminators at all. The loss of any other could go
/// unreported beside a syntax error.
pub fn terminators(outline: &Outline) -> Vec<Cut> {
    let ir = &outline.ir;
    let is_implied = |op| ir.parent_op(op).is_some_and(|parent| ir.has_trait(parent, Trait::ImplicitTerminator));
    let can_go = |op| may_end_block(ir, op) && (is_implied(op) || !ir.has_trait(op, Trait::Terminator));
    outline.ops.iter().filter(|&&(op, _)| can_go(op)).map(|&(_, extent)| Cut::deleting([extent])).collect()
}

fn may_end_block(ir: &Ir, op: Op) -> bool {
    ir.next_op(op).is_none() && ir.info(op).might_have(Trait::Terminator)
}

/// Puts what one of an op's regions holds in the op's place. A function stays, as a home for arguments.
pub fn wrappers(outline: &Outline) -> Vec<Cut> {
    let ir = &outline.ir;
    let mut cuts = Vec::new();
    for &(op, extent) in outline.ops.iter().filter(|&&(op, _)| !ir.has_trait(op, Trait::Function)) {
        for block in ir.regions(op).iter().filter_map(|&region| ir.only_block(region)) {
            let mut inner = outline.extents_in(block);
            let last = ir.last_op(block).filter(|&last| ir.has_trait(last, Trait::Terminator));
            inner.pop_if(|span| Some(*span) == last.and_then(|last| outline.map.extent(last)));
            if let (Some(first), Some(last)) = (inner.first(), inner.last()) {
                cuts.push(Cut::deleting([Span { end: first.start, ..extent }, Span { start: last.end, ..extent }]));
            }
        }
    }
    cuts
}

/// Puts a bare return in the place of a branch.
pub fn branches(outline: &Outline) -> Vec<Cut> {
    let ir = &outline.ir;
    let mut cuts = Vec::new();
    for &(op, extent) in outline.ops.iter().filter(|&&(op, _)| !ir.successors(op).is_empty()) {
        let text = match ir.parent_op(op).map(|parent| ir.info(parent).dialect_name()) {
            Some("func") | None => "return".into(),
            Some(dialect) => format!("{dialect}.return"),
        };
        cuts.push(Cut { edits: vec![extent.replace(text)], ..Cut::default() });
    }
    cuts
}

/// Joins a block to the one before it, by dropping that one's terminator and its own label.
pub fn labels(outline: &Outline) -> Vec<Cut> {
    let ir = &outline.ir;
    let gap_after = |&(op, extent): &(Op, Span)| {
        let next_block = ir.next_block(ir.parent_block(op).filter(|_| ir.next_op(op).is_none())?)?;
        let next = outline.map.extent(ir.first_op(next_block)?)?;
        Some(Cut::deleting([Span { end: next.start, ..extent }]))
    };
    outline.ops.iter().filter_map(gap_after).collect()
}
