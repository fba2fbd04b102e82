//! `lower-affine`: maps become arithmetic, and affine ops their plain counterparts in scf and memref.

mod arithmetic;
mod control;

use arithmetic::Arithmetic;
use irlab_dialects_core::scf;
use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_passes::hooks::Runs;
use irlab_passes::*;
use irlab_verify::hooks::Verify;

use super::basis::is_disjoint;
use super::compose::Applied;
use super::dma::places;
use super::maps::{input_count, map_of, substitute};
use super::rewrites::basis::digits;
use super::rewrites::control::{constraints, loop_bounds, parallel_bounds};
use crate::affine;
use crate::shared::prefetch::HINTS;
use crate::shared::shape_of;
use crate::shared::sizes::INDEX_COUNT;

rule! {
    /// `floordiv`, `ceildiv` and `mod` are defined for a positive divisor only, and the arithmetic that they become
    /// relies on it. To divide by a negative number, negate the dividend instead.
    POSITIVE_DIVISOR = "affine.positive-divisor", "Only division by a positive number can be lowered",
    bad: "func.func @f(%i: index) -> index {\n  %q = affine.apply affine_map<(d) -> (d floordiv -2)>(%i)\n  return %q : index\n}",
    good: "func.func @f(%i: index) -> index {\n  %q = affine.apply affine_map<(d) -> (-d floordiv 2)>(%i)\n  return %q : index\n}",
    args: ["--lower-affine"],
}

rule! {
    /// `lower-affine` gives each op a plain counterpart in `scf`, `memref`, `vector` or `arith`. A few have none
    /// there: `vector.load` needs adjacent elements, and a reduction such as `"assign"` has no value to start from.
    NO_COUNTERPART = "affine.no-counterpart", "Only an op with a plain counterpart can be lowered",
    bad: "func.func @f(%m: memref<8xf32, strided<[2]>>) {\n  %v = affine.vector_load %m[0] : memref<8xf32, strided<[2]>>, vector<4xf32>\n  return\n}",
    good: "func.func @f(%m: memref<8xf32>) {\n  %v = affine.vector_load %m[0] : memref<8xf32>, vector<4xf32>\n  return\n}",
    args: ["--lower-affine"],
}

pub static PASS: Pass = Pass {
    name: "lower-affine",
    class: "LowerAffinePass",
    description: "Lowers affine loops, conditions and accesses to scf, memref and arith",
    anchor: Anchor::Any,
    options: &[],
    run,
};

/// MLIR folds each op that is not of these dialects before it lowers it.
const TARGETS: [&str; 4] = ["arith", "memref", "scf", "vector"];

/// A fold in place is tried again, but not for ever.
const MOST_FOLDS: usize = 16;

fn run(Runner { rw, .. }: &mut Runner, root: Op, _: &Options) -> Result {
    // As in MLIR, later folds still see the old ops, so these are replaced only at the end.
    let mut replaced = Vec::new();
    let mut lower_all = || -> Result {
        for op in rw.pre_order(root) {
            if op == root
                || rw.is_erased(op)
                || TARGETS.contains(&rw.info(op).dialect_name())
                || rw.has_trait(op, Trait::ConstantLike)
            {
                continue;
            }
            rw.insert_before(op);
            let values = match folded(rw, op) {
                None if rw.info(op).dialect_name() == "affine" => Some(lower(rw, op)?),
                values => values,
            };
            replaced.extend(values.map(|values| (op, values)));
        }
        Ok(())
    };
    let outcome = lower_all();
    let mut mapping = Mapping::default();
    for (op, values) in replaced {
        if rw.is_erased(op) {
            continue;
        }
        let latest = |&value: &Value| {
            std::iter::successors(Some(value), |value| mapping.values.get(value).copied()).last().unwrap_or(value)
        };
        let values: Values = values.iter().map(latest).collect();
        mapping
            .values
            .extend(rw.results(op).iter().copied().zip(values.iter().copied()).filter(|(old, new)| old != new));
        rw.replace(op, &values);
        rw.report(op, "lower", "its maps become plain arithmetic");
    }
    outcome
}

fn folded(rw: &mut Rewriter, op: Op) -> Option<Values> {
    for _ in 0..MOST_FOLDS {
        match (Folding { ir: rw, op, constants: &operand_constants(rw, op) }).fold()?.outcome {
            Outcome::InPlace(edit) => rw.modify(op, edit),
            Outcome::Results(results) => return materialize_results(rw, op, &results),
        }
    }
    None
}

/// Each map of the op, with its operands.
pub fn applications(ir: &Ir, op: Op) -> Vec<Applied> {
    match ir.op_name(op) {
        affine::FOR_OP => loop_bounds(ir, op).into(),
        affine::PARALLEL_OP => parallel_bounds(ir, op).into(),
        affine::IF_OP => vec![constraints(ir, op)],
        affine::DMA_START_OP | affine::DMA_WAIT_OP => {
            let applied = |(name, place): (_, usize)| {
                let map = map_of(ir, op, name);
                Applied::new(map, &ir.operands(op)[place + 1..][..input_count(map)])
            };
            places(ir, op).0.into_iter().map(applied).collect()
        }
        _ => ir.info(op).slot("map").map(|_| Applied::of(ir, op)).into_iter().collect(),
    }
}

