//! The passes on `scf` loops, and what they share with those on affine loops.

pub mod forall;
pub mod peel;
pub mod to_while;
pub mod unroll;

use irlab_dialects_memory::shared::terminator;
use irlab_ir::*;
use irlab_passes::Rewriter;

/// Has a loop start from what another one gives. Initial values are the last operands of both kinds of `for`.
fn continue_from(rw: &mut Rewriter, the_loop: Op, earlier: Op) {
    let first = rw.operands(the_loop).len() - rw.results(earlier).len();
    for index in 0..rw.results(earlier).len() {
        rw.set_operand(the_loop, first + index, rw.results(earlier)[index]);
    }
}

/// Puts a copy after the loop, which goes on from its results. The caller shares out the iterations.
pub fn split_off_rest(rw: &mut Rewriter, the_loop: Op) -> Op {
    rw.insert_after(the_loop);
    let rest = rw.copy(the_loop, &mut Mapping::default());
    for index in 0..rw.results(the_loop).len() {
        rw.replace_all_uses(rw.results(the_loop)[index], rw.results(rest)[index]);
    }
    continue_from(rw, rest, the_loop);
    rest
}

/// Makes the body hold `factor` copies of itself. `index` gives the counter for each copy after the first.
pub fn repeat_body(rw: &mut Rewriter, the_loop: Op, factor: i64, index: impl Fn(&mut Rewriter, Value, i64) -> Value) {
    let (body, last) = (rw.body(the_loop, 0), terminator(rw, the_loop, 0));
    let ops: Vec<Op> = rw.ops(body).filter(|&op| op != last).collect();
    let (arguments, yielded) = (Values::from(rw.arguments(body)), Values::from(rw.operands(last)));
    let mut latest = yielded.clone();
    for copy in 1..factor {
        let mut mapping = Mapping::default();
        mapping.values.extend(arguments[1..].iter().copied().zip(latest));
        rw.insert_before(last);
        if rw.is_used(arguments[0]) {
            mapping.values.insert(arguments[0], index(rw, arguments[0], copy));
        }
        for &op in &ops {
            rw.copy(op, &mut mapping);
        }
        latest = yielded.iter().map(|&value| mapping.value(value)).collect();
    }
    rw.modify(last, |ir| ir.set_operands(last, &latest));
}
