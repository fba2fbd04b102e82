//! Computes ops whose operands are all constants. TensorFlow runs its kernels for this; here it is the ops whose
//! results are exact on every machine.

use std::cmp::Ordering;

use irlab_ir::*;
use irlab_passes::*;

use crate::tf::build::scalar;
use crate::tf::operands::{Tensors, ints_of, normalized_axis};
use crate::tf_type::{Shape, broadcast_shape, cast_compatible};

/// A bigger result is left to be computed when the program runs, unless all its elements are the same.
const MOST_ELEMENTS: u64 = 1 << 18;

pub fn fold(f: &Folding) -> Option<Folded> {
    ensure(!f.constants.is_empty() && f.results(f.op).len() == 1 && f.info(f.op).schema.is_some())?;
    if is_empty_of_numbers(f, f.ty()) && f.regions(f.op).is_empty() && is_effect_free(f, f.op) {
        return Folded::computed(f.dense_attr(f.ty(), Vec::new()));
    }
    let inputs: SmallVec<[&DenseElements; 2]> =
        f.constants.iter().map(|&each| f.as_dense(each?)).collect::<Option<_>>()?;
    let name = f.op_name(f.op).strip_prefix("tf.")?;
    let value = rearrange(f, name, &inputs).or_else(|| calculate(f, name, &inputs))?;
    ensure(cast_compatible(f, f.attr_type(value)?, f.ty()))?;
    Folded::computed(value)
}

fn is_empty_of_numbers(cx: &Context, ty: Type) -> bool {
    cx.shape(ty).is_some_and(|shape| shape.contains(&0) && !shape.contains(&DYNAMIC))
        && matches!(cx.type_kind(cx.element_type(ty)), TypeKind::Integer(..) | TypeKind::Float(_))
}

fn count(shape: &[i64]) -> Option<usize> {
    let count = shape.iter().try_fold(1u64, |count, &size| count.checked_mul(size.try_into().ok()?))?;
    (count <= MOST_ELEMENTS).then_some(count as usize)
}

/// A tensor of `shape` whose element at each coordinates is the one of `input` at the index that `source` gives.
fn gather(cx: &Context, input: &DenseElements, shape: &[i64], source: &dyn Fn(&[i64]) -> i64) -> Option<Attr> {
    ensure(shape.iter().all(|&size| size >= 0))?;
    let ty = cx.tensor_type(shape, cx.element_type(input.ty));
    if input.is_splat() && !shape.contains(&0) {
        return Some(cx.dense_attr(ty, input.data.to_vec()));
    }
    let (mut place, mut data) = (vec![0; shape.len()], Vec::new());
    for _ in 0..count(shape)? {
        data.extend(input.element(source(&place) as usize));
        for (coordinate, &size) in place.iter_mut().zip(shape).rev() {
            *coordinate = (*coordinate + 1) % size;
            if *coordinate > 0 {
                break;
            }
        }
    }
    Some(cx.dense_attr(ty, data))
}

/// The index of the element at `place`, where a dimension of size 1 stretches and leading ones may be missing.
fn index_of(shape: &[i64], place: &[i64]) -> i64 {
    shape
        .iter()
        .zip(&place[place.len() - shape.len()..])
        .fold(0, |index, (&size, &coordinate)| index * size + coordinate % size)
}

fn broadcast(cx: &Context, input: &DenseElements, shape: &[i64]) -> Option<Attr> {
    let own = cx.shape(input.ty)?;
    ensure(*broadcast_shape(own, shape)? == *shape)?;
    gather(cx, input, shape, &|place| index_of(own, place))
}

fn reshape(cx: &Context, input: &DenseElements, shape: &[i64]) -> Option<Attr> {
    let ty = cx.tensor_type(shape, cx.element_type(input.ty));
    (cx.element_count(ty)? == cx.element_count(input.ty)?).then(|| cx.dense_attr(ty, input.data.to_vec()))
}

/// Joins tensors along `axis` of `shape`, to which each adds its own size there, or else 1.
fn join(cx: &Context, inputs: &[&DenseElements], shape: &[i64], axis: usize) -> Option<Attr> {
    let (element, rows, mut data) =
        (cx.element_type(inputs[0].ty), count(&shape[..axis]).filter(|_| count(shape).is_some())?, Vec::new());
    ensure(inputs.iter().all(|input| cx.element_type(input.ty) == element))?;
    for row in 0..rows {
        for input in inputs {
            let length = cx.element_count(input.ty)? as usize / rows;
            (row * length..(row + 1) * length).for_each(|index| data.extend(input.element(index)));
        }
    }
    Some(cx.dense_attr(cx.tensor_type(shape, element), data))
}

