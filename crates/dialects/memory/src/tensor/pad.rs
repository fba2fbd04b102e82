use irlab_ir::*;
use irlab_syntax::forms::index_list;

use super::making::{ELEMENT_REGION, yields_an_element};
use crate::shared::sizes::sum;
use crate::shared::{Ints, operand_type, result_type, shape_of};

rule! {
    /// `low` and `high` say how many elements are added before and after the source, along each dimension.
    /// So each size of the result is `low + size + high`, and the type must say so where all three are known.
    PADDED_SHAPE = "tensor.padded-shape", "A padded size is the source's plus both borders",
    bad: "func.func @f(%t: tensor<4xf32>, %z: f32) {\n  %p = tensor.pad %t low[1] high[1] {\n  ^bb0(%i: index):\n    tensor.yield %z : f32\n  } : tensor<4xf32> to tensor<5xf32>\n  return\n}",
    good: "func.func @f(%t: tensor<4xf32>, %z: f32) {\n  %p = tensor.pad %t low[1] high[1] {\n  ^bb0(%i: index):\n    tensor.yield %z : f32\n  } : tensor<4xf32> to tensor<6xf32>\n  return\n}",
}

/// The operand group and the attribute of each border.
pub const BORDERS: [(&str, &str); 2] = [("low", "static_low"), ("high", "static_high")];

pub fn padded_shape(source: &[i64], low: &[i64], high: &[i64]) -> Ints {
    source.iter().zip(low).zip(high).map(|((&size, &low), &high)| sum(sum(size, low), high)).collect()
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let (source, result) = (operand_type(ir, op, 0), result_type(ir, op));
    let (shape, written) = (shape_of(ir, ir.operand(op, 0)), shape_of(ir, ir.result(op)));
    let borders = BORDERS.map(|(_, attr)| ir.attr_ints(op, attr));
    let (source_text, result_text) = (ir.show(source), ir.show(result));
    require_plain!(
        borders.iter().all(|border| border.len() == shape.len()),
        ir,
        op,
        PADDED_SHAPE,
        "failed to infer expectedType from sourceType '{source_text}', specified resultType is '{result_text}'"
    );
    let inferred = padded_shape(shape, &borders[0], &borders[1]);
    let fits = inferred.len() == written.len()
        && inferred.iter().zip(written).all(|(&inferred, &written)| inferred == written || inferred == DYNAMIC);
    require_plain!(
        fits,
        ir,
        op,
        PADDED_SHAPE,
        "specified type '{result_text}' does not match the inferred type '{}'",
        ir.show(ir.tensor_type(&inferred, ir.element_type(source)))
    );
    BORDERS.iter().zip(&borders).try_for_each(|((group, _), numbers)| {
        index_list::verify(ir, op, &PADDED_SHAPE, group, shape.len(), numbers, ir.operand_group(op, group))
    })
}

pub fn verify_border(ir: &Ir, op: Op) -> Result {
    let (arguments, rank) = (ir.arguments(ir.body(op, 0)), shape_of(ir, ir.result(op)).len());
    require_plain!(arguments.len() == rank, ir, op, ELEMENT_REGION, "expected the block to have {rank} arguments");
    for (&argument, number) in arguments.iter().zip(1..) {
        require!(
            ir.type_of(argument) == Type::INDEX,
            ir,
            op,
            ELEMENT_REGION,
            "expected block argument {number} to be an index"
        );
    }
    require!(yields_an_element(ir, op), ir, op, ELEMENT_REGION, "expected yield type to match shape element type");
    Ok(())
}
