//! What all loops have in common.

use irlab_ir::*;

rule! {
    /// A value is never updated, so a loop carries its state instead. Each initial value becomes an
    /// argument of the body, the body yields the next one, and the last is the loop's result. All four are
    /// one variable, so the lists agree in length and in type.
    pub CARRIED_VALUES = "loop.carried-values", "A loop's initial, carried, yielded and result values agree",
    bad: "func.func @f(%n: index, %x: f32) {\n  %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 {\n    scf.yield %a, %i : f32, index\n  }\n  return\n}",
    good: "func.func @f(%n: index, %x: f32) {\n  %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 {\n    scf.yield %a : f32\n  }\n  return\n}",
}

rule! {
    /// A nest of loops has a lower bound, an upper bound and a step for each of its counters. Counters only
    /// go up, so that the number of iterations is known before the first one, which is what lets them be
    /// spread over threads.
    pub LOOP_BOUNDS = "loop.bounds", "Each counter has its bounds and a positive step",
    bad: "%c0 = arith.constant 0 : index\n%c8 = arith.constant 8 : index\nscf.parallel (%i) = (%c0) to (%c8) step (%c0) {\n}",
    good: "%c0 = arith.constant 0 : index\n%c8 = arith.constant 8 : index\nscf.parallel (%i) = (%c0) to (%c8) step (%c8) {\n}",
}

/// `yielded` and `results` are missing for a loop in which they do not stand for the carried values.
pub fn verify_carried_values(
    ir: &Ir,
    op: Op,
    inits: &[Value],
    carried: &[Value],
    yielded: Option<&[Value]>,
    results: Option<&[Value]>,
) -> Result {
    // MLIR leaves a loop that yields nothing to the check of its edges.
    let (count, yielded) = (carried.len(), yielded.filter(|yielded| !yielded.is_empty()));
    require!(
        inits.len() == count,
        ir,
        op,
        CARRIED_VALUES,
        "different number of inits and region iter_args: {} != {count}",
        inits.len()
    );
    let yields = yielded.map_or(count, <[_]>::len);
    require!(
        yields == count,
        ir,
        op,
        CARRIED_VALUES,
        "different number of region iter_args and yielded values: {count} != {yields}"
    );
    let gives = results.map_or(count, <[_]>::len);
    require!(
        gives == count,
        ir,
        op,
        CARRIED_VALUES,
        "different number of loop results and region iter_args: {gives} != {count}"
    );
    let agree = |index: usize, (left_name, left): (&str, &[Value]), (right_name, right): (&str, &[Value])| {
        let (left, right) = (ir.type_of(left[index]), ir.type_of(right[index]));
        require!(
            left == right,
            ir,
            op,
            CARRIED_VALUES,
            "{index}-th {left_name} and {index}-th {right_name} have different type: '{}' != '{}'",
            ir.show(left),
            ir.show(right)
        );
        Ok(())
    };
    let carried = ("region iter_arg", carried);
    for index in 0..count {
        agree(index, ("init", inits), carried)?;
        yielded.map_or(Ok(()), |yielded| agree(index, carried, ("yielded value", yielded)))?;
    }
    (0..count).try_for_each(|index| results.map_or(Ok(()), |results| agree(index, carried, ("loop result", results))))
}
