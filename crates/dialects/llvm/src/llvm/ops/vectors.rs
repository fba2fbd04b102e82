//! The rules of ops on vectors.

use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::{FormatState, Parser};

use super::{operand_type, result_type};
use crate::llvm::types;

rule! {
    /// A mask lists a lane for each lane of the result. The length of a scalable vector is not known until the
    /// program runs, so the only mask that fits every length is the one that repeats lane 0.
    SCALABLE_SHUFFLE = "llvm.scalable-shuffle", "A scalable vector can only be shuffled into a splat",
    bad: "llvm.func @f(%v: vector<[2]xf32>) {\n  %w = llvm.shufflevector %v, %v [1, 0] : vector<[2]xf32>\n  llvm.return\n}",
    good: "llvm.func @f(%v: vector<[2]xf32>) {\n  %w = llvm.shufflevector %v, %v [0, 0] : vector<[2]xf32>\n  llvm.return\n}",
}

rule! {
    /// A gather reads each lane from an address of its own, and a scatter writes each to one. So there are as many
    /// addresses as lanes.
    LANE_ADDRESSES = "llvm.lane-addresses", "A gather or a scatter has an address for each lane",
    bad: "llvm.func @f(%p: vector<2x!llvm.ptr>, %m: vector<4xi1>) {\n  %v = llvm.intr.masked.gather %p, %m {alignment = 4 : i32} : (vector<2x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>\n  llvm.return\n}",
    good: "llvm.func @f(%p: vector<4x!llvm.ptr>, %m: vector<4xi1>) {\n  %v = llvm.intr.masked.gather %p, %m {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>\n  llvm.return\n}",
}

const MOST_BITS: u64 = 1 << 17;

/// Reads and prints nothing: the result has a lane for each of the mask's.
pub static SHUFFLED_TYPE: Directive = Directive { parse: imply_shuffled_type, print: |_, _, _| {} };

fn imply_shuffled_type(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    let &[source, result, _] = variables else { unreachable!("as in the format") };
    let (cx, source) = (p.cx, state.types(source)[0]);
    if !types::is_vector(cx, source) {
        return Err(p.fail(p.here(), "expected an LLVM compatible vector type").marking(p.since(state.op.loc.span)));
    }
    let length = state.op.attr("mask").and_then(|mask| cx.as_dense_array(mask)).map_or(0, DenseArray::len);
    state.add_type(result, types::vector_type(cx, (length as i64, cx.is_scalable(source)), cx.element_type(source)));
    Ok(())
}

pub fn verify_shuffle(ir: &Ir, op: Op) -> Result {
    let fits = !ir.is_scalable(operand_type(ir, op, 0)) || ir.attr_ints(op, "mask").iter().all(|&lane| lane == 0);
    require!(fits, ir, op, SCALABLE_SHUFFLE, "expected a splat operation for scalable vectors");
    Ok(())
}

fn check_addresses(ir: &Ir, op: Op, index: usize, values: Type) -> Result {
    let found = operand_type(ir, op, index);
    let expected = ir.with_element_type(values, ir.element_type(found));
    if found == expected {
        return Ok(());
    }
    let error = op_error!(ir, op, LANE_ADDRESSES, "expected operand #{} type to be '{}'", index + 1, ir.show(expected));
    Err(error.mismatch(Side::new("The lanes need", ir.loc(op), &[expected]), Side::new("It has", ir.loc(op), &[found])))
}

pub fn verify_gather(ir: &Ir, op: Op) -> Result {
    check_addresses(ir, op, 0, result_type(ir, op))
}

pub fn verify_scatter(ir: &Ir, op: Op) -> Result {
    check_addresses(ir, op, 1, operand_type(ir, op, 0))
}

pub fn are_small_enough(ir: &Ir, op: Op) -> bool {
    let bits = |ty| {
        let width = ir.bit_width(ir.element_type(ty)).unwrap_or(0);
        ir.element_count(ty).unwrap_or(0).saturating_mul(width.into())
    };
    ir.operand_types(op).iter().chain(ir.result_types(op)).all(|&ty| bits(ty) <= MOST_BITS)
}

pub fn has_twice_the_lanes(ir: &Ir, op: Op) -> bool {
    let half = operand_type(ir, op, 0);
    let doubled = types::lanes(ir, half).and_then(|(length, is_scalable)| Some((length.checked_mul(2)?, is_scalable)));
    doubled.is_some_and(|lanes| result_type(ir, op) == types::vector_type(ir, lanes, ir.element_type(half)))
}
