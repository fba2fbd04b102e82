//! Turns indices, and the loops and conditions around an op, into linear constraints.

use irlab_dialects_core::scf;
use irlab_dialects_memory::affine::compose::Applied;
use irlab_dialects_memory::affine::maps::input_position;
use irlab_dialects_memory::affine::rewrites::control::{constraints, loop_bounds, parallel_bounds};
use irlab_dialects_memory::affine::roles::{Role, can_be, loop_of, scope_of};
use irlab_dialects_memory::affine::{self, conditional, for_loop, parallel};
use irlab_dialects_memory::{memref, tensor};
use irlab_ir::*;
use irlab_passes::constant_i64;

use super::system::{Form, System};

/// A dependence is between two moments of a run, at which the same value may stand for different numbers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Moment {
    Earlier,
    Later,
}

/// How long a chain of `affine.apply`s is followed.
const MOST_DEPTH: usize = 32;

#[derive(Clone)]
pub(super) enum Meaning {
    Value(Value),
    Quotient(Form, i64),
}

#[derive(Clone)]
pub struct Facts<'a, 'c> {
    pub(super) ir: &'a Ir<'c>,
    pub system: System,
    /// Both moments lie in the same run of each of these blocks.
    steady_blocks: SmallVec<[Block; 8]>,
    scope: Option<Region>,
    forms: HashMap<(Value, Moment), Form>,
    /// What the variables stand for, in the order of their numbers. Those that only help to state a fact are missing.
    pub(super) meanings: Vec<(usize, Meaning)>,
    depth: usize,
    /// False once an expression had to be taken for an unknown number.
    pub is_linear: bool,
}

fn counted_scf_loop(ir: &Ir, value: Value) -> Option<Op> {
    let ValueDef::Argument(block) = ir.value_def(value) else { return None };
    let owner = ir.block_owner(block).filter(|&op| ir.is(op, scf::FOR_OP) && !ir.has_attr(op, "unsignedCmp"));
    owner.filter(|_| ir.value_position(value) == 0)
}

impl<'a, 'c> Facts<'a, 'c> {
    /// For two moments in the same run of the block that holds `anchor`.
    pub fn new(ir: &'a Ir<'c>, anchor: Op) -> Self {
        let steady_blocks = ir.ancestors(anchor).filter_map(|op| ir.parent_block(op)).collect();
        let (system, forms, meanings) = (System::default(), HashMap::new(), Vec::new());
        Self { ir, system, steady_blocks, scope: scope_of(ir, anchor), forms, meanings, depth: 0, is_linear: true }
    }

    /// What holds whenever `op` runs.
    pub fn at(ir: &'a Ir<'c>, op: Op) -> Self {
        let mut facts = Self::new(ir, op);
        facts.reach(op, Moment::Earlier);
        facts
    }

    pub fn is_steady(&self, value: Value) -> bool {
        self.ir.value_block(value).is_some_and(|block| self.steady_blocks.contains(&block))
    }

    pub fn value(&mut self, value: Value, moment: Moment) -> Form {
        let ir = self.ir;
        let is_fixed = self.is_steady(value) || can_be(ir, value, Role::Symbol, self.scope);
        let moment = if is_fixed { Moment::Earlier } else { moment };
        if let Some(known) = self.forms.get(&(value, moment)) {
            return known.clone();
        }
        self.depth += 1;
        let form = self.define(value, moment);
        self.depth -= 1;
        self.forms.insert((value, moment), form.clone());
        form
    }

    fn define(&mut self, value: Value, moment: Moment) -> Form {
        let ir = self.ir;
        if let Some(number) = constant_i64(ir, value) {
            return Form::constant(number);
        }
        let made = ir.defining_op(value).filter(|_| self.depth < MOST_DEPTH);
        if let Some(apply) = made.filter(|&op| ir.is(op, affine::APPLY_OP)) {
            return self.results(&Applied::of(ir, apply), moment).remove(0);
        }
        let unknown = self.system.variable();
        self.meanings.push((self.system.variables, Meaning::Value(value)));
        if let Some(the_loop) = counted_scf_loop(ir, value).filter(|_| self.depth < MOST_DEPTH) {
            let [start, end] = [0, 1].map(|index| self.value(ir.operand(the_loop, index), moment));
            self.system.at_most(&start, &unknown);
            self.system.less(&unknown, &end);
        }
        match made.map(|op| (op, ir.op_name(op))) {
            Some((_, memref::DIM_OP | tensor::DIM_OP)) => self.system.at_most(&Form::constant(0), &unknown),
            Some((op, name @ (affine::MIN_OP | affine::MAX_OP))) => {
                for choice in self.results(&Applied::of(ir, op), moment) {
                    let (low, high) = if name == affine::MIN_OP { (&unknown, &choice) } else { (&choice, &unknown) };
                    self.system.at_most(low, high);
                }
            }
            _ => {}
        }
        unknown
    }

    pub fn results(&mut self, applied: &Applied, moment: Moment) -> Vec<Form> {
        applied.map.results.iter().map(|&result| self.expression(applied, result, moment)).collect()
    }

