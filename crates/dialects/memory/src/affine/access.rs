//! Loads, stores and prefetches at affine indices.

use irlab_ir::*;
use irlab_syntax::{Delimiter, Parser, Printer};

use super::maps::{input_count, map_of};
use super::roles::{Role, verify_role, verify_roles};
use super::syntax::{MAP_OPERANDS, parse_in_line, print_subscripted};
use crate::shared::sizes::INDEX_COUNT;
use crate::shared::{parse_memref_type, prefetch, print_colon_types, shape_of};

rule! {
    /// A load or a store moves elements as they are, one at a time or as a vector. It never converts them.
    ACCESSED_TYPE = "affine.accessed-type", "An access moves the memref's own element type",
    bad: "func.func @f(%m: memref<8xf32>) {\n  %v = affine.vector_load %m[0] : memref<8xf32>, vector<4xi32>\n  return\n}",
    good: "func.func @f(%m: memref<8xf32>) {\n  %v = affine.vector_load %m[0] : memref<8xf32>, vector<4xf32>\n  return\n}",
}

/// The place of the memref among the operands. The value that is stored comes before it.
pub fn memref_position(info: &OpInfo) -> usize {
    usize::from(info.name.ends_with("store"))
}

fn moves_vector(info: &OpInfo) -> bool {
    info.name.starts_with("affine.vector")
}

/// The value that is loaded or stored.
fn moved(ir: &Ir, op: Op) -> Value {
    *ir.results(op).first().unwrap_or(&ir.operands(op)[0])
}

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let stored = (memref_position(op.info) == 1)
        .then(|| p.operand().and_then(|value| p.expect(",").map(|()| value)))
        .transpose()?;
    let (memref, (map, indices)) = (p.operand()?, parse_in_line(p, Delimiter::Squares)?);
    op.set_attr("map", p.cx.affine_map_attr(map));
    p.attr_dict(op)?;
    p.expect(":")?;
    let ty = parse_memref_type(p)?;
    let mut moved = p.cx.element_type(ty);
    if moves_vector(op.info) {
        p.expect(",")?;
        let start = p.here();
        moved = p.ty()?;
        if !p.cx.is_vector(moved) {
            return Err(p.wrong_kind_of_type(start, Some("builtin.vector"), moved));
        }
    }
    match stored {
        Some(value) => p.add_operands(op, &[value], moved)?,
        None => op.result_types.push(moved),
    }
    p.add_operands(op, &[memref], ty)?;
    p.add_operands(op, &indices, Type::INDEX)
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let (stored, element) = ir.operands(op).split_at(memref_position(ir.info(op)));
    if let [value] = *stored {
        p.text(" ");
        p.value(value);
        p.text(",");
    }
    print_subscripted(p, map_of(ir, op, "map"), element);
    p.attr_dict(op, &["map"]);
    print_colon_types(p, &[element[0], moved(ir, op)][..1 + usize::from(moves_vector(ir.info(op)))]);
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let (info, map) = (ir.info(op), map_of(ir, op, "map"));
    let (memref, indices) = (ir.operand(op, memref_position(info)), ir.operand_group(op, "indices"));
    let (element, moved) = (ir.element_type(ir.type_of(memref)), ir.type_of(moved(ir, op)));
    if !moves_vector(info) {
        let message = [
            "result type must match element type of memref",
            "value to store must have the same type as memref element type",
        ];
        require!(moved == element, ir, op, ACCESSED_TYPE, "{}", message[memref_position(info)]);
    }
    require!(
        map.results.len() == shape_of(ir, memref).len(),
        ir,
        op,
        INDEX_COUNT,
        "affine map num results must equal memref rank"
    );
    require!(
        input_count(map) == indices.len(),
        ir,
        op,
        MAP_OPERANDS,
        "expects as many subscripts as affine map inputs"
    );
    verify_roles(ir, op, indices, map.dims)?;
    require!(
        !moves_vector(info) || ir.element_type(moved) == element,
        ir,
        op,
        ACCESSED_TYPE,
        "requires memref and vector types of the same elemental type"
    );
    Ok(())
}

pub fn parse_prefetch(p: &mut Parser, op: &mut NewOp) -> Result {
    let (memref, (map, indices)) = (p.operand()?, parse_in_line(p, Delimiter::Squares)?);
    op.set_attr("map", p.cx.affine_map_attr(map));
    let ty = prefetch::parse_hints(p, op)?;
    p.add_operands(op, &[memref], ty)?;
    p.add_operands(op, &indices, Type::INDEX)
}

pub fn print_prefetch(p: &mut Printer, op: Op) {
    print_subscripted(p, map_of(p.ir, op, "map"), p.ir.operands(op));
    prefetch::print_hints(p, op);
}

pub fn verify_prefetch(ir: &Ir, op: Op) -> Result {
    let (map, indices) = (map_of(ir, op, "map"), &ir.operands(op)[1..]);
    require!(
        map.results.len() == shape_of(ir, ir.operand(op, 0)).len(),
        ir,
        op,
        INDEX_COUNT,
        "affine.prefetch affine map num results must equal memref rank"
    );
    require!(input_count(map) == indices.len(), ir, op, MAP_OPERANDS, "too few operands");
    let message = "index must be a valid dimension or symbol identifier";
    indices.iter().try_for_each(|&index| verify_role(ir, op, index, Role::Dim, message))
}
