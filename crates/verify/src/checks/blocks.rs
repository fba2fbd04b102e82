//! What holds for the blocks and operands of every op, known or not.

use irlab_ir::schema::Trait;
use irlab_ir::*;

rule! {
    /// A block is a straight run of ops, and its last op says where control goes next: to another block,
    /// or back to the op that owns the region. There is no falling through, so that a pass can reorder
    /// blocks freely and read the whole control-flow graph off the terminators.
    pub MISSING_TERMINATOR = "block.missing-terminator", "A block must end with a terminator",
    bad: "func.func @twice(%x: i32) {\n  %y = arith.addi %x, %x : i32\n}",
    good: "func.func @twice(%x: i32) {\n  %y = arith.addi %x, %x : i32\n  return\n}",
}

rule! {
    /// Control enters a block at its top and leaves at its bottom, and nowhere else. Whatever followed a
    /// branch or a return could never run, yet analyses would take its values as defined.
    pub TERMINATOR_NOT_LAST = "block.terminator-not-last", "Nothing may follow a terminator",
    bad: "func.func @f(%x: i32) -> i32 {\n  return %x : i32\n  %y = arith.addi %x, %x : i32\n}",
    good: "func.func @f(%x: i32) -> i32 {\n  %y = arith.addi %x, %x : i32\n  return %y : i32\n}",
}

rule! {
    /// The entry block's arguments come from the op that owns the region, and the block dominates all
    /// others. With no branch back to it, there is always a place that runs exactly once, where passes
    /// can put constants and hoisted code. A loop needs a header block of its own.
    ENTRY_PREDECESSORS = "block.entry-has-predecessors", "No branch may go to an entry block",
    bad: "\"func.func\"() <{function_type = () -> (), sym_name = \"spin\"}> ({\n^entry:\n  cf.br ^entry\n}) : () -> ()",
    good: "func.func @spin() {\n  cf.br ^loop\n^loop:\n  cf.br ^loop\n}",
}

rule! {
    /// In a graph region the ops have no order and there is no control flow, so nothing could ever lead
    /// to a second block. Text cannot break this rule with an op that also demands a single block.
    GRAPH_REGION = "region.graph-has-one-block", "A graph region has at most one block",
}

rule! {
    /// A region's control flow is its own: it is entered and left only as its op says. A branch into
    /// another region would bypass that op. Block names are local to a region, so text cannot break this
    /// rule, but a pass that moves a branch can.
    pub FOREIGN_SUCCESSOR = "block.branch-to-other-region", "A branch stays in its region",
}

rule! {
    /// Every operand is a value. Text cannot break this rule, but a pass that forgets to fill in an
    /// operand can, and everything that reads the op afterwards would go wrong.
    NULL_OPERAND = "ssa.null-operand", "An operand must hold a value",
}

rule! {
    /// A block argument knows its block, and dominance is worked out from that. Text cannot break this
    /// rule, but a pass that lists one block's argument in another can.
    FOREIGN_ARGUMENT = "block.foreign-argument", "A block owns its arguments",
}

const NO_TERMINATOR: &str = "block with no terminator";

#[inline]
pub fn check_operands_exist(ir: &Ir, op: Op) -> Result {
    if ir.operands(op).contains(&Value::NULL) { Err(ir.error(op, &NULL_OPERAND, "null operand found")) } else { Ok(()) }
}

#[inline]
pub fn check_regions(ir: &Ir, op: Op) -> Result {
    for (index, &region) in ir.regions(op).iter().enumerate() {
        let Some(entry) = ir.entry_block(region) else { continue };
        require!(
            !ir.has_trait(op, Trait::GraphRegions) || ir.only_block(region).is_some(),
            ir,
            op,
            GRAPH_REGION,
            "expects graph region #{index} to have 0 or 1 blocks"
        );
        if ir.block_uses(entry).next().is_some() {
            return Err(Diagnostic::error(
                &ENTRY_PREDECESSORS,
                ir.loc(op),
                "entry block of region may not have predecessors",
            ));
        }
    }
    Ok(())
}

fn needs_terminator(ir: &Ir, block: Block) -> bool {
    let alone = ir.previous_block(block).is_none() && ir.next_block(block).is_none();
    !(alone && ir.block_owner(block).is_none_or(|owner| ir.info(owner).might_have(Trait::NoTerminator)))
}

pub fn check_on_entry(ir: &Ir, block: Block) -> Result {
    for (&argument, &loc) in ir.arguments(block).iter().zip(ir.argument_locs(block)) {
        if ir.value_def(argument) != ValueDef::Argument(block) {
            return Err(Diagnostic::error(&FOREIGN_ARGUMENT, loc, "block argument not owned by block"));
        }
    }
    if ir.first_op(block).is_none() && needs_terminator(ir, block) {
        let loc = ir.block_owner(block).map_or(Loc::NOWHERE, |owner| ir.loc(owner));
        let message = if ir.is_classic() { NO_TERMINATOR } else { "empty block: expect at least a terminator" };
        let error = Diagnostic::error(&MISSING_TERMINATOR, loc, message).clue(Clue::Unfinished(block));
        return Err(ir.written.block_labels[block]
            .into_iter()
            .fold(error, |error, label| error.label(label, "this block is empty")));
    }
    match ir.ops(block).find(|&op| !ir.successors(op).is_empty() && ir.next_op(op).is_some()) {
        Some(op) => Err(ir
            .error(op, &TERMINATOR_NOT_LAST, "operation with block successors must terminate its parent block")
            .clue(Clue::MisplacedTerminator(op))),
        None => Ok(()),
    }
}

pub fn check_on_exit(ir: &Ir, block: Block) -> Result {
    let Some(last) = ir.last_op(block) else { return Ok(()) };
    let stays = ir.successors(last).iter().all(|&next| ir.block_region(next) == ir.block_region(block));
    require!(stays, ir, last, FOREIGN_SUCCESSOR, "branching to block of a different region");
    if ir.info(last).might_have(Trait::Terminator) || !needs_terminator(ir, block) {
        return Ok(());
    }
    let quoted = if ir.is_classic() { String::new() } else { format!(", has {}", irlab_syntax::quote_op(ir, last)) };
    let error = ir.error(last, &MISSING_TERMINATOR, format!("{NO_TERMINATOR}{quoted}")).clue(Clue::Unfinished(block));
    Err(error.help(format!("The block ends with `{}`, which does not say where control goes next.", ir.op_name(last))))
}
