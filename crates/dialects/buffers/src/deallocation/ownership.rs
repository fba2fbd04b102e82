//! Gives each buffer an `i1` that says whether the block has to free it, and ends each block with a `dealloc`.

use irlab_dialects_core::{arith, cf};
use irlab_dialects_memory::memref;
use irlab_ir::schema::{EffectKind, Trait};
use irlab_ir::*;
use irlab_passes::hooks::Call;
use irlab_passes::*;
use irlab_verify::{Dominance, RegionBranch, forwarded_operands};

use crate::bufferization::deallocs::Parts;
use crate::bufferization::{CLONE_OP, DEALLOC_OP};
use crate::flow::{buffers_in, has_effect_on, is_allocation, is_buffer};
use crate::one_shot::reaches;
use crate::scalars::Emitter;

rule! {
    /// To free each buffer exactly once, the pass has to see every allocation and every path that a buffer takes.
    /// So nothing may be freed yet, each op on buffers must have known effects, and loops must be structured.
    FOLLOWABLE = "bufferization.followable", "Deallocation can follow every buffer",
}

const MANUAL: &str = "bufferization.manual_deallocation";

#[derive(Default)]
struct Owner {
    /// A buffer that is missing has the ownership of those that it is made from.
    conditions: HashMap<Value, Value>,
    /// What the current block has to consider freeing.
    candidates: Vec<Value>,
    /// The buffers of earlier blocks of its region that each block, or a later one, uses.
    live_in: HashMap<Block, Vec<Value>>,
    /// The ownership of those buffers, as the branches to the block found it.
    inherited: HashMap<Value, Value>,
}

pub fn insert_deallocations(Runner { rw, dominance, .. }: &mut Runner, function: Op) -> Result {
    let ops = rw.post_order(function);
    let has_buffers = |&op: &Op| rw.operands(op).iter().chain(rw.results(op)).any(|&value| is_buffer(rw, value));
    if !ops.iter().any(has_buffers) {
        return Ok(());
    }
    for &op in ops.iter().filter(|&&op| op != function) {
        check(rw, op, has_buffers(&op))?;
    }
    dominance.invalidate_all();
    Owner::default().region(rw, dominance, rw.regions(function)[0]);
    rw.report(function, "ownership", "each block frees the buffers that it owns, unless it hands them on");
    Ok(())
}

fn check(ir: &Ir, op: Op, has_buffers: bool) -> Result {
    let hooks = &ir.info(op).hooks;
    let is_followed = hooks.get::<RegionBranch>().is_some() || ir.regions(op).is_empty();
    let loops_back = |&next: &Block| ir.parent_block(op).is_some_and(|own| next == own || reaches(ir, next, own, None));
    let frees = |&operand: &Value| has_effect_on(ir, op, EffectKind::Free, operand);
    let message = if ir.successors(op).iter().any(loops_back) {
        let function = ir.parent_op(op).unwrap_or(op);
        return Err(ir.error(function, &FOLLOWABLE, "Only structured control-flow loops are supported."));
    } else if ir.successors(op).len() > 1 && !ir.is(op, cf::COND_BR_OP) {
        "Terminators with more than one successor are not supported!"
    } else if ir.is(op, DEALLOC_OP) {
        "No deallocation operations must be present when running this pass!"
    } else if !has_buffers {
        return Ok(());
    } else if own_effects(ir, op).is_none() && hooks.get::<Call>().is_none() && !ir.has_trait(op, Trait::Terminator) {
        "ops with unknown memory side effects are not supported"
    } else if !is_followed && !buffers_in(ir, ir.results(op)).is_empty() {
        "All operations with attached regions need to implement the RegionBranchOpInterface."
    } else if !ir.has_attr(op, MANUAL) && ir.operands(op).iter().any(frees) {
        "memory free side-effect on MemRef value not supported!"
    } else {
        return Ok(());
    };
    Err(ir.error(op, &FOLLOWABLE, message))
}

impl Owner {
    fn region(&mut self, rw: &mut Rewriter, dominance: &mut Dominance, region: Region) {
        let Some(entry) = rw.entry_block(region) else { return };
        let blocks = if rw.next_block(entry).is_some() { dominance.tree_order(rw, region) } else { vec![entry] };
        self.find_live_buffers(rw, region, &blocks);
        let outer = std::mem::take(&mut self.candidates);
        for block in blocks {
            self.block(rw, dominance, block);
        }
        self.candidates = outer;
    }

