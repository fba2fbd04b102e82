//! The part of CHLO that JAX emits: functions that a compiler later expands into StableHLO.

use irlab_ir::*;
use irlab_syntax::Parser;

use crate::checker::*;
use crate::stablehlo::checks::elementwise;
use crate::stablehlo::syntax::attrs::dimension_fields;
use crate::stablehlo::types::Dim;

include!(concat!(env!("OUT_DIR"), "/chlo.rs"));

fn ragged_dot(p: &mut Parser) -> Result<Vec<Attr>> {
    p.expect("<")?;
    dimension_fields(p, RAGGED_DOT_ATTR)
}

function_rule! {
    /// `top_k` picks from the last dimension, so there must be one, with at least `k` elements. Both results have the
    /// operand's shape, with `k` as the last size.
    TOP_K = "chlo.top-k", "top_k picks no more elements than there are",
    ("%x: tensor<4xf32>") "%values, %indices = chlo.top_k(%x, k = " ["5" => "2"]
    ") : tensor<4xf32> -> (tensor<2xf32>, tensor<2xi32>)"
}

fn top_k(c: &Checker) -> Result<Types> {
    c.under(&TOP_K);
    let (mut dims, k) = (c.dims(c.operand(0)), c.int("k"));
    if c.ir.rank(c.operand(0)).is_none() {
        return Ok(smallvec![c.operand(0), c.ir.unranked_tensor_type(Type::I32)]);
    }
    let last = dims.pop().ok_or_else(|| c.error(format_args!("operand's rank must be at least 1")))?;
    ensure!(
        c,
        k >= 0 && (last.limit() == DYNAMIC || last.limit() >= k),
        "operand's last dimension must be at least {k}"
    );
    dims.push(Dim::new(k));
    Ok(smallvec![c.bounded(&dims, c.element(c.operand(0))), c.bounded(&dims, Type::I32)])
}
