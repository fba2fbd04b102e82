//! Runs the state, and hands each reply of the core to the part that asked for it.

use std::rc::Rc;

use irlab_protocol::worker::{FromWorker, Reply};
use irlab_protocol::{PassCheck, RunMoment, RunReply};

use super::Page;
use crate::effect::{Effect, Timer};
use crate::job::{Failure, Job};
use crate::report::Report;
use crate::scheduler::{Ended, Lane, WorkerId};
use crate::state::{MAX_BYTES, State};

pub type Outcome = Result<Rc<Report>, Failure>;

impl Page {
    pub(super) fn submit(&mut self, job: Job) {
        self.scheduler.submit(job, &mut self.effects);
    }

    pub(super) fn run(&mut self) {
        self.taken = None;
        self.effects.extend([Timer::Explain, Timer::CountSteps, Timer::LookForIr].map(Effect::ClearTimer));
        self.inspector.outdate();
        self.outdate_trace();
        self.forget_search();
        if self.state().source.len() > MAX_BYTES {
            self.scheduler.cancel(Lane::Runs, &mut self.effects);
            self.paste.log = None;
            return self.show_failure(Failure::TooLarge);
        }
        if !self.read_as_log() {
            self.submit(Job::Run(self.state().clone()));
            self.evaluate();
            self.follow_exercise();
        }
        self.check_steps();
    }

    /// Stops the user's function, or the check that is running it.
    pub(super) fn stop_program(&mut self) {
        for ended in self.scheduler.stop_job(Lane::Programs, &mut self.effects) {
            self.finish(ended);
        }
    }

    pub(super) fn stop_run(&mut self) {
        self.scheduler.cancel(Lane::Runs, &mut self.effects);
        self.show_failure(Failure::Stopped);
    }

    pub(super) fn hear_worker(&mut self, id: WorkerId, mut message: FromWorker) {
        if let FromWorker::Ready { passes } = &mut message {
            self.passes = std::mem::take(passes).into();
        }
        for ended in self.scheduler.hear(id, message, &mut self.effects) {
            self.finish(ended);
        }
    }

    pub(super) fn count_second(&mut self, lane: Lane) {
        for ended in self.scheduler.count_second(lane, &mut self.effects) {
            self.finish(ended);
        }
    }

    fn finish(&mut self, (job, outcome): Ended) {
        match outcome {
            Ok(reply) => self.take_reply(job, reply),
            Err(failure) => self.take_failure(job, failure),
        }
    }

    fn take_reply(&mut self, job: Job, reply: Reply) {
        match (job, reply) {
            (Job::Run(state), Reply::Run(reply)) => self.show_reply(&state, *reply),
            (Job::Explain(_, index), Reply::Explain(explanation)) => self.take_explanation(index, Some(*explanation)),
            (Job::Timeline(_, view), Reply::Timeline(timeline)) => self.take_timeline(view, timeline),
            (Job::Lineage(.., pointer), Reply::Lineage(lineage)) => self.take_lineage(pointer, lineage),
            (Job::Changers(_), Reply::Changers(names)) => self.trace.changers = Some(names.into()),
            (Job::LitTest(_), Reply::LitTest(text)) => self.keep_promise(text),
            (Job::NeededDefinitions(state), Reply::NeededDefinitions(needed)) => self.share_with(&state, &needed),
            (Job::Evaluate(..), Reply::Evaluate(evaluation)) => self.take_evaluation(evaluation),
            (Job::Moment(..), Reply::Moment(moment)) => self.take_moment(moment),
            (Job::CheckPasses(_), Reply::CheckPasses(outcome)) => self.take_check(outcome),
            (Job::Search(state, search), Reply::Search(found)) => self.take_found(state, &search, found),
            (Job::Bytecode(file, _), Reply::Bytecode(text)) => self.take_bytecode(&file.name, text),
            (Job::Extract(state), Reply::Extract(found)) => self.take_extraction(state.source, found),
            (Job::PassLog(_), Reply::PassLog(stages)) => self.take_log(Ok(stages)),
            (Job::Lesson(id, _), Reply::Lesson(exercise)) => self.take_lesson(id, exercise),
            (Job::Sheet(..), Reply::Sheet(sheet)) => self.take_sheet(Ok(*sheet)),
            (Job::TrySolution(tried), Reply::Sheet(sheet)) => self.take_solution(&tried, Ok(*sheet)),
            (Job::Judge(..), Reply::Judge(judgement)) => self.take_judgement(Ok(judgement)),
            (Job::Navigate(query, _), Reply::Navigate(json)) => self.answer_editor(&query, Some(json)),
            _ => unreachable!("a worker answers with the reply of its request"),
        }
    }

    fn take_failure(&mut self, job: Job, failure: Failure) {
        match job {
            Job::Run(_) => self.show_failure(failure),
            Job::Explain(_, index) => self.take_explanation(index, None),
            Job::Timeline(..) => self.give_up_timeline(),
            Job::LitTest(_) => self.keep_promise(None),
            Job::Lineage(..) | Job::Changers(_) | Job::Extract(_) => {}
            Job::NeededDefinitions(state) => self.share_with(&state, &state.dialect),
            Job::Evaluate(..) => self.fail_evaluation(&failure),
            Job::Moment(..) => {
                self.evaluator.step = None;
                self.take_moment(RunMoment::default());
                self.notices.notice = Some(failure.message());
            }
            Job::CheckPasses(_) => self.take_check(PassCheck { summary: failure.message(), ..PassCheck::default() }),
            Job::Search(..) if failure == Failure::Stopped => {}
            Job::Search(..) => self.notices.notice = Some(failure.message()),
            Job::Bytecode(file, _) => self.take_bytecode(&file.name, Err(failure.message())),
            Job::PassLog(_) => self.take_log(Err(failure)),
            Job::Lesson(id, _) => self.take_lesson(id, Err(failure.message())),
            Job::Sheet(..) => self.take_sheet(Err(failure.message())),
            Job::TrySolution(tried) => self.take_solution(&tried, Err(failure.message())),
            Job::Judge(..) => self.take_judgement(Err(failure.message())),
            Job::Navigate(query, _) => self.answer_editor(&query, None),
        }
    }

    fn show_reply(&mut self, state: &State, reply: RunReply) {
        let report = Report::new(state, &reply, &self.passes);
        let is_first_run = self.outcome.replace(Ok(Rc::new(report))).is_none();
        self.follow_problems(is_first_run || self.taken.is_some(), is_first_run);
        self.show_run(reply);
        self.look_for_ir();
        self.export_when_ready();
        self.effects.extend([Effect::LoadNavigation, Effect::KeepSiteOffline]);
    }

    fn show_failure(&mut self, failure: Failure) {
        self.outcome = Some(Err(failure));
        self.clear_problems();
        self.keep_promise(None);
        self.trace.is_stale = true;
    }
}