    fn expression(&mut self, applied: &Applied, expr: AffineExpr, moment: Moment) -> Form {
        let AffineBinary { op, left, right, .. } = match self.ir.affine_kind(expr) {
            AffineExprKind::Constant(number) => return Form::constant(number),
            AffineExprKind::Binary(binary) => binary,
            _ => {
                let position = input_position(self.ir, expr, applied.map.dims).expect("a dimension or a symbol");
                return self.value(applied.operands[position], moment);
            }
        };
        let (left, right) = (self.expression(applied, left, moment), self.expression(applied, right, moment));
        let form = match (op, left.as_constant(), right.as_constant()) {
            (AffineOp::Add, ..) => Some(left.plus(&right, 1)),
            (AffineOp::Mul, _, Some(factor)) => Some(left.times(factor.into())),
            (AffineOp::Mul, Some(factor), _) => Some(right.times(factor.into())),
            (AffineOp::FloorDiv, _, Some(by @ 1..)) => Some(self.quotient(&left, by)),
            (AffineOp::CeilDiv, _, Some(by @ 1..)) => Some(self.quotient(&left.offset(by - 1), by)),
            (AffineOp::Mod, _, Some(by @ 1..)) => Some(left.plus(&self.quotient(&left, by), -i128::from(by))),
            _ => None,
        };
        form.filter(|form| !form.is_large()).unwrap_or_else(|| {
            self.is_linear = false;
            self.system.variable()
        })
    }

    fn quotient(&mut self, dividend: &Form, divisor: i64) -> Form {
        // `i floordiv 4` and `i mod 4` share a variable, so that it is seen that they give `i` together.
        for (variable, meaning) in &self.meanings {
            if matches!(meaning, Meaning::Quotient(known, by) if *by == divisor && known.equals(dividend)) {
                return Form::of_variable(*variable);
            }
        }
        let quotient = self.system.quotient(dividend, divisor);
        self.meanings.push((self.system.variables, Meaning::Quotient(dividend.clone(), divisor)));
        quotient
    }

    /// Whether, wherever these facts hold, those that `claim` adds can be met too. To meet them, any values may be
    /// chosen for the counters of `affine.for`s that only the claim speaks of.
    pub fn proves(mut self, claim: impl FnOnce(&mut Self)) -> bool {
        let given = self.system.clone();
        self.is_linear = true;
        claim(&mut self);
        let is_given = |variable: usize| {
            self.meanings.iter().any(|(each, meaning)| {
                let is_counter = |value| loop_of(self.ir, value).is_some() && !self.is_steady(value);
                *each == variable && matches!(*meaning, Meaning::Value(value) if !is_counter(value))
            })
        };
        let chosen: Vec<usize> = (given.variables + 1..=self.system.variables).filter(|&it| !is_given(it)).collect();
        self.is_linear && self.system.follows_from(given, &chosen)
    }

    /// Adds that the affine loops and conditions around `op` let it run at this moment.
    pub fn reach(&mut self, op: Op, moment: Moment) {
        let ir = self.ir;
        for (inner, outer) in ir.ancestors(op).zip(ir.ancestors(op).skip(1)) {
            let is_steady = ir.parent_block(inner).is_some_and(|block| self.steady_blocks.contains(&block));
            match ir.op_name(outer) {
                _ if is_steady && moment == Moment::Later => return,
                affine::FOR_OP => {
                    let counter = ir.arguments(ir.body(outer, 0))[0];
                    self.count(counter, &loop_bounds(ir, outer), for_loop::step(ir, outer), moment);
                }
                affine::PARALLEL_OP => {
                    let (bounds, groups) =
                        (parallel_bounds(ir, outer), [0, 1].map(|it| parallel::groups(ir, outer, it)));
                    for (index, step) in parallel::steps(ir, outer).into_iter().enumerate() {
                        let own = [0, 1].map(|side| bounds[side].with_results(groups[side][index].iter().copied()));
                        self.count(ir.arguments(ir.body(outer, 0))[index], &own, step, moment);
                    }
                }
                affine::IF_OP if ir.parent_region(inner) == Some(ir.regions(outer)[0]) => self.assume(outer, moment),
                _ => {}
            }
        }
    }

    pub fn count(&mut self, counter: Value, [lower, upper]: &[Applied; 2], step: i64, moment: Moment) {
        let (counter, starts) = (self.value(counter, moment), self.results(lower, moment));
        for start in &starts {
            self.system.at_most(start, &counter);
        }
        for end in self.results(upper, moment) {
            self.system.less(&counter, &end);
        }
        if let ([start], 2..) = (&starts[..], step) {
            let trips = self.system.variable();
            self.system.equal(&counter, &start.plus(&trips, step.into()));
        }
    }

    fn assume(&mut self, conditional: Op, moment: Moment) {
        let (sides, zero) = (self.results(&constraints(self.ir, conditional), moment), Form::constant(0));
        for (side, &(_, is_equality)) in sides.iter().zip(&conditional::condition(self.ir, conditional).constraints) {
            if is_equality {
                self.system.equal(side, &zero);
            } else {
                self.system.at_most(&zero, side);
            }
        }
    }
}
