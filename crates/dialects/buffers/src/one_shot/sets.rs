//! Disjoint sets of values.

use irlab_ir::*;

/// A value that was never joined to another is a set of its own.
#[derive(Default)]
pub struct Sets {
    leaders: HashMap<Value, Value>,
    members: HashMap<Value, Vec<Value>>,
}

impl Sets {
    pub fn leader(&self, value: Value) -> Value {
        self.leaders.get(&value).copied().unwrap_or(value)
    }

    pub fn members(&self, value: Value) -> impl Iterator<Item = Value> {
        let members = self.members.get(&self.leader(value));
        members.into_iter().flatten().copied().chain(members.is_none().then_some(value))
    }

    /// Returns the leader that stays and the one that goes, unless they are one set already.
    pub fn join(&mut self, left: Value, right: Value) -> Option<(Value, Value)> {
        let (left, right) = (self.leader(left), self.leader(right));
        if left == right {
            return None;
        }
        let size = |leader| self.members.get(&leader).map_or(1, Vec::len);
        let (larger, smaller) = if size(left) < size(right) { (right, left) } else { (left, right) };
        let moved = self.members.remove(&smaller).unwrap_or_else(|| vec![smaller]);
        self.leaders.extend(moved.iter().map(|&value| (value, larger)));
        self.members.entry(larger).or_insert_with(|| vec![larger]).extend(moved);
        Some((larger, smaller))
    }
}
