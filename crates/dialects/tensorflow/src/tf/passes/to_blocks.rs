//! Turns branches and loops into blocks, which call the functions that they named.

use irlab_dialects_core::cf::patterns::{Edge, new_conditional, new_jump};
use irlab_dialects_core::func;
use irlab_ir::*;
use irlab_passes::*;
use irlab_verify::{SymbolTables, function_signature};

use crate::tf;
use crate::tf::build::Build;
use crate::tf::checks::calls::find_function;

pub static PASS: Pass = Pass {
    name: "tf-functional-control-flow-to-cfg",
    class: "FunctionalControlFlowToCFGPass",
    description: "Turns tf.If and tf.While into branches",
    anchor: Anchor::Op(func::FUNC_OP),
    options: &[],
    run: |runner, function, _| {
        let mut symbols = runner.symbol_tables();
        let rw = &mut runner.rw;
        // From the end, so that each split moves only the ops up to the last one.
        for op in rw.child_ops(function).collect::<Vec<_>>().into_iter().rev() {
            let attrs = match rw.op_name(op) {
                tf::IF_OP => ["then_branch", "else_branch"],
                tf::WHILE_OP => ["cond", "body"],
                _ => continue,
            };
            let [Some(first), Some(second)] = attrs.map(|attr| Callee::of(rw, &mut symbols, op, attr)) else {
                continue;
            };
            if rw.is(op, tf::IF_OP) {
                lower_branch(rw, op, [first, second]);
            } else {
                lower_loop(rw, op, &first, &second);
            }
            rw.report(op, "to-blocks", "each function is called from a block");
        }
        Ok(())
    },
};

struct Callee {
    name: Attr,
    inputs: Types,
    results: Types,
}

impl Callee {
    fn of(ir: &Ir, symbols: &mut SymbolTables, op: Op, attr: &str) -> Option<Self> {
        let name = ir.attr(op, attr)?;
        let signature = function_signature(ir, find_function(ir, symbols, op, name)?.op)?;
        Some(Self { name, inputs: signature.inputs[..].into(), results: signature.results[..].into() })
    }

    fn call(&self, rw: &mut Rewriter, loc: Loc, operands: &[Value]) -> Values {
        let operands = cast_all(rw, loc, operands, &self.inputs);
        let call = rw.new_op(func::CALL_OP, loc).operands(&operands).results(&self.results).with("callee", self.name);
        let call = rw.create(call);
        rw.results(call).into()
    }
}

fn cast_all(rw: &mut Rewriter, loc: Loc, values: &[Value], types: &[Type]) -> Values {
    values.iter().zip(types).map(|(&value, &ty)| rw.cast(loc, value, ty)).collect()
}

fn jump(rw: &mut Rewriter, loc: Loc, to: Block, values: &[Value]) {
    let values = cast_all(rw, loc, values, &rw.types_of(rw.arguments(to)));
    rw.create(new_jump(rw, loc, to, &values));
}

fn truth(rw: &mut Rewriter, loc: Loc, condition: Value) -> Value {
    let tensor = rw.build(tf::TO_BOOL_OP, loc, &[condition], rw.tensor_type(&[], Type::I1));
    rw.build("tensor.extract", loc, &[tensor], Type::I1)
}

fn block_before(rw: &mut Rewriter, next: Block, loc: Loc, types: &[Type]) -> Block {
    let arguments: Vec<_> = types.iter().map(|&ty| (ty, loc)).collect();
    rw.create_block(rw.block_region(next).expect("the block is in a function"), Some(next), &arguments)
}

/// Replaces `op`, which starts its block, by new arguments of that block.
fn replace_by_arguments(rw: &mut Rewriter, op: Op, block: Block, types: &[Type]) {
    let loc = rw.loc(op);
    let arguments: Values = types.iter().map(|&ty| rw.add_argument(block, ty, loc)).collect();
    rw.insert_before(op);
    let results = cast_all(rw, loc, &arguments, &Types::from(rw.result_types(op)));
    rw.replace(op, &results);
}

fn lower_branch(rw: &mut Rewriter, op: Op, branches: [Callee; 2]) {
    let (loc, operands) = (rw.loc(op), Values::from(rw.operands(op)));
    let (before, after) = (rw.parent_block(op).expect("it is in a function"), rw.split_block(op));
    replace_by_arguments(rw, op, after, &Types::from(rw.result_types(op)));
    let [yes, no] = branches.map(|branch| {
        let block = block_before(rw, after, loc, &[]);
        rw.insert_at_end(block);
        let results = branch.call(rw, loc, &operands[1..]);
        jump(rw, loc, after, &results);
        Edge::bare(block)
    });
    rw.insert_at_end(before);
    let condition = truth(rw, loc, operands[0]);
    rw.create(new_conditional(rw, loc, condition, [&yes, &no]));
}

fn lower_loop(rw: &mut Rewriter, op: Op, condition: &Callee, body: &Callee) {
    let (loc, operands) = (rw.loc(op), Values::from(rw.operands(op)));
    let (before, after) = (rw.parent_block(op).expect("it is in a function"), rw.split_block(op));
    replace_by_arguments(rw, op, after, &body.inputs);
    let test = block_before(rw, after, loc, &condition.inputs);
    let step = block_before(rw, after, loc, &body.inputs);
    rw.insert_at_end(before);
    jump(rw, loc, test, &operands);

    rw.insert_at_end(test);
    let carried = Values::from(rw.arguments(test));
    let verdict = condition.call(rw, loc, &carried)[0];
    let goes_on = truth(rw, loc, verdict);
    let values = cast_all(rw, loc, &carried, &body.inputs);
    let [repeat, leave] = [step, after].map(|to| Edge { to, values: values.clone() });
    rw.create(new_conditional(rw, loc, goes_on, [&repeat, &leave]));

    rw.insert_at_end(step);
    let results = body.call(rw, loc, &Values::from(rw.arguments(step)));
    jump(rw, loc, test, &results);
}
