//! `affine-scalrep`: a load gives way to a value that is known to be there, and a store that nothing reads goes.

use irlab_dialects_buffers::flow::{has_effect_on, is_allocation, is_parameter};
use irlab_dialects_memory::affine;
use irlab_dialects_memory::affine::compose::{Applied, Inputs};
use irlab_dialects_memory::affine::maps::with_inputs;
use irlab_dialects_memory::affine::simplify::simplify;
use irlab_ir::schema::EffectKind;
use irlab_ir::*;
use irlab_passes::hooks::Runs;
use irlab_passes::{Options, Rewrite, Rewriter, Runner, ensure};

use crate::dependence::{Facts, Origin, affine_access, moved_value, touches};
use crate::steps::{Touch, place};

/// The ops between two accesses that are looked at. With more, the accesses stay.
const MOST_BETWEEN: usize = 64;

pub fn run(Runner { rw, .. }: &mut Runner, root: Op, _: &Options) -> Result {
    let mut forwarded_from = Vec::new();
    for Pair { first, second, .. } in clear_pairs(rw, root, true, false) {
        rw.replace(second.op, &[moved_value(rw, first)]);
        report(rw, second.op, "forward", "the element still holds the value of", first.op);
        forwarded_from.push(second.buffer);
    }
    for Pair { first, second, .. } in clear_pairs(rw, root, true, true) {
        rw.erase(first.op);
        report(rw, first.op, "dead store", "before anything reads it, the element is overwritten by", second.op);
    }
    let mut seen = HashSet::new();
    for buffer in forwarded_from.into_iter().filter(|&buffer| seen.insert(buffer)) {
        erase_if_unread(rw, buffer);
    }
    // The earliest of several equal loads stands for them all.
    let mut replacements = HashMap::new();
    for Pair { first, second, .. } in clear_pairs(rw, root, false, false) {
        let earliest = replacements.get(&first.op).copied().unwrap_or(first.op);
        replacements.insert(second.op, earliest);
        rw.replace(second.op, &[rw.result(earliest)]);
        report(rw, second.op, "reuse", "the element has not changed since", earliest);
    }
    Ok(())
}

fn report(rw: &mut Rewriter, root: Op, name: &'static str, says: &str, cause: Op) {
    rw.report_as(|ir| {
        let says = format!("{says} {}", place(ir, cause));
        Rewrite { name: name.into(), says: says.into(), root, causes: vec![cause] }
    });
}

fn erase_if_unread(rw: &mut Rewriter, buffer: Value) -> Option<()> {
    let allocation = rw.defining_op(buffer).filter(|&op| is_allocation(rw, buffer) && rw.results(op).len() == 1)?;
    let only_writes = |Operand { op, index }| {
        let is_store = index == 1 && affine_access(rw, op).is_some_and(|access| access.writes);
        is_store || rw.results(op).is_empty() && has_effect_on(rw, op, EffectKind::Free, buffer)
    };
    ensure(rw.uses(buffer).all(only_writes))?;
    for user in rw.users(buffer).collect::<Vec<_>>() {
        rw.erase(user);
    }
    rw.erase(allocation);
    rw.report(allocation, "dead buffer", "nothing reads the buffer any more");
    Some(())
}

/// Two accesses of the same element. The first always runs before the second.
struct Pair {
    first: Touch,
    second: Touch,
    /// The op in the block of the first that is or holds the second.
    holder: Op,
}

/// The pairs of these kinds between which nothing interferes. Before a store a read does, and before a load a write.
fn clear_pairs(rw: &mut Rewriter, root: Op, first_writes: bool, second_writes: bool) -> Vec<Pair> {
    let ops = rw.pre_order(root);
    let mut pairs = pairs(rw, &ops, first_writes, second_writes);
    if pairs.is_empty() {
        return pairs;
    }
    let sequence = Sequence::new(rw, &ops, !second_writes);
    pairs.retain(|pair| {
        let Some(culprit) = sequence.interference(rw, pair) else { return true };
        if first_writes && !second_writes {
            let says = "the load stays, because its element may be written by";
            report(rw, pair.second.op, Rewrite::LEFT_ALONE, says, culprit);
        }
        false
    });
    pairs
}

/// Each access with the nearest one before it that has the same subscripts.
fn pairs(ir: &Ir, ops: &[Op], first_writes: bool, second_writes: bool) -> Vec<Pair> {
    let (mut pairs, mut earlier) = (Vec::new(), HashMap::<_, Vec<Touch>>::new());
    let accesses = ops.iter().filter_map(|&op| affine_access(ir, op));
    for access in accesses.filter(|access| access.writes == first_writes || access.writes == second_writes) {
        let block = ir.parent_block(access.op).filter(|_| second_writes);
        let key = (access.buffer, ir.type_of(moved_value(ir, access)), normal_subscripts(ir, access.op), block);
        let candidates = earlier.entry(key).or_default();
        while let Some(&first) = candidates.last().filter(|_| access.writes == second_writes) {
            let home = ir.parent_block(first.op);
            if let Some(holder) = ir.ancestors(access.op).find(|&outer| ir.parent_block(outer) == home) {
                pairs.push(Pair { first, second: access, holder });
                break;
            }
            candidates.pop();
        }
        if access.writes == first_writes {
            candidates.push(access);
        }
    }
    pairs
}

