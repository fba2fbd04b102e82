//! `cf` and `ub` to `llvm`.

use irlab_ir::*;

use super::elementwise::SAME;
use super::printing::Message;
use crate::builder::{Builder, Lowering, lower};

const BRANCH: &str = "LLVM has the same branch, and the arguments of its targets get LLVM types";

pub static LOWERINGS: &[Lowering] = &[
    lower("cf.br", "llvm.br", branch, BRANCH),
    lower("cf.cond_br", "llvm.cond_br", branch, BRANCH),
    lower("cf.switch", "llvm.switch", branch, BRANCH),
    lower("cf.assert", "", assert, "an assertion branches to a block that prints its message and aborts"),
];

pub static UB: &[Lowering] =
    &[lower("ub.poison", "", poison, SAME), lower("ub.unreachable", "llvm.unreachable", branch, SAME)];

fn poison(b: &mut Builder) -> Option<()> {
    let result = b.poison(b.new_result_type()?);
    b.finish(&[result])
}

fn branch(b: &mut Builder) -> Option<()> {
    let targets = b.successors(b.op).to_vec();
    b.create(b.with_attrs(b.start(b.to).operands(&b.inputs).successors(&targets)));
    for (index, target) in targets.into_iter().enumerate() {
        let passed = b.successor_operand_range(b.op, index).expect("a branch passes its operands");
        let types = b.types_of(&b.inputs[passed]);
        if b.types_of(b.arguments(target)) != types {
            let types: Vec<Types> = types.into_iter().map(|ty| smallvec![ty]).collect();
            b.conversion.convert_arguments(target, &types);
        }
    }
    b.finish(&[])
}

fn assert(b: &mut Builder) -> Option<()> {
    let region = b.parent_region(b.op)?;
    // An op such as `scf.for` cannot hold the blocks that this needs.
    irlab_passes::ensure(irlab_passes::takes_several_blocks(b, region))?;
    let next = b.next_op(b.op)?;

    let message = Message::declare(b, "assert_msg", "msg")?;
    b.declare("puts", &[b.pointer()], None)?;
    b.declare("abort", &[], None)?;

    let (_, rest) = b.conversion.rw.split_block_cheaply(next);
    let failure = b.conversion.rw.create_block(region, None, &[]);
    b.conversion.rw.insert_at_end(failure);
    let message = message.address(b);
    b.call("puts", &[message], None);
    b.call("abort", &[], None);
    b.create(b.start("llvm.unreachable"));
    b.conversion.rw.insert_before(b.op);
    b.finish_with(b.start("llvm.cond_br").operand_groups(&[&b.inputs, &[], &[]]).successors(&[rest, failure]))
}
