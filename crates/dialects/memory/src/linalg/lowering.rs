//! The passes that spell a structured op out: as a `linalg.generic`, or as loops.

use irlab_dialects_core::scf;
use irlab_ir::*;
use irlab_passes::*;

use super::generic::iterators_attr;
use super::structure::*;
use crate::affine;
use crate::affine::compose::Applied;
use crate::affine::for_loop::BOUNDS;
use crate::affine::maps::constant_map;
use crate::linalg;
use crate::memref;
use crate::shared::build::{create_folded, index_constant, replace_by_new};
use crate::shared::mixed::Mixed;
use crate::shared::terminator;
use crate::tensor;

pub static GENERALIZE: Pass = Pass {
    name: "linalg-generalize-named-ops",
    class: "LinalgGeneralizeNamedOpsPass",
    description: "Rewrites named linalg ops as the linalg.generic that they stand for",
    anchor: Anchor::Any,
    options: &[],
    run: |runner, root, _| {
        const PATTERN: Pattern =
            Pattern::new("LinalgGeneralizationPattern", "the maps and the body are written out", generalize);
        Greedy::new(&|rw, op| Pattern::apply_first(rw, op, [&PATTERN])).run(runner, root);
        Ok(())
    },
};

pub static TO_LOOPS: Pass = Pass {
    name: "convert-linalg-to-loops",
    class: "ConvertLinalgToLoopsPass",
    description: "Lowers linalg ops on memrefs to scf loops, with loads and stores",
    anchor: Anchor::Any,
    options: &[],
    run: |runner, root, _| lower_all(runner, root, |rw, op| lower(rw, op, LoopKind::Sequential)),
};

pub static TO_AFFINE_LOOPS: Pass = Pass {
    name: "convert-linalg-to-affine-loops",
    class: "ConvertLinalgToAffineLoopsPass",
    description: "Lowers linalg ops on memrefs to affine loops, with loads and stores",
    anchor: Anchor::Any,
    options: &[],
    run: |runner, root, _| lower_all(runner, root, |rw, op| lower(rw, op, LoopKind::Affine)),
};

/// The kind of loop that a structured op is written out as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LoopKind {
    Sequential,
    Affine,
    /// `scf.parallel` for each run of loops that do not reduce.
    Parallel,
}

pub fn generalize(rw: &mut Rewriter, op: Op) -> Option<()> {
    ensure(is_structured(rw, op) && !rw.is(op, linalg::GENERIC_OP))?;
    let (Nest { reduces, maps }, body) = (nest(rw, op), rw.take_blocks(rw.regions(op)[0]));
    let (inputs, outputs) = operand_lists(rw, op);
    let new = rw
        .new_op(linalg::GENERIC_OP, rw.loc(op))
        .operand_groups(&[inputs, outputs])
        .results(rw.result_types(op))
        .regions(&[body]);
    replace_by_new(
        rw,
        op,
        new.with("indexing_maps", maps_attr(rw, &maps)).with("iterator_types", iterators_attr(rw, reduces)),
    )
}

/// As in MLIR, sizes and indices are tidied on the way.
pub fn lower_all(runner: &mut Runner, root: Op, lower: fn(&mut Rewriter, Op) -> Option<()>) -> Result {
    let lowering =
        [Pattern::new("LinalgRewritePattern", "each loop is written out, around loads, the body and stores", lower)];
    let patterns = |rw: &mut Rewriter, op| {
        let patterns = match rw.op_name(op) {
            memref::DIM_OP => crate::memref::rewrites::metadata::DIM.0,
            tensor::DIM_OP => crate::tensor::rewrites::shapes::DIM.0,
            affine::APPLY_OP => crate::affine::rewrites::maps::MAPPED.0,
            _ => &lowering,
        };
        Pattern::apply_first(rw, op, patterns)
    };
    Greedy::new(&patterns).run(runner, root);
    Ok(())
}

fn size_of(rw: &mut Rewriter, loc: Loc, memref: Value, dim: usize) -> Mixed {
    let size = array_shape(rw, memref)[dim];
    if size != DYNAMIC {
        return Mixed::Number(size);
    }
    let dim = index_constant(rw, loc, dim as i64);
    Mixed::Value(create_folded(rw, rw.new_op(memref::DIM_OP, loc).operands(&[memref, dim]).results(&[Type::INDEX])))
}

