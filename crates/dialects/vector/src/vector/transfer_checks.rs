//! The rules of `vector.transfer_read` and `vector.transfer_write`.

use irlab_ir::*;
use irlab_verify::rules::{OPERAND_TYPE, RESULT_COUNT, RESULT_TYPE};

use super::access::{ELEMENTS, verify_indices};
use super::tables;
use super::transfer::{Transfer, is_read};
use super::types::{Vector, as_dim, element_bits, row_bits};

/// A read of a 4x2 vector from an 8x8 memref, with a mask of this type at hand and this text after the padding.
macro_rules! read {
    ($mask:literal, $rest:literal) => {
        concat!(
            "func.func @f(%m: memref<8x8xf32>, %i: index, %pad: f32",
            $mask,
            ") {\n",
            "  %v = vector.transfer_read %m[%i, %i], %pad",
            $rest,
            " : memref<8x8xf32>, vector<4x2xf32>\n",
            "  return\n}"
        )
    };
}

rule! {
    /// The permutation map takes the dimensions of the array, and says for each dimension of the vector which of
    /// them it runs along. No two run along the same one. A read may give 0 instead, to repeat what it has read.
    /// Without a map, the vector runs along the array's last dimensions.
    pub TRANSFER_MAP = "vector.transfer-map", "A transfer's map pairs the vector's dimensions with the array's",
    bad: read!("", " {permutation_map = affine_map<(i, j) -> (j, j)>}"),
    good: read!("", " {permutation_map = affine_map<(i, j) -> (j, i)>}"),
}

rule! {
    /// `in_bounds` has a flag for each dimension that the vector is transferred along. `true` promises that it
    /// stays inside the array there. With `false`, the op checks: a read gives the padding for what is outside,
    /// and a write skips it.
    IN_BOUNDS = "vector.in-bounds", "`in_bounds` has a flag for each dimension of the vector",
    bad: read!("", " {in_bounds = [true]}"),
    good: read!("", " {in_bounds = [true, false]}"),
}

rule! {
    /// The mask of a transfer says which elements of the array are touched. So it has the shape of the piece of
    /// the array: the vector's sizes before any transposing, and without the dimensions that are broadcast.
    pub TRANSFER_MASK = "vector.transfer-mask", "A transfer's mask has the shape of the piece of the array",
    bad: r#"func.func @f(%m: memref<8x8xf32>, %i: index, %pad: f32, %on: vector<4x2xi1>) {
  %v = "vector.transfer_read"(%m, %i, %i, %pad, %on) <{
    in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 2, 1, 1>,
    permutation_map = affine_map<(i, j) -> (j, i)>
  }> : (memref<8x8xf32>, index, index, f32, vector<4x2xi1>) -> vector<4x2xf32>
  return
}"#,
    good: read!(", %on: vector<2x4xi1>", ", %on {permutation_map = affine_map<(i, j) -> (j, i)>}"),
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let transfer = Transfer::of(ir, op);
    verify_indices(ir, op, transfer.base, &transfer.indices)?;
    let is_broadcast = |&result: &AffineExpr| ir.as_affine_constant(result) == Some(0);
    if let Some(at) = transfer.map.results.iter().position(is_broadcast).filter(|_| !is_read(ir, op)) {
        let table = tables::transfer_map(ir, &transfer, "A write cannot put a whole dimension into one element.", at);
        return Err(op_error!(ir, op, TRANSFER_MAP, "should not have broadcast dimensions").table(table));
    }
    require!(
        !ir.has_attr(op, "masked"),
        ir,
        op,
        IN_BOUNDS,
        "masked attribute has been removed. Use in_bounds instead."
    );
    let array = ir.type_of(transfer.base);
    let is_array = !ir.is_vector(array) && ir.rank(array).is_some();
    require!(is_array, ir, op, OPERAND_TYPE, "requires source to be a memref or ranked tensor type");
    verify_elements(ir, &transfer)?;
    verify_counts(ir, &transfer)?;
    if is_read(ir, op) {
        verify_padding(ir, op, ir.element_type(array))?;
    }
    verify_permutation(ir, &transfer)?;
    if is_read(ir, op) { Ok(()) } else { verify_result(ir, op, array) }
}

