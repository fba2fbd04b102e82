//! `convert-scf-to-cf`: each op's regions become blocks of the region around it.

use irlab_ir::*;
use irlab_passes::*;

use super::patterns::parallel::{build_parallel, initial_values, inline_reductions};
use super::patterns::*;
use super::stack::bound_stack;
use crate::arith;
use crate::arith::fold::compare::new_comparison;
use crate::cf::patterns::switch::Switch;
use crate::cf::patterns::{Edge, new_conditional, new_jump};
use crate::integer_math::Comparison;
use crate::scf;

rule! {
    /// An `scf.forall` with shared outputs builds tensors out of slices that its iterations write in
    /// parallel. Plain branches cannot express that: the tensors must become memory first, which is called
    /// bufferization.
    FORALL_OUTPUTS = "scf.lower-forall-outputs", "Only a forall without shared outputs can become branches",
    bad: "func.func @f(%t: tensor<4xf32>) {\n  %r = scf.forall (%i) in (4) shared_outs(%o = %t) -> (tensor<4xf32>) {\n    scf.forall.in_parallel {\n    }\n  }\n  return\n}",
    good: "func.func @f() {\n  scf.forall (%i) in (4) {\n  }\n  return\n}",
    args: ["--convert-scf-to-cf"],
}

rule! {
    /// Lowering an `scf` op adds blocks to the region around it, and some regions must stay one block, such as the
    /// body of an `affine.for` or of a `memref.alloca_scope`. An op in one of those is left as it is. Lower the op
    /// around it first, as `lower-affine` does for affine loops.
    ONE_BLOCK = "scf.lower-in-one-block", "Branches need a region that can have several blocks",
}

pub static PASS: Pass = Pass {
    name: "convert-scf-to-cf",
    class: "SCFToControlFlowPass",
    description: "Lowers structured ifs and loops to blocks and branches",
    anchor: Anchor::Any,
    options: &[PassOption {
        name: "allow-pattern-rollback",
        description: "Makes no difference to the result",
        kind: OptionKind::Bool,
        default: "true",
    }],
    run,
};

/// The op, kept as text, whose region would get the blocks. One that is a symbol is taken for a function.
fn unknown_host(ir: &Ir, op: Op) -> Option<Op> {
    let is_scf = |op| ir.info(op).dialect_name() == "scf";
    let host = (ir.written.has_text_ops && is_scf(op)).then(|| ir.ancestors(op).find(|&outer| !is_scf(outer)))??;
    (irlab_syntax::forms::text_op::is_text_op(ir, host) && !ir.has_attr(host, "sym_name")).then_some(host)
}

/// The op around `op` that is known to allow no branches where `op` is. An `scf` op there has been left for that reason.
fn single_block_host(ir: &Ir, op: Op) -> Option<Op> {
    ensure(ir.info(ir.parent_op(op)?).schema.is_some() && !takes_several_blocks(ir, ir.parent_region(op)?))?;
    ir.ancestors(op).find(|&outer| ir.info(outer).dialect_name() != "scf")
}

fn run(runner: &mut Runner, root: Op, _: &Options) -> Result {
    let mut pending = runner.rw.pre_order(root);
    pending.reverse();
    while let Some(op) = pending.pop() {
        if let Some(host) = unknown_host(&runner.rw, op) {
            runner.decline(&PASS, host, "inside", "its regions may have to stay single blocks");
            continue;
        }
        let rw = &mut runner.rw;
        rw.insert_before(op);
        let (lower, says): (fn(&mut Rewriter, Op, &mut Vec<Op>), _) = match rw.op_name(op) {
            scf::IF_OP => (lower_if, "the if becomes a conditional branch, and a block where both ways meet"),
            scf::FOR_OP => (lower_for, "the loop becomes a block that tests the counter, and a branch back to it"),
            scf::WHILE_OP => (lower_while, "the loop becomes a block that tests, and a branch back to it"),
            scf::INDEX_SWITCH_OP => (lower_switch, "each case becomes a block"),
            scf::EXECUTE_REGION_OP => {
                (|rw, op, _| _ = flatten_execute_region(rw, op), "its blocks join those around it")
            }
            scf::PARALLEL_OP => (lower_parallel, "each dimension becomes a sequential loop"),
            scf::FORALL_OP if rw.results(op).is_empty() => (lower_forall, "the forall becomes a parallel loop"),
            scf::FORALL_OP => {
                return Err(rw.error(
                    op,
                    &FORALL_OUTPUTS,
                    "failed to legalize operation 'scf.forall' that was explicitly marked illegal",
                ));
            }
            _ => continue,
        };
        if let Some(host) = single_block_host(rw, op) {
            let message = format!("'{}' did not run inside '{}'", PASS.name, rw.op_name(host));
            let warning = rw.error(host, &ONE_BLOCK, message);
            runner.warn(warning.help("Its regions must stay single blocks, so the `scf` ops in them are left."));
            continue;
        }
        lower(rw, op, &mut pending);
        rw.report(op, "lower", says);
    }
    Ok(())
}

