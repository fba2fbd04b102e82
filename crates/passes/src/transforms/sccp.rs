use irlab_ir::*;

use crate::*;

pub static PASS: Pass = Pass {
    name: "sccp",
    class: "SCCP",
    description: "Finds values that are constant on every path that can run, through branches, loops and calls",
    anchor: Anchor::Any,
    options: &[],
    run,
};

const SAYS: &str = "this value is the same constant on every path that can run";

fn run(runner: &mut Runner, root: Op, _: &Options) -> Result {
    let symbols = runner.symbol_tables();
    let Runner { rw, constant_flow: flow, .. } = runner;
    flow.solve(rw, symbols, root);
    let mut pool = ConstantPool::default();
    let mut replace_all = |rw: &mut Rewriter, values: Values| {
        let mut replace = |value| {
            let (constant, dialect) = flow.constant(value)?;
            let constant = pool.get(rw, value, dialect, constant)?;
            rw.replace_all_uses(value, constant);
            Some(())
        };
        values.into_iter().filter_map(&mut replace).count()
    };
    let mut pending = Vec::new();
    push_blocks(rw, root, &mut pending);
    while let Some(block) = pending.pop() {
        let mut next = rw.first_op(block);
        while let Some(op) = next {
            next = rw.next_op(op);
            let replaced = replace_all(rw, rw.results(op).into());
            if replaced > 0 {
                if replaced == rw.results(op).len() && why_needed(rw, op).is_none() {
                    rw.erase(op);
                }
                rw.report(op, "sccp", SAYS);
            }
            push_blocks(rw, op, &mut pending);
        }
        if replace_all(rw, rw.arguments(block).into()) > 0 {
            rw.report(rw.block_owner(block).unwrap_or(root), "sccp", SAYS);
        }
    }
    Ok(())
}

fn push_blocks(ir: &Ir, op: Op, pending: &mut Vec<Block>) {
    for &region in ir.regions(op) {
        pending.extend(std::iter::successors(ir.last_block(region), |&block| ir.previous_block(block)));
    }
}
