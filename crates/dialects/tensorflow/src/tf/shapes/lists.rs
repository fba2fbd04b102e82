//! The shape functions of tensor lists, whose variant type says what each element is.

use irlab_ir::*;

use super::known::Known;
use crate::tf::operands::Tensors;
use crate::tf_type::{Shape, VARIANT_TYPE, subtypes};

pub fn result_types(known: &Known, name: &str) -> Option<Types> {
    let Known { ir, op, .. } = *known;
    let element_of = |list: Type| subtypes(ir, list).filter(|held| held.len() == 1).map(|held| held[0]);
    let list_of = |sizes: &[i64], element| {
        ir.tensor_type(&[], ir.custom_type(VARIANT_TYPE, &[ir.type_attr(ir.tensor_type(sizes, element))]))
    };
    let stacked = |length: i64| {
        let element = element_of(ir.operand_type(op, 0))?;
        let sizes: Shape = std::iter::once(length).chain(ir.shape(element)?.iter().copied()).collect();
        Some(ir.tensor_type(&sizes, ir.element_type(element)))
    };
    let ty = match name {
        "TensorListReserve" | "EmptyTensorList" => {
            list_of(&known.listed_shape(0)?, ir.element_type(element_of(ir.result_type(op))?))
        }
        "TensorListFromTensor" => list_of(&known.listed_shape(1)?, ir.element_type(ir.operand_type(op, 0))),
        "TensorListSetItem" | "TensorListPushBack" | "TensorListResize" | "TensorListScatterIntoExistingList" => {
            ir.tensor_type(&[], ir.element_type(ir.operand_type(op, 0)))
        }
        "TensorListGetItem" => element_of(ir.operand_type(op, 0))?,
        "TensorListPopBack" => return Some(smallvec![ir.operand_type(op, 0), element_of(ir.operand_type(op, 0))?]),
        "TensorListStack" => stacked(Some(known.attr("num_elements")).filter(|&count| count >= 0).unwrap_or(DYNAMIC))?,
        "TensorListGather" => stacked(known.ranked(1, 1)?[0])?,
        _ => return None,
    };
    Some(smallvec![ty])
}
