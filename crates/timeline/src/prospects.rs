//! Which passes are worth adding.

use irlab_ir::{Context, Ir};
use irlab_passes::{Listener, PassRun, Pipeline, all_passes, run_pipeline};
use irlab_syntax::PrintOptions;

use crate::Chunk;

/// The passes of `cx` that would change how one of the chunks prints.
pub fn passes_that_change(cx: &Context, chunks: &[Chunk]) -> Vec<String> {
    let mut found = Vec::<String>::new();
    for &Chunk { ir, module, .. } in chunks {
        let print = |ir: &Ir| irlab_syntax::print(ir, module, &PrintOptions::default());
        let before = print(ir);
        for pass in all_passes(cx) {
            let mut alone = Pipeline::default();
            if found.iter().any(|name| name == pass.name) || alone.add_flag(cx, pass, "").is_err() {
                continue;
            }
            let (mut copy, mut touched) = (ir.clone(), Touched(false));
            let outcome = run_pipeline(&mut copy, module, &alone, true, &mut [&mut touched]);
            if outcome.is_ok() && touched.0 && print(&copy) != before {
                found.push(pass.name.into());
            }
        }
    }
    found
}

/// Most passes touch nothing, and then there is no need to print.
struct Touched(bool);

impl Listener for Touched {
    fn pass_finished(&mut self, _: &Ir, _: PassRun, changed: bool) {
        self.0 |= changed;
    }
}
