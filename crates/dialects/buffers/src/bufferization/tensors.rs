//! The ops that say which buffer a tensor gets.

use irlab_dialects_memory::verify_dynamic_sizes;
use irlab_ir::schema::EffectKind;
use irlab_ir::*;
use irlab_passes::{EffectOn, Effects};
use irlab_syntax::hooks::Directive;

use super::{AllocTensorOp, MaterializeInDestinationOp};

rule! {
    /// With `copy`, the new tensor takes its sizes and its elements from the one that it copies. So it has that one's
    /// type, and is given no sizes of its own.
    COPY = "bufferization.copy", "A copied tensor gives the new one its type and its sizes",
    bad: "%n = arith.constant 4 : index\n%t = tensor.empty(%n) : tensor<?xf32>\n\
        %c = bufferization.alloc_tensor(%n) copy(%t) : tensor<?xf32>",
    good: "%n = arith.constant 4 : index\n%t = tensor.empty(%n) : tensor<?xf32>\n\
        %c = bufferization.alloc_tensor() copy(%t) : tensor<?xf32>",
}

rule! {
    /// The destination has room for exactly the source's elements. A tensor is a value, so the op gives the updated
    /// one as its result. A memref is changed in place: there is no result, and the op must say `writable`.
    DESTINATION = "bufferization.destination", "A tensor is materialized in a tensor or a writable memref that fits it",
    bad: "%t = tensor.empty() : tensor<4xf32>\n%m = memref.alloc() : memref<4xf32>\n\
        bufferization.materialize_in_destination %t in %m : (tensor<4xf32>, memref<4xf32>) -> ()",
    good: "%t = tensor.empty() : tensor<4xf32>\n%m = memref.alloc() : memref<4xf32>\n\
        bufferization.materialize_in_destination %t in writable %m : (tensor<4xf32>, memref<4xf32>) -> ()",
}

/// The result's type, which is also that of the tensor to copy.
pub static TYPE_OF_BOTH: Directive = Directive {
    parse: |p, state, variables| {
        let (start, ty) = (p.here(), p.ty()?);
        if !p.cx.is_tensor(ty) {
            return Err(p.wrong_kind_of_type(start, None, ty));
        }
        state.add_type(variables[0], ty);
        if !state.operands(variables[1]).is_empty() {
            state.add_type(variables[1], ty);
        }
        Ok(())
    },
    print: |p, op, _| p.value_types(p.ir.results(op)),
};

pub fn verify_allocation(ir: &Ir, op: Op) -> Result {
    let allocation = AllocTensorOp(op);
    let (sizes, ty) = (allocation.dynamic_sizes(ir), ir.type_of(allocation.result(ir)));
    let complaint = match allocation.copy(ir) {
        None => return verify_dynamic_sizes(ir, op, sizes),
        Some(_) if !sizes.is_empty() => "dynamic sizes not needed when copying a tensor",
        Some(copy) if ir.type_of(copy) != ty => "expected that `copy` and return type match",
        Some(_) => return Ok(()),
    };
    Err(ir.error(op, &COPY, complaint))
}

pub fn verify_destination(ir: &Ir, op: Op) -> Result {
    let view = MaterializeInDestinationOp(op);
    let [source, destination] = [view.source(ir), view.dest(ir)].map(|value| ir.type_of(value));
    let (is_tensor, is_memref, results) = (ir.is_tensor(destination), ir.is_memref(destination), ir.result_types(op));
    let (from, to) = (ir.shape(source), ir.shape(destination));
    let sizes_fit = from.unwrap_or_default().iter().zip(to.unwrap_or_default()).all(|(&a, &b)| compatible_dims(a, b));
    let needs = [
        (is_tensor || is_memref, "'dest' must be a tensor or a memref"),
        (!is_tensor || results.len() == 1, "tensor 'dest' implies exactly one tensor result"),
        (!is_tensor || results.first() == Some(&destination), "result and 'dest' types must match"),
        (!is_memref || results.is_empty(), "memref 'dest' implies zero results"),
        (is_memref || view.restrict(ir).is_none(), "'restrict' is valid only for memref destinations"),
        (
            is_memref == view.writable(ir).is_some(),
            "'writable' must be specified if and only if the destination is of memref type",
        ),
        (from.is_some() == to.is_some(), "source/destination shapes are incompatible"),
        (ir.rank(source) == ir.rank(destination), "rank mismatch between source and destination shape"),
        (sizes_fit, "source/destination shapes are incompatible"),
    ];
    for (holds, complaint) in needs {
        require!(holds, ir, op, DESTINATION, "{complaint}");
    }
    Ok(())
}

pub fn destination_effects<'c>(ir: &Ir<'c>, op: Op) -> Option<Effects<'c>> {
    let buffer = Some(MaterializeInDestinationOp(op).dest(ir)).filter(|&value| ir.is_memref(ir.type_of(value)));
    Some(
        buffer
            .into_iter()
            .map(|value| EffectOn { kind: EffectKind::Write, value: Some(value), resource: "" })
            .collect(),
    )
}
