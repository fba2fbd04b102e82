//! Ops that cut a box out of a tensor, or put one around it.

use irlab_ir::*;

use crate::checker::*;
use crate::stablehlo::types::Dim;

function_rule! {
    /// A slice has a range `start:limit:stride` for each dimension, with `0 <= start <= limit <= size` and a positive
    /// stride. Nothing wraps around or is clipped, as in Python. It takes `(limit - start) / stride` elements, rounded
    /// up.
    SLICE = "stablehlo.slice", "A slice stays inside its operand",
    ("%a: tensor<8xf32>") "%b = stablehlo.slice %a [4:" ["9" => "8"] "] : (tensor<8xf32>) -> tensor<4xf32>"
}

function_rule! {
    /// The corner of the box is known only at run time: one scalar for each dimension, all of one type. It is moved as
    /// far as needed to keep the box inside the operand, which works only if the box is no bigger than the operand.
    DYNAMIC_SLICE = "stablehlo.dynamic-slice", "A dynamic slice has an index for each dimension, and fits",
    ("%a: tensor<4xf32>, %i: tensor<i32>") "%b = stablehlo.dynamic_slice %a, %i, sizes = [" ["5" => "2"]
    "] : (tensor<4xf32>, tensor<i32>) -> tensor<2xf32>"
}

function_rule! {
    /// Each dimension grows by `low + high`, and by `interior` between each two elements. The edges may be negative,
    /// which cuts elements off, but the interior may not, and neither may the size that is left.
    PAD = "stablehlo.pad", "A padded size is the operand's plus the padding",
    ("%a: tensor<3xf32>, %zero: tensor<f32>")
    "%b = stablehlo.pad %a, %zero, low = [1], high = [1], interior = [1]\n    : (tensor<3xf32>, tensor<f32>) -> tensor<"
    ["5" => "7"] "xf32>"
}

pub fn has_even_lists(ir: &Ir, op: Op) -> bool {
    let lengths: Vec<_> = ir.inherent_attrs(op).filter_map(|(_, list)| Some(ir.as_dense_array(list)?.len())).collect();
    lengths.windows(2).all(|pair| pair[0] == pair[1])
}

pub fn slice(c: &Checker) -> Result<Types> {
    c.under(&SLICE);
    let [starts, limits, strides] = ["start_indices", "limit_indices", "strides"].map(|name| c.ints(name));
    let mut dims = c.dims(c.operand(0));
    ensure!(
        c,
        starts.len() == dims.len(),
        "the number of elements in start_indices ({}) does not match the rank of the operand ({})",
        starts.len(),
        dims.len()
    );
    for (index, dim) in dims.iter_mut().enumerate() {
        let (start, limit, stride, most) = (starts[index], limits[index], strides[index], dim.limit());
        let noun = if dim.size == DYNAMIC { "bound" } else { "size" };
        ensure!(c, start >= 0, "negative start index {start} in dimension {index}");
        ensure!(
            c,
            most == DYNAMIC || limit <= most,
            "limit index {limit} is larger than dimension {noun} {most} in dimension {index}"
        );
        ensure!(c, start <= limit, "start index {start} is larger than limit index {limit} in dimension {index}");
        ensure!(c, stride > 0, "stride must be positive but got {stride} in dimension {index}");
        *dim = Dim::new(((limit - start) as u64).div_ceil(stride as u64) as i64);
    }
    c.shaped_as(&dims)
}

fn same_index_types(c: &Checker, indices: &[Type]) -> Result {
    ensure!(
        c,
        indices.iter().all(|&ty| c.element(ty) == c.element(indices[0])),
        "start indices must have same element type"
    );
    Ok(())
}

