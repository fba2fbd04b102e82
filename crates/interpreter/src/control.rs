//! Calls, branches and the ops with regions.

use irlab_dialects_core::cf;
use irlab_dialects_core::func;
use irlab_dialects_core::integer_math::{self as math, Comparison};
use irlab_dialects_core::scf;
use irlab_dialects_core::ub;
use irlab_ir::*;

use crate::stop::{Outcome, mention};
use crate::{Cause, Data, Datum, Interpreter, MOST_CALL_DEPTH, Stop};

pub enum Next {
    Op(Op),
    /// The first function has returned these.
    End(Data),
}

/// A call, or an op whose region is running.
pub struct Frame {
    op: Op,
    /// Of a parallel loop, what its iterations have come to so far.
    reduced: Data,
}

impl Interpreter<'_, '_> {
    pub(crate) fn control(&mut self, op: Op, mut operands: Data) -> Outcome<Next> {
        let ir = self.ir;
        match ir.op_name(op) {
            func::CONSTANT_OP => {
                let function = self.resolve(op, "value")?;
                self.finish(op, smallvec![Datum::Function(function)])
            }
            func::CALL_OP => {
                let callee = self.resolve(op, "callee")?;
                self.enter_function(op, callee, operands)
            }
            func::CALL_INDIRECT_OP => match operands.remove(0) {
                Datum::Function(callee) => self.enter_function(op, callee, operands),
                poison => Err(self.misuse_of_poison(op, &poison, "calls")),
            },
            func::RETURN_OP => {
                self.memory.leave_call();
                self.leave(operands)
            }
            cf::ASSERT_OP if self.is_true(op, &operands[0])? => self.finish(op, Data::new()),
            cf::ASSERT_OP => {
                let message = format!("{} failed: {}", mention(ir, op), ir.attr_str(op, "msg").unwrap_or_default());
                Err(Stop { cause: Cause::FailedAssertion, op, message })
            }
            cf::BR_OP => self.branch(op, 0, &operands),
            cf::COND_BR_OP => self.branch(op, usize::from(!self.is_true(op, &operands[0])?), &operands),
            cf::SWITCH_OP => {
                let flag = self.definite(op, &operands[0], "branches on")?;
                let cases = ir.attr(op, "case_values").and_then(|values| ir.as_dense(values));
                let is_match =
                    |cases: &DenseElements, case| ApInt::from_le_bytes(flag.width(), cases.element(case)) == *flag;
                let chosen =
                    (1..ir.successors(op).len()).find(|case| cases.is_some_and(|cases| is_match(cases, case - 1)));
                self.branch(op, chosen.unwrap_or(0), &operands)
            }
            ub::UNREACHABLE_OP => Err(Stop::undefined(ir, op, "is reached")),
            scf::YIELD_OP => self.yield_from(op, operands),
            scf::CONDITION_OP => match self.is_true(op, &operands.remove(0))? {
                true => self.run_region(self.owner(), 1, operands),
                false => self.leave(operands),
            },
            scf::REDUCE_OP => self.reduce(op, 0),
            scf::REDUCE_RETURN_OP => {
                let (reduce, region) = (ir.parent_op(op).expect("it was verified"), ir.parent_region(op));
                let index = ir.regions(reduce).iter().position(|&each| Some(each) == region).unwrap_or_default();
                self.frame().reduced[index] = operands.remove(0);
                self.reduce(reduce, index + 1)
            }
            _ => self.enter_regions(op, operands),
        }
    }

    fn enter_regions(&mut self, op: Op, operands: Data) -> Outcome<Next> {
        let ir = self.ir;
        self.frames.push(Frame { op, reduced: Data::new() });
        match ir.op_name(op) {
            scf::EXECUTE_REGION_OP | scf::WHILE_OP => self.run_region(op, 0, operands),
            scf::IF_OP => self.run_region(op, usize::from(!self.is_true(op, &operands[0])?), Data::new()),
            scf::INDEX_SWITCH_OP => {
                let flag = self.definite(op, &operands[0], "branches on")?.to_i64();
                let case = ir.attr_ints(op, "cases").iter().position(|&case| Some(case) == flag);
                self.run_region(op, case.map_or(0, |case| case + 1), Data::new())
            }
            scf::FOR_OP | scf::PARALLEL_OP => {
                let (rank, mut is_empty) = (self.rank(op), false);
                for dimension in 0..rank {
                    let [lower, upper, _] = self.bounds(op, dimension)?;
                    is_empty |= !self.below(op).holds(&lower, &upper);
                }
                let carried: Data = operands[3 * rank..].iter().cloned().collect();
                match is_empty {
                    true => self.leave(carried),
                    false => self.iterate(op, operands[..rank].iter().cloned().collect(), carried),
                }
            }
            _ => Err(Stop::unknown_op(ir, op)),
        }
    }

    pub(crate) fn enter_function(&mut self, call: Op, callee: Op, arguments: Data) -> Outcome<Next> {
        let ir = self.ir;
        if !ir.is(callee, func::FUNC_OP) || ir.entry_block(ir.regions(callee)[0]).is_none() {
            let name = ir.attr_str(callee, "sym_name").unwrap_or_default();
            return Err(Stop::unsupported(ir, call, &format!("`@{name}` has no body")));
        } else if self.memory.depth() == MOST_CALL_DEPTH {
            return Err(Stop::limit(ir, call, "calls are nested 10,000 deep. Does the recursion end?"));
        }
        self.memory.enter_call();
        self.frames.push(Frame { op: call, reduced: Data::new() });
        self.run_region(callee, 0, arguments)
    }

