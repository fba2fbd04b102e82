//! What an update asks the browser to do. `web/app/src/shell.rs` does it.

use std::rc::Rc;

use irlab_protocol::navigation::TextMark;
use irlab_protocol::worker::Request;

use crate::changes::Change;
use crate::preferences::Preferences;
use crate::problems::{Field, Span};
use crate::scheduler::{Lane, WorkerId};

#[derive(Debug)]
pub enum Effect {
    /// Takes the place of the lane's worker. What it says comes back as `Msg::Worker`.
    StartWorker(WorkerId),
    StopWorker(Lane),
    Post(Lane, Box<Request>),

    /// In milliseconds. It takes the place of an earlier one of its kind, and comes back as `Msg::Timer`.
    SetTimer(Timer, u32),
    ClearTimer(Timer),

    /// Starts an editor afresh on a text, with nothing to undo.
    Open(Pane, Rc<str>),
    /// Changes the output to a text, and stays scrolled to where it was.
    Show(Rc<str>),
    /// One step of an editor's history. The state has it already, so the editor does not report it.
    Change(Pane, Vec<Change>),
    /// The same for all of the input.
    ReplaceInput(Rc<str>),
    Undo(Pane),
    Mark(Pane, Vec<TextMark>),
    /// Colours these lines, and no others, until the text changes.
    Tint {
        pane: Pane,
        tint: Tint,
        lines: Vec<u32>,
        scrolls: bool,
    },
    /// Puts each text at its UTF-16 offset in the input, until that changes.
    ShowValues(Vec<(u32, String)>),
    Arrange(Preferences),
    /// Fetches hover, completion and the like, which the first result does not wait for.
    LoadNavigation,
    /// To the editor's query with this ticket. Nothing if the core failed.
    AnswerEditor(u32, Option<String>),

    Select {
        span: Span,
        takes_focus: bool,
    },
    /// For when the control that had the focus is gone.
    Focus(Field),
    /// The row of the pass with this index, or else the search box.
    FocusPass(Option<usize>),

    /// Comes back as `ShareMsg::Copied`.
    Copy(Export, Rc<str>),
    /// The same for a text that the core has yet to make. Safari lets copying start only within the click.
    PromiseCopy(Export),
    /// The promised text, or nothing if there will be none.
    KeepPromise(Option<String>),
    Download(&'static str, Rc<str>),
    OpenTab(String),
    /// Comes back as `TeachMsg::Fetched`.
    Fetch(SiteFile),
    SetPresenting(bool),
    KeepSiteOffline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Input,
    Dialect,
    Output,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Added,
    Removed,
    /// Where the selected problem is.
    Faulty,
    Rewritten,
    Linked,
    /// The op of the step at which a run is shown.
    Running,
    /// The op at which a run met a fault.
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    Save,
    Explain,
    CountSteps,
    LookForIr,
    Toast,
    /// A job has run for another second.
    Second(Lane),
    /// The editors' worker has rested after a failure.
    Rest,
}

/// What goes to the clipboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Link,
    Snippet,
    Result,
    Command,
    LitTest,
    Markdown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SiteFile {
    Course,
    Lesson(String),
    RuleIds,
}

impl SiteFile {
    pub fn path(&self) -> String {
        match self {
            Self::Course => "course/index.json".into(),
            Self::Lesson(id) => format!("course/{id}.json"),
            Self::RuleIds => "rules/ids.txt".into(),
        }
    }
}
