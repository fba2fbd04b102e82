//! Keeps a worker running the latest state. One request is out at a time, and a newer one waits for it.
//! A request for an explanation, or a question about the passes, gives way to any run.

use std::mem::discriminant;

use gloo_timers::callback::Interval;
use irlab_protocol::{ExplainRequest, Explanation, PassInfo, RunReply};
use irlab_web_model::messages::{Answer, FromWorker, Question, ToWorker};
use irlab_web_model::state::{MAX_BYTES, State};
use yew::Callback;

pub use crate::worker::Failure;
use crate::worker::{MAX_SECONDS, Worker};

/// To be handed back to [`Runner::handle`].
pub struct Event {
    /// Which worker it is about: one that was replaced may still have events in the queue.
    serial: u32,
    kind: EventKind,
}

enum EventKind {
    Message(FromWorker),
    SecondPassed,
}

pub enum Update {
    Passes(Vec<PassInfo>),
    Ran(State, Box<RunReply>),
    /// About this diagnostic of the latest run. Nothing if the core failed on it.
    Explained(u32, Option<Box<Explanation>>),
    /// About the latest run. Nothing if the core failed on it.
    Answered(Question, Option<Box<Answer>>),
    Failed(Failure),
    /// See [`Runner::progress`].
    Progressed,
}

pub struct Runner {
    events: Callback<Event>,
    /// Started by a request, so a failure can never set off a loop.
    core: Option<Core>,
    /// Counts workers and requests alike.
    serial: u32,
    running: Option<Running>,
    waiting: Option<Task>,
    /// Sent when nothing else waits. There is at most one of each kind.
    questions: Vec<(State, Question)>,
}

struct Task {
    state: State,
    kind: TaskKind,
}

#[derive(Clone, Copy)]
enum TaskKind {
    Run,
    /// This diagnostic.
    Explain(u32),
    Ask(Question),
}

struct Core {
    serial: u32,
    worker: Worker,
    ready: bool,
}

struct Running {
    number: u32,
    task: Task,
    seconds: u32,
    doing: String,
    _clock: Interval,
}

impl Runner {
    pub fn new(events: Callback<Event>) -> Self {
        Self { events, core: None, serial: 0, running: None, waiting: None, questions: Vec::new() }
    }

    /// Whether a run has yet to end.
    pub fn is_busy(&self) -> bool {
        self.running
            .iter()
            .map(|running| &running.task)
            .chain(&self.waiting)
            .any(|task| matches!(task.kind, TaskKind::Run))
    }

    /// What a run that has taken a second or more is doing, and for how many seconds it has run.
    pub fn progress(&self) -> Option<(&str, u32)> {
        let running = self.running.as_ref().filter(|it| it.seconds > 0 && matches!(it.task.kind, TaskKind::Run))?;
        Some((&running.doing, running.seconds))
    }

    pub fn cancel(&mut self) {
        self.questions.clear();
        self.waiting = None;
        self.stop();
    }

    /// `state` is that of the latest run.
    pub fn explain(&mut self, state: State, diagnostic: u32) {
        if !self.is_busy() {
            self.waiting = Some(Task { state, kind: TaskKind::Explain(diagnostic) });
            // If no worker starts, the next run says so.
            _ = self.send_waiting();
        }
    }

    /// `state` is that of the latest run.
    pub fn ask(&mut self, state: State, question: Question) {
        self.questions.retain(|(_, other)| discriminant(other) != discriminant(&question));
        self.questions.push((state, question));
        _ = self.send_waiting();
    }

    pub fn request(&mut self, state: State) -> Result<(), Failure> {
        self.questions.clear();
        if state.source.len() > MAX_BYTES {
            self.cancel();
            return Err(Failure::TooLarge);
        }
        self.waiting = Some(Task { state, kind: TaskKind::Run });
        self.send_waiting()
    }

