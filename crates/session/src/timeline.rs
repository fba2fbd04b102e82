//! What each pass did, and what a further one would do.

use irlab_job::Program;
use irlab_passes::Pipeline;
use irlab_protocol::{Lineage, Pointer, RunRequest, Timeline, TimelineStep, View};
use irlab_timeline::{Chunk, Scene};

use crate::Session;
use crate::input::Work;

impl Session {
    /// The steps of the pipeline, and the IR in `view`.
    pub fn timeline(&mut self, run: &RunRequest, view: View) -> Timeline {
        self.with_work(run, |work| {
            let Some(pipeline) = work.pipeline(run) else { return Timeline::default() };
            let steps = work.steps(&pipeline).to_vec();
            let view = irlab_timeline::nearest_view(view, &steps);
            // The default view shows the output of a run, which the caller has.
            let frame = if view == View::default() { None } else { work.scene(&pipeline, view, run.generic).frame() };
            Timeline { steps, frame }
        })
    }

    /// What the ops on a line became by the time of `view`, or where they came from.
    pub fn lineage(&mut self, run: &RunRequest, mut view: View, pointer: Pointer) -> Lineage {
        self.with_work(run, |work| {
            let Some(pipeline) = work.pipeline(run) else { return Lineage::default() };
            if view != View::default() {
                view = irlab_timeline::nearest_view(view, work.steps(&pipeline));
            }
            work.scene(&pipeline, view, run.generic).lineage(pointer)
        })
    }

    /// The passes that would change the printed result if they were added to the end of the pipeline.
    pub fn passes_that_change(&mut self, run: &RunRequest) -> Vec<String> {
        let options = self.options(run);
        self.with_work(run, |work| {
            if work.pipeline(run).is_none() {
                return Vec::new();
            }
            let cx = work.chunks.context();
            irlab_timeline::passes_that_change(cx, &valid_chunks(work.programs_after(run, options)))
        })
    }
}

impl<'c> Work<'c> {
    fn pipeline(&self, run: &RunRequest) -> Option<Pipeline> {
        Pipeline::parse_leniently(self.chunks.context(), &run.pipeline).ok()
    }

    fn steps(&mut self, pipeline: &Pipeline) -> &[TimelineStep] {
        self.results.steps.get_or_insert_with(|| irlab_timeline::steps(&valid_chunks(self.chunks.programs()), pipeline))
    }

    fn scene(&mut self, pipeline: &Pipeline, view: View, generic: bool) -> &Scene<'c> {
        let replay = || Scene::new(&valid_chunks(self.chunks.programs()), pipeline, view, generic);
        self.results.scene.get_or_make((view, generic), replay)
    }
}

pub(crate) fn valid_chunks<'a, 'c>(programs: &'a [Program<'c>]) -> Vec<Chunk<'a, 'c>> {
    let valid = |(index, program): (usize, &'a Program<'c>)| {
        Some(Chunk { index, ir: &program.ir, module: program.valid_module()? })
    };
    programs.iter().enumerate().filter_map(valid).collect()
}
