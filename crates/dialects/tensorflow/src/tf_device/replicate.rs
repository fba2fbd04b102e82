use irlab_ir::*;
use irlab_syntax::{Delimiter, Parser, Printer, RegionStyle};

use crate::syntax::{repeat_results, single_block, unchecked_attrs};
use crate::tf::checks::control_flow::yielded_values;
use crate::tf::operands::Tensors;

rule! {
    /// The region of a `tf_device.replicate` is the program of one replica out of `n`. Each of its arguments
    /// stands for `n` operands, or for one that all replicas share. Each value that it returns becomes `n`
    /// results, and each alias in `devices` names `n` devices.
    REPLICAS = "tf_device.replicas", "Each replica has its own inputs, results and devices",
    bad: function!("", "tf_device.replicate {n = 2 : i32, devices = {CORE = [\"/TPU:0\"]}} {", "}"),
    good: function!("", "tf_device.replicate {n = 2 : i32, devices = {CORE = [\"/TPU:0\", \"/TPU:1\"]}} {", "}"),
}

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let (start, mut replicated, mut packed) = (p.here(), Vec::new(), Vec::new());
    if p.eat("(") {
        p.until(")", |p| {
            let (list, inputs, kind) = match p.at("[") {
                true => (&mut replicated, p.operands_in(Delimiter::Squares)?, "replicated inputs"),
                false => (&mut packed, vec![p.operand()?], "packed input"),
            };
            if !p.eat("as") {
                return Err(p.fail(p.here(), format!("expected 'as' between {kind} and block argument")));
            }
            p.typed_argument(false).map(|argument| list.push((inputs, argument)))
        })?;
    }
    unchecked_attrs(p, op)?;
    let count = op.attr("n").and_then(|count| p.cx.as_int(count)).unwrap_or(0);
    if count < 2 {
        return Err(p.fail_under(&REPLICAS, start, format!("expects 'n' to be at least 2, got {count}")));
    }
    for (index, (inputs, argument)) in replicated.iter().chain(&packed).enumerate() {
        if index < replicated.len() && inputs.len() as i64 != count {
            let message = format!(
                "expects number of operands for replicated input {index} to be 'n' ({count}), got {}",
                inputs.len()
            );
            return Err(p.fail_under(&REPLICAS, start, message));
        }
        p.add_operands(op, inputs, argument.ty)?;
    }
    if op.attr(schema::OPERAND_SEGMENTS).is_none() {
        op.set_operand_segments([op.operands.len() - packed.len(), packed.len()]);
    }
    let arguments: Vec<_> = replicated.into_iter().chain(packed).map(|(_, argument)| argument).collect();
    let last = single_block(p, op, &arguments, start)?;
    repeat_results(p, op, &p.ir.operand_types(last), count)
}

/// The operands that each argument of the region stands for.
fn inputs<'a>(ir: &'a Ir, op: Op) -> impl Iterator<Item = &'a [Value]> {
    let replicated = ir.operand_group(op, "replicated_inputs").chunks(ir.int_or_default(op, "n") as usize);
    replicated.chain(ir.operand_group(op, "packed_inputs").chunks(1))
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    if !ir.operands(op).is_empty() {
        p.text("(");
        p.list(inputs(ir, op).zip(ir.arguments(ir.body(op, 0))), |p, (inputs, &argument)| {
            let (open, close) = if inputs.len() > 1 { ("[", "] as ") } else { ("", " as ") };
            p.text(open);
            p.values(inputs);
            p.text(close);
            p.argument(argument, &[]);
        });
        p.text(")");
    }
    p.attr_dict(op, &[]);
    p.text(" ");
    p.region(ir.regions(op)[0], RegionStyle::HIDE_ARGUMENTS);
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let count = ir.int_or_default(op, "n") as usize;
    for alias in ir.attr(op, "devices").and_then(|devices| ir.as_dictionary(devices)).unwrap_or_default() {
        let fail = |wanted| ir.error(op, &REPLICAS, format!("expects 'devices' to be a {wanted}."));
        let devices = ir.as_array(alias.value).ok_or_else(|| fail("map alias and device name list"))?;
        require!(
            devices.iter().all(|&device| ir.as_str(device).is_some()),
            ir,
            op,
            REPLICAS,
            "expects 'devices' to be a consists of string list as values."
        );
        require!(
            devices.len() == count,
            ir,
            op,
            REPLICAS,
            "expects number of devices ({}) to be equal to 'n' ({count})",
            devices.len()
        );
    }
    let [replicated, packed] = [0, 1].map(|group| ir.operand_range(op, group).len());
    let arguments = ir.arguments(ir.body(op, 0));
    require!(
        replicated % count == 0,
        ir,
        op,
        REPLICAS,
        "expects number of replicated inputs ({replicated}) to be evenly divisible by 'n' ({count})"
    );
    require!(
        replicated / count + packed == arguments.len(),
        ir,
        op,
        REPLICAS,
        "expects number of block arguments ({}) to be equal to number of replicated inputs ({replicated}) / 'n' ({count}) + number of packed inputs ({packed})",
        arguments.len()
    );
    let compatible = |left, right| ir.element_type(left) == ir.element_type(right) && ir.compatible_shapes(left, right);
    let pairs =
        inputs(ir, op).enumerate().flat_map(|(argument, inputs)| inputs.iter().map(move |&input| (argument, input)));
    for (operand, (argument, input)) in pairs.enumerate() {
        let (passed, taken) = (ir.type_of(input), ir.type_of(arguments[argument]));
        require!(
            compatible(passed, taken),
            ir,
            op,
            REPLICAS,
            "expects operand {operand} ('{}') and block argument {argument} ('{}') to have compatible types",
            ir.show(passed),
            ir.show(taken)
        );
    }
    let (returned, results) = (yielded_values(ir, op, 0), ir.result_types(op));
    require!(
        returned.len() * count == results.len(),
        ir,
        op,
        REPLICAS,
        "expects number of results ({}) to be equal to 'n' * number of terminator operands ({count} * {})",
        results.len(),
        returned.len()
    );
    for (index, &result) in results.iter().enumerate() {
        require!(
            compatible(ir.type_of(returned[index / count]), result),
            ir,
            op,
            REPLICAS,
            "incompatible types for result {index} and terminator operand {}",
            index / count
        );
    }
    Ok(())
}
