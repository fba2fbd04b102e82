//! Ops that only move elements about.

use irlab_ir::*;

use super::reduction::AXIS;
use super::{Checker, ELEMENTS, refine};

function_rule! {
    /// Tensors are joined along one axis, and agree in all their other sizes. The result has those sizes too, and along
    /// the axis it has their sum.
    CONCAT = "tosa.concat", "Tensors that are joined differ only along the axis",
    ("%a: tensor<2x3xf32>, %b: tensor<2x5xf32>") "%c = tosa.concat %a, %b {axis = " ["0" => "1"]
    " : i32} : (tensor<2x3xf32>, tensor<2x5xf32>) -> tensor<2x8xf32>"
}

function_rule! {
    /// A reshape keeps every element, so the new sizes multiply to the old count. They are the result's sizes, and one
    /// of them may be -1, which stands for whatever is left.
    RESHAPE = "tosa.reshape", "A reshape keeps the number of elements",
    ("%a: tensor<2x6xf32>") "%shape = tosa.const_shape {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>\n  \
    %b = tosa.reshape %a, %shape : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<3x" ["6" => "4"] "xf32>"
}

function_rule! {
    /// `pad`, `slice` and `tile` keep the rank, and take a list with an entry for each axis. Padding has two for each:
    /// the elements before and those after, which add to the size. No padding is negative and no multiple is below 1,
    /// except that -1 stands for a number that is not yet known.
    EACH_AXIS = "tosa.each-axis", "Padding, slices and multiples are given for each axis",
    ("%a: tensor<2x3xf32>, %zero: tensor<1xf32>")
    "%pads = tosa.const_shape {values = dense<[1, 1, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>\n  \
    %b = tosa.pad %a, %pads, %zero : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<" ["3" => "4"] "x5xf32>"
}

function_rule! {
    /// `perms` names each axis of the input once. Axis `i` of the result is axis `perms[i]` of the input, and has its size.
    TRANSPOSE = "tosa.transpose", "A transpose puts the input's sizes in the order of its permutation",
    ("%a: tensor<2x3x4xf32>") "%b = tosa.transpose %a {perms = array<i32: 2, 0, 1>} : (tensor<2x3x4xf32>) -> tensor<"
    ["3x4x2" => "4x2x3"] "xf32>"
}

pub fn verify_concat(ir: &Ir, op: Op) -> Result {
    let (c, inputs) = (Checker { ir, op, rule: &CONCAT }, ir.operand_types(op));
    ensure!(c, !inputs.is_empty(), "expect at least one input");
    for operand in 0..inputs.len() {
        c.keeps_elements(operand)?;
    }
    let (element, shapes) =
        (ir.element_type(inputs[0]), inputs.iter().filter_map(|&ty| ir.shape(ty)).collect::<Vec<_>>());
    let Some(first) = shapes.first() else { return c.result_fits(ir.unranked_tensor_type(element)) };
    ensure!(
        c.under(&AXIS),
        (0..first.len() as i64).contains(&c.axis()),
        "expect axis to be within range 0 < axis < rank(input1[firstRankedTensorIdx]), got {}",
        c.axis()
    );
    let (axis, are_ranked) = (c.axis() as usize, shapes.len() == inputs.len());
    if are_ranked {
        verify_against_first(c, &shapes, axis)?;
    }
    let mut joined = first.to_vec();
    joined[axis] = if are_ranked { sum_along(&shapes, axis) } else { DYNAMIC };
    if let Some(written) = c.result_shape().filter(|_| are_ranked) {
        let (rank, sum) = (first.len(), joined[axis]);
        ensure!(c, written.len() == rank, "expect output rank to match inputs rank, got {} vs {rank}", written.len());
        if !compatible_dims(sum, written[axis]) {
            let message = format!(
                "requires sum of axis dimensions of input1 equal to output axis dimension, got {sum} and {}",
                written[axis]
            );
            return Err(c.with_result(c.error(message), ir.tensor_type(&joined, element)));
        }
    }
    for shape in shapes {
        for (dim, (known, &size)) in joined.iter_mut().zip(shape).enumerate() {
            if dim != axis && !refine(known, size) {
                let message = format!("Cannot concat tensors with different sizes on the non-axis dimension {dim}");
                return Err(ir
                    .error(op, &CONCAT, message)
                    .followed_by(c.error("failed to infer returned types".into())));
            }
        }
    }
    c.result_fits(ir.tensor_type(&joined, element))
}