fn verify_divisors(ir: &Ir, op: Op, maps: &[Applied]) -> Result {
    let mut fault = None;
    for &result in maps.iter().flat_map(|applied| &applied.map.results) {
        substitute(ir, result, &mut |part| {
            let AffineExprKind::Binary(AffineBinary { op, right, .. }) = ir.affine_kind(part) else { return None };
            if !matches!(op, AffineOp::Add | AffineOp::Mul)
                && ir.as_affine_constant(right).is_some_and(|divisor| divisor <= 0)
            {
                fault = Some(if op == AffineOp::Mod { "modulo" } else { "division" });
            }
            None
        });
    }
    fault.map_or(Ok(()), |noun| {
        Err(ir.error(op, &POSITIVE_DIVISOR, format!("{noun} by non-positive value is not supported")))
    })
}

/// How many of the loops around `op` also hold the definition of `value`.
fn loop_depth(ir: &Ir, op: Op, value: Value) -> usize {
    let holds = |&outer: &Op| {
        ir.regions(outer).iter().any(|&body| ir.value_region(value).is_some_and(|home| ir.region_contains(body, home)))
    };
    ir.ancestors(op).filter(|&outer| ir.info(outer).hooks.get() == Some(&Runs::Repeatedly)).filter(holds).count()
}

/// The values that replace the op's results.
pub fn lower(rw: &mut Rewriter, op: Op) -> Result<Values> {
    let (maps, mnemonic, operands) =
        (applications(rw, op), &rw.op_name(op)["affine.".len()..], Values::from(rw.operands(op)));
    verify_divisors(rw, op, &maps)?;
    let mut make = Arithmetic { loc: rw.loc(op), rw };
    let mut counterpart = make.rw.new_op(&format!("memref.{mnemonic}"), make.loc).results(make.rw.result_types(op));
    let new =
        match mnemonic {
            "apply" | "min" | "max" => return Ok(smallvec![make.extreme(&maps[0], mnemonic == "max")]),
            "delinearize_index" => return Ok(make.delinearize(operands[0], &digits(make.rw, op))),
            "linearize_index" => {
                let position = make
                    .linearize(&digits(make.rw, op), is_disjoint(make.rw, op), |ir, index| loop_depth(ir, op, index));
                return Ok(smallvec![position]);
            }
            "for" => Some(make.lower_for(op)),
            "if" => Some(make.lower_if(op)),
            "parallel" => make.lower_parallel(op),
            "yield" => Some(make.rw.create(make.rw.new_op(scf::YIELD_OP, make.loc).operands(&operands))),
            "load" | "store" | "prefetch" => {
                HINTS.into_iter().filter(|_| mnemonic == "prefetch").for_each(|hint| {
                    counterpart.set_attr(hint, make.rw.attr(op, hint).expect("the schema requires it"))
                });
                let indices = make.results(&maps[0]);
                Some(make.rw.create(
                    counterpart.operands(&operands[..operands.len() - maps[0].operands.len()]).operands(&indices),
                ))
            }
            "vector_load" | "vector_store" => {
                let (leading, name) =
                    (&operands[..operands.len() - maps[0].operands.len()], mnemonic.replace('_', "."));
                let new = make.rw.new_op(&name, make.loc).results(make.rw.result_types(op)).operands(leading);
                let indices = make.results(&maps[0]);
                let new = make.rw.create(new.operands(&indices));
                let refusal = make.rw.info(new).hooks.all::<Verify>().find_map(|verify| verify.0(make.rw, new).err());
                if let Some(refusal) = refusal {
                    return Err(op_error!(rw, op, NO_COUNTERPART, "cannot be lowered, since {}", refusal.message));
                }
                Some(new)
            }
            "dma_start" | "dma_wait" => {
                let (places, counts) = places(make.rw, op);
                let fits = |(&(_, place), applied): (&(_, usize), &Applied)| {
                    shape_of(make.rw, operands[place]).len() == applied.map.results.len()
                };
                require!(
                    places.iter().zip(&maps).all(fits),
                    make.rw,
                    op,
                    INDEX_COUNT,
                    "affine map num results must equal memref rank"
                );
                let mut parts: Vec<_> = places
                    .iter()
                    .zip(&maps)
                    .map(|(&(_, place), map)| [&[operands[place]], &make.results(map)[..]].concat())
                    .collect();
                parts.insert(parts.len().min(2), vec![operands[counts]]);
                Some(make.rw.create(counterpart.operands(&parts.concat()).operands(&operands[counts + 1..])))
            }
            _ => None,
        };
    new.map(|new| rw.results(new).into())
        .ok_or_else(|| op_error!(rw, op, NO_COUNTERPART, "has no counterpart in scf, memref or arith"))
}
