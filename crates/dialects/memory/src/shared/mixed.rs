//! Lists such as `[%i, 4, %n]`, in which each entry is a number or a value.

use irlab_ir::*;
pub use irlab_syntax::forms::index_list::{PARENS, SQUARES};

use super::Ints;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mixed {
    Number(i64),
    Value(Value),
}

pub type List = SmallVec<[Mixed; 4]>;

impl Mixed {
    pub fn as_number(self) -> Option<i64> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn as_value(self) -> Option<Value> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }

    /// The number, or the value of a constant.
    pub fn known(self, ir: &Ir) -> Option<i64> {
        self.as_number()
            .or_else(|| irlab_passes::constant_i64(ir, self.as_value()?).filter(|&number| number != DYNAMIC))
    }

    pub fn folded(self, ir: &Ir) -> Self {
        self.known(ir).map_or(self, Self::Number)
    }

    pub fn equals(self, ir: &Ir, other: Self) -> bool {
        self.folded(ir) == other.folded(ir)
    }

    pub fn to_value(self, rw: &mut irlab_passes::Rewriter, loc: Loc) -> Value {
        match self {
            Self::Number(number) => super::build::index_constant(rw, loc, number),
            Self::Value(value) => value,
        }
    }
}

/// `numbers` has `DYNAMIC` for each of the values.
pub fn combine(numbers: &[i64], values: &[Value]) -> List {
    let mut values = values.iter().copied().map(Mixed::Value);
    numbers
        .iter()
        .filter_map(|&number| if number == DYNAMIC { values.next() } else { Some(Mixed::Number(number)) })
        .collect()
}

pub fn split(list: &[Mixed]) -> (Ints, Values) {
    (
        list.iter().map(|entry| entry.as_number().unwrap_or(DYNAMIC)).collect(),
        list.iter().filter_map(|entry| entry.as_value()).collect(),
    )
}

pub fn read(ir: &Ir, op: Op, (group, attr): (&str, &str)) -> List {
    combine(&ir.attr_ints(op, attr), ir.operand_group(op, group))
}

/// Turns each constant of at least `least` into a number, and says whether there was one.
pub fn absorb_constants(ir: &Ir, list: &mut [Mixed], least: i64) -> bool {
    let constants = list
        .iter_mut()
        .filter(|entry| entry.as_value().is_some() && entry.known(ir).is_some_and(|number| number >= least));
    constants.fold(false, |_, entry| {
        *entry = entry.folded(ir);
        true
    })
}
