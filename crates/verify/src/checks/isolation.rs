use irlab_ir::*;

rule! {
    /// The ops in a region can normally use any value from around it. A function or a module is isolated:
    /// it uses nothing from outside but through its arguments, or by a symbol's name. No use list then
    /// crosses its border, so it can be moved, called from anywhere, or compiled on a thread of its own.
    ISOLATION = "ssa.isolated-from-above", "An isolated op uses no value from outside",
    bad: "%one = arith.constant 1 : i32\n\"func.func\"() <{function_type = () -> i32, sym_name = \"f\"}> ({\n  func.return %one : i32\n}) : () -> ()",
    good: "func.func @f() -> i32 {\n  %one = arith.constant 1 : i32\n  return %one : i32\n}",
}

/// Checks that `op`, which is somewhere in `wall`, uses only values from there.
#[inline]
pub fn check_operands(ir: &Ir, isolated: Op, wall: Region, op: Op) -> Result {
    for (index, &value) in ir.operands(op).iter().enumerate() {
        let Some(region) = ir.value_region(value) else {
            let help = format!("Operand #{index} names a value that is defined only inside this op's own region.");
            return Err(ir.error(op, &ISOLATION, "operation's operand is unlinked").help(help));
        };
        if region != wall && !ir.region_contains(wall, region) {
            let error = op_error!(ir, op, ISOLATION, "using value defined outside the region")
                .help(format!(
                    "{} is defined outside this `{}`, which can use nothing from around it.",
                    ir.mention(value),
                    ir.op_name(isolated)
                ))
                .label(ir.definition_span(value), "defined here")
                .clue(Clue::CrossesWall(index, isolated));
            return Err(irlab_syntax::marking_use(ir, error, value)
                .note(ir.loc(isolated), "required by region isolation constraints"));
        }
    }
    Ok(())
}
