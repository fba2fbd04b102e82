//! Operands and results by the names that the schema gives them.

use std::ops::Range;

use super::*;
use crate::Types;
use crate::schema::{Arity, OPERAND_SEGMENTS, OpSchema, RESULT_SEGMENTS, Trait, Variable, group_range};

#[inline]
fn single(group: usize, count: usize) -> Range<usize> {
    group.min(count)..(group + 1).min(count)
}

impl<'c> Ir<'c> {
    /// The op must be registered.
    #[inline]
    pub fn schema(&self, op: Op) -> &'c OpSchema {
        self.info(op).schema.as_ref().expect("a registered op")
    }

    fn segments(&self, op: Op, marker: Trait, name: &str) -> Option<Attr> {
        if self.has_trait(op, marker) { self.attr(op, name) } else { None }
    }

    #[inline]
    pub fn operand_range(&self, op: Op, group: usize) -> Range<usize> {
        if self.info(op).has_single_values[0] {
            return single(group, self.operands(op).len());
        }
        let sizes = self.segments(op, Trait::AttrSizedOperandSegments, OPERAND_SEGMENTS);
        group_range(self, &self.schema(op).operands, sizes, self.operands(op).len(), group)
    }

    #[inline]
    pub fn result_range(&self, op: Op, group: usize) -> Range<usize> {
        if self.info(op).has_single_values[1] {
            return single(group, self.results(op).len());
        }
        let sizes = self.segments(op, Trait::AttrSizedResultSegments, RESULT_SEGMENTS);
        group_range(self, &self.schema(op).results, sizes, self.results(op).len(), group)
    }

    /// The place in the schema of the operand group of this name.
    pub fn operand_group_index(&self, op: Op, name: &str) -> usize {
        let groups = &self.schema(op).operands;
        groups.iter().position(|group| group.name == name).expect("the op declares this operand")
    }

    pub fn operand_group(&self, op: Op, name: &str) -> &[Value] {
        &self.operands(op)[self.operand_range(op, self.operand_group_index(op, name))]
    }

    /// The values that an operand or result variable stands for.
    #[inline]
    pub fn variable_values(&self, op: Op, variable: Variable) -> &[Value] {
        match variable {
            Variable::Operand(group) => &self.operands(op)[self.operand_range(op, group.into())],
            Variable::Result(group) => &self.results(op)[self.result_range(op, group.into())],
            Variable::AllOperands => self.operands(op),
            Variable::AllResults => self.results(op),
            Variable::Attr(_) | Variable::Region(_) | Variable::Successor(_) => &[],
        }
    }

    /// The types of an operand or result variable, or the type of an attribute.
    pub fn variable_types(&self, op: Op, variable: Variable) -> Types {
        match variable {
            Variable::Attr(slot) => {
                self.slots(op)[usize::from(slot)].and_then(|attr| self.attr_type(attr)).into_iter().collect()
            }
            _ => self.types_of(self.variable_values(op, variable)),
        }
    }

    /// The group that a successor's operands are in, and their place within it if it is nested.
    fn successor_group(&self, op: Op, successor: usize) -> Option<(usize, Option<(usize, usize)>)> {
        let schema = self.info(op).schema.as_ref()?;
        let declared = successor.min(schema.successors.len().checked_sub(1)?);
        let group = usize::from(schema.successors[declared].operands?);
        Some(match schema.operands[group].arity {
            Arity::Nested(slot) => (group, Some((slot.into(), successor - declared))),
            _ => (group, None),
        })
    }

    fn nested_sizes(&self, op: Op, slot: usize) -> impl Iterator<Item = i64> + use<'c> {
        let cx = self.cx;
        self.slots(op)[slot].and_then(|sizes| cx.as_dense_array(sizes)).into_iter().flat_map(|sizes| sizes.ints())
    }

    /// The operands that become the arguments of a successor, if the op's definition says which.
    pub fn successor_operand_range(&self, op: Op, successor: usize) -> Option<Range<usize>> {
        let (group, nested) = self.successor_group(op, successor)?;
        let whole = self.operand_range(op, group);
        let Some((slot, position)) = nested else { return Some(whole) };
        let sizes = self.slots(op)[slot].and_then(|sizes| self.as_dense_array(sizes));
        let offset = |count| whole.start + sizes.map_or(0, |sizes| sizes.total_before(count)).min(whole.len());
        Some(offset(position)..offset(position + 1))
    }

    pub fn successor_operands(&self, op: Op, successor: usize) -> Option<&[Value]> {
        Some(&self.operands(op)[self.successor_operand_range(op, successor)?])
    }

    /// Replaces one group of operands, and keeps the segment sizes right.
    pub fn set_operand_group(&mut self, op: Op, group: usize, values: &[Value]) {
        self.splice_group(op, group, self.operand_range(op, group), values);
    }

    /// Gives a branch new operands for each of its successors.
    pub fn set_successor_operands(&mut self, op: Op, lists: &[Values]) {
        for (successor, values) in lists.iter().enumerate() {
            let (group, nested) = self.successor_group(op, successor).expect("a branch");
            let Some((slot, _)) = nested else {
                self.set_operand_group(op, group, values);
                continue;
            };
            let rest = &lists[successor..];
            let sizes: Vec<i64> = rest.iter().map(|values| values.len() as i64).collect();
            self.set_slot(op, slot, Some(self.int_array_attr(Type::I32, &sizes)));
            return self.set_operand_group(op, group, &rest.iter().flatten().copied().collect::<Vec<_>>());
        }
    }

    fn splice_group(&mut self, op: Op, group: usize, old: Range<usize>, values: &[Value]) {
        if let Some(slot) = self.info(op).slot(OPERAND_SEGMENTS) {
            self.resize_segment(op, slot, group, |size| size - old.len() + values.len());
        }
        self.splice_operands(op, old, values);
    }

    fn resize_segment(&mut self, op: Op, slot: usize, position: usize, resize: impl Fn(usize) -> usize) {
        let mut sizes: Vec<i64> = self.nested_sizes(op, slot).collect();
        sizes[position] = resize(sizes[position] as usize) as i64;
        self.set_slot(op, slot, Some(self.int_array_attr(Type::I32, &sizes)));
    }
}
