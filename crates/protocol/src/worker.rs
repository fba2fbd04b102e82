//! All that the page and its workers say to each other.
//!
//! Messages travel in postcard's encoding, so no type in them may skip or flatten a field.

use serde::{Deserialize, Serialize};

use crate::navigation::EditorRequest;
use crate::*;

/// A worker takes one at a time, and answers with the [`Reply`] of the same name.
#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    Run(RunRequest),
    Explain(ExplainRequest),
    Navigate(EditorRequest),
    Timeline(RunRequest, View),
    Lineage(RunRequest, View, Pointer),
    Changers(RunRequest),
    LitTest(RunRequest),
    Evaluate(EvaluateRequest),
    Moment(EvaluateRequest, u32),
    CheckPasses(EvaluateRequest),
    NeededDefinitions(RunRequest),
    Shrink(ShrinkRequest),
    FindPipeline(RunRequest, Destination),
    Respell(RunRequest),
    /// With the definitions of the user's dialects.
    Bytecode(Vec<u8>, String),
    Extract(Extract),
    PassLog(ReadPassLog),
    Lesson(LessonRequest),
    Sheet(Box<SheetAmongRules>),
    Judge(Box<JudgeRequest>),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    Run(Box<RunReply>),
    Explain(Box<Explanation>),
    /// A [`navigation::Answer`] as JSON, which the page hands to the editor unread.
    Navigate(String),
    Timeline(Timeline),
    Lineage(Lineage),
    /// The passes that would change the result.
    Changers(Vec<String>),
    LitTest(Option<String>),
    Evaluate(Evaluation),
    Moment(RunMoment),
    CheckPasses(PassCheck),
    NeededDefinitions(String),
    /// Answers `Shrink`, `FindPipeline` and `Respell`, or says why there is no answer.
    Search(Result<Found, String>),
    /// The program as text, or why it cannot be read.
    Bytecode(Result<String, String>),
    Extract(Extraction),
    PassLog(Vec<Stage>),
    Lesson(Result<Box<Exercise>, String>),
    Sheet(Box<Sheet>),
    Judge(Judgement),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum FromWorker {
    /// Sent once, first. A request that is sent before it would be lost.
    Ready {
        passes: Vec<PassInfo>,
    },
    /// About the run in progress.
    Working {
        doing: String,
    },
    /// The reply to use if the job in progress is stopped.
    Interim(Reply),
    Replied(Reply),
    /// It has stopped, because it could not download a part of the core.
    NotLoaded,
    /// The last words of a worker that is about to trap.
    Panicked {
        message: String,
    },
}
