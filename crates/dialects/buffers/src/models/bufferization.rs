use irlab_dialects_memory::memref;
use irlab_ir::*;

use crate::bufferization::*;
use crate::build;
use crate::one_shot::*;

rule! {
    /// The analysis follows tensors, and cannot see whether two memrefs overlap. `restrict` is the promise that no
    /// other `to_tensor` gives a tensor for the same memory.
    RESTRICT = "bufferization.restrict", "A `to_tensor` that is to be bufferized says `restrict`",
    bad: "func.func @f(%m: memref<2xf32>) -> tensor<2xf32> {\n  %t = bufferization.to_tensor %m : memref<2xf32> to tensor<2xf32>\n  return %t : tensor<2xf32>\n}",
    good: "func.func @f(%m: memref<2xf32>) -> tensor<2xf32> {\n  %t = bufferization.to_tensor %m restrict : memref<2xf32> to tensor<2xf32>\n  return %t : tensor<2xf32>\n}",
    args: ["--one-shot-bufferize"],
}

pub fn model(name: &str) -> super::Model {
    Some(match name {
        ALLOC_TENSOR_OP => &ALLOC_TENSOR,
        DEALLOC_TENSOR_OP => &DEALLOC_TENSOR,
        MATERIALIZE_IN_DESTINATION_OP => &MATERIALIZE,
        TO_BUFFER_OP => &TO_BUFFER,
        TO_TENSOR_OP => &TO_TENSOR,
        _ => return None,
    })
}

fn original(ir: &Ir, op: Op) -> Option<Value> {
    ir.operand_group(op, "copy").first().copied()
}

static ALLOC_TENSOR: Bufferizable = Bufferizable {
    fills: Some(|ir, op| original(ir, op).is_some()),
    sizes: Some(|rw, value| {
        let op = owner(rw, value);
        match original(rw, op) {
            Some(original) => build::dynamic_sizes(rw, rw.loc(op), original),
            None => rw.operand_group(op, "dynamic_sizes").into(),
        }
    }),
    buffer_type: |typing, value| {
        let op = owner(typing, value);
        let inherited = original(typing, op).map(|original| typing.of(original));
        let space = typing.attr(op, "memory_space").or_else(|| memref::space(typing, inherited?));
        row_major(typing, typing.type_of(value), space)
    },
    rewrite: |lw, op| {
        if !lw.is_used(lw.result(op)) {
            lw.rw.erase(op);
            return Ok(());
        }
        let (ty, loc) = (lw.buffer_type(lw.result(op)), lw.loc(op));
        let original = original(lw, op).map(|original| lw.buffer(op, original));
        let sizes = match original {
            Some(original) => build::dynamic_sizes(lw.rw, loc, original),
            None => lw.operand_group(op, "dynamic_sizes").into(),
        };
        let buffer = build::alloc(lw.rw, loc, ty, &sizes, lw.settings.alignment);
        if let Some(original) = original {
            build::copy(lw.rw, loc, original, buffer);
        }
        lw.replace(op, &[buffer])
    },
    says: "the tensor gets a buffer of its own",
    ..Bufferizable::READER
};

static DEALLOC_TENSOR: Bufferizable = Bufferizable {
    rewrite: |lw, op| {
        let buffer = lw.operand_buffer(op, 0);
        lw.replace_with(op, lw.new_op(memref::DEALLOC_OP, lw.loc(op)).operands(&[buffer]))
    },
    ..Bufferizable::INERT
};

fn destination_as_tensor(rw: &mut irlab_passes::Rewriter, op: Op) -> Option<Value> {
    let (dest, ty) = (rw.operand(op, 1), rw.type_of(rw.operand(op, 1)));
    if rw.is_tensor(ty) {
        return Some(dest);
    }
    // Only one op may say `restrict` of a buffer, so the promise moves to the new one.
    let (restrict, tensor) = (rw.attr(op, "restrict")?, rw.tensor_type(rw.shape(ty)?, rw.element_type(ty)));
    rw.modify(op, |ir| ir.set_attr(op, "restrict", None));
    let new = rw.new_op(TO_TENSOR_OP, rw.loc(op)).operands(&[dest]).results(&[tensor]);
    Some(rw.create_value(new.with("restrict", restrict).with("writable", rw.attr(op, "writable"))))
}

static MATERIALIZE: Bufferizable = Bufferizable {
    reads: |_, operand| operand.index == 0,
    must_be_in_place: true,
    is_elementwise: |_, _, _| true,
    insertion: Some(Insertion {
        source: 0,
        dest: 1,
        extract: destination_as_tensor,
        is_target: |query, op, value| {
            query.defining_op(value).is_some() && query.are_equivalent(value, query.operand(op, 1))
        },
    }),
    rewrite: |lw, op| {
        let (dest, source, loc) = (lw.operand_buffer(op, 1), lw.operand_buffer(op, 0), lw.loc(op));
        build::copy(lw.rw, loc, source, dest);
        lw.replace(op, &[dest][..lw.results(op).len()])
    },
    ..Bufferizable::UPDATER
};

static TO_BUFFER: Bufferizable =
    Bufferizable { writes: |query, operand| !query.has_attr(operand.op, "read_only"), ..Bufferizable::READER };

static TO_TENSOR: Bufferizable = Bufferizable {
    is_writable: |ir, value| ir.has_attr(owner(ir, value), "writable"),
    check_before: |query, op| {
        let is_safe = query.has_attr(op, "restrict") || !query.is_used(query.result(op));
        require!(
            is_safe,
            query,
            op,
            RESTRICT,
            "to_tensor ops without `restrict` are not supported by One-Shot Analysis"
        );
        Ok(())
    },
    buffer_type: |typing, value| typing.of_operand(value, 0),
    ..Bufferizable::INERT
};
