//! Identities of arithmetic and logic.

use irlab_ir::*;
use irlab_passes::*;

use super::{inputs_of, is_all};
use crate::tf;
use crate::tf::build::{Build, accepts, scalar, with_shared_attrs};
use crate::tf::operands::Tensors;
use crate::tf_type::{STRING_TYPE, is};

fn negated(ir: &Ir, op: Op, index: usize) -> Option<Value> {
    inputs_of(ir, ir.operand(op, index), tf::NEG_OP).map(|[value]| value)
}

pub static ADD: Patterns = Patterns(&[
    Pattern::new("AddV2OfNegLeft", "-x + y is y - x", |rw, op| {
        rw.become_op(op, tf::SUB_OP, &[rw.operand(op, 1), negated(rw, op, 0)?])
    }),
    Pattern::new("AddV2OfNegRight", "x + -y is x - y", |rw, op| {
        rw.become_op(op, tf::SUB_OP, &[rw.operand(op, 0), negated(rw, op, 1)?])
    }),
]);

pub static SUB: Patterns = Patterns(&[Pattern::new("SubOfNeg", "x - -y is x + y", |rw, op| {
    rw.become_op(op, tf::ADD_V2_OP, &[rw.operand(op, 0), negated(rw, op, 1)?])
})]);

pub static SQUARE: Patterns = Patterns(&[Pattern::new("SquareOfSub", "one op squares a difference", |rw, op| {
    // For complex numbers that op multiplies by the conjugate. TensorFlow leaves `f64` alone.
    let element = rw.element_type(rw.result_type(op));
    ensure(rw.bit_width(element).is_some() && element != Type::F64)?;
    rw.become_op(op, tf::SQUARED_DIFFERENCE_OP, &inputs_of::<2>(rw, rw.operand(op, 0), tf::SUB_OP)?)
})]);

const BY_SQRT: Pattern = Pattern::new("DivWithSqrtDivisor", "x / sqrt(y) is x * rsqrt(y)", |rw, op| {
    let (x, [y]) = (rw.operand(op, 0), inputs_of(rw, rw.operand(op, 1), tf::SQRT_OP)?);
    ensure(accepts(rw, if rw.is(op, tf::XDIVY_OP) { tf::MUL_NO_NAN_OP } else { tf::MUL_OP }, rw.result_type(op)))?;
    let inverse = helper(rw, op, tf::RSQRT_OP, y);
    if rw.is(op, tf::XDIVY_OP) {
        rw.become_op(op, tf::MUL_NO_NAN_OP, &[inverse, x])
    } else {
        rw.become_op(op, tf::MUL_OP, &[x, inverse])
    }
});

/// An op of one operand that is placed as `op` is.
fn helper(rw: &mut Rewriter, op: Op, name: &str, operand: Value) -> Value {
    let mut new = rw.successor_of(op, name, &[operand]);
    new.result_types = smallvec![rw.type_of(operand)];
    rw.create_value(new)
}

pub static DIV: Patterns = Patterns(&[BY_SQRT]);

/// The reciprocal of a tiny number overflows, and that of a huge one loses digits or is flushed to zero.
fn has_reciprocal(x: Float) -> bool {
    x.is_zero() || !x.is_finite() || Float::from_f64(x.format, 1.0).divided_by(x).is_normal()
}

pub static REAL_DIV: Patterns = Patterns(&[
    BY_SQRT,
    Pattern::new("RealDivWithConstDivisor", "dividing by a constant is multiplying by its reciprocal", |rw, op| {
        let divisor = rw.as_dense(constant(rw, rw.operand(op, 1))?)?;
        ensure(rw.element_type(divisor.ty) == Type::F32)?;
        ensure(divisor.stored().all(|bytes| has_reciprocal(unpack_float(FloatFormat::F32, bytes))))?;
        let inverse = helper(rw, op, tf::RECIPROCAL_OP, rw.operand(op, 1));
        rw.become_op(op, tf::MUL_OP, &[rw.operand(op, 0), inverse])
    }),
]);

pub static NO_NAN: Patterns =
    Patterns(&[Pattern::new("DivNoNanOrMulNoNanConstantY", "it is known whether y is zero", |rw, op| {
        let (operands, known) = (Values::from(rw.operands(op)), rw.cx.as_dense(constant(rw, rw.operand(op, 1))?)?);
        let element = rw.element_type(known.ty);
        let format =
            rw.as_float_type(if let TypeKind::Complex(part) = rw.type_kind(element) { *part } else { element })?;
        let is_zero = |bytes: &[u8]| {
            bytes.chunks(format.width().div_ceil(8) as usize).all(|part| unpack_float(format, part).is_zero())
        };
        if !known.stored().any(is_zero) {
            return rw.become_op(op, rw.op_name(op).trim_end_matches("NoNan"), &operands);
        }
        ensure(known.stored().all(is_zero) && known.ty == rw.result_type(op) && rw.type_of(operands[1]) == known.ty)?;
        rw.replace(op, &operands[1..]);
        Some(())
    })]);

fn is_scalar(ir: &Ir, value: Value, number: i8) -> bool {
    let known = constant(ir, value);
    is_all(ir, known, number) && known.and_then(|known| ir.rank(ir.attr_type(known)?)) == Some(0)
}

