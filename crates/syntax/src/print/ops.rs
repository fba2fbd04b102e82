//! Ops, blocks and regions.

use std::fmt::Write;

use irlab_ir::schema::Trait;
use irlab_ir::*;

use super::{Printed, Printer};
use crate::forms::text_op;
use crate::hooks::{HasCustomForm, Print};

const PART_BYTES: usize = 128 << 10;

#[derive(Clone, Copy)]
pub struct RegionStyle {
    /// Print the entry block's label, if it has arguments.
    pub arguments: bool,
    /// Print the entry block's terminator.
    pub terminator: bool,
    /// Print the entry block's label, if it has no ops.
    pub empty_block: bool,
    /// Leave out the prefix of the owner's default dialect. The parser knows of that only in custom form.
    short_names: bool,
}

/// Where in a region to start printing.
#[derive(Clone, Copy)]
pub(super) enum Place {
    /// Before the block's label.
    Start(Block),
    At(Block, Op),
}

impl RegionStyle {
    pub const PLAIN: Self = Self { arguments: true, terminator: true, empty_block: false, short_names: true };
    pub const HIDE_ARGUMENTS: Self = Self { arguments: false, ..Self::PLAIN };
    const GENERIC: Self = Self { empty_block: true, short_names: false, ..Self::PLAIN };

    pub fn terminator_if(self, terminator: bool) -> Self {
        Self { terminator, ..self }
    }
}

