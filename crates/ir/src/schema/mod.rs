//! The tables that op definitions compile to. One parser, one printer and one verifier interpret them.

mod attr_constraint;
mod attr_form;
mod custom;
mod enums;
mod format;
mod op;
mod own_rule;
mod rewrite;
mod type_constraint;

use std::sync::OnceLock;

pub use attr_constraint::*;
pub use attr_form::AttrForm;
pub use custom::*;
pub use enums::*;
pub use format::*;
pub use op::*;
pub use own_rule::*;
pub use rewrite::*;
use serde::{Deserialize, Serialize};
pub use type_constraint::*;

use crate::{Attr, Context, Type};

/// A place in [`DialectDef::hooks`](crate::DialectDef::hooks).
pub type HookIndex = u16;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct DialectSchema {
    /// Ops that the dialect does not define are accepted, and not checked.
    pub allows_unknown_ops: bool,
    /// The real dialect has more types and attributes than are defined here, and more ops if it allows unknown ones.
    /// They are read as those of an unknown dialect are.
    pub is_partial: bool,
    /// The hooks of the ops that the dialect does not define.
    pub unknown_op_hooks: Vec<HookIndex>,
    pub enums: Vec<EnumSchema>,
    /// Its types, and its attributes other than enums.
    pub customs: Vec<CustomSchema>,
    /// The explanations of a loaded dialect's rules. Those of a built-in one become Rust.
    pub stated_rules: Vec<StatedRule>,
    pub hooks: Vec<HookIndex>,
    /// Each op's name without the dialect's, sorted, and the offset of its schema.
    pub ops: Vec<(String, u32)>,
}

/// An attribute or a type that a definition spells out. It is read when it is first needed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Literal {
    pub text: String,
    #[serde(skip)]
    value: OnceLock<Attr>,
}

impl Literal {
    pub fn new(text: String) -> Self {
        Self { text, value: OnceLock::new() }
    }

    pub fn read(&self, cx: &Context) -> Option<Attr> {
        (cx.read_attr)(cx, &self.text)
    }

    #[inline]
    pub fn attr(&self, cx: &Context) -> Attr {
        let read = || self.read(cx).unwrap_or_else(|| panic!("`{}` is not an attribute", self.text));
        *self.value.get_or_init(read)
    }

    #[inline]
    pub fn ty(&self, cx: &Context) -> Type {
        cx.as_type(self.attr(cx)).unwrap_or_else(|| panic!("`{}` is not a type", self.text))
    }
}
