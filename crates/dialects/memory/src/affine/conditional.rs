//! `affine.if`, and the terminator of all affine regions.

use irlab_ir::*;
use irlab_syntax::forms::then_else::{self, has_else};
use irlab_syntax::{Parser, Printer};
use irlab_verify::rules::{PARENT, REGION_VALUES};
use irlab_verify::{RegionBranch, Target};

use super::roles::verify_roles;
use super::syntax::{MAP_OPERANDS, parse_attr, parse_counted_inputs, print_inputs};
use crate::affine;

pub static FLOW: RegionBranch = RegionBranch {
    targets: |ir, op, from| match from {
        Target::Parent if has_else(ir, op) => smallvec![Target::Region(0), Target::Region(1)],
        Target::Parent => smallvec![Target::Region(0), Target::Parent],
        Target::Region(_) => smallvec![Target::Parent],
    },
    entry_operands: |_, _, _| 0..0,
    inputs: |ir, op, target| if target == Target::Parent { ir.results(op) } else { &[] },
};

pub fn condition<'c>(ir: &Ir<'c>, op: Op) -> &'c IntegerSet {
    match ir.attr(op, "condition").map(|set| ir.cx.attr_kind(set)) {
        Some(AttrKind::IntegerSet(set)) => set,
        _ => unreachable!("the schema requires it"),
    }
}

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let attr = parse_attr(p, None, |kind| matches!(kind, AttrKind::IntegerSet(_)))?;
    op.set_attr("condition", attr);
    if let AttrKind::IntegerSet(set) = p.cx.attr_kind(attr) {
        parse_counted_inputs(p, op, "integer set", (set.dims, set.symbols))?;
    }
    op.result_types = p.optional_arrow_types()?;
    then_else::parse(p, op)?;
    p.attr_dict(op)
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    p.text(" ");
    p.attr(ir.attr(op, "condition").expect("the schema requires it"));
    print_inputs(p, ir.operands(op), condition(ir, op).dims);
    p.optional_arrow_types(ir.result_types(op));
    then_else::print(p, op);
    p.attr_dict(op, &["condition"]);
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let set = condition(ir, op);
    require!(
        ir.operands(op).len() == (set.dims + set.symbols) as usize,
        ir,
        op,
        MAP_OPERANDS,
        "operand count and condition integer set dimension and symbol count must match"
    );
    verify_roles(ir, op, ir.operands(op), set.dims)
}

pub fn verify_yield(ir: &Ir, op: Op) -> Result {
    let is_affine = |&parent: &Op| matches!(ir.op_name(parent), affine::FOR_OP | affine::IF_OP | affine::PARALLEL_OP);
    let Some(parent) = ir.parent_op(op).filter(is_affine) else {
        return Err(op_error!(ir, op, PARENT, "only terminates affine.if/for/parallel regions"));
    };
    let (yielded, results) = (ir.operand_types(op), ir.result_types(parent));
    require!(
        yielded.len() == results.len(),
        ir,
        op,
        REGION_VALUES,
        "parent of yield must have same number of results as the yield operands"
    );
    require!(*yielded == *results, ir, op, REGION_VALUES, "types mismatch between yield op and its parent");
    Ok(())
}
