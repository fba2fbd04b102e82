//! The traits about where an op stands and what its regions look like.

use irlab_ir::hooks::InferResults;
use irlab_ir::schema::{OPERAND_SEGMENTS, OpSchema, RESULT_SEGMENTS, Trait};
use irlab_ir::*;

use super::blocks::{MISSING_TERMINATOR, TERMINATOR_NOT_LAST};
use super::{counts, functions, symbols, type_traits};

rule! {
    /// Some ops mean something only to the op directly around them. `func.return` ends a function and
    /// `scf.yield` ends a region of an scf op; neither can reach further out. That is what keeps
    /// structured control flow structured: a region always comes back to its own op.
    pub PARENT = "op.parent", "An op stands directly in the op that it belongs to",
    bad: "func.func @f(%c: i1) {\n  scf.if %c {\n    func.return\n  }\n  return\n}",
    good: "func.func @f(%c: i1) {\n  scf.if %c {\n    scf.yield\n  }\n  return\n}",
}

rule! {
    /// Structured ops keep each region to a single block, so that passes can treat its body as a plain
    /// list that runs from top to bottom. For branches inside one, wrap them in `scf.execute_region`.
    pub BLOCK_COUNT = "region.block-count", "A region has as many blocks as its op allows",
    bad: "func.func @f(%c: i1) {\n  scf.if %c {\n    cf.br ^next\n  ^next:\n    scf.yield\n  }\n  return\n}",
    good: "func.func @f(%c: i1) {\n  scf.if %c {\n    scf.execute_region {\n      cf.br ^next\n    ^next:\n      scf.yield\n    }\n  }\n  return\n}",
}

rule! {
    /// The arguments of a region's entry block are supplied by its op: a loop's counter, a reduction's two
    /// inputs. They must be exactly what the op supplies, and none if it supplies nothing.
    pub REGION_ARGUMENTS = "region.arguments", "A region takes what its op supplies",
    bad: "module {\n^entry(%x: i32):\n}",
    good: "module {\n}",
}

rule! {
    /// An op and the terminator of its regions are designed together: the terminator is how the region
    /// answers its op. With any other, the op cannot tell what the region produced.
    pub WRONG_TERMINATOR = "region.wrong-terminator", "A region ends with its op's own terminator",
    bad: "func.func @f(%c: i1) {\n  scf.if %c {\n    ub.unreachable\n  }\n  return\n}",
    good: "func.func @f(%c: i1) {\n  scf.if %c {\n    scf.yield\n  }\n  return\n}",
}

rule! {
    /// For many ops the result type follows from the operands and attributes, and passes that build such
    /// an op compute it. A written type that differs would change under any rewrite, and break its users.
    pub INFERRED_RESULTS = "op.inferred-results", "A result has the type that follows from the operands",
    bad: "func.func @f(%x: tensor<4xi32>) {\n  %y = \"arith.andi\"(%x, %x) : (tensor<4xi32>, tensor<4xi32>) -> tensor<?xi32>\n  return\n}",
    good: "func.func @f(%x: tensor<4xi32>) {\n  %y = \"arith.andi\"(%x, %x) : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>\n  return\n}",
}

/// Whether the op has a trait that is about more than its own types and inherent attributes.
#[inline]
pub fn depend_on_place(info: &OpInfo) -> bool {
    [Trait::HasParent, Trait::Terminator, Trait::Symbol, Trait::OptionalSymbol, Trait::Function]
        .into_iter()
        .any(|each| info.has(each))
}

/// The traits that the checks of types and attributes rely on.
#[inline]
pub fn check_structural(ir: &Ir, op: Op, schema: &OpSchema) -> Result {
    schema.traits.iter().try_for_each(|each| match each {
        Trait::AttrSizedOperandSegments => {
            counts::check_segments(ir, op, OPERAND_SEGMENTS, "operand", ir.operands(op).len())
        }
        Trait::AttrSizedResultSegments => {
            counts::check_segments(ir, op, RESULT_SEGMENTS, "result", ir.results(op).len())
        }
        Trait::HasParent => check_parent(ir, op, &schema.parents),
        Trait::SingleBlock => check_single_blocks(ir, op),
        Trait::NoRegionArguments => check_no_region_arguments(ir, op),
        _ => Ok(()),
    })
}

#[inline]
pub fn check_others(ir: &Ir, op: Op, schema: &OpSchema) -> Result {
    schema.traits.iter().try_for_each(|&each| match each {
        Trait::Terminator => {
            let Some(next) = ir.next_op(op) else { return Ok(()) };
            let error = op_error!(ir, op, TERMINATOR_NOT_LAST, "must be the last operation in the parent block");
            Err(error.label(ir.loc(next), "this follows it").clue(Clue::MisplacedTerminator(op)))
        }
        Trait::Symbol | Trait::OptionalSymbol => symbols::check_symbol(ir, op),
        Trait::Function => functions::check(ir, op),
        _ => type_traits::check(ir, op, each),
    })
}