fn sum_along(shapes: &[&[i64]], axis: usize) -> i64 {
    let sum =
        shapes.iter().try_fold(0i64, |sum, shape| sum.checked_add(shape[axis]).filter(|_| shape[axis] != DYNAMIC));
    sum.unwrap_or(DYNAMIC)
}

fn verify_against_first(c: Checker, shapes: &[&[i64]], axis: usize) -> Result {
    let first = shapes[0];
    for (number, shape) in shapes.iter().enumerate().skip(1) {
        ensure!(
            c,
            shape.len() == first.len(),
            "expect all operands to have the same rank, but got {} vs {} on operands 0 and {number}",
            first.len(),
            shape.len()
        );
        for (dim, (&size, &wanted)) in shape.iter().zip(first).enumerate() {
            ensure!(
                c,
                dim == axis || compatible_dims(size, wanted),
                "expect all operand shapes to have the same sizes on non-axis dimensions, but got {size} vs {wanted} at \
                 index {dim} on operands 0 and {number}"
            );
        }
    }
    Ok(())
}

pub fn verify_reshape(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &RESHAPE };
    c.keeps_elements(0)?;
    let sizes = c.constant(1);
    if let Some(sizes) = &sizes {
        verify_new_sizes(c, sizes)?;
    }
    let element = ir.element_type(c.operand(0));
    if element == ir.element_type(c.result()) {
        return Ok(());
    }
    let given = match sizes.filter(|sizes| sizes.iter().all(|&size| size >= 0)) {
        Some(sizes) => ir.tensor_type(&sizes, element),
        None => ir.with_element_type(c.result(), element),
    };
    Err(c.under(&ELEMENTS).not_as_inferred(given))
}

fn verify_new_sizes(c: Checker, sizes: &[i64]) -> Result {
    ensure!(c, sizes.iter().filter(|&&size| size == -1).count() <= 1, "expected at most one target dimension to be -1");
    let Some(written) = c.result_shape() else { return Ok(()) };
    ensure!(c, sizes.len() == written.len(), "new shape does not match result rank");
    for (&size, &written) in sizes.iter().zip(written) {
        ensure!(c, size == -1 || compatible_dims(size, written), "new shape is inconsistent with result shape");
        ensure!(c, size >= -1 || size == DYNAMIC, "new shape has invalid tensor dimension size {size}");
    }
    let Some(count) = c.ir.element_count(c.operand(0)) else { return Ok(()) };
    if let Some(new_count) = c.ir.element_count(c.result()) {
        ensure!(c, count == new_count, "cannot reshape {count} elements into {new_count}");
    }
    let known = sizes.iter().filter(|&&size| size > 0).fold(1u64, |product, &size| product.saturating_mul(size as u64));
    let fits = if sizes.iter().all(|&size| size > 0) { known == count } else { known <= count };
    ensure!(c, fits, "cannot reshape {count} elements into {known}");
    Ok(())
}

