//! Two types, or two lists of them, lined up.

use irlab_ir::*;
use irlab_protocol::{Cell, Picture, Row};

/// Pads both to one length, with an empty cell where one has nothing.
fn align([left, right]: [Vec<String>; 2]) -> [Vec<Cell>; 2] {
    let cells = |own: &[String], other: &[String]| {
        let cell = |index| Cell {
            text: own.get(index).cloned().unwrap_or_default(),
            differs: own.get(index) != other.get(index),
        };
        (0..own.len().max(other.len())).map(cell).collect()
    };
    [cells(&left, &right), cells(&right, &left)]
}

/// The container, the sizes, the element and the rest, which together spell the type.
fn parts(cx: &Context, ty: Type) -> [Vec<String>; 4] {
    let shown = cx.show(ty).to_string();
    let Some((container, inside)) = shown.split_once('<').filter(|_| cx.is_shaped(ty)) else {
        return [vec![], vec![], vec![shown], vec![]];
    };
    let sizes: Vec<String> = inside.split_inclusive('x').take(cx.rank(ty).unwrap_or(1)).map(String::from).collect();
    let element = cx.show(cx.element_type(ty)).to_string();
    let rest = inside[sizes.concat().len() + element.len()..].to_string();
    [vec![format!("{container}<")], sizes, vec![element], vec![rest]]
}

fn types(ir: &Ir, sides: [(&str, Type, Span); 2]) -> Picture {
    let mut rows = sides.map(|(title, _, span)| Row {
        title: title.into(),
        place: ir.source.place(span, None),
        cells: Vec::new(),
        results: None,
    });
    for (left, right) in parts(ir, sides[0].1).into_iter().zip(parts(ir, sides[1].1)) {
        rows.iter_mut().zip(align([left, right])).for_each(|(row, cells)| row.cells.extend(cells));
    }
    Picture::Types(rows)
}

pub fn pair(ir: &Ir, sides: [(&str, Type); 2], span: Span) -> Picture {
    types(ir, sides.map(|(title, ty)| (title, ty, span)))
}

pub fn mismatch(ir: &Ir, sides: &[Side; 2]) -> Picture {
    let sides = sides.each_ref();
    if sides.iter().all(|side| side.types.len() == 1 && side.results.is_none()) {
        return types(ir, sides.map(|side| (side.title.as_str(), side.types[0], side.span)));
    }
    let texts = |types: &[Type]| types.iter().map(|&ty| ir.show(ty).to_string()).collect();
    let inputs = align(sides.map(|side| texts(&side.types)));
    let results = align(sides.map(|side| texts(side.results.as_deref().unwrap_or_default())));
    Picture::Signatures([0, 1].map(|index| Row {
        title: sides[index].title.clone(),
        place: ir.source.place(sides[index].span, None),
        cells: inputs[index].clone(),
        results: sides[index].results.as_ref().map(|_| results[index].clone()),
    }))
}

/// For a rule that relates an op's types: the first two that differ in the way that the rule is about.
pub fn within_op(ir: &Ir, error: &Diagnostic) -> Option<Picture> {
    let op = error.op.filter(|_| crate::relates_types(error.rule))?;
    let operands = ir
        .operands(op)
        .iter()
        .map(|&value| (format!("{} is", ir.mention(value)), ir.type_of(value), ir.definition_span(value)));
    let attrs = ir.inherent_attrs(op).filter(|_| ir.operands(op).is_empty());
    let attrs =
        attrs.filter_map(|(name, attr)| Some((format!("Its `{name}` is"), ir.attr_type(attr)?, ir.loc(op).span)));
    let results = ir.result_types(op).iter().map(|&ty| ("The result is".to_string(), ty, ir.loc(op).span));
    let all: Vec<_> = operands.chain(attrs).chain(results).collect();
    let first = all.first()?;
    let other = all
        .iter()
        .find(|other| ir.shape(other.1) != ir.shape(first.1))
        .or_else(|| all.iter().find(|other| other.1 != first.1))?;
    Some(types(ir, [first, other].map(|(title, ty, span)| (title.as_str(), *ty, *span))))
}
