//! A page with a browser of plain data, whose workers do only what a test tells them to.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use irlab_protocol::worker::{FromWorker, Reply, Request};
use irlab_protocol::{PassInfo, RunReply};
use irlab_web_model::drafts::{SaveError, Store};
use irlab_web_model::effect::{Effect, Timer};
use irlab_web_model::host::{Entry, Host};
use irlab_web_model::page::{Msg, Page, TextEdit};
use irlab_web_model::scheduler::{LANES, Lane, WorkerId};
use irlab_web_model::state::Action;

#[derive(Default)]
pub struct Tab {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    fragment: RefCell<Option<String>>,
    entry: RefCell<Option<Entry>>,
}

thread_local! {
    static CLOCK: Cell<u64> = const { Cell::new(0) };
}

impl Store for Tab {
    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), SaveError> {
        self.items.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }
}

impl Host for Tab {
    fn now(&self) -> u64 {
        CLOCK.replace(CLOCK.get() + 1)
    }

    fn random(&self) -> u32 {
        0
    }

    fn is_embed(&self) -> bool {
        false
    }

    fn ask_to_keep_storage(&self) {}

    fn page_address(&self) -> String {
        "/".into()
    }

    fn fragment(&self) -> Option<String> {
        self.fragment.borrow().clone()
    }

    fn set_fragment(&self, fragment: &str) -> String {
        self.fragment.replace(Some(fragment.into()));
        format!("/#{fragment}")
    }

    fn entry(&self) -> Option<Entry> {
        self.entry.borrow().clone()
    }

    fn push_entry(&self, entry: Option<&Entry>) {
        self.fragment.take();
        self.entry.replace(entry.cloned());
    }

    fn replace_entry(&self, entry: &Entry) {
        self.push_entry(Some(entry));
    }
}

pub struct Bench {
    pub page: Page,
    pub tab: Rc<Tab>,
    /// Each lane's worker, and the request that it has yet to answer.
    pub workers: [Option<(WorkerId, Option<Request>)>; LANES],
    pub workers_started: usize,
    /// Workers say that they are ready at once. Otherwise they fail to load.
    pub is_online: bool,
    pub timers: Vec<Timer>,
    /// Those that are not about workers or timers.
    pub effects: Vec<Effect>,
}

impl Bench {
    pub fn open(fragment: &str) -> Self {
        Self::open_in(Tab::default(), fragment)
    }

    /// Another tab of the same browser.
    pub fn beside(&self, fragment: &str) -> Self {
        Self::open_in(Tab { items: self.tab.items.clone(), ..Tab::default() }, fragment)
    }

    fn open_in(tab: Tab, fragment: &str) -> Self {
        let tab = Rc::new(Tab { fragment: (!fragment.is_empty()).then(|| fragment.into()).into(), ..tab });
        let (page, effects) = Page::start(tab.clone(), false);
        let (workers, timers) = Default::default();
        let mut bench = Self { page, tab, workers, workers_started: 0, is_online: true, timers, effects: Vec::new() };
        bench.carry_out(effects);
        bench
    }

    pub fn send(&mut self, message: Msg) {
        let effects = self.page.update(message);
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        let mut started = Vec::new();
        for effect in effects {
            match effect {
                Effect::StartWorker(id) => {
                    self.workers[id.lane as usize] = Some((id, None));
                    started.push(id);
                }
                Effect::StopWorker(lane) => self.workers[lane as usize] = None,
                Effect::Post(lane, request) => {
                    let earlier = self.workers[lane as usize].as_mut().unwrap().1.replace(*request);
                    assert!(earlier.is_none(), "a worker has one request at a time");
                }
                Effect::SetTimer(timer, _) if !self.timers.contains(&timer) => self.timers.push(timer),
                Effect::SetTimer(..) => {}
                Effect::ClearTimer(timer) => self.timers.retain(|other| *other != timer),
                other => self.effects.push(other),
            }
        }
        for id in started {
            self.workers_started += 1;
            let pass = |name: &str| PassInfo {
                name: name.into(),
                description: String::new(),
                anchor: None,
                options: Vec::new(),
            };
            let ready = FromWorker::Ready { passes: ["cse", "sccp"].map(pass).into() };
            self.send(Msg::Worker(id, if self.is_online { ready } else { FromWorker::NotLoaded }));
        }
    }

    pub fn request(&self, lane: Lane) -> Option<&Request> {
        self.workers[lane as usize].as_ref()?.1.as_ref()
    }

    pub fn tell(&mut self, lane: Lane, message: FromWorker) {
        let (id, request) = self.workers[lane as usize].as_mut().unwrap();
        let id = *id;
        assert!(request.take().is_some(), "nothing was asked");
        self.send(Msg::Worker(id, message));
    }

    pub fn reply(&mut self, lane: Lane, reply: Reply) {
        self.tell(lane, FromWorker::Replied(reply));
    }

    /// Answers the run as a core would that prints its input unchanged.
    pub fn finish_run(&mut self) {
        let Some(Request::Run(run)) = self.request(Lane::Runs) else { panic!("no run was asked for") };
        let reply =
            RunReply { output: Some(run.source.clone()), nested_pipeline: run.pipeline.clone(), ..RunReply::default() };
        self.reply(Lane::Runs, Reply::Run(Box::new(reply)));
    }

    pub fn fire(&mut self, timer: Timer) {
        assert!(self.timers.contains(&timer), "{timer:?} is not set");
        self.timers.retain(|other| *other != timer);
        self.send(Msg::Timer(timer));
    }

    pub fn type_in(&mut self, text: &str) {
        self.send(Msg::Typed(vec![TextEdit { action: Action::SetSource(text.into()), replaces: false }]));
    }

    pub fn paste_over(&mut self, text: &str) {
        self.send(Msg::Typed(vec![TextEdit { action: Action::SetSource(text.into()), replaces: true }]));
    }

    /// Each text that the result pane has shown.
    pub fn shown(&self) -> Vec<&str> {
        self.effects
            .iter()
            .filter_map(|effect| if let Effect::Show(text) = effect { Some(&**text) } else { None })
            .collect()
    }

    pub fn draft_titles(&mut self) -> Vec<String> {
        self.send(Msg::ListDrafts);
        self.page.drafts.iter().map(|draft| draft.title.clone()).collect()
    }
}
