use irlab_dialects_memory::linalg::{self, is_structured, nest, operand_lists};
use irlab_dialects_memory::shared::shape_of;
use irlab_ir::*;
use irlab_passes::Rewriter;

use crate::build;
use crate::one_shot::*;

pub fn model(ir: &Ir, op: Op) -> super::Model {
    if is_structured(ir, op) { Some(&STRUCTURED) } else { ir.is(op, linalg::SOFTMAX_OP).then_some(&SOFTMAX) }
}

fn input_count(ir: &Ir, op: Op) -> usize {
    operand_lists(ir, op).0.len()
}

static STRUCTURED: Bufferizable = Bufferizable {
    reads: |query, Operand { op, index }| {
        let is_used = query.arguments(query.body(op, 0)).get(index).is_some_and(|&element| query.is_used(element));
        // An output keeps the elements that its map does not reach.
        is_used || index >= input_count(query, op) && !reaches_every_element(query, &nest(query, op).maps[index])
    },
    writes: |query, operand| operand.index >= input_count(query, operand.op),
    aliases: |query, Operand { op, index }| {
        let result = index.checked_sub(input_count(query, op)).and_then(|position| query.results(op).get(position));
        result.map(|&result| Alias::same(result)).into_iter().collect()
    },
    is_elementwise: |ir, read, write| {
        let nest = nest(ir, read.op);
        !nest.reduces.contains(&true) && nest.maps[read.index].is_identity(ir) && nest.maps[write.index].is_identity(ir)
    },
    repeats: |_, _| true,
    sizes: Some(result_sizes),
    rewrite,
    ..Bufferizable::UPDATER
};

static SOFTMAX: Bufferizable =
    Bufferizable { reads: |_, operand| operand.index == 0, rewrite, ..Bufferizable::UPDATER };

fn loop_of(cx: &Context, map: &AffineMap, expr: AffineExpr) -> Option<u32> {
    (0..map.dims).find(|&dim| cx.affine_dim(dim) == expr)
}

fn reaches_every_element(cx: &Context, map: &AffineMap) -> bool {
    let is_first = |at: usize| !map.results[..at].contains(&map.results[at]);
    let is_free = |expr| loop_of(cx, map, expr).is_some() || cx.as_affine_constant(expr) == Some(0);
    map.results
        .iter()
        .enumerate()
        .all(|(at, &expr)| is_free(expr) && (is_first(at) || loop_of(cx, map, expr).is_none()))
}

/// Each size comes from the first operand that the same loop runs over.
fn result_sizes(rw: &mut Rewriter, result: Value) -> Values {
    let op = owner(rw, result);
    let (nest, loc, operands) = (nest(rw, op), rw.loc(op), Values::from(rw.operands(op)));
    let is_array = |value| holds_tensor(rw, value) || rw.is_memref(rw.type_of(value));
    let ranks: Vec<usize> = operands.iter().map(|&it| if is_array(it) { shape_of(rw, it).len() } else { 0 }).collect();
    let measure = |(&operand, rank): (&Value, usize)| (0..rank).map(|dim| build::size(rw, loc, operand, dim)).collect();
    let all_sizes: Vec<Vec<_>> = operands.iter().zip(ranks).map(measure).collect();
    let (inputs, bounds) = (input_count(rw, op), nest.bounding_dims(rw, nest.reduces.len()).unwrap_or_default());
    let output = inputs + rw.value_position(result);
    let mut sizes = Values::new();
    for dim in build::dynamic_dims(rw, result) {
        let map = &nest.maps[output];
        sizes.push(match loop_of(rw, map, map.results[dim]).and_then(|it| bounds.get(it as usize)) {
            Some(&(operand, dim)) if operand < inputs => all_sizes[operand][dim].to_value(rw, loc),
            _ => build::folded_dim(rw, loc, operands[output], dim),
        });
    }
    sizes
}

fn rewrite(lw: &mut Lowering, op: Op) -> Result {
    let is_mixed = lw.operand_types(op).iter().any(|&ty| lw.is_memref(ty));
    if is_mixed {
        return Err(lw.error(op, &NOT_BUFFERIZED, "op does not have pure tensor semantics"));
    }
    let (inputs, operands) = (input_count(lw, op), lw.operand_buffers(op));
    let new = lw.rebuilt(op, &operands, &[]);
    lw.rw.create(new);
    lw.replace(op, &operands[inputs..][..lw.results(op).len()])
}
