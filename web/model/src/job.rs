//! What the page asks of the core, with all that it needs to make use of the reply.

use std::mem::discriminant;
use std::rc::Rc;

use irlab_protocol::navigation::{Document, EditorRequest};
use irlab_protocol::worker::Request;
use irlab_protocol::*;

use crate::page::ReadFile;
use crate::scheduler::{Lane, MAX_SECONDS};
use crate::state::State;
use crate::words::clip;

#[derive(Debug)]
pub enum Job {
    Run(State),
    /// The diagnostic with this index.
    Explain(State, u32),
    Timeline(State, View),
    Lineage(State, View, Pointer),
    Changers(State),
    LitTest(State),
    NeededDefinitions(State),
    /// With whether it has the larger budget.
    Evaluate(State, bool),
    /// The same run, after so many steps.
    Moment(State, bool, u32),
    CheckPasses(State),
    Search(State, Search),
    /// A file, and the definitions to read it with.
    Bytecode(ReadFile, Rc<str>),
    Extract(State),
    PassLog(State),
    /// Its id, and its files.
    Lesson(String, Vec<(String, String)>),
    /// With the ids of the rules.
    Sheet(Rc<Exercise>, String),
    /// The exercise has its author's answer as its solution.
    TrySolution(Rc<Exercise>),
    Judge(Rc<Exercise>, State),
    Navigate(EditorQuery, Reading),
}

/// Work that ends in another input or other passes.
#[derive(Clone, Debug)]
pub enum Search {
    /// See [`ShrinkRequest`].
    Shrink {
        message: Option<String>,
        checks_passes: bool,
    },
    Pipeline(Destination),
    /// The input in current spelling.
    Spelling,
}

#[derive(Debug)]
pub struct EditorQuery {
    /// The input is editor 0, and the result editor 1.
    pub editor: u8,
    pub ticket: u32,
    /// A later query of the same topic, or about a newer text, takes its place. A command of the user's has no topic,
    /// and is never dropped.
    pub topic: Option<String>,
    pub json: String,
}

/// An editor's text, and how to read it.
#[derive(Clone, Debug)]
pub struct Reading {
    pub text: Rc<str>,
    pub dialect: Rc<str>,
    pub edition: Option<Edition>,
}

/// What the editors' worker has been sent, for each editor.
pub type Readings = [Option<Reading>; 2];

impl Job {
    pub fn lane(&self) -> Lane {
        use Job::*;
        match self {
            Run(_) | Explain(..) | Timeline(..) | Lineage(..) | Changers(_) | LitTest(_) | NeededDefinitions(_) => {
                Lane::Runs
            }
            Evaluate(..) | Moment(..) | CheckPasses(_) | Search(..) => Lane::Programs,
            Bytecode(..) | Extract(_) | PassLog(_) | Lesson(..) | Sheet(..) | TrySolution(_) | Judge(..) => Lane::Calls,
            Navigate(..) => Lane::Editors,
        }
    }

