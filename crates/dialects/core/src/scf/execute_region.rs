use irlab_ir::*;
use irlab_syntax::{Parser, Printer, RegionStyle};
use irlab_verify::{RegionBranch, Target};

pub static FLOW: RegionBranch = RegionBranch {
    targets: |_, _, from| smallvec![if from == Target::Parent { Target::Region(0) } else { Target::Parent }],
    entry_operands: |_, _, _| 0..0,
    inputs: super::results_only,
};

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    op.result_types = p.optional_arrow_types()?;
    if p.eat("no_inline") {
        op.set_attr("no_inline", Attr::UNIT);
    }
    p.add_region(op, &[])?;
    p.attr_dict(op)
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    p.optional_arrow_types(ir.result_types(op));
    p.text(if ir.has_attr(op, "no_inline") { " no_inline " } else { " " });
    p.region(ir.regions(op)[0], RegionStyle::HIDE_ARGUMENTS);
    p.attr_dict(op, &["no_inline"]);
}
