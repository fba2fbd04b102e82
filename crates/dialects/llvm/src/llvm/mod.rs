mod attrs;
mod ops;
pub mod types;

pub use attrs::dwarf;
pub use ops::calls::call_arguments;
pub use ops::gep::{DYNAMIC_INDEX, GepIndex, gep_indices};
pub use ops::keywords::linkage;
use ops::*;

include!(concat!(env!("OUT_DIR"), "/llvm.rs"));