pub fn dynamic_slice(c: &Checker) -> Result<Types> {
    c.under(&DYNAMIC_SLICE);
    let (sizes, count, rank) = (c.ints("slice_sizes"), c.operands.len() - 1, c.sizes(0).len());
    ensure!(
        c,
        sizes.len() == count,
        "has mismatched number of slice sizes ({}) and number of start indices ({count})",
        sizes.len()
    );
    ensure!(c, count == rank, "has mismatched number of start indices ({count}) and the rank of operand ({rank})");
    same_index_types(c, &c.operands[1..])?;
    for (index, (&size, &whole)) in sizes.iter().zip(c.sizes(0)).enumerate() {
        ensure!(c, size >= 0, "has negative size index to dynamic slice: {size}");
        ensure!(
            c,
            whole == DYNAMIC || size <= whole,
            "has slice size {size} greater than dimension size {whole} in dimension {index} of operand"
        );
    }
    c.shaped(&sizes)
}

pub fn update_slice(c: &Checker) -> Result<Types> {
    c.under(&DYNAMIC_SLICE);
    let (update, count, rank) = (c.sizes(1), c.operands.len() - 2, c.sizes(0).len());
    ensure!(c, update.len() == rank, "update rank does not match operand rank: {} vs {rank}.", update.len());
    ensure!(c, count == rank, "expects number of start_indices to match operand rank: {count} vs {rank}.");
    same_index_types(c, &c.operands[2..])?;
    for (index, (&size, &whole)) in update.iter().zip(c.sizes(0)).enumerate() {
        ensure!(
            c,
            whole == DYNAMIC || size <= whole,
            "expects size at dimension {index} of update to be in range [0, {whole}]. Got: {size}."
        );
    }
    Ok(smallvec![c.operand(0)])
}

pub fn real_dynamic_slice(c: &Checker) -> Result {
    c.under(&DYNAMIC_SLICE);
    let (rank, count) = (len(c.sizes(0)), c.sizes(1));
    ensure!(
        c,
        count == [rank],
        "has mismatched number of operand rank ({rank}) and start_indices size ({})",
        List(count)
    );
    Ok(())
}

fn padded(size: i64, [low, high, interior]: [i64; 3]) -> i64 {
    size.saturating_add(low).saturating_add(high).saturating_add((size.max(1) - 1).saturating_mul(interior))
}

pub fn pad(c: &Checker) -> Result<Types> {
    c.under(&PAD);
    let lists = ["edge_padding_low", "edge_padding_high", "interior_padding"].map(|name| c.ints(name));
    let mut dims = c.dims(c.operand(0));
    ensure!(
        c,
        lists[0].len() == dims.len(),
        "edge_padding_low length ({}) must match operand rank ({})",
        lists[0].len(),
        dims.len()
    );
    for (index, dim) in dims.iter_mut().enumerate() {
        let amounts = lists.each_ref().map(|list| list[index]);
        ensure!(c, amounts[2] >= 0, "Interior padding cannot be negative: {}", amounts[2]);
        let (noun, known) = if dim.size == DYNAMIC { ("bound", &mut dim.bound) } else { ("size", &mut dim.size) };
        if *known != DYNAMIC {
            *known = padded(*known, amounts);
            ensure!(c, *known >= 0, "Padding result in negative {noun} for dimension {index}");
        }
    }
    c.shaped_as(&dims)
}

pub fn dynamic_pad(c: &Checker) -> Result {
    c.under(&PAD);
    let (rank, count) = (len(c.sizes(0)), at(c.sizes(2), 0));
    ensure!(c, count == rank, "padding operands size ({count}) must match operand rank ({rank})");
    let Some(interior) = c.constant(4) else { return Ok(()) };
    for &amount in &interior {
        ensure!(c, amount >= 0, "interior_padding must be non-negative, but got {amount}");
    }
    let (Some(low), Some(high)) = (c.constant(2), c.constant(3)) else { return Ok(()) };
    for ((&size, &found), index) in c.sizes(0).iter().zip(c.shape(c.result())).zip(0..) {
        let wanted = padded(size, [&low, &high, &interior].map(|list| at(list, index)));
        ensure!(
            c,
            size == DYNAMIC || compatible_dims(wanted, found),
            "expected output dimension at index {index} to equal {wanted}, but got {found}"
        );
    }
    Ok(())
}
