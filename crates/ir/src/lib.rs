//! The IR: its storage, its types and attributes, op schemas, and diagnostics.
//!
//! A [`Context`] holds what is interned and never changes. An [`Ir`] holds one program's ops, blocks,
//! regions and values. Both hand out 32-bit ids. `Ir` dereferences to its context.

mod body;
mod clue;
pub mod condition;
mod context;
mod cores;
mod diagnostic;
mod dialect;
mod foreign;
mod hook_set;
pub mod hooks;
mod number;
mod print;
mod rule;
pub mod schema;
mod source;
mod store;
mod values;
pub mod view;

pub use body::*;
pub use clue::{Clue, Level, Remedy, Side, Table};
pub use context::Context;
pub use cores::side_by_side;
pub use dashu_int::{IBig, UBig};
pub use diagnostic::*;
pub use dialect::*;
pub use foldhash::{HashMap, HashMapExt, HashSet, HashSetExt};
pub use hook_set::{Hook, Hooks};
pub use irlab_protocol::Order;
pub use number::*;
pub use print::*;
pub use rule::*;
pub use smallvec::{SmallVec, smallvec};
pub use source::*;
pub use store::id::{Id, SideTable};
pub use store::recent::Recent;
pub use values::*;
