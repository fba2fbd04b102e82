//! "Find the pipeline for me", as the page asks for it and words it.

use irlab_job::{Lowering, find_lowering};
use irlab_protocol::{Destination, Found, RunRequest};

use crate::Session;
use crate::words::counted;

impl Session {
    /// A pipeline that lowers the source to `destination`, or as near as it gets. It keeps the request's passes if it can.
    pub fn find_pipeline(&mut self, run: &RunRequest, destination: Destination) -> Result<Found, String> {
        let Lowering { pipeline, added, obstacle } =
            self.with_work(run, |work| find_lowering(work.chunks.programs(), &run.pipeline, destination))?;
        let (passes, goal) = (counted(added, "pass", "passes"), destination.name());
        let summary = match obstacle {
            None if added == 0 => return Err(format!("The input needs no pass to reach {goal}.")),
            None => format!("Found the way to {goal}, in {passes}."),
            Some(obstacle) if added == 0 => return Err(format!("There is no way to {goal}. {obstacle}")),
            Some(obstacle) => format!("Got part of the way to {goal}, in {passes}. {obstacle}"),
        };
        Ok(Found { source: None, pipeline, summary })
    }
}
