//! The rules of all structured ops.

use irlab_ir::*;
use irlab_verify::rules::{BLOCK_COUNT, PARENT};

use super::structure::*;
use crate::affine::maps::{as_dim, evaluate, new_map};
use crate::shared::Ints;

rule! {
    /// Each operand has a map from the loop counters to the indices of the element that an iteration uses. So
    /// there are as many maps as operands, each takes all the counters and no symbols, and each gives one index
    /// for every dimension of its operand. A scalar's map gives none.
    pub INDEXING_MAPS = "linalg.indexing-maps", "Each operand has a map from the loops to its dimensions",
    bad: "func.func @f(%a: memref<4xf32>, %b: memref<4x4xf32>) {\n  linalg.matvec ins(%a, %b : memref<4xf32>, memref<4x4xf32>) outs(%a : memref<4xf32>)\n  return\n}",
    good: "func.func @f(%a: memref<4xf32>, %b: memref<4x4xf32>) {\n  linalg.matvec ins(%b, %a : memref<4x4xf32>, memref<4xf32>) outs(%a : memref<4xf32>)\n  return\n}",
}

rule! {
    /// No loop bounds are written: each loop runs over the size of a dimension that its counter indexes
    /// directly. A counter that appears only inside larger expressions, or nowhere, has no bound.
    LOOP_RANGES = "linalg.loop-ranges", "Each loop takes its range from some operand",
    bad: "#even = affine_map<(i) -> (2 * i)>\nfunc.func @f(%m: memref<8xf32>) {\n  linalg.generic {indexing_maps = [#even], iterator_types = [\"parallel\"]} outs(%m : memref<8xf32>) {\n  ^bb0(%x: f32):\n    linalg.yield %x : f32\n  }\n  return\n}",
    good: "#each = affine_map<(i) -> (i)>\nfunc.func @f(%m: memref<8xf32>) {\n  linalg.generic {indexing_maps = [#each], iterator_types = [\"parallel\"]} outs(%m : memref<8xf32>) {\n  ^bb0(%x: f32):\n    linalg.yield %x : f32\n  }\n  return\n}",
}

rule! {
    /// Dimensions that one loop indexes have the same size: in a matrix product, the columns of the left side
    /// and the rows of the right. A dimension that is indexed by an expression is large enough for every value
    /// that the expression takes.
    OPERAND_SIZES = "linalg.operand-sizes", "The operands' sizes agree along each loop",
    bad: "func.func @f(%a: memref<2x3xf32>, %b: memref<4x5xf32>, %c: memref<2x5xf32>) {\n  linalg.matmul ins(%a, %b : memref<2x3xf32>, memref<4x5xf32>) outs(%c : memref<2x5xf32>)\n  return\n}",
    good: "func.func @f(%a: memref<2x3xf32>, %b: memref<3x5xf32>, %c: memref<2x5xf32>) {\n  linalg.matmul ins(%a, %b : memref<2x3xf32>, memref<3x5xf32>) outs(%c : memref<2x5xf32>)\n  return\n}",
}

rule! {
    /// On tensors an op is a pure function, and on memrefs it is reads and writes. Passes handle the two quite
    /// differently, and bufferization turns one into the other all at once.
    ONE_KIND = "linalg.tensors-or-memrefs", "An op works on tensors or on memrefs, not both",
    bad: "func.func @f(%a: tensor<4xf32>, %b: memref<4xf32>) {\n  linalg.copy ins(%a : tensor<4xf32>) outs(%b : memref<4xf32>)\n  return\n}",
    good: "func.func @f(%a: memref<4xf32>, %b: memref<4xf32>) {\n  linalg.copy ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)\n  return\n}",
}

rule! {
    /// The region is the body of the innermost loop. It takes one element of each operand, outputs included, and
    /// yields the new element of each output. Nothing is converted on the way in or out.
    pub PAYLOAD = "linalg.payload", "The body takes an element of each operand, and yields one of each output",
    bad: "func.func @f(%m: memref<4xf32>) {\n  linalg.map outs(%m : memref<4xf32>) (%old: f32) {\n    %one = arith.constant 1 : i32\n    linalg.yield %one : i32\n  }\n  return\n}",
    good: "func.func @f(%m: memref<4xf32>) {\n  linalg.map outs(%m : memref<4xf32>) (%old: f32) {\n    %one = arith.constant 1.0 : f32\n    linalg.yield %one : f32\n  }\n  return\n}",
}