impl Printer<'_, '_> {
    /// Writes the items with commas between them.
    #[inline]
    pub fn list<T>(&mut self, items: impl IntoIterator<Item = T>, mut write: impl FnMut(&mut Self, T)) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.text(", ");
            }
            write(self, item);
        }
    }

    #[inline]
    pub fn newline(&mut self) {
        const LINE: &str = "\n                                ";
        match LINE.get(..=self.indent) {
            Some(line) => self.text(line),
            None => _ = write!(self.attrs, "\n{:1$}", "", self.indent),
        }
    }

    /// Runs `write` with new lines indented by one more level.
    pub fn indented(&mut self, write: impl FnOnce(&mut Self)) {
        self.indent += 2;
        write(self);
        self.indent -= 2;
    }

    #[inline]
    pub fn value(&mut self, value: Value) {
        let start = self.out.len();
        self.names.write_use(value, &mut self.attrs);
        if let Some(written) = &mut self.repeats.written {
            written.push((value, Span::new(start, self.attrs.out.len())));
        }
    }

    #[inline]
    pub fn values(&mut self, values: &[Value]) {
        self.list(values, |p, &value| p.value(value));
    }

    /// An affine expression whose dimensions and symbols are these values: `%i + symbol(%n)`.
    pub fn affine_expr_of_values(&mut self, expr: AffineExpr, (dims, symbols): (&[Value], &[Value])) {
        let names = &self.names;
        self.attrs.affine_expr(expr, &|out, position, is_symbol| match is_symbol {
            true => {
                out.enclosed("symbol(", [symbols[position as usize]], ")", |out, value| names.write_use(value, out))
            }
            false => names.write_use(dims[position as usize], out),
        });
    }

    /// `(%a, %b)`
    pub fn values_in_parens(&mut self, values: &[Value]) {
        self.text("(");
        self.values(values);
        self.text(")");
    }

    #[inline]
    pub fn value_types(&mut self, values: &[Value]) {
        let ir = self.ir;
        self.list(values, |p, &value| p.ty(ir.type_of(value)));
    }

    /// ` -> types`, or nothing if there are none.
    pub fn optional_arrow_types(&mut self, types: &[Type]) {
        if !types.is_empty() {
            self.text(" -> ");
            self.result_types(types);
        }
    }

    /// `(%argument = %initial, ...)`
    pub fn assignments(&mut self, arguments: &[Value], values: &[Value]) {
        self.text("(");
        self.list(arguments.iter().zip(values), |p, (&argument, &value)| {
            p.value(argument);
            p.text(" = ");
            p.value(value);
        });
        self.text(")");
    }

    /// `%name: type {attrs} loc(...)`
    pub fn argument(&mut self, argument: Value, attrs: &[NamedAttr]) {
        self.value(argument);
        self.text(": ");
        self.value_types(&[argument]);
        // MLIR does not look here for what needs an alias.
        self.entries(if self.aliases.is_some() { &[] } else { attrs });
        self.argument_location(argument);
    }

    /// ` loc(...)`, if locations are printed.
    pub fn argument_location(&mut self, argument: Value) {
        if self.options.debug_info {
            let location = self.ir.location_of(self.ir.value_loc(argument));
            self.text(" ");
            self.definition_or_collect(location);
        }
    }

    /// An argument's location is always spelt out, though it gets an alias too.
    fn definition_or_collect(&mut self, location: Attr) {
        if self.aliases.is_some() { self.attr(location) } else { self.definition(Entity::Attr(location)) }
    }

    pub fn successor(&mut self, block: Block) {
        let start = self.out.len();
        match self.names.blocks[block] {
            Some(number) => {
                self.text("^bb");
                self.int(number);
            }
            None => self.text("^INVALIDBLOCK"),
        }
        self.names.record(Printed::Block(block), start, self);
    }

    pub fn region(&mut self, region: Region, style: RegionStyle) {
        let ir = self.ir;
        let owner = ir.region_owner(region).filter(|_| style.short_names);
        let schema = owner.and_then(|owner| ir.info(owner).schema.as_ref());
        let outer = std::mem::replace(&mut self.default_dialect, schema.map_or("", |schema| &schema.default_dialect));
        self.text("{");
        if self.may_share && ir.has_second_core() {
            self.blocks_on_two_cores(region, style);
        } else {
            self.blocks(ir.entry_block(region).map(Place::Start), None, style);
        }
        self.newline();
        self.text("}");
        self.default_dialect = outer;
    }

    /// The blocks of a region from `start` on, up to the op `end` or else all of them.
    pub(super) fn blocks(&mut self, start: Option<Place>, end: Option<Op>, style: RegionStyle) {
        let (ir, mut place) = (self.ir, start);
        while let Some(current) = place {
            let (block, mut next) = match current {
                Place::Start(block) => (block, ir.first_op(block)),
                Place::At(block, op) => (block, Some(op)),
            };
            let is_entry = ir.previous_block(block).is_none();
            let shows_arguments = style.arguments && !ir.arguments(block).is_empty();
            if matches!(current, Place::Start(_))
                && (!is_entry || shows_arguments || style.empty_block && next.is_none())
            {
                self.block_header(block);
            }
            let hidden = ir
                .last_op(block)
                .filter(|&last| is_entry && !style.terminator && ir.has_trait(last, Trait::Terminator));
            self.indent += 2;
            while let Some(op) = next.filter(|_| next != hidden && next != end) {
                self.newline();
                self.op(op);
                if self.attrs.out.len() > PART_BYTES {
                    self.flush();
                }
                next = ir.next_op(op);
            }
            self.indent -= 2;
            place = ir.next_block(block).filter(|_| end.is_none() || next != end).map(Place::Start);
        }
    }

    /// Hands the text so far to the sink, if there is one.
    pub(super) fn flush(&mut self) {
        if let Some(sink) = &mut self.sink {
            sink(&self.attrs.out);
            self.attrs.out.clear();
        }
    }

    fn block_header(&mut self, block: Block) {
        let ir = self.ir;
        self.newline();
        self.successor(block);
        if !ir.arguments(block).is_empty() {
            self.text("(");
            self.list(ir.arguments(block), |p, &argument| p.argument(argument, &[]));
            self.text(")");
        }
        self.text(":");
        let mut predecessors: SmallVec<[Block; 4]> = ir.predecessors(block).collect();
        predecessors.order_by_key(|&block| self.names.blocks[block]);
        match predecessors.len() {
            0 if ir.previous_block(block).is_none() => {}
            0 => self.text("  // no predecessors"),
            1 => self.text("  // pred: "),
            count => {
                self.text("  // ");
                self.int(count);
                self.text(" preds: ");
            }
        }
        self.list(predecessors, Self::successor);
    }

    pub(super) fn op(&mut self, op: Op) {
        let ir = self.ir;
        let location = self.options.debug_info.then(|| ir.location_of(ir.loc(op)));
        if self.aliases.is_some() {
            self.collect_aliases(location);
            if self.aliases.as_mut().is_some_and(|collector| !collector.may_learn_from(ir, op)) {
                return;
            }
        }
        let entry = self.names.record(Printed::Op(op), self.out.len(), self);
        self.result_names(ir.results(op));
        self.repeating(op, |p| p.named_op(op));
        if let Some(location) = location.filter(|_| self.aliases.is_none()) {
            self.text(" ");
            self.location(location);
        }
        self.names.extend(entry, self);
    }

    /// An op without its results or its location, for an op whose syntax holds another.
    pub fn inner_op(&mut self, op: Op) {
        // The location gets an alias all the same.
        if self.aliases.is_some() && self.options.debug_info {
            self.collect_aliases(Some(self.ir.location_of(self.ir.loc(op))));
        }
        let entry = self.names.record(Printed::Op(op), self.out.len(), self);
        self.named_op(op);
        self.names.extend(entry, self);
    }

    fn named_op(&mut self, op: Op) {
        let ir = self.ir;
        let info = ir.info(op);
        match (info.schema.as_ref().and_then(|schema| schema.format.as_ref()), info.hooks.get::<Print>()) {
            _ if text_op::is_text_op(ir, op) => text_op::print(self, op),
            _ if self.options.generic => self.generic_op(op),
            _ if info.hooks.get().is_some_and(|HasCustomForm(has)| !has(ir, op)) => self.generic_op(op),
            (Some(_), None) if !fits_its_format(ir, op) => self.generic_op(op),
            (_, Some(hook)) => {
                self.custom_name(info);
                hook.0(self, op);
            }
            (Some(format), None) => {
                self.custom_name(info);
                self.steps(op, format, &format.steps);
            }
            (None, None) => self.generic_op(op),
        }
    }

    #[inline]
    fn result_names(&mut self, results: &[Value]) {
        let mut rest = results;
        while let [first, later @ ..] = rest {
            let members = later.iter().take_while(|&&result| self.names.is_member(result)).count();
            self.names.write_group(*first, &mut self.attrs);
            if members > 0 {
                self.text(":");
                self.int(members + 1);
            }
            rest = &later[members..];
            self.text(if rest.is_empty() { " = " } else { ", " });
        }
    }

    #[inline]
    fn custom_name(&mut self, info: &OpInfo) {
        self.attrs.text(self.default_mnemonic(info).unwrap_or(&info.name));
    }

    /// The op's name without its dialect, if that is enough here.
    #[inline]
    pub(super) fn default_mnemonic<'i>(&self, info: &'i OpInfo) -> Option<&'i str> {
        let (dialect, rest) = info.name.split_at_checked(self.default_dialect.len())?;
        rest.strip_prefix('.').filter(|mnemonic| dialect == self.default_dialect && !mnemonic.contains('.'))
    }

    pub fn generic_op(&mut self, op: Op) {
        let ir = self.ir;
        self.string(ir.op_name(op).as_bytes());
        self.generic_body(op);
    }

    /// Everything of the generic form that follows the name.
    pub fn generic_body(&mut self, op: Op) {
        let ir = self.ir;
        if self.aliases.is_some() {
            // MLIR looks for aliases in another order than it prints.
            ir.regions(op).iter().for_each(|&region| self.region(region, RegionStyle::GENERIC));
            self.functional_type(&ir.operand_types(op), ir.result_types(op));
            return self.entries(&ir.all_attrs(op));
        }
        self.values_in_parens(ir.operands(op));
        if !ir.successors(op).is_empty() {
            self.text("[");
            self.list(ir.successors(op), |p, &block| p.successor(block));
            self.text("]");
        }
        self.properties(op);
        if !ir.regions(op).is_empty() {
            self.text(" (");
            self.list(ir.regions(op), |p, &region| p.region(region, RegionStyle::GENERIC));
            self.text(")");
        }
        self.entries(ir.discardable_attrs(op));
        self.text(" : ");
        self.functional_type(&ir.operand_types(op), ir.result_types(op));
    }
}

/// A format relies on the op's rules. Where some are not checked, the dialect says whether the op can be written so.
#[inline]
fn fits_its_format(ir: &Ir, op: Op) -> bool {
    let hook = || ir.dialect_of(ir.info(op))?.hooks().get();
    ir.schema(op).gaps.is_empty() || hook().is_none_or(|HasCustomForm(fits)| fits(ir, op))
}
