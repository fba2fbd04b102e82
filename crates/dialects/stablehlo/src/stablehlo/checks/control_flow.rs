//! Branches, loops and barriers.

use irlab_ir::*;

use crate::checker::*;
use crate::stablehlo;

function_rule! {
    /// One scalar picks the branch. Branches take no arguments, since they can use the values around them. Whichever
    /// runs gives the op's results, so all return the same types.
    BRANCHES = "stablehlo.branches", "All branches return the same types",
    ("%flag: tensor<i1>, %a: tensor<f32>, %n: tensor<i32>")
    "%r = \"stablehlo.if\"(%flag) ({\n    stablehlo.return %a : tensor<f32>\n  }, {\n    stablehlo.return "
    ["%n : tensor<i32>" => "%a : tensor<f32>"] "\n  }) : (tensor<i1>) -> tensor<f32>"
}

function_rule! {
    /// The operands are the state before the first turn. Both regions take the state, the body returns the next one,
    /// and the last is the result, so all of these have the same types. The condition returns one boolean scalar.
    WHILE = "stablehlo.while", "A loop's state keeps its types, and its condition is a boolean",
    ("%start: tensor<i32>, %go: tensor<i1>")
    "%r = stablehlo.while(%i = %start) : tensor<i32>\n  cond {\n    stablehlo.return "
    ["%i : tensor<i32>" => "%go : tensor<i1>"] "\n  } do {\n    stablehlo.return %i : tensor<i32>\n  }"
}

function_rule! {
    /// A barrier, like a sort or a collective of several tensors, has one result for each operand, in the same order
    /// and with the same elements.
    pub PAIRWISE = "stablehlo.pairwise", "Each operand has its result",
    ("%a: tensor<f32>") "%r = \"stablehlo.optimization_barrier\"(%a) : (tensor<f32>) -> tensor<" ["i32" => "f32"] ">"
}

pub fn branches(c: &Checker) -> Result<Types> {
    c.under(&BRANCHES);
    let count = c.ir.regions(c.op).len();
    ensure!(c, c.sizes(0).is_empty(), "operand should be rank 0 tensor but got rank {}", c.sizes(0).len());
    ensure!(c, count > 0, "expect at least one branch");
    let first = c.returned(0);
    let mut joined = first.clone();
    for index in 0..count {
        let (arguments, returned) = (c.arguments(index).len(), c.returned(index));
        ensure!(c, arguments == 0, "branch {index} must have 0 arguments, but found {arguments}");
        if !c.all_compatible(&first, &returned) {
            let side = |index, types| {
                Side::new(format!("branch {index}"), c.ir.loc(c.terminator(index).unwrap_or(c.op)), types)
            };
            let error = c.error(format_args!(
                "branch 0 and branch {index} have mismatched return types: {} vs {}",
                c.ir.quoted_types(&first),
                c.ir.quoted_types(&returned)
            ));
            return Err(error.mismatch(side(0, &first), side(index, &returned)));
        }
        joined.iter_mut().zip(returned).for_each(|(known, ty)| *known = c.least_specific(*known, ty));
    }
    Ok(joined)
}

pub fn while_loop(c: &Checker) -> Result {
    c.under(&WHILE);
    for (noun, types) in [
        ("condition block arguments", c.arguments(0)),
        ("body block arguments", c.arguments(1)),
        ("body block return types", c.returned(1)),
    ] {
        if !c.all_compatible(&c.operands, &types) {
            let error = c.error(format_args!(
                "expect operands to be compatible with {noun} but got {} vs {}",
                c.ir.quoted_types(&c.operands),
                c.ir.quoted_types(&types)
            ));
            return Err(error.mismatch(
                Side::new("operands", c.ir.loc(c.op), &c.operands),
                Side::new(noun, c.ir.loc(c.op), &types),
            ));
        }
    }
    let condition = c.returned(0);
    ensure!(c, condition.len() == 1, "expect condition body returns a single value but got {}", condition.len());
    ensure!(
        c,
        condition[0] == c.ir.tensor_type(&[], Type::I1),
        "expect condition block return a zero-ranked tensor of i1 but got {}",
        c.quote(condition[0])
    );
    Ok(())
}

pub fn forwarded(c: &Checker) -> Result<Types> {
    c.under(if c.ir.is(c.op, stablehlo::WHILE_OP) { &WHILE } else { &PAIRWISE });
    Ok(c.operands.clone())
}

/// Each operand and its result have the same `noun`, which `aspect` gives.
pub fn pairwise(c: &Checker, noun: &str, aspect: &dyn Fn(Type) -> Type) -> Result {
    c.under(&PAIRWISE);
    ensure!(op c, c.operands.len() == c.results.len(), "requires the same number of operands and results");
    for (index, (&operand, &result)) in c.operands.iter().zip(c.results).enumerate() {
        ensure!(
            op c, aspect(operand) == aspect(result),
            "requires the same {noun} for operand and result at index {index}"
        );
    }
    Ok(())
}

pub fn barrier(c: &Checker) -> Result {
    pairwise(c, "type", &|ty| ty)
}
