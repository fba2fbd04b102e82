//! Requests to the core other than runs. They have a worker of their own, so that none delays a run.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use irlab_protocol::Call;
use irlab_web_model::messages::{self, FromWorker, ToWorker};
use yew::Callback;
use yew::platform::pinned::oneshot;

use crate::worker::{Failure, MAX_SECONDS, Worker};

type Answer = Result<Vec<u8>, Failure>;

/// A handle. Its clones share one worker, which the first call starts.
#[derive(Clone, Default)]
pub struct Core(Rc<RefCell<Calls>>);

#[derive(Default)]
struct Calls {
    worker: Option<Worker>,
    is_ready: bool,
    running: Option<(oneshot::Sender<Answer>, Timeout)>,
    waiting: VecDeque<Waiting>,
}

struct Waiting {
    name: &'static str,
    request: Vec<u8>,
    caller: oneshot::Sender<Answer>,
}

impl PartialEq for Core {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Core {
    /// Calls are answered in order.
    pub async fn call<C: Call>(&self, request: C) -> Result<C::Reply, Failure> {
        self.send(C::NAME, messages::encode(&request))
            .await
            .unwrap_or(Err(Failure::Overran))
            .map(|reply| messages::decode(&reply))
    }

    /// For calls that follow the typing. It gives nothing if a later call of its kind came before it was started.
    pub async fn call_latest<C: Call>(&self, request: C) -> Option<Result<C::Reply, Failure>> {
        self.0.borrow_mut().waiting.retain(|waiting| waiting.name != C::NAME);
        let answer = self.send(C::NAME, messages::encode(&request)).await.ok()?;
        Some(answer.map(|reply| messages::decode(&reply)))
    }

    fn send(&self, name: &'static str, request: Vec<u8>) -> oneshot::Receiver<Answer> {
        let (caller, answer) = oneshot::channel();
        self.0.borrow_mut().waiting.push_back(Waiting { name, request, caller });
        self.advance();
        answer
    }

    fn advance(&self) {
        let calls = &mut *self.0.borrow_mut();
        if calls.waiting.is_empty() || calls.running.is_some() {
            return;
        }
        let core = self.clone();
        let Some(worker) = &calls.worker else {
            calls.worker = Worker::start(Callback::from(move |message| core.hear(message)));
            if calls.worker.is_none() {
                calls.fail(Failure::NotLoaded);
            }
            return;
        };
        if let Some(Waiting { name, request, caller }) = calls.waiting.pop_front_if(|_| calls.is_ready) {
            worker.post(&ToWorker::Call { name: name.into(), request });
            let limit = Timeout::new(MAX_SECONDS * 1000, move || {
                core.0.borrow_mut().fail(Failure::Overran);
                core.advance();
            });
            calls.running = Some((caller, limit));
        }
    }

    fn hear(&self, message: FromWorker) {
        let mut calls = self.0.borrow_mut();
        match message {
            FromWorker::Ready { .. } => calls.is_ready = true,
            FromWorker::Called { reply } => _ = calls.running.take().map(|(caller, _)| caller.send(Ok(reply))),
            FromWorker::Panicked { message } if calls.is_ready => calls.fail(Failure::Crashed(message)),
            _ => calls.fail(Failure::NotLoaded),
        }
        drop(calls);
        self.advance();
    }
}

impl Calls {
    /// If the worker did not even start, all calls fail, so that a failure can never set off a loop.
    fn fail(&mut self, failure: Failure) {
        (self.worker, self.is_ready) = (None, false);
        match self.running.take() {
            Some((caller, _)) => _ = caller.send(Err(failure)),
            None => self.waiting.drain(..).for_each(|waiting| _ = waiting.caller.send(Err(failure.clone()))),
        }
    }
}
