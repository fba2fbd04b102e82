//! Which text a `RUN:` line hands to FileCheck.

use irlab_protocol::CheckSubject;

#[derive(PartialEq)]
pub enum Subject {
    Ir,
    /// What a function prints. `mlir-runner` also prints what it returns, and `lli` does not.
    Run {
        function: String,
        prints_result: bool,
    },
    /// What the tool writes to its standard error.
    Messages,
    /// What a translator or a compiled program prints.
    OtherProgram,
}

impl Subject {
    /// `tools` are the commands that come before FileCheck.
    pub fn of(tools: &str) -> Self {
        let words: Vec<_> = tools.split([' ', '\t', '|', ';', '=']).filter(|word| !word.is_empty()).collect();
        if let Some(runner) = words.iter().position(|word| word.ends_with("-runner")) {
            let entry = words[runner..].windows(2).find(|pair| matches!(pair[0], "-e" | "--e"));
            return Self::Run { function: entry.map_or("main", |pair| pair[1]).into(), prints_result: true };
        }
        if words.iter().any(|word| matches!(*word, "lli" | "%lli")) {
            return Self::Run { function: "main".into(), prints_result: false };
        }
        if words.iter().any(|word| word.ends_with("-translate") || word.starts_with("./") && word.ends_with(".out")) {
            return Self::OtherProgram;
        }
        let reads_messages = tools.split("2>").skip(1).any(|target| !target.trim_start().starts_with("/dev/null"));
        if reads_messages { Self::Messages } else { Self::Ir }
    }

    pub fn describe(&self) -> Option<CheckSubject> {
        let (about, function) = match self {
            Self::Ir => return None,
            Self::Run { function, .. } => (format!("what `@{function}` prints"), Some(function.clone())),
            Self::Messages => ("the tool's messages, so irlab does not try them".into(), None),
            Self::OtherProgram => ("the output of another program, so irlab does not try them".into(), None),
        };
        Some(CheckSubject { says: format!("The `CHECK` lines are about {about}."), function })
    }
}
