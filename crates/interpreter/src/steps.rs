//! What is worked out about an op once, when it first runs.

use std::rc::Rc;

use irlab_ir::*;

use crate::number::check_type;
use crate::{Action, Evaluate, Evaluator, Fault, Outcome};

pub(crate) struct Step {
    pub action: Action,
    /// Each with whether this is its last use. An array is then moved, so that the op can change it without a copy.
    pub operands: Box<[(Value, bool)]>,
    pub cost: u64,
    pub first_result: Option<Value>,
    pub next: Option<Op>,
}

pub(crate) struct Steps {
    pub evaluators: &'static [Evaluator],
    prepared: SideTable<Op, Option<Rc<Step>>>,
    /// The ops that have a step, in the order in which they first ran.
    pub ops: Vec<Op>,
    last_users: HashMap<Value, Option<Op>>,
}

impl Steps {
    pub fn new(evaluators: &'static [Evaluator]) -> Self {
        Self { evaluators, prepared: SideTable::default(), ops: Vec::new(), last_users: HashMap::new() }
    }

    #[inline]
    pub fn of(&mut self, ir: &Ir, op: Op) -> Outcome<Rc<Step>> {
        match &self.prepared[op] {
            Some(step) => Ok(step.clone()),
            None => self.prepare(ir, op),
        }
    }

    #[cold]
    fn prepare(&mut self, ir: &Ir, op: Op) -> Outcome<Rc<Step>> {
        for &ty in ir.result_types(op) {
            check_type(ir, ty).map_err(Fault::unsupported)?;
        }
        let action = self
            .action(ir, op)
            .ok_or_else(|| Fault::unsupported("the interpreter does not have this op, or not for these types"))?;
        let mut is_last_use = |value| {
            ir.is_tensor(ir.type_of(value))
                && *self.last_users.entry(value).or_insert_with(|| last_user(ir, value)) == Some(op)
        };
        let operands = ir.operands(op).iter().map(|&value| (value, is_last_use(value))).collect();
        let cost = 1 + (ir.operands(op).len() + ir.successors(op).len() + ir.regions(op).len()) as u64 / 8;
        let step = Rc::new(Step {
            action,
            operands,
            cost,
            first_result: ir.results(op).first().copied(),
            next: ir.next_op(op),
        });
        self.ops.push(op);
        self.prepared[op] = Some(step.clone());
        Ok(step)
    }

    fn action(&self, ir: &Ir, op: Op) -> Option<Action> {
        // An action relies on what the verifier has checked.
        ir.info(op).schema.as_ref()?;
        let dialect = ir.op_name(op).split('.').next()?;
        let of_dialect = || Some(&self.evaluators.iter().find(|evaluator| evaluator.dialect == dialect)?.evaluate);
        ir.info(op).hooks.get::<Evaluate>().or_else(of_dialect)?.0(ir, op)
    }
}

/// The op in the value's own block that uses it once, after which nothing can use it.
fn last_user(ir: &Ir, value: Value) -> Option<Op> {
    let (block, region) = (ir.value_block(value)?, ir.value_region(value)?);
    let (mut last, mut is_sole_direct_use) = (None, false);
    for user in ir.users(value) {
        let holder = ir.ancestor_in(user, region).filter(|&holder| ir.parent_block(holder) == Some(block))?;
        if last == Some(holder) {
            is_sole_direct_use = false;
        } else if last.is_none_or(|last| ir.is_before(last, holder)) {
            (last, is_sole_direct_use) = (Some(holder), holder == user);
        }
    }
    last.filter(|_| is_sole_direct_use)
}
