//! Everything that the user chose, as one value. A share link and a draft are this value.

use std::rc::Rc;

use irlab_protocol::navigation::GraphKind;
use irlab_protocol::{Edition, EvaluateRequest, Exercise, RunRequest, View};
use serde::{Deserialize, Serialize};

use crate::exercise::Author;
use crate::problems::Field;

/// The most text that the page takes from a file, a link or the editor.
pub const MAX_BYTES: usize = 64 << 20;

/// Stored by users. A new field needs a default that keeps the meaning of older values.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    /// Exactly the editor's text, so that a place in one is a place in the other.
    pub source: Rc<str>,
    pub pipeline: String,
    pub generic: bool,
    /// The result is shown as LLVM IR.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub llvm_ir: bool,
    /// Without one, the core tells it from the text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edition: Option<Edition>,
    #[serde(skip_serializing_if = "is_default")]
    pub view: View,
    /// The user's own dialect, in the op definition language or TableGen. It may be a bundle of several files.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub dialect: Rc<str>,
    /// The id of the lesson that this is an answer to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exercise: Option<Rc<Exercise>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<Author>,
    /// Present while the Graph tab is open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub graph: Option<GraphView>,
    /// Present while the panel that runs a function is open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<FunctionCall>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct FunctionCall {
    /// Empty until the user chooses one, or gives arguments to it.
    pub function: String,
    pub arguments: Vec<String>,
    /// Makes up the arguments that are empty. Without one they are zero.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GraphView {
    pub kind: GraphKind,
    /// Of the result or the chosen step, and not of the input.
    pub of_result: bool,
    pub dominators: bool,
}

fn is_default(view: &View) -> bool {
    *view == View::default()
}

#[derive(Debug)]
pub enum Action {
    Open(State),
    SetSource(String),
    SetDialect(String),
    SetPipeline(String),
    SetGeneric(bool),
    SetLlvmIr(bool),
    SetView(View),
    SetGraph(Option<GraphView>),
    SetRun(Option<FunctionCall>),
    SetEdition(Option<Edition>),
    SetExercise(Rc<Exercise>, Option<Author>),
}

impl Action {
    /// Whether it only changes how the work is shown. That is kept in a draft, but does not start one.
    pub fn is_look(&self) -> bool {
        matches!(
            self,
            Self::SetGeneric(_) | Self::SetLlvmIr(_) | Self::SetView(_) | Self::SetGraph(_) | Self::SetRun(_)
        )
    }
}

impl State {
    #[must_use]
    pub fn without_view(self) -> Self {
        Self { generic: false, llvm_ir: false, view: View::default(), graph: None, run: None, ..self }
    }

    /// Under which the command can load the whole text of the definitions.
    pub fn dialect_file_name(&self) -> &'static str {
        if irlab_protocol::bundle::split(&self.dialect)[0].is_tablegen() { "dialect.td" } else { "dialect.opdef" }
    }

    pub fn text(&self, field: Field) -> Rc<str> {
        match field {
            Field::Source => self.source.clone(),
            Field::Dialect => self.dialect.clone(),
            Field::Pipeline => self.pipeline.as_str().into(),
        }
    }

    #[must_use]
    pub fn reduce(self, action: Action) -> State {
        match action {
            Action::Open(state) => State {
                source: editor_text(&state.source),
                dialect: editor_text(&state.dialect),
                pipeline: state.pipeline.replace(['\r', '\n'], " "),
                ..state
            },
            Action::SetSource(source) => State { source: source.into(), ..self },
            Action::SetDialect(dialect) => State { dialect: dialect.into(), ..self },
            Action::SetPipeline(pipeline) => {
                State { pipeline, view: View { diff: self.view.diff, ..View::default() }, ..self }
            }
            Action::SetExercise(exercise, author) => State { exercise: Some(exercise), author, ..self },
            Action::SetView(view) => {
                State { view, graph: self.graph.map(|graph| GraphView { of_result: true, ..graph }), ..self }
            }
            Action::SetGraph(graph) => State { graph, ..self },
            Action::SetRun(run) => State { run, ..self },
            Action::SetGeneric(generic) => State { generic, ..self },
            Action::SetLlvmIr(llvm_ir) => State { llvm_ir, graph: None, view: View::default(), ..self },
            Action::SetEdition(edition) => State { edition, ..self },
        }
    }

    pub fn call_request(&self, is_patient: bool) -> EvaluateRequest {
        let FunctionCall { function, arguments, seed } = self.run.clone().unwrap_or_default();
        EvaluateRequest { run: self.request(), function, arguments, seed, is_patient }
    }

    /// For the run whose result and problems are shown. Other questions are about the MLIR.
    pub fn shown_request(&self) -> RunRequest {
        RunRequest { llvm_ir: self.llvm_ir, ..self.request() }
    }

    pub fn request(&self) -> RunRequest {
        RunRequest {
            source: self.source.to_string(),
            pipeline: self.pipeline.clone(),
            generic: self.generic,
            llvm_ir: false,
            edition: self.edition,
            dialect: self.dialect.to_string(),
        }
    }
}

/// As links and `--edition` spell it.
pub fn edition_name(edition: Edition) -> &'static str {
    match edition {
        Edition::Current => "current",
        Edition::Classic => "classic",
    }
}

pub fn edition_named(name: &str) -> Option<Edition> {
    [Edition::Current, Edition::Classic].into_iter().find(|&edition| edition_name(edition) == name)
}

/// The editor holds every kind of line break as `\n`, and would show a byte order mark as a dot.
pub(crate) fn editor_text(text: &str) -> Rc<str> {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").into()
}