rule! {
    /// `linalg.index` gives the counter of one of the loops that the enclosing op stands for. They are numbered
    /// from 0.
    LOOP_INDEX = "linalg.loop-index", "`linalg.index` names a loop of the op around it",
    bad: "func.func @f(%m: memref<4xindex>) {\n  linalg.map outs(%m : memref<4xindex>) (%old: index) {\n    %i = linalg.index 1 : index\n    linalg.yield %i : index\n  }\n  return\n}",
    good: "func.func @f(%m: memref<4xindex>) {\n  linalg.map outs(%m : memref<4xindex>) (%old: index) {\n    %i = linalg.index 0 : index\n    linalg.yield %i : index\n  }\n  return\n}",
}

rule! {
    /// An attribute whose name starts with a dialect's belongs to that dialect, which checks it. linalg has only
    /// one, in which it remembers the maps of a named op. Put your own under another prefix.
    OWN_ATTRIBUTES = "linalg.attribute", "Only linalg's own attributes have its prefix",
    bad: "func.func private @f() attributes {linalg.tiled}",
    good: "func.func private @f() attributes {mine.tiled}",
}

pub fn verify_attribute(ir: &Ir, op: Op, attr: NamedAttr) -> Result {
    require_plain!(
        ir.name_str(attr.name) == MEMOIZED_MAPS,
        ir,
        op,
        OWN_ATTRIBUTES,
        "attribute '{}' not supported by the linalg dialect",
        ir.show(attr.name.attr())
    );
    Ok(())
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let nest = nest(ir, op);
    verify_maps(ir, op, &nest, ir.operands(op))?;
    let is_pure = has_operand(ir, op, Context::is_tensor) != has_operand(ir, op, Context::is_memref);
    require!(
        is_pure || ir.operands(op).is_empty(),
        ir,
        op,
        ONE_KIND,
        "expected to have pure tensor or buffer semantics"
    );
    let loops = nest.reduces.len();
    for (index, map) in nest.maps.iter().enumerate() {
        require!(
            map.dims as usize == loops,
            ir,
            op,
            INDEXING_MAPS,
            "expected indexing_map #{index} to have {loops} dim(s) to match the number of loops"
        );
    }
    require!(
        loops == 0 || !nest.maps.is_empty(),
        ir,
        op,
        LOOP_RANGES,
        "expected the shape-to-loops map to be non-null"
    );
    let block = ir
        .only_block(ir.regions(op)[0])
        .ok_or_else(|| op_error!(ir, op, BLOCK_COUNT, "expects to have 1 region with 1 block"))?;
    let (operands, arguments) = (ir.operands(op), ir.arguments(block));
    require!(
        operands.len() == arguments.len(),
        ir,
        op,
        PAYLOAD,
        "expected as many non-induction variable region arguments as the number of input/output operands"
    );
    for (index, (&operand, &argument)) in operands.iter().zip(arguments).enumerate() {
        let (wanted, found) = (element(ir, operand), ir.type_of(argument));
        require!(
            wanted == found,
            ir,
            op,
            PAYLOAD,
            "expected type of bb argument #{index} ('{}') to match element or self type of the corresponding operand ('{}')",
            ir.show(found),
            ir.show(wanted)
        );
    }
    Ok(())
}

