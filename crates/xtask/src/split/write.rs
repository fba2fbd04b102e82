//! Writes the base and the parts as wasm modules that share one memory and one table.
//!
//! Every call into a part goes through a slot of the table. At first the slot holds a stub, which has the part loaded
//! and then calls the slot again. A part fills its slots and its addresses when it is instantiated. It imports the
//! base's functions by the numbers of their slots, which costs the base less than exported names would.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::convert::Infallible;
use std::ops::Range;

use anyhow::{Context, Result};
use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, ElementSection, Elements, EntityType, ExportKind, ExportSection,
    FunctionSection, GlobalSection, ImportSection, MemorySection, TableSection, TypeSection,
};
use wasmparser::ExternalKind;

use super::graph::{Graph, ItemId};
use super::module::{FUNCTION_TABLE, Module};
use super::plan::Plan;

/// The worker's function that has a part loaded.
const NEED_PART: &str = "need_part";
/// Constants this near are written as one segment. What lies between them is padding, or is written again unchanged.
const WIDEST_GAP: usize = 7;

/// A function of the module that is being written.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Definition {
    Original(ItemId),
    /// Stands for an entry of a part in a direct call.
    Forwarder(ItemId),
    Stub(ItemId),
    /// For the slots that nothing in the base points to.
    Trap,
}

pub struct Writer<'a> {
    module: &'a Module<'a>,
    graph: &'a Graph,
    plan: &'a Plan,
    /// The module's slots, and new ones for the functions that are called from another module.
    slots: BTreeMap<u32, ItemId>,
    slot_of: HashMap<ItemId, u32>,
    need_part: ItemId,
}

impl<'a> Writer<'a> {
    pub fn new(module: &'a Module<'a>, graph: &'a Graph, plan: &'a Plan) -> Result<Self> {
        let need_part = module.exports.iter().find(|export| export.name == NEED_PART);
        let need_part = need_part.context("the worker cannot ask for a part")?.index as usize;
        let slot_of = module.slots.iter().map(|(&slot, &function)| (function, slot)).collect();
        let mut writer = Self { module, graph, plan, slots: module.slots.clone(), slot_of, need_part };

        let mut crossing: BTreeSet<_> = plan.entries.keys().copied().collect();
        for part in &plan.parts {
            crossing.extend(writer.outside_callees(part));
        }
        let mut next_slot = module.tables[FUNCTION_TABLE as usize].initial as u32;
        for function in writer.by_path(crossing) {
            if let std::collections::hash_map::Entry::Vacant(entry) = writer.slot_of.entry(function) {
                entry.insert(next_slot);
                writer.slots.insert(next_slot, function);
                next_slot += 1;
            }
        }
        Ok(writer)
    }

    pub fn base(&self) -> Result<Vec<u8>> {
        let mut definitions = self.originals(&self.plan.base);
        definitions.extend(self.plan.entries.keys().map(|&entry| Definition::Forwarder(entry)));
        definitions.extend(self.plan.entries.keys().map(|&entry| Definition::Stub(entry)));
        definitions.push(Definition::Trap);
        let imported: Vec<_> = (0..self.module.imports.len()).collect();
        let mut numbers = Numbers::new(&imported, &definitions);

        let mut imports = ImportSection::new();
        for import in &self.module.imports {
            imports.import(import.module, import.name, numbers.entity_type(import.ty)?);
        }
        let mut exports = ExportSection::new();
        for export in &self.module.exports {
            let is_function = export.kind == ExternalKind::Func;
            let index = if is_function { numbers.function_index(export.index)? } else { export.index };
            exports.export(export.name, numbers.export_kind(export.kind)?, index);
        }
        let mut tables = TableSection::new();
        for index in 0..self.module.tables.len() as u32 {
            tables.table(self.table_type(index)?);
            exports.export(&format!("table{index}"), ExportKind::Table, index);
        }
        let mut memories = MemorySection::new();
        memories.memory(numbers.memory_type(self.module.memories[0])?);
        let mut globals = GlobalSection::new();
        for (index, global) in (0..).zip(&self.module.globals) {
            numbers.parse_global(&mut globals, global.clone())?;
            exports.export(&format!("global{index}"), ExportKind::Global, index);
        }

        let in_slot = |function: &ItemId| match self.plan.base.contains(function) {
            true => Definition::Original(*function),
            false if self.plan.entries.contains_key(function) => Definition::Stub(*function),
            false => Definition::Trap,
        };
        let elements = elements(self.slots.iter().map(|(&slot, function)| (slot, numbers.0[&in_slot(function)])));
        let (functions, code) = self.code(&definitions, &mut numbers)?;
        let mut wasm = wasm_encoder::Module::new();
        wasm.section(&self.types()?).section(&imports).section(&functions).section(&tables).section(&memories);
        wasm.section(&globals).section(&exports).section(&elements).section(&code).section(&self.base_data());
        Ok(wasm.finish())
    }

