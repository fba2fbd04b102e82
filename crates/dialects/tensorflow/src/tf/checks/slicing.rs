//! Ops that cut a box out of a tensor.

use irlab_ir::*;

use crate::tf::operands::Tensors;

rule! {
    /// A slice has a start and a size for each dimension, in two lists. It lies within the tensor, and the
    /// result has those sizes. A size of -1 means all the rest.
    SLICE = "tf.slice", "A slice lies within its tensor",
    bad: one_op!("Slice"(x: "tensor<4xf32>"; begin = "3": "tensor<1xi32>"; size = "2": "tensor<1xi32>") -> "tensor<2xf32>"),
    good: one_op!("Slice"(x: "tensor<4xf32>"; begin = "2": "tensor<1xi32>"; size = "2": "tensor<1xi32>") -> "tensor<2xf32>"),
}

rule! {
    /// A strided slice is Python's `x[a:b:c, ...]`. Its starts, ends and strides are three lists with an entry
    /// for each index, and its masks have a bit for each, so there are fewer than 32. As in Python, no stride
    /// is zero, and there is at most one ellipsis.
    pub STRIDED_SLICE = "tf.strided-slice", "Each index of a strided slice has a start, an end and a stride",
    bad: one_op!("StridedSlice"(x: "tensor<8xf32>", begin: "tensor<1xi32>", end: "tensor<1xi32>"; step = "0": "tensor<1xi32>") -> "tensor<?xf32>"),
    good: one_op!("StridedSlice"(x: "tensor<8xf32>", begin: "tensor<1xi32>", end: "tensor<1xi32>"; step = "2": "tensor<1xi32>") -> "tensor<?xf32>"),
}

pub fn slice(ir: &Ir, op: Op) -> Result {
    require!(ir.may_have_rank(op, 1, 1), ir, op, SLICE, "requires begin operand to be 1D tensor");
    require!(ir.may_have_rank(op, 2, 1), ir, op, SLICE, "requires size operand to be 1D tensor");
    let length = |index| ir.element_count(ir.operand_type(op, index));
    let Some((count, size_count)) = length(1).zip(length(2)) else { return Ok(()) };
    require!(
        count == size_count,
        ir,
        op,
        SLICE,
        "requires begin and size operands to have the same number of elements"
    );
    let (input, output) = (ir.operand_shape(op, 0), ir.result_shape(op));
    require!(
        input.is_none_or(|input| input.len() as u64 == count),
        ir,
        op,
        SLICE,
        "requires number of elements in begin and size are equal to input rank"
    );
    if let Some((input, output)) = input.zip(output) {
        require!(
            input.len() == output.len(),
            ir,
            op,
            SLICE,
            "requires output to have the same rank as input, but got input rank {} and output rank {}",
            input.len(),
            output.len()
        );
    }
    let at = |list: Option<&[i64]>, index: usize| {
        list.and_then(|list| list.get(index).copied()).filter(|&size| size != DYNAMIC)
    };
    let sizes = ir.operand_ints(op, 2);
    let Some(starts) = ir.operand_ints(op, 1) else {
        let fits =
            sizes.iter().flatten().enumerate().all(|(index, &size)| at(input, index).is_none_or(|whole| size <= whole));
        require!(fits, ir, op, SLICE, "requires size[i] <= Di, even if begin[i] is unknown at compile time");
        return Ok(());
    };
    for (index, start) in starts.into_iter().enumerate() {
        let whole = at(input, index);
        let size = match at(sizes.as_deref(), index) {
            Some(-1) => whole.map(|whole| whole.saturating_sub(start)),
            size => size,
        };
        if let Some((size, written)) = size.zip(at(output, index)) {
            require!(
                size == written,
                ir,
                op,
                SLICE,
                "requires output size to have the same size of slice, got slice size {size} and output size {written}"
            );
        }
        let fits = start >= 0 && whole.is_none_or(|whole| start.saturating_add(size.unwrap_or(0)) <= whole);
        require!(fits, ir, op, SLICE, "requires 0 <= begin[i] <= begin[i] + size[i] <= Di");
    }
    Ok(())
}

pub fn strided_slice(ir: &Ir, op: Op) -> Result {
    let mut known = DYNAMIC;
    for shape in (1..4)
        .filter_map(|index| ir.constant_shape(op, index).or(ir.operand_shape(op, index)))
        .filter(|shape| !shape.contains(&DYNAMIC))
    {
        require!(shape.len() == 1, ir, op, STRIDED_SLICE, "requires begin, end and strides to be 1D tensors");
        require!(
            shape[0] < 32,
            ir,
            op,
            STRIDED_SLICE,
            "requires begin, end and strides operands with less than 32 elements"
        );
        require!(
            compatible_dims(known, shape[0]),
            ir,
            op,
            STRIDED_SLICE,
            "requires begin, end and strides to have the same number of elements"
        );
        known = shape[0];
    }
    require!(
        !ir.operand_ints(op, 3).unwrap_or_default().contains(&0),
        ir,
        op,
        STRIDED_SLICE,
        "requires non-zero strides"
    );
    require!(
        (ir.int_or_default(op, "ellipsis_mask") as u32).count_ones() <= 1,
        ir,
        op,
        STRIDED_SLICE,
        "cannot have multiple ellipses"
    );
    Ok(())
}
