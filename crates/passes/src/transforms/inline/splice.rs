//! Puts the body of one function in the place of one call.

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_verify::function_signature;

use super::CallSites;
use crate::hooks::{Inlining, dialect_hook};
use crate::*;

fn is_return(ir: &Ir, op: Op) -> bool {
    ir.has_trait(op, Trait::ReturnLike)
}

/// The return op of a body that is one block.
fn only_return(ir: &Ir, body: Region) -> Option<Op> {
    ir.last_op(ir.only_block(body)?).filter(|&op| is_return(ir, op))
}

pub fn can_inline(ir: &Ir, call: Op, callee: Op) -> bool {
    let (Some(body), Some(region), Some(owner), Some(signature)) =
        (callable_region(ir, callee), ir.parent_region(call), ir.parent_op(call), function_signature(ir, callee))
    else {
        return false;
    };
    let allows = |op, test: &dyn Fn(&Inlining) -> bool| dialect_hook::<Inlining>(ir, op).is_some_and(test);
    let can_jump = |op| !is_return(ir, op) || allows(op, &|rules| rules.return_to.is_some());
    let all_ops_allow = || {
        let mut allowed = true;
        ir.walk(callee, &mut |op| {
            allowed &= op == callee || allows(op, &|rules| (rules.allows_op)(ir, op, region));
            allowed
        });
        allowed
    };
    !ir.has_trait(call, Trait::Terminator)
        && *ir.types_of(call_arguments(ir, call)) == *ir.types_of(ir.region_arguments(body))
        && *ir.result_types(call) == *signature.results
        && allows(call, &|rules| (rules.allows_call)(ir, call, callee))
        && allows(owner, &|rules| (rules.allows_region)(ir, region, body))
        && (only_return(ir, body).is_some()
            || takes_several_blocks(ir, region) && ir.blocks(body).filter_map(|it| ir.last_op(it)).all(can_jump))
        && all_ops_allow()
}

/// Erases the call, and returns the ops that took its place. With `consume`, the callee loses its body.
pub fn inline_call(rw: &mut Rewriter, call: Op, callee: Op, consume: bool, call_sites: &mut CallSites) -> Vec<Op> {
    let (original, arguments) = (rw.regions(callee)[0], Values::from(call_arguments(rw, call)));
    let body = if consume { original } else { rw.create_region() };
    if !consume {
        let mut mapping = Mapping::default();
        mapping.values.extend(rw.region_arguments(original).iter().copied().zip(arguments.iter().copied()));
        rw.copy_blocks(original, body, None, &mut mapping);
    }
    let arguments = if consume { &arguments[..] } else { &[] };
    let mut ops: Vec<Op> = rw.region_ops(body).collect();
    call_sites.record(rw, body, rw.location_of(rw.loc(call)));
    let entry = rw.entry_block(body).expect("a body");
    if only_return(rw, body).is_some() {
        rw.replace_with_block(call, entry, arguments);
    } else {
        splice_blocks(rw, call, body, arguments);
    }
    ops.retain(|&op| !rw.is_erased(op));
    ops
}

fn splice_blocks(rw: &mut Rewriter, call: Op, body: Region, arguments: &[Value]) {
    let (loc, region) = (rw.loc(call), rw.parent_region(call).expect("the call is in a function"));
    let (before, after) = rw.split_block_cheaply(call);
    let results: Values =
        Types::from(rw.result_types(call)).iter().map(|&ty| rw.add_argument(after, ty, loc)).collect();
    let blocks: Vec<Block> = rw.blocks(body).collect();
    rw.move_blocks(body, region, Some(after));
    for &block in &blocks {
        if let Some(last) = rw.last_op(block).filter(|&last| is_return(rw, last)) {
            rw.insert_before(last);
            dialect_hook::<Inlining>(rw, last).and_then(|rules| rules.return_to).expect("it was checked")(
                rw, last, after,
            );
        }
    }
    rw.inline_block(blocks[0], before, None, arguments);
    rw.replace(call, &results);
}
