//! An op's attributes. Those that its schema declares are inherent and have a slot each. The rest are
//! discardable and share one dictionary.

use super::*;
use crate::Order;
use crate::{Name, NamedAttr};

pub(super) fn slot_count(info: &OpInfo) -> usize {
    info.schema.as_ref().map_or(1, |schema| schema.attrs.len())
}

impl<'c> Ir<'c> {
    /// In the order of [`OpSchema::attrs`](crate::schema::OpSchema::attrs).
    #[inline]
    pub fn slots(&self, op: Op) -> &[Option<Attr>] {
        let data = &self.ops[op];
        &self.slot_pool[data.slots as usize..][..slot_count(data.info)]
    }

    /// What an unregistered op has between `<` and `>`.
    pub fn opaque_properties(&self, op: Op) -> Option<Attr> {
        if self.info(op).schema.is_none() { self.slots(op)[0] } else { None }
    }

    /// The inherent attributes that are present, by name.
    pub fn inherent_attrs(&self, op: Op) -> impl Iterator<Item = (&'c str, Attr)> + '_ {
        let declared = self.info(op).schema.iter().flat_map(|schema| &schema.attrs);
        declared.zip(self.slots(op)).filter_map(|(slot, value)| Some((slot.name.as_str(), (*value)?)))
    }

    #[inline]
    pub fn discardable_dictionary(&self, op: Op) -> Attr {
        self.rare(op).discardable
    }

    #[inline]
    pub fn discardable_attrs(&self, op: Op) -> &'c [NamedAttr] {
        match self.discardable_dictionary(op) {
            Attr::EMPTY_DICTIONARY => &[],
            dictionary => self.cx.as_dictionary(dictionary).expect("a dictionary"),
        }
    }

    /// Inherent and discardable attributes alike.
    pub fn all_attrs(&self, op: Op) -> Vec<NamedAttr> {
        let inherent = self.inherent_attrs(op).map(|(name, value)| self.named_attr(name, value));
        let mut all: Vec<_> = inherent.chain(self.discardable_attrs(op).iter().copied()).collect();
        all.order_by_key(|entry| self.name_text(entry.name).bytes());
        all
    }

    /// The inherent attribute of this name, or else the discardable one.
    #[inline]
    pub fn attr(&self, op: Op, name: &str) -> Option<Attr> {
        match self.info(op).slot(name) {
            Some(slot) => self.slots(op)[slot],
            None => self.find_entry(self.discardable_attrs(op), name),
        }
    }

    /// As [`attr`](Self::attr), but an absent attribute gives its declared default.
    pub fn attr_or_default(&self, op: Op, name: &str) -> Option<Attr> {
        let info = self.info(op);
        self.attr(op, name).or_else(|| info.schema.as_ref()?.attrs[info.slot(name)?].default(self))
    }

    pub fn has_attr(&self, op: Op, name: &str) -> bool {
        self.attr(op, name).is_some()
    }

    pub fn attr_int(&self, op: Op, name: &str) -> Option<i64> {
        self.as_int(self.attr_or_default(op, name)?)
    }

    pub fn attr_str(&self, op: Op, name: &str) -> Option<&'c str> {
        self.cx.as_str(self.attr_or_default(op, name)?)
    }

    pub fn attr_enum(&self, op: Op, name: &str) -> Option<u64> {
        self.as_enum(self.attr_or_default(op, name)?)
    }

    /// The numbers of a dense array attribute. Empty if it is absent.
    pub fn attr_ints(&self, op: Op, name: &str) -> SmallVec<[i64; 4]> {
        let array = self.attr_or_default(op, name).and_then(|attr| self.as_dense_array(attr));
        array.map(|array| array.ints().collect()).unwrap_or_default()
    }

    pub fn symbol_name(&self, op: Op) -> Option<Name> {
        self.as_name(self.attr(op, "sym_name")?)
    }

    /// Sets an attribute, or with `None` removes it.
    pub fn set_attr(&mut self, op: Op, name: &str, value: impl Into<Option<Attr>>) {
        let value = value.into();
        if let Some(slot) = self.info(op).slot(name) {
            return self.set_slot(op, slot, value);
        }
        let name = self.name(name);
        let others = self.discardable_attrs(op).iter().copied().filter(|entry| entry.name != name);
        let entries: Vec<_> = others.chain(value.map(|value| NamedAttr { name, value })).collect();
        self.set_discardable_dictionary(op, self.dictionary(&entries));
    }

    pub fn set_slot(&mut self, op: Op, slot: usize, value: Option<Attr>) {
        self.slot_pool[self.ops[op].slots as usize + slot] = value;
    }

    pub fn set_discardable_dictionary(&mut self, op: Op, dictionary: Attr) {
        self.rare_mut(op).discardable = dictionary;
    }
}
