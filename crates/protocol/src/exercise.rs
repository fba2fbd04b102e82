use serde::{Deserialize, Serialize};

use crate::Edition;

/// What a student starts from, or hands in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Program {
    pub source: String,
    pub pipeline: String,
    /// Op definitions.
    pub dialect: String,
}

/// Stored by users, in links and drafts. A new field needs a default that keeps the meaning of older values.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Exercise {
    /// Of the goal's language and its checks.
    pub version: u32,
    pub title: String,
    /// Markdown, as the hints and the afterword are.
    pub instructions: String,
    pub goal: String,
    pub hints: Vec<String>,
    /// Shown once it is solved.
    pub afterword: String,
    pub start: Program,
    /// Without one, it is told from the start's text.
    pub edition: Option<Edition>,
    pub solution: Option<Program>,
    /// Students get `solution_results` in place of the solution.
    pub hides_solution: bool,
    /// As [`Sheet::solution_results`] gave them.
    pub solution_results: String,
    /// Students are offered no fixes for their errors.
    pub hides_fixes: bool,
}

impl Exercise {
    pub const VERSION: u32 = 2;
    pub const MOST_HINTS: usize = 20;

    /// What students get.
    #[must_use]
    pub fn handout(&self) -> Self {
        match self.hides_solution {
            true => Self { solution: None, ..self.clone() },
            false => Self { solution_results: String::new(), ..self.clone() },
        }
    }
}

/// Makes an exercise of a lesson's files, which are pairs of a name and a text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonRequest(pub Vec<(String, String)>);

/// Asks for an exercise's [`Sheet`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SheetRequest(pub Exercise);

/// The same, for a core that is built without the list of rules, as the page's is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SheetAmongRules {
    pub exercise: Exercise,
    /// One id a line. If it is empty, a goal's rule is not looked up.
    pub rule_ids: String,
}

/// An exercise, ready to be drawn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub instructions: Vec<Prose>,
    pub hints: Vec<Vec<Prose>>,
    /// Empty if the exercise has none.
    pub solution: Vec<Prose>,
    pub afterword: Vec<Prose>,
    /// Changes with all that the check depends on, so a teacher can tell that an answer is to their exercise.
    pub fingerprint: String,
    /// What the author should mend, with code in backticks.
    pub flaws: Vec<String>,
    /// The one of those that makes the solution unfit to be kept.
    pub solution_flaw: Option<String>,
    /// What the checks need of the solution, without its text.
    pub solution_results: String,
}

/// Formatted text that is safe to draw, whoever wrote it: the core chooses every tag, class and kind of address.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Prose {
    Text(String),
    Element {
        tag: String,
        class: Option<String>,
        children: Vec<Prose>,
    },
    /// To a web page or a rule's page.
    Link {
        address: String,
        children: Vec<Prose>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JudgeRequest {
    pub exercise: Exercise,
    pub answer: Program,
}

/// One part of a goal, and how an answer fares.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    /// Code is in backticks, here and in `missing`.
    pub title: String,
    /// The `CHECK` lines or the result to reach, if that is what it asks.
    pub listing: Vec<Prose>,
    /// Nothing if it is met. Empty if it has to wait for an earlier one.
    pub missing: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub checks: Vec<Check>,
}

impl Judgement {
    pub fn is_solved(&self) -> bool {
        !self.checks.is_empty() && self.checks.iter().all(|check| check.missing.is_none())
    }
}
