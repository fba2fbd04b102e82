//! How attributes in the text find their slots.

use irlab_ir::schema::{AttrSlot, OPERAND_SEGMENTS, RESULT_SEGMENTS};
use irlab_ir::*;

use super::Parser;
use crate::hooks::{Parse, Property};

rule! {
    /// The attributes that an op declares are its properties: they have fixed slots, and generic syntax
    /// writes them in `<{ }>`. A slot holds one kind of attribute only, so another kind is refused as soon
    /// as it is read.
    pub PROPERTIES = "op.properties", "A property holds the kind of attribute that it is declared to",
    bad: "%c = \"index.bool.constant\"() <{value = \"yes\"}> : () -> i1",
    good: "%c = \"index.bool.constant\"() <{value = true}> : () -> i1",
}

fn slot_named(info: &OpInfo, name: &str) -> Option<usize> {
    info.slot(match name {
        "operand_segment_sizes" => OPERAND_SEGMENTS,
        "result_segment_sizes" => RESULT_SEGMENTS,
        _ => name,
    })
}

fn property_named<'c>(info: &'c OpInfo, name: &str) -> Option<&'c Property> {
    info.hooks.all::<Property>().find(|property| property.name == name)
}

/// For a slot of segment sizes, how many it holds.
fn segment_count(info: &OpInfo, slot: &AttrSlot) -> Option<usize> {
    let schema = info.schema.as_ref()?;
    match slot.name.as_str() {
        OPERAND_SEGMENTS => Some(schema.operands.len()),
        RESULT_SEGMENTS => Some(schema.results.len()),
        _ => None,
    }
}

fn declared(info: &OpInfo) -> &[AttrSlot] {
    info.schema.as_ref().map_or(&[], |schema| &schema.attrs)
}

impl Parser<'_> {
    /// `{name = value}`, if it is there, added to `op`.
    #[inline]
    pub fn attr_dict(&mut self, op: &mut NewOp) -> Result {
        if !self.at("{") {
            return Ok(());
        }
        let start = self.here();
        let entries = self.entries()?;
        self.add_attrs(op, &entries).map_err(|complaint| self.fail_under(&PROPERTIES, self.since(start), complaint))
    }

    /// `attributes {name = value}`, if it is there, added to `op`.
    pub fn attr_dict_with_keyword(&mut self, op: &mut NewOp) -> Result {
        if !self.eat("attributes") {
            return Ok(());
        }
        if self.at("{") { self.attr_dict(op) } else { self.entries().map(drop) }
    }

    /// `<{name = value}>`, if it is there, as the properties of `op`.
    pub(super) fn prop_dict(&mut self, op: &mut NewOp) -> Result {
        let start = self.here();
        if !self.eat("<") {
            return Ok(());
        }
        let properties = self.attr()?;
        self.expect(">")?;
        self.set_properties(op, properties)
            .map_err(|complaint| self.fail_under(&PROPERTIES, self.since(start), complaint))
    }

    /// For an op's own parser, which may have set some attributes already: adds more, and refuses a name that repeats.
    /// As in MLIR, one of a kind that its slot cannot hold is dropped.
    pub fn add_further_attrs(&self, op: &mut NewOp, entries: &[NamedAttr]) -> Result {
        let mut names: HashSet<_> = op.discardable.iter().map(|entry| entry.name).collect();
        for entry in entries {
            let name = self.cx.name_str(entry.name);
            let is_in_slot = op.info.slot(name).is_some_and(|slot| op.slots[slot].is_some());
            if is_in_slot || !names.insert(entry.name) {
                return Err(
                    self.fail(op.loc.span, format!("attribute '{name}' occurs more than once in the attribute list"))
                );
            }
        }
        _ = self.add_attrs(op, entries);
        Ok(())
    }

    /// Adds each attribute to its slot, or else to the discardable ones. Says so if one does not fit its slot.
    pub fn add_attrs(&self, op: &mut NewOp, entries: &[NamedAttr]) -> Result<(), String> {
        let (cx, info) = (self.cx, op.info);
        if declared(info).is_empty() {
            op.discardable.extend_from_slice(entries);
            return Ok(());
        }
        let mut misfit = None;
        for &entry in entries {
            let name = cx.name_str(entry.name);
            let slot = slot_named(info, name).filter(|_| property_named(info, name).is_none());
            let Some((slot, dialect)) = slot.zip(cx.dialect_of(info)) else {
                op.discardable.push(entry);
                continue;
            };
            let constraint = &declared(info)[slot].constraint;
            if let Some(count) = segment_count(info, &declared(info)[slot]) {
                // Sizes that do not fit count as missing, which the verifier reports.
                let fits = constraint.test.accepts(cx, dialect, entry.value);
                op.slots[slot] = Some(entry.value)
                    .filter(|&sizes| fits && cx.as_dense_array(sizes).is_some_and(|sizes| sizes.len() == count));
                continue;
            }
            // An op with a parser of its own leaves the rest of the constraint to the verifier.
            let is_left = self.custom_op.is_some_and(|op| op.hooks.get::<Parse>().is_some())
                && constraint.test.can_store(cx, dialect, entry.value);
            if !is_left && !constraint.test.accepts(cx, dialect, entry.value) {
                misfit = Some(misfit.map_or(slot, |first: usize| first.min(slot)));
                continue;
            }
            op.slots[slot] = Some(entry.value);
        }
        // MLIR reports the first by name, which is the order of the slots.
        let Some(AttrSlot { name, constraint, .. }) = misfit.map(|slot| &declared(info)[slot]) else { return Ok(()) };
        Err(format!("'{}' op attribute '{name}' failed to satisfy constraint: {}", info.name, constraint.summary))
    }

    /// Sets what generic syntax has between `<` and `>`, or says why it cannot.
    pub(super) fn set_properties(&self, op: &mut NewOp, properties: Attr) -> Result<(), String> {
        let (cx, info) = (self.cx, op.info);
        let Some(dialect) = cx.dialect_of(info).filter(|_| info.schema.is_some()) else {
            op.slots[0] = Some(properties);
            return Ok(());
        };
        if declared(info).is_empty() {
            return Err("this operation does not support properties".into());
        }
        for &(mut entry) in cx.as_dictionary(properties).ok_or("expected DictionaryAttr to set properties")? {
            let Some(index) = slot_named(info, cx.name_str(entry.name)) else { continue };
            let slot = &declared(info)[index];
            if let Some(property) = property_named(info, &slot.name) {
                entry.value = (property.convert)(cx, entry.value)?;
            }
            let fits = slot.constraint.test.can_store(cx, dialect, entry.value);
            match (segment_count(info, slot), cx.as_dense_array(entry.value).filter(|_| fits)) {
                (Some(_), None) => return Err("expected DenseI32ArrayAttr for key `value`".into()),
                (Some(count), Some(sizes)) if sizes.len() != count => {
                    return Err(format!("size mismatch in attribute conversion: {} vs {count}", sizes.len()));
                }
                _ if !fits => {
                    return Err(format!(
                        "Invalid attribute `{}` in property conversion: {}",
                        slot.name,
                        cx.show(entry.value)
                    ));
                }
                _ => op.slots[index] = Some(entry.value),
            }
        }
        Ok(())
    }

    /// Segment sizes that the text leaves out are all zero.
    pub(super) fn default_segments(&self, op: &mut NewOp) {
        for (slot, value) in declared(op.info).iter().zip(&mut op.slots) {
            if let Some(count) = segment_count(op.info, slot).filter(|_| value.is_none()) {
                *value = Some(self.cx.int_array_attr(Type::I32, &vec![0; count]));
            }
        }
    }
}
