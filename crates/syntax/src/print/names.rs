//! Numbers and names for values and blocks.
//!
//! A region's values are named before those of the regions in it, which each go on from there. So
//! sibling regions reuse names, except in generic form.

use std::fmt::{Arguments, Write};
use std::sync::Mutex;

use irlab_ir::schema::Trait;
use irlab_ir::*;

use crate::forms::text_op::is_text_op;
use crate::hooks::{NameArguments, NameResults};

#[derive(Clone, Copy, Default)]
enum ValueName {
    #[default]
    Unknown,
    Number(u32),
    Argument(u32),
    /// A stem, and what follows `_` where the stem was taken.
    Stem(u32, Option<u32>),
    /// A later result of a group, whose name the value this many before it holds.
    Member(u32),
}

/// What a stretch of printed text stands for. The results of a group share the name of the first.
#[derive(Clone, Copy, Debug)]
pub enum Printed {
    Op(Op),
    Value(Value),
    Block(Block),
}

#[derive(Default)]
pub(super) struct Names {
    values: SideTable<Value, ValueName>,
    pub blocks: SideTable<Block, Option<u32>>,
    stems: Vec<Box<str>>,
    /// Present if the caller wants to know where things are printed.
    pub spans: Option<Mutex<Vec<(Printed, Span)>>>,
}

#[derive(Clone, Copy, Default)]
struct Counters {
    value: u32,
    argument: u32,
    /// The lengths of `Namer::suffixed` and `Namer::taken`.
    suffix: usize,
    taken: usize,
}

/// Takes a dialect's suggestions, and makes them unique.
#[derive(Default)]
pub struct Namer {
    names: Names,
    next: Counters,
    stem_indices: HashMap<Box<str>, u32>,
    stems_of_attrs: SideTable<Attr, Option<u32>>,
    is_taken: Vec<bool>,
    /// The stems that are in scope on their own.
    taken: Vec<u32>,
    /// The stem that each suffix in scope went to.
    suffixed: Vec<u32>,
    /// Some stem looks like a generated name, such as `x_1` or `arg0`.
    has_lookalikes: bool,
    scratch: String,
}

impl Namer {
    pub fn name(&mut self, value: Value, suggestion: Arguments) {
        let mut text = std::mem::take(&mut self.scratch);
        text.clear();
        _ = text.write_fmt(suggestion);
        self.name_as(value, &text);
        self.scratch = text;
    }

    /// For a name that follows from an attribute, and is worked out once for each.
    pub fn name_after(&mut self, value: Value, attr: Attr, suggest: impl FnOnce() -> String) {
        let stem = self.stems_of_attrs[attr].unwrap_or_else(|| self.stem(&suggest()));
        self.stems_of_attrs[attr] = Some(stem);
        self.names.values[value] = self.unique_stem(stem);
    }

    pub fn name_as(&mut self, value: Value, suggestion: &str) {
        self.names.values[value] = if suggestion.is_empty() { self.number() } else { self.unique(suggestion) };
    }

    #[inline]
    fn number(&mut self) -> ValueName {
        self.next.value += 1;
        ValueName::Number(self.next.value - 1)
    }

    fn stem(&mut self, suggestion: &str) -> u32 {
        if let Some(&index) = self.stem_indices.get(suggestion) {
            return index;
        }
        let text: Box<str> = sanitized(suggestion).into();
        *self.stem_indices.entry(text.clone()).or_insert_with(|| {
            let letters = text.trim_end_matches(|c: char| c.is_ascii_digit());
            self.has_lookalikes |= letters.len() < text.len() && (letters.ends_with('_') || letters == "arg");
            self.is_taken.push(false);
            self.names.stems.push(text);
            self.is_taken.len() as u32 - 1
        })
    }

    fn unique(&mut self, suggestion: &str) -> ValueName {
        let stem = self.stem(suggestion);
        self.unique_stem(stem)
    }

    fn unique_stem(&mut self, stem: u32) -> ValueName {
        if !(self.is_taken[stem as usize] || self.has_lookalikes && self.was_generated(stem)) {
            self.is_taken[stem as usize] = true;
            self.taken.push(stem);
            return ValueName::Stem(stem, None);
        }
        loop {
            let suffix = self.suffixed.len() as u32;
            self.suffixed.push(stem);
            if !(self.has_lookalikes && self.is_stem_in_scope(&format!("{}_{suffix}", self.names.stems[stem as usize])))
            {
                return ValueName::Stem(stem, Some(suffix));
            }
        }
    }

    fn is_stem_in_scope(&self, text: &str) -> bool {
        self.stem_indices.get(text).is_some_and(|&stem| self.is_taken[stem as usize])
    }

