//! Decides what is in the base and what is in each part.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Result, ensure};

use super::graph::{Graph, ItemId};
use super::manifest::{INNER_PARTS, Part};

/// A function that brings less than this with it stays in the base. It would hardly be larger than its stub, and the
/// compiler may have merged it with an identical one of another crate.
const LEAST_ENTRY_BYTES: usize = 200;

pub struct Plan {
    pub base: HashSet<ItemId>,
    /// The functions that the base refers to but does not have, each with the index of its part.
    pub entries: BTreeMap<ItemId, usize>,
    /// What several parts use is in each of them, so that no part needs another.
    pub parts: Vec<HashSet<ItemId>>,
}

impl Plan {
    pub fn new(graph: &Graph, manifest: &[Part]) -> Result<Self> {
        let mut marked = marked_functions(graph, manifest)?;
        let is_inner = |part: &usize| INNER_PARTS.contains(&manifest[*part].name);
        let (base, entries) = loop {
            let base = graph.reach(&graph.roots, |id| !marked.contains_key(&id));
            let used = base.iter().flat_map(|&id| graph.uses(id)).chain(graph.roots.iter().copied());
            let enters_inner_part = |id: ItemId| marked.get(&id).is_some_and(is_inner);
            let others = graph.reach(&graph.roots, |id| !enters_inner_part(id));
            let used = used.chain(others.iter().flat_map(|&id| graph.uses(id)).filter(|&id| enters_inner_part(id)));
            let entries: BTreeMap<_, _> = used.filter_map(|id| Some((id, *marked.get(&id)?))).collect();
            let bytes_behind = |entry: ItemId| -> usize {
                graph.reach(&[entry], |id| !base.contains(&id)).iter().map(|&id| graph.items[id].size).sum()
            };
            let light: Vec<_> = entries.keys().filter(|&&entry| bytes_behind(entry) < LEAST_ENTRY_BYTES).collect();
            if light.is_empty() {
                break (base, entries);
            }
            for entry in light {
                marked.remove(entry);
            }
        };
        let part = |index: usize| {
            let own: Vec<_> = entries.keys().copied().filter(|entry| entries[entry] == index).collect();
            graph.reach(&own, |id| !base.contains(&id) && entries.get(&id).is_none_or(|&part| part == index))
        };
        let parts = (0..manifest.len()).map(part).collect();
        Ok(Self { base, entries, parts })
    }

    /// What the base has only for the sake of this part, such as the names and descriptions of a family's passes.
    pub fn kept_for(&self, graph: &Graph, part: &Part) -> Vec<ItemId> {
        let is_others = |id: ItemId| self.base.contains(&id) && part.marker_of(&graph.items[id].path).is_none();
        let mut kept: Vec<_> = self.base.difference(&graph.reach(&graph.roots, is_others)).copied().collect();
        kept.sort();
        kept
    }
}

fn marked_functions(graph: &Graph, manifest: &[Part]) -> Result<BTreeMap<ItemId, usize>> {
    let mut marked = BTreeMap::new();
    for (index, part) in manifest.iter().enumerate() {
        let mut unused = part.markers.to_vec();
        for (id, item) in graph.items.iter().enumerate().filter(|(_, item)| item.addresses.is_none()) {
            if let Some(marker) = part.marker_of(&item.path) {
                marked.entry(id).or_insert(index);
                unused.retain(|other| *other != marker);
            }
        }
        ensure!(unused.is_empty(), "no function matches {unused:?}, of `{}` in split/manifest.rs", part.name);
    }
    Ok(marked)
}

#[cfg(test)]
mod tests {
    use super::super::graph::Item;
    use super::*;

    const TOY: Part = Part { name: "toy", markers: &["toy::"], words: &[], is_family: true };

    fn graph() -> Graph {
        let item = |path: &str, size, is_constant: bool, uses: &[ItemId]| Item {
            path: path.into(),
            size,
            addresses: is_constant.then_some(0..size),
            calls: Vec::new(),
            points_to: uses.to_vec(),
        };
        let items = vec![
            item("main", 500, false, &[1, 4, 5]),
            item("shared", 500, false, &[]),
            item("toy::contents", 10, false, &[1, 3, 6]),
            item("used_only_by_toy", 500, false, &[]),
            item("toy::tiny", 10, false, &[1]),
            item("toy::DIALECT", 20, true, &[2]),
            item("tables", 5000, true, &[]),
        ];
        Graph { items, roots: vec![0] }
    }

    #[test]
    fn a_part_has_the_code_and_the_data_that_only_it_leads_to() {
        let plan = Plan::new(&graph(), &[TOY]).unwrap();
        assert_eq!(plan.base, HashSet::from([0, 1, 4, 5]));
        assert_eq!(plan.entries, BTreeMap::from([(2, 0)]));
        assert_eq!(plan.parts, [HashSet::from([2, 3, 6])]);
        assert_eq!(plan.kept_for(&graph(), &TOY), [4, 5]);
    }

    #[test]
    fn other_parts_stop_at_an_inner_part() {
        let inner = Part { name: INNER_PARTS[0], markers: &["used_only_by_toy"], words: &[], is_family: false };
        let plan = Plan::new(&graph(), &[TOY, inner]).unwrap();
        assert_eq!(plan.entries, BTreeMap::from([(2, 0), (3, 1)]));
        assert_eq!(plan.parts, [HashSet::from([2, 6]), HashSet::from([3])]);
    }

    #[test]
    fn a_marker_that_matches_nothing_is_an_error() {
        let error = Plan::new(&graph(), &[Part { markers: &["toy::", "renamed::"], ..TOY }]).err().unwrap();
        assert_eq!(error.to_string(), r#"no function matches ["renamed::"], of `toy` in split/manifest.rs"#);
    }
}
