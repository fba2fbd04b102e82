//! Ops that stand for single operations of the XLA compiler.

use irlab_ir::*;
use irlab_verify::SymbolTables;

use super::calls::{UNDEFINED, named_function};
use super::values::{check_inferred, not_inferred};
use crate::tf::operands::{Tensors, joined};

macro_rules! reduce_window {
    ($reducer:literal, $window:literal) => {
        concat!(
            "func.func private @max", $reducer, " -> tensor<f32>\n",
            one_op!("XlaReduceWindow"(x: "tensor<8xf32>", init: "tensor<f32>"; window = "2": $window; strides = "1": "tensor<1xi32>";
                base = "1": "tensor<1xi32>"; dilations = "1": "tensor<1xi32>"; padding = "0": "tensor<1x2xi32>") "computation = @max" -> "tensor<7xf32>")
        )
    };
}

macro_rules! less {
    () => {
        "func.func @less(%a: tensor<f32>, %b: tensor<f32>, %c: tensor<i32>, %d: tensor<i32>) -> tensor<i1> {
  %less = \"tf.Less\"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<i1>
  return %less : tensor<i1>
}
"
    };
}

rule! {
    /// XLA does not broadcast by lining up the last dimensions. `broadcast_dims` says, for each dimension of the
    /// operand with the lower rank, which one of the other it matches. It may be empty only for equal ranks or a
    /// scalar. A dimension that an op names must exist.
    DIMENSIONS = "tf.xla-dimensions", "An XLA op names each dimension that it means",
    bad: one_op!("XlaBroadcastHelper"(a: "tensor<2x3xf32>", b: "tensor<3xf32>"; dims = "5": "tensor<1xi32>") -> "(tensor<2x3xf32>, tensor<1x3xf32>)"),
    good: one_op!("XlaBroadcastHelper"(a: "tensor<2x3xf32>", b: "tensor<3xf32>"; dims = "1": "tensor<1xi32>") -> "(tensor<2x3xf32>, tensor<1x3xf32>)"),
}

rule! {
    /// A window is described by constant operands. Its sizes, strides and dilations are lists with a number for
    /// each dimension, and its padding has a pair for each.
    WINDOW = "tf.xla-window", "A window is described by a list for each of its properties",
    bad: reduce_window!("(tensor<f32>, tensor<f32>)", "tensor<2xi32>"),
    good: reduce_window!("(tensor<f32>, tensor<f32>)", "tensor<1xi32>"),
}

rule! {
    /// The function that an XLA op applies to elements becomes a region of the compiled op. It is one block. It
    /// takes two elements, and if it selects between them it gives one truth value.
    COMPUTATION = "tf.xla-computation", "An XLA computation combines two elements",
    bad: reduce_window!("(tensor<f32>)", "tensor<1xi32>"),
    good: reduce_window!("(tensor<f32>, tensor<f32>)", "tensor<1xi32>"),
}

rule! {
    /// A variadic reduction or sort walks through several tensors in step, so they have one shape. A reduction
    /// has a scalar to start from for each. The first version also needs one element type.
    IN_STEP = "tf.xla-variadic", "Tensors that are reduced or sorted together are alike",
    bad: concat!(less!(), one_op!("XlaVariadicSort"(keys: "tensor<4xf32>", values: "tensor<5xi32>", axis: "tensor<i32>") "comparator = @less, is_stable = true" -> "(tensor<*xf32>, tensor<*xi32>)")),
    good: concat!(less!(), one_op!("XlaVariadicSort"(keys: "tensor<4xf32>", values: "tensor<4xi32>", axis: "tensor<i32>") "comparator = @less, is_stable = true" -> "(tensor<*xf32>, tensor<*xi32>)")),
}

