//! `--lower-to`.

use clap::ValueEnum;
use irlab::{Destination, Lowering, Options, Pipeline, Reader, Source, Span};

use crate::messages::Messages;

#[derive(Clone, Copy, ValueEnum)]
pub enum Goal {
    Buffers,
    Loops,
    Branches,
    Llvm,
}

/// The passes of `options`, and then those that lead to the goal. If the input has errors, the run will report them.
pub fn pipeline_to(
    goal: Goal,
    source: &Source,
    chunks: &[Span],
    options: &Options,
    messages: Messages,
) -> Result<Pipeline, String> {
    let (reader, destination) = (Reader::new(options), Destination::ALL[goal as usize]);
    let mut programs: Vec<_> = chunks.iter().map(|&chunk| reader.read(source, chunk)).collect();
    let own_passes = Options { translate: None, ..options.clone() };
    if !programs.iter_mut().all(|program| program.run(&own_passes, &mut [], None).output.is_some()) {
        return Ok(options.pipeline.clone());
    }
    let Lowering { pipeline: added, obstacle, .. } = irlab::find_lowering(&programs, "", destination)?;
    let mut pipeline = options.pipeline.clone();
    pipeline.steps.extend(Pipeline::parse_leniently(reader.context(), &added).map_err(|error| error.message)?.steps);
    messages.pipeline(&pipeline.to_string());
    match obstacle {
        Some(obstacle) => Err(format!("these passes stop short of {}. {obstacle}", destination.name())),
        None => Ok(pipeline),
    }
}