    pub fn part(&self, items: &HashSet<ItemId>) -> Result<Vec<u8>> {
        let (entries, imported): (Vec<_>, Vec<_>) =
            self.by_path(self.outside_callees(items)).into_iter().partition(|id| self.plan.entries.contains_key(id));
        let mut definitions = self.originals(items);
        definitions.extend(entries.into_iter().map(Definition::Forwarder));
        let mut numbers = Numbers::new(&imported, &definitions);

        let mut imports = ImportSection::new();
        for function in &imported {
            let ty = EntityType::Function(self.module.functions[*function].ty);
            imports.import("slots", &self.slot_of[function].to_string(), ty);
        }
        for index in 0..self.module.tables.len() as u32 {
            imports.import("base", &format!("table{index}"), self.table_type(index)?);
        }
        imports.import("base", "memory", numbers.memory_type(self.module.memories[0])?);
        for (index, global) in self.module.globals.iter().enumerate() {
            imports.import("base", &format!("global{index}"), numbers.global_type(global.ty)?);
        }

        let own_slots = self.slots.iter().filter(|(_, function)| items.contains(function));
        let elements = elements(own_slots.map(|(&slot, &function)| (slot, numbers.0[&Definition::Original(function)])));
        let (functions, code) = self.code(&definitions, &mut numbers)?;
        let mut wasm = wasm_encoder::Module::new();
        wasm.section(&self.types()?).section(&imports).section(&functions);
        wasm.section(&elements).section(&code).section(&self.part_data(items));
        Ok(wasm.finish())
    }

    fn outside_callees(&self, items: &HashSet<ItemId>) -> BTreeSet<ItemId> {
        let callees = items.iter().flat_map(|&id| &self.graph.items[id].calls);
        callees.filter(|callee| !items.contains(callee)).copied().collect()
    }

    /// Functions with like names have like code, so this order compresses well.
    fn by_path(&self, functions: impl IntoIterator<Item = ItemId>) -> Vec<ItemId> {
        let mut functions = Vec::from_iter(functions);
        functions.sort_by_key(|&id| (&self.graph.items[id].path, id));
        functions
    }

    fn originals(&self, items: &HashSet<ItemId>) -> Vec<Definition> {
        let defined = self.module.imports.len()..self.module.functions.len();
        self.by_path(defined.filter(|id| items.contains(id))).into_iter().map(Definition::Original).collect()
    }

    fn types(&self) -> Result<TypeSection> {
        let mut types = TypeSection::new();
        for ty in &self.module.types {
            types.ty().func_type(&ty.clone().try_into()?);
        }
        Ok(types)
    }

    fn table_type(&self, index: u32) -> Result<wasm_encoder::TableType> {
        let mut ty = wasm_encoder::TableType::try_from(self.module.tables[index as usize])?;
        if let Some((&last_slot, _)) = self.slots.last_key_value().filter(|_| index == FUNCTION_TABLE) {
            ty.minimum = ty.minimum.max(u64::from(last_slot) + 1);
            ty.maximum = Some(ty.minimum);
        }
        Ok(ty)
    }

