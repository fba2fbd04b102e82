use irlab_ir::{Context, Op, Result};

use crate::transforms::PASSES;
use crate::{Options, PassOption, Runner};

/// A dialect lists its own passes with `offers`.
pub struct Pass {
    /// As pipelines and flags spell it.
    pub name: &'static str,
    /// What MLIR calls it in IR dumps and timing reports.
    pub class: &'static str,
    pub description: &'static str,
    pub anchor: Anchor,
    pub options: &'static [PassOption],
    /// Changes what is inside the op, which is valid and isolated from above.
    pub run: fn(&mut Runner, Op, &Options) -> Result,
}

/// The ops that a pass can run on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Any,
    Op(&'static str),
}

/// The passes that know no dialect, then those of each dialect and extension.
pub fn all_passes(cx: &Context) -> impl Iterator<Item = &'static Pass> + '_ {
    PASSES.iter().copied().chain(cx.offers::<Pass>())
}

pub fn find_pass(cx: &Context, name: &str) -> Option<&'static Pass> {
    all_passes(cx).find(|pass| pass.name == name)
}
