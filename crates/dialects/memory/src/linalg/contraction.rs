//! Sums of products: matrix multiplication and its relatives.

use irlab_dialects_core::arith;
use irlab_ir::*;

use super::named::declared_nest;
use super::structure::{Nest, nest, operand_lists, written_maps};
use super::structured_checks::INDEXING_MAPS;
use crate::affine::maps::{as_dim, as_projection, uses};
use crate::shared::terminator;

rule! {
    /// A contraction multiplies elements of two inputs and adds the products into one output. Every loop indexes
    /// its operands directly, and is either in the output or summed over both inputs; at least one is summed.
    /// Passes rely on this to turn any contraction into a matrix product.
    CONTRACTION = "linalg.contraction", "A contraction sums products over a dimension that both inputs share",
    bad: "#i = affine_map<(i) -> (i)>\nfunc.func @f(%v: memref<4xf32>) {\n  linalg.contract indexing_maps = [#i, #i, #i] ins(%v, %v : memref<4xf32>, memref<4xf32>) outs(%v : memref<4xf32>)\n  return\n}",
    good: "#i = affine_map<(i) -> (i)>\nfunc.func @f(%v: memref<4xf32>, %sum: memref<f32>) {\n  linalg.contract indexing_maps = [#i, #i, affine_map<(i) -> ()>] ins(%v, %v : memref<4xf32>, memref<4xf32>) outs(%sum : memref<f32>)\n  return\n}",
}

rule! {
    /// A matrix product may be given its own maps, to transpose an input or to broadcast it. It stays a matrix
    /// product: each input keeps to its usual loops, and never drops the one that is summed over. For anything
    /// else there is `linalg.contract`.
    MATMUL_MAPS = "linalg.matmul-maps", "A matrix product's own maps only transpose or broadcast",
    bad: "func.func @f(%v: memref<4xf32>, %m: memref<4x4xf32>) {\n  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]\n    ins(%v, %m : memref<4xf32>, memref<4x4xf32>) outs(%m : memref<4x4xf32>)\n  return\n}",
    good: "func.func @f(%v: memref<4xf32>, %m: memref<4x4xf32>) {\n  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]\n    ins(%v, %m : memref<4xf32>, memref<4x4xf32>) outs(%m : memref<4x4xf32>)\n  return\n}",
}

const PRODUCTS_AND_SUMS: [[&str; 2]; 4] = [
    [arith::MULF_OP, arith::ADDF_OP],
    [arith::MULI_OP, arith::ADDI_OP],
    ["complex.mul", "complex.add"],
    [arith::ANDI_OP, arith::ORI_OP],
];

/// Looks through casts and other pure ops of one operand.
fn origin(ir: &Ir, value: Value) -> Value {
    let earlier = |&value: &Value| {
        let op =
            ir.defining_op(value).filter(|&op| ir.operands(op).len() == 1 && irlab_passes::is_effect_free(ir, op))?;
        // Dominance has not been checked yet, so this could go round in a circle.
        let precedes = |source| ir.parent_block(source) == ir.parent_block(op) && ir.is_before(source, op);
        Some(ir.operand(op, 0)).filter(|&input| ir.defining_op(input).is_none_or(precedes))
    };
    std::iter::successors(Some(value), earlier).last().unwrap_or(value)
}

fn adds_a_product(ir: &Ir, op: Op) -> Option<bool> {
    let (&[left, right, output], &[yielded]) = (ir.arguments(ir.body(op, 0)), ir.operands(terminator(ir, op, 0)))
    else {
        return None;
    };
    let binary = |value| {
        let op = ir.defining_op(value).filter(|&op| ir.operands(op).len() == 2)?;
        Some((ir.op_name(op), [0, 1].map(|index| origin(ir, ir.operand(op, index)))))
    };
    let (sum, terms) = binary(origin(ir, yielded))?;
    let (product, factors) = binary(terms[1 - terms.iter().position(|&term| term == output)?])?;
    Some(PRODUCTS_AND_SUMS.contains(&[product, sum]) && (factors == [left, right] || factors == [right, left]))
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let nest = nest(ir, op);
    require_plain!(
        matches!(operand_lists(ir, op), ([_, _], [_])),
        ir,
        op,
        CONTRACTION,
        "expected op with 2 inputs and 1 output"
    );
    require_plain!(nest.reduces.contains(&true), ir, op, CONTRACTION, "expected at least 1 reduction");
    require_plain!(
        nest.maps.iter().all(|map| as_projection(ir, map).is_some()),
        ir,
        op,
        CONTRACTION,
        "expected indexing maps to be projected permutations"
    );
    require_plain!(adds_a_product(ir, op) == Some(true), ir, op, CONTRACTION, "expected add/mul op in the body");
    Ok(())
}

fn keeps_to(map: &AffineMap, usual: &AffineMap) -> bool {
    map.results.iter().all(|result| usual.results.contains(result))
}