    fn was_generated(&self, stem: u32) -> bool {
        let text = &*self.names.stems[stem as usize];
        let as_suffixed = |(front, digits): (&str, &str)| {
            plain_number(digits)
                .and_then(|suffix| self.suffixed.get(suffix as usize))
                .is_some_and(|&stem| *self.names.stems[stem as usize] == *front)
        };
        text.strip_prefix("arg").and_then(plain_number).is_some_and(|argument| argument < self.next.argument)
            || text.rsplit_once('_').is_some_and(as_suffixed)
    }

    fn entry_argument(&mut self) -> ValueName {
        let number = self.next.argument;
        self.next.argument += 1;
        let clash = self.has_lookalikes.then(|| format!("arg{number}")).filter(|text| self.is_stem_in_scope(text));
        clash.map_or(ValueName::Argument(number), |text| self.unique(&text))
    }

    fn snapshot(&self) -> Counters {
        Counters { suffix: self.suffixed.len(), taken: self.taken.len(), ..self.next }
    }

    fn restore(&mut self, scope: Counters) {
        self.next = scope;
        self.suffixed.truncate(scope.suffix);
        self.taken.drain(scope.taken..).for_each(|stem| self.is_taken[stem as usize] = false);
    }

    fn is_unnamed(&self, value: Value) -> bool {
        matches!(self.names.values[value], ValueName::Unknown)
    }

    /// An unknown dialect may give a meaning to the names that its ops define, such as that of a port. So they stay
    /// as they were written, unless they are mere numbers. `%argN` stays if `N` is at least `first_free`.
    fn keep_written_name(&mut self, ir: &Ir, value: Value, first_free: u32) {
        let Some(span) = ir.written.value_names[value].filter(|_| self.is_unnamed(value)) else { return };
        let written = &ir.source.text[span.range()][1..];
        match written.strip_prefix("arg").and_then(plain_number) {
            Some(number) if (first_free..u32::MAX / 2).contains(&number) && !self.is_stem_in_scope(written) => {
                self.names.values[value] = ValueName::Argument(number);
                self.next.argument = self.next.argument.max(number + 1);
            }
            None if !written.starts_with(|first: char| first.is_ascii_digit()) => self.name_as(value, written),
            _ => {}
        }
    }

    /// Names the results of an op that is kept as text, and the arguments that several of its regions share.
    #[cold]
    fn name_text_op(&mut self, ir: &Ir, op: Op) {
        let written = &ir.written.value_names;
        for group in ir.results(op).chunk_by(|&left, &right| written[left] == written[right]) {
            self.keep_written_name(ir, group[0], self.next.argument);
            if self.is_unnamed(group[0]) {
                self.names.values[group[0]] = self.number();
            }
        }
        let mut first_holders = HashMap::new();
        for &argument in ir.regions(op).iter().flat_map(|&region| ir.region_arguments(region)) {
            let Some(name) = written[argument] else { continue };
            let first = *first_holders.entry(name.start).or_insert(argument);
            if first != argument {
                self.keep_written_name(ir, first, self.next.argument);
                if self.is_unnamed(first) {
                    self.names.values[first] = self.entry_argument();
                }
                self.names.values[argument] = self.names.values[first];
            }
        }
    }

    #[inline]
    fn name_results(&mut self, ir: &Ir, op: Op, generic: bool) {
        if ir.written.has_text_ops && is_text_op(ir, op) {
            self.name_text_op(ir, op);
        }
        let (info, results) = (ir.info(op), ir.results(op));
        let Some(&first) = results.first() else { return };
        if let Some(hook) = info.hooks.get::<NameResults>().filter(|_| !generic) {
            hook.0(ir, op, self);
        } else if info.has(Trait::NamedResults) && !generic {
            for (index, group) in ir.schema(op).results.iter().enumerate() {
                results[ir.result_range(op, index)].iter().take(1).for_each(|&value| self.name_as(value, &group.name));
            }
        }
        if self.is_unnamed(first) {
            self.names.values[first] = self.number();
        }
        let mut distance = 0;
        for &result in &results[1..] {
            distance = if self.is_unnamed(result) { distance + 1 } else { 0 };
            if distance > 0 {
                self.names.values[result] = ValueName::Member(distance);
            }
        }
    }