    fn frame(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("a function is running")
    }

    fn owner(&self) -> Op {
        self.frames.last().expect("a function is running").op
    }

    /// Ends the innermost call or op with regions.
    fn leave(&mut self, results: Data) -> Outcome<Next> {
        let op = self.owner();
        self.frames.pop();
        if self.frames.is_empty() { Ok(Next::End(results)) } else { self.finish(op, results) }
    }

    fn run_region(&mut self, op: Op, region: usize, arguments: Data) -> Outcome<Next> {
        match self.ir.entry_block(self.ir.regions(op)[region]) {
            Some(block) => self.run_block(op, block, arguments),
            None => self.leave(Data::new()),
        }
    }

    fn run_block(&mut self, from: Op, block: Block, arguments: impl IntoIterator<Item = Datum>) -> Outcome<Next> {
        self.memory.set(self.ir.arguments(block), arguments);
        self.ir.first_op(block).map(Next::Op).ok_or_else(|| Stop::unknown_op(self.ir, from))
    }

    fn branch(&mut self, op: Op, successor: usize, operands: &[Datum]) -> Outcome<Next> {
        let passed = self.ir.successor_operand_range(op, successor).unwrap_or_default();
        self.run_block(op, self.ir.successors(op)[successor], operands[passed].iter().cloned())
    }

    fn is_true(&self, op: Op, condition: &Datum) -> Outcome<bool> {
        Ok(self.definite(op, condition, "branches on")?.is_one())
    }

    fn yield_from(&mut self, terminator: Op, yielded: Data) -> Outcome<Next> {
        let op = self.owner();
        match self.ir.op_name(op) {
            scf::WHILE_OP => self.run_region(op, 0, yielded),
            scf::FOR_OP => self.advance(op, yielded),
            _ if self.ir.parent_op(terminator) == Some(op) => self.leave(yielded),
            _ => Err(Stop::unknown_op(self.ir, terminator)),
        }
    }

    /// Runs the reduction with this index, or after the last goes on with the loop.
    fn reduce(&mut self, reduce: Op, index: usize) -> Outcome<Next> {
        let reduced = self.frame().reduced.clone();
        match self.operands(reduce)?.get(index) {
            Some(operand) => self.run_region(reduce, index, smallvec![reduced[index].clone(), operand.clone()]),
            None => self.advance(self.owner(), reduced),
        }
    }

    /// How many counters a loop has. Its operands start with that many lower bounds, upper bounds and steps.
    fn rank(&self, op: Op) -> usize {
        (self.ir.operands(op).len() - self.ir.results(op).len()) / 3
    }

    fn below(&self, op: Op) -> Comparison {
        if self.ir.has_attr(op, "unsignedCmp") { Comparison::Ult } else { Comparison::Slt }
    }

    fn integer(&self, op: Op, value: Value) -> Outcome<ApInt> {
        let datum = self.memory.get(value).expect("the loop has started");
        self.definite(op, datum, "counts with").cloned()
    }

    /// The lower bound, the upper bound and the step.
    fn bounds(&self, op: Op, dimension: usize) -> Outcome<[ApInt; 3]> {
        let part = |group: usize| self.integer(op, self.ir.operand(op, group * self.rank(op) + dimension));
        let step = part(2)?;
        if !self.below(op).holds(&ApInt::from_i64(step.width(), 0), &step) {
            return Err(Stop::undefined(self.ir, op, "has a step that is not positive"));
        }
        Ok([part(0)?, part(1)?, step])
    }

    fn iterate(&mut self, op: Op, mut counters: Data, carried: Data) -> Outcome<Next> {
        if self.ir.is(op, scf::FOR_OP) {
            counters.extend(carried);
        } else {
            self.frame().reduced = carried;
        }
        self.run_region(op, 0, counters)
    }

    /// Starts the next iteration, in which the last counter runs fastest, or ends the loop.
    fn advance(&mut self, op: Op, carried: Data) -> Outcome<Next> {
        let (rank, below) = (self.rank(op), self.below(op));
        let variables = &self.ir.arguments(self.ir.body(op, 0))[..rank];
        let mut counters: Data = variables.iter().filter_map(|&variable| self.memory.get(variable).cloned()).collect();
        for dimension in (0..rank).rev() {
            let ([lower, upper, step], now) = (self.bounds(op, dimension)?, self.integer(op, variables[dimension])?);
            // Passes count the trips as if this could not happen, while lowered code wraps and goes on.
            let next = math::add(&now, &step).filter(|next| below.holds(&now, next));
            let next = next.ok_or_else(|| Stop::undefined(self.ir, op, "overflows its counter"))?;
            let goes_on = below.holds(&next, &upper);
            counters[dimension] = Datum::Int(if goes_on { next } else { lower });
            if goes_on {
                return self.iterate(op, counters, carried);
            }
        }
        self.leave(carried)
    }
}
