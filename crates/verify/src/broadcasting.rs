//! Shapes that broadcast, for the dialects whose elementwise ops allow that.

use irlab_ir::*;

/// NumPy's rule: shapes are aligned at their ends, and a size of 1 stretches.
pub fn broadcast_shape(left: &[i64], right: &[i64]) -> Option<SmallVec<[i64; 6]>> {
    let (long, short) = if left.len() < right.len() { (right, left) } else { (left, right) };
    let mut shape = SmallVec::from_slice(long);
    for (size, &other) in shape.iter_mut().rev().zip(short.iter().rev()) {
        *size = match (*size, other) {
            (1, other) | (other, 1) => other,
            (DYNAMIC, 0) | (0, DYNAMIC) => DYNAMIC,
            (size, other) if compatible_dims(size, other) => size.max(other),
            _ => return None,
        };
    }
    Some(shape)
}

/// The operands broadcast to the shape of the op's one result. Those without a rank might have any shape.
pub fn check_broadcast(ir: &Ir, op: Op, rule: &'static Rule) -> Result {
    let mut shapes = ir.operands(op).iter().filter_map(|&operand| ir.shape(ir.type_of(operand)));
    let Some(first) = shapes.next() else { return Ok(()) };
    let whole = shapes.try_fold(SmallVec::from_slice(first), |known, shape| broadcast_shape(&known, shape));
    let whole = whole.ok_or_else(|| op_error!(ir, op, *rule, "operands don't have broadcast-compatible shapes"))?;
    let Some(result) = ir.shape(ir.result_types(op)[0]) else { return Ok(()) };
    let fits = result.len() >= whole.len()
        && result.iter().rev().zip(whole.iter().rev()).all(|(&left, &right)| compatible_dims(left, right));
    require!(
        fits,
        ir,
        op,
        *rule,
        "result type '{}' not broadcast compatible with broadcasted operands's shapes '{}'",
        spelled(result),
        spelled(&whole)
    );
    Ok(())
}

fn spelled(shape: &[i64]) -> String {
    let sizes = shape.iter().map(|&size| if size == DYNAMIC { "?".into() } else { size.to_string() });
    sizes.collect::<Vec<_>>().join("x")
}