    fn find_live_buffers(&mut self, ir: &Ir, region: Region, blocks: &[Block]) {
        for &home in blocks.iter().filter(|_| blocks.len() > 1) {
            let values = ir.arguments(home).iter().chain(ir.ops(home).flat_map(|op| ir.results(op)));
            for &value in values.filter(|&&value| is_buffer(ir, value)) {
                let mut pending: Vec<Block> =
                    ir.users(value).filter_map(|it| ir.parent_block(ir.ancestor_in(it, region)?)).collect();
                while let Some(block) = pending.pop() {
                    let live = self.live_in.entry(block).or_default();
                    if block != home && live.last() != Some(&value) {
                        live.push(value);
                        pending.extend(ir.predecessors(block));
                    }
                }
            }
        }
    }

    fn own(&mut self, buffer: Value, condition: Value) {
        self.conditions.insert(buffer, condition);
        self.candidates.push(buffer);
    }

    fn block(&mut self, rw: &mut Rewriter, dominance: &mut Dominance, block: Block) {
        let parent = rw.block_owner(block).expect("the block is in an op");
        let is_followed = rw.info(parent).hooks.get::<RegionBranch>().is_some();
        self.candidates.clear();
        for buffer in self.live_in.get(&block).cloned().unwrap_or_default() {
            if let Some(&condition) = self.inherited.get(&buffer) {
                self.own(buffer, condition);
            }
        }
        if is_followed || rw.previous_block(block).is_some() {
            for buffer in buffers_in(rw, rw.arguments(block)) {
                let condition = rw.add_argument(block, Type::I1, rw.value_loc(buffer));
                self.own(buffer, condition);
            }
        }
        for op in rw.ops(block).collect::<Vec<_>>() {
            if !rw.has_trait(op, Trait::IsolatedFromAbove) {
                for region in rw.regions(op).to_vec() {
                    self.region(rw, dominance, region);
                }
            }
            if rw.has_trait(op, Trait::Terminator) {
                self.leave(rw, parent, op);
            } else {
                self.note_results(rw, op);
            }
        }
    }

    fn note_results(&mut self, rw: &mut Rewriter, op: Op) {
        let buffers = buffers_in(rw, rw.results(op));
        if rw.info(op).hooks.get::<RegionBranch>().is_some() {
            return self.add_ownership_results(rw, op, buffers.len());
        }
        let is_call = rw.info(op).hooks.get::<Call>().is_some();
        let is_on_heap = takes_stack(rw, op) == Some(false) && !rw.has_attr(op, MANUAL);
        for buffer in buffers {
            if is_call || is_on_heap && is_allocation(rw, buffer) {
                let yes = Emitter::before(rw, op).bool(true);
                self.own(buffer, yes);
            }
        }
    }

    /// A region never owns what it is handed from outside.
    fn add_ownership_results(&mut self, rw: &mut Rewriter, op: Op, count: usize) {
        let (handed, old_count) = (buffers_in(rw, rw.operands(op)).len(), rw.results(op).len());
        if count + handed == 0 {
            return;
        }
        let no = Emitter::before(rw, op).bool(false);
        let mut new = rw.describe(op).operands(&vec![no; handed]).results(&vec![Type::I1; count]);
        if let Some(last) = rw.schema(op).operands.len().checked_sub(1) {
            new.set_operand_segments(
                (0..=last).map(|at| rw.operand_range(op, at).len() + if at == last { handed } else { 0 }),
            );
        }
        for region in &mut new.regions {
            *region = rw.take_blocks(*region);
        }
        let new = rw.create(new);
        let results = Values::from(rw.results(new));
        for live in self.live_in.values_mut().flatten().filter(|live| rw.defining_op(**live) == Some(op)) {
            *live = results[rw.value_position(*live)];
        }
        rw.replace(op, &results[..old_count]);
        for (buffer, &condition) in buffers_in(rw, &results).into_iter().zip(&results[old_count..]) {
            self.own(buffer, condition);
        }
    }

    fn condition(&mut self, emit: &mut Emitter, buffer: Value) -> Value {
        let buffer = crate::flow::viewed(emit.rw, buffer);
        if let Some(&condition) = self.conditions.get(&buffer) {
            return condition;
        }
        let Some(select) = emit.rw.defined_by(buffer, arith::SELECT_OP) else { return emit.bool(false) };
        let [choice, left, right] = [0, 1, 2].map(|index| emit.rw.operand(select, index));
        let operands = [choice, self.condition(emit, left), self.condition(emit, right)];
        let condition = emit.value(arith::SELECT_OP, &operands, Type::I1);
        self.conditions.insert(buffer, condition);
        condition
    }

