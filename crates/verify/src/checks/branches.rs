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
        let (passed, expected) = (ir.types_of(passed), ir.types_of(ir.arguments(block)));
        let message = match passed.iter().zip(&expected).position(|(passed, expected)| passed != expected) {
            _ if passed.len() != expected.len() => {
                format!(
                    "branch has {} operands for successor #{successor}, but target block has {}",
                    passed.len(),
                    expected.len()
                )
            }
            Some(index) => format!("type mismatch for bb argument #{index} of successor #{successor}"),
            None => continue,
        };
        let (label, name) =
            (ir.written.block_labels[block].unwrap_or(Span::NOWHERE), ir.block_label(block).unwrap_or("the block"));
        let error = ir.error(op, &BRANCH_ARGUMENTS, message).label(label, "the target");
        return Err(error.mismatch(
            Side::new(format!("`{name}` takes"), label, &expected),
            Side::new("The branch passes", ir.loc(op), &passed),
        ));
    }
    Ok(())
}
