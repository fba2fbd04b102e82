//! Decides which job each worker has, and when a worker is replaced.
//!
//! A worker has one job at a time, and keeps nothing that cannot be sent again. Only a waiting job starts one, and a
//! worker that fails to start takes all waiting jobs with it, so a failure can never set off a loop.

use std::collections::VecDeque;

use irlab_protocol::worker::{FromWorker, Reply};

use crate::effect::{Effect, Timer};
use crate::job::{Failure, Job, Readings};

/// How long one job may take.
pub const MAX_SECONDS: u32 = 20;

/// Each has a worker of its own, so that none waits for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// Runs, and questions about the latest one.
    Runs,
    /// What takes a run of its own, such as checking an exercise.
    Calls,
    /// Hover, completion and the like.
    Editors,
    /// Running the user's functions, which can take long.
    Programs,
}

pub const LANES: usize = 4;

/// A worker that was replaced may still have messages on their way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkerId {
    pub lane: Lane,
    serial: u32,
}

/// A job whose reply is still wanted, and how it ended.
pub type Ended = (Job, Result<Reply, Failure>);

#[derive(Default)]
pub struct Scheduler {
    queues: [Queue; LANES],
}

#[derive(Default)]
struct Queue {
    /// Counts the workers.
    serial: u32,
    worker: WorkerState,
    sent: Readings,
    running: Option<Running>,
    waiting: VecDeque<Job>,
}

#[derive(Default, PartialEq)]
enum WorkerState {
    #[default]
    Absent,
    Starting,
    Ready,
}

struct Running {
    /// Nothing once its reply is no longer wanted.
    job: Option<Job>,
    seconds: u32,
    doing: String,
    /// The best reply so far, which stands if the job does not end by itself.
    interim: Option<Reply>,
}

impl Scheduler {
    pub fn submit(&mut self, job: Job, effects: &mut Vec<Effect>) {
        let lane = job.lane();
        let queue = &mut self.queues[lane as usize];
        queue.forget(|earlier| job.supersedes(earlier));
        let place = if job.is_urgent() { queue.waiting.partition_point(Job::is_urgent) } else { queue.waiting.len() };
        queue.waiting.insert(place, job);
        queue.advance(lane, effects);
    }

    /// Drops all jobs of a lane, and stops its worker if that is busy.
    pub fn cancel(&mut self, lane: Lane, effects: &mut Vec<Effect>) {
        let queue = &mut self.queues[lane as usize];
        queue.waiting.clear();
        if queue.running.is_some() {
            queue.stop(lane, effects);
        }
    }

    /// Drops the jobs that pass the test. One that is running goes on, but its reply is not reported.
    pub fn forget(&mut self, is_unwanted: impl Fn(&Job) -> bool) {
        for queue in &mut self.queues {
            queue.forget(&is_unwanted);
        }
    }

    /// Whether a run has yet to end.
    pub fn is_busy(&self) -> bool {
        let queue = &self.queues[Lane::Runs as usize];
        let running = queue.running.as_ref().and_then(|running| running.job.as_ref());
        running.into_iter().chain(&queue.waiting).any(|job| matches!(job, Job::Run(_)))
    }

    /// What a run that has taken a second or more is doing, and for how many seconds it has run.
    pub fn progress(&self) -> Option<(&str, u32)> {
        self.progress_of(Lane::Runs, |job| matches!(job, Job::Run(_)))
    }

    /// The same for the job of a lane, if it passes the test.
    pub fn progress_of(&self, lane: Lane, is_meant: fn(&Job) -> bool) -> Option<(&str, u32)> {
        let Running { job, seconds, doing, .. } = self.queues[lane as usize].running.as_ref()?;
        (*seconds > 0 && job.as_ref().is_some_and(is_meant)).then_some((doing, *seconds))
    }

    /// Ends the job that a lane's worker has. Those that wait go on.
    pub fn stop_job(&mut self, lane: Lane, effects: &mut Vec<Effect>) -> Vec<Ended> {
        let queue = &mut self.queues[lane as usize];
        if queue.running.is_none() {
            return Vec::new();
        }
        let ended = queue.fail(lane, &Failure::Stopped, effects);
        queue.advance(lane, effects);
        ended
    }

