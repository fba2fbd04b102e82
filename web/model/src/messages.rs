//! What the page and its worker say to each other.

use irlab_protocol::{ExplainRequest, Explanation, Lineage, PassInfo, Pointer, RunReply, RunRequest, Timeline, View};
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub enum ToWorker {
    Run { number: u32, request: RunRequest },
    Explain { number: u32, request: ExplainRequest },
    Ask { number: u32, request: RunRequest, question: Question },
}

/// About what the passes of a run do.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Question {
    Timeline(View),
    Lineage(View, Pointer),
    Changers,
    LitTest,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Answer {
    Timeline(Timeline),
    Lineage(Lineage),
    Changers(Vec<String>),
    LitTest(Option<String>),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum FromWorker {
    /// Sent once, first. A request that is sent before it would be lost.
    Ready {
        passes: Vec<PassInfo>,
    },
    Ran {
        number: u32,
        reply: Box<RunReply>,
    },
    Explained {
        number: u32,
        explanation: Box<Explanation>,
    },
    Answered {
        number: u32,
        answer: Box<Answer>,
    },
    /// The last words of a worker that is about to trap.
    Panicked {
        message: String,
    },
}
