//! `buffer-deallocation-pipeline` and its passes: each block frees the buffers that it owns and does not hand on.

mod liveness;
pub mod lowering;
pub mod ownership;
mod preconditions;
pub mod realloc;
pub mod simplify;

use irlab_ir::*;
use irlab_passes::*;

use crate::passes::{DEALLOCATION, EXPAND_REALLOC, LOWER_DEALLOCATIONS, OWNERSHIP, SIMPLIFY_DEALLOCATIONS};

pub fn run(runner: &mut Runner, root: Op, _: &Options) -> Result {
    if runner.declines_any_text(&DEALLOCATION, root) {
        return Ok(());
    }
    let [canonicalize, cse] =
        ["canonicalize", "cse"].map(|name| find_pass(&runner.rw, name).expect("the pass needs no dialect"));
    let steps = [
        // The old buffer is left to its owner.
        (&EXPAND_REALLOC, "emit-deallocs=false"),
        (canonicalize, ""),
        (&OWNERSHIP, ""),
        (canonicalize, ""),
        (&SIMPLIFY_DEALLOCATIONS, ""),
        (&LOWER_DEALLOCATIONS, ""),
        (cse, ""),
        (canonicalize, ""),
    ];
    for (pass, options) in steps {
        let options = Options::parse(&runner.rw, pass.options, options, runner.rw.loc(root).span)?;
        runner.dominance.invalidate_all();
        (pass.run)(runner, root, &options)?;
    }
    Ok(())
}
