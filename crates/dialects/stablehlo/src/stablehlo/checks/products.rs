//! Products of vectors, matrices and batches of them.

use irlab_ir::*;

use crate::checker::*;

function_rule! {
    /// A dot product multiplies elements in pairs along the contracting dimensions, and sums them. So those dimensions
    /// pair up with equal sizes, as do the batching ones. The result has the batching dimensions, then what is left of
    /// the left operand, then what is left of the right.
    DOT = "stablehlo.dot", "A product contracts dimensions of equal size",
    ("%a: tensor<2x3xf32>, %b: tensor<3x4xf32>") "%c = stablehlo.dot_general %a, %b, contracting_dims = [1] x ["
    ["1" => "0"] "]\n    : (tensor<2x3xf32>, tensor<3x4xf32>) -> tensor<2x4xf32>"
}

function_rule! {
    /// A precision is given for each of the two operands, or for neither. An `algorithm` fixes the precision itself, so
    /// it goes only with `DEFAULT`.
    PRECISION = "stablehlo.precision", "A product has one precision for each operand",
    ("%a: tensor<3xf32>") "%b = stablehlo.dot %a, %a, precision = [HIGH, HIGH" [", HIGH" => ""]
    "] : (tensor<3xf32>, tensor<3xf32>) -> tensor<f32>"
}

/// Checks the precisions, and says whether all are the default.
pub fn precision(c: &Checker) -> Result<bool> {
    let rule = c.rule.replace(&PRECISION);
    let cases = c.ir.attr(c.op, "precision_config").and_then(|attr| c.ir.as_array(attr)).unwrap_or_default();
    ensure!(c, cases.len() <= 2, "expects precision config to be empty or have <= 2 elements, got {}", cases.len());
    c.under(rule);
    Ok(cases.iter().all(|&case| c.ir.as_enum(case) == Some(0)))
}

pub fn result_has_shape(c: &Checker, sizes: &[i64]) -> Result {
    if compatible_sizes(sizes, c.shape(c.result())) {
        return Ok(());
    }
    let error = c.error(format_args!(
        "inferred shape '[{}]' is incompatible with return type of operation {}",
        List(sizes),
        c.quote(c.result())
    ));
    Err(c.with_results(error, &[c.ir.tensor_type(sizes, c.element(c.result()))]))
}

pub fn dot(c: &Checker) -> Result {
    c.under(&DOT);
    precision(c)?;
    let (lhs, rhs) = (c.sizes(0), c.sizes(1));
    let fits = matches!((lhs.len(), rhs.len()), (1 | 2, 1 | 2)) && compatible_dims(lhs[lhs.len() - 1], rhs[0]);
    if !fits {
        let help =
            "`dot` takes vectors or matrices, and the last size of the first must be the first size of the second.";
        return Err(c.error(format_args!("expected both lhs/rhs ranks to be either 1 or 2")).help(help));
    }
    result_has_shape(c, &[&lhs[..lhs.len() - 1], &rhs[1..]].concat())
}

pub fn dot_general(c: &Checker) -> Result {
    c.under(&DOT);
    let is_default = precision(c)?;
    let lists = [0, 1, 2, 3].map(|index| c.field("dot_dimension_numbers", index));
    let names = [
        "lhs_batching_dimensions",
        "rhs_batching_dimensions",
        "lhs_contracting_dimensions",
        "rhs_contracting_dimensions",
    ];
    let kinds = [("batching", 0), ("contracting", 2)];
    for (kind, first) in kinds {
        ensure!(
            c,
            lists[first].len() == lists[first + 1].len(),
            "lhs and rhs should have the same number of {kind} dimensions"
        );
    }
    for side in 0..2 {
        c.distinct(&lists[side], &lists[side + 2], names[side], names[side + 2])?;
    }
    for list in [0, 2, 1, 3] {
        let rank = len(c.sizes(list % 2));
        for &dim in &lists[list] {
            ensure!(c, in_range(dim, rank), "{} value: {dim} is out of range: [0, {rank})", names[list]);
        }
    }
    for (kind, first) in kinds {
        for (&left, &right) in lists[first].iter().zip(&lists[first + 1]) {
            let (left_size, right_size) = (at(c.sizes(0), left), at(c.sizes(1), right));
            if !compatible_dims(left_size, right_size) {
                let help = format!(
                    "Dimension {left} of the left operand has size {left_size}, and is paired with \
                    dimension {right} of the right one, which has size {right_size}."
                );
                return Err(c.error(format_args!("{kind} dimension sizes must match for lhs/rhs")).help(help));
            }
        }
    }
    let mut sizes: Vec<_> =
        lists[0].iter().zip(&lists[1]).map(|(&left, &right)| at(c.sizes(0), left).max(at(c.sizes(1), right))).collect();
    for side in 0..2 {
        let free = (0..len(c.sizes(side))).filter(|dim| !lists[side].contains(dim) && !lists[side + 2].contains(dim));
        sizes.extend(free.map(|dim| at(c.sizes(side), dim)));
    }
    result_has_shape(c, &sizes)?;
    c.under(&PRECISION);
    ensure!(
        c,
        is_default || !c.ir.has_attr(c.op, "algorithm"),
        "must specify DEFAULT precision config when algorithm is set."
    );
    Ok(())
}