    pub fn hear(
        &mut self,
        WorkerId { lane, serial }: WorkerId,
        message: FromWorker,
        effects: &mut Vec<Effect>,
    ) -> Vec<Ended> {
        let queue = &mut self.queues[lane as usize];
        if serial != queue.serial || queue.worker == WorkerState::Absent {
            return Vec::new();
        }
        let mut ended = Vec::new();
        match message {
            FromWorker::Ready { .. } => queue.worker = WorkerState::Ready,
            FromWorker::Working { doing } => {
                if let Some(running) = &mut queue.running {
                    running.doing = doing;
                }
            }
            FromWorker::Interim(reply) => {
                if let Some(running) = &mut queue.running {
                    running.interim = Some(reply);
                }
            }
            FromWorker::Replied(reply) => {
                effects.push(Effect::ClearTimer(Timer::Second(lane)));
                let job = queue.running.take().and_then(|running| running.job);
                ended.extend(job.map(|job| (job, Ok(reply))));
            }
            FromWorker::Panicked { message } if queue.worker == WorkerState::Ready => {
                ended = queue.fail(lane, &Failure::Crashed(message), effects);
            }
            FromWorker::Panicked { .. } | FromWorker::NotLoaded => {
                ended = queue.fail(lane, &Failure::NotLoaded, effects)
            }
        }
        queue.advance(lane, effects);
        ended
    }

    pub fn count_second(&mut self, lane: Lane, effects: &mut Vec<Effect>) -> Vec<Ended> {
        let queue = &mut self.queues[lane as usize];
        let Some(running) = &mut queue.running else { return Vec::new() };
        running.seconds += 1;
        // A new worker starts sooner than a slow job ends, so one that nobody wants is not waited for.
        let is_in_the_way = running.job.is_none() && queue.waiting.iter().any(Job::is_urgent);
        let has_time = running.seconds < MAX_SECONDS || running.job.as_ref().is_some_and(Job::has_no_time_limit);
        if has_time && !is_in_the_way {
            effects.push(Effect::SetTimer(Timer::Second(lane), 1000));
            return Vec::new();
        }
        let ended = queue.fail(lane, &Failure::Overran, effects);
        queue.advance(lane, effects);
        ended
    }
}

impl Queue {
    fn forget(&mut self, is_unwanted: impl Fn(&Job) -> bool) {
        self.waiting.retain(|job| !is_unwanted(job));
        if let Some(running) = &mut self.running {
            running.job.take_if(|job| is_unwanted(job));
        }
    }

    fn advance(&mut self, lane: Lane, effects: &mut Vec<Effect>) {
        if self.running.is_some() || self.waiting.is_empty() {
            return;
        }
        if self.worker == WorkerState::Absent {
            self.serial += 1;
            self.worker = WorkerState::Starting;
            effects.push(Effect::StartWorker(WorkerId { lane, serial: self.serial }));
        } else if self.worker == WorkerState::Ready
            && let Some(job) = self.waiting.pop_front()
        {
            effects.push(Effect::Post(lane, Box::new(job.request(&mut self.sent))));
            effects.push(Effect::SetTimer(Timer::Second(lane), 1000));
            let doing = job.first_words().into();
            self.running = Some(Running { job: Some(job), seconds: 0, doing, interim: None });
        }
    }

    fn fail(&mut self, lane: Lane, failure: &Failure, effects: &mut Vec<Effect>) -> Vec<Ended> {
        let running = self.running.as_mut().and_then(|running| running.job.take());
        let never_started = self.worker == WorkerState::Starting;
        let is_doomed = |job: &Job| never_started || running.as_ref().is_some_and(|failed| job.would_fail_like(failed));
        let (doomed, waiting): (VecDeque<_>, _) = std::mem::take(&mut self.waiting).into_iter().partition(is_doomed);
        self.waiting = waiting;
        let mut interim = self.running.take().and_then(|running| running.interim).filter(|_| running.is_some());
        self.stop(lane, effects);
        running.into_iter().chain(doomed).map(|job| (job, interim.take().ok_or_else(|| failure.clone()))).collect()
    }

    fn stop(&mut self, lane: Lane, effects: &mut Vec<Effect>) {
        (self.worker, self.running, self.sent) = Default::default();
        effects.extend([Effect::StopWorker(lane), Effect::ClearTimer(Timer::Second(lane))]);
    }
}
