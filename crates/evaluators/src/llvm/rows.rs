//! The casts between a vector and the arrays of rows that stand for it in the llvm dialect.

use irlab_dialects_llvm::llvm::types;
use irlab_interpreter::*;
use irlab_ir::*;

use super::bytes::{members_of, tuple, vector};

/// The sizes of a vector, after those of the arrays around it, and the bits of an element.
fn nesting(cx: &Context, mut ty: Type) -> Option<(Dims, u32)> {
    let mut sizes = Dims::new();
    while let Some((length, element)) = types::as_array(cx, ty) {
        sizes.push(length.try_into().ok()?);
        ty = element;
    }
    sizes.extend_from_slice(cx.shape(ty).filter(|_| cx.is_vector(ty))?);
    if sizes.is_empty() {
        sizes.push(1);
    }
    let element = cx.element_type(ty);
    Some((sizes, if element == Type::INDEX { 64 } else { cx.bit_width(element)? }))
}

/// For an `unrealized_conversion_cast` of one value.
pub fn cast(ir: &Ir, op: Op) -> Option<Action> {
    let (&[operand], &[to]) = (ir.operands(op), ir.result_types(op)) else { return None };
    let (from, (sizes, bits)) = (nesting(ir, ir.type_of(operand))?, nesting(ir, to)?);
    let format = |mut ty| {
        while let Some((_, element)) = types::as_array(ir, ty) {
            ty = element;
        }
        ir.as_float_type(ir.element_type(ty))
    };
    if from != (sizes.clone(), bits) || format(ir.type_of(operand)) != format(to) {
        return None;
    }
    let shape = ir.shape(to).map(Dims::from);
    Some(inspect(move |run, x| {
        let mut lanes = Vec::with_capacity(run.reserve(&sizes)?);
        flatten(&x[0], &sizes, &mut lanes);
        Ok(match &shape {
            Some(shape) => Datum::array(shape, lanes),
            None => in_rows(&lanes, &sizes),
        })
    }))
}

/// What is undefined as a whole is so in every lane.
fn flatten(value: &Datum, sizes: &[i64], lanes: &mut Vec<Datum>) {
    let members = members_of(value);
    if members.is_empty() {
        lanes.extend(value.elements().iter().cycle().take(sizes.iter().product::<i64>() as usize).cloned());
    }
    for member in members {
        flatten(member, &sizes[1..], lanes);
    }
}

fn in_rows(lanes: &[Datum], sizes: &[i64]) -> Datum {
    match sizes {
        [count, inner @ ..] if !inner.is_empty() => {
            tuple(lanes.chunks(lanes.len() / *count as usize).map(|part| in_rows(part, inner)).collect())
        }
        _ => vector(lanes.into()),
    }
}
