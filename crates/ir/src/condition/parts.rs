//! Reads the parts of an op, and the parameters of a type or an attribute.

use super::{Datum, Parts};
use crate::schema::{AttrSlot, Param, Reading, Trait, Variable};
use crate::*;

/// `value` is missing if the attribute is left out.
pub fn read_attr(cx: &Context, declared: &AttrSlot, value: Option<Attr>, reading: Reading) -> Option<Datum> {
    if reading == Reading::Has {
        return Some(Datum::Truth(value.is_some()));
    }
    let attr = value.or_else(|| declared.default(cx))?;
    Some(match reading {
        Reading::Type => cx.attr_type(attr).map_or(Datum::Missing, Datum::of_type),
        Reading::Attr => Datum::Attr(attr),
        _ => Datum::of_declared(cx, &declared.constraint.test, attr),
    })
}

pub struct ParamParts<'a> {
    pub cx: &'a Context,
    pub declared: &'a [Param],
    pub values: &'a [Attr],
}

impl Parts for ParamParts<'_> {
    fn read(&self, reading: Reading, variable: Variable) -> Option<Datum> {
        let Variable::Attr(index) = variable else { return None };
        let value = Some(self.values[usize::from(index)]).filter(|&value| value != Attr::ABSENT);
        read_attr(self.cx, &self.declared[usize::from(index)].slot, value, reading)
    }
}

pub struct OpParts<'a, 'c> {
    pub ir: &'a Ir<'c>,
    pub op: Op,
    /// The lists that are read one value at a time, and the place in them.
    pub for_each: &'a [Variable],
    pub position: usize,
}

impl OpParts<'_, '_> {
    fn read_region(&self, reading: Reading, region: Region) -> Option<Datum> {
        let ir = self.ir;
        Some(match reading {
            Reading::Has => Datum::Truth(ir.entry_block(region).is_some()),
            Reading::Count => Datum::Number(ir.blocks(region).count() as i64),
            Reading::Arguments => types_of(ir, ir.arguments(ir.entry_block(region)?)),
            _ => {
                let last = ir.last_op(ir.last_block(region)?)?;
                let is_sound = ir.has_trait(last, Trait::Terminator) && !ir.operands(last).contains(&Value::NULL);
                types_of(ir, is_sound.then(|| ir.operands(last))?)
            }
        })
    }
}

impl Parts for OpParts<'_, '_> {
    fn read(&self, reading: Reading, variable: Variable) -> Option<Datum> {
        let Self { ir, op, .. } = *self;
        match variable {
            Variable::Attr(slot) => {
                read_attr(ir, &ir.schema(op).attrs[usize::from(slot)], ir.slots(op)[usize::from(slot)], reading)
            }
            Variable::Region(index) => self.read_region(reading, *ir.regions(op).get(usize::from(index))?),
            _ => {
                let position = if self.for_each.contains(&variable) { self.position } else { 0 };
                read_values(ir, ir.variable_values(op, variable), position, reading)
            }
        }
    }
}

/// `position` is that of the value that a question about a single one is about.
pub fn read_values(ir: &Ir, values: &[Value], position: usize, reading: Reading) -> Option<Datum> {
    Some(match reading {
        Reading::Has => Datum::Truth(!values.is_empty()),
        Reading::Count => Datum::Number(values.len() as i64),
        Reading::Types => types_of(ir, values),
        Reading::Uses => Datum::Number(values.iter().flat_map(|&value| ir.users(value)).take(2).count() as i64),
        Reading::Identity => Datum::List(values.iter().map(|value| Datum::Number(value.index() as i64)).collect()),
        _ => Datum::of_type(ir.type_of(*values.get(position)?)),
    })
}

fn types_of(ir: &Ir, values: &[Value]) -> Datum {
    Datum::List(values.iter().map(|&value| Datum::of_type(ir.type_of(value))).collect())
}
