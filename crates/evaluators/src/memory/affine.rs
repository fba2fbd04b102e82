//! The affine dialect.

use irlab_dialects_memory::affine::{self, parallel};
use irlab_interpreter::*;
use irlab_ir::*;

use super::indices;
use super::maps::{Map, bad_divisor};
use super::slices::mixed;
use crate::control::{bad_step, counted_loop, enter, for_each_point};
use crate::scalar::{combine, neutral};

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    let map = || Map::of_attr(ir, op, "map");
    let of_map = |pick: fn(&Map, &[i64]) -> Outcome<i64>| {
        let map = map()?;
        Some(elementwise(move |x| match pick(&map, &indices(x)?) {
            Err(fault) if *fault.rule() == rules::POISON => Ok(Datum::Poison(op, &"overflows")),
            result => result.map(Datum::index),
        }))
    };
    Some(match ir.op_name(op) {
        affine::APPLY_OP | affine::MIN_OP => of_map(Map::least)?,
        affine::MAX_OP => of_map(Map::greatest)?,
        affine::LOAD_OP => {
            let map = map()?;
            inspect(move |_, x| x[0].memref()?.load(&map.apply_to(&x[1..])?))
        }
        affine::STORE_OP => {
            let map = map()?;
            effect(move |_, x| x[1].memref()?.store(&map.apply_to(&x[2..])?, x[0].clone()))
        }
        affine::VECTOR_LOAD_OP => {
            let (map, shape) = (map()?, Dims::from(ir.shape(ir.result_types(op)[0])?));
            compute(move |run, x| {
                let start = map.apply_to(&x[1..])?;
                run.tabulate(&shape, &mut |lane| x[0].memref()?.load(&shifted(&start, lane)))
            })
        }
        affine::VECTOR_STORE_OP => {
            let map = map()?;
            effect(move |run, x| {
                let start = map.apply_to(&x[2..])?;
                run.reserve(x[0].shape())?;
                for_each_index(x[0].shape(), &mut |lane| x[1].memref()?.store(&shifted(&start, lane), x[0].get(lane)?))
            })
        }
        affine::PREFETCH_OP => effect(|_, _| Ok(())),
        affine::YIELD_OP => yields(),
        affine::FOR_OP => for_loop(ir, op)?,
        affine::IF_OP => conditional(ir, op)?,
        affine::PARALLEL_OP => parallel_loop(ir, op)?,
        affine::LINEARIZE_INDEX_OP => linearize(ir, op),
        affine::DELINEARIZE_INDEX_OP => control(delinearize),
        _ => return None,
    })
}

/// A vector's dimensions are the last ones of its memref.
fn shifted(start: &[i64], lane: &[i64]) -> Dims {
    let mut index = Dims::from(start);
    for (at, offset) in index.iter_mut().rev().zip(lane.iter().rev()) {
        *at = at.wrapping_add(*offset);
    }
    index
}

fn linearize(ir: &Ir, op: Op) -> Action {
    let (basis, count) = (ir.attr_ints(op, "static_basis"), ir.operand_range(op, 0).len());
    let is_disjoint = ir.attr(op, "disjoint").is_some_and(|flag| flag != Attr::FALSE);
    elementwise(move |x| {
        let (index, basis) = (indices(&x[..count])?, mixed(&basis, &x[count..])?);
        // The size of the first index may be left out.
        let unsized_count = count - basis.len();
        let mut linear = Some(0i64);
        for (position, &at) in index.iter().enumerate() {
            let size = position.checked_sub(unsized_count).map(|position| basis[position]);
            if is_disjoint && (at < 0 || size.is_some_and(|size| at >= size)) {
                return Ok(Datum::Poison(op, &"is marked `disjoint`, but an index is outside its size"));
            }
            linear = linear.and_then(|linear| linear.checked_mul(size.unwrap_or(1))?.checked_add(at));
        }
        Ok(linear.map_or(Datum::Poison(op, &"overflows"), Datum::index))
    })
}

