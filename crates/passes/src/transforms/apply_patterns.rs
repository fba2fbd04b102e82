use irlab_ir::{Op, Result};

use crate::*;

pub static PASS: Pass = Pass {
    name: "apply-patterns",
    class: "ApplyPatterns",
    description: "Applies the rewrite rules of your own definitions, with folds and without the built-in patterns",
    anchor: Anchor::Any,
    options: &[],
    run,
};

fn run(runner: &mut Runner, root: Op, _: &Options) -> Result {
    Greedy::new(&|rw, op| stated::apply_first(rw, op, &|_| true)).run(runner, root);
    stated::conclude(&mut runner.rw, root)
}
