mod attrs;
mod ops;
pub mod types;

pub use ops::calls::call_arguments;
pub use ops::flags::{NO_SIGNED_WRAP, NO_UNSIGNED_WRAP};
pub use ops::gep::{DYNAMIC_INDEX, GepIndex, gep_indices};
use ops::*;

include!(concat!(env!("OUT_DIR"), "/llvm.rs"));
