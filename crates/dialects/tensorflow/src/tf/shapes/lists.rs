//! The shape functions of tensor lists, whose variant type says what each element is.

use irlab_ir::*;
use irlab_passes::ensure;

use super::known::Known;
use crate::tf;
use crate::tf::operands::Tensors;
use crate::tf_type::{Shape, VARIANT_TYPE, subtypes};

pub fn empty(known: &Known) -> Option<Types> {
    let Known { ir, op, .. } = *known;
    if let Some(stored) = stored_type(ir, ir.result(op)) {
        return list_of(ir, ir.shape(stored)?, stored);
    }
    list_of(ir, &known.listed_shape(0)?, element_of(ir, ir.result_type(op))?)
}

pub fn from_tensor(known: &Known) -> Option<Types> {
    list_of(known.ir, &known.listed_shape(1)?, known.ir.operand_type(known.op, 0))
}

pub fn updated(known: &Known) -> Option<Types> {
    let Known { ir, op, .. } = *known;
    Some(smallvec![ir.tensor_type(&[], ir.element_type(ir.operand_type(op, 0)))])
}

pub fn item(known: &Known) -> Option<Types> {
    Some(smallvec![element_of(known.ir, known.ir.operand_type(known.op, 0))?])
}

pub fn popped(known: &Known) -> Option<Types> {
    let list = known.ir.operand_type(known.op, 0);
    Some(smallvec![list, element_of(known.ir, list)?])
}

pub fn stack(known: &Known) -> Option<Types> {
    stacked(known, Some(known.attr("num_elements")).filter(|&count| count >= 0).unwrap_or(DYNAMIC))
}

pub fn gather(known: &Known) -> Option<Types> {
    stacked(known, known.ranked(1, 1)?[0])
}

/// The one static type of all the items that are put into a list, if it goes nowhere that others could be.
fn stored_type(ir: &Ir, list: Value) -> Option<Type> {
    let (mut stored, mut pending, mut seen) = (None, vec![list], HashSet::new());
    while let Some(list) = pending.pop() {
        if !seen.insert(list) {
            continue;
        }
        for Operand { op, index } in ir.uses(list) {
            match ir.op_name(op) {
                tf::TENSOR_LIST_PUSH_BACK_OP | tf::TENSOR_LIST_SET_ITEM_OP if index == 0 => {
                    let item = ir.type_of(*ir.operands(op).last()?);
                    ensure(ir.has_static_shape(item) && *stored.get_or_insert(item) == item)?;
                    pending.push(ir.result(op));
                }
                tf::TENSOR_LIST_POP_BACK_OP | tf::TENSOR_LIST_RESIZE_OP => pending.push(ir.results(op)[0]),
                tf::IDENTITY_OP | tf::IDENTITY_N_OP | tf::STOP_GRADIENT_OP => pending.push(*ir.results(op).get(index)?),
                tf::WHILE_REGION_OP => {
                    for region in 0..ir.regions(op).len() {
                        pending.push(*ir.arguments(ir.body(op, region)).get(index)?);
                    }
                    pending.push(*ir.results(op).get(index)?);
                }
                // In a loop, the list must come back in its own place.
                tf::YIELD_OP => {
                    let owner = ir.parent_op(op).filter(|&owner| ir.is(owner, tf::WHILE_REGION_OP))?;
                    ensure(seen.contains(ir.operands(owner).get(index)?))?;
                }
                tf::TENSOR_LIST_GET_ITEM_OP
                | tf::TENSOR_LIST_LENGTH_OP
                | tf::TENSOR_LIST_STACK_OP
                | tf::TENSOR_LIST_GATHER_OP => {}
                _ => return None,
            }
        }
    }
    stored
}

fn element_of(cx: &Context, list: Type) -> Option<Type> {
    subtypes(cx, list).filter(|held| held.len() == 1).map(|held| held[0])
}

/// A list of tensors with these sizes, and the element type of `like`.
fn list_of(cx: &Context, sizes: &[i64], like: Type) -> Option<Types> {
    let element = cx.tensor_type(sizes, cx.element_type(like));
    Some(smallvec![cx.tensor_type(&[], cx.custom_type(VARIANT_TYPE, &[cx.type_attr(element)]))])
}

fn stacked(known: &Known, length: i64) -> Option<Types> {
    let Known { ir, op, .. } = *known;
    let element = element_of(ir, ir.operand_type(op, 0))?;
    let sizes: Shape = std::iter::once(length).chain(ir.shape(element)?.iter().copied()).collect();
    Some(smallvec![ir.tensor_type(&sizes, ir.element_type(element))])
}