/// The ops that only move elements.
fn rearrange(f: &Folding, name: &str, inputs: &[&DenseElements]) -> Option<Attr> {
    let (first, own) = (inputs[0], f.shape(inputs[0].ty)?);
    let (ints, rank) = (|index: usize| ints_of(f, f.constants[index]?), own.len() as i64);
    match name {
        "StopGradient" | "Snapshot" => f.constants[0],
        "Fill" => broadcast(f, inputs[1], &ints(0)?),
        "BroadcastTo" => broadcast(f, first, &ints(1)?),
        "ZerosLike" | "OnesLike" => {
            broadcast(f, f.as_dense(scalar(f, f.element_type(first.ty), i8::from(name == "OnesLike"))?)?, own)
        }
        "Reshape" => {
            let mut shape = ints(1)?;
            let known =
                shape.iter().filter(|&&size| size != -1).try_fold(1i64, |count, &size| count.checked_mul(size))?;
            if let Some(open) = shape.iter_mut().find(|size| **size == -1) {
                *open = i64::try_from(f.element_count(first.ty)?).ok()?.checked_div(known)?;
            }
            reshape(f, first, &shape)
        }
        "ExpandDims" => {
            let mut shape = Shape::from_slice(own);
            shape.insert(normalized_axis(*ints(1)?.first()?, rank + 1)?, 1);
            reshape(f, first, &shape)
        }
        "Squeeze" => reshape(f, first, f.shape(f.ty())?),
        "Tile" => {
            let times = ints(1).filter(|times| times.len() == own.len())?;
            let shape: Shape =
                own.iter().zip(times).map(|(size, times)| size.checked_mul(times)).collect::<Option<_>>()?;
            gather(f, first, &shape, &|place| index_of(own, place))
        }
        "Transpose" => {
            let axes: Vec<_> = ints(1)?.into_iter().map(|axis| normalized_axis(axis, rank)).collect::<Option<_>>()?;
            let places: Vec<_> =
                (0..own.len()).map(|axis| axes.iter().position(|&each| each == axis)).collect::<Option<_>>()?;
            let shape: Shape = axes.iter().map(|&axis| own[axis]).collect();
            gather(f, first, &shape, &|place| index_of(own, &places.iter().map(|&each| place[each]).collect::<Shape>()))
        }
        "Pack" => {
            let (axis, mut shape) =
                (normalized_axis(f.int_or_default(f.op, "axis"), rank + 1)?, Shape::from_slice(own));
            ensure(inputs.iter().all(|input| input.ty == first.ty))?;
            shape.insert(axis, inputs.len() as i64);
            join(f, inputs, &shape, axis)
        }
        "ConcatV2" if inputs.len() > 1 => {
            let pieces = &inputs[..inputs.len() - 1];
            let (axis, mut shape) = (normalized_axis(*ints(pieces.len())?.first()?, rank)?, Shape::from_slice(own));
            for piece in &pieces[1..] {
                let sizes = f.shape(piece.ty).filter(|sizes| sizes.len() == own.len())?;
                ensure((0..own.len()).all(|each| each == axis || sizes[each] == own[each]))?;
                shape[axis] = shape[axis].checked_add(sizes[axis])?;
            }
            join(f, pieces, &shape, axis)
        }
        "Range" => {
            let ([start], [limit], [step]) = (&ints(0)?[..], &ints(1)?[..], &ints(2)?[..]) else { return None };
            ensure(
                f.signless_width(f.element_type(first.ty)).is_some()
                    && *step != 0
                    && (start == limit || (start < limit) == (*step > 0)),
            )?;
            let length = count(&[start.abs_diff(*limit).div_ceil(step.unsigned_abs()).try_into().ok()?])? as i64;
            let values: Vec<_> = (0..length).map(|index| start.wrapping_add(index.wrapping_mul(*step))).collect();
            Some(f.dense_ints_attr(f.tensor_type(&[length], f.element_type(first.ty)), &values))
        }
        _ => None,
    }
}

fn holds(name: &str, order: Option<Ordering>) -> Option<ApInt> {
    let test = match name {
        "Equal" => Ordering::is_eq,
        "NotEqual" => Ordering::is_ne,
        "Less" => Ordering::is_lt,
        "LessEqual" => Ordering::is_le,
        "Greater" => Ordering::is_gt,
        "GreaterEqual" => Ordering::is_ge,
        _ => return None,
    };
    Some(ApInt::from_i64(1, order.map_or(name == "NotEqual", test).into()))
}

fn float_op(name: &str, operands: &[Float]) -> Option<Float> {
    Some(match (name, operands) {
        ("Neg", &[x]) => x.negated(),
        ("Abs", &[x]) => x.with_sign(false),
        ("Square", &[x]) => x.times(x),
        ("Reciprocal", &[x]) => Float::from_f64(x.format, 1.0).divided_by(x),
        ("Add" | "AddV2", &[x, y]) => x.plus(y),
        ("Sub", &[x, y]) => x.minus(y),
        ("Mul", &[x, y]) => x.times(y),
        ("Div" | "RealDiv", &[x, y]) => x.divided_by(y),
        ("TruncateDiv", &[x, y]) => x.divided_by(y).round_to_integral(Rounding::TowardZero),
        ("Maximum", &[x, y]) if x.compare(y)?.is_lt() => y,
        ("Minimum", &[x, y]) if x.compare(y)?.is_gt() => y,
        ("Maximum" | "Minimum", &[x, _]) => x,
        _ => return None,
    })
}