    fn leave(&mut self, rw: &mut Rewriter, parent: Op, op: Op) {
        let emit = &mut Emitter::before(rw, op);
        if !emit.rw.successors(op).is_empty() {
            return self.branch(emit, op);
        }
        let is_return = emit.rw.has_trait(parent, Trait::Function);
        if is_return {
            self.return_owned(emit, op);
        }
        let handed = buffers_in(emit.rw, emit.rw.operands(op));
        let conditions = self.free(emit, &handed, None);
        if !is_return && !handed.is_empty() && forwarded_operands(emit.rw, op).is_some() {
            let operands = [emit.rw.operands(op), &conditions[..]].concat();
            emit.rw.modify(op, |ir| ir.set_operands(op, &operands));
        }
    }

    /// The caller frees what a function returns, so a buffer that the function does not own is cloned.
    fn return_owned(&mut self, emit: &mut Emitter, op: Op) {
        for (index, buffer) in Values::from(emit.rw.operands(op)).into_iter().enumerate() {
            if is_buffer(emit.rw, buffer) {
                let (condition, ty) = (self.condition(emit, buffer), emit.rw.type_of(buffer));
                let owned = emit.choose(condition, ty, &|_, _| smallvec![buffer], &|emit, _| {
                    smallvec![emit.value(CLONE_OP, &[buffer], ty)]
                });
                let yes = emit.bool(true);
                self.own(owned, yes);
                emit.rw.set_operand(op, index, owned);
            }
        }
    }

    fn branch(&mut self, emit: &mut Emitter, op: Op) {
        let (successors, mut lists) = (emit.rw.successors(op).to_vec(), Vec::new());
        let mut found: Vec<(Value, Value)> = Vec::new();
        for (index, block) in successors.iter().enumerate() {
            let mut operands = Values::from(emit.rw.successor_operands(op, index).unwrap_or_default());
            let (handed, live) = (buffers_in(emit.rw, &operands), self.live_in.get(block).cloned().unwrap_or_default());
            let choice = (successors.len() > 1).then(|| emit.rw.operand(op, 0));
            let guard = choice.map(|choice| if index == 0 { choice } else { emit.not(choice) });
            let conditions = self.free(emit, &[&handed[..], &live].concat(), guard);
            operands.extend_from_slice(&conditions[..handed.len()]);
            found.extend(live.into_iter().zip(conditions[handed.len()..].iter().copied()));
            lists.push(operands);
        }
        emit.rw.modify(op, |ir| ir.set_successor_operands(op, &lists));
        // Only the block that defines a buffer dominates all that use it, so that one settles its ownership.
        for (buffer, condition) in found {
            if emit.rw.value_block(buffer) == emit.rw.parent_block(op) {
                let earlier = self.inherited.get(&buffer).copied();
                self.inherited.insert(buffer, earlier.map_or(condition, |earlier| emit.or(earlier, condition)));
            }
        }
    }

    /// Frees the block's buffers but for those that are retained, whose ownership it returns.
    fn free(&mut self, emit: &mut Emitter, retained: &[Value], guard: Option<Value>) -> Values {
        if self.candidates.is_empty() && retained.is_empty() {
            return Values::new();
        }
        let mut parts = Parts { freed: Vec::new(), retained: retained.into() };
        for &buffer in &self.candidates {
            let (base, owned) = (base_of(emit, buffer), self.conditions[&buffer]);
            parts.freed.push((base, guard.map_or(owned, |guard| emit.and(owned, guard))));
        }
        parts.create(emit.rw, emit.loc)
    }
}

/// The whole allocation that a buffer lies in.
fn base_of(emit: &mut Emitter, buffer: Value) -> Value {
    let ty = emit.rw.type_of(buffer);
    let base = emit.rw.memref_type(Some(&[]), emit.rw.element_type(ty), None, memref::space(emit.rw, ty));
    let Some(rank) = emit.rw.rank(ty).filter(|_| memref::strided(emit.rw, ty).is_some()) else { return buffer };
    let new = emit.rw.new_op(memref::EXTRACT_STRIDED_METADATA_OP, emit.loc).operands(&[buffer]).results(&[base]);
    let op = emit.rw.create(new.results(&vec![Type::INDEX; 1 + 2 * rank]));
    emit.rw.results(op)[0]
}