pub fn broadcast_helper(ir: &Ir, op: Op) -> Result {
    let fail = |message: &str| Err(not_inferred(ir, op, ir.error(op, &DIMENSIONS, message)));
    let mut types = [0, 1].map(|index| ir.operand_type(op, index));
    let (Some(left), Some(right), Some(axes)) = (ir.shape(types[0]), ir.shape(types[1]), ir.operand_ints(op, 2)) else {
        return check_inferred(ir, op, &types.map(|ty| ir.unranked_tensor_type(ir.element_type(ty))));
    };
    let (index, small, large) = if left.len() < right.len() { (0, left, right) } else { (1, right, left) };
    if axes.is_empty() && !small.is_empty() && small.len() != large.len() {
        return fail(
            "if broadcast_dims is empty, both arguments must have equal rank or at least one argument must be a scalar",
        );
    }
    if !axes.is_empty() {
        if axes.len() != small.len() {
            return fail("broadcast_dims must have size equal to the smaller argument rank");
        }
        let mut sizes = vec![None; large.len()];
        for (&axis, &size) in axes.iter().zip(small) {
            match usize::try_from(axis).ok().and_then(|axis| sizes.get_mut(axis)) {
                None => return fail("out of range broadcast dim"),
                Some(Some(_)) => return fail("broadcast_dims has duplicates"),
                Some(slot) => *slot = Some(size),
            }
        }
        let shape: Vec<_> = sizes.into_iter().map(|size| size.unwrap_or(1)).collect();
        types[index] = ir.tensor_type(&shape, ir.element_type(types[index]));
    }
    check_inferred(ir, op, &types)
}

pub fn dynamic_dimension(ir: &Ir, op: Op) -> Result {
    let element = ir.element_type(ir.operand_type(op, 0));
    let Some(shape) = ir.operand_shape(op, 0) else {
        return check_inferred(ir, op, &[ir.unranked_tensor_type(element)]);
    };
    let (axis, rank) = (ir.operand_int(op, 1), shape.len() as i64);
    if let Some(axis) = axis.filter(|axis| !(0..rank).contains(axis)) {
        return Err(not_inferred(
            ir,
            op,
            ir.error(op, &DIMENSIONS, format!("dim_index ({axis}) is out of range [0, {rank})")),
        ));
    }
    let shape: Vec<_> = (0..)
        .zip(shape)
        .map(|(index, &size)| if axis.is_none_or(|axis| axis == index) { DYNAMIC } else { size })
        .collect();
    check_inferred(ir, op, &[ir.tensor_type(&shape, element)])
}

pub fn convolution(ir: &Ir, op: Op) -> Result {
    let [Some(strides), Some(padding), Some(left), Some(right), Some(groups)] =
        [2, 3, 4, 5, 6].map(|index| ir.constant_shape(op, index))
    else {
        return Ok(());
    };
    require!(strides.len() == 1, ir, op, WINDOW, "expects window_stride to be a vector");
    require!(matches!(padding, [_, 2]), ir, op, WINDOW, "expects padding to be a matrix with minor dimension 2");
    // The slip in the last word is TensorFlow's.
    require!(left.len() == 1, ir, op, WINDOW, "expects lhs_dilation to be a vecotr");
    require!(right.len() == 1, ir, op, WINDOW, "expects rhs_dilation to be a vecotr");
    require!(groups.is_empty(), ir, op, WINDOW, "expects feature_group_count to be a scalar");
    Ok(())
}

fn check_padding(ir: &Ir, op: Op, index: usize) -> Result {
    let shape = ir.constant_shape(op, index).unwrap_or(&[0, 2]);
    require!(
        matches!(shape, [_, 2]),
        ir,
        op,
        WINDOW,
        "expects padding to be a matrix with minor dimension 2, got {}",
        joined(shape)
    );
    Ok(())
}

fn check_length(ir: &Ir, op: Op, index: usize, space: &str) -> Result {
    let Some((shape, rank)) = ir.constant_shape(op, index).zip(ir.operand_rank(op, 0)) else { return Ok(()) };
    let (name, length) =
        (&ir.schema(op).operands[index].name, shape.iter().fold(1i64, |count, &size| count.saturating_mul(size)));
    require!(
        length == rank,
        ir,
        op,
        WINDOW,
        "expects the size of {name}{space}to be equal to the input rank ({length} vs. {rank})"
    );
    Ok(())
}

pub fn reduce_window(ir: &Ir, op: Op) -> Result {
    for index in 2..6 {
        let rank = ir.constant_shape(op, index).map_or(1, <[_]>::len);
        require!(
            rank == 1,
            ir,
            op,
            WINDOW,
            "expects the rank of {}to be 1, got {rank}",
            ir.schema(op).operands[index].name
        );
        check_length(ir, op, index, " ")?;
    }
    check_padding(ir, op, 6)
}

pub fn select_and_scatter(ir: &Ir, op: Op) -> Result {
    (1..3).try_for_each(|index| check_length(ir, op, index, ""))?;
    check_padding(ir, op, 3)
}

