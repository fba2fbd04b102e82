//! Products and reductions. Elements are combined in row-major order, by the ops of `arith`.

use irlab_dialects_vector::vector::{self, Nest, Vector, combiner, kind_of};
use irlab_interpreter::*;
use irlab_ir::*;

use super::{Masks, making, on_vectors, result_shape};
use crate::scalar::{Function, floats, integers, neutral};
use crate::stablehlo::numbers::convert;

type Combine = Box<dyn Fn(&Datum, &Datum) -> Datum>;

/// The op of `arith` for a kind such as `add`. An undefined operand is the result.
fn combining(ir: &Ir, kind: &str, element: Type) -> Option<Combine> {
    let mnemonic = combiner(ir, kind, element)?;
    let defined: Combine = match floats::binary(mnemonic) {
        Some(operation) => Box::new(operation),
        None => {
            let operation = integers::binary(&format!("arith.{mnemonic}"))?;
            Box::new(move |a, b| operation(&a.int(), &b.int()).expect("it is total").into())
        }
    };
    Some(Box::new(move |a, b| {
        [a, b].into_iter().find(|it| it.is_undefined()).map_or_else(|| defined(a, b), Datum::clone)
    }))
}

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    let element = ir.element_type(*ir.result_types(op).first()?);
    let fused = || floats::math("fma", ir.as_float_type(element)?);
    if ir.is(op, vector::FMA_OP) {
        return fused().map(elementwise);
    }
    let (kind, number) = (kind_of(ir, op), Number::of(ir, element)?);
    let combine = combining(ir, kind, element)?;
    Some(match ir.op_name(op) {
        vector::REDUCTION_OP => {
            // The kinds of atomic updates have no `i` after a signedness.
            let mnemonic = combiner(ir, kind, element)?;
            let name = mnemonic.strip_suffix('i').filter(|name| name.ends_with(['s', 'u'])).unwrap_or(mnemonic);
            let if_empty = neutral(name, number);
            let step = floats::keeping_promises(ir, op, Box::new(move |x| Ok(combine(&x[0], &x[1]))));
            making(move |run, x| Ok(reduce(run, &x, &step)?.unwrap_or_else(|| if_empty.clone())))
        }
        vector::MULTI_REDUCTION_OP => making(move |run, x| reduce_dims(run, &x, &combine)),
        vector::SCAN_OP => on_vectors(move |run, x| scan(run, &x, &combine)),
        vector::OUTERPRODUCT_OP => {
            let (multiply, fused) = (combining(ir, "mul", element)?, fused().filter(|_| kind == "add"));
            making(move |run, x| outer_product(run, &x, &multiply, &combine, fused.as_ref()))
        }
        vector::CONTRACT_OP => {
            let nest = Nest::of(ir, op);
            let contraction = Contraction {
                lengths: nest.lengths(ir, op).iter().map(|dim| dim.size).collect(),
                nest,
                from: as_signed(Number::of(ir, Vector::operand(ir, op, 0).element)?),
                to: as_signed(number),
                multiply: combining(ir, "mul", element)?,
                combine,
            };
            making(move |run, x| contraction.apply(run, &x))
        }
        _ => return None,
    })
}

fn as_signed(number: Number) -> Number {
    if let Number::Int { width, .. } = number { Number::Int { width, is_unsigned: false } } else { number }
}

/// Nothing if there is no accumulator, and no lane is on.
fn reduce(run: &mut Interpreter, x: &[Datum], step: &Function) -> Outcome<Option<Datum>> {
    let (masks, mut total) = (Masks::of(run, None)?, x.get(1).cloned());
    run.spend(x[0].elements().len() as u64)?;
    for_each_index(x[0].shape(), &mut |lane| {
        if masks.allow(lane)? {
            let element = x[0].get(lane)?;
            total = Some(match total.take() {
                Some(total) => step(&[total, element])?,
                None => element,
            });
        }
        Ok(())
    })?;
    Ok(total)
}

