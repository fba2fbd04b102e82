use irlab_dialects_memory::shared::{shape_of, terminator};
use irlab_dialects_vector::vector;
use irlab_ir::*;
use irlab_passes::constant_i64;

use crate::one_shot::*;

pub fn model(name: &str) -> super::Model {
    Some(match name {
        vector::TRANSFER_READ_OP | vector::GATHER_OP => &READ,
        vector::TRANSFER_WRITE_OP => &WRITE,
        vector::SCATTER_OP => &SCATTER,
        vector::MASK_OP => &MASK,
        vector::YIELD_OP => &YIELD,
        _ => return None,
    })
}

/// A mask's region may hold only the masked op, so the buffer is fetched outside it.
fn outside_mask(ir: &Ir, op: Op) -> Op {
    ir.parent_op(op).filter(|&parent| ir.is(parent, vector::MASK_OP)).unwrap_or(op)
}

static READ: Bufferizable = Bufferizable { rewrite: super::tensor::same_op_on_buffers, ..Bufferizable::READER };

static WRITE: Bufferizable = Bufferizable {
    reads: |query, operand| !overwrites_all(query, operand.op),
    rewrite: write,
    ..Bufferizable::UPDATER
};

static SCATTER: Bufferizable = Bufferizable {
    reads: |_, _| true,
    writes: |_, _| true,
    rewrite: write,
    says: Bufferizable::UPDATER.says,
    ..Bufferizable::VIEW
};

fn overwrites_all(ir: &Ir, op: Op) -> bool {
    let (written, whole) = (shape_of(ir, ir.operand(op, 0)), shape_of(ir, ir.operand(op, 1)));
    let map = ir.attr(op, "permutation_map").and_then(|map| ir.as_affine_map(map));
    let extent = |dim: usize| {
        let position = map.and_then(|map| map.results.iter().position(|&expr| expr == ir.affine_dim(dim as u32)));
        position.map_or(1, |position| written[position])
    };
    outside_mask(ir, op) == op
        && ir.operand_group(op, "mask").is_empty()
        && ir.operand_group(op, "indices").iter().all(|&index| constant_i64(ir, index) == Some(0))
        && whole.iter().enumerate().all(|(dim, &size)| size != DYNAMIC && extent(dim) >= size)
}

fn write(lw: &mut Lowering, op: Op) -> Result {
    let (base, operands) = (tensor_operands(lw, op)[0].index, lw.operand_buffers(op));
    let new = lw.rebuilt(op, &operands, &[]);
    lw.rw.create(new);
    lw.replace(op, &[operands[base]])
}

static YIELD: Bufferizable = Bufferizable {
    aliases: |query, Operand { op, index }| smallvec![Alias::same(query.results(outside_mask(query, op))[index])],
    must_be_in_place: true,
    rewrite: |lw, op| {
        let operands = lw.operand_buffers(op);
        lw.rw.modify(op, |ir| ir.set_operands(op, &operands));
        Ok(())
    },
    ..Bufferizable::READER
};

static MASK: Bufferizable = Bufferizable {
    sources: Some(|query, value| {
        let op = terminator(query, owner(query, value), 0);
        smallvec![Alias::same(Operand { op, index: query.value_position(value) })]
    }),
    rewrite: |lw, op| {
        let (end, body) = (terminator(lw, op, 0), lw.body(op, 0));
        let mut ops: Vec<Op> = lw.ops(body).collect();
        let is_bridge = |&it: &Op| lw.is(it, crate::bufferization::TO_TENSOR_OP);
        let bridges: Vec<Op> = ops.extract_if(.., |it| is_bridge(it)).collect();
        for &early in bridges.iter().chain(&ops[..ops.len().saturating_sub(2)]) {
            lw.rw.move_before(early, op);
        }
        // Only a write gives a tensor, and that is its one result.
        let buffers = Values::from(lw.operands(end));
        lw.rw.modify(end, |ir| ir.set_operands(end, &[]));
        let new = lw.rebuilt(op, &Values::from(lw.operands(op)), &[]);
        lw.rw.create(new);
        lw.replace(op, &buffers)
    },
    ..Bufferizable::INERT
};
