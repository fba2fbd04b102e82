//! `one-shot-bufferize`: an analysis of the whole program, then copies where it found conflicts, then a rewrite of
//! each op. What it knows of other dialects' ops comes through [`Bufferizable`].

mod analysis;
mod conflicts;
mod copies;
pub mod functions;
mod interface;
mod lowering;
mod query;
mod reach;
mod sets;
mod typing;

use analysis::Analysis;
pub use conflicts::reaches;
pub use interface::*;
use irlab_ir::*;
use irlab_passes::{Options, Runner};
pub use lowering::*;
pub use query::*;
pub use typing::*;

#[derive(Default)]
pub struct Settings {
    pub allows_unknown_ops: bool,
    pub allows_allocations_from_loops: bool,
    pub crosses_functions: bool,
    pub checks_parallel_regions: bool,
    pub is_top_down: bool,
    pub boundary_is_row_major: bool,
    pub infers_result_layouts: bool,
    pub unknown_is_row_major: bool,
    pub alignment: i64,
    /// The only dialects to bufferize, unless it is empty.
    pub dialects: Vec<String>,
}

impl Settings {
    /// What is known of the op, unless the settings leave it out.
    pub fn model(&self, ir: &Ir, op: Op) -> Option<&'static Bufferizable> {
        crate::models::model(ir, op).filter(|_| self.covers(ir, op))
    }

    fn covers(&self, ir: &Ir, op: Op) -> bool {
        let dialect = ir.info(op).dialect_name();
        let is_wanted = self.dialects.is_empty() || self.dialects.iter().any(|wanted| wanted == dialect);
        is_wanted && (self.crosses_functions || dialect != "func")
    }
}

pub fn run(runner: &mut Runner, root: Op, options: &Options) -> Result {
    if runner.declines_any_text(&crate::passes::ONE_SHOT, root) {
        return Ok(());
    }
    let settings = Settings {
        allows_unknown_ops: options.bool("allow-unknown-ops"),
        allows_allocations_from_loops: options.bool("allow-return-allocs-from-loops"),
        crosses_functions: options.bool("bufferize-function-boundaries"),
        checks_parallel_regions: options.bool("check-parallel-regions"),
        is_top_down: options.text("analysis-heuristic") == "top-down",
        boundary_is_row_major: options.text("function-boundary-type-conversion") == "identity-layout-map",
        infers_result_layouts: options.text("function-boundary-type-conversion") == "infer-layout-map",
        unknown_is_row_major: options.text("unknown-type-conversion") == "identity-layout-map",
        alignment: options.int("buffer-alignment"),
        dialects: options.list("dialect-filter").into_iter().map(String::from).collect(),
    };
    let rw = &mut runner.rw;
    if settings.crosses_functions {
        return functions::run(rw, &settings, root);
    }
    let facts = analyse(rw, &settings, root)?;
    copies::insert(rw, &settings, &facts, root)?;
    Lowering::new(rw, &settings).run(root)
}

pub fn analyse(ir: &Ir, settings: &Settings, root: Op) -> Result<Facts> {
    let mut analysis = Analysis::new(ir, settings, root);
    analysis.run(root)?;
    Ok(analysis.facts)
}
