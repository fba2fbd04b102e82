//! `scf.if`

use irlab_ir::*;
use irlab_syntax::forms::then_else::{self, has_else};
use irlab_syntax::{Parser, Printer};
use irlab_verify::{RegionBranch, Target};

pub static FLOW: RegionBranch = RegionBranch {
    targets: |ir, op, from| match from {
        Target::Parent => {
            smallvec![Target::Region(0), if has_else(ir, op) { Target::Region(1) } else { Target::Parent }]
        }
        Target::Region(_) => smallvec![Target::Parent],
    },
    entry_operands: |_, _, _| 0..0,
    inputs: super::results_only,
};

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let condition = p.operand()?;
    p.add_operands(op, &[condition], Type::I1)?;
    op.result_types = p.optional_arrow_types()?;
    then_else::parse(p, op)?;
    p.attr_dict(op)
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    p.text(" ");
    p.value(ir.operand(op, 0));
    if !ir.results(op).is_empty() {
        p.enclosed(" -> (", ir.result_types(op), ")", |p, &ty| p.ty(ty));
    }
    then_else::print(p, op);
    p.attr_dict(op, &[]);
}
