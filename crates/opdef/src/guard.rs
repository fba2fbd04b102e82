//! What sets a stranger's definitions apart from the built-in ones: no hooks, a budget, and claims to confirm.

use std::cell::{Cell, RefCell};

use irlab_ir::Result;

use crate::cursor::Token;
use irlab_builder::format::{Scrutiny, Written};
use irlab_builder::rules::{LIMIT, NEEDS_RUST};
use irlab_builder::{Claim, Claims};

/// In bytes of expanded definitions, roughly.
const BUDGET: usize = 8 << 20;

#[derive(Default)]
pub struct Guard {
    pub is_wary: bool,
    /// The dialects that exist already.
    pub taken_names: Vec<String>,
    /// How many came from files of another language.
    pub imported_dialects: usize,
    pub claims: RefCell<Claims>,
    spent: Cell<usize>,
}

impl Guard {
    pub fn distrust(&mut self, taken_names: Vec<String>) {
        *self = Self { is_wary: true, taken_names, ..Self::default() };
    }

    pub fn spend(&self, at: Token, bytes: usize) -> Result {
        self.spent.set(self.spent.get().saturating_add(bytes));
        self.limit(at, self.spent.get() <= BUDGET, "the definitions are too large once their names are expanded")
    }

    pub fn limit(&self, at: Token, holds: bool, complaint: &str) -> Result {
        if holds || !self.is_wary { Ok(()) } else { Err(at.breaks(&LIMIT, complaint)) }
    }

    pub fn claim(&self, at: Token, claim: Claim) {
        if self.is_wary {
            self.claims.borrow_mut().add(claim, at.text, at.span);
        }
    }

    /// A `format` clause, from its keyword on.
    pub fn written<'s>(&self, clause: &[Token<'s>]) -> Written<'s> {
        let (keyword, scrutiny) = (clause[0], if self.is_wary { Scrutiny::Unambiguous } else { Scrutiny::Trusted });
        let text = &keyword.through(clause[clause.len() - 1])[keyword.text.len()..];
        Written { text, offset: keyword.span.end, whole: keyword.span, scrutiny }
    }

    /// Refuses the word, which would go on to name a Rust item.
    pub fn allow_hook(&self, word: Token) -> Result {
        let error = || {
            let message = format!("`{}` needs Rust code, which only a built-in dialect can have", word.text);
            word.breaks(&NEEDS_RUST, message).help("State a check in a `rule` clause, and syntax in a `format`.")
        };
        if self.is_wary { Err(error()) } else { Ok(()) }
    }
}