    fn code(&self, definitions: &[Definition], numbers: &mut Numbers) -> Result<(FunctionSection, CodeSection)> {
        let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
        for &definition in definitions {
            let mut body = wasm_encoder::Function::new([]);
            match definition {
                Definition::Original(id) => {
                    let function = &self.module.functions[id];
                    functions.function(function.ty);
                    numbers.parse_function_body(&mut code, function.body.clone().context("an import has no body")?)?;
                }
                Definition::Forwarder(entry) | Definition::Stub(entry) => {
                    if definition == Definition::Stub(entry) {
                        let need_part = numbers.0[&Definition::Original(self.need_part)];
                        body.instructions().i32_const(self.plan.entries[&entry] as i32).call(need_part);
                    }
                    let ty = self.module.functions[entry].ty;
                    for parameter in 0..self.module.types[ty as usize].params().len() {
                        body.instructions().local_get(parameter as u32);
                    }
                    body.instructions().i32_const(self.slot_of[&entry] as i32).call_indirect(FUNCTION_TABLE, ty).end();
                    functions.function(ty);
                    code.function(&body);
                }
                Definition::Trap => {
                    body.instructions().unreachable().end();
                    functions.function(self.module.functions[self.need_part].ty);
                    code.function(&body);
                }
            }
        }
        Ok((functions, code))
    }

    /// All data, with zeros in place of the constants that are not the base's.
    fn base_data(&self) -> DataSection {
        let mut data = DataSection::new();
        for segment in &self.module.segments {
            let mut bytes = segment.bytes.to_vec();
            for addresses in self.constants(|id| !self.plan.base.contains(&id)) {
                if let Some(start) = addresses.start.checked_sub(segment.address).filter(|&start| start < bytes.len()) {
                    bytes[start..start + addresses.len()].fill(0);
                }
            }
            data.active(0, &ConstExpr::i32_const(segment.address as i32), bytes);
        }
        data
    }

    fn part_data(&self, items: &HashSet<ItemId>) -> DataSection {
        let mut runs: Vec<Range<usize>> = Vec::new();
        for addresses in self.constants(|id| items.contains(&id)) {
            match runs.last_mut() {
                Some(run) if addresses.start - run.end <= WIDEST_GAP => run.end = addresses.end,
                _ => runs.push(addresses),
            }
        }
        let mut data = DataSection::new();
        for run in runs {
            data.active(0, &ConstExpr::i32_const(run.start as i32), self.module.bytes_at(&run).iter().copied());
        }
        data
    }

    fn constants(&self, is_wanted: impl Fn(ItemId) -> bool) -> impl Iterator<Item = Range<usize>> {
        let wanted = self.graph.items.iter().enumerate().filter(move |&(id, _)| is_wanted(id));
        wanted.filter_map(|(_, item)| item.addresses.clone())
    }
}

/// One segment for each run of consecutive slots.
fn elements(slots: impl Iterator<Item = (u32, u32)>) -> ElementSection {
    let mut elements = ElementSection::new();
    for run in Vec::from_iter(slots).chunk_by(|(slot, _), (next, _)| slot + 1 == *next) {
        let functions = run.iter().map(|&(_, function)| function).collect();
        elements.active(None, &ConstExpr::i32_const(run[0].0 as i32), Elements::Functions(functions));
    }
    elements
}

/// The index of each function in the module that is being written.
struct Numbers(HashMap<Definition, u32>);

impl Numbers {
    fn new(imported: &[ItemId], definitions: &[Definition]) -> Self {
        let imported = imported.iter().map(|&id| Definition::Original(id));
        Self(imported.chain(definitions.iter().copied()).zip(0..).collect())
    }
}

impl Reencode for Numbers {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, reencode::Error> {
        let id = function as usize;
        Ok(*self.0.get(&Definition::Original(id)).unwrap_or_else(|| &self.0[&Definition::Forwarder(id)]))
    }
}