/// Whether each result depends on the loop that is listed for it.
fn follows(cx: &Context, map: &AffineMap, loops: &[u32]) -> bool {
    map.results.len() == loops.len()
        && map.results.iter().zip(loops).all(|(&expr, &dim)| uses(cx, expr, cx.affine_dim(dim)))
}

pub fn verify_matmul(ir: &Ir, op: Op) -> Result {
    for (map, usual) in nest(ir, op).maps.iter().zip(&declared_nest(ir, op).maps).take(2) {
        require!(keeps_to(map, usual), ir, op, MATMUL_MAPS, "Unexpected dim expression in map result.");
        require!(
            map.results.len() >= 2 || follows(ir, map, &[2]),
            ir,
            op,
            MATMUL_MAPS,
            "Invalid broadcast requested, should be (d2)."
        );
    }
    Ok(())
}

/// The loops are the batch, the rows, the columns, and the one that is summed over.
pub fn verify_batched(ir: &Ir, op: Op) -> Result {
    const BROADCASTS: [[&[u32]; 3]; 2] = [[&[3], &[0, 3], &[1, 3]], [&[3], &[0, 3], &[3, 2]]];
    let (maps, usual) = (nest(ir, op).maps, declared_nest(ir, op).maps);
    require!(maps.len() == 3, ir, op, MATMUL_MAPS, "Indexing_map attribute must have 3 affine maps.");
    for ((map, usual), broadcasts) in maps.iter().zip(&usual).zip(BROADCASTS) {
        let rank = map.results.len();
        require!(
            keeps_to(map, usual),
            ir,
            op,
            MATMUL_MAPS,
            "Unexpected result dim expression (outside the set of default result dims)."
        );
        require!(rank <= 3, ir, op, MATMUL_MAPS, "no. of result dim expressions exceeds 3.");
        require!(
            rank == 3 || broadcasts.iter().any(|loops| follows(ir, map, loops)),
            ir,
            op,
            MATMUL_MAPS,
            "Invalid broadcast requested."
        );
        require!(
            rank < 3 || as_dim(ir, map.results[0]) == Some(0),
            ir,
            op,
            MATMUL_MAPS,
            "Invalid batch dimension expression."
        );
    }
    let (rank, wanted) = (maps[2].results.len(), usual[2].results.len());
    require!(rank == wanted, ir, op, MATMUL_MAPS, "expects {wanted} dims, but got ({rank}).");
    require!(
        follows(ir, &maps[2], &[0, 1, 2][3 - wanted..]),
        ir,
        op,
        MATMUL_MAPS,
        "Invalid output map result dimension."
    );
    Ok(())
}

/// Whatever does not index the output is summed over.
pub fn contract_loops(ir: &Ir, op: Op) -> Nest {
    let maps = written_maps(ir, op).unwrap_or_default();
    let reduces = maps
        .last()
        .into_iter()
        .flat_map(|output| (0..output.dims).map(|dim| !output.results.contains(&ir.affine_dim(dim))));
    Nest { reduces: reduces.collect(), maps }
}

pub fn verify_contract(ir: &Ir, op: Op) -> Result {
    let maps = nest(ir, op).maps;
    // How often each loop indexes an input, and the output.
    let mut counts = vec![[0; 2]; maps.first().map_or(0, |map| map.dims as usize)];
    for (index, (map, ty)) in maps.iter().zip(ir.operand_types(op)).enumerate().take(3) {
        let loops = as_projection(ir, map)
            .ok_or_else(|| ir.error(op, &CONTRACTION, "provided affine_map is not a projected permutation"))?;
        if ir.is_shaped(ty) {
            require_plain!(
                ir.rank(ty) == Some(loops.len()),
                ir,
                op,
                INDEXING_MAPS,
                "ranks of shaped operand and results of corresponding affine_map differ"
            );
        } else {
            require_plain!(
                loops.is_empty(),
                ir,
                op,
                INDEXING_MAPS,
                "affine_map specifies shaped access while operand has non-shaped type"
            );
        }
        require_plain!(
            map.dims as usize == counts.len(),
            ir,
            op,
            INDEXING_MAPS,
            "iteration spaces of provided affine_maps differ"
        );
        loops.into_iter().for_each(|dim| counts[dim][index / 2] += 1);
    }
    for (dim, &count) in counts.iter().enumerate() {
        require_plain!(
            count != [0, 0],
            ir,
            op,
            CONTRACTION,
            "iteration space dim at index {dim} not used to access any operand"
        );
        require_plain!(
            count != [1, 0],
            ir,
            op,
            CONTRACTION,
            "iteration space dim at index {dim} is neither a contracting dim nor of parallel iteration type"
        );
    }
    require_plain!(
        counts.contains(&[2, 0]),
        ir,
        op,
        CONTRACTION,
        "'indexing_maps' do not specify a contracting dimension"
    );
    Ok(())
}
