//! Merges islands. One joins the last node that it depends on, or else the first that depends on it, so no merge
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
    let mut groups: HashMap<_, _> = islands.iter().map(|&island| (island, VecDeque::from([island]))).collect();
    let mut places = HashMap::<Op, Op>::new();
    let place_of = |places: &HashMap<Op, Op>, node| {
        std::iter::successors(Some(node), |node| places.get(node).copied()).last().unwrap_or(node)
    };
    for &island in &islands {
        let sources = producers(ir, graph, island).into_iter().map(|node| place_of(&places, node));
        let latest = sources.reduce(|latest, node| if ir.is_before(latest, node) { node } else { latest });
        if let Some(group) = latest.and_then(|latest| groups.get_mut(&latest)) {
            group.push_back(island);
            groups.remove(&island);
            places.extend(latest.map(|latest| (island, latest)));
        }
    }
    for &island in islands.iter().rev() {
        let users = groups
            .get(&island)
            .into_iter()
            .flatten()
            .flat_map(|&member| ir.results(member))
            .flat_map(|&result| ir.users(result));
        let targets =
            users.filter_map(|user| ir.ancestor_in(user, ir.regions(graph)[0])).map(|node| place_of(&places, node));
        let earliest = targets
            .filter(|&node| node != island)
            .reduce(|earliest, node| if ir.is_before(node, earliest) { node } else { earliest });
        if let Some(earliest) = earliest.filter(|earliest| groups.contains_key(earliest)) {
            let members = groups.remove(&island).unwrap_or_default();
            groups
                .entry(earliest)
                .and_modify(|group| members.into_iter().rev().for_each(|member| group.push_front(member)));
            places.insert(island, earliest);
        }
    }
    let group = |place| Some((place, Vec::from(groups.remove(&place).filter(|group| group.len() > 1)?)));
    islands.into_iter().filter_map(group).collect()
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
