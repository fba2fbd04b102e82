//! `mem2reg`: a stack variable that is only loaded and stored becomes SSA values.

use irlab_dialects_core::arith::fold::materialize;
use irlab_ir::*;
use irlab_passes::*;
use irlab_verify::{Dominance, has_ssa_dominance};

use crate::shared::build::poison;
use crate::shared::result_type;

pub static PASS: Pass = Pass {
    name: "mem2reg",
    class: "Mem2Reg",
    description: "Turns stack variables that are only loaded and stored into SSA values",
    anchor: Anchor::Any,
    options: &[PassOption {
        name: "region-simplify",
        description: "Makes no difference to the result",
        kind: OptionKind::Bool,
        default: "true",
    }],
    run,
};

/// For each block, those just beyond the part of the graph that it dominates.
type Frontiers = HashMap<Block, Vec<Block>>;

fn run(Runner { rw, dominance, .. }: &mut Runner, root: Op, _: &Options) -> Result {
    dominance.invalidate_all();
    let mut pending: Vec<_> = rw.post_order(root).into_iter().filter(|&op| rw.is(op, "memref.alloca")).collect();
    let mut frontiers = HashMap::new();
    // Promoting a variable that holds another's address can make that one promotable.
    loop {
        let before = pending.len();
        pending.retain(|&alloca| promote(rw, dominance, &mut frontiers, alloca).is_none());
        if pending.len() == before {
            return Ok(());
        }
    }
}

fn find_frontiers(ir: &Ir, dominance: &mut Dominance, region: Region) -> Frontiers {
    let mut frontiers = Frontiers::new();
    for block in ir.blocks(region) {
        let above = dominance.immediate_dominator(ir, block);
        for predecessor in ir.predecessors(block) {
            let mut runner = Some(predecessor).filter(|&from| dominance.is_reachable(ir, from));
            while let Some(from) = runner.filter(|&from| Some(from) != above) {
                let frontier = frontiers.entry(from).or_default();
                if frontier.last() == Some(&block) {
                    break;
                }
                frontier.push(block);
                runner = dominance.immediate_dominator(ir, from);
            }
        }
    }
    frontiers
}

/// The loads and stores of one variable, in order within each block.
struct Accesses(Vec<(Block, Vec<Op>)>);

impl Accesses {
    fn of(ir: &Ir, alloca: Op) -> Option<Self> {
        let is_access =
            |each: Operand| matches!((ir.op_name(each.op), each.index), ("memref.load", 0) | ("memref.store", 1));
        ensure(
            ir.uses(ir.result(alloca))
                .all(|each| is_access(each) && ir.parent_region(each.op) == ir.parent_region(alloca)),
        )?;
        let mut users: Vec<_> = ir.users(ir.result(alloca)).filter_map(|op| Some((ir.parent_block(op)?, op))).collect();
        users.order_by(|a, b| a.0.cmp(&b.0).then_with(|| ir.is_before(b.1, a.1).cmp(&ir.is_before(a.1, b.1))));
        Some(Self(
            users.chunk_by(|a, b| a.0 == b.0).map(|run| (run[0].0, run.iter().map(|&(_, op)| op).collect())).collect(),
        ))
    }

    /// The blocks where different stores meet, and whose value on entry is read.
    fn merge_points(&self, ir: &Ir, frontiers: &Frontiers, home: Block) -> Vec<Block> {
        let blocks_where = |test: &dyn Fn(&[Op]) -> bool| -> Vec<_> {
            self.0.iter().filter(|(_, ops)| test(ops)).map(|&(block, _)| block).collect()
        };
        let mut changing = blocks_where(&|ops| ops.iter().any(|&op| is_store(ir, op)));
        let (stores, mut live): (HashSet<_>, _) = (changing.iter().copied().collect(), HashSet::new());
        let mut pending = blocks_where(&|ops| !is_store(ir, ops[0]));
        while let Some(block) = pending.pop() {
            if block != home && live.insert(block) {
                pending.extend(ir.predecessors(block).filter(|from| !stores.contains(from)));
            }
        }
        let mut merges = Vec::new();
        while let Some(block) = changing.pop() {
            for &merge in frontiers.get(&block).into_iter().flatten().filter(|merge| live.remove(merge)) {
                merges.push(merge);
                changing.push(merge);
            }
        }
        merges
    }
}

