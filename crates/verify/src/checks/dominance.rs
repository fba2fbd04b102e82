use irlab_ir::*;

use crate::Dominance;

rule! {
    /// In SSA form a value is defined once, and a use simply names it. That is sound only if the
    /// definition has always run by the time the use does: it must come earlier in the same block, or in
    /// a block that every path to the use passes through. Where paths with different values meet, pass the
    /// value as a block argument.
    DOMINANCE = "ssa.dominance", "A definition runs before each of its uses",
    bad: "func.func @f(%c: i1, %x: i32) -> i32 {\n  cf.cond_br %c, ^then, ^join\n^then:\n  %y = arith.addi %x, %x : i32\n  cf.br ^join\n^join:\n  return %y : i32\n}",
    good: "func.func @f(%c: i1, %x: i32) -> i32 {\n  cf.cond_br %c, ^then, ^join(%x : i32)\n^then:\n  %y = arith.addi %x, %x : i32\n  cf.br ^join(%y : i32)\n^join(%z: i32):\n  return %z : i32\n}",
}

#[inline]
pub fn check_operands(ir: &Ir, dominance: &mut Dominance, op: Op) -> Result {
    match ir.operands(op).iter().position(|&value| !dominance.value_dominates(ir, value, op)) {
        Some(index) => Err(diagnose(ir, op, index)),
        None => Ok(()),
    }
}

#[cold]
fn diagnose(ir: &Ir, op: Op, index: usize) -> Error {
    let error = ir
        .error(op, &DOMINANCE, format!("operand #{index} does not dominate this use"))
        .clue(Clue::NotDominated(index));
    let value = ir.operand(op, index);
    let error = irlab_syntax::marking_use(ir, error, value);
    let (Some(block), Some(there), Some(here)) = (ir.value_block(value), ir.value_region(value), ir.parent_region(op))
    else {
        return error;
    };
    let name = ir.mention(value);
    let error = error.help(match ir.ancestor_in(op, there).map(|user| (user, ir.parent_block(user) == Some(block))) {
        Some((user, _)) if ir.defining_op(value) == Some(user) => {
            format!("{name} is used by the very op that defines it.")
        }
        Some((_, true)) => format!("{name} is used here, before the op that defines it."),
        Some((_, false)) => {
            format!("Control can reach this use without passing through the block that defines {name}.")
        }
        None => format!("{name} is defined inside another region, and ends with it."),
    });
    if ir.is_classic() {
        return error.note(ir.value_loc(value), "operand defined here");
    }
    let place = match (ir.region_contains(there, here), ir.region_contains(here, there)) {
        _ if ir.parent_block(op) == Some(block) => "in the same block",
        (true, true) => "in the same region",
        (true, false) => "in a parent region",
        (false, true) => "in a child region",
        (false, false) => "neither in a parent nor in a child region",
    };
    if let Some(definition) = ir.defining_op(value) {
        let verb = if place.starts_with("neither") { "is " } else { "" };
        return error.note(ir.loc(definition), format!("operand defined here (op {verb}{place})"));
    }
    let number = ir.blocks(there).take_while(|&each| each != block).count();
    let loc = ir.block_owner(block).map_or(Loc::NOWHERE, |owner| ir.loc(owner));
    error.note(loc, format!("operand defined as a block argument (block #{number} {place})"))
}
