//! Arithmetic that leaves an operand as it is.

use irlab_ir::ApInt;
use irlab_passes::*;

use super::is_all;
use crate::tf;
use crate::tf::build::scalar;

/// Whether broadcasting with the other operand cannot change the shape of this one, which is the result's.
fn keeps_shape(f: &Folding, kept: usize) -> bool {
    let (ty, other) = (f.type_of(f.input(kept)), f.type_of(f.input(1 - kept)));
    ty == f.ty() && (f.rank(other) == Some(0) || f.has_static_shape(ty) && f.has_static_shape(other))
}

pub fn identity(f: &Folding) -> Option<Folded> {
    let (number, commutes, says) = match f.op_name(f.op) {
        tf::ADD_V2_OP => (0, true, "x + 0 is x"),
        tf::SUB_OP => (0, false, "x - 0 is x"),
        tf::MUL_OP => (1, true, "x * 1 is x"),
        _ => (1, false, "x / 1 is x"),
    };
    // A complex product with 1 turns an infinite part into NaNs.
    f.bit_width(f.element_type(f.ty()))?;
    let kept =
        (0..=usize::from(commutes)).find(|&kept| is_all(f, f.constants[1 - kept], number) && keeps_shape(f, kept))?;
    Folded::to(f.input(kept), says)
}

pub fn add_n(f: &Folding) -> Option<Folded> {
    let mut terms = (0..f.constants.len()).filter(|&index| !is_all(f, f.constants[index], 0));
    let kept = *f.operands(f.op).get(terms.next().unwrap_or(0))?;
    ensure(
        terms.next().is_none() && f.type_of(kept) == f.ty() && (f.constants.len() == 1 || f.has_static_shape(f.ty())),
    )?;
    Folded::to(kept, "all other terms are zero")
}

pub fn pow(f: &Folding) -> Option<Folded> {
    f.as_float_type(f.element_type(f.ty()))?;
    if is_all(f, f.constants[1], 0) && f.has_static_shape(f.ty()) {
        let one = f.as_dense(scalar(f, f.element_type(f.ty()), 1)?)?;
        return Folded::to(f.dense_attr(f.ty(), one.data.to_vec()), "x to the power of 0 is 1");
    }
    ensure(is_all(f, f.constants[1], 1) && keeps_shape(f, 0))?;
    Folded::to(f.input(0), "x to the power of 1 is x")
}

/// As TensorFlow does, this leaves `x and true` alone, and a constant that has to be broadcast.
pub fn and(f: &Folding) -> Option<Folded> {
    let is_false = |&side: &usize| f.type_of(f.input(side)) == f.ty() && f.int_is(side, ApInt::is_zero);
    Folded::to(f.constants[(0..2).find(is_false)?]?, "x and false is false")
}

pub fn leaky_relu(f: &Folding) -> Option<Folded> {
    ensure(f.as_float(f.attr_or_default(f.op, "alpha")?)?.to_f64() == 1.0 && f.type_of(f.input(0)) == f.ty())?;
    Folded::to(f.input(0), "a slope of 1 changes nothing")
}

pub fn cast(f: &Folding) -> Option<Folded> {
    ensure(f.type_of(f.input(0)) == f.ty())?;
    Folded::to(f.input(0), "a cast to the same type does nothing")
}