fn verify_elements(ir: &Ir, transfer: &Transfer) -> Result {
    let (op, vector) = (transfer.op, Vector::of(ir, transfer.vector));
    let element = Vector::of_type(ir, ir.element_type(ir.type_of(transfer.base)));
    let (bits, unit) = match element.is_scalar() {
        true => (element_bits(ir, element.ty), "source element type"),
        false => (row_bits(ir, element), "minor 1-D vector of the source"),
    };
    require!(
        row_bits(ir, vector).checked_rem(bits).unwrap_or(0) == 0,
        ir,
        op,
        ELEMENTS,
        "requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the {unit}"
    );
    let Some(rank) = vector.rank().checked_sub(element.rank()) else {
        return Err(op_error!(ir, op, ELEMENTS, "requires source vector element and vector result ranks to match."));
    };
    if transfer.map.results.len() != rank {
        let mut table = Table::new(match element.is_scalar() {
            true => "The map gives one result for each dimension of the vector.",
            false => "The map gives one result for each dimension of the vector that the array's elements do not have.",
        });
        let sizes = ("The vector has the sizes", tables::sizes(ir, vector.ty)[..rank].to_vec());
        tables::add_lists(&mut table, ir.loc(op).span, sizes, tables::results(ir, transfer.map));
        let message = "requires a permutation_map with result dims of the same rank as the vector type";
        return Err(op_error!(ir, op, TRANSFER_MAP, "{message}").table(table));
    }
    let allows_mask = element.is_scalar() || transfer.mask.is_none();
    require!(allows_mask, ir, op, TRANSFER_MASK, "does not support masks with vector element type");
    Ok(())
}

fn verify_counts(ir: &Ir, transfer: &Transfer) -> Result {
    let (op, map) = (transfer.op, transfer.map);
    require!(map.symbols == 0, ir, op, TRANSFER_MAP, "requires permutation_map without symbols");
    if map.dims as usize != transfer.indices.len() {
        let caption = "The map takes one name for each dimension of the array.";
        let message = "requires a permutation_map with input dims of the same rank as the source type";
        let table = tables::for_each_dim(ir, op, caption, transfer.base, tables::inputs(map));
        return Err(op_error!(ir, op, TRANSFER_MAP, "{message}").table(table));
    }
    if let Some(mask) = transfer.mask
        && let needed = transfer.mask_type(ir)
        && needed != ir.type_of(mask)
    {
        let (inferred, given) = (ir.show(needed), ir.show(ir.type_of(mask)));
        let error = op_error!(
            ir,
            op,
            TRANSFER_MASK,
            "inferred mask type ('{inferred}') and mask operand type ('{given}') don't match"
        );
        return Err(error.table(tables::transfer_mask(ir, transfer, mask, needed)));
    }
    if transfer.in_bounds.len() != map.results.len() {
        let mut table = Table::new("`in_bounds` has one flag for each result of the map.");
        let flags = ("`in_bounds` has", transfer.in_bounds.iter().map(bool::to_string).collect());
        tables::add_lists(&mut table, ir.loc(op).span, tables::results(ir, map), flags);
        let error = op_error!(
            ir,
            op,
            IN_BOUNDS,
            "expects the in_bounds attr of same rank as permutation_map results: {} vs inBounds of size: {}",
            ir.show(ir.affine_map_attr(map.clone())),
            transfer.in_bounds.len()
        );
        return Err(error.table(table));
    }
    Ok(())
}

fn verify_padding(ir: &Ir, op: Op, element: Type) -> Result {
    let padding = ir.type_of(ir.operand_group(op, "padding")[0]);
    if ir.is_vector(element) {
        require!(padding == element, ir, op, ELEMENTS, "requires source element type and padding type to match.");
        return Ok(());
    }
    let is_element = ir.bit_width(padding).is_some() || ir.might_implement(padding, schema::VECTOR_ELEMENT);
    require!(is_element, ir, op, ELEMENTS, "requires valid padding vector elemental type");
    require!(padding == element, ir, op, ELEMENTS, "requires formal padding and source of the same elemental type");
    Ok(())
}

fn verify_permutation(ir: &Ir, transfer: &Transfer) -> Result {
    let mut seen = HashSet::new();
    for (at, &result) in transfer.map.results.iter().enumerate() {
        let (message, caption) = match as_dim(ir, result) {
            Some(dim) if !seen.insert(dim) => (
                "a permutation_map that is a permutation (found one dim used more than once)",
                "Two dimensions of the vector cannot run along the same dimension of the array.",
            ),
            None if ir.as_affine_constant(result) != Some(0) => (
                "a projected permutation_map (at most one dim or the zero constant can appear in each result)",
                "Each dimension of the vector runs along one dimension of the array, or is 0 to repeat.",
            ),
            _ => continue,
        };
        let table = tables::transfer_map(ir, transfer, caption, at);
        return Err(op_error!(ir, transfer.op, TRANSFER_MAP, "requires {message}").table(table));
    }
    Ok(())
}

/// A write to a tensor gives the new tensor, and a write to a memref gives nothing.
fn verify_result(ir: &Ir, op: Op, array: Type) -> Result {
    let (given, wanted) = (ir.results(op).len(), usize::from(ir.is_tensor(array)));
    require!(
        given == wanted,
        ir,
        op,
        RESULT_COUNT,
        "expected the number of tensor results ({given}) to be equal to the number of output tensors ({wanted})"
    );
    let Some(&result) = ir.result_types(op).first().filter(|&&result| result != array) else { return Ok(()) };
    let (array, result) = (ir.show(array), ir.show(result));
    Err(op_error!(
        ir,
        op,
        RESULT_TYPE,
        "expected type of operand #1 ('{array}') to match type of corresponding result ('{result}')"
    ))
}
