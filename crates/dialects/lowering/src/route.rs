//! Works out the passes that lower a program, by trying them.

use irlab_ir::*;
use irlab_passes::{Pipeline, run_pipeline};
use irlab_protocol::Destination;

use crate::advice;
use crate::stages::{STAGES, Stage};

/// A later pass can make ops that an earlier one takes, but not without end.
const MOST_USES_OF_A_PASS: usize = 3;

pub struct Route {
    /// Each as a pipeline spells it.
    pub passes: Vec<&'static str>,
    /// Why the passes stop short, with code in backticks.
    pub obstacle: Option<String>,
}

/// One valid module.
type Program<'c> = (Ir<'c>, Op);

/// The passes that take all of the programs to `destination`, or as near to it as they get.
#[inline(never)] // The page downloads it later.
pub fn find_route(mut programs: Vec<Program>, destination: Destination) -> Route {
    let mut passes = Vec::new();
    'search: loop {
        let mut failure = None;
        // What cannot be put in buffers would only be half lowered by the later passes.
        let has_tensors = programs.iter().any(|program| first_obstacle(program, Destination::Buffers).is_some());
        let nearest = if has_tensors { Destination::Buffers } else { destination };
        for stage in STAGES.iter().filter(|stage| stage.destination <= nearest) {
            if passes.iter().filter(|&&pass| pass == stage.pass).count() == MOST_USES_OF_A_PASS {
                continue;
            }
            match try_stage(stage, &programs) {
                Ok(Some(lowered)) => {
                    programs = lowered;
                    passes.push(stage.pass);
                    continue 'search;
                }
                Ok(None) => {}
                Err(why) => failure = failure.or(Some(why)),
            }
        }
        let left = programs.iter().find_map(|program| Some((&program.0, first_obstacle(program, nearest)?)));
        let obstacle = left.map(|(ir, op)| failure.unwrap_or_else(|| no_pass_takes(ir, op)));
        return Route { passes, obstacle };
    }
}

fn first_obstacle((ir, module): &Program, destination: Destination) -> Option<Op> {
    if destination == Destination::Llvm {
        return advice::first_left_over(ir, *module);
    }
    let is_in_the_way = |op| STAGES.iter().any(|stage| stage.destination <= destination && stage.takes(ir, op));
    // A function has tensors because of what is in it, so its ops come first.
    ir.post_order(*module).into_iter().find(|&op| is_in_the_way(op))
}

fn no_pass_takes(ir: &Ir, op: Op) -> String {
    format!("No pass of irlab lowers {}.", mention(ir, op))
}

fn mention(ir: &Ir, op: Op) -> String {
    let (name, span) = (ir.op_name(op), ir.loc(op).span);
    if span == Span::NOWHERE {
        return format!("this `{name}`");
    }
    format!("this `{name}`, which comes from line {}", ir.source.line_and_column(span.start).0)
}

/// The programs after the stage's pass, if that removes some of the ops which the stage takes. Or why the pass failed.
fn try_stage<'c>(stage: &Stage, programs: &[Program<'c>]) -> Result<Option<Vec<Program<'c>>>, String> {
    let taken: Vec<_> = programs.iter().map(|program| taken_ops(stage, program)).collect();
    if taken.iter().all(Vec::is_empty) {
        return Ok(None);
    }
    // A user's dialect may have taken the place of one that the pass needs.
    let Ok(pipeline) = Pipeline::parse_leniently(programs[0].0.cx, stage.pass) else { return Ok(None) };
    let (mut lowered, mut has_helped) = (programs.to_vec(), false);
    for ((ir, module), taken) in lowered.iter_mut().zip(taken) {
        run_pipeline(ir, *module, &pipeline, true, &mut []).map_err(|error| {
            let culprit = error.op.map(|op| format!(" on {}", mention(ir, op))).unwrap_or_default();
            format!("`{}` fails{culprit}: {}", stage.pass_name(), error.message.replace('`', "'"))
        })?;
        has_helped |= taken.iter().any(|&op| ir.is_erased(op) || !stage.takes(ir, op));
    }
    Ok(has_helped.then_some(lowered))
}

fn taken_ops(stage: &Stage, (ir, module): &Program) -> Vec<Op> {
    let mut ops = ir.pre_order(*module);
    ops.retain(|&op| stage.takes(ir, op));
    ops
}