fn reduce_dims(run: &mut Interpreter, x: &[Datum], combine: &Combine) -> Outcome<Datum> {
    let (masks, reduced, mut totals) = (Masks::of(run, None)?, run.ints("reduction_dims"), x[1].clone());
    run.spend(x[0].elements().len() as u64)?;
    run.prepare_to_change(&totals)?;
    let kept: Vec<_> = (0..x[0].shape().len()).filter(|&dim| !reduced.contains(&(dim as i64))).collect();
    for_each_index(x[0].shape(), &mut |lane| {
        if masks.allow(lane)? {
            let index: Dims = kept.iter().map(|&dim| lane[dim]).collect();
            totals.set(&index, combine(&totals.get(&index)?, &x[0].get(lane)?))?;
        }
        Ok(())
    })?;
    Ok(totals)
}

/// An inclusive scan starts from its first element, and an exclusive one from the initial value.
fn scan(run: &mut Interpreter, x: &[Datum], combine: &Combine) -> Outcome<Data> {
    let (dim, source) = (run.ir.attr_int(run.op, "reduction_dim").unwrap_or(0) as usize, &x[0]);
    let (is_inclusive, mut latest) = (run.ir.attr(run.op, "inclusive") == Some(Attr::TRUE), x[1].clone());
    run.prepare_to_change(&latest)?;
    let totals = run.tabulate(source.shape(), &mut |index| {
        let (mut lane, mut taken) = (Dims::from(index), Dims::from(index));
        lane.remove(dim);
        taken[dim] -= i64::from(!is_inclusive);
        let total = match index[dim] {
            0 if is_inclusive => source.get(index)?,
            0 => latest.get(&lane)?,
            _ => combine(&latest.get(&lane)?, &source.get(&taken)?),
        };
        latest.set(&lane, total.clone())?;
        Ok(total)
    })?;
    Ok(smallvec![totals, latest])
}

fn outer_product(
    run: &mut Interpreter,
    x: &[Datum],
    multiply: &Combine,
    combine: &Combine,
    fused: Option<&Function>,
) -> Outcome<Datum> {
    let masks = Masks::of(run, None)?;
    run.tabulate(result_shape(run), &mut |lane| {
        let (left, right) = (x[0].get(&lane[..1])?, x[1].get(&lane[1..])?);
        let Some(accumulator) = x.get(2) else { return Ok(multiply(&left, &right)) };
        let terms = [left, right, accumulator.get(lane)?];
        match fused {
            _ if !masks.allow(lane)? => Ok(terms[2].clone()),
            Some(fused) if !terms.iter().any(Datum::is_undefined) => fused(&terms),
            _ => Ok(combine(&multiply(&terms[0], &terms[1]), &terms[2])),
        }
    })
}

struct Contraction {
    nest: Nest,
    lengths: Dims,
    /// The operands' elements are widened to the result's before they are multiplied.
    from: Number,
    to: Number,
    multiply: Combine,
    combine: Combine,
}

impl Contraction {
    /// The accumulator is taken in last, so that it makes no difference whether a later op adds it instead.
    fn apply(&self, run: &mut Interpreter, x: &[Datum]) -> Outcome<Datum> {
        run.spend(self.lengths.iter().fold(1, |steps: u64, &length| steps.saturating_mul(length as u64)))?;
        let (masks, mut totals) = (Masks::of(run, None)?, vec![None; run.reserve(x[2].shape())?]);
        for_each_index(&self.lengths, &mut |counters| {
            if masks.allow(counters)? {
                let index =
                    |side: usize| self.nest.loops[side].iter().map(|&counter| counters[counter]).collect::<Dims>();
                let factor = |side: usize| x[side].get(&index(side)).map(|factor| convert(&factor, self.from, self.to));
                let product = (self.multiply)(&factor(0)?, &factor(1)?);
                let total: &mut Option<Datum> = &mut totals[x[2].position(&index(2))?];
                *total = Some(total.as_ref().map_or(product.clone(), |total| (self.combine)(total, &product)));
            }
            Ok(())
        })?;
        let finish = |(total, start): (Option<Datum>, &Datum)| {
            total.map_or(start.clone(), |total| (self.combine)(&total, start))
        };
        Ok(Datum::array(x[2].shape(), totals.into_iter().zip(x[2].elements()).map(finish).collect()))
    }
}
