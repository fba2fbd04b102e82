use std::ops::Range;

use irlab_ir::*;
use irlab_syntax::rules::TYPE_COUNT;
use irlab_syntax::{Parser, Printer, RegionStyle};
use irlab_verify::rules::WRONG_TERMINATOR;
use irlab_verify::{RegionBranch, Target};

use super::loops::verify_carried_values;
use crate::scf;

pub static FLOW: RegionBranch = RegionBranch {
    targets: |_, _, from| match from {
        Target::Region(0) => smallvec![Target::Parent, Target::Region(1)],
        _ => smallvec![Target::Region(0)],
    },
    entry_operands: |ir, op, _| 0..ir.operands(op).len(),
    inputs: super::all_inputs,
};

pub fn condition_arguments(ir: &Ir, condition: Op) -> Range<usize> {
    1..ir.operands(condition).len()
}

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let (mut arguments, inits) = if p.at("(") { p.assignments()? } else { Default::default() };
    let start = p.here();
    p.expect(":")?;
    let types;
    (types, op.result_types) = p.signature_from(start)?;
    if types.len() != inits.len() {
        let message =
            format!("expected as many input types as operands (expected {} got {})", inits.len(), types.len());
        return Err(p.fail_under(&TYPE_COUNT, p.since(start), message));
    }
    p.add_typed_operands(op, &inits, &types, start)?;
    arguments.iter_mut().zip(types).for_each(|(argument, ty)| argument.ty = ty);
    op.regions.push(p.region(&arguments)?);
    p.expect("do")?;
    op.regions.push(p.region(&[])?);
    p.attr_dict_with_keyword(op)
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    if !ir.operands(op).is_empty() {
        p.text(" ");
        p.assignments(ir.arguments(ir.body(op, 0)), ir.operands(op));
    }
    p.text(" : ");
    p.functional_type(&ir.operand_types(op), ir.result_types(op));
    p.text(" ");
    p.region(ir.regions(op)[0], RegionStyle::HIDE_ARGUMENTS);
    p.text(" do ");
    p.region(ir.regions(op)[1], RegionStyle::PLAIN);
    p.attr_dict_with_keyword(op, &[]);
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    for (region, (name, wanted)) in [("before", scf::CONDITION_OP), ("after", scf::YIELD_OP)].into_iter().enumerate() {
        let last = super::terminator(ir, op, region);
        if !ir.is(last, wanted) {
            let error = op_error!(ir, op, WRONG_TERMINATOR, "expects the '{name}' region to terminate with '{wanted}'");
            return Err(error.note(ir.loc(last), "terminator here"));
        }
    }
    Ok(())
}

pub fn verify_regions(ir: &Ir, op: Op) -> Result {
    let yielded = ir.operands(super::terminator(ir, op, 1));
    verify_carried_values(ir, op, ir.operands(op), ir.arguments(ir.body(op, 0)), Some(yielded), None)
}
