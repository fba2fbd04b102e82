use std::ops::Range;

use irlab_ir::*;

use crate::{CompatibleTypes, RegionBranch, Target, forwarded_operands};

rule! {
    /// Values flow through a structured op along fixed edges: from its operands into a region, from a
    /// region's terminator round the loop again, and out to its results. At both ends of each edge the
    /// values must match in number and in type, just as a branch must match its target block.
    pub REGION_VALUES = "region.passed-values", "A region hands on what the next place expects",
    bad: "func.func @f(%c: i1, %x: i32) {\n  %y = scf.if %c -> i32 {\n    scf.yield %x : i32\n  } else {\n    scf.yield\n  }\n  return\n}",
    good: "func.func @f(%c: i1, %x: i32) {\n  %y = scf.if %c -> i32 {\n    scf.yield %x : i32\n  } else {\n    scf.yield %x : i32\n  }\n  return\n}",
}

pub fn check(ir: &Ir, op: Op) -> Result {
    let Some(flow) = ir.info(op).hooks.get::<RegionBranch>() else { return Ok(()) };
    for to in (flow.targets)(ir, op, Target::Parent) {
        check_edge(ir, op, flow, op, (flow.entry_operands)(ir, op, to), to)?;
    }
    for (index, &region) in ir.regions(op).iter().enumerate() {
        for terminator in ir.blocks(region).filter_map(|block| ir.last_op(block)) {
            let Some(passed) = forwarded_operands(ir, terminator) else { continue };
            for to in (flow.targets)(ir, op, Target::Region(index)) {
                check_edge(ir, op, flow, terminator, passed.clone(), to)?;
            }
        }
    }
    Ok(())
}

fn check_edge(ir: &Ir, op: Op, flow: &RegionBranch, from: Op, passed: Range<usize>, to: Target) -> Result {
    let (passed, inputs) = (ir.types_of(&ir.operands(from)[passed]), ir.types_of((flow.inputs)(ir, op, to)));
    if passed == inputs {
        return Ok(());
    }
    let compatible = ir.info(op).hooks.get::<CompatibleTypes>();
    let fits = |passed: Type, input: Type| passed == input || compatible.is_some_and(|hook| hook.0(ir, passed, input));
    let complaint = match passed.iter().zip(&inputs).position(|(&passed, &input)| !fits(passed, input)) {
        None if passed.len() == inputs.len() => return Ok(()),
        Some(index) if passed.len() == inputs.len() => {
            let (passed, input) = (ir.show(passed[index]), ir.show(inputs[index]));
            format!("successor operand type #{index} '{passed}' should match successor input type #{index} '{input}'")
        }
        _ => format!(
            "region branch point has {} operands, but region successor needs {} inputs",
            passed.len(),
            inputs.len()
        ),
    };
    let start = if from == op { "parent".to_string() } else { format!("Operation {}", ir.op_name(from)) };
    let end = match to {
        Target::Parent => "parent".to_string(),
        Target::Region(index) => format!("Region #{index}"),
    };
    let error = op_error!(ir, op, REGION_VALUES, "along control flow edge from {start} to {end}: {complaint}");
    let (sender, name) = (ir.op_name(from), ir.op_name(op));
    let receiver = if to == Target::Parent { format!("`{name}` gives") } else { "The region takes".to_string() };
    let is_implied = from != op && ir.loc(from).span.start == ir.loc(op).span.start;
    let help = if is_implied {
        format!("The region must end with a `{sender}` of {}. Left out, it passes nothing.", listed(ir, &inputs))
    } else {
        format!(
            "`{sender}` passes {}, but {} {}.",
            listed(ir, &passed),
            receiver.replace("The", "the"),
            listed(ir, &inputs)
        )
    };
    let error = error.help(help).mismatch(
        Side::new(receiver, ir.loc(op), &inputs),
        Side::new(format!("`{sender}` passes"), ir.loc(from), &passed),
    );
    let error = ir
        .parent_block(from)
        .filter(|_| from != op)
        .into_iter()
        .fold(error, |error, block| error.clue(Clue::Unfinished(block)));
    Err(error.note(ir.loc(from), "region branch point"))
}

fn listed(ir: &Ir, types: &[Type]) -> String {
    if types.is_empty() { "nothing".into() } else { ir.quoted_types(types).replace('\'', "`") }
}
