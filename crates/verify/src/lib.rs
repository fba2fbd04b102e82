//! The verifier, for any op with regions, and the analyses that it shares with passes.

mod broadcasting;
mod checks;
mod dominator_tree;
mod functions;
pub mod hooks;
mod region_branch;
mod symbol_tables;
mod walk;

pub use broadcasting::{broadcast_shape, check_broadcast};
pub use checks::dialects::unchecked_attr;
pub use checks::rules;
pub use dominator_tree::{Dominance, has_ssa_dominance};
pub use functions::{function_signature, is_declaration};
pub use region_branch::{CompatibleTypes, RegionBranch, Target, forwarded_operands};
pub use symbol_tables::{
    SymbolTables, Visibility, is_symbol, may_be_unknown_symbol_table, nearest_symbol_table, visibility,
};
pub use walk::{OnError, verify, verify_with, walk_by_region};