fn end_with<'c>(rw: &mut Rewriter<'_, 'c>, block: Block, branch: NewOp<'c>) {
    rw.insert_at_end(block);
    rw.create(branch);
}

/// Replaces a loop's terminator by its branch back, which takes the attributes that are meant for LLVM.
fn close_loop<'c>(rw: &mut Rewriter<'_, 'c>, op: Op, terminator: Op, mut branch: NewOp<'c>) {
    let is_for_llvm = |entry: &&NamedAttr| rw.show(entry.value).to_string().starts_with("#llvm.");
    branch.discardable.extend(rw.discardable_attrs(op).iter().filter(is_for_llvm).copied());
    rw.insert_before(terminator);
    rw.replace_with(terminator, branch);
}

fn region_of(ir: &Ir, block: Block) -> Region {
    ir.block_region(block).expect("the block is in a region")
}

fn lower_if(rw: &mut Rewriter, op: Op, _: &mut Vec<Op>) {
    apply_fold(rw, op);
    let (loc, (before, after)) = (rw.loc(op), rw.split_block_cheaply(op));
    let mut join = after;
    if !rw.results(op).is_empty() {
        join = rw.create_block(region_of(rw, after), Some(after), &[]);
        end_with(rw, join, new_jump(rw, loc, after, &[]));
    }
    let [yes, no] = [0, 1].map(|side| Edge::bare(splice_region(rw, rw.regions(op)[side], join).unwrap_or(join)));
    end_with(rw, before, new_conditional(rw, loc, rw.operand(op, 0), [&yes, &no]));
    replace_by_arguments(rw, op, join);
}

fn lower_for(rw: &mut Rewriter, op: Op, _: &mut Vec<Op>) {
    bound_stack(rw, op);
    let (loc, operands, test, last) =
        (rw.loc(op), Values::from(rw.operands(op)), rw.body(op, 0), terminator(rw, op, 0));
    let (before, after) = rw.split_block_cheaply(op);
    let body = rw.split_block(rw.first_op(test).expect("a terminator at least"));
    rw.move_blocks(rw.regions(op)[0], region_of(rw, after), Some(after));
    let counter = rw.arguments(test)[0];
    rw.insert_before(last);
    let next = rw.build(arith::ADDI_OP, loc, &[counter, operands[2]], rw.type_of(counter));
    close_loop(rw, op, last, new_jump(rw, loc, test, &[&[next], rw.operands(last)].concat()));
    end_with(rw, before, new_jump(rw, loc, test, &[&operands[..1], &operands[3..]].concat()));
    let below = if rw.has_attr(op, "unsignedCmp") { Comparison::Ult } else { Comparison::Slt };
    rw.insert_at_end(test);
    let goes_on = rw.create_value(new_comparison(rw, loc, below, [counter, operands[1]]));
    rw.create(new_conditional(rw, loc, goes_on, [&Edge::bare(body), &Edge::bare(after)]));
    rw.replace(op, &Values::from(&rw.arguments(test)[1..]));
}