/// `operands` are the op's own, or those that a rewrite would give it.
pub fn verify_maps(ir: &Ir, op: Op, nest: &Nest, operands: &[Value]) -> Result {
    let maps = &nest.maps;
    require!(
        maps.len() == operands.len(),
        ir,
        op,
        INDEXING_MAPS,
        "expected the number of indexing_map ({}) to be equal to the number of input/output operands ({})",
        maps.len(),
        operands.len()
    );
    for (index, (map, &operand)) in maps.iter().zip(operands).enumerate() {
        let (ty, rank, results) = (ir.type_of(operand), array_shape(ir, operand).len(), map.results.len());
        require!(map.symbols == 0, ir, op, INDEXING_MAPS, "unexpected symbols in indexing_map #{index}");
        require!(
            !is_array(ir, ty) || ir.rank(ty).is_some(),
            ir,
            op,
            INDEXING_MAPS,
            "operand #{index} must be ranked, but got '{}'",
            ir.show(ty)
        );
        require!(
            rank == results,
            ir,
            op,
            INDEXING_MAPS,
            "expected operand #{index} rank ({rank}) to match the result rank of indexing_map ({results})"
        );
    }
    let loops = maps.iter().map(|map| map.dims as usize).max().unwrap_or(0);
    let Some(bounding) = nest.bounding_dims(ir, loops) else {
        let all = new_map(loops, 0, maps.iter().flat_map(|map| map.results.iter().copied()));
        return Err(op_error!(ir, op, LOOP_RANGES, "invalid indexing maps are non-invertible: ({})", ir.show(&all)));
    };
    let trips: Ints = bounding.iter().map(|&(operand, dim)| array_shape(ir, operands[operand])[dim]).collect();
    if trips.contains(&DYNAMIC) {
        return Ok(());
    }
    let corners: [Ints; 2] = [smallvec![0; loops], trips.iter().map(|trips| trips - 1).collect()];
    for (index, (map, &operand)) in maps.iter().zip(operands).enumerate() {
        for (dim, (&expr, &size)) in map.results.iter().zip(array_shape(ir, operand)).enumerate() {
            let reached = corners.each_ref().map(|counters| evaluate(ir, expr, map.dims, &|at| Some(counters[at])));
            let ([Some(first), Some(last)], 1..) = (reached, size) else { continue };
            require!(
                first.min(last) >= 0,
                ir,
                op,
                OPERAND_SIZES,
                "unexpected result less than 0 at expression #{dim} in {}",
                ir.show(map)
            );
            let (needed, counter) = (first.max(last).saturating_add(1), as_dim(ir, expr));
            if needed > size || needed < size && counter.is_some() {
                let relation = if counter.is_some() { "" } else { "greater than or equal to " };
                let error = op_error!(
                    ir,
                    op,
                    OPERAND_SIZES,
                    "inferred input/output operand #{index} has shape's dimension #{dim} to be {relation}{needed}, but found {size}"
                );
                return Err(error.help(match counter.map(|counter| bounding[counter]) {
                    Some((other, its_dim)) => format!("One loop runs over both dimension {its_dim} of operand {other}, which has size {needed}, and dimension {dim} of operand {index}, which has size {size}."),
                    None => format!("The index `{}` reaches {}, which is outside a dimension of size {size}.", ir.show(expr), needed - 1),
                }));
            }
        }
    }
    Ok(())
}

fn structured_parent(ir: &Ir, op: Op) -> Result<Op> {
    let parent = ir.parent_op(op).filter(|&parent| is_structured(ir, parent));
    parent.ok_or_else(|| op_error!(ir, op, PARENT, "expected parent op with LinalgOp interface"))
}

pub fn verify_yield(ir: &Ir, op: Op) -> Result {
    require!(
        ir.parent_op(op).is_none_or(|parent| ir.regions(parent).len() == 1),
        ir,
        op,
        PARENT,
        "expected single non-empty parent region"
    );
    let (yielded, outputs) = (ir.operand_types(op), operand_lists(ir, structured_parent(ir, op)?).1);
    require!(
        yielded.len() == outputs.len(),
        ir,
        op,
        PAYLOAD,
        "expected number of yield values ({}) to match the number of inits / outs operands of the enclosing LinalgOp ({})",
        yielded.len(),
        outputs.len()
    );
    for ((found, &output), number) in yielded.into_iter().zip(outputs).zip(1..) {
        let wanted = element(ir, output);
        require!(
            found == wanted,
            ir,
            op,
            PAYLOAD,
            "type of yield operand {number} ('{}') doesn't match the element type of the enclosing linalg.generic op ('{}')",
            ir.show(found),
            ir.show(wanted)
        );
    }
    Ok(())
}

pub fn verify_index(ir: &Ir, op: Op) -> Result {
    let (dim, loops) = (ir.attr_int(op, "dim").unwrap_or(0), nest(ir, structured_parent(ir, op)?).reduces.len());
    require!(
        dim < loops as i64,
        ir,
        op,
        LOOP_INDEX,
        "expected dim ({dim}) to be lower than the number of loops ({loops}) of the enclosing LinalgOp"
    );
    Ok(())
}
