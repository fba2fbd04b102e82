//! Variables, and values that are evaluated when they are first needed.

use std::rc::Rc;

use super::Evaluator;
use crate::ast::{Expr, Let, Type};
use crate::names::Name;
use crate::problem::{ProblemKind, Result};
use crate::{RecordId, Span, Value};

#[derive(Clone, Copy)]
pub struct Scope {
    /// The innermost variable.
    binding: Option<u32>,
    /// The record whose fields can be named.
    pub record: Option<RecordId>,
}

impl Scope {
    pub const EMPTY: Self = Self { binding: None, record: None };
}

pub struct Binding {
    name: Name,
    slot: SlotId,
    outer: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct SlotId(u32);

impl SlotId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

pub enum Slot {
    /// An expression for what has this name and type.
    Waiting(Expr, Scope, Name, Type),
    /// An earlier value with some of its bits replaced.
    Patched(SlotId, Rc<Let>, Scope, usize),
    Running,
    Done(Value),
}

impl Slot {
    pub fn value(&self) -> Value {
        match self {
            Self::Done(value) => value.clone(),
            _ => Value::Unset,
        }
    }
}

impl Evaluator {
    pub(super) fn new_slot(&mut self, slot: Slot) -> SlotId {
        self.steps += 1;
        self.slots.push(slot);
        SlotId(self.slots.len() as u32 - 1)
    }

    pub(super) fn bind(&mut self, scope: Scope, name: Name, slot: Slot) -> Scope {
        let slot = self.new_slot(slot);
        self.bindings.push(Binding { name, slot, outer: scope.binding });
        Scope { binding: Some(self.bindings.len() as u32 - 1), ..scope }
    }

    pub(super) fn local(&mut self, scope: Scope, name: Name, span: Span) -> Result<Value> {
        let (mut next, mut distance) = (scope.binding, 0);
        while let Some(binding) = next.map(|index| &self.bindings[index as usize]) {
            if binding.name == name {
                self.steps += distance / 16;
                return self.force(binding.slot, span);
            }
            (next, distance) = (binding.outer, distance + 1);
        }
        self.unknown(name, span, "a variable here", |_| Vec::new())
    }

    /// `span` is where the value is needed.
    #[inline]
    pub(super) fn force(&mut self, id: SlotId, span: Span) -> Result<Value> {
        if let Slot::Done(value) = &self.slots[id.index()] {
            return Ok(value.clone());
        }
        let value = match std::mem::replace(&mut self.slots[id.index()], Slot::Running) {
            Slot::Waiting(expr, scope, name, ty) => {
                let value = self.evaluate(&expr, scope)?;
                self.assign(value, &ty, name, expr.span)?
            }
            Slot::Patched(earlier, patch, scope, count) => {
                self.deeper(span, |this| this.patch(earlier, &patch, scope, count))?
            }
            _ => return Err(ProblemKind::Value.at(span, "this value depends on itself")),
        };
        self.slots[id.index()] = Slot::Done(value.clone());
        Ok(value)
    }

    fn patch(&mut self, earlier: SlotId, patch: &Let, scope: Scope, count: usize) -> Result<Value> {
        self.spend(patch.span, count as u64)?;
        let mut bits = match self.force(earlier, patch.span)? {
            Value::Bits(bits) => bits.to_vec(),
            _ => vec![None; count],
        };
        let (places, value) = (self.numbers(&patch.bits, scope)?, self.evaluate(&patch.value, scope)?);
        let Value::Bits(new_bits) = self.assign(value, &Type::Bits(places.len()), patch.name, patch.value.span)? else {
            return Ok(Value::Bits(bits.into()));
        };
        for (place, &bit) in places.into_iter().rev().zip(new_bits.iter()) {
            let old = usize::try_from(place).ok().and_then(|place| bits.get_mut(place));
            *old.ok_or_else(|| ProblemKind::Value.at(patch.span, format!("there is no bit {place}")))? = bit;
        }
        Ok(Value::Bits(bits.into()))
    }
}
