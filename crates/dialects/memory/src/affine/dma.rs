//! `dma_start` and `dma_wait`. Their operands are each memref with the inputs of its map, and then the counts.

use irlab_ir::*;
use irlab_syntax::{Delimiter, Parser, Printer};
use irlab_verify::rules::MISSING_ATTRIBUTE;

use super::maps::{input_count, map_of};
use super::roles::{Role, verify_role};
use super::syntax::{parse_in_line, print_subscripted};
use crate::memref::dma::{DMA_OPERANDS, parse_strides};
use crate::shared::print_colon_types;

/// Each element's map, and its name in messages.
const ELEMENTS: [(&str, &str); 3] = [("src_map", "source"), ("dst_map", "destination"), ("tag_map", "tag")];

fn elements(info: &OpInfo) -> &'static [(&'static str, &'static str)] {
    if info.name.ends_with("wait") { &ELEMENTS[2..] } else { &ELEMENTS }
}

/// Each element's map attribute, and the place of its memref among the operands.
pub fn places(ir: &Ir, op: Op) -> (SmallVec<[(&'static str, usize); 3]>, usize) {
    let mut next = 0;
    let places = elements(ir.info(op)).iter().map(|&(name, _)| {
        let place = next;
        next += 1 + input_count(map_of(ir, op, name));
        (name, place)
    });
    (places.collect(), next)
}

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let mut names = Vec::new();
    for (name, _) in elements(op.info) {
        let (memref, (map, indices)) = (p.operand()?, parse_in_line(p, Delimiter::Squares)?);
        op.set_attr(name, p.cx.affine_map_attr(map));
        names.push((memref, indices));
        p.expect(",")?;
    }
    let mut counts = vec![p.operand()?];
    let is_start = names.len() > 1;
    if is_start {
        counts.extend(parse_strides(p, op)?);
    }
    p.expect(":")?;
    let types = if is_start { p.types()? } else { smallvec![p.ty()?] };
    if types.len() != names.len() {
        return Err(p.fail_under(&DMA_OPERANDS, op.loc.span, "expected three types"));
    }
    for ((memref, indices), &ty) in names.iter().zip(&types) {
        p.add_operands(op, &[*memref], ty)?;
        p.add_operands(op, indices, Type::INDEX)?;
    }
    p.add_operands(op, &counts, Type::INDEX)?;
    if !is_start && !p.cx.is_memref(types[0]) {
        return Err(p.fail_under(&DMA_OPERANDS, op.loc.span, "expected tag to be of memref type"));
    }
    Ok(())
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let (places, counts) = places(ir, op);
    for &(name, place) in &places {
        print_subscripted(p, map_of(ir, op, name), &ir.operands(op)[place..]);
        p.text(",");
    }
    p.text(" ");
    p.values(&ir.operands(op)[counts..]);
    print_colon_types(p, &places.iter().map(|&(_, place)| ir.operand(op, place)).collect::<Values>());
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let (elements, operands) = (elements(ir.info(op)), ir.operands(op));
    for (name, _) in elements {
        require!(
            ir.attr(op, name).and_then(|map| ir.as_affine_map(map)).is_some(),
            ir,
            op,
            MISSING_ATTRIBUTE,
            "requires attribute '{name}'"
        );
    }
    let ((places, counts), is_start) = (places(ir, op), elements.len() > 1);
    for (&(_, place), (_, noun)) in places.iter().zip(elements) {
        let is_memref = |&value: &Value| ir.is_memref(ir.type_of(value)) && ir.rank(ir.type_of(value)).is_some();
        require!(
            operands.get(place).is_none_or(is_memref),
            ir,
            op,
            DMA_OPERANDS,
            "expected DMA {noun} to be of memref type"
        );
    }
    require!(
        operands.len() == counts + 1 || is_start && operands.len() == counts + 3,
        ir,
        op,
        DMA_OPERANDS,
        "incorrect number of operands"
    );
    for (name, place) in places {
        let (noun, mnemonic) =
            if is_start { (format!("{} index", &name[..3]), "start") } else { ("index".into(), "wait") };
        for &index in &operands[place + 1..][..input_count(map_of(ir, op, name))] {
            require!(
                ir.type_of(index) == Type::INDEX,
                ir,
                op,
                DMA_OPERANDS,
                "{noun} to dma_{mnemonic} must have 'index' type"
            );
            verify_role(ir, op, index, Role::Dim, &format!("{noun} must be a valid dimension or symbol identifier"))?;
        }
    }
    Ok(())
}