fn lower_while(rw: &mut Rewriter, op: Op, _: &mut Vec<Op>) {
    let ([test, body], [exit, last]) = ([0, 1].map(|it| rw.body(op, it)), [0, 1].map(|it| terminator(rw, op, it)));
    let (before, after) = rw.split_block_cheaply(op);
    let only_forwards = rw.first_op(body) == Some(last) && rw.operands(last) == rw.arguments(body);
    end_with(rw, before, new_jump(rw, rw.loc(op), test, rw.operands(op)));
    rw.move_block(test, region_of(rw, after), Some(after));
    let again = Edge { to: if only_forwards { test } else { body }, values: rw.operands(exit)[1..].into() };
    let branch = new_conditional(rw, rw.loc(exit), rw.operand(exit, 0), [&again, &Edge::bare(after)]);
    if only_forwards {
        close_loop(rw, op, exit, branch);
    } else {
        rw.move_block(body, region_of(rw, after), Some(after));
        rw.insert_before(exit);
        rw.replace_with(exit, branch);
        close_loop(rw, op, last, new_jump(rw, rw.loc(last), test, rw.operands(last)));
    }
    rw.replace(op, &again.values);
}

fn lower_switch(rw: &mut Rewriter, op: Op, _: &mut Vec<Op>) {
    let (loc, values, (before, after)) = (rw.loc(op), rw.attr_ints(op, "cases"), rw.split_block_cheaply(op));
    let mut edge_to = |region| Edge::bare(splice_region(rw, rw.regions(op)[region], after).expect("a block"));
    let cases =
        values.iter().enumerate().map(|(case, &value)| (ApInt::from_i64(64, value), edge_to(case + 1))).collect();
    let default = edge_to(0);
    rw.insert_at_end(before);
    let flag = rw.build(arith::INDEX_CAST_OP, loc, &[rw.operand(op, 0)], Type::I64);
    rw.create(Switch { flag, default, cases }.describe(rw, loc));
    replace_by_arguments(rw, op, after);
}

fn lower_parallel(rw: &mut Rewriter, op: Op, pending: &mut Vec<Op>) {
    let (loc, reduce) = (rw.loc(op), terminator(rw, op, 0));
    let (mut running, mut loops, mut counters) = (initial_values(rw, op), Vec::new(), Values::new());
    let types = rw.types_of(&running);
    let arguments: Vec<(Type, Loc)> = [Type::INDEX].iter().chain(&types).map(|&ty| (ty, loc)).collect();
    for bounds in parallel::dimensions(rw, op) {
        let region = rw.create_region();
        let body = rw.create_block(region, None, &arguments);
        let new = rw.create(
            rw.new_op(scf::FOR_OP, loc).operands(&bounds).operands(&running).results(&types).regions(&[region]),
        );
        if !loops.is_empty() {
            rw.create(new_yield(rw, loc, rw.results(new)));
        }
        loops.push(new);
        counters.push(rw.arguments(body)[0]);
        running = rw.arguments(body)[1..].into();
        rw.insert_at_end(body);
    }
    let innermost = rw.body(*loops.last().expect("a dimension at least"), 0);
    rw.inline_block(rw.body(op, 0), innermost, None, &counters);
    let reduced = inline_reductions(rw, reduce, &running);
    rw.create(new_yield(rw, loc, &reduced));
    rw.replace(op, &Values::from(rw.results(loops[0])));
    pending.extend(loops.into_iter().rev());
}

fn lower_forall(rw: &mut Rewriter, op: Op, pending: &mut Vec<Op>) {
    let (loc, bounds, last) = (rw.loc(op), forall::dimensions(rw, op), terminator(rw, op, 0));
    let parts =
        [0, 1, 2].map(|part| bounds.iter().map(|it| forall::build_bound(rw, loc, it[part])).collect::<Values>());
    let dimensions: Vec<[Value; 3]> = (0..bounds.len()).map(|index| parts.each_ref().map(|part| part[index])).collect();
    if dimensions.is_empty() {
        bound_stack(rw, op);
        return rw.replace_with_block(op, rw.body(op, 0), &[]);
    }
    let (new, body) = build_parallel(rw, loc, &dimensions, &[]);
    rw.inline_block(rw.body(op, 0), body, None, &Values::from(rw.arguments(body)));
    rw.insert_before(last);
    rw.replace_with(last, rw.new_op(scf::REDUCE_OP, loc));
    rw.erase(op);
    pending.push(new);
}
