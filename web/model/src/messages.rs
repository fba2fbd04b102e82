//! What the page and its worker say to each other.

use irlab_protocol::{ExplainRequest, Explanation, PassInfo, RunReply, RunRequest};
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub enum ToWorker {
    Run { number: u32, request: RunRequest },
    Explain { number: u32, request: ExplainRequest },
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
    /// The last words of a worker that is about to trap.
    Panicked {
        message: String,
    },
}
