//! Copies that run beside the program.

use irlab_ir::*;
use irlab_syntax::{Delimiter, Parser, Printer, ValueRef};

use super::access::print_element;
use crate::shared::{print_colon_types, shape_of};

rule! {
    /// A transfer names three elements, each as a memref and its indices: where to read, where to write, and
    /// a tag to wait on. It also takes a count, and perhaps a stride with the number of elements per stride.
    /// All are in one list of operands, which only the memrefs' ranks divide up, so each count must be exact.
    pub DMA_OPERANDS = "memref.dma-operands", "A transfer has a source, a destination, a tag and a count",
    bad: "func.func @f(%a: memref<8xf32>, %tag: memref<i32>, %i: index) {\n  memref.dma_start %a[%i], %a[%i], %i, %tag[], %i : memref<8xf32>, memref<8xf32>, memref<i32>\n  return\n}",
    good: "func.func @f(%a: memref<8xf32>, %tag: memref<i32>, %i: index) {\n  memref.dma_start %a[%i], %a[%i], %i, %tag[], %i, %i : memref<8xf32>, memref<8xf32>, memref<i32>\n  return\n}",
}

/// Nothing, or a stride and the number of elements per stride.
pub fn parse_strides(p: &mut Parser, op: &NewOp) -> Result<Vec<ValueRef>> {
    let strides = if p.eat(",") { p.operands()?.into_vec() } else { Vec::new() };
    if strides.is_empty() || strides.len() == 2 {
        Ok(strides)
    } else {
        Err(p.fail_under(&DMA_OPERANDS, op.loc.span, "expected two stride related operands"))
    }
}

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let element = |p: &mut Parser| -> Result<_> { Ok((p.operand()?, p.operands_in(Delimiter::Squares)?)) };
    let source = element(p)?;
    p.expect(",")?;
    let mut destination = element(p)?;
    p.expect(",")?;
    destination.1.push(p.operand()?);
    p.expect(",")?;
    let mut tag = element(p)?;
    tag.1.extend(parse_strides(p, op)?);
    p.expect(":")?;
    let types = p.types()?;
    if types.len() != 3 {
        return Err(p.fail_under(&DMA_OPERANDS, op.loc.span, "fewer/more types expected"));
    }
    [source, destination, tag].iter().zip(types).try_for_each(|((memref, indices), ty)| {
        p.add_operands(op, &[*memref], ty)?;
        p.add_operands(op, indices, Type::INDEX)
    })
}

pub fn print(p: &mut Printer, op: Op) {
    let (ir, mut memrefs) = (p.ir, Values::new());
    let mut rest = ir.operands(op);
    for (index, extra) in [0, 1, 2].into_iter().enumerate() {
        let (element, later) = rest.split_at(1 + shape_of(ir, rest[0]).len());
        let (counts, later) = later.split_at(later.len().min(extra));
        p.text(if index == 0 { "" } else { "," });
        print_element(p, element);
        p.text(if counts.is_empty() { "" } else { ", " });
        p.values(counts);
        memrefs.push(element[0]);
        rest = later;
    }
    p.attr_dict(op, &[]);
    print_colon_types(p, &memrefs);
}

pub fn verify_start(ir: &Ir, op: Op) -> Result {
    let types = ir.operand_types(op);
    let all_indices = |types: &[Type]| types.iter().all(|&ty| ty == Type::INDEX);
    let (mut at, mut least) = (0, 4);
    require!(types.len() >= least, ir, op, DMA_OPERANDS, "expected at least 4 operands");
    for noun in ["source", "destination", "tag"] {
        if noun == "tag" {
            require!(types[at] == Type::INDEX, ir, op, DMA_OPERANDS, "expected num elements to be of index type");
            at += 1;
        }
        let Some(rank) = ir.rank(types[at]).filter(|_| ir.is_memref(types[at])) else {
            return Err(op_error!(ir, op, DMA_OPERANDS, "expected {noun} to be of memref type"));
        };
        least += rank;
        require!(types.len() >= least, ir, op, DMA_OPERANDS, "expected at least {least} operands");
        require!(
            all_indices(&types[at + 1..][..rank]),
            ir,
            op,
            DMA_OPERANDS,
            "expected {noun} indices to be of index type"
        );
        at += 1 + rank;
    }
    require!(matches!(types.len() - at, 0 | 2), ir, op, DMA_OPERANDS, "incorrect number of operands");
    require!(
        all_indices(&types[at..]),
        ir,
        op,
        DMA_OPERANDS,
        "expected stride and num elements per stride to be of type index"
    );
    Ok(())
}
