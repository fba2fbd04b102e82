//! `ownership-based-buffer-deallocation`: gives each buffer an `i1` that says whether the block has to free it, and
//! ends each block with a `dealloc`. It makes the constants that MLIR's pass makes, even those that nothing uses.

use irlab_dialects_core::{arith, cf, func, scf};
use irlab_dialects_memory::memref;
use irlab_dialects_memory::shared::mixed::Mixed;
use irlab_dialects_memory::shared::slice::Slice;
use irlab_ir::schema::{EffectKind, Trait};
use irlab_ir::*;
use irlab_passes::hooks::Call;
use irlab_passes::*;
use irlab_verify::{Dominance, RegionBranch, forwarded_operands};

use super::liveness::live_buffers;
use super::preconditions::{MANUAL, can_follow};
use crate::bufferization::CLONE_OP;
use crate::bufferization::deallocs::Parts;
use crate::flow::{buffers_in, has_effect_on, is_allocation, is_buffer};
use crate::scalars::Emitter;

#[derive(Clone, Copy)]
enum Ownership {
    /// The block owns the buffer if this `i1` is true.
    If(Value),
    /// The buffer is made from others, and no one value says whether it is owned.
    Unclear,
}

#[derive(Default)]
struct Owner {
    /// The ownership of each buffer in the block that defines it. Later blocks inherit what holds at that block's end.
    ownerships: HashMap<Value, Ownership>,
    /// What the current block has to consider freeing, each with its condition.
    candidates: Vec<(Value, Value)>,
    /// The buffers from outside its region that the current block uses, each with a `false`.
    captured: HashMap<Value, Value>,
    live_in: HashMap<Block, Vec<Value>>,
    /// The new results of the ops that were rebuilt after `live_in` was found.
    rebuilt: HashMap<Value, Value>,
}

pub fn run(runner: &mut Runner, root: Op, _: &Options) -> Result {
    if runner.declines_any_text(&crate::passes::OWNERSHIP, root) {
        return Ok(());
    }
    let Runner { rw, dominance, .. } = runner;
    for function in rw.post_order(root) {
        if rw.is(function, func::FUNC_OP) && can_follow(rw, function)? {
            let before = rw.version();
            Owner::default().region(rw, dominance, rw.regions(function)[0]);
            if rw.version() != before {
                rw.report(function, "ownership", "each block frees the buffers that it owns, unless it hands them on");
            }
        }
    }
    Ok(())
}

/// A block comes after those that dominate it. Unreachable ones are last: their branches have to stay valid too.
fn blocks_in_order(ir: &Ir, dominance: &mut Dominance, region: Region) -> Vec<Block> {
    if ir.blocks(region).nth(1).is_none() {
        return ir.blocks(region).collect();
    }
    let mut blocks = dominance.tree_order(ir, region);
    let reachable = HashSet::from_iter(blocks.iter().copied());
    blocks.extend(ir.blocks(region).filter(|block| !reachable.contains(block)));
    blocks
}

fn is_followed(ir: &Ir, op: Op) -> bool {
    ir.info(op).hooks.get::<RegionBranch>().is_some()
}

/// MLIR follows these too, though no buffer passes into or out of them.
fn is_parallel_loop(ir: &Ir, op: Op) -> bool {
    ir.is(op, scf::PARALLEL_OP) || ir.is(op, scf::FORALL_OP)
}

/// Makes ops for `op` at the start of its block.
fn at_block_start<'r, 'a, 'c>(rw: &'r mut Rewriter<'a, 'c>, op: Op) -> Emitter<'r, 'a, 'c> {
    rw.insert_at_start(rw.parent_block(op).expect("the op is in a block"));
    Emitter { loc: rw.loc(op), rw }
}

