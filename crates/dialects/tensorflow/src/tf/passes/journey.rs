//! Follows the handle of a variable through branches, loops and calls, to the ops that use the variable.

use irlab_dialects_core::func;
use irlab_ir::*;

use super::functions::Library;
use super::variables::is_handle;
use crate::{tf, tf_device, tf_executor};

/// The attributes that name the functions to which `op` hands its operands, and the first operand that it hands on.
pub fn callee_attrs(ir: &Ir, op: Op) -> Option<(&'static [&'static str], usize)> {
    Some(match ir.op_name(op) {
        tf::IF_OP => (&["then_branch", "else_branch"], 1),
        tf::CASE_OP => (&["branches"], 1),
        tf::WHILE_OP => (&["cond", "body"], 0),
        tf::PARTITIONED_CALL_OP | tf::STATEFUL_PARTITIONED_CALL_OP | tf::LEGACY_CALL_OP => (&["f"], 0),
        func::CALL_OP => (&["callee"], 0),
        _ => return None,
    })
}

/// Whether the operands of `op` become the results of the op around it.
pub fn is_yield(ir: &Ir, op: Op) -> bool {
    matches!(ir.op_name(op), tf::YIELD_OP | tf_device::RETURN_OP | tf_executor::YIELD_OP | tf_executor::FETCH_OP)
}

/// A value that is the handle.
pub struct Stop {
    pub value: Value,
    /// The innermost call that the value is in.
    pub call: Option<usize>,
}

/// The handle enters `function`, which `op` names.
pub struct Call {
    pub op: Op,
    pub function: Op,
    /// The call that `op` is in.
    outer: Option<usize>,
}

/// A use of the handle that does more than hand it on.
#[derive(Clone, Copy)]
pub struct End {
    pub operand: Operand,
    call: Option<usize>,
}

#[derive(Default)]
pub struct Journey {
    pub stops: Vec<Stop>,
    pub calls: Vec<Call>,
    pub ends: Vec<End>,
    seen: HashSet<Value>,
    /// For each function, the places in its results at which it returns the handle.
    returned: HashMap<Op, Vec<usize>>,
    /// For each function, the calls that enter it.
    entries: HashMap<Op, Vec<usize>>,
}

impl Journey {
    pub fn of(ir: &Ir, library: &Library, handle: Value) -> Self {
        let mut journey = Self::default();
        journey.reach(ir, Some(&handle), None);
        let mut next = 0;
        while let Some(&Stop { value, call }) = journey.stops.get(next) {
            let uses: Vec<_> = ir.uses(value).collect();
            for &operand in uses.iter().rev() {
                if journey.hand_on(ir, library, operand, call).is_none() {
                    journey.ends.push(End { operand, call });
                }
            }
            next += 1;
        }
        journey
    }

    /// The calls that lead to `end`, the outermost first.
    pub fn way_to(&self, end: End) -> Vec<&Call> {
        let innermost = end.call.map(|call| &self.calls[call]);
        let mut way: Vec<_> = std::iter::successors(innermost, |call| Some(&self.calls[call.outer?])).collect();
        way.reverse();
        way
    }

    fn reach(&mut self, ir: &Ir, value: Option<&Value>, call: Option<usize>) {
        if let Some(&value) = value
            && is_handle(ir, value)
            && self.seen.insert(value)
        {
            self.stops.push(Stop { value, call });
        }
    }

    fn leave(&mut self, ir: &Ir, call: usize, result: usize) {
        let Call { op, outer, .. } = self.calls[call];
        self.reach(ir, ir.results(op).get(result), outer);
    }

    /// Gives nothing if the op does anything else with the operand.
    fn hand_on(&mut self, ir: &Ir, library: &Library, operand: Operand, call: Option<usize>) -> Option<()> {
        let Operand { op, index } = operand;
        match ir.op_name(op) {
            tf::IDENTITY_OP | tf::IDENTITY_N_OP | tf::CAST_OP => self.reach(ir, ir.results(op).get(index), call),
            tf::WHILE_REGION_OP => {
                for region in 0..ir.regions(op).len() {
                    self.reach(ir, ir.arguments(ir.body(op, region)).get(index), call);
                }
            }
            func::RETURN_OP => {
                let function = ir.parent_op(op)?;
                self.returned.entry(function).or_default().push(index);
                for entry in self.entries.get(&function)?.clone() {
                    self.leave(ir, entry, index);
                }
            }
            _ if is_yield(ir, op) => self.reach(ir, ir.results(ir.parent_op(op)?).get(index), call),
            _ => {
                let (attrs, first) = callee_attrs(ir, op)?;
                for (_, function) in library.named_by(ir, op, attrs)? {
                    let entry = ir.blocks(ir.regions(function)[0]).next()?;
                    let inner = self.calls.len();
                    self.calls.push(Call { op, function, outer: call });
                    self.entries.entry(function).or_default().push(inner);
                    self.reach(ir, ir.arguments(entry).get(index.checked_sub(first)?), Some(inner));
                    for result in self.returned.get(&function).cloned().unwrap_or_default() {
                        self.leave(ir, inner, result);
                    }
                }
            }
        }
        Some(())
    }
}

/// The handles that a function is given or makes.
pub fn handles_of(ir: &Ir, function: Op) -> Vec<Value> {
    let Some(entry) = ir.blocks(ir.regions(function)[0]).next() else { return Vec::new() };
    let mut handles: Vec<_> = ir.arguments(entry).iter().copied().filter(|&each| is_handle(ir, each)).collect();
    handles.extend(
        ir.pre_order(function).into_iter().filter(|&op| ir.is(op, tf::VAR_HANDLE_OP_OP)).map(|op| ir.result(op)),
    );
    handles
}