fn int_op(name: &str, operands: &[IBig]) -> Option<IBig> {
    let floored = |x: &IBig, y: &IBig| x / y - IBig::from(!(x % y).is_zero() && (*x < IBig::ZERO) != (*y < IBig::ZERO));
    Some(match (name, operands) {
        ("Neg", [x]) => -x,
        ("Abs", [x]) => x.clone().max(-x),
        ("Square", [x]) => x * x,
        ("LogicalNot" | "Invert", [x]) => !x,
        ("Add" | "AddV2", [x, y]) => x + y,
        ("Sub", [x, y]) => x - y,
        ("Mul", [x, y]) => x * y,
        ("Div" | "TruncateDiv", [x, y]) if !y.is_zero() => x / y,
        ("FloorDiv", [x, y]) if !y.is_zero() => floored(x, y),
        ("FloorMod", [x, y]) if !y.is_zero() => x - floored(x, y) * y,
        ("Maximum", [x, y]) => x.max(y).clone(),
        ("Minimum", [x, y]) => x.min(y).clone(),
        ("LogicalAnd" | "BitwiseAnd", [x, y]) => x & y,
        ("LogicalOr" | "BitwiseOr", [x, y]) => x | y,
        ("BitwiseXor", [x, y]) => x ^ y,
        _ => return None,
    })
}

/// TensorFlow casts to a narrow float by way of `f32`, and so rounds twice.
fn first_step(target: FloatFormat) -> FloatFormat {
    if target.width() < 32 { FloatFormat::F32 } else { target }
}

fn rounded(x: Float, format: FloatFormat) -> Float {
    x.convert(format, Rounding::NearestTiesToEven).0
}

/// The elementwise ops.
fn calculate(f: &Folding, name: &str, inputs: &[&DenseElements]) -> Option<Attr> {
    let (from, to) = (f.element_type(inputs[0].ty), f.element_type(f.ty()));
    let is_unsigned = |ty| ty == Type::I1 || f.signedness(ty) == Some(Signedness::Unsigned);
    let exact = |value: &ApInt| if is_unsigned(from) { value.unsigned() } else { value.signed() };
    let (is_cast, is_comparison) = (name == "Cast" && !f.flag(f.op, "Truncate"), holds(name, None).is_some());
    let is_known = match f.as_float_type(from) {
        Some(format) => float_op(name, &vec![Float::from_f64(format, 1.0); inputs.len()]).is_some(),
        None => int_op(name, &vec![IBig::ONE; inputs.len()]).is_some(),
    };
    ensure(is_cast || is_comparison || is_known && from == to)?;
    let shape = inputs.iter().try_fold(Shape::new(), |known, input| broadcast_shape(&known, f.shape(input.ty)?))?;
    let operands: SmallVec<[_; 2]> = inputs.iter().map(|input| broadcast(f, input, &shape)).collect();
    let (ty, width) = (f.tensor_type(&shape, to), f.bit_width(from).and(f.bit_width(to))?);
    match (f.as_float_type(from), f.as_float_type(to)) {
        (Some(_), Some(format)) => elementwise(f, &operands, ty, &|x: &[Float]| match is_cast {
            true => Some(rounded(rounded(x[0], first_step(format)), format)),
            false => float_op(name, x),
        }),
        (Some(_), None) => elementwise(f, &operands, ty, &|x: &[Float]| match x {
            [x, y] => holds(name, x.compare(*y)),
            _ if to == Type::I1 => Some(ApInt::from_i64(1, (!x[0].is_zero()).into())),
            // What a float that is out of range becomes depends on the machine.
            _ => x[0].to_int().and_then(|whole| {
                Some(ApInt::new(width, whole.clone()))
                    .filter(|int| whole == if is_unsigned(to) { int.unsigned() } else { int.signed() })
            }),
        }),
        (None, Some(format)) => elementwise(f, &operands, ty, &|x: &[ApInt]| {
            Some(rounded(Float::from_int(first_step(format), &exact(&x[0])).0, format))
        }),
        (None, None) => elementwise(f, &operands, ty, &|x: &[ApInt]| match x {
            [x, y] if is_comparison => holds(name, Some(exact(x).cmp(&exact(y)))),
            [x] if is_cast => Some(ApInt::new(width, if to == Type::I1 { IBig::from(!x.is_zero()) } else { exact(x) })),
            _ => Some(ApInt::new(width, int_op(name, &x.iter().map(exact).collect::<SmallVec<[_; 2]>>())?)),
        }),
    }
}
