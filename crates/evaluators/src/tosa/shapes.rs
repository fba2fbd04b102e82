//! The ops that make a `!tosa.shape`.

use irlab_dialects_tosa::tosa;
use irlab_interpreter::rules::UNDEFINED;
use irlab_interpreter::*;
use irlab_ir::*;

use super::axis_of;
use crate::memory::slices::Slice;
use crate::memory::tensor::concatenate;
use crate::stablehlo::only;

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    // It gets one operand twice if there is no other.
    let each: fn(i64, i64) -> Option<i64> = match ir.op_name(op) {
        tosa::CONST_SHAPE_OP => {
            let (values, is_empty) = (ir.attr(op, "values")?, tosa::shape_rank(ir, ir.result_types(op)[0])? == 0);
            return Some(compute(move |run, _| if is_empty { Ok(shape_of(&[])) } else { run.constant(values) }));
        }
        tosa::DIM_OP => return Some(inspect(|run, x| Ok(shape_of(&[x[0].shape()[axis_of(run, &x[0])?]])))),
        tosa::CONCAT_SHAPE_OP if ir.operands(op).is_empty() => return Some(inspect(|_, _| Ok(shape_of(&[])))),
        tosa::CONCAT_SHAPE_OP => return Some(inspect(|run, x| concatenate(run, x, 0))),
        tosa::SLICE_SHAPE_OP => return Some(inspect(slice)),
        tosa::ADD_SHAPE_OP => i64::checked_add,
        tosa::SUB_SHAPE_OP => i64::checked_sub,
        tosa::MUL_SHAPE_OP => i64::checked_mul,
        tosa::MAX_SHAPE_OP => |a, b| Some(a.max(b)),
        tosa::MIN_SHAPE_OP => |a, b| Some(a.min(b)),
        tosa::DIV_FLOOR_SHAPE_OP => |a, b| (a >= 0 && b > 0).then(|| a / b),
        tosa::DIV_CEIL_SHAPE_OP => |a, b| (a >= 0 && b > 0).then(|| a / b + i64::from(a % b != 0)),
        tosa::MOD_SHAPE_OP => |a, b| (a >= 0 && b > 0).then(|| a % b),
        tosa::EXP2_SHAPE_OP => |a, _| (0..63).contains(&a).then(|| 1 << a),
        tosa::LOG2_FLOOR_SHAPE_OP => |a, _| a.checked_ilog2().map(i64::from),
        tosa::LOG2_CEIL_SHAPE_OP => {
            |a, _| a.checked_ilog2().map(|floor| i64::from(floor) + i64::from(a.count_ones() > 1))
        }
        _ => return None,
    };
    Some(elementwise(move |x| {
        let size = each(x[0].signed(), x[x.len() - 1].signed()).ok_or_else(|| {
            let sizes: Vec<_> = x.iter().map(Datum::signed).collect();
            Fault::undefined(&UNDEFINED, format!("is not defined for the sizes {sizes:?}"))
        })?;
        Ok(Datum::index(size))
    }))
}

fn shape_of(sizes: &[i64]) -> Datum {
    Datum::array(&[sizes.len() as i64], sizes.iter().copied().map(Datum::index).collect())
}

fn slice(run: &mut Interpreter, x: &[Datum]) -> Outcome<Datum> {
    let (start, size) = (only(&x[1])?.as_index()?, only(&x[2])?.as_index()?);
    let length = tosa::shape_rank(run.ir, run.result_type()).unwrap_or_default();
    crate::stablehlo::check_same(&[size], &[length])?;
    Slice { offsets: smallvec![start], sizes: smallvec![size], strides: smallvec![1] }.extract(run, &x[0])
}
