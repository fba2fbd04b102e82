//! Dialect conversion: replacing the ops that a target does not allow, while the types of values change.
//!
//! The driver follows MLIR's, without rollback. Each replacement is made at once, and an
//! `unrealized_conversion_cast` joins what has been converted to what has not, so the IR can be shown after every step.

mod casts;
mod conversion;
mod driver;

pub use conversion::Conversion;
pub use driver::{Driver, Legality, Step};
use irlab_ir::*;

pub const CAST: &str = "builtin.unrealized_conversion_cast";

pub trait TypeConverter {
    /// Nothing if the target has no such type.
    fn convert(&self, cx: &Context, ty: Type) -> Option<Type>;

    /// Whether these values, which stand for one of type `original`, have yet to be [packed](Self::pack).
    fn are_parts(&self, _: &Ir, _original: Type, values: &[Value]) -> bool {
        values.len() > 1
    }

    /// Makes one value of the converted type from the `parts` that a block argument of type `original` became.
    fn pack(&self, conversion: &mut Conversion, loc: Loc, original: Type, parts: &[Value]) -> Value;
}

/// For a conversion that changes ops alone.
pub struct SameTypes;

impl TypeConverter for SameTypes {
    fn convert(&self, _: &Context, ty: Type) -> Option<Type> {
        Some(ty)
    }

    fn pack(&self, _: &mut Conversion, _: Loc, _: Type, parts: &[Value]) -> Value {
        parts[0]
    }
}
