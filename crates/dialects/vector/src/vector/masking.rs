//! `vector.mask`, which switches off lanes of the one op in its region.

use irlab_ir::*;
use irlab_syntax::{Parser, Printer};

use super::contraction::{Nest, verify_maps};
use super::transfer::{is_read, mask_type};
use super::types::{Vector, vector_type};
use crate::vector;

rule! {
    /// `vector.mask` changes what one op does, so that op must know about masks: a transfer, a gather, a
    /// reduction or a product. The mask gives that op's results as its own. Only a read leaves lanes for a
    /// `passthru` value to fill. To mask arithmetic, use `arith.select`.
    MASKED_OP = "vector.masked-op", "A mask holds one op that can be masked",
    bad: example!(
        "%on: vector<4xi1>, %v: vector<4xf32>",
        "%r = vector.mask %on { arith.negf %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>"
    ),
    good: example!(
        "%on: vector<4xi1>, %v: vector<4xf32>",
        "%r = vector.mask %on { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32"
    ),
}

rule! {
    /// A mask has a bit for each step that the masked op takes, which need not be the shape of its result. For a
    /// reduction that is the operand's shape, for a contraction the lengths of all its loops, and for a transfer
    /// the shape of the piece of the array.
    MASK_SHAPE = "vector.mask-shape", "A mask has a bit for each step of the masked op",
    bad: example!(
        "%on: vector<2xi1>, %v: vector<4xf32>",
        "%r = vector.mask %on { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<2xi1> -> f32"
    ),
    good: example!(
        "%on: vector<4xi1>, %v: vector<4xf32>",
        "%r = vector.mask %on { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32"
    ),
}

/// `maskable path`: the op may stand in a `vector.mask`, whose mask has this type. The op has not been verified yet,
/// and there is no type if it is too broken to say.
pub struct Maskable(pub fn(&Ir, Op) -> Option<Type>);

fn vector_among<'c>(ir: &Ir<'c>, values: &[Value]) -> Option<Vector<'c>> {
    Some(Vector::of(ir, *values.first()?)).filter(|vector| !vector.is_scalar())
}

pub fn like_operand(ir: &Ir, op: Op) -> Option<Type> {
    Some(vector_among(ir, ir.operands(op))?.mask_type(ir))
}

pub fn like_result(ir: &Ir, op: Op) -> Option<Type> {
    Some(vector_among(ir, ir.results(op))?.mask_type(ir))
}

pub fn like_loops(ir: &Ir, op: Op) -> Option<Type> {
    let has_loops = ir.operands(op).len() == 3 && verify_maps(ir, op).is_ok();
    has_loops.then(|| vector_type(ir, &Nest::of(ir, op).lengths(ir, op), Type::I1))
}

pub fn like_transfer(ir: &Ir, op: Op) -> Option<Type> {
    let vector = vector_among(ir, if is_read(ir, op) { ir.results(op) } else { ir.operands(op) })?;
    Some(mask_type(ir, vector, ir.as_affine_map(ir.attr(op, "permutation_map")?)?))
}

/// The `vector.mask` that the op stands in.
pub fn masking_op(ir: &Ir, op: Op) -> Option<Op> {
    ir.parent_op(op).filter(|&parent| ir.is(parent, vector::MASK_OP))
}

