use std::sync::Mutex;

use crate::{HashMap, Ir, Name, Op};

/// Where each symbol of a table was last seen. A hint is checked before it is used, so no edit has to update it.
#[derive(Default)]
pub(super) struct SymbolHints(Mutex<HashMap<(Op, Name), Op>>);

impl Clone for SymbolHints {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Ir<'_> {
    /// For a fold, which has no symbol tables. It is quick only for a symbol that is there.
    pub fn find_symbol(&self, table: Op, name: Name) -> Option<Op> {
        let mut hints = self.symbol_hints.0.lock().expect("looking does not panic");
        let is_it = |&op: &Op| self.parent_op(op) == Some(table) && self.symbol_name(op) == Some(name);
        hints.get(&(table, name)).copied().filter(is_it).or_else(|| {
            hints.extend(self.child_ops(table).filter_map(|op| Some(((table, self.symbol_name(op)?), op))));
            hints.get(&(table, name)).copied().filter(is_it)
        })
    }
}
