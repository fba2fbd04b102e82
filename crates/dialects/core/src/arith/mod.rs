pub(crate) mod casts;
pub(crate) mod constant;
pub mod fold;
pub mod hazards;
mod patterns;
mod select;

use irlab_ir::{Context, Type, Types, smallvec};

include!(concat!(env!("OUT_DIR"), "/arith.rs"));

/// `i1` in the shape of `ty`.
pub(crate) fn bool_like(cx: &Context, ty: Type) -> Types {
    smallvec![cx.with_element_type(ty, Type::I1)]
}
