//! The ops that only move elements about.

use irlab_dialects_vector::vector::{self, POISON_INDEX, Vector, slice_offsets};
use irlab_interpreter::*;
use irlab_ir::*;

use super::{making, on_vectors, result_shape};
use crate::memory::slices::mixed;
use crate::scalar::integers::bitcast;

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    Some(match ir.op_name(op) {
        vector::BROADCAST_OP => making(broadcast),
        vector::FROM_ELEMENTS_OP => making(|run, x| Ok(Datum::array(result_shape(run), x.into_vec()))),
        vector::TO_ELEMENTS_OP => on_vectors(|_, x| Ok(x[0].elements().into())),
        vector::SHAPE_CAST_OP => making(|run, x| run.reshape(&x[0], result_shape(run))),
        vector::EXTRACT_OP => making(extract),
        vector::INSERT_OP => making(insert),
        vector::EXTRACT_STRIDED_SLICE_OP | vector::SCALABLE_EXTRACT_OP => {
            let offsets = offsets(ir, op);
            making(move |run, x| run.tabulate(result_shape(run), &mut |index| x[0].get(&shifted(&offsets, index))))
        }
        vector::INSERT_STRIDED_SLICE_OP | vector::SCALABLE_INSERT_OP => {
            let offsets = offsets(ir, op);
            making(move |run, mut x| {
                let mut dest = x.swap_remove(1);
                run.prepare_to_change(&dest)?;
                for_each_index(x[0].shape(), &mut |index| dest.set(&shifted(&offsets, index), x[0].get(index)?))?;
                Ok(dest)
            })
        }
        vector::SHUFFLE_OP => making(shuffle),
        vector::INTERLEAVE_OP => making(|run, x| {
            run.reserve(result_shape(run))?;
            let pairs = x[0].elements().iter().zip(x[1].elements());
            Ok(Datum::array(result_shape(run), pairs.flat_map(|(even, odd)| [even.clone(), odd.clone()]).collect()))
        }),
        vector::DEINTERLEAVE_OP => on_vectors(|run, x| {
            run.reserve(x[0].shape())?;
            let half = |first| x[0].elements().iter().skip(first).step_by(2).cloned().collect();
            Ok((0..2).map(|first| Datum::array(result_shape(run), half(first))).collect())
        }),
        vector::TRANSPOSE_OP => making(|run, x| {
            let order = run.ints("permutation");
            let mut source: Dims = smallvec![0; order.len()];
            run.tabulate(result_shape(run), &mut |index| {
                for (&dim, &at) in order.iter().zip(index) {
                    source[dim as usize] = at;
                }
                x[0].get(&source)
            })
        }),
        vector::BITCAST_OP => {
            let (from, to) = (Number::of(ir, ir.type_of(ir.operand(op, 0)))?, Number::of(ir, ir.result_types(op)[0])?);
            making(move |run, x| regroup_bits(run, x[0].elements(), from, to))
        }
        _ => return None,
    })
}

fn offsets(ir: &Ir, op: Op) -> Dims {
    match ir.op_name(op) {
        vector::SCALABLE_EXTRACT_OP | vector::SCALABLE_INSERT_OP => ir.attr_int(op, "pos").into_iter().collect(),
        _ => slice_offsets(ir, op, Vector::result(ir, op).rank()),
    }
}

/// An index into a part that starts at `offsets`, and that may lack the first dimensions of the whole.
pub fn shifted(offsets: &[i64], index: &[i64]) -> Dims {
    let mut whole = Dims::from(offsets);
    for (start, &at) in whole.iter_mut().rev().zip(index.iter().rev()) {
        *start = start.wrapping_add(at);
    }
    whole
}

fn broadcast(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let (shape, small) = (result_shape(run), x[0].shape());
    run.tabulate(shape, &mut |index| {
        let own = index[shape.len() - small.len()..].iter().zip(small);
        x[0].get(&own.map(|(at, size)| at % size).collect::<Dims>())
    })
}

/// Where the part that an `extract` or an `insert` names starts, or the undefined datum that the op gives instead.
fn locate(run: &Interpreter, whole: &Datum, indices: &[Datum]) -> Outcome<Result<usize, Datum>> {
    if let Some(undefined) = indices.iter().find(|index| index.is_undefined()) {
        return Ok(Err(undefined.clone()));
    }
    let mut position = mixed(&run.ints("static_position"), indices)?;
    if position.contains(&POISON_INDEX) {
        return Ok(Err(Datum::Poison(run.op, &"is given the index -1")));
    } else if position.iter().zip(whole.shape()).any(|(at, size)| !(0..*size).contains(at)) {
        return Ok(Err(Datum::Poison(run.op, &"is given an index outside its vector")));
    }
    position.resize(whole.shape().len(), 0);
    whole.position(&position).map(Ok)
}

fn extract(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let shape = result_shape(run);
    match locate(run, &x[0], &x[1..])? {
        Ok(first) if shape.is_empty() => Ok(x[0].elements()[first].clone()),
        Ok(first) => Ok(Datum::array(shape, x[0].elements()[first..][..run.reserve(shape)?].to_vec())),
        Err(undefined) => run.splat(shape, undefined),
    }
}

fn insert(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let (part, mut dest) = (&x[0], x[1].clone());
    if !dest.shape().ends_with(part.shape()) {
        return Err(Fault::shapes(part.shape(), dest.shape()));
    }
    match locate(run, &dest, &x[2..])? {
        Ok(first) => {
            run.prepare_to_change(&dest)?;
            dest.elements_mut()[first..][..part.elements().len()].clone_from_slice(part.elements());
            Ok(dest)
        }
        Err(undefined) => run.splat(dest.shape(), undefined),
    }
}

fn shuffle(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let (shape, mask) = (result_shape(run), run.ints("mask"));
    let length = run.reserve(shape)? / mask.len();
    let rows: Vec<_> = x.iter().flat_map(|side| side.elements().chunks(length)).collect();
    let gap = vec![Datum::Poison(run.op, &"has -1 in its mask"); length];
    let picked = mask.iter().flat_map(|&row| usize::try_from(row).map_or(&gap[..], |row| rows[row]));
    Ok(Datum::array(shape, picked.cloned().collect()))
}

/// The first element has the lowest bits. One that takes bits from an undefined element is undefined too.
fn regroup_bits(run: &mut Interpreter, elements: &[Datum], from: Number, to: Number) -> Outcome<Datum> {
    let (shape, [narrow, wide]) = (result_shape(run), [from, to].map(|number| number.width() as usize));
    let element = |nth: usize| {
        let (first, skipped) = (nth * wide / narrow, nth * wide % narrow);
        let sources = &elements[first..((nth + 1) * wide).div_ceil(narrow)];
        if let Some(undefined) = sources.iter().find(|source| source.is_undefined()) {
            return undefined.clone();
        }
        let bits_of = |source| bitcast(source, Number::Int { width: from.width(), is_unsigned: true }).int().unsigned();
        let bits = sources.iter().rev().fold(IBig::ZERO, |bits, source| (bits << narrow) | bits_of(source));
        bitcast(&ApInt::new(to.width(), bits >> skipped).into(), to)
    };
    Ok(Datum::array(shape, (0..run.reserve(shape)?).map(element).collect()))
}