pub fn verify_pad(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &EACH_AXIS };
    c.keeps_elements(0)?;
    c.keeps_elements(2)?;
    let Some((input, output)) = c.operand_shape(0).zip(c.result_shape()) else { return Ok(()) };
    let rank = input.len();
    ensure!(
        c,
        rank == output.len(),
        "expect same input and output tensor rank, but got inputRank: {rank}, outputRank: {}",
        output.len()
    );
    let Some(padding) = c.constant(1) else { return Ok(()) };
    let count = padding.len();
    ensure!(c, count == 2 * rank, "padding tensor must have {rank} * 2 = {} elements, but got {count}", 2 * rank);
    for dim in 0..rank {
        let (size, before, after, written) = (input[dim], padding[2 * dim], padding[2 * dim + 1], output[dim]);
        ensure!(
            c,
            before >= -1 && after >= -1,
            "invalid padding values at dimension {dim}: values must be non-negative or -1 for dynamic padding, got \
             [{before}, {after}]"
        );
        let padded = size.saturating_add(before).saturating_add(after);
        ensure!(
            c,
            size == DYNAMIC || compatible_dims(padded, written),
            "mismatch in output shape at dimension {dim}: expected {size} + {before} + {after} = {padded}, but got {written}"
        );
    }
    Ok(())
}

pub fn verify_slice(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &EACH_AXIS };
    c.keeps_elements(0)?;
    let Some(rank) = ir.rank(c.operand(0)) else { return Ok(()) };
    if let Some(written) = ir.rank(c.result()) {
        ensure!(c, rank == written, "expect input1 and output to have the same ranks, got {rank} and {written}");
    }
    for (name, operand) in [("start", 1), ("size", 2)] {
        ensure!(c, c.length(c.operand(operand)) == rank as i64, "length of {name} is not equal to rank of input shape");
    }
    Ok(())
}

pub fn verify_tile(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &EACH_AXIS };
    c.keeps_elements(0)?;
    let length = c.length(c.operand(1)) as usize;
    match (ir.rank(c.operand(0)), ir.rank(c.result())) {
        (Some(rank), written) => {
            ensure!(c, rank == length, "expect 'multiples' to have rank {rank} but got {length}.");
            ensure!(c, written.is_none_or(|written| written == rank), "expect same input and output tensor rank.");
        }
        (None, Some(rank)) => {
            ensure!(c, rank == length, "expect 'multiples' array to have length {rank} but got {length}.")
        }
        (None, None) => {}
    }
    let are_positive = c.constant(1).into_iter().flatten().all(|multiple| multiple > 0 || multiple == -1);
    ensure!(c, are_positive, "expect element of 'multiples' to be positive integer or -1.");
    Ok(())
}

pub fn verify_transpose(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &TRANSPOSE };
    let (order, input, output) = (c.ints("perms"), c.operand_shape(0), c.result_shape());
    let has_rank_of = |side: &str, shape: Option<&[i64]>| match shape.map(<[i64]>::len) {
        Some(rank) if rank != order.len() => Err(
            c.error(format!("expected perms attribute to have size {rank} ({side} rank) but got size {}", order.len()))
        ),
        _ => Ok(()),
    };
    has_rank_of("input", input)?;
    let are_equal = input.zip(output).is_none_or(|(input, output)| input.len() == output.len());
    ensure!(c, are_equal, "expected input tensor rank to equal result tensor rank");
    has_rank_of("output", output)?;
    let mut sorted = order.to_vec();
    sorted.order();
    ensure!(c, sorted.into_iter().eq(0..order.len() as i64), "expected valid permutation indices");

    let Some((input, output)) = input.zip(output) else { return Ok(()) };
    let given: Vec<_> = order.iter().map(|&axis| input[axis as usize]).collect();
    let message = match ir.element_count(c.operand(0)).zip(ir.element_count(c.result())) {
        Some((count, written)) if count != written => {
            format!("expected input1 and output to have same numbers of elements, got {count} and {written}")
        }
        _ => match (0..given.len()).find(|&dim| !compatible_dims(given[dim], output[dim])) {
            Some(dim) => format!(
                "expected output tensor dim {dim} to match input dim {} with value of {}",
                order[dim], given[dim]
            ),
            None => return Ok(()),
        },
    };
    Err(c.with_result(c.error(message), ir.tensor_type(&given, ir.element_type(c.result()))))
}
