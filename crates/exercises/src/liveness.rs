//! Which ops matter: those that control can reach, and that have an effect or a result that matters.

use irlab_ir::schema::{EffectKind, Trait};
use irlab_ir::*;
use irlab_passes::{own_effects, why_needed};

pub type Live = SideTable<Op, bool>;

/// For a program that may be invalid, so that no hook can be asked about effects: an op without results has some.
pub fn live_by_structure(ir: &Ir, module: Op) -> Live {
    live_ops(ir, module, &|op| ir.results(op).is_empty())
}

/// Whether an op of a valid program matters even if its results do not.
pub fn has_lasting_effect(ir: &Ir, op: Op) -> bool {
    why_needed(ir, op).is_some() && !only_fills_scratch_memory(ir, op)
}

/// A store to memory that the program allocates, and neither reads nor hands on.
fn only_fills_scratch_memory(ir: &Ir, op: Op) -> bool {
    let does_only = |op: Op, memory: Value, kinds: &[EffectKind]| {
        let effects = own_effects(ir, op).unwrap_or_default();
        !effects.is_empty() && effects.iter().all(|effect| effect.value == Some(memory) && kinds.contains(&effect.kind))
    };
    let Some(memory) = own_effects(ir, op).and_then(|effects| effects.first()?.value) else { return false };
    ir.defining_op(memory).is_some_and(|maker| maker != op && does_only(maker, memory, &[EffectKind::Allocate]))
        && ir.users(memory).all(|user| does_only(user, memory, &[EffectKind::Write, EffectKind::Free]))
}

/// `is_root` tells the ops that matter whenever control reaches them. Terminators always do.
pub fn live_ops(ir: &Ir, module: Op, is_root: &dyn Fn(Op) -> bool) -> Live {
    let mut search = Search {
        ir,
        is_root,
        live: Live::default(),
        needed: SideTable::default(),
        reached: SideTable::default(),
        sources: HashMap::new(),
        pending_ops: vec![module],
        pending_values: Vec::new(),
    };
    loop {
        if let Some(op) = search.pending_ops.pop() {
            search.keep(op);
        } else if let Some(value) = search.pending_values.pop() {
            search.need(value);
        } else {
            return search.live;
        }
    }
}

struct Search<'s, 'c> {
    ir: &'s Ir<'c>,
    is_root: &'s dyn Fn(Op) -> bool,
    live: Live,
    needed: SideTable<Value, bool>,
    reached: SideTable<Block, bool>,
    /// For a value that is not needed so far, what live branches and yields pass to it.
    sources: HashMap<Value, Vec<Value>>,
    pending_ops: Vec<Op>,
    pending_values: Vec<Value>,
}

impl Search<'_, '_> {
    fn need(&mut self, value: Value) {
        if !std::mem::replace(&mut self.needed[value], true) {
            self.pending_ops.extend(self.ir.defining_op(value));
            self.pending_values.extend(self.sources.remove(&value).unwrap_or_default());
        }
    }

    fn reach(&mut self, block: Block) {
        let (ir, is_root) = (self.ir, self.is_root);
        if !std::mem::replace(&mut self.reached[block], true) {
            self.pending_ops.extend(ir.ops(block).filter(|&op| ir.has_trait(op, Trait::Terminator) || is_root(op)));
        }
    }

    /// Each of `sent` matters once its counterpart does.
    fn pass(&mut self, sent: &[Value], received: &[Value]) {
        for (index, &value) in sent.iter().enumerate() {
            match received.get(index).filter(|&&target| sent.len() == received.len() && !self.needed[target]) {
                Some(&target) => self.sources.entry(target).or_default().push(value),
                None => self.pending_values.push(value),
            }
        }
    }

    fn keep(&mut self, op: Op) {
        let ir = self.ir;
        if std::mem::replace(&mut self.live[op], true) {
            return;
        }
        let (operands, taken) = (ir.operands(op), only_way(ir, op));
        let is_taken = |index: usize| taken.is_none_or(|taken| taken == index);
        for (_, &region) in ir.regions(op).iter().enumerate().filter(|&(index, _)| is_taken(index)) {
            if let Some(entry) = ir.entry_block(region) {
                self.reach(entry);
            }
        }
        let mut is_own_use = vec![true; operands.len()];
        for (index, &successor) in ir.successors(op).iter().enumerate() {
            let passed = ir.info(op).schema.as_ref().and_then(|_| ir.successor_operand_range(op, index));
            let passed = passed.unwrap_or_default();
            is_own_use[passed.clone()].fill(false);
            if is_taken(index) {
                self.reach(successor);
                self.pass(&operands[passed], ir.arguments(successor));
            }
        }
        match (taken, yield_target(ir, op)) {
            (Some(taken), _) if ir.is(op, "arith.select") && operands.len() == 3 => {
                self.pending_values.extend([operands[0], operands[1 + taken]]);
            }
            (_, Some(parent)) => self.pass(operands, ir.results(parent)),
            _ => self.pending_values.extend(operands.iter().zip(is_own_use).filter(|it| it.1).map(|it| *it.0)),
        }
    }
}

/// For a choice between two whose condition is a constant, the index of the one that is taken.
fn only_way(ir: &Ir, op: Op) -> Option<usize> {
    let is_choice = matches!(ir.op_name(op), "cf.cond_br" | "scf.if" | "arith.select");
    let condition = ir.defined_by(*ir.operands(op).first().filter(|_| is_choice)?, "arith.constant")?;
    Some(usize::from(!ir.as_bool(ir.attr(condition, "value")?)?))
}

/// The op whose results are all that a terminator's operands become. A loop would also feed them back.
fn yield_target(ir: &Ir, op: Op) -> Option<Op> {
    let parent = ir.parent_op(op).filter(|_| ir.has_trait(op, Trait::ReturnLike))?;
    ir.regions(parent).iter().all(|&region| ir.region_arguments(region).is_empty()).then_some(parent)
}