    fn name_region(&mut self, ir: &Ir, region: Region, generic: bool, nested: &mut Vec<Region>) {
        if let Some(hook) =
            ir.region_owner(region).and_then(|owner| ir.info(owner).hooks.get::<NameArguments>()).filter(|_| !generic)
        {
            hook.0(ir, region, self);
        }
        if belongs_to_text_op(ir, region) {
            let first_free = self.next.argument;
            for &argument in ir.region_arguments(region) {
                self.keep_written_name(ir, argument, first_free);
            }
        }
        for (block, number) in ir.blocks(region).zip(0..) {
            self.names.blocks[block] = Some(number);
            for &argument in ir.arguments(block) {
                if self.is_unnamed(argument) {
                    self.names.values[argument] = if number == 0 { self.entry_argument() } else { self.number() };
                }
            }
            for op in ir.ops(block) {
                self.name_results(ir, op, generic);
                nested.extend(ir.regions(op));
            }
        }
    }
}

fn belongs_to_text_op(ir: &Ir, region: Region) -> bool {
    ir.written.has_text_ops && ir.region_owner(region).is_some_and(|owner| is_text_op(ir, owner))
}

/// A number as the printer would write it.
fn plain_number(digits: &str) -> Option<u32> {
    digits.parse::<u32>().ok().filter(|number| number.to_string() == digits)
}

/// What follows `%` for a value with this suggested name, if no other value has it.
pub fn sanitized(name: &str) -> String {
    let mut text = String::from(if name.starts_with(|c: char| c.is_ascii_digit()) { "_" } else { "" });
    for byte in name.bytes() {
        match byte {
            b' ' => text.push('_'),
            _ if byte.is_ascii_alphanumeric() || b"$._-".contains(&byte) => text.push(byte.into()),
            _ => _ = write!(text, "{byte:X}"),
        }
    }
    text
}

impl Names {
    pub fn of(ir: &Ir, root: Op, generic: bool) -> Self {
        let mut namer = Namer::default();
        let mut pending: Vec<_> = ir.regions(root).iter().map(|&region| (region, Counters::default())).collect();
        namer.name_results(ir, root, generic);
        let mut nested = Vec::new();
        while let Some((region, scope)) = pending.pop() {
            if generic && !belongs_to_text_op(ir, region) {
                let (value, argument) = (namer.next.value.max(scope.value), namer.next.argument.max(scope.argument));
                namer.restore(Counters { value, argument, ..scope });
            } else {
                namer.restore(scope);
            }
            namer.name_region(ir, region, generic, &mut nested);
            pending.extend(nested.drain(..).map(|region| (region, namer.snapshot())));
        }
        namer.names
    }

    /// Whether the value is a later result of a group, and so has no name of its own.
    #[inline]
    pub fn is_member(&self, value: Value) -> bool {
        matches!(self.values[value], ValueName::Member(_))
    }

    /// Writes `%name`, without a result number.
    #[inline]
    pub fn write_group(&self, value: Value, out: &mut AttrPrinter) {
        let start = out.out.len();
        match self.values[value] {
            ValueName::Number(number) => {
                out.text("%");
                out.small_int(number);
            }
            ValueName::Argument(number) => {
                out.text("%arg");
                out.small_int(number);
            }
            ValueName::Stem(stem, suffix) => {
                out.text("%");
                out.text(&self.stems[stem as usize]);
                if let Some(suffix) = suffix {
                    out.text("_");
                    out.small_int(suffix);
                }
            }
            _ if value == Value::NULL => out.text("<<NULL VALUE>>"),
            _ => out.text("<<UNKNOWN SSA VALUE>>"),
        }
        self.record(Printed::Value(value), start, out);
    }

    /// Notes that `printed` runs from `start` to the end of the text, and returns the index of that entry.
    #[inline]
    pub fn record(&self, printed: Printed, start: usize, out: &AttrPrinter) -> Option<usize> {
        #[cold]
        fn push(spans: &Mutex<Vec<(Printed, Span)>>, entry: (Printed, Span)) -> usize {
            let mut spans = spans.lock().expect("recording does not panic");
            spans.push(entry);
            spans.len() - 1
        }
        self.spans.as_ref().map(|spans| push(spans, (printed, Span::new(start, out.out.len()))))
    }

    /// Lets an entry that [`record`](Self::record) has made run to the end of the text.
    #[inline]
    pub fn extend(&self, entry: Option<usize>, out: &AttrPrinter) {
        if let (Some(entry), Some(spans)) = (entry, &self.spans) {
            spans.lock().expect("recording does not panic")[entry].1.end = out.out.len() as u32;
        }
    }

    #[inline]
    pub fn write_use(&self, value: Value, out: &mut AttrPrinter) {
        let number = if let ValueName::Member(distance) = self.values[value] { distance } else { 0 };
        self.write_group(Value::from_index(value.index() - number as usize), out);
        if number > 0 || matches!(self.values[Value::from_index(value.index() + 1)], ValueName::Member(1)) {
            out.text("#");
            out.small_int(number);
        }
    }
}
