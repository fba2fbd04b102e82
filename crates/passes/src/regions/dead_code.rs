//! Erases what nothing needs, even where it keeps itself in use around a loop.

use irlab_ir::schema::Trait;
use irlab_ir::*;

use super::erase_passed_arguments;
use crate::{Marks, Rewriter, why_needed};

/// Erases the ops and block arguments in `region` that no needed op depends on. Returns whether an op went.
pub fn erase_dead_code(rw: &mut Rewriter, marks: &mut Marks, region: Region) -> bool {
    marks.ops.clear();
    marks.values.clear();
    let mut liveness = Liveness { ir: rw, marks, pending: Vec::new(), doubtful_ops: Vec::new(), joins: Vec::new() };
    liveness.region(region);
    let Liveness { doubtful_ops, joins, .. } = liveness;
    let before = rw.version;
    for op in doubtful_ops {
        if !marks.ops.contains(op) && !rw.is_erased(op) {
            rw.erase(op);
        }
    }
    let erased_op = rw.version != before;
    let arguments = joins.iter().flat_map(|&block| rw.arguments(block)).copied();
    let dead: Vec<Value> = arguments.filter(|&argument| !marks.values.contains(argument)).collect();
    erase_passed_arguments(rw, &dead);
    if let Some(owner) = rw.region_owner(region).filter(|_| rw.version != before) {
        rw.report(owner, "dead", "nothing that is needed depends on these values");
    }
    erased_op
}

struct Liveness<'a, 'c> {
    ir: &'a Ir<'c>,
    marks: &'a mut Marks,
    /// Values that are needed, and whose definitions have not been looked at.
    pending: Vec<Value>,
    /// Ops that were not known to be needed when the walk met them.
    doubtful_ops: Vec<Op>,
    /// Blocks with arguments that branches pass.
    joins: Vec<Block>,
}

impl Liveness<'_, '_> {
    /// Goes backwards, so that most ops are known to be needed before their effects have to be asked for.
    fn region(&mut self, region: Region) {
        let ir = self.ir;
        for block in std::iter::successors(ir.last_block(region), |&block| ir.previous_block(block)) {
            if ir.previous_block(block).is_some() && !ir.arguments(block).is_empty() {
                self.joins.push(block);
            }
            for op in std::iter::successors(ir.last_op(block), |&op| ir.previous_op(op)) {
                if !self.marks.ops.contains(op) {
                    if why_needed(ir, op).is_some() { self.need(op) } else { self.doubtful_ops.push(op) }
                }
                ir.regions(op).iter().for_each(|&region| self.region(region));
            }
        }
    }

    fn need(&mut self, op: Op) {
        let ir = self.ir;
        self.marks.ops.insert(op);
        self.need_operands(op);
        while let Some(value) = self.pending.pop() {
            match ir.value_def(value) {
                ValueDef::Result(op) if self.marks.ops.insert(op) => self.pending.extend_from_slice(ir.operands(op)),
                ValueDef::Argument(block) if self.marks.values.insert(value) => {
                    let position = ir.value_position(value);
                    let passed = ir.block_uses(block).filter_map(|each| ir.successor_operands(each.op, each.index));
                    self.pending.extend(passed.map(|values| values[position]));
                }
                _ => {}
            }
        }
    }

    /// What a branch passes on is needed only if the argument that takes it is.
    fn need_operands(&mut self, op: Op) {
        let ir = self.ir;
        if ir.successors(op).is_empty() {
            return self.pending.extend_from_slice(ir.operands(op));
        }
        let mut operands: SmallVec<[Option<Value>; 8]> = ir.operands(op).iter().copied().map(Some).collect();
        for (successor, &block) in ir.successors(op).iter().enumerate() {
            match ir.successor_operand_range(op, successor).filter(|_| ir.has_trait(op, Trait::Terminator)) {
                Some(passed) => operands[passed].fill(None),
                None => self.pending.extend_from_slice(ir.arguments(block)),
            }
        }
        self.pending.extend(operands.into_iter().flatten());
    }
}
