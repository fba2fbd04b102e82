use super::attributes::slot_count;
use super::*;
use crate::schema::{OPERAND_SEGMENTS, Presence, group_range};
use crate::{NamedAttr, Types};

/// The description of an op that is about to be made.
#[derive(Clone)]
pub struct NewOp<'c> {
    pub cx: &'c Context,
    pub info: &'c OpInfo,
    pub loc: Loc,
    pub operands: Values,
    pub result_types: Types,
    pub successors: SmallVec<[Block; 2]>,
    /// Regions that no op owns yet.
    pub regions: SmallVec<[Region; 2]>,
    pub slots: SmallVec<[Option<Attr>; 4]>,
    pub discardable: SmallVec<[NamedAttr; 4]>,
}

impl<'c> NewOp<'c> {
    #[inline]
    pub fn new(cx: &'c Context, info: &'c OpInfo, loc: Loc) -> Self {
        Self {
            cx,
            info,
            loc,
            operands: SmallVec::new(),
            result_types: SmallVec::new(),
            successors: SmallVec::new(),
            regions: SmallVec::new(),
            slots: match slot_count(info) {
                few @ ..=4 => SmallVec::from_buf_and_len([None; 4], few),
                many => SmallVec::from_elem(None, many),
            },
            discardable: SmallVec::new(),
        }
    }

    pub fn operands(mut self, values: &[Value]) -> Self {
        self.operands.extend_from_slice(values);
        self
    }

    /// All operands, a list for each declared group. Records the segment sizes, if the op has them.
    pub fn operand_groups(mut self, groups: &[&[Value]]) -> Self {
        self.operands.extend(groups.iter().copied().flatten().copied());
        self.set_operand_segments(groups.iter().map(|group| group.len()));
        self
    }

    pub fn results(mut self, types: &[Type]) -> Self {
        self.result_types.extend_from_slice(types);
        self
    }

    pub fn successors(mut self, blocks: &[Block]) -> Self {
        self.successors.extend_from_slice(blocks);
        self
    }

    pub fn regions(mut self, regions: &[Region]) -> Self {
        self.regions.extend_from_slice(regions);
        self
    }

    pub fn with(mut self, name: &str, value: impl Into<Option<Attr>>) -> Self {
        if let Some(value) = value.into() {
            self.set_attr(name, value);
        }
        self
    }

    pub fn set_attr(&mut self, name: &str, value: Attr) {
        match self.info.slot(name) {
            Some(slot) => self.slots[slot] = Some(value),
            None => {
                let entry = self.cx.named_attr(name, value);
                self.discardable.retain(|other| other.name != entry.name);
                self.discardable.push(entry);
            }
        }
    }

    pub fn set_operand_segments(&mut self, sizes: impl IntoIterator<Item = usize>) {
        if let Some(slot) = self.info.slot(OPERAND_SEGMENTS) {
            let sizes: SmallVec<[i64; 8]> = sizes.into_iter().map(|size| size as i64).collect();
            self.slots[slot] = Some(self.cx.int_array_attr(Type::I32, &sizes));
        }
    }

    pub fn attr(&self, name: &str) -> Option<Attr> {
        match self.info.slot(name) {
            Some(slot) => self.slots[slot],
            None => self.cx.find_entry(&self.discardable, name),
        }
    }

    pub fn operand_group(&self, name: &str) -> &[Value] {
        let groups = &self.info.schema.as_ref().expect("a registered op").operands;
        let group = groups.iter().position(|group| group.name == name).expect("the op declares this operand");
        &self.operands[group_range(self.cx, groups, self.attr(OPERAND_SEGMENTS), self.operands.len(), group)]
    }
}

impl<'c> Ir<'c> {
    pub fn new_op(&self, name: &str, loc: Loc) -> NewOp<'c> {
        NewOp::new(self.cx, self.cx.op_info(name), loc)
    }

    /// Describes an op as it is. The regions are its own, so replace them before making another from this.
    pub fn describe(&self, op: Op) -> NewOp<'c> {
        NewOp {
            cx: self.cx,
            info: self.info(op),
            loc: self.loc(op),
            operands: self.operands(op).into(),
            result_types: self.result_types(op).into(),
            successors: self.successors(op).into(),
            regions: self.regions(op).into(),
            slots: self.slots(op).into(),
            discardable: self.discardable_attrs(op).into(),
        }
    }

    /// Makes an op that is in no block yet. Attributes with a default get it.
    pub fn create_op(&mut self, new: &NewOp<'c>) -> Op {
        let op = self.ops.next_id();
        let results = List { start: self.values.len() as u32, len: new.result_types.len() as u32 };
        for &ty in &new.result_types {
            self.create_value(ty, ValueDef::Result(op));
        }
        for &region in &new.regions {
            self.regions[region].owner = Some(op);
        }
        let slots = List::append(&mut self.slot_pool, &new.slots);
        if let Some(schema) = &new.info.schema {
            for (declared, value) in schema.attrs.iter().zip(&mut self.slot_pool[slots.range()]) {
                if let (Presence::Default(default), None) = (&declared.presence, &value) {
                    *value = Some(default.attr(self.cx));
                }
            }
        }
        self.ops.push(OpData {
            info: new.info,
            order: 0,
            loc: new.loc,
            block: None,
            previous: None,
            next: None,
            operands: self.operands.add(op, &new.operands),
            results,
            slots: slots.start,
            rare: 0,
        });
        if !(new.successors.is_empty() && new.regions.is_empty() && new.discardable.is_empty()) {
            *self.rare_mut(op) = RareParts {
                successors: self.successors.add(op, &new.successors),
                regions: List::append(&mut self.region_pool, &new.regions),
                discardable: self.cx.dictionary(&new.discardable),
            };
        }
        op
    }
}