fn is_store(ir: &Ir, op: Op) -> bool {
    ir.is(op, "memref.store")
}

fn promote(
    rw: &mut Rewriter,
    dominance: &mut Dominance,
    frontiers: &mut HashMap<Region, Frontiers>,
    alloca: Op,
) -> Option<()> {
    let (home, region, loc) = (rw.parent_block(alloca)?, rw.parent_region(alloca)?, rw.loc(alloca));
    ensure(rw.element_count(result_type(rw, alloca)) == Some(1) && has_ssa_dominance(rw, region))?;
    ensure(rw.is_used(rw.result(alloca)))?;
    let (accesses, ty) = (Accesses::of(rw, alloca)?, rw.element_type(result_type(rw, alloca)));
    let merges = accesses.merge_points(
        rw,
        frontiers.entry(region).or_insert_with(|| find_frontiers(rw, dominance, region)),
        home,
    );
    let edges: Vec<Vec<_>> = merges.iter().map(|&merge| rw.block_uses(merge).collect()).collect();
    ensure(edges.iter().flatten().all(|edge| rw.successor_operands(edge.op, edge.index).is_some()))?;

    rw.insert_at_start(home);
    let unset = rw.create(materialize(rw, poison(rw)?, ty, loc)?);
    let mut on_entry: HashMap<_, _> = merges.iter().map(|&merge| (merge, rw.add_argument(merge, ty, loc))).collect();
    on_entry.insert(home, rw.result(unset));
    // Stores are kept by op, because the value that one stores may be a load that is replaced.
    let last_stores: HashMap<_, _> = accesses
        .0
        .iter()
        .filter_map(|(block, ops)| Some((*block, *ops.iter().rfind(|&&op| is_store(rw, op))?)))
        .collect();
    // For a block that has been asked about, the nearest one above it that sets the variable.
    let mut setters: HashMap<Block, Option<Block>> = HashMap::new();
    let mut value_at = |ir: &Ir, block: Block, at_end: bool| {
        let sets = |block: &Block| on_entry.contains_key(block) || last_stores.contains_key(block);
        let mut setter = Some(block);
        if !(on_entry.contains_key(&block) || at_end && sets(&block)) {
            let mut passed = Vec::new();
            while let Some(below) = setter.filter(|below| passed.is_empty() || !sets(below)) {
                passed.push(below);
                setter = setters.get(&below).copied().unwrap_or_else(|| dominance.immediate_dominator(ir, below));
            }
            setters.extend(passed.into_iter().map(|below| (below, setter)));
        }
        let stored = setter.filter(|&setter| at_end || setter != block).and_then(|setter| last_stores.get(&setter));
        let value = stored.map(|&store| ir.operand(store, 0)).or_else(|| on_entry.get(&setter?).copied());
        value.unwrap_or(ir.result(unset))
    };
    for edge in edges.into_iter().flatten() {
        let value = value_at(rw, rw.parent_block(edge.op)?, true);
        let passed = |successor| Values::from(rw.successor_operands(edge.op, successor).unwrap_or_default());
        let mut lists: Vec<_> = (0..rw.successors(edge.op).len()).map(passed).collect();
        lists[edge.index].push(value);
        rw.modify(edge.op, |ir| ir.set_successor_operands(edge.op, &lists));
    }
    for (block, ops) in &accesses.0 {
        let mut last_store = None;
        for &op in ops {
            if is_store(rw, op) {
                last_store = Some(op);
            } else {
                let value = last_store.map_or_else(|| value_at(rw, *block, false), |store| rw.operand(store, 0));
                rw.replace(op, &[if value == rw.result(op) { rw.result(unset) } else { value }]);
            }
        }
    }
    rw.users(rw.result(alloca)).chain([alloca]).collect::<Vec<_>>().into_iter().for_each(|op| rw.erase(op));
    if is_unused(rw, unset) {
        rw.erase(unset);
    }
    rw.report(alloca, "promote", "each load becomes the value that was last stored");
    Some(())
}
