//! `scf.forall` and its terminator.

use irlab_ir::*;
use irlab_syntax::forms::index_list;
use irlab_syntax::forms::text_op::is_foreign_op;
use irlab_syntax::{Delimiter, Parser, Printer, RegionStyle};
use irlab_verify::rules::REGION_ARGUMENTS;

use super::loops::{CARRIED_VALUES, LOOP_BOUNDS};

rule! {
    /// The threads of a `forall` run at once, so none may produce a whole result. Each writes its own
    /// slice of a shared tensor, in the terminator, with an op that is made for that. Anything else there
    /// would have no thread to run on.
    pub PARALLEL_UPDATES = "scf.parallel-updates", "A forall ends only with writes to its shared outputs",
    bad: "scf.forall (%i) in (4) {\n  scf.forall.in_parallel {\n    %c = arith.constant 1 : i32\n  }\n}",
    good: "scf.forall (%i) in (4) {\n  %c = arith.constant 1 : i32\n}",
}

/// The attribute and the operand group of each list of bounds, and its name in messages.
const BOUNDS: [(&str, &str, &str); 3] = [
    ("staticLowerBound", "dynamicLowerBound", "lower bound"),
    ("staticUpperBound", "dynamicUpperBound", "upper bound"),
    ("staticStep", "dynamicStep", "step"),
];

pub fn is_device_mapping(cx: &Context, attr: Attr) -> bool {
    cx.attr_might_implement(attr, "DeviceMappingAttrInterface") || is_mask(cx, attr)
}

