//! Passes, pipelines of them, and running those.

mod declining;
mod halves;
mod idleness;
mod options;
mod pass;
mod pipeline;
mod pipeline_text;
mod real_passes;
mod repair;
mod runner;

pub use idleness::why_idle;
pub use options::{OptionKind, Options, PassOption};
pub use pass::{Anchor, Pass, all_passes, find_pass};
pub use pipeline::{Pipeline, Step};
pub use pipeline_text::Nesting;
pub use real_passes::{is_real_pass, owner as owner_of_pass};
pub use runner::{Runner, run_pipeline, run_step};