    /// Whether nobody wants the reply to `earlier`, of the same lane, once this is asked.
    pub fn supersedes(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Run(_), _) => true,
            (Self::Navigate(new, now), Self::Navigate(old, then)) => {
                let is_outdated = new.editor == old.editor && !Rc::ptr_eq(&now.text, &then.text);
                old.topic.is_some() && (new.topic == old.topic || is_outdated)
            }
            _ => discriminant(self) == discriminant(earlier),
        }
    }

    /// Whether it starts with the work on which `failed`, of the same lane, has failed.
    pub fn would_fail_like(&self, failed: &Self) -> bool {
        match (self, failed) {
            (Self::Navigate(_, reading), Self::Navigate(_, other)) => reading.is(other),
            _ => matches!(failed, Self::Run(_)),
        }
    }

    /// Whether the user is waiting for it, so that it is worth a new worker.
    pub fn is_urgent(&self) -> bool {
        self.lane() == Lane::Programs
            || matches!(self, Self::Run(_) | Self::Explain(..) | Self::Navigate(EditorQuery { topic: None, .. }, _))
    }

    /// The user has asked for long work, and can stop it.
    pub fn has_no_time_limit(&self) -> bool {
        matches!(self, Self::Evaluate(_, true) | Self::Moment(_, true, _) | Self::CheckPasses(_) | Self::Search(..))
    }

    /// What it is said to be doing until the core says more.
    pub fn first_words(&self) -> &'static str {
        match self {
            Self::Search(_, Search::Shrink { .. }) => "Shrinking",
            Self::Search(_, Search::Pipeline(_)) => "Trying passes",
            Self::Search(_, Search::Spelling) => "Rewriting",
            _ => "Reading and verifying",
        }
    }

    pub fn request(&self, sent: &mut Readings) -> Request {
        let sheet = |exercise: &Exercise, rule_ids: &str| {
            Request::Sheet(Box::new(SheetAmongRules { exercise: exercise.clone(), rule_ids: rule_ids.into() }))
        };
        match self {
            Self::Run(state) => Request::Run(state.shown_request()),
            Self::Explain(state, index) => {
                Request::Explain(ExplainRequest { run: state.shown_request(), diagnostic: *index })
            }
            Self::Timeline(state, view) => Request::Timeline(state.request(), *view),
            Self::Lineage(state, view, pointer) => Request::Lineage(state.request(), *view, *pointer),
            Self::Changers(state) => Request::Changers(state.request()),
            Self::LitTest(state) => Request::LitTest(state.request()),
            Self::Evaluate(state, is_patient) => Request::Evaluate(state.call_request(*is_patient)),
            Self::Moment(state, is_patient, step) => Request::Moment(state.call_request(*is_patient), *step),
            Self::CheckPasses(state) => Request::CheckPasses(state.call_request(false)),
            Self::Search(state, Search::Shrink { message, checks_passes }) => {
                let (message, checks_passes) = (message.clone(), *checks_passes);
                Request::Shrink(ShrinkRequest { run: state.shown_request(), message, checks_passes })
            }
            Self::Search(state, Search::Pipeline(goal)) => Request::FindPipeline(state.request(), *goal),
            Self::Search(state, Search::Spelling) => Request::Respell(state.request()),
            Self::NeededDefinitions(state) => Request::NeededDefinitions(state.request()),
            Self::Bytecode(file, dialect) => Request::Bytecode(file.bytes.clone(), dialect.to_string()),
            Self::Extract(state) => Request::Extract(Extract(state.request())),
            Self::PassLog(state) => Request::PassLog(ReadPassLog(state.request())),
            Self::Lesson(_, files) => Request::Lesson(LessonRequest(files.clone())),
            Self::Sheet(exercise, rule_ids) => sheet(exercise, rule_ids),
            Self::TrySolution(exercise) => sheet(exercise, ""),
            Self::Judge(exercise, state) => {
                Request::Judge(Box::new(JudgeRequest { exercise: (**exercise).clone(), answer: state.program() }))
            }
            Self::Navigate(query, reading) => {
                let earlier = sent[usize::from(query.editor)].replace(reading.clone());
                let document = earlier.is_none_or(|earlier| !earlier.is(reading)).then(|| reading.document());
                Request::Navigate(EditorRequest { editor: query.editor, document, query: query.json.clone() })
            }
        }
    }
}

impl Reading {
    fn is(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.text, &other.text) && self.dialect == other.dialect && self.edition == other.edition
    }

    fn document(&self) -> Document {
        Document { text: self.text.to_string(), edition: self.edition, dialect: self.dialect.to_string() }
    }
}

/// Why a job has no reply.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    NotLoaded,
    Crashed(String),
    Overran,
    TooLarge,
    Stopped,
}

impl Failure {
    pub fn message(&self) -> String {
        match self {
            Self::NotLoaded => "irlab's core could not be loaded. Check your connection, or reload the page.".into(),
            Self::Crashed(cause) => format!(
                "irlab's core crashed on this input, which is a fault in irlab. Your text is safe, and a fresh core \
                 takes your next edit. The cause: {}",
                clip(cause, 300)
            ),
            Self::Overran => format!(
                "This input took over {MAX_SECONDS} seconds, so irlab stopped it. Your text is safe, and a fresh \
                 core takes your next edit."
            ),
            Self::Stopped => "You stopped this run. Your text is safe, and your next edit starts a new one.".into(),
            Self::TooLarge => "The input is over 64 MiB, which is too large for the page. Use irlab-opt.".into(),
        }
    }
}
