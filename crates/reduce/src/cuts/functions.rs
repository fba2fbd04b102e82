//! The parts of functions.

use irlab_ir::schema::Trait;
use irlab_ir::*;

use super::operands;
use crate::outline::Outline;
use crate::plan::{Cut, FunctionPart};
use crate::signature::Function;

/// Leaves a declaration.
pub fn bodies(outline: &Outline) -> Vec<Cut> {
    Function::all(outline).iter().map(|function| Cut::of_function(function.op, FunctionPart::Body)).collect()
}

/// Each with the operand that every return has for it.
pub fn results(outline: &Outline) -> Vec<Cut> {
    let ir = &outline.ir;
    let mut cuts = Vec::new();
    for function in Function::all(outline) {
        let is_return = |&op: &Op| ir.has_trait(op, Trait::Terminator) && ir.successors(op).is_empty();
        let returns = ir.child_ops(function.op).filter(is_return);
        let lists: Vec<_> = returns.filter_map(|op| operands::lists(outline, op)).flatten().collect();
        for index in 0..function.results.len() {
            let elements = lists.iter().filter(|list| index < list.elements.len()).map(|list| (list.clone(), index));
            cuts.push(Cut {
                elements: elements.collect(),
                ..Cut::of_function(function.op, FunctionPart::Result(index))
            });
        }
    }
    cuts
}

/// Each that nothing uses, with the operand that every call has for it.
pub fn arguments(outline: &Outline) -> Vec<Cut> {
    let ir = &outline.ir;
    let used: HashSet<_> = outline.uses.iter().map(|found| found.value).collect();
    let mut cuts = Vec::new();
    for function in Function::all(outline) {
        let calls = function.mentions(outline).into_iter().filter_map(|place| outline.op_at(place));
        let lists: Vec<_> = calls.filter_map(|call| operands::lists(outline, call)).flatten().collect();
        for (index, argument) in ir.arguments(ir.body(function.op, 0)).iter().enumerate() {
            if used.contains(argument) {
                continue;
            }
            let elements = lists.iter().filter(|list| index < list.elements.len()).map(|list| (list.clone(), index));
            let cut = Cut::of_function(function.op, FunctionPart::Argument(index));
            cuts.push(Cut { elements: elements.collect(), ..cut });
        }
    }
    cuts
}