    pub fn handle(&mut self, event: Event) -> Option<Update> {
        let core = self.core.as_mut().filter(|core| core.serial == event.serial)?;
        let update = match event.kind {
            EventKind::Message(FromWorker::Ready { passes }) => {
                core.ready = true;
                Some(Update::Passes(passes))
            }
            EventKind::Message(FromWorker::Ran { number, reply }) => {
                let running = self.running.take_if(|running| running.number == number)?;
                self.waiting.is_none().then_some(Update::Ran(running.task.state, reply))
            }
            EventKind::Message(FromWorker::Explained { number, explanation }) => {
                let kind = self.running.take_if(|running| running.number == number)?.task.kind;
                let TaskKind::Explain(diagnostic) = kind else { return None };
                self.waiting.is_none().then_some(Update::Explained(diagnostic, Some(explanation)))
            }
            EventKind::Message(FromWorker::Answered { number, answer }) => {
                let kind = self.running.take_if(|running| running.number == number)?.task.kind;
                let TaskKind::Ask(question) = kind else { return None };
                (!self.is_busy()).then_some(Update::Answered(question, Some(answer)))
            }
            EventKind::Message(FromWorker::Panicked { .. }) if !core.ready => {
                self.questions.clear();
                let kind = self.waiting.take().map_or(TaskKind::Run, |task| task.kind);
                self.stop();
                self.failure_of(kind, Failure::NotLoaded)
            }
            EventKind::Message(FromWorker::NotLoaded) => self.fail(Failure::NotLoaded),
            EventKind::Message(FromWorker::Panicked { message }) => self.fail(Failure::Crashed(message)),
            EventKind::Message(FromWorker::Working { doing }) => {
                self.running.as_mut()?.doing = doing;
                self.progress().map(|_| Update::Progressed)
            }
            EventKind::Message(FromWorker::Called { .. }) => None,
            EventKind::SecondPassed => {
                let running = self.running.as_mut()?;
                running.seconds += 1;
                // A new worker starts sooner than a slow run ends, so one that nobody wants is not waited for.
                let is_wanted = match (running.task.kind, self.waiting.as_ref().map(|task| task.kind)) {
                    (TaskKind::Ask(_), Some(TaskKind::Explain(_))) => true,
                    (_, next) => next.is_none(),
                };
                if running.seconds < MAX_SECONDS && is_wanted {
                    Some(Update::Progressed)
                } else {
                    self.fail(Failure::Overran)
                }
            }
        };
        self.send_waiting().err().map(Update::Failed).or(update)
    }

    /// A failure on an input that has since been edited is not worth telling.
    fn fail(&mut self, failure: Failure) -> Option<Update> {
        let kind = self.running.as_ref().map_or(TaskKind::Run, |running| running.task.kind);
        self.stop();
        self.failure_of(kind, failure)
    }

    fn failure_of(&self, kind: TaskKind, failure: Failure) -> Option<Update> {
        match kind {
            TaskKind::Run => self.waiting.is_none().then_some(Update::Failed(failure)),
            TaskKind::Explain(diagnostic) => self.waiting.is_none().then_some(Update::Explained(diagnostic, None)),
            TaskKind::Ask(question) => (!self.is_busy()).then_some(Update::Answered(question, None)),
        }
    }

    fn stop(&mut self) {
        (self.running, self.core) = (None, None);
    }

    fn send_waiting(&mut self) -> Result<(), Failure> {
        if self.waiting.is_none() && self.running.is_none() && !self.questions.is_empty() {
            let (state, question) = self.questions.remove(0);
            self.waiting = Some(Task { state, kind: TaskKind::Ask(question) });
        }
        if self.waiting.is_none() || self.running.is_some() {
            return Ok(());
        }
        self.serial += 1;
        let Some(core) = &self.core else {
            let serial = self.serial;
            let hear = self.events.reform(move |message| Event { serial, kind: EventKind::Message(message) });
            self.core = Worker::start(hear).map(|worker| Core { serial, worker, ready: false });
            return self.waiting.take_if(|_| self.core.is_none()).map_or(Ok(()), |_| Err(Failure::NotLoaded));
        };
        if let Some(task) = self.waiting.take_if(|_| core.ready) {
            let (number, run) = (self.serial, task.state.request());
            let message = match task.kind {
                TaskKind::Explain(diagnostic) => {
                    ToWorker::Explain { number, request: ExplainRequest { run, diagnostic } }
                }
                TaskKind::Run => ToWorker::Run { number, request: run },
                TaskKind::Ask(question) => ToWorker::Ask { number, request: run, question },
            };
            core.worker.post(&message);
            let (events, serial) = (self.events.clone(), core.serial);
            let clock = Interval::new(1000, move || events.emit(Event { serial, kind: EventKind::SecondPassed }));
            self.running =
                Some(Running { number, task, seconds: 0, doing: "Reading and verifying".into(), _clock: clock });
        }
        Ok(())
    }
}
