//! The dialect-free rules, each beside its check.

pub mod blocks;
pub mod branches;
pub mod classic;
pub mod counts;
pub mod dialects;
pub mod dominance;
pub mod functions;
pub mod isolation;
pub mod op_schema;
mod own_rules;
pub mod region_edges;
pub mod symbols;
pub mod traits;
pub mod type_traits;

/// Rules that dialects' own checks can break too.
pub mod rules {
    pub use super::blocks::MISSING_TERMINATOR;
    pub use super::counts::{OPERAND_COUNT, RESULT_COUNT, SEGMENT_SIZES};
    pub use super::functions::{DIALECT_ATTRIBUTES, ENTRY_BLOCK};
    pub use super::op_schema::{ATTRIBUTE_KIND, MISSING_ATTRIBUTE, OPERAND_TYPE, RESULT_TYPE, TYPE_RELATION};
    pub use super::region_edges::REGION_VALUES;
    pub use super::traits::{BLOCK_COUNT, INFERRED_RESULTS, PARENT, REGION_ARGUMENTS, WRONG_TERMINATOR};
    pub use super::type_traits::{CAST, SAME_SHAPE, SAME_TYPE};
}
