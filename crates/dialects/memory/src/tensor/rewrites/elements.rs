//! Making tensors of elements, and getting the elements back.

use irlab_dialects_core::arith;
use irlab_ir::*;
use irlab_passes::*;

use super::casts::absorb_operand_casts;
use crate::shared::build::*;
use crate::shared::mixed::Mixed;
use crate::shared::{result_type, shape_of, terminator, with_shape};
use crate::tensor;

pub static EXTRACT: Patterns = Patterns(&[
    Pattern::new("ExtractFromTensorCast", "a cast does not change the elements", |rw, op| {
        let source = cast_source(rw, rw.operand(op, 0), tensor::CAST_OP)
            .filter(|&source| rw.rank(rw.type_of(source)).is_some())?;
        replace_by_new(rw, op, new_extract(rw, op, source))
    }),
    Pattern::new("ExtractElementFromIndexCast", "only the one element needs converting", |rw, op| {
        let source = cast_source(rw, rw.operand(op, 0), arith::INDEX_CAST_OP)?;
        let element = rw.create_value(new_extract(rw, op, source));
        replace_by_new(
            rw,
            op,
            rw.new_op(arith::INDEX_CAST_OP, rw.loc(op)).operands(&[element]).results(rw.result_types(op)),
        )
    }),
    Pattern::new("ExtractFromTensorGenerate", "only the one element needs computing", |rw, op| {
        let generate =
            rw.defined_by(rw.operand(op, 0), tensor::GENERATE_OP).filter(|&made| is_effect_free(rw, made))?;
        let (body, last, mut mapping) = (rw.body(generate, 0), terminator(rw, generate, 0), Mapping::default());
        mapping.values.extend(rw.arguments(body).iter().copied().zip(rw.operands(op)[1..].iter().copied()));
        for inner in rw.ops(body).filter(|&inner| inner != last).collect::<Vec<_>>() {
            rw.copy(inner, &mut mapping);
        }
        replace_by(rw, op, mapping.value(rw.operand(last, 0)))
    }),
]);

pub static INSERT: Patterns = Patterns(&[Pattern::new(
    "FoldTensorCastProducerOp",
    "the op can take the more static tensor from before the cast",
    |rw, op| absorb_operand_casts(rw, op, 1..2),
)]);

/// Of `empty` and `generate`.
pub static SIZED: Patterns =
    Patterns(&[Pattern::new("ReplaceEmptyTensorStaticShapeDims", "constant sizes go into the type", |rw, op| {
        let (shape, sizes) = with_constant_sizes(rw, shape_of(rw, rw.result(op)), rw.operands(op))?;
        let mut new = like(rw, op).operands(&sizes).results(&[with_shape(rw, result_type(rw, op), &shape)]);
        if let Some(&body) = rw.regions(op).first() {
            new.regions.push(rw.take_blocks(body));
        }
        replace_and_cast(rw, op, new)
    })]);

fn new_extract<'c>(ir: &Ir<'c>, op: Op, tensor: Value) -> NewOp<'c> {
    like(ir, op).operands(&[tensor]).operands(&ir.operands(op)[1..]).results(&[ir.element_type(ir.type_of(tensor))])
}

pub fn fold_extract(f: &Folding) -> Option<Folded> {
    let (tensor, indices) = (f.input(0), &f.operands(f.op)[1..]);
    if let Some(insert) = f.inputs_of(0, tensor::INSERT_OP)
        && f.constants[1..].iter().all(Option::is_some)
        && insert[2..].iter().zip(indices).all(|(&a, &b)| Mixed::Value(a).equals(f, Mixed::Value(b)))
    {
        return Folded::to(insert[0], "the element was just inserted");
    }
    let flat = flat_index(shape_of(f, tensor), f.constants[1..].iter().map(|&index| f.as_int(index?)));
    match f.inputs_of(0, tensor::FROM_ELEMENTS_OP) {
        Some(elements) => Folded::to(elements[flat?], "the tensor was made of this element"),
        None => Folded::computed(dense_element(f, f.constants[0]?, flat)?),
    }
}

pub fn fold_insert(f: &Folding) -> Option<Folded> {
    ensure(f.constants[0]? == dense_element(f, f.constants[1]?, None)?)?;
    Folded::computed(f.constants[1]?)
}

fn as_number(cx: &Context, constant: Option<Attr>) -> Option<Attr> {
    constant.filter(|&attr| matches!(cx.attr_kind(attr), AttrKind::Integer(..) | AttrKind::Float(_)))
}

pub fn fold_from_elements(f: &Folding) -> Option<Folded> {
    let mut data = Vec::new();
    let size = f.packed_size(f.element_type(f.ty()))?;
    for element in f.constants {
        // A complex number is an array of its two parts.
        let element = element.as_ref()?;
        for &part in f.as_array(*element).unwrap_or(std::slice::from_ref(element)) {
            f.pack(as_number(f, Some(part))?, &mut data);
        }
    }
    ensure(data.len() == size * f.constants.len())?;
    Folded::computed(f.dense_attr(f.ty(), data))
}

pub fn fold_splat(f: &Folding) -> Option<Folded> {
    Folded::computed(uniform_attr(f, f.ty(), as_number(f, f.constants[0])?)?)
}

/// Any part of a splat is a splat.
pub fn fold_part_of_splat(f: &Folding) -> Option<Folded> {
    reshaped_constant(f, f.constants[0], f.ty(), true)
}
