//! Ops, regions and blocks, written in generic form as they are read.

use std::fmt::Write;
use std::ops::Range;
use std::rc::Rc;

use irlab_ir::{HashMap, SmallVec};
use irlab_ods::NativeProperties;
use irlab_syntax::MAX_NESTING;

use crate::entries::{Entries, Fields, Sort};
use crate::error::{Error, Result};
use crate::file::{Feature, OpName, Section};
use crate::properties::Plan;
use crate::spelling::{joined, quoted};

// The parts that an op has.
const ATTRIBUTES: u8 = 0x01;
const RESULTS: u8 = 0x02;
const OPERANDS: u8 = 0x04;
const SUCCESSORS: u8 = 0x08;
const REGIONS: u8 = 0x10;
const USE_LIST_ORDERS: u8 = 0x20;
const PROPERTIES: u8 = 0x40;

/// What the text of an op, a block or a value takes, apart from its names and types.
const FRAME_BYTES: usize = 20;
const MOST_INDENTATION: usize = 16;

type List<T> = SmallVec<[T; 4]>;

/// The region that is being read.
struct Region {
    blocks: u64,
    /// The values that it has yet to define.
    values: Range<usize>,
    depth: usize,
}

struct Writer<'a, 'b> {
    f: Fields<'a, 'b>,
    of_user: Option<&'a NativeProperties>,
    plans: HashMap<u64, Plan<'a>>,
    /// By the index of an op's name: that name in quotes.
    names: HashMap<u64, Rc<str>>,
    /// By the indices of an op's name and of its properties: their text.
    properties: HashMap<(u64, u64), Rc<str>>,
    out: String,
    /// The type of each value in the file. A value is named by its place here.
    types: Vec<&'a str>,
    most_values: usize,
    /// The values that an operand can be: those of each region around it, up to an isolated op.
    visible: Vec<usize>,
    /// An operand may be defined after its use, so the types of operands are filled in last: each one's place in the
    /// text, and its value.
    gaps: Vec<(usize, usize)>,
}

pub fn write<'a>(entries: &'a Entries<'a, '_>, of_user: Option<&'a NativeProperties>, out: &mut String) -> Result {
    let input = entries.file.section(Section::Ops)?;
    let mut writer = Writer {
        f: Fields::new(entries, input),
        of_user,
        plans: HashMap::default(),
        names: HashMap::default(),
        properties: HashMap::default(),
        out: String::new(),
        types: Vec::new(),
        most_values: input.rest().len(),
        visible: Vec::new(),
        gaps: Vec::new(),
    };
    let mut top = Region { blocks: 0, values: 0..0, depth: 0 };
    let (ops, _) = writer.f.flagged()?;
    writer.ops(ops, &mut top)?;
    writer.f.expect_end()?;
    let mut copied = 0;
    for (place, value) in writer.gaps {
        entries.budget.spend(writer.types[value].len())?;
        out.extend([&writer.out[copied..place], writer.types[value]]);
        copied = place;
    }
    out.push_str(&writer.out[copied..]);
    Ok(())
}