impl Owner {
    fn region(&mut self, rw: &mut Rewriter, dominance: &mut Dominance, region: Region) {
        self.live_in.extend(live_buffers(rw, region));
        for block in blocks_in_order(rw, dominance, region) {
            let ops: Vec<Op> = rw.ops(block).collect();
            for &op in &ops {
                if !rw.has_trait(op, Trait::IsolatedFromAbove) {
                    for inner in rw.regions(op).to_vec() {
                        self.region(rw, dominance, inner);
                    }
                }
            }
            self.enter(rw, block);
            for op in ops {
                if rw.has_trait(op, Trait::Terminator) {
                    self.leave(&mut Emitter::before(rw, op), op);
                } else if is_followed(rw, op) || is_parallel_loop(rw, op) {
                    self.add_ownership_results(rw, op);
                } else if rw.info(op).hooks.get::<Call>().is_some() {
                    self.own_results(rw, op);
                } else {
                    self.check_manual_frees(rw, op);
                    self.note_results(rw, op);
                }
            }
        }
    }

    fn live_in(&self, block: Block) -> Values {
        let buffers = self.live_in.get(&block).into_iter().flatten();
        buffers.map(|buffer| *self.rebuilt.get(buffer).unwrap_or(buffer)).collect()
    }

    fn condition(&self, buffer: Value) -> Option<Value> {
        match self.ownerships.get(&buffer)? {
            Ownership::If(condition) => Some(*condition),
            Ownership::Unclear => None,
        }
    }

    fn own(&mut self, buffer: Value, condition: Value) {
        self.ownerships.insert(buffer, Ownership::If(condition));
        self.candidates.push((buffer, condition));
    }

    /// A block inherits buffers from the earlier blocks of its region, and never from around the region.
    fn enter(&mut self, rw: &mut Rewriter, block: Block) {
        self.candidates.clear();
        self.captured.clear();
        let parent = rw.block_owner(block).expect("the block is in an op");
        rw.insert_at_start(block);
        for buffer in self.live_in(block) {
            if rw.value_region(buffer) != rw.block_region(block) {
                self.captured.insert(buffer, Emitter { loc: rw.value_loc(buffer), rw }.bool(false));
            } else if let Some(condition) = self.condition(buffer) {
                self.candidates.push((buffer, condition));
            }
        }
        let is_told = is_followed(rw, parent) || rw.previous_block(block).is_some();
        for buffer in buffers_in(rw, rw.arguments(block)) {
            let loc = rw.value_loc(buffer);
            let condition =
                if is_told { rw.add_argument(block, Type::I1, loc) } else { Emitter { rw, loc }.bool(false) };
            self.own(buffer, condition);
        }
    }

    /// A caller owns what a function returns.
    fn own_results(&mut self, rw: &mut Rewriter, call: Op) {
        let yes = Emitter::before(rw, call).bool(true);
        for buffer in buffers_in(rw, rw.results(call)) {
            self.own(buffer, yes);
        }
    }

    /// Asserts that the block will not free again what the op frees.
    fn check_manual_frees(&self, rw: &mut Rewriter, op: Op) {
        for buffer in buffers_in(rw, rw.operands(op)) {
            if has_effect_on(rw, op, EffectKind::Free, buffer)
                && let Some(owned) = self.captured.get(&buffer).copied().or(self.condition(buffer))
            {
                let mut emit = Emitter::before(rw, op);
                let is_not_owned = emit.not(owned);
                let message = rw.string_attr("expected that the block does not have ownership");
                rw.create(rw.new_op(cf::ASSERT_OP, rw.loc(op)).operands(&[is_not_owned]).with("msg", message));
            }
        }
    }

    fn note_results(&mut self, rw: &mut Rewriter, op: Op) {
        for buffer in buffers_in(rw, rw.results(op)) {
            if !is_allocation(rw, buffer) {
                let ownership =
                    self.of_operands(rw, op).unwrap_or_else(|| Ownership::If(Emitter::before(rw, op).bool(false)));
                self.ownerships.insert(buffer, ownership);
            } else if takes_stack(rw, op) == Some(false) && !rw.has_attr(op, MANUAL) {
                self.own(buffer, at_block_start(rw, op).bool(true));
            } else {
                self.ownerships.insert(buffer, Ownership::If(at_block_start(rw, op).bool(false)));
            }
        }
    }

