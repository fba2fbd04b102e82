//! Finding the passes that lower programs, after the passes that they have.

use irlab_dialects_lowering::{Route, find_route};
use irlab_ir::{Ir, Op};
use irlab_passes::{Pipeline, run_pipeline};
use irlab_protocol::{Destination, Fix};

use crate::{Program, run_line};

pub struct Lowering {
    /// The whole pipeline, as text.
    pub pipeline: String,
    /// How many of its passes were added.
    pub added: usize,
    /// Why it stops short of the destination.
    pub obstacle: Option<String>,
}

/// Goes on from `pipeline` if that leaves something to do and leads somewhere, and else starts from the input.
pub fn find_lowering(programs: &[Program], pipeline: &str, destination: Destination) -> Result<Lowering, String> {
    let valid: Option<Vec<_>> = programs.iter().map(|it| Some((it.ir.clone(), it.valid_module()?))).collect();
    let valid = valid.ok_or("The input has errors. Fix them first.")?;
    if let Some(after) = after_passes(&valid, pipeline) {
        let Route { passes, obstacle } = find_route(after, destination);
        if obstacle.is_none() && !passes.is_empty() {
            return Ok(Lowering { pipeline: appended(pipeline, &passes), added: passes.len(), obstacle });
        }
    }
    let Route { passes, obstacle } = find_route(valid, destination);
    Ok(Lowering { pipeline: passes.join(","), added: passes.len(), obstacle })
}

/// Nothing if there are no passes, or if they fail.
fn after_passes<'c>(programs: &[(Ir<'c>, Op)], pipeline: &str) -> Option<Vec<(Ir<'c>, Op)>> {
    let mut after = Vec::new();
    for (ir, module) in programs {
        let pipeline = Pipeline::parse_leniently(ir.cx, pipeline).ok().filter(|it| !it.passes().is_empty())?;
        let mut ir = ir.clone();
        run_pipeline(&mut ir, *module, &pipeline, true, &mut []).ok()?;
        after.push((ir, *module));
    }
    Some(after)
}

/// For a module that `pipeline` has left short of the llvm dialect.
#[inline(never)] // The page downloads it later.
pub(crate) fn missing_passes(ir: &Ir, module: Op, pipeline: &str) -> Option<Fix> {
    let Route { passes, obstacle } = find_route(vec![(ir.clone(), module)], Destination::Llvm);
    let title = match passes[..] {
        [] => return None,
        [only] => format!("Add `{only}`"),
        _ => format!("Add the {} passes that lead to LLVM", passes.len()),
    };
    obstacle.is_none().then(|| Fix { pipeline: Some(appended(pipeline, &passes)), ..Fix::new(title, Vec::new()) })
}

fn appended(pipeline: &str, passes: &[&str]) -> String {
    run_line::joined([pipeline].into_iter().chain(passes.iter().copied()))
}
