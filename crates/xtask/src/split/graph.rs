//! Which function or constant refers to which.
//!
//! Calls can be read from the code. An address cannot be told from any other number, so those come from the
//! relocations of the module as it was linked. wasm-bindgen then renumbers the functions, but keeps their names,
//! their slots in the table, and the addresses of all data.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use anyhow::{Result, ensure};
use wasmparser::{ExternalKind, RelocationType, SymbolInfo};

use super::module::Module;

/// An index into [`Graph::items`]. A function's is its index in the module.
pub type ItemId = usize;

pub struct Item {
    /// As Rust spells it.
    pub path: String,
    pub size: usize,
    /// Missing for a function.
    pub addresses: Option<Range<usize>>,
    pub calls: Vec<ItemId>,
    pub points_to: Vec<ItemId>,
}

pub struct Graph {
    /// The functions, then the constants in the order of their addresses. Data that can change is not an item: it
    /// stays in the base, so that loading a part never resets it.
    pub items: Vec<Item>,
    /// What is referred to from outside the items.
    pub roots: Vec<ItemId>,
}

impl Graph {
    pub fn new(linked: &Module, bound: &Module) -> Result<Self> {
        ensure!(!linked.relocations.is_empty(), "the worker was linked without relocations");
        let mut graph = Self { items: Vec::new(), roots: (0..bound.imports.len()).collect() };
        for function in &bound.functions {
            let (path, size, calls) = (demangle(function.name), function.place().len(), function.callees()?);
            graph.items.push(Item { path, size, addresses: None, calls, points_to: Vec::new() });
        }
        graph.add_constants(linked);
        graph.add_pointers(linked, bound);

        let exported = bound.exports.iter().filter(|export| export.kind == ExternalKind::Func);
        graph.roots.extend(exported.map(|export| export.index as usize));
        // wasm-bindgen gives JavaScript some pointers of its own making.
        let pointed_to: HashSet<_> = graph.items.iter().flat_map(|item| &item.points_to).collect();
        graph.roots.extend(bound.slots.values().filter(|function| !pointed_to.contains(function)));
        Ok(graph)
    }

    /// Symbols that overlap become one item.
    fn add_constants(&mut self, linked: &Module) {
        let mut constants: Vec<_> = linked.symbols.iter().filter_map(|symbol| constant(linked, symbol)).collect();
        constants.sort_by_key(|(_, addresses)| addresses.start);
        for (name, addresses) in constants {
            if let Some(Item { addresses: Some(last), size, .. }) = self.items.last_mut()
                && addresses.start < last.end
            {
                last.end = last.end.max(addresses.end);
                *size = last.len();
                continue;
            }
            let (path, size) = (demangle(name), addresses.len());
            self.items.push(Item { path, size, addresses: Some(addresses), calls: Vec::new(), points_to: Vec::new() });
        }
    }

    fn add_pointers(&mut self, linked: &Module, bound: &Module) {
        let mut named = HashMap::<&str, Vec<ItemId>>::new();
        for (id, function) in bound.functions.iter().enumerate() {
            named.entry(function.name).or_default().push(id);
        }
        let same_as = |function: usize| named.get(linked.functions[function].name).cloned().unwrap_or_default();

        for &(place, relocation) in &linked.relocations {
            let targets = match (relocation.ty, linked.symbols.get(relocation.index as usize)) {
                (RelocationType::TypeIndexLeb | RelocationType::FunctionIndexLeb, _) => continue,
                (_, Some(SymbolInfo::Func { index, .. })) => same_as(*index as usize),
                (_, Some(symbol)) => Vec::from_iter(
                    constant(linked, symbol).and_then(|(_, addresses)| self.constant_at(addresses.start)),
                ),
                (_, None) => continue,
            };
            let function = linked.functions.partition_point(|function| function.place().end <= place);
            let holders = if function < linked.functions.len() {
                same_as(function)
            } else if let Some(segment) = linked.segments.iter().find(|segment| segment.place.contains(&place)) {
                Vec::from_iter(self.constant_at(segment.address + place - segment.place.start))
            } else {
                // It is in debug information.
                continue;
            };
            if holders.is_empty() {
                self.roots.extend(&targets);
            }
            for holder in holders {
                self.items[holder].points_to.extend(&targets);
            }
        }
    }

    fn constant_at(&self, address: usize) -> Option<ItemId> {
        let id = self.items.partition_point(|item| item.addresses.as_ref().is_none_or(|own| own.end <= address));
        self.items.get(id)?.addresses.as_ref()?.contains(&address).then_some(id)
    }

    pub fn uses(&self, id: ItemId) -> impl Iterator<Item = ItemId> {
        self.items[id].calls.iter().chain(&self.items[id].points_to).copied()
    }

    /// All that `starts` lead to through the items that `enters` accepts.
    pub fn reach(&self, starts: &[ItemId], enters: impl Fn(ItemId) -> bool) -> HashSet<ItemId> {
        let (mut reached, mut pending) = (HashSet::new(), starts.to_vec());
        while let Some(id) = pending.pop() {
            if enters(id) && reached.insert(id) {
                pending.extend(self.uses(id));
            }
        }
        reached
    }
}

/// The name and the addresses of a symbol for read-only data.
fn constant<'a>(linked: &Module, symbol: &SymbolInfo<'a>) -> Option<(&'a str, Range<usize>)> {
    let SymbolInfo::Data { name, symbol: Some(data), .. } = symbol else { return None };
    let segment = linked.segments.get(data.index as usize).filter(|segment| segment.name == ".rodata")?;
    let start = segment.address + data.offset as usize;
    (data.size > 0).then_some((name, start..start + data.size as usize))
}

fn demangle(name: &str) -> String {
    format!("{:#}", rustc_demangle::demangle(name))
}
