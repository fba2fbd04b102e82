//! The C++ expressions that predicates are written in, as far as real files use them.

mod classes;
mod meaning;
mod methods;
mod syntax;

use std::cell::Cell;

pub use classes::{attr_class, type_class};
pub use meaning::{Meaning, Translator, all_of, any_of};

/// Roughly in bytes. Records share their parts, and the constraints that are made from them do not.
#[derive(Default)]
pub struct Budget(Cell<usize>);

impl Budget {
    const MOST: usize = 64 << 20;

    /// Whether there was enough.
    pub fn spend(&self, bytes: usize) -> bool {
        self.0.set(self.0.get().saturating_add(bytes));
        !self.is_spent()
    }

    pub fn is_spent(&self) -> bool {
        self.0.get() > Self::MOST
    }
}