/// The op in a `vector.mask`, unless it holds only its terminator.
pub fn masked_op(ir: &Ir, mask: Op) -> Option<Op> {
    ir.first_op(ir.body(mask, 0)).filter(|&first| ir.next_op(first).is_some())
}

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let mask = p.operand()?;
    let passthru = if p.eat(",") { Some(p.operand()?) } else { None };
    let region = p.region(&[])?;
    op.regions.push(region);
    if let Some(block) = p.ir.entry_block(region)
        && let Some(only) = p.ir.first_op(block).filter(|&first| p.ir.next_op(first).is_none())
        && !p.ir.is(only, vector::YIELD_OP)
    {
        let terminator = p.ir.new_op(vector::YIELD_OP, op.loc).operands(p.ir.results(only));
        let terminator = p.ir.create_op(&terminator);
        p.ir.append_op(block, terminator);
    }
    p.complete_region(op, region);
    p.attr_dict(op)?;
    let mask_type = p.colon_type()?;
    op.result_types = p.optional_arrow_types()?;
    p.add_operands(op, &[mask], mask_type)?;
    match (passthru, op.result_types.first()) {
        (None, _) => Ok(()),
        (Some(passthru), Some(&ty)) => p.add_operands(op, &[passthru], ty),
        (Some(_), None) => {
            Err(p.fail_under(&MASKED_OP, op.loc.span, "expects a result if passthru operand is provided"))
        }
    }
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    p.text(" ");
    p.values(ir.operands(op));
    p.text(" { ");
    if let Some(first) = ir.first_op(ir.body(op, 0)) {
        p.inner_op(first);
    }
    p.text(" }");
    p.attr_dict(op, &[]);
    p.text(" : ");
    p.value_types(&ir.operands(op)[..1]);
    if !ir.results(op).is_empty() {
        p.text(" -> ");
        p.types(ir.result_types(op));
    }
}

/// Between two folds a mask may hold more than its syntax can show.
pub fn has_custom_form(ir: &Ir, op: Op) -> bool {
    ir.ops(ir.body(op, 0)).nth(2).is_none()
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let check = |holds: bool, message: &str| match holds {
        true => Ok(()),
        false => Err(op_error!(ir, op, MASKED_OP, "{message}")),
    };
    let body = ir.body(op, 0);
    check(ir.ops(body).nth(2).is_none(), "expects only one operation to mask")?;
    let terminator = ir.last_op(body).filter(|&last| ir.is(last, vector::YIELD_OP));
    check(terminator.is_some(), "expects a terminator within the mask region")?;
    let (yielded, results) = (terminator.map_or(&[][..], |last| ir.operands(last)), ir.result_types(op));
    check(yielded.len() == results.len(), "expects number of results to match mask region yielded values")?;
    let Some(inner) = masked_op(ir, op) else { return Ok(()) };
    let maskable = ir.info(inner).hooks.get::<Maskable>();
    if maskable.is_none() && ir.info(inner).schema.is_none() && ir.is_foreign_dialect(ir.info(inner).dialect_name()) {
        return Ok(());
    }
    check(maskable.is_some(), "expects a MaskableOpInterface within the mask region")?;
    let has_as_many = ir.results(inner).len() == results.len();
    check(has_as_many, "expects number of results to match maskable operation number of results")?;
    check(
        ir.results(inner) == yielded,
        "expects all the results from the MaskableOpInterface to match all the values returned by the terminator",
    )?;
    check(ir.result_types(inner) == results, "expects result type to match maskable operation result type")?;
    maskable.and_then(|hook| hook.0(ir, inner)).map_or(Ok(()), |needed| verify_operands(ir, op, inner, needed))
}

fn verify_operands(ir: &Ir, op: Op, inner: Op, needed: Type) -> Result {
    let mask = ir.operand(op, 0);
    if ir.type_of(mask) != needed {
        let error = op_error!(ir, op, MASK_SHAPE, "expects a '{}' mask for the maskable operation", ir.show(needed));
        let given = Side::new(format!("{} is", ir.mention(mask)), ir.definition_span(mask), &[ir.type_of(mask)]);
        return Err(error.mismatch(Side::new("The op needs", ir.loc(inner), &[needed]), given));
    }
    let Some(&passthru) = ir.operands(op).get(1) else { return Ok(()) };
    require!(is_read(ir, inner), ir, op, MASKED_OP, "doesn't expect a passthru argument for this maskable operation");
    let fits = ir.type_of(passthru) == ir.result_types(inner)[0];
    require!(fits, ir, op, MASKED_OP, "expects passthru type to match result type");
    Ok(())
}
