//! What the page and its worker say to each other.

use irlab_protocol::{ExplainRequest, Explanation, Lineage, PassInfo, Pointer, RunReply, RunRequest, Timeline, View};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("messages are plain data")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("the page and its worker are built together")
}

#[derive(Debug, Serialize, Deserialize)]
pub enum ToWorker {
    Run {
        number: u32,
        request: RunRequest,
    },
    Explain {
        number: u32,
        request: ExplainRequest,
    },
    Ask {
        number: u32,
        request: RunRequest,
        question: Question,
    },
    /// An encoded [`irlab_protocol::Call`].
    Call {
        name: String,
        request: Vec<u8>,
    },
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
    /// About the run in progress.
    Working {
        doing: String,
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
    Called {
        reply: Vec<u8>,
    },
    /// It has stopped, because it could not download a part of the core.
    NotLoaded,
    /// The last words of a worker that is about to trap.
    Panicked {
        message: String,
    },
}
