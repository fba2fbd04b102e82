//! The ops that combine the elements along an axis.

use std::cmp::Ordering;

use irlab_dialects_stablehlo::stablehlo as hlo;
use irlab_dialects_tosa::tosa;
use irlab_interpreter::rules::SHAPE;
use irlab_interpreter::*;
use irlab_ir::*;

use super::elementwise::extreme;
use super::{axis_of, has_case};
use crate::stablehlo::elementwise::{arithmetic, order};
use crate::stablehlo::{offsets, other_axes};

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    let number = Number::of(ir, *ir.operand_types(op).first()?)?;
    let combine = match ir.op_name(op) {
        tosa::REDUCE_SUM_OP => arithmetic(hlo::ADD_OP, number),
        tosa::REDUCE_PRODUCT_OP => arithmetic(hlo::MULTIPLY_OP, number),
        tosa::REDUCE_ALL_OP => arithmetic(hlo::AND_OP, number),
        tosa::REDUCE_ANY_OP => arithmetic(hlo::OR_OP, number),
        tosa::REDUCE_MAX_OP => extreme(ir, op, Ordering::Greater, number),
        tosa::REDUCE_MIN_OP => extreme(ir, op, Ordering::Less, number),
        tosa::ARGMAX_OP => {
            let (width, skips_nans) =
                (Number::of(ir, ir.result_types(op)[0])?.width(), has_case(ir, op, "nan_mode", "IGNORE"));
            let place = move |row: &[&Datum]| {
                Ok(ApInt::from_i64(width, place_of_greatest(row, number, skips_nans) as i64).into())
            };
            return Some(inspect(move |run, x| along_axis(run, &x[0], &[], &place)));
        }
        _ => None,
    }?;
    let fold =
        move |row: &[&Datum]| row[1..].iter().try_fold(row[0].clone(), |all, &next| combine(&[all, next.clone()]));
    Some(inspect(move |run, x| along_axis(run, &x[0], &[1], &fold)))
}

/// Applies `reduce` to each row along the axis. The result has the sizes `left` in the axis's place.
fn along_axis(
    run: &mut Interpreter,
    input: &Datum,
    left: &[i64],
    reduce: &dyn Fn(&[&Datum]) -> Outcome<Datum>,
) -> Outcome<Datum> {
    let (axis, shape) = (axis_of(run, input)?, input.shape());
    if shape[axis] == 0 {
        return Err(Fault::undefined(&SHAPE, "is given no elements along its axis"));
    }
    run.reserve(shape)?;
    let (members, mut elements) = (offsets(run, shape, &[axis])?, Vec::new());
    for start in offsets(run, shape, &other_axes(shape.len(), &[&[axis]]))? {
        let row: Vec<_> = members.iter().map(|member| &input.elements()[start + member]).collect();
        let undefined = row.iter().find(|element| element.is_undefined());
        elements.push(undefined.map_or_else(|| reduce(&row), |&undefined| Ok(undefined.clone()))?);
    }
    Ok(Datum::array(&[&shape[..axis], left, &shape[axis + 1..]].concat(), elements))
}

/// The first of the greatest. Unless NaNs are skipped, they count as the greatest of all.
fn place_of_greatest(row: &[&Datum], number: Number, skips_nans: bool) -> usize {
    let mut best: Option<usize> = None;
    for (place, element) in row.iter().enumerate() {
        if element.as_float().is_some_and(Float::is_nan) {
            if !skips_nans {
                return place;
            }
        } else if best.is_none_or(|best| order(element, row[best], number, false) == Some(Ordering::Greater)) {
            best = Some(place);
        }
    }
    best.unwrap_or(0)
}
