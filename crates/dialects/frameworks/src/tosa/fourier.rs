//! The Fourier transforms, by their definition.

use irlab_dialects_core::{arith, index, math};
use irlab_dialects_memory::shared::mixed::Mixed;
use irlab_ir::*;
use irlab_passes::ensure;

use crate::build::{Builder, Nest};

fn as_float(b: &mut Builder, index: Value) -> Value {
    let ty = b.result_element();
    let whole = b.build(arith::INDEX_CASTUI_OP, &[index], if b.width(ty) > 32 { Type::I64 } else { Type::I32 });
    b.build(arith::UITOFP_OP, &[whole], ty)
}

/// `rfft2d` has no imaginary input, and leaves out the frequencies that mirror others.
pub fn lower(b: &mut Builder) -> Option<Values> {
    let (inputs, ty) = (b.inputs.clone(), b.result_element());
    ensure(b.is_float(ty) && inputs.iter().all(|&input| b.element_of(input) == ty))?;
    let mut sizes = b.sizes(inputs[0]);
    if inputs.len() == 1 {
        let (one, two, width) = (b.index(1), b.index(2), b.materialize(sizes[2]));
        let half = b.folded(arith::DIVUI_OP, &[width, two], Type::INDEX);
        sizes[2] = Mixed::Value(b.folded(arith::ADDI_OP, &[half, one], Type::INDEX)).folded(b);
    }
    let mut outputs = Values::new();
    for _ in 0..2 {
        let empty = b.empty_of_sizes(&sizes, ty);
        outputs.push(b.fill_with_zeros(empty)?);
    }
    let lengths = [1, 2].map(|dim| b.folded_dim(inputs[0], dim));
    let full_turn = b.number(ty, std::f64::consts::TAU);
    let float_lengths = lengths.map(|length| as_float(b, length));
    let nest = Nest::reducing(3, 2).inputs(&inputs, b.counters([0, 3, 4])).outputs(&outputs, b.counters(0..3));
    b.generic(nest, &|b, x| {
        let counters = [1, 2, 3, 4].map(|dim| b.counter(dim));
        let products = [0, 1].map(|axis| b.binary(index::MUL_OP, counters[axis + 2], counters[axis]));
        let wrapped = [0, 1].map(|axis| b.binary(index::REMU_OP, products[axis], lengths[axis]));
        let wrapped = wrapped.map(|each| as_float(b, each));
        let [of_y, of_x] = [0, 1].map(|axis| b.div(wrapped[axis], float_lengths[axis]));
        let turns = b.add(of_y, of_x);
        let mut angle = b.mul(full_turn, turns);
        if b.flag("inverse") {
            let minus_one = b.number(ty, -1.0);
            angle = b.mul(angle, minus_one);
        }
        let (cos, sin) = (b.unary(math::COS_OP, angle), b.unary(math::SIN_OP, angle));
        if let [real, real_sum, imaginary_sum] = *x {
            let (along, across) = (b.mul(real, cos), b.mul(real, sin));
            return Some(smallvec![b.add(real_sum, along), b.sub(imaginary_sum, across)]);
        }
        let (real_along, imaginary_across) = (b.mul(x[0], cos), b.mul(x[1], sin));
        let real = b.add(real_along, imaginary_across);
        let (imaginary_along, real_across) = (b.mul(x[1], cos), b.mul(x[0], sin));
        let imaginary = b.sub(imaginary_along, real_across);
        Some(smallvec![b.add(x[2], real), b.add(x[3], imaginary)])
    })
}