fn binary_function<'c>(
    ir: &Ir<'c>,
    op: Op,
    symbols: &mut SymbolTables,
    attr: &str,
    role: &str,
) -> Result<&'c Signature> {
    let function = named_function(ir, symbols, op, attr)
        .ok_or_else(|| op_error!(ir, op, UNDEFINED, "has no {role} function specified"))?;
    let count = function.signature.inputs.len();
    require!(
        count == 2,
        ir,
        op,
        COMPUTATION,
        "expects {role} function to take 2 parameters, but has {count} parameter(s)"
    );
    Ok(function.signature)
}

pub fn window_reducer(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    binary_function(ir, op, symbols, "computation", "reduction").map(drop)
}

pub fn selector_and_scatterer(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    let results = &binary_function(ir, op, symbols, "select", "select")?.results;
    let decides = matches!(results[..], [only] if ir.is_shaped(only) && ir.element_type(only) == Type::I1);
    require!(
        decides,
        ir,
        op,
        COMPUTATION,
        "expects select function to return a single boolean result but got {}",
        ir.quoted_types(&results[..results.len().min(1)])
    );
    binary_function(ir, op, symbols, "scatter", "scatter").map(drop)
}

pub fn same_dtypes(ir: &Ir, op: Op) -> Result {
    let types = ir.types_of(ir.operand_group(op, "input"));
    require!(!types.is_empty(), ir, op, IN_STEP, "No input");
    let agree = types.iter().all(|&ty| ir.element_type(ty) == ir.element_type(types[0]));
    require!(agree, ir, op, IN_STEP, "This version is limited to operands of the same dtype");
    Ok(())
}

fn check_same_shape(ir: &Ir, op: Op, name: &str, index: usize) -> Result {
    let known = |index| ir.operand_shape(op, index).filter(|shape| !shape.contains(&DYNAMIC));
    let Some((first, shape)) = known(0).zip(known(index)) else { return Ok(()) };
    require!(
        first == shape,
        ir,
        op,
        IN_STEP,
        "{name}[{index}] has shape [{}] different than the shape of {name}[0]: {}",
        joined(shape),
        joined(first)
    );
    Ok(())
}

pub fn variadic_reduce(ir: &Ir, op: Op) -> Result {
    let [count, starts] = [0, 1].map(|group| ir.operand_range(op, group).len());
    require!(count > 0, ir, op, IN_STEP, "No inputs");
    require!(
        count == starts,
        ir,
        op,
        IN_STEP,
        "Number of inputs ({count}) is different than number of init_values ({starts})"
    );
    for index in 0..count {
        check_same_shape(ir, op, "inputs", index)?;
        let shape = ir.operand_shape(op, count + index).unwrap_or_default();
        require!(
            shape.is_empty(),
            ir,
            op,
            IN_STEP,
            "init_values[{index}] must be a scalar but got [{}]",
            joined(shape)
        );
    }
    let exist = ir.operand_rank(op, 0).is_none_or(|rank| ir.array_len(op, "dimensions_to_reduce") as i64 <= rank);
    require!(exist, ir, op, DIMENSIONS, "Invalid dimensions_to_reduce argument to XlaVariadicReduceV2");
    Ok(())
}

pub fn variadic_sort(ir: &Ir, op: Op) -> Result {
    let count = ir.operands(op).len() - 1;
    (0..count).try_for_each(|index| check_same_shape(ir, op, "input", index))?;
    require!(
        ir.constant_shape(op, count).is_none_or(<[_]>::is_empty),
        ir,
        op,
        DIMENSIONS,
        "dimension must be a scalar"
    );
    Ok(())
}

fn check_one_block(ir: &Ir, op: Op, symbols: &mut SymbolTables, attr: &str) -> Result {
    let function = named_function(ir, symbols, op, attr).ok_or_else(|| op_error!(ir, op, UNDEFINED, "No {attr}"))?;
    require!(
        ir.only_block(ir.regions(function.op)[0]).is_some(),
        ir,
        op,
        COMPUTATION,
        "{attr} has more than one block"
    );
    Ok(())
}

pub fn reducer(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    check_one_block(ir, op, symbols, "reducer")
}

pub fn comparator(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    check_one_block(ir, op, symbols, "comparator")
}
