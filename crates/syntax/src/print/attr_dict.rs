//! An op's attributes, as a dictionary.

use irlab_ir::schema::{OPERAND_SEGMENTS, RESULT_SEGMENTS};
use irlab_ir::*;

use super::Printer;

impl Printer<'_, '_> {
    /// ` {name = value}`, or nothing if there are no entries.
    pub fn entries(&mut self, entries: &[NamedAttr]) {
        if !entries.is_empty() {
            self.enclosed(" {", entries.iter().copied(), "}", AttrPrinter::named_attr);
        }
    }

    #[inline]
    fn braced<'e>(&mut self, open: &str, entries: impl Iterator<Item = (&'e [u8], Attr)>, close: &str) {
        let mut entries = entries.peekable();
        if entries.peek().is_some() {
            self.enclosed(open, entries, close, |p, (name, value)| p.entry(name, value));
        }
    }

    /// ` <{name = value}>`, or nothing if the op has no properties.
    pub(super) fn properties(&mut self, op: Op) {
        let ir = self.ir;
        match ir.opaque_properties(op) {
            Some(properties) => self.enclosed(" <", [properties], ">", AttrPrinter::attr),
            None => self.braced(" <{", ir.inherent_attrs(op).map(|(name, value)| (name.as_bytes(), value)), "}>"),
        }
    }

    /// The same, with those that `shows` picks by slot and value.
    pub(super) fn filtered_properties(&mut self, op: Op, shows: impl Fn(usize, Attr) -> bool) {
        let slots = self.ir.schema(op).attrs.iter().zip(self.ir.slots(op)).enumerate();
        let entries = slots.filter_map(|(slot, (declared, value))| {
            Some((declared.name.as_bytes(), value.filter(|&value| shows(slot, value))?))
        });
        self.braced(" <{", entries, "}>");
    }

    /// ` {name = value}` with all attributes but `hidden` and the segment sizes, or nothing if none is left.
    pub fn attr_dict(&mut self, op: Op, hidden: &[&str]) {
        self.named_attr_dict(op, " {", hidden);
    }

    /// As [`attr_dict`](Self::attr_dict), after the keyword `attributes`.
    pub fn attr_dict_with_keyword(&mut self, op: Op, hidden: &[&str]) {
        self.named_attr_dict(op, " attributes {", hidden);
    }

    fn named_attr_dict(&mut self, op: Op, open: &str, hidden: &[&str]) {
        self.filtered_attr_dict(op, open, hidden, |_, name, _| {
            !hidden.contains(&name) && name != OPERAND_SEGMENTS && name != RESULT_SEGMENTS
        });
    }

    /// Writes the inherent attributes that `shows` picks by slot, name and value, among the discardable ones that are not `hidden`.
    #[inline]
    pub(super) fn filtered_attr_dict(
        &mut self,
        op: Op,
        open: &str,
        hidden: &[&str],
        shows: impl Fn(usize, &str, Attr) -> bool,
    ) {
        let ir = self.ir;
        let mut entries = SmallVec::<[(&[u8], Attr); 8]>::new();
        for (slot, (declared, value)) in
            ir.info(op).schema.iter().flat_map(|schema| &schema.attrs).zip(ir.slots(op)).enumerate()
        {
            entries.extend(
                value
                    .filter(|&value| shows(slot, &declared.name, value))
                    .map(|value| (declared.name.as_bytes(), value)),
            );
        }
        for entry in ir.discardable_attrs(op).iter().filter(|entry| !hidden.contains(&ir.name_str(entry.name))) {
            entries.push((ir.name_text(entry.name).bytes(), entry.value));
        }
        if !entries.is_empty() {
            entries.order_by_key(|&(name, _)| name);
            self.braced(open, entries.into_iter(), "}");
        }
    }
}
