//! `mem2reg`: a stack variable that is only loaded and stored becomes SSA values.

mod block_tree;
mod variable;

use block_tree::BlockTree;
use irlab_dialects_core::arith::fold::materialize;
use irlab_ir::*;
use irlab_passes::*;
use variable::{Source, Variable};

use crate::memref;
use crate::shared::build::poison;
use crate::shared::result_type;

pub static PASS: Pass = Pass {
    name: "mem2reg",
    class: "Mem2Reg",
    description: "Turns stack variables that are only loaded and stored into SSA values",
    anchor: Anchor::Any,
    options: &[PassOption {
        name: "region-simplify",
        description: "Makes no difference to the result",
        kind: OptionKind::Bool,
        default: "true",
    }],
    run,
};

/// Each variable adds an operand to branches. With more variables than this, each branch is edited once for all.
const MANY: usize = 256;

fn run(Runner { rw, dominance, .. }: &mut Runner, root: Op, _: &Options) -> Result {
    let mut pending: Vec<_> = rw.post_order(root).into_iter().filter(|&op| rw.is(op, memref::ALLOCA_OP)).collect();
    let mut trees = HashMap::<Region, BlockTree>::new();
    // Promoting a variable that holds another's address can make that one promotable.
    loop {
        let mut left = Vec::new();
        for batch in pending.chunks(if pending.len() > MANY { pending.len() } else { 1 }) {
            let mut variables = Vec::new();
            for &alloca in batch {
                let region = rw.parent_region(alloca).expect("it is inside the root");
                let tree = trees.entry(region).or_insert_with(|| BlockTree::new(rw, dominance, region));
                match Variable::new(rw, tree, alloca) {
                    Some(variable) => variables.push(variable),
                    None => left.push(alloca),
                }
            }
            promote(rw, &variables);
        }
        if left.len() == pending.len() {
            return Ok(());
        }
        pending = left;
    }
}

/// The values that stand for one variable where no store does.
struct Inputs {
    unset: Op,
    merged: HashMap<Block, Value>,
}

impl Inputs {
    /// A store is asked for its value each time, because that may be a load which has been replaced since.
    fn value(&self, ir: &Ir, source: Source) -> Value {
        match source {
            Source::Unset => ir.result(self.unset),
            Source::Store(store) => ir.operand(store, 0),
            Source::Merge(block) => self.merged[&block],
        }
    }
}

fn promote(rw: &mut Rewriter, variables: &[Variable]) {
    let inputs: Vec<Inputs> = variables.iter().map(|variable| add_inputs(rw, variable)).collect();
    pass_values(rw, variables, &inputs);
    for (variable, inputs) in variables.iter().zip(&inputs) {
        for &(load, source) in &variable.loads {
            let value = Some(inputs.value(rw, source)).filter(|&value| value != rw.result(load));
            rw.replace(load, &[value.unwrap_or(rw.result(inputs.unset))]);
        }
        for op in rw.users(rw.result(variable.alloca)).chain([variable.alloca]).collect::<Vec<_>>() {
            rw.erase(op);
        }
        if is_unused(rw, inputs.unset) {
            rw.erase(inputs.unset);
        }
        rw.report(variable.alloca, "promote", "each load becomes the value that was last stored");
    }
}

fn add_inputs(rw: &mut Rewriter, variable: &Variable) -> Inputs {
    let (ty, loc) = (rw.element_type(result_type(rw, variable.alloca)), rw.loc(variable.alloca));
    rw.insert_at_start(rw.parent_block(variable.alloca).expect("it is inside the root"));
    let unset = poison(rw).and_then(|poison| materialize(rw, poison, ty, loc)).expect("`ub` is built in");
    let unset = rw.create(unset);
    Inputs { unset, merged: variable.merges.iter().map(|&merge| (merge, rw.add_argument(merge, ty, loc))).collect() }
}

/// Makes each branch pass the variables to the arguments that its targets now have.
fn pass_values(rw: &mut Rewriter, variables: &[Variable], inputs: &[Inputs]) {
    let (mut branches, mut passed) = (Vec::new(), HashMap::<Op, Vec<Values>>::new());
    for (variable, inputs) in variables.iter().zip(inputs) {
        for &(Operand { op, index }, source) in &variable.edges {
            let lists = passed.entry(op).or_insert_with(|| {
                branches.push(op);
                let old = |successor| Values::from(rw.successor_operands(op, successor).unwrap_or_default());
                (0..rw.successors(op).len()).map(old).collect()
            });
            lists[index].push(inputs.value(rw, source));
        }
    }
    for branch in branches {
        rw.modify(branch, |ir| ir.set_successor_operands(branch, &passed[&branch]));
    }
}
