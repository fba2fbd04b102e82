//! Requests that irlab answers by trying many things: a smaller input, or the passes that reach a goal.

use serde::{Deserialize, Serialize};

use crate::RunRequest;

/// Cut the source and the pipeline down while an error stays. Without an error, the last pass that changes the IR
/// must go on changing it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ShrinkRequest {
    pub run: RunRequest,
    /// The message of the diagnostic to keep, in place of the first error.
    pub message: Option<String>,
    /// A pass that changes what the program computes counts as an error.
    pub checks_passes: bool,
}

/// How far down to lower. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Destination {
    /// No tensor is left.
    Buffers,
    /// No `linalg` op is left.
    Loops,
    /// No `affine` or `scf` op is left.
    Branches,
    /// Only the llvm dialect is left.
    Llvm,
}

impl Destination {
    pub const ALL: [Self; 4] = [Self::Buffers, Self::Loops, Self::Branches, Self::Llvm];

    pub fn name(self) -> &'static str {
        match self {
            Self::Buffers => "buffers",
            Self::Loops => "loops",
            Self::Branches => "branches",
            Self::Llvm => "LLVM",
        }
    }
}

/// What a search proposes in place of the request's texts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Found {
    /// Missing if the source stays as it is.
    pub source: Option<String>,
    pub pipeline: String,
    /// A sentence about it, with code in backticks.
    pub summary: String,
}
