//! Sums of products.

use irlab_dialects_core::arith;
use irlab_dialects_memory::linalg;
use irlab_dialects_stablehlo::stablehlo as hlo;
use irlab_dialects_stablehlo::stablehlo::dimension_numbers;
use irlab_ir::*;
use irlab_passes::ensure;

use super::{Axes, other_axes};
use crate::build::{Builder, Nest, one};

/// The two operands. Linalg's named ops would extend an unsigned one as if it had a sign, so it is converted first.
pub fn factors(b: &mut Builder) -> Option<[Value; 2]> {
    let (mut factors, to) = ([b.inputs[0], b.inputs[1]], b.result_element());
    for (operand, factor) in factors.iter_mut().enumerate() {
        let (from, is_unsigned) = (b.element_of(*factor), b.is_unsigned(b.old_element(operand)));
        let widens =
            b.is_float(from) == b.is_float(to) && b.bit_width(from).is_some() && b.bit_width(from) < b.bit_width(to);
        let is_left_to_linalg = !is_unsigned && (widens || b.is_int_or_index(from) && b.is_float(to));
        if from != to && !is_left_to_linalg {
            let signs = [is_unsigned, b.is_unsigned(b.old_result_element())];
            let output = b.empty_like(b.with_element_type(b.type_of(*factor), to), *factor);
            *factor = b.map_elements(&[*factor], output, &|b, x| one(b.convert(x[0], to, signs)))?;
        }
    }
    Some(factors)
}

/// The body of a sum of products.
pub fn multiply_and_add(b: &mut Builder, x: &[Value]) -> Option<Values> {
    let ty = b.type_of(x[2]);
    let [left, right] = [x[0], x[1]].map(|factor| b.convert(factor, ty, [false; 2]));
    let product = if ty == Type::I1 { b.binary(arith::ANDI_OP, left, right) } else { b.mul(left, right) };
    one(b.add(x[2], product))
}

pub fn dot(b: &mut Builder) -> Option<Values> {
    let [left, right] = factors(b)?;
    let ranks = [left, right].map(|factor| b.shape_of(factor).len());
    let plain: [Axes; 4] = [smallvec![], smallvec![], smallvec![ranks[0].saturating_sub(1)], smallvec![0]];
    let numbers = match b.name() {
        hlo::DOT_OP => plain.clone(),
        _ => dimension_numbers(b, b.op, "dot_dimension_numbers", hlo::DOT_ATTR),
    };
    let [left_batch, right_batch, left_summed, right_summed] = &numbers;
    let left_free = other_axes(ranks[0], &[left_batch, left_summed]);
    let right_free = other_axes(ranks[1], &[right_batch, right_summed]);
    let of_left = left_batch.iter().chain(&left_free).map(|&dim| (left, dim));
    let origins: Vec<_> = of_left.chain(right_free.iter().map(|&dim| (right, dim))).collect();

    let plain_name = match ranks {
        _ if numbers != plain => None,
        [1, 1] => Some(linalg::DOT_OP),
        [1, 2] => Some(linalg::VECMAT_OP),
        [2, 1] => Some(linalg::MATVEC_OP),
        [2, 2] => Some(linalg::MATMUL_OP),
        _ => None,
    };
    let output = match plain_name {
        Some(_) => b.empty_with(b.result_type(), &|b, dim| b.dim(origins[dim].0, origins[dim].1)),
        None => b.empty_result(&|b| {
            let sizes: Values = origins.iter().map(|&(factor, dim)| b.dim(factor, dim)).collect();
            b.list_sizes(&sizes)
        }),
    };
    let zeros = b.fill_with_zeros(output)?;
    let is_batched = ranks == [3, 3] && numbers.each_ref().map(|dims| &dims[..]) == [[0], [0], [2], [1]];
    let result = if let Some(name) = plain_name.or(is_batched.then_some(linalg::BATCH_MATMUL_OP)) {
        b.named(b.start(name), &[left, right], zeros)?
    } else {
        let (rank, first_free) = (origins.len(), left_batch.len());
        let subscripts = |batch: &Axes, free: &Axes, first_free: usize, summed: &Axes| {
            let mut loops = vec![0; batch.len() + free.len() + summed.len()];
            for (dims, first_loop) in [(batch, 0), (free, first_free), (summed, rank)] {
                for (nth, &dim) in dims.iter().enumerate() {
                    loops[dim] = first_loop + nth;
                }
            }
            b.counters(loops)
        };
        let nest = Nest::reducing(rank, left_summed.len())
            .input(left, subscripts(left_batch, &left_free, first_free, left_summed))
            .input(right, subscripts(right_batch, &right_free, first_free + left_free.len(), right_summed))
            .outputs(&[zeros], b.counters(0..rank));
        b.generic(nest, &multiply_and_add)?[0]
    };
    one(b.inherit_attrs(result))
}

pub fn einsum(b: &mut Builder) -> Option<Values> {
    let (inputs, output_letters) = b.attr_str(b.op, "einsum_config")?.split_once("->")?;
    let (left_letters, right_letters) = inputs.split_once(',')?;
    let [left, right] = factors(b)?;
    // Nothing has checked the letters against the shapes. Each loop has a letter, and the first dimension with it.
    let mut loops: Vec<(u8, i64, Value, usize)> = Vec::new();
    let mut loops_of = |letters: &str, shape: &[i64], factor: Option<Value>| {
        ensure(letters.len() == shape.len() && letters.bytes().all(|letter| letter.is_ascii_alphabetic()))?;
        let mut positions = Axes::new();
        for (dim, (letter, &size)) in letters.bytes().zip(shape).enumerate() {
            let position = loops.iter().position(|each| each.0 == letter).unwrap_or(loops.len());
            if position == loops.len() {
                loops.push((letter, size, factor?, dim));
            }
            ensure(compatible_dims(loops[position].1, size) && (factor.is_some() || !positions.contains(&position)))?;
            positions.push(position);
        }
        Some(positions)
    };
    let of_left = loops_of(left_letters, b.shape_of(left), Some(left))?;
    let of_right = loops_of(right_letters, b.shape_of(right), Some(right))?;
    let of_output = loops_of(output_letters, b.result_shape(), None)?;
    let output = b.empty_with(b.result_type(), &|b, dim| b.dim(loops[of_output[dim]].2, loops[of_output[dim]].3));
    let zeros = b.fill_with_zeros(output)?;
    let nest = Nest::new((0..loops.len()).map(|position| !of_output.contains(&position)))
        .input(left, b.counters(of_left))
        .input(right, b.counters(of_right))
        .outputs(&[zeros], b.counters(of_output));
    let result = b.generic(nest, &multiply_and_add)?[0];
    one(b.inherit_attrs(result))
}