/// Makes a loop, moves the insertion point into it, and gives its counter.
fn open_loop(rw: &mut Rewriter, loc: Loc, control: [Value; 3], is_affine: bool) -> Value {
    let region = rw.create_region();
    let body = rw.create_block(region, None, &[(Type::INDEX, loc)]);
    let new = if !is_affine {
        rw.new_op(scf::FOR_OP, loc).operands(&control)
    } else {
        let known =
            constant_i64(rw, control[1]).map(|end| [0, end].map(|bound| Applied::new(&constant_map(rw, bound), &[])));
        let [lower, upper] =
            known.unwrap_or_else(|| [0, 1].map(|side| Applied::new(&AffineMap::identity(rw, 1), &[control[side]])));
        (rw.new_op(affine::FOR_OP, loc).operand_groups(&[&lower.operands, &upper.operands, &[]]))
            .with(BOUNDS[0].map, rw.affine_map_attr(lower.map))
            .with(BOUNDS[1].map, rw.affine_map_attr(upper.map))
            .with("step", rw.int_attr(Type::INDEX, 1))
    };
    rw.create(new.regions(&[region]));
    rw.insert_at_end(body);
    let last = rw.create(rw.new_op(if is_affine { affine::YIELD_OP } else { scf::YIELD_OP }, loc));
    rw.insert_before(last);
    rw.arguments(body)[0]
}

fn open_parallel_loop(rw: &mut Rewriter, loc: Loc, controls: &[[Value; 3]]) -> Values {
    let (_, body) = scf::patterns::parallel::build_parallel(rw, loc, controls, &[]);
    rw.insert_at_end(body);
    let last = rw.create(rw.new_op(scf::REDUCE_OP, loc));
    rw.insert_before(last);
    rw.arguments(body).into()
}

/// Describes a load or a store of the element that `map` picks, without its value.
fn access<'c>(rw: &mut Rewriter<'_, 'c>, loc: Loc, name: &str, memref: Value, map: &Applied) -> NewOp<'c> {
    let index = |&expr| rw.create_value(map.with_results([expr]).canonical(rw).new_op(rw, affine::APPLY_OP, loc));
    let indices: Values = map.map.results.iter().map(index).collect();
    let identity =
        name.starts_with("affine").then(|| rw.affine_map_attr(AffineMap::identity(rw, indices.len() as u32)));
    rw.new_op(name, loc).operands(&[memref]).operands(&indices).with("map", identity)
}

pub fn lower(rw: &mut Rewriter, op: Op, kind: LoopKind) -> Option<()> {
    ensure(is_structured(rw, op) && has_operand(rw, op, Context::is_memref))?;
    let (nest, loc, operands) = (nest(rw, op), rw.loc(op), Values::from(rw.operands(op)));
    ensure(can_nest(rw, op, nest.reduces.len()))?;
    let bounding = nest.bounding_dims(rw, nest.reduces.len())?;
    // A size that may change within the enclosing loops cannot bound an affine loop.
    let can_bound =
        |&(operand, dim): &(usize, usize)| crate::affine::roles::has_fixed_size(rw, op, operands[operand], dim);
    let is_affine = kind == LoopKind::Affine && bounding.iter().all(can_bound);
    let sizes = |&memref: &Value| {
        (0..array_shape(rw, memref).len()).map(|dim| size_of(rw, loc, memref, dim)).collect::<Vec<_>>()
    };
    let sizes: Vec<_> = operands.iter().map(sizes).collect();
    let control = |(operand, dim): (usize, usize)| {
        [Mixed::Number(0), sizes[operand][dim], Mixed::Number(1)].map(|part| part.to_value(rw, loc))
    };
    let controls: Vec<_> = bounding.into_iter().map(control).collect();
    let mut counters = Values::new();
    while let Some(&control) = controls.get(counters.len()) {
        let first = counters.len();
        let run = nest.reduces[first..].iter().take_while(|&&reduces| kind == LoopKind::Parallel && !reduces).count();
        if run == 0 {
            counters.push(open_loop(rw, loc, control, is_affine));
        } else {
            counters.extend(open_parallel_loop(rw, loc, &controls[first..first + run]));
        }
    }

    let (load, store) =
        if is_affine { (affine::LOAD_OP, affine::STORE_OP) } else { (memref::LOAD_OP, memref::STORE_OP) };
    let (body, last, mut mapping) = (rw.body(op, 0), terminator(rw, op, 0), Mapping::default());
    let maps: Vec<_> = nest.maps.iter().map(|map| Applied::new(map, &counters)).collect();
    for (index, (&operand, map)) in operands.iter().zip(&maps).enumerate() {
        let mut value = operand;
        if rw.is_memref(rw.type_of(operand)) {
            let new = access(rw, loc, load, operand, map);
            value = rw.create_value(new.results(&[element(rw, operand)]));
        }
        mapping.values.insert(rw.arguments(body)[index], value);
    }
    let outputs = operands.iter().zip(&maps).skip(operand_lists(rw, op).0.len());
    let stores: Vec<_> = outputs.map(|(&output, map)| access(rw, loc, store, output, map)).collect();
    for inner in rw.ops(body).filter(|&inner| inner != last).collect::<Vec<_>>() {
        if rw.is(inner, linalg::INDEX_OP) {
            mapping.values.insert(rw.result(inner), counters[rw.attr_int(inner, "dim")? as usize]);
        } else {
            rw.copy(inner, &mut mapping);
        }
    }
    for (index, mut store) in stores.into_iter().enumerate() {
        store.operands.insert(0, mapping.value(rw.operand(last, index)));
        rw.create(store);
    }
    rw.erase(op);
    Some(())
}