impl<'a> Writer<'a, '_> {
    fn indent(&mut self, depth: usize) {
        self.out.extend(std::iter::repeat_n("  ", depth.min(MOST_INDENTATION)));
    }

    fn define(&mut self, region: &mut Region, ty: &'a str) -> Result<usize> {
        let value = region.values.next().ok_or_else(|| self.f.damaged("a region has more values than it declares"))?;
        self.types[value] = ty;
        self.f.spend(FRAME_BYTES).map(|()| value)
    }

    fn list_if<T>(&mut self, is_present: bool, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<List<T>> {
        let count = if is_present { self.f.count()? } else { 0 };
        (0..count).map(|_| item(self)).collect()
    }

    fn ops(&mut self, count: u64, region: &mut Region) -> Result {
        (0..self.f.bounded(count)?).try_for_each(|_| self.op(region))
    }

    fn op(&mut self, region: &mut Region) -> Result {
        let name_index = self.f.number()?;
        let name = self.f.pick(&self.f.entries.file.op_names, name_index)?;
        let (parts, location) = (self.f.byte()?, self.f.location()?);
        let has = |part| parts & part != 0;
        let attributes = if has(ATTRIBUTES) { self.f.spelt("{")? } else { "" };
        let properties = has(PROPERTIES).then(|| self.properties(name_index, name)).transpose()?;
        let result_types = self.list_if(has(RESULTS), |w| w.f.ty())?;
        let operands = self.list_if(has(OPERANDS), |w| w.f.item(&w.visible).copied())?;
        let successors = self.list_if(has(SUCCESSORS), |w| w.f.number())?;
        if successors.iter().any(|&block| block >= region.blocks) {
            return Err(self.f.damaged("a successor is not in its region"));
        }
        if has(USE_LIST_ORDERS) {
            self.skip_use_list_orders(result_types.len())?;
        }
        let results = result_types.iter().map(|ty| self.define(region, ty)).collect::<Result<List<_>>>()?;
        self.indent(region.depth);
        let name = self.names.entry(name_index).or_insert_with(|| quoted(self.f.cx(), &full_name(name)).into()).clone();
        self.head(&name, &results, &operands, &successors)?;
        self.out += properties.as_deref().unwrap_or_default();
        if has(REGIONS) {
            self.regions(region.depth)?;
        }
        self.out.extend([if attributes.is_empty() { "" } else { " " }, attributes, " : ("]);
        for (index, &operand) in operands.iter().enumerate() {
            self.out += if index == 0 { "" } else { ", " };
            self.gaps.push((self.out.len(), operand));
        }
        self.out += ") -> (";
        for (index, ty) in result_types.into_iter().enumerate() {
            self.out.extend([if index == 0 { "" } else { ", " }, ty]);
        }
        self.out.extend([") loc(", location, ")\n"]);
        Ok(())
    }

    /// The text up to the properties.
    fn head(&mut self, name: &str, results: &[usize], operands: &[usize], successors: &[u64]) -> Result {
        self.f.spend(name.len() + FRAME_BYTES * (1 + operands.len() + successors.len()))?;
        self.values(results);
        self.out.extend([if results.is_empty() { "" } else { " = " }, name, "("]);
        self.values(operands);
        self.out += ")";
        if !successors.is_empty() {
            _ = write!(self.out, "[{}]", joined(successors.iter().map(|block| format!("^bb{block}"))));
        }
        Ok(())
    }

    fn values(&mut self, values: &[usize]) {
        for (index, &value) in values.iter().enumerate() {
            self.out.extend([if index == 0 { "%" } else { ", %" }, itoa::Buffer::new().format(value)]);
        }
    }

    fn properties(&mut self, name_index: u64, name: &OpName) -> Result<Rc<str>> {
        let index = self.f.number()?;
        if let Some(known) = self.properties.get(&(name_index, index)) {
            return self.f.spend(known.len()).map(|()| known.clone());
        }
        let text: Rc<str> = self.decode_properties(name_index, name, index)?.into();
        self.properties.insert((name_index, index), text.clone());
        Ok(text)
    }

    fn decode_properties(&mut self, name_index: u64, name: &OpName, index: u64) -> Result<String> {
        let entries = self.f.entries;
        let mut fields = Fields::new(entries, *self.f.pick(&entries.file.properties, index)?);
        if !name.was_registered {
            return Ok(format!(" <{}>", fields.attr()?));
        }
        if !self.plans.contains_key(&name_index) {
            let info = entries.cx.op_info(&String::from_utf8_lossy(&full_name(name)));
            let is_loaded = entries.cx.dialect_of(info).is_some_and(|dialect| dialect.is_loaded());
            self.plans.insert(name_index, Plan::new(info, is_loaded, self.of_user)?);
        }
        let dictionary = self.plans[&name_index].read(&mut fields)?;
        Ok(if dictionary == "{}" { String::new() } else { format!(" <{dictionary}>") })
    }

    /// Text cannot say in which order a value's uses are listed.
    fn skip_use_list_orders(&mut self, values: usize) -> Result {
        for _ in 0..if values > 1 { self.f.count()? } else { 1 } {
            if values > 1 {
                self.f.number()?;
            }
            let (indices, _) = self.f.flagged()?;
            for _ in 0..self.f.bounded(indices)? {
                self.f.number()?;
            }
        }
        Ok(())
    }

    fn regions(&mut self, depth: usize) -> Result {
        if depth > MAX_NESTING as usize {
            return Err(Error::TooDeep);
        }
        let (count, is_isolated) = self.f.flagged()?;
        if count == 0 {
            return Ok(());
        }
        let outer_values = is_isolated.then(|| std::mem::take(&mut self.visible));
        let mut rest = None;
        if is_isolated && self.f.entries.file.has(Feature::RegionSections) {
            let (_, contents) = self.f.section()?;
            rest = Some(std::mem::replace(&mut *self.f, contents));
        }
        for index in 0..self.f.bounded(count)? {
            self.out += if index == 0 { " ({\n" } else { ", {\n" };
            self.region(depth + 1)?;
            self.indent(depth);
            self.out += "}";
        }
        self.out += ")";
        if let Some(rest) = rest {
            self.f.expect_end()?;
            *self.f = rest;
        }
        if let Some(outer_values) = outer_values {
            self.visible = outer_values;
        }
        Ok(())
    }

    fn region(&mut self, depth: usize) -> Result {
        self.f.spend(FRAME_BYTES)?;
        let blocks = self.f.count()?;
        if blocks == 0 {
            return Ok(());
        }
        let values = self.types.len()..self.types.len() + self.f.count()?;
        if values.end > self.most_values {
            return Err(self.f.damaged("the regions declare more values than the file can hold"));
        }
        let outer_count = self.visible.len();
        self.types.resize(values.end, "");
        self.visible.extend(values.clone());
        let mut region = Region { blocks: blocks as u64, values, depth };
        for block in 0..blocks {
            let ops = self.block_header(block, &mut region)?;
            self.ops(ops, &mut region)?;
        }
        self.visible.truncate(outer_count);
        if region.values.is_empty() {
            Ok(())
        } else {
            Err(self.f.damaged("a region has fewer values than it declares"))
        }
    }

    /// Gives the number of its ops.
    fn block_header(&mut self, block: usize, region: &mut Region) -> Result<u64> {
        let (ops, has_arguments) = self.f.flagged()?;
        let arguments = self.list_if(has_arguments, |w| w.argument(region))?;
        if has_arguments && self.f.entries.file.has(Feature::UseListOrders) && self.f.bool()? {
            self.skip_use_list_orders(arguments.len())?;
        }
        self.f.spend(FRAME_BYTES)?;
        self.indent(region.depth - 1);
        _ = if arguments.is_empty() {
            writeln!(self.out, "^bb{block}:")
        } else {
            writeln!(self.out, "^bb{block}({}):", joined(arguments))
        };
        Ok(ops)
    }

    fn argument(&mut self, region: &mut Region) -> Result<String> {
        let (index, has_location) = if self.f.entries.file.has(Feature::OptionalArgumentLocations) {
            self.f.flagged()?
        } else {
            (self.f.number()?, true)
        };
        let ty = &self.f.entry(Sort::Type, index)?.text;
        let location = if has_location { self.f.location()? } else { "unknown" };
        Ok(format!("%{}: {ty} loc({location})", self.define(region, ty)?))
    }
}

/// A name without a dot is stored as a dialect.
fn full_name(name: &OpName) -> Vec<u8> {
    if name.mnemonic.is_empty() { name.dialect.into() } else { [name.dialect, b".", name.mnemonic].concat() }
}
