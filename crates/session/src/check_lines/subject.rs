//! Which text a `RUN:` line hands to FileCheck.

use irlab_protocol::CheckSubject;

#[derive(PartialEq)]
pub enum Subject {
    Ir,
    /// What a function prints. `mlir-runner` also prints what it returns, and `lli` does not.
    Run {
        function: String,
        /// The type that `mlir-runner` is told to expect, or `void`.
        runner_result: Option<String>,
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
            let option = |name: &str, default: &str| {
                let is_named = |pair: &&[&str]| pair[0].starts_with('-') && pair[0].trim_start_matches('-') == name;
                words[runner..].windows(2).find(is_named).map_or(default, |pair| pair[1]).to_owned()
            };
            return Self::Run {
                function: option("e", "main"),
                runner_result: Some(option("entry-point-result", "f32")),
            };
        }
        if words.iter().any(|word| matches!(*word, "lli" | "%lli")) {
            return Self::Run { function: "main".into(), runner_result: None };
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