pub static LOG: Patterns = Patterns(&[
    Pattern::new("LogOfSoftmax", "one op takes the logarithm of a softmax", |rw, op| {
        rw.become_op(op, tf::LOG_SOFTMAX_OP, &inputs_of::<1>(rw, rw.operand(op, 0), tf::SOFTMAX_OP)?)
    }),
    Pattern::new("LogToLog1p", "log(x + 1) is log1p(x)", |rw, op| {
        let [x, one] = inputs_of(rw, rw.operand(op, 0), tf::ADD_V2_OP)?;
        ensure(rw.element_type(rw.type_of(one)) == Type::F32)?;
        ensure(is_scalar(rw, one, 1) && rw.compatible_shapes(rw.type_of(x), rw.result_type(op)))?;
        rw.become_op(op, tf::LOG1P_OP, &[x])
    }),
]);

pub static NOT: Patterns =
    Patterns(&[Pattern::new("LogicalNotOfComparison", "a comparison has an opposite", |rw, op| {
        const OPPOSITES: [[&str; 2]; 3] = [
            [tf::EQUAL_OP, tf::NOT_EQUAL_OP],
            [tf::LESS_OP, tf::GREATER_EQUAL_OP],
            [tf::GREATER_OP, tf::LESS_EQUAL_OP],
        ];
        let comparison = rw.defining_op(rw.operand(op, 0))?;
        let opposite =
            OPPOSITES.iter().find_map(|pair| Some(pair[1 - pair.iter().position(|name| rw.is(comparison, name))?]))?;
        // With a NaN an ordering is false, and so is its opposite.
        let has_nans = rw.as_float_type(rw.element_type(rw.operand_type(comparison, 0))).is_some();
        if has_nans && !OPPOSITES[0].contains(&opposite) {
            return None;
        }
        let new = with_shared_attrs(rw, comparison, rw.successor_of(op, opposite, rw.operands(comparison)));
        rw.replace_with(op, new);
        Some(())
    })]);

pub static EQUALITY: Patterns =
    Patterns(&[Pattern::new("FlipIncompatibleShapeError", "the shapes are known to broadcast", |rw, op| {
        let (left, right) = (rw.operand_shape(op, 0)?, rw.operand_shape(op, 1)?);
        let always_fit = left.is_empty() || right.is_empty() || left == right && !left.contains(&DYNAMIC);
        let whole = if left.is_empty() { right } else { left };
        ensure(
            !rw.flag(op, "incompatible_shape_error")
                && always_fit
                && rw.result_shape(op).is_none_or(|shape| shape == whole),
        )?;
        rw.modify(op, |ir| ir.set_attr(op, "incompatible_shape_error", Attr::TRUE));
        Some(())
    })]);

/// A GPU has no kernel for a ReLU of 32-bit integers.
fn has_relu(ir: &Ir, op: Op) -> bool {
    let is_on_gpu = ir.attr_str(op, "device").is_some_and(|device| device.contains("GPU"));
    !is_on_gpu || ir.element_type(ir.result_type(op)) != Type::I32
}

pub static MAXIMUM: Patterns = Patterns(&[Pattern::new("MaximumOfZeroToRelu", "max(x, 0) is relu(x)", |rw, op| {
    ensure(
        is_scalar(rw, rw.operand(op, 1), 0)
            && has_relu(rw, op)
            && rw.compatible_shapes(rw.operand_type(op, 0), rw.result_type(op)),
    )?;
    rw.become_op(op, tf::RELU_OP, &[rw.operand(op, 0)])
})]);

pub static RELU: Patterns =
    Patterns(&[Pattern::new("ReluOfMinimum6ToRelu6", "relu(min(x, 6)) is relu6(x)", |rw, op| {
        let [x, six] = inputs_of(rw, rw.operand(op, 0), tf::MINIMUM_OP)?;
        ensure(is_scalar(rw, six, 6) && has_relu(rw, op) && rw.compatible_shapes(rw.type_of(x), rw.result_type(op)))?;
        rw.become_op(op, tf::RELU6_OP, &[x])
    })]);

pub static TO_BOOL: Patterns = Patterns(&[Pattern::new(
    "ToBoolOfRankedTensor",
    "a scalar is true unless it is zero, and any other tensor unless it is empty",
    |rw, op| {
        let (cx, loc, value, ty) = (rw.cx, rw.loc(op), rw.operand(op, 0), rw.operand_type(op, 0));
        let (shape, element) = (cx.shape(ty)?, cx.element_type(ty));
        if ty == rw.result_type(op) && shape.is_empty() {
            rw.replace(op, &[value]);
        } else if shape.is_empty() {
            let zero = if is(cx, element, STRING_TYPE) {
                cx.dense_strings_attr(ty, &[cx.name("")])
            } else {
                scalar(cx, element, 0)?
            };
            let zero = rw.constant(loc, zero);
            rw.replace_with(
                op,
                rw.successor_of(op, tf::NOT_EQUAL_OP, &[value, zero]).with("incompatible_shape_error", Attr::TRUE),
            );
        } else {
            ensure(shape.contains(&0) || !shape.contains(&DYNAMIC))?;
            let answer = cx.splat_attr(cx.tensor_type(&[], Type::I1), Attr::bool(!shape.contains(&0)));
            rw.replace_with(op, super::materialize(rw, answer, rw.result_type(op), loc)?);
        }
        Some(())
    },
)]);
