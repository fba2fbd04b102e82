//! Merges islands. One joins the first node that depends on it, or else the last that it depends on, so no merge
//! can close a cycle.

use std::collections::VecDeque;

use irlab_dialects_core::func;
use irlab_ir::*;
use irlab_passes::*;

use super::conversion::{empty_island, graphs, new_island, nodes};
use super::pruning::producers;
use super::{data_operands, terminator};
use crate::tf_executor;

pub static PASS: Pass = Pass {
    name: "tf-executor-island-coarsening",
    class: "TfExecutorIslandCoarseningPass",
    description: "Merges the islands of a graph that depend on each other",
    anchor: Anchor::Op(func::FUNC_OP),
    options: &[],
    run: |runner, function, _| {
        let rw = &mut runner.rw;
        for graph in graphs(rw, function) {
            gather_fetches(rw, terminator(rw, graph));
            for (place, islands) in plan(rw, graph) {
                merge(rw, place, &islands);
            }
        }
        Ok(())
    },
};

/// Passes all that is fetched through one island, so that the islands that feed it can merge too.
fn gather_fetches(rw: &mut Rewriter, fetch: Op) {
    let (loc, fetched) = (rw.loc(fetch), Values::from(rw.operands(fetch)));
    let (data, controls) = fetched.split_at(data_operands(rw, fetch).len());
    rw.insert_before(fetch);
    let island = new_island(rw, loc, controls, &rw.types_of(data));
    rw.create(rw.new_op(tf_executor::YIELD_OP, loc).operands(data));
    let results = Values::from(&rw.results(island)[..data.len() + controls.len().min(1)]);
    rw.modify(fetch, |ir| ir.set_operands(fetch, &results));
    rw.report(island, "gather-fetches", "all that is fetched goes through one island");
}

/// The islands of each group of several, in order, and the one whose place the group takes.
fn plan(ir: &Ir, graph: Op) -> Vec<(Op, Vec<Op>)> {
    let islands: Vec<_> = nodes(ir, graph).into_iter().filter(|&node| ir.is(node, tf_executor::ISLAND_OP)).collect();
    let members = islands.iter().map(|&island| (island, VecDeque::from([island]))).collect();
    let mut groups = Groups { ir, graph, members, places: HashMap::new() };
    loop {
        let count = groups.members.len();
        for &island in islands.iter().rev() {
            groups.join_first_user(island);
        }
        for &island in &islands {
            groups.join_last_source(island);
        }
        if groups.members.len() == count {
            break;
        }
    }
    let group = |place| Some((place, Vec::from(groups.members.remove(&place).filter(|group| group.len() > 1)?)));
    islands.into_iter().filter_map(group).collect()
}

struct Groups<'a, 'c> {
    ir: &'a Ir<'c>,
    graph: Op,
    /// By the island whose place the group takes.
    members: HashMap<Op, VecDeque<Op>>,
    /// The place that each island has moved to, which may have moved on since.
    places: HashMap<Op, Op>,
}

impl Groups<'_, '_> {
    fn place_of(&self, node: Op) -> Op {
        std::iter::successors(Some(node), |node| self.places.get(node).copied()).last().unwrap_or(node)
    }

    fn join_first_user(&mut self, place: Op) -> Option<()> {
        let ir = self.ir;
        let results = self.members.get(&place)?.iter().flat_map(|&member| ir.results(member));
        let users = results.flat_map(|&result| ir.users(result));
        let nodes = users.filter_map(|user| ir.ancestor_in(user, ir.regions(self.graph)[0]));
        let others = nodes.map(|node| self.place_of(node)).filter(|&node| node != place);
        let first = others.reduce(|first, node| if ir.is_before(node, first) { node } else { first })?;
        let (joining, group) = self.move_to(place, first)?;
        for member in joining.into_iter().rev() {
            group.push_front(member);
        }
        Some(())
    }

    fn join_last_source(&mut self, place: Op) -> Option<()> {
        let ir = self.ir;
        let sources = self.members.get(&place)?.iter().flat_map(|&member| producers(ir, self.graph, member));
        let others = sources.map(|node| self.place_of(node)).filter(|&node| node != place);
        let last = others.reduce(|last, node| if ir.is_before(last, node) { node } else { last })?;
        let (joining, group) = self.move_to(place, last)?;
        group.extend(joining);
        Some(())
    }

    /// Gives the members of both groups, unless `to` is no island.
    fn move_to(&mut self, from: Op, to: Op) -> Option<(VecDeque<Op>, &mut VecDeque<Op>)> {
        ensure(self.members.contains_key(&to))?;
        self.places.insert(from, to);
        Some((self.members.remove(&from)?, self.members.get_mut(&to)?))
    }
}

fn merge(rw: &mut Rewriter, place: Op, islands: &[Op]) {
    let locations: Vec<_> = islands.iter().map(|&island| rw.location_of(rw.loc(island))).collect();
    let loc = Loc { attr: Some(rw.fused_location(&locations, None)), ..rw.loc(place) };
    let (members, mut seen) = (HashSet::from_iter(islands.iter().copied()), HashSet::new());
    let is_inside = |ir: &Ir, op| ir.ancestors(op).any(|outer| members.contains(&outer));
    let is_from_outside = |&control: &Value| rw.defining_op(control).is_none_or(|source| !members.contains(&source));
    let controls: Values = islands
        .iter()
        .flat_map(|&island| rw.operands(island))
        .copied()
        .filter(is_from_outside)
        .filter(|&control| seen.insert(control))
        .collect();
    let outputs = islands.iter().flat_map(|&island| &rw.results(island)[..rw.results(island).len() - 1]).copied();
    let kept: Values = outputs.filter(|&output| rw.users(output).any(|user| !is_inside(rw, user))).collect();
    rw.insert_before(place);
    let merged = new_island(rw, loc, &controls, &rw.types_of(&kept));
    let last = rw.create(rw.new_op(tf_executor::YIELD_OP, loc).operands(&kept));
    for (position, &output) in kept.iter().enumerate() {
        rw.replace_uses_if(output, rw.results(merged)[position], |ir, each| each.op != last && !is_inside(ir, each.op));
    }
    for &island in islands {
        empty_island(rw, island, rw.body(merged, 0), Some(last));
        rw.replace_all_uses(rw.results(island)[rw.results(island).len() - 1], rw.results(merged)[kept.len()]);
    }
    islands.iter().for_each(|&island| rw.erase(island));
    rw.report(merged, "merge-islands", "these islands depend on each other, so they can run as one");
}
