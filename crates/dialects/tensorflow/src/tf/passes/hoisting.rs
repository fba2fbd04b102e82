//! Moves the reads and writes of variables out of the regions of a branch or a loop.

use irlab_ir::*;
use irlab_passes::Rewriter;

use super::variables::*;
use crate::tf;
use crate::tf::build::Build;
use crate::tf::rewrites::control_flow::{drop_invariants, drop_outer_results};
use crate::tf_type::{is_resource, variable_type};

/// `simplify` does the same for the ops in a block, and leaves each variable with at most one write there, after
/// all its reads.
pub fn hoist_accesses(rw: &mut Rewriter, op: Op, simplify: &mut dyn FnMut(&mut Rewriter, Block)) {
    let is_loop = rw.is(op, tf::WHILE_REGION_OP);
    let blocks: Vec<_> = (0..rw.regions(op).len()).map(|region| rw.body(op, region)).collect();
    blocks.iter().for_each(|&block| simplify(rw, block));
    rw.insert_before(op);
    // The regions can use a handle from outside, so it need not pass through the op.
    let is_handle = |ir: &Ir, result| is_resource(ir, ir.type_of(result));
    if (if is_loop { drop_invariants(rw, op, is_resource) } else { drop_outer_results(rw, op, is_handle) }).is_some() {
        rw.report(op, "forward-handles", "a handle comes out as it went in");
        blocks.iter().for_each(|&block| forward_writes(rw, block));
    }
    let op = rw.block_owner(blocks[0]).expect("the regions still have an op");
    let mut written = Vec::new();
    for (handle, accesses) in accessed_variables(rw, op, &blocks) {
        written.extend(hoist(rw, op, &blocks, handle, &accesses).map(|ty| (handle, ty)));
    }
    if written.is_empty() {
        return;
    }
    let (mut new, count) = (rw.describe(op), rw.results(op).len());
    new.result_types.extend(written.iter().map(|&(_, ty)| ty));
    new.regions = new.regions.iter().map(|&region| rw.take_blocks(region)).collect();
    rw.insert_before(op);
    let (loc, made) = (new.loc, rw.create(new));
    for (index, (handle, _)) in written.into_iter().enumerate() {
        rw.create(rw.new_op(ASSIGN, loc).operands(&[handle, rw.results(made)[count + index]]));
    }
    rw.replace(op, &Values::from(&rw.results(made)[..count]));
    rw.report(op, "hoist-variables", "its regions yield the values of variables, which are written after it");
}

/// Each outer handle whose only users in `op` are reads and writes directly in its blocks, with those in order.
pub fn accessed_variables(ir: &Ir, op: Op, blocks: &[Block]) -> Vec<(Value, Vec<Op>)> {
    let (mut handles, mut users) = (Vec::new(), HashMap::<Value, Vec<Operand>>::new());
    for user in ir.pre_order(op) {
        for (index, &value) in ir.operands(user).iter().enumerate().filter(|&(_, &value)| is_handle(ir, value)) {
            handles.extend((!users.contains_key(&value)).then_some(value));
            users.entry(value).or_default().push(Operand { op: user, index });
        }
    }
    let is_outer = |&handle: &Value| {
        !ir.regions(op)
            .iter()
            .any(|&region| ir.value_region(handle).is_some_and(|home| ir.region_contains(region, home)))
    };
    // The condition of a loop has no way to hand on what it writes.
    let writable = &blocks[usize::from(ir.is(op, tf::WHILE_REGION_OP))..];
    let is_access = |each: &Operand| {
        let is_in = |blocks: &[Block]| ir.parent_block(each.op).is_some_and(|block| blocks.contains(&block));
        each.index == 0 && (ir.is(each.op, READ) && is_in(blocks) || ir.is(each.op, ASSIGN) && is_in(writable))
    };
    let plain = handles.into_iter().filter(is_outer).filter(|handle| users[handle].iter().all(is_access));
    plain.map(|handle| (handle, users[&handle].iter().map(|each| each.op).collect())).collect()
}

/// Replaces the accesses of one variable. If it is written, the regions yield its value too, whose type is returned.
fn hoist(rw: &mut Rewriter, op: Op, blocks: &[Block], handle: Value, accesses: &[Op]) -> Option<Type> {
    let (loc, is_loop) = (rw.loc(op), rw.is(op, tf::WHILE_REGION_OP));
    let accessed = if rw.is(accesses[0], READ) { rw.result(accesses[0]) } else { rw.operand(accesses[0], 1) };
    let ty = variable_type(rw, rw.type_of(handle)).unwrap_or(rw.type_of(accessed));
    let writers: HashSet<_> =
        accesses.iter().filter(|&&each| rw.is(each, ASSIGN)).filter_map(|&each| rw.parent_block(each)).collect();
    let is_always_replaced = writers.len() == blocks.len() && !accesses.iter().any(|&each| rw.is(each, READ));
    rw.insert_before(op);
    let before = (!is_always_replaced).then(|| rw.build(READ, loc, &[handle], ty));
    let is_carried = is_loop && !writers.is_empty();
    let append = |rw: &mut Rewriter, user: Op, value| {
        rw.modify(user, |ir| ir.set_operands(user, &[ir.operands(user), &[value]].concat()))
    };
    before.filter(|_| is_carried).into_iter().for_each(|initial| append(rw, op, initial));
    for &block in blocks {
        let (last, mut value) =
            (rw.last_op(block)?, if is_carried { Some(rw.add_argument(block, ty, loc)) } else { before });
        for access in accesses
            .iter()
            .copied()
            .filter(|&each| !rw.is_erased(each) && rw.parent_block(each) == Some(block))
            .collect::<Vec<_>>()
        {
            if rw.is(access, READ) {
                replace_read(rw, access, value?);
            } else {
                value = Some(rw.operand(access, 1));
                rw.erase(access);
            }
        }
        let only_decides = is_loop && block == blocks[0] && rw.operands(last).len() == 1;
        if !writers.is_empty() && !only_decides {
            rw.insert_before(last);
            let value = rw.cast(loc, value?, ty);
            append(rw, last, value);
        }
    }
    (!writers.is_empty()).then_some(ty)
}
