use irlab_ir::*;

rule! {
    /// Weights say how likely each edge of a branch is, as its share of their sum. So there is one for
    /// each successor, and the sum is not zero.
    BRANCH_WEIGHTS = "cf.branch-weights", "A branch has one weight for each successor",
    bad: "func.func @f(%c: i1) {\n  cf.cond_br %c weights([90]), ^a, ^a\n^a:\n  return\n}",
    good: "func.func @f(%c: i1) {\n  cf.cond_br %c weights([90, 10]), ^a, ^a\n^a:\n  return\n}",
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let (weights, successors) = (ir.attr_ints(op, "branch_weights"), ir.successors(op).len());
    let message = match weights.len() {
        0 => return Ok(()),
        count if count != successors => {
            format!("expects number of branch weights to match number of successors: {count} vs {successors}")
        }
        _ if weights.iter().all(|&weight| weight == 0) => "branch weights cannot all be zero".to_string(),
        _ => return Ok(()),
    };
    Err(ir.error(op, &BRANCH_WEIGHTS, message))
}
