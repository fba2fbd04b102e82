//! Writes an op by its format.

use irlab_ir::schema::*;
use irlab_ir::*;

use super::{Printer, RegionStyle};
use crate::forms::AttrForm;
use crate::hooks::Directive;

/// The regions or successors that the one declared at `index` stands for. Only the last can be variadic.
fn declared<T>(all: &[T], index: u8, is_variadic: bool) -> &[T] {
    let rest = &all[usize::from(index)..];
    if is_variadic { rest } else { &rest[..1] }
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
                    let is_default = |slot: usize, value| ir.schema(op).attrs[slot].default(ir) == Some(value);
                    let shows =
                        |slot, _: &str, value| format.spelled_attrs >> slot & 1 == 0 && !is_default(slot, value);
                    self.filtered_attr_dict(op, if *keyword { " attributes {" } else { " {" }, &[], shows);
                }
                Element::Variable(variable) => self.variable(op, *variable),
                Element::Qualified(slot) => {
                    ir.slots(op)[usize::from(*slot)].into_iter().for_each(|value| self.attr(value))
                }
                Element::Type(variable) => self.value_types(ir.variable_values(op, *variable)),
                Element::FunctionalType(inputs, results) => {
                    self.functional_type(&ir.variable_types(op, *inputs), &ir.variable_types(op, *results));
                }
                Element::Optional { then, otherwise, anchor } => {
                    let is_present = anchor.iter().any(|&variable| self.is_present(op, variable));
                    self.steps(op, format, if is_present { then } else { otherwise });
                }
                Element::Clauses(clauses) => self.steps(op, format, clauses),
                Element::Custom { hook, arguments } => {
                    let dialect = ir.dialect_of(ir.info(op)).expect("a registered op has a dialect");
                    (dialect.hook_at::<Directive>(*hook).print)(self, op, arguments);
                }
            }
        }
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

    fn attr_in_form(&mut self, value: Attr, form: AttrForm) {
        let cx = self.cx;
        match form {
            AttrForm::Flag => {}
            AttrForm::Whole => self.attr(value),
            AttrForm::Untyped(_) => self.attr_with(value, TypeSuffix::Never),
            AttrForm::SymbolName => self.symbol(cx.as_name(value).expect("a valid name")),
            AttrForm::Keyword(id) => {
                let case = cx.as_enum(value).and_then(|value| cx.enum_schema(id).case_of(value));
                self.keyword_or_string(case.expect("a valid case").as_bytes());
            }
            AttrForm::Numbers(_) | AttrForm::EnumBody(..) | AttrForm::CustomBody(_) => self.stripped_attr(value),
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
