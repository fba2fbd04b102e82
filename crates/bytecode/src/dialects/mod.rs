//! The dialects that encode attributes or types in a way of their own. Each entry starts with a code for its kind.

mod builtin_attrs;
mod builtin_types;
mod elements;
mod layout;
mod llvm;
mod quant;
mod sdy;
mod stablehlo;

use crate::entries::{Entry, Fields, Sort};
use crate::error::Result;

/// Nothing if the encoding is not known.
type Decoded<'b> = Result<Option<Entry<'b>>>;

/// `index` is the entry's place in the table.
pub fn decode<'b>(dialect: &[u8], sort: Sort, index: usize, fields: &mut Fields<'_, 'b>) -> Decoded<'b> {
    match (dialect, sort) {
        (b"builtin", Sort::Attr) => builtin_attrs::attr(index, fields),
        (b"builtin", Sort::Type) => builtin_types::ty(fields),
        (b"chlo", Sort::Attr) => stablehlo::chlo_attr(fields),
        (b"llvm", Sort::Attr) => llvm::attr(fields),
        (b"quant", Sort::Type) => quant::ty(fields),
        (b"sdy", Sort::Attr) => sdy::attr(fields),
        (b"stablehlo", Sort::Attr) => stablehlo::attr(fields),
        (b"stablehlo", Sort::Type) => stablehlo::ty(fields),
        _ => Ok(None),
    }
}
