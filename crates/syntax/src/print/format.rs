//! Writes an op by its format.

use irlab_ir::schema::*;
use irlab_ir::*;

use super::{Printer, RegionStyle};
use crate::hooks::Directive;

/// The regions or successors that the one declared at `index` stands for. Only the last can be variadic.
fn declared<T>(all: &[T], index: u8, is_variadic: bool) -> &[T] {
    let rest = &all[usize::from(index)..];
    if is_variadic { rest } else { &rest[..1] }
}

/// Whether a dictionary has to show the inherent attribute in this slot.
fn is_left(ir: &Ir, op: Op, format: &Format, slot: usize, value: Attr) -> bool {
    format.spelled_attrs >> slot & 1 == 0 && ir.schema(op).attrs[slot].default(ir) != Some(value)
}

impl<'a> Printer<'a, '_> {
    pub(super) fn steps(&mut self, op: Op, format: &Format, steps: &[Step]) {
        let ir = self.ir;
        for step in steps {
            if step.space_before {
                self.text(" ");
            }
            match &step.element {
                Element::Token(text) => self.text(text),
                Element::Space => self.text(" "),
                Element::Newline => self.newline(),
                Element::AttrDict { keyword } => {
                    let shows = |slot, _: &str, value| !format.has_prop_dict && is_left(ir, op, format, slot, value);
                    self.filtered_attr_dict(op, if *keyword { " attributes {" } else { " {" }, &[], shows);
                }
                Element::PropDict => self.prop_dict(op, format),
                Element::Variable(variable) => self.variable(op, *variable),
                Element::Qualified(slot) => {
                    ir.slots(op)[usize::from(*slot)].into_iter().for_each(|value| self.attr(value))
                }
                Element::Type(variable) => self.value_types(ir.variable_values(op, *variable)),
                Element::BareType(variable) => self.stripped_type(ir.variable_types(op, *variable)[0]),
                Element::FunctionalType(inputs, results) => {
                    self.functional_type(&ir.variable_types(op, *inputs), &ir.variable_types(op, *results));
                }
                Element::Optional { then, otherwise, anchor } => {
                    let is_present = anchor.iter().any(|&variable| self.is_present(op, variable));
                    self.steps(op, format, if is_present { then } else { otherwise });
                }
                Element::Clauses(clauses) => self.steps(op, format, clauses),
                Element::Params(_) | Element::Struct(_) | Element::Dimensions(_) => {
                    unreachable!("only the format of a type or an attribute has this")
                }
                Element::Custom { hook, arguments } => {
                    let dialect = ir.dialect_of(ir.info(op)).expect("a registered op has a dialect");
                    (dialect.hook_at::<Directive>(*hook).print)(self, op, arguments);
                }
            }
        }
    }

    /// Unlike `attr-dict`, it shows defaults, and leaves a space if it has nothing to show.
    fn prop_dict(&mut self, op: Op, format: &Format) {
        let is_unspelled = |slot: usize| format.spelled_attrs >> slot & 1 == 0;
        if !self.ir.slots(op).iter().enumerate().any(|(slot, value)| value.is_some() && is_unspelled(slot)) {
            self.text(" ");
        }
        self.filtered_properties(op, |slot, _| is_unspelled(slot));
    }

    fn variable_regions(&self, op: Op, index: u8) -> &'a [Region] {
        declared(self.ir.regions(op), index, self.ir.schema(op).regions[usize::from(index)].variadic)
    }

    fn variable_successors(&self, op: Op, index: u8) -> &'a [Block] {
        declared(self.ir.successors(op), index, self.ir.schema(op).successors[usize::from(index)].variadic)
    }

    #[inline]
    fn is_present(&self, op: Op, variable: Variable) -> bool {
        let ir = self.ir;
        match variable {
            Variable::Attr(slot) => {
                let value = ir.slots(op)[usize::from(slot)];
                value.is_some() && value != ir.schema(op).attrs[usize::from(slot)].default(ir)
            }
            Variable::Region(index) => {
                self.variable_regions(op, index).iter().any(|&region| ir.entry_block(region).is_some())
            }
            Variable::Successor(index) => !self.variable_successors(op, index).is_empty(),
            _ => !ir.variable_values(op, variable).is_empty(),
        }
    }

    #[inline]
    fn variable(&mut self, op: Op, variable: Variable) {
        let ir = self.ir;
        match variable {
            Variable::Attr(slot) => {
                let declared = &ir.schema(op).attrs[usize::from(slot)];
                if let Some(value) = ir.slots(op)[usize::from(slot)].or_else(|| declared.default(ir)) {
                    self.attr_in_form(value, AttrForm::of(ir, &declared.constraint.test));
                }
            }
            Variable::Region(index) => self.list(self.variable_regions(op, index), |p, &region| {
                p.region(region, RegionStyle::PLAIN.terminator_if(!has_implied_terminator(ir, op, region)));
            }),
            Variable::Successor(index) => {
                self.list(self.variable_successors(op, index), |p, &block| p.successor(block))
            }
            _ => self.values(ir.variable_values(op, variable)),
        }
    }
}

/// Whether the parser would put back the very terminator that the region has.
fn has_implied_terminator(ir: &Ir, op: Op, region: Region) -> bool {
    let last = ir.entry_block(region).and_then(|entry| ir.last_op(entry));
    ir.has_trait(op, Trait::ImplicitTerminator)
        && last.is_some_and(|last| {
            ir.operands(last).is_empty() && ir.results(last).is_empty() && ir.all_attrs(last).is_empty()
        })
}
