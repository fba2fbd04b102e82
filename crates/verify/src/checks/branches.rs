use irlab_ir::*;

rule! {
    /// Block arguments are MLIR's phi nodes: a branch hands the target block one value for each of its
    /// arguments. Every branch to a block must agree with it in number and in type, or the argument would
    /// be undefined, or of two types, depending on the path.
    BRANCH_ARGUMENTS = "block.branch-arguments", "A branch passes what its target expects",
    bad: "func.func @f(%x: i32) -> i32 {\n  cf.br ^exit\n^exit(%y: i32):\n  return %y : i32\n}",
    good: "func.func @f(%x: i32) -> i32 {\n  cf.br ^exit(%x : i32)\n^exit(%y: i32):\n  return %y : i32\n}",
}

#[inline]
pub fn check(ir: &Ir, op: Op) -> Result {
    for (successor, &block) in ir.successors(op).iter().enumerate() {
        let Some(passed) = ir.successor_operands(op, successor) else { continue };
        let expected = ir.arguments(block);
        if passed.len() != expected.len() {
            let (passed, expected) = (passed.len(), expected.len());
            let message =
                format!("branch has {passed} operands for successor #{successor}, but target block has {expected}");
            return Err(ir.error(op, &BRANCH_ARGUMENTS, message));
        }
        for (index, (&passed, &expected)) in passed.iter().zip(expected).enumerate() {
            let (passed, expected) = (ir.type_of(passed), ir.type_of(expected));
            if passed != expected {
                let error = ir.error(
                    op,
                    &BRANCH_ARGUMENTS,
                    format!("type mismatch for bb argument #{index} of successor #{successor}"),
                );
                return Err(error.help(format!(
                    "The branch passes `{}`, and the block takes `{}`.",
                    ir.show(passed),
                    ir.show(expected)
                )));
            }
        }
    }
    Ok(())
}