fn check_parent(ir: &Ir, op: Op, allowed: &[String]) -> Result {
    let parent = ir.parent_op(op);
    // Syntax that is written in C++ may stand for an op with further ones inside it.
    let may_hide_one = |parent| ir.info(parent).dialect == ir.info(op).dialect && ir.info(parent).schema.is_none();
    if parent.is_some_and(|parent| {
        allowed.iter().any(|name| ir.is(parent, name))
            || may_hide_one(parent) && ir.is_foreign_dialect(ir.info(op).dialect_name())
    }) {
        return Ok(());
    }
    let one_of = if allowed.len() > 1 { "to be one of " } else { "" };
    let mut error = op_error!(ir, op, PARENT, "expects parent op {one_of}'{}'", allowed.join(", "));
    error.help = parent.map(|parent| {
        let (name, parent_name) = (ir.op_name(op), ir.op_name(parent));
        match ir.info(parent).schema.as_ref().and_then(|schema| schema.terminator.as_ref()) {
            Some(terminator) if ir.has_trait(op, Trait::Terminator) => {
                format!(
                    "This `{name}` is directly inside `{parent_name}`, whose regions can only end with `{terminator}`."
                )
            }
            _ => format!("This `{name}` is directly inside `{parent_name}`."),
        }
    });
    let ended = ir.parent_block(op).filter(|_| ir.has_trait(op, Trait::Terminator));
    Err(ended.into_iter().fold(error, |error, block| error.clue(Clue::Unfinished(block))))
}

fn check_single_blocks(ir: &Ir, op: Op) -> Result {
    for (index, &region) in ir.regions(op).iter().enumerate() {
        let Some(entry) = ir.entry_block(region) else { continue };
        require!(ir.next_block(entry).is_none(), ir, op, BLOCK_COUNT, "expects region #{index} to have 0 or 1 blocks");
        let is_finished = ir.has_trait(op, Trait::NoTerminator) || ir.first_op(entry).is_some();
        if !is_finished {
            return Err(
                op_error!(ir, op, MISSING_TERMINATOR, "expects a non-empty block").clue(Clue::Unfinished(entry))
            );
        }
    }
    Ok(())
}

fn check_no_region_arguments(ir: &Ir, op: Op) -> Result {
    match ir.regions(op).iter().position(|&region| !ir.region_arguments(region).is_empty()) {
        None => Ok(()),
        Some(_) if ir.regions(op).len() == 1 => {
            Err(op_error!(ir, op, REGION_ARGUMENTS, "region should have no arguments"))
        }
        Some(index) => Err(op_error!(ir, op, REGION_ARGUMENTS, "region #{index} should have no arguments")),
    }
}

pub fn check_implicit_terminators(ir: &Ir, op: Op) -> Result {
    let Some(wanted) = &ir.schema(op).terminator else { return Ok(()) };
    let mut terminators = ir.regions(op).iter().filter_map(|&region| ir.last_op(ir.entry_block(region)?));
    let Some(found) = terminators.find(|&last| !ir.is(last, wanted)) else { return Ok(()) };
    let error =
        op_error!(ir, op, WRONG_TERMINATOR, "expects regions to end with '{wanted}', found '{}'", ir.op_name(found));
    let error = ir.parent_block(found).into_iter().fold(error, |error, block| error.clue(Clue::Unfinished(block)));
    let error = error.label(ir.loc(found), "the region ends here");
    Err(error.note_here(format!("in custom textual format, the absence of terminator implies '{wanted}'")))
}

#[inline]
pub fn check_inferred_results(ir: &Ir, op: Op) -> Result {
    if !ir.has_trait(op, Trait::InferredResults) {
        return Ok(());
    }
    let written = ir.result_types(op);
    let inferred = match ir.info(op).hooks.get::<InferResults>() {
        Some(hook) => hook.0(ir, &ir.describe(op)),
        None => match ir.operands(op).first().map(|&first| ir.type_of(first)) {
            Some(first) if written.iter().any(|&ty| ty != first) => Ok(smallvec![first; written.len()]),
            _ => return Ok(()),
        },
    };
    let cause = match inferred {
        Ok(inferred) if *inferred == *written => return Ok(()),
        Ok(inferred) => {
            let (inferred, written) = (ir.quoted_types(&inferred), ir.quoted_types(written));
            op_error!(
                ir,
                op,
                INFERRED_RESULTS,
                "inferred type(s) {inferred} are incompatible with return type(s) of operation {written}"
            )
        }
        Err(reason) => ir.error(op, &INFERRED_RESULTS, reason),
    };
    let failure = op_error!(ir, op, INFERRED_RESULTS, "failed to infer returned types");
    Err(if cause.message.is_empty() { failure } else { cause.followed_by(failure) })
}