/// A mask says which processors take part, and maps no dimension.
fn is_mask(cx: &Context, attr: Attr) -> bool {
    cx.attr_definition(attr).is_some() && cx.attr_might_implement(attr, "DeviceMaskingAttrInterface")
}

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let mut arguments = p.arguments(Type::INDEX)?;
    let is_normalized = p.eat("in");
    let mut segments = Vec::new();
    for ((attr, ..), (before, implied)) in BOUNDS.into_iter().zip([("=", Some(0)), ("to", None), ("step", Some(1))]) {
        if !is_normalized {
            p.expect(before)?;
        }
        let (numbers, values) = match implied.filter(|_| is_normalized) {
            Some(number) => (vec![number; arguments.len()], Vec::new()),
            None => index_list::parse(p, Delimiter::Parens, op.loc.span)?,
        };
        p.add_operands(op, &values, Type::INDEX)?;
        op.set_attr(attr, p.cx.int_array_attr(Type::I64, &numbers));
        segments.push(values.len());
    }
    let start = p.here();
    if p.eat("shared_outs") {
        let (shared, outputs) = p.assignments()?;
        let types = p.optional_arrow_types()?;
        p.add_typed_operands(op, &outputs, &types, start)?;
        arguments
            .extend(shared.into_iter().zip(&types).map(|(argument, &ty)| irlab_syntax::Argument { ty, ..argument }));
        op.result_types = types;
    }
    op.set_operand_segments(segments.into_iter().chain([op.result_types.len()]));
    p.add_region(op, &arguments)?;
    p.attr_dict(op)
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let numbers = BOUNDS.map(|(attr, ..)| ir.attr_ints(op, attr));
    let (counters, shared) = ir.arguments(ir.body(op, 0)).split_at(numbers[0].len());
    let are_all = |list: usize, wanted| {
        let mut values = ir.operand_group(op, BOUNDS[list].1).iter();
        numbers[list].iter().all(|&number| number == wanted || number == DYNAMIC)
            && values.all(|&value| irlab_passes::constant_i64(ir, value) == Some(wanted))
    };
    let is_normalized = are_all(0, 0) && are_all(2, 1);
    p.text(" ");
    p.values_in_parens(counters);
    for (index, before) in if is_normalized { vec![(1, " in ")] } else { vec![(0, " = "), (1, " to "), (2, " step ")] }
    {
        p.text(before);
        index_list::print(p, Delimiter::Parens, &numbers[index], ir.operand_group(op, BOUNDS[index].1));
    }
    if !shared.is_empty() {
        p.text(" shared_outs");
        p.assignments(shared, ir.operand_group(op, "outputs"));
        p.enclosed(" -> (", ir.result_types(op), ")", |p, &ty| p.ty(ty));
    }
    p.text(" ");
    p.region(ir.regions(op)[0], RegionStyle::HIDE_ARGUMENTS.terminator_if(!shared.is_empty()));
    p.attr_dict(op, &BOUNDS.map(|(attr, ..)| attr));
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let (rank, outputs) = (ir.attr_ints(op, BOUNDS[0].0).len(), ir.types_of(ir.operand_group(op, "outputs")));
    let (results, arguments) = (ir.result_types(op), ir.types_of(ir.arguments(ir.body(op, 0))));
    require!(
        results.len() == outputs.len(),
        ir,
        op,
        CARRIED_VALUES,
        "produces {} results, but has only {} outputs",
        results.len(),
        outputs.len()
    );
    for (index, (&output, &result)) in outputs.iter().zip(results).enumerate() {
        require!(
            output == result,
            ir,
            op,
            CARRIED_VALUES,
            "expected type of operand #{} ('{}') to match type of corresponding result ('{}')",
            ir.operands(op).len() - outputs.len() + index,
            ir.show(output),
            ir.show(result)
        );
    }
    require!(arguments.len() == rank + outputs.len(), ir, op, REGION_ARGUMENTS, "region expects {rank} arguments");
    for (index, &ty) in arguments[..rank].iter().enumerate() {
        require!(ty == Type::INDEX, ir, op, REGION_ARGUMENTS, "expects {index}-th block argument to be an index");
    }
    for (index, (argument, output)) in arguments[rank..].iter().zip(&outputs).enumerate() {
        require!(
            argument == output,
            ir,
            op,
            CARRIED_VALUES,
            "type mismatch between {index}-th output and corresponding block argument"
        );
    }
    let mapping = ir.attr(op, "mapping").and_then(|mapping| ir.as_array(mapping)).unwrap_or_default();
    let mapped = mapping.iter().filter(|&&attr| !is_mask(ir, attr)).count();
    require!(mapping.is_empty() || mapped == rank, ir, op, LOOP_BOUNDS, "mapping attribute size must match op rank");
    require!(
        mapping.len() - mapped <= 1,
        ir,
        op,
        LOOP_BOUNDS,
        "\"mapping\" supports at most one device masking attribute"
    );
    for (attr, group, noun) in BOUNDS {
        index_list::verify(ir, op, &LOOP_BOUNDS, noun, rank, &ir.attr_ints(op, attr), ir.operand_group(op, group))?;
    }
    Ok(())
}

pub fn parse_in_parallel(p: &mut Parser, op: &mut NewOp) -> Result {
    p.add_region(op, &[])?;
    p.attr_dict(op)
}

pub fn print_in_parallel(p: &mut Printer, op: Op) {
    p.text(" ");
    p.region(p.ir.regions(op)[0], RegionStyle::HIDE_ARGUMENTS);
    p.attr_dict(op, &[]);
}

/// An op that may stand in `scf.forall.in_parallel` names the operand that it updates with `implements`.
pub struct ParallelUpdate {
    pub destination: usize,
}

pub fn verify_in_parallel(ir: &Ir, op: Op) -> Result {
    let forall = ir.parent_op(op).expect("the parent has been checked");
    let shared = &ir.arguments(ir.body(forall, 0))[ir.attr_ints(forall, BOUNDS[0].0).len()..];
    for update in ir.ops(ir.body(op, 0)) {
        if ir.trusts_unknown_dialects && is_foreign_op(ir, update) {
            continue;
        }
        let Some(ParallelUpdate { destination }) = ir.info(update).hooks.get() else {
            return Err(op_error!(ir, op, PARALLEL_UPDATES, "expected only ParallelCombiningOpInterface ops"));
        };
        let is_shared = ir.operands(update).get(*destination).is_none_or(|destination| shared.contains(destination));
        require!(is_shared, ir, update, PARALLEL_UPDATES, "may only insert into an output block argument");
    }
    Ok(())
}