/// The same for equal subscripts, however they are written.
fn normal_subscripts(ir: &Ir, access: Op) -> (Box<[AffineExpr]>, Values) {
    // The second round drops the operands that cancelled out in the first.
    let composed = Applied::of(ir, access).composed(ir).canonical(ir);
    let mut operands = composed.operands.clone();
    operands.order();
    let mut inputs = Inputs::default();
    let leaves: HashMap<_, _> = operands.iter().map(|&value| (value, inputs.push(ir, value, true))).collect();
    let leaves: Vec<_> = composed.operands.iter().map(|operand| leaves[operand]).collect();
    (with_inputs(ir, &composed.map, &leaves).iter().map(|&result| simplify(ir, result)).collect(), operands)
}

/// Here, as in MLIR, only a fresh allocation is known to lie apart from other memory.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Memory {
    Fresh(Value),
    Parameters,
    Unknown,
    /// The list that has the ops of all the others.
    All,
}

fn memory_of(ir: &Ir, buffer: Value) -> Memory {
    match Origin::of(ir, buffer) {
        Origin::Allocation(root) => Memory::Fresh(root),
        Origin::Given(root) if is_parameter(ir, root) => Memory::Parameters,
        Origin::Global(_) => Memory::Parameters,
        _ => Memory::Unknown,
    }
}

/// The ops that write, or those that read, in the order of the text.
struct Sequence {
    positions: HashMap<Op, usize>,
    /// An op without a touch has unknown effects.
    lists: HashMap<Memory, Vec<(usize, Op, Option<Touch>)>>,
}

impl Sequence {
    fn new(ir: &Ir, ops: &[Op], of_writes: bool) -> Self {
        let mut lists: HashMap<Memory, Vec<_>> = HashMap::new();
        for (position, &op) in ops.iter().enumerate() {
            let mut add = |memory, touch| {
                lists.entry(memory).or_default().push((position, op, touch));
                lists.entry(Memory::All).or_default().push((position, op, touch));
            };
            let Some(own) = touches(ir, op) else {
                add(Memory::Unknown, None);
                continue;
            };
            for touch in own.into_iter().filter(|touch| touch.writes == of_writes) {
                add(memory_of(ir, touch.buffer), Some(touch));
            }
        }
        Self { positions: ops.iter().copied().zip(0..).collect(), lists }
    }

    fn interference(&self, ir: &Ir, pair: &Pair) -> Option<Op> {
        let start = self.positions[&pair.first.op];
        let after_holder = ir.next_op(pair.holder).filter(|_| pair.holder != pair.second.op);
        let end = self.positions[&after_holder.unwrap_or(pair.second.op)];
        let lists = match memory_of(ir, pair.second.buffer) {
            Memory::Unknown => [None, Some(Memory::All)],
            own => [Some(Memory::Unknown), Some(own)],
        };
        for list in lists.iter().flatten().filter_map(|memory| self.lists.get(memory)) {
            let later = &list[list.partition_point(|&(position, ..)| position <= start)..];
            for (count, &(position, op, touch)) in later.iter().take_while(|entry| entry.0 < end).enumerate() {
                let comes_first = position < self.positions[&pair.second.op];
                if count >= MOST_BETWEEN || touch.is_none_or(|touch| may_come_between(ir, pair, touch, comes_first)) {
                    return Some(op);
                }
            }
        }
        None
    }
}

/// Whether `other` may touch the element before the second access does, in one run of the block of the first.
fn may_come_between(ir: &Ir, pair: &Pair, other: Touch, comes_first: bool) -> bool {
    let mut facts = Facts::of_meeting(ir, pair.first.op, other, pair.second);
    let below_home = ir.ancestors(pair.second.op).skip(1).take_while(|&op| Some(op) != ir.parent_op(pair.holder));
    let common: Vec<Op> = below_home.filter(|&outer| ir.ancestors(other.op).any(|op| op == outer)).collect();
    for &outer in common.iter().rev() {
        if ir.is(outer, affine::FOR_OP) {
            let ([earlier, later], mut carried) = (facts.counters(ir, outer), facts.system.clone());
            carried.less(&earlier, &later);
            if carried.may_have_solution() {
                return true;
            }
            facts.system.equal(&earlier, &later);
        } else if !ir.is(outer, affine::IF_OP) && ir.info(outer).hooks.get() != Some(&Runs::AtMostOnce) {
            return facts.system.may_have_solution();
        }
    }
    comes_first && facts.system.may_have_solution()
}
