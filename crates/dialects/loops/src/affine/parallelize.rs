//! `affine-parallelize`.

use irlab_dialects_memory::affine::parallel::SIDES;
use irlab_dialects_memory::affine::{self, for_loop};
use irlab_dialects_memory::memref::atomic_kinds;
use irlab_dialects_memory::shared::{ints_array, terminator};
use irlab_ir::*;
use irlab_passes::{Options, Rewriter, Runner, ensure};

use super::bounds::loop_bounds;
use crate::dependence::{Aliases, Facts, Touches, affine_access, touches};
use crate::making::ops_named;
use crate::steps::Obstacle;

const KEPT: &str = "the loop stays sequential";

/// A carried value that each iteration only combines with a value of its own.
struct Reduction {
    combiner: Op,
    contribution: usize,
    kind: u64,
}

pub fn run(runner: &mut Runner, root: Op, options: &Options) -> Result {
    Aliases::with(runner, root, |Runner { rw, .. }, aliases| {
        let loops = ops_named(rw, rw.pre_order(root), affine::FOR_OP);
        let verdict = |&the_loop: &Op| {
            let reductions = reductions(rw, the_loop, options.bool("parallel-reductions"))?;
            find_obstacle(rw, aliases, the_loop).map_or(Ok(reductions), Err)
        };
        let verdicts: Vec<_> = loops.iter().map(verdict).collect();
        for (the_loop, verdict) in loops.into_iter().zip(verdicts) {
            let depth = rw.ancestors(the_loop).filter(|&outer| rw.is(outer, affine::PARALLEL_OP)).count();
            match verdict {
                Err(obstacle) => obstacle.report(rw, the_loop, KEPT),
                Ok(reductions) if (depth as i64) < options.int("max-nested") => parallelize(rw, the_loop, &reductions),
                Ok(_) => Obstacle::Other("`max-nested` parallel loops are around it").report(rw, the_loop, KEPT),
            }
        }
    });
    Ok(())
}

fn reductions(ir: &Ir, the_loop: Op, are_wanted: bool) -> Result<Vec<Reduction>, Obstacle> {
    let of_argument = |&carried: &Value| {
        are_wanted.then(|| reduction(ir, the_loop, carried)).flatten().ok_or(Obstacle::Carried(carried))
    };
    for_loop::carried(ir, the_loop).iter().map(of_argument).collect()
}

fn reduction(ir: &Ir, the_loop: Op, carried: Value) -> Option<Reduction> {
    let yielded = ir.operand(terminator(ir, the_loop, 0), ir.value_position(carried) - 1);
    let Operand { op: combiner, index } = ir.uses(carried).next()?;
    ensure(ir.has_one_use(carried) && ir.has_one_use(yielded) && ir.defining_op(yielded) == Some(combiner))?;
    // `affine.parallel` takes neither indices nor vectors, and its kinds `maxs` and the like no signless integers.
    ensure(ir.signedness(ir.type_of(carried)).is_some() || ir.as_float_type(ir.type_of(carried)).is_some())?;
    let kind = atomic_kinds(ir).value_of(ir.op_name(combiner).strip_prefix("arith.")?)?;
    Some(Reduction { combiner, contribution: 1 - index, kind })
}

pub fn find_obstacle(ir: &Ir, aliases: &Aliases, the_loop: Op) -> Option<Obstacle> {
    let mut accesses = Vec::new();
    for op in ir.pre_order(the_loop) {
        match affine_access(ir, op) {
            Some(access) => accesses.push(access),
            None if touches(ir, op).is_some_and(|touches| touches.is_empty()) => {}
            None => return Some(Obstacle::Effect(op)),
        }
    }
    Touches::shared_by_iterations(ir, aliases, the_loop, &accesses).find_dependence(|earlier, later| {
        let facts = Facts::of_meeting(ir, the_loop, earlier, later);
        !facts.is_linear || facts.may_be_carried_by(ir, the_loop)
    })
}

fn parallelize(rw: &mut Rewriter, the_loop: Op, reductions: &[Reduction]) {
    let (body, last) = (rw.body(the_loop, 0), terminator(rw, the_loop, 0));
    let mut new = (rw.new_op(affine::PARALLEL_OP, rw.loc(the_loop)).results(rw.result_types(the_loop)))
        .with("reductions", ints_array(rw, reductions.iter().map(|reduction| reduction.kind as i64)))
        .with("steps", ints_array(rw, [for_loop::step(rw, the_loop)]));
    for ((map, groups), bound) in SIDES.into_iter().zip(loop_bounds(rw, the_loop)) {
        let group = rw.dense_ints_attr(rw.tensor_type(&[1], Type::I32), &[bound.map.results.len() as i64]);
        new = new.operands(&bound.operands).with(map, rw.affine_map_attr(bound.map)).with(groups, group);
    }
    let region = rw.take_blocks(rw.regions(the_loop)[0]);
    rw.insert_before(the_loop);
    let parallel = rw.create(new.regions(&[region]));
    // The parallel loop combines only the contributions, so the initial value is added after it.
    for (index, &Reduction { combiner, contribution, .. }) in reductions.iter().enumerate() {
        rw.set_operand(last, index, rw.operand(combiner, contribution));
        rw.move_before(combiner, the_loop);
        rw.set_operand(combiner, 0, rw.operand_group(the_loop, "inits")[index]);
        rw.set_operand(combiner, 1, rw.results(parallel)[index]);
    }
    rw.erase_arguments(body, |position| position > 0);
    let results: Values = reductions.iter().map(|reduction| rw.result(reduction.combiner)).collect();
    rw.replace(the_loop, &results);
    rw.report(the_loop, "parallelize", "no iteration writes an element that another one reads or writes");
}
