//! The two regions of an `if`. The second is empty where there is no `else`.

use irlab_ir::*;

use crate::{Parser, Printer, RegionStyle};

pub fn has_else(ir: &Ir, op: Op) -> bool {
    ir.entry_block(ir.regions(op)[1]).is_some()
}

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    p.add_region(op, &[])?;
    if p.eat("else") {
        p.add_region(op, &[])?;
    } else {
        op.regions.push(p.ir.create_region());
    }
    Ok(())
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let style = RegionStyle::HIDE_ARGUMENTS.terminator_if(!ir.results(op).is_empty());
    p.text(" ");
    p.region(ir.regions(op)[0], style);
    if has_else(ir, op) {
        p.text(" else ");
        p.region(ir.regions(op)[1], style);
    }
}