    /// The ownership that the op's operands agree on. Nothing if none of them has one yet.
    fn of_operands(&self, ir: &Ir, op: Op) -> Option<Ownership> {
        let mut known = ir.operands(op).iter().filter_map(|operand| self.ownerships.get(operand).copied());
        let Ownership::If(first) = known.next()? else { return Some(Ownership::Unclear) };
        let constant = constant_bool(ir, first);
        let agrees = |other| match other {
            Ownership::If(other) => other == first || constant.is_some() && constant == constant_bool(ir, other),
            Ownership::Unclear => false,
        };
        // A buffer that is loaded from another is no view of it, so to own the one is not to own the other.
        let is_clear = known.all(agrees) && (is_effect_free(ir, op) || constant == Some(false));
        Some(if is_clear { Ownership::If(first) } else { Ownership::Unclear })
    }

    /// A region never owns what it is handed from outside.
    fn add_ownership_results(&mut self, rw: &mut Rewriter, op: Op) {
        let no = at_block_start(rw, op).bool(false);
        let (handed, old) = (buffers_in(rw, rw.operands(op)).len(), Values::from(rw.results(op)));
        let count = buffers_in(rw, &old).len();
        if count + handed == 0 {
            return;
        }
        let mut new = rw.describe(op).operands(&vec![no; handed]).results(&vec![Type::I1; count]);
        if let Some(last) = rw.schema(op).operands.len().checked_sub(1) {
            new.set_operand_segments(
                (0..=last).map(|at| rw.operand_range(op, at).len() + if at == last { handed } else { 0 }),
            );
        }
        for region in &mut new.regions {
            *region = rw.take_blocks(*region);
        }
        rw.insert_before(op);
        let new = rw.create(new);
        let results = Values::from(rw.results(new));
        self.rebuilt.extend(old.iter().copied().zip(results.iter().copied()));
        rw.replace(op, &results[..old.len()]);
        for (buffer, &condition) in buffers_in(rw, &results).into_iter().zip(&results[old.len()..]) {
            self.own(buffer, condition);
        }
    }

    fn leave(&mut self, emit: &mut Emitter, op: Op) {
        if !emit.rw.successors(op).is_empty() {
            return self.branch(emit, op);
        }
        let is_return = emit.rw.parent_op(op).is_some_and(|parent| emit.rw.has_trait(parent, Trait::Function));
        if is_return {
            for (index, operand) in Values::from(emit.rw.operands(op)).into_iter().enumerate() {
                if is_buffer(emit.rw, operand) {
                    let owned = self.surely_owned(emit, operand, op);
                    emit.rw.set_operand(op, index, owned);
                }
            }
        }
        let retained = buffers_in(emit.rw, emit.rw.operands(op));
        if self.candidates.is_empty() && retained.is_empty() {
            return;
        }
        let conditions = Parts { freed: self.allocations(emit), retained }.create(emit.rw, emit.loc);
        if !is_return && !conditions.is_empty() && forwarded_operands(emit.rw, op).is_some() {
            let operands = [emit.rw.operands(op), &conditions[..]].concat();
            emit.rw.modify(op, |ir| ir.set_operands(op, &operands));
        }
    }

    /// The caller frees what a function returns, so a buffer that the function may not own is cloned.
    fn surely_owned(&mut self, emit: &mut Emitter, buffer: Value, op: Op) -> Value {
        let ty = emit.rw.type_of(buffer);
        let clone = |emit: &mut Emitter| emit.value(CLONE_OP, &[buffer], ty);
        let owned = match self.selected_condition(emit, buffer, op).or(self.condition(buffer)) {
            Some(condition) if constant_bool(emit.rw, condition) == Some(true) => return buffer,
            Some(condition) => emit.choose(condition, ty, &|_, _| smallvec![buffer], &|emit, _| smallvec![clone(emit)]),
            None => clone(emit),
        };
        self.own(owned, emit.bool(true));
        owned
    }

    /// The result of an `arith.select` in the block of `op` is owned if the buffer that it picks is.
    fn selected_condition(&self, emit: &mut Emitter, buffer: Value, op: Op) -> Option<Value> {
        let select = emit.rw.defined_by(buffer, arith::SELECT_OP)?;
        ensure(emit.rw.parent_block(select) == emit.rw.parent_block(op))?;
        let [choice, left, right] = [0, 1, 2].map(|index| emit.rw.operand(select, index));
        Some(emit.value(arith::SELECT_OP, &[choice, self.condition(left)?, self.condition(right)?], Type::I1))
    }