fn delinearize(run: &mut Interpreter, x: Data) -> Outcome<Next> {
    let count = run.ir.results(run.op).len();
    if let Some(undefined) = x.iter().find(|operand| operand.is_undefined()) {
        return Ok(Next::Results(smallvec![undefined.clone(); count]));
    }
    let (basis, mut rest, mut results) = (mixed(&run.ints("static_basis"), &x[1..])?, x[0].signed(), Data::new());
    for &size in basis.iter().rev().take(count.saturating_sub(1)) {
        if size <= 0 {
            return Err(bad_divisor(size));
        }
        results.push(Datum::index(rest.rem_euclid(size)));
        rest = rest.div_euclid(size);
    }
    results.push(Datum::index(rest));
    results.reverse();
    if basis.len() == count && basis.first().is_some_and(|&size| !(0..size).contains(&rest)) {
        results.fill(Datum::Poison(run.op, &"is given an index outside its sizes"));
    }
    Ok(Next::Results(results))
}

fn for_loop(ir: &Ir, op: Op) -> Option<Action> {
    let (lower, upper) = (Map::of_attr(ir, op, "lowerBoundMap")?, Map::of_attr(ir, op, "upperBoundMap")?);
    let (body, step) = (ir.body(op, 0), ir.attr_int(op, "step")?);
    let (split, first_init) = (ir.operand_range(op, 1).start, ir.operand_range(op, 2).start);
    Some(control(move |_, mut operands| {
        if step <= 0 {
            return Err(bad_step());
        }
        let inputs = indices(&operands[..first_init])?;
        let (mut counter, end) = (lower.greatest(&inputs[..split])?, upper.least(&inputs[split..])?);
        operands.drain(..first_init);
        counted_loop(body, operands, move || {
            let now = counter;
            counter = counter.saturating_add(step);
            Ok((now < end).then(|| Datum::index(now)))
        })
    }))
}

fn conditional(ir: &Ir, op: Op) -> Option<Action> {
    let AttrKind::IntegerSet(set) = ir.attr_kind(ir.attr(op, "condition")?) else { return None };
    let (sides, are_equalities): (Vec<_>, Vec<_>) = set.constraints.iter().copied().unzip();
    let map = Map::new(ir, set.dims, set.symbols, &sides);
    Some(control(move |run, x| {
        let inputs = x.iter().map(|input| Ok(input.defined("branches on")?.signed())).collect::<Outcome<Dims>>()?;
        let mut sides = map.apply(&inputs)?.into_iter().zip(&are_equalities);
        let holds = sides.all(|(side, &is_equality)| if is_equality { side == 0 } else { side >= 0 });
        Ok(enter(run, usize::from(!holds)))
    }))
}

fn parallel_loop(ir: &Ir, op: Op) -> Option<Action> {
    let bounds = |side: usize| {
        let whole = ir.as_affine_map(ir.attr(op, parallel::SIDES[side].0)?)?;
        let of_counter = |results| Map::new(ir, whole.dims, whole.symbols, results);
        Some(parallel::groups(ir, op, side).into_iter().map(of_counter).collect::<Vec<_>>())
    };
    let (lower, upper, steps) = (bounds(0)?, bounds(1)?, parallel::steps(ir, op));
    let kinds: Vec<String> = parallel::reductions(ir, op).into_iter().map(Into::into).collect();
    let starts = kinds.iter().zip(ir.result_types(op)).map(|(kind, &ty)| Some(neutral(kind, Number::of(ir, ty)?)));
    let (starts, body) = (starts.collect::<Option<Data>>()?, ir.regions(op)[0]);
    Some(control(move |run, x| {
        let (inputs, mut reduced) = (indices(&x)?, starts.clone());
        let (of_lower, of_upper) = inputs.split_at(lower.first().map_or(0, |map| map.inputs));
        let from = lower.iter().map(|map| map.greatest(of_lower)).collect::<Outcome<Dims>>()?;
        let to = upper.iter().map(|map| map.least(of_upper)).collect::<Outcome<Dims>>()?;
        for_each_point([&from, &to, &steps], &mut |counters| {
            for ((so_far, part), kind) in reduced.iter_mut().zip(run.run_region(body, counters)?).zip(&kinds) {
                *so_far = run.map_elements(&[so_far.clone(), part], &|x| combine(kind, &x[0], &x[1]))?;
            }
            Ok(())
        })?;
        Ok(Next::Results(reduced))
    }))
}