    /// Each successor gets a `dealloc` that acts only if the branch goes there, and retains what is needed there.
    fn branch(&mut self, emit: &mut Emitter, op: Op) {
        let (successors, allocations) = (emit.rw.successors(op).to_vec(), self.allocations(emit));
        let choice = (successors.len() > 1).then(|| emit.rw.operand(op, 0));
        let (mut lists, mut outcomes) = (Vec::new(), Vec::new());
        for (index, &successor) in successors.iter().enumerate() {
            let mut operands = Values::from(emit.rw.successor_operands(op, index).unwrap_or_default());
            let mut retained = buffers_in(emit.rw, &operands);
            let handed = retained.len();
            retained.extend(self.live_in(successor));
            let mut freed = allocations.clone();
            if let Some(choice) = choice {
                for (_, owned) in &mut freed {
                    let is_taken = if index == 0 { choice } else { negation(emit, choice) };
                    *owned = emit.and(*owned, is_taken);
                }
            }
            let conditions = Parts { freed, retained: retained.clone() }.create(emit.rw, emit.loc);
            let outcome: HashMap<Value, Value> = retained.iter().copied().zip(conditions.iter().copied()).collect();
            match choice {
                Some(_) => operands.extend(retained[..handed].iter().map(|buffer| outcome[buffer])),
                None => operands.extend_from_slice(&conditions[..handed]),
            }
            lists.push(operands);
            outcomes.push((retained, outcome));
        }
        emit.rw.modify(op, |ir| ir.set_successor_operands(op, &lists));
        let mut settled = HashMap::new();
        for (retained, mut outcome) in outcomes {
            for buffer in retained {
                let Some(mut condition) = outcome.remove(&buffer) else { continue };
                if let Some((choice, &earlier)) = choice.zip(settled.get(&buffer)) {
                    condition = emit.value(arith::SELECT_OP, &[choice, earlier, condition], Type::I1);
                }
                settled.insert(buffer, condition);
                // Only the block that defines a buffer dominates all that use it, so that one settles its ownership.
                if emit.rw.value_block(buffer) == emit.rw.parent_block(op) {
                    self.ownerships.insert(buffer, Ownership::If(condition));
                }
            }
        }
    }

    /// The allocation that each candidate lies in, with its condition.
    fn allocations(&self, emit: &mut Emitter) -> Vec<(Value, Value)> {
        self.candidates.iter().map(|&(buffer, owned)| (base_of(emit, buffer), owned)).collect()
    }
}

/// As [`Emitter::not`], with the operands in the order that MLIR has here.
fn negation(emit: &mut Emitter, value: Value) -> Value {
    let yes = emit.bool(true);
    emit.value(arith::XORI_OP, &[yes, value], Type::I1)
}

/// The whole allocation that a buffer lies in.
fn base_of(emit: &mut Emitter, mut buffer: Value) -> Value {
    let ty = emit.rw.type_of(buffer);
    let base = memref::memref_like(emit.rw, ty, &[], None);
    if emit.rw.rank(ty).is_none() {
        let start = Slice([smallvec![Mixed::Number(0)], smallvec![], smallvec![]]);
        let new = start.apply(emit.rw.new_op(memref::REINTERPRET_CAST_OP, emit.loc), &[buffer]);
        let layout = memref::Strided { offset: 0, strides: smallvec![] };
        buffer = emit.rw.create_value(new.results(&[memref::memref_like(emit.rw, ty, &[], Some(layout))]));
    } else if memref::strided(emit.rw, ty).is_none() {
        return buffer;
    }
    let rank = emit.rw.rank(ty).unwrap_or(0);
    let new = emit.rw.new_op(memref::EXTRACT_STRIDED_METADATA_OP, emit.loc).operands(&[buffer]).results(&[base]);
    let op = emit.rw.create(new.results(&vec![Type::INDEX; 1 + 2 * rank]));
    emit.rw.results(op)[0]
}
